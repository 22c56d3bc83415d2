//! Making a test from the form.

use serde::Deserialize;

use super::state::{PaperField, WrittenTest};
use crate::app::common::{Accepted, Context, LAST_SEED, Refusal};
use crate::practice::{MOST_ROWS, Paper};
use crate::wording::{Lang, say};

/// The fields, as typed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaperForm {
    rows: String,
    seed: String,
    is_short: bool,
}

struct TooSmallForPaper;

impl Refusal for TooSmallForPaper {
    fn sentence(&self, lang: Lang) -> String {
        say::sheet_impossible(lang)
    }
}

impl WrittenTest {
    pub fn prepare(&mut self, form: &PaperForm, context: &Context) -> Accepted {
        let lang = context.lang();
        // Both fields are checked before either refuses the form.
        let rows = self.refusals.check(PaperField::PaperRows, lang.read_whole(&form.rows, 1, MOST_ROWS as u64));
        let seed = self.refusals.check(PaperField::PaperSeed, lang.read_whole(&form.seed, 1, LAST_SEED));
        let paper = Paper::draw(context.puzzle(), rows? as usize, form.is_short, seed? as u32);
        self.paper = Some(self.refusals.check(PaperField::PaperRows, paper.ok_or(TooSmallForPaper))?);
        Ok(())
    }
}
