//! What a lesson must have before its scenes can be shown.

use super::lesson::{Lesson, Scene, ScenePanel};
use crate::puzzle::{Key, Link, LinkError};

const MOST_PANELS: usize = 3;

/// The first number is the scene's place in the lesson, from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LessonError {
    BadLink(usize, LinkError),
    NoSuchProgram(usize, String),
    /// It has a program, and its link does not open the laboratory.
    ProgramOutsideLab(usize),
    /// It has too many panels, or one that it cannot fill.
    BadPanels(usize),
}

impl Lesson {
    pub fn check(&self) -> Result<(), LessonError> {
        (1..).zip(&self.scenes).try_for_each(|(place, scene)| self.check_scene(place, scene))
    }

    fn check_scene(&self, place: usize, scene: &Scene) -> Result<(), LessonError> {
        let is_missing = |name: &&String| self.programs.get(*name).is_none_or(Vec::is_empty);
        if let Some(name) = scene.program_names().find(is_missing) {
            return Err(LessonError::NoSuchProgram(place, name.clone()));
        }
        for is_answered in [false, true] {
            let link: Link = scene.link(is_answered).parse().map_err(|error| LessonError::BadLink(place, error))?;
            if scene.program.is_some() && link.words.get(&Key::View).is_none_or(|tool| tool != "lab") {
                return Err(LessonError::ProgramOutsideLab(place));
            }
            let panels = scene.panels(is_answered);
            let is_repeated = (1..panels.len()).any(|at| panels[..at].contains(&panels[at]));
            if panels.len() > MOST_PANELS || is_repeated || !panels.iter().all(|&panel| can_fill(scene, &link, panel)) {
                return Err(LessonError::BadPanels(place));
            }
        }
        Ok(())
    }
}

fn can_fill(scene: &Scene, link: &Link, panel: ScenePanel) -> bool {
    let has_tool = link.words.contains_key(&Key::View);
    match panel {
        ScenePanel::Matrix => true,
        ScenePanel::Code | ScenePanel::Variables | ScenePanel::CallTree | ScenePanel::Chessboard => {
            scene.program.is_some()
        }
        _ if scene.program.is_some() => false,
        ScenePanel::Parts => !scene.parts.is_empty() && scene.panels.len() == 1,
        ScenePanel::Tool => has_tool,
        ScenePanel::Program => !has_tool,
        ScenePanel::Calls => !has_tool && link.words.get(&Key::Form).is_some_and(|form| form == "recursive"),
        ScenePanel::Finals | ScenePanel::Moves | ScenePanel::Stack | ScenePanel::Narration => true,
    }
}
