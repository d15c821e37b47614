//! Hands a saved trace, or a report in memory, to the verifier.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Report, claims};
use crate::model::{Puzzle, VARIANT_VERSION};
use crate::step::Step;
use crate::verify::{BadTrace, Claims, Guesses, Trace, Verified, check, named};

/// Checks one saved result of `explain`, `hint` or `why`, step by step.
///
/// # Errors
/// The text is no trace, a step does not follow or is too large to check, or the trace claims what its steps deny.
pub fn verify(json: &str) -> Result<Verified, BadTrace> {
    let trace: Value = serde_json::from_str(json).map_err(|error| BadTrace::unreadable(error.to_string()))?;
    let outcome = read(&trace).map_err(BadTrace::unreadable).and_then(|(puzzle, claims, listed)| {
        let mut steps = Vec::new();
        let malformed = listed.iter().try_for_each(|step| read_step(step).map(|step| steps.push(step))).err();
        let verified =
            check(&Trace { puzzle: &puzzle, steps: &steps, malformed: malformed.as_deref(), claims: &claims })?;
        claims::check(verified, &trace, &puzzle, &steps)
    });
    named(trace["id"].as_str().or(trace["puzzle"]["id"].as_str()), outcome)
}

impl Report {
    /// Checks the steps, as [`verify`] would once they were saved.
    ///
    /// # Errors
    /// The report has no steps, or fails as a saved trace would.
    pub fn verify(&self) -> Result<Verified, BadTrace> {
        let claims = &Claims {
            verdict: Some(self.verdict),
            solutions: self.solutions().to_vec(),
            stalled: self.stalled,
            grade: self.grade().map(|grade| Guesses { guesses: grade.guesses() }),
        };
        let outcome = match self.puzzle() {
            Some(puzzle) => {
                check(&Trace { puzzle, steps: self.steps(), malformed: None, claims }).and_then(|verified| {
                    let fields = json!(Self { puzzle: None, steps: None, ..self.clone() });
                    claims::check(verified, &fields, puzzle, self.steps())
                })
            }
            None => Err(BadTrace::unreadable("it has no puzzle and steps".into())),
        };
        named(self.id.as_deref(), outcome)
    }
}

fn read(trace: &Value) -> Result<(Puzzle, Claims, &[Value]), String> {
    let version = trace["version"].as_u64().unwrap_or(0);
    if version > VARIANT_VERSION.into() && trace.get("puzzle").is_some() {
        return Err(format!(
            "it has version {version}, and this release reads up to {VARIANT_VERSION}: upgrade cagewise"
        ));
    }
    let (Some(puzzle), Some(steps)) = (trace.get("puzzle"), trace["steps"].as_array()) else {
        return Err("it has no `puzzle` and `steps`; `cagewise explain --format json` writes them".into());
    };
    if version == 0 {
        return Err("it has no `version`".into());
    }
    let puzzle = Puzzle::deserialize(puzzle).map_err(|error| format!("in its puzzle: {error}"))?;
    Ok((puzzle, Claims::deserialize(trace).map_err(|error| error.to_string())?, steps))
}

fn read_step(step: &Value) -> Result<Step, String> {
    if !has_plain_facts(step) {
        return Err("each fact needs exactly one of `sum`, `sums`, `product` and `combos`".into());
    }
    Step::deserialize(step).map_err(|error| format!("it is malformed: {error}"))
}

/// A fact that made two claims would be read as one of them, and the other would pass unproved.
fn has_plain_facts(step: &Value) -> bool {
    let claims =
        |fact: &Value| ["sum", "sums", "product", "combos"].iter().filter(|key| fact.get(key).is_some()).count();
    let mut facts = [&step["facts"], &step["assume"]["facts"]].into_iter().filter_map(Value::as_array).flatten();
    facts.all(|fact| claims(fact) == 1) && step["steps"].as_array().into_iter().flatten().all(has_plain_facts)
}
