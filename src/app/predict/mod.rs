//! Prevedi: the pupil is the computer, and says what the next cycle does.

mod activity;
mod attempt;
mod commands;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(super) use commands::PredictCommand;
pub(super) use state::Predict;

use crate::app::common::{Activity, Context, Feature, PageView, Pane, Place, Tool};
use crate::app::drawing::Screen;

impl Feature for Predict {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Predict)
    }

    fn activity(&self) -> Option<&dyn Activity> {
        Some(self)
    }

    fn activity_mut(&mut self) -> Option<&mut (dyn Activity + 'static)> {
        Some(self)
    }

    fn puzzle_started(&mut self, context: &mut Context) {
        self.refusals.clear();
        if context.puzzle().bare() != self.puzzle {
            *self = Self { seed: self.seed, ..Self::new(context.puzzle()) };
        }
        self.deal_if_needed(context);
    }

    fn tool_opened(&mut self, _: Option<Tool>, context: &mut Context) {
        if !context.settings.is_open(Tool::Predict) {
            self.homework.take_if(|attempt| attempt.author.is_some());
        }
        self.deal_if_needed(context);
    }

    fn task_changed(&mut self, context: &mut Context) {
        self.homework = Predict::stored_attempt(context);
    }

    fn moment_changed(&mut self) {
        self.refusals.clear();
    }

    fn save(&self, place: &mut Place) {
        place.round = Some((self.seed, self.practice_answers().to_vec()));
        if let Some(author) = self.homework.as_ref().and_then(|attempt| attempt.author.clone()) {
            place.viewed = Some(author);
        }
    }

    fn restore(&mut self, place: &Place, _: &mut Context) {
        if let Some((seed, answers)) = &place.round
            && (*seed != self.seed || answers != self.practice_answers())
        {
            self.deal(*seed, answers);
        }
    }

    fn pane(&self) -> Pane {
        // The question, its buttons, and the values of L that it needs.
        Pane::Board { least_height: 10.5 }
    }

    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {
        view::draw(screen, self, page.lang());
    }

    fn draw(&self, screen: &mut Screen, page: &PageView) {
        self.refusals.draw(screen, page.lang());
    }
}
