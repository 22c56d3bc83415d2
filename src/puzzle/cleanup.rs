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
        text = remove_dates_and_list_numbers(&text);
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

/// A line that starts with one of these does not go on with the link above it. A quotation mark, which ends a link,
/// takes its place.
fn remove_dates_and_list_numbers(text: &str) -> String {
    let mut next_in_list = 1;
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let is_list_number = !rest.is_empty() && word.strip_suffix([')', '.']) == Some(&next_in_list.to_string());
        // A lone "1)" may be the last digit of a link in brackets, so only the numbers after it count.
        let ends_link = (is_list_number && next_in_list > 1) || is_date_or_time(word.trim_end_matches(','));
        lines.push(if ends_link { format!("\" {rest}") } else { line.to_owned() });
        next_in_list += usize::from(is_list_number);
    }
    lines.join("\n")
}

/// Such as 29/12/2026, 2026-12-29, 29.12.26 or 10:30.
fn is_date_or_time(word: &str) -> bool {
    [('/', 2), (':', 2), ('-', 3), ('.', 3)].into_iter().any(|(separator, least_parts)| {
        let parts: Vec<&str> = word.split(separator).collect();
        let are_numbers = parts.iter().all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()));
        are_numbers && parts.len() >= least_parts && parts[1].len() <= 2
    })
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
