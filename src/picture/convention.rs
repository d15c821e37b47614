//! What was seen in a grid, and the conventions under which it may be a puzzle. Only the solver can tell some apart:
//! clues with no sign may be a killer's sums, or hide any operation.

use itertools::Itertools;

use super::clues::{Clue, Spellings};
use super::digits::Figure;
use super::sheet::Border;
use crate::model::{Cell, Kind, Op};

/// All that the networks say of a grid.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    pub size: u8,
    pub borders: Vec<Border>,
    pub has_boxes: bool,
    /// For each cell.
    pub spellings: Vec<Spellings>,
    pub clues_below: bool,
    pub figures: Vec<Figure>,
}

/// What the clues mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Convention {
    Killer,
    /// A Calcudoku whose clues show their operations.
    Signed,
    /// A Calcudoku whose clues show none, and all stand for this one.
    Unsigned(Op),
}

/// Which large digits are givens, beside those in cells with no cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Givens {
    None,
    ThoseInPrint,
    All,
}

impl Seen {
    pub fn at(&self, cell: Cell) -> &Spellings {
        &self.spellings[cell.index(self.size)]
    }

    pub fn shows_digit(&self, cell: Cell) -> bool {
        self.figures.iter().any(|figure| figure.cell == cell && figure.readings[0].0.is_some())
    }

    /// Each convention that is worth trying, with its cost.
    pub fn conventions(&self) -> Vec<(Convention, f32)> {
        let clues = self.spellings.iter().filter_map(Spellings::seen).collect_vec();
        let signs = clues.iter().filter_map(|clue| clue.sign).collect_vec();
        // Passing over boxes costs more than any choice of a killer's givens.
        let (killer, calcudoku) = if self.has_boxes { (0.0, 8.0) } else { (2.0, 0.0) };
        let mut conventions = vec![(Convention::Killer, killer)];
        if 10 * signs.len() < 3 * clues.len() {
            let unsigned = [(Op::Add, 0.0), (Op::Multiply, 0.0), (Op::Hidden, 1.0)];
            conventions.extend(unsigned.map(|(op, cost)| (Convention::Unsigned(op), calcudoku + cost)));
        } else if 10 * signs.iter().filter(|&&sign| sign == Op::Add).count() < 9 * signs.len() {
            conventions = vec![(Convention::Signed, 0.0)];
        } else {
            conventions.push((Convention::Signed, calcudoku));
        }
        conventions.retain(|(convention, _)| convention.kind().size_flaw(self.size.into()).is_none());
        conventions
    }

    /// Each different choice of givens, with its cost. A full grid is an answer, and a Calcudoku seldom has givens.
    pub fn givens(&self, kind: Kind) -> Vec<(Givens, f32)> {
        let in_print = self.figures.iter().filter(|figure| !figure.looks_entered).count();
        let choices = if kind == Kind::Killer && in_print < self.spellings.len() * 9 / 10 {
            [(Givens::ThoseInPrint, 0.0), (Givens::All, 4.0), (Givens::None, 7.0)]
        } else {
            [(Givens::None, 0.0), (Givens::ThoseInPrint, 3.0), (Givens::All, 4.0)]
        };
        let count = |givens: Givens| self.figures.iter().filter(|figure| givens.has(figure)).count();
        choices.into_iter().unique_by(|&(givens, _)| count(givens)).collect()
    }
}

impl Givens {
    pub fn has(self, figure: &Figure) -> bool {
        self == Self::All || self == Self::ThoseInPrint && !figure.looks_entered
    }
}

impl Convention {
    pub fn kind(self) -> Kind {
        if self == Self::Killer { Kind::Killer } else { Kind::Calcudoku }
    }

    /// The operation of a clue on this many cells, and the cost of its being printed so.
    pub fn op(self, clue: Clue, cells: usize) -> Option<(Op, f32)> {
        match (self, clue.sign) {
            (Self::Killer, None | Some(Op::Add)) => Some((Op::Add, 0.0)),
            (Self::Killer, _) => None,
            _ if cells == 1 => Some((Op::Equal, 0.0)),
            (Self::Signed, Some(op @ (Op::Subtract | Op::Divide))) if cells > 2 => Some((op, 1.5)),
            (Self::Signed, Some(op)) => Some((op, 0.0)),
            (Self::Signed, None) => Some((Op::Hidden, 6.0)),
            (Self::Unsigned(op), None) => Some((op, 0.0)),
            (Self::Unsigned(_), Some(op)) => Some((op, 3.0)),
        }
    }
}
