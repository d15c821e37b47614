//! Silent, fast solving and counting.

mod bounds;
mod engine;
mod goal;
mod grid;
mod lanes;
mod layout;
mod sets;
mod table;
#[cfg(test)]
mod tests;
mod totals;
mod tree;

use engine::Engine;
use totals::Totals;
use tree::Tree;

use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Kind, Puzzle};

/// Up to `limit` different solutions, each in reading order. The player's progress plays no part.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize, budget: &mut Budget) -> Result<Vec<Vec<u8>>, OutOfWork> {
    search(puzzle, Engine::new(puzzle), limit, budget)
}

/// A solution in which the cell does not hold this digit.
pub(crate) fn solution_without(
    puzzle: &Puzzle,
    cell: Cell,
    digit: u8,
    budget: &mut Budget,
) -> Result<Option<Vec<u8>>, OutOfWork> {
    let mut engine = Engine::new(puzzle);
    match engine.grid.keep(layout::spot(cell), !(1 << (digit - 1))) {
        Ok(()) => Ok(search(puzzle, engine, 1, budget)?.pop()),
        Err(_) => Ok(None),
    }
}

fn search(puzzle: &Puzzle, mut engine: Engine, limit: usize, budget: &mut Budget) -> Result<Vec<Vec<u8>>, OutOfWork> {
    let mut tree = Tree::new(limit);
    let mut stage = 0;
    loop {
        let added = (|| {
            if stage == 0 {
                engine.add_puzzle(puzzle)?;
            }
            let totals = || Totals::new(puzzle);
            if stage == u64::from(puzzle.kind != Kind::Killer) {
                for equation in totals().within_houses(&engine.grid.layout)? {
                    engine.add(equation.clue(&engine.grid.layout), 0)?;
                }
            }
            if stage == 1 {
                for equation in totals().across_houses(&engine.grid.layout, 6 as usize)? {
                    engine.add(equation.clue(&engine.grid.layout), 100)?;
                }
            }
            Ok::<(), grid::Clash>(())
        })();
        let clashes = if stage == 0 {
            20
        } else if stage < 3 {
            100 << stage
        } else {
            u64::MAX
        };
        if added.is_err() || tree.explore(&mut engine, clashes, budget)? {
            return Ok(tree.found);
        }
        stage += 1;
    }
}
