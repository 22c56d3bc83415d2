//! What the page asks of a job's worker, and what that worker reports. The scripts only carry these across.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::count::Limit;
use crate::play::Advice;
use crate::puzzle::Index;
use crate::search::CycleCount;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum JobKind {
    /// Solutions by their last cell.
    Finals,
    /// Solutions from each start.
    Starts,
    /// One solution, by its number as decimal text.
    Solution(String),
    /// The strategies, side by side.
    Race,
    /// The total that a judge needs.
    Total,
    /// Advice on a position of the game.
    Coach,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct JobRequest {
    /// Reports name this number, so a late one is never taken for a newer job's.
    pub(crate) number: u32,
    pub(crate) kind: JobKind,
    pub(crate) link: String,
    /// The bytes that a count may take.
    pub(crate) memory: usize,
}

/// Exact counts, as decimal text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountTable {
    pub(crate) total: String,
    pub(crate) closed: String,
    pub(crate) cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobReport {
    Progress(f64),
    /// The base-10 logarithm of the plain search's cycles.
    Estimate(f64),
    Table(CountTable),
    Total(BigUint),
    Solution(Vec<Index>),
    /// Why there is no answer.
    Refused(Limit),
    /// One strategy's cycles to the first solution, and to the end.
    Raced([CycleCount; 2]),
    Advice(Advice),
    Done,
    /// The browser could not run the worker to its end.
    Failed,
}
