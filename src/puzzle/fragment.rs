//! The keys and values of a link.

use percent_encoding::percent_decode_str;

use super::link_error::{Fault, LinkError};
use super::values::Key;

/// It bounds the work of reading a link. It has room for any puzzle: 400 cells take 4 KB at most, even with their
/// commas and semicolons percent-encoded.
pub(crate) const MAX_LINK_BYTES: usize = 8192;

/// A link's parts, in lower case.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fragment {
    pub known: Vec<(Key, String)>,
    /// The keys that are none of ours. With no known one beside them, these are all the keys in the text.
    pub unknown: Vec<String>,
}

impl Fragment {
    /// Reads text that is a link and nothing else. An unknown key may then hold anything, even another link.
    pub fn clean(text: &str) -> Option<Self> {
        let keys = text.trim().split_once('#').map_or(text.trim(), |(_, keys)| keys);
        let plain = |piece: &str| percent_decode_str(piece).decode_utf8_lossy().trim().to_lowercase();
        let mut fragment = Self::default();
        for part in keys.split('&').filter(|part| !part.trim().is_empty()) {
            let (name, value) =
                part.split_once('=').map_or((plain(part), None), |(name, value)| (plain(name), Some(plain(value))));
            let is_word =
                |text: &str| !text.is_empty() && text.chars().all(|sign| sign.is_alphanumeric() || "_-".contains(sign));
            match (name.parse::<Key>(), value) {
                (Ok(key), Some(value)) if key.takes(&value, &[]) || (key.takes_any_word() && is_word(&value)) => {
                    fragment.known.push((key, value));
                }
                // Words before a link may hold an `=` too, and a line break may have split a key.
                (Err(_), value)
                    if is_word(&name.replace('.', "")) && !name.ends_with('.') && !part.contains(['\n', '\r']) =>
                {
                    let is_prose = fragment.known.is_empty()
                        && value.is_some_and(|value| value.contains(' ') && value.contains('='));
                    if is_prose {
                        return None;
                    }
                    fragment.unknown.push(name);
                }
                _ => return None,
            }
        }
        fragment.has_known_key().then_some(fragment)
    }

    pub fn has_known_key(&self) -> bool {
        !self.known.is_empty()
    }

    fn first(&self, key: Key) -> Option<&str> {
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
