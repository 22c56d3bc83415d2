//! Whether the page is moving, how fast, and the timer that this needs.

use crate::search::Goal;

/// Browsers do not fire an interval faster than this, in milliseconds. At a faster pace, each beat runs several cycles.
const FASTEST_INTERVAL: f64 = 5.0;

/// The milliseconds between beats: a frame at 60 Hz.
const FRAME: f64 = 16.0;

/// A longer gap between beats, as in a hidden tab, is not made up for.
const LONGEST_GAP: f64 = 100.0;

/// Below this pace a frame holds more than 64 cycles, which no eye follows.
const TOO_FAST_TO_FOLLOW: f64 = FRAME / 64.0;

/// At full speed, drawing is what slows a run. One beat in seven still gives about ten pictures a second.
const BEATS_PER_DRAW: u32 = 7;

/// The paces that the keys + and − go through.
const PACES: [f64; 14] = [5000.0, 2000.0, 1000.0, 500.0, 200.0, 100.0, 50.0, 20.0, 10.0, 5.0, 1.0, 0.1, 0.01, 0.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    Paused,
    Running,
    /// The search is on its way to a goal.
    Jumping(Goal),
    /// A pupil's program is being run again, to get to some moment of it.
    Seeking,
}

/// What the page's one `setInterval` is to call, and every how many milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "call", content = "every", rename_all = "lowercase")]
pub(crate) enum Timer {
    /// Each call runs one cycle.
    Tick(f64),
    /// Each call runs the cycles that are due.
    Beat(f64),
}

/// The part of the pace that someone has chosen.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct SavedPace {
    pub milliseconds: f64,
    pub stop_on_solution: bool,
}

impl Default for SavedPace {
    fn default() -> Self {
        Pace::default().saved()
    }
}

pub(crate) struct Pace {
    /// Between one cycle and the next. At 0 the page runs at full speed.
    pub milliseconds: f64,
    pub stop_on_solution: bool,
    pub motion: Motion,
    /// Whether Esegui has been pressed since the activity was last set up.
    pub has_run: bool,
    beats: u32,
    last_beat: f64,
    /// The fraction of a cycle that the last beat left over.
    remainder: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            milliseconds: 200.0,
            stop_on_solution: false,
            motion: Motion::Paused,
            has_run: false,
            beats: 0,
            last_beat: 0.0,
            remainder: 0.0,
        }
    }
}

impl Pace {
    pub fn saved(&self) -> SavedPace {
        SavedPace { milliseconds: self.milliseconds, stop_on_solution: self.stop_on_solution }
    }

    pub fn start(&mut self, motion: Motion, now: f64) {
        self.has_run |= motion == Motion::Running;
        self.motion = motion;
        self.beats = 0;
        self.last_beat = now;
        self.remainder = 0.0;
    }

    pub fn set(&mut self, milliseconds: f64, now: f64) {
        if milliseconds != self.milliseconds {
            self.milliseconds = milliseconds;
            self.start(self.motion, now);
        }
    }

    pub fn faster(&self) -> f64 {
        PACES.into_iter().find(|&pace| pace < self.milliseconds).unwrap_or(self.milliseconds)
    }

    pub fn slower(&self) -> f64 {
        PACES.into_iter().rfind(|&pace| pace > self.milliseconds).unwrap_or(self.milliseconds)
    }

    pub fn is_paused(&self) -> bool {
        self.motion == Motion::Paused
    }

    pub fn timer(&self) -> Option<Timer> {
        match self.motion {
            Motion::Paused => None,
            Motion::Running if self.milliseconds >= FASTEST_INTERVAL => Some(Timer::Tick(self.milliseconds)),
            Motion::Running if self.milliseconds > 0.0 => Some(Timer::Beat(FRAME)),
            Motion::Running | Motion::Jumping(_) => Some(Timer::Beat(0.0)),
            Motion::Seeking => Some(Timer::Beat(LONGEST_GAP)),
        }
    }

    pub fn is_full_speed(&self) -> bool {
        self.timer() == Some(Timer::Beat(0.0))
    }

    /// Whether each picture is sure to be followed at once by a very different one.
    pub fn is_too_fast_to_follow(&self) -> bool {
        self.is_full_speed() || (self.motion == Motion::Running && self.milliseconds < TOO_FAST_TO_FOLLOW)
    }

    /// At full speed there is no such number.
    pub fn cycles_per_picture(&self) -> Option<u64> {
        let cycles = if self.milliseconds >= FASTEST_INTERVAL { 1.0 } else { FRAME / self.milliseconds };
        (self.milliseconds > 0.0).then_some(cycles.min(1e9) as u64)
    }

    /// Counts a beat, and tells whether a run at full speed is to spend it on drawing.
    pub fn is_beat_for_drawing(&mut self) -> bool {
        self.beats = (self.beats + 1) % BEATS_PER_DRAW;
        self.is_full_speed() && self.beats == 2
    }

    /// The cycles that have come due since the last beat.
    pub fn take_due(&mut self, now: f64) -> u64 {
        if self.is_full_speed() {
            return u64::MAX;
        }
        let elapsed = (now - self.last_beat).clamp(0.0, LONGEST_GAP);
        let due = self.remainder + elapsed / self.milliseconds;
        self.last_beat = now;
        self.remainder = due.min(u64::MAX as f64).fract();
        due as u64
    }
}
