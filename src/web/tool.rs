//! The additions to the first screen. At most one is open, in the place of the program boxes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Examples,
    Puzzle,
    Zeros,
    Lab,
    Tree,
    Play,
    Count,
    Strategy,
    Lesson,
}

/// Each tool's name in the markup: its pane is `#pane-<name>` and its tab `#tab-<name>`.
pub const TOOLS: [(Tool, &str); 9] = [
    (Tool::Examples, "examples"),
    (Tool::Puzzle, "puzzle"),
    (Tool::Zeros, "zeros"),
    (Tool::Lab, "lab"),
    (Tool::Tree, "tree"),
    (Tool::Play, "play"),
    (Tool::Count, "count"),
    (Tool::Strategy, "strategy"),
    (Tool::Lesson, "lesson"),
];

impl Tool {
    pub fn named(name: &str) -> Option<Self> {
        TOOLS.iter().find(|(_, known)| *known == name).map(|&(tool, _)| tool)
    }
}
