mod faults;
mod limits;
mod links;
mod mutations;
mod peers;
mod round_trips;
mod saves;
mod spellings;
mod strings;
mod variant_objects;
mod variants;

use itertools::Itertools;

use crate::model::{Cell, Comparison, Kind, Op, Puzzle};
use crate::naive::{Recipe, Sample};
use crate::{Format, PuzzleError, ReadOptions, Reader, Reading};

/// A 3×3 Calcudoku.
const LIST: &str = "calcudoku 3\n3+ A1 B1\n9x C1 B2 C2\n1- A2 A3\n2/ B3 C3\n";

/// What makes two puzzles the same, whatever their names, the order of their cages and the signs on single cells.
#[derive(Debug, PartialEq)]
struct Essence {
    grid: (Kind, u8),
    cages: Vec<(Vec<Cell>, u64, &'static [Op])>,
    givens: Vec<(Cell, u8)>,
    houses: Vec<Vec<Cell>>,
    relations: Vec<(Cell, Comparison, Cell)>,
}

fn essence(puzzle: &Puzzle) -> Essence {
    let head = |index: usize| puzzle.cages[index].head();
    Essence {
        grid: (puzzle.kind, puzzle.size),
        cages: puzzle.cages.iter().map(|cage| (cage.cells.clone(), cage.target, cage.ops())).sorted().collect(),
        givens: puzzle.givens.clone().into_iter().collect(),
        houses: puzzle.houses().map(|house| puzzle.cells_of(house).collect()).sorted().dedup().collect(),
        relations: puzzle.compared().map(|(left, is, right)| (head(left), is, head(right))).sorted().collect(),
    }
}

fn read_all(input: impl AsRef<[u8]>) -> Vec<Result<Reading, PuzzleError>> {
    Reader::new(input.as_ref(), ReadOptions::default()).map(|chunk| chunk.unwrap().parse()).collect()
}

#[track_caller]
fn read(input: impl AsRef<[u8]>) -> Reading {
    let shown = String::from_utf8_lossy(input.as_ref()).into_owned();
    match read_all(input).into_iter().exactly_one() {
        Ok(Ok(reading)) => reading,
        Ok(Err(error)) => panic!("{error}\nin\n{shown}"),
        Err(readings) => panic!("{} puzzles in\n{shown}", readings.count()),
    }
}

#[track_caller]
fn assert_reads_as(input: impl AsRef<[u8]>, expected: &Puzzle) {
    assert_eq!(essence(read(&input).puzzle()), essence(expected), "{}", String::from_utf8_lossy(input.as_ref()));
}

#[track_caller]
fn assert_refused(input: &str, cause: &str) {
    let message = input.parse::<Puzzle>().expect_err(cause).to_string();
    assert!(message.contains(cause), "{message:?} does not mention {cause:?}");
}

fn notes(reading: &Reading) -> String {
    reading.notes().iter().join("\n")
}

fn plain(kind: Kind, size: u8, seed: u64) -> Puzzle {
    Recipe::plain(kind, size).cut(seed).puzzle
}

fn variant(seed: u64) -> Puzzle {
    Recipe::variant(seed, 3..=6).cut(seed).puzzle
}

/// Every format that holds the puzzle, with its text.
fn written(puzzle: &Puzzle) -> Vec<(Format, String)> {
    Format::ALL.iter().filter_map(|&format| Some((format, puzzle.write(format).ok()?))).collect()
}

/// A puzzle of any size and recipe. Large ones are cut from a fixed grid, which the naive solver is slow to find.
fn any_puzzle(seed: u64) -> Puzzle {
    if !seed.is_multiple_of(8) {
        return Sample::any(seed, 3..=9).puzzle;
    }
    let (kind, size) = [(Kind::Killer, 12), (Kind::Killer, 16), (Kind::Calcudoku, 13)][(seed / 8 % 3) as usize];
    let empty = Puzzle::assemble(kind, size, Vec::new());
    let length = 1 + (seed / 24 % u64::from(size)) as usize;
    let rows = empty.cells().collect_vec();
    let cages = rows.chunks(size.into()).flat_map(|row| row.chunks(length));
    let cages = cages.map(|cells| {
        crate::Cage::new(cells.iter().map(|cell| u64::from(cell.column())).sum(), Op::Add, cells.to_vec())
    });
    Puzzle { cages: cages.collect(), ..empty }
}
