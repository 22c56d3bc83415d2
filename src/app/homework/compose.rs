//! Crea un compito: from the form to a task.

use serde::Deserialize;

use super::refusal::{HomeworkField, HomeworkRefusal, optional_text, required_text};
use crate::app::common::{Context, Refusals, Refused};
use crate::app::files::{Assignment, Program, Task, TaskList, check_size_to_save, is_same_title};
use crate::deduce::why_hopeless;
use crate::lab::{Exercise, can_be_marked};
use crate::practice::Round;

/// In characters.
const LONGEST_TITLE: usize = 80;
const LONGEST_STATEMENT: usize = 4000;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TaskForm {
    pub(super) title: String,
    pub(super) statement: String,
    pub(super) work: TaskWork,
    pub(super) hints: bool,
}

/// What the pupils are to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TaskWork {
    #[default]
    Predict,
    /// The text that the teacher has in the laboratory.
    Own,
    #[serde(untagged)]
    Exercise(Exercise),
}

impl TaskWork {
    /// Its value in the form's list.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Predict => "predict",
            Self::Own => "own",
            Self::Exercise(exercise) => exercise.into(),
        }
    }
}

impl TaskForm {
    /// `own` is the text in the laboratory. Every field is checked before any refuses the form.
    pub(super) fn make_task(
        &self,
        own: Program,
        known: &TaskList,
        refusals: &mut Refusals<HomeworkField>,
        context: &Context,
    ) -> Result<Task, Refused> {
        let title = refusals.check(HomeworkField::TaskTitle, required_text(&self.title, LONGEST_TITLE));
        let statement = refusals.check(HomeworkField::TaskStatement, optional_text(&self.statement, LONGEST_STATEMENT));
        let assignment = match self.work {
            TaskWork::Predict => self.round(known, context),
            TaskWork::Own => self.program(own.exercise, Some(own), context),
            TaskWork::Exercise(exercise) => self.program(exercise, None, context),
        };
        let assignment = refusals.check(HomeworkField::TaskWork, assignment)?;
        let task = Task::new(title?, statement?, context.puzzle(), assignment);
        let task = refusals.check(HomeworkField::TaskWork, task)?;
        refusals.check(HomeworkField::TaskWork, check_size_to_save(&task.write()))?;
        Ok(task)
    }

    fn round(&self, known: &TaskList, context: &Context) -> Result<Assignment, HomeworkRefusal> {
        // Mending a word of a task leaves its questions as they were.
        for task in known.all() {
            if is_same_title(&task.title, &self.title) && task.puzzle == *context.puzzle() && task.exercise().is_none()
            {
                return Ok(task.assignment.clone());
            }
        }
        let seed = context.clock.now() as u64 as u32;
        let round = Round::draw(context.puzzle(), seed).ok_or(HomeworkRefusal::TooSmallForRound)?;
        Ok(Assignment::Predict(round.stacks()))
    }

    fn program(
        &self,
        exercise: Exercise,
        start: Option<Program>,
        context: &Context,
    ) -> Result<Assignment, HomeworkRefusal> {
        let puzzle = exercise.intended_puzzle(context.puzzle());
        if why_hopeless(&puzzle, puzzle.opening()).is_some() {
            return Err(HomeworkRefusal::NoSolutions);
        }
        if !can_be_marked(&puzzle) {
            return Err(HomeworkRefusal::TooLongToMark);
        }
        let language = start.as_ref().map_or(context.settings.language(), |program| program.boxes.language);
        Ok(Assignment::Program {
            exercise,
            language,
            hints: self.hints,
            start: start.map(|program| program.boxes.into()),
        })
    }
}
