//! Strategie: the one in use, and the three side by side as a table of bars.

use crate::puzzle::Strategy;
use crate::search::Figure;
use crate::web::dom;
use crate::web::jobs::{Job, Report, Status};
use crate::wording::{Lang, Word};

pub fn draw(job: Option<&Job>, current: Strategy, lang: Lang) {
    for strategy in Strategy::ALL {
        dom::attribute(&format!("strategy-{}", strategy.name()), "aria-pressed", &(strategy == current).to_string());
    }
    let status = job.map(|job| job.status);
    let reports = job.iter().flat_map(|job| &job.reports);
    let rows: Vec<[Figure; 2]> =
        reports.filter_map(|report| if let Report::Raced(row) = report { Some(*row) } else { None }).collect();
    dom::flag("race-busy", "hidden", status != Some(Status::Running));
    dom::attribute("race-progress", "value", &rows.len().to_string());
    dom::flag("race-answer", "hidden", rows.is_empty());
    let note = match status {
        Some(Status::Cancelled) => say!(lang, "job.cancelled"),
        Some(Status::Failed) => say!(lang, "job.failed"),
        Some(Status::Done) => say!(lang, "race.done"),
        _ => String::new(),
    };
    dom::text("race-status", &note);

    let longest = rows.iter().flatten().filter_map(|figure| figure.log()).fold(1.0, f64::max);
    let markup = Strategy::ALL.iter().zip(&rows).map(|(strategy, row)| {
        let cells = row.iter().map(|&figure| cell(figure, longest, lang));
        let name = say!(lang, &format!("strategy.{}", strategy.name()));
        format!(r#"<tr><th scope="row">{name}</th>{}</tr>"#, cells.collect::<String>())
    });
    dom::html("race", markup.collect());
}

fn cell(figure: Figure, longest: f64, lang: Lang) -> String {
    let (class, text) = match figure {
        Figure::Exact(cycles) => ("exact", cycles.word(lang)),
        Figure::Beyond(cycles) => ("inexact", say!(lang, "race.beyond", cycles)),
        Figure::About(log) => ("inexact", say!(lang, "race.about", lang.roughly(log))),
        Figure::Never => ("exact", say!(lang, "race.never")),
    };
    let bar =
        figure.log().map(|log| format!(r#"<div class="bar" style="width:{}%"></div>"#, (100.0 * log / longest) as u32));
    format!(r#"<td class="{class}">{text}{}</td>"#, bar.unwrap_or_default())
}
