//! Going to the place that a link, or an entry of the history, describes.

use std::rc::Rc;

use strum::VariantArray;

use super::state::{BadLink, Links};
use crate::app::common::{BY_START, Context, Effect, LinkWarning, Place, Store, Tool, keys};
use crate::app::files::Task;
use crate::lab::Exercise;
use crate::listing::{Form, Notation};
use crate::puzzle::{FoundLink, Key, Link};
use crate::wording::Lang;

impl Links {
    pub(super) fn open(&mut self, found: FoundLink, was_pasted: bool, context: &mut Context) {
        let (place, mut warnings) = Place::from_link(&found.link);
        if !found.unknown_keys.is_empty() {
            warnings.push(LinkWarning::UnknownKeys(found.unknown_keys));
        }
        self.last_opened = found.link;
        self.announce(warnings, was_pasted);
        context.ask(Effect::GoTo(Box::new(place)));
    }

    /// Opens a link for an example, for "Problema precedente" or for `init`. These change the puzzle of the screen that
    /// is open, so the tool, the scene's question and the laboratory's file stay, unless the link names others.
    pub fn open_in_place(&mut self, link: Link, here: &Place, context: &mut Context) {
        let (mut place, warnings) = Place::from_link(&link);
        let names_screen = place.tool().is_some() || place.scene.is_some();
        if !names_screen && let Some(tool) = here.tool().filter(|&tool| !hides_link(tool, &link)) {
            place.link.words.insert(Key::View, tool.name().into());
            if tool == Tool::Play {
                place.game = Some(link.puzzle.to_string());
            }
        }
        if place.scene.is_none() {
            place.scene = here.scene;
            place.scene_step = here.scene_step;
            place.lesson = here.lesson;
            place.coach |= here.coach;
            place.class_page = here.class_page;
            place.viewed = here.viewed.clone();
        }
        self.last_opened = link;
        self.announce(warnings, false);
        context.ask(Effect::GoTo(Box::new(place)));
    }

    /// Opens what the address bar says, or the place that was kept with it.
    pub(super) fn open_address(
        &mut self,
        address: &str,
        kept: Option<Place>,
        context: &mut Context,
    ) -> Result<(), BadLink> {
        if let Some(task) = Task::in_link(address) {
            let task = Rc::new(task.map_err(BadLink::Task)?);
            if let Some(place) = kept.filter(|place| place.task.as_ref() == Some(&task.id)) {
                context.ask(Effect::KeepTask(task));
                context.ask(Effect::GoTo(Box::new(place)));
            } else {
                context.ask(Effect::SetLang(if address.ends_with("&lang=en") { Lang::English } else { Lang::Italian }));
                context.ask(Effect::OpenTask(task));
            }
            return Ok(());
        }
        let is_empty = address.trim_start_matches('#').is_empty();
        let found = if is_empty { first_screen(context.store) } else { read_link(address)? };
        // The browser may have refused to keep the latest place, and then the address is the newer.
        let is_scene = found.link.words.contains_key(&Key::Scene);
        match kept.filter(|place| is_scene || place.link.puzzle.bare() == found.link.puzzle.bare()) {
            Some(place) => {
                self.last_opened = found.link;
                context.ask(Effect::GoTo(Box::new(place)));
            }
            None => self.open(found, false, context),
        }
        Ok(())
    }
}

/// It has the notation that was last chosen in this browser.
fn first_screen(store: &Store) -> FoundLink {
    let mut link = Link::default();
    link.words.extend(
        store.get(keys::NOTATION).filter(|name| name.parse::<Notation>().is_ok()).map(|name| (Key::Code, name)),
    );
    FoundLink { link, has_known_key: true, unknown_keys: Vec::new() }
}

/// Whether a tool would show its own activity in the place of the link's cycle, or of its fixed path.
fn hides_link(tool: Tool, link: &Link) -> bool {
    (tool.has_activity() && link.cycle > 0) || (tool == Tool::Play && link.puzzle.has_fixed_path())
}

pub(super) fn read_link(text: &str) -> Result<FoundLink, BadLink> {
    let mut names = vec![BY_START];
    names.extend(Tool::VARIANTS.iter().map(|tool| tool.name()));
    names.extend(Notation::VARIANTS.iter().map(<&str>::from));
    names.extend(Form::VARIANTS.iter().map(<&str>::from));
    names.extend(Exercise::VARIANTS.iter().map(<&str>::from));
    FoundLink::pasted(text, &names).map_err(BadLink::Pasted)
}
