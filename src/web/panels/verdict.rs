//! The judge's verdict on a pupil's program, with the board that shows it.

use crate::lab::{Exercise, Flaw, Run, Stage, Verdict};
use crate::web::{dom, picture};
use crate::wording::Lang;

pub fn draw(run: &Run, exercise: Exercise, lang: Lang) {
    let (result, mut text) = match &run.stage {
        Stage::Judged(verdict @ Verdict::Right) => ("right", lang.verdict(run, verdict)),
        Stage::Judged(verdict @ Verdict::Unknown { .. }) => ("unknown", lang.verdict(run, verdict)),
        Stage::Judged(verdict) => ("wrong", lang.verdict(run, verdict)),
        Stage::Failed(message) => ("error", message.clone()),
        Stage::Auditing => ("", say!(lang, "verdict.auditing")),
        _ => ("", String::new()),
    };
    if result == "right" && !exercise.is_met(&run.puzzle, run.ended_in_setup) {
        let key = if exercise == Exercise::Moves { "verdict.unmet.moves" } else { "verdict.unmet.recursion" };
        text = format!("{text} {}", say!(lang, key));
    }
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
