//! The tools. At most one is open, in the place of the program boxes.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::files::Task;
use crate::wording::{Lang, say};

/// A tool's name, in lower case, is its value for `view=` in links, which never changes, and its folder in `src/app`
/// and in `www/src/tools`. The tabs are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr, EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Puzzle,
    Play,
    Predict,
    Tree,
    Zeros,
    Count,
    Strategy,
    Lab,
    Class,
}

/// A group of tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum ToolGroup {
    Try,
    Understand,
    Program,
    Teach,
}

/// The pages of the tool In classe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ClassPage {
    #[default]
    Home,
    Compose,
    Mark,
    Paper,
    /// The list of the lessons.
    Lessons,
    /// One lesson, to edit.
    Editor,
    Handout,
}

impl Tool {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The tool in which a task is done.
    pub(crate) fn of_task(task: &Task) -> Self {
        if task.exercise().is_some() { Self::Lab } else { Self::Predict }
    }

    /// Whether the board shows the tool's own [activity](super::Activity), in the place of the search.
    pub(crate) fn has_activity(self) -> bool {
        matches!(self, Self::Play | Self::Predict | Self::Lab)
    }

    pub(crate) fn group(self) -> ToolGroup {
        match self {
            Self::Puzzle | Self::Play | Self::Predict => ToolGroup::Try,
            Self::Tree | Self::Zeros | Self::Count => ToolGroup::Understand,
            Self::Strategy | Self::Lab => ToolGroup::Program,
            Self::Class => ToolGroup::Teach,
        }
    }

    pub(crate) fn title(self, lang: Lang) -> String {
        match self {
            Self::Puzzle => say::tool_puzzle(lang),
            Self::Play => say::tool_play(lang),
            Self::Predict => say::tool_predict(lang),
            Self::Tree => say::tool_tree(lang),
            Self::Zeros => say::tool_zeros(lang),
            Self::Count => say::tool_count(lang),
            Self::Strategy => say::tool_strategy(lang),
            Self::Lab => say::tool_lab(lang),
            Self::Class => say::tool_class(lang),
        }
    }
}

impl ToolGroup {
    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Try => say::group_try(lang),
            Self::Understand => say::group_understand(lang),
            Self::Program => say::group_program(lang),
            Self::Teach => say::group_teach(lang),
        }
    }
}
