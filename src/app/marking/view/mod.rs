//! The table of results: on the page, in its files, and as a slip for each pupil.

mod files;
mod review;
mod summary;
mod table;

pub(super) use review::draw as draw_review;
pub(super) use table::draw as draw_table;
