//! Whether a step's `rule` is a name for its `reason`. A rule keeps every kind of reason that a release gave it.

use crate::step::reason::Measure;
use crate::step::{Premise, Reason, Rule, Step};
use crate::verify::BadTrace;

/// Fails on a step whose rule does not argue that way. Otherwise says whether every step could be judged.
pub(super) fn check(steps: &[Step]) -> Result<bool, BadTrace> {
    let mut all_judged = true;
    for (number, step) in (1..).zip(steps) {
        let in_step = |fault: BadTrace| fault.in_step(number, Some(step));
        match fits(step.rule, &step.reason) {
            Some(true) => {}
            Some(false) => return Err(in_step(BadTrace::new("its reason is not an argument of this rule".into()))),
            None => all_judged = false,
        }
        all_judged &= check(&step.steps).map_err(in_step)?;
        for (number, case) in (1..).zip(&step.cases) {
            all_judged &= check(&case.steps).map_err(|fault| in_step(fault.in_case(number)))?;
        }
    }
    Ok(all_judged)
}

fn fits(rule: Rule, reason: &Reason) -> Option<bool> {
    use Reason as By;

    let is_fish =
        |size: usize| matches!(reason, By::Fish { bases, fins, .. } if bases.len() <= size && fins.is_empty());
    let measure = if let By::SharedTotal { measure, .. } = reason { Some(*measure) } else { None };
    Some(match rule {
        Rule::NakedSingle => matches!(reason, By::NakedSingle { .. }),
        Rule::HiddenSingle => matches!(reason, By::HiddenSingle { .. }),
        Rule::LastCell => matches!(reason, By::LastCell { .. }),
        Rule::ForcedCombination => matches!(reason, By::Combinations { .. } | By::Locked { .. }),
        Rule::CageCombinations
        | Rule::RepeatedDigit
        | Rule::HiddenOperation
        | Rule::CombinationElimination
        | Rule::CagePlacement => {
            matches!(reason, By::Combinations { .. } | By::Bounds { .. } | By::Factors { .. })
        }
        Rule::RuleOf45 => matches!(reason, By::Total { terms, .. }
            if terms.iter().filter(|term| matches!(term.of, Premise::House(_))).count() <= 1),
        Rule::CageLine => matches!(reason, By::Locked { .. } | By::Needed { .. } | By::Total { .. }),
        Rule::CageHiddenSingle | Rule::CommonPeers => matches!(reason, By::Locked { .. }),
        Rule::NakedSubset => matches!(reason, By::NakedSubset { .. }),
        Rule::HiddenSubset => matches!(reason, By::HiddenSubset { .. }),
        Rule::SingleInnieOutie | Rule::InniesOuties | Rule::InniesOutiesLarge | Rule::Overlap | Rule::SumAlgebra => {
            matches!(reason, By::Total { .. })
        }
        Rule::InnieOutieDifference => matches!(reason, By::Total { .. } | By::Difference { .. }),
        Rule::Pointing => is_fish(1),
        Rule::XWing => is_fish(2),
        Rule::Swordfish => is_fish(3),
        Rule::Jellyfish => is_fish(4),
        Rule::FinnedXWing => matches!(reason, By::Fish { bases, .. } if bases.len() <= 2),
        Rule::CagePointing | Rule::KillerSubset | Rule::DigitCounting => matches!(measure, Some(Measure::Count(_))),
        Rule::Parity => measure == Some(Measure::Parity),
        Rule::RegionSums => measure == Some(Measure::Sum),
        Rule::LineProduct => matches!(measure, Some(Measure::Prime(_))),
        Rule::Blocker => matches!(reason, By::Blocker { .. }),
        Rule::CombinedCages => matches!(reason, By::Combined { .. }),
        Rule::JointFillings => matches!(reason, By::Joint { .. }),
        Rule::XyWing | Rule::XyzWing => matches!(reason, By::Wing { .. }),
        Rule::Skyscraper | Rule::Chain => matches!(reason, By::Chain { .. }),
        Rule::WhatIf | Rule::LongWhatIf => matches!(reason, By::WhatIf),
        Rule::Cases => matches!(reason, By::Cases { .. }),
        Rule::CrossOver => matches!(reason, By::CrossOver { .. }),
        Rule::Leftovers => matches!(reason, By::Leftovers { .. }),
        Rule::Relation => matches!(reason, By::Relation { links, .. } if links.len() == 1),
        Rule::RelationChain => matches!(reason, By::Relation { .. }),
        Rule::MissingSum | Rule::EqualCages => matches!(reason, By::Total { .. }),
        Rule::Squeeze => matches!(reason, By::Squeeze { .. }),
        Rule::Guess => matches!(reason, By::Guess),
        _ => return None,
    })
}
