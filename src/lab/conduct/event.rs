//! One event of a trace, as `www/src/sandbox/running/trace.ts` writes it.

use strum::VariantArray;

use crate::lab::{Cause, Fault, Mistake, Part, SourceLine};
use crate::puzzle::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum EventKind {
    /// A write of anything but the free value. `value` is the number written, or 1 for a mark that is no number.
    Fill,
    Free,
    /// A level of a recursion returns with more cells filled than it found.
    Return,
    /// After such a return, the recursion looks at the board again.
    Read,
    /// L moves on at the level `value`.
    NextMove,
    /// The program reports a solution, or has filled its own board.
    Report,
    End,
    /// Events have been left out. The fills that follow list the path that is on the board by now.
    Gap,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub kind: EventKind,
    pub cell: Index,
    pub value: i64,
    step: u64,
    source_line: Option<SourceLine>,
    pub in_init: bool,
}

impl Event {
    pub fn all_in(numbers: &[f64]) -> impl Iterator<Item = Self> {
        numbers.as_chunks().0.iter().filter_map(|&[kind, cell, value, step, part, line, in_init]| {
            let part = *Part::VARIANTS.get(part as usize)?;
            Some(Self {
                kind: *EventKind::VARIANTS.get(kind as usize)?,
                cell: cell as Index,
                value: value as i64,
                step: step as u64,
                source_line: (line > 0.0).then_some(SourceLine { part, line: line as u32 }),
                in_init: in_init != 0.0,
            })
        })
    }

    /// A mistake that shows at this event. A write shows at the step after its own.
    pub fn fault(&self, mistake: Mistake) -> Fault {
        let is_write = !matches!(self.kind, EventKind::Return | EventKind::Read | EventKind::End);
        Fault {
            cause: Cause::Conduct(mistake),
            source_line: self.source_line,
            step: Some(self.step + u64::from(is_write)),
        }
    }
}
