//! What the three editors hold. A script draws them, from the status.

use strum::VariantArray;

use crate::app::common::{EditorBox, LineMarks};
use crate::app::lab::state::Laboratory;
use crate::lab::{Part, SourceLine, StepUnit};

/// During a run that is too fast to follow, no line is lit.
pub(in crate::app::lab) fn editor_boxes(lab: &Laboratory, is_too_fast: bool) -> Vec<EditorBox> {
    let mut lit: &[SourceLine] = &[];
    let mut next = None;
    if let Some(run) = lab.subject.run()
        && let Some(current) = &run.debugger.current
        && !run.debugger.is_at_end()
        && !is_too_fast
    {
        match current.unit {
            StepUnit::Lines => {
                lit = current.snapshot.last.as_slice();
                next = current.snapshot.next;
            }
            StepUnit::Cycles => lit = &current.snapshot.lit,
        }
    }
    let faulty = lab.subject.assessment().and_then(|assessment| assessment.source_line());
    let editor_box = |&part: &Part| EditorBox {
        part,
        language: lab.draft.boxes.language,
        text: lab.draft.boxes.get(part).into(),
        marks: LineMarks {
            lit: lines_in(part, lit),
            next: lines_in(part, &next),
            faulty: lines_in(part, &faulty),
            stops: lines_in(part, &lab.stops),
        },
    };
    Part::VARIANTS.iter().map(editor_box).collect()
}

fn lines_in<'a>(part: Part, lines: impl IntoIterator<Item = &'a SourceLine>) -> Vec<u32> {
    lines.into_iter().filter(|line| line.part == part).map(|line| line.line).collect()
}
