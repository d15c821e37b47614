//! Reads a saved trace, and holds its claims against where its steps end.

use serde::Deserialize;
use serde_json::Value;

use super::grid::Grid;
use super::{BadTrace, Checked, Ending, require};
use crate::model::{FORMAT_VERSION, Puzzle, Solution, Verdict};
use crate::step::Step;

/// What a result says besides its steps. A hint says none of it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Claims {
    pub verdict: Option<Verdict>,
    pub solutions: Vec<Solution>,
    pub stalled: bool,
    pub grade: Option<Guesses>,
}

#[derive(Deserialize)]
pub(super) struct Guesses {
    pub guesses: u32,
}

pub(super) struct Saved {
    pub puzzle: Puzzle,
    pub claims: Claims,
    /// The steps before the first that cannot be read. One of them may be the first bad step.
    pub steps: Vec<Step>,
    pub malformed: Option<BadTrace>,
}

impl Saved {
    pub fn read(trace: &Value) -> Checked<Self> {
        if let Some(version) = trace["version"].as_u64().filter(|&version| version > FORMAT_VERSION.into()) {
            return Err(format!(
                "it has version {version}, and this release reads up to {FORMAT_VERSION}: upgrade cagewise"
            ));
        }
        let (Some(puzzle), Some(listed)) = (trace.get("puzzle"), trace["steps"].as_array()) else {
            return Err("it has no `puzzle` and `steps`; `cagewise explain --format json` writes them".into());
        };
        require!(trace["version"].as_u64().is_some_and(|version| version > 0), "it has no `version`");
        let puzzle = Puzzle::deserialize(puzzle).map_err(|error| format!("in its puzzle: {error}"))?;
        let claims = Claims::deserialize(trace).map_err(|error| error.to_string())?;
        let mut steps = Vec::new();
        let malformed = listed.iter().try_for_each(|step| read_step(step).map(|step| steps.push(step))).err();
        let malformed = malformed.map(|fault| BadTrace::new(fault).in_step(steps.len() + 1, None));
        Ok(Self { puzzle, claims, steps, malformed })
    }
}

fn read_step(step: &Value) -> Checked<Step> {
    require!(has_plain_facts(step), "each fact needs exactly one of `sum`, `sums`, `product` and `combos`");
    Step::deserialize(step).map_err(|error| format!("it is malformed: {error}"))
}

/// A fact that made two claims would be read as one of them, and the other would pass unproved.
fn has_plain_facts(step: &Value) -> bool {
    let claims =
        |fact: &Value| ["sum", "sums", "product", "combos"].iter().filter(|key| fact.get(key).is_some()).count();
    let mut facts = [&step["facts"], &step["assume"]["facts"]].into_iter().filter_map(Value::as_array).flatten();
    facts.all(|fact| claims(fact) == 1) && step["steps"].as_array().into_iter().flatten().all(has_plain_facts)
}

impl Claims {
    pub fn check(&self, grid: &Grid, ending: Ending, guesses: usize) -> Checked {
        let size = usize::from(grid.puzzle.size);
        for solution in &self.solutions {
            let is_square = solution.rows().len() == size && solution.rows().iter().all(|row| row.len() == size);
            require!(
                is_square && grid.is_solved_by(|cell| solution.digit(cell)),
                "a solution that it gives breaks the rules"
            );
        }
        let is_bare = grid.puzzle.progress.is_empty();
        match (self.verdict, &self.solutions[..]) {
            (Some(Verdict::Multiple), [first, second]) if first != second => {}
            (Some(Verdict::Multiple), _) => return Err("the verdict `multiple` needs two different solutions".into()),
            (Some(Verdict::None), solutions) => {
                require!(
                    solutions.is_empty() && ending != Ending::Solved,
                    "it solves a puzzle that it says has no solution"
                );
            }
            (Some(Verdict::Unique), [solution]) if is_bare || ending != Ending::Contradiction => {
                let agrees = grid.placed.iter().all(|(&cell, &digit)| solution.digit(cell) == Some(digit));
                require!(agrees && (self.stalled || ending == Ending::Solved), "its steps do not end in its solution");
            }
            (Some(Verdict::Unique), [_, _, ..]) => return Err("the verdict `unique` allows one solution".into()),
            (Some(Verdict::Unique), _) => {
                require!(
                    !is_bare || ending != Ending::Contradiction,
                    "its steps refute a puzzle that it says has a solution"
                );
            }
            _ => {}
        }
        if let Some(Guesses { guesses: claimed }) = self.grade.as_ref().filter(|_| is_bare && ending == Ending::Solved)
        {
            require!(*claimed as usize == guesses, "its grade counts {claimed} guesses, and its steps make {guesses}");
        }
        Ok(())
    }
}
