//! Opening and sharing links, and moving through the browser's history.

use std::rc::Rc;

use serde::Deserialize;
use strum::VariantArray;

use crate::app::homework::Task;
use crate::app::place::Place;
use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::app::sharing::{Sharing, Warning};
use crate::app::tool::Tool;
use crate::app::visits::Arrival;
use crate::listing::{Form, Notation};
use crate::puzzle::{Fault, FoundLink, Key, Link, Puzzle};
use crate::wording::Lang;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Links {
    /// The page has been opened, or reloaded: its address after the `#`, and the place kept with it.
    Arrive(String, Option<String>),
    /// The same, after Back, Forward or an edit of the address bar.
    Navigate(String, Option<String>),
    /// An example.
    Open(String),
    /// Opens Condividi on a page with this address, or closes it.
    Share(Option<String>),
    Type(String),
    Submit(String),
    /// Goes back to the puzzle before.
    Undo,
    /// Tells whether the clipboard took the link.
    Copied(bool),
}

/// Reads a link as the page does: unlike a program, a person cannot mean the original by text with no key in it.
fn read(text: &str) -> Result<FoundLink, Refusal> {
    let tools = Tool::VARIANTS.iter().map(|tool| tool.name());
    let names: Vec<&str> = tools
        .chain(Notation::VARIANTS.iter().map(<&str>::from))
        .chain(Form::VARIANTS.iter().map(<&str>::from))
        .collect();
    let mut found = FoundLink::new(text, &names).map_err(Refusal::Link)?;
    // Other sites have keys such as `w` and `lang` in their queries, and ours follow a `#`, encoded or not.
    let lower = text.to_lowercase();
    let is_foreign =
        lower.contains("://") && !["#", "%23", "%2523", "%3d", "*", "percorsi"].iter().any(|sign| lower.contains(sign));
    // Three dots stuck to a link are more often a chat's doing than a sentence's.
    if text.split_whitespace().any(|word| word.contains('=') && word.ends_with("...")) {
        return Err(Refusal::Link(Fault::CutShort.into()));
    } else if found.has_known_key && !is_foreign {
        return Ok(found);
    }
    found.unknown_keys.retain(|key| Key::nearest(key).is_some());
    Err(Refusal::NotALink(found.unknown_keys))
}

impl Session {
    pub(super) fn follow_link(&mut self, command: Links) -> Accepted {
        match command {
            Links::Arrive(address, place) => {
                self.go_to_address(&address, place, Refusal::FirstAddress)?;
                self.visits.earlier.clear();
            }
            Links::Navigate(address, place) => {
                let (lang, is_known) = (self.lang, place.is_some());
                self.go_to_address(&address, place, Refusal::LaterAddress)?;
                // Going back to a puzzle is not going back to the language that it was seen in.
                self.set_lang(if is_known { lang } else { self.lang });
            }
            Links::Share(base) => {
                self.refusals.remove(&Field::Link);
                if base.is_some() {
                    // The link is to this moment, which must stay on the screen.
                    self.stand_still();
                }
                self.sharing =
                    Sharing { is_open: base.is_some(), base: base.unwrap_or_default(), ..Sharing::default() };
            }
            Links::Type(text) => {
                self.refusals.remove(&Field::Link);
                self.sharing.typed = Some(text);
            }
            Links::Open(text) => self.open_from_page(read(&text).map_err(|_| Refused)?),
            Links::Submit(text) => {
                self.sharing.forget_news();
                if let Some(task) = Task::in_link(&text) {
                    let task = self.check(Field::Link, task.map_err(Refusal::TaskLink))?;
                    self.open_task(Rc::new(task), Arrival::Opened);
                } else {
                    let found = self.check(Field::Link, read(&text))?;
                    self.open_from_page(found);
                }
                (self.sharing.opened, self.sharing.is_open, self.sharing.typed) = (true, false, None);
            }
            Links::Undo => {
                let puzzle = self.visits.earlier.pop().ok_or(Refused)?;
                let depth = self.visits.earlier.len();
                self.open(&self.link(&puzzle, 0), Arrival::Opened);
                self.visits.earlier.truncate(depth);
            }
            Links::Copied(copied) => {
                self.refusals.remove(&Field::Link);
                (self.sharing.copied, self.sharing.typed) = (Some((self.link_to_share(), copied)), None);
            }
        }
        Ok(())
    }

    /// The page keeps its language and its notation, unless the link names others. Only the address bar resets them.
    fn open_from_page(&mut self, mut found: FoundLink) {
        found.link.english |= self.lang == Lang::English;
        let notation = self.link(self.puzzle(), 0).words.remove(&Key::Code);
        found.link.words = notation.map(|word| (Key::Code, word)).into_iter().chain(found.link.words).collect();
        self.open_found(found, Arrival::Opened);
    }

    fn open_found(&mut self, found: FoundLink, arrival: Arrival) {
        self.open(&found.link, arrival);
        if !found.unknown_keys.is_empty() {
            self.sharing.warnings.push(Warning::UnknownKeys(found.unknown_keys));
        }
    }

    fn go_to_address(
        &mut self,
        address: &str,
        place: Option<String>,
        refusal: fn(Box<Refusal>) -> Refusal,
    ) -> Accepted {
        if let Some(task) = Task::in_link(address) {
            let task = self.check(Field::Address, task.map_err(|error| refusal(Box::new(Refusal::TaskLink(error)))))?;
            self.set_lang(if address.ends_with("&lang=en") { Lang::English } else { Lang::Italian });
            self.open_task(Rc::new(task), Arrival::Navigated);
            return Ok(());
        }
        let found = read(if address.trim_start_matches('#').is_empty() { "w=5&h=5" } else { address });
        let found = self.check(Field::Address, found.map_err(|cause| refusal(Box::new(cause))))?;
        match place
            .and_then(|place| Place::read(&place))
            .and_then(|place| Some((place.link.parse::<Link>().ok()?, place)))
        {
            // The browser may have refused to keep the latest place, and then the address is the newer.
            Some((link, place))
                if link.puzzle.bare() == found.link.puzzle.bare() || found.link.words.contains_key(&Key::Scene) =>
            {
                self.return_to(&link, &place);
                self.opening = found.link;
            }
            Some(_) | None => self.open_found(found, Arrival::Navigated),
        }
        Ok(())
    }

    fn return_to(&mut self, link: &Link, place: &Place) {
        self.modes.lab.draft.close_file();
        self.open_tool(None);
        let mut search = link.clone();
        let view = search.words.remove(&Key::View);
        self.open(&search, Arrival::Navigated);
        (self.teaching.scene, self.teaching.is_answered) =
            (place.scene.map(|(number, _)| number), place.scene.is_some_and(|(_, is_answered)| is_answered));
        let (jump, game) = (self.pace.motion, &mut self.modes.game);
        if let Some(position) =
            place.game.parse::<Puzzle>().ok().filter(|position| position.bare() == link.puzzle.bare())
        {
            game.games.current.stand_at(position.opening());
        }
        game.coached = place.coach;
        if let Some((seed, answers)) =
            place.round.as_ref().filter(|(seed, answers)| *seed != self.modes.predict.seed || !answers.is_empty())
        {
            self.modes.predict.deal(*seed, answers);
        }
        if let Some(id) = &place.task {
            self.recall_tasks();
            self.desk.tasks.get(id).into_iter().for_each(|task| self.open_task(task, Arrival::Navigated));
        }
        self.open_tool(view.and_then(|name| name.parse().ok()));
        if let Some((exercise, key)) = &place.copy {
            let _ = self.reopen(*exercise, key);
        }
        self.pace.motion = jump;
    }
}
