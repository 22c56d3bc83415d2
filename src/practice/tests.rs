//! The questions and their answers, against the naive oracle.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::puzzle::{Cell, Puzzle};
use crate::support::{Game, check, games};

/// A cell as the oracle writes it: its column and its row.
type Coordinates = (i32, i32);

struct OracleMoment {
    ls: Vec<u8>,
    path: Vec<Coordinates>,
    solved: bool,
}

/// Every moment of the oracle's search, in order.
struct OracleTrace {
    game: Game,
    moments: Vec<OracleMoment>,
    /// The position in `moments` of the one with these L values.
    places: BTreeMap<Vec<u8>, usize>,
}

impl OracleTrace {
    fn of(game: &Game) -> Self {
        let game = Game { path: Vec::new(), ..game.clone() };
        let mut moments = Vec::new();
        game.replay(&mut |at| {
            let ls = at.tried.iter().map(|&l| l as u8).collect();
            moments.push(OracleMoment { ls, path: at.path.to_vec(), solved: at.solved });
        });
        let places = moments.iter().enumerate().map(|(at, moment)| (moment.ls.clone(), at)).collect();
        Self { game, moments, places }
    }

    /// What the cycle after a moment does: its kind, the cell that it is about, and the L that the pupil must give.
    fn cycle(&self, at: usize) -> (CycleKind, Coordinates, u8) {
        let OracleMoment { ls, path, .. } = &self.moments[at];
        let next_ls = &self.moments[at + 1].ls;
        let here = path[path.len() - 1];
        if next_ls.len() < ls.len() {
            return (CycleKind::Back, here, next_ls[next_ls.len() - 1]);
        }
        let (dx, dy) = self.game.moves[usize::from(ls[ls.len() - 1])];
        let there = (here.0 + dx, here.1 + dy);
        let kind = if next_ls.len() > ls.len() {
            CycleKind::Placed
        } else if path.contains(&there) {
            CycleKind::Taken
        } else {
            CycleKind::Outside
        };
        (kind, there, next_ls[ls.len() - 1])
    }
}

fn flatten(tree: &Branch) -> Vec<(Vec<u8>, bool)> {
    let own = (tree.moment.ls(), tree.moment.is_solution());
    [own].into_iter().chain(tree.branches.iter().flat_map(flatten)).collect()
}

#[test]
fn a_round_covers_every_kind_and_accepts_the_oracles_answer_alone() {
    check(300, (games(), any::<u32>()), |(game, seed)| {
        let oracle = OracleTrace::of(&game);
        let puzzle = game.link().parse::<Puzzle>().unwrap();
        let cycles = oracle.moments.len() - 2;
        let Some(round) = Round::draw(&puzzle, seed) else {
            let kinds: BTreeSet<CycleKind> = (0..cycles).map(|at| oracle.cycle(at).0).collect();
            assert!(kinds.len() < 4 || cycles < QUESTIONS, "a round could have been drawn");
            return;
        };
        assert_eq!(Round::draw(&puzzle, seed).unwrap().stacks(), round.stacks());
        assert_eq!(round.stacks().iter().collect::<BTreeSet<_>>().len(), QUESTIONS);

        let cells = (1..=game.width as u8).flat_map(|x| (1..=game.height as u8).map(move |y| Choice::Cell(x, y)));
        let choices: Vec<Choice> = cells.chain([Choice::Outside, Choice::Back]).collect();
        let mut kinds = BTreeSet::new();
        for (moment, cycle) in &round.questions {
            let (kind, (x, y), l) = oracle.cycle(oracle.places[&moment.ls()]);
            let is_inside = (1..=game.width).contains(&x) && (1..=game.height).contains(&y);
            let tried = if is_inside { Choice::Cell(x as u8, y as u8) } else { Choice::Outside };
            let answers =
                choices.iter().flat_map(|&does| (0..=game.moves.len() as u8).map(move |l| Answer { does, l }));
            let accepted: Vec<Answer> =
                answers.filter(|&answer| Mistake::of(moment, cycle, answer).is_none()).collect();
            let mut expected = vec![Answer { does: if kind == CycleKind::Back { Choice::Back } else { tried }, l }];
            // A hole is a cell to point at, and is outside the board too.
            if kind == CycleKind::Outside && is_inside {
                expected.push(Answer { does: Choice::Outside, l });
            }
            assert_eq!(accepted, expected);
            kinds.insert(kind);
        }
        assert_eq!(kinds.len(), CycleKind::VARIANTS.len());
    });
}

#[test]
fn each_misunderstanding_is_told_apart() {
    use Choice::{Back, Outside};
    use Mistake::*;
    for (ls, does, l, mistake) in [
        (&[2, 4][..], Choice::Cell(3, 1), 5, TriedWhenSpent),
        (&[2, 1], Back, 2, BackTooSoon),
        (&[2, 3], Back, 2, BackFromDeadEnd),
        (&[2, 2], Choice::Cell(3, 1), 3, LastMove(1)),
        (&[2, 0], Choice::Cell(3, 1), 1, Skipped(1)),
        (&[2, 1], Choice::Cell(2, 2), 2, MoveAfter(2)),
        (&[2, 1], Choice::Cell(1, 1), 2, OtherMove(3)),
        (&[2, 1], Choice::Cell(5, 5), 2, NoMove(Cell::new(5, 5))),
        (&[2, 1], Outside, 2, NotOutside),
        (&[2, 3], Choice::Cell(1, 1), 3, LUnchanged),
        (&[2, 1], Choice::Cell(3, 1), 0, LOfNewLevel),
        (&[2, 0], Outside, 4, LAfterTry),
        (&[2, 4], Back, 0, LRestarted),
        (&[2, 4], Back, 3, LAfterBack),
    ] {
        let moment = Moment::new(&Puzzle::default(), ls).unwrap();
        assert_eq!(Mistake::of(&moment, &moment.next().unwrap(), Answer { does, l }), Some(mistake));
    }
    for ls in [&[][..], &[5], &[1, 0], &[0, 0], &[2, 4, 0], &[255, 0]] {
        assert!(Moment::new(&Puzzle::default(), ls).is_none(), "{ls:?}");
    }
}

fn check_paper(oracle: &OracleTrace, paper: &Paper) {
    let mut mixes = BTreeSet::new();
    let mut boards = BTreeSet::new();
    for Row { trace: (moment, cycles), tree, colours, .. } in &paper.rows {
        let first = oracle.places[&moment.ls()];
        let root = oracle.places[&tree.moment.ls()];
        let key: Vec<_> = cycles.iter().map(|cycle| (cycle.kind, (cycle.cell.x, cycle.cell.y), cycle.l)).collect();
        assert_eq!(key, (first..first + cycles.len()).map(|at| oracle.cycle(at)).collect::<Vec<_>>());

        let under: Vec<_> = oracle.moments[root..].iter().take_while(|at| at.ls.len() >= tree.moment.level()).collect();
        let arrivals = under.iter().filter(|at| at.ls.ends_with(&[0])).map(|at| (at.ls.clone(), at.solved));
        assert_eq!(flatten(tree), arrivals.collect::<Vec<_>>());

        let sorted = |cycles: std::ops::Range<usize>| {
            let mut kinds: Vec<CycleKind> = cycles.map(|at| oracle.cycle(at).0).collect();
            kinds.sort();
            kinds
        };
        mixes.insert((sorted(first..first + cycles.len()), sorted(root..root + under.len() - 1)));
        boards.extend([
            (0, moment.path()),
            (1, tree.moment.path()),
            (2, vec![colours.start(), colours.end().unwrap()]),
        ]);
    }
    assert_eq!((mixes.len(), boards.len()), (1, 3 * paper.rows.len()));
}

#[test]
fn the_answer_key_is_the_oracles_and_every_row_has_the_same_cycles() {
    check(60, (games(), 1..=MOST_ROWS, any::<bool>(), any::<u32>()), |(game, rows, is_short, seed)| {
        if let Some(paper) = Paper::draw(&game.link().parse().unwrap(), rows, is_short, seed) {
            check_paper(&OracleTrace::of(&game), &paper);
        }
    });
}

#[test]
fn the_original_gives_eight_rows_and_each_colour_question_has_one_impossible_end() {
    let oracle = OracleTrace::of(&Game::default());
    for is_short in [false, true] {
        let paper = Paper::draw(&Puzzle::default(), MOST_ROWS, is_short, 2026).unwrap();
        check_paper(&oracle, &paper);
        for Row { colours, trace, ends, .. } in &paper.rows {
            assert!(is_short || CycleKind::VARIANTS.iter().all(|kind| trace.1.iter().any(|cycle| cycle.kind == *kind)));
            let spec = colours.spec();
            let point = |cell: Cell| (cell.x, cell.y);
            let game = Game {
                width: spec.width,
                height: spec.height,
                start: point(spec.start),
                end: spec.end.map(point),
                ..Game::default()
            };
            assert_eq!(game.solutions().len(), 0);
            let finals = Game { end: None, ..game }.finals();
            let unreached = ends.iter().filter(|end| finals[end.y as usize - 1][end.x as usize - 1] == 0);
            assert_eq!(unreached.copied().collect::<Vec<_>>(), [spec.end.unwrap()]);
        }
        let place = |row: &Row| row.ends.iter().position(|&end| Some(end) == row.colours.spec().end).unwrap();
        assert!(paper.rows.windows(2).all(|pair| place(&pair[0]) != place(&pair[1])));
    }
}
