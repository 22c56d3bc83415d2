//! One file for each panel. A panel turns a snapshot into markup, and decides nothing.

mod board;
pub mod editor;
mod figure;
mod finals;
mod marks;
mod matrix;
mod program;
mod reasons;
pub mod solutions;
mod stack;
mod status;
mod tools;
mod verdict;

use super::session::Session;
use super::tool::Tool;

pub fn draw(session: &Session) {
    let shown = session.snapshot();
    board::lay_out(shown.puzzle);
    tools::draw(session.tool);
    reasons::draw(&shown, session.hopeless.filter(|_| !session.in_lab()), session.tool == Some(Tool::Zeros));
    match session.tool {
        Some(Tool::Puzzle) => editor::draw(shown.puzzle),
        Some(Tool::Lab) => verdict::draw(&session.pupil.run, session.pupil.exercise, shown.lang),
        _ => {}
    }
    matrix::draw(&shown);
    marks::draw(&shown);
    finals::draw(&shown);
    figure::draw(&shown);
    program::draw(&shown);
    stack::draw(&shown);
    solutions::draw(&shown, session.first_shown);
    status::draw(&shown, session.pace, session.survey.length().filter(|_| !session.in_lab()));
}
