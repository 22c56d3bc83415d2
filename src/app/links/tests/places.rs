//! Random actions, with Back, Forward, reloading and sharing among them. The screen is read from what is drawn, and never
//! from the place, which is what is being tested.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::app::common::Tool;
use crate::app::testing::{Page, Tab};
use crate::support::check;

#[derive(Clone, Debug)]
enum Action {
    Send(Vec<Value>),
    Back,
    Forward,
    Reload,
    /// Reloads and shares in English, and returns to Italian.
    InEnglish,
    /// Pastes the page's link into another page, which has this tool open.
    Share(Tool),
}

/// What someone else would see of the page.
#[derive(Clone, Debug, PartialEq)]
struct Seen {
    puzzle: String,
    tool: Option<Tool>,
    matrix: Vec<Vec<i32>>,
    cycle: u64,
    pane: Vec<String>,
    scene: Option<String>,
}

impl Seen {
    fn of(page: &Page) -> Self {
        let status = page.0.status();
        let ids: &[&str] = match status.tool {
            Some(Tool::Count) if page.attribute("count-numbered", "hidden").is_some() => &["count-total"],
            Some(Tool::Count) if page.attribute("numbered-answer", "hidden").is_some() => &["count-total"],
            Some(Tool::Count) => &["count-total", "numbered-picture"],
            Some(Tool::Play) => &["coach-outlook"],
            Some(Tool::Predict) => &["round-seed"],
            None => &["form", "notation"],
            _ => &[],
        };
        Self {
            puzzle: status.puzzle,
            tool: status.tool,
            matrix: page.0.state().matrix,
            cycle: page.cycle(),
            pane: ids.iter().map(|id| page.text(id)).collect(),
            scene: status.teaching.then(|| page.text("scene-words")),
        }
    }

    fn filled_cells(&self) -> usize {
        self.matrix.iter().flatten().filter(|&&number| number > 0).count()
    }
}

fn in_tool(tool: &str, commands: &[Value]) -> Action {
    Action::Send([&[json!({"openTool": tool})], commands].concat())
}

fn actions() -> impl Strategy<Value = Action> {
    let one = |command: Value| Action::Send(vec![command]);
    let links = select(vec![
        "w=3&h=3",
        "w=3&h=3&cycle=395",
        "w=3&h=3&path=2,1;3,1",
        "w=3&h=3&path=1,2&view=play",
        "w=4&h=3&cycle=22&view=tree",
        "w=3&h=3&view=count&solution=5&level=4",
        "w=4&h=3&view=predict&round=7",
        "scene=2",
        "scene=14&answer=1",
    ]);
    let plain = select(vec![
        json!({"drive": "step"}),
        json!({"drive": "back"}),
        json!({"drive": "reset"}),
        json!({"drive": "run"}),
        json!({"drive": {"setPace": "50"}}),
        json!({"jump": "nextSolution"}),
        json!({"setForm": "recursive"}),
        json!({"openTool": null}),
        json!({"links": "undo"}),
        json!({"links": {"open": "w=3&h=3"}}),
        json!({"strategy": {"choose": "prune"}}),
        json!({"lessons": "toggleAnswer"}),
        json!({"lessons": "close"}),
    ]);
    let pick = |(x, y): (u8, u8)| json!({"play": {"pick": [x, y]}});
    let win = [(2, 1), (3, 1), (3, 2), (2, 2), (1, 2), (1, 3), (2, 3), (3, 3)].map(pick);
    let in_tools = select(vec![
        in_tool("play", &win),
        in_tool("play", &win[..2]),
        in_tool("play", &[json!({"drive": "run"})]),
        in_tool("play", &[json!({"drive": "reset"})]),
        in_tool("play", &[json!({"play": "toggleCoach"})]),
        in_tool("puzzle", &[json!({"puzzle": {"width": "3"}}), json!({"puzzle": {"height": "3"}})]),
        in_tool("puzzle", &[json!({"puzzle": {"mark": [2, 2]}})]),
        in_tool("count", &[json!({"count": {"start": "starts"}})]),
        in_tool("count", &[json!({"count": {"start": "finals"}}), json!({"count": {"solution": "1"}})]),
        in_tool("count", &[json!({"count": {"level": 3}}), json!({"count": "handOver"})]),
        in_tool("count", &[json!({"count": "handOver"})]),
        in_tool("predict", &[json!({"predict": "nextRound"})]),
        in_tool("tree", &[json!({"jump": {"cycle": 400}})]),
    ]);
    prop_oneof![
        4 => plain.prop_map(one),
        5 => in_tools,
        2 => links.prop_map(move |link| one(json!({"links": {"submit": link}}))),
        3 => Just(Action::Back),
        2 => Just(Action::Forward),
        1 => Just(Action::Reload),
        1 => Just(Action::InEnglish),
        1 => select(Tool::VARIANTS).prop_map(Action::Share),
    ]
}

/// How often each property has been put to the test.
#[derive(Debug, Default)]
struct Tally {
    boards: u32,
    games: u32,
    searches: u32,
    returns: u32,
}

/// Sends a command, and checks that Back would undo it if it replaced something. `left` has what each entry showed last.
fn send(tab: &mut Tab, command: Value, left: &mut Vec<Seen>, tally: &mut Tally) {
    let before = Seen::of(&tab.page);
    let was_finished = tab.page.0.state().done;
    let entry = tab.current;
    let is_edit = command.get("puzzle").is_some() || command.get("strategy").is_some();
    tab.send(command.clone());
    let after = Seen::of(&tab.page);
    let is_in_game = before.tool == Some(Tool::Play) && after.tool == Some(Tool::Play);
    let replaces_board = before.puzzle != after.puzzle;
    let replaces_game = is_in_game && after.filled_cells() + 1 < before.filled_cells();
    let replaces_search = was_finished && before.tool == after.tool && after.cycle + 1 < before.cycle;
    // A run of edits is undone as one.
    if (replaces_board && !is_edit) || replaces_game || replaces_search {
        assert_eq!(tab.current, entry + 1, "{command} cannot be undone");
        tally.boards += u32::from(replaces_board);
        tally.games += u32::from(replaces_game);
        tally.searches += u32::from(replaces_search);
    }
    if tab.current > entry {
        left.truncate(tab.current);
        left.push(after);
    } else {
        left[entry] = after;
    }
}

fn check_reload(tab: &mut Tab) {
    let everything = |page: &Page| (Seen::of(page), page.0.state(), page.0.status().lang, page.text("interval"));
    let before = everything(&tab.page);
    tab.reload();
    assert_eq!(everything(&tab.page), before);
}

fn check_share(sender: &Page, open_tool: Tool) {
    let mut receiver = Tab::open(&format!("w=3&h=3&path=1,2&view={}", open_tool.name()));
    let link = sender.0.link_to_share();
    receiver.send(json!({"links": {"submit": link}}));
    let mut sent = Seen::of(sender);
    let mut received = Seen::of(&receiver.page);
    // A game's link has its moves, and not those that were last fixed for the search.
    if sent.tool == Some(Tool::Play) {
        sent.puzzle.clone_from(&received.puzzle);
    }
    // With a scene's number, the link to the bare original would open that scene's own screen.
    if !link.contains("scene=") && sent.puzzle == "w=5&h=5" && sent.cycle == 0 && sent.tool.is_none() {
        received.scene.clone_from(&sent.scene);
    }
    assert_eq!(received, sent, "{link}");
}

#[test]
fn no_step_loses_the_place() {
    let mut tally = Tally::default();
    check(150, vec(actions(), 1..30), |actions| {
        let mut tab = Tab::open("w=3&h=3");
        let mut left = vec![Seen::of(&tab.page)];
        for action in actions {
            match action {
                Action::InEnglish => {
                    tab.send(json!({"setLang": "en"}));
                    check_reload(&mut tab);
                    check_share(&tab.page, Tool::Play);
                    tab.send(json!({"setLang": "it"}));
                }
                Action::Send(commands) => {
                    for command in commands {
                        send(&mut tab, command, &mut left, &mut tally);
                    }
                }
                Action::Back => tally.returns += u32::from(tab.back()),
                Action::Forward => tally.returns += u32::from(tab.forward()),
                Action::Reload => check_reload(&mut tab),
                Action::Share(tool) => check_share(&tab.page, tool),
            }
            assert_eq!(Seen::of(&tab.page), left[tab.current]);
        }
    });
    assert!(tally.boards > 200 && tally.games > 10 && tally.searches > 10 && tally.returns > 200, "{tally:?}");
}
