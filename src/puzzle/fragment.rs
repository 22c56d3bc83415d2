//! The keys and values of a link, out of whatever was pasted.

use percent_encoding::percent_decode_str;

use super::link_error::{Fault, LinkError};

/// It bounds the work of reading a link. It has room for any puzzle: 400 cells take 4 KB at most, even with their
/// commas and semicolons percent-encoded.
pub(crate) const MAX_LINK_BYTES: usize = 8192;

/// A link's `key=value` parts: decoded, trimmed and in lower case.
pub(super) struct Fragment(Vec<(String, String)>);

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

impl Fragment {
    /// Takes a whole address or only its fragment.
    pub fn new(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(Fault::TooLong.into());
        }
        // Mail programs wrap an address in brackets or quotes, and may encode all of it. A sentence may end after it.
        let text = text.trim().trim_end_matches('.').trim_matches(['<', '>', '"', '\'']);
        let text = if text.contains('=') { text.to_owned() } else { decode(text) };
        let after = |mark: &str| text.split_once(mark).filter(|(address, _)| mark == "#" || !address.contains('='));
        let keys = ["#", "%23", "?"].into_iter().find_map(after).map_or(&text[..], |(_, keys)| keys);
        let clean = |piece: &str| decode(piece).trim().to_lowercase();
        let parts = keys.split('&').map(|part| {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            let key = clean(key).split_whitespace().collect::<String>();
            (key.trim_start_matches("amp;").to_owned(), clean(value))
        });
        Ok(Self(parts.collect()))
    }

    pub fn first(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| &value[..])
    }

    /// Reads a key's value, if the key is there.
    pub fn read<T>(&self, key: &'static str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        let mut values = self.0.iter().filter(|(name, _)| name == key).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (None, _) => Ok(None),
            (Some(value), None) => read(value).map(Some).ok_or_else(|| Fault::Unreadable(key, value.clone()).into()),
            _ => Err(Fault::Repeated(key).into()),
        }
    }
}
