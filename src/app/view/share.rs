//! Condividi: the link to what is on the screen.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use super::screen::Screen;
use crate::app::modes::Mode;
use crate::app::refusal::Field;
use crate::app::session::Session;
use crate::wording::{Lang, say};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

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
    let warnings = [
        (!sharing.is_on_the_web()).then(|| say::share_from_file(lang)),
        (session.mode() == Mode::Lab).then(|| say::share_no_program(lang)),
        session.refusals.contains_key(&Field::Moves).then(|| say::share_refused_moves(lang)),
    ];
    screen.text("share-note", warnings.into_iter().flatten().collect::<Vec<_>>().join(" "));
    screen.show("qr", sharing.is_on_the_web());
    screen.html("qr", if sharing.is_on_the_web() { qr_code(&link, lang) } else { Markup::default() });
    screen.value("link", sharing.typed.clone().unwrap_or(link));
}

/// The least error correction gives the largest modules, which is what reading from a distance takes.
pub fn qr_code(link: &str, lang: Lang) -> Markup {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return html! { p { (say::share_too_long(lang)) } };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        svg role="img" aria-label=(say::share_qr(lang)) viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path fill="#000" d={
                @for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
                    "M" (x + QUIET_ZONE) " " (y + QUIET_ZONE) "h1v1h-1z"
                }
            } {}
        }
    }
}
