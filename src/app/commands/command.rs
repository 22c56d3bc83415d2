//! All that a control can ask for.

use serde::Deserialize;

use super::{
    browse::Browse, count::Count, desk::AtDesk, drive::Drive, edit::Editing, jump::Jump, lab::Lab, links::Links,
    play::Play, predict::Predict, tasks::Tasks, teach::Teach,
};
use crate::app::layout::Room;
use crate::app::refusal::Accepted;
use crate::app::session::Session;
use crate::app::tool::Tool;
use crate::listing::{Form, Notation};
use crate::wording::Lang;

/// A text is as it was typed. A pair of numbers is a cell's column and row.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Drive(Drive),
    Jump(Jump),
    Edit(Editing),
    Links(Links),
    Play(Play),
    Predict(Predict),
    Lab(Lab),
    Solutions(Browse),
    Count(Count),
    Teach(Teach),
    Tasks(Tasks),
    Desk(AtDesk),
    SetNotation(Notation),
    SetForm(Form),
    OpenTool(Option<Tool>),
    /// Opens the tool that was open last, or closes the one that is.
    ToggleTools,
    SetLang(Lang),
    Resize(Room),
    /// The pointer is over this node of the tree's picture, or over none.
    PointAtNode(Option<usize>),
}

impl Session {
    /// Carries out a command, and tells whether it was accepted.
    pub fn send(&mut self, command: Command) -> bool {
        let accepted = self.perform(command).is_ok();
        self.settle();
        accepted
    }

    fn perform(&mut self, command: Command) -> Accepted {
        match command {
            Command::Drive(command) => self.drive(command)?,
            Command::Jump(command) => self.aim(command)?,
            Command::Edit(command) => self.edit(command)?,
            Command::Links(command) => self.follow_link(command)?,
            Command::Play(command) => self.play(command),
            Command::Predict(command) => self.predict(command)?,
            Command::Tasks(command) => self.do_tasks(command)?,
            Command::Desk(command) => self.at_desk(command)?,
            Command::Lab(command) => self.program(command)?,
            Command::Solutions(command) => self.browse(command)?,
            Command::Count(command) => self.count_on_page(command)?,
            Command::Teach(command) => self.teach(command)?,
            Command::SetNotation(notation) => self.style.notation = notation,
            Command::SetForm(form) => self.style.form = form,
            Command::OpenTool(tool) => self.open_tool(tool),
            Command::ToggleTools => self.open_tool(self.tool.xor(Some(self.last_tool))),
            Command::Resize(room) => self.room = room,
            Command::SetLang(lang) => self.set_lang(lang),
            Command::PointAtNode(node) => {
                let mode = &mut self.modes.search;
                mode.tree.pointed = node.map(|node| (mode.search.cycle(), node));
            }
        }
        Ok(())
    }
}
