//! The question, the buttons that answer it, and what there is to say of the answer.

use maud::{Markup, html};

use super::attempt::Attempt;
use super::state::Predict;
use crate::app::drawing::Screen;
use crate::practice::{Choice, Cycle, Moment, QUESTIONS};
use crate::wording::{Lang, say};

pub(super) fn draw(screen: &mut Screen, predict: &Predict, lang: Lang) {
    let attempt = predict.attempt();
    screen.show("round-choice", predict.homework.is_none());
    screen.value("round-seed", predict.seed);
    screen.html("round-progress", attempt.map(|attempt| progress(attempt, lang)).unwrap_or_default());
    screen.flag("page", "data-asking", attempt.is_some_and(Attempt::is_asking));

    let question = match attempt {
        Some(attempt) => question(attempt, predict.homework.is_none(), lang),
        None => html! { p { (say::predict_impossible(lang)) } },
    };
    screen.html("question", question);
    let step = attempt.map(|attempt| (attempt.question, attempt.choice.is_some(), attempt.is_asking()));
    screen.bring_into_view("question", step.map(|step| format!("{} {step:?}", predict.seed)));
}

fn question(attempt: &Attempt, is_practice: bool, lang: Lang) -> Markup {
    match attempt.round.questions.get(attempt.question) {
        None => score(attempt, is_practice, lang),
        Some((moment, _)) if attempt.is_asking() => ask(moment, attempt.choice, lang),
        Some((moment, cycle)) => feedback(attempt, moment, cycle, lang),
    }
}

/// A button for each question, with a sign as well as a colour.
fn progress(attempt: &Attempt, lang: Lang) -> Markup {
    let answered = attempt.round.answers.len();
    html! {
        @for at in 0..QUESTIONS {
            @let (class, sign, label) = match attempt.round.mistake(at) {
                _ if at >= answered => ("", (at + 1).to_string(), say::predict_number(lang, at + 1)),
                Some(_) => ("wrong", "✗".into(), say::predict_number_wrong(lang, at + 1)),
                None => ("right", "✓".into(), say::predict_number_right(lang, at + 1)),
            };
            button type="button" class=(class) data-question=(at) disabled[at > answered] aria-label=(label)
                aria-current=(at == attempt.question) { (sign) }
        }
    }
}

fn ask(moment: &Moment, choice: Option<Choice>, lang: Lang) -> Markup {
    let level = moment.level();
    let puzzle = moment.puzzle();
    let button = |name: &str, own: Choice, text: String| {
        let is_pressed = choice == Some(own);
        html! { button type="button" data-does=(name) aria-pressed=(is_pressed) { (text) } }
    };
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
        p.reminder { (lang.numbered_moves(moment.puzzle())) }
    }
}

fn feedback(attempt: &Attempt, moment: &Moment, cycle: &Cycle, lang: Lang) -> Markup {
    let mistake = attempt.round.mistake(attempt.question);
    let answer = attempt.round.answers[attempt.question];
    let is_last = attempt.question + 1 == QUESTIONS;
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

fn score(attempt: &Attempt, is_practice: bool, lang: Lang) -> Markup {
    let score = attempt.round.score();
    html! {
        p.ask #round-score { (say::predict_score(lang, score, QUESTIONS)) }
        @if score < attempt.round.answers.len() { p { (say::predict_review(lang)) } }
        @if is_practice {
            button.primary #next-question type="button" data-predict="again" { (say::predict_again(lang)) }
        } @else if attempt.author.is_none() {
            button.primary #next-question type="button" data-hand-in="" { (say::predict_hand_in(lang)) }
        }
    }
}
