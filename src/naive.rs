//! For tests: a solver plain enough to be right by inspection, and seeded random puzzles.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::model::{Cage, Cell, Kind, Op, Puzzle};

/// A cage or a cell outside every cage, with the ways to fill it that are still open.
#[derive(Clone)]
struct Piece<'p> {
    cells: &'p [usize],
    fillings: Vec<&'p [u8]>,
}

/// Up to `limit` solutions, each in reading order. It lists every filling of a cage, so keep cages to about six cells.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    let index = |cell: Cell| cell.index(puzzle.size);
    let peers = puzzle.cells().map(|cell| puzzle.peers(cell).map(index).collect()).collect_vec();
    let caged = puzzle.cages.iter().map(|cage| (cage.cells.clone(), Some(cage)));
    let loose = puzzle.cells().filter(|&cell| puzzle.cage_at(cell).is_none()).map(|cell| (vec![cell], None));
    let listed = caged
        .chain(loose)
        .map(|(cells, cage)| (cells.iter().copied().map(index).collect_vec(), fillings(puzzle, &cells, cage)))
        .collect_vec();
    let pieces =
        listed.iter().map(|(cells, fillings)| Piece { cells, fillings: fillings.iter().map(Vec::as_slice).collect() });
    let mut found = Vec::new();
    extend(&peers, pieces.collect(), &mut vec![0; peers.len()], limit, &mut found);
    found
}

/// Whether the grid, in reading order, keeps every rule of the puzzle.
pub(crate) fn is_solution(puzzle: &Puzzle, grid: &[u8]) -> bool {
    let digit = |cell: Cell| grid[cell.index(puzzle.size)];
    grid.len() == puzzle.cells().count()
        && grid.iter().all(|digit| (1..=puzzle.size).contains(digit))
        && puzzle.givens.iter().all(|(&cell, &given)| digit(cell) == given)
        && puzzle.cells().all(|cell| puzzle.peers(cell).all(|peer| digit(peer) != digit(cell)))
        && puzzle.cages.iter().all(|cage| cage.accepts(&cage.cells.iter().copied().map(digit).collect_vec()))
}

fn fillings(puzzle: &Puzzle, cells: &[Cell], cage: Option<&Cage>) -> Vec<Vec<u8>> {
    let clashes = (0..cells.len()).tuple_combinations().filter(|&(a, b)| puzzle.peers(cells[a]).contains(&cells[b]));
    let clashes = clashes.collect_vec();
    let digits = |cell| puzzle.givens.get(cell).map_or(1..=puzzle.size, |&given| given..=given);
    let fits = |filling: &Vec<u8>| {
        clashes.iter().all(|&(a, b)| filling[a] != filling[b]) && cage.is_none_or(|cage| cage.accepts(filling))
    };
    cells.iter().map(digits).multi_cartesian_product().filter(fits).collect()
}

/// Tries every filling of the piece that has the fewest.
fn extend(peers: &[Vec<usize>], mut pieces: Vec<Piece>, grid: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
    if found.len() >= limit {
        return;
    }
    let Some(fewest) = pieces.iter().position_min_by_key(|piece| piece.fillings.len()) else {
        return found.push(grid.to_vec());
    };
    let piece = pieces.swap_remove(fewest);
    for filling in piece.fillings {
        let mut barred = vec![0u32; grid.len()];
        for (&cell, &digit) in piece.cells.iter().zip(filling) {
            grid[cell] = digit;
            peers[cell].iter().for_each(|&peer| barred[peer] |= 1 << digit);
        }
        let mut rest = pieces.clone();
        for Piece { cells, fillings } in &mut rest {
            fillings.retain(|other| cells.iter().zip(*other).all(|(&cell, &digit)| barred[cell] >> digit & 1 == 0));
        }
        extend(peers, rest, grid, limit, found);
    }
}

/// What a random puzzle is made of.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub kind: Kind,
    pub size: u8,
    pub largest_cage: usize,
    /// What a Calcudoku's cages may show. A cage that none of them suits is a sum.
    pub ops: Vec<Op>,
    /// The chance that a cell is given.
    pub givens: f64,
    /// The chance that a cage is left out, which makes the puzzle partial.
    pub uncaged: f64,
    /// The chance that a cage grows by a cell that it does not touch.
    pub split: f64,
}

/// A puzzle, and the grid that it was cut from.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub puzzle: Puzzle,
    pub grid: Vec<u8>,
}

impl Recipe {
    /// As publishers set them: joined cages over the whole grid, with their operations shown.
    pub fn plain(kind: Kind, size: u8) -> Self {
        let ops = vec![Op::Add, Op::Subtract, Op::Multiply, Op::Divide];
        Self { kind, size, largest_cage: 4, ops, givens: 0.0, uncaged: 0.0, split: 0.0 }
    }

    /// Either kind, at one of these sizes, with each oddity now and then. A killer's size is never prime.
    pub fn any(seed: u64, sizes: RangeInclusive<u8>) -> Self {
        let rng = &mut ChaCha8Rng::seed_from_u64(!seed);
        let size = rng.random_range(sizes);
        let has_boxes = (2..size).any(|height| size.is_multiple_of(height));
        let kind = if has_boxes && rng.random_bool(0.6) { Kind::Killer } else { Kind::Calcudoku };
        let mut recipe =
            Self { largest_cage: rng.random_range(2..=if size < 7 { 5 } else { 4 }), ..Self::plain(kind, size) };
        match rng.random_range(0..6) {
            0 => recipe.ops = vec![Op::Hidden],
            1 => recipe.ops.push(Op::Hidden),
            2 => recipe.ops = vec![Op::Add],
            _ => {}
        }
        for chance in [&mut recipe.givens, &mut recipe.uncaged, &mut recipe.split] {
            *chance = if rng.random_bool(0.25) { 0.12 } else { 0.0 };
        }
        recipe
    }

    /// A puzzle with at least one solution.
    pub fn cut(&self, seed: u64) -> Sample {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut puzzle = Puzzle::assemble(self.kind, self.size, Vec::new());
        let mut grid = Vec::new();
        fill_at_random(&puzzle, &mut grid, rng);
        let mut free = puzzle.cells().collect_vec();
        free.shuffle(rng);
        while !free.is_empty() {
            let cells = self.grow(&mut free, &grid, rng);
            if !puzzle.cages.is_empty() && rng.random_bool(self.uncaged) {
                puzzle.partial = true;
            } else {
                puzzle.cages.push(self.clue(cells, &grid, rng));
            }
        }
        let given = puzzle.cells().filter(|_| rng.random_bool(self.givens));
        puzzle.givens = given.map(|cell| (cell, grid[cell.index(self.size)])).collect();
        Sample { puzzle, grid }
    }

    /// Takes the cells of one cage out of `free`.
    fn grow(&self, free: &mut Vec<Cell>, grid: &[u8], rng: &mut ChaCha8Rng) -> Vec<Cell> {
        let digit = |cell: Cell| grid[cell.index(self.size)];
        let mut cells = Vec::from_iter(free.pop());
        for _ in 1..rng.random_range(self.largest_cage.min(2)..=self.largest_cage) {
            let anywhere = rng.random_bool(self.split);
            let joins = |&next: &Cell| {
                let touches =
                    |cell: &Cell| cell.row().abs_diff(next.row()) + cell.column().abs_diff(next.column()) == 1;
                let repeats = self.kind == Kind::Killer && cells.iter().any(|&cell| digit(cell) == digit(next));
                !repeats && (anywhere || cells.iter().any(touches))
            };
            if let Some(at) = free.iter().position(joins) {
                cells.push(free.remove(at));
            }
        }
        cells
    }

    fn clue(&self, cells: Vec<Cell>, grid: &[u8], rng: &mut ChaCha8Rng) -> Cage {
        let digits = cells.iter().map(|cell| u64::from(grid[cell.index(self.size)])).sorted().collect_vec();
        let (&largest, rest) = digits.split_last().expect("a cage has a cell");
        let (sum, product): (u64, u64) = (rest.iter().sum(), rest.iter().product());
        let target = |op: Op| match op {
            Op::Multiply => Some(largest * product),
            Op::Subtract => largest.checked_sub(sum).filter(|&difference| difference > 0),
            Op::Divide => largest.is_multiple_of(product).then(|| largest / product),
            _ => Some(largest + sum),
        };
        let shown = self.ops.iter().copied().filter(|&op| target(op).is_some()).collect_vec();
        let op = match self.kind {
            Kind::Killer => Op::Add,
            _ if rest.is_empty() => Op::Equal,
            _ => shown.choose(rng).copied().unwrap_or(Op::Add),
        };
        let cage = Cage::new(0, op, cells);
        let targets = cage.ops().iter().filter_map(|&op| target(op)).collect_vec();
        Cage { target: *targets.choose(rng).expect("the operation suits the digits"), ..cage }
    }
}

impl Sample {
    /// A puzzle of any recipe, with at least one solution.
    pub fn any(seed: u64, sizes: RangeInclusive<u8>) -> Self {
        Recipe::any(seed, sizes).cut(seed)
    }

    /// Adds givens until the grid is the only solution.
    pub fn unique(mut self) -> Self {
        while let Some(other) = solutions(&self.puzzle, 2).into_iter().find(|other| *other != self.grid) {
            let index = (0..other.len()).find(|&index| other[index] != self.grid[index]).expect("the grids differ");
            self.puzzle.givens.insert(Cell::from_index(index, self.puzzle.size), self.grid[index]);
        }
        self
    }

    /// The puzzle with one target a little off. It most often has no solution, but it may have any number.
    pub fn spoiled(mut self, seed: u64) -> Puzzle {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let spoilt = rng.random_range(0..self.puzzle.cages.len());
        let (target, shift) = (&mut self.puzzle.cages[spoilt].target, rng.random_range(1..=2));
        *target = if *target > shift && rng.random() { *target - shift } else { *target + shift };
        self.puzzle
    }
}

fn fill_at_random(empty: &Puzzle, grid: &mut Vec<u8>, rng: &mut ChaCha8Rng) -> bool {
    let Some(cell) = empty.cells().nth(grid.len()) else { return true };
    let taken = empty.peers(cell).filter_map(|peer| grid.get(peer.index(empty.size)).copied()).collect_vec();
    let mut digits = (1..=empty.size).filter(|digit| !taken.contains(digit)).collect_vec();
    digits.shuffle(rng);
    digits.into_iter().any(|digit| {
        grid.push(digit);
        let filled = fill_at_random(empty, grid, rng);
        if !filled {
            grid.pop();
        }
        filled
    })
}

#[test]
fn empty_grids_have_the_known_numbers_of_solutions() {
    for (kind, size, count) in [(Kind::Calcudoku, 3, 12), (Kind::Calcudoku, 4, 576), (Kind::Killer, 4, 288)] {
        assert_eq!(solutions(&Puzzle::assemble(kind, size, Vec::new()), usize::MAX).len(), count);
    }
}

#[test]
fn the_solver_finds_exactly_the_grids_that_keep_the_rules() {
    let squares = solutions(&Puzzle::assemble(Kind::Calcudoku, 4, Vec::new()), usize::MAX);
    for seed in 0..60 {
        let sample = Sample::any(seed, 4..=4);
        for puzzle in [sample.puzzle.clone(), sample.spoiled(seed)] {
            let expected = squares.iter().filter(|grid| is_solution(&puzzle, grid)).sorted();
            assert!(solutions(&puzzle, usize::MAX).iter().sorted().eq(expected), "seed {seed}");
        }
    }
}

#[test]
fn a_sample_is_solved_by_its_grid() {
    for seed in 0..40 {
        let sample = Sample::any(seed, 3..=9);
        assert!(is_solution(&sample.puzzle, &sample.grid), "seed {seed}");
        if sample.puzzle.size < 8 {
            let Sample { puzzle, grid } = sample.unique();
            assert_eq!(solutions(&puzzle, 2), [grid], "seed {seed}");
        }
    }
}
