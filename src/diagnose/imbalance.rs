//! The cause that a person would check first: houses whose cages do not add up.

use itertools::Itertools;

use crate::model::{Cage, Cell, House, Op, Puzzle};
use crate::wording::Names;
use crate::wording::Style;

/// Houses of one shape that no cage leaves, and the cages in them.
struct Block<'p> {
    houses: Vec<House>,
    cages: Vec<&'p Cage>,
    /// The given digits of the cells that are in no cage, if all such cells have one.
    loose: Option<Vec<u8>>,
}

/// A sentence on the smallest block of houses whose sum, or failing that whose parity, is off.
pub(super) fn describe(puzzle: &Puzzle) -> Option<String> {
    let blocks = blocks(puzzle);
    let first = |check: fn(&Block<'_>, &Puzzle) -> Option<String>| blocks.iter().find_map(|block| check(block, puzzle));
    first(wrong_sum).or_else(|| first(wrong_parity))
}

/// How far the sums of all the cages overshoot the grid's, if they cover it.
pub(super) fn excess(puzzle: &Puzzle) -> Option<i128> {
    let whole = Block::new(puzzle, (1..=puzzle.size).map(House::Row).collect());
    Some(whole.total(&[Op::Add])? - whole.due(puzzle))
}

/// Every block, smallest first.
fn blocks(puzzle: &Puzzle) -> Vec<Block<'_>> {
    let mut groups = puzzle.houses().map(|house| vec![house]).collect_vec();
    for (&a, &b) in puzzle.cages.iter().flat_map(|cage| cage.cells.iter().tuple_windows()) {
        for (a, b) in puzzle.houses_of(a).zip(puzzle.houses_of(b)).filter(|(a, b)| a != b) {
            let joined = groups.extract_if(.., |group| group.contains(&a) || group.contains(&b)).concat();
            groups.push(joined);
        }
    }
    groups.sort_by_key(|houses| (houses.len(), houses.iter().min().copied()));
    groups.into_iter().map(|houses| Block::new(puzzle, houses)).collect()
}

impl<'p> Block<'p> {
    fn new(puzzle: &'p Puzzle, houses: Vec<House>) -> Self {
        let inside = |cell: Cell| puzzle.houses_of(cell).any(|house| houses.contains(&house));
        let cages = puzzle.cages.iter().filter(|cage| inside(cage.head())).collect();
        let uncaged = puzzle.cells().filter(|&cell| inside(cell) && puzzle.cage_at(cell).is_none());
        let loose = uncaged.map(|cell| puzzle.givens.get(&cell).copied()).collect();
        Self { houses, cages, loose }
    }

    /// The targets and loose givens added up, if every cage has one of these operations.
    fn total(&self, ops: &[Op]) -> Option<i128> {
        let target = |cage: &&Cage| cage.ops().iter().all(|op| ops.contains(op)).then_some(i128::from(cage.target));
        let loose: i128 = self.loose.as_ref()?.iter().copied().map(i128::from).sum();
        Some(self.cages.iter().map(target).sum::<Option<i128>>()? + loose)
    }

    fn due(&self, puzzle: &Puzzle) -> i128 {
        self.houses.len() as i128 * (1..=i128::from(puzzle.size)).sum::<i128>()
    }

    /// "The cages of rows 1 to 3".
    fn subject(&self, puzzle: &Puzzle) -> String {
        let givens = if self.loose.as_ref().is_some_and(Vec::is_empty) { "" } else { " and givens" };
        if self.houses.len() == usize::from(puzzle.size) {
            return format!("The cages{givens} of the grid");
        }
        format!("The cages{givens} of {}", Names::new(puzzle, Style::Sentences).houses(&self.houses))
    }
}

fn wrong_sum(block: &Block<'_>, puzzle: &Puzzle) -> Option<String> {
    let (total, due) = (block.total(&[Op::Add])?, block.due(puzzle));
    let (off, way) = (total.abs_diff(due), if total > due { "much" } else { "little" });
    (off != 0).then(|| format!("{} total {total}, but must total {due}: {off} too {way}.", block.subject(puzzle)))
}

/// The digits of a difference add up to a number that is odd or even as the difference is.
fn wrong_parity(block: &Block<'_>, puzzle: &Puzzle) -> Option<String> {
    let (total, due) = (block.total(&[Op::Add, Op::Subtract])?, block.due(puzzle));
    let parity = if total % 2 == 0 { "even" } else { "odd" };
    ((total - due) % 2 != 0).then(|| {
        format!(
            "{} must total {due}, but their total is {parity}: the digits of a − cage add up to an odd number just \
             when its target is odd.",
            block.subject(puzzle)
        )
    })
}
