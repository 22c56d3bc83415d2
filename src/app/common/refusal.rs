//! Why a command was refused. A refusal is kept as a value, and becomes a sentence only when it is drawn.

use strum::VariantArray;

use crate::app::drawing::{Patch, Screen};
use crate::app::files::FileError;
use crate::puzzle::{LinkError, ListError, SpecError};
use crate::wording::{Lang, NumberError, excerpt, say};

/// Whether a command was accepted.
pub(crate) type Accepted = Result<(), Refused>;
pub(crate) struct Refused;

pub(crate) trait Refusal {
    fn sentence(&self, lang: Lang) -> String;
}

/// The refusals of one feature, at most one for each of its fields. A field's name is its element's id, and its
/// refusal shows in `#<name>-error`.
pub(crate) struct Refusals<Field> {
    current: Vec<FieldRefusal<Field>>,
    /// How many there have been.
    count: u32,
}

struct FieldRefusal<Field> {
    field: Field,
    refusal: Box<dyn Refusal>,
    /// It tells a refusal from the same one before it, so that each comes into view.
    number: u32,
}

impl<Field> Default for Refusals<Field> {
    fn default() -> Self {
        Self { current: Vec::new(), count: 0 }
    }
}

impl<Field: Copy + PartialEq + VariantArray + Into<&'static str>> Refusals<Field> {
    /// Notes a refusal beside a field, or clears the one that was there.
    pub fn check<T>(&mut self, field: Field, result: Result<T, impl Refusal + 'static>) -> Result<T, Refused> {
        self.remove(field);
        result.map_err(|refusal| self.add(field, refusal))
    }

    pub fn add(&mut self, field: Field, refusal: impl Refusal + 'static) -> Refused {
        self.remove(field);
        self.count += 1;
        self.current.push(FieldRefusal { field, refusal: Box::new(refusal), number: self.count });
        Refused
    }

    pub fn remove(&mut self, field: Field) {
        self.current.retain(|known| known.field != field);
    }

    pub fn clear(&mut self) {
        self.current.clear();
    }

    pub fn has(&self, field: Field) -> bool {
        self.current.iter().any(|known| known.field == field)
    }

    pub fn draw(&self, screen: &mut Screen, lang: Lang) {
        for &field in Field::VARIANTS {
            let refused = self.current.iter().find(|known| known.field == field);
            let id: &str = field.into();
            let error_id = format!("{id}-error");
            screen.put(id, Patch::Attribute("aria-invalid", refused.map(|_| "true".into())));
            screen.text(&error_id, refused.map(|refused| refused.refusal.sentence(lang)).unwrap_or_default());
            screen.bring_into_view(&error_id, refused.map(|refused| refused.number));
        }
    }
}

/// A file that was not opened, with its name.
pub(crate) struct FileRefusal(pub String, pub FileError);

impl Refusal for FileRefusal {
    fn sentence(&self, lang: Lang) -> String {
        let Self(name, error) = self;
        say::file_refused(lang, excerpt(name), error.sentence(lang))
    }
}

impl Refusal for FileError {
    fn sentence(&self, lang: Lang) -> String {
        FileError::sentence(self, lang)
    }
}

impl Refusal for NumberError {
    fn sentence(&self, lang: Lang) -> String {
        lang.number_error(*self)
    }
}

impl Refusal for SpecError {
    fn sentence(&self, lang: Lang) -> String {
        lang.spec_error(self)
    }
}

impl Refusal for ListError {
    fn sentence(&self, lang: Lang) -> String {
        lang.list_error(*self)
    }
}

impl Refusal for LinkError {
    fn sentence(&self, lang: Lang) -> String {
        lang.link_error(self)
    }
}
