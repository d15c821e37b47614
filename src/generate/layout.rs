//! Chooses the clues for a setter's cages, by changing the solution under them until the clues pin it down.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::aim::Aim;
use super::look::{Look, target};
use super::steer::Made;
use super::{GenerateError, Random, refuse};
use crate::budget::{Budget, OutOfWork};
use crate::model::{Cage, Cell, Op, Puzzle};
use crate::search;

/// The search gives up after this many solutions have been tried, or this much work.
const MOST_TRIES: usize = 5_000;
const MOST_WORK: u64 = 100_000_000;
/// A fresh grid is drawn when this many changes in a row have not helped.
const PATIENCE: usize = 60;
/// Clues are told apart by their number of solutions up to this many, found with this much work.
const MOST_SOLUTIONS: usize = 30;
const SHORT_SEARCH: u64 = 300_000;
/// A layout with no more grids than this has them all tried.
const FEW_GRIDS: usize = 300;

struct Attempt {
    grid: Vec<u8>,
    /// The solutions, the false candidates that the rules leave, and how hard they had to work. Less is nearer.
    distance: (usize, usize, Reverse<u64>),
    /// The cells, by index, where a change is most likely to help.
    open: Vec<usize>,
    made: Option<Made>,
}

/// `None` if no puzzle that meets the aim turned up.
pub(super) fn fill(
    aim: &Aim,
    look: &Look,
    work: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Made>, GenerateError> {
    if let Some(why) = why_never_unique(look, random, budget)? {
        return refuse(format!("this layout can have no unique puzzle: {why}"));
    }
    let (floor, mut best, mut idle) = (budget.left().saturating_sub(work.min(MOST_WORK)), None::<Attempt>, 0);
    for _ in 0..MOST_TRIES {
        if budget.left() < floor {
            break;
        }
        let from = best.as_ref().map(|best| loosened(&look.blank, best, random));
        let Some(grid) = search::random_solution(from.as_ref().unwrap_or(&look.blank), random, budget)? else {
            continue;
        };
        let next = attempt(aim, look, grid, random, budget)?;
        if next.made.is_some() {
            return Ok(next.made);
        }
        idle = if best.as_ref().is_none_or(|best| next.distance < best.distance) { 0 } else { idle + 1 };
        best = best.filter(|best| best.distance < next.distance).or(Some(next)).filter(|_| idle < PATIENCE);
    }
    Ok(None)
}

fn attempt(
    aim: &Aim,
    look: &Look,
    grid: Vec<u8>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Attempt, OutOfWork> {
    let puzzle = clued(look, &grid, random);
    let grids =
        budget.lend(SHORT_SEARCH, |budget| search::solutions(&puzzle, MOST_SOLUTIONS, budget)).unwrap_or_default();
    if grids.len() != 1 {
        let open = (0..grid.len()).filter(|&at| grids.iter().any(|other| other[at] != grid[at])).collect();
        let count = if grids.is_empty() { MOST_SOLUTIONS } else { grids.len() };
        return Ok(Attempt { grid, distance: (count, 0, Reverse(0)), open, made: None });
    }
    let found = aim.assess(&puzzle, true, budget)?;
    let level = if found.left == 0 && found.needs_key { aim.confirm(&puzzle, &found, budget)? } else { None };
    let effort = if found.left == 0 { found.effort } else { 0 };
    let made = level.map(|level| Made { puzzle, level });
    Ok(Attempt { grid, distance: (1, found.left, Reverse(effort)), open: found.open, made })
}

/// The layout with the grid's digits given, but for three of them, among which is that of an open cell.
fn loosened(layout: &Puzzle, Attempt { grid, open, .. }: &Attempt, random: &mut Random) -> Puzzle {
    let mut digit = || random.random_range(1..=layout.size);
    let (one, two, any) = (digit(), digit(), digit());
    let free = [one, two, open.choose(random).map_or(any, |&at| grid[at])];
    let mut loose = layout.clone();
    loose.givens.extend(layout.cells().zip(grid.iter().copied()).filter(|(_, digit)| !free.contains(digit)));
    loose
}

/// The layout with the clues that the grid gives it.
fn clued(look: &Look, grid: &[u8], random: &mut Random) -> Puzzle {
    let mut puzzle = look.blank.clone();
    for cage in puzzle.cages.iter_mut().filter(|cage| !cage.has_clue()) {
        let digits = cage.cells.iter().map(|cell| grid[cell.index(look.blank.size)]).collect_vec();
        let op = look.operation(&digits, random);
        let shown = if look.hidden && digits.len() > 1 { Op::Hidden } else { op };
        *cage = Cage::new(target(op, &digits).unwrap_or_default(), shown, cage.cells.iter().copied());
    }
    puzzle
}

fn why_never_unique(look: &Look, random: &mut Random, budget: &mut Budget) -> Result<Option<String>, OutOfWork> {
    let layout = &look.blank;
    let grids = search::solutions(layout, FEW_GRIDS + 1, budget)?;
    if grids.is_empty() {
        return Ok(Some("no digits fit its cages, givens and targets".into()));
    }
    if let Some(lines) = twin_lines(layout) {
        return Ok(Some(format!("{lines} can trade their digits in any solution, since no cage tells them apart")));
    }
    let has_choice = look.has_choice_of_operations() && !layout.cages.iter().all(Cage::has_clue);
    if has_choice || grids.len() > FEW_GRIDS {
        return Ok(None);
    }
    let is_any_unique = grids.iter().map(|grid| clued(look, grid, random).cages).counts().values().contains(&1);
    Ok((!is_any_unique).then(|| format!("each of its {} grids has the same clues as another", grids.len())))
}

/// Two rows or columns whose exchange changes no house, cage or given.
fn twin_lines(layout: &Puzzle) -> Option<String> {
    let houses = layout.houses().map(|house| layout.cells_of(house).collect_vec()).collect_vec();
    let pairs = [true, false].into_iter().cartesian_product((1..=layout.size).tuple_combinations());
    pairs.into_iter().find_map(|(are_rows, (a, b))| {
        let other = |line: u8| {
            if line == a {
                b
            } else if line == b {
                a
            } else {
                line
            }
        };
        let image = |cell: &Cell| match are_rows {
            true => Cell::new(other(cell.row()), cell.column()).unwrap_or(*cell),
            false => Cell::new(cell.row(), other(cell.column())).unwrap_or(*cell),
        };
        let images = |cells: &[Cell]| cells.iter().map(image).sorted().collect_vec();
        let are_twins = layout.givens.keys().all(|cell| image(cell) == *cell)
            && layout.cages.iter().all(|cage| images(&cage.cells) == cage.cells)
            && houses.iter().all(|cells| houses.contains(&images(cells)));
        are_twins.then(|| format!("{} {a} and {b}", if are_rows { "rows" } else { "columns" }))
    })
}

#[cfg(test)]
mod tests {
    use crate::naive::{self, Recipe};
    use crate::{Cage, Cell, GenerateError, Kind, Level, Op, Options, Puzzle, Request, generate, grade};

    #[test]
    fn a_filled_layout_keeps_its_cages_and_targets_and_is_unique() {
        for (seed, kind) in (0..6).zip([Kind::Killer, Kind::Calcudoku].into_iter().cycle()) {
            let mut layout = Recipe::plain(kind, 6).cut(seed).unique().puzzle;
            layout.cages[1..].iter_mut().for_each(|cage| *cage = Cage::without_clue(cage.cells.clone()));
            let request = Request::for_layout(&layout).seed(seed);
            let request = if seed == 1 { request.level(Level::Easy) } else { request };
            let puzzle = generate(&request, 0, &Options::default()).unwrap();
            assert_eq!((&puzzle.cages[0], &puzzle.givens), (&layout.cages[0], &layout.givens));
            assert!(puzzle.cages.iter().zip(&layout.cages).all(|(new, old)| new.has_clue() && new.cells == old.cells));
            assert_eq!(naive::solutions(&puzzle, 2).len(), 1, "seed {seed}");
            assert!(seed != 1 || grade(&puzzle, &Options::default()).grade().unwrap().level() == Level::Easy);
        }
    }

    #[test]
    fn a_hopeless_layout_says_why() {
        let cage =
            |cells: &[(u8, u8)]| cells.iter().map(|&(row, column)| Cell::new(row, column).unwrap()).collect::<Vec<_>>();
        let refusal = |cages: Vec<Cage>| {
            let layout = Puzzle { partial: true, ..Puzzle::assemble(Kind::Killer, 4, cages) };
            match generate(&Request::for_layout(&layout), 0, &Options::default()) {
                Err(GenerateError::BadRequest(why)) => why,
                other => panic!("{other:?}"),
            }
        };
        let upright = (1..=4).map(|column| Cage::without_clue(cage(&[(1, column), (2, column)])));
        assert!(refusal(upright.collect()).contains("rows 1 and 2 can trade"));
        let threes = [1, 3].map(|column| Cage::new(3, Op::Add, cage(&[(1, column), (1, column + 1)])));
        assert!(refusal(threes.into()).contains("no digits fit"));
        let lone = [(1, 1), (3, 3)].map(|at| Cage::without_clue(cage(&[at])));
        assert!(refusal(lone.into()).contains("288 grids"));
    }
}
