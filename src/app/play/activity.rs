//! The game on the stage. It has no cycles: Indietro takes a move back, and Passo makes it again.

use super::state::Play;
use crate::app::common::{Activity, BoardView, Context, ControlRefusal, Deadline, Effect, SolutionList, last_move};
use crate::deduce::Reason;
use crate::play::{Game, GameStatus, Turn};
use crate::puzzle::{Cell, Obstacle};
use crate::search::{Event, Outcome};
use crate::wording::Lang;

impl Activity for Play {
    fn board_view(&self) -> BoardView<'_> {
        let game = self.game();
        let puzzle = &game.puzzle;
        let coach = self.coach();
        let path: Vec<Cell> = game.path().iter().map(|&index| puzzle.cell(index)).collect();
        let was_refused = matches!(game.turn, Turn::Refused(..));
        let event = if let Some(to) = picked_taken_cell(game) {
            Event::Tried { step: 0, from: puzzle.cell(game.head()), to, outcome: Outcome::Taken }
        } else if game.status() == GameStatus::Won && !was_refused {
            last_move(puzzle, &path, Outcome::Solved)
        } else {
            Event::Started
        };
        // L is the move after the one made, as the search would have it.
        let ls = game.path().windows(2).map(|pair| puzzle.move_between(pair[0], pair[1]).map(|step| step as i32 + 1));
        BoardView {
            matrix: puzzle.numbering(game.path()),
            levels: path.into_iter().zip(ls.chain([Some(0)])).collect(),
            event,
            is_by_hand: true,
            is_trouble: was_refused || matches!(game.status(), GameStatus::DeadEnd | GameStatus::WrongEnd),
            shows_colours: coach.fatal.and_then(|fatal| fatal.reason).is_some_and(Reason::is_about_colours),
            fatal_level: coach.fatal.map(|fatal| fatal.level),
            hints: coach.moves,
            ..BoardView::empty(puzzle, &game.solutions, &self.list)
        }
    }

    fn narrate(&self, lang: Lang) -> String {
        lang.narrate_game(self.game())
    }

    fn solution_list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }

    fn step(&mut self, _: Deadline) -> Result<(), ControlRefusal> {
        let level = self.game().path().len();
        self.games.current.go_to(level + 1);
        Ok(())
    }

    fn back(&mut self) {
        let level = self.game().path().len();
        self.games.current.go_to(level - 1);
    }

    fn reset(&mut self) {
        self.games.current.go_to(1);
    }

    fn check_can_jump(&self) -> Result<(), ControlRefusal> {
        Err(ControlRefusal::NoCyclesInGame)
    }

    /// The computer goes on from the game's position.
    fn hand_over(&mut self, context: &mut Context) -> Result<(), ControlRefusal> {
        context.ask(Effect::StartPuzzle(context.puzzle().with_opening(self.game().path())));
        context.ask(Effect::OpenTool(None));
        Ok(())
    }

    /// It stays on a taken cell that has just been picked, since picking that again goes back there.
    fn cursor(&self) -> Option<Cell> {
        let game = self.game();
        Some(picked_taken_cell(game).unwrap_or(game.puzzle.cell(game.head())))
    }
}

/// The cell that has just been picked, if it is part of the path behind the piece.
fn picked_taken_cell(game: &Game) -> Option<Cell> {
    let Turn::Refused(cell, Obstacle::Taken) = game.turn else { return None };
    (cell != game.puzzle.cell(game.head())).then_some(cell)
}
