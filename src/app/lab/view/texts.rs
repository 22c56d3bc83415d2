//! Whose text is in the boxes, whether it is safely stored, and the list of earlier ones.

use maud::{Markup, html};

use crate::app::common::{Clock, ProgramSource, SaveError, StorageError, ViewedProgram};
use crate::app::drawing::Screen;
use crate::app::lab::draft::{Draft, DraftNotice};
use crate::app::lab::saved::EarlierText;
use crate::lab::Boxes;
use crate::wording::{Lang, excerpt, say};

/// A preview compares its text with this many others, so that a long list is drawn quickly.
const MOST_COMPARED: usize = 10;

pub(in crate::app::lab) fn draw(screen: &mut Screen, draft: &Draft, clock: Clock, lang: Lang) {
    let warning = match draft.save_error {
        Some(SaveError::Storage(StorageError::Refused)) => say::store_refused(lang),
        Some(SaveError::Storage(StorageError::Full)) => say::store_full(lang),
        Some(SaveError::Unreadable) => say::store_unreadable(lang),
        None if is_for_another_puzzle(draft) => say::store_other_puzzle(lang),
        None => String::new(),
    };
    screen.text("store-trouble", warning);
    let notice = match draft.notice {
        Some(DraftNotice::SetAside) => say::store_set_aside(lang),
        Some(DraftNotice::ChangedInAnotherTab) => say::store_changed_elsewhere(lang),
        None => String::new(),
    };
    screen.bring_into_view("store-news", draft.notice.map(|_| draft.earlier.len()));
    screen.text("store-news", notice);

    // A hand-in has the bar of its review instead.
    screen.show("viewed-file", draft.viewed.is_some() && !draft.shows_hand_in());
    screen.bring_into_view("viewed-file", draft.viewed.as_ref().map(|file| &file.name));
    screen.text("file-note", draft.viewed.as_ref().map(|file| file_note(file, draft, lang)).unwrap_or_default());

    let is_listed = draft.shows_earlier && !draft.earlier.is_empty();
    screen.show("show-earlier", !draft.earlier.is_empty());
    screen.text("show-earlier", say::store_earlier(lang, draft.earlier.len()));
    screen.attribute("show-earlier", "aria-expanded", is_listed);
    screen.show("earlier", is_listed);
    screen.bring_into_view("earlier", is_listed.then_some("listed"));
    screen.html("earlier", html! { @if is_listed { @for text in &draft.earlier { (row(text, draft, clock, lang)) } } });
}

fn is_for_another_puzzle(draft: &Draft) -> bool {
    !draft.exercise.ignores_puzzle() && draft.written_for.as_ref().is_some_and(|link| *link != draft.link())
}

fn file_note(file: &ViewedProgram, draft: &Draft, lang: Lang) -> String {
    let whose = match file.source {
        ProgramSource::File | ProgramSource::HandIn { .. } => say::file_viewed(lang, &file.name),
        ProgramSource::Scene { .. } => say::file_of_scene(lang),
    };
    let mut sentences = vec![whose];
    if file.previous_puzzle != draft.puzzle && !is_for_another_puzzle(draft) {
        sentences.push(say::file_puzzle(lang, lang.puzzle(&draft.puzzle)));
    }
    if file.copy_key.is_some() {
        sentences.push(say::file_copy_kept(lang));
    } else {
        sentences.push(say::file_own_is_safe(lang));
    }
    sentences.join(" ")
}

fn row(text: &EarlierText, draft: &Draft, clock: Clock, lang: Lang) -> Markup {
    let program = &text.program;
    let time = text.time.map_or_else(|| say::store_no_time(lang), |time| (clock.date)(time as f64, lang.tag()));
    let puzzle = program.link.parse().map_or_else(|_| excerpt(&program.link), |puzzle| lang.puzzle(&puzzle));
    let awaits_confirmation = draft.key_to_delete.as_ref() == Some(&text.key);
    html! {
        li {
            div {
                b { (time) } " · " (puzzle)
                @if let Some(name) = &program.file { " · " (name) }
                @if !text.is_stored { " · " strong { (say::store_not_stored(lang)) } }
                code { (preview(text, draft, lang)) }
            }
            button type="button" data-reopen=(text.key) { (say::store_reopen(lang)) }
            button type="button" data-delete=(text.key) {
                (if awaits_confirmation { say::store_confirm(lang) } else { say::store_delete(lang) })
            }
        }
    }
}

fn lines_of(boxes: &Boxes) -> Vec<&str> {
    [&boxes.init, &boxes.cycle, &boxes.attempt].into_iter().flat_map(|text| text.lines()).map(str::trim).collect()
}

/// The line that best tells an earlier text from the starting one, from the present one and from the other earlier ones.
fn preview(text: &EarlierText, draft: &Draft, lang: Lang) -> String {
    let start = draft.starting_boxes(lang);
    let starting_lines = lines_of(&start);
    let own_lines = lines_of(&text.program.boxes);
    let neighbours = draft.earlier.iter().filter(|other| other.key != text.key).take(MOST_COMPARED);
    let others: Vec<Vec<&str>> =
        neighbours.map(|other| &other.program.boxes).chain([&draft.boxes]).map(lines_of).collect();
    let written = own_lines.iter().filter(|line| !line.is_empty() && !starting_lines.contains(line));
    let rarest = written.min_by_key(|line| others.iter().filter(|lines| lines.contains(line)).count());
    match (rarest, starting_lines.iter().find(|line| !own_lines.contains(line))) {
        (Some(line), _) => excerpt(line),
        (None, Some(removed)) => say::store_without_line(lang, excerpt(removed)),
        (None, None) => excerpt(own_lines.first().unwrap_or(&"")),
    }
}
