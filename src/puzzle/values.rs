//! The keys of a link, and how the value of each is written.

use strum::VariantArray;

use super::cell::{Cell, Move};
use super::move_list::MINUS_SIGNS;
use super::preset::Preset;
use super::strategy::Strategy;

/// A key of a link. Its name is the variant's, in lower case, and may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Key {
    W,
    H,
    Start,
    End,
    Holes,
    Moves,
    Path,
    Strategy,
    Cycle,
    Lang,
    View,
    Code,
    Form,
    Scene,
    Answer,
    Coach,
    Round,
    Table,
    Solution,
    Level,
    Exercise,
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether an unknown value is accepted. The keys from `view` on were added later, so an older link may use them for
    /// anything.
    pub(super) fn takes_any_word(self) -> bool {
        self >= Self::View
    }

    /// Whether a text is a whole value of this key. `names` are the words that the page knows as values.
    pub(super) fn takes(self, text: &str, names: &[&str]) -> bool {
        match self {
            Self::W | Self::H => number(text).is_some(),
            Self::Start | Self::End => cell(text).is_some(),
            Self::Holes | Self::Path => cells(text).is_some(),
            Self::Moves => moves(text).is_some(),
            Self::Strategy => Strategy::named(text).is_some(),
            Self::Cycle => cycle(text).is_some(),
            Self::Lang => is_english(text).is_some(),
            Self::View | Self::Code | Self::Form | Self::Table | Self::Exercise => names.contains(&text),
            Self::Scene | Self::Answer | Self::Coach | Self::Round | Self::Solution | Self::Level => {
                !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
            }
        }
    }

    /// The key that an unknown word was probably meant to be: it is misspelt, abbreviated, or a synonym.
    pub fn nearest(word: &str) -> Option<Self> {
        let most_typos = match word.chars().count() {
            0..=2 => return None,
            3..=5 => 1,
            6.. => 2,
        };
        let nearest = Self::VARIANTS.iter().copied().min_by_key(|key| key.distance(word))?;
        (nearest.distance(word) <= most_typos).then_some(nearest)
    }

    /// The fewest typos that turn a name of this key into the word. An abbreviation has none.
    fn distance(self, word: &str) -> usize {
        let names = self.other_names().iter().copied().chain([self.name()]).filter(|name| name.len() > 2);
        let typos = |name: &str| if name.starts_with(word) { 0 } else { strsim::osa_distance(word, name) };
        names.map(typos).min().unwrap_or(usize::MAX)
    }

    fn other_names(self) -> &'static [&'static str] {
        match self {
            Self::W => &["width", "columns", "larghezza", "colonne"],
            Self::H => &["height", "rows", "altezza", "righe"],
            Self::Start => &["partenza", "inizio"],
            Self::End => &["arrivo", "fine"],
            Self::Holes => &["buchi"],
            Self::Moves => &["mosse"],
            Self::Path => &["percorso"],
            Self::Strategy => &["strategia"],
            Self::Cycle => &["ciclo"],
            Self::Lang => &["language", "lingua"],
            Self::View => &["tool", "vista", "strumento"],
            Self::Code => &["codice", "linguaggio"],
            Self::Form => &["forma"],
            Self::Scene => &["scena"],
            Self::Answer => &["risposta"],
            Self::Coach => &["allenatore"],
            Self::Round => &["serie"],
            Self::Table => &["tabella"],
            Self::Solution => &["soluzione"],
            Self::Level => &["livello"],
            Self::Exercise => &["esercizio"],
        }
    }
}

pub(super) fn number(text: &str) -> Option<i32> {
    text.replace(MINUS_SIGNS, "-").parse().ok()
}

/// A number too large for a `u64` is read as the largest, since any cycle past the end means the end.
pub(super) fn cycle(text: &str) -> Option<u64> {
    let digits = without_thousands_separators(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(u64::MAX))
}

/// The page writes 768.725 or 768,725, so people do too.
fn without_thousands_separators(text: &str) -> String {
    for separator in ['.', ','] {
        let has_groups_of_three = text.split(separator).skip(1).all(|group| group.len() == 3);
        if text.contains(separator) && has_groups_of_three && !text.starts_with([separator, '0']) {
            return text.replace(separator, "");
        }
    }
    text.to_owned()
}

pub(super) fn is_english(text: &str) -> Option<bool> {
    match text {
        "it" => Some(false),
        "en" => Some(true),
        _ => None,
    }
}

pub(super) fn cell(text: &str) -> Option<Cell> {
    match cells(text)?[..] {
        [cell] if !text.contains(';') => Some(cell),
        _ => None,
    }
}

/// `2,2;4,4`, or with the brackets in which the page prints cells and moves.
pub(super) fn cells(text: &str) -> Option<Vec<Cell>> {
    let is_bracketed = text.starts_with(['(', '[']) && text.ends_with([')', ']']);
    let plain = if is_bracketed {
        text.replace("),", ";").replace("],", ";").replace(['(', ')', '[', ']'], ";")
    } else {
        text.into()
    };
    let mut cells = Vec::new();
    for pair in plain.split(';').filter(|pair| !pair.is_empty()) {
        let (x, y) = pair.split_once(',')?;
        cells.push(Cell::new(number(x)?, number(y)?));
    }
    Some(cells)
}

pub(super) fn moves(text: &str) -> Option<Vec<Move>> {
    if let Some(preset) = Preset::named(text) {
        return Some(preset.moves());
    }
    let pairs = cells(text)?;
    Some(pairs.into_iter().map(|pair| Move::new(pair.x, pair.y)).collect())
}
