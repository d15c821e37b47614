//! The candidates, and what must be looked at again when they change.

use super::lanes::{LANES, Lanes};
use super::layout::{HOUSES, Layout, SPOTS, Spot, bits};

/// A cell has no digit left, or a rule cannot be kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash;

pub(super) type Outcome = Result<(), Clash>;

/// The houses are taken eight at a time, one to a lane.
const BANKS: usize = HOUSES / LANES;

/// A bit for each rule.
type Agenda = [u64; 3];

pub(super) const MAX_RULES: usize = 64 * 3;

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

/// The digits that each cell may hold, with bit 0 for the digit 1.
#[derive(Clone, Copy)]
pub(super) struct Candidates {
    by_cell: [u16; SPOTS],
    /// The same again for each house: by bank, then by place in the house, then by lane.
    by_house: [[i16; LANES]; BANKS * 16],
}

/// What a change to one cell touches.
#[derive(Clone, Copy, Default)]
struct Wiring {
    rules: Agenda,
    /// The cell's places in `by_house`. Without boxes, one comes twice.
    copies: [u16; 3],
    banks: u8,
}

pub(super) struct Grid {
    pub layout: Layout,
    pub candidates: Candidates,
    wiring: [Wiring; SPOTS],
    /// The rules and the banks of houses in which a cell has changed.
    due_rules: Agenda,
    due_banks: u8,
}

impl Grid {
    pub fn new(layout: Layout) -> Self {
        // A lane with no house holds a finished one, which never changes or clashes.
        let by_house = std::array::from_fn(|at| [1 << (at % 16); LANES]);
        let candidates = Candidates { by_cell: [0; SPOTS], by_house };
        let mut grid = Self { layout, candidates, wiring: [Wiring::default(); SPOTS], due_rules: [0; 3], due_banks: 0 };
        let Layout { size, digits, houses, .. } = grid.layout;
        for house in 0..houses {
            let (bank, lane, shape) = (house / LANES, house % LANES, house / size);
            for (place, &spot) in grid.layout.house(house).iter().enumerate() {
                let wiring = &mut grid.wiring[usize::from(spot)];
                let copy = ((bank * 16 + place) * LANES + lane) as u16;
                (wiring.copies[shape], wiring.copies[2]) = (copy, copy);
                wiring.banks |= 1 << bank;
                grid.candidates.by_cell[usize::from(spot)] = digits;
                grid.candidates.by_house[bank * 16 + place][lane] = digits as i16;
            }
        }
        grid
    }

    #[inline]
    pub fn get(&self, spot: Spot) -> u16 {
        self.candidates.by_cell[usize::from(spot)]
    }

    /// The candidates of eight houses, place by place.
    #[inline]
    pub fn bank(&self, bank: usize) -> impl Iterator<Item = Lanes> {
        self.candidates.by_house[bank * 16..][..self.layout.size].iter().map(|&lanes| Lanes::new(lanes))
    }

    /// Makes the rule due now, and whenever one of these cells changes.
    pub fn watch(&mut self, rule: usize, spots: &[Spot]) {
        spots.iter().for_each(|&spot| self.wiring[usize::from(spot)].rules[rule / 64] |= 1 << (rule % 64));
        self.wake(rule);
    }

    #[inline]
    pub fn wake(&mut self, rule: usize) {
        self.due_rules[rule / 64] |= 1 << (rule % 64);
    }

    #[inline]
    pub fn settle(&mut self, rule: usize) {
        self.due_rules[rule / 64] &= !(1 << (rule % 64));
    }

    /// The first rule that is due, from this one on.
    #[inline]
    pub fn next_due(&self, mut from: usize) -> Option<usize> {
        loop {
            match self.due_rules.get(from / 64)? >> (from % 64) {
                0 => from = (from / 64 + 1) * 64,
                due => return Some(from + due.trailing_zeros() as usize),
            }
        }
    }

    #[inline]
    pub fn take_due_banks(&mut self) -> u8 {
        std::mem::take(&mut self.due_banks)
    }

    #[inline]
    pub fn is_at_rest(&self) -> bool {
        self.due_rules.iter().fold(u64::from(self.due_banks), |any, due| any | due) == 0
    }

    /// Goes back to candidates on which every rule was at rest.
    pub fn restore(&mut self, candidates: &Candidates) {
        self.candidates = *candidates;
        (self.due_rules, self.due_banks) = ([0; 3], 0);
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
        self.candidates.by_cell[usize::from(spot)] = digits;
        for copy in wiring.copies {
            self.candidates.by_house.as_flattened_mut()[usize::from(copy)] = digits as i16;
        }
        self.due_rules.iter_mut().zip(wiring.rules).for_each(|(due, rules)| *due |= rules);
        self.due_banks |= wiring.banks;
        Ok(())
    }

    /// Strikes digits from the places of a house that are set in `places`.
    #[inline]
    pub fn strike(&mut self, house: usize, places: u16, digits: u16) -> Outcome {
        let spots = self.layout.house(house).iter().enumerate();
        let hit = spots.fold(0, |hit, (place, &spot)| hit | u16::from(self.get(spot) & digits != 0) << place);
        bits(hit & places).try_for_each(|place| self.narrow(self.layout.member(house, place), !digits))
    }
}
