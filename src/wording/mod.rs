//! Steps to sentences and numbered moves.
//!
//! A sentence is made from the step's typed reason, its conclusions and the position before it, and from nothing
//! else. `fold` numbers the moves first, so that a sentence can cite them.

mod fold;
mod moves;
mod names;
mod nudge;

pub(crate) use moves::moves;
pub use moves::{Line, Move};
pub(crate) use nudge::{where_to_look, which_technique};

use crate::model::Puzzle;
use crate::options::Options;
use crate::step::Step;

/// Gives every step its move number and its text, and marks the key move.
pub(crate) fn narrate(_puzzle: &Puzzle, steps: &mut [Step], options: &Options) {
    fold::number(steps, options.book());
    for step in steps {
        step.text = options.book().name(step.rule).to_owned();
    }
}
