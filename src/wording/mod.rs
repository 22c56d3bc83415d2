//! Every sentence, in one catalogue per language, and the way each language writes numbers.
//!
//! A catalogue line is `key = text`. In the text, `{0}` is the first argument, and `{0|one|many}`
//! is a word that agrees with it.

/// The sentence for a key, with its arguments filled in.
macro_rules! say {
    ($lang:expr, $key:expr $(, $argument:expr)* $(,)?) => {
        $lang.say($key, &[$($crate::wording::Word::word(&$argument, $lang)),*])
    };
}

mod narration;
mod numbers;
#[cfg(test)]
mod parity;
mod reasons;
mod refusals;
mod sizes;
mod turns;
mod verdicts;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(crate) use sizes::log10;

use crate::puzzle::Cell;

type Catalogue = BTreeMap<&'static str, &'static str>;

static ITALIAN: LazyLock<Catalogue> = LazyLock::new(|| catalogue(include_str!("it.txt")));
static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| catalogue(concat!(include_str!("en.txt"), include_str!("en-page.txt"))));

fn catalogue(text: &'static str) -> Catalogue {
    text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = ")).collect()
}

/// A language of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lang {
    #[default]
    Italian,
    English,
}

impl Lang {
    fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::Italian => &ITALIAN,
            Self::English => &ENGLISH,
        }
    }

    /// The sentence for a key. An unknown key stands for itself.
    pub fn say(self, key: &str, arguments: &[String]) -> String {
        let mut rest = self.catalogue().get(key).copied().unwrap_or(key);
        let mut sentence = String::new();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((slot, tail)) = after.split_once('}')
        {
            let mut parts = slot.split('|');
            let argument = parts.next().and_then(|place| arguments.get(place.parse::<usize>().ok()?));
            sentence.push_str(before);
            match (argument, parts.next().zip(parts.next())) {
                (Some(argument), Some((one, many))) => sentence.push_str(if argument == "1" { one } else { many }),
                (Some(argument), None) => sentence.push_str(argument),
                (None, _) => sentence.push_str(&format!("{{{slot}}}")),
            }
            rest = tail;
        }
        sentence + rest
    }
}

/// A value that can stand in a sentence.
pub(crate) trait Word {
    fn word(&self, lang: Lang) -> String;
}

macro_rules! whole_number_words {
    ($($number:ty),*) => {$(
        impl Word for $number {
            fn word(&self, lang: Lang) -> String {
                lang.grouped(&self.to_string())
            }
        }
    )*};
}
whole_number_words!(i32, u64, usize);

impl Word for &str {
    fn word(&self, _: Lang) -> String {
        (*self).to_owned()
    }
}

impl Word for String {
    fn word(&self, _: Lang) -> String {
        self.clone()
    }
}

impl Word for Cell {
    fn word(&self, _: Lang) -> String {
        format!("({},\u{a0}{})", self.x, self.y)
    }
}
