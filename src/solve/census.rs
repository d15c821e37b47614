//! How far a draft is from unique: how many solutions it has, and the digits that they use.

use std::collections::BTreeMap;

use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Digits, Puzzle};
use crate::options::Options;
use crate::report::Report;
use crate::search;

/// Adds what the options ask for to a report that has its verdict.
pub(super) fn add(
    puzzle: &Puzzle,
    options: &Options,
    budget: &mut Budget,
    report: &mut Report,
) -> Result<(), OutOfWork> {
    let mut grids: Vec<Vec<u8>> = report.solutions().iter().map(|solution| solution.rows().concat()).collect();
    let has_several = grids.len() > 1;
    if let Some(most) = options.count {
        if has_several && most > 2 {
            grids = search::solutions(puzzle, most as usize, budget)?;
        }
        report.count_is_cut = has_several && grids.len() >= most as usize;
        report.count = Some(most.min(grids.len() as u32));
    }
    if options.possible {
        let mut possible: BTreeMap<Cell, Digits> = puzzle.cells().map(|cell| (cell, Digits::NONE)).collect();
        grids.iter().for_each(|grid| note(&mut possible, grid));
        if has_several {
            complete(puzzle, &mut possible, budget)?;
        }
        report.possible = Some(possible);
    }
    Ok(())
}

/// Looks for a solution with each digit that none so far has put in a cell.
fn complete(puzzle: &Puzzle, possible: &mut BTreeMap<Cell, Digits>, budget: &mut Budget) -> Result<(), OutOfWork> {
    let mut trial = puzzle.clone();
    for cell in puzzle.cells().filter(|cell| !puzzle.givens.contains_key(cell)) {
        for digit in 1..=puzzle.size {
            if !possible[&cell].contains(digit) {
                trial.givens.insert(cell, digit);
                search::solutions(&trial, 1, budget)?.iter().for_each(|grid| note(possible, grid));
            }
        }
        trial.givens.remove(&cell);
    }
    Ok(())
}

fn note(possible: &mut BTreeMap<Cell, Digits>, grid: &[u8]) {
    possible.values_mut().zip(grid).for_each(|(seen, &digit)| *seen |= Digits::only(digit));
}

#[cfg(test)]
mod tests {
    use crate::naive::{self, Recipe, Sample};
    use crate::{Digits, Options, Puzzle, solve};

    fn drafts() -> impl Iterator<Item = (Puzzle, Vec<Vec<u8>>)> {
        (0..90).map(|seed| {
            let sample = if seed < 60 { Sample::any(seed, 3..=4) } else { Recipe::variant(seed, 3..=4).cut(seed) };
            let mut puzzle = if seed % 6 == 0 { sample.spoiled(seed) } else { sample.puzzle };
            puzzle.partial = true;
            let dropped = if puzzle.relations.is_empty() { seed as usize % 4 } else { 0 };
            puzzle.cages.truncate(puzzle.cages.len().saturating_sub(dropped));
            let grids = naive::solutions(&puzzle, 1000);
            (puzzle, grids)
        })
    }

    #[test]
    fn the_count_and_the_possible_digits_are_the_naive_solvers() {
        for (puzzle, grids) in drafts() {
            for most in [1, 3, 1000] {
                let report = solve(&puzzle, &Options::default().count(most).possible(most < 1000));
                assert_eq!(report.count(), Some(most.min(grids.len() as u32)), "{puzzle:?}");
                for (at, cell) in puzzle.cells().enumerate().filter(|_| most < 1000) {
                    assert_eq!(report.possible(cell), Some(grids.iter().map(|grid| grid[at]).collect::<Digits>()));
                }
            }
        }
    }

    #[test]
    fn each_cure_leaves_one_solution() {
        let mut cures = 0;
        for (puzzle, _) in drafts() {
            for cure in solve(&puzzle, &Options::default().diagnose(true)).cures() {
                let mut cured = puzzle.clone();
                cured.cages.retain(|old| !cure.cages().iter().any(|new| new.cells.contains(&old.head())));
                cured.cages.extend(cure.cages().iter().cloned());
                assert!(crate::cages::flaws(&cured).is_empty(), "{}", cure.text());
                assert_eq!(naive::solutions(&cured, 2).len(), 1, "{}", cure.text());
                cures += 1;
            }
        }
        assert!(cures > 5, "{cures}");
    }
}
