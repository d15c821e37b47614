//! A group's combinations against its cells' candidates, in several strengths.
//!
//! The cells hold one of the combinations, so a digit in none of them goes, and a combination that cannot be put
//! into the cells is struck. The weaker strengths stay apart because they are the shorter reason.
//!
//! ```text
//! 10(2), beside a 6:  {1,9} {2,8} {3,7} {4,6}  →  {4,6} is struck, and with it the 4s
//! ```

use smallvec::SmallVec;

use super::citing::spelt;
use super::scan::and_then;
use super::{Argument, Citing, Found, Need, Reads, Scan, bounds, locked};
use crate::board::{Board, CellSet, Clue, Combo, Effect, Group, GroupId, State};
use crate::cages::Listing;
use crate::model::Digits;
use crate::step::Reason;

/// The most combinations whose digits a reader is asked to match to cells.
pub(super) const MAX_PLACED: u32 = 16;
/// The most cells of a cage in which the places of a repeated digit are plain to see.
pub(super) const MAX_BENT: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strength {
    /// Strikes nothing.
    Union,
    /// Looks at which digits the cells have, and matches them to cells only when two are open.
    Fit,
    /// Matches digits to cells, once one combination is left.
    Sole,
    /// Matches digits to cells.
    Placed,
}

pub(super) fn forced(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let is_forced = state.live(group).is_power_of_two() && board.groups[group].set.meets(state.open);
        let inside = is_forced.then(|| strip_cells(board, state, group));
        and_then(inside.flatten(), move || is_forced.then(|| locked::forced(board, state, group))?)
    })
}

/// Takes from the group's cells the digits that none of its combinations holds.
pub(crate) fn strip_cells(board: &Board, state: &State, group: GroupId) -> Option<Found> {
    Found::of(Combinations { group, strength: Strength::Union }, board, state)
}

pub(super) fn unused_digits(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        if board.groups[group].is_listed() {
            strip_cells(board, state, group)
        } else {
            bounds::find(board, state, group)
        }
    })
}

pub(super) fn repeated_digit(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let cells = board.groups[group].set;
        let is_small_cage = board.root(group) < board.cage_count && cells.len() <= MAX_BENT;
        if !is_small_cage || !state.live(group).is_power_of_two() {
            return None;
        }
        let known: SmallVec<[u8; 4]> = cells.iter().filter_map(|cell| state.digits(cell).single()).collect();
        let rest = state.combos(board, group).next()?.less(&known)?;
        rest.repeats().then(|| Found::of(Combinations { group, strength: Strength::Sole }, board, state))?
    })
}

pub(super) fn hidden_operation(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let Clue::Other { target, ops: ops @ [_, _, ..] } = board.groups[group].clue else { return None };
        let found = fit(board, state, group)?;
        let possible = |live: u32| {
            let combos = board.groups[group].among(live).map(|(_, combo)| spelt(combo));
            ops.iter().filter(|op| combos.clone().any(|combo| op.makes(target, &combo))).count()
        };
        let live = state.live(group);
        (possible(live & !found.effect.struck_from(group)) < possible(live)).then_some(found)
    })
}

pub(super) fn elimination(scan: &mut Scan) {
    let can_create = scan.can_create();
    scan.each_group(|board, state, group| match &board.groups[group] {
        listed if listed.is_listed() => fit(board, state, group),
        large if large.is_two_sided() || !large.set.meets(state.open) => None,
        _ => first_list(board, state, group, can_create),
    })
}

pub(super) fn placement(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let open = (board.groups[group].set & state.open).len();
        if open < 2 || !board.groups[group].is_listed() {
            return None;
        }
        board.spend(open as u64 * u64::from(1 + state.live(group).count_ones()));
        Found::of(Combinations { group, strength: Strength::Placed }, board, state)
    })
}

fn fit(board: &Board, state: &State, group: GroupId) -> Option<Found> {
    let listed = board.groups[group].is_listed();
    let found = Found::of(Combinations { group: listed.then_some(group)?, strength: Strength::Fit }, board, state)?;
    // Nobody strikes the combinations of a cage that is already filled in.
    (found.effect.contradiction || board.groups[group].set.meets(state.open)).then_some(found)
}

/// Lists a big group's combinations once few enough fit.
fn first_list(board: &Board, state: &State, group: GroupId, can_create: bool) -> Option<Found> {
    board.spend(20);
    let combos = Fit::new(board, state, &board.groups[group]).list()?;
    let list = (can_create && !combos.is_empty()).then(|| Group {
        combos: Some(combos),
        lists: Some(group),
        ..board.groups[group].clone()
    });
    Found::of(FirstList { group, list }, board, state)
}

/// The quick test of a combination: it holds the known digits, and the open cells can each take one of the others,
/// and between them all.
struct Fit<'a> {
    board: &'a Board,
    state: &'a State,
    group: &'a Group,
    known: SmallVec<[u8; 16]>,
    open: SmallVec<[Digits; 16]>,
    available: Digits,
}

impl<'a> Fit<'a> {
    fn new(board: &'a Board, state: &'a State, group: &'a Group) -> Self {
        let mut fit =
            Self { board, state, group, known: SmallVec::new(), open: SmallVec::new(), available: Digits::NONE };
        for &cell in &group.cells {
            let digits = state.digits(cell);
            if let Some(digit) = digits.single() {
                fit.known.push(digit);
            } else {
                fit.open.push(digits);
                fit.available |= digits;
            }
        }
        fit
    }

    /// The digits that the combination leaves for the open cells, if it fits.
    fn rest(&self, combo: Combo) -> Option<Digits> {
        let rest = combo.less(&self.known)?.digits;
        let has_room = |digit: u8| combo.count(digit) == 1 || combo.count(digit) <= self.most(digit);
        let fits = rest.is_subset(self.available)
            && self.open.iter().all(|digits| digits.meets(rest))
            && (!combo.repeats() || combo.digits.iter().all(has_room));
        fits.then_some(rest)
    }

    fn most(&self, digit: u8) -> u8 {
        let most = self.board.most_repeats(self.group.set & self.state.places(digit));
        if self.group.distinct { most.min(1) } else { most }
    }

    fn list(&self) -> Option<Vec<Combo>> {
        let most: SmallVec<[u8; 16]> = (1..=self.board.size).map(|digit| self.most(digit)).collect();
        let listing = Listing::new(self.group.clue, self.group.cells.len(), &most).holding(&self.known);
        listing.list(|combo| self.rest(combo).is_some())
    }

    fn keep_in_open_cells(&self, effect: &mut Effect, digits: Digits) {
        (self.group.set & self.state.open).iter().for_each(|cell| effect.keep(self.state, cell, digits));
    }
}

struct Combinations {
    group: GroupId,
    strength: Strength,
}

impl Combinations {
    fn matches_cells(&self, board: &Board, state: &State) -> bool {
        match self.strength {
            Strength::Union => false,
            Strength::Fit => (board.groups[self.group].set & state.open).len() <= 2,
            Strength::Sole | Strength::Placed => true,
        }
    }

    fn conclude_union(&self, board: &Board, state: &State) -> Effect {
        let used = state.combos(board, self.group).fold(Digits::NONE, |used, combo| used | combo.digits);
        let mut effect = Effect { contradiction: used.is_empty(), ..Effect::default() };
        board.groups[self.group].cells.iter().for_each(|&cell| effect.keep(state, cell, used));
        effect
    }

    fn conclude_fit(&self, board: &Board, state: &State) -> Effect {
        let group = &board.groups[self.group];
        let fit = Fit::new(board, state, group);
        let (mut left, mut used) = (0, Digits::NONE);
        for (index, combo) in group.among(state.live(self.group)) {
            if let Some(rest) = fit.rest(combo) {
                left |= 1 << index;
                used |= rest;
            }
        }
        let mut effect = Effect::default();
        effect.keep_combos(state, self.group, left);
        fit.keep_in_open_cells(&mut effect, used);
        effect
    }

    fn conclude_placed(&self, board: &Board, state: &State) -> Effect {
        let group = &board.groups[self.group];
        let mut effect = Effect::default();
        let Some(mut filler) = board.group_filler(state, self.group) else { return effect };
        let (mut left, mut used) = (0u32, [Digits::NONE; 16]);
        for (index, combo) in group.among(state.live(self.group)) {
            left |= u32::from(filler.mark_used(combo, &mut used)) << index;
        }
        if left.count_ones() <= MAX_PLACED {
            effect.keep_combos(state, self.group, left);
            group.cells.iter().zip(used).for_each(|(&cell, digits)| effect.keep(state, cell, digits));
        }
        effect
    }
}

impl Argument for Combinations {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let effect = match self.strength {
            Strength::Union => self.conclude_union(board, state),
            Strength::Sole if state.live(self.group).count_ones() > 1 => Effect::default(),
            _ if self.matches_cells(board, state) => self.conclude_placed(board, state),
            _ => self.conclude_fit(board, state),
        };
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        let reads = Reads::cells(CellSet::EMPTY).with_group(board, self.group);
        if self.strength == Strength::Union {
            Reads { cells: CellSet::EMPTY, ..reads }
        } else {
            reads.needing(Need::Overlapping)
        }
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let live = citing.state.live(self.group);
        let left = if effect.contradiction { 0 } else { live & !effect.struck_from(self.group) };
        Reason::Combinations {
            group: citing.group(self.group),
            combos: citing.combos(self.group, live),
            left: citing.combos(self.group, left),
            placed: self.matches_cells(citing.board, citing.state),
            evidence: Vec::new(),
        }
    }
}

/// The combinations of a big group that fit its candidates.
struct FirstList {
    group: GroupId,
    /// The group that holds them from now on.
    list: Option<Group>,
}

impl Argument for FirstList {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let fit = Fit::new(board, state, &board.groups[self.group]);
        let Some(combos) = fit.list() else { return Effect::default() };
        let mut effect = Effect { contradiction: combos.is_empty(), ..Effect::default() };
        let used = combos.iter().filter_map(|&combo| fit.rest(combo)).fold(Digits::NONE, |used, rest| used | rest);
        fit.keep_in_open_cells(&mut effect, used);
        effect.creates =
            self.states().filter(|list| list.combos.as_ref() == Some(&combos)).map(|list| board.id_for(list));
        effect.settled()
    }

    fn states(&self) -> Option<&Group> {
        self.list.as_ref()
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::cells(CellSet::EMPTY).with_group(board, self.group)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let left = Fit::new(citing.board, citing.state, &citing.board.groups[self.group]).list().unwrap_or_default();
        let left = left.into_iter().map(spelt).collect();
        Reason::Combinations {
            group: citing.clue(self.group),
            combos: Vec::new(),
            left,
            placed: false,
            evidence: Vec::new(),
        }
    }

    fn size(&self, board: &Board, state: &State) -> super::Size {
        let listed = Fit::new(board, state, &board.groups[self.group]).list().map_or(0, |combos| combos.len());
        super::Size { cases: listed as u32, houses: 0, terms: 1 }
    }
}
