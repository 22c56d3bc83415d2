//! Condividi: the link to what is on the screen.

use super::screen::Screen;
use crate::app::session::Session;
use crate::wording::say;

pub fn draw(screen: &mut Screen, session: &Session) {
    let (sharing, lang) = (&session.sharing, session.lang);
    screen.show("share-box", sharing.is_open);
    screen.attribute("share", "aria-expanded", sharing.is_open);
    if !sharing.is_open {
        return;
    }
    let link = session.link_to_share();
    let copied = match &sharing.copied {
        Some((copied, true)) if *copied == link => say::link_copied(lang),
        Some((copied, false)) if *copied == link => say::link_select(lang),
        Some(_) | None => String::new(),
    };
    screen.text("copy-status", copied);
    screen.value("link", sharing.typed.clone().unwrap_or(link));
}
