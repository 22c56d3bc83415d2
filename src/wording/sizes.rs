//! Rounded numbers and durations. Very large ones are given by their base-10 logarithm.

use super::{Amount, Lang, Word, say};

const YEAR: f64 = 365.25 * 86_400.0;

struct TimeUnit {
    /// Writes an amount of this unit.
    words: fn(Lang, Rough) -> String,
    seconds: f64,
    /// From this amount up, the next unit is used.
    limit: f64,
}

const UNITS: [TimeUnit; 7] = [
    TimeUnit { words: say::time_seconds, seconds: 1.0, limit: 90.0 },
    TimeUnit { words: say::time_minutes, seconds: 60.0, limit: 90.0 },
    TimeUnit { words: say::time_hours, seconds: 3600.0, limit: 72.0 },
    TimeUnit { words: say::time_days, seconds: 86_400.0, limit: 730.0 },
    TimeUnit { words: say::time_years, seconds: YEAR, limit: 1e6 },
    TimeUnit { words: say::time_million_years, seconds: YEAR * 1e6, limit: 1e3 },
    TimeUnit { words: say::time_billion_years, seconds: YEAR * 1e9, limit: 1e6 },
];

/// An amount that is written to two significant figures. It holds the amount's base-10 logarithm.
struct Rough(f64);

impl Word for Rough {
    fn word(&self, lang: Lang) -> String {
        lang.roughly(self.0)
    }
}

impl Amount for Rough {
    fn is_one(&self) -> bool {
        self.0 == 0.0
    }
}

/// A length of time, which is written in the unit that suits it.
pub(crate) struct Duration {
    pub log_milliseconds: f64,
}

impl Duration {
    pub(crate) fn of(milliseconds: f64) -> Self {
        Self { log_milliseconds: milliseconds.log10() }
    }

    fn rounded(&self) -> (fn(Lang, Rough) -> String, Rough) {
        let log_seconds = self.log_milliseconds - 3.0;
        let seconds = 10_f64.powf(log_seconds).max(1.0);
        for unit in UNITS {
            let amount = (seconds / unit.seconds).round();
            if amount < unit.limit {
                return (unit.words, Rough(amount.log10()));
            }
        }
        (say::time_years, Rough(log_seconds - YEAR.log10()))
    }
}

impl Word for Duration {
    fn word(&self, lang: Lang) -> String {
        let (words, amount) = self.rounded();
        words(lang, amount)
    }
}

impl Amount for Duration {
    fn is_one(&self) -> bool {
        self.rounded().1.is_one()
    }
}

/// The logarithm of a whole number of any length.
pub(crate) fn log10(digits: &str) -> f64 {
    let (leading, rest) = digits.split_at(digits.len().min(15));
    leading.parse().map_or(0.0, f64::log10) + rest.len() as f64
}

impl Lang {
    /// A number of at least 1, to two figures: "1,2·10¹⁵".
    fn scientific(self, log: f64) -> String {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let mut tenths = (10_f64.powf(log.fract()) * 10.0).round() as u32;
        let mut exponent = log as u32;
        if tenths >= 100 {
            tenths = 10;
            exponent += 1;
        }
        let raised: String = exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
        format!("{}{}{}·10{raised}", tenths / 10, self.separators().1, tenths % 10)
    }

    /// An estimate, to two figures.
    pub(crate) fn roughly(self, log: f64) -> String {
        if log >= 9.0 {
            return self.scientific(log);
        }
        let unit = 10_u64.pow((log as u32).saturating_sub(1));
        let rounded = (10_f64.powf(log) / unit as f64).round() as u64 * unit;
        self.grouped(&rounded.to_string())
    }

    /// An exact count, rounded if it is too long for a cell. Where cells are `narrow`, it may take two lines.
    pub(crate) fn abbreviated(self, digits: &str, narrow: bool) -> String {
        let most_digits = if narrow { 5 } else { 7 };
        if digits.len() <= most_digits {
            return self.grouped(digits);
        }
        self.scientific(log10(digits)).replace('·', if narrow { "\n·" } else { "·" })
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::Italian;
    use super::*;

    #[test]
    fn durations_take_the_unit_that_suits_them() {
        assert_eq!(Duration::of(768_725.0 * 200.0).word(Italian), "43 ore");
        assert_eq!([Duration::of(300.0).word(Italian), Duration::of(0.0).word(Italian)], ["1 secondo"; 2]);
        assert_eq!(Duration::of(3.08e16).word(Italian), "980.000 anni");
        assert_eq!(Duration::of(1e17).word(Italian), "3 milioni di anni");
        assert_eq!(Duration::of(1e30).word(Italian), "3,2·10¹⁹ anni");
        assert_eq!(Duration { log_milliseconds: 430.0 }.word(Italian), "3,2·10⁴¹⁹ anni");
    }

    #[test]
    fn a_verb_agrees_with_a_duration() {
        let sentence = |milliseconds| say::count_estimate(Italian, 5, "", Duration::of(milliseconds));
        assert!(sentence(1000.0).ends_with("servirebbe circa 1 secondo."));
        assert!(sentence(12_000.0).ends_with("servirebbero circa 12 secondi."));
    }

    #[test]
    fn long_numbers_are_rounded_to_two_figures() {
        assert_eq!(
            [5.0, 768_725.0, 9.97e12].map(|value| Italian.roughly(f64::log10(value))),
            ["5", "770.000", "1,0·10¹³"]
        );
        assert_eq!(
            ["8934966", "29805993260994", "100000000"].map(|count| Italian.abbreviated(count, false)),
            ["8.934.966", "3,0·10¹³", "1,0·10⁸"]
        );
        assert_eq!(Italian.abbreviated("123456", true), "1,2\n·10⁵");
    }
}
