//! The sweep's pencil marks, and its moves.

use std::rc::Rc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::list::{List, is_open};
use super::subsets;
use super::totals::{self, Total};
use crate::board::{Board, CellId, CellSet, Clue, Group, State, bits};
use crate::model::Digits;

#[derive(Clone, Copy)]
pub(super) enum Move {
    Singles,
    /// Each cell keeps the digits that some filling of its cage gives it.
    Cages,
    Pairs,
    /// A cage's open cells lie in one house and are a naked subset.
    ForcedCages,
    /// Every filling of a cage puts a digit in one house.
    LockedDigits,
    Pointing,
    Subsets,
    XWings,
    /// Innies and outies with at most this many open cells.
    Totals(usize, Scope),
}

/// Which innies and outies a move looks at.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    All,
    OneHouse,
    /// Those whose open cells all see each other, so that the tables for cages apply.
    LikeCages,
}

#[derive(Clone)]
pub(super) struct Solver<'b> {
    board: &'b Board,
    marks: Vec<Digits>,
    open: CellSet,
    /// The cells whose digit has left their peers.
    spread: CellSet,
    cage_lists: Vec<Option<List>>,
    totals: Rc<[Total]>,
    total_lists: Vec<Option<List>>,
}

impl<'b> Solver<'b> {
    pub fn new(board: &'b Board, start: &State) -> Self {
        let mut marks = (0..board.names.len()).map(|cell| start.digits(cell)).collect_vec();
        let cages = &board.groups[..board.cage_count];
        for cage in cages {
            let divides = |&digit: &u8| cage.clue.product().is_none_or(|product| product.is_multiple_of(digit.into()));
            let usable = match &cage.combos {
                Some(combos) => combos.iter().fold(Digits::NONE, |usable, combo| usable | combo.digits),
                None => (1..=board.size).filter(divides).collect(),
            };
            cage.cells.iter().for_each(|&cell| marks[cell] &= usable);
        }
        let totals: Rc<[Total]> = totals::all(board).into();
        Self {
            board,
            open: marks.iter().copied().positions(is_open).collect(),
            spread: CellSet::EMPTY,
            cage_lists: cages.iter().map(|cage| List::new(board, &cage.cells, cage.clue, &marks)).collect(),
            total_lists: vec![None; totals.len()],
            totals,
            marks,
        }
    }

    pub fn marks(&self) -> &[Digits] {
        &self.marks
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    /// Makes every such move that the marks allow as they stand, and says whether there was one.
    pub fn round(&mut self, moves: &[Move]) -> bool {
        let mut next = self.marks.clone();
        for &kind in moves {
            match kind {
                Move::Singles => self.singles(&mut next),
                Move::Cages => self.narrow_cages(&mut next),
                Move::Pairs => self.pairs(&mut next),
                Move::ForcedCages => self.forced_cages(&mut next),
                Move::LockedDigits => self.locked_digits(&mut next),
                Move::Pointing => self.pointing(&mut next),
                Move::Subsets => self.subsets(&mut next),
                Move::XWings => self.x_wings(&mut next),
                Move::Totals(most, scope) => self.narrow_totals(most, scope, &mut next),
            }
        }
        let moved = next != self.marks;
        if moved {
            self.open = self.open.iter().filter(|&cell| is_open(next[cell])).collect();
            self.marks = next;
        }
        moved
    }

    fn cages(&self) -> &'b [Group] {
        &self.board.groups[..self.board.cage_count]
    }

    fn houses(&self) -> impl Iterator<Item = impl Iterator<Item = CellId> + Clone> {
        (0..self.board.houses.len()).map(|house| self.board.house_cells(house).iter().map(|&cell| cell.into()))
    }

    fn digits_in(&self, cells: CellSet) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.marks[cell])
    }

    fn singles(&mut self, next: &mut [Digits]) {
        let marks = &self.marks;
        for cell in (self.board.cells - self.open - self.spread).iter() {
            self.spread.insert(cell);
            self.board.peers[cell].iter().for_each(|peer| next[peer] -= marks[cell]);
        }
        for house in self.houses() {
            let tally = |(seen, again), cell: CellId| (seen | marks[cell], again | seen & marks[cell]);
            let (seen, again) = house.clone().fold((Digits::NONE, Digits::NONE), tally);
            house.filter(|&cell| marks[cell].meets(seen - again)).for_each(|cell| next[cell] &= seen - again);
        }
    }

    fn narrow_cages(&mut self, next: &mut [Digits]) {
        for (cage, list) in self.cages().iter().zip(&mut self.cage_lists) {
            if list.is_none() {
                *list = List::new(self.board, &cage.cells, cage.clue, &self.marks);
            }
            list.iter_mut().for_each(|list| list.narrow(&self.marks, next));
        }
    }

    fn narrow_totals(&mut self, most: usize, scope: Scope, next: &mut [Digits]) {
        for (total, list) in self.totals.iter().zip(&mut self.total_lists) {
            let open = total.cells & self.open;
            let is_in_scope = || match scope {
                Scope::All => true,
                Scope::OneHouse => total.of_one_house,
                Scope::LikeCages => open.iter().all(|cell| (open - self.board.peers[cell]).len() == 1),
            };
            if (1..=most).contains(&open.len()) && is_in_scope() {
                if list.is_none() {
                    let cells: SmallVec<[CellId; 16]> = total.cells.iter().collect();
                    *list = List::new(self.board, &cells, Clue::Sum(total.sum), &self.marks);
                }
                list.iter_mut().for_each(|list| list.narrow(&self.marks, next));
            }
        }
    }

    fn forced_cages(&self, next: &mut [Digits]) {
        for open in self.cages().iter().map(|cage| cage.set & self.open).filter(|open| !open.is_empty()) {
            let digits = self.digits_in(open);
            if digits.len() == open.len() {
                let beside = self.board.cells_of(self.board.houses_holding(open)) - open;
                beside.iter().for_each(|cell| next[cell] -= digits);
            }
        }
    }

    fn locked_digits(&self, next: &mut [Digits]) {
        for (cage, list) in self.cages().iter().zip(&self.cage_lists).filter(|(cage, _)| cage.set.meets(self.open)) {
            let Some(list) = list else { continue };
            for house in bits(cage.shared_houses).map(|house| self.board.houses[house]) {
                let locked = list.locked_in(house);
                ((house & self.open) - cage.set).iter().for_each(|cell| next[cell] -= locked);
            }
        }
    }

    fn pointing(&self, next: &mut [Digits]) {
        let houses = &self.board.houses;
        for (&a_box, &line) in houses[self.board.boxes()].iter().cartesian_product(&houses[..self.board.boxes().start])
        {
            if (a_box & line).meets(self.open) {
                let shared = self.digits_in(a_box & line & self.open);
                for (one, other) in [(a_box - line, line - a_box), (line - a_box, a_box - line)] {
                    let locked = shared - self.digits_in(one);
                    if !locked.is_empty() {
                        other.iter().for_each(|cell| next[cell] -= locked);
                    }
                }
            }
        }
    }

    fn open_in(&self, house: impl Iterator<Item = CellId>) -> SmallVec<[CellId; 16]> {
        house.filter(|&cell| self.open.contains(cell)).collect()
    }

    fn pairs(&self, next: &mut [Digits]) {
        for open in self.houses().map(|house| self.open_in(house)) {
            let twos = open.iter().filter(|&&cell| self.marks[cell].len() == 2);
            for (&one, &other) in twos.tuple_combinations().filter(|&(&a, &b)| self.marks[a] == self.marks[b]) {
                let rest = open.iter().filter(|&&cell| cell != one && cell != other);
                rest.for_each(|&cell| next[cell] -= self.marks[one]);
            }
        }
    }

    fn subsets(&self, next: &mut [Digits]) {
        for open in self.houses().map(|house| self.open_in(house)).filter(|open| open.len() > 2) {
            let marks: SmallVec<[Digits; 16]> = open.iter().map(|&cell| self.marks[cell]).collect();
            open.iter().zip(subsets::taken(&marks)).for_each(|(&cell, taken)| next[cell] -= taken);
        }
    }

    fn x_wings(&self, next: &mut [Digits]) {
        for (digit, lines) in (1..=self.board.size).cartesian_product(self.board.lines()) {
            let along = |line| self.board.house_cells(line).iter().map(|&cell| CellId::from(cell));
            let places = |line| along(line).positions(|cell| self.marks[cell].contains(digit)).collect_tuple();
            let twice = lines.clone().filter_map(|line| Some((line, places(line)?))).collect::<Vec<(_, (_, _))>>();
            for (&(one, (left, right)), &(other, _)) in twice.iter().tuple_combinations().filter(|(a, b)| a.1 == b.1) {
                for cells in
                    lines.clone().filter(|&line| line != one && line != other).map(|it| self.board.house_cells(it))
                {
                    [left, right].into_iter().for_each(|at| next[usize::from(cells[at])] -= Digits::only(digit));
                }
            }
        }
    }
}
