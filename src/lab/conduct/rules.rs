//! The rules by which an event of a trace is a mistake.

use super::event::{Event, EventKind};
use super::missing::{Branch, MissingSolutions};
use crate::lab::{Cause, Fault, Flaw, Judge, Mistake, Verdict};
use crate::puzzle::{Index, Puzzle};

#[derive(Clone, Debug)]
pub(crate) struct Conduct {
    puzzle: Puzzle,
    missing: MissingSolutions,
    /// The number of the report that the judge has refused as a duplicate.
    duplicate: Option<u64>,
    /// Whether the numbers on the board are those that the judge reads.
    uses_matrix: bool,
    path: Vec<Level>,
    history: History,
    suspicion: Option<Suspicion>,
    /// The first mistake. It is final once `is_done`.
    finding: Option<Fault>,
    is_done: bool,
}

#[derive(Clone, Debug)]
struct Level {
    fill: Event,
    /// The missing solutions that begin with the path up to here.
    missing: Branch,
    /// The cells that the program has gone on to from here.
    tried: Vec<Index>,
    /// Whether the level before had gone on to this cell already.
    is_repeated: bool,
    /// Whether L has moved on at this level.
    has_moved: bool,
}

/// What the program has done so far.
#[derive(Clone, Debug, Default)]
struct History {
    last_write: Option<Event>,
    /// The fill that the last write has undone, if it has freed a cell.
    undone: Option<Event>,
    fills: u64,
    reports: u64,
    /// Whether it had filled a cell after freeing one, before its first report.
    has_backtracked: bool,
    has_filled_since_report: bool,
    /// Whether each cell has the number of the one before, plus 1. It is known from the second fill.
    is_numbered: Option<bool>,
    /// Whether it has done anything but fill cells in reading order, as a program does that copies its own array.
    has_searched: bool,
    /// The fill that began the search again from an empty board.
    restart: Option<Event>,
}

/// Something that is a mistake or not, depending on what the program does next.
#[derive(Clone, Debug)]
enum Suspicion {
    /// A call has returned and left its cell filled. Its caller may yet free it.
    Returned(Event, Option<String>),
    /// L has moved on at an earlier level. The cell may yet be freed.
    WentBack(Event),
    /// A position with a missing solution below it has been left. It may be filled again at once.
    Left { free: Event, next: Option<Index> },
    /// The first cell filled is one move from the start. Other such cells follow if the start was only not marked.
    StartedBeside(Event),
}

impl Conduct {
    pub fn new(judge: &Judge, uses_matrix: bool) -> Self {
        let is_duplicate = matches!(judge.verdict, Some(Verdict::Flawed(Flaw::Duplicate(_))));
        Self {
            puzzle: judge.puzzle.clone(),
            missing: MissingSolutions::new(judge.missing()),
            duplicate: is_duplicate.then(|| judge.solutions.count() + 1),
            uses_matrix,
            path: Vec::new(),
            history: History::default(),
            suspicion: None,
            finding: None,
            is_done: false,
        }
    }

    /// Whether the rest of the trace can change nothing.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The first mistake, once the trace has been read.
    pub fn into_fault(self) -> Option<Fault> {
        let suspected = match self.suspicion {
            Some(Suspicion::StartedBeside(fill)) => Some(fill.fault(Mistake::WrongStart(fill.cell))),
            Some(Suspicion::Left { free, next }) => Some(left_too_soon(free, next)),
            Some(Suspicion::Returned(..) | Suspicion::WentBack(_)) | None => None,
        };
        self.finding.or(suspected)
    }

    /// Reads some more of the trace. `calls` has the text of the call for each of its returns.
    pub fn read(&mut self, numbers: &[f64], calls: &[String]) {
        let mut calls = calls.iter();
        for event in Event::all_in(numbers) {
            if self.is_done {
                return;
            }
            let fault = match event.kind {
                EventKind::Fill => self.fill(event),
                EventKind::Free => self.free(event),
                EventKind::Return => self.suspect(Suspicion::Returned(event, calls.next().cloned())),
                EventKind::Read => self.not_freed(),
                EventKind::NextMove => self.next_move(event),
                EventKind::Report => self.report(event),
                EventKind::End => self.end(event),
                EventKind::Gap => self.start_after_gap(),
            };
            self.note(event, fault);
        }
    }

    fn note(&mut self, event: Event, fault: Option<Fault>) {
        let history = &mut self.history;
        let follows_in_order = history.last_write.is_none_or(|last| last.cell < event.cell);
        let is_copied_board = !history.has_searched && event.kind == EventKind::Report;
        history.has_searched |= event.kind != EventKind::Fill || !follows_in_order || !self.uses_matrix;
        if matches!(event.kind, EventKind::Fill | EventKind::Free) {
            history.last_write = Some(event);
        }
        self.finding = self.finding.take().or(fault);
        if is_copied_board && history.fills == self.puzzle.size() as u64 && self.finding.is_some() {
            self.finding = None;
            self.is_done = true;
        }
        self.is_done |= self.finding.is_some() && history.has_searched;
    }

    /// A missing solution may have been lost during the gap, so none can be blamed on what follows.
    fn start_after_gap(&mut self) -> Option<Fault> {
        self.missing = MissingSolutions::new(&[]);
        self.path.clear();
        self.suspicion = None;
        self.history = History { has_searched: true, ..History::default() };
        None
    }

    fn suspect(&mut self, suspicion: Suspicion) -> Option<Fault> {
        self.suspicion.get_or_insert(suspicion);
        None
    }

    fn level_of(&self, cell: Index) -> Option<usize> {
        self.path.iter().position(|level| level.fill.cell == cell)
    }

    /// The search goes on although it has gone back from its last cell without freeing it.
    fn not_freed(&self) -> Option<Fault> {
        let cell = self.path.last()?.fill.cell;
        match self.suspicion.as_ref()? {
            Suspicion::Returned(event, call) => Some(event.fault(Mistake::NotFreed { cell, call: call.clone() })),
            Suspicion::WentBack(event) => Some(event.fault(Mistake::NotFreed { cell, call: None })),
            Suspicion::Left { .. } | Suspicion::StartedBeside(_) => None,
        }
    }

    fn fill(&mut self, fill: Event) -> Option<Fault> {
        let head = self.path.last().map(|level| level.fill);
        if head.is_some_and(|head| head.cell == fill.cell && fill.value <= head.value) {
            return None;
        }
        if let Some(fault) = self.freed_early(fill) {
            return Some(fault);
        }
        let fault = match (&self.suspicion, head) {
            (Some(Suspicion::StartedBeside(first)), None) if first.cell != fill.cell => {
                Some(first.fault(Mistake::StartUnmarked(first.cell)))
            }
            (Some(Suspicion::StartedBeside(_)), _) => None,
            (&Some(Suspicion::Left { free, next }), _) if free.cell != fill.cell => Some(left_too_soon(free, next)),
            (_, Some(head)) => self.not_freed().or_else(|| self.check_move(head, fill)),
            (_, None) => self.check_start(fill),
        };
        self.suspicion.take_if(|suspicion| matches!(suspicion, Suspicion::Left { .. }));
        self.push(fill);
        fault
    }

    /// A fill whose number follows that of the cell just freed, one move away, goes on from that cell.
    fn freed_early(&self, fill: Event) -> Option<Fault> {
        let undone = self.history.undone.filter(|_| self.history.is_numbered == Some(true))?;
        let goes_on = fill.value == undone.value + 1 && self.puzzle.move_between(undone.cell, fill.cell).is_some();
        let free = self.history.last_write.filter(|_| goes_on)?;
        Some(free.fault(Mistake::FreedEarly(undone.cell)))
    }

    fn push(&mut self, fill: Event) {
        let history = &mut self.history;
        history.undone = None;
        let follows_free = history.last_write.is_some_and(|last| last.kind == EventKind::Free) && history.fills > 0;
        history.has_backtracked |= follows_free && history.reports == 0;
        history.has_filled_since_report = true;
        if self.path.is_empty() && history.fills > 0 {
            history.restart = Some(fill);
        }
        history.fills += 1;
        if self.level_of(fill.cell).is_some() {
            return;
        }
        let branch = self.path.last().map_or(self.missing.all(), |head| head.missing.clone());
        let missing = self.missing.through(&branch, self.path.len(), fill.cell);
        let is_repeated = self.path.last().is_some_and(|head| head.tried.contains(&fill.cell));
        if let Some(head) = self.path.last_mut().filter(|_| !is_repeated) {
            head.tried.push(fill.cell);
        }
        self.path.push(Level { fill, missing, tried: Vec::new(), is_repeated, has_moved: false });
    }

    fn check_start(&mut self, fill: Event) -> Option<Fault> {
        let start = self.puzzle.start();
        if fill.cell == start {
            let is_misnumbered = self.uses_matrix && fill.value != 1;
            return is_misnumbered.then(|| fill.fault(Mistake::WrongNumber { written: fill.value, expected: 1 }));
        }
        if self.history.fills > 0 || self.puzzle.move_between(start, fill.cell).is_none() {
            return Some(fill.fault(Mistake::WrongStart(fill.cell)));
        }
        match self.history.last_write {
            Some(zero) if zero.cell == start && fill.value == 1 => Some(zero.fault(Mistake::NumbersFromZero)),
            _ if fill.value == 2 => Some(fill.fault(Mistake::StartUnmarked(fill.cell))),
            _ => self.suspect(Suspicion::StartedBeside(fill)),
        }
    }

    fn check_move(&mut self, head: Event, fill: Event) -> Option<Fault> {
        if self.level_of(fill.cell).is_some() {
            return Some(fill.fault(Mistake::Overwrites(fill.cell)));
        }
        let is_numbered = *self.history.is_numbered.get_or_insert(self.uses_matrix || fill.value > head.value);
        let leads_here = |from: Index| self.puzzle.move_between(from, fill.cell).is_some();
        let earlier_levels = &self.path[..self.path.len() - 1];
        let follows_earlier = |level: &Level| level.fill.value + 1 == fill.value && leads_here(level.fill.cell);
        let first = self.path[0].fill;
        if is_numbered && earlier_levels.iter().any(follows_earlier) {
            Some(fill.fault(Mistake::NotFreed { cell: head.cell, call: None }))
        } else if !leads_here(head.cell) {
            Some(fill.fault(Mistake::Jump { from: head.cell, to: fill.cell }))
        } else if is_numbered && !(0..=1).contains(&first.value) {
            Some(first.fault(Mistake::WrongNumber { written: first.value, expected: 1 }))
        } else if is_numbered && fill.value != head.value + 1 {
            Some(fill.fault(Mistake::WrongNumber { written: fill.value, expected: head.value + 1 }))
        } else {
            None
        }
    }

    fn free(&mut self, free: Event) -> Option<Fault> {
        let level = self.level_of(free.cell);
        self.history.undone = level.map(|level| self.path[level].fill);
        let level = level?;
        if matches!(self.suspicion, Some(Suspicion::StartedBeside(_) | Suspicion::Left { .. })) {
            self.path.remove(level);
            return None;
        }
        let head = self.path.last()?;
        if head.fill.cell != free.cell {
            let frees_other = free.fault(Mistake::FreesOther { cell: free.cell, head: head.fill.cell });
            return self.not_freed().or(Some(frees_other));
        }
        let lost = self.missing.example(&head.missing);
        self.suspicion = lost.map(|solution| Suspicion::Left { free, next: solution.get(level + 1).copied() });
        self.path.pop();
        None
    }

    fn next_move(&mut self, event: Event) -> Option<Fault> {
        let depth = self.path.len() as i64;
        let head = self.path.last_mut()?;
        head.has_moved |= event.value == depth;
        if event.value < depth && head.has_moved { self.suspect(Suspicion::WentBack(event)) } else { None }
    }

    fn report(&mut self, report: Event) -> Option<Fault> {
        self.history.reports += 1;
        self.history.has_filled_since_report = false;
        if matches!(self.suspicion, Some(Suspicion::StartedBeside(_))) {
            return None;
        }
        let unfilled = self.puzzle.size() - self.path.len();
        if unfilled > 0 {
            return Some(report.fault(Mistake::ReportsTooEarly { unfilled }));
        }
        if self.duplicate != Some(self.history.reports) {
            return None;
        }
        let repeated = self.path.windows(2).find(|pair| pair[1].is_repeated);
        Some(match (self.history.restart, repeated) {
            (Some(restart), _) if !restart.in_init => Fault::new(Cause::SearchIsOver, None),
            (Some(restart), _) => restart.fault(Mistake::StartsAgain),
            (None, Some([from, to])) => to.fill.fault(Mistake::TriesTwice { from: from.fill.cell, to: to.fill.cell }),
            (None, _) => report.fault(Mistake::ReportsTwice),
        })
    }

    fn end(&mut self, end: Event) -> Option<Fault> {
        let history = &self.history;
        let has_stopped_at_solution = history.reports == 1 && !history.has_filled_since_report;
        let filled = self.path.len();
        let stopped_early = Mistake::StoppedEarly { is_full: filled == self.puzzle.size(), filled };
        let has_path_left = filled > self.puzzle.opening().len();
        match &self.suspicion {
            Some(Suspicion::Left { free, .. }) if has_stopped_at_solution && history.has_backtracked => {
                Some(free.fault(Mistake::NothingAfterFirst))
            }
            Some(Suspicion::Left { .. } | Suspicion::StartedBeside(_)) => None,
            Some(Suspicion::WentBack(_)) => self.not_freed(),
            Some(Suspicion::Returned(event, _)) if has_path_left => Some(event.fault(stopped_early)),
            _ if history.fills == 0 => Some(end.fault(Mistake::NothingFilled)),
            _ if has_path_left => Some(end.fault(stopped_early)),
            // A program need not free its start. It has then left that position by ending.
            Some(Suspicion::Returned(..)) | None => {
                let head = self.path.last()?;
                let next = *self.missing.example(&head.missing)?.get(filled)?;
                Some(history.last_write?.fault(Mistake::SkippedMove { from: head.fill.cell, to: next }))
            }
        }
    }
}

/// The program has freed a cell with a missing solution below it. With no `next` cell, the board was that solution.
fn left_too_soon(free: Event, next: Option<Index>) -> Fault {
    free.fault(next.map_or(Mistake::NotReported, |to| Mistake::SkippedMove { from: free.cell, to }))
}
