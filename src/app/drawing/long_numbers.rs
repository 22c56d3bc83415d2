//! Sentences with numbers that may be longer than a line.

use maud::{Markup, html};

/// A number of up to five groups of digits fits on any line, and stays whole.
const LONGEST_WHOLE: usize = 19;

/// Lets a long number break after a group of its digits, and so not inside one.
pub fn breaking_at_groups(sentence: &str) -> Markup {
    html! {
        @for word in sentence.split_inclusive(' ') {
            @if word.trim_end().len() > LONGEST_WHOLE {
                @for group in word.split_inclusive(['.', ',']) { (group) wbr; }
            } @else {
                (word)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_number_may_break_and_only_between_its_groups() {
        let markup = breaking_at_groups("Su 768.725 <e> 1.222.333.444.555.666.777 casi").into_string();
        assert_eq!(markup, "Su 768.725 &lt;e&gt; 1.<wbr>222.<wbr>333.<wbr>444.<wbr>555.<wbr>666.<wbr>777 <wbr>casi");
    }
}
