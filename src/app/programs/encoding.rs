//! The text of a file, however an editor on Windows has saved it.

/// What Windows-1252 has from 0x80 to 0x9f. Its other bytes are the first characters of Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// An error is the text before the first bytes that are no character.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    // With no byte order mark, UTF-16 shows in the zero beside the first character, which is ASCII.
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8_or_windows(bytes)?,
    };
    Ok(text.trim_start_matches('\u{feff}').into())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let mut text = String::new();
    for sign in char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]))) {
        text.push(sign.map_err(|_| text.clone())?);
    }
    Ok(text)
}

fn utf8_or_windows(bytes: &[u8]) -> Result<String, String> {
    let Some(broken) = bytes.utf8_chunks().next().filter(|chunk| !chunk.invalid().is_empty()) else {
        return Ok(String::from_utf8_lossy(bytes).into());
    };
    // A file with more good UTF-8 characters than bad ones is UTF-8 that has been damaged.
    let good: usize =
        bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|sign| !sign.is_ascii()).count()).sum();
    if good >= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count() {
        return Err(broken.valid().into());
    }
    let special = |byte: u8| WINDOWS_1252.chars().nth(usize::from(byte.checked_sub(0x80)?));
    Ok(bytes.iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect())
}
