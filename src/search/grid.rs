//! The candidates, what must be looked at again when they change, and the reasoning within one house.

use super::layout::{HOUSES, Layout, SPOTS, Spot, bits};

/// A cell has no digit left, or a rule cannot be kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash;

pub(super) type Outcome = Result<(), Clash>;

/// The digits that each cell may hold, with bit 0 for the digit 1.
pub(super) type Candidates = [u16; SPOTS];

/// A bit for each house in the first word, and for each rule in the others.
type Agenda = [u64; 4];

pub(super) const MAX_RULES: usize = 192;

/// What to look at next.
#[derive(Clone, Copy)]
pub(super) enum Task {
    House(usize),
    Rule(usize),
}

#[inline]
pub(super) fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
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

pub(super) struct Grid {
    pub layout: Layout,
    pub candidates: Candidates,
    watchers: [Agenda; SPOTS],
    agenda: Agenda,
    /// Cells down to one digit that their houses have not yet lost.
    placed: [Spot; SPOTS],
    waiting: usize,
}

impl Grid {
    pub fn new(layout: Layout) -> Self {
        let (mut candidates, mut watchers) = ([0; SPOTS], [[0; 4]; SPOTS]);
        layout.spots().for_each(|spot| {
            candidates[usize::from(spot)] = layout.digits;
            watchers[usize::from(spot)][0] = layout.houses_of(spot);
        });
        Self { layout, candidates, watchers, agenda: [0; 4], placed: [0; SPOTS], waiting: 0 }
    }

    #[inline]
    pub fn get(&self, spot: Spot) -> u16 {
        self.candidates[usize::from(spot)]
    }

    /// Puts the rule on the agenda now, and whenever one of these cells changes.
    pub fn watch(&mut self, rule: usize, spots: &[Spot]) {
        let (word, bit) = (1 + rule / 64, 1 << (rule % 64));
        spots.iter().for_each(|&spot| self.watchers[usize::from(spot)][word] |= bit);
        self.agenda[word] |= bit;
    }

    /// Takes the rule off the agenda, where its own changes put it.
    #[inline]
    pub fn settle(&mut self, rule: usize) {
        self.agenda[1 + rule / 64] &= !(1 << (rule % 64));
    }

    /// Goes back to candidates on which every rule was at rest.
    pub fn restore(&mut self, candidates: &Candidates) {
        self.candidates = *candidates;
        self.agenda = [0; 4];
        self.waiting = 0;
    }

    /// Leaves the cell only these digits.
    #[inline]
    pub fn keep(&mut self, spot: Spot, digits: u16) -> Outcome {
        let (old, new) = (self.get(spot), self.get(spot) & digits);
        if new == old {
            return Ok(());
        }
        self.set(spot, new)
    }

    /// Narrows a cell to fewer digits than it has.
    #[inline]
    fn set(&mut self, spot: Spot, digits: u16) -> Outcome {
        if digits == 0 {
            return Err(Clash);
        }
        self.candidates[usize::from(spot)] = digits;
        self.placed[self.waiting % SPOTS] = spot;
        self.waiting += usize::from(is_single(digits));
        for (due, watchers) in self.agenda.iter_mut().zip(&self.watchers[usize::from(spot)]) {
            *due |= watchers;
        }
        Ok(())
    }

    /// Strikes digits from a house, but for the cells that `spared` picks.
    #[inline]
    pub fn strike(&mut self, house: usize, digits: u16, spared: impl Fn(Spot) -> bool) -> Outcome {
        // Listing the cells first leaves no branch to guess wrong.
        let (mut hit, mut count) = ([0; 16], 0);
        for &spot in self.layout.house(house) {
            hit[count % 16] = spot;
            count += usize::from((self.get(spot) & digits != 0) & !spared(spot));
        }
        hit.iter().take(count).try_for_each(|&spot| self.set(spot, self.get(spot) & !digits))
    }

    /// Strikes each newly placed digit from its houses, then names the cheapest thing left to look at.
    #[inline]
    pub fn next_task(&mut self) -> Result<Option<Task>, Clash> {
        while self.waiting > 0 {
            self.waiting -= 1;
            let spot = self.placed[self.waiting % SPOTS];
            for house in bits(self.layout.houses_of(spot)) {
                self.strike(house % HOUSES, self.get(spot), |other| other == spot)?;
            }
        }
        for word in ORDER {
            let due = self.agenda[word];
            if due != 0 {
                self.agenda[word] &= due - 1;
                let bit = due.trailing_zeros() as usize;
                return Ok(Some(if word == 0 { Task::House(bit) } else { Task::Rule(word * 64 - 64 + bit) }));
            }
        }
        Ok(None)
    }

    /// Places each digit that has one place left in the house.
    #[inline]
    pub fn hidden_singles(&mut self, house: usize) -> Outcome {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &spot in self.layout.house(house) {
            let digits = self.get(spot);
            twice |= once & digits;
            once |= digits;
            placed |= if is_single(digits) { digits } else { 0 };
        }
        if once != self.layout.digits {
            return Err(Clash);
        }
        let hidden = once & !twice & !placed;
        if hidden == 0 {
            return Ok(());
        }
        for at in 0..self.layout.size {
            let spot = self.layout.house(house)[at];
            match self.get(spot) & hidden {
                0 => {}
                digit if is_single(digit) => self.set(spot, digit)?,
                _ => return Err(Clash),
            }
        }
        Ok(())
    }
}
const ORDER: [usize; 4] = [0, 1, 2, 3];
