//! New puzzles: fill a grid, cut it into cages, and recut them until the rules asked for are just enough.

mod aim;
mod draft;
mod look;
mod request;
mod steer;
#[cfg(test)]
mod tests;
mod variant;

use rand::SeedableRng;
use serde_json::json;

use aim::Aim;
use look::Look;
pub use request::{Request, Symmetry};
use steer::{Made, steer};
pub use variant::Variant;

use crate::budget::OutOfWork;
use crate::model::{Kind, Puzzle};
use crate::options::Options;

/// Gives the same numbers on every platform.
type Random = rand_chacha::ChaCha8Rng;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request contradicts itself, the options, or the rules of its kind.
    #[error("{0}")]
    BadRequest(String),
    /// The generator gave up: such puzzles are rare, or do not exist.
    #[error("{0}")]
    NotFound(String),
    /// The work limit was reached, or the work was cancelled.
    #[error("the work limit was reached, or the work was cancelled, before a puzzle was made")]
    OutOfWork,
}

impl From<OutOfWork> for GenerateError {
    fn from(_: OutOfWork) -> Self {
        Self::OutOfWork
    }
}

fn refuse<T>(why: impl Into<String>) -> Result<T, GenerateError> {
    Err(GenerateError::BadRequest(why.into()))
}

/// Makes puzzle number `index` of the request's seed. It has one solution, which the rules that the options allow
/// reach with no guess.
///
/// Each puzzle is made on its own, so threads can share out the numbers in any way.
///
/// ```
/// use cagewise::{Kind, Level, Options, Request, generate, grade};
///
/// let request = Request::new(Kind::Calcudoku, 6).level(Level::Medium).seed(7);
/// let puzzle = generate(&request, 0, &Options::default())?;
/// assert_eq!(grade(&puzzle, &Options::default()).grade().map(|grade| grade.level()), Some(Level::Medium));
/// # Ok::<(), cagewise::GenerateError>(())
/// ```
///
/// # Errors
/// If the request makes no sense, no such puzzle turns up in a bounded search, or the work limit is reached.
pub fn generate(request: &Request, index: u64, options: &Options) -> Result<Puzzle, GenerateError> {
    let request = &Request { variant: variant::chosen(request)?, ..request.clone() };
    fill(variant::blank(request)?, request, index, options)
}

/// Makes a puzzle with the houses of `blank`.
fn fill(blank: Puzzle, request: &Request, index: u64, options: &Options) -> Result<Puzzle, GenerateError> {
    let aim = Aim::new(request, options)?;
    let look = Look::new(blank, request, aim.ceiling)?;
    let small = request.needs.map(|_| look.with_small_cages());
    let looks: Vec<Look> = [look].into_iter().chain(small).collect();
    let mut random = Random::seed_from_u64(request.seed);
    random.set_stream(index);
    let mut budget = options.budget();
    let Some(Made { mut puzzle, level }) = steer(&aim, &looks, &mut random, &mut budget)? else {
        return Err(GenerateError::NotFound(not_found(request)));
    };
    if request.start_at_rule {
        puzzle.progress = aim.first_stall(&puzzle, &mut budget)?;
    }
    let Request { kind, size, seed, .. } = *request;
    let topic = request.needs.map_or(level.id(), |rule| rule.id());
    let variant = request.variant.map_or_else(String::new, |variant| format!("-{variant}"));
    puzzle.id = Some(format!("{}{variant}-{size}-{topic}-{seed}-{index}", name(kind).to_lowercase()));
    puzzle.meta = Some(match request.needs {
        Some(rule) => json!({"level": level, "needs": rule}),
        None => json!({"level": level}),
    });
    Ok(puzzle)
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Killer => "killer",
        Kind::Calcudoku => "Calcudoku",
    }
}

fn not_found(request: &Request) -> String {
    let (wanted, advice) = match (request.needs, request.level) {
        (Some(rule), _) => {
            (format!("that needs {rule}"), "another seed, size or kind, or fewer easier rules, as with `--up-to easy`")
        }
        (None, Some(level)) => (format!("at the level {level}"), "another size or level"),
        (None, None) => ("that the rules allowed can finish".into(), "more rules or some givens"),
    };
    let Request { kind, size, .. } = *request;
    let plain =
        Request { level: request.level, needs: request.needs, variant: request.variant, ..Request::new(kind, size) };
    let is_plain = *request == plain.seed(request.seed).start_at_rule(request.start_at_rule);
    let or_else = if is_plain { "" } else { ", or ask less of the cages and givens" };
    format!("found no {size}×{size} {} {wanted}, and there may be none: try {advice}{or_else}", name(kind))
}
