//! The pictures of a scene that shows the search, or a game.

use maud::{Markup, html};

use crate::app::common::{Clock, Tool};
use crate::app::drawing::Picture;
use crate::app::drawing::run::code::{coloured, numbered};
use crate::app::drawing::tree::{self, TreeFrame};
use crate::deduce::is_dark;
use crate::lab::{Exercise, Language};
use crate::lessons::{Scene, ScenePanel};
use crate::listing::{Notation, Style, listing, starting_program};
use crate::puzzle::{Index, Key, Link, Puzzle};
use crate::search::{BranchSizeCache, Search};
use crate::wording::{Lang, Word, say};

/// A moment that takes longer to reach gets no picture.
const MOST_MILLISECONDS: f64 = 300.0;
const CYCLES_AT_ONCE: u64 = 20_000;

/// Of a longer stack, the last levels are printed.
const MOST_LEVELS: usize = 12;

pub(super) fn draw(scene: &Scene, is_answered: bool, language: Language, lang: Lang, clock: Clock) -> Markup {
    let link: Link = scene.link(is_answered).parse().unwrap_or_default();
    let tool: Option<Tool> = link.word(Key::View);
    if tool == Some(Tool::Lab) {
        return exercise(link.word(Key::Exercise).unwrap_or_default(), &link.puzzle, language, lang);
    }
    let Some(search) = search_at(&link, clock) else { return html! { p { (say::handout_too_far(lang, link.cycle)) } } };
    let puzzle = &link.puzzle;
    let panels = scene.panels(is_answered);
    let is_first_screen = panels.is_empty() && tool.is_none();
    let shows = |panel: ScenePanel| panels.contains(&panel);
    let path: Vec<Index> = search.path().into_iter().filter_map(|cell| puzzle.index(cell)).collect();
    let has_colours = tool == Some(Tool::Zeros);
    let shows_finals = shows(ScenePanel::Finals) || (panels.is_empty() && search.solution_count() > 0);
    html! {
        @if has_colours && !shows_finals {
            (grid(puzzle, puzzle.numbering(&path).into_iter().map(|number| (number > 0).then_some(number as u64)), true, lang))
        } @else if shows(ScenePanel::Matrix) || !shows_finals {
            (Picture::of_path(puzzle, &path, say::verdict_picture(lang)))
        }
        @if shows_finals { (grid(puzzle, search.solutions().finals().iter().copied().map(Some), has_colours, lang)) }
        @if tool == Some(Tool::Tree) { (search_tree(&search, lang)) }
        @if shows(ScenePanel::Stack) || shows(ScenePanel::Calls) || is_first_screen { (stack(&search)) }
        @if shows(ScenePanel::Program) { (lit_listing(&link, &search, language, lang)) }
        @if shows(ScenePanel::Moves) { p { (lang.numbered_moves(puzzle)) } }
    }
}

fn search_at(link: &Link, clock: Clock) -> Option<Search> {
    let mut search = Search::new(&link.puzzle);
    let deadline = clock.now() + MOST_MILLISECONDS;
    while search.cycle() < link.cycle && search.advance((link.cycle - search.cycle()).min(CYCLES_AT_ONCE)) {
        if clock.now() > deadline {
            return None;
        }
    }
    Some(search)
}

fn exercise(exercise: Exercise, puzzle: &Puzzle, language: Language, lang: Lang) -> Markup {
    let text = starting_program(exercise, puzzle, language, lang).init;
    html! {
        p { b { (lang.exercise(exercise).title) ". " } (lang.exercise_in(exercise, language).text) }
        pre.numbered-code { (numbered(&text, language, None)) }
    }
}

fn grid(puzzle: &Puzzle, numbers: impl Iterator<Item = Option<u64>>, has_colours: bool, lang: Lang) -> Markup {
    let cells: Vec<(Index, Option<u64>)> = puzzle.indices().zip(numbers).collect();
    html! {
        table.grid {
            @for row in cells.chunks(puzzle.width()) {
                tr {
                    @for &(cell, number) in row {
                        td.dark[has_colours && is_dark(puzzle, cell)] {
                            @if !puzzle.is_open(cell) { "■" } @else if let Some(number) = number { (number.word(lang)) }
                        }
                    }
                }
            }
        }
    }
}

fn stack(search: &Search) -> Markup {
    let levels = (1..).zip(search.next_moves()).zip(search.path());
    let skipped = search.path().len().saturating_sub(MOST_LEVELS);
    let columns: Vec<[i32; 4]> =
        levels.skip(skipped).map(|((level, l), cell)| [level, l as i32, cell.x, cell.y]).collect();
    html! {
        table.grid {
            @for (row, name) in ["n", "L", "X", "Y"].into_iter().enumerate() {
                tr { th { (name) } @if skipped > 0 { td { "…" } } @for column in &columns { td { (column[row]) } } }
            }
        }
    }
}

fn search_tree(search: &Search, lang: Lang) -> Markup {
    let frame = TreeFrame { width: 30.0, height: 15.0, levels: search.puzzle().size(), is_done: search.is_done() };
    let mut sizes = BranchSizeCache::default();
    let mut visible = |limits| search.walk().visible_tree(limits, &mut sizes);
    let picture = tree::arrange(frame, &mut visible, &|node| tree::size_label(node, lang));
    html! {
        svg.tree-picture viewBox=(tree::view_box(&picture)) aria-hidden="true" {
            (tree::draw(&picture, search.path().len(), true, lang))
        }
    }
}

/// The loop, or the recursive function.
fn lit_listing(link: &Link, search: &Search, language: Language, lang: Lang) -> Markup {
    let style = Style { notation: Notation::of(language), form: link.word(Key::Form).unwrap_or_default() };
    let [_, code, _] = listing(&link.puzzle, style, lang);
    let event = search.walk().last_event();
    html! {
        pre.numbered-code {
            @for (when, line) in &code.0 { code data-lit[when.includes(event)] { (coloured(line, style.notation)) "\n" } }
        }
    }
}
