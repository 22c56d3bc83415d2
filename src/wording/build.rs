//! The crate's build script. It makes a function of each sentence in the catalogues, and fails if they disagree.
//!
//! A catalogue line is `key = text`. In the text, `{0}` is the first argument, and `{0|one|many}` is a word that
//! agrees with it. `play_back = La pedina è tornata al numero {0}, in {1}.` becomes `say::play_back(lang, _, _)`.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, path::Path};

/// Each variant of `Lang`, with its catalogue.
const CATALOGUES: [(&str, &str); 2] = [("Italian", "src/wording/it.txt"), ("English", "src/wording/en.txt")];

enum Piece {
    Text(String),
    Argument(usize),
    Agreeing(usize, String, String),
}

fn main() -> Result<(), String> {
    let mut sentences: BTreeMap<String, BTreeMap<&str, Vec<Piece>>> = BTreeMap::new();
    for (lang, file) in CATALOGUES {
        println!("cargo::rerun-if-changed={file}");
        let catalogue = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
        for line in catalogue.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let parsed = line.split_once(" = ").and_then(|(key, text)| Some((key, pieces(text)?)));
            let (key, pieces) = parsed.ok_or(format!("{file}: cannot read “{line}”"))?;
            if sentences.entry(key.into()).or_default().insert(lang, pieces).is_some() {
                return Err(format!("{file} has {key} twice"));
            }
        }
    }
    let functions: Result<String, String> = sentences.iter().map(|(key, texts)| function(key, texts)).collect();
    let folder = env::var("OUT_DIR").map_err(|error| error.to_string())?;
    fs::write(Path::new(&folder).join("say.rs"), functions?).map_err(|error| error.to_string())
}

fn pieces(mut text: &str) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    while let Some((before, after)) = text.split_once('{') {
        let (slot, rest) = after.split_once('}')?;
        pieces.push(Piece::Text(before.into()));
        pieces.push(match slot.split('|').collect::<Vec<_>>()[..] {
            [at] => Piece::Argument(at.parse().ok()?),
            [at, one, many] => Piece::Agreeing(at.parse().ok()?, one.into(), many.into()),
            _ => return None,
        });
        text = rest;
    }
    pieces.push(Piece::Text(text.into()));
    Some(pieces)
}

fn function(key: &str, texts: &BTreeMap<&str, Vec<Piece>>) -> Result<String, String> {
    let arguments = |pieces: &[Piece]| pieces.iter().filter_map(Piece::argument).collect::<BTreeSet<_>>();
    let count = texts.values().map(|pieces| arguments(pieces).len()).max().unwrap_or(0);
    let mut arms = String::new();
    for (lang, file) in CATALOGUES {
        let pieces = texts.get(lang).ok_or(format!("{file} lacks {key}"))?;
        if !arguments(pieces).into_iter().eq(0..count) {
            return Err(format!("{file}: {key} must use each of its {count} arguments"));
        }
        let parts: Vec<String> = pieces.iter().map(Piece::expression).collect();
        arms += &format!("Lang::{lang} => [{}].concat(),\n", parts.join(", "));
    }
    let parameter = |at: usize| {
        let agreed = texts.values().flatten().any(|piece| matches!(piece, Piece::Agreeing(with, ..) if *with == at));
        format!(", a{at}: impl {}", if agreed { "Amount" } else { "Word" })
    };
    let parameters: String = (0..count).map(parameter).collect();
    Ok(format!("pub(crate) fn {key}(lang: Lang{parameters}) -> String {{\nmatch lang {{\n{arms}}}\n}}\n"))
}

impl Piece {
    fn argument(&self) -> Option<usize> {
        match self {
            Self::Text(_) => None,
            Self::Argument(at) | Self::Agreeing(at, ..) => Some(*at),
        }
    }

    fn expression(&self) -> String {
        match self {
            Self::Text(text) => format!("{text:?}"),
            Self::Argument(at) => format!("a{at}.word(lang).as_str()"),
            Self::Agreeing(at, one, many) => format!("if a{at}.is_one() {{ {one:?} }} else {{ {many:?} }}"),
        }
    }
}
