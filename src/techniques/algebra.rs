//! Totals from other totals: the rest of a split cage, two totals combined, and houses that cross.
//!
//! ```text
//! 22(4) = a b c d, and a + b = 7      so c + d = 15
//! row 5 + column 5 = 90, with r5c5 counted twice, so the cages that cover the cross leave r5c5
//! ```

use itertools::Itertools;

use super::innies::{OpenCage, open_cages, open_totals};
use super::total::{Lead, equation_of, follow_leads};
use super::{Found, Scan};
use crate::board::{Area, Board, CellSet, GroupId, State, bits};
use crate::cages::Equation;

/// The most open cells that a total may leave, on one side and on two.
pub(super) const ONE_SIDED: usize = 4;
pub(super) const TWO_SIDED: usize = 3;
/// The most lines in each of two crossing bands.
pub(super) const WIDEST_BAND: usize = 3;

pub(super) fn is_small(left: Equation) -> bool {
    left.cells().len() <= if left.is_two_sided() { TWO_SIDED } else { ONE_SIDED }
}

/// Once a hidden cage lies inside a cage, the cage's other cells have a known total too.
pub(super) fn rest_of_cage(board: &Board, state: &State, part: GroupId, can_create: bool) -> Option<Found> {
    let group = &board.groups[part];
    if board.root(part) < board.cage_count || group.is_two_sided() {
        return None;
    }
    let open = group.set & state.open;
    let cage = board.groups_at[open.first()?].first().filter(|&cage| cage < board.cage_count)?;
    if !open.is_subset(board.groups[cage].set) {
        return None;
    }
    let (cage, depth) = (board.current(state, cage), group.depth);
    let left = equation_of(board, state, cage)?.and(equation_of(board, state, part)?.negated())?;
    let groups = [(cage as u16, 1), (part as u16, -1)].into_iter().collect();
    is_small(left).then(|| Lead { groups, left, ..Lead::default() }.follow(board, state, can_create, depth))?
}

pub(super) fn sum_algebra(scan: &mut Scan) {
    follow_leads(scan, 2, |board, state| {
        let is_plain = |&group: &GroupId| board.groups[group].depth < 2 && board.groups[group].set.meets(state.open);
        let equation = |group| Some((group as u16, equation_of(board, state, group)?));
        let equations = state.active.iter().filter(is_plain).filter_map(equation).collect_vec();
        board.spend(equations.len().pow(2) as u64 / 50);
        let mut leads = Vec::new();
        for (&(first, a), &(second, b)) in equations.iter().tuple_combinations() {
            if !a.cells().meets(b.cells()) {
                continue;
            }
            for (times, b) in [(1, b), (-1, b.negated())] {
                if let Some(left) = a.and(b).filter(|&left| is_small(left)) {
                    let groups = [(first, 1), (second, times)].into_iter().collect();
                    leads.push(Lead { groups, left, ..Lead::default() });
                }
            }
        }
        leads
    })
}

pub(super) fn overlap(scan: &mut Scan) {
    follow_leads(scan, 1, |board, state| {
        let (cages, totals) = (open_cages(board, state), open_totals(board, state));
        let first_box = board.boxes().start;
        let is_narrow = |area: &&Area| area.count <= if area.houses >> first_box == 0 { WIDEST_BAND } else { 1 };
        let mut leads = Vec::new();
        let narrow = board.areas().iter().filter(is_narrow).collect_vec();
        for (a, b) in narrow.iter().tuple_combinations() {
            if a.houses & b.houses == 0 && (a.cells & b.cells).meets(state.open) {
                board.spend(1);
                leads.extend(
                    [1, -1].into_iter().filter_map(|times| crossing(board, state, &cages, &totals, a, b, times)),
                );
            }
        }
        leads
    })
}

/// The first area plus or minus the second, with each cage taken as often as leaves the fewest cells.
fn crossing(
    board: &Board,
    state: &State,
    cages: &[OpenCage],
    totals: &[i64],
    first: &Area,
    second: &Area,
    times: i8,
) -> Option<Lead> {
    let (a, b) = (first.cells & state.open, second.cells & state.open);
    // The cells by how often they count: −1, 0, 1 and 2 times.
    let mut counted = if times > 0 {
        [CellSet::EMPTY, board.cells - a - b, (a | b) - (a & b), a & b]
    } else {
        [b - a, board.cells - ((a | b) - (a & b)), a - b, CellSet::EMPTY]
    };
    let open_total = |area: &Area| bits(area.houses).map(|house| totals[house]).sum::<i64>();
    let (added, subtracted) = if times > 0 { (first.houses | second.houses, 0) } else { (first.houses, second.houses) };
    let mut lead = Lead { added, subtracted, ..Lead::default() };
    lead.left.total = open_total(first) + i64::from(times) * open_total(second);
    let mut left_over = 0;
    for cage in cages.iter().filter(|cage| cage.cells.meets(a | b)) {
        let spread = counted.map(|cells| cells & cage.cells);
        let within_one = |&at: &usize| (0..4usize).all(|other| other.abs_diff(at) <= 1 || spread[other].is_empty());
        let at = [1, 2, 0, 3].into_iter().filter(within_one).min_by_key(|&at| (cage.cells - spread[at]).len())?;
        left_over += (cage.cells - spread[at]).len();
        if left_over > ONE_SIDED {
            return None;
        }
        lead.left.plus |= spread.get(at + 1).copied().unwrap_or_default();
        lead.left.minus |= at.checked_sub(1).map_or(CellSet::EMPTY, |below| spread[below]);
        counted.iter_mut().for_each(|cells| *cells -= cage.cells);
        if at != 1 {
            lead.groups.push((cage.group as u16, 1 - at as i8));
            lead.left.total += (1 - at as i64) * cage.total;
        }
    }
    lead.left.plus |= counted[2];
    lead.left.minus |= counted[0];
    (counted[3].is_empty() && !lead.groups.is_empty() && is_small(lead.left)).then_some(lead)
}
