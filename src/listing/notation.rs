//! The ways of writing the program, and the folder of each.

use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::translate::phrase;
use crate::lab::Language;
use crate::wording::Lang;

/// Makes `Notation` from a line for each: its variant, its folder and the extension of its files.
macro_rules! notations {
    ($($(#[$attribute:meta])* $variant:ident: $folder:literal, $extension:literal;)+) => {
        /// A language in which the program is shown. Its name, in lower case, is its value for `code=` in links, which
        /// never changes.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[derive(VariantArray, IntoStaticStr, EnumString)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Notation {
            $($(#[$attribute])* $variant,)+
        }

        static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
            vec![$(Folder::new($extension, include_str!(concat!($folder, "/notation.txt")), [
                ("loop", include_str!(concat!($folder, "/loop.", $extension))),
                ("recursive", include_str!(concat!($folder, "/recursive.", $extension))),
                ("board", include_str!(concat!($folder, "/board.", $extension))),
                ("helpers", include_str!(concat!($folder, "/helpers.", $extension))),
            ])),+]
        });
    };
}

notations! {
    #[default]
    Js: "js", "js";
    Pseudo: "pseudo", "txt";
    Cpp: "cpp", "cpp";
    Python: "python", "py";
}

/// Whether the program is a loop or a recursion. Its name, in lower case, is its value for `form=` in links, which
/// never changes.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumString,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    #[default]
    Loop,
    Recursive,
}

/// One of the ways of writing the program. The default is the original page's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub notation: Notation,
    pub form: Form,
}

/// What a notation's folder holds.
pub(super) struct Folder {
    pub extension: &'static str,
    title: &'static str,
    /// The mark that begins a comment.
    pub comment: &'static str,
    /// The opening and the closing bracket around a pair of numbers.
    pub brackets: (&'static str, &'static str),
    /// Each keyword in Italian and in English. Only in pseudocode do the two differ.
    pub keywords: Vec<(&'static str, &'static str)>,
    templates: [(&'static str, &'static str); 4],
}

impl Notation {
    pub(crate) fn title(self, lang: Lang) -> String {
        phrase(self.folder().title, lang).to_owned()
    }

    /// The language of the laboratory. Pseudocode cannot be run.
    pub(crate) fn language(self) -> Language {
        match self {
            Self::Js | Self::Pseudo => Language::Js,
            Self::Cpp => Language::Cpp,
            Self::Python => Language::Python,
        }
    }

    pub(crate) fn of(language: Language) -> Self {
        match language {
            Language::Js => Self::Js,
            Language::Cpp => Self::Cpp,
            Language::Python => Self::Python,
        }
    }

    pub(super) fn folder(self) -> &'static Folder {
        &FOLDERS[self as usize]
    }
}

impl Folder {
    fn new(extension: &'static str, settings: &'static str, templates: [(&'static str, &'static str); 4]) -> Self {
        let values = |key| settings.lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix(" = "));
        let value = |key| values(key).next().expect("notation.txt has every key");
        let keywords = values("keywords").flat_map(str::split_whitespace);
        Self {
            extension,
            title: value("title"),
            comment: value("comment"),
            brackets: value("brackets").split_at(1),
            keywords: keywords.map(|word| word.split_once('/').unwrap_or((word, word))).collect(),
            templates,
        }
    }

    pub fn template(&self, name: &str) -> &'static str {
        self.templates.iter().find(|(file, _)| *file == name).expect("a template of the folder").1
    }
}

/// A program of ours, with its comments in a language.
pub(crate) fn with_comments_in(program: &str, notation: Notation, lang: Lang) -> String {
    let mark = format!("{} ", notation.folder().comment);
    let translated = program.lines().map(|line| match line.rsplit_once(&mark) {
        Some((code, comment)) => format!("{code}{mark}{}", phrase(comment, lang)),
        None => line.to_owned(),
    });
    translated.collect::<Vec<_>>().join("\n")
}
