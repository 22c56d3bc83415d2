//! The tools' tabs, in their groups, and which pane shows.

use maud::html;
use strum::VariantArray;

use super::screen::{Patch, Screen};
use crate::app::tool::{Group, Tool};
use crate::wording::{Lang, say};

pub fn draw(screen: &mut Screen, open: Option<Tool>, lang: Lang) {
    let tabs = html! {
        @for &group in Group::VARIANTS {
            div role="group" aria-label=(group_name(group, lang)) {
                small aria-hidden="true" { (group_name(group, lang)) }
                @for tool in Tool::VARIANTS.iter().filter(|tool| tool.group() == group) {
                    button type="button" id={ "tab-" (tool.name()) } data-tool=(tool.name()) { (title(*tool, lang)) }
                }
            }
        }
    };
    screen.html("tabs", tabs);
    screen.attribute("page", "data-open", open.map_or("", Tool::name));
    screen.attribute("more", "aria-expanded", open.is_some());
    for &tool in Tool::VARIANTS {
        screen.show(&format!("pane-{}", tool.name()), open == Some(tool));
        screen.attribute(&format!("tab-{}", tool.name()), "aria-pressed", open == Some(tool));
    }
}

/// On a phone the tabs scroll sideways.
pub fn keep_in_view(screen: &mut Screen, open: Option<Tool>) {
    let name = open.map_or("", Tool::name);
    screen.put("tabs", Patch::Reveal { target: format!("#tab-{name}"), key: name.into() });
}

fn group_name(group: Group, lang: Lang) -> String {
    match group {
        Group::Try => say::group_try(lang),
        Group::Understand => say::group_understand(lang),
        Group::Program => say::group_program(lang),
        Group::Teach => say::group_teach(lang),
    }
}

fn title(tool: Tool, lang: Lang) -> String {
    match tool {
        Tool::Puzzle => say::tool_puzzle(lang),
        Tool::Play => say::tool_play(lang),
        Tool::Predict => say::tool_predict(lang),
        Tool::Tree => say::tool_tree(lang),
        Tool::Zeros => say::tool_zeros(lang),
        Tool::Count => say::tool_count(lang),
        Tool::Strategy => say::tool_strategy(lang),
        Tool::Lab => say::tool_lab(lang),
        Tool::Class => say::tool_class(lang),
    }
}
