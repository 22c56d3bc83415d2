//! Prevedi: the pupil is the computer.

use super::activity::{Activity, Halt};
use super::snapshot::BoardView;
use super::solution_list::SolutionList;
use crate::app::clock::Deadline;
use crate::app::refusal::Refusal;
use crate::practice::{Answer, Choice, Moment, QUESTIONS, Round};
use crate::puzzle::Puzzle;
use crate::search::{Event, Solutions};
use crate::wording::{Lang, say};

pub(crate) struct PredictMode {
    pub seed: u32,
    /// The round for practice. There is none on a puzzle that is too small, or until it is first wanted.
    own: Option<Sitting>,
    /// A task's round, or a pupil's that the teacher is looking at. The other waits behind it.
    guest: Option<Sitting>,
    puzzle: Puzzle,
    nothing: (Solutions, SolutionList),
}

/// Someone's way through a round.
pub(crate) struct Sitting {
    pub round: Round,
    /// The question on show. Past the last, the score is.
    pub at: usize,
    /// The first half of the answer that is being given.
    pub choice: Option<Choice>,
    /// Whose answers these are, if they are only being looked at.
    pub author: Option<String>,
}

impl Sitting {
    /// It opens on the first question that has no answer.
    pub fn new(round: Round, author: Option<String>) -> Self {
        let at = if author.is_some() { QUESTIONS } else { round.answers.len() };
        Self { round, at, choice: None, author }
    }

    pub fn is_asking(&self) -> bool {
        self.at == self.round.answers.len() && self.at < QUESTIONS && self.author.is_none()
    }

    pub fn choose(&mut self, choice: Option<Choice>) {
        if self.is_asking() {
            self.choice = choice;
        }
    }

    pub fn answer(&mut self, l: u8) {
        let most = self.round.questions[0].0.puzzle().moves().len();
        if let Some(does) = self.choice.take_if(|_| usize::from(l) <= most) {
            self.round.answers.push(Answer { does, l });
        }
    }

    /// No question is shown before those before it have their answers.
    pub fn turn_to(&mut self, at: usize) {
        let answered = self.round.answers.len();
        let is_past = at >= answered && self.author.is_some();
        (self.at, self.choice) = (if is_past { QUESTIONS } else { at.min(answered) }, None);
    }

    /// Once a question is answered, its cycle has been played.
    fn moment(&self) -> (&Moment, bool) {
        let at = self.at.min(QUESTIONS - 1);
        let (before, cycle) = &self.round.questions[at];
        if at < self.round.answers.len() { (&cycle.after, true) } else { (before, false) }
    }
}

impl PredictMode {
    pub fn new(puzzle: &Puzzle) -> Self {
        let nothing = (Solutions::new(puzzle), SolutionList::default());
        Self { seed: 1, own: None, guest: None, puzzle: puzzle.bare(), nothing }
    }

    pub fn follow(&mut self, puzzle: &Puzzle) {
        if puzzle.bare() != self.puzzle {
            *self = Self { seed: self.seed, ..Self::new(puzzle) };
        }
    }

    pub fn enter(&mut self) {
        if self.own.is_none() {
            self.deal(self.seed, &[]);
        }
    }

    /// Starts a round for practice, with any answers that it has had.
    pub fn deal(&mut self, seed: u32, answers: &[Answer]) {
        self.seed = seed;
        self.own = Round::draw(&self.puzzle, seed).map(|round| Sitting::new(round.with_answers(answers), None));
    }

    pub fn own_answers(&self) -> &[Answer] {
        self.own.as_ref().map_or(&[], |own| &own.round.answers)
    }

    pub fn host(&mut self, guest: Option<Sitting>) {
        self.guest = guest;
    }

    pub fn guest(&self) -> Option<&Sitting> {
        self.guest.as_ref()
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.guest.as_ref().or(self.own.as_ref())
    }

    pub fn sitting_mut(&mut self) -> Option<&mut Sitting> {
        self.guest.as_mut().or(self.own.as_mut())
    }
}

/// Its steps are its questions.
impl Activity for PredictMode {
    fn prepare(&mut self) {}

    fn advance(&mut self, _: u64, _: Deadline, _: bool) -> Halt {
        Halt::End
    }

    fn step(&mut self, _: Deadline) {
        self.sitting_mut()
            .into_iter()
            .filter(|sitting| !sitting.is_asking())
            .for_each(|sitting| sitting.turn_to(sitting.at + 1));
    }

    fn back(&mut self) -> Result<(), Refusal> {
        if let Some(sitting) = self.sitting_mut() {
            let before = sitting.at.min(sitting.round.answers.len()).saturating_sub(1);
            sitting.turn_to(if sitting.choice.is_some() { sitting.at } else { before });
        }
        Ok(())
    }

    /// The answers to a task stay as they were given.
    fn reset(&mut self) {
        match &mut self.guest {
            Some(guest) => guest.turn_to(0),
            None => self.deal(self.seed, &[]),
        }
    }

    fn allow_jumps(&self) -> Result<(), Refusal> {
        Err(Refusal::NoJumpsInRound)
    }

    fn board_view(&self) -> BoardView<'_> {
        let (puzzle, (solutions, list)) = (&self.puzzle, &self.nothing);
        let blank = BoardView { matrix: vec![0; puzzle.area()], ..BoardView::blank(puzzle, solutions, list) };
        let Some((sitting, (moment, is_played))) = self.sitting().map(|sitting| (sitting, sitting.moment())) else {
            return blank;
        };
        let levels = moment.path().into_iter().zip(moment.ls()).map(|(cell, l)| (puzzle.cell(cell), Some(l.into())));
        BoardView {
            matrix: puzzle.numbering(&moment.path()),
            levels: levels.collect(),
            event: if is_played { moment.event() } else { Event::Started },
            trouble: sitting.at < QUESTIONS && sitting.round.mistake(sitting.at).is_some(),
            picked: sitting.choice.and_then(Choice::cell),
            ..blank
        }
    }

    fn narrate(&self, lang: Lang) -> String {
        let Some(sitting) = self.sitting() else { return say::predict_impossible(lang) };
        match sitting.round.questions.get(sitting.at) {
            None => say::predict_score(lang, sitting.round.score(), QUESTIONS),
            Some((moment, _)) if sitting.is_asking() => {
                say::predict_moment(lang, moment.level(), moment.top().0, u32::from(moment.top().1))
            }
            Some((_, cycle)) => lang.cycle_played(cycle),
        }
    }

    fn list_mut(&mut self) -> &mut SolutionList {
        &mut self.nothing.1
    }
}
