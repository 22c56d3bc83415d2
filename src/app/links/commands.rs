//! Opening and sharing links, and moving through the browser's history.

use std::rc::Rc;

use serde::Deserialize;
use strum::VariantArray;

use super::opening::{apply_link, open_link, restore};
use super::state::{BadAddress, BadLink, CopiedLink, Links, LinksField, Sharing};
use crate::app::common::{Accepted, Arrival, Context, Effect, LinkWarning, OpenedLink, Place, Refused, Tool};
use crate::app::drawing::PageAddress;
use crate::app::files::Task;
use crate::listing::{Form, Notation};
use crate::puzzle::{FoundLink, Key, Link};
use crate::wording::Lang;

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
    pub fn handle(&mut self, command: LinksCommand, context: &mut Context) -> Accepted {
        match command {
            LinksCommand::PageLoaded(address, place) => {
                self.go_to_address(&address, place, Arrival::Loaded, context)?
            }
            LinksCommand::Navigate(address, place) => {
                self.go_to_address(&address, place, Arrival::Navigated, context)?;
            }
            LinksCommand::Open(text) => {
                let found = read_link(&text).map_err(|_| Refused)?;
                open_found(with_page_choices(found, context), Arrival::Opened, false, context);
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
            LinksCommand::Submit(text) => self.submit(&text, context)?,
            LinksCommand::Undo => {
                let puzzle = self.history.take_earlier_puzzle().ok_or(Refused)?;
                open_link(context.settings.link(&puzzle, 0), Arrival::PreviousPuzzle, context);
            }
            LinksCommand::Copied(link, succeeded) => {
                self.refusals.clear();
                self.sharing.copied = Some(CopiedLink { link, succeeded });
                self.sharing.typed = None;
            }
        }
        Ok(())
    }

    fn submit(&mut self, text: &str, context: &mut Context) -> Accepted {
        self.confirms_opening = false;
        self.warnings.clear();
        if let Some(task) = Task::in_link(text) {
            let task = self.refusals.check(LinksField::Link, task.map_err(BadLink::Task))?;
            context.ask(Effect::OpenTask(Rc::new(task), Arrival::Opened));
            context.ask(Effect::LinkOpened(Box::new(OpenedLink {
                link: None,
                warnings: Vec::new(),
                was_pasted: true,
            })));
        } else {
            let found = self.refusals.check(LinksField::Link, read_link(text))?;
            open_found(with_page_choices(found, context), Arrival::Opened, true, context);
        }
        self.sharing.is_open = false;
        self.sharing.typed = None;
        Ok(())
    }

    fn go_to_address(
        &mut self,
        address: &str,
        place: Option<String>,
        arrival: Arrival,
        context: &mut Context,
    ) -> Accepted {
        let is_first = arrival == Arrival::Loaded;
        // Going back to a puzzle is not going back to the language that it was seen in.
        let kept_lang = (place.is_some() && !is_first).then_some(context.lang());
        let opened = open_address(address, place, arrival, context);
        self.address_error = opened.err().map(|cause| BadAddress { cause, is_first });
        if let Some(lang) = kept_lang {
            context.ask(Effect::SetLang(lang));
        }
        if self.address_error.is_some() { Err(Refused) } else { Ok(()) }
    }
}

fn open_address(address: &str, place: Option<String>, arrival: Arrival, context: &mut Context) -> Result<(), BadLink> {
    if let Some(task) = Task::in_link(address) {
        let task = task.map_err(BadLink::Task)?;
        context.ask(Effect::SetLang(if address.ends_with("&lang=en") { Lang::English } else { Lang::Italian }));
        context.ask(Effect::OpenTask(Rc::new(task), arrival));
        return Ok(());
    }
    let is_empty = address.trim_start_matches('#').is_empty();
    let found = read_link(if is_empty { "w=5&h=5" } else { address })?;
    // The browser may have refused to keep the latest place, and then the address is the newer.
    if let Some(place) = place.and_then(|text| Place::read(&text))
        && let Ok(link) = place.link.parse::<Link>()
        && (link.puzzle.bare() == found.link.puzzle.bare() || found.link.words.contains_key(&Key::Scene))
    {
        restore(&link, place, arrival, context);
        let opened = OpenedLink { link: Some(found.link), warnings: Vec::new(), was_pasted: false };
        context.ask(Effect::LinkOpened(Box::new(opened)));
    } else {
        open_found(found, arrival, false, context);
    }
    Ok(())
}

fn open_found(found: FoundLink, arrival: Arrival, was_pasted: bool, context: &mut Context) {
    let mut warnings = apply_link(&found.link, arrival, context);
    if !found.unknown_keys.is_empty() {
        warnings.push(LinkWarning::UnknownKeys(found.unknown_keys));
    }
    context.ask(Effect::LinkOpened(Box::new(OpenedLink { link: Some(found.link), warnings, was_pasted })));
}

/// The page keeps its language and its notation, unless the link names others. Only the address bar resets them.
fn with_page_choices(mut found: FoundLink, context: &Context) -> FoundLink {
    let mut current = context.settings.link(context.puzzle(), 0);
    found.link.english |= current.english;
    if let Some(notation) = current.words.remove(&Key::Code) {
        found.link.words.entry(Key::Code).or_insert(notation);
    }
    found
}

fn read_link(text: &str) -> Result<FoundLink, BadLink> {
    let tools = Tool::VARIANTS.iter().map(|tool| tool.name());
    let names: Vec<&str> = tools
        .chain(Notation::VARIANTS.iter().map(<&str>::from))
        .chain(Form::VARIANTS.iter().map(<&str>::from))
        .collect();
    FoundLink::pasted(text, &names).map_err(BadLink::Pasted)
}
