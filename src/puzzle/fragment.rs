//! The keys and values of a link, found in whatever was pasted. Where the text can be read two ways, it is refused.

use strum::{VariantArray, VariantNames};

use super::link_error::{Fault, LinkError};
use super::move_list::MINUS_SIGNS;
use super::pasted::{Gap, Pasted};
use super::values::Key;

/// It bounds the work of reading a link. It has room for any puzzle: 400 cells take 4 KB at most, even with their
/// commas and semicolons percent-encoded.
pub(crate) const MAX_LINK_BYTES: usize = 8192;

/// What may close a link with no space before the text goes on.
const CLOSERS: &str = ")]}>»”’\"'<_*`|";

/// A link's parts, in lower case.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Fragment {
    known: Vec<(Key, String)>,
    /// The keys that are none of ours. With no known one beside them, these are all the keys in the text.
    pub unknown: Vec<String>,
}

impl Fragment {
    /// `views` are the values that `view` may have.
    pub fn new(text: &str, views: &[&str]) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(Fault::TooLong.into());
        }
        let finder = Finder { text: Pasted::new(text, <Key as VariantNames>::VARIANTS), views };
        let (mut found, mut at) = (None::<Self>, finder.start());
        while let Some(first) = (at..finder.text.len()).find(|&at| finder.starts_link(at)) {
            let fragment;
            (fragment, at) = finder.link_at(first)?;
            // Mail often has a link twice: as text, and as the address behind it.
            if found.get_or_insert_with(|| Self { known: fragment.known.clone(), unknown: fragment.unknown }).known
                != fragment.known
            {
                return Err(Fault::Several.into());
            }
        }
        Ok(found.unwrap_or_else(|| Self { known: Vec::new(), unknown: finder.keys_in(0..finder.text.len()) }))
    }

    pub fn has_known_key(&self) -> bool {
        !self.known.is_empty()
    }

    pub fn first(&self, key: Key) -> Option<&str> {
        self.known.iter().find(|(known, _)| *known == key).map(|(_, value)| &value[..])
    }

    /// Reads a key's value, if the key is there.
    pub fn read<T>(&self, key: Key, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        if self.known.iter().filter(|(known, _)| *known == key).count() > 1 {
            return Err(Fault::Repeated(key).into());
        }
        self.first(key).map(|value| read(value).ok_or_else(|| Fault::Unreadable(key, value.into()).into())).transpose()
    }
}

struct Finder<'a> {
    text: Pasted,
    views: &'a [&'a str],
}

fn is_letter(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

impl Finder<'_> {
    fn sign(&self, at: usize) -> char {
        self.text.signs.get(at).copied().unwrap_or('\n')
    }

    fn gap(&self, at: usize) -> Gap {
        self.text.gaps.get(at).copied().unwrap_or(Gap::Paragraph)
    }

    /// The first place from `from` on at which a test holds, or the end of the paragraph.
    fn until(&self, from: usize, test: impl Fn(usize) -> bool) -> usize {
        (from..).find(|&at| self.gap(at) == Gap::Paragraph || test(at)).unwrap_or(from)
    }

    fn key_at(&self, at: usize) -> Option<Key> {
        let is_here = |key: &Key| self.text.has(at, key.name()) && self.sign(at + key.name().len()) == '=';
        <Key as VariantArray>::VARIANTS.iter().copied().find(is_here)
    }

    fn starts_link(&self, at: usize) -> bool {
        let follows_a_word = at > 0 && (self.sign(at - 1).is_alphanumeric() || self.sign(at - 1) == '-');
        let in_a_name =
            at > 1 && self.sign(at - 1) == '_' && self.sign(at - 2).is_alphanumeric() && self.gap(at - 1) == Gap::None;
        (self.gap(at) != Gap::None || !(follows_a_word || in_a_name)) && self.key_at(at).is_some()
    }

    /// What comes before the `#` of a link is its address, or words about it.
    fn start(&self) -> usize {
        let has_key = |at: usize| {
            self.sign(self.until(at + 1, |next| !is_letter(self.sign(next)) || self.gap(next) == Gap::Space)) == '='
        };
        let is_followed = |at: usize| (at..self.text.len()).any(|later| self.starts_link(later));
        (0..self.text.len())
            .find(|&at| self.sign(at) == '#' && (has_key(at) || self.starts_link(at + 1)) && is_followed(at))
            .unwrap_or(0)
    }

    /// The word before each `=`.
    fn keys_in(&self, range: std::ops::Range<usize>) -> Vec<String> {
        let word_before = |end: usize| {
            let starts_word = |at: usize| at == 0 || self.gap(at) != Gap::None || !is_letter(self.sign(at - 1));
            let start = (0..end).rfind(|&at| starts_word(at)).filter(|&at| is_letter(self.sign(at)))?;
            Some(self.text.compact(start..end))
        };
        range.filter(|&at| self.sign(at) == '=').filter_map(word_before).collect()
    }

    /// The link whose first known key is here, and where it ends.
    fn link_at(&self, first: usize) -> Result<(Fragment, usize), LinkError> {
        let mut fragment = Fragment::default();
        if first > 0 && self.sign(first - 1) == '&' {
            let starts_keys = |at: usize| "#?".contains(self.sign(at)) || (self.gap(at) != Gap::None && at + 1 < first);
            fragment.unknown = self.keys_in((0..first).rfind(|&at| starts_keys(at)).unwrap_or(0)..first);
        }
        let mut at = first;
        loop {
            at = match self.key_at(at) {
                Some(key) => {
                    let from = at + key.name().len() + 1;
                    let end = self.end_of_value(key, from)?;
                    fragment.known.push((key, self.text.compact(from..end)));
                    end
                }
                None => {
                    let end = self.end_of_unknown(at);
                    let name = self.text.compact(at..self.until(at, |next| next == end || !is_letter(self.sign(next))));
                    // A known key with no `=` has an empty value. An `&` with a space after it may be a word's.
                    match <Key as VariantArray>::VARIANTS
                        .iter()
                        .find(|key| key.name() == name && end == at + name.len())
                    {
                        Some(&key) => fragment.known.push((key, String::new())),
                        None if name.is_empty()
                            || (self.gap(at) != Gap::None && !self.text.compact(at..end).contains('=')) => {}
                        None => fragment.unknown.push(name),
                    }
                    end
                }
            };
            if self.sign(at) == '…' || self.sign(at - 1) == '…' {
                return Err(Fault::CutShort.into());
            } else if self.sign(at) != '&' || self.gap(at) == Gap::Paragraph {
                return Ok((fragment, at));
            }
            at += 1;
        }
    }

    /// A part that is not ours may hold anything, up to the next `&`. If there is none, it ends with its word.
    fn end_of_unknown(&self, from: usize) -> usize {
        let is_other_link =
            |at: usize| (self.gap(at) == Gap::Space || "#?".contains(self.sign(at - 1))) && self.starts_link(at);
        let next = self.until(from, |at| self.sign(at) == '&' || (at > from && is_other_link(at)));
        let word = self.until(from, |at| at == next || (at > from && self.gap(at) == Gap::Space));
        if self.sign(next) == '&' { next } else { word }
    }

    /// The end of the longest value of a key that starts here.
    fn end_of_value(&self, key: Key, from: usize) -> Result<usize, LinkError> {
        let limit = self.until(from, |at| self.sign(at) == '&');
        let may_end = |end: usize| end == limit || self.gap(end) != Gap::None || self.is_closed_at(end, limit);
        let is_value = |end: usize| {
            (end > from || end == limit) && may_end(end) && key.takes(&self.text.compact(from..end), self.views)
        };
        match (from..=limit).rfind(|&end| is_value(end)) {
            Some(end) if !self.is_in_doubt(key, from, end) => Ok(end),
            _ if key == Key::View => Ok(self.end_of_unknown(from)),
            _ => Err(Fault::Unreadable(key, self.text.spaced(from..limit)).into()),
        }
    }

    /// Whether what follows a value with no space is only the punctuation of a sentence, or a closing bracket.
    fn is_closed_at(&self, end: usize, limit: usize) -> bool {
        let is_mark = |sign: char| !sign.is_alphanumeric() && !"-=%".contains(sign) && !MINUS_SIGNS.contains(&sign);
        let after =
            self.until(end, |at| (at > end && self.gap(at) != Gap::None) || !is_mark(self.sign(at)) || at == limit);
        let is_closed = self.text.signs[end..after].iter().any(|&sign| CLOSERS.contains(sign));
        after > end && (is_closed || self.gap(after) != Gap::None)
    }

    /// Whether a number beside a gap could as well belong to the value as to the words after it.
    fn is_in_doubt(&self, key: Key, from: usize, end: usize) -> bool {
        let is_digit = |at: usize| self.sign(at).is_ascii_digit();
        let splits_number =
            |gap: Gap| (from + 1..end).any(|at| self.gap(at) == gap && is_digit(at - 1) && is_digit(at));
        let line_end = self.until(end, |at| self.gap(at) == Gap::Line || CLOSERS.contains(self.sign(at)));
        let words_follow = self.sign(end) != '&' && (end..line_end).any(|at| self.sign(at).is_alphanumeric());

        let is_list = matches!(key, Key::Start | Key::End | Key::Holes | Key::Moves | Key::Path);
        let next = self.until(end, |at| {
            !(is_list && ",;-".contains(self.sign(at)) || self.gap(at) != Gap::None && ".,".contains(self.sign(at)))
        });
        let number_follows = is_digit(next) && self.gap(next) != Gap::Paragraph && !self.sign(end - 1).is_alphabetic();
        splits_number(Gap::Space) || (splits_number(Gap::Line) && words_follow) || number_follows
    }
}
