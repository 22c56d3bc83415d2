//! Apri: one pupil's work on the stage. The teacher's own puzzle comes back as soon as they leave it.

use super::state::{Marking, Review};
use crate::app::common::{Accepted, Context, Effect, ProgramSource, Refused, Tool, ViewedWork};
use crate::puzzle::Puzzle;

impl Marking {
    pub(super) fn open_review(&mut self, id: &str, own_puzzle: Puzzle, context: &mut Context) -> Accepted {
        let row = self.rows.get(id).ok_or(Refused)?;
        let name = row.name.clone();
        let task = self.task_of(row);
        let tool = if let Some(program) = self.program_of(row) {
            let puzzle = program.puzzle().map_err(|_| Refused)?;
            context.ask(Effect::CloseLesson);
            context.ask_to_view(program, &puzzle, name, ProgramSource::HandIn { task }, None);
            context.ask(Effect::OpenTool(Some(Tool::Lab)));
            if row.mark.as_ref().is_some_and(|mark| mark.has_ended()) {
                context.ask(Effect::RunToVerdict);
            }
            Tool::Lab
        } else {
            let (round, task) = self.round_of(row).zip(task).ok_or(Refused)?;
            context.ask(Effect::CloseLesson);
            context.ask(Effect::SetTask(None));
            context.ask(Effect::StartPuzzle(task.puzzle.clone()));
            context.ask(Effect::ReviewRound(round, ViewedWork { name }));
            context.ask(Effect::OpenTool(Some(Tool::Predict)));
            Tool::Predict
        };
        self.review = Some(Review { row: id.into(), own_puzzle, tool });
        Ok(())
    }

    /// The row that has a mark and comes after the one under review, or before it.
    pub(super) fn neighbour(&self, by: isize) -> Option<&String> {
        let current = &self.review.as_ref()?.row;
        let rows = self.table().rows.iter().filter(|&id| id == current || self.rows[id].mark.is_some());
        let rows: Vec<&String> = rows.collect();
        rows.get(rows.iter().position(|&id| id == current)?.checked_add_signed(by)?).copied()
    }

    pub(super) fn end_review_if_left(&mut self, context: &mut Context) {
        if let Some(review) = self.review.take_if(|review| !context.settings.is_open(review.tool)) {
            context.ask_for_puzzle(&review.own_puzzle);
        }
    }

    /// Another program has taken the place of the pupil's.
    pub fn forget_review(&mut self) {
        self.review = None;
    }
}
