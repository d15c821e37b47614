//! Eight sets of digits side by side, in one SSE2 or NEON register.

use wide::{CmpEq, i16x8};

use super::grid::{Grid, Outcome};
use super::layout::{Area, Spot, bits};

pub(super) type Lanes = i16x8;

pub(super) const LANES: usize = 8;
pub(super) const NONE: Lanes = Lanes::new([0; LANES]);

#[inline]
pub(super) fn splat(digits: u16) -> Lanes {
    Lanes::splat(digits as i16)
}

/// Every digit in one lane, and none in the others.
#[inline]
pub(super) fn lane(at: usize) -> Lanes {
    Lanes::new([0, 1, 2, 3, 4, 5, 6, 7]).cmp_eq(splat(at as u16))
}

#[inline]
pub(super) fn get(lanes: &Lanes, at: usize) -> u16 {
    lanes.as_array_ref()[at % LANES] as u16
}

/// The digits that any lane has.
#[inline]
pub(super) fn any_of(lanes: Lanes) -> u16 {
    lanes.to_array().into_iter().fold(0, |any, digits| any | digits) as u16
}

/// Strikes each lane's digits from that lane's house, outside the cells that must hold them.
#[inline]
pub(super) fn strike(confined: Lanes, houses: &[u8; LANES], holders: &[Spot], grid: &mut Grid) -> Outcome {
    let busy = !confined.cmp_eq(NONE).move_mask() as u8;
    if busy == 0 {
        return Ok(());
    }
    let holders: Area = holders.iter().copied().collect();
    bits(busy).try_for_each(|at| grid.strike(houses[at].into(), get(&confined, at), |spot| holders.contains(spot)))
}
