//! The candidates, and what must be looked at again when they change.

use super::geometry::{Geometry, SPOTS, Spot};
use super::lanes::{LANES, Lanes};
use crate::model::{MAX_HOUSES, bits};

/// A cell has no digit left, or a handler cannot be kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash;

pub(super) type Outcome = Result<(), Clash>;

/// The houses are taken eight at a time, one to a lane.
const BANKS: usize = MAX_HOUSES / LANES;
const BANK: usize = 16 * LANES;

/// A bit for each slot. A handler's slot is its number, modulo the number of slots.
type Agenda = [u64; 3];

pub(super) const SLOTS: usize = 64 * 3;

#[inline]
pub(super) fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// How many digits a set has. Not every x86-64 has an instruction for this.
#[inline]
pub(super) fn count(digits: u16) -> u8 {
    const COUNTS: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    digits.to_le_bytes().into_iter().map(|byte| COUNTS[usize::from(byte)]).sum()
}

/// The smallest digit of a set that is not empty.
#[inline]
pub(super) fn lowest(digits: u16) -> i64 {
    i64::from(digits.trailing_zeros()) + 1
}

/// The largest digit of a set.
#[inline]
pub(super) fn highest(digits: u16) -> i64 {
    16 - i64::from(digits.leading_zeros())
}

/// The digits from `low` to `high`, either of which may be far outside the grid's.
#[inline]
pub(super) fn between(low: i64, high: i64) -> u16 {
    let up_to = |digit: i64| ((1u32 << digit.clamp(0, 16)) - 1) as u16;
    up_to(high) & !up_to(low - 1)
}

/// What a change to one cell touches.
#[derive(Clone, Copy, Default)]
struct Wiring {
    slots: Agenda,
    /// The places of the cell's first three copies. If it is in only two houses, one comes twice.
    copies: [u16; 3],
    wired: u8,
    banks: u8,
}

pub(super) struct Grid {
    pub geometry: Geometry,
    /// The digits that each cell may hold, with bit 0 for the digit 1. After the spots comes a copy for each house: by
    /// bank, then by place in the house, then by lane.
    candidates: [u16; SPOTS + BANKS * BANK],
    /// How much of that is in use.
    used: usize,
    wiring: [Wiring; SPOTS],
    /// The copies in a cell's fourth house and later ones. They catch up before each look at the houses, so that
    /// a puzzle without them pays nothing.
    late_copies: Vec<(Spot, u16)>,
    /// The slots and the banks of houses in which a cell has changed.
    due_slots: Agenda,
    due_banks: u8,
}

impl Grid {
    pub fn new(geometry: Geometry) -> Self {
        let Geometry { digits, houses, .. } = geometry;
        let mut grid = Self {
            geometry,
            candidates: [0; SPOTS + BANKS * BANK],
            used: SPOTS + houses.div_ceil(LANES) * BANK,
            wiring: [Wiring::default(); SPOTS],
            late_copies: Vec::new(),
            due_slots: [0; 3],
            due_banks: 0,
        };
        // A lane with no house holds a finished one, which never changes or clashes.
        for (place, lanes) in grid.candidates[grid.used - BANK..grid.used].chunks_exact_mut(LANES).enumerate() {
            lanes.fill(1 << place);
        }
        for house in 0..houses {
            let (bank, lane) = (house / LANES, house % LANES);
            for (place, &spot) in grid.geometry.house(house).iter().enumerate() {
                let (wiring, copy) = (&mut grid.wiring[usize::from(spot)], SPOTS + bank * BANK + place * LANES + lane);
                match usize::from(wiring.wired) {
                    wired @ 0..3 => {
                        (wiring.copies[wired], wiring.copies[2]) = (copy as u16, copy as u16);
                        wiring.wired += 1;
                    }
                    _ => grid.late_copies.push((spot, copy as u16)),
                }
                wiring.banks |= 1 << bank;
                (grid.candidates[usize::from(spot)], grid.candidates[copy]) = (digits, digits);
            }
        }
        grid
    }

    #[inline]
    pub fn get(&self, spot: Spot) -> u16 {
        self.candidates[usize::from(spot)]
    }

    /// The candidates of eight houses, place by place. They may still show a digit that went since the banks were taken.
    #[inline]
    pub fn bank(&self, bank: usize) -> impl Iterator<Item = Lanes> {
        let places = self.candidates[SPOTS + bank * BANK..][..BANK].as_chunks::<LANES>().0;
        places[..self.geometry.size].iter().map(|lanes| Lanes::new(lanes.map(|digits| digits as i16)))
    }

    /// Makes the handler due now, and whenever one of these cells changes.
    pub fn watch(&mut self, handler: usize, spots: &[Spot]) {
        let slot = handler % SLOTS;
        spots.iter().for_each(|&spot| self.wiring[usize::from(spot)].slots[slot / 64] |= 1 << (slot % 64));
        self.wake(slot);
    }

    #[inline]
    pub fn wake(&mut self, slot: usize) {
        self.due_slots[slot / 64] |= 1 << (slot % 64);
    }

    #[inline]
    pub fn settle(&mut self, slot: usize) {
        self.due_slots[slot / 64] &= !(1 << (slot % 64));
    }

    /// The first slot that is due, from this one on.
    #[inline]
    pub fn next_due(&self, mut from: usize) -> Option<usize> {
        loop {
            match self.due_slots.get(from / 64)? >> (from % 64) {
                0 => from = (from / 64 + 1) * 64,
                due => return Some(from + due.trailing_zeros() as usize),
            }
        }
    }

    #[inline]
    pub fn take_due_banks(&mut self) -> u8 {
        for &(spot, copy) in &self.late_copies {
            self.candidates[usize::from(copy)] = self.candidates[usize::from(spot)];
        }
        std::mem::take(&mut self.due_banks)
    }

    #[inline]
    pub fn is_at_rest(&self) -> bool {
        self.due_slots.iter().fold(u64::from(self.due_banks), |any, due| any | due) == 0
    }

    pub fn save(&self, earlier: &mut Vec<u16>) {
        earlier.extend_from_slice(&self.candidates[..self.used]);
    }

    /// Goes back to the candidates saved last, on which every handler was at rest, and forgets them.
    pub fn undo(&mut self, earlier: &mut Vec<u16>) {
        let start = earlier.len() - self.used;
        self.candidates[..self.used].copy_from_slice(&earlier[start..]);
        earlier.truncate(start);
        (self.due_slots, self.due_banks) = ([0; 3], 0);
    }

    /// Leaves the cell only these digits.
    #[inline]
    pub fn keep(&mut self, spot: Spot, digits: u16) -> Outcome {
        if self.get(spot) & !digits == 0 { Ok(()) } else { self.narrow(spot, digits) }
    }

    /// Like `keep`, for a caller who knows that something goes.
    #[inline]
    pub fn narrow(&mut self, spot: Spot, digits: u16) -> Outcome {
        let (digits, wiring) = (self.get(spot) & digits, &self.wiring[usize::from(spot)]);
        if digits == 0 {
            return Err(Clash);
        }
        self.candidates[usize::from(spot)] = digits;
        for copy in wiring.copies {
            self.candidates[usize::from(copy)] = digits;
        }
        self.due_slots.iter_mut().zip(wiring.slots).for_each(|(due, slots)| *due |= slots);
        self.due_banks |= wiring.banks;
        Ok(())
    }

    /// Strikes digits from the places of a house that are set in `places`.
    #[inline]
    pub fn strike(&mut self, house: usize, places: u16, digits: u16) -> Outcome {
        let spots = self.geometry.house(house).iter().enumerate();
        let hit = spots.fold(0, |hit, (place, &spot)| hit | u16::from(self.get(spot) & digits != 0) << place);
        bits(hit & places).try_for_each(|place| self.narrow(self.geometry.member(house, place), !digits))
    }
}
