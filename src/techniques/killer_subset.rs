//! Killer subsets: a few digits that the groups of one house share out.
//!
//! If the groups must between them take all of the digits, the other cells take none; and if the other cells can take
//! too few, the groups must make up the number.
//!
//! ```text
//! [ 5(2): {1,4} or {2,3} ]  [ {1,2} ]  x      each takes a 1 or a 2, so x takes neither
//! ```

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::segments::{self, Options, Segment};
use super::tally::Tally;
use super::{Found, Scan};
use crate::board::{Board, CellSet, GroupId, HouseId, State};
use crate::model::Digits;
use crate::step::reason::Measure;

/// The most digits in a killer subset.
pub(super) const MAX_DIGITS: usize = 4;

pub(super) fn find(scan: &mut Scan) {
    scan.spread_to_houses();
    scan.each_house_by_cost(|board, state, house| {
        let parts = segments::groups_in(board, state, house);
        let house = House::new(board, state, house, &parts);
        let open = if parts.is_empty() { Digits::NONE } else { house.digits };
        let larger = move |&set: &Digits| {
            open.iter().filter(move |&digit| Some(digit) > set.highest()).map(move |digit| set | Digits::only(digit))
        };
        let mut sets: Vec<Digits> = open.iter().map(Digits::only).collect();
        let of_each_size = (2..=MAX_DIGITS.min(open.len() / 2)).flat_map(move |_| {
            sets = sets.iter().flat_map(larger).collect();
            board.spend((sets.len() * parts.len()) as u64 / 8);
            sets.clone()
        });
        of_each_size.filter_map(move |digits| Some((digits.len(), house.shared_out(board, state, digits)?)))
    })
}

/// For each digit, a bit for every member of a list that holds it. Hundreds of sets are tried against one list.
struct Holders([u16; 17]);

impl Holders {
    fn of(members: impl Iterator<Item = Digits>) -> Self {
        let mut holders = [0; 17];
        for (at, member) in members.enumerate() {
            member.iter().for_each(|digit| holders[usize::from(digit)] |= 1 << at);
        }
        Self(holders)
    }

    fn any(&self, digits: Digits) -> u16 {
        digits.iter().fold(0, |members, digit| members | self.0[usize::from(digit)])
    }

    /// The members that hold at least one of the digits, those that hold at least two, and so on.
    fn at_least(&self, digits: Digits) -> [u16; MAX_DIGITS] {
        digits.iter().map(|digit| self.0[usize::from(digit)]).fold([0; MAX_DIGITS], |before, holders| {
            std::array::from_fn(|at| before[at] | if at == 0 { holders } else { before[at - 1] & holders })
        })
    }
}

/// The part of a group that lies in the house.
struct Taker {
    part: Segment,
    /// A bit for each of its cells among the open cells of the house.
    cells: u16,
    options: Holders,
    every_option: u16,
}

impl Taker {
    /// How many of the digits it must take beyond its cells that `must` hold one, and how many of its cells that `may`
    /// hold one must go without.
    #[inline]
    fn gains(&self, digits: Digits, must: u16, may: u16) -> (usize, usize) {
        let at_least = self.options.at_least(digits);
        let least = at_least.iter().filter(|&&options| options == self.every_option).count();
        let most = at_least.iter().filter(|&&options| options != 0).count();
        (least.saturating_sub(count(self.cells & must)), count(self.cells & may).saturating_sub(most))
    }
}

struct House {
    id: HouseId,
    digits: Digits,
    cells: Holders,
    takers: Vec<Taker>,
}

impl House {
    fn new(board: &Board, state: &State, id: HouseId, parts: &[(Segment, Options)]) -> Self {
        let open = board.houses[id] & state.open;
        let taker = |(part, options): &(Segment, Options)| Taker {
            part: *part,
            cells: open.iter().enumerate().filter(|&(_, cell)| part.cells.contains(cell)).map(|(at, _)| 1 << at).sum(),
            options: Holders::of(options.iter().copied()),
            every_option: (1 << options.len()) - 1,
        };
        let cells = Holders::of(open.iter().map(|cell| state.digits(cell)));
        Self { id, digits: state.digits_in(open), cells, takers: parts.iter().map(taker).collect() }
    }

    /// Tallies the groups that must take the most of the digits, or can take the fewest, beyond what their cells show.
    fn shared_out(&self, board: &Board, state: &State, digits: Digits) -> Option<Found> {
        let may = self.cells.any(digits);
        let must = may & !self.cells.any(self.digits - digits);
        let (short, spare) = (digits.len().saturating_sub(count(must)), count(may).saturating_sub(digits.len()));
        let gains = |taker: &Taker| taker.gains(digits, must, may);
        let (more, fewer) = self.takers.iter().map(gains).fold((0, 0), |sum, gain| (sum.0 + gain.0, sum.1 + gain.1));
        let tally = |needed, gain: &dyn Fn(&Taker) -> usize| {
            Tally::found(board, state, 1 << self.id, Measure::Count(digits), &self.gaining(needed, gain)?)
        };
        // Nearly every set falls short even with overlapping groups counted, and needs no closer look.
        let by_least = (more >= short.max(1)).then(|| tally(short, &|taker| gains(taker).0)).flatten();
        by_least.or_else(|| (fewer >= spare.max(1)).then(|| tally(spare, &|taker| gains(taker).1))?)
    }

    /// Groups that do not overlap, the greatest gain first, if together they gain what is needed.
    fn gaining(&self, needed: usize, gain: impl Fn(&Taker) -> usize) -> Option<SmallVec<[GroupId; 4]>> {
        let mut gains: SmallVec<[(usize, &Taker); 8]> =
            self.takers.iter().map(|taker| (gain(taker), taker)).filter(|&(gain, _)| gain > 0).collect();
        gains.sort_by_key(|&(gain, taker)| (Reverse(gain), taker.part.cells.len()));
        let (mut taken, mut gained, mut groups) = (CellSet::EMPTY, 0, SmallVec::new());
        for (gain, Taker { part, .. }) in gains {
            if !part.cells.meets(taken) {
                taken |= part.cells;
                gained += gain;
                groups.extend(part.group);
            }
        }
        (gained >= needed).then_some(groups)
    }
}

fn count(members: u16) -> usize {
    members.count_ones() as usize
}
