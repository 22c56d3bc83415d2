//! Whether the page is moving, how fast, and the timer that this calls for.

use crate::search::Goal;

/// Browsers do not fire an interval faster than this, in milliseconds. Faster paces run in batches.
const FASTEST_INTERVAL: f64 = 5.0;

/// The milliseconds between batches: a frame at 60 Hz.
const FRAME: f64 = 16.0;

/// A longer gap between batches, as in a hidden tab, is not made up for.
const LONGEST_GAP: f64 = 100.0;

/// Below this pace a frame holds more than 64 cycles, which no eye follows.
const BLUR: f64 = FRAME / 64.0;

/// Flat out, drawing is what slows a run. One beat in seven still gives about ten pictures a second.
const BEATS_PER_DRAW: u32 = 7;

/// The paces that the keys + and − go through.
const LADDER: [f64; 14] = [5000.0, 2000.0, 1000.0, 500.0, 200.0, 100.0, 50.0, 20.0, 10.0, 5.0, 1.0, 0.1, 0.01, 0.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Motion {
    Still,
    Running,
    Jumping(Goal),
    /// A pupil's program is being run again, to get to some moment of it.
    Seeking,
}

/// What the page's one `setInterval` is to call, and every how many milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "call", content = "every", rename_all = "lowercase")]
pub(super) enum Timer {
    Tick(f64),
    Beat(f64),
}

pub(super) struct Pace {
    /// Between one cycle and the next. At 0 the page runs flat out.
    pub milliseconds: f64,
    /// The field's text, where someone has typed it.
    pub typed: Option<String>,
    pub stop_on_solution: bool,
    pub motion: Motion,
    /// Whether Esegui has been pressed since the search was last set up.
    pub has_run: bool,
    beats: u32,
    last_batch: f64,
    /// The fraction of a cycle that the last batch left over.
    owed: f64,
}

impl Pace {
    pub fn new() -> Self {
        let motion = Motion::Still;
        Self {
            milliseconds: 200.0,
            typed: None,
            stop_on_solution: false,
            has_run: false,
            motion,
            beats: 0,
            last_batch: 0.0,
            owed: 0.0,
        }
    }

    pub fn start(&mut self, motion: Motion, now: f64) {
        self.has_run |= motion == Motion::Running;
        (self.motion, self.beats, self.last_batch, self.owed) = (motion, 0, now, 0.0);
    }

    pub fn set(&mut self, milliseconds: f64, now: f64) {
        if milliseconds != self.milliseconds {
            self.milliseconds = milliseconds;
            self.start(self.motion, now);
        }
    }

    pub fn faster(&self) -> f64 {
        LADDER.into_iter().find(|&rung| rung < self.milliseconds).unwrap_or(self.milliseconds)
    }

    pub fn slower(&self) -> f64 {
        LADDER.into_iter().rfind(|&rung| rung > self.milliseconds).unwrap_or(self.milliseconds)
    }

    pub fn timer(&self) -> Option<Timer> {
        match self.motion {
            Motion::Still => None,
            Motion::Running if self.milliseconds >= FASTEST_INTERVAL => Some(Timer::Tick(self.milliseconds)),
            Motion::Running if self.milliseconds > 0.0 => Some(Timer::Beat(FRAME)),
            Motion::Running | Motion::Jumping(_) => Some(Timer::Beat(0.0)),
            Motion::Seeking => Some(Timer::Beat(LONGEST_GAP)),
        }
    }

    pub fn is_flat_out(&self) -> bool {
        self.timer() == Some(Timer::Beat(0.0))
    }

    /// Whether each picture is sure to be followed at once by a very different one.
    pub fn is_blurred(&self) -> bool {
        self.is_flat_out() || (self.motion == Motion::Running && self.milliseconds < BLUR)
    }

    /// The cycles between two pictures. Flat out, there is no such number.
    pub fn stride(&self) -> Option<u64> {
        let stride = if self.milliseconds >= FASTEST_INTERVAL { 1.0 } else { FRAME / self.milliseconds };
        (self.milliseconds > 0.0).then_some(stride.min(1e9) as u64)
    }

    /// Counts a beat, and tells whether it is one of those that a flat-out run gives to drawing.
    pub fn rests_to_draw(&mut self) -> bool {
        self.beats = (self.beats + 1) % BEATS_PER_DRAW;
        self.is_flat_out() && self.beats == 2
    }

    /// The cycles that have come due since the last batch.
    pub fn take_due(&mut self, now: f64) -> u64 {
        if self.is_flat_out() {
            return u64::MAX;
        }
        let due = self.owed + (now - self.last_batch).clamp(0.0, LONGEST_GAP) / self.milliseconds;
        (self.last_batch, self.owed) = (now, due.min(u64::MAX as f64).fract());
        due as u64
    }
}
