//! What a pupil's program is doing at one step, in words.

use super::{Lang, say};
use crate::lab::{Call, Change, Debugger, Snapshot, SourceLine, StepEvent, StepUnit, Variable};

/// Whose program is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    Reader,
    /// A pupil whose work the teacher is looking at.
    Pupil,
    Lesson,
}

impl Lang {
    /// What the program has done at the step on show.
    pub(crate) fn narrate_debugger(self, debugger: &Debugger, author: Author) -> String {
        let subject = &if author == Author::Reader { say::run_own_program(self) } else { say::run_the_program(self) };
        let run = &debugger.run;
        let solutions = debugger.solutions.count();
        if debugger.is_at_end() && run.fault().is_some() {
            return say::run_failed(self, subject);
        }
        if debugger.is_at_end() && run.judge.refused.is_some() {
            return say::run_stopped(self);
        }
        let Some(current) = &debugger.current else { return say::run_starting(self, subject) };
        let snapshot = &current.snapshot;
        if debugger.is_at_end() {
            // A scene's program may be one that fails to count its solutions.
            let has_board = !snapshot.lacks_board && author != Author::Lesson;
            return if has_board {
                say::run_ended(self, subject, solutions, snapshot.positions)
            } else {
                say::run_over(self, subject)
            };
        }
        let change = match snapshot.change {
            Change::Nothing => say::change_nothing(self),
            Change::NextMove(level, value) => say::change_next_move(self, subject, level, value),
            Change::Wrote(cell, value) => say::change_wrote(self, subject, value, run.puzzle().cell(cell)),
            Change::Freed(cell) => say::change_freed(self, subject, run.puzzle().cell(cell)),
            Change::Solution if author != Author::Lesson => say::change_solution(self, subject, solutions),
            Change::Solution => say::change_board_full(self),
        };
        if current.unit == StepUnit::Cycles && !snapshot.lacks_board {
            return change;
        }
        let has_just_changed = snapshot.has_just_written && snapshot.change != Change::Nothing;
        match self.step(snapshot, author != Author::Lesson && run.language().is_js()) {
            Some(step) if has_just_changed => format!("{change} {step}"),
            Some(step) => step,
            None if snapshot.lacks_board && (snapshot.depth > 0 || !run.language().is_js()) => {
                say::change_line_goes_on(self)
            }
            None if snapshot.lacks_board => say::change_cycle_ends(self),
            None => change,
        }
    }

    /// The start of a call, its return, or the line that is next. Between two cycles there is none of them.
    fn step(self, snapshot: &Snapshot, names_box: bool) -> Option<String> {
        let Some((event, call)) = snapshot.event.as_ref().zip(snapshot.calls.last()) else {
            let SourceLine { part, line } = snapshot.next?;
            return Some(if names_box {
                say::change_next_line(self, line, self.part(part))
            } else {
                say::change_next_line_of_text(self, line)
            });
        };
        Some(match event {
            StepEvent::Call => say::change_call(self, self.call(call)),
            StepEvent::End => say::change_call_ends(self, self.call(call)),
            StepEvent::Return(value) => say::change_call_returns(self, self.call(call), value),
        })
    }

    /// A call with its arguments. An array that is shown in full elsewhere stands by its name.
    pub(crate) fn call(self, call: &Call) -> String {
        let name = if call.name.is_empty() { say::debug_unnamed(self) } else { call.name.clone() };
        let parameters = call.variables.iter().filter(|variable| variable.is_parameter);
        let argument =
            |Variable { name, text, .. }: &Variable| if text == "[…]" { name.clone() } else { text.clone() };
        format!("{name}({})", parameters.map(argument).collect::<Vec<_>>().join(", "))
    }
}
