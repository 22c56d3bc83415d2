//! Parses the templates, each when it is first needed. They are part of the crate, so a fault in one panics in the
//! tests.

use std::sync::OnceLock;

use strum::VariantArray;

use super::facts::{Condition, Facts, List, Tag};
use super::notation::{Form, Notation, Style};
use super::tokens::{Token, tokens};
use super::translate::phrase;
use crate::wording::Lang;

/// Where the page shows a line.
#[derive(Clone, Copy)]
pub(super) struct BoxPlacement {
    /// Which of the three boxes, from 0.
    pub box_index: usize,
    /// The characters of indentation that are removed there.
    pub indentation: usize,
}

/// A line of the source file, before the puzzle is known.
pub(super) struct Line {
    text: String,
    /// A line with no placement is only in the source file.
    pub placement: Option<BoxPlacement>,
    pub tag: Option<Tag>,
    /// The line is kept only if each condition has the value beside it.
    conditions: Vec<(Condition, bool)>,
    list: Option<List>,
}

impl Line {
    /// What the line becomes for a puzzle: nothing, one line or several.
    pub fn texts(&self, facts: &Facts) -> impl Iterator<Item = String> {
        let kept = self.conditions.iter().all(|&(condition, wanted)| facts.holds(condition) == wanted);
        let times = if kept { self.list.map_or(1, |list| facts.length(list)) } else { 0 };
        (0..times).map(move |at| {
            let mut parts = self.text.split('$');
            let mut text = parts.next().unwrap_or_default().to_owned();
            for part in parts {
                let length = part.find(|sign: char| !sign.is_ascii_lowercase() && sign != '_').unwrap_or(part.len());
                text += &facts.value(&part[..length], at);
                text += &part[length..];
            }
            text
        })
    }
}

pub(super) fn template(style: Style, lang: Lang) -> &'static [Line] {
    type InEachLang = [OnceLock<Vec<Line>>; 2];
    static READ: [[InEachLang; Form::VARIANTS.len()]; Notation::VARIANTS.len()] =
        [const { [const { [const { OnceLock::new() }; 2] }; Form::VARIANTS.len()] }; Notation::VARIANTS.len()];
    READ[style.notation as usize][style.form as usize][lang as usize].get_or_init(|| {
        let mut parser =
            TemplateParser { notation: style.notation, lang, placement: None, blocks: Vec::new(), lines: Vec::new() };
        parser.read(style.form.into());
        assert!(parser.blocks.is_empty(), "an if lacks its endif");
        parser.lines
    })
}

struct TemplateParser {
    notation: Notation,
    lang: Lang,
    /// The placement that the last `box` directive set.
    placement: Option<BoxPlacement>,
    /// The conditions of each `if` that is open.
    blocks: Vec<Vec<(Condition, bool)>>,
    lines: Vec<Line>,
}

impl TemplateParser {
    fn read(&mut self, name: &str) {
        let folder = self.notation.folder();
        let mark = format!("{}@", folder.comment);
        for line in folder.template(name).lines() {
            let (text, note) = line.split_once(&mark).unwrap_or((line, ""));
            let words: Vec<&str> = note.split_whitespace().collect();
            if words.is_empty() || !text.trim().is_empty() {
                self.add(text.trim_end(), &words);
                continue;
            }
            match words[..] {
                ["box", "none"] => self.placement = None,
                ["box", number] => {
                    let number: usize = number.parse().expect("a box");
                    self.placement = Some(BoxPlacement { box_index: number - 1, indentation: text.len() });
                }
                ["include", name] => self.read(name),
                ["if", ref rest @ ..] => self.blocks.push(rest.iter().map(|word| condition(word)).collect()),
                ["endif"] => {
                    self.blocks.pop().expect("an endif has its if");
                }
                _ => panic!("cannot read “{line}”"),
            }
        }
    }

    /// The words after a line are `[TAG] [each LIST] [if CONDITION…]`.
    fn add(&mut self, text: &str, words: &[&str]) {
        let if_at = words.iter().position(|&word| word == "if").unwrap_or(words.len());
        let (words, conditions) = words.split_at(if_at);
        let (tag, list) = match *words {
            [] => (None, None),
            [tag] => (Some(tag), None),
            ["each", list] => (None, Some(list)),
            [tag, "each", list] => (Some(tag), Some(list)),
            _ => panic!("cannot read the tags of “{text}”"),
        };
        let own = conditions.iter().skip(1).map(|word| condition(word));
        self.lines.push(Line {
            text: self.translated(text),
            placement: self.placement,
            tag: tag.map(named),
            conditions: self.blocks.iter().flatten().copied().chain(own).collect(),
            list: list.map(named),
        });
    }

    fn translated(&self, text: &str) -> String {
        let folder = self.notation.folder();
        let mut line = String::new();
        for (kind, piece) in tokens(self.notation, text) {
            match (kind, self.lang) {
                (Some(Token::Comment), lang) => {
                    line.extend([folder.comment, " ", phrase(piece[folder.comment.len()..].trim(), lang)]);
                }
                (Some(Token::Literal), lang) => line += phrase(piece, lang),
                (Some(Token::Keyword), Lang::English) => {
                    let spellings = folder.keywords.iter().find(|&&(italian, _)| italian == piece);
                    line += spellings.map_or(piece, |&(_, english)| english);
                }
                (Some(Token::Keyword), Lang::Italian) | (Some(Token::Call) | None, _) => line += piece,
            }
        }
        line
    }
}

/// A condition, and the value that it must have: false if it is written with `!`.
fn condition(word: &str) -> (Condition, bool) {
    (named(word.trim_start_matches('!')), !word.starts_with('!'))
}

fn named<T: std::str::FromStr>(word: &str) -> T {
    word.parse().unwrap_or_else(|_| panic!("a template has the unknown word “{word}”"))
}
