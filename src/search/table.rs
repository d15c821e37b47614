//! Cells that may repeat a digit: once few enough fillings are left, they are listed, and sifted from then on.

use wide::{CmpEq, CmpLt};

use super::constraint::{Constraint, Total, Way};
use super::geometry::Spot;
use super::grid::{Clash, Grid, Outcome, between, highest, is_single, lowest};
use super::lanes::{LANES, Lanes, NONE, NUMBERS, any_of, busy, get, lane, splat};
use crate::model::bits;

/// The fillings of a clue's open cells. A filling has a lane for each cell's digit. Each spare lane stands for a house
/// with two or more of the cells, and holds the digits that the filling does not put there.
#[derive(Clone, Copy, Default)]
pub(super) struct Table {
    spots: [Spot; LANES],
    houses: [u8; LANES],
    width: u8,
    /// The fillings that still fit are `start..start + live` of the store. Those after them fitted earlier.
    start: u32,
    pub live: u32,
}

struct Lister<'a> {
    width: usize,
    /// 1 for a cell that is added, and -1 for one that is taken away.
    signs: [i64; LANES],
    /// The lanes in which each cell's digit shows.
    shows: [Lanes; LANES],
    /// The lanes of the cells from which each differs.
    sees: [Lanes; LANES],
    /// The least and the most that the cells after each can add.
    rest: [(i64, i64); LANES],
    house_lanes: Lanes,
    needed: u16,
    tries: u64,
    store: &'a mut Vec<Lanes>,
}

impl Table {
    /// Lists the fillings at the end of the store. The clue has from one to eight open cells.
    #[inline(never)]
    pub fn new(constraint: &Constraint, grid: &Grid, store: &mut Vec<Lanes>, work: &mut u64) -> Self {
        let mut table = Self { start: store.len() as u32, ..Self::default() };
        let (shows, sees, rest) = ([NONE; LANES], [NONE; LANES], [(0, 0); LANES]);
        let mut lister =
            Lister { width: 0, signs: [1; LANES], shows, sees, rest, house_lanes: NONE, needed: 0, tries: 0, store };
        for (at, &spot) in constraint.spots.iter().enumerate().filter(|&(_, &spot)| !is_single(grid.get(spot))) {
            table.spots[lister.width] = spot;
            lister.signs[lister.width] = if at < constraint.added { 1 } else { -1 };
            lister.width += 1;
        }
        table.width = lister.width as u8;
        table.lay_out(&mut lister, grid);
        let open = table.candidates(grid);
        for way in &constraint.ways {
            if let Some(Way { total, allowed, needed }) = way.after_placed(constraint, grid) {
                lister.needed = needed;
                lister.extend(0, total, open & splat(allowed), NONE);
            }
        }
        *work += 6 + lister.tries / 6;
        table.live = store.len() as u32 - table.start;
        table
    }

    fn lay_out(&mut self, lister: &mut Lister, grid: &Grid) {
        let spots = &self.spots[..lister.width];
        let (mut least, mut most) = (0, 0);
        for (at, &spot) in spots.iter().enumerate().rev() {
            lister.shows[at] = lane(at);
            for later in (at + 1..spots.len()).filter(|&later| grid.geometry.differ(spot, spots[later])) {
                lister.sees[at] |= lane(later);
            }
            lister.rest[at] = (least, most);
            let (a, b) = (lister.signs[at] * lowest(grid.get(spot)), lister.signs[at] * highest(grid.get(spot)));
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        for (spare, house) in (spots.len()..LANES).zip(bits(grid.geometry.shared_houses(spots))) {
            self.houses[spare] = house as u8;
            for at in (0..spots.len()).filter(|&at| grid.geometry.holds(house, spots[at])) {
                lister.shows[at] |= lane(spare);
            }
        }
        lister.house_lanes = !cell_lanes(self.width);
    }

    /// Each cell's candidates, and every digit in the spare lanes.
    #[inline]
    fn candidates(&self, grid: &Grid) -> Lanes {
        Lanes::new(self.spots.map(|spot| grid.get(spot) as i16)) | !cell_lanes(self.width)
    }

    /// Drops the fillings that no longer fit, and keeps only what the others allow.
    /// `struck` remembers what each house has already lost.
    #[inline(never)]
    pub fn filter(&mut self, store: &mut [Lanes], struck: &mut Lanes, grid: &mut Grid) -> Outcome {
        let gone = !self.candidates(grid);
        let fillings = &mut store[self.start as usize..][..self.live as usize];
        let (mut live, mut kept) = (0, NONE);
        for at in 0..fillings.len() {
            let filling = fillings[at];
            let fits = (filling & gone).cmp_eq(NONE).all();
            fillings.swap(at, live);
            live += usize::from(fits);
        }
        if live == 0 {
            return Err(Clash);
        }
        fillings[..live].iter().for_each(|&filling| kept |= filling);
        self.live = live as u32;
        let lost = !(gone | kept) & cell_lanes(self.width);
        bits(busy(lost)).try_for_each(|at| grid.narrow(self.spots[at], get(&kept, at)))?;
        let confined = !(kept | cell_lanes(self.width) | *struck);
        *struck |= confined;
        bits(busy(confined)).try_for_each(|at| {
            let house = self.houses[at].into();
            grid.strike(house, !grid.geometry.places(house, &self.spots[..self.width.into()]), get(&confined, at))
        })
    }
}

#[inline]
fn cell_lanes(width: u8) -> Lanes {
    NUMBERS.cmp_lt(splat(width.into()))
}

impl Lister<'_> {
    /// Tries each digit of one cell. `open` has the digits that the earlier cells leave to the later.
    fn extend(&mut self, at: usize, total: Total, open: Lanes, filling: Lanes) {
        if at + 1 == self.width {
            return self.finish(at, total, open, filling);
        }
        let ((least, most), sign) = (self.rest[at], self.signs[at]);
        let fitting = match total {
            Total::Sum(sum) if sign > 0 => between(sum - most, sum - least),
            Total::Sum(sum) => between(least - sum, most - sum),
            Total::Product(_) => u16::MAX,
        };
        for bit in bits(get(&open, at) & fitting) {
            self.tries += 1;
            let Some(rest) = total.after(sign * (bit as i64 + 1)) else { continue };
            let digit = splat(1 << bit);
            let (open, filling) = (open & !(digit & self.sees[at]), filling | digit & self.shows[at]);
            if at + 2 == self.width {
                self.finish(at + 1, rest, open, filling);
            } else {
                self.extend(at + 1, rest, open, filling);
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, at: usize, total: Total, open: Lanes, filling: Lanes) {
        let last = self.signs[at] * total.last();
        let digit = get(&open, at) & between(last, last);
        let filling = filling | splat(digit) & self.shows[at];
        if digit != 0 && (self.needed == 0 || any_of(filling) & self.needed != 0) {
            self.store.push(filling ^ self.house_lanes);
        }
    }
}
