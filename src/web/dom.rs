//! Writing to the page, and only where something changed.
//!
//! An element that the page lacks is skipped, so a page that embeds the module may keep any panels it likes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use web_sys::{Document, Element};

/// What was last written to an element.
#[derive(Default)]
struct Written {
    element: Option<Element>,
    html: Option<String>,
    items: Vec<(Element, Item)>,
}

thread_local! {
    static WRITTEN: RefCell<BTreeMap<&'static str, Written>> = RefCell::default();
    static RATION: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// In a hurry, a grid writes only its last few changes and leaves the others to the next draws.
/// Filling every cell of a large board at once would hold the page up for a tenth of a second.
pub fn hurry(hurried: bool) {
    RATION.set(if hurried { 40 } else { usize::MAX });
}

/// The changing part of a cell or of a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub text: String,
    pub class: String,
    pub style: String,
}

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn element(id: &str) -> Option<Element> {
    document()?.get_element_by_id(id)
}

/// Text made safe to stand in markup, in an attribute too.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

pub fn text(id: &str, text: &str) {
    if let Some(element) = element(id)
        && element.text_content().as_deref() != Some(text)
    {
        element.set_text_content(Some(text));
    }
}

pub fn attribute(id: &str, name: &str, value: &str) {
    if let Some(element) = element(id)
        && element.get_attribute(name).as_deref() != Some(value)
    {
        let _ = element.set_attribute(name, value);
    }
}

/// Sets what a field holds.
pub fn value(id: &str, value: &str) {
    if let Some(element) = element(id) {
        let _ = js_sys::Reflect::set(&element, &"value".into(), &value.into());
    }
}

/// Sets or removes an attribute such as `hidden`.
pub fn flag(id: &str, name: &str, on: bool) {
    if let Some(element) = element(id) {
        let _ = element.toggle_attribute_with_force(name, on);
    }
}

/// Fills an element with markup. Any text in it that is not ours must have been through [`escape`].
pub fn html(id: &'static str, html: String) {
    grid(id, html, Vec::new());
}

/// Fills an element with `frame`, then gives each `<span>` in it an item: the text goes to the span,
/// the class and style to its parent. The elements last as long as the frame stays the same.
pub fn grid(id: &'static str, frame: String, items: Vec<Item>) {
    let Some(element) = element(id) else { return };
    WRITTEN.with_borrow_mut(|all| {
        let written = all.entry(id).or_default();
        if written.element.as_ref() != Some(&element) || written.html.as_ref() != Some(&frame) {
            element.set_inner_html(&frame);
            let spans = element.get_elements_by_tag_name("span");
            let spans = (0..items.len() as u32).filter_map(|at| spans.item(at));
            let items = spans.map(|span| (span, Item::default())).collect();
            *written = Written { element: Some(element), html: Some(frame), items };
        }
        let changes = written.items.iter_mut().zip(items).rev().filter(|((_, old), new)| old != new);
        for ((span, old), new) in changes.take(RATION.get()) {
            if old.text != new.text {
                span.set_text_content(Some(&new.text));
            }
            if (&old.class, &old.style) != (&new.class, &new.style)
                && let Some(parent) = span.parent_element()
            {
                for (name, value) in [("class", &new.class), ("style", &new.style)] {
                    let _ = match value.is_empty() {
                        true => parent.remove_attribute(name),
                        false => parent.set_attribute(name, value),
                    };
                }
            }
            *old = new;
        }
    });
}

/// Whether a scroller already follows this, and from now on it does. Measuring forces a layout, so it is worth avoiding.
pub fn follows(scroller: &Element, what: &str) -> bool {
    let known = scroller.get_attribute("data-follows").as_deref() == Some(what);
    if !known {
        let _ = scroller.set_attribute("data-follows", what);
    }
    known
}

/// Scrolls until a cell shows, with one more around it. A label covers `inset` pixels on the scroller's left.
pub fn reveal(scroller: &Element, cell: &Element, inset: f64) {
    let (view, cell) = (scroller.get_bounding_client_rect(), cell.get_bounding_client_rect());
    let shift = |from: f64, size: f64, first: f64, last: f64| {
        ((from + 2.0 * size - last).max(0.0) + (from - size - first).min(0.0)) as i32
    };
    scroller
        .set_scroll_left(scroller.scroll_left() + shift(cell.left(), cell.width(), view.left() + inset, view.right()));
    scroller.set_scroll_top(scroller.scroll_top() + shift(cell.top(), cell.height(), view.top(), view.bottom()));
}

/// The names whose condition holds, as a class list.
pub fn classes(names: &[(&str, bool)]) -> String {
    names.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

/// Fires an event on the document. Its listeners run at once, so they must not find the session borrowed.
pub fn announce(name: &str) {
    if let (Some(document), Ok(event)) = (document(), web_sys::Event::new(name)) {
        let _ = document.dispatch_event(&event);
    }
}
