//! A job is work that is too long for the page's thread. The page keeps a worker for each one that is running, and
//! ends that worker when the job is dropped.

use std::sync::atomic::{AtomicU32, Ordering};

use super::job_messages::{JobKind, JobReport, JobRequest};
use crate::count::{Limit, MEMORY_WITHOUT_ASKING};
use crate::puzzle::Puzzle;

static NEXT_NUMBER: AtomicU32 = AtomicU32::new(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum JobState {
    #[default]
    NotStarted,
    Running,
    Done,
    Cancelled,
    Failed,
}

#[derive(Default)]
pub(crate) struct Job {
    pub state: JobState,
    pub progress: f64,
    /// Every report that is part of the answer, in order.
    pub answers: Vec<JobReport>,
    request: Option<JobRequest>,
}

impl Job {
    pub fn start(kind: JobKind, puzzle: &Puzzle) -> Self {
        Self::start_with_memory(kind, puzzle, MEMORY_WITHOUT_ASKING)
    }

    pub fn start_with_memory(kind: JobKind, puzzle: &Puzzle, memory: usize) -> Self {
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        let request = JobRequest { number, kind, link: puzzle.to_string(), memory };
        Self { state: JobState::Running, request: Some(request), ..Self::default() }
    }

    pub fn kind(&self) -> Option<&JobKind> {
        self.request.as_ref().map(|request| &request.kind)
    }

    pub fn is_for(&self, puzzle: &Puzzle) -> bool {
        self.request.as_ref().is_some_and(|request| request.link == puzzle.to_string())
    }

    /// Makes it the job for this puzzle, unless it is already. With no puzzle, it is dropped.
    pub fn follow(&mut self, kind: JobKind, puzzle: Option<&Puzzle>) {
        match puzzle {
            Some(puzzle) if self.is_for(puzzle) => {}
            Some(puzzle) => *self = Self::start(kind, puzzle),
            None => *self = Self::default(),
        }
    }

    pub fn is_running(&self) -> bool {
        self.state == JobState::Running
    }

    /// Whether it has no answer, and none on its way.
    pub fn can_be_started(&self) -> bool {
        match self.state {
            JobState::NotStarted | JobState::Cancelled | JobState::Failed => true,
            JobState::Running | JobState::Done => false,
        }
    }

    /// What to ask of a worker, for as long as it needs one.
    pub fn request(&self) -> Option<JobRequest> {
        if self.is_running() { self.request.clone() } else { None }
    }

    /// The limit that left it without an answer.
    pub fn limit(&self) -> Option<Limit> {
        self.answers.iter().find_map(|answer| if let JobReport::Refused(limit) = answer { Some(*limit) } else { None })
    }

    pub fn cancel(&mut self) {
        if self.is_running() {
            self.state = JobState::Cancelled;
        }
    }

    /// Takes a report, if it is its own.
    pub fn receive(&mut self, number: u32, report: &JobReport) {
        let is_own = self.request.as_ref().is_some_and(|request| request.number == number);
        if !is_own || !self.is_running() {
            return;
        }
        match report {
            JobReport::Progress(share) => self.progress = *share,
            JobReport::Done => self.state = JobState::Done,
            JobReport::Failed => self.state = JobState::Failed,
            JobReport::Estimate(_)
            | JobReport::Table(_)
            | JobReport::Total(_)
            | JobReport::Solution(_)
            | JobReport::Refused(_)
            | JobReport::Raced(_)
            | JobReport::Advice(_) => self.answers.push(report.clone()),
        }
    }
}
