//! The program of a scene, in the class's language. A comment at the end of a line names the part that the line is.

use super::lesson::{Lesson, Scene, Text};
use crate::lab::{Boxes, Language};
use crate::listing::{Notation, with_comments_in};
use crate::wording::Lang;

/// The parts that every search by backtracking has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum MethodPart {
    Choose,
    Check,
    Recurse,
    Undo,
}

impl MethodPart {
    fn comments(self) -> &'static [&'static str] {
        match self {
            Self::Choose => &["scegli"],
            Self::Check => &["controlla"],
            Self::Recurse => &["segna", "ricorri"],
            Self::Undo => &["annulla"],
        }
    }

    /// Its lines in a program, without their comments. A line that is there twice is given once.
    pub fn lines(self, program: &Boxes) -> Vec<&str> {
        let mut lines = Vec::new();
        for (code, comment) in program.init.lines().filter_map(|line| split_comment(line, program.language)) {
            let code = code.trim().trim_end_matches(" {");
            if self.comments().contains(&comment) && !lines.contains(&code) {
                lines.push(code);
            }
        }
        lines
    }
}

impl Lesson {
    /// A program in the wanted language, or else in the first that it has.
    pub fn program(&self, name: &str, wanted: Language) -> Option<Boxes> {
        let mut versions: Vec<Boxes> = self.programs.get(name)?.iter().cloned().map(Boxes::from).collect();
        versions.sort_by_key(|version| version.language != wanted);
        versions.into_iter().next()
    }

    /// The text that a scene runs. A scene that has its words in both languages has its comments in both too.
    pub fn program_of(&self, scene: &Scene, wanted: Language, lang: Lang) -> Option<Boxes> {
        let program = scene.program.as_ref()?;
        let mut boxes = self.program(&program.name, wanted)?;
        if let Some(comment) = &program.off {
            boxes.init = switched_off(&boxes.init, boxes.language, comment);
        }
        if matches!(scene.question, Text::Bilingual { .. }) {
            boxes.init = with_comments_in(&boxes.init, Notation::of(boxes.language), lang);
        }
        Some(boxes)
    }
}

fn comment_mark(language: Language) -> &'static str {
    match language {
        Language::Js | Language::Cpp => "//",
        Language::Python => "#",
    }
}

fn split_comment(line: &str, language: Language) -> Option<(&str, &str)> {
    line.split_once(comment_mark(language)).map(|(code, comment)| (code, comment.trim()))
}

/// Turns each statement with this comment into a comment, with the block that belongs to it.
fn switched_off(text: &str, language: Language, comment: &str) -> String {
    let indentation = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let mut lines = Vec::new();
    // The indentation of the statement that is being switched off, and whether it has opened a brace.
    let mut statement: Option<(usize, bool)> = None;
    for line in text.lines() {
        statement = statement.filter(|&(depth, has_brace)| {
            indentation(line) > depth || (has_brace && indentation(line) == depth && line.trim() == "}")
        });
        let code = split_comment(line, language).filter(|&(_, own)| own == comment).map(|(code, _)| code.trim_end());
        statement = statement.or(code.map(|code| (indentation(line), code.ends_with('{'))));
        lines.push(match statement {
            Some((depth, _)) => format!("{}{} {}", &line[..depth], comment_mark(language), &line[depth..]),
            None => line.to_owned(),
        });
    }
    lines.join("\n")
}
