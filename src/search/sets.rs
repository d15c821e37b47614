//! Cells that all differ: their clue is a short list of digit sets, and eight sets are tried at once.

use smallvec::SmallVec;
use wide::CmpEq;

use super::constraint::{Constraint, Total, Way};
use super::geometry::{Geometry, Spot};
use super::grid::{Clash, Grid, Outcome, between, is_single};
use super::lanes::{LANES, Lanes, NONE, Seen, any_of, busy, get, splat};
use crate::model::bits;

pub(super) struct Sets {
    /// Eight sets to an entry. The last entry is filled up with repeats.
    sets: SmallVec<[Lanes; 2]>,
    /// The houses that hold two or more of the cells, one to a lane, and the places in them of other cells.
    houses: [u8; LANES],
    others: [u16; LANES],
    /// For each house, the cells that are not in it, as bits.
    outside: Lanes,
}

/// The sets of digits that meet the constraint. A set that two ways share comes twice.
pub(super) fn list(constraint: &Constraint) -> SmallVec<[u16; 32]> {
    let mut sets = SmallVec::new();
    for way in &constraint.ways {
        match way.total {
            Total::Sum(sum @ 0..=45) if way.allowed < 512 && way.needed == 0 && constraint.spots.len() <= 9 => {
                let key = constraint.spots.len() * 46 + sum as usize;
                let listed = &SUMS.sets[SUMS.starts[key].into()..SUMS.starts[key + 1].into()];
                listed.iter().filter(|&set| set & !way.allowed == 0).for_each(|&set| sets.push(set));
            }
            total => extend(way, total, constraint.spots.len() as i64, way.allowed, 0, &mut sets),
        }
    }
    sets
}

/// Picks `count` more digits, largest first.
fn extend(way: &Way, total: Total, count: i64, from: u16, chosen: u16, sets: &mut SmallVec<[u16; 32]>) {
    if count == 1 {
        let digit = from & between(total.last(), total.last());
        if digit != 0 && way.needed & !(chosen | digit) == 0 {
            sets.push(chosen | digit);
        }
        return;
    }
    let steps = count * (count - 1) / 2;
    let fitting = match total {
        _ if way.needed & !chosen != 0 => way.needed,
        Total::Sum(sum) => between((sum + steps + count - 1) / count, sum - steps),
        Total::Product(_) => between(count, 16),
    };
    for bit in bits(from & fitting) {
        if let Some(rest) = total.after(bit as i64 + 1) {
            extend(way, rest, count - 1, from & ((1 << bit) - 1), chosen | 1 << bit, sets);
        }
    }
}

/// The sets of digits up to 9, in order of `46 × count + sum`.
struct Sums {
    sets: [u16; 512],
    starts: [u16; 461],
}

static SUMS: Sums = {
    const fn key(set: usize) -> usize {
        if set == 0 { 0 } else { 46 + set.trailing_zeros() as usize + 1 + key(set & (set - 1)) }
    }
    let (mut sums, mut set) = (Sums { sets: [0; 512], starts: [0; 461] }, 0);
    while set < 512 {
        sums.starts[key(set)] += 1;
        set += 1;
    }
    let mut at = 1;
    while at < 461 {
        sums.starts[at] += sums.starts[at - 1];
        at += 1;
    }
    while set > 0 {
        set -= 1;
        sums.starts[key(set)] -= 1;
        sums.sets[sums.starts[key(set)] as usize] = set as u16;
    }
    sums
};

/// The cells that have more than one candidate, and the digits of the rest.
struct OpenCells {
    members: [u8; 16],
    digits: [u16; 16],
    placed: u16,
    required: u16,
}

impl Sets {
    pub fn new(list: &[u16], spots: &[Spot], geometry: &Geometry) -> Result<Self, Clash> {
        let &first = list.first().ok_or(Clash)?;
        let pack = |sets: &[u16]| Lanes::new(std::array::from_fn(|at| *sets.get(at).unwrap_or(&first) as i16));
        let (mut houses, mut others, mut outside) = ([0; LANES], [0; LANES], [-1; LANES]);
        for (at, house) in bits(geometry.shared_houses(spots)).take(LANES).enumerate() {
            (houses[at], others[at]) = (house as u8, !geometry.places(house, spots));
            let away = |spot: Spot| i16::from(!geometry.holds(house, spot));
            outside[at] = spots.iter().rev().fold(0, |cells, &spot| cells << 1 | away(spot));
        }
        Ok(Self { sets: list.chunks(LANES).map(pack).collect(), houses, others, outside: Lanes::new(outside) })
    }

    pub fn batches(&self) -> usize {
        self.sets.len()
    }

    /// Keeps the digits that some set with the `required` digits can use, and strikes from a house any digit that the
    /// cells must put there. `struck` remembers what each house has already lost.
    #[inline(never)]
    pub fn filter(&self, spots: &[Spot], required: &mut u16, struck: &mut Lanes, grid: &mut Grid) -> Outcome {
        let mut open = OpenCells { members: [0; 16], digits: [0; 16], placed: 0, required: *required };
        let (mut count, mut placed_sum) = (0, 0);
        for (at, &spot) in spots.iter().enumerate() {
            let digits = grid.get(spot);
            let single = if is_single(digits) { digits } else { 0 };
            open.placed |= single;
            placed_sum += u32::from(single);
            (open.members[count % 16], open.digits[count % 16]) = (at as u8, digits);
            count += usize::from(single == 0);
        }
        if placed_sum != u32::from(open.placed) {
            return Err(Clash);
        }
        // With the count a constant, the loops unroll and the cells stay in registers.
        let (needed, elsewhere) = match count {
            0 => self.sift::<0>(0, &open, spots, grid),
            1 => self.sift::<1>(1, &open, spots, grid),
            2 => self.sift::<2>(2, &open, spots, grid),
            3 => self.sift::<3>(3, &open, spots, grid),
            4 => self.sift::<4>(4, &open, spots, grid),
            5 => self.sift::<5>(5, &open, spots, grid),
            _ => self.sift::<16>(count, &open, spots, grid),
        }?;
        *required = needed | open.placed;
        let confined = splat(if count > 1 { needed } else { 0 }) & !(elsewhere | *struck);
        *struck |= confined;
        bits(busy(confined)).try_for_each(|at| grid.strike(self.houses[at].into(), self.others[at], get(&confined, at)))
    }

    /// Narrows the open cells. Gives the digits that they must hold and, for each house, those they may hold outside.
    #[inline(always)]
    fn sift<const N: usize>(
        &self,
        count: usize,
        open: &OpenCells,
        spots: &[Spot],
        grid: &mut Grid,
    ) -> Result<(u16, Lanes), Clash> {
        let (mut kept, mut unneeded, mut alive) = ([NONE; N], NONE, NONE);
        for &sets in &self.sets {
            let wanted = splat(open.placed | open.required);
            let fits = (sets & wanted).cmp_eq(wanted);
            if N > 5 && fits.none() {
                continue;
            }
            let sets = sets & !splat(open.placed);
            let (mut cells, mut singles, mut seen) = ([NONE; N], [NONE; N], Seen::default());
            for at in 0..count {
                cells[at] = splat(open.digits[at]) & sets;
                singles[at] = seen.add(cells[at]);
            }
            // Singles within each set. The last count is of the digits kept, so a full cage is judged exactly.
            for _ in 0..usize::from(N > 1) + usize::from(N > 3) {
                let before = std::mem::take(&mut seen);
                seen.dead = before.dead;
                for at in 0..count {
                    cells[at] = before.narrow(cells[at], singles[at]);
                    singles[at] = seen.add(cells[at]);
                }
            }
            let fits = fits & (seen.once ^ sets | seen.dead).cmp_eq(NONE);
            (0..count).for_each(|at| kept[at] |= cells[at] & fits);
            unneeded |= !sets & fits;
            alive |= fits;
        }
        if alive.none() {
            return Err(Clash);
        }
        let (mut left, mut changed, mut elsewhere) = ([0; 16], 0u16, NONE);
        for at in 0..count {
            left[at] = any_of(kept[at]);
            changed |= u16::from(left[at] != open.digits[at]) << at;
            let member = splat(1 << open.members[at]);
            elsewhere |= splat(left[at]) & (self.outside & member).cmp_eq(member);
        }
        bits(changed).try_for_each(|at| grid.narrow(spots[usize::from(open.members[at])], left[at]))?;
        Ok((!any_of(unneeded), elsewhere))
    }
}
