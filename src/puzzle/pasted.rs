//! Text as mail and chat leave it, made plain: no invisible characters, no marks of quotation, no escapes, and no
//! redirect around it. White space is taken out too, but remembered, since it may or may not be the end of a link.

use percent_encoding::percent_decode;

/// The white space before a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    /// One line break, which a mail program may have put anywhere.
    Line,
    /// A blank line. No link goes on past it.
    Paragraph,
}

/// A redirect inside a redirect encodes the link once more each time. This is more than mail filters pile up.
const MOST_LAYERS: usize = 5;

/// How HTML, JSON and Markdown write the signs of a link, once they are in lower case.
const SPELLINGS: [(&str, &str); 6] =
    [("&amp;", "&"), ("\\u0026", "&"), ("\\u003d", "="), ("\\&", "&"), ("\\#", "#"), ("<wbr>", "")];

/// The characters, in lower case, and the gap before each.
#[derive(Default)]
pub(super) struct Pasted {
    pub signs: Vec<char>,
    pub gaps: Vec<Gap>,
}

fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(sign, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl Pasted {
    /// `keys` tell a link from the address of a redirect around it.
    pub fn new(text: &str, keys: &[&str]) -> Self {
        // The source of a mail has `=3D` for each `=`, and ends each line that it breaks with `=`.
        let is_source = keys.iter().any(|key| text.contains(&format!("{key}=3D")));
        let text = if is_source { &text.replace("=\r\n", "").replace("=\n", "").replace("=3D", "=") } else { text };
        let mut pasted = Self::read(text).without_entities();
        for _ in 0..MOST_LAYERS {
            if !pasted.signs.contains(&'%') {
                break;
            }
            pasted = pasted.without_redirect(keys).decoded().without_entities();
        }
        pasted
    }

    pub fn len(&self) -> usize {
        self.signs.len()
    }

    /// Whether this text stands at a place, whatever gaps it has.
    pub fn has(&self, at: usize, text: &str) -> bool {
        text.chars().enumerate().all(|(offset, sign)| self.signs.get(at + offset) == Some(&sign))
    }

    pub fn compact(&self, range: std::ops::Range<usize>) -> String {
        self.signs[range].iter().collect()
    }

    /// With a space for each gap inside it.
    pub fn spaced(&self, range: std::ops::Range<usize>) -> String {
        let space = |at: usize| (at > range.start && self.gaps[at] != Gap::None).then_some(' ');
        range.clone().flat_map(|at| space(at).into_iter().chain([self.signs[at]])).collect()
    }

    fn read(text: &str) -> Self {
        let (mut pasted, mut gap) = (Self::default(), Gap::None);
        for sign in text.replace("\r\n", "\n").chars().flat_map(char::to_lowercase) {
            match sign {
                '\n' | '\r' | '\u{2028}' | '\u{2029}' => {
                    gap = if gap >= Gap::Line { Gap::Paragraph } else { Gap::Line }
                }
                _ if sign.is_whitespace() => gap = gap.max(Gap::Space),
                _ if is_invisible(sign) => {}
                // A quoted reply starts each line so. A field of one line has turned the break into a space.
                '>' | '|' if gap != Gap::None => {}
                _ => pasted.push(sign, std::mem::replace(&mut gap, Gap::None)),
            }
        }
        pasted
    }

    fn push(&mut self, sign: char, gap: Gap) {
        self.signs.push(sign);
        self.gaps.push(gap);
    }

    fn without_entities(&self) -> Self {
        let (mut kept, mut at) = (Self::default(), 0);
        while at < self.len() {
            let spelt = SPELLINGS.into_iter().find(|(written, _)| self.has(at, written));
            let (mut length, mut sign) =
                spelt.map_or((1, Some(self.signs[at])), |(written, sign)| (written.len(), sign.chars().next()));
            // Text that has been through HTML twice has `&amp;amp;`, or `&amp;#38;`.
            while let Some((more, meant)) = self.entity_at(at + length).filter(|_| sign == Some('&')) {
                (length, sign) = (length + more, Some(meant));
            }
            sign.into_iter().for_each(|sign| kept.push(sign, self.gaps[at]));
            at += length;
        }
        kept
    }

    /// The length and the meaning of an entity, such as `#38;`, whose `&` has been read.
    fn entity_at(&self, at: usize) -> Option<(usize, char)> {
        let end = (at..self.len()).take(8).find(|&end| self.signs[end] == ';')?;
        let code = match self.compact(at..end) {
            name if name == "amp" => u32::from('&'),
            name => name
                .strip_prefix("#x")
                .map_or_else(|| name.strip_prefix('#')?.parse().ok(), |hex| u32::from_str_radix(hex, 16).ok())?,
        };
        Some((end + 1 - at, char::from_u32(code)?))
    }

    /// Takes off one layer of escapes.
    fn decoded(&self) -> Self {
        let (mut bytes, mut at) = (Vec::new(), 0);
        while at < self.len() {
            bytes.extend(["", " ", "\n", "\n\n"][self.gaps[at] as usize].bytes());
            let is_escape = self.has(at, "%")
                && (1..3).all(|offset| self.signs.get(at + offset).is_some_and(char::is_ascii_hexdigit));
            let length = if is_escape { 3 } else { 1 };
            bytes.extend(percent_decode(self.compact(at..at + length).as_bytes()));
            at += length;
        }
        Self::read(&String::from_utf8_lossy(&bytes))
    }

    /// A redirect holds the link, encoded, in one of its own keys. Its other keys are not the link's, and are dropped.
    fn without_redirect(&self, keys: &[&str]) -> Self {
        let key_at = |at: usize, then: &str| keys.iter().any(|key| self.has(at, key) && self.has(at + key.len(), then));
        let (mut kept, mut part) = (Self::default(), Part::Other);
        for at in 0..self.len() {
            let (sign, gap) = (self.signs[at], self.gaps[at]);
            let ends_address = matches!(gap, Gap::Space | Gap::Paragraph) || "<>()[]\"".contains(sign);
            let is_encoded = key_at(at, "%3d") || key_at(at, "%25") || (self.has(at, "%26") && key_at(at + 3, "="));
            part = match part {
                _ if sign == '?' && part != Part::Link => Part::Query(kept.len()),
                Part::AfterLink if gap == Gap::Line && self.has(at, "http") => Part::Other,
                Part::Query(from) if is_encoded && !ends_address => {
                    kept.drop_other_keys(from);
                    Part::Link
                }
                Part::Other if is_encoded => Part::Link,
                _ if ends_address => {
                    if is_encoded {
                        Part::Link
                    } else {
                        Part::Other
                    }
                }
                // An `&` whose key is encoded too is still the link's.
                Part::Link if sign == '&' && !key_at(at + 1, "%") => {
                    kept.push('.', Gap::Paragraph);
                    Part::AfterLink
                }
                unchanged => unchanged,
            };
            if part != Part::AfterLink {
                kept.push(sign, gap);
            }
        }
        kept
    }

    /// Of the query that begins at `from`, keeps only the last key.
    fn drop_other_keys(&mut self, from: usize) {
        if let Some(last) = (from..self.len()).rfind(|&at| self.signs[at] == '&') {
            self.signs.drain(from + 1..=last);
            self.gaps.drain(from + 1..=last);
        }
    }
}

/// Where in an address a character is.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Other,
    /// After the `?` at this place.
    Query(usize),
    Link,
    AfterLink,
}
