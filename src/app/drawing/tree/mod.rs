//! The picture of a tree: that of the search in Albero, and that of a program's calls in the laboratory.

mod arrangement;
mod svg;

pub(crate) use arrangement::{CHARACTER, TreeFrame, TreePicture, arrange};
pub(crate) use svg::{draw, ring, size_label, view_box};
