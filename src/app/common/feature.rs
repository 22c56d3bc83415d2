//! What the session can ask of any feature. A feature overrides only what concerns it.

use super::activity::Activity;
use super::context::Context;
use super::job_messages::JobReport;
use super::page_view::PageView;
use super::pane::{FinalsRole, Pane};
use super::place::Place;
use super::settings::Settings;
use super::status::Status;
use super::tool::Tool;
use crate::app::drawing::Screen;
use crate::lab::RunReport;

#[expect(unused_variables, reason = "the defaults do nothing")]
pub(crate) trait Feature {
    /// The tool whose pane it fills, if it has a tab.
    fn tool(&self) -> Option<Tool> {
        None
    }

    /// What the board shows, and the controls drive, while its tool is open. With none, that is the search.
    fn activity(&self) -> Option<&dyn Activity> {
        None
    }

    fn activity_mut(&mut self) -> Option<&mut (dyn Activity + 'static)> {
        None
    }

    /// The page has started again on a puzzle, which may be the same one.
    fn puzzle_started(&mut self, context: &mut Context) {}

    /// A tool has been opened, or all have been closed. It may be the one that was open already.
    fn tool_opened(&mut self, previous: Option<Tool>, context: &mut Context) {}

    /// Another task is open, or another pupil is doing it.
    fn task_changed(&mut self, context: &mut Context) {}

    fn lang_changed(&mut self, context: &mut Context) {}

    /// The class has chosen another programming language.
    fn notation_changed(&mut self, context: &mut Context) {}

    fn moment_changed(&mut self) {}

    /// Runs after every change, to start the jobs that are needed and to drop those that are not.
    fn update(&mut self, context: &mut Context) {}

    /// Takes the report of any job, its own or not.
    fn receive_job_report(&mut self, number: u32, report: &JobReport) {}

    /// Takes a report on any pupil's program, its own or not, and tells whether to draw.
    fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        false
    }

    /// Whether it has work to do on the page's own thread.
    fn has_work(&self) -> bool {
        false
    }

    /// Does a millisecond or so of that work.
    fn work(&mut self) {}

    /// Writes what Back, Forward or a reload should bring back.
    fn save(&self, place: &mut Place) {}

    /// The page has the place's puzzle by now, and no tool is open.
    fn restore(&mut self, place: &Place, context: &mut Context) {}

    /// Adds what it needs of the scripts.
    fn fill_status(&self, status: &mut Status, page: &PageView) {}

    /// What a link to the screen leaves out, to be said beside that link.
    fn sharing_note(&self, settings: &Settings) -> Option<String> {
        None
    }

    /// What its pane needs of the layout.
    fn pane(&self) -> Pane {
        Pane::Beside(FinalsRole::Minor)
    }

    /// Draws its pane. It is called only while its tool is open.
    fn draw_pane(&self, screen: &mut Screen, page: &PageView) {}

    /// Draws the rest, such as its refusals. It is called at every draw.
    fn draw(&self, screen: &mut Screen, page: &PageView) {}
}
