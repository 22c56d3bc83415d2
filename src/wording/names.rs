//! How the page presents each strategy and each exercise.

use super::{Lang, say};
use crate::lab::Exercise;
use crate::puzzle::Strategy;

pub(crate) struct Description {
    pub title: String,
    pub text: String,
    pub hints: Vec<String>,
}

type Sentence = fn(Lang) -> String;

impl Lang {
    pub(crate) fn strategy(self, strategy: Strategy) -> Description {
        match strategy {
            Strategy::Plain => self.describe(say::strategy_plain, say::strategy_plain_line, &[]),
            Strategy::Prune => self.describe(say::strategy_prune, say::strategy_prune_line, &[]),
            Strategy::Warnsdorff => self.describe(say::strategy_warnsdorff, say::strategy_warnsdorff_line, &[]),
        }
    }

    pub(crate) fn exercise(self, exercise: Exercise) -> Description {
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
        }
    }

    fn describe(self, title: Sentence, text: Sentence, hints: &[Sentence]) -> Description {
        Description { title: title(self), text: text(self), hints: hints.iter().map(|hint| hint(self)).collect() }
    }
}
