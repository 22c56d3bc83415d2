//! The exercises, and the programs that they start from.

use super::Run;
use crate::listing::{listing, move_rows};
use crate::puzzle::{Preset, Puzzle};
use crate::wording::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Exercise {
    /// No task: the original program, to change at will.
    #[default]
    Free,
    Moves,
    Fault,
    Recursion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    NotTheEightMoves,
    MovesChanged,
    /// The search did not end within Inizializza.
    NotInSetup,
}

impl Exercise {
    /// The names are those of saved programs, and never change.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "free" => Some(Self::Free),
            "moves" => Some(Self::Moves),
            "fault" => Some(Self::Fault),
            "recursion" => Some(Self::Recursion),
            _ => None,
        }
    }

    /// The puzzle that the program is to solve. The exercises are about the whole, plain search.
    pub fn puzzle(self, on_page: &Puzzle) -> Puzzle {
        if self == Self::Free { on_page.clone() } else { on_page.bare() }
    }

    /// The text of the three boxes.
    pub fn starting_program(self, puzzle: &Puzzle, lang: Lang) -> [String; 3] {
        let puzzle = &self.puzzle(puzzle);
        if self == Self::Recursion {
            let start = puzzle.spec().start;
            let setup = format!(
                "const mosse = [\n  {}\n];\n\n// {}\nfunction visita(a, b, n) {{\n  // {}\n}}\n\nvisita({}, {}, 1);\nfine();",
                move_rows(puzzle).join(",\n  "),
                say!(lang, "code.visit"),
                say!(lang, "code.your-turn"),
                start.x,
                start.y,
            );
            return [setup, String::new(), String::new()];
        }
        listing(puzzle, lang).map(|code| {
            let frees_its_cell = |line: &str| line.trim() == "matrice(x(n), y(n), 0);";
            let lines = code.0.into_iter().map(|(_, line)| line);
            lines.filter(|line| self != Self::Fault || !frees_its_cell(line)).collect::<Vec<_>>().join("\n")
        })
    }

    /// What a right program still lacks of what was asked. `puzzle` is the page's.
    pub fn shortfall(self, run: &Run, puzzle: &Puzzle) -> Option<Shortfall> {
        match self {
            Self::Free => None,
            Self::Moves => Preset::named("hundred")
                .filter(|wanted| !run.has_moves(&wanted.moves()))
                .map(|_| Shortfall::NotTheEightMoves),
            _ if !run.has_moves(puzzle.moves()) => Some(Shortfall::MovesChanged),
            _ => (self == Self::Recursion && !run.ended_in_setup).then_some(Shortfall::NotInSetup),
        }
    }
}
