//! Silent, fast solving and counting. `docs/speed.md` describes the method.
//!
//! Most puzzles fall to a few branches, so the first attempt sets up next to nothing. Reasoning that is costly to set
//! up is added only if that attempt makes poor progress.

mod bounds;
mod constraint;
mod counting;
mod engine;
mod geometry;
mod grid;
mod handler;
mod houses;
mod lanes;
mod sets;
mod table;
#[cfg(test)]
mod tests;
mod totals;
mod tree;
mod trial;
mod variants;

use rand::RngCore;

use self::constraint::Constraint;
use self::engine::Engine;
use self::geometry::spot;
use self::grid::{Clash, Outcome};
use self::handler::Origin;
use self::totals::{Equation, Totals};
use self::tree::{Patience, Tree};
use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Puzzle};

/// Up to `limit` different solutions, each in reading order. The player's progress plays no part.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize, budget: &mut Budget) -> Result<Vec<Vec<u8>>, OutOfWork> {
    search(puzzle, None, Tree::new(limit, None), budget)
}

/// A solution picked at random, though not all are equally likely.
pub(crate) fn random_solution(
    puzzle: &Puzzle,
    random: &mut dyn RngCore,
    budget: &mut Budget,
) -> Result<Option<Vec<u8>>, OutOfWork> {
    Ok(search(puzzle, None, Tree::new(1, Some(random)), budget)?.pop())
}

/// A solution in which the cell does not hold this digit.
pub(crate) fn solution_without(
    puzzle: &Puzzle,
    cell: Cell,
    digit: u8,
    budget: &mut Budget,
) -> Result<Option<Vec<u8>>, OutOfWork> {
    Ok(search(puzzle, Some((cell, digit)), Tree::new(1, None), budget)?.pop())
}

fn search(
    puzzle: &Puzzle,
    barred: Option<(Cell, u8)>,
    mut tree: Tree<'_>,
    budget: &mut Budget,
) -> Result<Vec<Vec<u8>>, OutOfWork> {
    budget.spend(u64::from(puzzle.size).pow(2))?;
    let mut engine = Engine::new(puzzle);
    if tree.limit == 0 || set_up(puzzle, barred, &mut engine).is_err() {
        return Ok(Vec::new());
    }
    if !tree.explore(&mut engine, Patience::FIRST, budget)? && strengthen(puzzle, &mut engine).is_ok() {
        let mut patience = Patience::SECOND;
        while !tree.explore(&mut engine, patience, budget)? {
            patience = patience.longer();
        }
    }
    Ok(tree.found)
}

fn set_up(puzzle: &Puzzle, barred: Option<(Cell, u8)>, engine: &mut Engine) -> Outcome {
    barred.into_iter().try_for_each(|(cell, digit)| engine.grid.keep(spot(cell), !(1 << (digit - 1))))?;
    puzzle.givens.iter().try_for_each(|(&cell, digit)| engine.grid.keep(spot(cell), 1 << (digit - 1)))?;
    for cage in &puzzle.cages {
        if puzzle.cage_digits_differ() && cage.cells.len() > engine.grid.geometry.size {
            return Err(Clash);
        }
        if cage.has_clue() {
            engine.add(Constraint::of_cage(cage, engine.grid.geometry.digits), Origin::Clue)?;
        }
    }
    variants::set_up(puzzle, engine)?;
    // Cages whose digits may repeat leave sums that seldom repay their setting up, so those wait for `strengthen`.
    if puzzle.cage_digits_differ() {
        derive(&Totals::new(puzzle).within_houses(&engine.grid.geometry)?, engine)?;
    }
    Ok(())
}

fn strengthen(puzzle: &Puzzle, engine: &mut Engine) -> Outcome {
    counting::check(puzzle, &mut engine.grid)?;
    let totals = Totals::new(puzzle);
    let within = totals.within_houses(&engine.grid.geometry)?;
    if !puzzle.cage_digits_differ() {
        derive(&within, engine)?;
    }
    let mut across = totals.across_houses(&engine.grid.geometry)?;
    across.retain(|equation| !within.contains(equation));
    engine.link_houses();
    engine.work += 20 * puzzle.cells().count() as u64;
    derive(&across, engine)
}

fn derive(equations: &[Equation], engine: &mut Engine) -> Outcome {
    equations.iter().try_for_each(|equation| engine.add(equation.constraint(&engine.grid.geometry), Origin::Derived))
}
