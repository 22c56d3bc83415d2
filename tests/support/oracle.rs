//! A naive, recursive search that shares nothing with the crate. The tests believe it.

pub type Point = (i32, i32);

#[derive(Clone, Debug)]
pub struct Game {
    pub width: i32,
    pub height: i32,
    pub start: Point,
    pub end: Option<Point>,
    pub holes: Vec<Point>,
    pub moves: Vec<Point>,
    /// The fixed cells after the start.
    pub path: Vec<Point>,
}

impl Default for Game {
    fn default() -> Self {
        let moves = vec![(0, -1), (1, 0), (0, 1), (-1, 0)];
        Self { width: 5, height: 5, start: (1, 1), end: None, holes: Vec::new(), moves, path: Vec::new() }
    }
}

/// The search after one cycle.
pub struct Moment<'a> {
    pub path: &'a [Point],
    pub tried: &'a [usize],
    pub solved: bool,
}

impl Game {
    pub fn cells(&self) -> Vec<Point> {
        let all = (1..=self.height).flat_map(|y| (1..=self.width).map(move |x| (x, y)));
        all.filter(|cell| !self.holes.contains(cell)).collect()
    }

    /// Shows `watch` cycle 0, and then every cycle to the end.
    pub fn replay(&self, watch: &mut dyn FnMut(Moment)) {
        let mut path = [&[self.start], &self.path[..]].concat();
        let made = |pair: &[Point]| self.moves.iter().position(|(dx, dy)| (pair[0].0 + dx, pair[0].1 + dy) == pair[1]);
        let mut tried = path.windows(2).map(|pair| made(pair).unwrap() + 1).chain([0]).collect();
        self.visit(&self.cells(), &mut path, &mut tried, watch);
        watch(Moment { path: &[], tried: &[], solved: false });
    }

    fn visit(&self, cells: &[Point], path: &mut Vec<Point>, tried: &mut Vec<usize>, watch: &mut dyn FnMut(Moment)) {
        let here = *path.last().unwrap();
        watch(Moment { path, tried, solved: path.len() == cells.len() && self.end.is_none_or(|end| end == here) });
        for (dx, dy) in &self.moves {
            *tried.last_mut().unwrap() += 1;
            let there = (here.0 + dx, here.1 + dy);
            if cells.contains(&there) && !path.contains(&there) {
                path.push(there);
                tried.push(0);
                self.visit(cells, path, tried, watch);
                path.pop();
                tried.pop();
            }
            watch(Moment { path, tried, solved: false });
        }
    }

    /// Every solution, in the order found.
    pub fn solutions(&self) -> Vec<Vec<Point>> {
        let mut found = Vec::new();
        self.replay(&mut |moment| found.extend(moment.solved.then(|| moment.path.to_vec())));
        found
    }

    /// The link that describes it.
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

    /// Cells as numbers in reading order, from 0.
    pub fn indices(&self, path: &[Point]) -> Vec<u16> {
        path.iter().map(|(x, y)| ((y - 1) * self.width + x - 1) as u16).collect()
    }

    /// How many solutions end on each cell, by rows.
    pub fn finals(&self) -> Vec<Vec<u64>> {
        let mut finals = vec![vec![0; self.width as usize]; self.height as usize];
        for path in self.solutions() {
            let (x, y) = path[path.len() - 1];
            finals[y as usize - 1][x as usize - 1] += 1;
        }
        finals
    }
}
