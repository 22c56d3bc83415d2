//! Commands that change the puzzle, and its link.

use wasm_bindgen::prelude::*;

use crate::listing::move_rows;
use crate::puzzle::{Edit, Link, MAX_SIDE, Preset, Strategy, read_moves};
use crate::web::panels::editor::move_at;
use crate::web::{js, session};

fn edit(edit: Edit) -> Result<(), String> {
    session::update(|session| {
        let puzzle = session.puzzle().edited(edit).map_err(|error| session.lang.spec_error(&error))?;
        if puzzle != *session.puzzle() {
            session.change(puzzle);
        }
        Ok(())
    })
}

/// The puzzle as the editor's fields and the address bar show it.
#[wasm_bindgen(
    unchecked_return_type = "{ link: string, address: string, width: string, height: string, preset: string, moves: string }"
)]
pub fn describe() -> JsValue {
    session::view(|session| {
        let puzzle = session.puzzle();
        js::object(&[
            ("link", puzzle.to_string().into()),
            ("address", session.link(session.opening_cycle).to_string().into()),
            ("width", puzzle.width().to_string().into()),
            ("height", puzzle.height().to_string().into()),
            ("preset", Preset::matching(puzzle.moves()).map_or("", |preset| preset.name).into()),
            ("moves", move_rows(puzzle).join(",\n").into()),
        ])
    })
}

/// The link to share: to the game's position, to the search, or to this very cycle of it.
#[wasm_bindgen(js_name = linkToShare)]
pub fn link_to_share(with_cycle: bool) -> String {
    session::view(|session| match session.in_game() {
        true => Link { puzzle: session.games.current.position(), ..session.link(0) }.to_string(),
        false => session.link(if with_cycle { session.search.cycle() } else { 0 }).to_string(),
    })
}

/// Opens the link in the address bar, which alone decides the language.
#[wasm_bindgen(js_name = openAddress)]
pub fn open_address(text: &str) -> Result<(), String> {
    session::update(|session| session.read_link(text).map(|link| session.open(&link)))
}

/// Opens a link from within the page, which stays in English if it was.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(text: &str) -> Result<(), String> {
    session::update(|session| {
        let link = session.read_link(text)?;
        session.open(&Link { english: link.english || session.link(0).english, ..link });
        Ok(())
    })
}

/// Opens a pasted link. Text with no key and no address in it would mean the original, so it is refused.
#[wasm_bindgen(js_name = openPasted)]
pub fn open_pasted(text: &str) -> Result<(), String> {
    let lower = text.to_lowercase();
    if ["=", "%3d", ".htm"].iter().any(|sign| lower.contains(sign)) {
        open_link(text)
    } else {
        Err(say!(session::lang(), "link.not-a-link"))
    }
}

/// Reads a side of the board, as typed.
#[wasm_bindgen(js_name = readSide)]
pub fn read_side(typed: &str) -> Result<i32, String> {
    Ok(session::lang().read_whole(typed, 1, MAX_SIDE as u64)? as i32)
}

/// Sets both sides at once.
#[wasm_bindgen]
pub fn resize(width: &str, height: &str) -> Result<(), String> {
    edit(Edit::Resize { width: read_side(width)?, height: read_side(height)? })
}

/// Keeps the moves and the strategy, on a whole square board from its corner.
#[wasm_bindgen(js_name = setSquare)]
pub fn set_square(side: &str) -> Result<(), String> {
    edit(Edit::Square(read_side(side)?))
}

/// Makes a cell the `start`, or toggles it as the `end` or as a `hole`.
#[wasm_bindgen(js_name = markCell)]
pub fn mark_cell(role: &str, x: u8, y: u8) -> Result<(), String> {
    let cell = js::cell(x, y);
    edit(match role {
        "start" => Edit::Start(cell),
        "end" => Edit::ToggleEnd(cell),
        _ => Edit::ToggleHole(cell),
    })
}

/// Adds or removes the move at a cell of the move grid.
#[wasm_bindgen(js_name = toggleMove)]
pub fn toggle_move(x: u8, y: u8) -> Result<(), String> {
    edit(Edit::ToggleMove(move_at(js::cell(x, y))))
}

/// Sets the moves from a preset's name or from a typed list.
#[wasm_bindgen(js_name = setMoves)]
pub fn set_moves(typed: &str) -> Result<(), String> {
    let moves = Preset::named(typed).map_or_else(|| read_moves(typed), |preset| Ok(preset.moves()));
    edit(Edit::Moves(moves.map_err(|error| session::lang().list_error(error))?))
}

/// Sets the strategy, by its name in links.
#[wasm_bindgen(js_name = setStrategy)]
pub fn set_strategy(name: &str) -> Result<(), String> {
    edit(Edit::Strategy(Strategy::named(name).unwrap_or_default()))
}

/// Frees the fixed moves.
#[wasm_bindgen(js_name = clearPath)]
pub fn clear_path() -> Result<(), String> {
    edit(Edit::ClearPath)
}
