//! Knuth's estimate of the size of a search tree, from random probes.
//!
//! A probe walks down the tree by random moves. Say that it has d₁ moves to choose from, then d₂, and so on. If every
//! position had as many moves as the probe found at that level, the tree would have 1 + d₁ + d₁d₂ + … positions. The
//! mean of that figure over all probes is the true size. On large boards most of the mean comes from rare, long probes,
//! so a sample tends to fall short.

use fastrand::Rng;

use crate::deduce::{CellSet, Pruner};
use crate::puzzle::{Index, Puzzle};

/// A probe's figures are divided by 10 to this power whenever they pass it, since trees outgrow an `f64`.
/// Any power well below 308, where that type ends, would do.
const RESCALE: i32 = 100;

/// The base-10 logarithm of the number of positions in a search, pruned or not. The probes take about `steps` steps in
/// all, and the same puzzle always gets the same estimate.
pub(crate) fn log_positions(puzzle: &Puzzle, pruner: Option<&Pruner>, steps: u64) -> f64 {
    let mut random = Rng::with_seed(1);
    let free = CellSet::free(puzzle, puzzle.opening());
    let mut log_sum = f64::NEG_INFINITY;
    let mut probes = 0.0_f64;
    let mut taken = 0;
    while taken < steps {
        let (log, length) = probe(puzzle, pruner, free, &mut random);
        let larger = log.max(log_sum);
        let smaller = log.min(log_sum);
        log_sum = larger + (1.0 + 10_f64.powf(smaller - larger)).log10();
        probes += 1.0;
        taken += length;
    }
    (log_sum - probes.log10()).max(0.0)
}

/// Makes one probe. Returns the logarithm of its estimate, and the steps that it took.
fn probe(puzzle: &Puzzle, pruner: Option<&Pruner>, mut free: CellSet, random: &mut Rng) -> (f64, u64) {
    let is_alive = |free: &CellSet, head: Index| pruner.is_none_or(|pruner| pruner.why_dead(free, head).is_none());
    // `breadth` estimates the live positions at the current level, and `sum` all the positions so far.
    // Both have been divided by 10 to the power `scale`.
    let mut breadth = 1.0;
    let mut sum = 1.0;
    let mut scale = 0;
    let mut steps = 1;
    let mut head = is_alive(&free, puzzle.head()).then(|| puzzle.head());
    let mut choices = Vec::new();
    while let Some(from) = head {
        choices.clear();
        choices.extend(puzzle.neighbours(from).filter(|&to| free.contains(to)));
        sum += breadth * choices.len() as f64;
        steps += choices.len() as u64;
        // Dead positions are counted but never chosen, so that a probe goes as deep as it can.
        choices.retain(|&to| is_alive(&free.minus(CellSet::of([to])), to));
        breadth *= choices.len() as f64;
        if sum > 10_f64.powi(RESCALE) {
            breadth /= 10_f64.powi(RESCALE);
            sum /= 10_f64.powi(RESCALE);
            scale += RESCALE;
        }
        if choices.is_empty() {
            break;
        }
        let next = choices[random.u32(..choices.len() as u32) as usize];
        free.remove(next);
        head = Some(next);
    }
    (f64::log10(sum) + f64::from(scale), steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::reference;

    #[test]
    fn estimates_come_within_a_tenth_of_the_reference_searches() {
        for row in reference("search") {
            let puzzle: Puzzle = row["link"].as_str().unwrap().parse().unwrap();
            let positions = row["cycles"].as_f64().unwrap() / (puzzle.moves().len() + 1) as f64;
            let ratio = 10_f64.powf(log_positions(&puzzle, None, 1_000_000)) / positions;
            assert!((0.9..1.1).contains(&ratio), "{puzzle}: {ratio}");
        }
    }

    #[test]
    fn a_tree_past_the_largest_float_has_an_estimate() {
        let moves = (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| format!("{dx},{dy};"))).collect::<String>();
        let puzzle = format!("w=20&h=20&moves={}", moves.replace(";0,0", "")).parse().unwrap();
        assert!((309.0..400.0 * 24_f64.log10()).contains(&log_positions(&puzzle, None, 1_000_000)));
    }
}
