//! Someone's way through the questions of a round.

use crate::app::common::{Store, ViewedWork, keys};
use crate::app::files::Task;
use crate::practice::{Answer, Choice, QUESTIONS, Round};

pub(super) struct Attempt {
    pub round: Round,
    /// The question on show, from 0. Past the last, the score is on show.
    pub question: usize,
    /// The first half of the answer that is being given.
    pub choice: Option<Choice>,
    /// Whose answers these are, if a teacher is looking at them.
    pub author: Option<ViewedWork>,
}

impl Attempt {
    /// It opens on the first question that has no answer.
    pub fn new(round: Round) -> Self {
        Self { question: round.answers.len(), round, choice: None, author: None }
    }

    /// It opens on the score.
    pub fn for_review(round: Round, author: ViewedWork) -> Self {
        Self { question: QUESTIONS, round, choice: None, author: Some(author) }
    }

    /// A task's round, if it has one, with the answers that are stored.
    pub fn at_task(task: &Task, owner: &str, store: &Store) -> Option<Self> {
        let stored = store.get(&keys::task_answers(owner));
        let answers: Vec<Answer> = stored.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        Some(Self::new(task.round()?.with_answers(&answers)))
    }

    /// If the browser refuses them, the task's heading says so.
    pub fn save(&self, owner: &str, store: &mut Store) {
        let text = serde_json::to_string(&self.round.answers).expect("numbers can be written");
        let _ = store.save(&keys::task_answers(owner), text);
    }

    pub fn is_asking(&self) -> bool {
        self.question == self.round.answers.len() && self.question < QUESTIONS && self.author.is_none()
    }

    pub fn choose(&mut self, choice: Choice) {
        if self.is_asking() {
            self.choice = Some(choice);
        }
    }

    /// Completes the answer with the new value of L.
    pub fn answer(&mut self, l: u8) {
        let (moment, _) = &self.round.questions[0];
        if usize::from(l) <= moment.puzzle().moves().len()
            && let Some(does) = self.choice.take()
        {
            self.round.answers.push(Answer { does, l });
        }
    }

    /// A question is shown only when those before it have their answers. In a review, the score comes after those.
    pub fn turn_to(&mut self, question: usize) {
        let answered = self.round.answers.len();
        let goes_to_score = self.author.is_some() && question >= answered;
        self.question = if goes_to_score { QUESTIONS } else { question.min(answered) };
        self.choice = None;
    }
}
