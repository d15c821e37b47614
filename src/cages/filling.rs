//! Putting digits into cells, so that the cells which see each other differ.

use std::ops::ControlFlow;

use super::Combo;
use crate::model::{Digits, bits};

/// A digit for each of up to 16 cells.
pub(crate) type Filling = [u8; 16];

/// What the cells that are not yet filled must hold or make.
pub(crate) trait Remainder: Copy {
    /// False if it never offers a digit twice, so that no cell need look at the others.
    const MAY_REPEAT: bool = true;

    /// The digits that the cell at this position may take next.
    fn options(self, at: usize, is_last: bool) -> Digits;
    /// What remains once it has taken one.
    fn after(self, at: usize, digit: u8) -> Self;
}

impl Remainder for Combo {
    #[inline]
    fn options(self, _: usize, _: bool) -> Digits {
        self.digits
    }

    #[inline]
    fn after(self, _: usize, digit: u8) -> Self {
        self.without(digit)
    }
}

/// Each of the digits once.
impl Remainder for Digits {
    const MAY_REPEAT: bool = false;

    #[inline]
    fn options(self, _: usize, _: bool) -> Digits {
        self
    }

    #[inline]
    fn after(self, _: usize, digit: u8) -> Self {
        self - Self::only(digit)
    }
}

/// A sum in which some cells are subtracted.
#[derive(Clone, Copy)]
pub(crate) struct SignedSum {
    /// A bit for the position of each cell that is subtracted.
    pub against: u16,
    /// `None` lets the cells make any sum.
    pub total: Option<i64>,
}

impl SignedSum {
    fn sign(self, at: usize) -> i64 {
        if self.against >> at & 1 == 1 { -1 } else { 1 }
    }
}

impl Remainder for SignedSum {
    #[inline]
    fn options(self, at: usize, is_last: bool) -> Digits {
        match self.total {
            Some(total) if is_last => Digits::between(total * self.sign(at), total * self.sign(at)),
            _ => Digits::all(16),
        }
    }

    #[inline]
    fn after(self, at: usize, digit: u8) -> Self {
        Self { total: self.total.map(|total| total - self.sign(at) * i64::from(digit)), ..self }
    }
}

/// Finds the fillings of a few cells. The work grows as the factorial of the open cells, which the caller bounds.
#[derive(Clone)]
pub(crate) struct Filler {
    count: usize,
    /// The cells' positions, those with the fewest candidates first.
    order: [u8; 16],
    candidates: [Digits; 16],
    /// For each position, those before it in `order` that it sees.
    sees: [u16; 16],
}

impl Filler {
    /// At most 16 cells, with each one's candidates, and whether two of them must differ.
    pub fn new<C: Copy>(cells: &[C], candidates: impl Fn(C) -> Digits, differ: impl Fn(C, C) -> bool) -> Self {
        let (count, order) = (cells.len(), std::array::from_fn(|at| at as u8));
        let mut filler = Self { count, order, candidates: [Digits::NONE; 16], sees: [0; 16] };
        filler.candidates.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = candidates(cell));
        filler.order[..count].sort_by_key(|&at| filler.candidates[usize::from(at)].len());
        for (rank, at) in filler.order[..count].iter().map(|&at| usize::from(at)).enumerate() {
            let seen = filler.order[..rank].iter().filter(|&&other| differ(cells[at], cells[usize::from(other)]));
            filler.sees[at] = seen.map(|&other| 1 << other).sum();
        }
        filler
    }

    /// Shows `see` every filling, until it breaks.
    pub fn each(&self, rest: impl Remainder, mut see: impl FnMut(&Filling) -> ControlFlow<()>) -> ControlFlow<()> {
        self.visit(0, rest, &mut [0; 16], &mut see)
    }

    /// Whether there is any filling.
    pub fn can_fill(&self, rest: impl Remainder) -> bool {
        self.each(rest, |_| ControlFlow::Break(())).is_break()
    }

    /// Adds to `used` each cell's digits over all the fillings, and says whether there are any.
    pub fn mark_used(&mut self, rest: impl Remainder, used: &mut [Digits; 16]) -> bool {
        if !self.mark_one(rest, used) {
            return false;
        }
        for at in 0..self.count {
            let candidates = self.candidates[at];
            for digit in (candidates & rest.options(at, false)).iter() {
                if !used[at].contains(digit) {
                    self.candidates[at] = Digits::only(digit);
                    self.mark_one(rest, used);
                }
            }
            self.candidates[at] = candidates;
        }
        true
    }

    fn mark_one(&self, rest: impl Remainder, used: &mut [Digits; 16]) -> bool {
        let mark = |digits: &Filling| {
            (0..self.count).for_each(|at| used[at] |= Digits::only(digits[at]));
            ControlFlow::Break(())
        };
        self.each(rest, mark).is_break()
    }

    fn visit<R: Remainder>(
        &self,
        depth: usize,
        rest: R,
        digits: &mut Filling,
        see: &mut impl FnMut(&Filling) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if depth == self.count {
            return see(digits);
        }
        let at = usize::from(self.order[depth]);
        for digit in self.options(depth, rest, digits).iter() {
            digits[at] = digit;
            let rest = rest.after(at, digit);
            if depth + 2 != self.count {
                self.visit(depth + 1, rest, digits, see)?;
                continue;
            }
            // Most calls would be for the last cell.
            for last in self.options(depth + 1, rest, digits).iter() {
                digits[usize::from(self.order[depth + 1])] = last;
                see(digits)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn options<R: Remainder>(&self, depth: usize, rest: R, digits: &Filling) -> Digits {
        let at = usize::from(self.order[depth]);
        let others = if R::MAY_REPEAT { self.sees[at] } else { 0 };
        let seen = bits(others).fold(Digits::NONE, |seen, other| seen | Digits::only(digits[other]));
        (self.candidates[at] & rest.options(at, depth + 1 == self.count)) - seen
    }
}
