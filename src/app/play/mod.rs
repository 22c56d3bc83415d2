//! Gioca: the board is filled by hand, with a coach if wanted.

mod activity;
mod coach;
mod commands;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::PlayCommand;
pub(super) use state::Play;

use crate::app::common::{
    Activity, Context, Effect, Feature, JobKind, JobReport, PageView, Pane, Place, SolutionList, Status, Tool,
};
use crate::app::drawing::Screen;

impl Feature for Play {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Play)
    }

    fn activity(&self) -> Option<&dyn Activity> {
        Some(self)
    }

    fn activity_mut(&mut self) -> Option<&mut (dyn Activity + 'static)> {
        Some(self)
    }

    fn puzzle_started(&mut self, context: &mut Context) {
        self.games.follow(context.puzzle());
        self.list = SolutionList::default();
    }

    fn update(&mut self, context: &mut Context) {
        let is_open = context.settings.is_open(Tool::Play);
        let puzzle = context.puzzle();
        // The moves handed to the computer are the puzzle's fixed path. A game that undoes one of them frees them all.
        if is_open && !self.game().path().starts_with(puzzle.opening()) {
            context.ask(Effect::StartPuzzle(puzzle.with_opening(&[puzzle.start()])));
        }
        let position = (is_open && self.is_coached).then(|| self.game().position());
        self.coach_job.follow(JobKind::Coach, position.as_ref());
    }

    fn receive_job_report(&mut self, number: u32, report: &JobReport) {
        self.coach_job.receive(number, report);
    }

    fn save(&self, place: &mut Place) {
        place.game = Some(self.game().position().to_string());
        place.games = self.games.save();
        place.coach = self.is_coached;
    }

    fn restore(&mut self, place: &Place, context: &mut Context) {
        self.games.merge(&place.games);
        if let Some(position) = place.game_position()
            && position.bare() == context.puzzle().bare()
        {
            self.set_path(position.opening());
        }
        self.is_coached = place.coach;
    }

    fn fill_status(&self, status: &mut Status, _: &PageView) {
        status.jobs.extend(self.coach_job.request());
    }

    fn pane(&self) -> Pane {
        // A row of buttons and the box to tick, or else what the coach says.
        Pane::Board { least_height: if self.is_coached { 9.5 } else { 5.4 } }
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page.lang());
    }
}
