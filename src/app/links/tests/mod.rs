mod history;
mod places;
mod sharing;
