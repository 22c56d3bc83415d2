//! One file for each panel. A panel turns a snapshot into markup, and decides nothing.

mod board;
pub mod coach;
pub mod editor;
mod figure;
mod finals;
mod marks;
mod matrix;
mod program;
mod race;
mod reasons;
mod solutions;
mod stack;
mod status;
pub mod tally;
mod timeline;
mod tools;
pub mod tree;
mod verdict;
mod whole_tree;
pub mod worksheet;

use super::jobs::Kind;
use super::session::Session;
use super::tool::Tool;

pub fn draw(session: &mut Session) {
    if session.tool == Some(Tool::Tree) {
        session.tree.draw(&session.search, session.lang);
    }
    timeline::draw(session);
    let shown = session.snapshot();
    let searching = session.shows_search();
    board::lay_out(shown.puzzle);
    tools::draw(session.tool);
    reasons::draw(&shown, session.hopeless.filter(|_| searching), session.tool == Some(Tool::Zeros));
    match session.tool {
        Some(Tool::Puzzle) => editor::draw(shown.puzzle),
        Some(Tool::Lab) => verdict::draw(&session.pupil.run, session.pupil.exercise, session.puzzle(), shown.lang),
        Some(Tool::Count) => session.tally.draw(&session.jobs, shown.puzzle, session.pace, shown.lang),
        Some(Tool::Strategy) => race::draw(session.jobs.get(Kind::Race), shown.puzzle.strategy(), shown.lang),
        Some(Tool::Play) => session.coach().draw(&shown),
        _ => {}
    }
    matrix::draw(&shown);
    marks::draw(&shown);
    finals::draw(&shown, session.shelf.ending);
    figure::draw(&shown);
    program::draw(&shown);
    stack::draw(&shown);
    solutions::draw(&shown, session.shelf);
    status::draw_variant(session.puzzle(), searching, shown.lang);
    status::draw(&shown, session);
    // These measure the page. After every write, they cost one layout between them.
    matrix::keep_in_view(&shown);
    stack::keep_in_view(&shown);
}
