//! The hand-ins with their results, on the page and for a spreadsheet.

use maud::html;

use super::screen::Screen;
use crate::app::files::TableCell;
use crate::app::homework::{Desk, Entry, Mark, Standing};
use crate::wording::{Digits, Lang, say};

pub fn draw(screen: &mut Screen, desk: &Desk, lang: Lang) {
    let marking = &desk.marking;
    let chosen = marking.task.as_ref().map_or("", |task| &task.id);
    let options = html! {
        option value="" { (say::marking_no_task(lang)) }
        @for task in desk.tasks.all() { option value=(task.id) selected[task.id == chosen] { (task.title) " (" (desk.tasks.summary(task, lang)) ")" } }
    };
    screen.html("marked-task", options);

    let (all, left) = (marking.entries.len(), marking.left());
    let is_cancelled = marking.entries.iter().any(|entry| matches!(entry.standing, Standing::Cancelled));
    let right = marking.entries.iter().filter_map(mark).filter(|mark| mark.is_solved()).count();
    screen.show("marking", all > 0);
    screen.show("marking-progress", left > 0);
    screen.attribute("marking-progress", "value", (all - left) as f64 / all.max(1) as f64);
    let marked = marking.entries.iter().filter_map(mark).count();
    let status = match say::marking_summary(lang, marked, right) {
        _ if left > 0 => say::marking_progress(lang, all - left, all),
        summary if marked < all => format!("{summary} {}", say::marking_left_out(lang, all - marked)),
        summary => summary,
    };
    screen.text("marking-status", status);
    screen.show("toggle-marking", left > 0 || is_cancelled);
    screen.text("toggle-marking", if left > 0 { say::marking_cancel(lang) } else { say::marking_resume(lang) });

    let table = html! {
        thead { tr { @for heading in [say::marking_name, say::marking_result, say::marking_score, say::marking_cause] { th scope="col" { (heading(lang)) } } td {} } }
        tbody {
            @for (at, entry) in marking.entries.iter().enumerate() {
                @let ((result, cause), mark) = (words(desk, entry, lang), mark(entry));
                tr data-file=(entry.file) data-result=[entry.standing.name()] data-cause=[mark.and_then(|mark| mark.cause)]
                    data-unmet[mark.is_some_and(|mark| mark.is_unmet)]
                {
                    th scope="row" title=(entry.file) { bdi { (entry.name()) } }
                    td.result { (result) }
                    td.score { @if let Some(mark) = mark { (score(mark, lang)) } }
                    td.cause { (cause) }
                    td { @if mark.is_some() { button type="button" data-inspect=(at) aria-label=(say::marking_open_of(lang, entry.name())) { (say::marking_open(lang)) } } }
                }
            }
        }
    };
    screen.html("results", table);
}

fn mark(entry: &Entry) -> Option<&Mark> {
    if let Standing::Marked(mark) = &entry.standing { Some(mark) } else { None }
}

fn score(mark: &Mark, lang: Lang) -> String {
    match (mark.positions, &mark.score) {
        (Some(positions), _) => say::marking_positions(lang, positions),
        (None, Some((got, total))) => say::marking_out_of(lang, got, Digits(total)),
        (None, None) => String::new(),
    }
}

/// An entry's result and its cause, with what only the other entries and the known tasks can tell.
fn words(desk: &Desk, entry: &Entry, lang: Lang) -> (String, String) {
    if let Standing::Foreign(Some(title)) = &entry.standing
        && entry.task_id().is_some_and(|id| desk.tasks.get(id).is_none())
    {
        return (say::marking_task_missing(lang), say::marking_no_such_task(lang, title));
    }
    let is_namesake =
        |other: &&Entry| mark(other).is_some() && other.name().to_lowercase() == entry.name().to_lowercase();
    let (result, cause) = entry.standing.words(lang);
    let mut sentences = vec![cause];
    if mark(entry).is_some() && entry.task_id().is_some() {
        sentences.extend(desk.marking.entries.iter().filter(is_namesake).nth(1).map(|_| say::marking_namesake(lang)));
        sentences.extend(entry.restarts().map(|restarts| say::marking_restarted(lang, restarts)));
    }
    (result, sentences.join(" ").trim().into())
}

/// The score takes two columns, since a spreadsheet would read 7/10 as a date.
pub fn result_rows(desk: &Desk, lang: Lang) -> Vec<Vec<TableCell>> {
    let headings = [
        say::marking_name,
        say::marking_result,
        say::marking_score,
        say::marking_most,
        say::score_caption,
        say::marking_cause,
        say::marking_file,
    ];
    let row = |entry: &Entry| {
        let (result, cause) = words(desk, entry, lang);
        let score = mark(entry).and_then(|mark| mark.score.as_ref());
        vec![
            TableCell::Text(entry.name().into()),
            TableCell::Text(result),
            score.map_or(TableCell::Empty, |(got, _)| TableCell::number(got)),
            score.map_or(TableCell::Empty, |(_, most)| TableCell::number(most)),
            mark(entry).and_then(|mark| mark.positions).map_or(TableCell::Empty, TableCell::number),
            TableCell::Text(cause),
            TableCell::Text(entry.file.clone()),
        ]
    };
    [headings.map(|heading| TableCell::Text(heading(lang))).into()]
        .into_iter()
        .chain(desk.marking.entries.iter().map(row))
        .collect()
}
