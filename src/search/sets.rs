//! Cells that all differ: their clue is a short list of digit sets, and eight sets are tried at once.

use smallvec::SmallVec;
use wide::{CmpEq, i16x8};

use super::goal::{Clue, Goal, Total};
use super::grid::{Clash, Grid, Outcome, between, is_single};
use super::lanes::{LANES, Lanes, NONE, any_of, lane, splat};
use super::layout::{Layout, Spot, bits};

pub(super) struct Sets {
    /// Eight sets to an entry. The last entry is filled up with repeats.
    sets: SmallVec<[Lanes; 2]>,
    /// The houses that hold two or more of the cells, one to a lane.
    houses: [u8; LANES],
    /// For each cell, the lanes of the houses that it is not in.
    outside: SmallVec<[Lanes; 4]>,
    used: Lanes,
}

/// The sets of digits that meet the clue. A set that two goals share comes twice.
pub(super) fn list(clue: &Clue) -> SmallVec<[u16; 32]> {
    let mut sets = SmallVec::new();
    for goal in &clue.goals {
        extend(goal, goal.total, clue.spots.len() as i64, goal.allowed, 0, &mut sets);
    }
    sets
}

/// Picks `count` more digits, largest first.
fn extend(goal: &Goal, total: Total, count: i64, from: u16, chosen: u16, sets: &mut SmallVec<[u16; 32]>) {
    if count == 1 {
        let digit = from & between(total.last(), total.last());
        if digit != 0 && goal.needed & !(chosen | digit) == 0 {
            sets.push(chosen | digit);
        }
        return;
    }
    let steps = count * (count - 1) / 2;
    let fitting = match total {
        _ if goal.needed & !chosen != 0 => goal.needed,
        Total::Sum(sum) => between((sum + steps + count - 1) / count, sum - steps),
        Total::Product(_) => between(count, 16),
    };
    for bit in bits(from & fitting) {
        if let Some(rest) = total.after(bit as i64 + 1) {
            extend(goal, rest, count - 1, from & ((1 << bit) - 1), chosen | 1 << bit, sets);
        }
    }
}

/// What the open cells have between them, for each of eight sets.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: Lanes,
    twice: Lanes,
    singles: Lanes,
    dead: Lanes,
}

impl Tally {
    /// Counts a cell's digits, and gives back the lanes in which it has only one.
    #[inline]
    fn add(&mut self, digits: Lanes) -> Lanes {
        let single = (digits & (digits - i16x8::splat(1))).cmp_eq(NONE) & digits;
        self.dead |= digits.cmp_eq(NONE) | self.singles & single;
        self.singles |= single;
        self.twice |= self.once & digits;
        self.once |= digits;
        single
    }
}

impl Sets {
    pub fn new(clue: &Clue, layout: &Layout) -> Result<Self, Clash> {
        let list = list(clue);
        let &first = list.first().ok_or(Clash)?;
        let pack = |sets: &[u16]| Lanes::new(std::array::from_fn(|at| *sets.get(at).unwrap_or(&first) as i16));
        let (mut houses, mut used) = ([0; LANES], NONE);
        let mut outside = SmallVec::from_elem(NONE, clue.spots.len());
        for (at, house) in bits(layout.shared_houses(&clue.spots)).take(LANES).enumerate() {
            houses[at] = house as u8;
            used |= lane(at);
            for (outside, &spot) in outside.iter_mut().zip(&clue.spots) {
                *outside |= lane(at) & splat((layout.houses_of(spot) >> house & 1) as u16 ^ 1).cmp_eq(splat(1));
            }
        }
        Ok(Self { sets: list.chunks(LANES).map(pack).collect(), houses, outside, used })
    }

    pub fn cost(&self) -> u64 {
        1 + self.sets.len() as u64 / 4
    }

    /// Keeps the digits that some set can use, and strikes from a house any digit that the cells must put there.
    /// `struck` remembers what each house has already lost.
    pub fn filter(&self, spots: &[Spot], struck: &mut Lanes, grid: &mut Grid) -> Outcome {
        let (mut open, mut count, mut placed, mut placed_sum) = ([0u8; 16], 0, 0, 0);
        for (at, &spot) in spots.iter().enumerate() {
            let digits = grid.get(spot);
            let single = if is_single(digits) { digits } else { 0 };
            placed |= single;
            placed_sum += u32::from(single);
            open[count % 16] = at as u8;
            count += usize::from(single == 0);
        }
        if placed_sum != u32::from(placed) {
            return Err(Clash);
        }
        let open = &open[..count];
        let (mut kept, mut unneeded, mut alive) = ([NONE; 16], NONE, NONE);
        for &sets in &self.sets {
            let fits = (sets & splat(placed)).cmp_eq(splat(placed));
            if fits.none() {
                continue;
            }
            let sets = sets & !splat(placed);
            let (mut cells, mut singles, mut tally) = ([NONE; 16], [NONE; 16], Tally::default());
            for (at, &member) in open.iter().enumerate() {
                cells[at] = splat(grid.get(spots[usize::from(member)])) & sets;
                singles[at] = tally.add(cells[at]);
            }
            for _ in 0..1 + usize::from(count > 3) {
                let (hidden, taken) = (tally.once & !tally.twice, tally.singles);
                tally = Tally { dead: tally.dead, ..Tally::default() };
                for (digits, single) in cells.iter_mut().zip(&mut singles).take(count) {
                    let own = *digits & hidden;
                    *digits = own & (NONE - own) | own.cmp_eq(NONE) & (*digits & !taken | *single);
                    *single = tally.add(*digits);
                }
            }
            let fits = fits & tally.once.cmp_eq(sets) & tally.dead.cmp_eq(NONE);
            kept.iter_mut().zip(&cells).take(count).for_each(|(kept, &digits)| *kept |= digits & fits);
            unneeded |= !sets & fits;
            alive |= fits;
        }
        if alive.none() {
            return Err(Clash);
        }
        let mut confined = splat(!any_of(unneeded)) & self.used & !*struck;
        for (&member, &kept) in open.iter().zip(&kept) {
            let digits = any_of(kept);
            grid.keep(spots[usize::from(member)], digits)?;
            confined &= !(splat(digits) & self.outside[usize::from(member)]);
        }
        *struck |= confined;
        super::lanes::strike(confined, &self.houses, spots, grid)
    }
}
