//! Every way to fill a cage or a total, packed so that a round can sift them quickly.

use smallvec::SmallVec;

use crate::board::{Board, CellId, CellSet, Clue};
use crate::model::Digits;

/// The ways are listed once the open cells, less the widest, have this few choices between them.
const MOST_CHOICES: u64 = 7000;
/// One filling: sixteen bits for each of up to eight open cells, with the bit of its digit set.
type Filling = u128;

/// The ways that are left to fill some cells.
#[derive(Clone)]
pub(super) struct List {
    /// The cells that were open when the list was made.
    cells: SmallVec<[CellId; 8]>,
    fillings: Vec<Filling>,
    /// The digits that the fillings put in each cell.
    used: Filling,
}

impl List {
    /// `None` while there are too many ways.
    pub fn new(board: &Board, all: &[CellId], clue: Clue, marks: &[Digits]) -> Option<Self> {
        let cells: SmallVec<[CellId; 8]> = all.iter().copied().filter(|&cell| marks[cell].len() > 1).collect();
        let widths = || cells.iter().map(|&cell| marks[cell].len() as u64);
        if cells.len() > 8 || widths().product::<u64>() > MOST_CHOICES * widths().max().unwrap_or(1) {
            return None;
        }
        let mut lister = Lister { board, cells: all, clue, marks, digits: SmallVec::new(), fillings: Vec::new() };
        lister.extend(clue.sum().map(i64::unsigned_abs).or(clue.product()).unwrap_or(0), 0, 0);
        Some(Self { cells, fillings: lister.fillings, used: Filling::MAX })
    }

    fn pack(&self, digits: impl Fn(CellId) -> Digits) -> Filling {
        self.cells.iter().rev().fold(0, |packed, &cell| packed << 16 | Filling::from(digits(cell).bits()))
    }

    /// Drops the fillings that the marks rule out, and keeps in `next` only the digits that the others use.
    pub fn narrow(&mut self, marks: &[Digits], next: &mut [Digits]) {
        let barred = !self.pack(|cell| marks[cell]);
        if self.used & barred != 0 {
            self.fillings.retain(|filling| filling & barred == 0);
            self.used = self.fillings.iter().fold(0, |used, filling| used | filling);
            for (at, &cell) in self.cells.iter().enumerate() {
                next[cell] &= Digits::from_bits((self.used >> (16 * at)) as u16);
            }
        }
    }

    /// The digits that every filling puts in these cells.
    pub fn locked_in(&self, cells: CellSet) -> Digits {
        let inside = self.pack(|cell| if cells.contains(cell) { Digits::all(16) } else { Digits::NONE });
        let mut held = self.fillings.iter().map(|filling| union(filling & inside));
        held.try_fold(Digits::all(16), |all, one| Some(all & one).filter(|all| !all.is_empty())).unwrap_or(Digits::NONE)
    }
}

fn union(filling: Filling) -> Digits {
    Digits::from_bits([64, 32, 16].iter().fold(filling, |folded, shift| folded | folded >> shift) as u16)
}

struct Lister<'a> {
    board: &'a Board,
    cells: &'a [CellId],
    clue: Clue,
    marks: &'a [Digits],
    digits: SmallVec<[u8; 16]>,
    fillings: Vec<Filling>,
}

impl Lister<'_> {
    /// Fills the next cell. `rest` is what the cells to come must make of a sum or a product.
    fn extend(&mut self, rest: u64, filling: Filling, shift: u32) {
        let (cells, clue) = (self.cells, self.clue);
        let Some((&cell, later)) = cells[self.digits.len()..].split_first() else {
            let is_made = match clue {
                Clue::Sum(_) => true,
                Clue::Other { target, ops } => ops.iter().any(|op| op.makes(target, &self.digits)),
            };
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
