//! Undoes what mail and chat do to a link. `docs/links.md` lists the same steps, and nothing else is forgiven.

use percent_encoding::percent_decode_str;
use strum::VariantArray;

use super::finder::{SPACES, split_at_key};
use super::values::Key;

/// Each redirect encodes the link once more, so the steps are repeated this many times.
const ROUNDS: usize = 6;

/// Characters, and how HTML, JSON and Markdown write them.
const ESCAPES: [(&str, &[&str]); 7] = [
    ("&", &["&amp;", "&#38;", "&#038;", "&#x26;", "\\u0026", "\\&"]),
    ("=", &["&#61;", "&#061;", "&#x3d;", "\\u003d"]),
    (",", &["&#44;", "&#x2c;"]),
    (";", &["&#59;", "&#x3b;"]),
    ("#", &["&#35;", "&#x23;", "\\#"]),
    (">", &["&gt;"]),
    ("", &["<wbr>"]),
];

/// The result is in lower case, and its only white space is [`SPACES`].
pub(super) fn clean_up(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n");
    // The source of a mail has `=3D` for each `=`, and ends each line that it breaks with `=`.
    if Key::VARIANTS.iter().any(|key| text.contains(&format!("{}=3D", key.name()))) {
        text = text.replace("=\n", "").replace("=3D", "=");
    }
    for _ in 0..ROUNDS {
        text = text.to_lowercase().replace(is_invisible, "");
        text = text.split(['\n', '\r']).map(remove_quote_marks).collect::<Vec<_>>().join("\n");
        text = join_split_escapes(&text);
        for (plain, escapes) in ESCAPES {
            text = escapes.iter().fold(text, |text, escape| text.replace(escape, plain));
        }
        text = text.split('#').map(unwrap_redirect).collect::<Vec<_>>().join("#");
        text = decode_percent(&text);
    }
    text
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// A mark may start any word, because a text field of one line turns line breaks into spaces.
fn remove_quote_marks(line: &str) -> String {
    let words = line.split_whitespace().map(|word| word.trim_start_matches(['>', '|']));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn join_split_escapes(text: &str) -> String {
    let mut joined = String::new();
    for word in text.split_inclusive(SPACES) {
        if word != "\n" && splits_escape(joined.trim_end(), word) {
            joined.truncate(joined.trim_end().len());
        }
        joined.push_str(word);
    }
    joined
}

fn splits_escape(left: &str, right: &str) -> bool {
    let escapes = ESCAPES.iter().flat_map(|(_, escapes)| *escapes);
    let mut halves = escapes.flat_map(|escape| (1..escape.len()).map(|at| escape.split_at(at)));
    left.chars().rev().take(2).any(|c| c == '%')
        || halves.any(|(head, tail)| left.ends_with(head) && right.starts_with(tail))
}

/// A redirect has the link, encoded, in its query. Each other parameter becomes a quotation mark, which ends a link.
fn unwrap_redirect(text: &str) -> String {
    let Some((address, query)) = text.split_once('?') else { return text.to_owned() };
    if !query.split(['?', '&']).any(holds_encoded_link) {
        return text.to_owned();
    }
    let mut result = format!("{address}?");
    for parameter in query.split(['?', '&']) {
        if holds_encoded_link(parameter) {
            result += &format!("&{parameter}");
        } else {
            let words_after = parameter.trim_start().trim_start_matches(|c| !SPACES.contains(&c));
            result += &format!("\"{words_after}");
        }
    }
    result
}

fn holds_encoded_link(parameter: &str) -> bool {
    let value = parameter.split_once('=').map_or(parameter, |(_, value)| value);
    let decoded = (0..ROUNDS).fold(value.replace(SPACES, ""), |text, _| decode_percent(&text));
    value.contains('%') && split_at_key(&decoded).is_some()
}

fn decode_percent(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().to_lowercase()
}
