//! Every way to fill a cage or a total, packed so that a round can sift them quickly.

use smallvec::SmallVec;

use crate::board::{Board, CellId, CellSet, Clue};
use crate::model::Digits;

/// The ways are listed once the open cells, less the widest, have this few choices between them.
const MOST_CHOICES: u64 = 7000;
/// One filling: sixteen bits for each of up to eight open cells, with the bit of its digit set.
type Arrangement = u128;

/// The ways that are left to fill some cells.
#[derive(Clone)]
pub(super) struct List {
    /// The cells that were open when the list was made.
    cells: SmallVec<[CellId; 8]>,
    fillings: Vec<Arrangement>,
    /// The digits that the fillings put in each cell.
    used: Arrangement,
}

impl List {
    /// `None` while there are too many ways.
    pub fn new(board: &Board, all: &[CellId], clue: Clue, marks: &[Digits]) -> Option<Self> {
        let cells: SmallVec<[CellId; 8]> = all.iter().copied().filter(|&cell| is_open(marks[cell])).collect();
        let widths = || cells.iter().map(|&cell| marks[cell].len() as u64);
        if cells.len() > 8 || widths().product::<u64>() > MOST_CHOICES * widths().max().unwrap_or(1) {
            return None;
        }
        let mut list = Self { cells, fillings: Vec::new(), used: Arrangement::MAX };
        let known = || all.iter().filter_map(|&cell| Some((cell, marks[cell].single()?)));
        let slot = |(at, &cell): (usize, &CellId)| {
            let sees = |other: CellId| board.peers[cell].contains(other);
            let later = |end: fn(Digits) -> Option<u8>| {
                list.cells[at + 1..].iter().filter_map(|&cell| end(marks[cell])).map(u64::from).sum()
            };
            Slot {
                marks: marks[cell] - known().filter(|&(other, _)| sees(other)).map(|(_, digit)| digit).collect(),
                sees: list.pack(|other| if sees(other) { Digits::all(16) } else { Digits::NONE }),
                later: (later(Digits::lowest), later(Digits::highest)),
            }
        };
        let slots = list.cells.iter().enumerate().map(slot).collect();
        let mut lister = Lister { clue, slots, known: known().map(|(_, digit)| digit).collect(), fillings: Vec::new() };
        let whole = clue.sum().map(i64::unsigned_abs).or(clue.product()).unwrap_or(0);
        if let Some(rest) = known().try_fold(whole, |rest, (_, digit)| after(clue, rest, digit)) {
            lister.extend(0, rest, 0);
        }
        list.fillings = lister.fillings;
        Some(list)
    }

    fn pack(&self, digits: impl Fn(CellId) -> Digits) -> Arrangement {
        self.cells.iter().rev().fold(0, |packed, &cell| packed << 16 | Arrangement::from(digits(cell).bits()))
    }

    /// Drops the fillings that the marks rule out, and keeps in `next` only the digits that the others use.
    pub fn narrow(&mut self, marks: &[Digits], next: &mut [Digits]) {
        let barred = !self.pack(|cell| marks[cell]);
        if self.used & barred != 0 {
            self.fillings.retain(|filling| filling & barred == 0);
            self.used = self.fillings.iter().fold(0, |used, filling| used | filling);
            for (at, &cell) in self.cells.iter().enumerate() {
                next[cell] &= lane(self.used, at);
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

fn union(filling: Arrangement) -> Digits {
    Digits::from_bits(
        [32, 16].iter().fold(filling as u64 | (filling >> 64) as u64, |folded, shift| folded | folded >> shift) as u16,
    )
}

pub(super) fn is_open(marks: Digits) -> bool {
    !marks.is_empty() && marks.single().is_none()
}

/// An open cell, as the lister meets it.
struct Slot {
    marks: Digits,
    /// The lanes of a filling that hold the cells it sees.
    sees: Arrangement,
    /// The least and the most that the later cells add up to.
    later: (u64, u64),
}

struct Lister {
    clue: Clue,
    slots: SmallVec<[Slot; 8]>,
    known: SmallVec<[u8; 16]>,
    fillings: Vec<Arrangement>,
}

impl Lister {
    /// Fills the cell at this position and the later ones. `rest` is what they must make of a sum or a product.
    fn extend(&mut self, at: usize, rest: u64, filling: Arrangement) {
        let Some(&Slot { marks, sees, later: (least, most) }) = self.slots.get(at) else {
            let is_made = match self.clue {
                Clue::Sum(_) => rest == 0,
                _ if self.clue.product().is_some() => rest == 1,
                Clue::Other { target, ops } => {
                    let chosen = (0..at).filter_map(|at| lane(filling, at).lowest());
                    let digits: SmallVec<[u8; 16]> = self.known.iter().copied().chain(chosen).collect();
                    ops.iter().any(|op| op.makes(target, &digits))
                }
            };
            return self.fillings.extend(is_made.then_some(filling));
        };
        let mut choices = marks - union(filling & sees);
        if self.clue.sum().is_some() {
            let up_to = |digit: u64| Digits::all(digit.min(16) as u8);
            choices &= up_to(rest.saturating_sub(least)) - up_to(rest.saturating_sub(most + 1));
        }
        for digit in choices.iter() {
            if let Some(rest) = after(self.clue, rest, digit) {
                self.extend(at + 1, rest, filling | Arrangement::from(Digits::only(digit).bits()) << (16 * at));
            }
        }
    }
}

/// What is left of a sum or a product once it has this digit.
fn after(clue: Clue, rest: u64, digit: u8) -> Option<u64> {
    match clue {
        Clue::Sum(_) => rest.checked_sub(digit.into()),
        _ if clue.product().is_some() => rest.is_multiple_of(digit.into()).then(|| rest / u64::from(digit)),
        Clue::Other { .. } => Some(rest),
    }
}

fn lane(filling: Arrangement, at: usize) -> Digits {
    Digits::from_bits((filling >> (16 * at)) as u16)
}
