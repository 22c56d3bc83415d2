//! Reads a list of moves as people type it: `[0,-1], (1, 0),` or `0,-1; 1,0`.

use super::cell::Move;

/// What word processors and keyboards offer in place of a hyphen.
pub(super) const MINUS_SIGNS: [char; 4] = ['−', '–', '—', '‐'];

/// A line and a column of the text, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextPosition {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListError {
    Unexpected(TextPosition, char),
    NotANumber(TextPosition),
    /// A move with this many numbers.
    NotAPair(TextPosition, usize),
    Unclosed(TextPosition),
}

#[derive(Default)]
struct MoveListParser {
    moves: Vec<Move>,
    /// The numbers of the move being read.
    numbers: Vec<(TextPosition, i32)>,
    /// Each open bracket, with the one that closes it.
    open: Vec<(TextPosition, char)>,
}

pub(crate) fn read_moves(text: &str) -> Result<Vec<Move>, ListError> {
    let mut parser = MoveListParser::default();
    for (line, text) in (1..).zip(text.lines()) {
        parser.read_line(line, text)?;
        if parser.open.is_empty() {
            parser.end_move()?;
        }
    }
    match parser.open.last() {
        Some(&(position, _)) => Err(ListError::Unclosed(position)),
        None => Ok(parser.moves),
    }
}

impl MoveListParser {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), ListError> {
        let code = text.split("//").next().unwrap_or_default().replace(MINUS_SIGNS, "-");
        let chars: Vec<char> = code.chars().collect();
        // A pasted declaration, such as "const mosse =", is skipped.
        let declaration = code.split_once('=').filter(|(name, _)| name.trim_end().to_lowercase().ends_with("mosse"));
        let mut at = declaration.map_or(0, |(name, _)| name.chars().count() + 1);
        while let Some(&c) = chars.get(at) {
            let position = TextPosition { line, column: at + 1 };
            let mut length = 1;
            match c {
                '[' | '(' => {
                    self.end_move()?;
                    self.open.push((position, if c == '[' { ']' } else { ')' }));
                }
                ']' | ')' => match self.open.pop() {
                    Some((_, closing)) if closing == c => self.end_move()?,
                    Some(_) | None => return Err(ListError::Unexpected(position, c)),
                },
                ';' => self.end_move()?,
                '-' | '+' | '0'..='9' => {
                    let number = number_at(&chars[at..]);
                    length = number.chars().count();
                    let number = number.replace(' ', "").parse().map_err(|_| ListError::NotANumber(position))?;
                    self.numbers.push((position, number));
                }
                _ if c == ',' || c.is_whitespace() => {}
                _ => return Err(ListError::Unexpected(position, c)),
            }
            at += length;
        }
        Ok(())
    }

    fn end_move(&mut self) -> Result<(), ListError> {
        match std::mem::take(&mut self.numbers)[..] {
            [] => {}
            [(_, dx), (_, dy)] => self.moves.push(Move::new(dx, dy)),
            ref numbers => return Err(ListError::NotAPair(numbers[0].0, numbers.len())),
        }
        Ok(())
    }
}

/// The word that starts with this digit or sign. Spaces may follow a sign. Letters and dots are taken too, so that `1.5`
/// is refused as a whole.
fn number_at(chars: &[char]) -> String {
    let mut length = 1;
    if !chars[0].is_ascii_digit() {
        length += chars[1..].iter().take_while(|&&c| c == ' ').count();
    }
    length += chars[length..].iter().take_while(|&&c| c.is_alphanumeric() || ".+-".contains(c)).count();
    chars[..length].iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{check, texts};

    fn at(line: usize, column: usize) -> TextPosition {
        TextPosition { line, column }
    }

    #[test]
    fn forgives_what_people_type() {
        for text in [
            "[0,-1], [1,0]",
            "[[0, -1],\r\n [1,\n0],\n];",
            "(0, −1) (+1, 0),",
            "0,-1; 1,0;",
            "0 - 1\n1 0",
            "const mosse = [[0,–1], // su\n(1,0)];",
        ] {
            assert_eq!(read_moves(text), Ok(vec![Move::new(0, -1), Move::new(1, 0)]), "{text}");
        }
    }

    #[test]
    fn names_the_position_of_an_error() {
        for (text, error) in [
            ("[0,1],\n [1,x]", ListError::Unexpected(at(2, 5), 'x')),
            ("[0,1)", ListError::Unexpected(at(1, 5), ')')),
            ("[1.5,2]", ListError::NotANumber(at(1, 2))),
            ("[1-2]", ListError::NotANumber(at(1, 2))),
            ("[1,99999999999]", ListError::NotANumber(at(1, 4))),
            ("[0,1], [1,5,2]", ListError::NotAPair(at(1, 9), 3)),
            ("[0,1], [1,0", ListError::Unclosed(at(1, 8))),
        ] {
            assert_eq!(read_moves(text), Err(error), "{text}");
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_position_in_it() {
        let pieces = ["[", "]", "(", ")", ",", ";", "-", "−", " ", "\n", "1", "23", "é", "//", "mosse=", "İ", "."];
        check(20_000, texts(&pieces), |text| {
            use ListError::*;
            if let Err(Unexpected(at, _) | NotANumber(at) | NotAPair(at, _) | Unclosed(at)) = read_moves(&text) {
                assert!(text.lines().nth(at.line - 1).unwrap().chars().count() >= at.column, "{text:?}");
            }
        });
    }
}
