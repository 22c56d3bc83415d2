//! Tables for a spreadsheet, written as CSV.

use csv::QuoteStyle;

use crate::puzzle::Puzzle;
use crate::wording::Lang;

/// Excel keeps this many digits of a number, and turns the others into zeros.
const EXACT_DIGITS: usize = 15;

/// A spreadsheet runs a cell that begins with one of these as a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone)]
pub(crate) enum TableCell {
    Empty,
    Text(String),
    /// A number, as decimal digits.
    Number(String),
    /// Digits and signs that a spreadsheet would take for a date, such as 6/7.
    Literal(String),
}

impl TableCell {
    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    /// A grade that is a number is written as one, with the language's mark for decimals.
    pub fn grade(typed: &str, lang: Lang) -> Self {
        let typed = typed.trim();
        let has_only = |signs: &str| typed.chars().all(|sign| sign.is_ascii_digit() || signs.contains(sign));
        match typed.replace(',', ".").parse::<f64>() {
            _ if typed.is_empty() => Self::Empty,
            Ok(number) if has_only(".,") => Self::Number(lang.typed(number)),
            _ if has_only("/- ") => Self::Literal(typed.into()),
            _ => Self::Text(typed.into()),
        }
    }

    /// What to write so that a spreadsheet shows the cell as it is.
    fn field(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Number(digits) if digits.len() > EXACT_DIGITS => format!("=\"{digits}\""),
            Self::Number(digits) => digits.clone(),
            Self::Literal(text) => format!("=\"{text}\""),
            Self::Text(text) => {
                let text = text.replace(char::is_control, " ");
                if text.trim_start().starts_with(FORMULA_SIGNS) { format!("'{text}") } else { text }
            }
        }
    }
}

pub(super) fn write_csv(rows: &[Vec<TableCell>], quoting: QuoteStyle, lang: Lang) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(lang.list_separator())
        .quote_style(quoting)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        let written = writer.write_record(row.iter().map(TableCell::field));
        assert!(written.is_ok(), "the rows of a table have the same length");
    }
    let bytes = writer.into_inner().unwrap_or_default();
    String::from_utf8(bytes).expect("the fields are text")
}

/// A count for each cell, laid out like the board.
pub(crate) fn board_table(puzzle: &Puzzle, title: String, counts: &[String]) -> Vec<Vec<TableCell>> {
    let mut heading = vec![TableCell::Text(title)];
    heading.extend((1..=puzzle.width()).map(|x| TableCell::Text(format!("X={x}"))));
    let mut rows = vec![heading];
    for (y, counts) in (1..).zip(puzzle.rows(counts)) {
        let mut row = vec![TableCell::Text(format!("Y={y}"))];
        row.extend(counts.into_iter().map(TableCell::Number));
        rows.push(row);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_neither_rounds_a_count_nor_runs_a_name() {
        let row = vec![
            TableCell::number(999_999_999_999_999_u64),
            TableCell::number(1_234_567_890_123_456_789_u64),
            TableCell::Empty,
            TableCell::Text(" =1+1".into()),
            TableCell::Text("a; \"b\",\nc".into()),
        ];
        let rows = [row];
        assert_eq!(
            write_csv(&rows, QuoteStyle::Necessary, Lang::Italian),
            "999999999999999;\"=\"\"1234567890123456789\"\"\";;' =1+1;\"a; \"\"b\"\", c\"\r\n"
        );
        assert!(write_csv(&rows, QuoteStyle::Necessary, Lang::English).starts_with("999999999999999,\"="));
    }
}
