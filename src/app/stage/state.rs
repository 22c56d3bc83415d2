//! The stage's state, and how it follows the rest of the page.

use super::layout::{Room, has_tabs};
use super::search::SearchActivity;
use crate::app::common::{
    Activity, Clock, Context, ControlRefusal, Effect, Motion, Pace, Place, Refusals, Status, Tool,
};
use crate::puzzle::Puzzle;
use crate::search::{Goal, Prescan, Search};

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum StageField {
    Interval,
    GoCycle,
    SolutionNumber,
}

pub(crate) struct Stage {
    pub pace: Pace,
    pub room: Room,
    /// The tool that Strumenti opens.
    last_tool: Tool,
    /// Whether Strumenti has been pressed, on a screen that has a menu in the place of the tabs.
    is_menu_open: bool,
    pub(super) engine: SearchActivity,
    /// The text of the milliseconds, where someone has typed it.
    pub(super) typed_pace: Option<String>,
    /// Whether someone has used the controls. From then on a screen reader hears the narration at each pause.
    pub(super) is_driven: bool,
    pub(super) refusals: Refusals<StageField>,
    /// Why the last button did nothing. It shows beside the narration.
    pub(super) control_refusal: Option<ControlRefusal>,
}

/// The activity of the tool that is open, if it has one. Otherwise the controls drive the search.
pub(crate) type ToolActivity<'a> = Option<&'a mut (dyn Activity + 'static)>;

impl Stage {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            pace: Pace::default(),
            room: Room::default(),
            last_tool: Tool::Puzzle,
            is_menu_open: false,
            engine: SearchActivity::new(puzzle),
            typed_pace: None,
            is_driven: false,
            refusals: Refusals::default(),
            control_refusal: None,
        }
    }

    pub fn search_activity(&self) -> &dyn Activity {
        &self.engine
    }

    pub fn search(&self) -> &Search {
        &self.engine.search
    }

    pub fn prescan(&self) -> &Prescan {
        &self.engine.prescan
    }

    /// The cycle that the search is at, or is jumping to.
    pub fn search_cycle(&self) -> u64 {
        if let Motion::Jumping(Goal::Cycle(cycle)) = self.pace.motion { cycle } else { self.search().cycle() }
    }

    /// Spends a millisecond on finding the length of the search, and tells whether there is more to do.
    pub fn measure_search(&mut self) -> bool {
        self.engine.prescan.work()
    }

    pub fn puzzle_started(&mut self, puzzle: &Puzzle) {
        if puzzle == self.search().puzzle() {
            self.engine.reset();
        } else {
            self.engine = SearchActivity::new(puzzle);
        }
        self.stop();
        self.clear_refusals_of_the_moment();
    }

    /// The button Strumenti.
    pub fn toggle_tools(&mut self, context: &mut Context) {
        if !has_tabs(self.room) {
            self.is_menu_open = !self.is_menu_open;
        } else if context.settings.tool.is_some() {
            context.ask(Effect::OpenTool(None));
        } else {
            context.ask(Effect::OpenTool(Some(self.last_tool)));
        }
    }

    pub(super) fn shows_menu(&self) -> bool {
        self.is_menu_open && !has_tabs(self.room)
    }

    pub fn tool_opened(&mut self, previous: Option<Tool>, tool: Option<Tool>) {
        self.is_menu_open = false;
        self.last_tool = tool.unwrap_or(self.last_tool);
        self.control_refusal = None;
        let with_activity = |tool: Option<Tool>| tool.filter(|tool| tool.has_activity());
        if with_activity(previous) != with_activity(tool) {
            self.stop();
        }
    }

    pub fn restore(&mut self, place: &Place) {
        if let Some(pace) = place.pace {
            self.pace.milliseconds = pace.milliseconds;
            self.pace.stop_on_solution = pace.stop_on_solution;
            self.discard_typed_pace();
        }
    }

    /// Each language writes decimals in its own way.
    pub fn lang_changed(&mut self) {
        self.discard_typed_pace();
    }

    fn discard_typed_pace(&mut self) {
        self.typed_pace = None;
        self.refusals.remove(StageField::Interval);
    }

    /// Stops the timer, as the moment is about to change.
    pub fn pause(&mut self, context: &mut Context) {
        self.pace.motion = Motion::Paused;
        self.is_driven = true;
        self.moment_changed(context);
    }

    pub(super) fn moment_changed(&mut self, context: &mut Context) {
        self.clear_refusals_of_the_moment();
        context.ask(Effect::MomentChanged);
    }

    pub fn jump_search(&mut self, goal: Goal, clock: Clock) {
        let motion = self.engine.jump_to(goal, clock.slice());
        self.pace.start(motion, clock.now());
        self.is_driven = true;
    }

    /// Ends a jump at once. `arrived` is a search that has been run already, and serves if it is at the jump's goal.
    pub fn finish_jump(&mut self, arrived: SearchActivity, clock: Clock) {
        if let Motion::Jumping(goal) = self.pace.motion {
            if arrived.search.puzzle() == self.search().puzzle() {
                self.engine.search = arrived.search;
            }
            self.engine.jump_towards(goal, clock.longest());
        }
        self.pace.motion = Motion::Paused;
    }

    /// Runs after every change.
    pub fn update(&mut self, activity: ToolActivity) {
        if activity.is_some_and(|activity| !activity.follow_pace(&self.pace)) {
            self.pace.motion = Motion::Paused;
        }
    }

    pub fn fill_status(&self, status: &mut Status, activity: &dyn Activity) {
        status.is_menu_open = self.shows_menu();
        status.timer = self.pace.timer();
        status.busy |= self.prescan().has_work();
        status.cursor = activity.cursor().map(|cell| (cell.x, cell.y));
        status.enlarged = activity.board_view().list.enlarged.is_some();
    }

    fn stop(&mut self) {
        self.pace.motion = Motion::Paused;
        self.pace.has_run = false;
    }

    fn clear_refusals_of_the_moment(&mut self) {
        self.control_refusal = None;
        self.refusals.remove(StageField::GoCycle);
        self.refusals.remove(StageField::SolutionNumber);
    }
}
