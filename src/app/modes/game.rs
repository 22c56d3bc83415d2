//! The game played by hand.

use super::activity::{Activity, Halt};
use super::snapshot::{BoardView, arrival};
use super::solution_list::SolutionList;
use crate::app::clock::Deadline;
use crate::app::refusal::Refusal;
use crate::play::{Games, Standing, Turn};
use crate::puzzle::{Cell, Obstacle, Puzzle};
use crate::search::{Event, Outcome};
use crate::wording::Lang;

pub(crate) struct GameMode {
    pub games: Games,
    /// Whether the coach has been asked.
    pub coached: bool,
    list: SolutionList,
}

impl GameMode {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { games: Games::new(puzzle), coached: false, list: SolutionList::default() }
    }

    pub fn follow(&mut self, puzzle: &Puzzle) {
        self.games.follow(puzzle);
        self.list = SolutionList::default();
    }

    /// Where the keyboard's cursor belongs: on the piece, or on a taken cell just picked, since picking it again goes
    /// back there.
    pub fn cursor(&self) -> Cell {
        let game = &self.games.current;
        if let Turn::Refused(cell, Obstacle::Taken) = game.turn { cell } else { game.puzzle.cell(game.head()) }
    }

    fn level(&self) -> usize {
        self.games.current.path().len()
    }
}

/// A game has no cycles. Its steps are the moves taken back and made again.
impl Activity for GameMode {
    fn prepare(&mut self) {}

    fn advance(&mut self, _: u64, _: Deadline, _: bool) -> Halt {
        Halt::End
    }

    fn step(&mut self, _: Deadline) {
        self.games.current.go_to(self.level() + 1);
    }

    fn back(&mut self) -> Result<(), Refusal> {
        self.games.current.go_to(self.level() - 1);
        Ok(())
    }

    fn reset(&mut self) {
        self.games.current.go_to(1);
    }

    fn allow_jumps(&self) -> Result<(), Refusal> {
        Err(Refusal::NoCyclesInGame)
    }

    fn board_view(&self) -> BoardView<'_> {
        let game = &self.games.current;
        let (puzzle, standing, refused) = (&game.puzzle, game.standing(), matches!(game.turn, Turn::Refused(..)));
        let path: Vec<Cell> = game.path().iter().map(|&index| puzzle.cell(index)).collect();
        let (from, to) = (puzzle.cell(game.head()), self.cursor());
        let event = match standing {
            _ if from != to => Event::Tried { step: 0, from, to, outcome: Outcome::Taken },
            Standing::Won if !refused => arrival(puzzle, &path, Outcome::Solved),
            Standing::Won | Standing::Open | Standing::DeadEnd | Standing::WrongEnd => Event::Started,
        };
        // L is the move after the one made, as the search would have it.
        let made = game.path().windows(2).map(|pair| puzzle.move_between(pair[0], pair[1]).map(|step| step as i32 + 1));
        BoardView {
            matrix: puzzle.numbering(game.path()),
            levels: path.into_iter().zip(made.chain([Some(0)])).collect(),
            event,
            trouble: refused || matches!(standing, Standing::DeadEnd | Standing::WrongEnd),
            ..BoardView::blank(puzzle, &game.solutions, &self.list)
        }
    }

    fn narrate(&self, lang: Lang) -> String {
        lang.narrate_game(&self.games.current)
    }

    fn list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }
}
