//! The link that was opened last, what there is to say of it, and the box Condividi.

use super::address;
use super::history::History;
use crate::app::common::{LinkNotices, LinkWarning, PageView, Refusal, Refusals};
use crate::app::drawing::PageAddress;
use crate::app::files::FileError;
use crate::puzzle::{Link, PasteError};
use crate::wording::{Lang, say};

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum LinksField {
    Link,
}

#[derive(Default)]
pub(crate) struct Links {
    pub history: History,
    pub(super) sharing: Sharing,
    /// The address bar keeps its cycle and its tool for as long as they are true.
    pub(super) last_opened: Link,
    pub(super) news: LinkNews,
    /// The news of the link that is being opened. It shows once the page has got there.
    pub(super) next_news: Option<LinkNews>,
    pub(super) address_error: Option<BadAddress>,
    pub(super) refusals: Refusals<LinksField>,
}

#[derive(Default)]
pub(super) struct LinkNews {
    /// The page confirms that it has opened a link which was pasted.
    was_pasted: bool,
    warnings: Vec<LinkWarning>,
}

#[derive(Default)]
pub(super) struct Sharing {
    pub is_open: bool,
    pub address: PageAddress,
    /// What has been typed or pasted over the link on show.
    pub typed: Option<String>,
    pub copied: Option<CopiedLink>,
}

pub(super) struct CopiedLink {
    pub link: String,
    /// Whether the clipboard took it.
    pub succeeded: bool,
}

pub(super) enum BadLink {
    Pasted(PasteError),
    Task(FileError),
}

/// A bad link in the address bar.
pub(super) struct BadAddress {
    pub cause: BadLink,
    /// Whether the page was loaded with it, and so shows the original puzzle.
    pub is_first: bool,
}

impl Refusal for BadLink {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Pasted(PasteError::BadLink(error)) => lang.link_error(error),
            Self::Pasted(PasteError::NotALink(keys)) if keys.is_empty() => say::link_not_a_link(lang),
            Self::Pasted(PasteError::NotALink(keys)) => say::link_no_known_key(lang, lang.unknown_keys(keys)),
            Self::Task(error) if *error == FileError::Newer => say::task_link_newer(lang),
            Self::Task(_) => say::task_link_garbled(lang),
        }
    }
}

impl Refusal for BadAddress {
    fn sentence(&self, lang: Lang) -> String {
        let cause = self.cause.sentence(lang);
        if self.is_first { say::link_fallback(lang, cause) } else { say::link_unchanged(lang, cause) }
    }
}

impl Links {
    pub(super) fn announce(&mut self, warnings: Vec<LinkWarning>, was_pasted: bool) {
        self.next_news = Some(LinkNews { was_pasted, warnings });
    }

    pub(super) fn forget_notices(&mut self) {
        self.news = LinkNews::default();
        self.address_error = None;
    }

    pub fn notices(&self, lang: Lang) -> LinkNotices {
        let mut sentences = vec![say::link_opened(lang)];
        sentences.extend(self.news.warnings.iter().map(|warning| match warning {
            LinkWarning::UnknownWord(key, word) => lang.unknown_word(*key, word),
            LinkWarning::UnknownKeys(keys) => lang.unknown_keys(keys),
        }));
        let is_warning = !self.news.warnings.is_empty();
        LinkNotices {
            error: self.address_error.as_ref().map(|error| error.sentence(lang)),
            news: (self.news.was_pasted || is_warning).then(|| sentences.join(" ")),
            is_warning,
        }
    }

    pub fn link_to_share(&self, page: &PageView) -> String {
        self.sharing.address.with_fragment(&address::for_sharing(page))
    }
}
