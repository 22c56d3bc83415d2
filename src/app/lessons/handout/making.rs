//! Makes a handout one scene at a time, since a scene's program must be run for its picture.

use std::sync::Arc;

use maud::{Markup, html};

use super::{program_picture, search_picture};
use crate::app::common::{Clock, new_run_id};
use crate::app::drawing::run::parts;
use crate::lab::{Debugger, Language, Run, RunReport, RunRequest, Snapshot, StepUnit};
use crate::lessons::{Lesson, Scene};
use crate::puzzle::Link;
use crate::wording::{Lang, say};

pub(in crate::app::lessons) struct Handout {
    lesson: Arc<Lesson>,
    language: Language,
    lang: Lang,
    clock: Clock,
    /// The scenes that are ready.
    sections: Vec<Markup>,
    /// The program of the next scene.
    running: Option<SceneProgramRun>,
}

struct SceneProgramRun {
    debugger: Debugger,
    /// The question's step and the answer's.
    steps: [u64; 2],
    snapshots: Vec<Snapshot>,
}

impl Handout {
    pub fn new(lesson: Arc<Lesson>, language: Language, lang: Lang, clock: Clock) -> Self {
        Self { lesson, language, lang, clock, sections: Vec::new(), running: None }
    }

    /// How many scenes are ready, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.sections.len(), self.lesson.scenes.len())
    }

    /// There is none until every scene is ready.
    pub fn markup(&self) -> Option<Markup> {
        let title = self.lesson.title_in(self.lang);
        self.next_scene()
            .is_none()
            .then(|| html! { div.handout { h2 { (title) } @for section in &self.sections { (section) } } })
    }

    fn next_scene(&self) -> Option<&Scene> {
        self.lesson.scenes.get(self.sections.len())
    }

    pub fn has_work(&self) -> bool {
        self.running.is_none() && self.next_scene().is_some()
    }

    /// Draws the next scene, or starts its program.
    pub fn work(&mut self) {
        let Some(scene) = self.next_scene() else { return };
        if scene.program.is_some() {
            self.running = self.start_program(scene);
            return;
        }
        let pictures = [false, true].map(|is_answered| {
            if scene.parts.is_empty() {
                search_picture::draw(scene, is_answered, self.language, self.lang, self.clock)
            } else {
                parts::table(&self.lesson, scene, is_answered, self.language, self.lang)
            }
        });
        self.add_section(html! {}, pictures);
    }

    fn start_program(&self, scene: &Scene) -> Option<SceneProgramRun> {
        let boxes = self.lesson.program_of(scene, self.language, self.lang)?;
        let program = scene.program.as_ref()?;
        let steps = [false, true].map(|is_answered| program.step(boxes.language, is_answered));
        let link: Link = scene.link.parse().ok()?;
        let puzzle = program.exercise.unwrap_or_default().puzzle(&link.puzzle);
        let mut debugger = Debugger::new(Run::unjudged(&boxes, &puzzle, new_run_id(self.clock)));
        debugger.go_to(StepUnit::Lines, steps[0]);
        Some(SceneProgramRun { debugger, steps, snapshots: Vec::new() })
    }

    pub fn requests(&self) -> impl Iterator<Item = &RunRequest> {
        self.running.iter().flat_map(|run| run.debugger.requests())
    }

    pub fn receive(&mut self, number: u64, solutions: &[f64], report: &RunReport) -> bool {
        self.running.as_mut().is_some_and(|run| run.debugger.receive(number, solutions, report))
    }

    /// Takes the snapshots that have come, and draws the scene once it has both.
    pub fn collect_snapshots(&mut self) {
        let Some(run) = &mut self.running else { return };
        while run.snapshots.len() < run.steps.len() && !run.debugger.is_waiting() {
            run.snapshots
                .push(run.debugger.current.as_ref().map(|current| current.snapshot.clone()).unwrap_or_default());
            run.debugger.go_to(StepUnit::Lines, run.steps[1]);
        }
        let Some(run) = self.running.take_if(|run| run.snapshots.len() == run.steps.len()) else { return };
        let Some(scene) = self.next_scene() else { return };
        let boxes = self.lesson.program_of(scene, self.language, self.lang).unwrap_or_default();
        let code = program_picture::code(scene, &boxes, &run.snapshots[0]);
        let pictures = [false, true].map(|is_answered| {
            let snapshot = &run.snapshots[usize::from(is_answered)];
            program_picture::state(scene.panels(is_answered), snapshot, run.debugger.run.puzzle(), self.lang)
        });
        self.add_section(code, pictures);
    }

    /// The answer has a picture of its own only if that differs from the question's.
    fn add_section(&mut self, code: Markup, [before, after]: [Markup; 2]) {
        let Some(scene) = self.next_scene() else { return };
        let lang = self.lang;
        let answer = scene.answer.get(lang);
        let section = html! {
            section {
                h3 { (self.sections.len() + 1) ". " (scene.question.get(lang)) }
                div.pictures { (code) (before) }
                @if !answer.is_empty() { p.answer { b { (say::scene_show_answer(lang)) ". " } (answer) } }
                @if after.0 != before.0 { div.pictures { (after) } }
            }
        };
        self.sections.push(section);
    }
}
