//! Laboratorio: whose text is in the boxes, whether it is safe, and the list of earlier ones.

use maud::{Markup, html};

use super::screen::Screen;
use crate::app::clock::Clock;
use crate::app::modes::{Draft, News};
use crate::app::programs::{Earlier, StorageError, Trouble};
use crate::lab::Boxes;
use crate::wording::{Lang, excerpt, say};

pub fn draw(screen: &mut Screen, draft: &Draft, clock: Clock, lang: Lang) {
    let is_for_another_puzzle = draft.written_for.as_ref().is_some_and(|link| *link != draft.puzzle.to_string());
    let trouble = match draft.trouble {
        Some(Trouble::Storage(StorageError::Refused)) => say::store_refused(lang),
        Some(Trouble::Storage(StorageError::Full)) => say::store_full(lang),
        Some(Trouble::Unreadable) => say::store_unreadable(lang),
        None if is_for_another_puzzle => say::store_other_puzzle(lang),
        None => String::new(),
    };
    screen.text("store-trouble", trouble);
    let news = draft.news.map(|news| match news {
        News::SetAside => say::store_set_aside(lang),
        News::ChangedElsewhere => say::store_changed_elsewhere(lang),
    });
    screen.text("store-news", news.unwrap_or_default());

    screen.show("viewed-file", draft.viewed.is_some());
    let is_hand_in = draft.viewed.as_ref().is_some_and(|file| file.marked_by.is_some());
    screen.show("close-hand-in", is_hand_in);
    ["close-file", "adopt-file"].into_iter().for_each(|id| screen.show(id, !is_hand_in));
    let sentences = draft.viewed.iter().flat_map(|file| {
        [
            Some(if is_hand_in { say::predict_author(lang, &file.name) } else { say::file_viewed(lang, &file.name) }),
            (file.own_puzzle != draft.puzzle && !is_for_another_puzzle)
                .then(|| say::file_puzzle(lang, lang.puzzle(&draft.puzzle))),
            if file.copy.is_some() {
                Some(say::file_copy_kept(lang))
            } else {
                (!is_hand_in).then(|| say::file_own_is_safe(lang))
            },
        ]
    });
    screen.text("file-note", sentences.flatten().collect::<Vec<_>>().join(" "));

    let is_listed = draft.shows_earlier && !draft.earlier.is_empty();
    screen.show("show-earlier", !draft.earlier.is_empty());
    screen.text("show-earlier", say::store_earlier(lang, draft.earlier.len()));
    screen.attribute("show-earlier", "aria-expanded", is_listed);
    screen.show("earlier", is_listed);
    let rows =
        html! { @for earlier in draft.earlier.iter().filter(|_| is_listed) { (row(earlier, draft, clock, lang)) } };
    screen.html("earlier", rows);
}

fn row(earlier: &Earlier, draft: &Draft, clock: Clock, lang: Lang) -> Markup {
    let program = &earlier.program;
    let time = earlier.time.map_or_else(|| say::store_no_time(lang), |time| (clock.date)(time as f64, lang.tag()));
    let puzzle = program.link.parse().map_or_else(|_| excerpt(&program.link), |puzzle| lang.puzzle(&puzzle));
    html! {
        li {
            div {
                b { (time) } " · " (puzzle)
                @if let Some(name) = &program.file { " · " (name) }
                @if !earlier.is_stored { " · " strong { (say::store_not_stored(lang)) } }
                code { (telling_line(&program.boxes, &draft.boxes)) }
            }
            button type="button" data-reopen=(earlier.key) { (say::store_reopen(lang)) }
            button type="button" data-delete=(earlier.key) {
                (if draft.doomed.as_ref() == Some(&earlier.key) { say::store_confirm(lang) } else { say::store_delete(lang) })
            }
        }
    }
}

/// The first line of a text that the one in the boxes lacks.
fn telling_line(text: &Boxes, current: &Boxes) -> String {
    let lines = || [&text.init, &text.cycle, &text.attempt].into_iter().flat_map(|text| text.lines()).map(str::trim);
    let is_new =
        |line: &&str| [&current.init, &current.cycle, &current.attempt].iter().all(|text| !text.contains(line));
    excerpt(lines().find(is_new).or(lines().next()).unwrap_or_default())
}
