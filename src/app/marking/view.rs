//! The hand-ins with their results, on the page and for a spreadsheet.

use maud::{Markup, html};

use super::entry::{Entry, EntryState};
use super::mark::Mark;
use super::state::Marking;
use crate::app::drawing::Screen;
use crate::app::files::{Download, FileError, TableCell, TaskList};
use crate::wording::{Digits, Lang, say};

pub(super) fn draw(screen: &mut Screen, marking: &Marking, known: &TaskList, lang: Lang) {
    let chosen = marking.task.as_ref().map_or("", |task| &task.id);
    let options = html! {
        option value="" { (say::marking_no_task(lang)) }
        @for task in known.all() {
            option value=(task.id) selected[task.id == chosen] { (task.title) " (" (known.summary(task, lang)) ")" }
        }
    };
    screen.html("marked-task", options);
    draw_progress(screen, marking, lang);

    let headings = [say::marking_name, say::marking_result, say::marking_score, say::marking_cause];
    let table = html! {
        thead { tr { @for heading in headings { th scope="col" { (heading(lang)) } } td {} } }
        tbody { @for index in 0..marking.entries.len() { (row(marking, index, known, lang)) } }
    };
    screen.html("results", table);
}

fn draw_progress(screen: &mut Screen, marking: &Marking, lang: Lang) {
    let all = marking.entries.len();
    let waiting = marking.waiting_count();
    screen.show("marking", all > 0);
    screen.show("marking-progress", waiting > 0);
    screen.attribute("marking-progress", "value", (all - waiting) as f64 / all.max(1) as f64);

    let marks: Vec<&Mark> = marking.entries.iter().filter_map(Entry::mark).collect();
    let solved = marks.iter().filter(|mark| mark.is_solved()).count();
    let summary = say::marking_summary(lang, marks.len(), solved);
    let status = if waiting > 0 {
        say::marking_progress(lang, all - waiting, all)
    } else if marks.len() + 1 == all {
        format!("{summary} {}", say::marking_one_left_out(lang))
    } else if marks.len() < all {
        format!("{summary} {}", say::marking_left_out(lang, all - marks.len()))
    } else {
        summary
    };
    screen.text("marking-status", status);
    screen.show("toggle-marking", waiting > 0 || marking.entries.iter().any(Entry::is_cancelled));
    screen.text("toggle-marking", if waiting > 0 { say::marking_cancel(lang) } else { say::marking_resume(lang) });
}

fn row(marking: &Marking, index: usize, known: &TaskList, lang: Lang) -> Markup {
    let entry = &marking.entries[index];
    let mark = entry.mark();
    let (result, cause) = result_and_cause(marking, entry, known, lang);
    html! {
        tr data-file=(entry.file) data-result=[result_name(&entry.state)] data-cause=[mark.and_then(|mark| mark.cause)]
            data-unmet[mark.is_some_and(Mark::is_unmet)]
        {
            th scope="row" title=(entry.file) { bdi { (entry.name()) } }
            td.result { (result) }
            td.score { @if let Some(mark) = mark { (score(mark, lang)) } }
            td.cause { (cause) }
            td {
                @if mark.is_some() {
                    button type="button" data-inspect=(index) aria-label=(say::marking_open_of(lang, entry.name())) {
                        (say::marking_open(lang))
                    }
                }
            }
        }
    }
}

/// As `data-result` names it.
fn result_name(state: &EntryState) -> Option<&'static str> {
    match state {
        EntryState::Waiting => None,
        EntryState::Cancelled => Some("cancelled"),
        EntryState::Marked(mark) => Some(mark.grade.into()),
        EntryState::Unreadable(FileError::Foreign) | EntryState::OtherTask(_) | EntryState::NotARound => {
            Some("foreign")
        }
        EntryState::Unreadable(_) => Some("damaged"),
        EntryState::Repeated => Some("repeated"),
    }
}

fn score(mark: &Mark, lang: Lang) -> String {
    match (mark.positions, &mark.score) {
        (Some(positions), _) => say::marking_positions(lang, positions),
        (None, Some((got, total))) => say::marking_out_of(lang, got, Digits(total)),
        (None, None) => String::new(),
    }
}

fn result_and_cause(marking: &Marking, entry: &Entry, known: &TaskList, lang: Lang) -> (String, String) {
    let is_task_known = entry.hand_in().is_some_and(|hand_in| known.get(&hand_in.task).is_some());
    match &entry.state {
        EntryState::Waiting => (say::marking_waiting(lang), String::new()),
        EntryState::Cancelled => (say::marking_cancelled(lang), String::new()),
        EntryState::Marked(mark) => (mark.result(lang), explain_mark(marking, entry, mark, lang)),
        EntryState::Unreadable(FileError::Foreign) => (say::marking_foreign(lang), say::marking_not_a_hand_in(lang)),
        EntryState::Unreadable(error) => (say::marking_damaged(lang), error.sentence(lang)),
        EntryState::OtherTask(title) if is_task_known => {
            (say::marking_foreign(lang), say::marking_other_task(lang, title))
        }
        EntryState::OtherTask(title) => (say::marking_task_missing(lang), say::marking_no_such_task(lang, title)),
        EntryState::NotARound => (say::marking_foreign(lang), say::marking_not_a_round(lang)),
        EntryState::Repeated => (say::marking_repeated(lang), say::marking_same_as(lang, entry.name())),
    }
}

/// The mark's own explanation, and then whatever else the teacher should know of the hand-in.
fn explain_mark(marking: &Marking, entry: &Entry, mark: &Mark, lang: Lang) -> String {
    let mut sentences = vec![mark.explanation(lang).to_owned()];
    if let Some(hand_in) = entry.hand_in() {
        let name = entry.name().to_lowercase();
        let has_that_name = |other: &&Entry| other.mark().is_some() && other.name().to_lowercase() == name;
        if marking.entries.iter().filter(has_that_name).count() > 1 {
            sentences.push(say::marking_namesake(lang));
        }
        if let Some(restarts) = hand_in.restarts {
            sentences.push(say::marking_restarted(lang, restarts));
        }
    }
    sentences.join(" ").trim().into()
}

impl Marking {
    /// The score takes two columns, since a spreadsheet would read 7/10 as a date.
    pub fn results_file(&self, known: &TaskList, lang: Lang) -> Download {
        let headings = [
            say::marking_name,
            say::marking_result,
            say::marking_score,
            say::marking_most,
            say::score_caption,
            say::marking_cause,
            say::marking_file,
        ];
        let mut rows = vec![headings.map(|heading| TableCell::Text(heading(lang))).to_vec()];
        for entry in &self.entries {
            let (result, cause) = result_and_cause(self, entry, known, lang);
            let score = entry.mark().and_then(|mark| mark.score.as_ref());
            let positions = entry.mark().and_then(|mark| mark.positions);
            rows.push(vec![
                TableCell::Text(entry.name().into()),
                TableCell::Text(result),
                score.map_or(TableCell::Empty, |(got, _)| TableCell::number(got)),
                score.map_or(TableCell::Empty, |(_, most)| TableCell::number(most)),
                positions.map_or(TableCell::Empty, TableCell::number),
                TableCell::Text(cause),
                TableCell::Text(entry.file.clone()),
            ]);
        }
        let title = self.task.as_ref().map_or("", |task| &task.title);
        Download::csv_of_text(&say::name_results(lang, title), &rows, lang)
    }
}
