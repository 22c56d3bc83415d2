//! The test that was made last.

use super::sheets::sheets;
use crate::app::common::Refusals;
use crate::app::files::Download;
use crate::practice::Paper;
use crate::wording::{Lang, say};

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum PaperField {
    PaperRows,
    PaperSeed,
}

#[derive(Default)]
pub(crate) struct WrittenTest {
    pub(super) paper: Option<Paper>,
    pub(super) refusals: Refusals<PaperField>,
}

impl WrittenTest {
    /// The markup to print.
    pub fn page(&self, lang: Lang) -> Option<Download> {
        let markup = sheets(self.paper.as_ref()?, lang);
        Some(Download::new(&say::sheet_title(lang), "html", "text/html", markup.into_string()))
    }
}
