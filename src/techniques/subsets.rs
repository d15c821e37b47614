//! Naked and hidden pairs, triples and quads.
//!
//! If n cells that all differ have only n digits between them, they use them all up. If n digits of a house have
//! only n places, they fill them.
//!
//! ```text
//! {1,2}  {1,2}  {1,2,5}  {2,7}   →   {1,2}  {1,2}  {5}  {7}
//! ```

use smallvec::SmallVec;

use super::{Argument, Citing, Found, Need, Reads, Scan, Size};
use crate::board::{Board, CellId, CellSet, Effect, GroupId, HouseId, State, bits};
use crate::model::Digits;
use crate::step::{Premise, Reason};

pub(super) const LARGEST: usize = 4;

pub(super) fn naked(scan: &mut Scan) -> Option<Found> {
    let in_house = scan.best_house(|scan, house| naked_among(scan.board, scan.state, scan.board.houses[house]));
    in_house.or_else(|| {
        scan.first_group(|Scan { board, state, .. }, group| {
            let is_killer_cage = board.cages_differ && board.root(group) < board.cage_count;
            naked_among(board, state, is_killer_cage.then_some(board.groups[group].set)?).map(|(_, found)| found)
        })
    })
}

fn naked_among(board: &Board, state: &State, unit: CellSet) -> Option<(usize, Found)> {
    let open: SmallVec<[CellId; 16]> = (unit & state.open).iter().collect();
    let digits: SmallVec<[u16; 16]> = open.iter().map(|&cell| state.digits(cell).bits()).collect();
    smallest_tight_set(&digits, |members, digits| {
        let cells = bits(members).map(|at| open[at]).collect();
        Found::of(NakedSubset { cells, digits: Digits::from_bits(digits) }, board, state)
    })
}

pub(super) fn hidden(scan: &mut Scan) -> Option<Found> {
    scan.best_house(|Scan { board, state, .. }, house| {
        let open: SmallVec<[CellId; 16]> = (board.houses[house] & state.open).iter().collect();
        let unplaced = board.all_digits() - state.digits_in(board.houses[house] - state.open);
        let digits: SmallVec<[u8; 16]> = unplaced.iter().collect();
        let mut places = [0u16; 17];
        for (at, &cell) in open.iter().enumerate() {
            state.digits(cell).iter().for_each(|digit| places[usize::from(digit)] |= 1 << at);
        }
        let places: SmallVec<[u16; 16]> = digits.iter().map(|&digit| places[usize::from(digit)]).collect();
        smallest_tight_set(&places, |members, places| {
            let (digits, cells) = (bits(members).map(|at| digits[at]).collect(), bits(places).map(|at| open[at]));
            Found::of(HiddenSubset { house, cells: cells.collect(), digits }, board, state)
        })
    })
}

fn smallest_tight_set(sets: &[u16], mut accept: impl FnMut(u16, u16) -> Option<Found>) -> Option<(usize, Found)> {
    (2..sets.len().min(LARGEST + 1)).find_map(|size| Some((size, tight_set(sets, size, &mut accept)?)))
}

/// Offers `accept` each choice of `size` of the sets, as bits, whose union has `size` members, with that union.
pub(super) fn tight_set(
    sets: &[u16],
    size: usize,
    accept: &mut impl FnMut(u16, u16) -> Option<Found>,
) -> Option<Found> {
    fn grow(
        sets: &[(usize, u16)],
        (size, more): (u32, usize),
        (members, union): (u16, u16),
        accept: &mut impl FnMut(u16, u16) -> Option<Found>,
    ) -> Option<Found> {
        if more == 0 {
            return if union.count_ones() == size { accept(members, union) } else { None };
        }
        (0..(sets.len() + 1).saturating_sub(more)).find_map(|next| {
            let chosen = (members | 1 << sets[next].0, union | sets[next].1);
            (chosen.1.count_ones() <= size).then(|| grow(&sets[next + 1..], (size, more - 1), chosen, accept))?
        })
    }
    let is_small = |(_, set): &(usize, u16)| (2..=size).contains(&(set.count_ones() as usize));
    let small: SmallVec<[(usize, u16); 16]> = sets.iter().copied().enumerate().filter(is_small).collect();
    grow(&small, (size as u32, size), (0, 0), accept)
}

struct NakedSubset {
    cells: CellSet,
    digits: Digits,
}

impl NakedSubset {
    /// The killer cage that holds all the cells.
    fn cage(&self, board: &Board) -> Option<GroupId> {
        let cage = board.groups_at[self.cells.first()?].first()?;
        (board.cages_differ && cage < board.cage_count && self.cells.is_subset(board.groups[cage].set)).then_some(cage)
    }
}

impl Argument for NakedSubset {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        if state.digits_in(self.cells).is_subset(self.digits) {
            let cage = self.cage(board).map_or(CellSet::EMPTY, |cage| board.groups[cage].set);
            let shared = board.cells_of(board.houses_holding(self.cells)) | cage;
            effect.remove_from_all(state, shared - self.cells, self.digits);
        }
        effect
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads { digits: board.all_digits() - self.digits, ..Reads::cells(self.cells) }.needing(Need::All)
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let board = citing.board;
        let mut losers: CellSet = effect.removals().map(|(cell, _)| cell).collect();
        let mut houses: Vec<HouseId> = bits(board.houses_holding(self.cells)).collect();
        houses.sort_by_key(|&house| std::cmp::Reverse((board.houses[house] & losers).len()));
        let mut within = Vec::new();
        for house in houses {
            if board.houses[house].meets(losers) {
                losers -= board.houses[house];
                within.push(Premise::House(citing.house(house)));
            }
        }
        within.extend(self.cage(board).filter(|_| !losers.is_empty()).map(|cage| citing.clue(cage)));
        Reason::NakedSubset { within, cells: citing.cells(self.cells), digits: self.digits }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.digits.len() as u32, houses: 1, terms: 0 }
    }
}

struct HiddenSubset {
    house: HouseId,
    cells: CellSet,
    digits: Digits,
}

impl Argument for HiddenSubset {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        if !state.holding_any(self.digits).meets(board.houses[self.house] - self.cells) {
            self.cells.iter().for_each(|cell| effect.keep(state, cell, self.digits));
        }
        effect
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads { digits: self.digits, ..Reads::cells(board.houses[self.house] - self.cells) }.needing(Need::All)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        Reason::HiddenSubset { house: citing.house(self.house), cells: citing.cells(self.cells), digits: self.digits }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.digits.len() as u32, houses: 1, terms: 0 }
    }
}
