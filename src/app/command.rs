//! All that a control can ask for. The scripts get these types as TypeScript.

use serde::Deserialize;

use super::common::{ClassPage, Tool};
use super::count::CountCommand;
use super::homework::HomeworkCommand;
use super::lab::LabCommand;
use super::lessons::LessonsCommand;
use super::links::LinksCommand;
use super::marking::MarkingCommand;
use super::paper::PaperForm;
use super::play::PlayCommand;
use super::predict::PredictCommand;
use super::puzzle::PuzzleCommand;
use super::stage::{DriveCommand, JumpCommand, Room, SolutionsCommand, StageExport};
use super::strategy::StrategyCommand;
use super::tree::TreeCommand;
use crate::listing::{Form, Notation};
use crate::wording::Lang;

/// A text is as it was typed. A pair of numbers is a cell's column and row.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    // The settings.
    OpenTool(Option<Tool>),
    /// Opens the tool that was open last, or closes the one that is. On a small screen it opens the menu of tools.
    ToggleTools,
    SetLang(Lang),
    SetNotation(Notation),
    SetForm(Form),

    // The stage.
    Drive(DriveCommand),
    Jump(JumpCommand),
    Solutions(SolutionsCommand),
    Resize(Room),

    // The other features, by the name of their folder.
    Links(LinksCommand),
    Puzzle(PuzzleCommand),
    Play(PlayCommand),
    Predict(PredictCommand),
    Tree(TreeCommand),
    Count(CountCommand),
    Strategy(StrategyCommand),
    Lab(LabCommand),
    Class(ClassPage),
    Lessons(LessonsCommand),
    Homework(HomeworkCommand),
    Marking(MarkingCommand),
    Paper(PaperForm),
}

/// What the page can save or print.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Export {
    Stage(StageExport),
    CountTable,
    NumberedSolution,
    Program,
    /// Only the text of Inizializza.
    PlainProgram,
    /// The task that has just been made.
    Task,
    HandIn,
    /// The table of results, as CSV.
    Results,
    /// The same, as a file that this page opens.
    Table,
    Slips,
    SlipText,
    Paper,
    /// The lesson that was chosen last.
    Lesson,
    Handout,
}
