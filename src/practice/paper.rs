//! A written test, in one version for each row of desks. The versions are equally hard by construction: each question
//! has the same number of each kind of cycle in every row.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::moment::{Cycle, CycleKind, Moment, pick, shuffle};
use crate::puzzle::{Cell, Puzzle};

pub(crate) const MOST_ROWS: usize = 8;

/// How many random paths are searched for questions.
const PATHS: usize = 500;

/// The questions begin within this many levels of where a random path gets stuck, since every kind of cycle occurs
/// there.
const NEAR_THE_END: usize = 7;

pub(crate) struct Paper {
    pub rows: Vec<Row>,
    /// Fewer cycles, a smaller tree and a smaller board, for the same points.
    pub is_short: bool,
    pub seed: u32,
}

pub(crate) struct Row {
    /// A moment, and the cycles to trace from it.
    pub trace: (Moment, Vec<Cycle>),
    /// The tree to draw.
    pub tree: Branch,
    /// A puzzle that has no solution, since its end is of the wrong colour.
    pub colours: Puzzle,
    /// Three ends to choose from: that end, at any place in the list, and two on which a solution can end.
    pub ends: [Cell; 3],
}

/// A position, with all that can follow it.
pub(crate) struct Branch {
    pub moment: Moment,
    pub branches: Vec<Branch>,
}

/// How many cycles of each kind.
type Mix = [usize; 4];

fn mix_of(cycles: &[Cycle]) -> Mix {
    let mut mix = Mix::default();
    for cycle in cycles.iter() {
        mix[cycle.kind as usize] += 1;
    }
    mix
}

impl Paper {
    /// Draws a test at random. There is none if the puzzle is too small to give every row questions of its own.
    pub fn draw(puzzle: &Puzzle, rows: usize, is_short: bool, seed: u32) -> Option<Self> {
        let puzzle = &puzzle.bare();
        let random = &mut Rng::with_seed(seed.into());
        let trace_cycles = if is_short { 4 } else { 6 };
        let tree_positions = if is_short { 4 } else { 7 };
        // The smaller board has only four cells on which a path cannot end.
        let board_side = if is_short && rows <= 4 { 3 } else { 5 };
        let mut traces = Pool::default();
        let mut trees = Pool::default();
        for _ in 0..PATHS {
            let mut ls = Moment::random_path(puzzle, puzzle.size(), random);
            for _ in 0..NEAR_THE_END.min(ls.len()) {
                *ls.last_mut()? = pick(random, puzzle.moves().len() + 1) as u8;
                let cycles: Vec<Cycle> = Moment::new(puzzle, &ls)?.cycles().take(trace_cycles).collect();
                let mix = mix_of(&cycles);
                if cycles.len() == trace_cycles
                    && mix[CycleKind::Placed as usize] > 0
                    && mix[CycleKind::Back as usize] > 0
                {
                    let kinds = mix.iter().filter(|&&count| count > 0).count();
                    traces.add(kinds, mix, &ls, cycles.iter().map(|cycle| cycle.cell).collect());
                }
                *ls.last_mut()? = 0;
                if let Some(tree) = Branch::grow(Moment::new(puzzle, &ls)?, tree_positions)
                    && tree.leaves() > 1
                {
                    trees.add(tree.size(), (tree.mix(), tree.leaves()), &ls, tree.cells());
                }
                ls.pop();
            }
        }
        let traces = traces.choose_equally_hard(rows, random)?;
        let trees = trees.choose_equally_hard(rows, random)?;
        let colour_questions = colour_questions(board_side, random);

        let mut paper = Self { rows: Vec::new(), is_short, seed };
        for ((trace, tree), (colours, ends)) in traces.into_iter().zip(trees).zip(colour_questions) {
            let moment = Moment::new(puzzle, &trace)?;
            let cycles = moment.cycles().take(trace_cycles).collect();
            let tree = Branch::grow(Moment::new(puzzle, &tree)?, tree_positions)?;
            paper.rows.push(Row { trace: (moment, cycles), tree, colours, ends });
        }
        Some(paper)
    }
}

/// Moments, by their L values, each with the cells that its answer names.
type Group = BTreeMap<Vec<u8>, Vec<Cell>>;

/// The groups that are equally hard. A group of greater merit makes a better question.
#[derive(Default)]
struct Pool<Difficulty>(BTreeMap<(usize, Difficulty), Group>);

impl<Difficulty: Ord> Pool<Difficulty> {
    fn add(&mut self, merit: usize, difficulty: Difficulty, ls: &[u8], answer: Vec<Cell>) {
        self.0.entry((merit, difficulty)).or_default().insert(ls.to_vec(), answer);
    }

    /// Chooses `count` moments from one group, each with a different path and a different answer. A group that could
    /// fill every row is preferred, so that a seed gives the same first rows however many are asked for.
    fn choose_equally_hard(self, count: usize, random: &mut Rng) -> Option<Vec<Vec<u8>>> {
        let mut ranked = Vec::new();
        for ((merit, _), mut group) in self.0 {
            let mut answers = BTreeSet::new();
            group.retain(|_, answer| answers.insert(answer.clone()));
            let mut group: Vec<Vec<u8>> = group.into_keys().collect();
            // Moments that differ only in their last L have the same path.
            group.dedup_by(|one, other| one[..one.len() - 1] == other[..other.len() - 1]);
            let rank = (group.len().min(MOST_ROWS), merit, group.len());
            ranked.push((rank, group));
        }
        let (_, mut group) = ranked.into_iter().max_by_key(|(rank, _)| *rank)?;
        if group.len() < count {
            return None;
        }
        shuffle(random, &mut group);
        group.truncate(count);
        Some(group)
    }
}

impl Branch {
    /// The whole branch under a moment, unless it has more than `most` positions.
    fn grow(moment: Moment, most: usize) -> Option<Self> {
        let mut tree = Self { moment: moment.clone(), branches: Vec::new() };
        let mut ls = moment.ls();
        for l in 0..moment.puzzle().moves().len() as u8 {
            *ls.last_mut()? = l;
            let cycle = Moment::new(moment.puzzle(), &ls)?.next()?;
            if cycle.kind == CycleKind::Placed {
                let room = most - tree.size();
                if room == 0 {
                    return None;
                }
                tree.branches.push(Self::grow(cycle.after, room)?);
            }
        }
        Some(tree)
    }

    pub fn size(&self) -> usize {
        1 + self.branches.iter().map(Self::size).sum::<usize>()
    }

    /// Each before those that follow it.
    fn cells(&self) -> Vec<Cell> {
        std::iter::once(self.moment.top().0).chain(self.branches.iter().flat_map(Self::cells)).collect()
    }

    pub fn leaves(&self) -> usize {
        self.branches.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    /// The kinds of the cycles that explore the branch.
    pub fn mix(&self) -> Mix {
        let cycles = self.size() * (self.moment.puzzle().moves().len() + 1) - 1;
        mix_of(&self.moment.cycles().take(cycles).collect::<Vec<_>>())
    }
}

/// For each row, a puzzle and three ends to choose from. The board is a square with an odd side, and the start is dark.
/// A path that fills such a board can end on any other dark cell, and on no light one. The puzzle's own end is light,
/// and neighbouring rows have it at different places among their three.
fn colour_questions(side: i32, random: &mut Rng) -> Vec<(Puzzle, [Cell; 3])> {
    let cells = (1..=side).flat_map(|y| (1..=side).map(move |x| Cell::new(x, y)));
    let (mut dark, mut light): (Vec<Cell>, Vec<Cell>) = cells.partition(|cell| (cell.x + cell.y) % 2 == 0);
    shuffle(random, &mut dark);
    shuffle(random, &mut light);
    let first_place = pick(random, 3);
    let question = |row: usize| {
        let [start, one, other] = [0, 1, 2].map(|later| dark[(row + later) % dark.len()]);
        let mut ends = [light[row % light.len()], one, other];
        let puzzle = Puzzle::builder(side, side).start(start).end(ends[0]).build().ok()?;
        ends.swap(0, (first_place + row) % 3);
        Some((puzzle, ends))
    };
    (0..MOST_ROWS).filter_map(question).collect()
}
