//! A clue that is no choice of sums or products: its fillings are tried one by one, once they are few.

use smallvec::SmallVec;

use super::geometry::Spot;
use super::grid::{Grid, Outcome, count, is_single};
use crate::model::{Op, bits};

const MOST_TRIED: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub op: Op,
    pub target: u64,
}

impl Trial {
    /// Keeps the digits that some filling uses. When every cell is placed, this is exact.
    #[cold]
    pub fn filter(self, spots: &[Spot], grid: &mut Grid, work: &mut u64) -> Outcome {
        *work += spots.len() as u64;
        for &spot in spots {
            let digits = grid.get(spot);
            for &other in spots.iter().filter(|&&other| other != spot && is_single(digits)) {
                if grid.geometry.differ(spot, other) {
                    grid.keep(other, !digits)?;
                }
            }
        }
        let tries = spots.iter().fold(1u32, |all, &spot| all.saturating_mul(count(grid.get(spot)).into()));
        if self.op == Op::NoClue || tries > MOST_TRIED {
            return Ok(());
        }
        *work += u64::from(tries) / 2;
        let mut kept = vec![0; spots.len()];
        self.fill(spots, grid, &mut SmallVec::new(), &mut kept);
        spots.iter().zip(kept).try_for_each(|(&spot, digits)| grid.keep(spot, digits))
    }

    fn fill(self, spots: &[Spot], grid: &Grid, digits: &mut SmallVec<[u8; 16]>, kept: &mut [u16]) {
        let Some(&spot) = spots.get(digits.len()) else {
            if self.op.makes(self.target, digits) {
                kept.iter_mut().zip(digits).for_each(|(kept, digit)| *kept |= 1 << (*digit - 1));
            }
            return;
        };
        let seen = spots.iter().zip(digits.iter()).filter(|&(&other, _)| grid.geometry.differ(spot, other));
        for bit in bits(seen.fold(grid.get(spot), |left, (_, digit)| left & !(1 << (digit - 1)))) {
            digits.push(bit as u8 + 1);
            self.fill(spots, grid, digits, kept);
            digits.pop();
        }
    }
}
