//! The cause that a person would check first: houses whose cages do not add up.

use std::mem::discriminant;

use itertools::Itertools;

use crate::cages::Border;
use crate::model::{Cage, Cell, CellSet, House, Op, Puzzle};
use crate::wording::Names;
use crate::wording::Style;

/// Houses of one shape that share no cell, and that no cage leaves.
struct Block<'p> {
    puzzle: &'p Puzzle,
    houses: Vec<House>,
    area: CellSet,
}

/// A sentence on the smallest block of houses whose sum, or failing that whose parity, is off.
pub(super) fn describe(puzzle: &Puzzle) -> Option<String> {
    let blocks = puzzle.houses().filter_map(|house| Block::around(puzzle, house));
    let blocks = blocks.sorted_by_key(|block| (block.houses.len(), block.houses[0])).collect_vec();
    blocks.iter().find_map(Block::wrong_sum).or_else(|| blocks.iter().find_map(Block::wrong_parity))
}

/// How far the sums of all the cages overshoot the grid's, if they cover it.
pub(super) fn excess(puzzle: &Puzzle) -> Option<i64> {
    let houses = (1..=puzzle.size).map(House::Row).collect();
    Block { puzzle, houses, area: area(puzzle, puzzle.cells()) }.excess(&[Op::Add])
}

fn area(puzzle: &Puzzle, cells: impl Iterator<Item = Cell>) -> CellSet {
    cells.map(|cell| cell.index(puzzle.size)).collect()
}

impl<'p> Block<'p> {
    /// The house, with others of its shape wherever a cage leads out. Rows, columns and boxes always make a block.
    fn around(puzzle: &'p Puzzle, first: House) -> Option<Self> {
        let cells_of = |house| area(puzzle, puzzle.cells_of(house));
        let mut block = Self { puzzle, houses: vec![first], area: cells_of(first) };
        loop {
            let Some(outie) = block.cages().find_map(|(cells, _)| (cells - block.area).first()) else { break };
            let fits =
                |&house: &House| discriminant(&house) == discriminant(&first) && !cells_of(house).meets(block.area);
            let next = puzzle.houses_of(Cell::from_index(outie, puzzle.size)).find(fits)?;
            block.houses.push(next);
            block.area |= cells_of(next);
        }
        block.houses.sort_unstable();
        Some(block)
    }

    /// The cages that touch the block, each after its cells.
    fn cages(&self) -> impl Iterator<Item = (CellSet, &Cage)> {
        let cages = self.puzzle.cages.iter().map(|cage| (area(self.puzzle, cage.cells.iter().copied()), cage));
        cages.filter(|(cells, _)| cells.meets(self.area))
    }

    fn due(&self) -> i64 {
        self.houses.len() as i64 * self.puzzle.house_total()
    }

    /// How far the targets and the givens outside cages overshoot what is due, if they cover the block and every cage
    /// has one of these operations.
    fn excess(&self, ops: &[Op]) -> Option<i64> {
        let target = |(cells, cage): (CellSet, &Cage)| {
            let target = i32::try_from(cage.target).ok()?;
            cage.ops().iter().all(|op| ops.contains(op)).then_some((cells, target.into()))
        };
        let targets: Vec<_> = self.cages().map(target).collect::<Option<_>>()?;
        let innies = Border::new((self.area, self.due()), targets.into_iter(), 0)?.left(0);
        let given = |cell| self.puzzle.givens.get(&Cell::from_index(cell, self.puzzle.size)).copied().map(i64::from);
        Some(innies.plus.iter().map(given).sum::<Option<i64>>()? - innies.total)
    }

    /// "The cages of rows 1 to 3".
    fn subject(&self) -> String {
        let caged: usize = self.cages().map(|(cells, _)| cells.len()).sum();
        let givens = if caged == self.area.len() { "" } else { " and givens" };
        if self.houses.len() == usize::from(self.puzzle.size) {
            return format!("The cages{givens} of the grid");
        }
        format!("The cages{givens} of {}", Names::new(self.puzzle, Style::Sentences).houses(&self.houses))
    }

    fn wrong_sum(&self) -> Option<String> {
        let (excess, due) = (self.excess(&[Op::Add]).filter(|&excess| excess != 0)?, self.due());
        let (total, off, way) = (due + excess, excess.abs(), if excess > 0 { "much" } else { "little" });
        Some(format!("{} total {total}, but must total {due}: {off} too {way}.", self.subject()))
    }

    /// The digits of a difference add up to a number that is odd or even as the difference is.
    fn wrong_parity(&self) -> Option<String> {
        let (excess, due) = (self.excess(&[Op::Add, Op::Subtract])?, self.due());
        let parity = if due % 2 == 0 { "odd" } else { "even" };
        (excess % 2 != 0).then(|| {
            format!(
                "{} must total {due}, but their total is {parity}: the digits of a − cage add up to an odd number \
                 just when its target is odd.",
                self.subject()
            )
        })
    }
}
