//! Pointing at a node, and going to it.

use serde::Deserialize;

use super::state::{PointedNode, Tree};
use crate::app::common::{Accepted, Context, Effect, Refused};
use crate::app::drawing::PaneSize;
use crate::search::Search;

/// A node is given by its index in the picture.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TreeCommand {
    PointAt(Option<usize>),
    GoTo(usize),
}

impl Tree {
    pub fn handle(
        &mut self,
        command: TreeCommand,
        search: &Search,
        pane_size: PaneSize,
        context: &mut Context,
    ) -> Accepted {
        match command {
            TreeCommand::PointAt(index) => {
                self.pointed = index.map(|index| PointedNode { index, cycle: search.cycle() })
            }
            TreeCommand::GoTo(index) => {
                self.pointed = None;
                context.ask(Effect::Pause);
                let picture = self.picture(search, pane_size, context.lang());
                let goal = picture.nodes.get(index).and_then(|placed| placed.node.goal).ok_or(Refused)?;
                context.ask(Effect::Jump(goal));
            }
        }
        Ok(())
    }
}
