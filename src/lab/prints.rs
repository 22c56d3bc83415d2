//! Whether what an ordinary program prints agrees with the true solutions: the solutions themselves, or their number.

use super::printout::{Obstacle, Printout};
use super::request::{Ending, Output};
use super::{Cause, Fault, Flaw, Mistake, Verdict};

/// A line with one of these words and a figure, or with a figure alone, gives a number of solutions.
const WORDS_FOR_TOTAL: [&str; 12] = [
    "soluzioni",
    "total",
    "trovat",
    "percorsi",
    "conta",
    "risultat",
    "solutions",
    "found",
    "count",
    "tours",
    "paths",
    "result",
];

/// With one of these it gives something else, as in "Chiamate totali: 153745".
const WORDS_FOR_OTHER_COUNTS: [&str; 14] = [
    "temp", "time", "second", " ms", "chiamat", "call", "pass", "step", "posizion", "position", "nod", "moss",
    "tentativ", "cicli",
];

/// What a program prints in the place of a count that has gone wrong.
const FAILED_SUMS: [&str; 2] = ["NaN", "undefined"];

/// A line with more figures than this is a list, and not a sentence.
const MOST_FIGURES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PrintCheck {
    /// It prints every solution once.
    Solutions,
    /// It prints their true number.
    Total,
    /// It prints no figure at all.
    Silent,
    /// It prints figures, and the true number is not among them.
    OtherFigures,
    Unread(Obstacle),
    TooLong,
    Disagrees(Fault),
}

impl PrintCheck {
    /// `printout` has been judged, and `total` is the true number of solutions.
    pub fn of(printout: &Printout, total: u64, ending: &Ending) -> Self {
        let Some(Output { is_whole: true, main_line, last_line, .. }) = ending.output else { return Self::TooLong };
        let disagrees = |cause: Cause| Self::Disagrees(Fault::new(cause, main_line));
        let printed = printout.judge.solutions.count();
        let true_figure = total.to_string();
        let closing_lines = printout.other_lines.iter().filter(|&&(number, _)| number > printout.line);
        let stated = closing_lines.filter_map(|(_, line)| total_in(line)).next_back();
        let states_total = stated.as_ref() == Some(&true_figure);
        let wrong_total = stated.filter(|_| !states_total).map(|stated| Cause::PrintsWrongTotal { stated, total });
        let wrong_total = wrong_total.map(|cause| Self::Disagrees(Fault::new(cause, last_line)));
        let lines: Vec<&str> = printout.other_lines.iter().map(|(_, line)| line.as_str()).collect();
        // Among lines that could not be read, a figure may be anything. A heading such as "Soluzione 17" is one of a
        // series, and does not outweigh a wrong total.
        let gives_total = |line: &&str| {
            figures_in(line).contains(&true_figure) && (wrong_total.is_none() || !is_in_series(line, &lines))
        };
        let mentions_total = printout.obstacle.is_none() && lines.iter().any(gives_total);
        let has_figures = lines.iter().any(|line| line.contains(|sign: char| sign.is_ascii_digit()));

        match (&printout.judge.verdict, printout.obstacle) {
            (Some(Verdict::Flawed(Flaw::Unfilled(cells))), _) => {
                disagrees(Cause::Conduct(Mistake::ReportsTooEarly { unfilled: cells.len() }))
            }
            // After all the solutions and their number, one may be shown again.
            (Some(Verdict::Flawed(Flaw::Duplicate(_))), _)
                if printed == total && lines.iter().any(|line| total_in(line).as_ref() == Some(&true_figure)) =>
            {
                Self::Solutions
            }
            (Some(Verdict::Flawed(flaw)), _) => {
                disagrees(Cause::PrintsNoSolution { number: printed + 1, flaw: flaw.clone() })
            }
            (Some(Verdict::Right), _) if printed > 0 => wrong_total.unwrap_or(Self::Solutions),
            // One matrix for each solution is meant as that solution, as when the board is kept without a copy.
            (_, Some(obstacle @ Obstacle::NeverFull(_))) if total > 1 && printout.unfilled_count == total => {
                wrong_total.unwrap_or(Self::Unread(obstacle))
            }
            _ if states_total || mentions_total => Self::Total,
            _ if printed > 0 => disagrees(Cause::PrintsTooFew { printed, total }),
            (_, Some(obstacle @ Obstacle::NeverFull(_))) => wrong_total.unwrap_or(Self::Unread(obstacle)),
            (_, Some(obstacle)) => Self::Unread(obstacle),
            (_, None) if last_line.is_none() && main_line.is_some() && total > 0 => disagrees(Cause::NeverPrints),
            (_, None) => wrong_total.unwrap_or(if has_figures { Self::OtherFigures } else { Self::Silent }),
        }
    }
}

/// Whether another line differs from this one in its digits alone.
fn is_in_series(line: &str, lines: &[&str]) -> bool {
    let words = |line: &str| line.replace(|sign: char| sign.is_ascii_digit(), "");
    lines.iter().any(|other| *other != line && words(other) == words(line))
}

/// Whether a word is the size of a board, such as "5x5".
fn is_size(word: &str) -> bool {
    let is_side = |side: &str| side.trim_matches([':', ',', '.', '(', ')']).parse::<u32>().is_ok();
    word.split_once(['x', '×']).is_some_and(|(width, height)| is_side(width) && is_side(height))
}

/// The whole numbers in a sentence, as plain digits. "22.144" and "22,144" are one number. "0.5" and "5x5" are none.
fn figures_in(line: &str) -> Vec<String> {
    let line = line.split(' ').filter(|word| !is_size(word)).collect::<Vec<_>>().join(" ");
    let is_in_figure = |sign: char| sign.is_ascii_digit() || ".,-".contains(sign);
    let words = line.split(|sign| !is_in_figure(sign)).map(|word| word.trim_matches(['.', ',']));
    let is_whole = |word: &&str| word.split(['.', ',']).skip(1).all(|group| group.len() == 3);
    let numbers = words.filter(is_whole).filter_map(|word| word.replace(['.', ','], "").parse::<i64>().ok());
    let figures: Vec<String> = numbers.map(|number| number.to_string()).collect();
    if figures.len() > MOST_FIGURES { Vec::new() } else { figures }
}

/// What a line gives as the number of solutions, if it gives one.
fn total_in(line: &str) -> Option<String> {
    let failed_sum = FAILED_SUMS.into_iter().find(|word| line.split_whitespace().any(|other| other == *word));
    let figure = match &figures_in(line)[..] {
        [] => failed_sum?.to_owned(),
        [figure] => figure.clone(),
        _ => return None,
    };
    let words = line.replace(&figure, "").to_lowercase();
    let has_any = |list: &[&str]| list.iter().any(|word| words.contains(word));
    let is_total =
        !words.contains(char::is_alphabetic) || (has_any(&WORDS_FOR_TOTAL) && !has_any(&WORDS_FOR_OTHER_COUNTS));
    is_total.then_some(figure)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_is_a_lone_figure_or_one_beside_a_word_for_it() {
        for (line, total) in [
            ("824", Some("824")),
            ("Soluzioni trovate: 22.144.", Some("22144")),
            ("Found 22,144 tours", Some("22144")),
            ("Totale: -17", Some("-17")),
            ("Soluzioni: NaN", Some("NaN")),
            ("Tempo totale: 12 ms", None),
            ("Chiamate totali: 153745", None),
            ("Tempo totale: 0.5", None),
            ("Soluzioni del 5x5: 824", Some("824")),
            ("Trovate 3 soluzioni su 824", None),
        ] {
            assert_eq!(total_in(line).as_deref(), total, "{line}");
        }
    }
}
