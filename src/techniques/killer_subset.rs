//! Killer subsets: a few digits that the groups of one house share out.
//!
//! If the groups must between them take all of the digits, the other cells take none; and if the other cells can take
//! too few, the groups must make up the number.
//!
//! ```text
//! [ 5(2): {1,4} or {2,3} ]  [ {1,2} ]  x      each takes a 1 or a 2, so x takes neither
//! ```

use std::cmp::Reverse;
use std::ops::ControlFlow;

use smallvec::SmallVec;
use wide::{CmpEq, i16x8 as Lanes, i16x16};

use super::segments::{self, Options, Segment};
use super::tally::Tally;
use super::{Found, Scan, Wanted};
use crate::board::{Board, CellSet, GroupId, HouseId, State, bits};
use crate::model::Digits;
use crate::step::reason::Measure;

/// The most digits in a killer subset.
pub(super) const MAX_DIGITS: usize = 4;

const LANES: usize = 8;

pub(super) fn find(scan: &mut Scan) {
    scan.spread_to_houses();
    let wanted = scan.wanted;
    scan.each_house_by_cost(|board, state, house| {
        let parts = segments::groups_in(board, state, house);
        let (house, mut finds) = (House::new(board, state, house, &parts), Vec::new());
        let count = if parts.is_empty() { 0 } else { house.digits.len() };
        let _ = (2..=MAX_DIGITS.min(count / 2)).try_for_each(|size| {
            let sets = (0..size).fold(1, |sets, at| sets * (count - at) / (at + 1));
            board.spend((sets * parts.len()) as u64 / 8);
            each_set(Digits::NONE, house.digits, size, &mut |digits| {
                if let Some(found) = house.shared_out(board, state, digits, size) {
                    finds.push((size, found));
                }
                if wanted == Wanted::Simplest && !finds.is_empty() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        finds
    })
}

/// Shows `see` the chosen digits with each choice of so many `more` from the rest.
fn each_set(
    chosen: Digits,
    mut rest: Digits,
    more: usize,
    see: &mut impl FnMut(Digits) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for digit in rest.iter().map(Digits::only) {
        rest -= digit;
        if more == 1 { see(chosen | digit)? } else { each_set(chosen | digit, rest, more - 1, see)? }
    }
    ControlFlow::Continue(())
}

/// The parts of eight groups that lie in the house, one to a lane. Hundreds of sets are tried against them.
struct Takers {
    /// A bit for each of the part's cells among the open cells of the house.
    cells: Lanes,
    /// For each digit, a bit for every option that holds it.
    holders: [Lanes; 16],
    every_option: Lanes,
}

impl Takers {
    fn new(open: CellSet, parts: &[(Segment, Options)]) -> Self {
        let (mut cells, mut holders, mut every_option) = ([0; LANES], [[0; LANES]; 16], [-1; LANES]);
        for (lane, (part, options)) in parts.iter().enumerate() {
            cells[lane] =
                open.iter().enumerate().fold(0, |cells, (at, cell)| cells | i16::from(part.cells.contains(cell)) << at);
            for (at, option) in options.iter().enumerate() {
                bits(option.bits()).for_each(|bit| holders[bit][lane] |= 1 << at);
            }
            every_option[lane] = (1 << options.len()) - 1;
        }
        Self { cells: Lanes::new(cells), holders: holders.map(Lanes::new), every_option: Lanes::new(every_option) }
    }

    /// How many of the digits each must take beyond its cells that `must` hold one, and how many of its cells that
    /// `may` hold one must go without.
    #[inline]
    fn gains(&self, digits: Digits, must: u16, may: u16) -> [Lanes; 2] {
        // The options that hold at least one of the digits, those that hold at least two, and so on.
        let at_least = bits(digits.bits()).fold([Lanes::ZERO; MAX_DIGITS], |before, bit| {
            let holders = self.holders[bit % 16];
            std::array::from_fn(|at| before[at] | if at == 0 { holders } else { before[at - 1] & holders })
        });
        // A comparison that holds gives −1.
        let equal_to = |options: Lanes| at_least.iter().fold(Lanes::ZERO, |count, it| count - it.cmp_eq(options));
        let (least, most) = (equal_to(self.every_option), Lanes::splat(MAX_DIGITS as i16) - equal_to(Lanes::ZERO));
        let among = |cells: u16| count_each(self.cells & Lanes::splat(cells as i16));
        [least - among(must), among(may) - most].map(|gain| gain.max(Lanes::ZERO))
    }
}

/// How many bits each lane has.
#[inline]
fn count_each(lanes: Lanes) -> Lanes {
    let halves =
        |lanes: Lanes, width: i32, low: i16| (lanes & Lanes::splat(low)) + (lanes >> width & Lanes::splat(low));
    halves(halves(halves(halves(lanes, 1, 0x5555), 2, 0x3333), 4, 0x0F0F), 8, 0x00FF)
}

struct House<'a> {
    id: HouseId,
    digits: Digits,
    /// The candidates of its open cells.
    cells: i16x16,
    parts: &'a [(Segment, Options)],
    takers: SmallVec<[Takers; 2]>,
}

impl<'a> House<'a> {
    fn new(board: &Board, state: &State, id: HouseId, parts: &'a [(Segment, Options)]) -> Self {
        let (open, mut cells) = (board.houses[id] & state.open, [0; 16]);
        cells.iter_mut().zip(open.iter()).for_each(|(digits, cell)| *digits = state.digits(cell).bits() as i16);
        let takers = parts.chunks(LANES).map(|parts| Takers::new(open, parts)).collect();
        Self { id, digits: state.digits_in(open), cells: i16x16::new(cells), parts, takers }
    }

    /// A bit for each open cell that has one of the digits.
    #[inline]
    fn holding(&self, digits: Digits) -> u16 {
        !(self.cells & i16x16::splat(digits.bits() as i16)).cmp_eq(i16x16::ZERO).move_mask() as u16
    }

    /// Tallies the groups that must take the most of the digits, or can take the fewest, beyond what their cells show.
    #[inline]
    fn shared_out(&self, board: &Board, state: &State, digits: Digits, size: usize) -> Option<Found> {
        let may = self.holding(digits);
        let must = may & !self.holding(self.digits - digits);
        let needed =
            [size.saturating_sub(must.count_ones() as usize), (may.count_ones() as usize).saturating_sub(size)];
        let gains = || self.takers.iter().map(|takers| takers.gains(digits, must, may));
        let all = gains().fold([Lanes::ZERO; 2], |all, gains| [all[0] + gains[0], all[1] + gains[1]]);
        // Nearly every set falls short even with overlapping groups counted, and needs no closer look.
        (0..2).filter(|&side| all[side].reduce_add() as usize >= needed[side].max(1)).find_map(|side| {
            let groups = self.gaining(needed[side], gains().map(|gains| gains[side]))?;
            Tally::found(board, state, 1 << self.id, Measure::Count(digits), &groups)
        })
    }

    /// Groups that do not overlap, the greatest gain first, if together they gain what is needed.
    fn gaining(&self, needed: usize, gains: impl Iterator<Item = Lanes>) -> Option<SmallVec<[GroupId; 4]>> {
        let mut gainers = SmallVec::<[(usize, &Segment); 8]>::new();
        for (gains, parts) in gains.zip(self.parts.chunks(LANES)) {
            let each = gains.to_array().into_iter().zip(parts).filter(|&(gain, _)| gain > 0);
            each.for_each(|(gain, (part, _))| gainers.push((gain as usize, part)));
        }
        gainers.sort_by_key(|&(gain, part)| (Reverse(gain), part.cells.len()));
        let (mut taken, mut gained, mut groups) = (CellSet::EMPTY, 0, SmallVec::new());
        for &(gain, part) in &gainers {
            if !part.cells.meets(taken) {
                taken |= part.cells;
                gained += gain;
                groups.extend(part.group);
            }
        }
        (gained >= needed).then_some(groups)
    }
}
