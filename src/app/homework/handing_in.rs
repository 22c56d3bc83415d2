//! Consegna: the work that is being handed in, marked just as the teacher's table will mark it.

use super::pupil::other_rounds;
use super::refusal::{HomeworkField, HomeworkRefusal};
use super::state::{HandingIn, Homework};
use crate::app::common::{Accepted, Context, MarkedRun, Refused};
use crate::app::files::{Download, HandIn, Mark, Work, check_size_to_save};
use crate::lab::{Boxes, StepLimits};
use crate::wording::{Lang, say};

impl Homework {
    pub(super) fn start_handing_in(&mut self, work: Option<Work>, context: &Context) -> Accepted {
        let settings = context.settings;
        let (Some(task), Some(pupil), Some(work)) = (settings.task_on_show(), &settings.pupil, work) else {
            return Err(Refused);
        };
        let (is_untouched, mark, run) = match &work {
            Work::Answers(answers) => {
                (false, task.round().map(|round| Mark::of_round(&round.with_answers(answers))), None)
            }
            Work::Program(lines) => {
                let boxes = Boxes::from(lines.clone());
                let is_untouched = task.is_untouched(&boxes);
                let start = |program| MarkedRun::start(&program, Some(task), &mut StepLimits::default(), context.clock);
                let run = task.program(boxes).and_then(start);
                (is_untouched, None, run)
            }
        };
        let restarts = other_rounds(task, &settings.work_owner().unwrap_or_default(), context.store);
        let hand_in = HandIn::new(pupil.clone(), task, work, restarts, context.clock.now() as u64);
        let fits = check_size_to_save(&hand_in.write()).map_err(HomeworkRefusal::File);
        let fits = self.refusals.check(HomeworkField::SaveHandIn, fits).is_ok();
        self.handing_in = fits.then_some(HandingIn { hand_in, is_untouched, mark, run });
        Ok(())
    }

    pub(super) fn run(&self) -> Option<&MarkedRun> {
        self.handing_in.as_ref()?.run.as_ref()
    }

    pub(super) fn run_mut(&mut self) -> Option<&mut MarkedRun> {
        self.handing_in.as_mut()?.run.as_mut()
    }

    pub(super) fn collect_mark(&mut self) {
        let run = self.handing_in.as_mut().and_then(|handing_in| handing_in.run.as_mut());
        self.totals.update(run.into_iter().flat_map(MarkedRun::judges).collect());
        if let Some(mark) = self.run_mut().and_then(MarkedRun::advance)
            && let Some(handing_in) = &mut self.handing_in
        {
            handing_in.mark = Some(mark);
            handing_in.run = None;
        }
    }

    pub fn hand_in_file(&self, lang: Lang) -> Option<Download> {
        let hand_in = &self.handing_in.as_ref()?.hand_in;
        Some(Download::json(&say::name_hand_in(lang, &hand_in.name, &hand_in.title), hand_in.write()))
    }
}
