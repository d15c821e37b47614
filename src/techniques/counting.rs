//! Counting digits: cage pointing, killer subsets, and digit counting over several lines.
//!
//! k houses hold each digit k times. If some groups must between them take them all, the other cells take none; and
//! if the other cells can take too few, the groups must make up the number.
//!
//! ```text
//! [ 5(2): {1,4} or {2,3} ]  [ {1,2} ]  x      each takes a 1 or a 2, so x takes neither
//! ```

use smallvec::SmallVec;

use super::parts::{self, Options, Part};
use super::tally::{self, Tally};
use super::{Found, Scan};
use crate::board::{Board, CellSet, Combo, GroupId, HouseId, Region, State};
use crate::model::Digits;
use crate::step::reason::Measure;

/// The most digits in a killer subset.
pub(super) const MAX_DIGITS: usize = 4;
/// The most houses in which a digit is counted, short of the whole grid.
pub(super) const MAX_HOUSES: usize = 4;

pub(super) fn cage_pointing(scan: &mut Scan) -> Option<Found> {
    scan.first_group(|Scan { board, state, work, .. }, id| {
        let group = &board.groups[id];
        if !group.is_listed() || (group.set & state.open).len() < 3 && group.distinct {
            return None;
        }
        crate::board::bits(group.shared_houses).find_map(|house| {
            let part = Part::of(board, id, board.houses[house]);
            if part.cells == group.set || (part.cells & state.open).len() < 2 {
                return None;
            }
            *work += 4;
            let mut always = state.digits_in(part.cells & state.open);
            let confined = always - state.digits_in(board.houses[house] - part.cells);
            part.each_option(board, state, |option| always &= option.digits)?;
            // A digit that is both always there and nowhere else has been dealt with.
            let mut digits = ((always | confined) - (always & confined)).iter().map(Digits::only);
            digits.find_map(|digit| Tally::found(board, state, 1 << house, Measure::Count(digit), &[id]))
        })
    })
}

pub(super) fn killer_subset(scan: &mut Scan) -> Option<Found> {
    scan.spread_to_houses();
    scan.best_house(|Scan { board, state, work, .. }, house| {
        let parts = parts::groups_in(board, state, house);
        let open = state.digits_in(board.houses[house] & state.open);
        let mut sets: Vec<Digits> = open.iter().map(Digits::only).collect();
        (2..=MAX_DIGITS.min(open.len() / 2)).filter(|_| !parts.is_empty()).find_map(|size| {
            let larger = |&set: &Digits| {
                open.iter()
                    .filter(move |&digit| Some(digit) > set.highest())
                    .map(move |digit| set | Digits::only(digit))
            };
            sets = sets.iter().flat_map(larger).collect();
            *work += (sets.len() * parts.len()) as u64 / 8;
            sets.iter().find_map(|&digits| Some((size, shared_out(board, state, house, &parts, digits)?)))
        })
    })
}

/// Picks the groups that must take the most of the digits, or can take the fewest, beyond what their cells show.
fn shared_out(
    board: &Board,
    state: &State,
    house: HouseId,
    parts: &[(Part, Options)],
    digits: Digits,
) -> Option<Found> {
    let cells = board.houses[house] & state.open;
    let may = cells & state.holding_any(digits);
    let must: CellSet = may.iter().filter(|&cell| state.digits(cell).is_subset(digits)).collect();
    let ranges = parts.iter().map(|(_, options)| {
        let counts = options.iter().map(|&option| (option & digits).len());
        counts.fold((usize::MAX, 0), |(least, most), count| (least.min(count), most.max(count)))
    });
    let ranges: SmallVec<[(usize, usize); 16]> = ranges.collect();
    [true, false].into_iter().find_map(|by_least| {
        let gain = |at: usize| {
            let (cells, (least, most)) = (parts[at].0.cells, ranges[at]);
            if by_least { least.saturating_sub((cells & must).len()) } else { (cells & may).len().saturating_sub(most) }
        };
        let mut gains: SmallVec<[(usize, usize); 16]> =
            (0..parts.len()).map(|at| (gain(at), at)).filter(|&(gain, _)| gain > 0).collect();
        gains.sort_by_key(|&(gain, at)| (std::cmp::Reverse(gain), parts[at].0.cells.len()));
        let (mut taken, mut gained) = (CellSet::EMPTY, 0);
        let mut groups: SmallVec<[GroupId; 4]> = SmallVec::new();
        for (gain, (part, _)) in gains.into_iter().map(|(gain, at)| (gain, &parts[at])) {
            if !part.cells.meets(taken) {
                taken |= part.cells;
                gained += gain;
                groups.extend(part.group);
            }
        }
        let is_tight = if by_least { must.len() + gained >= digits.len() } else { may.len() <= digits.len() + gained };
        (is_tight && gained > 0).then(|| Tally::found(board, state, 1 << house, Measure::Count(digits), &groups))?
    })
}

pub(super) fn digit_counting(scan: &mut Scan) -> Option<Found> {
    let (size, state) = (scan.board.size, scan.state);
    let wanted = |region: &Region| region.count <= MAX_HOUSES || region.houses == (1 << size) - 1;
    tally::in_regions(scan, wanted, |board, region, groups| {
        tight_digits(board, state, region, groups).iter().map(|digit| Measure::Count(Digits::only(digit)))
    })
}

/// How often a digit can occur in a region, summed over its parts.
#[derive(Clone, Copy, Default)]
struct Range {
    least: u32,
    most: u32,
    /// The greatest difference between one part's least and most.
    widest: u32,
    undecided: usize,
    /// Whether some part's counts have a gap, as with none or two.
    has_gap: bool,
}

impl Range {
    /// `counts` has a bit for each number of times that the part can hold the digit.
    fn add(&mut self, counts: u32) {
        let (least, most) = (counts.trailing_zeros(), counts.ilog2());
        (self.least, self.most, self.widest) = (self.least + least, self.most + most, self.widest.max(most - least));
        self.undecided += usize::from(most > least);
        self.has_gap |= counts != (2 << most) - (1 << least);
    }
}

/// The digits whose tally may conclude something. One pass over the cages sifts all the digits at once.
fn tight_digits(board: &Board, state: &State, region: &Region, groups: &[GroupId]) -> Digits {
    let (mut ranges, mut alone) = ([Range::default(); 16], region.cells);
    let ranges = &mut ranges[..board.size.into()];
    for &group in groups.iter().filter(|&&group| board.groups[group].is_listed()) {
        let (part, mut counts) = (Part::of(board, group, region.cells), [0u32; 16]);
        let note =
            |option: Combo| (1..=board.size).zip(&mut counts).for_each(|(digit, it)| *it |= 1 << option.count(digit));
        if part.each_option(board, state, note).is_some() {
            if counts[0] == 0 {
                return Digits::NONE;
            }
            ranges.iter_mut().zip(counts).for_each(|(range, counts)| range.add(counts));
            alone -= part.cells;
        }
    }
    for digits in alone.iter().map(|cell| state.digits(cell)) {
        let counts = if digits.single().is_some() { 0b10 } else { 0b11 };
        digits.iter().for_each(|digit| ranges[usize::from(digit - 1)].add(counts));
    }
    let total = region.count as u32;
    let is_tight = |range: &Range| {
        total < range.least + range.widest
            || total + range.widest > range.most
            || range.has_gap && range.undecided <= tally::MAX_UNDECIDED
    };
    (1..=board.size).zip(ranges).filter(|(_, range)| is_tight(range)).map(|(digit, _)| digit).collect()
}
