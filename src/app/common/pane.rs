//! What an open tool needs of the layout.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pane {
    pub size: PaneSize,
    pub finals: FinalsRole,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray)]
pub(crate) enum PaneSize {
    /// The work is done on the board.
    Small,
    #[default]
    Usual,
    /// The tool matters more than the board.
    Wide,
}

/// How much Caselle finali matters beside a tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray)]
pub(crate) enum FinalsRole {
    #[default]
    Minor,
    /// As on the first screen.
    Important,
    /// The tool explains it, by the chessboard's colours.
    Subject,
}
