//! Text that survives mail and chat: base64 between a label and a checksum, as in `task=p1.eyJm….1c9d44e5`.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fnv::FnvHasher;

use crate::app::programs::FileError;

/// The same in every release, since tasks are known by it.
pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

fn checksum(text: &str) -> String {
    format!("{:08x}", fingerprint(text) as u32)
}

pub(super) fn wrap(label: &str, text: &str) -> String {
    format!("{label}=p1.{}.{}", URL_SAFE_NO_PAD.encode(text), checksum(text))
}

/// Every parcel with this label. Line breaks, the marks of a quoted reply and invisible characters are skipped.
pub(super) fn unwrap_all(label: &str, text: &str) -> Vec<Result<String, FileError>> {
    let plain: String = text.chars().filter(|sign| sign.is_ascii_graphic() && !">|\\".contains(*sign)).collect();
    let open = |parcel: &str| {
        let (packed, rest) = parcel.split_once('.')?;
        let text = String::from_utf8(URL_SAFE_NO_PAD.decode(packed).ok()?).ok()?;
        rest.starts_with(&checksum(&text)).then_some(text)
    };
    plain.split(&format!("{label}=p1.")).skip(1).map(|parcel| open(parcel).ok_or(FileError::Garbled)).collect()
}

/// The line before each parcel whose label is in one piece, cut short, if it has words in it.
pub(super) fn captions(label: &str, text: &str) -> Vec<String> {
    let caption = |before: &str| {
        let line = before.lines().map(|line| line.trim_matches([' ', '\t', '>'])).rfind(|line| !line.is_empty());
        line.filter(|line| line.contains(' ')).unwrap_or_default().chars().take(80).collect()
    };
    let mut captions: Vec<String> = text.split(&format!("{label}=p1.")).map(caption).collect();
    captions.pop();
    captions
}
