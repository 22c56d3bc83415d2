//! The clock that keeps work within a slice.

use js_sys::Date;

use crate::search::{Goal, Search};

/// The moment at which work must give way.
#[derive(Clone, Copy)]
pub struct Deadline(f64);

/// The most seconds that one call or one count works.
pub const MAX_SECONDS: u64 = 60;

impl Deadline {
    pub fn longest() -> Self {
        Self::after(MAX_SECONDS as f64 * 1000.0)
    }

    pub fn after(milliseconds: f64) -> Self {
        Self(Date::now() + milliseconds)
    }

    pub fn passed(self) -> bool {
        Date::now() >= self.0
    }

    /// Repeats a piece of work while it says there is more, and tells whether time ran out first.
    pub fn repeat(self, mut work: impl FnMut() -> bool) -> bool {
        while work() {
            if self.passed() {
                return true;
            }
        }
        false
    }

    /// Moves a search towards a goal, and tells whether it arrived in time.
    pub fn travel(self, search: &mut Search, goal: Goal) -> bool {
        let stride = search.walk().stride();
        !self.repeat(|| !search.travel(goal, stride))
    }
}
