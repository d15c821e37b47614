//! Cages and hidden cages, which every cage rule treats alike.

use smallvec::SmallVec;

use super::{CellId, CellSet, Clue, Combo, Geometry, GroupId};
use crate::cages::Listing;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Group {
    pub cells: SmallVec<[CellId; 6]>,
    /// All its cells, on both sides.
    pub set: CellSet,
    /// The cells whose digits are subtracted from the others' sum.
    pub against: CellSet,
    pub clue: Clue,
    /// `None` if there are too many to list, or the group has two sides.
    pub combos: Option<Vec<Combo>>,
    /// The larger group of which this is the list: made once the candidates had cut its combinations down.
    pub lists: Option<GroupId>,
    /// Whether its cells all see each other.
    pub distinct: bool,
    /// A bit for each house that holds two or more of its cells.
    pub shared_houses: u64,
    /// How many totals lie behind it: 0 for a cage, 1 for a total of houses and cages.
    pub depth: u8,
}

impl Group {
    pub fn new(geometry: &Geometry, cells: CellSet, against: CellSet, clue: Clue) -> Self {
        let set = cells | against;
        let distinct = set.iter().all(|cell| !(set - geometry.peers[cell]).has_several());
        let (_, shared_houses) = set.iter().fold((0, 0), |(once, twice), cell| {
            (once | geometry.houses_at[cell], twice | once & geometry.houses_at[cell])
        });
        let most = [if distinct { 1 } else { geometry.most_repeats(set) }; 16];
        let list = || Listing::new(clue, set.len(), &most[..geometry.size.into()]).list(|_| true);
        let combos = if against.is_empty() { list() } else { None };
        Self { cells: set.iter().collect(), set, against, clue, combos, lists: None, distinct, shared_houses, depth: 0 }
    }

    pub fn is_listed(&self) -> bool {
        self.combos.is_some()
    }

    pub fn is_two_sided(&self) -> bool {
        !self.against.is_empty()
    }

    /// A bit for each of its combinations.
    pub fn every_combo(&self) -> u32 {
        self.combos.as_ref().map_or(0, |combos| (1 << combos.len()) - 1)
    }

    /// The combinations whose bits are set, each with its index.
    #[inline]
    pub fn among(&self, live: u32) -> impl Iterator<Item = (usize, Combo)> + Clone {
        let combos = self.combos.as_deref().unwrap_or_default();
        super::bits(live).map(move |index| (index, combos[index]))
    }

    /// +1, or −1 for a cell that is subtracted.
    pub fn sign(&self, cell: CellId) -> i64 {
        if self.against.contains(cell) { -1 } else { 1 }
    }

    /// Whether these digits, one for each cell in order, satisfy the clue.
    pub fn accepts(&self, digits: &[u8]) -> bool {
        match self.clue {
            Clue::Sum(total) => {
                self.cells.iter().zip(digits).map(|(&cell, &digit)| self.sign(cell) * i64::from(digit)).sum::<i64>()
                    == total
            }
            Clue::Other { target, ops } => ops.iter().any(|op| op.makes(target, digits)),
        }
    }
}
