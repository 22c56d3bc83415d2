//! The sweep for orthogonal moves, which never lists its states.
//!
//! A word of brackets is cut in two. Any left half of one class goes with any right half of a matching class, so the
//! states are a few blocks, with a row for each left half and a column for each right half. A cell is settled inside one
//! half, and changes every word of a class in the other alike. So a layer is made by looking at each half-word, and not
//! at each state: a few thousand, where there are a million states.

mod grid;
mod word;

pub(super) use grid::Grid;
use word::{Class, Exits, Square, Word};

use super::diagram::Diagram;
use super::layer::{Block, Bundle, Choice, Layer};
use super::meter::{Counted, MEMORY, Meter, make_room, within};
use super::numbering::Numbering;
use super::pairs::Pairs;

/// What an edge in a bundle costs, in the units of a budget: it is only ever added along, in order. It is a rough figure,
/// to be checked by timing this sweep and the general one on one plan.
const EDGE_COST: f64 = 0.04;

/// The share of the squares to come that are taken to cost as much as the latest. The rest is the margin for holes.
const LATER_SQUARES: f64 = 0.5;

/// Gives a diagram the layers of a grid.
pub(super) fn build(grid: &Grid, mut diagram: Diagram, meter: &mut Meter) -> Counted<Diagram> {
    let mut states = States::new(grid.width, 0);
    let classes = [LEFT, RIGHT].map(|half| states.class(half, 0));
    states.blocks.push(classes);
    for half in [LEFT, RIGHT] {
        states.number(half, classes[half], 0)?;
    }
    let mut work = 0.0;
    for (at, (square, exits)) in grid.squares.iter().enumerate() {
        let after = States::new(grid.width, (square.column + 1) % grid.width);
        let mut settling = Settling { square, before: &states, after, lists: Vec::new(), echoes: Vec::new() };
        let layer = settling.layer(exits)?;
        states = settling.after;

        let cost = layer.edges() * EDGE_COST;
        work += cost;
        within(work + cost * (grid.squares.len() - at - 1) as f64 * LATER_SQUARES <= meter.budget.frontier)?;
        // The small lists of the next layer cannot tell of a refusal, so their memory is asked for here.
        make_room(&mut Vec::<u8>::new(), 4 * layer.bytes())?;
        diagram.push(layer)?;
        within(diagram.bytes_with(0.0) <= meter.budget.memory.max(MEMORY) as f64)?;
        meter.hold(diagram.bytes() as f64)?;
        meter.progress(at as f64 / grid.squares.len() as f64)?;
    }
    Ok(diagram)
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The states between two squares.
struct States {
    /// The column of the next square.
    column: u32,
    /// The half in which the next square lies, and the bits of each half.
    active: usize,
    masks: [Word; 2],
    /// For each half, its words by class.
    halves: [Vec<(Class, Numbering<Word>)>; 2],
    /// The left class and the right class of each block.
    blocks: Vec<[usize; 2]>,
}

impl States {
    fn new(width: u32, column: u32) -> Self {
        // A square changes two signs, so the middle sign goes with the half in which the square lies.
        let (active, signs) = if column < width / 2 { (LEFT, width / 2 + 1) } else { (RIGHT, width / 2) };
        let left = (1 << (2 * signs)) - 1;
        Self { column, active, masks: [left, !left], halves: [Vec::new(), Vec::new()], blocks: Vec::new() }
    }

    /// The number of the class of one half of a word.
    fn class(&mut self, half: usize, word: Word) -> usize {
        let (class, known) = (Class::of(word & self.masks[half], self.column), &mut self.halves[half]);
        known.iter().position(|(other, _)| *other == class).unwrap_or_else(|| {
            known.push((class, Numbering::new()));
            known.len() - 1
        })
    }

    /// The number of one half of a word within its class.
    #[inline(always)]
    fn number(&mut self, half: usize, class: usize, word: Word) -> Counted<u32> {
        let words = &mut self.halves[half][class].1;
        words.make_room(1)?;
        Ok(words.number(word & self.masks[half]))
    }

    fn words(&self, half: usize, class: usize) -> &[Word] {
        &self.halves[half][class].1.keys
    }

    /// Where each block lies in a table. Those with fewer loose tips come first, so that a pass which chooses no end
    /// needs only the start of a table.
    fn layout(&self) -> Counted<Vec<Block>> {
        let size = |half: usize, classes: &[usize; 2]| self.words(half, classes[half]).len();
        let sized = |classes| Block { start: 0, rows: size(LEFT, classes), columns: size(RIGHT, classes) };
        let mut blocks: Vec<Block> = self.blocks.iter().map(sized).collect();
        within(blocks.iter().map(|block| block.rows as f64 * block.columns as f64).sum::<f64>() < MEMORY as f64)?;
        let mut start = 0;
        for tips in 0..=2 {
            for (block, &[left, right]) in blocks.iter_mut().zip(&self.blocks) {
                if self.halves[LEFT][left].0.loose_tips + self.halves[RIGHT][right].0.loose_tips == tips {
                    block.start = start;
                    start = block.end();
                }
            }
        }
        Ok(blocks)
    }
}

/// A bundle in the making.
struct Group {
    choice: Choice,
    /// The class of the active half afterwards, and what becomes of the first word of the other half.
    outcome: (Class, Word),
    /// For each half, its class afterwards and its list of pairs.
    classes: [usize; 2],
    lists: [usize; 2],
}

/// What settling does to a class of the half in which the square does not lie.
#[derive(Clone, Copy)]
struct Echo {
    /// The class, and what becomes of its first word: that tells what becomes of the rest.
    cause: (usize, Word),
    class: usize,
    list: usize,
}

struct Settling<'a> {
    square: &'a Square,
    before: &'a States,
    after: States,
    lists: Vec<Pairs>,
    echoes: Vec<Echo>,
}

impl Settling<'_> {
    fn layer(&mut self, exits: &[Exits]) -> Counted<Layer> {
        let mut made = Vec::new();
        for (source, &classes) in self.before.blocks.iter().enumerate() {
            for group in self.groups(classes, exits)? {
                let blocks = &mut self.after.blocks;
                let target = blocks.iter().position(|&block| block == group.classes).unwrap_or_else(|| {
                    blocks.push(group.classes);
                    blocks.len() - 1
                });
                made.push((source, target, group));
            }
        }
        let (sources, targets) = (self.before.layout()?, self.after.layout()?);
        let bundles = made.iter().map(|&(source, target, Group { choice, lists: [rows, columns], .. })| Bundle {
            choice,
            source: sources[source],
            target: targets[target],
            rows,
            columns,
        });
        let lists = self.lists.iter().map(Pairs::trimmed).collect::<Counted<_>>()?;
        Ok(Layer { cell: self.square.cell, lists, bundles: bundles.collect() })
    }

    /// Settles the square in every word of a block's active half, beside the first word of its other half.
    /// It stays a function of its own, so that a browser soon optimises it.
    #[inline(never)]
    fn groups(&mut self, classes: [usize; 2], exits: &[Exits]) -> Counted<Vec<Group>> {
        let (active, passive) = (self.before.active, 1 - self.before.active);
        let sample = self.before.words(passive, classes[passive])[0];
        let mut groups: Vec<Group> = Vec::new();
        for (source, &half) in (0..).zip(self.before.words(active, classes[active])) {
            for &exits in exits {
                let Some((word, choice)) = self.square.settle(half | sample, exits) else { continue };
                let masks = self.after.masks;
                let outcome = (Class::of(word & masks[active], self.after.column), word & masks[passive]);
                let known = groups.iter().position(|group| group.outcome == outcome && group.choice == choice);
                if known.is_none() {
                    let echo = self.echo((classes[passive], outcome.1), half, exits)?;
                    let mut group = Group { choice, outcome, classes: [echo.class; 2], lists: [echo.list; 2] };
                    (group.classes[active], group.lists[active]) = (self.after.class(active, word), self.lists.len());
                    self.lists.push(Pairs::default());
                    groups.push(group);
                }
                let group = &groups[known.unwrap_or(groups.len() - 1)];
                let target = self.after.number(active, group.classes[active], word)?;
                self.lists[group.lists[active]].push(source, target)?;
            }
        }
        Ok(groups)
    }

    /// Settles the square in every word of a class of the passive half, beside one word of the active half.
    fn echo(&mut self, cause: (usize, Word), beside: Word, exits: Exits) -> Counted<Echo> {
        if let Some(known) = self.echoes.iter().find(|echo| echo.cause == cause) {
            return Ok(*known);
        }
        let passive = 1 - self.before.active;
        let echo = Echo { cause, class: self.after.class(passive, cause.1), list: self.lists.len() };
        let mut pairs = Pairs::default();
        for (source, &half) in (0..).zip(self.before.words(passive, cause.0)) {
            if let Some((word, _)) = self.square.settle(half | beside, exits) {
                pairs.push(source, self.after.number(passive, echo.class, word)?)?;
            }
        }
        self.lists.push(pairs);
        self.echoes.push(echo);
        Ok(echo)
    }
}
