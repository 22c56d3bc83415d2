//! What the coach says about the position on show.

use maud::{Markup, html};

use super::coach::{Coach, FatalMove};
use super::state::Play;
use crate::app::common::JobState;
use crate::app::drawing::{Patch, Picture, Screen, breaking_at_groups};
use crate::play::{Game, Remaining};
use crate::wording::{Digits, Lang, say};

pub(super) fn draw(screen: &mut Screen, play: &Play, lang: Lang) {
    let coach = play.coach();
    screen.put("coach", Patch::Checked(play.is_coached));
    screen.figures("coach-outlook", &remaining(&coach, play.coach_job.state, lang));
    let is_lost = coach.here.is_some_and(Remaining::is_lost);
    screen.html("coach-moves", if is_lost { Markup::default() } else { moves(&coach, play.game(), lang) });
    screen.show("coach-fatal", coach.fatal.is_some());
    // The window does not scroll, since a finger may be on the board.
    screen.reveal("pane-play", "#coach-undo", format!("{:?}", coach.fatal.map(|fatal| fatal.level)));
    match coach.fatal {
        Some(fatal) => draw_fatal(screen, fatal, play.game(), lang),
        None => screen.text("coach-blame", ""),
    }
}

fn remaining(coach: &Coach, state: JobState, lang: Lang) -> String {
    match coach.here {
        Some(remaining) if remaining.is_lost() => say::coach_lost(lang),
        Some(_) if coach.moves.is_empty() => say::coach_won(lang),
        Some(Remaining::Exactly(count)) => say::coach_left(lang, Digits(count)),
        Some(Remaining::Possible) => say::coach_possible(lang),
        Some(Remaining::Unknown) => say::coach_unknown(lang),
        None => match state {
            JobState::NotStarted => String::new(),
            JobState::Failed => say::job_failed(lang),
            JobState::Running | JobState::Done | JobState::Cancelled => say::coach_thinking(lang),
        },
    }
}

fn moves(coach: &Coach, game: &Game, lang: Lang) -> Markup {
    let puzzle = &game.puzzle;
    html! {
        @for hint in &coach.moves {
            @if let Some(remaining) = hint.remaining {
                @let step = puzzle.move_between(game.head(), hint.cell).unwrap_or_default();
                li {
                    (say::coach_move(lang, step, lang.move_name(puzzle.moves()[step]), puzzle.cell(hint.cell))) " "
                    b {
                        @match remaining {
                            Remaining::Exactly(count) => (breaking_at_groups(&say::count_total(lang, Digits(count)))),
                            Remaining::Possible => (say::coach_move_possible(lang)),
                            Remaining::Unknown => (say::coach_move_unknown(lang)),
                        }
                    }
                }
            }
        }
    }
}

fn draw_fatal(screen: &mut Screen, fatal: FatalMove, game: &Game, lang: Lang) {
    let puzzle = &game.puzzle;
    let level = fatal.level;
    let path = &game.path()[..level];
    let blame = if level == 1 {
        say::coach_never(lang)
    } else if fatal.is_certain {
        say::coach_fatal(lang, level, puzzle.cell(path[level - 1]))
    } else {
        say::coach_fatal_at_latest(lang, level, puzzle.cell(path[level - 1]))
    };
    let why = match fatal.reason {
        Some(reason) => say::coach_reason(lang, lang.reason(puzzle, reason)),
        None => say::coach_no_reason(lang),
    };
    screen.text("coach-blame", format!("{blame} {why}"));
    let faulty = fatal.reason.iter().flat_map(|reason| reason.evidence().cells()).collect();
    let picture = Picture { faulty, ..Picture::of_path(puzzle, path, say::coach_picture(lang, level)) };
    screen.html("coach-picture", html! { (picture) });
    screen.show("coach-undo", level > 1);
}
