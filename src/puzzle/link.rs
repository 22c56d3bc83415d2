//! Links: a puzzle as text. A link never changes its meaning.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::cell::{Cell, Move};
use super::cleanup::clean_up;
use super::finder::find_link;
use super::fragment::{Fragment, MAX_LINK_BYTES};
use super::link_error::{LinkError, LinkErrorKind, PasteError};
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
    /// The values of `view` and of the keys after it, which mean something only to the page.
    pub words: BTreeMap<Key, String>,
}

impl Link {
    /// The value of one of the keys that only the page understands, if it is there and can be read.
    pub fn word<T: FromStr>(&self, key: Key) -> Option<T> {
        self.words.get(&key)?.parse().ok()
    }
}

/// A link as it was found in some text.
pub(crate) struct FoundLink {
    pub link: Link,
    /// If no key is known, `link` is the default puzzle.
    pub has_known_key: bool,
    pub unknown_keys: Vec<String>,
}

impl FoundLink {
    /// Reads a link for a program. Text with no known key is the default puzzle.
    ///
    /// `names` are the words that the page knows as values. They let a value be joined where a line break
    /// has split it.
    pub fn new(text: &str, names: &[&str]) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkErrorKind::TooLong.into());
        }
        let keys = match Fragment::parse(text) {
            Some(keys) => keys,
            None => find_link(&clean_up(text), names)?,
        };
        let default = Spec::default();
        let spec = Spec {
            width: keys.value(Key::W, number)?.unwrap_or(default.width),
            height: keys.value(Key::H, number)?.unwrap_or(default.height),
            start: keys.value(Key::Start, cell)?.unwrap_or(default.start),
            end: keys.value(Key::End, cell)?,
            holes: keys.value(Key::Holes, cells)?.unwrap_or_default(),
            moves: keys.value(Key::Moves, moves)?.unwrap_or(default.moves),
            path: keys.value(Key::Path, cells)?.unwrap_or_default(),
            strategy: keys.value(Key::Strategy, Strategy::named)?.unwrap_or_default(),
        };
        let link = Link {
            puzzle: Puzzle::new(spec).map_err(LinkErrorKind::Invalid)?,
            cycle: keys.value(Key::Cycle, cycle)?.unwrap_or(0),
            english: keys.value(Key::Lang, is_english)?.unwrap_or(false),
            // Of a key that is repeated, the first counts.
            words: keys.known.iter().rev().filter(|(key, _)| key.takes_any_word()).cloned().collect(),
        };
        Ok(Self { link, has_known_key: keys.has_known_key(), unknown_keys: keys.unknown })
    }

    /// Reads a link that a person pasted or put in the address bar. It refuses three things that [`Self::new`] accepts:
    /// a link that ends in three dots, keys that are only in another site's query, and text with no known key.
    pub fn pasted(text: &str, names: &[&str]) -> Result<Self, PasteError> {
        let mut found = Self::new(text, names).map_err(PasteError::BadLink)?;
        if ends_in_three_dots(text) {
            return Err(PasteError::BadLink(LinkErrorKind::CutShort.into()));
        }
        if !found.has_known_key || is_another_site(text) {
            found.unknown_keys.retain(|key| Key::nearest(key).is_some());
            return Err(PasteError::NotALink(found.unknown_keys));
        }
        Ok(found)
    }
}

/// A chat shortens a long link with three dots.
fn ends_in_three_dots(text: &str) -> bool {
    text.split_whitespace().any(|word| word.contains('=') && word.ends_with("..."))
}

/// Other sites have keys such as `w` and `lang` in their queries. Our address has the page's name, or a `#`, which a
/// redirect may have encoded or replaced with `*`.
fn is_another_site(text: &str) -> bool {
    const SIGNS_OF_OUR_LINK: [&str; 6] = ["percorsi", "#", "%23", "%2523", "%3d", "*"];
    let text = text.to_lowercase();
    text.contains("://") && !SIGNS_OF_OUR_LINK.iter().any(|sign| text.contains(sign))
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
        if !is_scene {
            pairs.push(self.puzzle.to_string());
        }
        if self.cycle > 0 {
            pairs.push(format!("cycle={}", self.cycle));
        }
        for (key, word) in &self.words {
            pairs.push(format!("{}={word}", key.name()));
        }
        if self.english {
            pairs.push("lang=en".to_owned());
        }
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
        write!(out, "w={}&h={}", spec.width, spec.height)?;
        if spec.start != Cell::new(1, 1) {
            write!(out, "&start={}", write_cells(&[spec.start]))?;
        }
        if let Some(end) = spec.end {
            write!(out, "&end={}", write_cells(&[end]))?;
        }
        if !spec.holes.is_empty() {
            write!(out, "&holes={}", write_cells(&spec.holes))?;
        }
        if spec.moves != Move::ORTHOGONAL {
            write!(out, "&moves={}", write_moves(&spec.moves))?;
        }
        if !spec.path.is_empty() {
            write!(out, "&path={}", write_cells(&spec.path))?;
        }
        if spec.strategy != Strategy::default() {
            write!(out, "&strategy={}", spec.strategy.name())?;
        }
        Ok(())
    }
}

fn write_cells(cells: &[Cell]) -> String {
    let pairs: Vec<String> = cells.iter().map(|cell| format!("{},{}", cell.x, cell.y)).collect();
    pairs.join(";")
}

fn write_moves(moves: &[Move]) -> String {
    if let Some(preset) = Preset::matching(moves) {
        return preset.name.to_owned();
    }
    let pairs: Vec<String> = moves.iter().map(|step| format!("{},{}", step.dx, step.dy)).collect();
    pairs.join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_is_refused_what_a_program_may_pass() {
        for (text, error) in [
            ("p.html#w=6&h=1...", PasteError::BadLink(LinkErrorKind::CutShort.into())),
            ("https://img.example/foto.jpg?w=20&h=10", PasteError::NotALink(Vec::new())),
            ("cylce=62&colour=red", PasteError::NotALink(vec!["cylce".to_owned()])),
        ] {
            assert!(FoundLink::new(text, &[]).is_ok(), "{text}");
            assert_eq!(FoundLink::pasted(text, &[]).err(), Some(error), "{text}");
        }
    }

    #[test]
    fn unknown_keys_are_named_wherever_they_stand() {
        for text in ["p.html#hole=2,2&w=6&cylce=3", "Apri (p.html#hole=2,2&w=6&cylce=3), grazie"] {
            assert_eq!(FoundLink::pasted(text, &[]).unwrap().unknown_keys, ["hole", "cylce"], "{text}");
        }
    }
}
