//! Rounded figures and durations. The vast ones are given by their base-10 logarithm.

use super::Lang;

/// Units of time: the key, the length in seconds, and the first amount that the next unit takes.
const UNITS: [(&str, f64, f64); 7] = [
    ("time.seconds", 1.0, 90.0),
    ("time.minutes", 60.0, 90.0),
    ("time.hours", 3600.0, 72.0),
    ("time.days", 86_400.0, 730.0),
    ("time.years", YEAR, 1e6),
    ("time.million-years", YEAR * 1e6, 1e3),
    ("time.billion-years", YEAR * 1e9, 1e6),
];
const YEAR: f64 = 365.25 * 86_400.0;

/// The logarithm of a whole number of any length.
pub(crate) fn log10(digits: &str) -> f64 {
    let (leading, rest) = digits.split_at(digits.len().min(15));
    leading.parse().map_or(0.0, f64::log10) + rest.len() as f64
}

impl Lang {
    /// A number of at least 1, to two figures: "1,2·10¹⁵".
    fn scientific(self, log: f64) -> String {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let (tenths, exponent) = match (10_f64.powf(log.fract()) * 10.0).round() as u32 {
            100.. => (10, log as u32 + 1),
            tenths => (tenths, log as u32),
        };
        let raised: String = exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
        format!("{}{}{}·10{raised}", tenths / 10, self.separators().1, tenths % 10)
    }

    /// An estimate, to two figures.
    pub fn roughly(self, log: f64) -> String {
        if log >= 9.0 {
            return self.scientific(log);
        }
        let unit = 10_u64.pow((log as u32).saturating_sub(1));
        self.grouped(&((10_f64.powf(log) / unit as f64).round() as u64 * unit).to_string())
    }

    /// An exact count, rounded if it is too long for a cell. Where cells are `narrow`, it may take two lines.
    pub fn brief(self, digits: &str, narrow: bool) -> String {
        if digits.len() <= if narrow { 5 } else { 7 } {
            return self.grouped(digits);
        }
        self.scientific(log10(digits)).replace('·', if narrow { "\n·" } else { "·" })
    }

    /// A length of time, rounded to a unit that suits it.
    pub fn duration(self, milliseconds: f64) -> String {
        self.vast_duration(milliseconds.log10())
    }

    pub fn vast_duration(self, log_milliseconds: f64) -> String {
        let seconds = 10_f64.powf(log_milliseconds - 3.0).max(1.0);
        for (key, length, limit) in UNITS {
            let amount = (seconds / length).round();
            if amount < limit {
                return say!(self, key, self.roughly(amount.log10()));
            }
        }
        say!(self, "time.years", self.scientific(log_milliseconds - 3.0 - YEAR.log10()))
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::Italian;

    #[test]
    fn durations_take_the_unit_that_suits_them() {
        assert_eq!(Italian.duration(768_725.0 * 200.0), "43 ore");
        assert_eq!([Italian.duration(300.0), Italian.duration(0.0)], ["1 secondo"; 2]);
        assert_eq!(Italian.duration(3.08e16), "980.000 anni");
        assert_eq!(Italian.duration(1e17), "3 milioni di anni");
        assert_eq!(Italian.duration(1e30), "3,2·10¹⁹ anni");
        assert_eq!(Italian.vast_duration(430.0), "3,2·10⁴¹⁹ anni");
    }

    #[test]
    fn long_numbers_are_rounded_to_two_figures() {
        assert_eq!(
            [5.0, 768_725.0, 9.97e12].map(|value| Italian.roughly(f64::log10(value))),
            ["5", "770.000", "1,0·10¹³"]
        );
        assert_eq!(
            ["8934966", "29805993260994", "100000000"].map(|count| Italian.brief(count, false)),
            ["8.934.966", "3,0·10¹³", "1,0·10⁸"]
        );
        assert_eq!(Italian.brief("123456", true), "1,2\n·10⁵");
    }
}
