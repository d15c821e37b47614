//! Eight sets of digits side by side, in one SSE2 or NEON register.

use wide::{CmpEq, i16x8};

pub(super) type Lanes = i16x8;

pub(super) const LANES: usize = 8;
pub(super) const NONE: Lanes = Lanes::new([0; LANES]);
pub(super) const NUMBERS: Lanes = Lanes::new([0, 1, 2, 3, 4, 5, 6, 7]);

#[inline]
pub(super) fn splat(digits: u16) -> Lanes {
    Lanes::splat(digits as i16)
}

/// Every digit in one lane, and none in the others.
#[inline]
pub(super) fn lane(at: usize) -> Lanes {
    NUMBERS.cmp_eq(splat(at as u16))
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

/// The lanes that hold any digit, as bits.
#[inline]
pub(super) fn busy(lanes: Lanes) -> u8 {
    !lanes.cmp_eq(NONE).move_mask() as u8
}

/// What some cells that must all differ have between them, in each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    pub once: Lanes,
    pub twice: Lanes,
    pub singles: Lanes,
    /// Not empty where a cell has no digit, or two have the same one alone.
    pub dead: Lanes,
}

impl Seen {
    /// Counts a cell's digits, and gives them back in the lanes where there is only one.
    #[inline]
    pub fn add(&mut self, digits: Lanes) -> Lanes {
        let single = (digits & (digits - Lanes::splat(1))).cmp_eq(NONE) & digits;
        self.dead |= digits.cmp_eq(NONE) | self.singles & single;
        self.singles |= single;
        self.twice |= self.once & digits;
        self.once |= digits;
        single
    }

    /// What naked and hidden singles leave a counted cell, if every digit counted must be used. A cell that is the only
    /// place for two digits keeps one, and the next count misses the other.
    #[inline]
    pub fn narrow(&self, digits: Lanes, single: Lanes) -> Lanes {
        let own = digits & !self.twice;
        own & (NONE - own) | own.cmp_eq(NONE) & (digits & !self.singles | single)
    }
}
