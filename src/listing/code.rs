//! Lines of code, each with the cycles in which it runs.

use crate::search::{Event, Outcome};

/// The cycles in which a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Never,
    Setup,
    EveryCycle,
    Returning,
    Trying,
    Inside,
    Placing,
}

impl When {
    pub fn includes(self, event: Event) -> bool {
        let outcome = match event {
            Event::Tried { outcome, .. } => Some(outcome),
            _ => None,
        };
        let placing = matches!(outcome, Some(Outcome::Placed | Outcome::WrongEnd | Outcome::Solved));
        match self {
            Self::Never => false,
            Self::Setup => event == Event::Started,
            Self::EveryCycle => event != Event::Started,
            Self::Returning => matches!(event, Event::Returned { .. } | Event::Finished),
            Self::Trying => outcome.is_some(),
            Self::Inside => placing || outcome == Some(Outcome::Taken),
            Self::Placing => placing,
        }
    }
}

/// The lines of one box.
#[derive(Clone, Debug, Default)]
pub(crate) struct Code(pub Vec<(When, String)>);

impl Code {
    pub(super) fn add(&mut self, when: When, text: &str) {
        self.0.extend(text.lines().map(|line| (when, line.to_owned())));
    }
}
