//! A page with no browser, for the tests of every feature. It has a clock and a storage of its own.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use crate::app::common::Timer;
use crate::app::{Clock, Export, JobReport, JobRequest, Patch, Session, Storage, StorageError, do_job};
use crate::lab::Part;
use crate::puzzle::Puzzle;

thread_local! {
    static NOW: Cell<f64> = const { Cell::new(0.0) };
    /// The milliseconds that pass at each look at the clock.
    pub static DRIFT: Cell<f64> = const { Cell::new(0.0) };
}

fn now() -> f64 {
    NOW.replace(NOW.get() + DRIFT.get())
}

const CLOCK: Clock = Clock { now, date: |time, _| format!("at {time}"), random };

fn random() -> u32 {
    thread_local!(static RANDOM: std::cell::RefCell<fastrand::Rng> = fastrand::Rng::with_seed(1).into());
    RANDOM.with_borrow_mut(|random| random.u32(..))
}

pub fn skip(milliseconds: f64) {
    NOW.set(NOW.get() + milliseconds);
}

/// A browser's storage, which its tabs share.
#[derive(Clone, Default)]
pub struct Memory {
    pub keys: Rc<RefCell<BTreeMap<String, String>>>,
    pub trouble: Rc<Cell<Option<StorageError>>>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        match self.trouble.get() {
            Some(StorageError::Refused) => Err(StorageError::Refused),
            _ => Ok(self.keys.borrow().get(key).cloned()),
        }
    }

    fn keys(&self) -> Vec<String> {
        self.keys.borrow().keys().cloned().collect()
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), StorageError> {
        self.get(key)?;
        match (value, self.trouble.get()) {
            (None, _) => drop(self.keys.borrow_mut().remove(key)),
            (Some(_), Some(trouble)) => return Err(trouble),
            (Some(value), None) => drop(self.keys.borrow_mut().insert(key.into(), value.into())),
        }
        Ok(())
    }
}

fn reports_of(job: &JobRequest) -> Vec<JobReport> {
    let reports = RefCell::new(Vec::new());
    do_job(job, CLOCK, &|report| reports.borrow_mut().push(report));
    reports.take()
}

/// A property test asks for the same few jobs thousands of times, so each is done once.
fn remembered_reports_of(job: &JobRequest) -> Vec<JobReport> {
    thread_local!(static KNOWN: RefCell<BTreeMap<String, Vec<JobReport>>> = RefCell::default());
    let key = format!("{:?} {} {}", job.kind, job.link, job.memory);
    KNOWN.with_borrow_mut(|known| known.entry(key).or_insert_with(|| reports_of(job)).clone())
}

pub struct Page(pub Session);

impl Page {
    pub fn open(link: &str) -> Self {
        Self::with(link, &Memory::default())
    }

    pub fn with(link: &str, storage: &Memory) -> Self {
        Self::arrive(link, None, storage)
    }

    pub fn reloaded(&self, storage: &Memory) -> Self {
        Self::arrive(&self.0.status().address, Some(self.0.place()), storage)
    }

    fn arrive(link: &str, place: Option<String>, storage: &Memory) -> Self {
        let mut page = Self(Session::new(CLOCK, Box::new(storage.clone())));
        page.send(serde_json::json!({"links": {"pageLoaded": [link, place]}}));
        page
    }

    pub fn send(&mut self, command: Value) -> bool {
        self.0.send(serde_json::from_value(command).unwrap())
    }

    pub fn open_file(&mut self, name: &str, text: &str) {
        self.send(serde_json::json!({"homework": {"openFile": [name, text]}}));
    }

    pub fn add_hand_in(&mut self, name: &str, text: &str) {
        self.send(serde_json::json!({"marking": {"addFiles": [[name, text]]}}));
    }

    pub fn sign_in(&mut self, name: &str) {
        assert!(self.send(serde_json::json!({"homework": {"signIn": [name, false]}})));
    }

    /// Opens Consegna, and gives its file.
    pub fn hand_in(&mut self) -> String {
        assert!(self.send(serde_json::json!({"homework": {"handIn": true}})));
        self.0.export(Export::HandIn, 0).unwrap().text
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.0.settings.puzzle
    }

    /// The text of one of the laboratory's boxes.
    pub fn code(&self, part: Part) -> String {
        self.0.status().boxes.into_iter().find(|editor| editor.part == part).unwrap().text
    }

    pub fn cycle(&self) -> u64 {
        self.0.state().cycle as u64
    }

    pub fn is_running(&self) -> bool {
        self.0.status().timer.is_some()
    }

    /// Lets time pass, and fires the timer as `setInterval` would.
    pub fn wait(&mut self, mut milliseconds: f64) {
        while let Some(timer @ (Timer::Tick(every) | Timer::Beat(every))) = self.0.stage.pace.timer()
            && every.max(4.0) <= milliseconds
        {
            milliseconds -= every.max(4.0);
            skip(every.max(4.0));
            match timer {
                Timer::Tick(_) => drop(self.0.tick(1.0).unwrap()),
                Timer::Beat(_) => drop(self.0.beat()),
            }
        }
        skip(milliseconds);
    }

    /// Does all that the workers and the background timer would.
    pub fn finish_work(&mut self) {
        while let Some(job) = self.0.status().jobs.pop() {
            self.finish_job(&job);
        }
        while self.0.status().busy {
            self.0.work();
        }
    }

    pub fn finish_job(&mut self, job: &JobRequest) {
        for report in reports_of(job) {
            self.0.receive_job_report(job.number, report);
        }
    }

    /// What an element is given to hold: its text, its markup or its value.
    pub fn text(&self, id: &str) -> String {
        self.find(id, |patch| match patch {
            Patch::Text(text) | Patch::Value(text) | Patch::Markup(text, _) => Some(text.replace("<wbr>", "")),
            _ => None,
        })
    }

    pub fn attribute(&self, id: &str, wanted: &str) -> Option<String> {
        self.find(id, |patch| match patch {
            Patch::Attribute(name, value) if name == wanted => Some(value),
            _ => None,
        })
    }

    fn find<T>(&self, id: &str, pick: impl Fn(Patch) -> Option<T>) -> T {
        let patches = self.0.screen().patches.into_iter().filter(|(known, _)| known == id);
        patches.filter_map(|(_, patch)| pick(patch)).next().unwrap_or_else(|| panic!("#{id} is not drawn"))
    }
}

/// A page with a browser's history, which it keeps as `www/src/links/address.ts` does.
pub struct Tab {
    pub page: Page,
    storage: Memory,
    /// The address and the place of each entry.
    entries: Vec<(String, String)>,
    pub current: usize,
}

impl Tab {
    pub fn open(link: &str) -> Self {
        let storage = Memory::default();
        let page = Page::with(link, &storage);
        let mut tab = Self { page, storage, entries: vec![Default::default()], current: 0 };
        tab.settle();
        tab.keep_place();
        tab
    }

    pub fn send(&mut self, command: Value) {
        let entries_added = self.page.0.status().entries_added;
        self.page.send(command);
        let status = self.page.0.status();
        if status.entries_added != entries_added {
            self.entries[self.current].1 = status.previous_place.unwrap();
            self.current += 1;
            self.entries.truncate(self.current);
            self.entries.push(Default::default());
        }
        self.settle();
        self.keep_place();
    }

    pub fn back(&mut self) -> bool {
        self.current > 0 && self.go_to(self.current - 1)
    }

    pub fn forward(&mut self) -> bool {
        self.current + 1 < self.entries.len() && self.go_to(self.current + 1)
    }

    pub fn reload(&mut self) {
        self.page = self.page.reloaded(&self.storage);
        self.settle();
        assert_eq!(self.page.0.status().entries_added, 0, "a reload has added an entry");
    }

    fn go_to(&mut self, entry: usize) -> bool {
        let entries_added = self.page.0.status().entries_added;
        self.current = entry;
        let accepted = self.page.send(serde_json::json!({"links": {"navigate": self.entries[entry]}}));
        self.settle();
        assert_eq!(self.page.0.status().entries_added, entries_added, "Back or Forward has added an entry");
        accepted
    }

    /// Lets a run go on for a second, and waits for the workers.
    fn settle(&mut self) {
        self.page.wait(1000.0);
        if self.page.is_running() {
            self.page.send(serde_json::json!({"drive": "pause"}));
        }
        while let Some(job) = self.page.0.status().jobs.pop() {
            for report in remembered_reports_of(&job) {
                self.page.0.receive_job_report(job.number, report);
            }
        }
    }

    fn keep_place(&mut self) {
        self.entries[self.current] = (self.page.0.status().address, self.page.0.place());
    }
}

/// `send!(page, {"drive": "run"})`
macro_rules! send {
    ($page:expr, $command:tt) => {
        $page.send(serde_json::json!($command))
    };
}
pub(super) use send;
