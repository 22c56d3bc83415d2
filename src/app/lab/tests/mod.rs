mod texts;
mod verdicts;
