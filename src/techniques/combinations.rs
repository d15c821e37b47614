//! A group's combinations against its cells' candidates, in several strengths.
//!
//! The cells hold one of the combinations, so a digit in none of them goes, and a combination that cannot be put
//! into the cells is struck. The weaker strengths stay apart because they are the shorter reason.
//!
//! ```text
//! 10(2), beside a 6:  {1,9} {2,8} {3,7} {4,6}  →  {4,6} is struck, and with it the 4s
//! ```

use std::rc::Rc;

use smallvec::SmallVec;

use super::citing::spelt;
use super::{Argument, Citing, Found, Need, Reads, Scan, bounds, locked};
use crate::board::{Board, CellSet, Clue, Combo, Effect, Group, GroupId, MAX_OPEN, State};
use crate::cages::{Listing, Matcher};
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
    let is_forced =
        |board: &Board, state: &State, group| state.is_forced(group) && board.groups[group].set.meets(state.open);
    scan.each_group_twice(
        |board, state, group| if is_forced(board, state, group) { strip_cells(board, state, group) } else { None },
        |board, state, group| if is_forced(board, state, group) { locked::forced(board, state, group) } else { None },
    )
}

/// Takes from the group's cells the digits that none of its combinations holds.
pub(crate) fn strip_cells(board: &Board, state: &State, group: GroupId) -> Option<Found> {
    let used = used_digits(board, state, group);
    let held = board.groups[group].cells.iter().fold(Digits::NONE, |held, &cell| held | state.digits(cell));
    if held.is_subset(used) && !used.is_empty() {
        return None;
    }
    Found::of(Combinations { group, strength: Strength::Union }, board, state)
}

#[inline]
fn used_digits(board: &Board, state: &State, group: GroupId) -> Digits {
    state.combos(board, group).fold(Digits::NONE, |used, combo| used | combo.digits)
}

pub(super) fn unused_digits(scan: &mut Scan) {
    scan.each_group_once(|board, state, group| {
        if board.groups[group].is_listed() {
            strip_cells(board, state, group)
        } else {
            bounds::find(board, state, group)
        }
    })
}

pub(super) fn repeated_digit(scan: &mut Scan) {
    scan.each_group_once(|board, state, group| {
        let cells = board.groups[group].set;
        let is_small_cage = board.root(group) < board.cage_count && board.groups[group].cells.len() <= MAX_BENT;
        if board.groups[group].distinct || !is_small_cage || !state.is_forced(group) {
            return None;
        }
        let known: SmallVec<[u8; 4]> = cells.iter().filter_map(|cell| state.digits(cell).single()).collect();
        let rest = state.combos(board, group).next()?.less(&known)?;
        rest.repeats().then(|| Found::of(Combinations { group, strength: Strength::Sole }, board, state))?
    })
}

pub(super) fn hidden_operation(scan: &mut Scan) {
    scan.each_group_once(|board, state, group| {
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
    scan.each_group_once(|board, state, group| match &board.groups[group] {
        listed if listed.is_listed() => fit(board, state, group),
        large if large.is_two_sided() || !large.set.meets(state.open) => None,
        _ => first_list(board, state, group, can_create),
    })
}

pub(super) fn placement(scan: &mut Scan) {
    scan.each_group_once(|board, state, group| {
        let open = open_count(board, state, group);
        if open < 2 || !board.groups[group].is_listed() {
            return None;
        }
        board.spend(open as u64 * u64::from(1 + state.live(group).count_ones()));
        Found::of(Combinations { group, strength: Strength::Placed }, board, state)
    })
}

#[inline]
fn open_count(board: &Board, state: &State, group: GroupId) -> usize {
    board.groups[group].cells.iter().map(|&cell| usize::from(state.open.contains(cell))).sum()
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
    let combos = fitting(board, state, group)?;
    let list = (can_create && !combos.is_empty()).then(|| Group {
        combos: Some(combos.to_vec()),
        lists: Some(group),
        ..board.groups[group].clone()
    });
    Found::of(FirstList { group, list }, board, state)
}

fn fitting(board: &Board, state: &State, group: GroupId) -> Option<Rc<[Combo]>> {
    board.fitting(state, group, || Fit::new(board, state, &board.groups[group]).list())
}

/// The quick test of a combination: it holds the known digits, and the open cells can each take one of the others,
/// and between them all.
struct Fit<'a> {
    board: &'a Board,
    state: &'a State,
    group: &'a Group,
    /// The known digits and the other cells' candidates. A group that is listed has at most 16 cells.
    known: [u8; 16],
    open: [Digits; 16],
    open_count: usize,
    available: Digits,
    /// The known digits as a set.
    held: Digits,
}

impl<'a> Fit<'a> {
    #[inline]
    fn new(board: &'a Board, state: &'a State, group: &'a Group) -> Self {
        let (known, open) = ([0; 16], [Digits::NONE; 16]);
        let mut fit =
            Self { board, state, group, known, open, open_count: 0, available: Digits::NONE, held: Digits::NONE };
        for (at, &cell) in group.cells.iter().enumerate() {
            let digits = state.digits(cell);
            if let Some(digit) = digits.single() {
                fit.known[at - fit.open_count] = digit;
                fit.held |= digits;
            } else {
                fit.open[fit.open_count] = digits;
                fit.open_count += 1;
                fit.available |= digits;
            }
        }
        fit
    }

    #[inline]
    fn known(&self) -> &[u8] {
        &self.known[..self.group.cells.len() - self.open_count]
    }

    /// The digits that the combination leaves for the open cells, if it fits.
    #[inline]
    fn rest(&self, combo: Combo) -> Option<Digits> {
        // Most combinations fail here, which spares taking the known digits out one by one.
        (self.held.is_subset(combo.digits) && combo.digits.is_subset(self.held | self.available)).then_some(())?;
        let rest = combo.less(self.known())?.digits;
        let has_room = |digit: u8| combo.count(digit) == 1 || combo.count(digit) <= self.most(digit);
        let fits = self.can_take(rest) && (!combo.repeats() || combo.digits.iter().all(has_room));
        fits.then_some(rest)
    }

    fn most(&self, digit: u8) -> u8 {
        let places = self.group.set & self.state.places(digit);
        if self.group.distinct || !places.has_several() {
            u8::from(!places.is_empty())
        } else {
            self.board.most_repeats(places)
        }
    }

    fn list(&self) -> Option<Vec<Combo>> {
        let most: [u8; 16] = std::array::from_fn(|at| self.most(at as u8 + 1));
        let listing = Listing::new(self.group.clue, self.group.cells.len(), &most[..self.board.size.into()]);
        // The listing repeats no digit more often than there is room for.
        listing
            .holding(self.known())
            .list(|combo| combo.less(self.known()).is_some_and(|rest| self.can_take(rest.digits)))
    }

    #[inline]
    fn can_take(&self, rest: Digits) -> bool {
        rest.is_subset(self.available) && self.open[..self.open_count].iter().all(|digits| digits.meets(rest))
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
            Strength::Fit => open_count(board, state, self.group) <= 2,
            Strength::Sole | Strength::Placed => true,
        }
    }

    fn conclude_union(&self, board: &Board, state: &State) -> Effect {
        let used = used_digits(board, state, self.group);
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
        if open_count(board, state, self.group) > MAX_OPEN {
            return effect;
        }
        let (matcher, mut filler) = (Matcher::new(group.cells.iter().map(|&cell| state.digits(cell))), None);
        let (mut left, mut used) = (0u32, [Digits::NONE; 16]);
        for (index, combo) in group.among(state.live(self.group)) {
            let fits = match &matcher {
                Some(matcher) if !combo.repeats() => matcher.mark_used(combo.digits, &mut used),
                _ => filler.get_or_insert_with(|| board.filler(state, &group.cells)).mark_used(combo, &mut used),
            };
            left |= u32::from(fits) << index;
        }
        if left.count_ones() <= MAX_PLACED {
            effect.keep_combos(state, self.group, left);
            let open = group.cells.iter().zip(used).filter(|&(&cell, _)| state.open.contains(cell));
            open.for_each(|(&cell, digits)| effect.keep(state, cell, digits));
        }
        effect
    }
}

impl Argument for Combinations {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let effect = match self.strength {
            Strength::Union => self.conclude_union(board, state),
            Strength::Sole if state.has_choice(self.group) => Effect::default(),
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
        let Some(combos) = fitting(board, state, self.group) else { return Effect::default() };
        let fit = Fit::new(board, state, &board.groups[self.group]);
        let mut effect = Effect { contradiction: combos.is_empty(), ..Effect::default() };
        let used = combos
            .iter()
            .filter_map(|combo| combo.less(fit.known()))
            .fold(Digits::NONE, |used, rest| used | rest.digits);
        fit.keep_in_open_cells(&mut effect, used);
        effect.creates =
            self.states().filter(|list| list.combos.as_deref() == Some(&combos)).map(|list| board.id_for(list));
        effect.settled()
    }

    fn states(&self) -> Option<&Group> {
        self.list.as_ref()
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::cells(CellSet::EMPTY).with_group(board, self.group)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let left = fitting(citing.board, citing.state, self.group).unwrap_or_default();
        let left = left.iter().copied().map(spelt).collect();
        Reason::Combinations {
            group: citing.clue(self.group),
            combos: Vec::new(),
            left,
            placed: false,
            evidence: Vec::new(),
        }
    }

    fn size(&self, board: &Board, state: &State) -> super::Size {
        let listed = fitting(board, state, self.group).map_or(0, |combos| combos.len());
        super::Size { cases: listed as u32, houses: 0, terms: 1 }
    }
}
