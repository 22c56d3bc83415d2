//! The result of one hand-in that has been marked.

use serde::{Deserialize, Serialize};

use crate::lab::{Assessment, Evaluation, Grade, SourceLine, Verdict};
use crate::practice::{QUESTIONS, Round};
use crate::wording::{Digits, Lang, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub grade: Grade,
    pub kind: MarkKind,
    /// As `data-cause` names it.
    pub cause: Option<String>,
    pub line: Option<SourceLine>,
    /// The right answers or the solutions found, and out of how many, where that is known. Only solved work has them all.
    pub score: Option<(u64, String)>,
    /// For an exercise on pruning.
    pub positions: Option<u64>,
    /// A run is too large to keep, so its explanation is written at once, in both languages.
    italian: String,
    english: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MarkKind {
    Program,
    /// A right program that does not do what was asked.
    UnmetProgram,
    Round,
    /// A round that has no wrong answer, but lacks some.
    UnfinishedRound,
}

impl Mark {
    pub fn of_round(round: &Round) -> Self {
        let wrong: Vec<usize> =
            (1..=round.answers.len()).filter(|number| round.mistake(number - 1).is_some()).collect();
        let blank = QUESTIONS - round.answers.len();
        Self {
            grade: if round.score() == QUESTIONS { Grade::Right } else { Grade::Wrong },
            kind: if wrong.is_empty() && blank > 0 { MarkKind::UnfinishedRound } else { MarkKind::Round },
            cause: None,
            line: None,
            score: Some((round.score() as u64, QUESTIONS.to_string())),
            positions: None,
            italian: explain_round(&wrong, blank, Lang::Italian),
            english: explain_round(&wrong, blank, Lang::English),
        }
    }

    pub fn of_program(assessment: &Assessment, evaluation: &Evaluation) -> Self {
        let found = assessment.found;
        // With other moves, the program has solved another puzzle.
        let verdict = if assessment.moves.is_none() { assessment.verdict } else { None };
        let total = match verdict {
            Some(_) if assessment.grade == Grade::Right => Some(found.to_string()),
            // Its board is right, and its prints are not.
            Some(Verdict::Right) => None,
            Some(Verdict::Missing { count, .. }) => Some((count + found).to_string()),
            Some(Verdict::Flawed(_) | Verdict::Unknown { .. }) => None,
            None => {
                assessment.lists.filter(|_| assessment.grade != Grade::Unknown).map(|lists| lists.total().to_string())
            }
        };
        let is_solved = assessment.grade == Grade::Right && assessment.shortfall.is_none();
        let scores = &evaluation.scores;
        Self {
            grade: assessment.grade,
            kind: if assessment.shortfall.is_some() { MarkKind::UnmetProgram } else { MarkKind::Program },
            cause: assessment.cause().map(String::from),
            line: assessment.source_line(),
            score: total.filter(|total| is_solved || *total != found.to_string()).map(|total| (found, total)),
            positions: (!scores.is_empty()).then(|| scores.iter().map(|score| score.positions).sum()),
            italian: explain_program(assessment, evaluation, Lang::Italian),
            english: explain_program(assessment, evaluation, Lang::English),
        }
    }

    /// For a saved program whose own puzzle cannot be read.
    pub fn of_bad_puzzle() -> Self {
        Self {
            grade: Grade::Unknown,
            kind: MarkKind::Program,
            cause: None,
            line: None,
            score: None,
            positions: None,
            italian: say::file_garbled(Lang::Italian),
            english: say::file_garbled(Lang::English),
        }
    }

    /// Whether the program came to an end by itself.
    pub fn has_ended(&self) -> bool {
        self.cause.as_deref() != Some("endless")
    }

    pub fn score_in_words(&self, lang: Lang) -> String {
        match (self.positions, &self.score) {
            (Some(positions), _) => say::marking_positions(lang, positions),
            (None, Some((got, total))) => say::marking_out_of(lang, got, Digits(total)),
            (None, None) => String::new(),
        }
    }

    pub fn is_unmet(&self) -> bool {
        self.kind == MarkKind::UnmetProgram
    }

    pub fn is_solved(&self) -> bool {
        self.grade == Grade::Right && !self.is_unmet()
    }

    /// In a word or two.
    pub fn result(&self, lang: Lang) -> String {
        match (self.grade, self.kind) {
            (_, MarkKind::UnmetProgram) => say::marking_unmet(lang),
            (Grade::Right, _) => say::marking_right(lang),
            (Grade::Wrong, MarkKind::UnfinishedRound) => say::marking_unfinished(lang),
            (Grade::Wrong, MarkKind::Round) => say::marking_partly(lang),
            (Grade::Wrong, MarkKind::Program) => say::marking_wrong(lang),
            (Grade::Unknown, _) => say::marking_unknown(lang),
            (Grade::Ran, _) => say::marking_ran(lang),
            (Grade::Error, _) => say::marking_error(lang),
        }
    }

    pub fn explanation(&self, lang: Lang) -> &str {
        match lang {
            Lang::Italian => &self.italian,
            Lang::English => &self.english,
        }
    }
}

/// `wrong` has the numbers of the questions, from 1.
fn explain_round(wrong: &[usize], blank: usize, lang: Lang) -> String {
    let mut sentences = Vec::new();
    if !wrong.is_empty() {
        let numbers: Vec<String> = wrong.iter().map(usize::to_string).collect();
        sentences.push(say::marking_wrong_answers(lang, wrong.len(), numbers.join(", ")));
    }
    if blank > 0 {
        sentences.push(say::marking_blank_answers(lang, blank));
    }
    sentences.join(" ")
}

fn explain_program(assessment: &Assessment, evaluation: &Evaluation, lang: Lang) -> String {
    let grade = assessment.grade;
    if assessment.may_not_search {
        say::list_no_recursion(lang)
    } else if grade == Grade::Right && assessment.shortfall.is_none() {
        String::new()
    } else if let Some(fault) = assessment.fault
        && grade == Grade::Wrong
        && assessment.moves.is_none()
    {
        lang.likely_cause(assessment, fault)
    } else {
        lang.assessment(assessment, evaluation.exercise).join(" ")
    }
}
