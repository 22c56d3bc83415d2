//! Gioca: what the coach says about the position on show.

use maud::html;

use super::picture::Picture;
use super::screen::{Patch, Screen};
use crate::app::jobs::JobState;
use crate::app::modes::{Coach, Fatal};
use crate::play::{Game, Outlook};
use crate::wording::{Digits, Lang, say};

pub fn draw(screen: &mut Screen, coach: &Coach, game: &Game, lang: Lang) {
    screen.put("coach", Patch::Checked(coach.state.is_some()));
    let sentence = match (coach.state, coach.here) {
        (None, _) => String::new(),
        (_, Some(outlook)) if outlook.is_lost() => say::coach_lost(lang),
        (_, Some(_)) if coach.moves.is_empty() => say::coach_won(lang),
        (_, Some(Outlook::Exactly(count))) => say::coach_left(lang, Digits(count)),
        (_, Some(Outlook::Possible)) => say::coach_possible(lang),
        (_, Some(Outlook::Unknown)) => say::coach_unknown(lang),
        (Some(JobState::Failed), None) => say::job_failed(lang),
        (Some(_), None) => say::coach_thinking(lang),
    };
    screen.text("coach-outlook", sentence);

    let (puzzle, lost) = (&game.puzzle, coach.here.is_some_and(Outlook::is_lost));
    let advised = coach.moves.iter().filter_map(|&(cell, outlook)| Some((cell, outlook.filter(|_| !lost)?)));
    let moves = html! {
        @for (cell, outlook) in advised {
            @let step = puzzle.move_between(game.head(), cell).unwrap_or_default();
            li {
                (say::coach_move(lang, step, lang.move_name(puzzle.moves()[step]), puzzle.cell(cell))) " "
                b {
                    @match outlook {
                        Outlook::Exactly(count) => (say::count_total(lang, Digits(count))),
                        Outlook::Possible => (say::coach_move_possible(lang)),
                        Outlook::Unknown => (say::coach_move_unknown(lang)),
                    }
                }
            }
        }
    };
    screen.html("coach-moves", moves);
    screen.show("coach-fatal", coach.fatal.is_some());
    match coach.fatal {
        Some(fatal) => draw_fatal(screen, fatal, game, lang),
        None => screen.text("coach-blame", ""),
    }
}

fn draw_fatal(screen: &mut Screen, Fatal { level, certain, reason }: Fatal, game: &Game, lang: Lang) {
    let (puzzle, path) = (&game.puzzle, &game.path()[..level]);
    let blame = match level {
        1 => say::coach_never(lang),
        _ if certain => say::coach_fatal(lang, level, puzzle.cell(path[level - 1])),
        _ => say::coach_fatal_at_latest(lang, level, puzzle.cell(path[level - 1])),
    };
    let why = reason.map(|reason| say::coach_reason(lang, lang.reason(puzzle, reason)));
    screen.text("coach-blame", format!("{blame} {}", why.unwrap_or_else(|| say::coach_no_reason(lang))));
    let faulty = reason.iter().flat_map(|reason| reason.evidence().cells()).collect();
    let picture = Picture { faulty, ..Picture::of_path(puzzle, path, say::coach_picture(lang, level)) };
    screen.html("coach-picture", html! { (picture) });
    screen.show("coach-undo", level > 1);
}
