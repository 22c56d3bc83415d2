//! The test that was made last.

use super::questions::Test;
use super::running::Runs;
use super::sheets::Sheets;
use crate::app::common::Refusals;
use crate::app::files::Download;
use crate::wording::{Lang, say};

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "paper-")]
pub(super) enum PaperField {
    Questions,
    Rows,
    Seed,
}

#[derive(Default)]
pub(crate) struct WrittenTest {
    pub(super) made: Option<(Test, Runs)>,
    pub(super) refusals: Refusals<PaperField>,
}

impl WrittenTest {
    pub(super) fn runs(&self) -> Option<&Runs> {
        self.made.as_ref().map(|(_, runs)| runs)
    }

    /// The markup to print, once its programs have run.
    pub fn page(&self, lang: Lang) -> Option<Download> {
        let (test, runs) = self.made.as_ref().filter(|(_, runs)| runs.have_ended())?;
        let markup = Sheets { test, runs, lang }.all();
        Some(Download::new(&say::sheet_title(lang), "html", "text/html", markup.into_string()))
    }
}
