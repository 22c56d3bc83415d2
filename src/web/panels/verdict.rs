//! The judge's verdict on a pupil's program, with the board that shows it.

use crate::lab::{Exercise, Flaw, Run, Stage, Verdict};
use crate::puzzle::Puzzle;
use crate::web::{dom, picture};
use crate::wording::Lang;

pub fn draw(run: &Run, exercise: Exercise, puzzle: &Puzzle, lang: Lang) {
    let (result, mut text) = match &run.stage {
        Stage::Judged(verdict @ Verdict::Right) => ("right", lang.verdict(run, verdict)),
        Stage::Judged(verdict @ Verdict::Unknown { .. }) => ("unknown", lang.verdict(run, verdict)),
        Stage::Judged(verdict) => ("wrong", lang.verdict(run, verdict)),
        Stage::Failed(message) => ("error", message.clone()),
        Stage::Auditing => ("", say!(lang, "verdict.auditing")),
        _ => ("", String::new()),
    };
    let shortfall = exercise.shortfall(run, puzzle).filter(|_| result == "right");
    if let Some(shortfall) = shortfall {
        text = lang.shortfall(run, shortfall);
    } else if matches!(run.stage, Stage::Judged(_)) && exercise != Exercise::Moves && !run.has_moves(puzzle.moves()) {
        text = say!(lang, "verdict.own-moves", text);
    }
    dom::flag("verdict", "data-unmet", shortfall.is_some());
    match result {
        "" => dom::flag("verdict", "data-result", false),
        _ => dom::attribute("verdict", "data-result", result),
    }
    let markup = format!("<p>{}</p>{}", dom::escape(&text), board(run, lang).unwrap_or_default());
    dom::html("verdict", if text.is_empty() { text } else { markup });
}

fn board(run: &Run, lang: Lang) -> Option<String> {
    let (puzzle, label) = (&run.puzzle, say!(lang, "verdict.picture"));
    match &run.stage {
        Stage::Judged(Verdict::Missing { example, .. } | Verdict::Unknown { example, .. }) => {
            Some(picture::board(puzzle, example.as_ref()?, &label))
        }
        Stage::Judged(Verdict::Flawed(flaw)) => {
            let marked = match *flaw {
                Flaw::Unfilled(ref cells) | Flaw::Misnumbered(ref cells) => cells.clone(),
                Flaw::WrongOpening { cell, .. } | Flaw::WrongEnd(cell) => vec![cell],
                Flaw::Jump { from, to, .. } => vec![from, to],
                Flaw::Duplicate(_) => Vec::new(),
            };
            Some(picture::numbered(puzzle, run.matrix(), &[], &marked, &label))
        }
        _ => None,
    }
}
