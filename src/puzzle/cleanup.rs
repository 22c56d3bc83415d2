//! Undoes what mail and chat do to a link.
//!
//! This is all that is forgiven, in the order in which it is undone. `docs/links.md` has the same list.
//!
//! 1. Quoted-printable, as in the source of a mail.
//! 2. Capital letters and invisible characters.
//! 3. Indentation, and the marks of a quoted reply.
//! 4. The escapes of HTML, JSON and Markdown.
//! 5. A redirect around the link.
//! 6. Percent-encoding.
//!
//! Line breaks and the words around the link remain. `finder.rs` cuts the link out from among them.

use strum::VariantArray;

use super::finder::{find_key, strip_key, strip_word, without_spaces};
use super::values::Key;

/// Each redirect encodes the link once more, so steps 2 to 6 are repeated, this many times at most.
const ROUNDS: usize = 6;

/// How HTML, JSON and Markdown write the characters of a link.
const ESCAPES: [(&str, &str); 7] =
    [("&amp;", "&"), ("&gt;", ">"), ("<wbr>", ""), ("\\u0026", "&"), ("\\u003d", "="), ("\\&", "&"), ("\\#", "#")];

/// The result is in lower case, and its only white space is `' '` and `'\n'`.
pub(super) fn clean_up(text: &str) -> String {
    let mut text = decode_quoted_printable(text);
    for _ in 0..ROUNDS {
        let before = text.clone();
        text = text.to_lowercase().replace(is_invisible, "");
        text = remove_quote_marks(&text);
        text = decode_escapes(&text);
        text = unwrap_redirects(&text);
        text = decode_percent(&text);
        if text == before {
            break;
        }
    }
    text
}

/// The source of a mail has `=3D` for each `=`, and ends each line that it breaks with `=`.
fn decode_quoted_printable(text: &str) -> String {
    if Key::VARIANTS.iter().any(|key| text.contains(&format!("{}=3D", key.name()))) {
        text.replace("=\r\n", "").replace("=\n", "").replace("=3D", "=")
    } else {
        text.to_owned()
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// A mark may start any word, because a text field of one line turns line breaks into spaces.
fn remove_quote_marks(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.replace("\r\n", "\n").split(['\n', '\r', '\u{2028}', '\u{2029}']) {
        let words = line.split_whitespace().map(|word| word.trim_start_matches(['>', '|']));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        lines.push(words.join(" "));
    }
    lines.join("\n")
}

fn decode_escapes(text: &str) -> String {
    let decoded = replace_all(text, |rest| {
        let named =
            ESCAPES.iter().find_map(|(escape, plain)| Some((plain.bytes().collect(), strip_word(rest, escape)?)));
        named.or_else(|| numeric_entity(rest))
    });
    // Text that has been through HTML twice has `&amp;amp;`.
    decoded.replace("&amp;", "&")
}

/// Reads `&#38;` or `&#x26;`.
fn numeric_entity(text: &str) -> Option<(Vec<u8>, &str)> {
    let text = strip_word(text, "&#")?;
    let (number, rest) = text.split_at(text.find([';', '&'])?);
    let rest = rest.strip_prefix(';')?;
    let code = match without_spaces(number).strip_prefix('x') {
        Some(hex) => u32::from_str_radix(hex, 16).ok()?,
        None => without_spaces(number).parse().ok()?,
    };
    Some((char::from_u32(code)?.to_string().into_bytes(), rest))
}

/// A redirect has the link, encoded, in one parameter of its query. The other parameters are dropped.
fn unwrap_redirects(text: &str) -> String {
    let mut pieces = text.split('?');
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (query, fragment) = piece.split_at(piece.find('#').unwrap_or(piece.len()));
        result.push('?');
        result.push_str(&link_in_query(query).unwrap_or_else(|| query.to_owned()));
        result.push_str(fragment);
    }
    result
}

fn link_in_query(query: &str) -> Option<String> {
    let mut parameters = query.split('&').peekable();
    let mut link = parameters.find(|parameter| holds_encoded_link(parameter))?.to_owned();
    // Some programs encode the link's `=` and leave its `&`.
    while let Some(more) = parameters.next_if(|next| !next.contains('=') && holds_encoded_link(next)) {
        link = format!("{link}&{more}");
    }
    // Of what follows, only a second link matters. The quotation mark keeps it apart from the first.
    let after = parameters.collect::<Vec<_>>().join("&");
    let second_link = after.match_indices([' ', '\n']).map(|(at, _)| at).find(|&at| {
        let is_parameter = at == 0 || after[..at].ends_with(['&', ' ', '\n']);
        !is_parameter && strip_key(after[at..].trim_start()).is_some()
    });
    match second_link {
        Some(at) => Some(format!("{link}\"{}", &after[at..])),
        None => Some(link),
    }
}

fn holds_encoded_link(parameter: &str) -> bool {
    let value = parameter.split_once('=').map_or(parameter, |(_, value)| value);
    let is_encoded = ["%3d", "%26", "%25"].iter().any(|escape| without_spaces(value).contains(escape));
    let decoded = (0..ROUNDS).fold(value.to_owned(), |text, _| decode_percent(&text).to_lowercase());
    is_encoded && find_key(&decoded).is_some()
}

/// Unlike a library's decoder, this one reads an escape that a line break has split.
fn decode_percent(text: &str) -> String {
    replace_all(text, |rest| {
        let (high, rest) = hex_digit(rest.strip_prefix('%')?)?;
        let (low, rest) = hex_digit(rest)?;
        Some((vec![high * 16 + low], rest))
    })
}

fn hex_digit(text: &str) -> Option<(u8, &str)> {
    let mut chars = text.trim_start().chars();
    let digit = chars.next()?.to_digit(16)?;
    Some((digit as u8, chars.as_str()))
}

/// Where a text starts with an escape, `decode` gives the bytes that it stands for and the text after it.
fn replace_all(text: &str, decode: impl Fn(&str) -> Option<(Vec<u8>, &str)>) -> String {
    let mut bytes = Vec::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if let Some((decoded, after)) = decode(rest) {
            bytes.extend(decoded);
            rest = after;
        } else {
            bytes.extend(c.encode_utf8(&mut [0; 4]).bytes());
            rest = &rest[c.len_utf8()..];
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
