//! The slider through a search or a pupil's program, with its solutions marked along it.

use maud::html;

use super::picture::tenths;
use super::screen::Screen;
use crate::wording::{Lang, say};

/// `marks` tells where the solutions are: each has its position as a share of the length, and how many lie there.
pub fn draw(screen: &mut Screen, cycle: u64, length: Option<u64>, marks: &[(f64, u64)], lang: Lang) {
    screen.flag("timeline", "disabled", length.is_none());
    screen.attribute("timeline", "max", length.unwrap_or(0));
    screen.value("timeline", cycle.min(length.unwrap_or(0)));
    let words = length.map_or_else(|| say::jump_unknown_length(lang), |length| say::jump_length(lang, length));
    screen.text("timeline-length", words);

    let most = marks.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let bars = html! {
        @for &(share, count) in marks {
            // The square root keeps a lone solution in sight beside a crowd of them.
            path d={ "M" (tenths(share * 1000.0)) " 10v-" (tenths(3.0 + 7.0 * (count as f64 / most as f64).sqrt())) } {}
        }
    };
    screen.html("timeline-solutions", bars);
}
