//! Seeded inputs for the property tests.

use fastrand::Rng;

use super::{Game, Point};

/// One generator for each case, so that a failure repeats.
pub fn seeds(cases: u64) -> impl Iterator<Item = Rng> {
    (0..cases).map(Rng::with_seed)
}

/// Some of these pieces, strung together.
pub fn random_text(random: &mut Rng, pieces: &[&str]) -> String {
    (0..random.usize(..14)).map(|_| pieces[random.usize(..pieces.len())]).collect()
}

impl Game {
    /// A puzzle small enough for the oracle, with any of holes, an end, a fixed path and one-way moves.
    pub fn random(random: &mut Rng) -> Self {
        let mut moves = match random.u8(..4) {
            0 => Vec::new(),
            1 => vec![(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, -1)],
            _ => Self::default().moves,
        };
        let (extra, symmetric) = (if moves.is_empty() { random.u8(2..9) } else { random.u8(..3) }, random.bool());
        for _ in 0..extra {
            let (dx, dy) = (random.i32(-2..=2), random.i32(-2..=2));
            moves.push((dx, dy));
            moves.extend(symmetric.then_some((-dx, -dy)));
        }
        moves.retain(|&step| step != (0, 0));
        moves.push((1, 0));
        moves.sort_unstable();
        moves.dedup();
        random.shuffle(&mut moves);
        if moves.len() > 1 && random.u8(..5) == 0 {
            moves.pop();
        }
        let most = if moves.len() > 5 { 12 } else { 18 };
        let width = random.i32(1..=5);
        let mut game = Self { width, height: random.i32(1..=(most / width).min(6)), moves, ..Self::default() };
        let mut cells = game.cells();
        random.shuffle(&mut cells);
        game.holes = cells.split_off(cells.len() - random.usize(..3).min(cells.len() - 1));
        game.start = cells[0];
        game.end = (random.u8(..3) == 0).then(|| cells[random.usize(..cells.len())]);
        let mut here = game.start;
        for _ in 0..if random.u8(..4) == 0 { random.u8(..12) } else { 0 } {
            let (dx, dy) = game.moves[random.usize(..game.moves.len())];
            let there = (here.0 + dx, here.1 + dy);
            if cells[1..].contains(&there) && !game.path.contains(&there) {
                game.path.push(there);
                here = there;
            }
        }
        game
    }

    pub fn link(&self) -> String {
        let list = |points: &[Point]| points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(";");
        let end = self.end.map_or(String::new(), |end| format!("&end={}", list(&[end])));
        let (start, holes, moves) = (list(&[self.start]), list(&self.holes), list(&self.moves));
        format!(
            "moves={moves}&h={}&w={}&holes={holes}&start={start}{end}&path={}",
            self.height,
            self.width,
            list(&self.path)
        )
    }

    pub fn link_with_any_strategy(&self, random: &mut Rng) -> String {
        format!("{}&strategy={}", self.link(), ["plain", "prune", "warnsdorff"][random.usize(..3)])
    }

    /// Cells as numbers in reading order, from 0.
    pub fn indices(&self, path: &[Point]) -> Vec<u16> {
        path.iter().map(|(x, y)| ((y - 1) * self.width + x - 1) as u16).collect()
    }
}
