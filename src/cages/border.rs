//! Innies and outies: what is left at the border of an area once its cages are taken off its total.

use smallvec::SmallVec;

use crate::model::{CellSet, bits};

/// The cells of `plus`, less those of `minus`, make `total`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Equation {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i64,
}

impl Equation {
    pub fn sum(cells: CellSet, total: i64) -> Self {
        Self { plus: cells, minus: CellSet::EMPTY, total }
    }

    pub fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    pub fn cells(self) -> CellSet {
        self.plus | self.minus
    }

    pub fn is_two_sided(self) -> bool {
        !self.plus.is_empty() && !self.minus.is_empty()
    }

    /// The sum of the two equations, unless a cell would count twice.
    pub fn and(self, other: Self) -> Option<Self> {
        let (plus, minus) = (self.plus | other.plus, self.minus | other.minus);
        let doubles = self.plus.meets(other.plus) || self.minus.meets(other.minus);
        (!doubles).then(|| Self { plus: plus - minus, minus: minus - plus, total: self.total + other.total })
    }
}

/// An area with a known total, less the cages that lie wholly inside it.
pub(crate) struct Border {
    area: CellSet,
    innies: Equation,
    /// The cells and totals of the cages that cross the border.
    crossing: SmallVec<[(CellSet, i64); 6]>,
}

impl Border {
    /// From the cells and totals of an area and of the cages that touch it, which do not overlap. `None` if more than
    /// `most_crossing` cages cross the border, which may not be above 31.
    #[inline]
    pub fn new(
        (area, total): (CellSet, i64),
        cages: impl Iterator<Item = (CellSet, i64)>,
        most_crossing: usize,
    ) -> Option<Self> {
        let mut border = Self { area, innies: Equation::sum(area, total), crossing: SmallVec::new() };
        for (cells, total) in cages {
            if cells.is_subset(area) {
                border.innies.plus -= cells;
                border.innies.total -= total;
            } else if border.crossing.len() == most_crossing {
                return None;
            } else {
                border.crossing.push((cells, total));
            }
        }
        Some(border)
    }

    /// A bit for each cage that crosses the border.
    pub fn crossing(&self) -> u32 {
        (1 << self.crossing.len()) - 1
    }

    /// What is left once the crossing cages with these bits are taken off whole too: with none the innies, with all
    /// the outies, and otherwise a difference between the two.
    pub fn left(&self, taken: u32) -> Equation {
        bits(taken).map(|at| self.crossing[at]).fold(self.innies, |left, (cells, total)| Equation {
            plus: left.plus - cells,
            minus: left.minus | (cells - self.area),
            total: left.total - total,
        })
    }
}
