//! Where the options of a group's part come from: the group's list, less what leaves its other cells no way.

use itertools::Itertools;

use super::Scene;
use super::combinations::less;
use super::group::Group;
use super::names::or;
use crate::model::Cell;
use crate::step::reason::{Segment, Share};
use crate::step::{Combo, Premise};

/// What the other cells would have to hold is named while it is no more combinations than this.
const MOST_RESTS: usize = 4;
/// A larger part has too many orders to go through.
const MOST_CELLS: usize = 5;

impl Scene<'_> {
    /// The group's list, unless a line has given it, and why the part lacks options that this list and its candidates
    /// seem to allow.
    pub(super) fn behind_part(&self, part: &Segment) -> String {
        let Some(group) = self.split(part.group, &part.cells) else { return String::new() };
        let is_out = |option: &[u8]| !part.options.contains(&option.iter().copied().collect());
        match self.list_behind(&group) {
            Some(list) => list + &self.unfit(&group, &part.cells, is_out).unwrap_or_default(),
            None => self.unfit_in(&group, &part.cells, is_out).unwrap_or_default(),
        }
    }

    /// The same before a count, which writes a short list beside the group's name and needs none unless some `is_out`.
    pub(super) fn behind_share(&self, share: &Share, is_out: impl Fn(&[u8]) -> bool) -> String {
        let Some(group) = self.split(share.group, &share.cells) else { return String::new() };
        let sentences = match self.list_behind(&group).filter(|_| self.few_combos(&group).is_none()) {
            Some(list) => self.unfit(&group, &share.cells, is_out).map(|unfit| list + &unfit),
            None => self.unfit_in(&group, &share.cells, is_out),
        };
        sentences.unwrap_or_default()
    }

    fn list_behind(&self, group: &Group<'_>) -> Option<String> {
        let combos = self.all_combos(group).filter(|_| group.listed.is_none() && self.written(group).is_none())?;
        let live = self.live(group, combos);
        let (name, listed, aside) = (&group.name, self.combos(&live.combos), &live.aside);
        Some(say!(self, "{name} is {listed}{aside}. ", "{name} = {listed}{aside}; "))
    }

    fn unfit_in(&self, group: &Group<'_>, part: &[Cell], is_out: impl Fn(&[u8]) -> bool) -> Option<String> {
        let (name, unfit) = (&group.bare, self.unfit(group, part, is_out)?);
        Some(say!(self, "in {name}, {unfit}", "{name}: {unfit}"))
    }

    fn unfit(&self, group: &Group<'_>, part: &[Cell], is_out: impl Fn(&[u8]) -> bool) -> Option<String> {
        let others = group.cells.iter().copied().filter(|cell| !part.contains(cell));
        let (known, open): (Vec<Cell>, Vec<Cell>) = others.partition(|&cell| self.known(cell).is_some());
        let known = known.into_iter().filter_map(|cell| self.known(cell)).collect_vec();
        let combos = self.all_combos(group).filter(|_| !open.is_empty())?;
        let mut splits = Vec::new();
        for combo in self.live(group, combos).combos.iter().filter_map(|combo| less(combo, &known)) {
            let options = combo.iter().copied().combinations(part.len());
            let out = options.filter(|option| is_out(option) && self.seems_to_fit(part, option));
            splits.extend(out.filter_map(|option| Some((option.clone(), less(&combo, &option)?))));
        }
        let (mut options, rests): (Vec<Combo>, Vec<Combo>) = splits.into_iter().sorted().dedup().unzip();
        options.dedup();
        let repeat = if rests.iter().any(|rest| self.seems_to_fit(&open, rest)) { " without a repeat" } else { "" };
        // Each rest is written on its own, so that they stay in the order of their options.
        let rests = rests.into_iter().unique().map(|rest| self.combos(&[rest])).collect_vec();
        let named = if rests.len() > MOST_RESTS { String::new() } else { format!(" ({})", or(&rests)) };
        let (part, open, listed) = (self.names.together(part), self.names.together(&open), self.combos(&options));
        (!options.is_empty()).then(|| {
            say!(
                self,
                "{part} cannot hold {listed}, as the rest{named} would not fit {open}{repeat}. ",
                "{part} ≠ {listed} (no fit in {open}); "
            )
        })
    }

    /// The group, if these are only some of its cells.
    fn split(&self, group: Option<Premise>, part: &[Cell]) -> Option<Group<'_>> {
        Some(self.group(group?)).filter(|group| part.len() < group.cells.len())
    }

    fn seems_to_fit(&self, cells: &[Cell], digits: &[u8]) -> bool {
        cells.len() <= MOST_CELLS
            && digits.iter().permutations(cells.len()).any(|order| {
                let filled = || cells.iter().copied().zip(order.iter().copied().copied());
                filled().all(|(cell, digit)| self.position.candidates(cell).contains(digit))
                    && filled()
                        .tuple_combinations()
                        .all(|((a, x), (b, y))| x != y || !self.names.puzzle.peers(a).contains(&b))
            })
    }
}
