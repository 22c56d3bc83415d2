//! A picture of the page, as a list of what its elements should hold.

use maud::Markup;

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

#[derive(Default)]
pub struct Screen {
    /// Each with the id of its element, in the order in which to apply them.
    pub patches: Vec<(String, Patch)>,
    /// Whether another picture follows at once, so that this one need not be whole.
    pub hurried: bool,
}

impl Screen {
    pub(super) fn put(&mut self, id: &str, patch: Patch) {
        self.patches.push((id.into(), patch));
    }

    pub(super) fn text(&mut self, id: &str, text: impl Into<String>) {
        self.put(id, Patch::Text(text.into()));
    }

    pub(super) fn attribute(&mut self, id: &str, name: &'static str, value: impl ToString) {
        self.put(id, Patch::Attribute(name, Some(value.to_string())));
    }

    pub(super) fn flag(&mut self, id: &str, name: &'static str, on: bool) {
        self.put(id, Patch::Attribute(name, on.then(String::new)));
    }

    pub(super) fn show(&mut self, id: &str, shown: bool) {
        self.flag(id, "hidden", !shown);
    }

    pub(super) fn value(&mut self, id: &str, value: impl ToString) {
        self.put(id, Patch::Value(value.to_string()));
    }

    pub(super) fn html(&mut self, id: &str, markup: Markup) {
        self.grid(id, markup, Vec::new());
    }

    pub(super) fn grid(&mut self, id: &str, frame: Markup, items: Vec<Item>) {
        self.put(id, Patch::Markup(frame.into_string(), items));
    }
}

/// The names whose condition holds, as a class list.
pub(super) fn classes(names: &[(&str, bool)]) -> String {
    names.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}
