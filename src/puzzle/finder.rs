//! Cuts a link out of text that `cleanup.rs` has made plain.
//!
//! Every known key in the text is read. Keys that `&` joins are one link, and all the links must be the same.

use strum::VariantArray;

use super::fragment::Fragment;
use super::link_error::LinkErrorKind;
use super::move_list::MINUS_SIGNS;
use super::values::Key;

pub(super) const SPACES: [char; 2] = [' ', '\n'];

/// `names` are the words that the page knows as values.
pub(super) fn find_link(text: &str, names: &[&str]) -> Result<Fragment, LinkErrorKind> {
    let text = skip_address(text);
    let mut next = split_at_key(text);
    let mut link = Fragment::default();
    let opening = next.map_or(text, |(before, _, _)| before).trim_end();
    // Unknown keys may stand before the first known one, or alone.
    if next.is_none() || opening.ends_with('&') {
        let words = opening.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '=');
        words.filter(|word| word.contains('=')).for_each(|pair| link.add_unknown(pair));
    }
    let mut links = Vec::new();
    while let Some((_, key, after_key)) = next {
        next = split_at_key(after_key);
        let up_to_next_key = next.map_or(after_key, |(before, _, _)| before);
        let value = read_value(key, up_to_next_key, names)?;
        link.known.push((key, value.replace(SPACES, "")));
        let rest = up_to_next_key[value.len()..].trim();
        if rest.starts_with('&') {
            rest.split('&').for_each(|pair| link.add_unknown(pair));
        }
        let is_joined_to_next_key = next.is_some() && rest.starts_with('&') && rest.ends_with('&');
        if !is_joined_to_next_key {
            links.push(std::mem::take(&mut link));
        }
    }
    // Mail often has a link twice: as text, and as the address behind it.
    if links.iter().any(|other| other.known != links[0].known) {
        return Err(LinkErrorKind::Several);
    }
    Ok(links.into_iter().next().unwrap_or(link))
}

/// Drops what stands before the link's `#`, which is the first `#` that a word and `=` follow.
fn skip_address(text: &str) -> &str {
    let is_link = |rest: &&str| {
        let after_word = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_' || c.is_whitespace());
        after_word.starts_with('=') && split_at_key(rest).is_some()
    };
    text.match_indices('#').map(|(at, _)| &text[at + 1..]).find(is_link).unwrap_or(text)
}

/// The first known key that starts a word, with the text before it and the text after its `=`.
pub(super) fn split_at_key(text: &str) -> Option<(&str, Key, &str)> {
    text.match_indices(char::is_alphabetic).find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        if before.trim_end_matches('_').ends_with(|c: char| c.is_alphanumeric() || c == '-') {
            return None;
        }
        Key::VARIANTS.iter().find_map(|&key| {
            // A line break may stand before any letter.
            let mut letters = key.name().chars().chain(['=']);
            let after = letters.try_fold(rest, |rest, letter| rest.trim_start().strip_prefix(letter))?;
            Some((before, key, after))
        })
    })
}

/// The value that a text starts with.
fn read_value<'a>(key: Key, text: &'a str, names: &[&str]) -> Result<&'a str, LinkErrorKind> {
    let is_value = |text: &str| key.takes(&text.replace(SPACES, ""), names);
    let whole = before(text, "&");
    let paragraph = before(whole, "\n\n");
    let quoted = paragraph.trim().replace('\n', " ");
    let ends_at_ampersand = whole != text && !whole.contains(' ');
    let value = if whole.trim().is_empty() || (ends_at_ampersand && (is_value(whole) || key.takes_any_word())) {
        whole
    } else if let Some(value) = longest_start(paragraph, is_value) {
        let rest = &text[value.len()..];
        if number_follows(value, rest) || last_number_may_start_a_sentence(value, rest, is_value) {
            return Err(LinkErrorKind::UnclearEnd(key, quoted));
        }
        value
    } else if key.takes_any_word() {
        before(before(whole, " "), "\n").trim_end_matches(|c: char| !c.is_alphanumeric())
    } else {
        return Err(LinkErrorKind::Unreadable(key, quoted));
    };
    let next_word = text[value.len()..].split_whitespace().next().unwrap_or_default();
    let is_cut_short = next_word.contains('…') && !next_word.starts_with(char::is_alphabetic);
    if is_cut_short { Err(LinkErrorKind::CutShort) } else { Ok(value) }
}

/// The longest start of a text that is a value, and that does not stop inside a word, a number or a list.
fn longest_start(text: &str, is_value: impl Fn(&str) -> bool) -> Option<&str> {
    let ends = text.rmatch_indices(|c: char| c.is_alphanumeric() || c == ')' || c == ']').map(|(at, c)| at + c.len());
    let mut starts = ends.map(|end| text.split_at(end));
    let goes_on = |rest: &str| {
        let next = rest.trim_start_matches(['.', ',', ':', ';', '(', '[', '+', '%']);
        next.starts_with(|c: char| c.is_alphanumeric() || c == '-' || MINUS_SIGNS.contains(&c))
    };
    starts.find(|(start, rest)| !goes_on(rest) && is_value(start)).map(|(start, _)| start)
}

/// Whether a number comes next that could be the rest of the value. A sentence after a blank line could not.
fn number_follows(value: &str, rest: &str) -> bool {
    let next = rest.trim_start_matches([' ', '\n', ';']);
    let gap = &rest[..rest.len() - next.len()];
    let is_number = next.trim_start_matches('-').starts_with(char::is_numeric);
    let is_sentence = gap.contains("\n\n") && !gap.contains(';') && before(next, "\n").contains(char::is_alphabetic);
    is_number && !is_sentence && !value.ends_with(char::is_alphabetic)
}

/// Whether the value is whole without its last word, as in `h=3 2) Premi` and `holes=2,2; 3,5 punti`.
fn last_number_may_start_a_sentence(value: &str, rest: &str, is_value: impl Fn(&str) -> bool) -> bool {
    let Some((head, word)) = value.trim_start().rsplit_once(SPACES) else { return false };
    let is_number = word.starts_with(char::is_numeric) && !word.contains([';', ')', ']']);
    let fills_its_line = value.ends_with(&format!("\n{word}")) && before(rest, "\n").is_empty();
    let ends_a_list = head.ends_with(';') && !rest.starts_with(' ');
    is_number && !fills_its_line && !ends_a_list && longest_start(head, is_value).is_some()
}

fn before<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or(text, |(head, _)| head)
}
