//! In classe: which of its pages shows. The features lessons, homework, marking and paper fill those pages.

use strum::VariantArray;

use crate::app::common::{ClassPage, Context, Feature, PageView, Pane, Place, Settings, Tool};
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

    fn save(&self, place: &mut Place) {
        place.class_page = self.page;
    }

    fn restore(&mut self, place: &Place, _: &mut Context) {
        self.page = place.class_page;
    }

    fn pane(&self) -> Pane {
        match self.page {
            ClassPage::Home => Pane::Choices,
            ClassPage::Compose | ClassPage::Mark | ClassPage::Paper => Pane::Whole,
            ClassPage::Lessons | ClassPage::Editor | ClassPage::Handout => Pane::Whole,
        }
    }

    fn draw_pane(&self, screen: &mut Screen, _: &PageView) {
        for &page in ClassPage::VARIANTS {
            screen.show(&format!("class-{}", <&str>::from(page)), page == self.page);
        }
    }
}
