//! The effects that make the screen what a link, or a saved place, says.

use std::str::FromStr;

use crate::app::common::{Arrival, Context, Effect, LinkWarning, OpenedLink, Place, ScenePosition, Tool};
use crate::lessons::scene;
use crate::puzzle::{Key, Link, Puzzle};
use crate::search::Goal;
use crate::wording::Lang;

pub(crate) fn open_link(link: Link, arrival: Arrival, context: &mut Context) {
    let warnings = apply_link(&link, arrival, context);
    context.ask(Effect::LinkOpened(Box::new(OpenedLink { link: Some(link), warnings, was_pasted: false })));
}

/// Asks for all that a link says, and returns what it had to ignore. A link with nothing but a scene opens what that
/// scene sets. With more, the scene only shows its question.
pub(super) fn apply_link(link: &Link, arrival: Arrival, context: &mut Context) -> Vec<LinkWarning> {
    let mut warnings = Vec::new();
    let view = read_word::<Tool>(link, Key::View, &mut warnings);
    let notation = read_word(link, Key::Code, &mut warnings);
    let form = read_word(link, Key::Form, &mut warnings);
    let scene = read_word::<SceneNumber>(link, Key::Scene, &mut warnings).map(|scene| ScenePosition::question(scene.0));

    context.ask(Effect::SetNotation(notation.unwrap_or_default()));
    context.ask(Effect::SetForm(form.unwrap_or_default()));
    let sets_nothing = link.puzzle == Puzzle::default() && link.cycle == 0 && view.is_none();
    if let Some(scene) = scene
        && sets_nothing
    {
        context.ask(Effect::OpenScene(scene, arrival));
    } else {
        // The tool that is open stays, unless it would hide the link's cycle.
        let kept_tool = context.settings.tool.filter(|tool| link.cycle == 0 || !tool.has_activity());
        show_link(link, view.or(kept_tool), arrival, context);
        if scene.is_some() {
            context.ask(Effect::SetSceneText(scene));
        }
    }
    context.ask(Effect::SetLang(lang_of(link)));
    warnings
}

/// Shows a link's puzzle and cycle, with a tool. Its path is also a position of the game, and in Gioca it is only that.
pub(crate) fn show_link(link: &Link, tool: Option<Tool>, arrival: Arrival, context: &mut Context) {
    let is_game = tool == Some(Tool::Play);
    let puzzle = if is_game { link.puzzle.with_opening(&[link.puzzle.start()]) } else { link.puzzle.clone() };
    context.ask(Effect::StartPuzzle(puzzle, arrival));
    context.ask(Effect::SetTask(None));
    context.ask(Effect::OpenTool(tool));
    context.ask(Effect::DiscardTyping);
    if is_game || link.puzzle.has_fixed_path() {
        context.ask(Effect::SetGamePath(link.puzzle.opening().to_vec()));
    }
    jump_to_cycle(link, context);
}

/// Comes back to a place of the history. `link` is that place's own.
pub(super) fn restore(link: &Link, place: Place, arrival: Arrival, context: &mut Context) {
    context.ask(Effect::SetNotation(link.word(Key::Code).unwrap_or_default()));
    context.ask(Effect::SetForm(link.word(Key::Form).unwrap_or_default()));
    show_link(&Link { cycle: 0, ..link.clone() }, None, arrival, context);
    context.ask(Effect::SetLang(lang_of(link)));
    context.ask(Effect::Restore(Box::new(place)));
    context.ask(Effect::OpenTool(link.word(Key::View)));
    jump_to_cycle(link, context);
}

fn jump_to_cycle(link: &Link, context: &mut Context) {
    if link.cycle > 0 {
        context.ask(Effect::Jump(Goal::Cycle(link.cycle)));
    }
}

fn lang_of(link: &Link) -> Lang {
    if link.english { Lang::English } else { Lang::Italian }
}

/// A word that means nothing here is ignored, with a warning.
fn read_word<T: FromStr>(link: &Link, key: Key, warnings: &mut Vec<LinkWarning>) -> Option<T> {
    let word = link.words.get(&key)?;
    let value = word.parse().ok();
    if value.is_none() {
        warnings.push(LinkWarning::UnknownWord(key, word.clone()));
    }
    value
}

/// The number of a scene that exists.
struct SceneNumber(usize);

impl FromStr for SceneNumber {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        word.parse().ok().filter(|&number| scene(number).is_some()).map(Self).ok_or(())
    }
}
