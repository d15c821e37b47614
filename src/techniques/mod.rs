//! The techniques: one file for each family, holding its finders and the arguments that they make.
//!
//! A finder looks at a position and reports an [`Argument`]. The argument, not the finder, says what follows, and it
//! can say so for any position. That is what lets the solver trim a log without knowing any technique: it gives
//! candidates back and asks whether the argument still holds.

mod algebra;
mod blocker;
mod bounds;
mod chain;
mod citing;
mod combinations;
mod combined;
mod counting;
mod cross_over;
mod difference;
mod evidence;
mod fish;
mod innies;
mod joint;
mod killer_subset;
mod leftovers;
mod links;
mod locked;
mod missing_sums;
mod relations;
mod scan;
mod segments;
mod sieve;
mod singles;
mod squeeze;
mod subsets;
mod tally;
#[cfg(test)]
mod tests;
mod total;
mod wings;

use std::rc::Rc;

use smallvec::SmallVec;

pub(crate) use citing::{Citing, FactNames};
pub(crate) use combinations::strip_cells;
pub(crate) use evidence::Witness;
pub(crate) use scan::{Finds, Pending, Scan, Wanted};
pub(crate) use singles::{Guess, Single, each_single, is_single, last_digit, place_singles, place_some_singles};

use crate::board::{Board, CellSet, Effect, Group, GroupId, State};
use crate::model::Digits;
use crate::step::{Reason, Rule};

/// One piece of reasoning about particular cells, houses and groups.
pub(crate) trait Argument {
    /// What follows in this position. It must be sound in every position, and conclude no less from fewer candidates.
    fn conclude(&self, board: &Board, state: &State) -> Effect;

    /// All that `conclude` looks at, apart from the cells that it only removes from.
    fn reads(&self, board: &Board) -> Reads;

    /// The typed reason for this effect, citing what it relies on.
    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason;

    /// The hidden cage or list that it makes known, which the board need not have yet.
    fn states(&self) -> Option<&Group> {
        None
    }

    /// The same argument with one premise less, in every way that might still conclude something.
    fn simpler(&self) -> Vec<Rc<dyn Argument>> {
        Vec::new()
    }

    /// How much there is to look through in this position.
    fn size(&self, board: &Board, state: &State) -> Size {
        let reads = self.reads(board);
        let cases = reads.lists.iter().map(|&group| state.live(group).count_ones()).sum();
        Size { cases, houses: 0, terms: (reads.lists.len() + reads.clues.len()) as u32 }
    }
}

/// The premises of an argument.
#[derive(Clone, Default)]
pub(crate) struct Reads {
    pub cells: CellSet,
    /// The digits that matter in those cells.
    pub digits: Digits,
    /// Groups whose combinations matter.
    pub lists: SmallVec<[GroupId; 4]>,
    /// Groups of which only the clue matters.
    pub clues: SmallVec<[GroupId; 4]>,
    pub need: Need,
}

/// How much of what an argument reads it needs. This only saves the trimmer work.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Need {
    #[default]
    Some,
    /// Every missing candidate.
    All,
    /// Some, and it may itself conclude what an earlier step on the same cells did.
    Overlapping,
}

impl Reads {
    pub fn cells(cells: CellSet) -> Self {
        Self { cells, digits: Digits::all(16), ..Self::default() }
    }

    fn digit(cells: CellSet, digit: u8) -> Self {
        Self { cells, digits: Digits::only(digit), ..Self::default() }
    }

    /// Also reads the group's cells, and its combinations if it has a list.
    pub fn with_group(mut self, board: &Board, group: GroupId) -> Self {
        self.cells |= board.groups[group].set;
        let groups = if board.groups[group].is_listed() { &mut self.lists } else { &mut self.clues };
        if !groups.contains(&group) {
            groups.push(group);
        }
        self
    }

    fn needing(self, need: Need) -> Self {
        Self { need, ..self }
    }
}

/// How big an argument is, for the grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    /// Combinations, options, links or inner steps to look through.
    pub cases: u32,
    /// Houses that are added up or compared.
    pub houses: u32,
    /// Cages, facts and known digits that enter the arithmetic.
    pub terms: u32,
}

/// An argument that makes progress, with what it concludes.
pub(crate) struct Found {
    pub argument: Rc<dyn Argument>,
    pub effect: Effect,
}

impl Found {
    /// The argument, if it concludes anything here.
    #[inline]
    pub fn of(argument: impl Argument + 'static, board: &Board, state: &State) -> Option<Self> {
        let effect = argument.conclude(board, state);
        (!effect.is_empty()).then(|| Self { argument: Rc::new(argument), effect })
    }
}

/// False for a rule that this puzzle gives nothing, or too much, to look at. The solver leaves such a rule out.
pub(crate) fn applies(rule: Rule, board: &Board) -> bool {
    let variants = &board.variants;
    match rule {
        Rule::CrossOver => variants.has_odd_peers,
        Rule::Leftovers => !variants.leftovers.is_empty(),
        Rule::Relation | Rule::RelationChain | Rule::EqualCages => !variants.signs.is_empty(),
        Rule::MissingSum => variants.has_unclued,
        Rule::Squeeze => usize::from(board.size) <= squeeze::LARGEST_GRID,
        _ => true,
    }
}

/// Offers the moves that the rule can make. What-ifs and guesses run the other rules, so the solver makes those.
pub(crate) fn find(rule: Rule, scan: &mut Scan) {
    match rule {
        Rule::NakedSingle | Rule::HiddenSingle | Rule::LastCell => singles::find(rule, scan),
        Rule::ForcedCombination => combinations::forced(scan),
        Rule::CageCombinations => combinations::unused_digits(scan),
        Rule::RepeatedDigit => combinations::repeated_digit(scan),
        Rule::RuleOf45 => innies::one_house(scan),
        Rule::CageLine => locked::cage_line(scan),
        Rule::HiddenOperation => combinations::hidden_operation(scan),
        Rule::CombinationElimination => combinations::elimination(scan),
        Rule::CageHiddenSingle => locked::hidden_single(scan),
        Rule::SingleInnieOutie => innies::single(scan),
        Rule::Pointing => fish::pointing(scan),
        Rule::NakedSubset => subsets::naked(scan),
        Rule::HiddenSubset => subsets::hidden(scan),
        Rule::InniesOuties => innies::small(scan),
        Rule::CagePlacement => combinations::placement(scan),
        Rule::CommonPeers => locked::common_peers(scan),
        Rule::CagePointing => counting::cage_pointing(scan),
        Rule::XWing => fish::plain(scan, 2),
        Rule::Blocker => blocker::find(scan),
        Rule::InniesOutiesLarge => innies::large(scan),
        Rule::InnieOutieDifference => difference::find(scan),
        Rule::KillerSubset => killer_subset::find(scan),
        Rule::Parity => tally::parity(scan),
        Rule::RegionSums => tally::region_sums(scan),
        Rule::LineProduct => tally::line_product(scan),
        Rule::DigitCounting => counting::digit_counting(scan),
        Rule::CombinedCages => combined::find(scan),
        Rule::Overlap => algebra::overlap(scan),
        Rule::SumAlgebra => algebra::sum_algebra(scan),
        Rule::JointFillings => joint::find(scan),
        Rule::Skyscraper => chain::skyscraper(scan),
        Rule::XyWing => wings::find(scan, 2),
        Rule::XyzWing => wings::find(scan, 3),
        Rule::FinnedXWing => fish::finned(scan),
        Rule::Swordfish => fish::plain(scan, 3),
        Rule::Jellyfish => fish::plain(scan, 4),
        Rule::CrossOver => cross_over::find(scan),
        Rule::Leftovers => leftovers::find(scan),
        Rule::Relation => relations::single(scan),
        Rule::RelationChain => relations::chain(scan),
        Rule::MissingSum => missing_sums::missing_sum(scan),
        Rule::EqualCages => missing_sums::equal_cages(scan),
        Rule::Squeeze => squeeze::find(scan),
        Rule::Chain => chain::shortest(scan),
        Rule::WhatIf | Rule::Cases | Rule::LongWhatIf | Rule::Guess | Rule::Own => {}
    }
}
