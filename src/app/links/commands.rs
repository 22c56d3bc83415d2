//! Opening and sharing links, and moving through the browser's history.

use std::rc::Rc;

use serde::Deserialize;

use super::history::Cause;
use super::opening::read_link;
use super::state::{BadAddress, BadLink, CopiedLink, Links, LinksField, Sharing};
use crate::app::common::{Accepted, Context, Effect, Place, Refused};
use crate::app::drawing::PageAddress;
use crate::app::files::Task;
use crate::puzzle::{FoundLink, Key};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LinksCommand {
    /// The page has been opened, or reloaded: its address after the `#`, and the place kept with it.
    PageLoaded(String, Option<String>),
    /// The same, after Back, Forward or an edit of the address bar.
    Navigate(String, Option<String>),
    /// Opens an example's link.
    Open(String),
    /// Opens Condividi on a page with this address, or closes it.
    Share(Option<String>),
    Type(String),
    Submit(String),
    /// Goes back to the puzzle before.
    Undo,
    /// Tells whether the clipboard took this link.
    Copied(String, bool),
}

impl Links {
    /// `here` is the place that the page is in.
    pub fn handle(&mut self, command: LinksCommand, here: &Place, context: &mut Context) -> Accepted {
        match command {
            LinksCommand::PageLoaded(address, place) => {
                let place = place.and_then(|text| Place::read(&text));
                self.go_to_address(&address, place, Cause::PageLoad, context)?;
            }
            LinksCommand::Navigate(address, place) => {
                let place = place.and_then(|text| Place::read(&text)).map(|place| with_pace_and_language(place, here));
                self.go_to_address(&address, place, Cause::Browser, context)?;
            }
            LinksCommand::Open(text) => {
                let found = read_link(&text).map_err(|_| Refused)?;
                self.history.cause = Cause::Link;
                self.open_in_place(with_page_choices(found, here).link, here, context);
            }
            LinksCommand::Share(None) => {
                self.refusals.clear();
                self.sharing = Sharing::default();
            }
            LinksCommand::Share(Some(address)) => {
                self.refusals.clear();
                self.sharing = Sharing { is_open: true, address: PageAddress(address), ..Sharing::default() };
                // The link is to this moment, which must stay on the screen.
                context.ask(Effect::Pause);
            }
            LinksCommand::Type(text) => {
                self.refusals.clear();
                self.sharing.typed = Some(text);
            }
            LinksCommand::Submit(text) => self.submit(&text, here, context)?,
            LinksCommand::Undo => {
                let puzzle = self.history.take_earlier_puzzle().ok_or(Refused)?;
                self.history.cause = Cause::PreviousPuzzle;
                self.open_in_place(context.settings.link(&puzzle, 0), here, context);
            }
            LinksCommand::Copied(link, succeeded) => {
                self.refusals.clear();
                self.sharing.copied = Some(CopiedLink { link, succeeded });
                self.sharing.typed = None;
            }
        }
        Ok(())
    }

    fn submit(&mut self, text: &str, here: &Place, context: &mut Context) -> Accepted {
        self.forget_notices();
        if let Some(task) = Task::in_link(text) {
            let task = self.refusals.check(LinksField::Link, task.map_err(BadLink::Task))?;
            self.announce(Vec::new(), true);
            context.ask(Effect::OpenTask(Rc::new(task)));
        } else {
            let found = self.refusals.check(LinksField::Link, read_link(text))?;
            self.open(with_page_choices(found, here), true, context);
        }
        self.history.cause = Cause::Link;
        self.sharing.is_open = false;
        self.sharing.typed = None;
        Ok(())
    }

    fn go_to_address(&mut self, address: &str, place: Option<Place>, cause: Cause, context: &mut Context) -> Accepted {
        self.history.cause = cause;
        let is_first = cause == Cause::PageLoad;
        let opened = self.open_address(address, place, context);
        self.address_error = opened.err().map(|cause| BadAddress { cause, is_first });
        if self.address_error.is_some() { Err(Refused) } else { Ok(()) }
    }
}

/// Back and Forward do not undo a choice of pace or of language, and never return to another pupil's work.
fn with_pace_and_language(mut place: Place, here: &Place) -> Place {
    place.pupil = here.pupil.clone().filter(|_| place.task == here.task);
    place.pace = None;
    place.link.english = here.link.english;
    place
}

/// The page keeps its language and its notation, unless the link names others. Only the address bar resets them.
fn with_page_choices(mut found: FoundLink, here: &Place) -> FoundLink {
    found.link.english |= here.link.english;
    if let Some(notation) = here.link.words.get(&Key::Code) {
        found.link.words.entry(Key::Code).or_insert_with(|| notation.clone());
    }
    found
}
