//! Time and random numbers, which the session is given, and the deadlines that keep its work short.

/// How long one call from the page may work: with its draw, that fits a frame at 60 Hz.
const SLICE_MILLISECONDS: f64 = 10.0;

/// The longest that a promised call, or a count, works.
pub(crate) const MAX_SECONDS: u64 = 60;

#[derive(Clone, Copy)]
pub struct Clock {
    /// The milliseconds since 1970.
    pub now: fn() -> f64,
    /// Such a time as a local date and hour, for a language tag such as `it`.
    pub date: fn(f64, &str) -> String,
    /// 32 random bits.
    pub random: fn() -> u32,
}

/// The time at which some work must stop.
#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    clock: Clock,
    time: f64,
}

impl Clock {
    pub(crate) fn now(self) -> f64 {
        (self.now)()
    }

    pub(crate) fn after(self, milliseconds: f64) -> Deadline {
        Deadline { clock: self, time: self.now() + milliseconds }
    }

    pub(crate) fn slice(self) -> Deadline {
        self.after(SLICE_MILLISECONDS)
    }

    pub(crate) fn longest(self) -> Deadline {
        self.after(MAX_SECONDS as f64 * 1000.0)
    }
}

impl Deadline {
    pub fn passed(self) -> bool {
        self.clock.now() >= self.time
    }

    /// Repeats a piece of work while it says that there is more, and tells whether it finished in time.
    pub fn repeat_until_done(self, mut work: impl FnMut() -> bool) -> bool {
        while work() {
            if self.passed() {
                return false;
            }
        }
        true
    }
}
