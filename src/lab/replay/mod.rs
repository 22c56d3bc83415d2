//! A trial as the debugger shows it: the moment on show, and the errands that fetch the next.

mod running;
mod stepping;

use std::collections::VecDeque;

pub(crate) use running::Throttle;

use self::running::Stretch;
use self::stepping::Wish;
use super::errand::{Errand, Film, SandboxReport};
use super::reel::{Grain, Reel};
use super::{Frame, Still, Trial};
use crate::search::Solutions;

/// The scout measures the run for the slider. It gives up after this many steps, which take a second or so.
const SCOUTED_STEPS: u64 = 30_000_000;

pub(crate) struct Moment {
    pub still: Still,
    pub frame: Frame,
    /// Whether it was reached as a line or as a cycle.
    pub grain: Grain,
}

pub(crate) struct Replay {
    pub trial: Trial,
    /// There is none until the first frame has come.
    pub moment: Option<Moment>,
    /// Those found up to the moment.
    pub solutions: Solutions,
    /// Whether the end has been on show. From then on so is the verdict, wherever the moment is.
    pub has_ended: bool,
    reel: Reel,
    errand: Option<Errand>,
    /// The steps that have been asked for and not yet shown, in order.
    wishes: VecDeque<Wish>,
    throttle: Throttle,
    stretch: Option<Stretch>,
    has_scouted: bool,
}

impl Replay {
    pub fn new(trial: Trial) -> Self {
        Self {
            moment: None,
            solutions: Solutions::new(trial.puzzle()),
            has_ended: false,
            reel: Reel::default(),
            errand: None,
            wishes: VecDeque::new(),
            throttle: Throttle::Still,
            stretch: None,
            has_scouted: false,
            trial,
        }
    }

    pub fn errands(&self) -> impl Iterator<Item = &Errand> {
        self.errand.iter().chain(&self.trial.scout)
    }

    pub fn step(&self) -> u64 {
        self.moment.as_ref().map_or(0, |moment| moment.still.step)
    }

    pub fn cycle(&self) -> u64 {
        self.moment.as_ref().map_or(0, |moment| moment.still.cycle)
    }

    /// The run's last frame, once some errand has got there.
    pub fn last(&self) -> Option<&Still> {
        self.trial.ending.as_ref()?.frame.as_ref()
    }

    pub fn is_at_end(&self) -> bool {
        self.has_ended && self.last().is_none_or(|last| self.step() >= last.step)
    }

    /// Takes a report, and tells whether it was for one of its errands.
    pub fn hear(&mut self, number: u64, solutions: &[f64], report: SandboxReport) -> bool {
        let film = self.errand.as_ref().filter(|errand| errand.number == number).map(|errand| errand.film);
        if film.is_none() && !self.trial.is_scout(number) {
            return false;
        }
        if !self.trial.hear(number, solutions, &report) {
            (self.reel, self.errand) = (Reel::default(), None);
            self.stretch.iter_mut().for_each(Stretch::start_over);
        } else if let Some(film) = film {
            self.errand.take_if(|_| report.done);
            self.follow(&report);
            for still in report.frames {
                self.reel.keep(if matches!(film, Film::Lines(_)) { Grain::Lines } else { Grain::Cycles }, still);
            }
        }
        // With no frame to go to, the run ends where it is seen to be.
        if let Some(ending) = self.trial.ending.as_mut().filter(|ending| ending.frame.is_none()) {
            ending.frame = self.moment.as_ref().map(|moment| moment.still.clone());
            self.stop();
            self.show_end();
        }
        self.plan();
        true
    }

    /// Gives up all that is under way.
    pub fn stop(&mut self) {
        (self.errand, self.stretch) = (None, None);
        self.wishes.clear();
    }

    /// Shows what has come, and sends for what is needed next.
    fn plan(&mut self) {
        let is_rushing = self.stretch.as_ref().is_some_and(Stretch::is_rushing);
        if !is_rushing && self.trial.ending.is_none() && !std::mem::replace(&mut self.has_scouted, true) {
            self.trial.send_scout(Some(SCOUTED_STEPS));
        }
        if self.stretch.is_some() {
            self.keep_running();
        } else if self.grant_wishes() {
            self.look_around();
        }
    }

    fn show(&mut self, still: Still, grain: Grain) {
        let mut frame = still.develop();
        frame.matrix.resize(self.trial.puzzle().area(), 0);
        let latest = frame.latest.as_ref().map(|(cycle, matrix)| (*cycle, &matrix[..]));
        self.solutions.follow(&self.trial.hearing.solutions, frame.solutions, &frame.finals, latest);
        self.has_ended |= self.last().is_some_and(|last| still.step >= last.step);
        self.moment = Some(Moment { still, frame, grain });
    }

    pub fn show_end(&mut self) {
        self.has_ended = true;
        if let Some(last) = self.last().cloned() {
            self.show(last, Grain::Cycles);
        }
    }
}
