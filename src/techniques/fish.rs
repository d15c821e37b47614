//! One digit across houses: pointing, X-wing, swordfish, jellyfish and the finned X-wing.
//!
//! n base houses hold the digit n times. If all its places there lie in n cover houses, those have their fill, and
//! their other cells lose it. With fins, places outside the covers, either a fin holds the digit or the fish is
//! real; a cell that sees every fin loses it both ways.
//!
//! ```text
//! . 5 . . 5 .      the only 5s of two rows
//! . x . . x .      so the x's lose 5
//! . 5 . . 5 .
//! ```

use itertools::Itertools;

use super::subsets::tight_sets;
use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Board, CellSet, Effect, State, bits};
use crate::model::Digits;
use crate::step::Reason;

pub(super) fn pointing(scan: &mut Scan) {
    // A row and a column share just one cell.
    if scan.board.houses.len() == scan.board.boxes().start {
        return;
    }
    scan.each_house(|board, state, house| {
        state.digits_in(board.houses[house] & state.open).iter().flat_map(move |digit| {
            let places = board.houses[house] & state.places(digit);
            let covers = if places.single().is_some() { 0 } else { board.houses_holding(places) & !(1 << house) };
            let fish = move |cover: usize| Fish { digit, bases: 1 << house, covers: 1 << cover, finned: false };
            bits(covers).filter_map(move |cover| Found::of(fish(cover), board, state))
        })
    })
}

pub(super) fn plain(scan: &mut Scan, size: usize) {
    let (board, state) = (scan.board, scan.state);
    let fish = Lines::all(board, state).flat_map(|lines| {
        tight_sets(&lines.places, size).into_iter().map(move |(bases, covers)| lines.fish(bases, covers))
    });
    scan.offer(fish.filter_map(|fish| Found::of(fish, board, state)));
}

pub(super) fn finned(scan: &mut Scan) {
    let (board, state) = (scan.board, scan.state);
    let fish = Lines::all(board, state).flat_map(|lines| {
        let all = lines.places.into_iter().enumerate();
        let pairs = all.clone().filter(|(_, places)| places.count_ones() == 2).cartesian_product(all);
        let crossing = pairs.filter(|&((plain, covers), (other, places))| plain != other && covers & places != 0);
        crossing.map(move |((plain, covers), (other, _))| lines.fish(1 << plain | 1 << other, covers))
    });
    scan.offer(fish.filter_map(|fish| Found::of(Fish { finned: true, ..fish }, board, state)));
}

/// A digit's places in the rows, or in the columns.
#[derive(Clone, Copy)]
struct Lines {
    digit: u8,
    /// For each line, a bit for each crossing line.
    places: [u16; 16],
    first_base: usize,
    first_cover: usize,
}

impl Lines {
    /// Those of every digit, in both directions.
    fn all<'a>(board: &'a Board, state: &'a State) -> impl Iterator<Item = Self> + 'a {
        let size = usize::from(board.size);
        board.spend(4 * size as u64);
        (1..=board.size).flat_map(move |digit| {
            let mut rows = Self { digit, places: [0; 16], first_base: 0, first_cover: size };
            let mut columns = Self { first_base: size, first_cover: 0, ..rows };
            for houses in state.places(digit).iter().map(|cell| board.houses_at[cell]) {
                let (row, column) = (houses.trailing_zeros() as usize, (houses >> size).trailing_zeros() as usize);
                rows.places[row] |= 1 << column;
                columns.places[column] |= 1 << row;
            }
            [rows, columns]
        })
    }

    fn fish(&self, bases: u16, covers: u16) -> Fish {
        let (bases, covers) = (u64::from(bases) << self.first_base, u64::from(covers) << self.first_cover);
        Fish { digit: self.digit, bases, covers, finned: false }
    }
}

struct Fish {
    digit: u8,
    bases: u64,
    covers: u64,
    finned: bool,
}

impl Fish {
    fn fins(&self, board: &Board, state: &State) -> CellSet {
        (board.cells_of(self.bases) - board.cells_of(self.covers)) & state.places(self.digit)
    }
}

impl Argument for Fish {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let (fins, mut effect) = (self.fins(board, state), Effect::default());
        if self.finned || fins.is_empty() {
            let losers = (board.cells_of(self.covers) - board.cells_of(self.bases)) & board.seeing_all(fins);
            effect.remove_from_all(state, losers, Digits::only(self.digit));
        }
        effect
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::digit(board.cells_of(self.bases) - board.cells_of(self.covers), self.digit)
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let fins = self.fins(citing.board, citing.state);
        let (bases, covers) = (citing.houses(self.bases), citing.houses(self.covers));
        citing.sights(effect.removals().flat_map(|(loser, _)| fins.iter().map(move |fin| (loser, fin))));
        Reason::Fish { digit: self.digit, bases, covers, fins: citing.cells(fins) }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: 1, houses: bits(self.bases | self.covers).count() as u32, terms: 0 }
    }
}
