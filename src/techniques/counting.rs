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
use crate::board::{Board, CellSet, GroupId, HouseId, State};
use crate::model::Digits;
use crate::step::reason::Measure;

/// The most digits in a killer subset.
const MAX_DIGITS: usize = 4;
/// The most houses in which a digit is counted, short of the whole grid.
const MAX_HOUSES: usize = 4;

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
    let size = scan.board.size;
    let digits: Vec<Measure> = (1..=size).map(|digit| Measure::Count(Digits::only(digit))).collect();
    tally::in_regions(scan, |region| region.count <= MAX_HOUSES || region.houses == (1 << size) - 1, &digits)
}
