//! Making a test from the form.

use serde::Deserialize;

use super::state::{PaperField, WrittenTest};
use crate::app::common::{Accepted, Context, Refusal};
use crate::practice::{FIRST_SEED, LAST_SEED};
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
        let seed = lang.read_whole(&form.seed, FIRST_SEED.into(), LAST_SEED.into());
        let seed = self.refusals.check(PaperField::PaperSeed, seed);
        let paper = Paper::draw(context.puzzle(), rows? as usize, form.is_short, seed? as u32);
        self.paper = Some(self.refusals.check(PaperField::PaperRows, paper.ok_or(TooSmallForPaper))?);
        Ok(())
    }
}
