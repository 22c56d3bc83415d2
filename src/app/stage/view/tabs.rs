//! The tools' tabs, in their groups, as a bar or as a menu, and which pane shows.

use maud::html;
use strum::VariantArray;

use crate::app::common::{Tool, ToolGroup};
use crate::app::drawing::Screen;
use crate::app::stage::layout::{Layout, Panel};
use crate::app::stage::state::Stage;
use crate::wording::Lang;

pub fn draw(screen: &mut Screen, stage: &Stage, layout: &Layout, open: Option<Tool>, lang: Lang) {
    let tabs = html! {
        @for &group in ToolGroup::VARIANTS {
            div role="group" aria-label=(group.title(lang)) {
                small aria-hidden="true" { (group.title(lang)) }
                @for tool in Tool::VARIANTS.iter().filter(|tool| tool.group() == group) {
                    button type="button" id={ "tab-" (tool.name()) } data-tool=(tool.name()) { (tool.title(lang)) }
                }
            }
        }
    };
    let name = open.map_or("", Tool::name);
    screen.html("tabs", tabs);
    screen.attribute("page", "data-open", name);
    let has_bar = layout.panels.contains_key(&Panel::Tabs);
    screen.show("tool-bar", has_bar || stage.shows_menu());
    screen.flag("tool-bar", "data-menu", !has_bar);
    screen.attribute("more", "aria-expanded", has_bar || stage.shows_menu());
    for &tool in Tool::VARIANTS {
        screen.show(&format!("pane-{}", tool.name()), open == Some(tool));
        screen.attribute(&format!("tab-{}", tool.name()), "aria-pressed", open == Some(tool));
    }
    // In a narrow window the tabs scroll sideways.
    screen.reveal("tabs", &format!("#tab-{name}"), name.into());
}
