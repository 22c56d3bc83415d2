mod history;
mod sharing;
