//! The session owns the features, the store and the clock. It hands each command, and each effect, to its feature.

use super::command::Command;
use super::common::{
    Accepted, Activity, Clock, Context, Effect, Feature, JobReport, Motion, Pane, Place, Settings, Storage, Store,
    Tool, keys,
};
use super::features::Features;
use super::stage::{Stage, ToolActivity};
use crate::lab::RunReport;
use crate::puzzle::{Key, Puzzle};
use crate::search::Goal;
use crate::wording::Lang;

pub struct Session {
    pub(super) settings: Settings,
    pub(super) stage: Stage,
    pub(super) features: Features,
    pub(super) store: Store,
    pub(super) clock: Clock,
}

impl Session {
    pub fn new(clock: Clock, storage: Box<dyn Storage>) -> Self {
        let settings = Settings::default();
        let store = Store::new(storage);
        let stage = Stage::new(&settings.puzzle);
        let features = Features::new(&settings, &store, clock);
        Self { settings, stage, features, store, clock }
    }

    /// Carries out a command, and tells whether it was accepted.
    pub fn send(&mut self, command: Command) -> bool {
        let before = self.current_place();
        let accepted = self.route(command, &before);
        self.update();
        self.record_in_history(before);
        accepted.is_ok()
    }

    fn route(&mut self, command: Command, here: &Place) -> Accepted {
        match command {
            Command::OpenTool(tool) => self.apply(Effect::OpenTool(tool)),
            Command::ToggleTools => self.with_stage(|stage, _, context| stage.toggle_tools(context)),
            Command::SetLang(lang) => self.apply(Effect::SetLang(lang)),
            Command::SetNotation(notation) => {
                self.store.save_if_possible(keys::NOTATION, notation.into());
                self.apply(Effect::SetNotation(notation));
            }
            Command::SetForm(form) => self.apply(Effect::SetForm(form)),

            Command::Drive(command) => {
                self.with_stage(|stage, activity, context| stage.drive(command, activity, context))?
            }
            Command::Jump(command) => {
                self.with_stage(|stage, activity, context| stage.jump(command, activity, context))?
            }
            Command::Solutions(command) => {
                self.with_stage(|stage, activity, context| stage.handle_solutions(command, activity, context))?;
            }
            Command::Resize(room) => self.stage.room = room,

            Command::Links(command) => {
                self.with_features(|features, context| features.links.handle(command, here, context))?
            }
            Command::Puzzle(command) => {
                self.with_features(|features, context| features.puzzle.handle(command, context))?
            }
            Command::Play(command) => self.with_features(|features, context| features.play.handle(command, context)),
            Command::Predict(command) => {
                self.with_features(|features, context| features.predict.handle(command, context))?
            }
            Command::Tree(command) => {
                let size = self.pane_size();
                self.with_context(|stage, features, context| {
                    features.tree.handle(command, stage.search(), size, context)
                })?;
            }
            Command::Count(command) => {
                self.with_features(|features, context| features.count.handle(command, context))?
            }
            Command::Strategy(command) => {
                self.with_features(|features, context| features.strategy.handle(command, context))
            }
            Command::Lab(command) => self.with_features(|features, context| features.lab.handle(command, context))?,
            Command::Class(page) => self.features.class.page = page,
            Command::Lessons(command) => self.with_features(|features, context| {
                let program = features.lab.program_on_show(context.settings);
                features.lessons.handle(command, here, program, context)
            })?,
            Command::Homework(command) => self.with_features(|features, context| {
                let work = features.activity(context.settings).and_then(Activity::work_to_hand_in);
                let program = features.lab.current_program(context);
                features.homework.handle(command, work, program, context)
            })?,
            Command::Marking(command) => {
                self.with_features(|features, context| features.marking.handle(command, context))?
            }
            Command::Paper(form) => self.with_features(|features, context| features.paper.prepare(&form, context))?,
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::StartPuzzle(puzzle) => self.start_puzzle(puzzle),
            Effect::EditPuzzle(puzzle) => {
                if puzzle != self.settings.puzzle {
                    self.features.links.history.note_edit();
                    self.start_puzzle(puzzle);
                }
            }
            Effect::OpenTool(tool) => self.open_tool(tool),
            Effect::SetTask(task) => {
                if task.is_some() || self.settings.task.is_some() {
                    self.settings.task = task;
                    self.apply(Effect::SetPupil(None));
                }
            }
            Effect::SetPupil(pupil) => {
                self.settings.pupil = pupil;
                self.tell_all(|feature, context| feature.task_changed(context));
            }
            Effect::SetLang(lang) => {
                if lang != self.settings.lang {
                    self.settings.lang = lang;
                    self.stage.lang_changed();
                    self.tell_all(|feature, context| feature.lang_changed(context));
                }
            }
            Effect::SetNotation(notation) => {
                if notation != self.settings.style.notation {
                    self.settings.style.notation = notation;
                    self.tell_all(|feature, context| feature.notation_changed(context));
                }
            }
            Effect::SetForm(form) => self.settings.style.form = form,

            Effect::MomentChanged => self.tell_all(|feature, _| feature.moment_changed()),
            Effect::GoTo(place) => self.go_to(&place),

            Effect::Pause => self.with_stage(|stage, _, context| stage.pause(context)),
            Effect::Run => self.with_stage(|stage, activity, context| stage.start_running(activity, context)),
            Effect::Seek => self.stage.pace.start(Motion::Seeking, self.clock.now()),
            Effect::Jump(goal) => self.stage.jump_search(goal, self.clock),

            Effect::CloseLesson => self.features.lessons.scene = None,
            Effect::SetGamePath(path) => self.features.play.set_path(&path),
            Effect::ReviewRound(round, work) => self.features.predict.review(round, work),
            Effect::BoardMadeSquare(puzzle) => self.features.count.before_square = Some(puzzle),
            Effect::ChooseExercise(exercise) => {
                self.with_features(|features, context| features.lab.choose(exercise, context))
            }
            Effect::RestartProgram => self.with_features(|features, context| features.lab.restart(context)),
            Effect::OpenPlainProgram(name, text) => {
                self.with_features(|features, context| features.lab.open_plain_file(name, &text, context));
            }
            Effect::OpenProgram(name, opened) => {
                self.with_features(|features, context| features.lab.open_file(name, *opened, context));
            }
            Effect::ViewProgram(viewed) => self.with_features(|features, context| features.lab.view(*viewed, context)),
            Effect::ShowSceneProgram(run) => {
                self.with_features(|features, context| features.lab.show_scene(*run, context))
            }
            Effect::OpenLesson(name, text) => self.with_features(|features, context| {
                // A refusal shows on the page of the lessons.
                let _ = features.lessons.open_file(name, &text, context);
            }),
            Effect::ShowClassPage(page) => self.features.class.page = page,
            Effect::OpenTask(task) => self.with_features(|features, context| features.homework.open(task, context)),
            Effect::KeepTask(task) => self.features.homework.keep(task, &mut self.store),
            Effect::AddHandIns(name, text) => self.with_features(|features, context| {
                // A refusal shows beside the table.
                let _ = features.marking.add_files(vec![(name, text)], context);
            }),
            Effect::RunToVerdict => {
                self.features.lab.run_to_verdict();
                self.apply(Effect::Seek);
            }
            Effect::EndReview => self.features.marking.forget_review(),
        }
    }

    fn start_puzzle(&mut self, puzzle: Puzzle) {
        if puzzle != self.settings.puzzle {
            self.apply(Effect::SetTask(None));
        }
        self.settings.puzzle = puzzle;
        self.stage.puzzle_started(&self.settings.puzzle);
        self.tell_all(|feature, context| feature.puzzle_started(context));
    }

    fn open_tool(&mut self, tool: Option<Tool>) {
        let previous = std::mem::replace(&mut self.settings.tool, tool);
        self.stage.tool_opened(previous, tool);
        self.tell_all(|feature, context| feature.tool_opened(previous, context));
    }

    fn go_to(&mut self, place: &Place) {
        let link = &place.link;
        self.apply(Effect::OpenTool(None));
        self.apply(Effect::SetTask(None));
        self.apply(Effect::SetLang(if link.english { Lang::English } else { Lang::Italian }));
        self.apply(Effect::SetNotation(link.word(Key::Code).unwrap_or_default()));
        self.apply(Effect::SetForm(link.word(Key::Form).unwrap_or_default()));
        self.apply(Effect::StartPuzzle(link.puzzle.clone()));
        self.stage.restore(place);
        self.tell_all(|feature, context| feature.restore(place, context));
        self.apply(Effect::OpenTool(place.tool()));
        if link.cycle > 0 {
            self.apply(Effect::Jump(Goal::Cycle(link.cycle)));
        }
    }

    /// Runs after every command, with the place that the page was in before it.
    pub(super) fn record_in_history(&mut self, before: Place) {
        let after = self.current_place();
        self.features.links.history.record(before, &after);
    }

    /// Runs after every change.
    pub(super) fn update(&mut self) {
        self.with_stage(|stage, activity, _| stage.update(activity));
        self.tell_all(|feature, context| feature.update(context));
    }

    /// One turn of the timer, at the paces that `tick` cannot keep and during a jump. Tells whether to draw.
    pub fn beat(&mut self) -> bool {
        let should_draw = self.with_stage(|stage, activity, context| stage.beat(activity, context.clock));
        self.update();
        should_draw
    }

    /// Spends one slice on a verdict, or on measuring the search. Tells whether to draw.
    pub fn work(&mut self) -> bool {
        let mut busy = self.features.all_mut();
        busy.retain(|feature| feature.has_work());
        let shows_progress = !busy.is_empty() && self.stage.pace.is_paused();
        let finished = self.clock.slice().repeat_until_done(|| {
            for feature in &mut busy {
                feature.work();
            }
            busy.retain(|feature| feature.has_work());
            // The search is measured only when no verdict is waiting.
            !busy.is_empty() || self.stage.measure_search()
        });
        self.update();
        finished || shows_progress
    }

    pub fn receive_job_report(&mut self, number: u32, report: JobReport) {
        self.tell_all(|feature, _| feature.receive_job_report(number, &report));
        self.update();
    }

    /// Takes what the worker of a pupil's program has reported, and tells whether to draw.
    pub fn receive_run_report(&mut self, number: u64, solutions: &[f64], report: RunReport) -> bool {
        let mut should_draw = false;
        self.tell_all(|feature, _| should_draw |= feature.receive_run_report(number, solutions, &report));
        self.update();
        should_draw
    }

    /// What the browser is to keep, so that it can come back here.
    pub fn place(&self) -> String {
        self.current_place().write()
    }

    pub(super) fn current_place(&self) -> Place {
        let mut place = Place {
            link: self.settings.link_with_tool(self.stage.search_cycle()),
            is_finished: self.stage.search().is_done(),
            pace: Some(self.stage.pace.saved()),
            task: self.settings.task.as_ref().map(|task| task.id.clone()),
            pupil: self.settings.pupil.clone(),
            ..Place::default()
        };
        for feature in self.features.all() {
            feature.save(&mut place);
        }
        place
    }

    /// What the board shows.
    pub(super) fn activity(&self) -> &dyn Activity {
        self.features.activity(&self.settings).unwrap_or(self.stage.search_activity())
    }

    pub(super) fn pane(&self) -> Option<Pane> {
        self.features.open(&self.settings).map(Feature::pane)
    }

    /// Runs a change with a context, and then applies the effects that it has asked for.
    fn with_context<T>(&mut self, change: impl FnOnce(&mut Stage, &mut Features, &mut Context) -> T) -> T {
        let mut context =
            Context { settings: &self.settings, store: &mut self.store, clock: self.clock, effects: Vec::new() };
        let result = change(&mut self.stage, &mut self.features, &mut context);
        for effect in context.effects {
            self.apply(effect);
        }
        result
    }

    pub(super) fn with_features<T>(&mut self, change: impl FnOnce(&mut Features, &mut Context) -> T) -> T {
        self.with_context(|_, features, context| change(features, context))
    }

    /// The stage is also handed the open tool's activity, if it has one.
    pub(super) fn with_stage<T>(&mut self, change: impl FnOnce(&mut Stage, ToolActivity, &mut Context) -> T) -> T {
        self.with_context(|stage, features, context| change(stage, features.activity_mut(context.settings), context))
    }

    fn tell_all(&mut self, mut tell: impl FnMut(&mut dyn Feature, &mut Context)) {
        self.with_features(|features, context| {
            for feature in features.all_mut() {
                tell(feature, context);
            }
        });
    }
}
