//! The laboratory.

use serde::Deserialize;

use crate::app::modes::{Activity, Mode};
use crate::app::programs::Program;
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::lab::{Exercise, Part};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Lab {
    Choose(Exercise),
    Write(Part, String),
    Hint,
    Restart,
    Earlier,
    /// Checks that the program fits in a file.
    PrepareFile,
    /// Another tab has changed what is stored.
    Reload,
}

impl Session {
    /// Opens a saved program, with its exercise and its puzzle.
    pub fn open_file(&mut self, bytes: &[u8]) {
        if let Ok((program, link)) = self.check(Field::OpenProgram, Program::open(bytes).map_err(Refusal::File)) {
            self.open_from_page(link);
            self.open_tool(Some(Tool::Lab));
            let _ = self.program(Lab::Choose(program.exercise));
            self.modes.lab.edit(|draft| draft.replace(program.boxes, false));
            self.settle();
        }
    }

    pub(super) fn program(&mut self, command: Lab) -> Accepted {
        let (in_lab, lab, lang) = (self.mode() == Mode::Lab, &mut self.modes.lab, self.lang);
        match command {
            _ if !in_lab => return Err(Refused),
            Lab::Choose(exercise) => {
                lab.draft.choose(exercise);
                lab.reset();
                lab.load(lang);
            }
            Lab::Write(part, text) if text == lab.draft.boxes.get(part) => {}
            Lab::Write(part, text) => {
                let mut boxes = lab.draft.boxes.clone();
                boxes.set(part, text);
                lab.edit(|draft| draft.write(boxes));
            }
            Lab::Hint => lab.draft.hints_shown += 1,
            Lab::Restart => {
                lab.draft.replace(lab.draft.starting_boxes(lang), false);
                lab.reset();
            }
            Lab::Earlier => {
                let earlier = lab.draft.earlier().into_iter().next().ok_or(Refused)?;
                lab.edit(|draft| draft.replace(earlier.boxes, true));
            }
            Lab::PrepareFile => {
                let fits = lab.draft.program().check_size();
                self.check(Field::OpenProgram, fits.map_err(Refusal::File))?;
            }
            Lab::Reload => lab.load(lang),
        }
        Ok(())
    }
}
