//! In classe: which of its pages shows. The features lessons, homework, marking and paper fill those pages.

use strum::VariantArray;

use crate::app::common::{ClassPage, Feature, FinalsRole, PageView, Pane, PaneSize, Settings, Tool};
use crate::app::drawing::Screen;

#[derive(Default)]
pub(super) struct Classroom {
    pub page: ClassPage,
}

impl Classroom {
    pub fn page_on_show(&self, settings: &Settings) -> Option<ClassPage> {
        settings.is_open(Tool::Class).then_some(self.page)
    }
}

impl Feature for Classroom {
    fn tool(&self) -> Option<Tool> {
        Some(Tool::Class)
    }

    fn pane(&self) -> Pane {
        let size = match self.page {
            ClassPage::Home => PaneSize::Usual,
            ClassPage::Compose | ClassPage::Mark | ClassPage::Paper => PaneSize::Wide,
        };
        Pane { size, finals: FinalsRole::Important }
    }

    fn draw_pane(&self, screen: &mut Screen, _: &PageView) {
        for &page in ClassPage::VARIANTS {
            screen.show(&format!("class-{}", <&str>::from(page)), page == self.page);
        }
    }
}
