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
use crate::board::{Area, Board, GroupId, HouseId, State, bits};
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
    if part.cells == board.groups[group].set || !(part.cells & state.open).has_several() {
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
    let size = scan.board.size;
    let measures: [Measure; 16] = std::array::from_fn(|at| Measure::Count(Digits::only(at as u8 + 1)));
    let wanted = |area: &Area| area.count <= MAX_HOUSES || area.houses == (1 << size) - 1;
    tally::in_areas(scan, wanted, &measures[..size.into()])
}
