//! Steps to sentences and numbered moves.

use crate::model::Puzzle;
use crate::options::Options;
use crate::step::Step;

/// Gives every step its move number and its text.
pub(crate) fn narrate(_puzzle: &Puzzle, steps: &mut [Step], options: &Options) {
    for (number, step) in (1..).zip(steps.iter_mut()) {
        step.move_number = number;
        step.text = options.book().name(step.rule).to_owned();
        narrate(_puzzle, &mut step.steps, options);
    }
}
