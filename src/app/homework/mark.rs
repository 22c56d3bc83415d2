//! What is said of one hand-in.

use crate::app::files::FileError;
use crate::lab::{Assessment, Evaluation, Grade, Verdict};
use crate::practice::{QUESTIONS, Round};
use crate::wording::{Lang, say};

#[derive(Clone, Debug)]
pub(crate) enum Standing {
    Waiting,
    Cancelled,
    Marked(Mark),
    Unreadable(FileError),
    /// It is for another task. A hand-in has the title of that.
    Foreign(Option<String>),
    /// It is the same as an earlier entry of this name.
    Repeated(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub grade: Grade,
    /// Whether a right program does not do what was asked.
    pub is_unmet: bool,
    is_round: bool,
    /// Whether a round has no wrong answer, but lacks some.
    is_unfinished: bool,
    pub cause: Option<&'static str>,
    /// The right answers or the solutions found, and out of how many, where that is known.
    pub score: Option<(u64, String)>,
    /// For an exercise on pruning.
    pub positions: Option<u64>,
    /// A run is too large to keep, so its words are written at once, in Italian and in English.
    words: [String; 2],
}

impl Mark {
    pub fn is_solved(&self) -> bool {
        self.grade == Grade::Right && !self.is_unmet
    }

    pub fn of_round(round: &Round) -> Self {
        let wrong: Vec<String> =
            (0..round.answers.len()).filter(|&at| round.mistake(at).is_some()).map(|at| (at + 1).to_string()).collect();
        let blank = QUESTIONS - round.answers.len();
        let words = |lang| {
            let wrong = (!wrong.is_empty()).then(|| say::marking_wrong_answers(lang, wrong.len(), wrong.join(", ")));
            wrong
                .into_iter()
                .chain((blank > 0).then(|| say::marking_blank_answers(lang, blank)))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let grade = if round.score() == QUESTIONS { Grade::Right } else { Grade::Wrong };
        let score = Some((round.score() as u64, QUESTIONS.to_string()));
        Self {
            grade,
            is_unmet: false,
            is_round: true,
            is_unfinished: wrong.is_empty() && blank > 0,
            cause: None,
            score,
            positions: None,
            words: [Lang::Italian, Lang::English].map(words),
        }
    }

    pub fn of_program(assessment: &Assessment, evaluation: &Evaluation) -> Self {
        let (grade, is_unmet, found) =
            (assessment.grade(), assessment.shortfall.is_some(), assessment.judge.solutions.count());
        let words = |lang: Lang| match assessment.fault {
            _ if grade == Grade::Right && !is_unmet => String::new(),
            Some(fault) if grade != Grade::Error && assessment.moves.is_none() => {
                lang.likely_cause(&assessment.judge.puzzle, fault)
            }
            Some(_) | None => lang.assessment(assessment, evaluation.exercise).join(" "),
        };
        let total = match assessment.verdict.filter(|_| assessment.moves.is_none()) {
            Some(Verdict::Right) => Some(found.to_string()),
            Some(Verdict::Missing { count, .. }) => Some((count + found).to_string()),
            Some(Verdict::Flawed(_) | Verdict::Unknown { .. }) | None => None,
        };
        let positions =
            (!evaluation.scores.is_empty()).then(|| evaluation.scores.iter().map(|score| score.positions).sum());
        let (cause, score) = (assessment.cause(), total.map(|total| (found, total)));
        Self {
            grade,
            is_unmet,
            is_round: false,
            is_unfinished: false,
            cause,
            score,
            positions,
            words: [Lang::Italian, Lang::English].map(words),
        }
    }
}

impl Standing {
    /// As `data-result` names it.
    pub fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Waiting => return None,
            Self::Cancelled => "cancelled",
            Self::Marked(mark) => mark.grade.into(),
            Self::Unreadable(FileError::Foreign) | Self::Foreign(_) => "foreign",
            Self::Unreadable(_) => "damaged",
            Self::Repeated(_) => "repeated",
        })
    }

    /// The result in a word or two, and why.
    pub fn words(&self, lang: Lang) -> (String, String) {
        match self {
            Self::Waiting => (say::marking_waiting(lang), String::new()),
            Self::Cancelled => (say::marking_cancelled(lang), String::new()),
            Self::Unreadable(FileError::Foreign) => (say::marking_foreign(lang), say::marking_not_a_hand_in(lang)),
            Self::Unreadable(error) => (say::marking_damaged(lang), error.sentence(lang)),
            Self::Foreign(Some(title)) => (say::marking_foreign(lang), say::marking_other_task(lang, title)),
            Self::Foreign(None) => (say::marking_foreign(lang), say::marking_not_a_round(lang)),
            Self::Repeated(name) => (say::marking_repeated(lang), say::marking_same_as(lang, name)),
            Self::Marked(mark) => {
                let result = match mark.grade {
                    _ if mark.is_unmet => say::marking_unmet,
                    Grade::Right => say::marking_right,
                    Grade::Wrong if mark.is_unfinished => say::marking_unfinished,
                    Grade::Wrong if mark.is_round => say::marking_partly,
                    Grade::Wrong => say::marking_wrong,
                    Grade::Unknown => say::marking_unknown,
                    Grade::Error => say::marking_error,
                };
                (result(lang), mark.words[usize::from(lang == Lang::English)].clone())
            }
        }
    }
}
