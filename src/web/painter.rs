//! Writing a screen to the page, and only where something changed.
//!
//! An element that the page lacks is skipped, so a page that embeds the module may keep any panels it likes.

use std::collections::BTreeMap;

use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{Document, Element};

use crate::app::{Item, Patch, Screen};

/// In a hurry, a grid writes only this many of its changes, the last ones, and leaves the others to the next draws.
/// Filling all 400 cells of the largest board at once would hold the page up for a tenth of a second.
const HURRIED_WRITES: usize = 40;

/// What was last written to an element, where reading it back would be slow or would mislead.
#[derive(Default)]
struct Written {
    element: Option<Element>,
    markup: Option<String>,
    items: Vec<(Element, Item)>,
    value: Option<String>,
    revealed: String,
}

#[derive(Default)]
pub struct Painter(BTreeMap<String, Written>);

impl Painter {
    pub fn paint(&mut self, document: &Document, screen: Screen) {
        let most_writes = if screen.hurried { HURRIED_WRITES } else { usize::MAX };
        for (id, patch) in screen.patches {
            let Some(element) = document.get_element_by_id(&id) else { continue };
            let written = self.0.entry(id).or_default();
            if written.element.as_ref() != Some(&element) {
                *written = Written { element: Some(element.clone()), ..Written::default() };
            }
            match patch {
                Patch::Text(text) => set_text(&element, &text),
                Patch::Attribute(name, value) => set_attribute(&element, name, value.as_deref()),
                Patch::Flags(name, flags) => set_flags(&element, name, &flags),
                Patch::Checked(on) => set_property(&element, "checked", &on.into()),
                Patch::Value(value) if written.value.as_ref() == Some(&value) => {}
                Patch::Value(value) => {
                    set_property(&element, "value", &value.as_str().into());
                    written.value = Some(value);
                }
                Patch::Markup(markup, items) => written.fill(&element, markup, items, most_writes),
                // Measuring forces a layout, so it is worth avoiding.
                Patch::Reveal { key, .. } if key == written.revealed => {}
                Patch::Reveal { target, key } => {
                    reveal(&element, &target);
                    written.revealed = key;
                }
            }
        }
    }
}

impl Written {
    fn fill(&mut self, element: &Element, markup: String, items: Vec<Item>, most_writes: usize) {
        if self.markup.as_ref() != Some(&markup) {
            element.set_inner_html(&markup);
            self.markup = Some(markup);
            let spans = element.get_elements_by_tag_name("span");
            self.items = (0..items.len() as u32).filter_map(|at| Some((spans.item(at)?, Item::default()))).collect();
        }
        let changes = self.items.iter_mut().zip(items).rev().filter(|((_, old), new)| old != new);
        for ((span, old), new) in changes.take(most_writes) {
            set_text(span, &new.text);
            if let Some(parent) = span.parent_element() {
                set_attribute(&parent, "class", unless_empty(&new.class));
                set_attribute(&parent, "style", unless_empty(&new.style));
            }
            *old = new;
        }
    }
}

fn unless_empty(text: &str) -> Option<&str> {
    if text.is_empty() { None } else { Some(text) }
}

fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        let _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

/// Gives an attribute to each child whose flag is on, and takes it from the others.
fn set_flags(element: &Element, name: &str, flags: &[bool]) {
    let children = element.children();
    for (at, on) in (0..).zip(flags) {
        if let Some(child) = children.item(at) {
            set_attribute(&child, name, on.then_some(""));
        }
    }
}

/// Writing what a field already holds would move its caret.
fn set_property(element: &Element, name: &str, value: &JsValue) {
    if Reflect::get(element, &name.into()).as_ref() != Ok(value) {
        let _ = Reflect::set(element, &name.into(), value);
    }
}

/// Scrolls until a cell shows, with one more around it, clear of any row's label.
fn reveal(scroller: &Element, target: &str) {
    let find = |selector: &str| Some(scroller.query_selector(selector).ok()??.get_bounding_client_rect());
    let Some(cell) = find(target) else { return };
    let view = scroller.get_bounding_client_rect();
    let label_width = find("[scope=row]").map_or(0.0, |label| label.width());
    let across = distance_to_scroll(cell.left(), cell.width(), view.left() + label_width, view.right());
    let down = distance_to_scroll(cell.top(), cell.height(), view.top(), view.bottom());
    // Whole columns go under the label, lest half of level 19 be read as 9.
    let columns = (f64::from(scroller.scroll_left() + across) / cell.width()).round();
    scroller.set_scroll_left((columns * cell.width()).round() as i32);
    scroller.set_scroll_top(scroller.scroll_top() + down);
}

/// Along one axis, the pixels that bring a cell and its two neighbours between the edges of the view.
fn distance_to_scroll(cell_start: f64, cell_size: f64, view_start: f64, view_end: f64) -> i32 {
    let past_the_end = (cell_start + 2.0 * cell_size - view_end).max(0.0);
    let before_the_start = (view_start - (cell_start - cell_size)).max(0.0);
    (past_the_end - before_the_start) as i32
}
