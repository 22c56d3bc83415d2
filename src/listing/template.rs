//! Reads the templates, once each. They are part of the crate, so a fault in one is a panic that the tests meet.

use std::sync::OnceLock;

use strum::VariantArray;

use super::facts::{Condition, Facts, List, Tag};
use super::notation::{Form, Notation, Style};
use super::tokens::{Token, tokens};
use super::translate::phrase;
use crate::wording::Lang;

/// A line of the source file, before the puzzle is known.
pub(super) struct Line {
    text: String,
    /// The box that shows it, if one does, and the indentation that it loses there.
    pub shown: Option<(usize, usize)>,
    pub tag: Option<Tag>,
    /// Each with the answer that keeps the line.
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
        let mut reader = Reader { notation: style.notation, lang, shown: None, blocks: Vec::new(), lines: Vec::new() };
        reader.read(style.form.into());
        assert!(reader.blocks.is_empty(), "an if lacks its endif");
        reader.lines
    })
}

struct Reader {
    notation: Notation,
    lang: Lang,
    shown: Option<(usize, usize)>,
    /// The conditions of each `if` that is open.
    blocks: Vec<Vec<(Condition, bool)>>,
    lines: Vec<Line>,
}

impl Reader {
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
                ["box", "none"] => self.shown = None,
                ["box", number] => self.shown = Some((number.parse::<usize>().expect("a box") - 1, text.len())),
                ["include", name] => self.read(name),
                ["if", ref rest @ ..] => self.blocks.push(rest.iter().map(|word| condition(word)).collect()),
                ["endif"] => drop(self.blocks.pop().expect("an endif has its if")),
                _ => panic!("cannot read “{line}”"),
            }
        }
    }

    /// The words after a line are `[TAG] [each LIST] [if CONDITION…]`.
    fn add(&mut self, text: &str, words: &[&str]) {
        let (words, conditions) = words.split_at(words.iter().position(|&word| word == "if").unwrap_or(words.len()));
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
            shown: self.shown,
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
                    line += folder.keywords.iter().find(|word| word.0 == piece).map_or(piece, |word| word.1);
                }
                _ => line += piece,
            }
        }
        line
    }
}

fn condition(word: &str) -> (Condition, bool) {
    (named(word.trim_start_matches('!')), !word.starts_with('!'))
}

fn named<T: std::str::FromStr>(word: &str) -> T {
    word.parse().unwrap_or_else(|_| panic!("a template has the unknown word “{word}”"))
}
