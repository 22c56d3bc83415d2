//! What the coach says about the position on show: on the legal moves, and in its pane.

use crate::deduce::{Reason, why_hopeless};
use crate::play::{Advice, Game, Outlook};
use crate::puzzle::Index;
use crate::web::jobs::{Job, Report, Status};
use crate::web::snapshot::{Hint, Snapshot};
use crate::web::{dom, picture};
use crate::wording::Lang;

/// The advice that has come so far. There is no job while the coach is off.
pub struct Coach<'a> {
    pub game: &'a Game,
    pub job: Option<&'a Job>,
}

impl Coach<'_> {
    fn find<'a, T>(&'a self, pick: impl Fn(&'a Advice) -> Option<T>) -> Option<T> {
        self.job?
            .reports
            .iter()
            .find_map(|report| if let Report::Advice(advice) = report { pick(advice) } else { None })
    }

    fn outlook(&self, cell: Index) -> Option<&Outlook> {
        self.find(|advice| match advice {
            Advice::Move(to, outlook) if *to == cell => Some(outlook),
            _ => None,
        })
    }

    fn fatal(&self) -> Option<(usize, bool)> {
        self.find(|advice| if let Advice::Fatal { level, certain } = *advice { Some((level, certain)) } else { None })
    }

    /// Marks the legal moves, and the one that lost.
    pub fn annotate(&self, shown: &mut Snapshot) {
        let hint = |cell: Index| {
            let outlook = self.outlook(cell);
            let label = match outlook {
                Some(Outlook::Exactly(count)) => shown.lang.brief(&count.to_string(), true),
                Some(Outlook::Possible) => say!(shown.lang, "coach.yes"),
                Some(Outlook::Unknown) => "?".into(),
                None if self.job.is_some_and(|job| job.status == Status::Running) => "…".into(),
                None => String::new(),
            };
            Hint { cell, label, lost: outlook.is_some_and(Outlook::is_lost) }
        };
        shown.hints = self.game.legal().into_iter().map(hint).collect();
        shown.fatal = self.fatal().filter(|&(level, _)| level > 1).map(|(level, _)| self.game.path()[level - 1]);
        shown.why_lost =
            self.fatal().and_then(|(level, _)| why_hopeless(&self.game.puzzle, &self.game.path()[..level]));
    }

    pub fn draw(&self, shown: &Snapshot) {
        let lang = shown.lang;
        let here = self.find(|advice| if let Advice::Here(outlook) = advice { Some(outlook) } else { None });
        let sentence = match (self.job.map(|job| job.status), here) {
            (None, _) => String::new(),
            (_, Some(outlook)) if outlook.is_lost() => say!(lang, "coach.lost"),
            (_, Some(_)) if self.game.legal().is_empty() => say!(lang, "coach.won"),
            (_, Some(Outlook::Exactly(count))) => say!(lang, "coach.left", lang.grouped(&count.to_string())),
            (_, Some(Outlook::Possible)) => say!(lang, "coach.possible"),
            (_, Some(Outlook::Unknown)) => say!(lang, "coach.unknown"),
            (Some(Status::Failed), _) => say!(lang, "job.failed"),
            (Some(_), None) => say!(lang, "coach.thinking"),
        };
        dom::text("coach-outlook", &sentence);
        let moves =
            self.game.legal().into_iter().filter_map(|cell| Some(self.move_line(cell, self.outlook(cell)?, lang)));
        dom::html("coach-moves", if here.is_some_and(Outlook::is_lost) { String::new() } else { moves.collect() });
        self.draw_fatal(shown.why_lost, lang);
    }

    fn move_line(&self, cell: Index, outlook: &Outlook, lang: Lang) -> String {
        let puzzle = &self.game.puzzle;
        let step = puzzle.move_between(self.game.head(), cell).unwrap_or_default();
        let left = match outlook {
            Outlook::Exactly(count) => say!(lang, "count.total", lang.grouped(&count.to_string())),
            Outlook::Possible => say!(lang, "coach.move.possible"),
            Outlook::Unknown => say!(lang, "coach.move.unknown"),
        };
        let name = say!(lang, "coach.move", step, lang.move_name(puzzle.moves()[step]), puzzle.cell(cell));
        format!("<li>{name} <b>{left}</b></li>")
    }

    fn draw_fatal(&self, reason: Option<Reason>, lang: Lang) {
        let fatal = self.fatal();
        dom::flag("coach-fatal", "hidden", fatal.is_none());
        let Some((level, certain)) = fatal else { return dom::text("coach-blame", "") };
        let (puzzle, path) = (&self.game.puzzle, &self.game.path()[..level]);
        let blame = match level {
            1 => say!(lang, "coach.never"),
            _ => say!(
                lang,
                if certain { "coach.fatal" } else { "coach.fatal.at-latest" },
                level,
                puzzle.cell(path[level - 1])
            ),
        };
        let why = reason.map_or_else(
            || say!(lang, "coach.no-reason"),
            |reason| say!(lang, "coach.reason", lang.reason(puzzle, reason)),
        );
        dom::text("coach-blame", &format!("{blame} {why}"));
        let marked: Vec<Index> = reason.iter().flat_map(|reason| reason.evidence().cells()).collect();
        dom::html(
            "coach-picture",
            picture::numbered(puzzle, &puzzle.numbering(path), path, &marked, &say!(lang, "coach.picture", level)),
        );
        dom::flag("coach-undo", "hidden", level == 1);
        dom::attribute("coach-undo", "data-back-to", &(level - 1).to_string());
    }
}
