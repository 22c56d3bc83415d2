//! A link as someone else is to get it: as text, and from a web address also as a QR code.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::wording::{Lang, say};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// The page's own address, up to the `#`.
#[derive(Default)]
pub(crate) struct PageAddress(pub String);

impl PageAddress {
    /// Whether others can reach it.
    pub fn is_on_the_web(&self) -> bool {
        self.0.starts_with("http://") || self.0.starts_with("https://")
    }

    /// A whole link. It names no folder of this computer, which would mean nothing on another.
    pub fn with_fragment(&self, fragment: &str) -> String {
        let base = if self.is_on_the_web() { &self.0 } else { "percorsi.html" };
        format!("{base}#{fragment}")
    }

    /// It is empty for a page opened from a file.
    pub fn qr_code(&self, fragment: &str, lang: Lang) -> Markup {
        if self.is_on_the_web() { qr_code(&self.with_fragment(fragment), lang) } else { Markup::default() }
    }
}

/// The least error correction gives the largest modules, which is what reading from a distance takes.
fn qr_code(link: &str, lang: Lang) -> Markup {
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
