//! Jumps through a search, forwards and backwards, a few cycles at a time.

use super::engine::Search;

/// Undoing a cycle is taken to cost as much as running this many, since only running has a fast path. It is a rough
/// figure, to be checked by timing `Search::rewind` against `Search::advance` over one search. It affects only speed.
const UNDO_COST: u64 = 4;

/// Where a jump ends. Each also ends at either end of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Cycle(u64),
    NextSolution,
    PreviousSolution,
    NextDeadEnd,
    PreviousDeadEnd,
    /// The first moment at which this level has been left.
    Leave(usize),
    /// The moment, past or to come, at which a level of the current path makes its move for L = `turn`. That move must
    /// lead to a free cell.
    Branch {
        level: usize,
        turn: u8,
    },
}

impl Search {
    /// Runs or undoes up to `cycles` cycles towards a goal, and tells whether it has arrived.
    pub(crate) fn jump_towards(&mut self, goal: Goal, cycles: u64) -> bool {
        match goal {
            Goal::Cycle(target) => {
                // A far target is reached sooner by running from the start than by undoing.
                if target < self.cycle() / (UNDO_COST + 1) * UNDO_COST {
                    *self = self.restarted();
                }
                if target < self.cycle() {
                    self.undo_until((self.cycle() - target).min(cycles), false);
                } else {
                    self.advance((target - self.cycle()).min(cycles));
                }
                let arrived = self.cycle() == target || (self.is_done() && self.cycle() < target);
                if arrived {
                    self.recover_latest();
                }
                arrived
            }
            Goal::NextSolution => self.advance_to_solution(cycles) || self.is_done(),
            Goal::PreviousSolution => {
                let arrived = self.undo_until(cycles, true) || self.cycle() == 0;
                if arrived {
                    self.recover_latest();
                }
                arrived
            }
            Goal::NextDeadEnd => {
                for _ in 0..cycles {
                    let goes_on = self.advance(1);
                    if !goes_on || self.walk.at_dead_end() {
                        return true;
                    }
                }
                false
            }
            Goal::PreviousDeadEnd => {
                for _ in 0..cycles {
                    self.undo_until(1, false);
                    if self.cycle() == 0 || self.walk.at_dead_end() {
                        self.recover_latest();
                        return true;
                    }
                }
                false
            }
            Goal::Branch { level, turn } => self.jump_towards_branch(level, turn, cycles),
            Goal::Leave(level) => {
                let end = self.cycle() + cycles;
                while self.walk.run_within(end - self.cycle(), level) {
                    self.record();
                }
                self.is_done() || self.walk.stack().len() < level
            }
        }
    }

    fn jump_towards_branch(&mut self, level: usize, turn: u8, cycles: u64) -> bool {
        for _ in 0..cycles {
            let depth = self.walk.stack().len();
            let Some(entry) = self.walk.stack().get(level - 1) else { return true };
            if entry.next == turn + 1 && depth == level + 1 && self.walk.top().next == 0 {
                self.recover_latest();
                return true;
            } else if entry.next > turn {
                self.undo_until(1, false);
            } else if depth > level {
                self.jump_towards(Goal::Leave(level + 1), cycles);
                return false;
            } else {
                self.advance(1);
            }
        }
        false
    }

    /// The jump to the dead end before this moment, unless a short search from the start shows that there is none.
    pub(crate) fn previous_dead_end(&self) -> Option<Goal> {
        let mut first = self.restarted();
        first.jump_towards(Goal::NextDeadEnd, self.walk.batch_size());
        (first.cycle() < self.cycle()).then_some(Goal::PreviousDeadEnd)
    }

    /// The jump to the solution before this moment, if there is one.
    pub(crate) fn previous_solution(&self) -> Option<Goal> {
        let number = self.solution_count().checked_sub(1 + u64::from(self.walk.just_solved()))?;
        let kept = usize::try_from(number).ok().and_then(|number| self.solutions().get(number));
        Some(kept.map_or(Goal::PreviousSolution, |solution| Goal::Cycle(solution.cycle)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::search::{MAX_KEPT_SOLUTIONS, Solution};
    use crate::support::{check, games, games_with_any_strategy};

    #[derive(Clone, Copy, Debug)]
    enum RandomJump {
        NextSolution,
        PreviousSolution,
        NextDeadEnd,
        PreviousDeadEnd,
        Leave,
        Near(isize),
        Anywhere(Index),
        Rewind(Index),
    }

    fn jumps() -> impl Strategy<Value = RandomJump> {
        prop_oneof![
            Just(RandomJump::NextSolution),
            Just(RandomJump::PreviousSolution),
            Just(RandomJump::NextDeadEnd),
            Just(RandomJump::PreviousDeadEnd),
            Just(RandomJump::Leave),
            (-3..=1_isize).prop_map(RandomJump::Near),
            any::<Index>().prop_map(RandomJump::Anywhere),
            any::<Index>().prop_map(RandomJump::Rewind),
        ]
    }

    fn everything(search: &Search) -> impl PartialEq + std::fmt::Debug + use<> {
        let solutions = search.solutions();
        let last_kept: Option<Solution> = solutions.get(solutions.ends().len().wrapping_sub(1));
        let found = (search.finals(), solutions.latest().cloned(), solutions.ends().len(), last_kept);
        (search.cycle(), search.walk.stack().to_vec(), search.walk.last_event(), search.walk.dead(), found)
    }

    fn assert_equals_fresh_run(search: &Search) {
        let mut fresh = search.restarted();
        fresh.advance(search.cycle());
        assert_eq!(everything(search), everything(&fresh), "{}", search.puzzle());
    }

    #[test]
    fn any_mix_of_jumps_gives_the_state_of_a_fresh_run_where_the_oracle_says() {
        // Each jump comes with the lengths of the slices in which it is made.
        let jumps = vec((jumps(), vec(1..900_u64, 1..5)), 1..=40);
        check(600, (games(), jumps), |(game, jumps)| {
            struct Observed {
                level: usize,
                solved: bool,
                arrived_in_dead_end: bool,
            }
            let mut moments = Vec::new();
            let cells = game.cells();
            game.replay(&mut |moment| {
                let free = |cell| cells.contains(&cell) && !moment.path.contains(&cell);
                let stuck =
                    moment.path.last().is_some_and(|(x, y)| !game.moves.iter().any(|(dx, dy)| free((x + dx, y + dy))));
                moments.push(Observed {
                    level: moment.path.len(),
                    solved: moment.solved,
                    arrived_in_dead_end: stuck && !moment.solved && moment.tried.last() == Some(&0),
                });
            });
            let last = moments.len() - 1;
            let mut search = Search::new(&game.link().parse().unwrap());
            for (jump, slices) in jumps {
                let now = search.cycle() as usize;
                let next = |test: &dyn Fn(usize) -> bool| (now + 1..last).find(|&at| test(at)).unwrap_or(last);
                let anywhere = |place: Index| place.index(last + 20);
                let to_cycle = |cycle: usize| (Some(Goal::Cycle(cycle as u64)), cycle.min(last));
                let (goal, expected) = match jump {
                    RandomJump::NextSolution => (Some(Goal::NextSolution), next(&|at| moments[at].solved)),
                    RandomJump::PreviousSolution => {
                        (search.previous_solution(), (0..now).rfind(|&at| moments[at].solved).unwrap_or(now))
                    }
                    RandomJump::NextDeadEnd => (Some(Goal::NextDeadEnd), next(&|at| moments[at].arrived_in_dead_end)),
                    RandomJump::PreviousDeadEnd => {
                        let earlier = (1..now).rfind(|&at| moments[at].arrived_in_dead_end);
                        (search.previous_dead_end(), earlier.unwrap_or(now))
                    }
                    RandomJump::Leave => {
                        (Some(Goal::Leave(moments[now].level)), next(&|at| moments[at].level < moments[now].level))
                    }
                    RandomJump::Near(offset) => to_cycle(now.saturating_add_signed(offset)),
                    RandomJump::Anywhere(place) => to_cycle(anywhere(place)),
                    RandomJump::Rewind(cycles) => {
                        search.rewind(anywhere(cycles) as u64);
                        (None, now.saturating_sub(anywhere(cycles)))
                    }
                };
                let mut slices = slices.into_iter().cycle();
                while goal.is_some_and(|goal| !search.jump_towards(goal, slices.next().unwrap())) {}
                assert_eq!(search.cycle(), expected as u64, "{goal:?} from {now} in {game:?}");
                assert_equals_fresh_run(&search);
            }
        });
    }

    #[test]
    fn the_smarter_strategies_are_undone_too() {
        let there_and_back = select(&[2_u64, 40, 2000]).prop_flat_map(|most| (0..most, 0..most));
        check(1500, (games_with_any_strategy(), vec(there_and_back, 1..=24)), |((_, link), trips)| {
            let mut search = Search::new(&link.parse().unwrap());
            for (forth, back) in trips {
                search.advance(forth);
                search.rewind(back);
                assert_equals_fresh_run(&search);
            }
        });
    }

    #[test]
    fn rewinding_works_past_the_solutions_kept() {
        let mut search = Search::new(&"w=6&h=6&moves=king".parse().unwrap());
        while search.solution_count() < MAX_KEPT_SOLUTIONS as u64 + 3 {
            search.advance_to_solution(u64::MAX);
        }
        for _ in 0..2 {
            search.rewind(1);
            assert_equals_fresh_run(&search);
            assert!(search.jump_towards(search.previous_solution().unwrap(), u64::MAX / 2));
            assert!(search.walk.just_solved());
            assert_equals_fresh_run(&search);
        }
    }
}
