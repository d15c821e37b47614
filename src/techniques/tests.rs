use itertools::Itertools;

use super::*;
use crate::board::{MAX_LISTED, MAX_OPEN};
use crate::rulebook::Rulebook;
use crate::solver::{LONG_WHAT_IF, MAX_CASES, SHORT_WHAT_IF};

/// The limits of a rule's finder, in the order in which its lesson states them.
fn limits(rule: Rule) -> Vec<usize> {
    use algebra::{ONE_SIDED, TWO_SIDED};
    match rule {
        Rule::CageCombinations
        | Rule::CageHiddenSingle
        | Rule::CombinationElimination
        | Rule::CommonPeers
        | Rule::HiddenOperation => vec![MAX_LISTED],
        Rule::CageLine => vec![MAX_LISTED, ONE_SIDED],
        Rule::CagePlacement => vec![MAX_OPEN, combinations::MAX_PLACED as usize],
        Rule::CagePointing => vec![MAX_OPEN, MAX_LISTED],
        Rule::NakedSubset | Rule::HiddenSubset => vec![subsets::LARGEST],
        Rule::RuleOf45 => vec![innies::ONE_HOUSE],
        Rule::RepeatedDigit => vec![combinations::MAX_BENT],
        Rule::SingleInnieOutie => vec![innies::FEW_HOUSES],
        Rule::InniesOuties => vec![innies::SMALL],
        Rule::InniesOutiesLarge => vec![innies::SMALL + 1, innies::LARGE],
        Rule::InnieOutieDifference => vec![innies::DIFFERENCE],
        Rule::Blocker => vec![blocker::MAX_BLOCKERS, segments::MAX_OPTIONS, segments::MAX_CELL_OPTIONS],
        Rule::KillerSubset => vec![killer_subset::MAX_DIGITS, segments::MAX_OPTIONS],
        Rule::DigitCounting => vec![counting::MAX_HOUSES],
        Rule::RegionSums | Rule::LineProduct => vec![tally::MAX_HOUSES, tally::MAX_UNDECIDED, tally::MAX_BOUNDED],
        Rule::CombinedCages => vec![combined::MAX_PARTS, combined::MAX_CASES],
        Rule::Overlap => vec![algebra::WIDEST_BAND, ONE_SIDED, TWO_SIDED],
        Rule::SumAlgebra => vec![ONE_SIDED, TWO_SIDED],
        Rule::JointFillings => vec![joint::MAX_TRIED, joint::MAX_OTHER, joint::MAX_JOINT],
        Rule::Leftovers => vec![crate::board::MOST_LINES, crate::board::MOST_LEFT],
        Rule::RelationChain => vec![relations::MOST_SIGNS],
        Rule::MissingSum => vec![missing_sums::MOST_CROSSING],
        Rule::EqualCages => vec![missing_sums::MOST_EQUAL, ONE_SIDED, TWO_SIDED],
        Rule::Chain => vec![2 * chain::MAX_STRONG + 1, links::MAX_COMBOS as usize],
        Rule::WhatIf => vec![SHORT_WHAT_IF],
        Rule::Cases => vec![MAX_CASES, SHORT_WHAT_IF, LONG_WHAT_IF],
        Rule::LongWhatIf => vec![LONG_WHAT_IF],
        Rule::Squeeze => {
            use squeeze::*;
            vec![LARGEST_GRID, MOST_HOUSES, MOST_CAGES, MOST_LEFT, LARGEST_PART]
        }
        _ => Vec::new(),
    }
}

#[test]
fn each_lesson_states_the_limits_of_its_finder() {
    for &rule in Rule::ALL {
        let lesson = Rulebook::built_in().lesson(rule);
        let stated = lesson.bound().split([' ', ',', '.']).filter_map(|word| word.parse::<usize>().ok());
        assert_eq!(stated.collect_vec(), limits(rule), "{rule}");
    }
}
