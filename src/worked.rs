//! The examples of a lesson, worked through.

use crate::explain::explain;
use crate::model::Verdict;
use crate::options::Options;
use crate::report::Report;
use crate::rulebook::Example;
use crate::step::{Rule, Step};
use crate::wording::Style;

impl Example {
    /// The technique's first use in this position, as a trace. That of a near miss has no steps.
    pub fn report(&self) -> Report {
        self.report_in(Style::Sentences)
    }

    pub(crate) fn report_in(&self, style: Style) -> Report {
        let guess = self.rules.contains(&Rule::Guess);
        let options = Options::default().only(self.rules.iter().copied()).guess(guess).full(true).style(style);
        let mut report = explain(self.puzzle(), &options);
        let steps = report.steps.get_or_insert_default();
        let length = steps.iter().position(|step| Some(&step.rule) == self.rules.last()).map_or(0, |first| {
            let goes_on = |step: &&Step| step.move_number == steps[first].move_number && step.changes.places.is_empty();
            first + 1 + steps[first + 1..].iter().take_while(goes_on).count()
        });
        let is_cut = length < steps.len();
        steps.truncate(length);
        steps.iter_mut().for_each(|step| step.key = false);
        let stalled = report.stalled || is_cut && report.verdict == Verdict::Unique;
        Report { message: None, grade: None, stalled, ..report }
    }
}
