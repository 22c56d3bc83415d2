//! Cuts a link out of text that `cleanup.rs` has made plain.
//!
//! A link starts at its first known key, and ends with the first value that no `&` follows. White space inside it is
//! skipped. Where the text can be read two ways, it is refused.

use strum::VariantArray;

use super::fragment::Fragment;
use super::link_error::Fault;
use super::move_list::MINUS_SIGNS;
use super::values::Key;

/// The characters that end a link even if no space comes after them.
const CLOSERS: &str = ")]}>»”’\"'<_*`|?#/";

/// `names` are the values that `view`, `code` and `form` may have.
pub(super) fn find_link(text: &str, names: &[&str]) -> Result<Fragment, Fault> {
    let text = skip_address(text);
    let Some(start) = find_key(text) else {
        return Ok(Fragment { known: Vec::new(), unknown: words_before_equals(text) });
    };
    let (mut link, mut rest) = read_link(&text[start..], names)?;
    // Mail often has a link twice: as text, and as the address behind it.
    while let Some(next) = find_key(rest) {
        let (copy, after) = read_link(&rest[next..], names)?;
        if copy.known != link.known {
            return Err(Fault::Several);
        }
        rest = after;
    }
    // Unknown keys may stand before the first known one.
    if text[..start].trim_end().ends_with('&') {
        let before = text[..start].trim_end().rsplit([' ', '?']).next().unwrap_or_default();
        link.unknown.splice(0..0, words_before_equals(before));
    }
    Ok(link)
}

/// Drops what stands before the link's `#`, which is the first `#` that a key follows.
fn skip_address(text: &str) -> &str {
    let starts_with_key =
        |rest: &str| rest.trim_start_matches(|c: char| is_word_char(c) || c.is_whitespace()).starts_with('=');
    let mut fragments = text.match_indices('#').map(|(at, _)| &text[at + 1..]);
    fragments.find(|rest| starts_with_key(rest)).filter(|rest| find_key(rest).is_some()).unwrap_or(text)
}

/// Where the first known key is. It starts a word, and `=` follows it.
pub(super) fn find_key(text: &str) -> Option<usize> {
    text.char_indices().map(|(at, _)| at).find(|&at| {
        let is_inside_word = || text[..at].trim_end_matches('_').ends_with(|c: char| c.is_alphanumeric() || c == '-');
        strip_key(&text[at..]).is_some() && !is_inside_word()
    })
}

/// Reads the link that a text starts with, and gives the text after it.
fn read_link<'a>(text: &'a str, names: &[&str]) -> Result<(Fragment, &'a str), Fault> {
    let mut link = Fragment::default();
    let mut rest = text;
    loop {
        let length = match strip_key(rest.trim_start()) {
            Some((key, after_key)) => {
                rest = after_key;
                let value = read_value(key, rest, names)?;
                link.known.push((key, without_spaces(value)));
                value.len()
            }
            None => {
                let pair = unknown_pair(rest)?;
                link.add_unknown(pair);
                pair.len()
            }
        };
        rest = &rest[length..];
        match rest.trim_start().strip_prefix('&') {
            Some(next) => rest = next,
            None => return Ok((link, rest)),
        }
    }
}

/// What an unknown key holds may be anything. It ends at an `&`, at a blank line or at another link.
fn unknown_pair(text: &str) -> Result<&str, Fault> {
    let pair = first_paragraph(before(text, "&"));
    let pair = &pair[..find_key(pair).unwrap_or(pair.len())];
    let is_last = !text[pair.len()..].starts_with('&');
    if is_last && before(pair.trim_start(), " ").contains('…') { Err(Fault::CutShort) } else { Ok(pair) }
}

/// The value that a text starts with.
fn read_value<'a>(key: Key, text: &'a str, names: &[&str]) -> Result<&'a str, Fault> {
    let is_value = |value: &str| key.takes(&without_spaces(value), names);
    let whole = before(text, "&");
    let key_follows = text.split('&').nth(1).is_some_and(|next| next.contains('='));
    if is_value(whole) && (whole.trim().is_empty() || (key_follows && !splits_number(whole, ' '))) {
        return Ok(whole);
    }
    // This is the link's last value. It is the longest one that can be read, and the rest is not the link's.
    let paragraph = first_paragraph(whole);
    let ends =
        before(paragraph, "=").char_indices().filter(|(_, c)| !c.is_whitespace()).map(|(at, c)| at + c.len_utf8());
    let longest = ends.rev().find(|&end| is_boundary(&paragraph[end..]) && is_value(&paragraph[..end]));
    let quoted = paragraph.trim().replace('\n', " ");
    let Some(end) = longest else {
        if !key.takes_any_word() {
            return Err(Fault::Unreadable(key, quoted));
        }
        return if is_value(whole) { Ok(whole) } else { unknown_word(text) };
    };
    let value = paragraph[..end].trim_end_matches(';');
    let rest = &whole[value.len()..];
    let goes_on_past_blank_line = is_value(whole) && end < whole.trim_end().len();
    if first_paragraph(rest).trim_start_matches([' ', '\n', ',', ';']).starts_with('…') {
        Err(Fault::CutShort)
    } else if has_unclear_end(key, value.trim_start(), rest) || goes_on_past_blank_line {
        Err(Fault::UnclearEnd(key, quoted))
    } else {
        Ok(&paragraph[..end])
    }
}

/// A value of `view`, `code`, `form` or `scene` that this version does not know.
fn unknown_word(text: &str) -> Result<&str, Fault> {
    let word = unknown_pair(text)?;
    if text[word.len()..].starts_with('&') {
        return Ok(word);
    }
    Ok(before(before(word, " "), "\n").trim_end_matches(|c: char| !c.is_alphanumeric()))
}

/// Whether a value may end before this text: only punctuation comes before the next space or closer.
fn is_boundary(rest: &str) -> bool {
    let is_punctuation = |c: char| !c.is_alphanumeric() && !"-=%".contains(c) && !MINUS_SIGNS.contains(&c);
    let stop = rest.chars().find(|&c| c.is_whitespace() || CLOSERS.contains(c) || !is_punctuation(c));
    stop.is_none_or(is_punctuation)
}

/// Whether a number at the end of the link could belong to the text after it, or the reverse.
fn has_unclear_end(key: Key, value: &str, rest: &str) -> bool {
    if value.ends_with(char::is_alphabetic) {
        return false;
    }
    let separators = if key.takes_pairs() { " \n,;-" } else { " \n" };
    let next = rest.trim_start_matches(|c| separators.contains(c));
    let gap = &rest[..rest.len() - next.len()];
    // A blank line ends a link, unless a `;` says that its list goes on.
    let number_follows = next.starts_with(|c: char| c.is_ascii_digit()) && (!gap.contains("\n\n") || gap.contains(';'));
    if !key.takes_pairs() {
        return number_follows || value.contains(char::is_whitespace);
    }
    let last_number = value.rsplit(',').next().unwrap_or_default();
    // As in `holes=2,2; 3,5 punti`.
    let last_pair_starts_a_sentence =
        value.rsplit(';').next().is_some_and(|pair| pair.starts_with(char::is_whitespace))
            && value.ends_with(|c: char| c.is_ascii_digit())
            && gap == " "
            && next.starts_with(char::is_alphabetic);
    number_follows || splits_number(value, ' ') || splits_number(last_number, '\n') || last_pair_starts_a_sentence
}

/// Whether this character stands between two digits.
fn splits_number(text: &str, space: char) -> bool {
    let chars: Vec<char> = text.chars().collect();
    chars.windows(3).any(|three| three[0].is_ascii_digit() && three[1] == space && three[2].is_ascii_digit())
}

fn words_before_equals(text: &str) -> Vec<String> {
    let words = text.match_indices('=').filter_map(|(at, _)| text[..at].trim_end().rsplit(|c| !is_word_char(c)).next());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The known key that a text starts with, and the text after its `=`.
pub(super) fn strip_key(text: &str) -> Option<(Key, &str)> {
    Key::VARIANTS.iter().find_map(|&key| Some((key, strip_word(text, key.name())?.trim_start().strip_prefix('=')?)))
}

/// Like `strip_prefix`, but white space may have split the word.
pub(super) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut chars = word.chars();
    let rest = text.strip_prefix(chars.next()?)?;
    chars.try_fold(rest, |rest, c| rest.trim_start().strip_prefix(c))
}

pub(super) fn without_spaces(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

fn before<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or(text, |(head, _)| head)
}

fn first_paragraph(text: &str) -> &str {
    before(text, "\n\n")
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
