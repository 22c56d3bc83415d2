//! Finds a link among other words. Where the text can be read two ways, it is refused.

use strum::{VariantArray, VariantNames};

use super::fragment::Fragment;
use super::link_error::{Fault, LinkError};
use super::move_list::MINUS_SIGNS;
use super::pasted::{Gap, Pasted};
use super::values::Key;

/// What may close a link with no space before the text goes on.
const CLOSERS: &str = ")]}>»”’\"'<_*`|?#/";

/// `names` are the words that the keys which the rules do not know, such as `view`, may hold.
pub(super) fn find(text: &str, names: &[&str]) -> Result<Fragment, LinkError> {
    let finder = Finder { text: Pasted::new(text, <Key as VariantNames>::VARIANTS), names };
    let (mut found, mut at) = (None::<Fragment>, finder.start());
    while let Some(first) = (at..finder.text.len()).find(|&at| finder.starts_link(at)) {
        let fragment;
        (fragment, at) = finder.link_at(first)?;
        // Mail often has a link twice: as text, and as the address behind it.
        if found.get_or_insert_with(|| fragment.clone()).known != fragment.known {
            return Err(Fault::Several.into());
        }
    }
    Ok(found.unwrap_or_else(|| Fragment { known: Vec::new(), unknown: finder.keys_in(0..finder.text.len()) }))
}

struct Finder<'a> {
    text: Pasted,
    names: &'a [&'a str],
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
            let before = self.text.compact((0..first).rfind(|&at| starts_keys(at)).unwrap_or(0)..first);
            let names = before.trim_start_matches(['#', '?']).split('&').filter_map(|part| part.split('=').next());
            fragment.unknown = names.filter(|name| name.starts_with(is_letter)).map(String::from).collect();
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
        let is_other_link = |at: usize| {
            (self.gap(at) == Gap::Space || "#?".contains(self.sign(at - 1)) || !is_letter(self.sign(from)))
                && self.starts_link(at)
        };
        let next = self.until(from, |at| self.sign(at) == '&' || (at > from && is_other_link(at)));
        let word = self.until(from, |at| at == next || (at > from && self.gap(at) == Gap::Space));
        if self.sign(next) == '&' { next } else { word }
    }

    /// The end of the longest value of a key that starts here.
    fn end_of_value(&self, key: Key, from: usize) -> Result<usize, LinkError> {
        let limit = self.until(from, |at| self.sign(at) == '&');
        let may_end = |end: usize| end == limit || self.gap(end) != Gap::None || self.is_closed_at(end, limit);
        let is_value = |end: usize| {
            (end > from || end == limit) && may_end(end) && key.takes(&self.text.compact(from..end), self.names)
        };
        // No value has an `=` in it.
        match (from..=self.until(from, |at| at == limit || self.sign(at) == '=')).rfind(|&end| is_value(end)) {
            Some(end) if !self.is_in_doubt(key, from, end) => Ok(end),
            _ if key.takes_any_word() => Ok(self.end_of_unknown(from)),
            Some(_) => Err(Fault::UnclearEnd(key, self.text.spaced(from..limit)).into()),
            None => Err(Fault::Unreadable(key, self.text.spaced(from..limit)).into()),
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
        // A list may go on even past a blank line, or have been cut after one of its items.
        let is_left_open = is_list
            && self.sign(end) != '&'
            && end < self.text.len()
            && (self.sign(end - 1) == ';' && !CLOSERS.contains(self.sign(end)) && !self.sign(end).is_alphabetic()
                || self.sign(end) == ';' && is_digit(end + 1));
        is_left_open || splits_number(Gap::Space) || (splits_number(Gap::Line) && words_follow) || number_follows
    }
}
