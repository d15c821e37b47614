//! Where the options of a group's part come from: the group's list, less what leaves its other cells no way.

use itertools::Itertools;

use super::Scene;
use super::combinations::less;
use super::group::Group;
use crate::model::Cell;
use crate::step::{Combo, Premise};

/// What the other cells would have to hold is named while it is no more combinations than this.
const MOST_RESTS: usize = 4;
/// A larger part has too many orders to go through.
const MOST_CELLS: usize = 5;

impl Scene<'_> {
    /// "the 13(3) at r6c5 is {1,3,9} or {1,4,8}. ", if a part of it is argued from and no line has listed it.
    pub(super) fn list_behind(&self, group: Option<Premise>, part: &[Cell]) -> String {
        let Some(group) = self.split(group, part).filter(|it| it.listed.is_none() && self.written(it).is_none()) else {
            return String::new();
        };
        let Some(live) = self.all_combos(&group).map(|combos| self.live(&group, combos)) else { return String::new() };
        let (name, listed, aside) = (&group.name, self.combos(&live.combos), &live.aside);
        say!(self, "{name} is {listed}{aside}. ", "{name} = {listed}{aside}; ")
    }

    /// A sentence on the options that the list and the part's candidates seem to allow, though `is_out` says that the
    /// step found no arrangement with them. It is to pass over those that would make no difference.
    pub(super) fn unfit(&self, group: Option<Premise>, part: &[Cell], is_out: impl Fn(&[u8]) -> bool) -> String {
        let Some(group) = self.split(group, part).filter(|_| part.len() <= MOST_CELLS) else { return String::new() };
        let others = group.cells.iter().copied().filter(|cell| !part.contains(cell));
        let (known, open): (Vec<Cell>, Vec<Cell>) = others.partition(|&cell| self.known(cell).is_some());
        let known = known.into_iter().filter_map(|cell| self.known(cell)).collect_vec();
        let (mut options, mut rests) = (Vec::new(), Vec::new());
        for combo in self.live(&group, self.all_combos(&group).unwrap_or_default()).combos {
            let Some(combo) = less(&combo, &known) else { continue };
            for option in combo.iter().copied().combinations(part.len()) {
                if is_out(&option) && self.seems_to_fit(part, &option) {
                    rests.extend(less(&combo, &option));
                    options.push(option);
                }
            }
        }
        if options.is_empty() || open.is_empty() {
            return String::new();
        }
        let [options, rests] = [options, rests].map(|all| all.into_iter().sorted().dedup().collect::<Vec<Combo>>());
        let (part, open, options) = (self.names.together(part), self.names.together(&open), self.combos(&options));
        let rests = if rests.len() > MOST_RESTS {
            format!("complete {}", group.bare)
        } else {
            format!("be {}", self.combos(&rests))
        };
        say!(
            self,
            "{part} cannot hold {options}, as {open} could not then {rests}. ",
            "{part} ≠ {options} (no fit in {open}); "
        )
    }

    /// The group, if these are only some of its cells.
    fn split(&self, group: Option<Premise>, part: &[Cell]) -> Option<Group<'_>> {
        Some(self.group(group?)).filter(|group| part.len() < group.cells.len())
    }

    fn seems_to_fit(&self, cells: &[Cell], digits: &[u8]) -> bool {
        digits.iter().permutations(cells.len()).any(|order| {
            let filled = || cells.iter().copied().zip(order.iter().copied().copied());
            filled().all(|(cell, digit)| self.position.candidates(cell).contains(digit))
                && filled()
                    .tuple_combinations()
                    .all(|((a, x), (b, y))| x != y || !self.names.puzzle.peers(a).contains(&b))
        })
    }
}
