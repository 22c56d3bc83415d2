//! The keys and values of a link, and the strict parser that reads them.

use percent_encoding::percent_decode_str;

use super::link_error::{LinkError, LinkErrorKind};
use super::values::Key;

/// The longest text that is read, which bounds the work. Any puzzle fits: 400 cells take 4 KB at most, even with their
/// commas and semicolons percent-encoded.
pub(crate) const MAX_LINK_BYTES: usize = 8192;

/// The keys and values of a link, in lower case.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fragment {
    pub known: Vec<(Key, String)>,
    /// The names of the other keys. If no key is known, these are all the words that stand before an `=`.
    pub unknown: Vec<String>,
}

impl Fragment {
    /// Reads an address or a fragment that needs no clean-up: `key=value` pairs joined by `&`, with valid values.
    /// An unknown key may hold anything, even another link.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let pairs = text.split_once('#').map_or(text, |(_, pairs)| pairs);
        let (before_last_pair, _) = pairs.rsplit_once('&')?;
        if before_last_pair.contains(char::is_whitespace) || pairs.contains(['#', '\n', '\r']) || pairs.ends_with('…')
        {
            return None;
        }
        let mut fragment = Self::default();
        for pair in pairs.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=')?;
            let name = name.to_lowercase();
            let value = percent_decode_str(value).decode_utf8_lossy().to_lowercase();
            match name.parse::<Key>() {
                Ok(key) if key.takes(&value, &[]) || (key.takes_any_word() && is_name(&value)) => {
                    fragment.known.push((key, value));
                }
                Err(_) if name.split('.').all(is_name) => fragment.unknown.push(name),
                Ok(_) | Err(_) => return None,
            }
        }
        fragment.has_known_key().then_some(fragment)
    }

    /// Records what stands after an `&` and is not a known key with its `=`.
    pub fn add_unknown(&mut self, pair: &str) {
        // An `&` with a space after it, and no `=`, is the "and" of a sentence.
        if pair.starts_with(char::is_whitespace) && !pair.contains('=') {
            return;
        }
        let first_word = pair.split_whitespace().next().unwrap_or_default();
        let name = first_word.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
        if let Ok(key) = first_word.parse() {
            self.known.push((key, String::new()));
        } else if !name.is_empty() {
            self.unknown.push(name.to_owned());
        }
    }

    pub fn has_known_key(&self) -> bool {
        !self.known.is_empty()
    }

    /// Parses a key's value, if the key is there.
    pub fn value<T>(&self, key: Key, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        let mut values = self.known.iter().filter(|(known, _)| *known == key).map(|(_, value)| value);
        let Some(value) = values.next() else { return Ok(None) };
        if values.next().is_some() {
            return Err(LinkErrorKind::Repeated(key).into());
        }
        match parse(value) {
            Some(parsed) => Ok(Some(parsed)),
            None => Err(LinkErrorKind::Unreadable(key, value.clone()).into()),
        }
    }
}

fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
    text.starts_with(char::is_alphanumeric) && text.ends_with(char::is_alphanumeric) && text.chars().all(is_allowed)
}
