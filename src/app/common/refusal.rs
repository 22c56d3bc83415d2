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
pub(crate) struct Refusals<Field>(Vec<(Field, Box<dyn Refusal>)>);

impl<Field> Default for Refusals<Field> {
    fn default() -> Self {
        Self(Vec::new())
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
        self.0.push((field, Box::new(refusal)));
        Refused
    }

    pub fn remove(&mut self, field: Field) {
        self.0.retain(|(known, _)| *known != field);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.iter().any(|(known, _)| *known == field)
    }

    fn sentence(&self, field: Field, lang: Lang) -> Option<String> {
        let (_, refusal) = self.0.iter().find(|(known, _)| *known == field)?;
        Some(refusal.sentence(lang))
    }

    pub fn draw(&self, screen: &mut Screen, lang: Lang) {
        for &field in Field::VARIANTS {
            draw_refusal(screen, field.into(), self.sentence(field, lang));
        }
    }
}

fn draw_refusal(screen: &mut Screen, id: &str, sentence: Option<String>) {
    screen.put(id, Patch::Attribute("aria-invalid", sentence.is_some().then(|| "true".into())));
    screen.text(&format!("{id}-error"), sentence.unwrap_or_default());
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
