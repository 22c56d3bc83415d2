//! Making a test from the form.

use serde::Deserialize;

use super::questions::{QuestionKind, Test, TestOptions};
use super::running::Runs;
use super::state::{PaperField, WrittenTest};
use crate::app::common::{Accepted, Context, Refusal};
use crate::practice::{FIRST_SEED, LAST_SEED, MOST_ROWS};
use crate::wording::{Lang, say};

/// The fields, as typed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperForm {
    questions: Vec<QuestionKind>,
    rows: String,
    seed: String,
    is_short: bool,
}

enum PaperRefusal {
    NoQuestion,
    PuzzleTooSmall,
    RunFailed,
}

impl Refusal for PaperRefusal {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::NoQuestion => say::sheet_no_question(lang),
            Self::PuzzleTooSmall => say::sheet_impossible(lang),
            Self::RunFailed => say::sheet_run_failed(lang),
        }
    }
}

impl WrittenTest {
    pub fn prepare(&mut self, form: &PaperForm, context: &Context) -> Accepted {
        let lang = context.lang();
        self.made = None;
        // Every field is checked before any refuses the form.
        let kinds = Some(form.questions.clone()).filter(|kinds| !kinds.is_empty()).ok_or(PaperRefusal::NoQuestion);
        let kinds = self.refusals.check(PaperField::Questions, kinds);
        let rows = self.refusals.check(PaperField::Rows, lang.read_whole(&form.rows, 1, MOST_ROWS as u64));
        let seed = lang.read_whole(&form.seed, FIRST_SEED.into(), LAST_SEED.into());
        let seed = self.refusals.check(PaperField::Seed, seed);

        let options =
            TestOptions { kinds: kinds?, versions: rows? as usize, is_short: form.is_short, seed: seed? as u32 };
        let test = Test::draw(options, context.puzzle(), context.settings.language());
        let test = self.refusals.check(PaperField::Rows, test.ok_or(PaperRefusal::PuzzleTooSmall))?;
        let runs = Runs::new(test.programs(), test.language);
        self.made = Some((test, runs));
        Ok(())
    }

    pub(super) fn advance_runs(&mut self, context: &Context) {
        let Some((_, runs)) = &mut self.made else { return };
        runs.advance(context.clock);
        if runs.have_failed() {
            self.made = None;
            self.refusals.add(PaperField::Questions, PaperRefusal::RunFailed);
        }
    }
}
