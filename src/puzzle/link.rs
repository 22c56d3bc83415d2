//! Links: a puzzle as text. A link never changes its meaning.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::cell::{Cell, Move};
use super::finder::find;
use super::fragment::{Fragment, MAX_LINK_BYTES};
use super::link_error::{Fault, LinkError};
use super::preset::Preset;
use super::spec::Spec;
use super::strategy::Strategy;
use super::tables::Puzzle;
use super::values::{Key, cell, cells, cycle, is_english, moves, number};

/// Everything that a link says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub puzzle: Puzzle,
    pub cycle: u64,
    pub english: bool,
    /// The values of `view`, `code`, `form` and `scene`, which mean something only to the page.
    pub words: BTreeMap<Key, String>,
}

/// A link as it was found in some text.
pub(crate) struct FoundLink {
    pub link: Link,
    /// Without one, the link is that of the original.
    pub has_known_key: bool,
    pub unknown_keys: Vec<String>,
}

impl FoundLink {
    /// `names` are the words that the reader knows for `view`, `code` and `form`, so that one which a line break has split can be joined.
    pub fn new(text: &str, names: &[&str]) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(Fault::TooLong.into());
        }
        let keys = Fragment::clean(text).map_or_else(|| find(text, names), Ok)?;
        let original = Spec::default();
        let spec = Spec {
            width: keys.read(Key::W, number)?.unwrap_or(original.width),
            height: keys.read(Key::H, number)?.unwrap_or(original.height),
            start: keys.read(Key::Start, cell)?.unwrap_or(original.start),
            end: keys.read(Key::End, cell)?,
            holes: keys.read(Key::Holes, cells)?.unwrap_or_default(),
            moves: keys.read(Key::Moves, moves)?.unwrap_or(original.moves),
            path: keys.read(Key::Path, cells)?.unwrap_or_default(),
            strategy: keys.read(Key::Strategy, Strategy::named)?.unwrap_or_default(),
        };
        let link = Link {
            puzzle: Puzzle::new(spec).map_err(Fault::Invalid)?,
            cycle: keys.read(Key::Cycle, cycle)?.unwrap_or(0),
            english: keys.read(Key::Lang, is_english)?.unwrap_or(false),
            // Of a key that is repeated, the first counts.
            words: keys.known.iter().rev().filter(|(key, _)| key.takes_any_word()).cloned().collect(),
        };
        Ok(Self { link, has_known_key: keys.has_known_key(), unknown_keys: keys.unknown })
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Ok(FoundLink::new(text, &[])?.link)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A scene brings its own puzzle.
        let is_scene = self.words.contains_key(&Key::Scene) && self.puzzle == Puzzle::default() && self.cycle == 0;
        let mut pairs: Vec<String> = Vec::new();
        pairs.extend((!is_scene).then(|| self.puzzle.to_string()));
        pairs.extend((self.cycle > 0).then(|| format!("cycle={}", self.cycle)));
        pairs.extend(self.words.iter().map(|(key, word)| format!("{}={word}", key.name())));
        pairs.extend(self.english.then(|| "lang=en".into()));
        out.write_str(&pairs.join("&"))
    }
}

/// Reads a link such as `w=6&h=6&moves=knight`.
impl FromStr for Puzzle {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Ok(text.parse::<Link>()?.puzzle)
    }
}

/// Writes the puzzle as a link: its size, and whatever else differs from the defaults.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let spec = self.spec();
        let cells = |cells: &[Cell]| cells.iter().map(|cell| format!("{},{}", cell.x, cell.y)).collect::<Vec<_>>();
        let moves = match Preset::matching(&spec.moves) {
            Some(_) if spec.moves == Move::ORTHOGONAL => Vec::new(),
            Some(preset) => vec![preset.name.to_owned()],
            None => spec.moves.iter().map(|step| format!("{},{}", step.dx, step.dy)).collect(),
        };
        let start = Some(spec.start).filter(|&start| start != Cell::new(1, 1));
        let strategy = (spec.strategy != Strategy::default()).then(|| spec.strategy.name().to_owned());
        write!(out, "w={}&h={}", spec.width, spec.height)?;
        let keys = [
            ("start", cells(start.as_slice())),
            ("end", cells(spec.end.as_slice())),
            ("holes", cells(&spec.holes)),
            ("moves", moves),
            ("path", cells(&spec.path)),
            ("strategy", strategy.into_iter().collect()),
        ];
        keys.iter()
            .filter(|(_, items)| !items.is_empty())
            .try_for_each(|(key, items)| write!(out, "&{key}={}", items.join(";")))
    }
}
