//! Exact numbers: writing them, and reading what people type.

use num_bigint::BigUint;

use super::{Lang, say};

/// The slowest pace, in milliseconds: one cycle an hour.
const SLOWEST: u64 = 3_600_000;

const UNITS_OF_PACE: [&str; 6] = ["ms", "msec", "millisecondi", "millisecondo", "milliseconds", "millisecond"];

/// Why typed text is not the number that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberError {
    Empty,
    Negative,
    Ambiguous,
    Unreadable,
    Fraction,
    Range(u64, u64),
    TooSlow,
}

/// Whether the text is one to three digits, the mark, and exactly three digits, as in "1.000".
fn looks_grouped(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(whole, rest)| {
        let digits = whole.bytes().chain(rest.bytes()).all(|byte| byte.is_ascii_digit());
        digits && (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3
    })
}

/// The digits of a whole number, which may be written in threes with `mark`, spaces or apostrophes between them.
fn ungroup(whole: &str, mark: char) -> Option<String> {
    let groups: Vec<&str> = whole.split([mark, ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let first_is_regular = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let others_are_regular = groups[1..].iter().all(|group| group.len() == 3);
    let is_regular = groups.len() == 1 || (first_is_regular && others_are_regular);
    let digits = groups.concat();
    (is_regular && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

/// The digits typed in a field that takes only whole numbers. There both "." and "," can only separate thousands.
pub(crate) fn whole_digits(typed: &str) -> Option<String> {
    ungroup(typed.trim(), '.').or_else(|| ungroup(typed.trim(), ','))
}

/// The number that some plain digits stand for, if it is from 1 to `most`.
pub(crate) fn whole_up_to(digits: &str, most: &BigUint) -> Option<BigUint> {
    // Parsing takes time in the square of the length, so a number that is plainly too long is refused first.
    let digits = digits.trim_start_matches('0');
    let is_plain = digits.len() as u64 <= most.bits() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_plain {
        return None;
    }
    let number: BigUint = digits.parse().ok()?;
    (number <= *most).then_some(number)
}

impl Lang {
    /// A number as text for a field, which reads back as the same number. So 1.125 gets a zero, not to look like 1,125.
    pub(crate) fn typed(self, value: f64) -> String {
        let text = value.to_string();
        let padding = if looks_grouped(&text, '.') { "0" } else { "" };
        text.replace('.', &self.separators().1.to_string()) + padding
    }

    /// Reads a number that is not negative.
    pub(crate) fn read_number(self, typed: &str) -> Result<f64, NumberError> {
        let (whole, fraction) = self.read_digits(typed)?;
        format!("{whole}.{fraction}").parse().map_err(|_| NumberError::Unreadable)
    }

    /// The digits of a number that is not negative, before its decimal mark and after.
    fn read_digits(self, typed: &str) -> Result<(String, &str), NumberError> {
        let text = typed.trim();
        if text.is_empty() {
            return Err(NumberError::Empty);
        }
        if text.starts_with(['-', '−', '–']) {
            return Err(NumberError::Negative);
        }
        let text = text.strip_prefix('+').unwrap_or(text);
        let (thousands, decimal) = self.separators();
        // Someone who is used to the other language would mean a thousand by this.
        if looks_grouped(text, decimal) {
            return Err(NumberError::Ambiguous);
        }
        let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        // Where the mark for thousands cannot be separating thousands, as in "0.5", it is read as a decimal point.
        let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
        let parts = ungroup(whole, thousands).map(|whole| (whole, fraction)).or_else(|| {
            let (whole, fraction) = text.split_once(thousands)?;
            digits(whole).then(|| (whole.to_owned(), fraction))
        });
        parts.filter(|(_, fraction)| digits(fraction)).ok_or(NumberError::Unreadable)
    }

    /// Reads a whole number within a range.
    pub(crate) fn read_whole(self, typed: &str, least: u64, most: u64) -> Result<u64, NumberError> {
        let digits = whole_digits(typed);
        let value = self.read_number(digits.as_deref().unwrap_or(typed))?;
        if value.fract() > 0.0 {
            Err(NumberError::Fraction)
        } else if (least as f64..=most as f64).contains(&value) {
            Ok(value as u64)
        } else {
            Err(NumberError::Range(least, most))
        }
    }

    /// Reads the milliseconds between cycles, with or without their unit.
    pub(crate) fn read_pace(self, typed: &str) -> Result<f64, NumberError> {
        let typed = typed.trim().to_lowercase();
        let number = UNITS_OF_PACE.iter().find_map(|unit| typed.strip_suffix(unit)).unwrap_or(&typed);
        let pace = self.read_number(number)?;
        if pace > SLOWEST as f64 { Err(NumberError::TooSlow) } else { Ok(pace) }
    }

    pub(crate) fn number_error(self, error: NumberError) -> String {
        match error {
            NumberError::Empty => say::number_empty(self),
            NumberError::Negative => say::number_negative(self),
            NumberError::Ambiguous => say::number_ambiguous(self),
            NumberError::Unreadable => say::number_unreadable(self),
            NumberError::Fraction => say::number_fraction(self),
            NumberError::Range(least, most) => say::number_range(self, least, most),
            NumberError::TooSlow => say::number_too_slow(self, SLOWEST),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::{English, Italian};

    #[test]
    fn a_thousand_is_never_read_as_one() {
        for (lang, typed) in [(Italian, "1,000"), (Italian, "1.000"), (English, "1,000"), (English, "1.000")] {
            assert_eq!(lang.read_whole(typed, 0, 5000), Ok(1000));
        }
        assert!(Italian.read_pace("1,000").is_err());
        assert_eq!(["1,000", "0,5", "0.125"].map(|typed| English.read_pace(typed)), [Ok(1000.0), Ok(0.5), Ok(0.125)]);
        assert!(English.read_pace("1.000").is_err());
        for (lang, pace) in [(English, 1.125), (Italian, 1.125), (English, 1000.0), (Italian, 0.01)] {
            assert_eq!(lang.read_pace(&lang.typed(pace)), Ok(pace));
        }
    }

    #[test]
    fn reads_what_people_type() {
        let cases = [
            ("200", 200.0),
            (" 0,5 ", 0.5),
            ("0.5", 0.5),
            (",5", 0.5),
            (".5", 0.5),
            ("0.500", 0.5),
            ("1.000", 1000.0),
            ("1 000", 1000.0),
            ("1.000,5", 1000.5),
            ("1.5", 1.5),
            ("1234.567", 1234.567),
            ("2,", 2.0),
            ("+7", 7.0),
            ("0", 0.0),
            ("300 ms", 300.0),
            ("0,5MS", 0.5),
            ("20 millisecondi", 20.0),
        ];
        for (typed, value) in cases {
            assert_eq!(Italian.read_pace(typed), Ok(value), "{typed}");
        }
    }

    #[test]
    fn names_what_it_refuses() {
        let cases = [("", "Scrivi"), ("  ", "Scrivi"), ("-1", "negativo"), ("−1", "negativo"), ("9999999", "massimo")];
        for (typed, word) in cases {
            assert!(Italian.number_error(Italian.read_pace(typed).unwrap_err()).contains(word), "{typed}");
        }
        for typed in ["abc", "1e3", "0x10", "1,2,3", "1.2.3", "1 2", ",", ".", "NaN", "inf", "1,000.5", "５"] {
            assert!(Italian.number_error(Italian.read_pace(typed).unwrap_err()).contains("non è un numero"), "{typed}");
        }
    }

    #[test]
    fn groups_digits() {
        assert_eq!([Italian.grouped("768725"), Italian.grouped("-100")], ["768.725", "-100"]);
    }
}
