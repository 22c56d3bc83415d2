//! Condividi, and what there is to say about the link that was opened last.

use crate::puzzle::Key;
use crate::wording::{Lang, say};

#[derive(Default)]
pub(super) struct Sharing {
    pub is_open: bool,
    /// The page's own address, up to the `#`.
    pub base: String,
    /// What has been typed or pasted over the link on show.
    pub typed: Option<String>,
    /// The link that was last copied, and whether the clipboard took it.
    pub copied: Option<(String, bool)>,
    /// Whether a link has just been opened from the field.
    pub opened: bool,
    pub warnings: Vec<Warning>,
}

/// Something in a link that was left aside.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Warning {
    UnknownWord(Key, String),
    UnknownKeys(Vec<String>),
}

impl Sharing {
    /// Whether the page has an address that others can reach.
    pub fn is_on_the_web(&self) -> bool {
        self.base.starts_with("http://") || self.base.starts_with("https://")
    }

    /// What comes before the `#` of a link to share. A folder on this computer would mean nothing on another.
    pub fn address(&self) -> &str {
        if self.is_on_the_web() { &self.base } else { "percorsi.html" }
    }

    pub fn has_warning(&self) -> bool {
        !self.warnings.is_empty()
    }

    pub fn forget_news(&mut self) {
        (self.opened, self.warnings) = (false, Vec::new());
    }

    pub fn news(&self, lang: Lang) -> Option<String> {
        let warnings = self.warnings.iter().map(|warning| match warning {
            Warning::UnknownWord(key, word) => lang.unknown_word(*key, word),
            Warning::UnknownKeys(keys) => lang.unknown_keys(keys),
        });
        let sentences: Vec<String> = [say::link_opened(lang)].into_iter().chain(warnings).collect();
        (self.opened || self.has_warning()).then(|| sentences.join(" "))
    }
}
