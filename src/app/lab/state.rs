//! The laboratory's state. A run is always of the text in the boxes: any change to that text ends it.

use std::collections::BTreeSet;

use super::debug_run::DebugRun;
use super::draft::Draft;
use super::subject::Subject;
use crate::app::common::{
    Clock, Context, ProgramOnShow, ProgramSource, Refusals, Settings, SolutionList, Store, Tool, TotalCounter,
    new_run_id,
};
use crate::app::files::{Download, Program, sized_name};
use crate::lab::{Debugger, Exercise, Playback, Requirements, RunOptions, SourceLine, StepUnit, Target};
use crate::puzzle::Puzzle;
use crate::wording::Lang;

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum LabField {
    OpenProgram,
    Printout,
}

/// What the latest run has shown of the program. It outlasts an edit, so that the panels hold still while a pupil types.
#[derive(Default)]
pub(super) struct KnownProgram {
    pub lacks_board: bool,
    /// The arrays that could be its board.
    pub board_names: Vec<String>,
}

pub(crate) struct Laboratory {
    pub(super) draft: Draft,
    /// The lines at which a run stops.
    pub(super) stops: BTreeSet<SourceLine>,
    pub(super) subject: Subject,
    pub(super) known: KnownProgram,
    pub(super) is_judge_on: bool,
    /// The name of the array that the pupil has picked as the board.
    pub(super) picked_board: Option<String>,
    pub(super) list: SolutionList,
    pub(super) totals: TotalCounter,
    pub(super) refusals: Refusals<LabField>,
    clock: Clock,
}

impl Laboratory {
    pub fn new(puzzle: &Puzzle, store: &Store, clock: Clock) -> Self {
        Self {
            draft: Draft::new(puzzle, store, clock),
            stops: BTreeSet::new(),
            subject: Subject::nothing(puzzle.clone()),
            known: KnownProgram::default(),
            is_judge_on: true,
            picked_board: None,
            list: SolutionList::default(),
            totals: TotalCounter::default(),
            refusals: Refusals::default(),
            clock,
        }
    }

    pub fn choose(&mut self, exercise: Exercise, context: &mut Context) {
        self.draft.choose(exercise, context.store);
        self.forget_program();
        self.load(context);
    }

    /// Another text is about to fill the boxes, so all that was said of this one goes.
    pub(super) fn forget_program(&mut self) {
        self.stops.clear();
        self.known = KnownProgram::default();
        self.picked_board = None;
        self.clear_subject();
    }

    /// Notes what the run has shown of the program so far.
    pub(super) fn learn_from_run(&mut self) {
        let Some(debugger) = self.subject.run().map(|run| &run.debugger) else { return };
        if let Some(is_alone) = debugger.run.is_alone {
            self.draft.is_alone = is_alone;
        }
        if let Some(current) = &debugger.current {
            self.known.lacks_board = current.snapshot.lacks_board;
            self.known.board_names.clone_from(&debugger.run.board_names);
        }
    }

    /// A scene and a task decide for themselves.
    fn is_judged(&self) -> bool {
        match self.draft.source() {
            Some(&ProgramSource::Scene { is_judged, .. }) => is_judged,
            Some(_) | None => self.is_judge_on || self.draft.judged_by().is_some(),
        }
    }

    /// What Passo and Indietro move by.
    pub(super) fn step_unit(&self) -> StepUnit {
        let is_by_line = matches!(self.draft.source(), Some(ProgramSource::Scene { steps_by_line: true, .. }));
        if is_by_line { StepUnit::Lines } else { StepUnit::Cycles }
    }

    /// The step that the program is at, or is going to. It is 0 before the program starts.
    pub(super) fn step_ahead(&self) -> u64 {
        self.subject.run().map_or(0, |run| run.debugger.step_ahead())
    }

    pub fn program_on_show(&self, settings: &Settings) -> Option<ProgramOnShow> {
        let on_show =
            || ProgramOnShow { program: self.draft.program(), step: self.step_ahead(), is_judged: self.is_judged() };
        settings.is_open(Tool::Lab).then(on_show)
    }

    pub(super) fn has_board(&self) -> bool {
        !self.known.lacks_board && self.draft.exercise.list_problem().is_none()
    }

    /// The puzzle that the program is solving, if it may become the page's.
    pub(super) fn puzzle_to_adopt(&self) -> Option<Puzzle> {
        let (own, given) = self.subject.assessment()?.puzzles?;
        let is_allowed = match self.draft.exercise {
            Exercise::Free | Exercise::Fault | Exercise::Recursion => true,
            Exercise::Moves => own.moves() == given.moves(),
            Exercise::Pruning | Exercise::Best => false,
            Exercise::Queens | Exercise::Permutations | Exercise::Subsets => false,
        };
        (is_allowed && self.draft.judged_by().is_none()).then(|| own.clone())
    }

    /// The text that the boxes hold, or would hold if the laboratory were opened.
    pub fn current_program(&mut self, context: &mut Context) -> Program {
        if !context.settings.is_open(Tool::Lab) {
            self.load(context);
        }
        self.draft.program()
    }

    /// A plain file that was opened is saved as one again.
    pub fn program_file(&self, lang: Lang) -> Download {
        if self.draft.plain_file_name().is_some() {
            return self.plain_file(lang);
        }
        Download::new(&self.file_name(lang), "percorsi.json", "application/json", self.draft.program().write())
    }

    /// The text of Inizializza, and nothing else.
    pub fn plain_file(&self, lang: Lang) -> Download {
        let own_name = self.file_name(lang);
        let extensions = self.draft.boxes.language.extensions();
        let (name, extension) = self.draft.plain_file_name().unwrap_or((&own_name, ""));
        let is_fitting = extensions.contains(&extension.to_lowercase().as_str());
        let extension = if is_fitting { extension } else { extensions[0] };
        let mut file = Download::new(name, extension, "application/octet-stream", self.draft.boxes.init.clone());
        if self.draft.plain_file_name().is_some() {
            file.name = format!("{name}.{extension}");
        }
        file
    }

    fn file_name(&self, lang: Lang) -> String {
        let exercise = self.draft.exercise;
        let title = lang.exercise(exercise).title;
        if exercise.list_problem().is_some() { title } else { sized_name(&title, &exercise.puzzle(&self.draft.puzzle)) }
    }

    /// Fills the boxes from storage. A starting program that is being judged stays in the language that it had.
    pub(super) fn load(&mut self, context: &Context) {
        let is_judging = !matches!(self.subject, Subject::Nothing(..));
        let before = self.draft.boxes.clone();
        let is_starting_program = self.draft.written_for.is_none();
        let start =
            if is_judging && is_starting_program { before.clone() } else { self.draft.starting_boxes(context.lang()) };
        self.draft.load(start, context.store);
        if self.draft.boxes != before {
            self.known = KnownProgram::default();
        }
        if !is_judging || self.draft.boxes != before {
            self.clear_subject();
        }
    }

    pub(super) fn load_if_open(&mut self, context: &Context) {
        if context.settings.is_open(Tool::Lab) {
            self.load(context);
        }
    }

    /// Forgets the run or the printout, with its verdict.
    pub(super) fn clear_subject(&mut self) {
        self.subject = Subject::nothing(self.draft.exercise.puzzle(&self.draft.puzzle));
        self.list = SolutionList::default();
    }

    /// Stops the program where it is. The moment and the verdict stay.
    pub(super) fn stop(&mut self) {
        if let Some(run) = self.subject.run_mut() {
            run.debugger.stop();
            run.debugger.set_playback(Playback::Paused);
        }
    }

    pub(super) fn start_run(&mut self) {
        let id = new_run_id(self.clock);
        let requirements = Requirements {
            exercise: self.draft.exercise,
            puzzle: self.draft.puzzle.clone(),
            is_untouched: self.draft.is_untouched(),
            is_homework: self.draft.judged_by().is_some(),
            options: RunOptions {
                is_judged: self.is_judged(),
                is_shown: true,
                others_are_untouched: self.draft.program().others_are_untouched(),
                board_name: self.picked_board.clone(),
            },
        };
        self.subject = Subject::Program(Box::new(DebugRun::start(requirements, &self.draft.boxes, id)));
        self.list = SolutionList::default();
    }

    /// Runs the program at full speed to its end.
    pub fn run_to_verdict(&mut self) {
        const NO_SUCH_SOLUTION: u64 = 1 << 50;
        self.debugger().seek(Target::Solution(NO_SUCH_SOLUTION), 0);
    }

    /// It starts a run if there is none.
    pub(super) fn debugger(&mut self) -> &mut Debugger {
        if self.subject.run().is_none() {
            self.start_run();
        }
        &mut self.subject.run_mut().expect("a run has been started").debugger
    }
}
