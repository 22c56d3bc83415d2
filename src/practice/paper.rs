//! A written test in several rows. They are equally hard by construction: each question has the same number of each
//! kind of cycle in every row.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::moment::{Cycle, Kind, Moment, pick, shuffle};
use crate::puzzle::{Cell, Puzzle};

pub(crate) const MOST_ROWS: usize = 8;

/// The random paths among which the rows are looked for.
const PATHS: usize = 500;

/// The questions begin within this many levels of where a random path gets stuck, since every kind of cycle is near.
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
    /// That end, in any place among two on which a solution can end.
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
    cycles.iter().for_each(|cycle| mix[cycle.kind as usize] += 1);
    mix
}

impl Paper {
    /// There is none if the puzzle is too small to give every row questions of its own.
    pub fn draw(puzzle: &Puzzle, rows: usize, is_short: bool, seed: u32) -> Option<Self> {
        let (puzzle, random) = (&puzzle.bare(), &mut Rng::with_seed(seed.into()));
        let (length, positions, side) = if is_short { (4, 4, 3) } else { (6, 7, 5) };
        let (mut traces, mut trees) = (Pool::default(), Pool::default());
        for _ in 0..PATHS {
            let mut ls = Moment::wander(puzzle, puzzle.size(), random);
            for _ in 0..NEAR_THE_END.min(ls.len()) {
                *ls.last_mut()? = pick(random, puzzle.moves().len() + 1) as u8;
                let cycles: Vec<Cycle> = Moment::new(puzzle, &ls)?.cycles().take(length).collect();
                let mix = mix_of(&cycles);
                if cycles.len() == length && mix[Kind::Placed as usize] > 0 && mix[Kind::Back as usize] > 0 {
                    traces.add(mix.iter().filter(|&&count| count > 0).count(), mix, &ls);
                }
                *ls.last_mut()? = 0;
                if let Some(tree) = Branch::grow(Moment::new(puzzle, &ls)?, positions).filter(|tree| tree.leaves() > 1)
                {
                    trees.add(tree.size(), (tree.mix(), tree.leaves()), &ls);
                }
                ls.pop();
            }
        }
        let (traces, trees) = (traces.alike(rows, random)?, trees.alike(rows, random)?);
        let row = |((trace, tree), (colours, ends)): ((Vec<u8>, Vec<u8>), _)| {
            let moment = Moment::new(puzzle, &trace)?;
            let cycles = moment.cycles().take(length).collect();
            Some(Row {
                trace: (moment, cycles),
                tree: Branch::grow(Moment::new(puzzle, &tree)?, positions)?,
                colours,
                ends,
            })
        };
        let rows = traces.into_iter().zip(trees).zip(miscoloured(side, random)).map(row).collect::<Option<_>>()?;
        Some(Self { rows, is_short, seed })
    }
}

/// Moments, by their L values, in groups that are equally hard. A group of greater merit makes a better question.
#[derive(Default)]
struct Pool<Traits>(BTreeMap<(usize, Traits), BTreeSet<Vec<u8>>>);

impl<Traits: Ord> Pool<Traits> {
    fn add(&mut self, merit: usize, traits: Traits, ls: &[u8]) {
        self.0.entry((merit, traits)).or_default().insert(ls.to_vec());
    }

    /// Some moments of one group, each on a board of its own. So that a seed's first rows are the same however many
    /// there are, a group that could fill every row is preferred.
    fn alike(self, count: usize, random: &mut Rng) -> Option<Vec<Vec<u8>>> {
        let groups = self.0.into_iter().map(|((merit, _), group)| {
            let mut group: Vec<Vec<u8>> = group.into_iter().collect();
            group.dedup_by(|one, other| one[..one.len() - 1] == other[..other.len() - 1]);
            ((group.len().min(MOST_ROWS), merit, group.len()), group)
        });
        let (_, mut group) = groups.max_by_key(|(rank, _)| *rank).filter(|(_, group)| group.len() >= count)?;
        shuffle(random, &mut group);
        group.truncate(count);
        Some(group)
    }
}

impl Branch {
    /// There is none if it has more than `most` positions.
    fn grow(moment: Moment, most: usize) -> Option<Self> {
        let (mut tree, mut ls) = (Self { moment: moment.clone(), branches: Vec::new() }, moment.ls());
        for l in 0..moment.puzzle().moves().len() as u8 {
            *ls.last_mut()? = l;
            let cycle = Moment::new(moment.puzzle(), &ls)?.next()?;
            if cycle.kind == Kind::Placed {
                let room = Some(most - tree.size()).filter(|&room| room > 0)?;
                tree.branches.push(Self::grow(cycle.after, room)?);
            }
        }
        Some(tree)
    }

    pub fn size(&self) -> usize {
        1 + self.branches.iter().map(Self::size).sum::<usize>()
    }

    pub fn leaves(&self) -> usize {
        self.branches.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    /// That of the cycles which explore it.
    pub fn mix(&self) -> Mix {
        let cycles = self.size() * (self.moment.puzzle().moves().len() + 1) - 1;
        mix_of(&self.moment.cycles().take(cycles).collect::<Vec<_>>())
    }
}

/// Square boards of an odd side, each from a dark cell to a light one. A path that fills one ends on the colour that
/// it began on, and can end on any other cell of that colour. Rows that are side by side have the light end in different
/// places among their three.
fn miscoloured(side: i32, random: &mut Rng) -> Vec<(Puzzle, [Cell; 3])> {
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
