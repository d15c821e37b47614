//! For tests: a solver plain enough to be right by inspection, and seeded random puzzles.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::model::{Cage, Cell, Comparison, House, Kind, Op, Puzzle, Relation};

/// A cage or a cell outside every cage, with the ways to fill it that are still open.
#[derive(Clone)]
struct Piece<'p> {
    cells: &'p [usize],
    /// The first cell of each piece that it is compared with, and how its own sum stands to that one's.
    compared: &'p [(usize, Comparison)],
    fillings: Vec<&'p [u8]>,
}

/// Up to `limit` solutions, each in reading order. It lists every filling of a cage, so keep cages to about six cells.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    let index = |cell: Cell| cell.index(puzzle.size);
    let peers = puzzle.cells().map(|cell| puzzle.peers(cell).map(index).sorted().dedup().collect()).collect_vec();
    let caged = puzzle.cages.iter().map(|cage| (cage.cells.clone(), Some(cage)));
    let loose = puzzle.cells().filter(|&cell| puzzle.cage_at(cell).is_none()).map(|cell| (vec![cell], None));
    let compared = |cells: &[Cell]| {
        let both_ways =
            puzzle.relations.iter().flat_map(|it| [(it.left, it.is, it.right), (it.right, it.is.reversed(), it.left)]);
        let own = both_ways.filter(|(cell, ..)| cells.contains(cell));
        own.map(|(_, is, other)| (index(puzzle.cage_at(other).unwrap().head()), is)).collect_vec()
    };
    let listed = caged
        .chain(loose)
        .map(|(cells, cage)| {
            (cells.iter().copied().map(index).collect_vec(), compared(&cells), fillings(puzzle, &cells, cage))
        })
        .collect_vec();
    let pieces = listed.iter().map(|(cells, compared, fillings)| Piece {
        cells,
        compared,
        fillings: fillings.iter().map(Vec::as_slice).collect(),
    });
    let mut found = Vec::new();
    extend(&peers, pieces.collect(), &mut vec![0; peers.len()], limit, &mut found);
    found
}

/// Whether the grid, in reading order, keeps every rule of the puzzle.
pub(crate) fn is_solution(puzzle: &Puzzle, grid: &[u8]) -> bool {
    let digit = |cell: Cell| grid[cell.index(puzzle.size)];
    let is_kept = |cage: &Cage| {
        let digits = cage.cells.iter().copied().map(digit).collect_vec();
        cage.accepts(&digits) && (!puzzle.cage_digits_differ() || digits.iter().all_unique())
    };
    let total = |cell: Cell| sum(&puzzle.cage_at(cell).unwrap().cells.iter().copied().map(digit).collect_vec());
    grid.len() == puzzle.cells().count()
        && grid.iter().all(|digit| (1..=puzzle.size).contains(digit))
        && puzzle.givens.iter().all(|(&cell, &given)| digit(cell) == given)
        && puzzle.cages.iter().all(is_kept)
        && puzzle.relations.iter().all(|it| Comparison::of(total(it.left), total(it.right)) == it.is)
        && puzzle.houses().all(|house| puzzle.cells_of(house).map(digit).all_unique())
}

fn sum(digits: &[u8]) -> i64 {
    digits.iter().copied().map(i64::from).sum()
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
        for Piece { cells, compared, fillings } in &mut rest {
            for &(_, is) in compared.iter().filter(|(head, _)| *head == piece.cells[0]) {
                fillings.retain(|other| Comparison::of(sum(other), sum(filling)) == is);
            }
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
    pub boxes: Boxes,
    /// Whether the diagonals are houses, which takes a size of at least 4.
    pub diagonals: bool,
    /// How many further houses there are.
    pub extra_houses: usize,
    /// The chance that a cage shows no clue.
    pub unclued: f64,
    /// How many relations there are for each cage.
    pub relations: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boxes {
    /// Those of the puzzle's kind.
    Usual,
    None,
    Jigsaw,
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
        let (boxes, diagonals, extra_houses) = (Boxes::Usual, false, 0);
        let [givens, uncaged, split, unclued, relations] = [0.0; 5];
        Self {
            kind,
            size,
            largest_cage: 4,
            ops,
            givens,
            uncaged,
            split,
            boxes,
            diagonals,
            extra_houses,
            unclued,
            relations,
        }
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

    /// Like [`Self::any`], with some mixture of other boxes, diagonals, further houses, cages with no clue, relations
    /// and the rarer operations.
    pub fn variant(seed: u64, sizes: RangeInclusive<u8>) -> Self {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed.rotate_left(32) ^ 1);
        let mut recipe = Self::any(seed, sizes);
        recipe.boxes = [Boxes::Usual, Boxes::None, Boxes::Jigsaw][rng.random_range(0..3)];
        if recipe.boxes != Boxes::Usual && rng.random() {
            recipe.kind = Kind::Killer;
        }
        recipe.diagonals = recipe.size >= 4 && rng.random_bool(0.4);
        recipe.extra_houses = [0, 0, 1, 4][rng.random_range(0..4)];
        recipe.unclued = [0.0, 0.15, 0.4][rng.random_range(0..3)];
        recipe.relations = [0.0, 0.3, 0.8][rng.random_range(0..3)];
        recipe.ops.extend([Op::Modulo, Op::Power, Op::BitOr].into_iter().filter(|_| rng.random_bool(0.5)));
        recipe
    }

    /// A puzzle with at least one solution.
    pub fn cut(&self, seed: u64) -> Sample {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut puzzle = Puzzle::assemble(self.kind, self.size, Vec::new());
        puzzle.houses.diagonals = self.diagonals;
        puzzle.houses.regions = (self.boxes != Boxes::Usual).then(Vec::new);
        let grid = random_grid(&puzzle, rng);
        if self.boxes == Boxes::Jigsaw {
            puzzle.houses.regions = Some(regions(&puzzle, &grid, rng));
        }
        puzzle.houses.extra = (0..self.extra_houses).map(|_| regions(&puzzle, &grid, rng).swap_remove(0)).collect();
        let mut free = puzzle.cells().collect_vec();
        free.shuffle(rng);
        while !free.is_empty() {
            let cells = self.grow(&mut free, &grid, puzzle.cage_digits_differ(), rng);
            if !puzzle.cages.is_empty() && rng.random_bool(self.uncaged) {
                puzzle.partial = true;
            } else {
                puzzle.cages.push(self.clue(cells, &grid, rng));
            }
        }
        let given = puzzle.cells().filter(|_| rng.random_bool(self.givens));
        puzzle.givens = given.map(|cell| (cell, grid[cell.index(self.size)])).collect();
        self.compare(&mut puzzle, &grid, rng);
        Sample { puzzle, grid }
    }

    /// Adds the relations, and takes some clues away.
    fn compare(&self, puzzle: &mut Puzzle, grid: &[u8], rng: &mut ChaCha8Rng) {
        let total = |cage: &Cage| cage.cells.iter().map(|cell| i64::from(grid[cell.index(self.size)])).sum();
        for _ in 0..(self.relations * (puzzle.cages.len() - 1) as f64) as usize {
            // Of three pairs the closest is taken, which says the most.
            let pairs = [(); 3].map(|()| puzzle.cages.choose_multiple(rng, 2).collect_tuple().unwrap());
            let (left, right) = pairs.into_iter().min_by_key(|&(a, b)| i64::abs_diff(total(a), total(b))).unwrap();
            let is = Comparison::of(total(left), total(right));
            puzzle.relations.push(Relation::new(*left.cells.choose(rng).unwrap(), is, right.head()));
        }
        for cage in puzzle.cages.iter_mut().filter(|_| self.unclued > 0.0 && rng.random_bool(self.unclued)) {
            *cage = Cage::without_clue(cage.cells.clone());
        }
    }

    /// Takes the cells of one cage out of `free`.
    fn grow(&self, free: &mut Vec<Cell>, grid: &[u8], differ: bool, rng: &mut ChaCha8Rng) -> Vec<Cell> {
        let digit = |cell: Cell| grid[cell.index(self.size)];
        let mut cells = Vec::from_iter(free.pop());
        for _ in 1..rng.random_range(self.largest_cage.min(2)..=self.largest_cage) {
            let anywhere = rng.random_bool(self.split);
            let joins = |&next: &Cell| {
                let touches =
                    |cell: &Cell| cell.row().abs_diff(next.row()) + cell.column().abs_diff(next.column()) == 1;
                let repeats = differ && cells.iter().any(|&cell| digit(cell) == digit(next));
                !repeats && (anywhere || cells.iter().any(touches))
            };
            if let Some(at) = free.iter().position(joins) {
                cells.push(free.remove(at));
            }
        }
        cells
    }

    fn clue(&self, cells: Vec<Cell>, grid: &[u8], rng: &mut ChaCha8Rng) -> Cage {
        let digits = cells.iter().map(|cell| grid[cell.index(self.size)]).collect_vec();
        let target = |op: Op| op.results(&digits).pop().filter(|&target| target > 0 || op == Op::Modulo);
        let shown = self.ops.iter().copied().filter(|&op| op == Op::Hidden || target(op).is_some()).collect_vec();
        let op = match self.kind {
            Kind::Killer => Op::Add,
            _ if digits.len() == 1 => Op::Equal,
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

    /// The puzzle with one target a little off, or one relation turned round. It most often has no solution, but it may have any number.
    pub fn spoiled(mut self, seed: u64) -> Puzzle {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let spoilt = rng.random_range(0..self.puzzle.cages.len());
        if !self.puzzle.cages[spoilt].has_clue() {
            self.puzzle.relations.iter_mut().take(1).for_each(|relation| relation.is = relation.is.reversed());
            return self.puzzle;
        }
        let (target, shift) = (&mut self.puzzle.cages[spoilt].target, rng.random_range(1..=2));
        *target = if *target > shift && rng.random() { *target - shift } else { *target + shift };
        self.puzzle
    }
}

/// Regions that each hold every digit of the grid: its rows, after some have traded equal digits.
fn regions(puzzle: &Puzzle, grid: &[u8], rng: &mut ChaCha8Rng) -> Vec<Vec<Cell>> {
    let by_digit = |row| puzzle.cells_of(House::Row(row)).sorted_by_key(|cell| grid[cell.index(puzzle.size)]);
    let mut regions = (1..=puzzle.size).map(|row| by_digit(row).collect_vec()).collect_vec();
    for _ in 0..regions.len() * rng.random_range(1..=4) {
        let [one, other, digit] = [(); 3].map(|()| rng.random_range(0..regions.len()));
        (regions[one][digit], regions[other][digit]) = (regions[other][digit], regions[one][digit]);
    }
    regions.iter_mut().for_each(|cells| cells.sort_unstable());
    regions.shuffle(rng);
    regions
}

/// A full grid for the houses, of which there must be one.
fn random_grid(empty: &Puzzle, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let peers = empty.cells().map(|cell| empty.peers(cell).map(|peer| peer.index(empty.size)).collect()).collect_vec();
    // Cells with more peers go first, and a bad start is given up: diagonals are too slow to fill otherwise.
    let order = (0..peers.len()).sorted_by_key(|&cell| Reverse(Vec::len(&peers[cell]))).collect_vec();
    let mut grid = vec![0; peers.len()];
    while !fill(&order, &peers, &mut grid, &mut 3000, rng) {}
    grid
}

fn fill(order: &[usize], peers: &[Vec<usize>], grid: &mut [u8], tries: &mut u32, rng: &mut ChaCha8Rng) -> bool {
    let Some((&cell, later)) = order.split_first() else { return true };
    let taken = peers[cell].iter().fold(0u32, |taken, &peer| taken | 1 << grid[peer]);
    let mut digits = (1..=grid.len().isqrt() as u8).filter(|digit| taken >> digit & 1 == 0).collect_vec();
    digits.shuffle(rng);
    for digit in digits {
        let Some(left) = tries.checked_sub(1) else { break };
        (*tries, grid[cell]) = (left, digit);
        if fill(later, peers, grid, tries, rng) {
            return true;
        }
    }
    grid[cell] = 0;
    false
}

#[test]
fn empty_grids_have_the_known_numbers_of_solutions() {
    for (kind, size, count) in [(Kind::Calcudoku, 3, 12), (Kind::Calcudoku, 4, 576), (Kind::Killer, 4, 288)] {
        assert_eq!(solutions(&Puzzle::assemble(kind, size, Vec::new()), usize::MAX).len(), count);
    }
    for (kind, size, count) in [(Kind::Calcudoku, 3, 0), (Kind::Calcudoku, 5, 960), (Kind::Killer, 4, 48)] {
        let mut puzzle = Puzzle::assemble(kind, size, Vec::new());
        puzzle.houses.diagonals = true;
        assert_eq!(solutions(&puzzle, usize::MAX).len(), count);
    }
}

#[test]
fn the_solver_finds_exactly_the_grids_that_keep_the_rules() {
    let squares = solutions(&Puzzle::assemble(Kind::Calcudoku, 4, Vec::new()), usize::MAX);
    for (seed, recipe) in (0..40).cartesian_product([Recipe::any, Recipe::variant]) {
        let sample = recipe(seed, 4..=4).cut(seed);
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
