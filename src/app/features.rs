//! The list of the features, other than the stage.

use super::class::Classroom;
use super::common::{Activity, Clock, Feature, Settings, Store};
use super::count::Counting;
use super::homework::Homework;
use super::lab::Laboratory;
use super::lessons::Lessons;
use super::links::Links;
use super::marking::Marking;
use super::paper::WrittenTest;
use super::play::Play;
use super::predict::Predict;
use super::puzzle::PuzzleEditor;
use super::strategy::Strategies;
use super::tree::Tree;
use super::zeros::Zeros;

pub(super) struct Features {
    pub links: Links,
    pub puzzle: PuzzleEditor,
    pub play: Play,
    pub predict: Predict,
    pub tree: Tree,
    pub zeros: Zeros,
    pub count: Counting,
    pub strategy: Strategies,
    pub lab: Laboratory,
    pub class: Classroom,
    pub lessons: Lessons,
    pub homework: Homework,
    pub marking: Marking,
    pub paper: WrittenTest,
}

/// Every feature, borrowed with `&` or with `&mut`.
macro_rules! list {
    ($features:ident, $($borrow:tt)+) => {
        vec![
            $($borrow)+ $features.links,
            $($borrow)+ $features.puzzle,
            $($borrow)+ $features.play,
            $($borrow)+ $features.predict,
            $($borrow)+ $features.tree,
            $($borrow)+ $features.zeros,
            $($borrow)+ $features.count,
            $($borrow)+ $features.strategy,
            $($borrow)+ $features.lab,
            $($borrow)+ $features.class,
            $($borrow)+ $features.lessons,
            $($borrow)+ $features.homework,
            $($borrow)+ $features.marking,
            $($borrow)+ $features.paper,
        ]
    };
}

impl Features {
    pub fn new(settings: &Settings, store: &Store, clock: Clock) -> Self {
        Self {
            links: Links::default(),
            puzzle: PuzzleEditor::default(),
            play: Play::new(&settings.puzzle),
            predict: Predict::new(&settings.puzzle),
            tree: Tree::default(),
            zeros: Zeros,
            count: Counting::default(),
            strategy: Strategies::default(),
            lab: Laboratory::new(&settings.puzzle, store, clock),
            class: Classroom::default(),
            lessons: Lessons::default(),
            homework: Homework::default(),
            marking: Marking::default(),
            paper: WrittenTest::default(),
        }
    }

    pub fn all(&self) -> Vec<&dyn Feature> {
        list!(self, &)
    }

    pub fn all_mut(&mut self) -> Vec<&mut dyn Feature> {
        list!(self, &mut)
    }

    /// The feature whose tool is open.
    pub fn open(&self, settings: &Settings) -> Option<&dyn Feature> {
        let tool = settings.tool?;
        self.all().into_iter().find(|feature| feature.tool() == Some(tool))
    }

    /// The activity of the tool that is open, if it has one.
    pub fn activity(&self, settings: &Settings) -> Option<&dyn Activity> {
        self.open(settings)?.activity()
    }

    pub fn activity_mut(&mut self, settings: &Settings) -> Option<&mut (dyn Activity + 'static)> {
        let tool = settings.tool?;
        self.all_mut().into_iter().find(|feature| feature.tool() == Some(tool))?.activity_mut()
    }
}
