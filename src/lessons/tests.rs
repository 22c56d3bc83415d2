//! Every figure in a scene is checked against the engine.

use std::collections::BTreeSet;

use super::{ScenePanel, scene};
use crate::count::count;
use crate::deduce::is_dark;
use crate::puzzle::Link;
use crate::search::{Event, Search};
use crate::wording::Lang;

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
    let scenes: Vec<_> = (1..).map_while(scene).collect();
    assert!(scenes.len() > 15);
    for (number, scene) in (1..).zip(scenes) {
        let measured = scene.figures.iter().map(|figure| {
            let (name, link) = figure.split_once(' ').unwrap_or((figure, scene.link(true)));
            measure(name, link)
        });
        let measured: BTreeSet<String> = measured.collect();
        for (lang, mark) in [(Lang::Italian, '.'), (Lang::English, ',')] {
            let words = format!("{} {}", scene.question.get(lang), scene.answer.get(lang));
            assert_eq!(numbers(&words, mark), measured, "scene {number}: {words}");
        }
    }
}

#[test]
fn the_scene_that_introduces_pruning_shows_one_position_with_it_and_without() {
    let scene = (1..).map_while(scene).find(|scene| scene.link(true).contains("prune")).unwrap();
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
fn a_scene_names_one_to_three_panels_that_its_link_can_fill() {
    for (number, scene) in (1..).zip((1..).map_while(scene)) {
        for answered in [false, true] {
            let panels = scene.panels(answered);
            let link = scene.link(answered);
            assert!((1..=3).contains(&panels.len()), "scene {number}");
            assert!(!panels.contains(&ScenePanel::Tool) || link.contains("view="), "scene {number}");
            assert!(!panels.contains(&ScenePanel::Program) || !link.contains("view="), "scene {number}");
            assert!(!panels.contains(&ScenePanel::Calls) || link.contains("form=recursive"), "scene {number}");
        }
    }
}
