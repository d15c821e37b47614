//! A routine solver, to measure how fast a puzzle gives way when one only keeps pencil marks.
//!
//! In each round it makes at once every deduction of the easiest kind that has any. So a puzzle that always offers many
//! moves takes few rounds, and no order of cells or cages plays a part. It never adds up a house.

use itertools::Itertools;
use smallvec::SmallVec;

use super::fixed::{Fixed, ONE, log2};
use crate::board::{Board, CellId, CellSet, Group, State, bits};
use crate::model::Digits;

/// The ways to fill a cage are listed once its open cells, less the widest, have this few choices between them.
const MOST_CHOICES: u64 = 7000;
/// One filling: sixteen bits for each of up to eight open cells, with the bit of its digit set.
type Filling = u128;

/// Shares of the choice in an empty grid, where a cell with `n` candidates has log₂ `n` of choice.
pub(super) struct Sweep {
    /// What is left after each round. The last is 0 unless the sweep got stuck.
    pub rounds: Vec<Fixed>,
    /// What is left when singles, cages and pairs first fail.
    pub after_pairs: Fixed,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    SinglesAndCages,
    Pairs,
    LockedDigits,
    Subsets,
}

impl Sweep {
    pub fn new(board: &Board, start: &State) -> Self {
        let mut solver = Solver::new(board, start);
        let choice = (0..=u64::from(board.size)).map(|count| log2(count.max(1) * ONE)).collect_vec();
        let whole = (choice[usize::from(board.size)] * board.names.len() as u64).max(1);
        let left = |marks: &[Digits]| marks.iter().map(|digits| choice[digits.len()]).sum::<Fixed>() * ONE / whole;
        let (mut rounds, mut after_pairs) = (Vec::new(), 0);
        loop {
            let before = left(&solver.marks);
            let kinds = [Kind::SinglesAndCages, Kind::Pairs, Kind::LockedDigits, Kind::Subsets];
            let used = kinds.into_iter().find(|&kind| before > 0 && solver.round(kind));
            if used.is_none_or(|kind| kind > Kind::Pairs) {
                after_pairs = before.max(after_pairs);
            }
            rounds.push(left(&solver.marks));
            if used.is_none() {
                return Self { rounds, after_pairs };
            }
        }
    }
}

struct Solver<'b> {
    board: &'b Board,
    marks: Vec<Digits>,
    /// The cells whose digit has left their peers.
    spread: CellSet,
    houses: Vec<SmallVec<[CellId; 16]>>,
    lists: Vec<Option<List>>,
}

impl<'b> Solver<'b> {
    fn new(board: &'b Board, start: &State) -> Self {
        let mut marks = (0..board.names.len()).map(|cell| start.digits(cell)).collect_vec();
        for cage in &board.groups[..board.cage_count] {
            let divides = |&digit: &u8| cage.clue.product().is_none_or(|product| product.is_multiple_of(digit.into()));
            let usable = match &cage.combos {
                Some(combos) => combos.iter().fold(Digits::NONE, |usable, combo| usable | combo.digits),
                None => (1..=board.size).filter(divides).collect(),
            };
            cage.cells.iter().for_each(|&cell| marks[cell] &= usable);
        }
        let houses = board.houses.iter().map(|house| house.iter().collect()).collect();
        Self { board, marks, spread: CellSet::EMPTY, houses, lists: (0..board.cage_count).map(|_| None).collect() }
    }

    /// Makes every deduction of this kind that the marks allow as they stand, and says whether there was one.
    fn round(&mut self, kind: Kind) -> bool {
        let mut next = self.marks.clone();
        match kind {
            Kind::SinglesAndCages => {
                self.singles(&mut next);
                self.cages(&mut next);
            }
            Kind::Pairs => self.subsets(2, &mut next),
            Kind::LockedDigits => self.locked_digits(&mut next),
            Kind::Subsets => self.subsets(self.board.size.into(), &mut next),
        }
        std::mem::replace(&mut self.marks, next) != self.marks
    }

    fn singles(&mut self, next: &mut [Digits]) {
        let marks = &self.marks;
        for cell in (self.board.cells - self.spread).iter().filter(|&cell| marks[cell].single().is_some()) {
            self.spread.insert(cell);
            self.board.peers[cell].iter().for_each(|peer| next[peer] -= marks[cell]);
        }
        for house in &self.houses {
            let tally = |(seen, again), &cell: &CellId| (seen | marks[cell], again | seen & marks[cell]);
            let (seen, again) = house.iter().fold((Digits::NONE, Digits::NONE), tally);
            house.iter().filter(|&&cell| marks[cell].meets(seen - again)).for_each(|&cell| next[cell] &= seen - again);
        }
    }

    fn cages(&mut self, next: &mut [Digits]) {
        for (cage, list) in self.board.groups.iter().zip(&mut self.lists) {
            if list.is_none() {
                *list = List::new(self.board, cage, &self.marks);
            }
            list.iter_mut().for_each(|list| list.narrow(&self.marks, next));
        }
    }

    /// A digit that every filling of a cage puts in one house leaves the rest of that house.
    fn locked_digits(&self, next: &mut [Digits]) {
        for (cage, list) in self.board.groups.iter().zip(&self.lists) {
            let Some(list) = list else { continue };
            for house in bits(cage.shared_houses).map(|house| self.board.houses[house]) {
                let inside = list.pack(|cell| if house.contains(cell) { Digits::all(16) } else { Digits::NONE });
                let mut held = list.fillings.iter().map(|filling| union(filling & inside));
                let locked = held.try_fold(Digits::all(16), |all, one| Some(all & one).filter(|all| !all.is_empty()));
                locked.into_iter().for_each(|locked| (house - cage.set).iter().for_each(|cell| next[cell] -= locked));
            }
        }
    }

    fn subsets(&self, most: usize, next: &mut [Digits]) {
        for house in &self.houses {
            let open: SmallVec<[CellId; 16]> =
                house.iter().copied().filter(|&cell| self.marks[cell].len() > 1).collect();
            self.grow_subset(&open, 0, Digits::NONE, most.min(open.len().saturating_sub(1)), next);
        }
    }

    /// Tries adding each later cell to those `chosen`, which are bits of `open` and have `digits` between them.
    fn grow_subset(&self, open: &[CellId], chosen: u32, digits: Digits, most: usize, next: &mut [Digits]) {
        for at in (u32::BITS - chosen.leading_zeros()) as usize..open.len() {
            let (chosen, digits) = (chosen | 1 << at, digits | self.marks[open[at]]);
            if digits.len() > most {
                continue;
            }
            if digits.len() == chosen.count_ones() as usize {
                (0..open.len()).filter(|other| chosen >> other & 1 == 0).for_each(|other| next[open[other]] -= digits);
            } else {
                self.grow_subset(open, chosen, digits, most, next);
            }
        }
    }
}

/// The ways that are left to fill a cage.
struct List {
    /// The cells that were open when the list was made.
    cells: SmallVec<[CellId; 8]>,
    fillings: Vec<Filling>,
    /// The digits that the fillings put in each cell.
    used: Filling,
}

impl List {
    fn new(board: &Board, cage: &Group, marks: &[Digits]) -> Option<Self> {
        let cells: SmallVec<[CellId; 8]> = cage.cells.iter().copied().filter(|&cell| marks[cell].len() > 1).collect();
        let widths = || cells.iter().map(|&cell| marks[cell].len() as u64);
        if cells.len() > 8 || widths().product::<u64>() > MOST_CHOICES * widths().max().unwrap_or(1) {
            return None;
        }
        let mut lister = Lister { board, cage, marks, digits: SmallVec::new(), fillings: Vec::new() };
        lister.extend(cage.clue.sum().map(i64::unsigned_abs).or(cage.clue.product()).unwrap_or(0), 0, 0);
        Some(Self { cells, fillings: lister.fillings, used: Filling::MAX })
    }

    fn pack(&self, digits: impl Fn(CellId) -> Digits) -> Filling {
        self.cells.iter().rev().fold(0, |packed, &cell| packed << 16 | Filling::from(digits(cell).bits()))
    }

    fn narrow(&mut self, marks: &[Digits], next: &mut [Digits]) {
        let barred = !self.pack(|cell| marks[cell]);
        if self.used & barred != 0 {
            self.fillings.retain(|filling| filling & barred == 0);
            self.used = self.fillings.iter().fold(0, |used, filling| used | filling);
            for (at, &cell) in self.cells.iter().enumerate() {
                next[cell] &= Digits::from_bits((self.used >> (16 * at)) as u16);
            }
        }
    }
}

fn union(filling: Filling) -> Digits {
    Digits::from_bits([64, 32, 16].iter().fold(filling, |folded, shift| folded | folded >> shift) as u16)
}

struct Lister<'a> {
    board: &'a Board,
    cage: &'a Group,
    marks: &'a [Digits],
    digits: SmallVec<[u8; 16]>,
    fillings: Vec<Filling>,
}

impl Lister<'_> {
    /// Fills the next cell. `rest` is what the cells to come must make of a sum or a product.
    fn extend(&mut self, rest: u64, filling: Filling, shift: u32) {
        let (cells, clue) = (&self.cage.cells, self.cage.clue);
        let Some((&cell, later)) = cells[self.digits.len()..].split_first() else {
            let is_made = clue.sum().is_some() || self.cage.accepts(&self.digits);
            return self.fillings.extend(is_made.then_some(filling));
        };
        let seen = cells.iter().zip(&self.digits).filter(|&(&earlier, _)| self.board.peers[cell].contains(earlier));
        let mut choices = seen.fold(self.marks[cell], |choices, (_, &digit)| choices - Digits::only(digit));
        if clue.sum().is_some() {
            let up_to = |digit: u64| Digits::all(digit.min(16) as u8);
            let (least, most) = (later.len() as u64, later.len() as u64 * u64::from(self.board.size));
            choices &= up_to(rest.saturating_sub(least)) - up_to(rest.saturating_sub(most + 1));
        }
        let is_open = self.marks[cell].len() > 1;
        for digit in choices.iter() {
            let rest = match clue.product() {
                Some(_) if !rest.is_multiple_of(digit.into()) => continue,
                Some(_) => rest / u64::from(digit),
                None => rest.saturating_sub(digit.into()),
            };
            let bit = if is_open { Filling::from(Digits::only(digit).bits()) << shift } else { 0 };
            self.digits.push(digit);
            self.extend(rest, filling | bit, shift + 16 * u32::from(is_open));
            self.digits.pop();
        }
    }
}
