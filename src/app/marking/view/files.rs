//! The table as a file for this page, as CSV for the register, and as a slip for each pupil.

use maud::{Markup, html};

use crate::app::common::Clock;
use crate::app::drawing::run::code;
use crate::app::files::{Download, Row, SavedTable, TableCell};
use crate::app::marking::state::Marking;
use crate::lab::Part;
use crate::wording::{Lang, say};

impl Marking {
    pub fn table_file(&self, lang: Lang) -> Download {
        let table = self.table();
        let rows = table.all_rows().map(|id| self.rows[id].clone()).collect();
        let text = SavedTable { tasks: table.tasks.clone(), rows }.write();
        Download::json(&say::name_table(lang, &table.title), text)
    }

    /// The score takes two columns, since a spreadsheet would read 7/10 as a date.
    pub fn results_file(&self, clock: Clock, lang: Lang) -> Download {
        let headings = [
            say::marking_name,
            say::marking_result,
            say::marking_score,
            say::marking_most,
            say::score_caption,
            say::marking_cause,
            say::marking_file,
            say::marking_time,
            say::marking_grade,
            say::marking_comment,
        ];
        let mut rows = vec![headings.map(|heading| TableCell::Text(heading(lang))).to_vec()];
        for id in &self.table().rows {
            let row = &self.rows[id];
            let summary = self.summary(id, clock, lang);
            let score = row.mark.as_ref().and_then(|mark| mark.score.as_ref());
            let positions = row.mark.as_ref().and_then(|mark| mark.positions);
            rows.push(vec![
                TableCell::Text(row.name.clone()),
                TableCell::Text(summary.result.clone()),
                score.map_or(TableCell::Empty, |(got, _)| TableCell::number(got)),
                score.map_or(TableCell::Empty, |(_, most)| TableCell::number(most)),
                positions.map_or(TableCell::Empty, TableCell::number),
                TableCell::Text(summary.cause_and_notes()),
                TableCell::Text(row.file.clone()),
                TableCell::Text(summary.time),
                TableCell::grade(&row.feedback.grade, lang),
                TableCell::Text(row.feedback.comment.clone()),
            ]);
        }
        Download::csv_of_text(&say::name_results(lang, &self.table().title), &rows, lang)
    }

    /// The markup to print: the slip of the work on show, or else those of the whole table.
    pub fn slips_page(&self, clock: Clock, lang: Lang) -> Download {
        let ids = self.review.as_ref().map_or(self.table().rows.clone(), |review| vec![review.row.clone()]);
        let has_work =
            |id: &&String| self.rows.get(*id).is_some_and(|row| row.mark.is_some() || !row.feedback.is_empty());
        let slips = html! { @for id in ids.iter().filter(has_work) { (self.slip(id, clock, lang)) } };
        Download::new("", "html", "text/html", slips.into_string())
    }

    /// The slip of the work on show, to paste into a message.
    pub fn slip_text(&self, clock: Clock, lang: Lang) -> Option<Download> {
        let (id, row) = self.rows.get_key_value(&self.review.as_ref()?.row)?;
        let mut lines = vec![format!("{} · {}", row.name, row.title)];
        lines.extend(self.slip_facts(id, row, clock, lang).into_iter().map(|(label, text)| format!("{label}: {text}")));
        for (_, text) in self.texts_of(row) {
            lines.push(String::new());
            lines.extend((1..).zip(text.lines()).map(|(number, line): (u32, _)| format!("{number:>3}  {line}")));
        }
        Some(Download::new("", "txt", "text/plain", lines.join("\n")))
    }

    fn slip_facts(&self, id: &str, row: &Row, clock: Clock, lang: Lang) -> Vec<(String, String)> {
        let summary = self.summary(id, clock, lang);
        let facts = [
            (say::marking_time(lang), summary.time),
            (say::marking_result(lang), summary.result),
            (say::marking_score(lang), summary.score),
            (say::marking_cause(lang), summary.cause),
            (say::marking_grade(lang), row.feedback.grade.clone()),
            (say::marking_comment(lang), row.feedback.comment.clone()),
            (
                say::marking_note(lang),
                if row.feedback.is_inherited { say::marking_inherited(lang) } else { String::new() },
            ),
        ];
        facts.into_iter().filter(|(_, text)| !text.trim().is_empty()).collect()
    }

    /// The boxes of its program that are not empty.
    fn texts_of(&self, row: &Row) -> Vec<(Part, String)> {
        let Some(program) = self.program_of(row) else { return Vec::new() };
        let texts = [Part::Init, Part::Cycle, Part::Try].map(|part| (part, program.boxes.get(part).to_owned()));
        texts.into_iter().filter(|(_, text)| !text.trim().is_empty()).collect()
    }

    fn slip(&self, id: &str, clock: Clock, lang: Lang) -> Markup {
        let row = &self.rows[id];
        let language = self.program_of(row).map(|program| program.boxes.language).unwrap_or_default();
        let faulty = row.mark.as_ref().and_then(|mark| mark.line);
        let texts = self.texts_of(row);
        html! {
            section.slip {
                h2 { bdi { (row.name) } " " small { (row.title) } }
                @for (label, text) in self.slip_facts(id, row, clock, lang) { p { b { (label) ": " } (text) } }
                @for (part, text) in &texts {
                    @if texts.len() > 1 { h3 { (lang.part(*part)) } }
                    @let line = faulty.filter(|faulty| faulty.part == *part).map(|faulty| faulty.line);
                    pre.numbered-code { (code::with_marks(text, language, None, line)) }
                }
            }
        }
    }
}
