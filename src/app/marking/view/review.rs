//! The bar over a pupil's work: its result, the grade and the comment, and the way to the next pupil.

use crate::app::common::PageView;
use crate::app::drawing::{Patch, Screen};
use crate::app::marking::state::Marking;

pub(in crate::app::marking) fn draw(screen: &mut Screen, marking: &Marking, page: &PageView) {
    let shown = marking.review.as_ref().and_then(|review| marking.rows.get_key_value(&review.row));
    screen.show("review", shown.is_some());
    screen.flag("page", "data-in-review", shown.is_some());
    let Some((id, row)) = shown else { return };
    let lang = page.lang();
    let summary = marking.summary(id, page.clock, lang);
    screen.text("review-name", &row.name);
    screen.put("review", Patch::Attribute("data-mark", summary.code.map(String::from)));
    let facts = [summary.result, summary.score, summary.time, summary.notes.join(" ")].into_iter();
    screen.text("review-result", facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · "));
    screen.attribute("review-grade", "data-grade", id);
    screen.attribute("review-comment", "data-comment", id);
    screen.value("review-grade", &row.feedback.grade);
    screen.value("review-comment", &row.feedback.comment);
    screen.flag("review-previous", "disabled", marking.neighbour(-1).is_none());
    screen.flag("review-next", "disabled", marking.neighbour(1).is_none());
    screen.text("slip-copied", lang.copied(marking.copied));
}
