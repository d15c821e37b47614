//! Listing the combinations that make a target.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::{Clue, Combo};
use crate::model::Op;

/// The most combinations that a step may list. A group with more is reasoned about by bounds and factors.
pub(crate) const MAX_LISTED: usize = 24;
/// Gives up on a huge cage whose combinations mostly do not fit.
const MAX_TRIES: u32 = 4000;

/// The ways for some cells to satisfy a clue.
#[derive(Clone, Copy)]
pub(crate) struct Listing<'a> {
    clue: Option<Clue>,
    cells: usize,
    most: &'a [u8],
    known: &'a [u8],
    max_tries: u32,
}

impl<'a> Listing<'a> {
    /// Digit d may be used `most[d - 1]` times, so the slice is as long as the grid is wide.
    pub fn new(clue: Clue, cells: usize, most: &'a [u8]) -> Self {
        Self { clue: Some(clue), ..Self::any(cells, most) }
    }

    /// Every combination, whatever it makes. Each comes once, as a sum.
    pub fn any(cells: usize, most: &'a [u8]) -> Self {
        Self { clue: None, cells, most, known: &[], max_tries: MAX_TRIES }
    }

    /// Only the combinations that hold these digits.
    pub fn holding(self, known: &'a [u8]) -> Self {
        Self { known, ..self }
    }

    /// How many digits may be tried before the listing is given up.
    pub fn max_tries(self, max_tries: u32) -> Self {
        Self { max_tries, ..self }
    }

    /// The combinations that pass `fits`, in rising order. `None` if there are more than a step may list: a list cut
    /// short proves nothing.
    pub fn list(self, fits: impl Fn(Combo) -> bool) -> Option<Vec<Combo>> {
        if self.cells > 16 {
            return None;
        }
        let mut found = SmallVec::<[Combo; MAX_LISTED + 1]>::new();
        let may_come_twice = matches!(self.clue, Some(Clue::Other { ops: [_, _, ..], .. }));
        let flow = self.each(|_, combo| {
            if fits(combo) && !(may_come_twice && found.contains(&combo)) {
                found.push(combo);
            }
            if found.len() > MAX_LISTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        flow.continue_value()?;
        found.sort_unstable_by(Combo::in_written_order);
        Some(found.to_vec())
    }

    /// Shows `see` each combination, once for every operation by which it makes the target. It breaks when `see` does,
    /// when the tries run out, and at once if a digit may repeat more often than a [`Combo`] counts.
    pub fn each(self, see: impl FnMut(Op, Combo) -> ControlFlow<()>) -> ControlFlow<()> {
        if self.most.iter().any(|&most| most > Combo::MOST_REPEATS) {
            return ControlFlow::Break(());
        }
        let mut lister = Lister { listing: self, see, op: Op::Add, tries: 0 };
        match self.clue {
            None => {
                (self.cells..=self.cells * self.most.len()).try_for_each(|total| lister.list(Op::Add, total as u64))
            }
            Some(Clue::Sum(total)) => {
                u64::try_from(total).into_iter().try_for_each(|total| lister.list(Op::Add, total))
            }
            Some(Clue::Other { target, ops }) => ops.iter().try_for_each(|&op| lister.list(op, target)),
        }
    }
}

struct Lister<'a, F> {
    listing: Listing<'a>,
    see: F,
    op: Op,
    tries: u32,
}

impl<F: FnMut(Op, Combo) -> ControlFlow<()>> Lister<'_, F> {
    fn list(&mut self, op: Op, target: u64) -> ControlFlow<()> {
        self.op = op;
        match op {
            Op::Add | Op::Equal => self.around_known(false, target),
            Op::Multiply => self.around_known(true, target),
            Op::Subtract => self.below_largest(false, |largest| largest.checked_sub(target)),
            Op::Divide => self.below_largest(true, |largest| largest.is_multiple_of(target).then(|| largest / target)),
            Op::Modulo | Op::Power | Op::BitOr | Op::NoClue => {
                let Listing { cells, most, known, .. } = self.listing;
                let mut digits = known.iter();
                let start = digits.try_fold(Combo::default(), |chosen, &digit| {
                    self.has_room(chosen, digit).then(|| chosen.with(digit))
                });
                start
                    .into_iter()
                    .try_for_each(|chosen| self.sift(target, chosen, cells - known.len(), most.len() as u8))
            }
            Op::Hidden => ControlFlow::Continue(()),
        }
    }

    /// Adds any `cells` more digits, none above `top`, and asks the operation about each collection.
    fn sift(&mut self, target: u64, chosen: Combo, cells: usize, top: u8) -> ControlFlow<()> {
        self.tries += 1;
        if cells == 0 && self.op.makes(target, &chosen.iter().collect::<SmallVec<[u8; 16]>>()) {
            (self.see)(self.op, chosen)?;
        }
        if self.tries > self.listing.max_tries {
            return ControlFlow::Break(());
        }
        let room = |digit: u8| usize::from(self.listing.most[usize::from(digit - 1)] - chosen.count(digit));
        let mut spare: usize = (1..=top).map(room).sum();
        for digit in (1..=top).rev().take_while(|_| cells > 0) {
            if spare < cells {
                break;
            }
            spare -= usize::from(self.listing.most[usize::from(digit - 1)] - chosen.count(digit));
            if self.has_room(chosen, digit) && (self.op != Op::BitOr || u64::from(digit) & !target == 0) {
                self.sift(target, chosen.with(digit), cells - 1, digit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn around_known(&mut self, product: bool, target: u64) -> ControlFlow<()> {
        let Listing { cells, most, known, .. } = self.listing;
        let start = known.iter().try_fold((Combo::default(), target), |(chosen, rest), &digit| {
            Some((self.has_room(chosen, digit).then(|| chosen.with(digit))?, take(product, rest, digit)?))
        });
        let Some((chosen, rest)) = start else { return ControlFlow::Continue(()) };
        self.extend(product, chosen, cells - known.len(), rest, most.len() as u8)
    }

    /// The other digits make up what `rest` gives for the largest.
    fn below_largest(&mut self, product: bool, rest: impl Fn(u64) -> Option<u64>) -> ControlFlow<()> {
        (1..=self.listing.most.len() as u8).try_for_each(|largest| match rest(largest.into()) {
            Some(rest) if self.has_room(Combo::default(), largest) => {
                self.extend(product, Combo::default().with(largest), self.listing.cells - 1, rest, largest)
            }
            _ => ControlFlow::Continue(()),
        })
    }

    /// Adds `cells` more digits, none above `top`, that sum or multiply to `rest`.
    fn extend(&mut self, product: bool, chosen: Combo, cells: usize, rest: u64, top: u8) -> ControlFlow<()> {
        self.tries += 1;
        if cells == 0 && rest == u64::from(product) && chosen.less(self.listing.known).is_some() {
            (self.see)(self.op, chosen)?;
        }
        if self.tries > self.listing.max_tries {
            return ControlFlow::Break(());
        }
        let Some(later) = (cells as u64).checked_sub(1) else { return ControlFlow::Continue(()) };
        // Each later digit is at least 1.
        let highest = if product { rest } else { rest.saturating_sub(later) };
        for digit in (1..highest.min(top.into()) as u8 + 1).rev() {
            let value = u64::from(digit);
            if rest > if product { value.saturating_pow(cells as u32) } else { value * cells as u64 } {
                break;
            }
            if self.has_room(chosen, digit)
                && let Some(rest) = take(product, rest, digit)
            {
                self.extend(product, chosen.with(digit), cells - 1, rest, digit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn has_room(&self, chosen: Combo, digit: u8) -> bool {
        chosen.count(digit) < self.listing.most[usize::from(digit - 1)]
    }
}

fn take(product: bool, rest: u64, digit: u8) -> Option<u64> {
    let digit = u64::from(digit);
    if product { rest.is_multiple_of(digit).then(|| rest / digit) } else { rest.checked_sub(digit) }
}
