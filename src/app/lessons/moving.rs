//! Moving through the lessons.

use super::state::Lessons;
use crate::app::common::{Accepted, Context, Effect, OpenScene, Place, Refused, ScenePosition, SceneRun, Tool};
use crate::app::files::Program;
use crate::lessons::SceneControls;

impl Lessons {
    fn position(&self) -> Result<ScenePosition, Refused> {
        self.scene.as_ref().map(|open| open.position).ok_or(Refused)
    }

    fn set_position(&mut self, position: ScenePosition) {
        self.scene = self.scene.take().map(|open| OpenScene { position, ..open });
    }

    pub(super) fn go_to(&mut self, position: ScenePosition, context: &mut Context) -> Accepted {
        let open = self.library.scene_at(position).ok_or(Refused)?;
        let place = Place::of_scene(&open, &context.settings.link(context.puzzle(), 0));
        let is_new_scene = !self.position().is_ok_and(|before| before.is_same_scene(position));
        let sets_exercise = is_new_scene && place.exercise.is_some();
        context.ask(Effect::GoTo(Box::new(place)));
        // A text from an earlier try would give the answer away.
        if sets_exercise {
            context.ask(Effect::RestartProgram);
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, context: &mut Context) -> Accepted {
        let closed_at = self.closed_at.map(|position| ScenePosition { is_answered: false, ..position });
        let position = self.position().ok().or(closed_at).filter(|&position| self.library.scene_at(position).is_some());
        self.go_to(ScenePosition { shows_all: false, ..position.unwrap_or(ScenePosition::question(1)) }, context)
    }

    pub(super) fn turn(&mut self, by: isize, context: &mut Context) -> Accepted {
        let position = self.library.neighbour(self.scene.as_ref().ok_or(Refused)?, by);
        self.go_to(position.ok_or(Refused)?, context)
    }

    /// Goes one line on or back, between the question's step and the answer's. Past them it turns the scene.
    pub(super) fn present(&mut self, by: isize, step: Option<u64>, context: &mut Context) -> Accepted {
        let position = self.position()?;
        let (Some((first, last)), Some(step)) = (self.steps_to_present(context), step) else {
            return self.turn(by, context);
        };
        let is_at_edge = if by > 0 { position.is_answered } else { step <= first };
        if is_at_edge {
            return self.turn(by, context);
        }
        let next = step.saturating_add_signed(by as i64).min(last);
        self.set_position(ScenePosition { is_answered: next == last, ..position });
        self.show_program(next, context);
        Ok(())
    }

    /// The steps of the question and of the answer, in a scene that is to be gone through by lines.
    pub(super) fn steps_to_present(&self, context: &Context) -> Option<(u64, u64)> {
        let open = self.scene.as_ref().filter(|open| open.scene().controls == SceneControls::Step)?;
        let language = context.settings.language();
        open.step(language, false).zip(open.step(language, true)).filter(|(first, last)| first < last)
    }

    pub(super) fn toggle_answer(&mut self, here: &Place, context: &mut Context) -> Accepted {
        let open = self.scene.as_ref().ok_or(Refused)?;
        let position = ScenePosition { is_answered: !open.position.is_answered, ..open.position };
        let keeps_screen = open.scene().then.is_none() && !context.settings.shows_search() && self.is_in_its_tool(here);
        if !keeps_screen {
            return self.go_to(position, context);
        }
        // A pupil's game or program stays on the board. So does the scene's own, if the answer is at the same step.
        let language = context.settings.language();
        let step = open.step(language, position.is_answered);
        let has_moved = step != open.step(language, !position.is_answered);
        self.set_position(position);
        if let Some(step) = step.filter(|_| has_moved) {
            self.show_program(step, context);
        }
        Ok(())
    }

    pub(super) fn toggle_all(&mut self, here: &Place, context: &mut Context) -> Accepted {
        let position = self.position()?;
        if !self.is_in_its_tool(here) {
            return self.go_to(ScenePosition { shows_all: false, ..position }, context);
        }
        self.set_position(ScenePosition { shows_all: !position.shows_all, ..position });
        Ok(())
    }

    /// Whether the scene's tool is open, with the scene's program if it has one.
    fn is_in_its_tool(&self, here: &Place) -> bool {
        self.scene.as_ref().is_some_and(|open| {
            here.tool() == open.tool() && open.scene().program.is_some() == here.scene_step.is_some()
        })
    }

    /// Asks the laboratory for the open scene's program, at a step.
    pub(super) fn show_program(&self, step: u64, context: &mut Context) {
        let Some(open) = &self.scene else { return };
        let scene = open.scene();
        let boxes = open.lesson.program_of(scene, context.settings.language(), context.lang());
        let (Some(boxes), Some(own)) = (boxes, &scene.program) else { return };
        let link = context.puzzle().to_string();
        context.ask(Effect::Pause);
        context.ask(Effect::ShowSceneProgram(Box::new(SceneRun {
            program: Program { exercise: own.exercise.unwrap_or_default(), link, boxes, file: None },
            name: own.name.clone(),
            step,
            is_judged: own.exercise.is_some(),
            steps_by_line: scene.controls == SceneControls::Step,
        })));
    }

    /// A scene's program, and a handout, follow the page's language and the class's.
    pub(super) fn follow_languages(&mut self, context: &mut Context) {
        let open = self.scene.as_ref().filter(|_| context.settings.is_open(Tool::Lab));
        if let Some(step) = open.and_then(|open| open.step(context.settings.language(), open.position.is_answered)) {
            self.show_program(step, context);
        }
        if self.handout.take().is_some() && context.settings.is_open(Tool::Class) {
            self.start_handout(context);
        }
    }
}
