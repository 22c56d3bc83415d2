//! What a teacher sets. `docs/homework.md` has the format.

use std::rc::Rc;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::json::{FileError, read_json, write_compact_json, write_json};
use super::name::plain_name;
use super::packed;
use super::program::{NEWEST_VERSION, Program, is_starting_text, version_for};
use crate::lab::{BoxLines, Boxes, Exercise, Language};
use crate::practice::Round;
use crate::puzzle::Puzzle;
use crate::wording::{Lang, say};

const FORMAT: &str = "percorsi-task";
const LABEL: &str = "task";

/// Mail programs and chats keep a link of this length whole.
const LONGEST_LINK: usize = 4000;

/// Each mail filter on a link's way may percent-encode it once more.
const MOST_ENCODINGS: usize = 3;

#[derive(Debug)]
pub(crate) struct Task {
    /// The hash of the rest, so a task that has been changed is another task.
    pub id: String,
    pub title: String,
    pub statement: String,
    pub puzzle: Puzzle,
    pub assignment: Assignment,
    /// What follows the `#` of its link, if it fits in one.
    pub link: Option<String>,
    pub(super) file: TaskFile,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Assignment {
    /// The L values of each question's moment.
    Predict(Vec<Vec<u8>>),
    /// With no text of the teacher's, it starts from the exercise's.
    Program {
        exercise: Exercise,
        #[serde(default, skip_serializing_if = "Language::is_js")]
        language: Language,
        hints: bool,
        start: Option<BoxLines>,
    },
}

impl Assignment {
    /// The oldest version of the format that can hold it.
    fn version(&self) -> u32 {
        match self {
            Self::Predict(_) => 1,
            Self::Program { language, .. } if !language.is_js() => NEWEST_VERSION,
            Self::Program { exercise, .. } if exercise.list_problem().is_some() => NEWEST_VERSION,
            Self::Program { start, .. } => start.as_ref().map_or(1, version_for),
        }
    }
}

/// The id is the hash of this as JSON, so a new field takes a new version.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct TaskFile {
    format: String,
    version: u32,
    title: String,
    statement: String,
    link: String,
    #[serde(flatten)]
    assignment: Assignment,
}

impl Task {
    pub fn new(title: String, statement: String, puzzle: &Puzzle, assignment: Assignment) -> Result<Self, FileError> {
        let link = puzzle.to_string();
        let version = assignment.version();
        Self::from_file(TaskFile { format: FORMAT.into(), version, title, statement, link, assignment })
    }

    pub(super) fn from_file(file: TaskFile) -> Result<Self, FileError> {
        let json = write_compact_json(&file);
        let link = packed::pack(LABEL, &json);
        let task = Self {
            id: format!("{:016x}", packed::hash(&json)),
            title: file.title.clone(),
            statement: file.statement.clone(),
            puzzle: file.link.parse().map_err(FileError::BadLink)?,
            assignment: file.assignment.clone(),
            link: (link.len() <= LONGEST_LINK).then_some(link),
            file,
        };
        let can_be_done = task.exercise().is_some() || task.round().is_some();
        if can_be_done { Ok(task) } else { Err(FileError::Garbled) }
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        Self::from_file(read_json(text, FORMAT, NEWEST_VERSION)?)
    }

    pub fn write(&self) -> String {
        write_json(&self.file)
    }

    /// The task in a link, if it is the link to one.
    pub fn in_link(text: &str) -> Option<Result<Self, FileError>> {
        let mut text = text.to_owned();
        for _ in 0..MOST_ENCODINGS {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
        let json = packed::unpack_all(LABEL, &text).into_iter().next()?;
        Some(json.and_then(|json| Self::read(&json)))
    }

    pub fn round(&self) -> Option<Round> {
        match &self.assignment {
            Assignment::Predict(stacks) => Round::of(&self.puzzle, stacks),
            Assignment::Program { .. } => None,
        }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        match self.assignment {
            Assignment::Predict(_) => None,
            Assignment::Program { exercise, .. } => Some(exercise),
        }
    }

    /// The language that the pupil starts in.
    pub fn language(&self) -> Language {
        match self.assignment {
            Assignment::Predict(_) => Language::default(),
            Assignment::Program { language, .. } => language,
        }
    }

    /// The teacher's own starting text, if there is one.
    pub fn own_start(&self) -> Option<Boxes> {
        match &self.assignment {
            Assignment::Predict(_) => None,
            Assignment::Program { start, .. } => start.clone().map(Boxes::from),
        }
    }

    /// A pupil's text, with this task's exercise and puzzle.
    pub fn program(&self, boxes: Boxes) -> Option<Program> {
        Some(Program { exercise: self.exercise()?, link: self.puzzle.to_string(), boxes, file: None })
    }

    /// Whether the two ask for the same work, under the same title or one with a word mended.
    pub fn is_same_but_for_wording(&self, other: &Self) -> bool {
        let is_same_work = match (&self.assignment, &other.assignment) {
            (Assignment::Predict(questions), Assignment::Predict(others)) => questions == others,
            _ => {
                (self.exercise(), self.language(), self.own_start())
                    == (other.exercise(), other.language(), other.own_start())
            }
        };
        is_same_work && self.puzzle == other.puzzle && is_same_title(&self.title, &other.title)
    }

    pub fn has_hints(&self) -> bool {
        matches!(self.assignment, Assignment::Program { hints: true, .. })
    }

    /// Whether a text is the one that the task starts from.
    pub fn is_untouched(&self, boxes: &Boxes) -> bool {
        match self.own_start() {
            Some(start) => start.has_same_text_as(boxes),
            None => self.exercise().is_some_and(|exercise| is_starting_text(boxes, exercise, &self.puzzle)),
        }
    }
}

/// Two titles are the same if they differ only in capitals, accents, signs, or one letter of one long word. A short
/// word or a number may be all that tells two classes apart.
pub(crate) fn is_same_title(one: &str, other: &str) -> bool {
    const SHORTEST_WORD: usize = 4;
    const MOST_CHANGES: usize = 1;
    let [one, other] = [one, other].map(plain_name);
    let is_long = |word: &str| word.len() >= SHORTEST_WORD && word.chars().all(char::is_alphabetic);
    let different: Vec<(&str, &str)> =
        one.split(' ').zip(other.split(' ')).filter(|(word, other)| word != other).collect();
    let is_respelt = match different[..] {
        [] => true,
        [(word, other)] => is_long(word) && is_long(other) && strsim::osa_distance(word, other) <= MOST_CHANGES,
        _ => false,
    };
    is_respelt && one.split(' ').count() == other.split(' ').count()
}

/// Tasks in order of title, each only once.
#[derive(Default)]
pub(crate) struct TaskList(Vec<Rc<Task>>);

impl TaskList {
    pub fn all(&self) -> &[Rc<Task>] {
        &self.0
    }

    pub fn get(&self, id: &str) -> Option<Rc<Task>> {
        self.0.iter().find(|task| task.id == id).cloned()
    }

    pub fn add(&mut self, task: Rc<Task>) {
        if self.get(&task.id).is_none() {
            let title = task.title.to_lowercase();
            let at = self.0.partition_point(|known| known.title.to_lowercase() <= title);
            self.0.insert(at, task);
        }
    }

    pub fn has_other_with_title_of(&self, task: &Task) -> bool {
        self.0.iter().any(|other| other.title == task.title && !other.is_same_but_for_wording(task))
    }

    /// What a task asks, and what tells it from another of the same title.
    pub fn summary(&self, task: &Task, lang: Lang) -> String {
        let mut asks = match task.exercise() {
            Some(exercise) if exercise.ignores_puzzle() => lang.exercise(exercise).title,
            Some(exercise) => format!("{} · {}", lang.exercise(exercise).title, lang.puzzle(&task.puzzle)),
            None => format!("{} · {}", say::tool_predict(lang), lang.puzzle(&task.puzzle.bare())),
        };
        if !task.language().is_js() {
            asks = format!("{asks} · {}", task.language().title());
        }
        if self.has_other_with_title_of(task) {
            format!("{asks} · {}", say::task_code(lang, task.id[..4].to_uppercase()))
        } else {
            asks
        }
    }
}
