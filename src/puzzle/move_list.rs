//! Reads a list of moves as people type it: `[0,-1], (1, 0),` or `0,-1; 1,0`.

use super::cell::Move;

/// What word processors and keyboards offer in place of a hyphen.
pub(super) const MINUS_SIGNS: [char; 4] = ['−', '–', '—', '‐'];

/// A line and a column of the text, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place(pub usize, pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListError {
    Unexpected(Place, char),
    NotANumber(Place),
    /// A move with this many numbers.
    NotAPair(Place, usize),
    Unclosed(Place),
}

#[derive(Default)]
struct Reader {
    moves: Vec<Move>,
    /// The numbers of the move being read.
    numbers: Vec<(Place, i32)>,
    /// Each open bracket, with the one that closes it.
    open: Vec<(Place, char)>,
}

pub(crate) fn read_moves(text: &str) -> Result<Vec<Move>, ListError> {
    let mut reader = Reader::default();
    for (line, text) in (1..).zip(text.lines()) {
        reader.line(line, text)?;
        if reader.open.is_empty() {
            reader.end_move()?;
        }
    }
    match reader.open.last() {
        Some(&(place, _)) => Err(ListError::Unclosed(place)),
        None => Ok(reader.moves),
    }
}

impl Reader {
    fn line(&mut self, line: usize, text: &str) -> Result<(), ListError> {
        let code = text.split("//").next().unwrap_or_default().replace(MINUS_SIGNS, "-");
        let signs: Vec<char> = code.chars().collect();
        // A pasted declaration, such as "const mosse =", is skipped.
        let declaration = code.split_once('=').filter(|(name, _)| name.trim_end().to_lowercase().ends_with("mosse"));
        let mut at = declaration.map_or(0, |(name, _)| name.chars().count() + 1);
        while let Some(&sign) = signs.get(at) {
            let place = Place(line, at + 1);
            let mut length = 1;
            match sign {
                '[' | '(' => {
                    self.end_move()?;
                    self.open.push((place, if sign == '[' { ']' } else { ')' }));
                }
                ']' | ')' if self.open.pop().is_some_and(|(_, closing)| closing == sign) => self.end_move()?,
                ';' => self.end_move()?,
                '-' | '+' | '0'..='9' => {
                    let gap = if sign.is_ascii_digit() {
                        0
                    } else {
                        signs[at + 1..].iter().take_while(|&&next| next == ' ').count()
                    };
                    let rest = signs[at + 1 + gap..]
                        .iter()
                        .take_while(|next| next.is_alphanumeric() || ".+-".contains(**next));
                    let word: String = [sign].iter().chain(rest).collect();
                    length = word.chars().count() + gap;
                    self.numbers.push((place, word.parse().map_err(|_| ListError::NotANumber(place))?));
                }
                _ if sign == ',' || sign.is_whitespace() => {}
                _ => return Err(ListError::Unexpected(place, sign)),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{check, texts};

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
    fn names_the_place_of_a_fault() {
        for (text, error) in [
            ("[0,1],\n [1,x]", ListError::Unexpected(Place(2, 5), 'x')),
            ("[0,1)", ListError::Unexpected(Place(1, 5), ')')),
            ("[1.5,2]", ListError::NotANumber(Place(1, 2))),
            ("[1-2]", ListError::NotANumber(Place(1, 2))),
            ("[1,99999999999]", ListError::NotANumber(Place(1, 4))),
            ("[0,1], [1,5,2]", ListError::NotAPair(Place(1, 9), 3)),
            ("[0,1], [1,0", ListError::Unclosed(Place(1, 8))),
        ] {
            assert_eq!(read_moves(text), Err(error), "{text}");
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_in_it() {
        let pieces = ["[", "]", "(", ")", ",", ";", "-", "−", " ", "\n", "1", "23", "é", "//", "mosse=", "İ", "."];
        check(20_000, texts(&pieces), |text| {
            use ListError::*;
            if let Err(Unexpected(at, _) | NotANumber(at) | NotAPair(at, _) | Unclosed(at)) = read_moves(&text) {
                assert!(text.lines().nth(at.0 - 1).unwrap().chars().count() >= at.1, "{text:?}");
            }
        });
    }
}
