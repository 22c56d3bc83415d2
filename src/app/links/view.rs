//! Condividi: the link to what is on the screen.

use super::address;
use super::state::Links;
use crate::app::common::PageView;
use crate::app::drawing::Screen;
use crate::wording::say;

pub(super) fn draw(screen: &mut Screen, links: &Links, page: &PageView) {
    let sharing = &links.sharing;
    let lang = page.lang();
    links.refusals.draw(screen, lang);
    screen.show("share-box", sharing.is_open);
    screen.attribute("share", "aria-expanded", sharing.is_open);
    if !sharing.is_open {
        return;
    }

    let link = links.link_to_share(page);
    let copy_status = match sharing.copied.as_ref().filter(|copied| copied.link == link) {
        Some(copied) if copied.succeeded => say::link_copied(lang),
        Some(_) => say::link_select(lang),
        None => String::new(),
    };
    screen.text("copy-status", copy_status);

    let mut notes = page.sharing_notes.clone();
    if !sharing.address.is_on_the_web() {
        notes.insert(0, say::share_from_file(lang));
    }
    screen.text("share-note", notes.join(" "));
    screen.show("qr", sharing.address.is_on_the_web());
    screen.html("qr", sharing.address.qr_code(&address::for_sharing(page), lang));
    screen.value("link", sharing.typed.clone().unwrap_or(link));
}
