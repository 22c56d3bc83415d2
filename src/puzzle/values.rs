//! The keys of a link, and how the value of each is written.

use super::cell::{Cell, Move};
use super::move_list::MINUS_SIGNS;
use super::preset::Preset;
use super::strategy::Strategy;

/// A key's name, in lower case, never changes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::VariantArray,
    strum::VariantNames,
    strum::IntoStaticStr,
    strum::EnumString,
)]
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
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A key that came after links were first shared is never an error, since one of those could hold anything in it.
    pub(super) fn takes_any_word(self) -> bool {
        matches!(self, Self::View | Self::Code | Self::Form | Self::Scene)
    }

    /// Whether a text is a whole value of this key. That is how the end of a link is told from the words after it.
    /// `names` are the values of `view`, `code` and `form`, which the rules do not know.
    pub(super) fn takes(self, text: &str, names: &[&str]) -> bool {
        match self {
            Self::W | Self::H => number(text).is_some(),
            Self::Start | Self::End => cell(text).is_some(),
            Self::Holes | Self::Path => cells(text).is_some(),
            Self::Moves => moves(text).is_some(),
            Self::Strategy => Strategy::named(text).is_some(),
            Self::Cycle => cycle(text).is_some(),
            Self::Lang => is_english(text).is_some(),
            Self::View | Self::Code | Self::Form => names.contains(&text),
            Self::Scene => text.parse::<usize>().is_ok(),
        }
    }

    /// The key that someone meant by a word that is none: a slip of the pen, or the same thing in other words.
    pub fn nearest(word: &str) -> Option<Self> {
        let nearness = |key: &Self| {
            let names = key.other_names().iter().copied().chain([key.name()]).filter(|name| name.len() > 2);
            let distance = |name: &str| if name.starts_with(word) { 0 } else { strsim::osa_distance(word, name) };
            names.map(distance).min().unwrap_or(usize::MAX)
        };
        // One slip in a short word, and two in a long one.
        let (length, keys) = (word.chars().count(), <Self as strum::VariantArray>::VARIANTS.iter().copied());
        keys.min_by_key(nearness).filter(|key| length > 2 && nearness(key) <= if length < 6 { 1 } else { 2 })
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
        }
    }
}

pub(super) fn number(text: &str) -> Option<i32> {
    text.replace(MINUS_SIGNS, "-").parse().ok()
}

/// A cycle too large to hold is past the end, like any other that is.
pub(super) fn cycle(text: &str) -> Option<u64> {
    // The page writes 768.725 or 768,725, so people do too.
    let is_grouped = |mark: &char| {
        text.contains(*mark)
            && !text.starts_with([*mark, '0'])
            && text.split(*mark).skip(1).all(|group| group.len() == 3)
    };
    let digits = ['.', ','].into_iter().find(is_grouped).map_or_else(|| text.to_owned(), |mark| text.replace(mark, ""));
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().unwrap_or(u64::MAX))
}

pub(super) fn is_english(text: &str) -> Option<bool> {
    ["it", "en"].contains(&text).then_some(text == "en")
}

pub(super) fn cell(text: &str) -> Option<Cell> {
    if let [cell] = cells(text)?[..] { Some(cell).filter(|_| !text.contains(';')) } else { None }
}

/// `2,2;4,4`, or with the brackets in which the page prints cells and moves.
pub(super) fn cells(text: &str) -> Option<Vec<Cell>> {
    let is_bracketed = text.starts_with(['(', '[']) && text.ends_with([')', ']']);
    let plain = if is_bracketed {
        text.replace("),", ";").replace("],", ";").replace(['(', ')', '[', ']'], ";")
    } else {
        text.into()
    };
    let pairs = plain.split(';').filter(|piece| !piece.is_empty()).map(|piece| piece.split_once(','));
    pairs.map(|pair| Some(Cell::new(number(pair?.0)?, number(pair?.1)?))).collect()
}

pub(super) fn moves(text: &str) -> Option<Vec<Move>> {
    let listed = || Some(cells(text)?.into_iter().map(|pair| Move::new(pair.x, pair.y)).collect());
    Preset::named(text).map(Preset::moves).or_else(listed)
}
