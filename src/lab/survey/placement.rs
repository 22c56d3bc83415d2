//! Which elements of an array are the board's cells, and which puzzle the program is solving on them.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::grid::{Survey, SurveyedGrid};
use super::preparation::{Prepared, prepare};
use super::search::ArraySearch;
use crate::lab::SourceLine;
use crate::puzzle::{Cell, Move, Puzzle, Spec};

/// Tells the sandbox which array to follow as the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ArrayBoard {
    pub name: String,
    /// The number of the search's first write to it.
    first_write: u64,
    /// The value of a free cell, as text.
    free: String,
    /// The row and the column of the first cell.
    top: i32,
    left: i32,
    /// Whether its first index is the board's column.
    is_transposed: bool,
}

/// An array that could be the board.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub board: ArrayBoard,
    /// There is none if the program solves the given puzzle, as far as the survey shows.
    pub own: Option<OwnPuzzle>,
    pub has_shared_row: bool,
}

/// The puzzle that a program is solving in place of the given one.
#[derive(Clone, Debug)]
pub(crate) struct OwnPuzzle {
    pub puzzle: Puzzle,
    /// Whether the program is meant for it. Otherwise the difference may well be a mistake.
    pub is_meant: bool,
    /// The write at which the difference shows.
    pub source_line: Option<SourceLine>,
}

/// The rows and the columns of an array that make a board.
struct Window {
    rows: RangeInclusive<i32>,
    columns: RangeInclusive<i32>,
    is_transposed: bool,
}

impl Survey {
    /// The likeliest comes first. Arrays of another shape are left out if some array has the puzzle's.
    pub fn candidates(&self, puzzle: &Puzzle) -> Vec<Candidate> {
        let mut found: Vec<_> = self.grids.iter().filter_map(|grid| self.examine(grid, puzzle)).collect();
        if found.iter().any(|(rank, _)| rank.fits) {
            found.retain(|(rank, _)| rank.fits);
        }
        found.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        found.into_iter().map(|(_, candidate)| candidate).collect()
    }

    fn examine(&self, grid: &SurveyedGrid, puzzle: &Puzzle) -> Option<(Rank, Candidate)> {
        let prepared = prepare(grid, puzzle.moves());
        let both_ways: Vec<Move> = puzzle.moves().iter().flat_map(|&step| [step, transposed(step)]).collect();
        let search = ArraySearch::follow(&prepared, grid.is_copied, &both_ways);
        let fitting = fitting_window(&prepared, &search, puzzle);
        let rank = Rank { fits: fitting.is_some(), is_orderly: search.is_orderly(), has_numbers: search.has_numbers };
        // Beside the page's matrix, an array counts only if a search of its own goes on in it.
        let is_second_search = rank.fits && rank.is_orderly && search.has_freed && !grid.is_copied;
        let has_too_few_cells = !rank.fits && search.cells.len() < 4;
        if !search.is_path(&both_ways) || has_too_few_cells || (self.uses_matrix && !is_second_search) {
            return None;
        }
        let window = fitting.or_else(|| own_window(&prepared, &search))?;
        let first_write = prepared.writes.first()?;
        let own = self.own_puzzle(&prepared, &search, &window, puzzle);
        // What marks cells among walls, and never frees one, is a flood fill.
        let is_flood_fill = !search.has_freed && !search.has_numbers && own.as_ref().is_some_and(|own| own.is_meant);
        if (!rank.fits && own.is_none()) || is_flood_fill {
            return None;
        }
        let board = ArrayBoard {
            name: grid.name.clone(),
            first_write: first_write.number,
            free: prepared.free.into(),
            top: *window.rows.start(),
            left: *window.columns.start(),
            is_transposed: window.is_transposed,
        };
        Some((rank, Candidate { board, own, has_shared_row: grid.has_shared_row }))
    }

    fn own_puzzle(
        &self,
        prepared: &Prepared,
        search: &ArraySearch,
        window: &Window,
        given: &Puzzle,
    ) -> Option<OwnPuzzle> {
        let (width, height) = window.size();
        let start = window.cell(search.first?);
        let mut spec = Spec { width, height, start, ..given.spec().clone() };
        let is_other_size = (width, height) != (given.spec().width, given.spec().height);
        let walls = window.walls(prepared, search);
        let has_other_holes = walls.iter().any(|wall| !spec.holes.contains(wall));
        if is_other_size || has_other_holes {
            spec.holes = walls;
            spec.end = None;
        }
        let jumps: Vec<Move> = search.jumps.iter().map(|&(jump, _)| window.turned(jump)).collect();
        let new_jump = jumps.iter().position(|jump| !spec.moves.contains(jump)).filter(|_| search.is_orderly());
        if new_jump.is_some() {
            spec.moves = piece_for(jumps, given.moves());
        }
        if spec == *given.spec() {
            return None;
        }
        let is_piece = spec.moves.iter().all(|step| spec.moves.contains(&Move::new(-step.dx, -step.dy)));
        // A program that forgets to mark its start also begins one move away from it.
        let starts_far = start != given.spec().start && !spec.moves.contains(&Move::between(given.spec().start, start));
        let is_meant = is_other_size || has_other_holes || (new_jump.is_some() && is_piece) || starts_far;
        let site = new_jump.map_or(prepared.writes.first()?.site, |at| search.jumps[at].1);
        let puzzle = Puzzle::new(Spec { path: Vec::new(), ..spec }).ok()?;
        Some(OwnPuzzle { puzzle, is_meant, source_line: self.lines.get(site).copied() })
    }
}

/// The fields are in order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    fits: bool,
    is_orderly: bool,
    has_numbers: bool,
}

fn transposed(step: Move) -> Move {
    Move::new(step.dy, step.dx)
}

/// The moves of a known piece, if the jumps are those of one. On a small board a survey may not see them all.
fn piece_for(jumps: Vec<Move>, given: &[Move]) -> Vec<Move> {
    let is_all_new = jumps.iter().all(|jump| !given.contains(jump));
    let is_piece =
        |piece: &&[Move]| jumps.iter().all(|jump| piece.contains(jump)) && (is_all_new || piece.len() == jumps.len());
    let pieces: [&[Move]; 4] = [Move::ORTHOGONAL, Move::KNIGHT, Move::HUNDRED, Move::KING];
    pieces.into_iter().find(is_piece).map(<[Move]>::to_vec).unwrap_or(jumps)
}

fn range_of(indices: impl Iterator<Item = i32> + Clone) -> Option<RangeInclusive<i32>> {
    Some(indices.clone().min()?..=indices.max()?)
}

fn is_within(inner: &RangeInclusive<i32>, outer: &RangeInclusive<i32>) -> bool {
    outer.start() <= inner.start() && inner.end() <= outer.end()
}

fn length_of(range: &RangeInclusive<i32>) -> i32 {
    range.end() - range.start() + 1
}

/// The smallest window that has all the cells that were filled.
fn filled_window(search: &ArraySearch) -> Option<Window> {
    let rows = range_of(search.cells.iter().map(|cell| cell.y))?;
    let columns = range_of(search.cells.iter().map(|cell| cell.x))?;
    Some(Window { rows, columns, is_transposed: false })
}

/// The array as it was made. There is none if its rows start empty.
fn whole_window(prepared: &Prepared) -> Option<Window> {
    let rows = range_of(prepared.values.keys().map(|&(row, _)| row))?;
    let columns = range_of(prepared.values.keys().map(|&(_, column)| column))?;
    Some(Window { rows, columns, is_transposed: false })
}

/// The board of a program that is written for another size.
fn own_window(prepared: &Prepared, search: &ArraySearch) -> Option<Window> {
    let filled = filled_window(search)?;
    let Some(whole) = whole_window(prepared).filter(|_| !search.is_orderly()) else { return Some(filled) };
    // A search that has gone wrong may not have reached the far sides.
    let first = (*filled.rows.start()).min(*filled.columns.start()).min(1);
    Some(Window { rows: first..=*whole.rows.end(), columns: first..=*whole.columns.end(), is_transposed: false })
}

/// Where the puzzle's board is in the array, if the array has room for it and the search keeps within it.
fn fitting_window(prepared: &Prepared, search: &ArraySearch, puzzle: &Puzzle) -> Option<Window> {
    let filled = filled_window(search)?;
    let whole = whole_window(prepared);
    let first = search.first?;
    let Spec { width, height, start, .. } = *puzzle.spec();
    let place = |is_transposed: bool| {
        let (down, across) = if is_transposed { (width, height) } else { (height, width) };
        let start = if is_transposed { Cell::new(start.y, start.x) } else { start };
        let (top, left) = (first.y - start.y + 1, first.x - start.x + 1);
        // A search that counts from 1, and strays into the spare row or the spare column, has made a mistake.
        let has_spares = whole.as_ref().is_some_and(|whole| whole.rows == (0..=down) && whole.columns == (0..=across));
        if has_spares && (top, left) == (1, 1) && *filled.rows.start().max(filled.columns.start()) > 0 {
            return Some(Window { rows: 1..=down, columns: 1..=across, is_transposed });
        }
        let rows = fit_axis(whole.as_ref().map(|whole| &whole.rows), &filled.rows, down, top)?;
        let columns = fit_axis(whole.as_ref().map(|whole| &whole.columns), &filled.columns, across, left)?;
        Some(Window { rows, columns, is_transposed })
    };
    if is_whole_smaller_board(search, &filled, whole.as_ref(), width.min(height)) {
        return None;
    }
    // Of two ways that fit, the better has the piece start and move as the puzzle says.
    let mistakes = |window: &Window| {
        let wrong_jumps = search.jumps.iter().filter(|&&(jump, _)| !puzzle.moves().contains(&window.turned(jump)));
        let holes_filled = search.cells.iter().filter(|&&cell| puzzle.spec().holes.contains(&window.cell(cell)));
        let is_too_large = whole.as_ref().is_some_and(|whole| !whole.contains(window));
        wrong_jumps.count()
            + holes_filled.count()
            + usize::from(is_too_large)
            + usize::from(window.cell(first) != start)
    };
    [place(false), place(true)].into_iter().flatten().min_by_key(mistakes)
}

/// A board of 4×4 with a spare row and column is an array of 5×5, and so would seem to fit that puzzle.
fn is_whole_smaller_board(search: &ArraySearch, filled: &Window, whole: Option<&Window>, side: i32) -> bool {
    let (width, height) = filled.size();
    let was_filled = search.is_orderly() && search.has_freed && search.deepest as i32 == width * height;
    let has_spare = *filled.rows.start() == 1 && *filled.columns.start() == 1;
    let has_much_room = whole.is_none_or(|whole| length_of(&whole.rows).min(length_of(&whole.columns)) > side + 1);
    was_filled && width.min(height) > 1 && width.max(height) < side && (has_spare || has_much_room)
}

/// The indices of the board along one axis. `wanted_first` would put the first cell filled on the puzzle's start.
fn fit_axis(
    whole: Option<&RangeInclusive<i32>>,
    filled: &RangeInclusive<i32>,
    side: i32,
    wanted_first: i32,
) -> Option<RangeInclusive<i32>> {
    // An index outside an array of just the right length is a mistake, and not a larger board.
    if let Some(whole) = whole.filter(|whole| length_of(whole) == side) {
        let counts_from_one = wanted_first == 1 && *filled.start() == 1 && length_of(filled) > 1;
        return Some(if counts_from_one { 1..=side } else { whole.clone() });
    }
    // A search that begins one move from its start must not shift the board.
    let usual_firsts = [wanted_first.clamp(0, 1), 1, 0, wanted_first, *filled.start()];
    let mut windows = usual_firsts.into_iter().map(|first| first..=first + side - 1);
    windows.find(|window| is_within(filled, window) && whole.is_none_or(|whole| is_within(window, whole)))
}

impl Window {
    /// The board's width and height.
    fn size(&self) -> (i32, i32) {
        let (across, down) = (length_of(&self.columns), length_of(&self.rows));
        if self.is_transposed { (down, across) } else { (across, down) }
    }

    fn contains(&self, other: &Self) -> bool {
        is_within(&other.rows, &self.rows) && is_within(&other.columns, &self.columns)
    }

    fn turned(&self, jump: Move) -> Move {
        if self.is_transposed { transposed(jump) } else { jump }
    }

    /// The cell of the board that an element stands for.
    fn cell(&self, element: Cell) -> Cell {
        let corner = Cell::new(*self.columns.start(), *self.rows.start());
        self.turned(Move::between(corner, element)).from(Cell::new(1, 1))
    }

    /// The cells that were not free to begin with, and that the search leaves alone.
    fn walls(&self, prepared: &Prepared, search: &ArraySearch) -> Vec<Cell> {
        let taken = prepared.values.iter().filter(|(_, value)| **value != prepared.free);
        let elements = taken.map(|(&(row, column), _)| Cell::new(column, row));
        let inside = elements.filter(|element| self.rows.contains(&element.y) && self.columns.contains(&element.x));
        inside.filter(|element| !search.cells.contains(element)).map(|element| self.cell(element)).collect()
    }
}
