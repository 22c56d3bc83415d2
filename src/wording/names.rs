//! How the page presents a puzzle, each strategy and each exercise.

use super::lists::spaced;
use super::{Lang, say};
use crate::lab::{Exercise, Language, ListProblem};
use crate::puzzle::{Cell, Move, Puzzle, Strategy};

/// What the page says about a strategy or an exercise.
pub(crate) struct TitledText {
    pub title: String,
    pub text: String,
    pub hints: Vec<String>,
}

type Sentence = fn(Lang) -> String;

impl Lang {
    /// A puzzle in a few words: "6×6, mosse del cavallo, con i buchi".
    pub(crate) fn puzzle(self, puzzle: &Puzzle) -> String {
        let moves = match puzzle.moves() {
            moves if moves == Move::ORTHOGONAL => None,
            moves if moves == Move::KNIGHT => Some(say::puzzle_knight(self)),
            moves if moves == Move::KING => Some(say::puzzle_king(self)),
            moves if moves == Move::HUNDRED => Some(say::puzzle_hundred(self)),
            moves => Some(say::puzzle_moves(self, moves.len())),
        };
        let strategy = Some(puzzle.strategy()).filter(|&strategy| strategy != Strategy::default());
        let features = self.features(puzzle).map(|features| say::puzzle_with(self, features));
        let parts = [
            Some(format!("{}×{}", puzzle.width(), puzzle.height())),
            moves,
            strategy.map(|strategy| self.strategy(strategy).title),
            features,
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// What is set on a puzzle's board, if anything is: "i buchi e l’arrivo in (3, 3)".
    pub(crate) fn features(self, puzzle: &Puzzle) -> Option<String> {
        let spec = puzzle.spec();
        let features = [
            (!spec.holes.is_empty()).then(|| say::puzzle_holes(self, spec.holes.len())),
            (spec.start != Cell::new(1, 1)).then(|| say::puzzle_start(self, spec.start)),
            spec.end.map(|end| say::puzzle_end(self, end)),
            puzzle.has_fixed_path().then(|| say::variant_fixed(self, spec.path.len())),
        ];
        match &features.into_iter().flatten().collect::<Vec<_>>()[..] {
            [] => None,
            [only] => Some(only.clone()),
            [others @ .., last] => Some(say::puzzle_and(self, others.join(", "), last)),
        }
    }

    pub(crate) fn strategy(self, strategy: Strategy) -> TitledText {
        match strategy {
            Strategy::Plain => self.describe(say::strategy_plain, say::strategy_plain_line, &[]),
            Strategy::Prune => self.describe(say::strategy_prune, say::strategy_prune_line, &[]),
            Strategy::Warnsdorff => self.describe(say::strategy_warnsdorff, say::strategy_warnsdorff_line, &[]),
        }
    }

    pub(crate) fn exercise(self, exercise: Exercise) -> TitledText {
        use say::*;
        match exercise {
            Exercise::Free => self.describe(exercise_free_title, exercise_free, &[]),
            Exercise::Moves => {
                self.describe(exercise_moves_title, exercise_moves, &[hint_moves_1, hint_moves_2, hint_moves_3])
            }
            Exercise::Fault => {
                self.describe(exercise_fault_title, exercise_fault, &[hint_fault_1, hint_fault_2, hint_fault_3])
            }
            Exercise::Recursion => {
                let hints = [hint_recursion_1, hint_recursion_2, hint_recursion_3];
                self.describe(exercise_recursion_title, exercise_recursion, &hints)
            }
            Exercise::Pruning => self.describe(
                exercise_pruning_title,
                exercise_pruning,
                &[hint_pruning_1, hint_pruning_2, hint_pruning_3],
            ),
            Exercise::Best => {
                self.describe(exercise_best_title, exercise_best, &[hint_best_1, hint_best_2, hint_best_3])
            }
            Exercise::Queens => {
                self.describe(exercise_queens_title, exercise_queens, &[hint_queens_1, hint_queens_2, hint_queens_3])
            }
            Exercise::Permutations => {
                let hints = [hint_permutations_1, hint_permutations_2, hint_permutations_3];
                self.describe(exercise_permutations_title, exercise_permutations, &hints)
            }
            Exercise::Subsets => {
                let text =
                    |lang| exercise_subsets(lang, spaced(ListProblem::Subsets.choices()), ListProblem::SUBSET_SUM);
                self.describe(exercise_subsets_title, text, &[hint_subsets_1, hint_subsets_2, hint_subsets_3])
            }
        }
    }

    /// The same where the program is one text, with its own matrix, as it is in C++ and in Python.
    pub(crate) fn exercise_in(self, exercise: Exercise, language: Language) -> TitledText {
        use say::*;
        let mut described = self.exercise(exercise);
        let (pair, each_move) = match language {
            Language::Js => return described,
            Language::Cpp => ("{0, -3}", "for (Mossa m : mosse)"),
            Language::Python => ("(0, -3)", "for dx, dy in mosse"),
        };
        match exercise {
            Exercise::Free | Exercise::Queens | Exercise::Permutations | Exercise::Subsets => {}
            Exercise::Moves => {
                described.hints[0] =
                    if language == Language::Cpp { hint_moves_1_cpp(self) } else { hint_moves_1(self) };
                described.hints[1] = hint_moves_2_own(self, pair);
                described.hints[2] = hint_moves_3_own(self, pair.replace("0, -3", "2, -2"));
            }
            Exercise::Fault => described.hints[2] = hint_fault_3_own(self),
            Exercise::Recursion => {
                described.text = exercise_recursion_own(self);
                described.hints[0] = hint_recursion_1_own(self);
                described.hints[1] = hint_recursion_2_own(self, each_move);
            }
            Exercise::Pruning => described.text = exercise_pruning_own(self),
            Exercise::Best => described.text = exercise_best_own(self),
        }
        described
    }

    fn describe(self, title: Sentence, text: Sentence, hints: &[Sentence]) -> TitledText {
        TitledText { title: title(self), text: text(self), hints: hints.iter().map(|hint| hint(self)).collect() }
    }
}
