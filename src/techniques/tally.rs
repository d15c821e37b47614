//! Adding something up over whole houses: their sum, its parity, or the powers of a prime in their product.
//!
//! The houses hold every digit once, so the total is known. Each cage, or its part inside them, contributes one of a
//! few values, and keeps only those with which the others can complete the total.
//!
//! ```text
//! | 3− . | 7+ . | 12× . |      a row of 21: odd + odd + the 12×, which must be odd too: {3,4}, not {2,6}
//! ```

use std::rc::Rc;

use smallvec::SmallVec;

use super::segments::{Segment, each_without};
use super::sieve::Sieve;
use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Area, Board, CellSet, Clue, Effect, GroupId, State, bits};
use crate::model::Op;
use crate::step::Reason;
use crate::step::reason::{self, Measure};

/// The most houses whose sums or products are shared out. Parity may take the whole grid.
pub(super) const MAX_HOUSES: usize = 4;
/// The most shares with a choice of values that a reader is asked to fit together.
pub(super) const MAX_UNDECIDED: usize = 4;
/// The most that a reader is asked to add up by their least and most alone.
pub(super) const MAX_BOUNDED: usize = 8;
const PRIMES: [u8; 6] = [2, 3, 5, 7, 11, 13];

pub(super) fn parity(scan: &mut Scan) {
    in_areas(scan, |_| true, &[Measure::Parity])
}

pub(super) fn region_sums(scan: &mut Scan) {
    in_areas(scan, |area| area.count <= MAX_HOUSES, &[Measure::Sum])
}

pub(super) fn line_product(scan: &mut Scan) {
    let (board, size) = (scan.board, scan.board.size);
    if board.groups[..board.cage_count].iter().all(|cage| cage.clue.sum().is_some()) {
        return;
    }
    let primes = PRIMES.into_iter().rev().filter(move |&prime| prime <= size).map(Measure::Prime);
    in_areas(scan, |area| area.count <= MAX_HOUSES, &primes.collect::<SmallVec<[Measure; 6]>>())
}

/// Tallies the cages of each area that has changed, the smallest area first, by each of the measures.
pub(super) fn in_areas(scan: &mut Scan, wanted: impl Fn(&Area) -> bool, measures: &[Measure]) {
    scan.spread_to_houses();
    if scan.pending.houses == 0 || measures.is_empty() {
        return;
    }
    let (board, state) = (scan.board, scan.state);
    let open = (0..board.cage_count).filter(|&cage| board.groups[cage].set.meets(state.open));
    let with_cells = |cage: GroupId| {
        let cells = board.groups[cage].set & state.open;
        (board.current(state, cage), cells, board.houses_touching(cells))
    };
    let cages: Vec<(GroupId, CellSet, u64)> = open.map(with_cells).collect();
    let mut sieve = Sieve::new(board, state, measures);
    let solved = board.all_houses() & !board.houses_touching(state.open);
    let (changed, mut fruitful) = (scan.pending.houses, 0);
    let is_due = |area: &&Area| area.houses & changed != 0 && wanted(area);
    // An area with a finished house says no more than the area without it.
    let is_trim = |area: &&Area| {
        let ends = 1 << area.houses.trailing_zeros() | 1 << area.houses.ilog2();
        solved & ends == 0 || area.count == usize::from(board.size)
    };
    for area in board.areas().iter().filter(is_due).filter(is_trim) {
        let mut groups = SmallVec::<[GroupId; 32]>::new();
        for &(cage, cells, houses) in &cages {
            if houses & area.houses != 0 && ((cells & area.cells).has_several() || cells.is_subset(area.cells)) {
                groups.push(cage);
            }
        }
        let promising = sieve.promising(area, &groups);
        // A digit that is plainly free costs a reader nothing, but a sum must be added up.
        let looks = if matches!(measures[0], Measure::Count(_)) {
            promising.count_ones().into()
        } else {
            measures.len() as u64
        };
        board.spend(looks * (1 + groups.len() as u64 / 2));
        for measure in bits(promising).map(|at| measures[at]) {
            if scan.offer(Tally::found(board, state, area.houses, measure, &groups)) {
                fruitful |= area.houses;
            }
            if scan.is_done() {
                return;
            }
        }
    }
    scan.pending.houses = fruitful;
}

/// The most shares with a choice of values that the measure may be shared out among.
pub(super) fn most_undecided(measure: Measure) -> usize {
    match measure {
        Measure::Parity => 1,
        Measure::Sum | Measure::Prime(_) => MAX_BOUNDED,
        Measure::Count(_) => CellSet::CAPACITY,
    }
}

pub(super) fn value(measure: Measure, digit: u8) -> i64 {
    match measure {
        Measure::Sum | Measure::Parity => digit.into(),
        Measure::Prime(prime) => exponent(digit.into(), prime),
        Measure::Count(digits) => digits.contains(digit).into(),
    }
}

fn reduced(measure: Measure, total: i64) -> i64 {
    if measure == Measure::Parity { total & 1 } else { total }
}

fn exponent(number: u64, prime: u8) -> i64 {
    let divides = number != 0 && number.is_multiple_of(prime.into());
    if divides { 1 + exponent(number / u64::from(prime), prime) } else { 0 }
}

/// What a group wholly inside the houses contributes, if its clue alone settles that.
pub(super) fn by_clue(board: &Board, part: &Segment, measure: Measure) -> Option<i64> {
    let group = part.group.map(|group| &board.groups[group]).filter(|group| group.set == part.cells)?;
    match (measure, group.clue) {
        (Measure::Sum | Measure::Parity, Clue::Sum(total)) => Some(reduced(measure, total)),
        (Measure::Parity, Clue::Other { target, ops: [Op::Subtract] }) => Some((target & 1) as i64),
        (Measure::Prime(prime), clue) => clue.product().map(|target| exponent(target, prime)),
        _ => None,
    }
}

/// A part, and the values that it can contribute: `least` plus each bit of `above`.
#[derive(Clone, Copy)]
struct Share {
    part: Segment,
    least: i64,
    above: u128,
    keeps: u128,
}

impl Share {
    fn is_undecided(&self) -> bool {
        self.above > 1
    }

    fn values(&self, mask: u128) -> Vec<i64> {
        (0..u128::BITS).filter(|bit| mask >> bit & 1 == 1).map(|bit| self.least + i64::from(bit)).collect()
    }
}

type Shares = SmallVec<[Share; 12]>;

pub(super) struct Tally {
    houses: u64,
    measure: Measure,
    /// Groups that do not overlap inside the houses. Every other cell counts alone.
    groups: Vec<GroupId>,
}

impl Tally {
    pub fn found(board: &Board, state: &State, houses: u64, measure: Measure, groups: &[GroupId]) -> Option<Found> {
        Found::of(Self { houses, measure, groups: groups.to_vec() }, board, state)
    }

    fn total(&self, board: &Board) -> i64 {
        let each: i64 = (1..=board.size).map(|digit| value(self.measure, digit)).sum();
        reduced(self.measure, each * i64::from(self.houses.count_ones()))
    }

    /// Shows `see` every share until it says to stop. A group too big to look into counts cell by cell.
    fn each_share(&self, board: &Board, state: &State, mut see: impl FnMut(Share) -> Option<()>) -> Option<()> {
        let values: [i64; 17] = std::array::from_fn(|digit| value(self.measure, digit as u8));
        let share = |part: Segment, all: u128| {
            let least = all.trailing_zeros() % u128::BITS;
            Share { part, least: least.into(), above: all >> least, keeps: all >> least }
        };
        let area = board.cells_of(self.houses);
        let mut alone = area;
        for part in self.groups.iter().map(|&group| Segment::of(board, group, area)) {
            let (mut all, mut fits) = (0u128, part.group.is_some_and(|group| board.groups[group].is_listed()));
            if let Some(least) = by_clue(board, &part, self.measure) {
                see(Share { part, least, above: 1, keeps: 1 })?;
                alone -= part.cells;
            } else if fits
                && let Some(()) = part.each_option(board, state, |option| {
                    let total = reduced(self.measure, option.total(|digit| values[usize::from(digit)]));
                    if total < u128::BITS.into() { all |= 1 << total } else { fits = false }
                })
                && fits
            {
                see(share(part, all))?;
                alone -= part.cells;
            }
        }
        alone.iter().try_for_each(|cell| {
            let each = state.digits(cell).iter().map(|digit| reduced(self.measure, values[usize::from(digit)]));
            see(share(Segment::cell(cell), each.fold(0, |all, value| all | 1 << value)))
        })
    }

    /// The undecided shares with the values that they keep, and whether the total can be made at all.
    fn settle(&self, board: &Board, state: &State) -> Option<(Shares, bool)> {
        let most = most_undecided(self.measure);
        let (mut shares, mut wanted) = (Shares::new(), self.total(board));
        self.each_share(board, state, |share| {
            wanted -= share.least;
            if share.is_undecided() {
                shares.push(share);
            }
            (share.above != 0 && shares.len() <= most).then_some(())
        })?;
        let wanted = reduced(self.measure, wanted);
        if wanted >= u128::BITS.into() {
            return None;
        }
        // With many shares a reader goes by the least and the most of each, as if every value between were open.
        let blurred = shares.len() > MAX_UNDECIDED;
        let steps = |share: &Share| {
            let open = if blurred { u128::MAX >> share.above.leading_zeros() } else { share.above };
            bits(open as u64).chain(bits((open >> 64) as u64).map(|bit| bit + 64))
        };
        // For each share, the running totals after it from which the later ones can finish.
        let mut finishing: SmallVec<[u128; 13]> = SmallVec::from_elem(0, shares.len() + 1);
        finishing[shares.len()] = if wanted < 0 { 0 } else { 1 << wanted };
        for (at, share) in shares.iter().enumerate().rev() {
            finishing[at] = steps(share).fold(0, |totals, step| totals | finishing[at + 1] >> step);
        }
        let mut reached = 1u128;
        for (share, finishing) in shares.iter_mut().zip(&finishing[1..]) {
            let kept = steps(share).filter(|step| reached << step & finishing != 0);
            share.keeps = share.above & kept.fold(0, |keeps, step| keeps | 1 << step);
            reached = steps(share).fold(0, |totals, step| totals | reached << step);
        }
        Some((shares, finishing[0] & 1 == 1))
    }
}

impl Argument for Tally {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let Some((shares, possible)) = self.settle(board, state) else { return Effect::default() };
        let mut effect = Effect { contradiction: !possible, ..Effect::default() };
        for share in shares.iter().filter(|share| share.keeps != share.above) {
            share.part.restrict(board, state, &mut effect, |option| {
                let total = reduced(self.measure, option.total(|digit| value(self.measure, digit)));
                share.keeps >> (total - share.least) & 1 == 1
            });
        }
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        let area = board.cells_of(self.houses);
        let mut reads = Reads::cells(area);
        for &group in &self.groups {
            if by_clue(board, &Segment::of(board, group, area), self.measure).is_some() {
                reads.cells -= board.groups[group].set;
                reads.clues.push(board.root(group));
            }
        }
        let by_list = |&&group: &&GroupId| by_clue(board, &Segment::of(board, group, area), self.measure).is_none();
        self.groups.iter().filter(by_list).fold(reads, |reads, &group| reads.with_group(board, group))
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let (board, state) = (citing.board, citing.state);
        let settled = self.settle(board, state).map(|(shares, _)| shares).unwrap_or_default();
        let mut all = Vec::new();
        self.each_share(board, state, |share| {
            all.push(settled.iter().find(|other| other.part.cells == share.part.cells).copied().unwrap_or(share));
            Some(())
        });
        all.sort_by_cached_key(|share| citing.cells(share.part.cells));
        let houses = citing.houses(self.houses);
        let describe = |share: Share| reason::Share {
            group: share.part.group.map(|group| match by_clue(board, &share.part, self.measure) {
                Some(_) => citing.clue(group),
                None => citing.group(group),
            }),
            cells: citing.cells(share.part.cells),
            values: share.values(share.above),
            keeps: (share.keeps != share.above).then(|| share.values(share.keeps)),
        };
        let shares = all.into_iter().map(describe).collect();
        Reason::SharedTotal { houses, measure: self.measure, total: self.total(board), shares, evidence: Vec::new() }
    }

    fn simpler(&self) -> Vec<Rc<dyn Argument>> {
        each_without(&self.groups).map(|groups| Rc::new(Self { groups, ..*self }) as _).collect()
    }

    fn size(&self, board: &Board, state: &State) -> Size {
        let shares = self.settle(board, state).map(|(shares, _)| shares).unwrap_or_default();
        let cases = shares.iter().filter(|share| share.part.group.is_some()).map(|share| share.above.count_ones());
        Size { cases: cases.sum(), houses: self.houses.count_ones(), terms: self.groups.len() as u32 }
    }
}
