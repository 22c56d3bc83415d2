//! Each method of counting against the naive oracle, and the published counts.

use proptest::prelude::{Just, Strategy, prop_oneof};

use super::brackets::SweepGrid;
use super::mate_array::WideMates;
use super::plan::SweepPlan;
use super::*;
use crate::support::{Game, check, games, games_on, reference};

fn counted(puzzle: &Puzzle, breakdown: Breakdown) -> Count {
    count_by(puzzle, breakdown, &mut Monitor::new(Budget::FULL, &mut |_| true)).unwrap()
}

/// A way to make the diagram of a plan. It returns `None` for a plan that it does not apply to.
type Builder = fn(&Graph, &SweepPlan, &mut Monitor) -> Option<CountResult<Diagram>>;

const MATES: Builder = |graph, plan, monitor| Some(mates::build(plan, Diagram::new(graph), f64::INFINITY, monitor));
const BRACKETS: Builder =
    |graph, plan, monitor| Some(brackets::build(&SweepGrid::new(graph, plan)?, Diagram::new(graph), monitor));
const TOTAL_ONLY: Builder = |graph, plan, monitor| {
    graph.total_cell().map(|_| mates::build(plan, Diagram::total_only(graph), f64::INFINITY, monitor))
};
const DIRECTED: Builder = |graph, plan, monitor| {
    // Where moves go both ways, a start and an end are told apart only if one of them is fixed.
    (plan.one_way || plan.free_ends < 2)
        .then(|| mates::sweep::<WideMates, true>(plan, Diagram::new(graph), f64::INFINITY, monitor))
};
const WIDE: Builder = |graph, plan, monitor| {
    (!plan.one_way).then(|| mates::sweep::<WideMates, false>(plan, Diagram::new(graph), f64::INFINITY, monitor))
};

/// Each cell's count by one kind of sweep, whose passes have this much memory.
fn swept(puzzle: &Puzzle, breakdown: Breakdown, builder: Builder, memory: usize) -> Option<Vec<BigUint>> {
    let mut on_progress = |share: f64| (0.0..1.001).contains(&share);
    let mut monitor = Monitor::new(Budget { memory: usize::MAX, ..Budget::FULL.times(100.0) }, &mut on_progress);
    let graph = Graph::new(puzzle, breakdown);
    let diagram = builder(&graph, &SweepPlan::best(&graph).unwrap(), &mut monitor)?.unwrap();
    monitor.budget.memory = memory;
    Some(by_cell(&graph, diagram, &mut monitor).unwrap())
}

fn is_sweepable(puzzle: &Puzzle, breakdown: Breakdown) -> bool {
    match breakdown {
        Breakdown::ByFirstCell => puzzle.size() > 1,
        Breakdown::ByLastCell | Breakdown::TotalOnly => {
            puzzle.opening().len() < puzzle.size() && puzzle.end().is_none_or(|end| !puzzle.opening().contains(&end))
        }
    }
}

fn breakdowns() -> impl Strategy<Value = Breakdown> {
    prop_oneof![3 => Just(Breakdown::ByLastCell), 1 => Just(Breakdown::ByFirstCell)]
}

/// The oracle's count for each cell.
fn expected(game: &Game, breakdown: Breakdown) -> Vec<BigUint> {
    let mut counts = game.finals().concat();
    if breakdown == Breakdown::ByFirstCell {
        counts.fill(0);
        for start in game.cells() {
            let from_there = Game { start, path: Vec::new(), ..game.clone() };
            counts[usize::from(game.indices(&[start])[0])] = from_there.solutions().len() as u64;
        }
    }
    counts.into_iter().map(BigUint::from).collect()
}

#[test]
fn every_method_agrees_with_the_oracle() {
    let mut solvable = 0;
    let mut one_way = 0;
    let mut orthogonal = 0;
    check(4000, (games(), breakdowns()), |(game, breakdown)| {
        let puzzle: Puzzle = game.link().parse().unwrap();
        let expected = expected(&game, breakdown);
        let some = expected.iter().any(|count| *count != BigUint::ZERO);
        let expected = Ok(expected);
        assert_eq!(Ok(counted(&puzzle, breakdown).cells), expected, "{breakdown:?} {puzzle}");

        let mut on_progress = |share: f64| (0.0..1.001).contains(&share);
        let mut monitor = Monitor::new(Budget { sweep: 0.0, ..Budget::FULL }, &mut on_progress);
        assert_eq!(
            count_by(&puzzle, breakdown, &mut monitor).map(|count| count.cells),
            expected,
            "{breakdown:?} {puzzle}"
        );

        if is_sweepable(&puzzle, breakdown) {
            // With no memory to spare, a pass keeps no checkpoint.
            for (builder, memory) in [
                (MATES, 0),
                (TOTAL_ONLY, MAX_MEMORY),
                (DIRECTED, MAX_MEMORY),
                (WIDE, MAX_MEMORY),
                (BRACKETS, MAX_MEMORY),
            ] {
                let cells = swept(&puzzle, breakdown, builder, memory);
                assert!(cells.is_none() || cells == expected.clone().ok(), "{breakdown:?} {puzzle}: {cells:?}");
            }
            solvable += usize::from(some);
            one_way += usize::from(some && Graph::new(&puzzle, breakdown).is_one_way());
            orthogonal += usize::from(some && swept(&puzzle, breakdown, BRACKETS, 0).is_some());
        }
    });
    assert!(solvable > 1000 && one_way > 200 && orthogonal > 200, "{solvable} {one_way} {orthogonal}");
}

#[test]
fn brackets_agree_with_mates_on_boards_too_large_for_the_oracle() {
    let mut solvable = 0;
    let boards = (2..=9, 2..=9).prop_map(|(width, height)| Game { width, height, ..Game::default() });
    check(600, (games_on(boards), breakdowns()), |(game, breakdown)| {
        let puzzle: Puzzle = game.link().parse().unwrap();
        if is_sweepable(&puzzle, breakdown) {
            let expected = swept(&puzzle, breakdown, MATES, MAX_MEMORY).unwrap();
            solvable += usize::from(expected.iter().any(|count| count.bits() > 8));
            // A plan that runs along a narrow board's length may be too wide for a word, but none of these is.
            assert_eq!(swept(&puzzle, breakdown, BRACKETS, MAX_MEMORY), Some(expected), "{breakdown:?} {puzzle}");
        }
    });
    assert!(solvable > 60, "{solvable}");
}

#[test]
#[ignore = "it takes minutes and a gigabyte, so the benchmark runs it"]
fn two_sweeps_agree_on_the_total_of_16_by_16() {
    let puzzle = "w=16&h=16".parse().unwrap();
    let [by_brackets, by_mates] =
        [BRACKETS, TOTAL_ONLY].map(|builder| swept(&puzzle, Breakdown::TotalOnly, builder, MAX_MEMORY).unwrap());
    assert_eq!(by_brackets, by_mates);
    println!("total {}", by_mates.iter().sum::<BigUint>());
}

#[test]
fn published_totals_from_every_start_and_of_closed_tours_match() {
    for (table, breakdown, read) in [
        ("all_starts", Breakdown::ByFirstCell, Count::total as fn(&Count) -> String),
        ("closed", Breakdown::ByLastCell, Count::closed),
    ] {
        for row in reference(table) {
            let puzzle = row["link"].as_str().unwrap().parse().unwrap();
            assert_eq!(read(&counted(&puzzle, breakdown)), row["total"], "{table} {puzzle}");
        }
    }
}

#[test]
fn a_count_that_ends_early_tells_which_limit_ended_it() {
    let limit = |link: &str, budget: Budget, goes_on: bool| {
        count_by(&link.parse().unwrap(), Breakdown::ByLastCell, &mut Monitor::new(budget, &mut |_| goes_on))
            .unwrap_err()
            .limit
    };
    for link in ["w=8&h=8", "w=11&h=11", "w=6&h=6&moves=hundred"] {
        assert_eq!(limit(link, Budget::FULL, false), Limit::Stopped, "{link}");
        assert_eq!(limit(link, Budget::FULL.times(1e-6), true), Limit::Budget, "{link}");
    }
    for link in ["w=12&h=12", "w=7&h=7&moves=king"] {
        assert_eq!(limit(link, Budget { memory: 1 << 20, ..Budget::FULL }, true), Limit::Allowance, "{link}");
    }
    // Nobody is asked for memory that would not be enough.
    for link in ["w=20&h=20", "w=7&h=7&moves=knight", "w=8&h=8&moves=knight", "w=9&h=8&moves=knight"] {
        assert_eq!(
            limit(link, Budget { memory: MEMORY_WITHOUT_ASKING, ..Budget::FULL }, true),
            Limit::Budget,
            "{link}"
        );
    }
    assert_eq!(monitor::zeros::<u8>(usize::MAX / 2), Err(Limit::Device.into()));
}

fn numbered(puzzle: &Puzzle, number: &BigUint, budget: Budget) -> Option<Vec<Index>> {
    let mut on_progress = |share: f64| share <= 1.001;
    let monitor = &mut Monitor::new(budget, &mut on_progress);
    NumberedSolutions::new(puzzle, monitor).unwrap().solution(number, monitor).unwrap()
}

#[test]
fn each_numbered_solution_is_the_one_that_the_search_finds_in_that_place() {
    let mut compared = 0;
    // Without a budget for one method, the other must serve.
    let budgets = [Budget { enumeration: 0.0, ..Budget::FULL }, Budget { sweep: 0.0, ..Budget::FULL }];
    check(1000, games(), |game| {
        let puzzle: Puzzle = game.link().parse().unwrap();
        let solutions = game.solutions();
        if solutions.len() > 400 {
            return;
        }
        let budget = if is_sweepable(&puzzle, Breakdown::ByLastCell) { budgets[compared % 2] } else { Budget::FULL };
        for number in 0..=solutions.len() + 1 {
            let expected = solutions.get(number.wrapping_sub(1)).map(|path| game.indices(path));
            assert_eq!(numbered(&puzzle, &number.into(), budget), expected, "{number} {puzzle}");
        }
        compared += solutions.len();
    });
    assert!(compared > 2000, "{compared}");
}

#[test]
fn a_numbered_solution_of_a_large_board_has_as_many_before_it_as_its_number_says() {
    let mut random = fastrand::Rng::with_seed(7);
    for link in ["w=11&h=11", "w=10&h=11&start=4,5&holes=1,1;2,1", "w=11&h=11&end=11,11", "w=4&h=20&moves=king"] {
        let puzzle: Puzzle = link.parse().unwrap();
        let total_of =
            |path: &[Index]| total(&puzzle.with_opening(path), &mut Monitor::new(Budget::FULL, &mut |_| true)).unwrap();
        let number = random_number(&total_of(puzzle.opening()), &mut || random.u32(..));
        let path = numbered(&puzzle, &number, Budget::FULL).unwrap();
        assert_eq!(total_of(&path), 1_u8.into(), "{link}");
        let mut before = BigUint::ZERO;
        for level in 1..path.len() {
            let earlier = puzzle.neighbours(path[level - 1]).take_while(|&cell| cell != path[level]);
            for cell in earlier.filter(|cell| !path[..level].contains(cell)) {
                before += total_of(&[&path[..level], &[cell]].concat());
            }
        }
        assert_eq!(before + 1_u8, number, "{link}");
    }
}

#[test]
fn draws_are_uniform() {
    let mut random = fastrand::Rng::with_seed(1);
    // Just over a power of two is where a remainder would be most unfair. A large total is judged by its leading digits
    // and by its last.
    for (bins, scale) in [(2, 0), (3, 0), (17, 0), (824, 0), (33, 27), (17, 60), (129, 200)] {
        let total = BigUint::from(bins) << scale;
        let mut leading = vec![0.0; bins];
        let mut last = vec![0.0; bins];
        for _ in 0..200 * bins {
            let drawn = random_number(&total, &mut || random.u32(..)) - 1_u8;
            leading[usize::try_from(&drawn >> scale).unwrap()] += 1.0;
            last[usize::try_from(drawn % bins).unwrap()] += 1.0;
        }
        for seen in [leading, last] {
            let chi_squared: f64 = seen.iter().map(|seen: &f64| (seen - 200.0).powi(2) / 200.0).sum();
            let freedom = (bins - 1) as f64;
            assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{bins} {scale} {chi_squared}");
        }
    }
    assert_eq!(random_number(&1_u8.into(), &mut || random.u32(..)), 1_u8.into());
}
