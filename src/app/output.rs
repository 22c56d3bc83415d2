//! What the session gives the page: the screen, the status and the files. Each feature adds its part.

use super::command::Export;
use super::common::{PageView, Pane, Status};
use super::drawing::{PaneSize, Screen};
use super::files::Download;
use super::session::Session;
use super::stage::StageExport;

impl Session {
    pub fn screen(&self) -> Screen {
        let page = self.page_view();
        let activity = self.activity();
        let links = &self.features.links;
        let mut screen = self.stage.draw(&page, activity, self.pane(), links.notices(page.lang()));
        if let Some(feature) = self.features.open(&self.settings) {
            feature.draw_pane(&mut screen, &page);
        }
        for feature in self.features.all() {
            feature.draw(&mut screen, &page);
        }
        screen.put_scrolling_last();
        screen
    }

    pub fn status(&self) -> Status {
        let page = self.page_view();
        let mut status = Status {
            puzzle: self.settings.puzzle.to_string(),
            place: self.stage.pace.is_paused().then(|| self.place()),
            unsaved: !self.store.unsaved().is_empty(),
            lang: self.settings.lang,
            tool: self.settings.tool,
            is_work_page: self.pane() == Some(Pane::Whole),
            shows_program: self.settings.tool.is_none() && page.scene_panels().is_none(),
            ..Status::default()
        };
        self.stage.fill_status(&mut status, self.activity());
        for feature in self.features.all() {
            status.busy |= feature.has_work();
            feature.fill_status(&mut status, &page);
        }
        status
    }

    /// The link to what is on the screen, as it is to be sent to someone.
    pub fn link_to_share(&self) -> String {
        self.features.links.link_to_share(&self.page_view())
    }

    /// A part of a file, from 0, while there are any. Only the solutions are long enough to have several.
    pub fn export(&self, export: Export, part: usize) -> Option<Download> {
        let features = &self.features;
        let page = self.page_view();
        match export {
            // Beside a numbered solution, that is the matrix which one is looking at.
            Export::Stage(StageExport::Matrix) if part == 0 && features.count.shows_solution(&self.settings) => {
                features.count.solution_file(page.lang())
            }
            Export::Stage(export) => export.write(part, &self.activity().board_view(), &self.settings),
            _ if part > 0 => None,
            Export::NumberedSolution => features.count.solution_file(page.lang()),
            Export::CountTable => features.count.table_file(page.lang()),
            Export::Program => Some(features.lab.program_file(page.lang())),
            Export::PlainProgram => Some(features.lab.plain_file(page.lang())),
            Export::Task => features.homework.task_file(page.lang()),
            Export::HandIn => features.homework.hand_in_file(page.lang()),
            Export::Results => Some(features.marking.results_file(self.clock, page.lang())),
            Export::Table => Some(features.marking.table_file(page.lang())),
            Export::Slips => Some(features.marking.slips_page(self.clock, page.lang())),
            Export::SlipText => features.marking.slip_text(self.clock, page.lang()),
            Export::Lesson => features.lessons.lesson_file(page.lang()),
            Export::Handout => features.lessons.handout_page(),
            Export::Paper => features.paper.page(page.lang()),
        }
    }

    pub(super) fn pane_size(&self) -> PaneSize {
        self.stage.pane_size(&self.page_view(), self.activity(), self.pane())
    }

    fn page_view(&self) -> PageView<'_> {
        let features = &self.features;
        PageView {
            settings: &self.settings,
            store: &self.store,
            clock: self.clock,
            pace: &self.stage.pace,
            search: self.stage.search(),
            prescan: self.stage.prescan(),
            link: self.current_place().to_link(),
            sharing_notes: features.all().iter().filter_map(|feature| feature.sharing_note(&self.settings)).collect(),
            has_earlier_puzzle: features.links.history.has_earlier_puzzle(),
            scene: features.lessons.scene.as_ref(),
            class_page: features.class.page_on_show(&self.settings),
        }
    }
}
