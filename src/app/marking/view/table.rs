//! The table on the page. Its markup has only the rows' ids, so that a mark which arrives does not disturb typing.

use maud::{Markup, html};
use strum::VariantArray;

use crate::app::common::{PageView, keys};
use crate::app::drawing::{Patch, Screen};
use crate::app::files::Mark;
use crate::app::marking::running::RowState;
use crate::app::marking::state::Marking;
use crate::app::marking::tables::{Column, Table};
use crate::wording::{Lang, say};

pub(in crate::app::marking) fn draw(screen: &mut Screen, marking: &Marking, page: &PageView) {
    let lang = page.lang();
    let table = marking.table();
    let options = html! {
        @for other in marking.tables.all() {
            option value=(other.key) selected[other.key == table.key] { (label(marking, other, lang)) }
        }
    };
    screen.html("marked-task", options);
    let has_rows = table.all_rows().next().is_some();
    screen.show("marking", has_rows);
    screen.show("intake-help", !has_rows);
    draw_news(screen, marking, page);
    draw_progress(screen, marking, lang);

    let markup = html! {
        thead { tr { @for heading in headings(marking, lang) { (heading) } } }
        tbody { @for id in &table.rows { (row(marking, id, lang)) } }
    };
    screen.html("results", markup);
    for id in &table.rows {
        fill_row(screen, marking, id, page);
    }
    draw_replaced(screen, marking, page);
}

fn label(marking: &Marking, table: &Table, lang: Lang) -> String {
    let name = match table.tasks.first() {
        _ if table.key.is_empty() => say::marking_no_task(lang),
        Some(task) => format!("{} ({})", table.title, marking.tasks.summary(task, lang)),
        None => table.title.clone(),
    };
    if table.rows.is_empty() { name } else { say::marking_table_label(lang, name, table.rows.len()) }
}

fn draw_news(screen: &mut Screen, marking: &Marking, page: &PageView) {
    let lang = page.lang();
    let is_interrupted = |id: &&String| matches!(marking.state_of(id, &marking.rows[*id]), RowState::Interrupted);
    let suspects: Vec<&str> =
        marking.table().all_rows().filter(is_interrupted).map(|id| &*marking.rows[id].name).collect();
    let news = html! {
        @if !suspects.is_empty() { p.refusal { (say::marking_ended_page(lang, suspects.len(), suspects.join(", "))) } }
        @if page.store.unsaved().keys().any(|key| keys::is_row(key)) { p.refusal { (say::marking_unsaved(lang)) } }
        @if marking.news.repeated > 0 { p.undo { (say::marking_repeated(lang, marking.news.repeated)) } }
        @for (key, &count) in &marking.news.elsewhere {
            div.row.undo {
                @let table = marking.tables.of_task(key);
                p { (say::marking_elsewhere(lang, count, &table.title)) }
                button type="button" data-table=(key) { (say::marking_go_to_table(lang)) }
            }
        }
        @if let Some((rows, _)) = &marking.removed {
            div.row.undo {
                p { (say::marking_removed(lang, rows.len())) }
                button #undo-removal type="button" data-undo-removal="" { (say::marking_undo(lang)) }
            }
        }
    };
    screen.bring_into_view("marking-news", (!news.0.is_empty()).then_some(news.0.len()));
    screen.html("marking-news", news);
}

fn draw_progress(screen: &mut Screen, marking: &Marking, lang: Lang) {
    let table = marking.table();
    let all = table.all_rows().count();
    let waiting = table.all_rows().filter(|id| marking.is_waiting(id)).count();
    screen.show("marking-progress", waiting > 0);
    screen.attribute("marking-progress", "value", (all - waiting) as f64 / all.max(1) as f64);

    let marks: Vec<&Mark> = table.rows.iter().filter_map(|id| marking.rows[id].mark.as_ref()).collect();
    let summary = say::marking_summary(lang, marks.len(), marks.iter().filter(|mark| mark.is_solved()).count());
    let status = match table.rows.len() - marks.len() {
        _ if waiting > 0 => say::marking_progress(lang, all - waiting, all),
        0 => summary,
        1 => format!("{summary} {}", say::marking_one_left_out(lang)),
        left_out => format!("{summary} {}", say::marking_left_out(lang, left_out)),
    };
    screen.text("marking-status", status);
    let can_resume =
        |id: &String| matches!(marking.state_of(id, &marking.rows[id]), RowState::Cancelled | RowState::Interrupted);
    screen.show("toggle-marking", waiting > 0 || table.all_rows().any(can_resume));
    screen.text("toggle-marking", if waiting > 0 { say::marking_cancel(lang) } else { say::marking_resume(lang) });
}

fn headings(marking: &Marking, lang: Lang) -> Vec<Markup> {
    let sortable = |&column: &Column| {
        let title = match column {
            Column::Name => say::marking_name(lang),
            Column::Result => say::marking_result(lang),
            Column::Time => say::marking_time(lang),
            Column::Grade => say::marking_grade(lang),
        };
        let name: &str = column.into();
        let direction = if marking.is_descending { "descending" } else { "ascending" };
        html! {
            th scope="col" aria-sort=[(column == marking.sorted_by).then_some(direction)] {
                button type="button" id={ "sort-" (name) } data-sort=(name) { (title) }
            }
        }
    };
    let mut headings: Vec<Markup> = Column::VARIANTS.iter().map(sortable).collect();
    headings.insert(2, html! { th.unsorted scope="col" { (say::marking_cause(lang)) } });
    headings.extend([html! { th.unsorted scope="col" { (say::marking_comment(lang)) } }, html! { td {} }]);
    headings
}

fn row(marking: &Marking, id: &str, lang: Lang) -> Markup {
    let row = &marking.rows[id];
    let name = &row.name;
    html! {
        tr id={ "row-" (id) } data-file=(row.file) {
            th scope="row" title=(row.file) { bdi { (name) } }
            td.result { b id={ "result-" (id) } {} " " span.score id={ "score-" (id) } {} }
            td.cause id={ "cause-" (id) } {}
            td.time id={ "time-" (id) } {}
            td.grade {
                input id={ "grade-" (id) } data-grade=(id) autocomplete="off" placeholder=(say::marking_grade(lang))
                    aria-label=(say::marking_grade_of(lang, name));
            }
            td.comment-cell {
                textarea id={ "comment-" (id) } data-comment=(id) rows="1" autocomplete="off"
                    placeholder=(say::marking_comment(lang)) aria-label=(say::marking_comment_on(lang, name)) {}
            }
            td.actions {
                button type="button" id={ "open-" (id) } data-inspect=(id) aria-label=(say::marking_open_of(lang, name)) {
                    (say::marking_open(lang))
                }
                button type="button" data-remove-row=(id) aria-label=(say::marking_remove_of(lang, name))
                    title=(say::marking_remove_of(lang, name)) { "✕" }
            }
        }
    }
}

fn fill_row(screen: &mut Screen, marking: &Marking, id: &str, page: &PageView) {
    let row = &marking.rows[id];
    let summary = marking.summary(id, page.clock, page.lang());
    let element = |part: &str| format!("{part}-{id}");
    screen.put(&element("row"), Patch::Attribute("data-result", summary.code.map(String::from)));
    screen.put(&element("row"), Patch::Attribute("data-cause", row.mark.as_ref().and_then(|mark| mark.cause.clone())));
    screen.flag(&element("row"), "data-unmet", row.mark.as_ref().is_some_and(Mark::is_unmet));
    screen.text(&element("cause"), summary.cause_and_notes());
    screen.text(&element("result"), summary.result);
    screen.text(&element("score"), summary.score);
    screen.text(&element("time"), summary.time);
    screen.value(&element("grade"), &row.feedback.grade);
    screen.value(&element("comment"), &row.feedback.comment);
    let has_work = row.mark.is_some() || marking.program_of(row).is_some();
    screen.flag(&element("open"), "disabled", !has_work);
}

fn draw_replaced(screen: &mut Screen, marking: &Marking, page: &PageView) {
    let lang = page.lang();
    let replaced = &marking.table().replaced;
    let list = html! {
        @for id in replaced {
            @let row = &marking.rows[id];
            @let summary = marking.summary(id, page.clock, lang);
            li.row {
                p { b { bdi { (row.name) } } " · " (summary.result) " · " @if row.time.is_some() { (summary.time) } @else { (row.file) } }
                button type="button" data-inspect=(id) { (say::marking_open(lang)) }
                button type="button" data-separate=(id) { (say::marking_separate(lang)) }
            }
        }
    };
    screen.show("replaced", !replaced.is_empty());
    screen.text("replaced-title", say::marking_replaced(lang, replaced.len()));
    screen.html("replaced-list", list);
}
