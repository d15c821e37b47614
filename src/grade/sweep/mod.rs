//! A routine solver, to measure how fast a puzzle gives way, and where.
//!
//! It works in rounds, and makes all of a round's deductions at once. So a puzzle that always offers many moves takes
//! few rounds, and no order of cells or cages plays a part.

mod list;
mod solver;
mod subsets;
mod totals;

use itertools::Itertools;

use self::solver::{Move, Solver};
use super::fixed::{Fixed, ONE, log2};
use crate::board::{Board, State};
use crate::model::Digits;

/// How far up its ladder the sweep had to go for a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rung {
    Cages,
    Pairs,
    Subsets,
    XWings,
    Totals,
    /// Nothing applied.
    Stuck,
}

const LADDER: [(Rung, &[Move]); 5] = [
    (Rung::Cages, &[Move::Singles, Move::Cages]),
    (Rung::Pairs, &[Move::Pairs, Move::ForcedCages]),
    (Rung::Subsets, &[Move::LockedDigits, Move::Pointing, Move::Subsets]),
    (Rung::XWings, &[Move::XWings, Move::Totals { cells: 2, of_one_house: false }]),
    (Rung::Totals, &[Move::Totals { cells: 4, of_one_house: false }]),
];

/// All that can be seen within one cage or house.
const LOCAL: [Move; 6] = [
    Move::Singles,
    Move::Cages,
    Move::LockedDigits,
    Move::Pointing,
    Move::Subsets,
    Move::Totals { cells: 4, of_one_house: true },
];

pub(super) struct Sweep {
    /// The rounds of a solver who tries a rung only when those below it fail.
    pub climb: Vec<Round>,
    /// The share of cells open before each round of a solver who makes every local move, and after the last.
    pub open: Vec<Fixed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub rung: Rung,
    /// The choice before the round, as a share of an empty grid's. A cell with `n` candidates has log₂ `n` of choice.
    pub choice: Fixed,
}

impl Sweep {
    pub fn new(board: &Board, start: &State) -> Self {
        let solver = Solver::new(board, start);
        Self { climb: climb(board, solver.clone()), open: open_shares(solver) }
    }

    /// The choice that is left when this rung and those below it first fail; 0 if they never do.
    pub fn beyond(&self, rung: Rung) -> Fixed {
        self.climb.iter().find(|round| round.rung > rung).map_or(0, |round| round.choice)
    }
}

fn climb(board: &Board, mut solver: Solver) -> Vec<Round> {
    let of_cell = (0..=u64::from(board.size)).map(|count| log2(count.max(1) * ONE)).collect_vec();
    let whole = (of_cell[usize::from(board.size)] * board.names.len() as u64).max(1);
    let choice = |marks: &[Digits]| marks.iter().map(|digits| of_cell[digits.len()]).sum::<Fixed>() * ONE / whole;
    let mut rounds: Vec<Round> = Vec::new();
    while !solver.open().is_empty() && rounds.last().is_none_or(|round| round.rung != Rung::Stuck) {
        let choice = choice(solver.marks());
        let rung = LADDER.iter().find(|(_, moves)| solver.round(moves)).map_or(Rung::Stuck, |&(rung, _)| rung);
        rounds.push(Round { rung, choice });
    }
    rounds
}

fn open_shares(mut solver: Solver) -> Vec<Fixed> {
    let mut shares = Vec::new();
    loop {
        shares.push(solver.open().len() as u64 * ONE / solver.marks().len() as u64);
        if solver.open().is_empty() || !solver.round(&LOCAL) {
            return shares;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Cage, Kind, Op, Puzzle};
    use crate::naive::{self, Sample};

    fn swept(puzzle: &Puzzle) -> Sweep {
        let board = Board::new(puzzle);
        Sweep::new(&board, &board.start(puzzle, false))
    }

    #[test]
    fn a_sweep_counts_rounds_rather_than_deductions() {
        // The digits leave their lines, which settles two cells; those settle four more, and those the last.
        let only = |target, name: &str| Cage::new(target, Op::Equal, [name.parse().unwrap()]);
        let sweep = swept(&Puzzle::assemble(Kind::Calcudoku, 3, vec![only(1, "r1c1"), only(3, "r2c2")]));
        assert_eq!(sweep.climb.iter().map(|round| round.rung).collect_vec(), [Rung::Cages; 3]);
        assert_eq!((sweep.beyond(Rung::Cages), sweep.open.last()), (0, Some(&0)));
        let stuck = swept(&Puzzle::assemble(Kind::Calcudoku, 3, Vec::new()));
        assert_eq!((stuck.beyond(Rung::Totals), stuck.open), (ONE, vec![ONE]));
    }

    #[test]
    fn every_rung_makes_moves_and_none_removes_a_true_digit() {
        let mut used = [0; LADDER.len()];
        for Sample { puzzle, .. } in (0..200).map(|seed| Sample::any(seed, 3..=6)) {
            let (board, solutions) = (Board::new(&puzzle), naive::solutions(&puzzle, 2));
            let mut solver = Solver::new(&board, &board.start(&puzzle, false));
            while let Some(rung) = LADDER.iter().position(|(_, moves)| solver.round(moves)) {
                used[rung] += solutions.len();
            }
            for (cell, solution) in puzzle.cells().cartesian_product(&solutions) {
                assert!(solver.marks()[board.id_of(cell)].contains(solution[cell.index(puzzle.size)]), "{puzzle:?}");
            }
        }
        assert!(used.iter().all(|&rounds| rounds > 0), "{used:?}");
    }
}
