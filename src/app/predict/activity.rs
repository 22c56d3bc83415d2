//! A round on the stage. It has no cycles: Passo and Indietro go through its questions.

use super::attempt::Attempt;
use super::state::Predict;
use crate::app::common::{Activity, BoardView, Context, ControlRefusal, Deadline, Effect, SolutionList};
use crate::app::files::Work;
use crate::practice::{Choice, QUESTIONS};
use crate::puzzle::Cell;
use crate::search::Event;
use crate::wording::{Lang, say};

impl Activity for Predict {
    fn board_view(&self) -> BoardView<'_> {
        let puzzle = &self.puzzle;
        let empty = BoardView::empty(puzzle, &self.solutions, &self.list);
        let Some(attempt) = self.attempt() else { return empty };
        let question = attempt.question.min(QUESTIONS - 1);
        let (before, cycle) = &attempt.round.questions[question];
        // Once a question is answered, the board shows its cycle played.
        let is_answered = question < attempt.round.answers.len();
        let moment = if is_answered { &cycle.after } else { before };
        let levels = moment.path().into_iter().zip(moment.ls()).map(|(cell, l)| (puzzle.cell(cell), Some(l.into())));
        BoardView {
            matrix: puzzle.numbering(&moment.path()),
            levels: levels.collect(),
            event: if is_answered { moment.event() } else { Event::Started },
            is_trouble: attempt.question < QUESTIONS && attempt.round.mistake(attempt.question).is_some(),
            picked: attempt.choice.and_then(Choice::cell),
            ..empty
        }
    }

    fn narrate(&self, lang: Lang) -> String {
        let Some(attempt) = self.attempt() else { return say::predict_impossible(lang) };
        match attempt.round.questions.get(attempt.question) {
            None => say::predict_score(lang, attempt.round.score(), QUESTIONS),
            Some((moment, _)) if attempt.is_asking() => {
                let (cell, l) = moment.top();
                say::predict_moment(lang, moment.level(), cell, u32::from(l))
            }
            Some((_, cycle)) => lang.cycle_played(cycle),
        }
    }

    fn solution_list_mut(&mut self) -> &mut SolutionList {
        &mut self.list
    }

    fn step(&mut self, _: Deadline) -> Result<(), ControlRefusal> {
        if self.attempt().is_some_and(Attempt::is_asking) {
            return Err(ControlRefusal::NoJumpsInRound);
        }
        if let Some(attempt) = self.attempt_mut() {
            attempt.turn_to(attempt.question + 1);
        }
        Ok(())
    }

    /// It first takes back half an answer.
    fn back(&mut self) {
        let Some(attempt) = self.attempt_mut() else { return };
        if attempt.choice.is_some() {
            attempt.turn_to(attempt.question);
        } else {
            attempt.turn_to(attempt.question.min(attempt.round.answers.len()).saturating_sub(1));
        }
    }

    /// The answers to a task stay as they were given.
    fn reset(&mut self) {
        match &mut self.homework {
            Some(attempt) => attempt.turn_to(0),
            None => self.deal(self.seed, &[]),
        }
    }

    fn check_can_jump(&self) -> Result<(), ControlRefusal> {
        Err(ControlRefusal::NoJumpsInRound)
    }

    fn hand_over(&mut self, context: &mut Context) -> Result<(), ControlRefusal> {
        if self.homework.is_some() {
            return Err(ControlRefusal::NoJumpsInRound);
        }
        context.ask(Effect::OpenTool(None));
        Ok(())
    }

    fn cursor(&self) -> Option<Cell> {
        self.board_view().head()
    }

    fn work_to_hand_in(&self) -> Option<Work> {
        Some(Work::Answers(self.homework.as_ref()?.round.answers.clone()))
    }
}
