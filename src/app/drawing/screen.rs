//! A picture of the page, as a list of what its elements should hold.

use maud::Markup;

use super::long_numbers::breaking_at_groups;

/// The changing part of a cell or of a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub text: String,
    pub class: String,
    pub style: String,
}

#[derive(Debug, PartialEq)]
pub enum Patch {
    Text(String),
    /// With no value, the attribute is removed.
    Attribute(&'static str, Option<String>),
    /// What a field holds. It is written only when it changes, so that typing is not disturbed.
    Value(String),
    Checked(bool),
    /// For each child in turn, whether it has this attribute.
    Flags(&'static str, Vec<bool>),
    /// Markup, and an item for each `<span>` in it: the text goes to the span, the class and the style to its parent.
    /// The elements last for as long as the markup stays the same.
    Markup(String, Vec<Item>),
    /// Scrolls the element until what `target` selects shows. `key` changes whenever that may have moved.
    Reveal {
        target: String,
        key: String,
    },
}

pub struct Screen {
    /// Each with the id of its element, in the order in which to apply them.
    pub patches: Vec<(String, Patch)>,
    /// Whether another picture follows at once, so that this one need not be whole.
    pub hurried: bool,
    pub(crate) pane_size: PaneSize,
}

/// The size of the open tool's panel, in rem.
#[derive(Clone, Copy, Default)]
pub(crate) struct PaneSize {
    pub width: f64,
    pub height: f64,
    /// In a scene, a pane leaves out its controls.
    pub is_in_scene: bool,
}

impl Screen {
    pub(crate) fn new(hurried: bool, pane_size: PaneSize) -> Self {
        Self { patches: Vec::new(), hurried, pane_size }
    }

    pub(crate) fn put(&mut self, id: &str, patch: Patch) {
        self.patches.push((id.into(), patch));
    }

    pub(crate) fn text(&mut self, id: &str, text: impl Into<String>) {
        self.put(id, Patch::Text(text.into()));
    }

    /// A text that may have very long numbers.
    pub(crate) fn figures(&mut self, id: &str, text: &str) {
        self.html(id, breaking_at_groups(text));
    }

    pub(crate) fn attribute(&mut self, id: &str, name: &'static str, value: impl ToString) {
        self.put(id, Patch::Attribute(name, Some(value.to_string())));
    }

    pub(crate) fn flag(&mut self, id: &str, name: &'static str, on: bool) {
        self.put(id, Patch::Attribute(name, on.then(String::new)));
    }

    pub(crate) fn show(&mut self, id: &str, shown: bool) {
        self.flag(id, "hidden", !shown);
    }

    pub(crate) fn value(&mut self, id: &str, value: impl ToString) {
        self.put(id, Patch::Value(value.to_string()));
    }

    pub(crate) fn html(&mut self, id: &str, markup: Markup) {
        self.grid(id, markup, Vec::new());
    }

    pub(crate) fn grid(&mut self, id: &str, markup: Markup, items: Vec<Item>) {
        self.put(id, Patch::Markup(markup.into_string(), items));
    }

    /// Has the scripts scroll to an element whenever it has news, and that news is not the same as before.
    pub(crate) fn bring_into_view(&mut self, id: &str, news: Option<impl ToString>) {
        self.put(id, Patch::Attribute("data-news", news.map(|news| news.to_string())));
    }

    /// See [`Patch::Reveal`].
    pub(crate) fn reveal(&mut self, id: &str, target: &str, key: String) {
        self.put(id, Patch::Reveal { target: target.into(), key });
    }

    /// Scrolling measures the page. After every write, the measures cost one layout between them.
    pub(crate) fn put_scrolling_last(&mut self) {
        let scrolling: Vec<_> =
            self.patches.extract_if(.., |(_, patch)| matches!(patch, Patch::Reveal { .. })).collect();
        self.patches.extend(scrolling);
    }
}

/// The names whose condition holds, as a class list.
pub(crate) fn classes(names: &[(&str, bool)]) -> String {
    names.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}
