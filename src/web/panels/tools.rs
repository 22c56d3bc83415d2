//! The tabs, and which pane shows.

use crate::web::dom;
use crate::web::tool::{TOOLS, Tool};

pub fn draw(open: Option<Tool>) {
    let name = TOOLS.iter().find(|(tool, _)| Some(*tool) == open).map_or("", |(_, name)| name);
    dom::attribute("page", "data-open", name);
    dom::attribute("more", "aria-expanded", &open.is_some().to_string());
    dom::flag("tools", "hidden", open.is_none());
    dom::flag("program", "hidden", open.is_some());
    for (_, tool) in TOOLS {
        dom::flag(&format!("pane-{tool}"), "hidden", tool != name);
        dom::attribute(&format!("tab-{tool}"), "aria-pressed", &(tool == name).to_string());
    }
}
