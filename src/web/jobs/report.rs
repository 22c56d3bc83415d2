//! What a worker tells the page, and the line of text in which it travels.

use std::fmt;

use crate::play::{Advice, Outlook};
use crate::search::Figure;

/// Exact counts, as decimal text.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub total: String,
    pub closed: String,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Progress(f64),
    /// The base-10 logarithm of the plain search's cycles.
    Estimate(f64),
    Tally(Tally),
    Total(String),
    /// One strategy's cycles to the first solution, and to the end.
    Raced([Figure; 2]),
    Advice(Advice),
    Done,
    Failed,
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let figure = |figure: &Figure| match figure {
            Figure::Exact(cycles) => format!("={cycles}"),
            Figure::Beyond(cycles) => format!(">{cycles}"),
            Figure::About(log) => format!("~{log}"),
            Figure::Never => "-".into(),
        };
        let outlook = |outlook: &Outlook| match outlook {
            Outlook::Exactly(count) => count.to_string(),
            Outlook::Possible => "some".into(),
            Outlook::Unknown => "unknown".into(),
        };
        match self {
            Self::Progress(share) => write!(out, "progress {share}"),
            Self::Estimate(log) => write!(out, "estimate {log}"),
            Self::Tally(Tally { total, closed, cells }) => write!(out, "tally {total} {closed} {}", cells.join(" ")),
            Self::Total(total) => write!(out, "total {total}"),
            Self::Raced([first, end]) => write!(out, "raced {} {}", figure(first), figure(end)),
            Self::Advice(Advice::Move(cell, left)) => write!(out, "move {cell} {}", outlook(left)),
            Self::Advice(Advice::Here(left)) => write!(out, "here {}", outlook(left)),
            Self::Advice(Advice::Fatal { level, certain }) => write!(out, "fatal {level} {certain}"),
            Self::Done => out.write_str("done"),
            Self::Failed => out.write_str("failed"),
        }
    }
}

impl Report {
    /// Any line that is not a report tells of a failure.
    pub fn read(line: &str) -> Self {
        Self::from_words(&line.split(' ').collect::<Vec<_>>()).unwrap_or(Self::Failed)
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let figure = |word: &str| match word.split_at_checked(1)? {
            ("=", cycles) => cycles.parse().ok().map(Figure::Exact),
            (">", cycles) => cycles.parse().ok().map(Figure::Beyond),
            ("~", log) => log.parse().ok().map(Figure::About),
            _ => Some(Figure::Never),
        };
        let outlook = |word: &str| match word {
            "some" => Outlook::Possible,
            _ => word.parse().map_or(Outlook::Unknown, Outlook::Exactly),
        };
        Some(match *words {
            ["progress", share] => Self::Progress(share.parse().ok()?),
            ["estimate", log] => Self::Estimate(log.parse().ok()?),
            ["tally", total, closed, ref cells @ ..] => {
                let cells = cells.iter().map(|&count| count.into()).collect();
                Self::Tally(Tally { total: total.into(), closed: closed.into(), cells })
            }
            ["total", total] => Self::Total(total.into()),
            ["raced", first, end] => Self::Raced([figure(first)?, figure(end)?]),
            ["move", cell, left] => Self::Advice(Advice::Move(cell.parse().ok()?, outlook(left))),
            ["here", left] => Self::Advice(Advice::Here(outlook(left))),
            ["fatal", level, certain] => {
                Self::Advice(Advice::Fatal { level: level.parse().ok()?, certain: certain == "true" })
            }
            ["done"] => Self::Done,
            _ => return None,
        })
    }
}
