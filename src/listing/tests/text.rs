//! The listings as text: their size, their languages, and what may never change.

use super::{LANGS, puzzle, puzzles, styles};
use crate::listing::code::When;
use crate::listing::tokens::Token;
use crate::listing::{Code, Form, Notation, Style, listing, most_lit, source_file, tokens};
use crate::puzzle::{Puzzle, Strategy};
use crate::wording::Lang;

/// Between them they have every line of every template.
fn varied() -> Vec<Puzzle> {
    puzzles(&[
        "w=5&h=5",
        "w=1&h=1",
        "w=8&h=8&moves=knight&end=8,8",
        "w=10&h=10&moves=hundred",
        "w=20&h=20&start=12,12&end=20,20&holes=3,3&path=13,12;13,13&moves=1,0;0,1;-1,-1",
    ])
}

#[test]
fn lines_fit_the_width_of_a_box_and_are_in_the_file() {
    for (puzzle, style) in varied().iter().flat_map(|puzzle| styles().map(move |style| (puzzle, style))) {
        for lang in LANGS {
            let (_, file) = source_file(puzzle, style, lang);
            assert!(!file.contains(['@', '$']), "{file}");
            for code in listing(puzzle, style, lang) {
                let mut rest = file.lines().map(str::trim);
                for (when, line) in &code.0 {
                    assert!(rest.any(|written| written == line.trim()), "{style:?}: the file lacks “{line}”");
                    // The default's text is fixed, and an end with two figures makes two of its lines wider.
                    let fixed = style == Style::default() && puzzle.width() == 20 && line.contains("20");
                    let most = if *when == When::NEVER { 42 } else { 38 };
                    assert!(fixed || line.chars().count() <= most, "{style:?}: “{line}” is too wide");
                }
            }
        }
    }
}

#[test]
fn the_original_fits_the_height_of_the_boxes() {
    for (strategy, most) in [(Strategy::Plain, 19), (Strategy::Prune, 23), (Strategy::Warnsdorff, 23)] {
        for style in styles() {
            let boxes = listing(&Puzzle::default().with_strategy(strategy), style, Lang::Italian);
            let [setup, second, third] = boxes.each_ref().map(Code::lines_to_show);
            assert!(setup <= 9 && second + third <= most, "{style:?} {strategy:?}: {setup}, {second}, {third}");
            assert_eq!(boxes[2].0.is_empty(), style.form == Form::Recursive);
        }
    }
    let boxes = listing(&Puzzle::default(), Style::default(), Lang::Italian);
    assert_eq!((boxes.each_ref().map(Code::lines_to_show), most_lit(&boxes)), ([6, 10, 7], 12));
}

#[test]
fn every_comment_and_message_has_its_english() {
    for (puzzle, style) in varied().iter().flat_map(|puzzle| styles().map(move |style| (puzzle, style))) {
        let [italian, english] = LANGS.map(|lang| source_file(puzzle, style, lang).1);
        // The first line is the link.
        for (line, other) in italian.lines().zip(english.lines()).skip(1) {
            for ((kind, piece), (_, translated)) in tokens(style.notation, line).zip(tokens(style.notation, other)) {
                let is_prose = kind == Some(Token::Comment) || piece.starts_with("\"Sol");
                assert!(!is_prose || piece != translated, "en.txt lacks “{piece}”");
            }
        }
    }
    let pseudo = Style { notation: Notation::Pseudo, form: Form::Loop };
    assert_eq!(listing(&Puzzle::default(), pseudo, Lang::English)[1].0[0].1, "WHILE n > 0 DO");
    assert_eq!(LANGS.map(|lang| Notation::Pseudo.title(lang)), ["Pseudocodice", "Pseudocode"]);
}

/// A pupil's stored text counts as untouched only while it equals the starting program, which is this listing.
#[test]
fn the_default_listing_never_changes() {
    let mut text = String::new();
    for link in ["w=5&h=5", "w=1&h=1", "end=5,5&path=2,1&moves=1,0;0,1;-1,0;-1,-1;0,-2"] {
        for (strategy, lang) in Strategy::ALL.into_iter().flat_map(|strategy| LANGS.map(|lang| (strategy, lang))) {
            let boxes = listing(&puzzle(link).with_strategy(strategy), Style::default(), lang);
            text.extend(boxes.into_iter().flat_map(|code| code.0).map(|(_, line)| line + "\n"));
        }
    }
    let fingerprint = text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!(fingerprint, 490_284_444_916_272_716);
}
