//! A rectangle, from which panels are cut.

/// The space between two panels.
pub(super) const GAP: f64 = 0.45;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// Each cut returns a piece of the given size, and leaves the rest, less a gap.
impl Rect {
    pub(super) fn cut_left(&mut self, width: f64) -> Self {
        let piece = Self { width, ..*self };
        self.x = self.x + width + GAP;
        self.width = self.width - width - GAP;
        piece
    }

    pub(super) fn cut_right(&mut self, width: f64) -> Self {
        self.width -= width + GAP;
        Self { x: self.x + self.width + GAP, width, ..*self }
    }

    pub(super) fn cut_top(&mut self, height: f64) -> Self {
        let piece = Self { height, ..*self };
        self.y = self.y + height + GAP;
        self.height = self.height - height - GAP;
        piece
    }

    pub(super) fn cut_bottom(&mut self, height: f64) -> Self {
        self.height -= height + GAP;
        Self { y: self.y + self.height + GAP, height, ..*self }
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    /// The smallest rectangle that holds both.
    pub(super) fn around(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = (self.x + self.width).max(other.x + other.width);
        Self { x, y, width: right - x, height: self.bottom().max(other.bottom()) - y }
    }
}
