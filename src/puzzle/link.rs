//! Links: a puzzle as text. A link never changes its meaning.

use std::fmt;
use std::str::FromStr;

use super::cell::{Cell, Move};
use super::fragment::Fragment;
use super::link_error::{Fault, LinkError};
use super::move_list::MINUS_SIGNS;
use super::preset::Preset;
use super::spec::Spec;
use super::strategy::Strategy;
use super::tables::Puzzle;

/// Everything that a link says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub puzzle: Puzzle,
    pub cycle: u64,
    pub english: bool,
    /// The tool to open. Any name is read, since a link made before this key could hold anything in it.
    pub view: Option<String>,
}

fn number(text: &str) -> Option<i32> {
    text.trim().replace(MINUS_SIGNS, "-").parse().ok()
}

/// A cycle too large to hold is past the end, like any other that is.
fn cycle(text: &str) -> Option<u64> {
    // The page writes 768.725, so people do too.
    let grouped = !text.starts_with(['.', '0']) && text.split('.').skip(1).all(|group| group.len() == 3);
    let digits = if grouped { text.replace('.', "") } else { text.to_owned() };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().unwrap_or(u64::MAX))
}

fn pair(text: &str) -> Option<(i32, i32)> {
    let (first, second) = text.split_once(',')?;
    number(first).zip(number(second))
}

fn cell(text: &str) -> Option<Cell> {
    pair(text).map(|(x, y)| Cell::new(x, y))
}

fn list<T>(text: &str, item: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split(';').filter(|piece| !piece.trim().is_empty()).map(item).collect()
}

fn moves(text: &str) -> Option<Vec<Move>> {
    Preset::named(text).map(Preset::moves).or_else(|| list(text, |piece| pair(piece).map(|(dx, dy)| Move::new(dx, dy))))
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let keys = Fragment::new(text)?;
        let original = Spec::default();
        let spec = Spec {
            width: keys.read("w", number)?.unwrap_or(original.width),
            height: keys.read("h", number)?.unwrap_or(original.height),
            start: keys.read("start", cell)?.unwrap_or(original.start),
            end: keys.read("end", cell)?,
            holes: keys.read("holes", |text| list(text, cell))?.unwrap_or_default(),
            moves: keys.read("moves", moves)?.unwrap_or(original.moves),
            path: keys.read("path", |text| list(text, cell))?.unwrap_or_default(),
            strategy: keys.read("strategy", Strategy::named)?.unwrap_or_default(),
        };
        let english = |name: &str| ["it", "en"].contains(&name).then_some(name == "en");
        Ok(Self {
            puzzle: Puzzle::new(spec).map_err(Fault::Invalid)?,
            cycle: keys.read("cycle", cycle)?.unwrap_or(0),
            english: keys.read("lang", english)?.unwrap_or(false),
            view: keys.first("view").map(String::from),
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.puzzle.fmt(out)?;
        if self.cycle > 0 {
            write!(out, "&cycle={}", self.cycle)?;
        }
        if let Some(view) = &self.view {
            write!(out, "&view={view}")?;
        }
        out.write_str(if self.english { "&lang=en" } else { "" })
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
