//! Fresh puzzles for the page.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, Failure};
use crate::generate::{GenerateError, Request, Variant, generate};
use crate::model::Kind;
use crate::options::Options;
use crate::step::{Level, Rule};

/// Some rules are seldom the one thing missing. So each try counts as easier only the rules up to a level, and has this
/// much work. A player is waiting, so the first are short. The last is for rules that need a medium one to set them up.
const PRACTICE: [(Level, u64); 4] =
    [(Level::Extreme, 3_000_000), (Level::Medium, 3_000_000), (Level::Easy, u64::MAX), (Level::Medium, u64::MAX)];

#[derive(Deserialize)]
pub(super) struct Order {
    kind: Kind,
    size: u8,
    seed: u64,
    variant: Option<Variant>,
    level: Option<Level>,
    needs: Option<Rule>,
}

impl Order {
    pub fn fill(self, options: &Options) -> Answer {
        let request = Request::new(self.kind, self.size).seed(self.seed);
        let request = self.variant.into_iter().fold(request, Request::variant);
        let request = self.level.into_iter().fold(request, Request::level);
        let Some(rule) = self.needs else {
            return Ok(json!({"puzzle": generate(&request, 0, options).map_err(Failure::new)?}));
        };
        let (request, mut failure) = (request.needs(rule).start_at_rule(true), GenerateError::OutOfWork);
        for (index, (up_to, work)) in (0..).zip(PRACTICE) {
            let options = options.clone().up_to(up_to).max_work(work.min(options.budget().left()));
            match generate(&request, index, &options) {
                Ok(mut puzzle) => {
                    if let Some(meta) = puzzle.meta.as_mut().filter(|_| up_to < options.book().level(rule)) {
                        meta["practice_rules"] = options.techniques().into_iter().chain([rule]).map(Rule::id).collect();
                    }
                    return Ok(json!({"puzzle": puzzle}));
                }
                Err(error) => failure = error,
            }
        }
        Err(Failure::new(failure))
    }
}
