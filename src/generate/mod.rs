//! New puzzles: fill a grid, cut it into cages, and recut them until the rules asked for are just enough.

mod aim;
mod draft;
mod layout;
mod look;
pub(crate) mod practice;
mod request;
mod steer;
#[cfg(test)]
mod tests;
mod variant;

use rand::SeedableRng;
use serde_json::json;

use aim::Aim;
use look::Look;
pub use practice::rules_left_out;
pub use request::{Request, Symmetry};
use steer::{Made, steer};
pub use variant::Variant;

use crate::budget::{Budget, OutOfWork};
use crate::grade::LEVEL_POINTS;
use crate::model::{Kind, Puzzle};
use crate::options::Options;
use crate::step::Level;

/// How many puzzles are made in search of one within a range of scores.
const SCORED_TRIES: u64 = 60;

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
    let blank = match &request.layout {
        Some(layout) => blank_of(layout, request)?,
        None => variant::blank(request)?,
    };
    let mut budget = options.budget();
    let Some(scores) = &request.scores else { return fill(blank, request, (index, 0), options, &mut budget) };
    let (least, most) = (f64::from(*scores.start()), f64::from(*scores.end()));
    let is_wanted = |level: &Level| {
        (scores.start() / LEVEL_POINTS as u32..=scores.end().saturating_sub(1) / LEVEL_POINTS as u32)
            .contains(&(*level as u32))
            && request.level.is_none_or(|wanted| wanted == *level)
    };
    let levels: Vec<Level> = Level::ALL.iter().copied().filter(is_wanted).collect();
    if levels.is_empty() || least >= most {
        return refuse(format!(
            "no puzzle of the level asked for scores from {least} to {most}: each level has 100 points"
        ));
    }
    let grading = Options::default().rulebook(options.book().clone());
    for (attempt, &level) in (0..SCORED_TRIES).zip(levels.iter().cycle().skip((index % 6) as usize)) {
        let level = if request.needs.is_some() { request.level } else { Some(level) };
        let puzzle =
            fill(blank.clone(), &Request { level, ..request.clone() }, (index, attempt), options, &mut budget)?;
        if crate::explain::grade(&puzzle, &grading).grade().is_some_and(|grade| (least..=most).contains(&grade.score()))
        {
            return Ok(puzzle);
        }
    }
    let advice = "most puzzles score 30 to 60 above their level's hundred, so try a wider range or another size";
    Err(GenerateError::NotFound(format!("none of {SCORED_TRIES} puzzles scored from {least} to {most}: {advice}")))
}

/// The layout as a puzzle that is yet to be made, unless the request would change what the layout settles.
fn blank_of(layout: &Puzzle, request: &Request) -> Result<Puzzle, GenerateError> {
    let Request { variant, largest_cage, largest_target, givens, symmetry, .. } = *request;
    if variant.is_some()
        || largest_cage.is_some()
        || largest_target.is_some()
        || givens.is_some()
        || symmetry != Symmetry::None
    {
        return refuse("a layout has its own cages, houses and givens: ask for no variant, symmetry, givens or caps");
    }
    Ok(Puzzle { progress: Default::default(), ..layout.clone() })
}

/// Makes a puzzle from the houses of `blank`, and from its cages if it has any.
fn fill(
    blank: Puzzle,
    request: &Request,
    (index, attempt): (u64, u64),
    options: &Options,
    budget: &mut Budget,
) -> Result<Puzzle, GenerateError> {
    // A setter's cages may not allow an easy puzzle, so any level will do for them.
    let is_any_level = request.layout.is_some() && request.level.is_none() && request.needs.is_none();
    let up_to_expert = (is_any_level && options.techniques() == Options::default().techniques())
        .then(|| options.clone().up_to(Level::Expert));
    let options = up_to_expert.as_ref().unwrap_or(options);
    let mut random = Random::seed_from_u64(request.seed);
    random.set_stream(index);
    // Each topic draws from its own part of the stream, so that one seed's easy puzzle does not give away its hard one.
    let topic = request.needs.map(|rule| 8 + rule as u64).or(request.level.map(|level| 1 + level as u64));
    random.set_word_pos(u128::from(topic.unwrap_or(0) << 8 | attempt) << 48);
    let (aim, made) = first_made(&blank, request, options, &mut random, budget)?;
    let (aim, left_out) = practice::widened(aim, &made, request, options, budget)?;
    let Made { mut puzzle, level } = made;
    if request.start_at_rule {
        puzzle.progress = aim.first_stall(&puzzle, budget)?;
    }
    let Request { kind, size, seed, .. } = *request;
    let topic = request.needs.map_or(level.id(), |rule| rule.id());
    let variant = request.variant.map_or_else(String::new, |variant| format!("-{variant}"));
    // What the rest of the id leaves unsaid is told apart by a mark of the puzzle itself.
    let is_named = is_plain(request) && (request.level.is_some() || request.needs.is_some());
    let mark = if is_named { String::new() } else { format!("-{:04x}", fingerprint(&puzzle)) };
    puzzle.id = Some(format!("{}{variant}-{size}-{topic}{mark}-{seed}-{index}", name(kind).to_lowercase()));
    puzzle.meta = Some(match request.needs {
        Some(rule) if left_out.is_empty() => json!({"level": level, "needs": rule}),
        Some(rule) => json!({"level": level, "needs": rule, "left_out": left_out}),
        None => json!({"level": level}),
    });
    Ok(puzzle)
}

/// The puzzle of the first try that gives one, and the aim of that try.
fn first_made(
    blank: &Puzzle,
    request: &Request,
    options: &Options,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Aim, Made), GenerateError> {
    for (options, work) in practice::tries(request, options) {
        let aim = Aim::new(request, &options)?;
        let look = Look::new(blank.clone(), request, aim.ceiling)?;
        let made = if request.layout.is_some() {
            layout::fill(&aim, &look, work, random, budget)?
        } else {
            let small = request.needs.map(|_| look.with_small_cages());
            steer(&aim, &[look].into_iter().chain(small).collect::<Vec<_>>(), work, random, budget)?
        };
        if let Some(made) = made {
            return Ok((aim, made));
        }
    }
    Err(GenerateError::NotFound(not_found(request)))
}

/// Whether the request asks nothing of the cages, the givens or the score.
fn is_plain(request: &Request) -> bool {
    let Request { kind, size, level, needs, variant, seed, start_at_rule, work_a_try, .. } = *request;
    *request == Request { level, needs, variant, seed, start_at_rule, work_a_try, ..Request::new(kind, size) }
}

fn fingerprint(puzzle: &Puzzle) -> u16 {
    let numbers = puzzle.cages.iter().flat_map(|cage| [cage.target, cage.cells.len() as u64]);
    numbers.fold(0, |mark: u16, number| mark.wrapping_mul(31).wrapping_add(number as u16))
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Killer => "killer",
        Kind::Calcudoku => "Calcudoku",
    }
}

fn not_found(request: &Request) -> String {
    let (wanted, advice) = match (request.needs, request.level) {
        (Some(rule), None) => (format!("that needs {rule}"), "another seed, size or kind"),
        (Some(rule), Some(_)) => (format!("that needs {rule}"), "no level, so that easier rules may be left out"),
        (None, Some(level)) => (format!("at the level {level}"), "another size or level"),
        (None, None) => ("that the rules allowed can finish".into(), "more rules or some givens"),
    };
    let Request { kind, size, .. } = *request;
    if request.layout.is_some() {
        return format!(
            "found no clues for this layout that make a puzzle {wanted}, though there may be some: try another seed or smaller cages"
        );
    }
    let or_else = if is_plain(request) { "" } else { ", or ask less of the cages and givens" };
    format!("found no {size}×{size} {} {wanted}, and there may be none: try {advice}{or_else}", name(kind))
}
