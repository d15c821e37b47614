//! Counting digits: cage pointing, and digit counting over several lines.
//!
//! k houses hold each digit k times. If some groups must between them take them all, the other cells take none; and
//! if the other cells can take too few, the groups must make up the number.
//!
//! ```text
//! [ 3(2): {1,2} ] [ 4(2): {1,3} ]  x      two rows hold two 1s, and these cages take both, so x takes none
//! ```

use super::Scan;
use super::segments::Segment;
use super::tally::{self, Tally};
use crate::board::{Area, Board, Combo, GroupId, HouseId, State, bits};
use crate::model::Digits;
use crate::step::reason::Measure;

/// The most houses in which a digit is counted, short of the whole grid.
pub(super) const MAX_HOUSES: usize = 4;

pub(super) fn cage_pointing(scan: &mut Scan) {
    scan.each_group(|board, state, id| {
        let group = &board.groups[id];
        let is_split = group.is_listed() && ((group.set & state.open).len() > 2 || !group.distinct);
        bits(if is_split { group.shared_houses } else { 0 }).flat_map(move |house| {
            let digits = pointing_digits(board, state, id, house).unwrap_or_default().iter().map(Digits::only);
            digits.filter_map(move |digit| Tally::found(board, state, 1 << house, Measure::Count(digit), &[id]))
        })
    })
}

/// The digits that the group's part in the house always holds, or that the house has nowhere else.
fn pointing_digits(board: &Board, state: &State, group: GroupId, house: HouseId) -> Option<Digits> {
    let part = Segment::of(board, group, board.houses[house]);
    if part.cells == board.groups[group].set || (part.cells & state.open).len() < 2 {
        return None;
    }
    board.spend(4);
    let mut always = state.digits_in(part.cells & state.open);
    let confined = always - state.digits_in(board.houses[house] - part.cells);
    part.each_option(board, state, |option| always &= option.digits)?;
    // A digit that is both always there and nowhere else has been dealt with.
    Some((always | confined) - (always & confined))
}

pub(super) fn digit_counting(scan: &mut Scan) {
    let (size, state) = (scan.board.size, scan.state);
    let wanted = |area: &Area| area.count <= MAX_HOUSES || area.houses == (1 << size) - 1;
    tally::in_areas(scan, wanted, |board, area, groups| {
        tight_digits(board, state, area, groups).iter().map(|digit| Measure::Count(Digits::only(digit)))
    })
}

/// How often a digit can occur in a area, summed over its parts.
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
fn tight_digits(board: &Board, state: &State, area: &Area, groups: &[GroupId]) -> Digits {
    let (mut ranges, mut alone) = ([Range::default(); 16], area.cells);
    let ranges = &mut ranges[..board.size.into()];
    for &group in groups.iter().filter(|&&group| board.groups[group].is_listed()) {
        let (part, mut counts) = (Segment::of(board, group, area.cells), [0u32; 16]);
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
    let total = area.count as u32;
    let is_tight = |range: &Range| {
        total < range.least + range.widest
            || total + range.widest > range.most
            || range.has_gap && range.undecided <= tally::MAX_UNDECIDED
    };
    (1..=board.size).zip(ranges).filter(|(_, range)| is_tight(range)).map(|(digit, _)| digit).collect()
}
