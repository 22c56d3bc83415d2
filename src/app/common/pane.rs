//! What an open tool needs of the layout.

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Pane {
    /// It stands beside the demonstration, in the place of the program boxes.
    Beside(FinalsRole),
    /// The same where there is room. It says nothing of the board, so on a small screen it is alone.
    Choices,
    /// The work is done on the board, which is as large as fits.
    Board {
        /// The height, in rem, that a phone keeps in view for the pane.
        least_height: f64,
    },
    /// The laboratory's editors come first.
    Code { has_one_box: bool, has_board: bool },
    /// It has the whole window, and the demonstration is left out.
    Whole,
}

/// How much Caselle finali matters beside a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FinalsRole {
    Minor,
    /// The tool explains it, by the chessboard's colours.
    Subject,
}
