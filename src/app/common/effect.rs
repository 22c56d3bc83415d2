//! All that a feature can ask of the rest of the page.

use std::rc::Rc;

use super::place::{Place, ViewedWork};
use super::tool::{ClassPage, Tool};
use crate::app::files::{FileError, Program, Task};
use crate::lab::Exercise;
use crate::listing::{Form, Notation};
use crate::practice::Round;
use crate::puzzle::{Index, Puzzle};
use crate::search::Goal;
use crate::wording::Lang;

pub(crate) enum Effect {
    // These change the settings.
    /// Starts everything again on a puzzle, which may be the same one.
    StartPuzzle(Puzzle),
    /// The same, for a small change to the puzzle. A run of edits is one entry of the browser's history.
    EditPuzzle(Puzzle),
    OpenTool(Option<Tool>),
    SetTask(Option<Rc<Task>>),
    /// Says who is working on the task.
    SetPupil(Option<String>),
    SetLang(Lang),
    SetNotation(Notation),
    SetForm(Form),

    // These are for every feature.
    /// The board shows another moment, so what was said of the last one is out of date.
    MomentChanged,
    /// Makes the screen what a place says.
    GoTo(Box<Place>),

    // These are for the stage.
    /// Stops the timer, as the moment is about to change.
    Pause,
    Run,
    /// Waits for a pupil's program to get to a moment.
    Seek,
    /// Takes the search to a goal.
    Jump(Goal),

    // Each of these is for one feature.
    CloseLesson,
    SetGamePath(Vec<Index>),
    /// Shows a pupil's answers.
    ReviewRound(Round, ViewedWork),
    /// The board has just been made into a plain square. This was the puzzle before.
    BoardMadeSquare(Puzzle),
    ChooseExercise(Exercise),
    /// Puts the starting text in the boxes. The one that was there joins the earlier ones.
    RestartProgram,
    /// Opens a saved program, with its file's name, or says why it cannot be opened.
    OpenProgram(String, Box<Result<(Program, Puzzle), FileError>>),
    /// Opens a file that holds only a program's text: its name, and that text.
    OpenPlainProgram(String, String),
    ViewProgram(Box<ViewedProgram>),
    ShowSceneProgram(Box<SceneRun>),
    /// Opens a lesson's file, by its name and its text.
    OpenLesson(String, String),
    ShowClassPage(ClassPage),
    /// Opens a task, with its saved answers or program.
    OpenTask(Rc<Task>),
    /// Adds a task to those that the browser keeps.
    KeepTask(Rc<Task>),
    /// Adds a file's hand-ins to the tables of results, by its name and its text.
    AddHandIns(String, String),
    /// Runs the program in the laboratory to its end.
    RunToVerdict,
    /// The laboratory no longer shows the hand-in that the teacher had opened.
    EndReview,
}

pub(crate) struct ViewedProgram {
    pub program: Program,
    /// The name of its file, or of its pupil.
    pub name: String,
    pub source: ProgramSource,
    /// The key of its edited copy in storage, if it has one.
    pub copy_key: Option<String>,
    /// The puzzle to go back to when it is closed.
    pub previous_puzzle: Puzzle,
}

/// A scene's program, and the step to show.
pub(crate) struct SceneRun {
    pub program: Program,
    pub name: String,
    pub step: u64,
    pub is_judged: bool,
    /// Whether Passo and Indietro move by a line.
    pub steps_by_line: bool,
}

/// The program in the laboratory, and the step that it is at.
pub(crate) struct ProgramOnShow {
    pub program: Program,
    pub step: u64,
    pub is_judged: bool,
}

pub(crate) enum ProgramSource {
    File,
    Scene {
        is_judged: bool,
        steps_by_line: bool,
    },
    HandIn {
        /// The task that it is marked against.
        task: Option<Rc<Task>>,
    },
}

impl ViewedProgram {
    pub fn as_work(&self) -> ViewedWork {
        ViewedWork { name: self.name.clone() }
    }
}
