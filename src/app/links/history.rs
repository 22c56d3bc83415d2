//! Which changes get an entry of their own in the browser's history, so that Back undoes them.

use crate::app::common::Place;
use crate::puzzle::Puzzle;

/// How many puzzles "Problema precedente" can go back through.
const REMEMBERED: usize = 500;

/// What has brought about the change that is under way.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Cause {
    #[default]
    Control,
    Edit,
    Link,
    /// The button "Problema precedente".
    PreviousPuzzle,
    PageLoad,
    /// Back, Forward, or an edit of the address bar. The browser has moved through its history by itself.
    Browser,
}

#[derive(Default)]
pub(crate) struct History {
    /// How many entries the browser's history has been asked to add.
    pub(super) entries_added: u32,
    /// The place before the last of those entries.
    pub(super) previous_place: Option<String>,
    pub(super) cause: Cause,
    /// The puzzles before the current one, the latest last.
    earlier: Vec<Puzzle>,
    /// Whether the last entry was added by an edit, so that another edit adds none.
    is_editing: bool,
}

impl History {
    pub fn note_edit(&mut self) {
        self.cause = Cause::Edit;
    }

    /// A command has taken the page from one place to another.
    pub fn record(&mut self, before: Place, after: &Place) {
        let cause = std::mem::take(&mut self.cause);
        let adds_entry = match cause {
            Cause::Control | Cause::PreviousPuzzle => replaces(&before, after),
            Cause::Edit => !self.is_editing,
            Cause::Link => before != *after,
            Cause::PageLoad | Cause::Browser => false,
        };
        if adds_entry {
            self.entries_added += 1;
            self.previous_place = Some(before.write());
        }
        let has_changed_entry = adds_entry || cause == Cause::Browser;
        if has_changed_entry {
            self.is_editing = cause == Cause::Edit;
        }
        if has_changed_entry && cause != Cause::PreviousPuzzle && before.link.puzzle != after.link.puzzle {
            self.remember(before.link.puzzle);
        }
    }

    pub fn has_earlier_puzzle(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn take_earlier_puzzle(&mut self) -> Option<Puzzle> {
        self.earlier.pop()
    }

    pub(super) fn end_run_of_edits(&mut self) {
        self.is_editing = false;
    }

    fn remember(&mut self, puzzle: Puzzle) {
        self.earlier.push(puzzle);
        if self.earlier.len() > REMEMBERED {
            self.earlier.remove(0);
        }
    }
}

/// Whether something is gone that one step does not bring back.
fn replaces(before: &Place, after: &Place) -> bool {
    let scene_number = |place: &Place| place.scene.map(|scene| (scene.own_lesson, scene.number));
    let leaves_finished_search = before.is_finished && after.link.cycle.saturating_add(1) < before.link.cycle;
    before.link.puzzle != after.link.puzzle
        || scene_number(before) != scene_number(after)
        || before.task != after.task
        || before.viewed != after.viewed
        || before.review != after.review
        || leaves_finished_search
        || replaces_game(before, after)
        || replaces_round(before, after)
}

/// Taking one move back does not replace a game, unless it was the only move.
fn replaces_game(before: &Place, after: &Place) -> bool {
    if before.game == after.game {
        return false;
    }
    let (Some(before), Some(after)) = (before.game_position(), after.game_position()) else { return false };
    let all_but_last_move = &before.opening()[..before.opening().len() - 1];
    !after.has_fixed_path() || !after.opening().starts_with(all_but_last_move)
}

fn replaces_round(before: &Place, after: &Place) -> bool {
    let answer_count = |place: &Place| place.round.as_ref().map_or(0, |(_, answers)| answers.len());
    answer_count(after) < answer_count(before)
}
