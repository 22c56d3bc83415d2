//! Jumps through a search, forwards and backwards, a few cycles at a time.

use super::engine::Search;

/// Undoing a cycle is taken to cost as much as running this many, since only running can sprint. It is a rough figure,
/// to be checked by timing `Search::rewind` against `Search::advance` over one search. It affects only speed.
const UNDO_COST: u64 = 4;

/// Where a jump ends. Each also ends at either end of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Cycle(u64),
    NextSolution,
    PreviousSolution,
    NextDeadEnd,
    /// The first moment at which this level has been left.
    Leave(usize),
}

impl Search {
    /// Runs or undoes up to `cycles` cycles towards a goal, and tells whether it has arrived.
    pub(crate) fn travel(&mut self, goal: Goal, cycles: u64) -> bool {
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
            Goal::NextDeadEnd => (0..cycles).any(|_| !self.advance(1) || self.walk.at_dead_end()),
            Goal::Leave(level) => {
                let end = self.cycle() + cycles;
                while self.walk.run_within(end - self.cycle(), level) {
                    self.record();
                }
                self.is_done() || self.walk.stack().len() < level
            }
        }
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
    use super::*;
    use crate::search::{KEPT, Solution};
    use crate::support::{Game, seeds};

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
        for mut random in seeds(600) {
            let game = Game::random(&mut random);
            // For each cycle: the level, whether it solved, and whether it arrived in a dead end.
            let (mut moments, cells) = (Vec::new(), game.cells());
            game.replay(&mut |moment| {
                let free = |cell| cells.contains(&cell) && !moment.path.contains(&cell);
                let stuck =
                    moment.path.last().is_some_and(|(x, y)| !game.moves.iter().any(|(dx, dy)| free((x + dx, y + dy))));
                moments.push((
                    moment.path.len(),
                    moment.solved,
                    stuck && !moment.solved && moment.tried.last() == Some(&0),
                ));
            });
            let last = moments.len() - 1;
            let mut search = Search::new(&game.link().parse().unwrap());
            for _ in 0..20 {
                let now = search.cycle() as usize;
                let next = |test: &dyn Fn(usize) -> bool| (now + 1..last).find(|&at| test(at)).unwrap_or(last);
                let anywhere = random.usize(..last + 20);
                let near = (now + random.usize(..5)).saturating_sub(3);
                let (goal, expected) = match random.u8(..7) {
                    0 => (Some(Goal::NextSolution), next(&|at| moments[at].1)),
                    1 => (search.previous_solution(), (0..now).rfind(|&at| moments[at].1).unwrap_or(now)),
                    2 => (Some(Goal::NextDeadEnd), next(&|at| moments[at].2)),
                    3 => (Some(Goal::Leave(moments[now].0)), next(&|at| moments[at].0 < moments[now].0)),
                    4 => (Some(Goal::Cycle(near as u64)), near.min(last)),
                    5 => (Some(Goal::Cycle(anywhere as u64)), anywhere.min(last)),
                    _ => {
                        search.rewind(anywhere as u64);
                        (None, now.saturating_sub(anywhere))
                    }
                };
                while goal.is_some_and(|goal| !search.travel(goal, random.u64(1..900))) {}
                assert_eq!(search.cycle(), expected as u64, "{goal:?} from {now} in {game:?}");
                assert_equals_fresh_run(&search);
            }
        }
    }

    #[test]
    fn the_smarter_strategies_are_undone_too() {
        for mut random in seeds(1500) {
            let mut search =
                Search::new(&Game::random(&mut random).link_with_any_strategy(&mut random).parse().unwrap());
            for _ in 0..12 {
                let cycles = [2, 40, 2000][random.usize(..3)];
                search.advance(random.u64(..cycles));
                search.rewind(random.u64(..cycles));
                assert_equals_fresh_run(&search);
            }
        }
    }

    #[test]
    fn rewinding_works_past_the_solutions_kept() {
        let mut search = Search::new(&"w=6&h=6&moves=king".parse().unwrap());
        while search.solution_count() < KEPT as u64 + 3 {
            search.advance_to_solution(u64::MAX);
        }
        for _ in 0..2 {
            search.rewind(1);
            assert_equals_fresh_run(&search);
            assert!(search.travel(search.previous_solution().unwrap(), u64::MAX / 2));
            assert!(search.walk.just_solved());
            assert_equals_fresh_run(&search);
        }
    }
}
