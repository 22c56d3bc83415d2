//! What a feature is handed when it is to be drawn: the facts that other parts of the page have.

use super::clock::Clock;
use super::pace::Pace;
use super::scene::OpenScene;
use super::settings::Settings;
use super::store::Store;
use super::tool::ClassPage;
use crate::lessons::ScenePanel;
use crate::puzzle::Link;
use crate::search::{Prescan, Search};
use crate::wording::Lang;

pub(crate) struct PageView<'a> {
    pub settings: &'a Settings,
    pub store: &'a Store,
    pub clock: Clock,
    pub pace: &'a Pace,
    pub search: &'a Search,
    pub prescan: &'a Prescan,
    /// The link to what is on the screen.
    pub link: Link,
    /// What that link leaves out.
    pub sharing_notes: Vec<String>,
    /// Whether there is a puzzle before this one to go back to.
    pub has_earlier_puzzle: bool,
    pub scene: Option<&'a OpenScene>,
    /// The page of In classe, while that tool is open.
    pub class_page: Option<ClassPage>,
}

/// What there is to say, beside the narration, of the link that was opened last.
pub(crate) struct LinkNotices {
    /// Why the address was refused.
    pub error: Option<String>,
    pub news: Option<String>,
    /// Whether the news is that some of the link was ignored.
    pub is_warning: bool,
}

impl PageView<'_> {
    pub fn lang(&self) -> Lang {
        self.settings.lang
    }

    /// The panels of a scene that has the stage to itself.
    pub fn scene_panels(&self) -> Option<&[ScenePanel]> {
        self.scene?.panels_alone(self.settings.tool)
    }
}
