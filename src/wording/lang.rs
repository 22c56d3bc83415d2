//! The languages of the page.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Lang {
    #[default]
    #[serde(rename = "it")]
    Italian,
    #[serde(rename = "en")]
    English,
}

impl Lang {
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Italian => "it-IT",
            Self::English => "en-GB",
        }
    }

    /// The marks between thousands and before decimals.
    pub(super) fn separators(self) -> (char, char) {
        match self {
            Self::Italian => ('.', ','),
            Self::English => (',', '.'),
        }
    }

    /// The separator between the columns of a CSV file, for a spreadsheet in this language.
    pub(crate) fn list_separator(self) -> u8 {
        if self.separators().1 == ',' { b';' } else { b',' }
    }

    /// Decimal digits, in groups of three.
    pub(crate) fn grouped(self, digits: &str) -> String {
        let mut text = String::new();
        for (at, digit) in digits.char_indices() {
            if (digits.len() - at).is_multiple_of(3) && text.ends_with(|last: char| last.is_ascii_digit()) {
                text.push(self.separators().0);
            }
            text.push(digit);
        }
        text
    }
}
