//! Every figure in a scene is checked against the engine. `tests/node/scenes.test.js` checks those that come from a run.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{MethodPart, Scene, built_in_lessons, numbered_scene};
use crate::count::count;
use crate::deduce::is_dark;
use crate::lab::Language;
use crate::puzzle::Link;
use crate::search::{Event, Search};
use crate::wording::Lang;

fn scenes() -> impl Iterator<Item = &'static Scene> {
    built_in_lessons().iter().flat_map(|lesson| &lesson.scenes)
}

fn measure(name: &str, link: &str) -> String {
    let Link { puzzle, cycle, .. } = link.parse().unwrap();
    let at = |cycle: u64| {
        let mut search = Search::new(&puzzle);
        search.advance(cycle);
        search
    };
    let dark = puzzle.indices().filter(|&cell| is_dark(&puzzle, cell)).count();
    match name {
        "side" => puzzle.width().to_string(),
        "cells" => puzzle.size().to_string(),
        "dark" => dark.to_string(),
        "light" => (puzzle.size() - dark).to_string(),
        "total" => count(&puzzle).unwrap().total(),
        "length" => at(u64::MAX).cycle().to_string(),
        "positions" => (at(u64::MAX).cycle() / (puzzle.moves().len() as u64 + 1)).to_string(),
        "solutions" => at(cycle).solution_count().to_string(),
        "level" => at(cycle).path().len().to_string(),
        "first-l" => at(cycle).next_moves()[0].to_string(),
        "last-l" => at(cycle).next_moves().last().unwrap().to_string(),
        "move" => match at(cycle).walk().last_event() {
            Event::Tried { step, .. } => step.to_string(),
            other => panic!("{other:?} tries no move"),
        },
        "first" => {
            let mut search = at(0);
            assert!(search.advance_to_solution(u64::MAX));
            search.cycle().to_string()
        }
        _ => panic!("there is no measure {name}"),
    }
}

/// The numbers in a text, without their marks for thousands.
fn numbers(text: &str, mark: char) -> BTreeSet<String> {
    let runs = text.split(|sign: char| !sign.is_ascii_digit() && sign != mark).map(|run| run.replace(mark, ""));
    runs.filter(|digits| !digits.is_empty()).collect()
}

#[test]
fn every_figure_is_the_engines_in_both_languages() {
    for scene in scenes().filter(|scene| scene.program.is_none()) {
        let measured = scene.figures.iter().map(|figure| {
            let (name, link) = figure.split_once(' ').unwrap_or((figure, scene.link(true)));
            measure(name, link)
        });
        let measured: BTreeSet<String> = measured.collect();
        for (lang, mark) in [(Lang::Italian, '.'), (Lang::English, ',')] {
            let words = format!("{} {}", scene.question.get(lang), scene.answer.get(lang));
            assert_eq!(numbers(&words, mark), measured, "{words}");
        }
    }
}

#[test]
fn the_scene_that_introduces_pruning_shows_one_position_with_it_and_without() {
    let scene = scenes().find(|scene| scene.link(true).contains("prune")).unwrap();
    let [plain, pruned] = [false, true].map(|answered| {
        let link: Link = scene.link(answered).parse().unwrap();
        let mut search = Search::new(&link.puzzle);
        search.advance(link.cycle);
        search
    });
    assert_eq!(plain.path(), pruned.path());
    assert!(matches!(pruned.walk().dead(), Some(crate::deduce::Reason::Split(_))));
}

#[test]
fn each_lesson_is_sound_and_fits_fifty_minutes() {
    for lesson in built_in_lessons() {
        assert_eq!(lesson.check(), Ok(()));
        assert!(lesson.minutes().is_some_and(|minutes| minutes <= 50));
    }
    let mut numbers: Vec<usize> = scenes().map(|scene| scene.number.unwrap()).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, (1..=numbers.len()).collect::<Vec<_>>());
}

/// Links to these scenes have been released.
#[test]
fn the_first_twenty_numbers_keep_their_subject() {
    let subjects = [
        "riempire",
        "bloccata",
        "primo ciclo",
        "L vale 2",
        "prima soluzione",
        "esaurite",
        "vicolo cieco",
        "in tutto",
        "rimasta a zero",
        "chiara",
        "10×10",
        "albero intero",
        "L, X e Y",
        "caso base",
        "prima di terminare",
        "andando a destra",
        "caselle libere",
        "potato",
        "cavallo",
        "programma ricorsivo",
    ];
    for (number, subject) in (1..).zip(subjects) {
        let (lesson, index) = numbered_scene(number).unwrap();
        assert!(lesson.scenes[index].question.get(Lang::Italian).contains(subject), "scene {number}");
    }
}

#[test]
fn every_program_is_in_every_language_with_its_comments_in_english_too() {
    for lesson in built_in_lessons() {
        for &language in Language::VARIANTS {
            for scene in lesson.scenes.iter().filter(|scene| scene.program.is_some()) {
                let english = lesson.program_of(scene, language, Lang::English).unwrap();
                assert_eq!(english.language, language);
                for comment in ["caso base", "scegli", "controlla", "segna", "ricorri", "annulla"] {
                    assert!(!english.init.contains(comment), "{}", english.init);
                }
            }
            for name in lesson.scenes.iter().flat_map(|scene| &scene.parts) {
                let program = lesson.program(name, language).unwrap();
                assert!(MethodPart::VARIANTS.iter().all(|part| !part.lines(&program).is_empty()), "{name}");
            }
        }
    }
}
