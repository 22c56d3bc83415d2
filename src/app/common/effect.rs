//! All that a feature can ask of the rest of the page.

use std::rc::Rc;

use super::place::{Place, ScenePosition};
use super::tool::{ClassPage, Tool};
use crate::app::files::{FileError, Program, Received, Task};
use crate::lab::Exercise;
use crate::listing::{Form, Notation};
use crate::practice::Round;
use crate::puzzle::{Index, Key, Link, Puzzle};
use crate::search::Goal;
use crate::wording::Lang;

pub(crate) enum Effect {
    // These change the settings.
    /// Starts everything again on a puzzle, which may be the same one.
    StartPuzzle(Puzzle, Arrival),
    OpenTool(Option<Tool>),
    SetTask(Option<Rc<Task>>),
    SetLang(Lang),
    SetNotation(Notation),
    SetForm(Form),

    // These are for every feature.
    /// The board shows another moment, so what was said of the last one is out of date.
    MomentChanged,
    /// Each feature goes back to what it saved in this place.
    Restore(Box<Place>),

    // These are for the stage.
    /// Stops the timer, as the moment is about to change.
    Pause,
    Run,
    /// Waits for a pupil's program to get to a moment.
    Seek,
    /// Takes the search to a goal.
    Jump(Goal),

    // Each of these is for one feature.
    /// Shows a link's puzzle and cycle, with a tool.
    ShowLink(Box<Link>, Option<Tool>, Arrival),
    /// All that a link says is now on the screen.
    LinkOpened(Box<OpenedLink>),
    /// Sets the screen as a scene has it.
    OpenScene(ScenePosition, Arrival),
    /// Changes only the scene's words.
    SetSceneText(Option<ScenePosition>),
    /// Drops the text that is being typed in the puzzle's fields.
    DiscardTyping,
    SetGamePath(Vec<Index>),
    /// Shows a pupil's answers, with the pupil's name.
    ReviewRound(Round, String),
    /// The board has just been made into a plain square. This was the puzzle before.
    BoardMadeSquare(Puzzle),
    ChooseExercise(Exercise),
    /// Opens a saved program, with its file's name, or says why it cannot be opened.
    OpenProgram(String, Box<Result<(Program, Puzzle), FileError>>),
    ViewProgram(Box<ViewedProgram>),
    ShowClassPage(ClassPage),
    /// Opens a task, with its saved answers or program.
    OpenTask(Rc<Task>, Arrival),
    /// Adds a task to those that the browser keeps.
    KeepTask(Rc<Task>),
    /// A teacher has just made this task.
    TaskCreated(Rc<Task>),
    /// Adds what was found in a file, with that file's name, to the table of results.
    AddHandIns(String, Vec<Received>),
    /// Marks against the known task that most hand-ins are for, unless the teacher has chosen one.
    GuessMarkedTask,
}

/// How the page comes to a puzzle, which decides what becomes of the browser's history.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    /// The page has just been loaded.
    Loaded,
    Opened,
    /// A run of edits is one step of the history.
    Edited,
    /// By "Problema precedente".
    PreviousPuzzle,
    /// The browser has moved through its history by itself.
    Navigated,
}

pub(crate) struct OpenedLink {
    /// There is none for the link to a task.
    pub link: Option<Link>,
    pub warnings: Vec<LinkWarning>,
    pub was_pasted: bool,
}

/// Something in a link that was ignored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkWarning {
    UnknownWord(Key, String),
    UnknownKeys(Vec<String>),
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

pub(crate) enum ProgramSource {
    File,
    /// With the task that it is marked against, if there is one.
    HandIn(Option<Rc<Task>>),
}
