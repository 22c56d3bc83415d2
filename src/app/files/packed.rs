//! Text packed to survive mail and chat: base64 between a label and a checksum, as in `task=p1.eyJm….1c9d44e5`.

use std::hash::Hasher;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fnv::FnvHasher;

use super::json::FileError;

/// In characters.
const LONGEST_CAPTION: usize = 80;

/// A task's id is made with it, so it must be the same in every release.
pub(crate) fn hash(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

fn checksum(text: &str) -> String {
    format!("{:08x}", hash(text) as u32)
}

fn prefix(label: &str) -> String {
    format!("{label}=p1.")
}

pub(super) fn pack(label: &str, text: &str) -> String {
    format!("{}{}.{}", prefix(label), URL_SAFE_NO_PAD.encode(text), checksum(text))
}

/// Every packed text with this label. Line breaks, the marks of a quoted reply and invisible characters are skipped.
pub(super) fn unpack_all(label: &str, message: &str) -> Vec<Result<String, FileError>> {
    let message = with_plain_labels(label, message);
    let plain: String = message.chars().filter(|sign| sign.is_ascii_graphic() && !">|\\".contains(*sign)).collect();
    plain.split(&prefix(label)).skip(1).map(|packed| unpack(packed).ok_or(FileError::Garbled)).collect()
}

/// A phone gives a capital to the first word of a line.
fn with_plain_labels(label: &str, message: &str) -> String {
    let with_capital = label[..1].to_uppercase() + &label[1..];
    message.replace(&prefix(&with_capital), &prefix(label))
}

fn unpack(packed: &str) -> Option<String> {
    let (base64, rest) = packed.split_once('.')?;
    let bytes = URL_SAFE_NO_PAD.decode(base64).ok()?;
    let text = String::from_utf8(bytes).ok()?;
    rest.starts_with(&checksum(&text)).then_some(text)
}

/// For each packed text whose label is not broken across lines, the line before it. A line with no words gives none.
pub(super) fn captions(label: &str, message: &str) -> Vec<String> {
    let message = with_plain_labels(label, message);
    let mut texts_before: Vec<&str> = message.split(&prefix(label)).collect();
    texts_before.pop();
    texts_before.into_iter().map(last_line_of_words).collect()
}

fn last_line_of_words(text: &str) -> String {
    let mut lines = text.lines().map(|line| line.trim_matches([' ', '\t', '>']));
    let last = lines.rfind(|line| !line.is_empty()).unwrap_or_default();
    if last.contains(' ') { last.chars().take(LONGEST_CAPTION).collect() } else { String::new() }
}
