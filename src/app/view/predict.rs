//! Prevedi: the question, the buttons that answer it, and what there is to say of the answer.

use maud::{Markup, html};

use super::screen::Screen;
use crate::app::modes::{PredictMode, Sitting};
use crate::practice::{Choice, Cycle, Moment, QUESTIONS};
use crate::puzzle::Puzzle;
use crate::wording::{Lang, say};

pub fn draw(screen: &mut Screen, mode: &PredictMode, lang: Lang) {
    let sitting = mode.sitting();
    let author = sitting.and_then(|sitting| sitting.author.as_ref());
    screen.show("round-choice", mode.guest().is_none());
    screen.value("round-seed", mode.seed);
    screen.show("round-author", author.is_some());
    screen.text("round-author-name", author.map(|name| say::predict_author(lang, name)).unwrap_or_default());
    screen.html("round-progress", sitting.map(|sitting| progress(sitting, lang)).unwrap_or_default());
    screen.flag("page", "data-asking", sitting.is_some_and(Sitting::is_asking));

    let question = match sitting.map(|sitting| (sitting, sitting.round.questions.get(sitting.at))) {
        None => html! { p { (say::predict_impossible(lang)) } },
        Some((sitting, None)) => score(sitting, mode.guest().is_none(), lang),
        Some((sitting, Some((moment, _)))) if sitting.is_asking() => ask(moment, sitting.choice, lang),
        Some((sitting, Some((moment, cycle)))) => feedback(sitting, moment, cycle, lang),
    };
    screen.html("question", question);
}

/// A button for each question, with a sign as well as a colour.
fn progress(sitting: &Sitting, lang: Lang) -> Markup {
    let answered = sitting.round.answers.len();
    html! {
        @for at in 0..QUESTIONS {
            @let (class, sign, label) = match sitting.round.mistake(at) {
                _ if at >= answered => ("", (at + 1).to_string(), say::predict_number(lang, at + 1)),
                Some(_) => ("wrong", "✗".into(), say::predict_number_wrong(lang, at + 1)),
                None => ("right", "✓".into(), say::predict_number_right(lang, at + 1)),
            };
            button type="button" class=(class) data-question=(at) disabled[at > answered] aria-label=(label)
                aria-current=(at == sitting.at) { (sign) }
        }
    }
}

fn ask(moment: &Moment, choice: Option<Choice>, lang: Lang) -> Markup {
    let (level, puzzle) = (moment.level(), moment.puzzle());
    let button = |name: &str, own: Choice, text: String| html! { button type="button" data-does=(name) aria-pressed=(choice == Some(own)) { (text) } };
    html! {
        @match choice {
            None => {
                p.ask { (say::predict_ask(lang)) }
                div.row {
                    (button("outside", Choice::Outside, say::predict_outside(lang)))
                    (button("back", Choice::Back, say::predict_back(lang)))
                }
            }
            Some(choice) => {
                @let about = if choice == Choice::Back { (level - 1).max(1) } else { level };
                p.ask { (say::predict_ask_l(lang, lang.choice(choice), about)) }
                div.row.digits {
                    @for l in 0..=puzzle.moves().len() { button type="button" data-l=(l) { (l) } }
                    button type="button" data-predict="undo" { (say::predict_undo(lang)) }
                }
            }
        }
        (reminder(moment, lang))
    }
}

/// All that an answer takes, since on a phone the other panels are out of sight.
fn reminder(moment: &Moment, lang: Lang) -> Markup {
    let levels: Vec<(usize, u8)> = (1..).zip(moment.ls()).skip(moment.level().saturating_sub(2)).collect();
    html! {
        p.reminder { @for (level, l) in levels { code { "L(" (level) ") = " (l) } " " } }
        p.reminder { (moves(moment.puzzle(), lang)) }
    }
}

pub fn moves(puzzle: &Puzzle, lang: Lang) -> String {
    let moves =
        puzzle.moves().iter().enumerate().map(|(number, &step)| format!("{number}\u{a0}({})", lang.move_name(step)));
    say::sheet_moves(lang, moves.collect::<Vec<_>>().join(", "))
}

fn feedback(sitting: &Sitting, moment: &Moment, cycle: &Cycle, lang: Lang) -> Markup {
    let (mistake, answer) = (sitting.round.mistake(sitting.at), sitting.round.answers[sitting.at]);
    let is_last = sitting.at + 1 == QUESTIONS;
    html! {
        div #feedback data-result=(if mistake.is_some() { "wrong" } else { "right" }) {
            @match mistake {
                None => p { b { (say::predict_right(lang)) } " " (lang.l_afterwards(cycle)) }
                Some(mistake) => {
                    p { b { (say::predict_wrong(lang)) } " " (lang.mistake(mistake, moment, cycle)) }
                    p.reminder { (say::predict_given(lang, lang.choice(answer.does), u32::from(answer.l))) }
                }
            }
        }
        button.primary #next-question type="button" data-predict="next" {
            (if is_last { say::predict_to_score(lang) } else { say::predict_next(lang) })
        }
    }
}

fn score(sitting: &Sitting, is_practice: bool, lang: Lang) -> Markup {
    let score = sitting.round.score();
    html! {
        p.ask #round-score { (say::predict_score(lang, score, QUESTIONS)) }
        @if score < sitting.round.answers.len() { p { (say::predict_review(lang)) } }
        @if is_practice {
            button.primary #next-question type="button" data-predict="again" { (say::predict_again(lang)) }
        } @else if sitting.author.is_none() {
            button.primary #next-question type="button" data-hand-in="" { (say::predict_hand_in(lang)) }
            details #someone-else {
                summary { (say::predict_someone_else(lang)) }
                p.reminder { (say::predict_restart_help(lang)) }
                button type="button" data-predict="restart" { (say::predict_restart(lang)) }
            }
        }
    }
}
