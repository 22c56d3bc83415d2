//! What there is to say of one row, in words. The table, its CSV and the slips all take it from here.

use crate::app::common::Clock;
use crate::app::files::{FileError, Row};
use crate::app::marking::running::RowState;
use crate::app::marking::state::Marking;
use crate::app::marking::tables::is_same_pupil;
use crate::wording::{Lang, say};

pub(super) struct Summary {
    /// As `data-result` names it. There is none while the row waits.
    pub code: Option<&'static str>,
    pub result: String,
    pub score: String,
    pub cause: String,
    /// What else the teacher should know. The pupil's slip leaves it out.
    pub notes: Vec<String>,
    pub time: String,
}

impl Summary {
    pub fn cause_and_notes(&self) -> String {
        format!("{} {}", self.cause, self.notes.join(" ")).trim().into()
    }
}

impl Marking {
    pub(super) fn summary(&self, id: &str, clock: Clock, lang: Lang) -> Summary {
        let row = &self.rows[id];
        let (code, result, cause) = match self.state_of(id, row) {
            RowState::Marked(mark) => (Some(mark.grade.into()), mark.result(lang), mark.explanation(lang).into()),
            RowState::Waiting => (None, say::marking_waiting(lang), String::new()),
            RowState::Cancelled => (Some("cancelled"), say::marking_cancelled(lang), String::new()),
            RowState::Interrupted => (Some("cancelled"), say::marking_cancelled(lang), say::marking_interrupted(lang)),
            RowState::TaskMissing => {
                (Some("foreign"), say::marking_task_missing(lang), say::marking_no_such_task(lang, &row.title))
            }
            RowState::OtherKind => (Some("foreign"), say::marking_other_kind(lang), say::marking_not_a_round(lang)),
            RowState::Unreadable(FileError::Foreign) => {
                (Some("foreign"), say::marking_foreign(lang), say::marking_not_a_hand_in(lang))
            }
            RowState::Unreadable(error) => (Some("damaged"), say::marking_damaged(lang), error.sentence(lang)),
        };
        Summary {
            code,
            result,
            score: row.mark.as_ref().map(|mark| mark.score_in_words(lang)).unwrap_or_default(),
            cause,
            notes: self.notes(id, row, lang),
            time: row.time.map(|time| (clock.date)(time as f64, lang.tag())).unwrap_or_default(),
        }
    }

    fn notes(&self, id: &str, row: &Row, lang: Lang) -> Vec<String> {
        let table = self.table();
        let counts = table.replaced.iter().all(|other| other != id);
        let earlier = table.replaced.iter().filter(|&other| counts && is_same_pupil(&self.rows[other], row)).count();
        let own_language = self.program_of(row).map(|program| program.boxes.language);
        let other_language = own_language.filter(|&own| self.task_of(row).is_some_and(|task| task.language() != own));
        let is_untouched =
            self.task_of(row).zip(self.program_of(row)).is_some_and(|(task, own)| task.is_untouched(&own.boxes));
        let notes = [
            is_untouched.then(|| say::marking_untouched(lang)),
            other_language.map(|language| say::marking_language(lang, language.title())),
            (earlier > 0).then(|| say::marking_replaces(lang, earlier)),
            row.feedback.is_inherited.then(|| say::marking_inherited(lang)),
            row.restarts.map(|_| say::marking_restarted(lang)),
        ];
        notes.into_iter().flatten().collect()
    }
}
