//! One file for each panel. A panel turns a snapshot into markup, and decides nothing.

mod board;
mod figure;
mod finals;
mod marks;
mod matrix;
mod program;
pub mod solutions;
mod stack;
mod status;

use super::session::Session;

pub fn draw(session: &Session) {
    let shown = session.snapshot();
    board::lay_out(shown.puzzle);
    matrix::draw(&shown);
    marks::draw(&shown);
    finals::draw(&shown);
    figure::draw(&shown);
    program::draw(&shown);
    stack::draw(&shown);
    solutions::draw(&shown, session.first_shown);
    status::draw(&shown, session.pace, session.survey.length());
}
