//! What follows the judge's verdict on a run: reading what the program has printed, and tracing a wrong program.

use super::conduct::Conduct;
use super::prints::PrintCheck;
use super::request::{Ending, RunReport, RunRequest};
use super::{Cause, Fault, Judge, ListVerdict, Printout, Verdict};

#[derive(Clone, Default)]
pub(crate) struct Review {
    /// There is none for a program that reports by the page's `soluzione`.
    pub prints: Option<PrintCheck>,
    /// There is one only for an exercise whose solutions are lists.
    pub lists: Option<ListVerdict>,
    /// There is one only while it is being read.
    printout: Option<Printout>,
    /// The first mistake that the trace shows.
    pub fault: Option<Fault>,
    pub trace: Trace,
}

#[derive(Clone, Default)]
pub(crate) enum Trace {
    #[default]
    NotStarted,
    Running(RunRequest, Box<Conduct>),
    Done,
}

/// The true number of solutions, if the verdict tells it.
pub(super) fn true_total(judge: &Judge) -> Option<u64> {
    let found = judge.solutions.count();
    match judge.verdict.as_ref()? {
        Verdict::Right => Some(found),
        Verdict::Missing { count, .. } => u64::try_from(count + found).ok(),
        Verdict::Flawed(_) | Verdict::Unknown { .. } => None,
    }
}

/// Whether a trace can tell more about an error: the index that was out of range, or why a recursion never ends.
pub(super) fn is_worth_tracing(error: &Fault) -> bool {
    matches!(error.cause, Cause::Undefined | Cause::Recursion)
}

impl Review {
    /// Starts to read the prints, if there are any to check. Returns whether they have all been read.
    pub fn check_prints(&mut self, judge: &Judge, ending: &mut Ending) -> bool {
        let (Some(output), Some(total), None) = (&mut ending.output, true_total(judge), &self.prints) else {
            return true;
        };
        let printout = self.printout.get_or_insert_with(|| {
            let mut printout = Printout::new(&judge.puzzle, std::mem::take(&mut output.text));
            printout.judge.set_total(Some(total.into()));
            printout.work();
            printout
        });
        if printout.judge.verdict.is_none() {
            return false;
        }
        self.prints = Some(PrintCheck::of(printout, total, ending));
        self.printout = None;
        true
    }

    pub fn has_work(&self) -> bool {
        self.printout.is_some()
    }

    /// Does a millisecond's work.
    pub fn work(&mut self) {
        if let Some(printout) = &mut self.printout {
            printout.judge.work(1);
            printout.work();
        }
    }

    pub fn request(&self) -> Option<&RunRequest> {
        if let Trace::Running(request, _) = &self.trace { Some(request) } else { None }
    }

    /// Takes a part of the trace. `error` is the error that the first run has ended with, which the trace may explain.
    pub fn receive(&mut self, events: &[f64], report: &RunReport, error: Option<&mut Fault>) {
        let Trace::Running(_, conduct) = &mut self.trace else { return };
        conduct.read(events, &report.traced_calls);
        let awaits_error = error.as_ref().is_some_and(|error| error.cause == Cause::Undefined);
        if !report.done && (awaits_error || !conduct.is_done()) {
            return;
        }
        self.fault = conduct.clone().into_fault();
        self.trace = Trace::Done;
        let traced_error = report.ending.as_ref().and_then(|ending| ending.fault.clone());
        if let Some(error) = error {
            let explanation = if awaits_error { traced_error } else { self.fault.take() };
            if let Some(explanation) = explanation.filter(|fault| fault.cause.can_explain_error()) {
                *error = explanation;
            }
        }
    }
}
