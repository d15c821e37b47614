//! Pale colours for the cages, as on a map.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::outline::outline;
use super::scene::{Ink, Shape, TINTS};
use crate::model::{Cell, Puzzle};

pub(super) fn tints(puzzle: &Puzzle, shapes: &mut Vec<Shape>) {
    let cells = colouring(puzzle).into_iter().zip(&puzzle.cages).map(|(tint, cage)| (tint, outline(&cage.cells, 0.0)));
    for (tint, loops) in cells.into_group_map().into_iter().sorted_by_key(|&(tint, _)| tint) {
        shapes.push(Shape::Fill { polygons: loops.concat(), ink: Ink::Tint(tint) });
    }
}

/// The tint of each cage. Those with the most neighbours choose first.
fn colouring(puzzle: &Puzzle) -> Vec<usize> {
    let neighbours = neighbours(puzzle);
    let mut tints = vec![None; neighbours.len()];
    for cage in (0..tints.len()).sorted_by_key(|&cage| Reverse(neighbours[cage].len())) {
        let clashes = |&tint: &usize| neighbours[cage].iter().filter(|&&other| tints[other] == Some(tint)).count();
        tints[cage] = (0..TINTS.len()).min_by_key(clashes);
    }
    tints.into_iter().flatten().collect()
}

/// For each cage, those that share a wall with it.
fn neighbours(puzzle: &Puzzle) -> Vec<BTreeSet<usize>> {
    let cages = puzzle.cages.iter().enumerate();
    let cage_of: BTreeMap<Cell, usize> = cages.flat_map(|(at, it)| it.cells.iter().map(move |&c| (c, at))).collect();
    let mut neighbours = vec![BTreeSet::new(); puzzle.cages.len()];
    for (cell, &cage) in &cage_of {
        let next = [Cell::new(cell.row() + 1, cell.column()), Cell::new(cell.row(), cell.column() + 1)];
        for &other in next.iter().flatten().filter_map(|next| cage_of.get(next)).filter(|&&other| other != cage) {
            neighbours[cage].insert(other);
            neighbours[other].insert(cage);
        }
    }
    neighbours
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cages_that_touch_differ() {
        for text in [include_str!("../../puzzles/killer.txt"), include_str!("../../puzzles/calcudoku-tough.txt")] {
            let puzzle: Puzzle = text.parse().unwrap();
            let (tints, neighbours) = (colouring(&puzzle), neighbours(&puzzle));
            assert!(neighbours.iter().all(|others| !others.is_empty()));
            assert!(tints.iter().zip(&neighbours).all(|(&tint, others)| others.iter().all(|&it| tints[it] != tint)));
        }
    }
}
