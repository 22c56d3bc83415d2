//! Conta: the exact counts, and how long the plain search would take to reach them.

use super::{board, finals};
use crate::puzzle::{Index, Puzzle};
use crate::web::dom::{self, Item};
use crate::web::jobs::{Job, Jobs, Kind, Report, Status, Tally};
use crate::wording::{Lang, log10};

/// The pace that stands for "flat out" in an estimate, in milliseconds: a hundred million cycles a second.
const FLAT_OUT: f64 = 1e-5;

/// Which table is on show, and the cell picked in it.
#[derive(Clone, Copy)]
pub struct TallyView {
    pub kind: Kind,
    pub picked: Option<Index>,
}

impl TallyView {
    pub fn answer(self, jobs: &Jobs) -> Option<&Tally> {
        jobs.get(self.kind)?.reports.iter().find_map(|report| match report {
            Report::Tally(tally) => Some(tally),
            _ => None,
        })
    }

    pub fn draw(self, jobs: &Jobs, puzzle: &Puzzle, pace: f64, lang: Lang) {
        let (job, answer, starts) = (jobs.get(self.kind), self.answer(jobs), self.kind == Kind::Starts);
        dom::attribute("count", "aria-pressed", &(!starts).to_string());
        dom::attribute("count-starts", "aria-pressed", &starts.to_string());
        let running = job.filter(|job| job.status == Status::Running && answer.is_none());
        dom::flag("count-busy", "hidden", running.is_none());
        dom::attribute("count-progress", "value", &running.map_or(0.0, |job| job.progress).to_string());
        let headline = match (answer, job.map(|job| job.status)) {
            (Some(tally), _) => {
                let key = if starts { "count.from-all" } else { "count.total" };
                say!(lang, key, lang.grouped(&tally.total))
            }
            (_, Some(Status::Done)) => lang.too_large(),
            (_, Some(Status::Cancelled)) => say!(lang, "job.cancelled"),
            (_, Some(Status::Failed)) => say!(lang, "job.failed"),
            _ => say!(lang, "count.running"),
        };
        dom::text("count-total", &headline);
        dom::flag("count-total", "data-exact", answer.is_some());
        dom::text("count-estimate", &job.and_then(|job| estimate(job, answer, pace, lang)).unwrap_or_default());
        dom::flag("count-answer", "hidden", answer.is_none());
        if let Some(tally) = answer {
            self.draw_table(tally, puzzle, lang);
        }
    }

    fn draw_table(self, tally: &Tally, puzzle: &Puzzle, lang: Lang) {
        let starts = self.kind == Kind::Starts;
        let largest = (0..).zip(&tally.cells).max_by_key(|&(index, count): &(Index, _)| (count.len(), count, !index));
        let Some((largest, most)) = largest.map(|(index, count)| (index, log10(count).max(0.0))) else { return };
        let picked = self.picked.unwrap_or(largest);
        let items = (0..).zip(&tally.cells).map(|(index, count)| Item {
            text: lang.brief(count, puzzle.width() > 8),
            class: dom::classes(&[("zero", count == "0"), ("chosen", index == picked)]),
            style: finals::heat(10_f64.powf(log10(count) - most)),
        });
        let items: Vec<Item> = items.collect();
        dom::attribute("count-grid", "style", &board::room_for(&items, 2));
        board::draw("count-grid", puzzle, items);
        dom::text("count-title", &say!(lang, if starts { "count.by-start" } else { "count.by-end" }));
        let key = if starts { "count.starting" } else { "count.ending" };
        dom::text("count-cell", &say!(lang, key, puzzle.cell(picked), lang.grouped(&tally.cells[usize::from(picked)])));
        dom::text(
            "count-closed",
            &if starts { String::new() } else { say!(lang, "count.closed", lang.grouped(&tally.closed)) },
        );
    }
}

fn estimate(job: &Job, answer: Option<&Tally>, pace: f64, lang: Lang) -> Option<String> {
    let &Report::Estimate(log) = job.reports.first()? else { return None };
    // Probes fall short on large boards, but no search has fewer cycles than solutions.
    let log = answer.map_or(log, |tally| log.max(log10(&tally.total)));
    let (key, pace) = if pace == 0.0 { ("count.flat-out", FLAT_OUT) } else { ("count.this-pace", pace) };
    let time = lang.vast_duration(log + pace.log10());
    let sentence = if time.starts_with("1 ") { "count.estimate.one" } else { "count.estimate" };
    Some(say!(lang, sentence, lang.roughly(log), say!(lang, key), time))
}
