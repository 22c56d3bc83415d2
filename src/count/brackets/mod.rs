//! The bracket builder, which makes a diagram for orthogonal moves without ever listing its states.
//!
//! Each state is a word of brackets, cut into a left half and a right half. Any left half of one class can go with any
//! right half of a matching class. So the states form a few blocks, with a row for each left half and a column for each
//! right half.
//!
//! The half in which the next cell lies is called active, and the other passive. Settling the cell changes all the
//! passive halves of one class in the same way. So a layer is made by looking at each half once, and not at each state.
//! There are a few thousand halves where there are a million states.

mod grid;
mod word;

pub(super) use grid::SweepGrid;
use word::{BracketWord, Exits, HalfClass, Square};

use super::diagram::Diagram;
use super::layer::{Block, Bundle, Decision, Layer};
use super::monitor::{CountResult, MAX_MEMORY, Monitor, check_budget, reserve};
use super::numbering::Numbering;
use super::pairs::Pairs;

/// What an edge in a bundle costs, in the units of a budget. It is cheap because it needs no lookup, only an addition.
/// It is a rough figure, to be checked by timing this builder and the mate builder on one plan.
const EDGE_COST: f64 = 0.04;

/// The share of the squares to come that are taken to cost as much as the latest. The rest is the margin for holes.
const LATER_SQUARES: f64 = 0.5;

/// Adds a layer to the diagram for each square of the grid.
pub(super) fn build(grid: &SweepGrid, mut diagram: Diagram, monitor: &mut Monitor) -> CountResult<Diagram> {
    let mut states = States::new(grid.width, 0);
    let classes = [LEFT, RIGHT].map(|half| states.class(half, 0));
    states.blocks.push(classes);
    for half in [LEFT, RIGHT] {
        states.number(half, classes[half], 0)?;
    }
    let mut work = 0.0;
    for (at, (square, exits)) in grid.squares.iter().enumerate() {
        let after = States::new(grid.width, (square.column + 1) % grid.width);
        let mut builder =
            BracketLayerBuilder { square, before: &states, after, lists: Vec::new(), mappings: Vec::new() };
        let layer = builder.layer(exits)?;
        states = builder.after;

        let cost = layer.edges() * EDGE_COST;
        work += cost;
        let squares_left = grid.squares.len() - at - 1;
        check_budget(work + cost * squares_left as f64 * LATER_SQUARES <= monitor.budget.sweep)?;
        // The next layer makes small allocations that would crash if refused, so check here that there is memory for
        // them.
        reserve(&mut Vec::<u8>::new(), 4 * layer.bytes())?;
        diagram.push(layer)?;
        check_budget(diagram.bytes_with(0.0) <= monitor.budget.memory.max(MAX_MEMORY) as f64)?;
        monitor.check_memory(diagram.bytes() as f64)?;
        monitor.progress(at as f64 / grid.squares.len() as f64)?;
    }
    Ok(diagram)
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The states between two squares.
struct States {
    /// The column of the next square.
    column: u32,
    /// The half in which the next square lies.
    active: usize,
    /// The bits of a word that belong to each half.
    masks: [BracketWord; 2],
    /// For each half, its words by class.
    halves: [Vec<(HalfClass, Numbering<BracketWord>)>; 2],
    /// The left class and the right class of each block.
    blocks: Vec<[usize; 2]>,
}

impl States {
    fn new(width: u32, column: u32) -> Self {
        // A square changes two symbols, so the middle symbol goes with the half in which the square lies.
        let active = if column < width / 2 { LEFT } else { RIGHT };
        let symbols = if active == LEFT { width / 2 + 1 } else { width / 2 };
        let left = (1 << (2 * symbols)) - 1;
        Self { column, active, masks: [left, !left], halves: [Vec::new(), Vec::new()], blocks: Vec::new() }
    }

    /// The number of the class of one half of a word.
    fn class(&mut self, half: usize, word: BracketWord) -> usize {
        let class = HalfClass::of(word & self.masks[half], self.column);
        let known = &mut self.halves[half];
        if let Some(number) = known.iter().position(|(other, _)| *other == class) {
            return number;
        }
        known.push((class, Numbering::new()));
        known.len() - 1
    }

    /// The number of the block that has this left class and this right class.
    fn block(&mut self, classes: [usize; 2]) -> usize {
        if let Some(number) = self.blocks.iter().position(|&block| block == classes) {
            return number;
        }
        self.blocks.push(classes);
        self.blocks.len() - 1
    }

    /// The number of one half of a word within its class.
    #[inline(always)]
    fn number(&mut self, half: usize, class: usize, word: BracketWord) -> CountResult<u32> {
        let words = &mut self.halves[half][class].1;
        words.reserve(1)?;
        Ok(words.number(word & self.masks[half]))
    }

    fn words(&self, half: usize, class: usize) -> &[BracketWord] {
        &self.halves[half][class].1.keys
    }

    /// Where each block lies in a table. Those with fewer unpaired tips come first, so that a pass which chooses no end
    /// needs only the start of a table.
    fn layout(&self) -> CountResult<Vec<Block>> {
        let size = |half: usize, classes: &[usize; 2]| self.words(half, classes[half]).len();
        let sized = |classes| Block { start: 0, rows: size(LEFT, classes), columns: size(RIGHT, classes) };
        let mut blocks: Vec<Block> = self.blocks.iter().map(sized).collect();
        let states: f64 = blocks.iter().map(|block| block.rows as f64 * block.columns as f64).sum();
        check_budget(states < MAX_MEMORY as f64)?;
        let mut start = 0;
        for tips in 0..=2 {
            for (block, &[left, right]) in blocks.iter_mut().zip(&self.blocks) {
                if self.halves[LEFT][left].0.unpaired_tips + self.halves[RIGHT][right].0.unpaired_tips == tips {
                    block.start = start;
                    start = block.end();
                }
            }
        }
        Ok(blocks)
    }
}

/// A bundle whose pairs are still being collected.
struct PendingBundle {
    decision: Decision,
    /// The class of the active half afterwards, and what becomes of the first word of the other half.
    outcome: (HalfClass, BracketWord),
    /// For each half, its class afterwards and its list of pairs.
    classes: [usize; 2],
    lists: [usize; 2],
}

/// What settling a square does to one class of passive halves.
#[derive(Clone, Copy)]
struct PassiveMapping {
    /// The class before, and what its first word becomes. That determines what all its other words become.
    cause: (usize, BracketWord),
    /// The class afterwards.
    class: usize,
    /// The position of the list that pairs each word before with the word afterwards.
    list: usize,
}

/// Makes the layer of one square.
struct BracketLayerBuilder<'a> {
    square: &'a Square,
    before: &'a States,
    after: States,
    lists: Vec<Pairs>,
    mappings: Vec<PassiveMapping>,
}

impl BracketLayerBuilder<'_> {
    fn layer(&mut self, exits: &[Exits]) -> CountResult<Layer> {
        let mut made = Vec::new();
        for (source, &classes) in self.before.blocks.iter().enumerate() {
            for bundle in self.bundles(classes, exits)? {
                let target = self.after.block(bundle.classes);
                made.push((source, target, bundle));
            }
        }
        let sources = self.before.layout()?;
        let targets = self.after.layout()?;
        let mut bundles = Vec::with_capacity(made.len());
        for (source, target, pending) in made {
            bundles.push(Bundle {
                decision: pending.decision,
                source: sources[source],
                target: targets[target],
                rows: pending.lists[LEFT],
                columns: pending.lists[RIGHT],
            });
        }
        let lists = self.lists.iter().map(Pairs::trimmed).collect::<CountResult<_>>()?;
        Ok(Layer { cell: self.square.cell, lists, bundles })
    }

    /// The bundles that leave one block. It settles the square in each active half, joined to the first passive half.
    /// It is not inlined, because a browser optimises a function sooner if it is called often.
    #[inline(never)]
    fn bundles(&mut self, classes: [usize; 2], exits: &[Exits]) -> CountResult<Vec<PendingBundle>> {
        let active = self.before.active;
        let passive = 1 - self.before.active;
        let sample = self.before.words(passive, classes[passive])[0];
        let mut bundles: Vec<PendingBundle> = Vec::new();
        for (source, &half) in (0..).zip(self.before.words(active, classes[active])) {
            for &exits in exits {
                let Some((word, decision)) = self.square.settle(half | sample, exits) else { continue };
                let masks = self.after.masks;
                let outcome = (HalfClass::of(word & masks[active], self.after.column), word & masks[passive]);
                let known = bundles.iter().position(|bundle| bundle.outcome == outcome && bundle.decision == decision);
                if known.is_none() {
                    let mapping = self.mapping((classes[passive], outcome.1), half, exits)?;
                    let mut bundle =
                        PendingBundle { decision, outcome, classes: [mapping.class; 2], lists: [mapping.list; 2] };
                    bundle.classes[active] = self.after.class(active, word);
                    bundle.lists[active] = self.lists.len();
                    self.lists.push(Pairs::default());
                    bundles.push(bundle);
                }
                let bundle = &bundles[known.unwrap_or(bundles.len() - 1)];
                let target = self.after.number(active, bundle.classes[active], word)?;
                self.lists[bundle.lists[active]].push(source, target)?;
            }
        }
        Ok(bundles)
    }

    /// Settles the square in each passive half of one class, joined to the active half `beside`. The result is cached.
    fn mapping(
        &mut self,
        cause: (usize, BracketWord),
        beside: BracketWord,
        exits: Exits,
    ) -> CountResult<PassiveMapping> {
        if let Some(known) = self.mappings.iter().find(|mapping| mapping.cause == cause) {
            return Ok(*known);
        }
        let passive = 1 - self.before.active;
        let mapping = PassiveMapping { cause, class: self.after.class(passive, cause.1), list: self.lists.len() };
        let mut pairs = Pairs::default();
        for (source, &half) in (0..).zip(self.before.words(passive, cause.0)) {
            if let Some((word, _)) = self.square.settle(half | beside, exits) {
                pairs.push(source, self.after.number(passive, mapping.class, word)?)?;
            }
        }
        self.lists.push(pairs);
        self.mappings.push(mapping);
        Ok(mapping)
    }
}
