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
use crate::board::{Board, CellSet, Effect, GroupId, HouseId, State, bits};
use crate::model::Digits;
use crate::step::{Premise, Reason};

pub(super) const LARGEST: usize = 4;

pub(super) fn naked(scan: &mut Scan) {
    scan.each_house_by_cost(|board, state, house| naked_among(board, state, board.houses[house]));
    scan.each_group(|board, state, group| {
        let is_killer_cage = board.cages_differ && board.root(group) < board.cage_count;
        let cells = if is_killer_cage { board.groups[group].set } else { CellSet::EMPTY };
        naked_among(board, state, cells).map(|(_, found)| found)
    });
}

fn naked_among<'a>(board: &'a Board, state: &'a State, unit: CellSet) -> impl Iterator<Item = (usize, Found)> + 'a {
    let open: SmallVec<[u8; 16]> = (unit & state.open).iter().map(|cell| cell as u8).collect();
    subsets(open.iter().map(|&cell| state.digits(cell.into()).bits()).collect()).filter_map(move |(members, digits)| {
        let (cells, digits) = (bits(members).map(|at| open[at].into()).collect(), Digits::from_bits(digits));
        Some((digits.len(), Found::of(NakedSubset { cells, digits }, board, state)?))
    })
}

pub(super) fn hidden(scan: &mut Scan) {
    scan.each_house_by_cost(|board, state, house| {
        let open: SmallVec<[u8; 16]> = (board.houses[house] & state.open).iter().map(|cell| cell as u8).collect();
        let unplaced = board.all_digits() - state.digits_in(board.houses[house] - state.open);
        let digits: SmallVec<[u8; 16]> = unplaced.iter().collect();
        let mut places = [0u16; 17];
        for (at, &cell) in open.iter().enumerate() {
            state.digits(cell.into()).iter().for_each(|digit| places[usize::from(digit)] |= 1 << at);
        }
        subsets(digits.iter().map(|&digit| places[usize::from(digit)]).collect()).filter_map(
            move |(members, places)| {
                let digits: Digits = bits(members).map(|at| digits[at]).collect();
                let cells = bits(places).map(|at| open[at].into()).collect();
                Some((digits.len(), Found::of(HiddenSubset { house, cells, digits }, board, state)?))
            },
        )
    })
}

/// The tight sets of every size, the smallest first.
fn subsets(sets: SmallVec<[u16; 16]>) -> impl Iterator<Item = (u16, u16)> {
    (2..sets.len().min(LARGEST + 1)).flat_map(move |size| tight_sets(&sets, size))
}

type TightSets = SmallVec<[(u16, u16); 4]>;

/// Each choice of `size` of the sets, as bits, whose union has `size` members, with that union.
pub(super) fn tight_sets(sets: &[u16], size: usize) -> TightSets {
    fn grow(sets: &[(usize, u16)], (size, more): (u32, usize), (members, union): (u16, u16), found: &mut TightSets) {
        if more == 0 {
            return found.extend((union.count_ones() == size).then_some((members, union)));
        }
        for next in 0..(sets.len() + 1).saturating_sub(more) {
            let chosen = (members | 1 << sets[next].0, union | sets[next].1);
            if chosen.1.count_ones() <= size {
                grow(&sets[next + 1..], (size, more - 1), chosen, found);
            }
        }
    }
    let is_small = |(_, set): &(usize, u16)| (2..=size).contains(&(set.count_ones() as usize));
    let small: SmallVec<[(usize, u16); 16]> = sets.iter().copied().enumerate().filter(is_small).collect();
    let mut found = TightSets::new();
    grow(&small, (size as u32, size), (0, 0), &mut found);
    found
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
