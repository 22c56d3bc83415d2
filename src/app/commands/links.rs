//! Opening and sharing links.

use serde::Deserialize;

use crate::app::refusal::{Accepted, Field, Refusal, Refused};
use crate::app::session::Session;
use crate::app::sharing::Sharing;

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Links {
    /// The address with which the page was opened.
    Arrive(String),
    /// The address bar, once it has been edited.
    Navigate(String),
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

impl Session {
    pub(super) fn follow_link(&mut self, command: Links) -> Accepted {
        match command {
            Links::Arrive(text) => {
                let link = self.check(Field::Address, text.parse().map_err(Refusal::FirstAddress))?;
                self.open(&link);
                self.visited.clear();
            }
            Links::Navigate(text) => {
                let link = self.check(Field::Address, text.parse().map_err(Refusal::LaterAddress))?;
                self.open(&link);
            }
            Links::Share(base) => {
                self.refusals.remove(&Field::Link);
                self.sharing =
                    Sharing { is_open: base.is_some(), base: base.unwrap_or_default(), ..Sharing::default() };
            }
            Links::Type(text) => {
                self.refusals.remove(&Field::Link);
                self.sharing.typed = Some(text);
            }
            Links::Open(text) => self.open_from_page(text.parse().map_err(|_| Refused)?),
            Links::Submit(text) => {
                // Text with no key and no address in it would mean the original.
                let looks_right = ["=", "%3d", ".htm"].iter().any(|sign| text.to_lowercase().contains(sign));
                let link = if looks_right { text.parse().map_err(Refusal::Link) } else { Err(Refusal::NotALink) };
                let link = self.check(Field::Link, link)?;
                self.open_from_page(link);
                (self.sharing.opened, self.sharing.is_open) = (true, false);
            }
            Links::Undo => {
                let puzzle = self.visited.pop().ok_or(Refused)?;
                self.open(&self.link(&puzzle, 0));
                self.visited.pop();
            }
            Links::Copied(copied) => {
                self.refusals.remove(&Field::Link);
                (self.sharing.copied, self.sharing.typed) = (Some((self.link_to_share(), copied)), None);
            }
        }
        Ok(())
    }
}
