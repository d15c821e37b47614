//! A routine solver, to measure how fast a puzzle gives way, and where.
//!
//! It works in rounds, and makes all of a round's deductions at once. So a puzzle that always offers many moves takes
//! few rounds, and no order of cells or cages plays a part.

mod list;
mod solver;
mod subsets;
mod totals;

use itertools::Itertools;

use self::solver::{Move, Scope, Solver};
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
    (Rung::XWings, &[Move::XWings, Move::Totals(2, Scope::All)]),
    (Rung::Totals, &[Move::Totals(4, Scope::All)]),
];

/// All that can be seen within one cage or house, totals aside.
const LOCAL: [Move; 5] = [Move::Singles, Move::Cages, Move::LockedDigits, Move::Pointing, Move::Subsets];

pub(super) struct Sweep {
    /// The rounds of a solver who tries a rung only when those below it fail.
    pub climb: Vec<Round>,
    /// The run of a solver who adds the totals that leave one cell to the local moves.
    pub with_single_cells: Run,
    /// Likewise with the totals of one house.
    pub with_houses: Run,
    /// Likewise with the totals that act as cages.
    pub with_cage_like: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub rung: Rung,
    /// The choice before the round.
    pub choice: Fixed,
}

/// What is left before each round of a solver who makes the same moves in every round, and after the last.
pub(super) struct Run(Vec<Left>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Left {
    /// The share of cells that are open.
    pub open: Fixed,
    pub choice: Fixed,
}

impl Sweep {
    pub fn new(board: &Board, start: &State) -> Self {
        let (solver, gauge) = (Solver::new(board, start), Gauge::new(board));
        let run = |cells, scope| Run::new(solver.clone(), &gauge, Move::Totals(cells, scope));
        Self {
            with_single_cells: run(1, Scope::All),
            with_houses: run(4, Scope::OneHouse),
            with_cage_like: run(4, Scope::LikeCages),
            climb: climb(solver, &gauge),
        }
    }

    /// The choice that is left when this rung and those below it first fail; 0 if they never do.
    pub fn beyond(&self, rung: Rung) -> Fixed {
        self.climb.iter().find(|round| round.rung > rung).map_or(0, |round| round.choice)
    }
}

impl Run {
    fn new(mut solver: Solver, gauge: &Gauge, totals: Move) -> Self {
        let moves = LOCAL.into_iter().chain([totals]).collect_vec();
        let mut left = Vec::new();
        loop {
            let open = solver.open().len() as u64 * ONE / solver.marks().len() as u64;
            left.push(Left { open, choice: gauge.choice(solver.marks()) });
            if solver.open().is_empty() || !solver.round(&moves) {
                return Self(left);
            }
        }
    }

    pub fn rounds(&self) -> usize {
        self.0.len() - 1
    }

    /// What is left after this many rounds. A run that has ended stands still.
    pub fn after(&self, rounds: usize) -> Left {
        self.0[rounds.min(self.rounds())]
    }
}

/// Measures choice: log₂ `n` for a cell with `n` candidates, as a share of an empty grid's.
struct Gauge {
    of_cell: Vec<Fixed>,
    of_empty_grid: Fixed,
}

impl Gauge {
    fn new(board: &Board) -> Self {
        let of_cell = (0..=u64::from(board.size)).map(|count| log2(count.max(1) * ONE)).collect_vec();
        Self { of_empty_grid: (of_cell[usize::from(board.size)] * board.names.len() as u64).max(1), of_cell }
    }

    fn choice(&self, marks: &[Digits]) -> Fixed {
        marks.iter().map(|digits| self.of_cell[digits.len()]).sum::<Fixed>() * ONE / self.of_empty_grid
    }
}

fn climb(mut solver: Solver, gauge: &Gauge) -> Vec<Round> {
    let mut rounds: Vec<Round> = Vec::new();
    while !solver.open().is_empty() && rounds.last().is_none_or(|round| round.rung != Rung::Stuck) {
        let choice = gauge.choice(solver.marks());
        let rung = LADDER.iter().find(|(_, moves)| solver.round(moves)).map_or(Rung::Stuck, |&(rung, _)| rung);
        rounds.push(Round { rung, choice });
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Cage, Kind, Op, Puzzle};
    use crate::naive::{self, Sample};

    fn swept(puzzle: &Puzzle) -> Sweep {
        let board = Board::new(puzzle);
        Sweep::new(&board, &board.start(puzzle))
    }

    #[test]
    fn a_sweep_counts_rounds_rather_than_deductions() {
        // The digits leave their lines, which settles two cells; those settle four more, and those the last.
        let only = |target, name: &str| Cage::new(target, Op::Equal, [name.parse().unwrap()]);
        let sweep = swept(&Puzzle::assemble(Kind::Calcudoku, 3, vec![only(1, "r1c1"), only(3, "r2c2")]));
        assert_eq!(sweep.climb.iter().map(|round| round.rung).collect_vec(), [Rung::Cages; 3]);
        assert_eq!((sweep.beyond(Rung::Cages), sweep.with_houses.after(9)), (0, Left { open: 0, choice: 0 }));
        let stuck = swept(&Puzzle::assemble(Kind::Calcudoku, 3, Vec::new()));
        assert_eq!((stuck.beyond(Rung::Totals), stuck.with_houses.rounds()), (ONE, 0));
        assert_eq!(stuck.with_houses.after(9), Left { open: ONE, choice: ONE });
    }

    #[test]
    fn a_total_is_used_only_within_its_scope() {
        // The first two rows leave two cells that make 2, so both are 1. They share no house.
        let cells = ["r1c2", "r1c3", "r1c4", "r2c1", "r2c3", "r2c4"].map(|name| name.parse().unwrap());
        let puzzle = Puzzle::assemble(Kind::Calcudoku, 4, vec![Cage::new(18, Op::Add, cells)]);
        let board = Board::new(&puzzle);
        let settled = |most, scope| {
            let mut solver = Solver::new(&board, &board.start(&puzzle));
            solver.round(&[Move::Totals(most, scope)]);
            (board.cells - solver.open()).len()
        };
        assert_eq!([Scope::All, Scope::OneHouse, Scope::LikeCages].map(|scope| settled(2, scope)), [2, 0, 0]);
        assert_eq!(settled(1, Scope::All), 0);
    }

    #[test]
    fn every_rung_makes_moves_and_none_removes_a_true_digit() {
        let mut used = [0; LADDER.len()];
        for Sample { puzzle, .. } in (0..200).map(|seed| Sample::any(seed, 3..=6)) {
            let (board, solutions) = (Board::new(&puzzle), naive::solutions(&puzzle, 2));
            let mut solver = Solver::new(&board, &board.start(&puzzle));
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
