//! Whether any digits make a cage's target, looking at that cage alone.

use std::ops::ControlFlow;

use super::{Clue, Filler, Listing};
use crate::model::{Cage, Cell, Digits, Flaw, MAX_SIZE, Op, Puzzle};

/// A combination in more cells than this is taken to fit, and the cage is left to the search.
const MOST_FILLED: usize = 7;

/// Everything that is wrong with a puzzle that was put together unchecked.
pub(crate) fn flaws(puzzle: &Puzzle) -> Vec<Flaw> {
    puzzle.flaws(|cage| (!within_reach(puzzle, cage)).then(|| why_out_of_reach(puzzle, cage)))
}

/// False only if no digits make the target. The cage's cells must be distinct and on the grid.
pub(crate) fn within_reach(puzzle: &Puzzle, cage: &Cage) -> bool {
    let (size, target, (least, most)) = (u64::from(puzzle.size), cage.target, sum_bounds(puzzle, cage));
    let is_within_bounds = |op: &Op| match op {
        Op::Add | Op::Equal => (least..=most).contains(&target),
        Op::Multiply => target >= least_product(cage) && is_smooth(target, size),
        Op::Divide => target > 0 && least_product(cage).saturating_mul(target) <= size * size,
        Op::Subtract => least.saturating_add(target) <= 2 * size,
        Op::Modulo => target < size,
        Op::Power => target == 1 || (2..=size).any(|base| target > 0 && base.pow(target.ilog(base)) == target),
        Op::BitOr => (1..(size + 1).next_power_of_two()).contains(&target),
        Op::NoClue => true,
        Op::Hidden => false,
    };
    let all_differ = puzzle.cage_digits_differ() || most_repeats(cage) == 1;
    // Different digits make every sum between their bounds.
    cage.ops().iter().any(is_within_bounds)
        && (!cage.has_clue() || all_differ && cage.ops() == [Op::Add] || may_fill(puzzle, cage))
}

fn may_fill(puzzle: &Puzzle, cage: &Cage) -> bool {
    let (cells, most) = (&cage.cells, [most_repeats(cage); MAX_SIZE as usize]);
    let in_line = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column();
    let fills = |combo| Filler::new(cells, |_| Digits::all(puzzle.size), in_line).can_fill(combo);
    let flow = Listing::new(Clue::of(cage), cells.len(), &most[..puzzle.size.into()]).each(|_, combo| {
        let fits = !combo.repeats() || cells.len() > MOST_FILLED || fills(combo);
        if fits { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    flow.is_break()
}

fn why_out_of_reach(puzzle: &Puzzle, cage: &Cage) -> String {
    let (count, size, target) = (cage.cells.len(), puzzle.size, cage.target);
    let (least, most) = sum_bounds(puzzle, cage);
    let goal = match cage.op {
        _ if count == 1 => return format!("one cell holds a digit from 1 to {size}, not {target}"),
        Op::Add if target < least => return format!("its {count} cells total at least {least}, not {target}"),
        Op::Add if target > most => return format!("its {count} cells total at most {most}, not {target}"),
        Op::Add => "a sum of ",
        Op::Subtract => "a difference of ",
        Op::Multiply => "a product of ",
        Op::Divide => "a quotient of ",
        Op::Modulo => "a remainder of ",
        Op::Power => "a power of ",
        Op::BitOr => "a bitwise or of ",
        Op::Equal | Op::Hidden | Op::NoClue => "",
    };
    format!("no digits from 1 to {size} in its {count} cells make {goal}{target}")
}

/// How many of the cage's cells each row holds, and each column.
fn by_line(cage: &Cage) -> [[u8; MAX_SIZE as usize]; 2] {
    [Cell::row, Cell::column].map(|line_of| {
        let mut counts = [0; MAX_SIZE as usize];
        cage.cells.iter().for_each(|&cell| counts[usize::from(line_of(cell) - 1)] += 1);
        counts
    })
}

/// A digit occurs at most once in each line that the cage touches.
fn most_repeats(cage: &Cage) -> u8 {
    let [rows, columns] = by_line(cage).map(|counts| counts.iter().filter(|&&count| count > 0).count());
    rows.min(columns) as u8
}

/// The least and the most that the cage's digits can total.
pub(super) fn sum_bounds(puzzle: &Puzzle, cage: &Cage) -> (u64, u64) {
    let (count, least_of) = (cage.cells.len() as u64, |count: u64| count * (count + 1) / 2);
    let least = if puzzle.cage_digits_differ() {
        least_of(count)
    } else {
        let [rows, columns] = by_line(cage).map(|counts| counts.into_iter().map(u64::from).map(least_of).sum::<u64>());
        rows.max(columns)
    };
    (least, (count * (u64::from(puzzle.size) + 1)).saturating_sub(least))
}

/// A bound from below: the cells in each row hold at least 1, 2, 3 and so on.
fn least_product(cage: &Cage) -> u64 {
    let rows = cage.cells.chunk_by(|one, other| one.row() == other.row());
    rows.flat_map(|row| 1..=row.len() as u64).fold(1, u64::saturating_mul)
}

/// Whether the number has no prime factor above the largest digit.
fn is_smooth(mut number: u64, size: u64) -> bool {
    for prime in [2, 3, 5, 7, 11, 13] {
        while prime <= size && number > 0 && number.is_multiple_of(prime) {
            number /= prime;
        }
    }
    number == 1
}
