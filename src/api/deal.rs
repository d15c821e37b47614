//! Fresh puzzles for the page.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, Failure};
use crate::generate::{Request, Variant, generate, practice};
use crate::model::{Kind, Puzzle};
use crate::options::Options;
use crate::step::{Level, Rule};

/// A player is waiting, so easier rules are left out after this much work.
const WORK_A_TRY: u64 = 1_500_000;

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
        let mut puzzle = needing(request, rule, 0, options)?;
        let (is_whole, meant) =
            (practice::rules_left_out(&puzzle).is_empty(), practice::rules_meant(&puzzle, rule, options));
        puzzle.meta.iter_mut().filter(|_| !is_whole).for_each(|meta| meta["practice_rules"] = json!(meant));
        Ok(json!({"puzzle": puzzle}))
    }
}

/// A puzzle at the moment when it needs the rule. The limit on work is that of one try.
pub(super) fn needing(request: Request, rule: Rule, index: u64, options: &Options) -> Result<Puzzle, Failure> {
    let (work, most) = (options.budget().left(), Options::default().budget().left());
    let request = request.needs(rule).start_at_rule(true).hurried(WORK_A_TRY.min(work / 2));
    generate(&request, index, &options.clone().max_work(most.min(work * practice::MOST_TRIES))).map_err(Failure::new)
}

/// The layout with a clue for each cage that has none.
pub(super) fn fill_layout(layout: &Puzzle, seed: u64, level: Option<Level>, options: &Options) -> Answer {
    let request = level.into_iter().fold(Request::for_layout(layout).seed(seed), Request::level);
    Ok(json!({"puzzle": generate(&request, 0, options).map_err(Failure::new)?}))
}
