//! From a link to its place, and back. Neither looks at the page, so a link means the same wherever it is opened.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::str::FromStr;

use num_bigint::BigUint;

use super::pace::SavedPace;
use super::place::{CountPlace, Place};
use super::scene::{OpenScene, ScenePosition};
use super::tool::Tool;
use crate::lab::Exercise;
use crate::lessons::numbered_scene;
use crate::listing::{Form, Notation};
use crate::practice::{FIRST_SEED, LAST_SEED};
use crate::puzzle::{Key, Link, Puzzle};

/// The value of `answer` and of `coach`.
const ON: &str = "1";

/// The value of `table`.
pub(crate) const BY_START: &str = "starts";

/// Something in a link that was ignored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkWarning {
    UnknownWord(Key, String),
    UnknownKeys(Vec<String>),
}

impl Place {
    /// Also returns what had to be ignored.
    pub fn from_link(link: &Link) -> (Self, Vec<LinkWarning>) {
        let (words, unknown) = link.words.clone().into_iter().partition(|(key, word)| is_known(*key, word));
        let link = Link { words, ..link.clone() };
        let warnings = unknown.into_iter().map(|(key, word)| LinkWarning::UnknownWord(key, word)).collect();
        let is_answered = link.words.contains_key(&Key::Answer);
        let scene =
            link.word(Key::Scene).map(|number| ScenePosition { is_answered, ..ScenePosition::question(number) });
        let whole_scene = scene.filter(|_| sets_nothing(&link)).and_then(OpenScene::built_in);
        let whole_scene = whole_scene.map(|open| Self::of_scene(&open, &link));
        (whole_scene.unwrap_or_else(|| Self { scene, ..Self::of_checked_link(link) }), warnings)
    }

    /// All that a scene sets. The language and the notation are those of `choices`.
    pub fn of_scene(open: &OpenScene, choices: &Link) -> Self {
        let position = open.position;
        let mut link = open.link();
        link.words.retain(|&key, word| is_known(key, word));
        link.english = choices.english;
        if let Some(notation) = choices.words.get(&Key::Code) {
            link.words.insert(Key::Code, notation.clone());
        }
        let notation: Notation = link.word(Key::Code).unwrap_or_default();
        Self {
            scene: Some(position),
            scene_step: open.step(notation.language(), position.is_answered),
            pace: (!position.is_answered).then(SavedPace::default),
            ..Self::of_checked_link(link)
        }
    }

    fn of_checked_link(mut link: Link) -> Self {
        let mut place = Self::default();
        // The computer's own solution is not a game that someone has won.
        if link.puzzle.has_fixed_path() && link.puzzle.opening().len() < link.puzzle.size() {
            place.game = Some(link.puzzle.to_string());
        }
        match link.word(Key::View) {
            Some(Tool::Play) => {
                place.game = Some(link.puzzle.to_string());
                place.coach = link.words.contains_key(&Key::Coach);
                link.puzzle = link.puzzle.with_opening(&[link.puzzle.start()]);
            }
            Some(Tool::Predict) => place.round = Some((link.word(Key::Round).unwrap_or(FIRST_SEED), Vec::new())),
            Some(Tool::Count) => {
                place.count = CountPlace {
                    is_by_start: link.words.contains_key(&Key::Table),
                    solution: link.word(Key::Solution),
                    level: link.word(Key::Level),
                };
            }
            Some(Tool::Lab) => place.exercise = link.word(Key::Exercise),
            Some(Tool::Puzzle | Tool::Tree | Tool::Zeros | Tool::Strategy | Tool::Class) | None => {}
        }
        link.words.retain(|key, _| matches!(key, Key::View | Key::Code | Key::Form));
        Self { link, ..place }
    }

    /// The link to what is on the screen. It leaves out the tools that are closed, and a pupil's own work.
    pub fn to_link(&self) -> Link {
        let mut link = self.link.clone();
        if self.tool().is_some_and(Tool::has_activity) {
            link.cycle = 0;
        }
        if self.tool() == Some(Tool::Play)
            && let Some(position) = self.game_position()
        {
            link.puzzle = position.with_strategy(link.puzzle.strategy());
        }
        link.words.extend(self.words_of_tool());
        // A link cannot carry a teacher's own lesson.
        match self.scene.and_then(OpenScene::built_in) {
            Some(open) => with_scene(link, &open),
            None => link,
        }
    }

    fn words_of_tool(&self) -> BTreeMap<Key, String> {
        let words = match self.tool() {
            Some(Tool::Play) => vec![(Key::Coach, self.coach.then(|| ON.to_owned()))],
            Some(Tool::Predict) => {
                let seed = self.round.as_ref().map(|(seed, _)| *seed).filter(|&seed| seed != FIRST_SEED);
                vec![(Key::Round, seed.map(|seed| seed.to_string()))]
            }
            Some(Tool::Count) if self.count.is_by_start => vec![(Key::Table, Some(BY_START.to_owned()))],
            Some(Tool::Count) => vec![
                (Key::Solution, self.count.solution.clone()),
                (Key::Level, self.count.level.map(|level| level.to_string())),
            ],
            Some(Tool::Lab) => {
                let exercise = self.exercise.filter(|&exercise| exercise != Exercise::Free);
                vec![(Key::Exercise, exercise.map(|exercise| <&str>::from(exercise).into()))]
            }
            Some(Tool::Puzzle | Tool::Tree | Tool::Zeros | Tool::Strategy | Tool::Class) | None => vec![],
        };
        words.into_iter().filter_map(|(key, word)| Some((key, word?))).collect()
    }
}

/// While the screen is what a scene has set, the scene's number is enough.
fn with_scene(screen: Link, open: &OpenScene) -> Link {
    let scene = open.position;
    let mut link = screen;
    if open.is_on_screen(&link) {
        link = Link { english: link.english, words: link.words, ..Link::default() };
        link.words.retain(|&key, _| key == Key::Code);
    } else if sets_nothing(&link) {
        // With the scene's number, this link would open the scene's own screen.
        return link;
    }
    link.words.insert(Key::Scene, scene.number.to_string());
    if scene.is_answered {
        link.words.insert(Key::Answer, ON.to_owned());
    }
    link
}

fn sets_nothing(link: &Link) -> bool {
    link.puzzle == Puzzle::default() && link.cycle == 0 && !link.words.contains_key(&Key::View)
}

/// Whether a word means something as the value of a key.
fn is_known(key: Key, word: &str) -> bool {
    match key {
        Key::View => Tool::from_str(word).is_ok(),
        Key::Code => Notation::from_str(word).is_ok(),
        Key::Form => Form::from_str(word).is_ok(),
        Key::Scene => word.parse().is_ok_and(|number| numbered_scene(number).is_some()),
        Key::Answer | Key::Coach => word == ON,
        Key::Round => word.parse().is_ok_and(|seed| (FIRST_SEED..=LAST_SEED).contains(&seed)),
        Key::Exercise => Exercise::from_str(word).is_ok(),
        Key::Table => word == BY_START,
        Key::Solution => BigUint::from_str(word).is_ok(),
        Key::Level => NonZeroUsize::from_str(word).is_ok(),
        // These have values of their own, and are never words.
        Key::W | Key::H | Key::Start | Key::End | Key::Holes | Key::Moves => false,
        Key::Path | Key::Strategy | Key::Cycle | Key::Lang => false,
    }
}
