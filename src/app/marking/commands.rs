//! What the table's controls ask for.

use serde::Deserialize;

use super::state::{IntakeNews, Marking, MarkingField};
use super::tables::Column;
use crate::app::common::{Accepted, ClassPage, Context, Effect, Refusal, Refused, Tool};
use crate::app::files::{Feedback, Received};
use crate::wording::{Lang, excerpt, say};

/// A row is given by its id.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum MarkingCommand {
    /// Each file has its path, through any zip or folder, and its text.
    AddFiles(Vec<(String, String)>),
    /// The scripts have not read the files.
    Refuse(IntakeRefusal),
    Paste(String),
    /// Turns to the table of the task with this id, or to the one with no task.
    ChooseTask(String),
    SortBy(Column),
    Grade(String, String),
    Comment(String, String),
    /// Takes a replaced hand-in for that of another pupil with the same name.
    Separate(String),
    Remove(String),
    Clear,
    UndoRemoval,
    /// Cancels the marking, or takes it up again.
    CancelOrResume,
    /// Opens a row's work.
    Inspect(String),
    /// Opens the work of the next row, or of the previous one.
    InspectNext(isize),
    /// Tells whether the clipboard took the slip.
    Copied(bool),
    /// Another tab has changed what is stored.
    Reload,
    /// The page is being closed or reloaded, and no program is to blame.
    Leave,
}

/// Each number is the limit that was passed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum IntakeRefusal {
    TooManyFiles(u32),
    TooManyMegabytes(u32),
    /// With its name.
    BadZip(String),
    BadFolder(String),
    NoFiles,
    NoHandInInText,
}

impl Refusal for IntakeRefusal {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::TooManyFiles(most) => say::marking_too_many_files(lang, most),
            Self::TooManyMegabytes(most) => say::marking_too_large(lang, most),
            Self::BadZip(name) => say::marking_bad_zip(lang, excerpt(name)),
            Self::BadFolder(name) => say::marking_bad_folder(lang, excerpt(name)),
            Self::NoFiles => say::marking_no_files(lang),
            Self::NoHandInInText => say::marking_none_in_text(lang),
        }
    }
}

impl Marking {
    pub fn handle(&mut self, command: MarkingCommand, context: &mut Context) -> Accepted {
        self.copied = None;
        match command {
            MarkingCommand::AddFiles(files) => self.add_files(files, context)?,
            MarkingCommand::Refuse(refusal) => {
                self.show_page(context);
                return Err(self.refusals.add(MarkingField::HandIns, refusal));
            }
            MarkingCommand::Paste(text) => self.paste(&text, context)?,
            MarkingCommand::ChooseTask(id) => {
                self.forget_news();
                self.stop_programs(context.store);
                self.choose(Some(id), context.store);
            }
            MarkingCommand::SortBy(column) => {
                self.is_descending = column == self.sorted_by && !self.is_descending;
                self.sorted_by = column;
                self.arrange();
            }
            MarkingCommand::Grade(id, grade) => self.give_feedback(&id, context, |feedback| feedback.grade = grade),
            MarkingCommand::Comment(id, text) => self.give_feedback(&id, context, |feedback| feedback.comment = text),
            MarkingCommand::Separate(id) => {
                let namesake = self.rows.values().map(|row| row.namesake).max().unwrap_or(0).saturating_add(1);
                self.change_row(&id, context.store, |row| row.namesake = namesake);
                self.arrange();
            }
            MarkingCommand::Remove(id) => {
                self.forget_news();
                self.remove(&[id], context.store);
            }
            MarkingCommand::Clear => {
                self.forget_news();
                self.remove(&self.table().all_rows().cloned().collect::<Vec<_>>(), context.store);
                self.choose(None, context.store);
            }
            MarkingCommand::UndoRemoval => self.undo_removal(context)?,
            MarkingCommand::CancelOrResume => self.cancel_or_resume(context.store),
            MarkingCommand::Inspect(id) => self.inspect(&id, context)?,
            MarkingCommand::InspectNext(by) => self.inspect(&self.neighbour(by).cloned().ok_or(Refused)?, context)?,
            MarkingCommand::Copied(copied) => self.copied = Some(copied),
            MarkingCommand::Reload if context.settings.is_open(Tool::Class) || self.review.is_some() => {
                self.load(context.store);
            }
            MarkingCommand::Reload => {}
            MarkingCommand::Leave => {
                self.is_cancelled |= !self.running.is_empty();
                self.stop_programs(context.store);
            }
        }
        Ok(())
    }

    pub(super) fn show_page(&mut self, context: &mut Context) {
        self.forget_news();
        self.is_cancelled = false;
        context.ask(Effect::OpenTool(Some(Tool::Class)));
        context.ask(Effect::ShowClassPage(ClassPage::Mark));
    }

    fn forget_news(&mut self) {
        self.news = IntakeNews::default();
        self.refusals.clear();
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Accepted {
        self.show_page(context);
        let file = say::marking_pasted(context.lang());
        let found: Vec<_> = Received::in_message(text).into_iter().map(|received| (file.clone(), received)).collect();
        if found.is_empty() {
            return Err(self.refusals.add(MarkingField::PastedHandIns, IntakeRefusal::NoHandInInText));
        }
        self.add(found, context)
    }

    fn give_feedback(&mut self, id: &str, context: &mut Context, change: impl FnOnce(&mut Feedback)) {
        let now = context.clock.now() as u64;
        self.change_row(id, context.store, |row| {
            change(&mut row.feedback);
            row.feedback.edited = now.max(row.feedback.edited.saturating_add(1));
            row.feedback.is_inherited = false;
        });
    }

    /// A row that has been added again since stays as it is, unless it has no feedback.
    fn undo_removal(&mut self, context: &mut Context) -> Accepted {
        let (rows, chosen) = self.removed.take().ok_or(Refused)?;
        for row in rows {
            if self.rows.get(&row.id()).is_none_or(|known| known.feedback.is_empty()) {
                self.keep(row, context.store);
            }
        }
        self.choose(chosen, context.store);
        self.arrange();
        Ok(())
    }

    fn inspect(&mut self, id: &str, context: &mut Context) -> Accepted {
        let own_puzzle = self.review.as_ref().map_or(context.puzzle(), |review| &review.own_puzzle).clone();
        self.open_review(id, own_puzzle, context)
    }
}
