//! Collections of digits, and listing those that make a target.

use std::ops::ControlFlow;

use super::Clue;
use crate::model::{Digits, Op};

/// The most combinations that a step may list. A group with more is reasoned about by bounds and factors.
pub(crate) const MAX_LISTED: usize = 24;
/// Gives up on a huge cage whose combinations mostly do not fit.
const MAX_TRIES: u32 = 4000;

/// Digits in no order, each up to 15 times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Combo {
    /// Four bits for each digit.
    counts: u64,
    pub digits: Digits,
}

impl Combo {
    #[inline]
    pub fn count(self, digit: u8) -> u8 {
        (self.counts >> (4 * (digit - 1)) & 15) as u8
    }

    #[inline]
    pub fn with(self, digit: u8) -> Self {
        Self { counts: self.counts + (1 << (4 * (digit - 1))), digits: self.digits | Digits::only(digit) }
    }

    /// The digit must be there.
    #[inline]
    pub fn without(self, digit: u8) -> Self {
        let gone = if self.count(digit) == 1 { Digits::only(digit) } else { Digits::NONE };
        Self { counts: self.counts - (1 << (4 * (digit - 1))), digits: self.digits - gone }
    }

    /// What is left when these digits are taken out, if they are all there.
    #[inline]
    pub fn less(self, taken: &[u8]) -> Option<Self> {
        taken.iter().try_fold(self, |rest, &digit| rest.digits.meets(Digits::only(digit)).then(|| rest.without(digit)))
    }

    #[inline]
    pub fn repeats(self) -> bool {
        self.counts & 0xEEEE_EEEE_EEEE_EEEE != 0
    }

    /// The digits in rising order, with their repeats.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        self.digits.iter().flat_map(move |digit| std::iter::repeat_n(digit, self.count(digit).into()))
    }

    /// Adds up `value` over the digits.
    #[inline]
    pub fn total(self, value: impl Fn(u8) -> i64) -> i64 {
        self.digits.iter().map(|digit| value(digit) * i64::from(self.count(digit))).sum()
    }

    pub fn sum(self) -> i64 {
        self.total(i64::from)
    }
}

/// Every way for `cells` digits, `known` among them, to satisfy the clue and pass `fits`, with digit d used at most
/// `most[d - 1]` times. `None` if there are too many to list: a list cut short proves nothing.
pub(crate) fn list_combos(
    clue: Clue,
    cells: usize,
    most: &[u8],
    known: &[u8],
    fits: impl Fn(Combo) -> bool,
) -> Option<Vec<Combo>> {
    if cells > 16 || most.iter().any(|&most| most > 15) {
        return None;
    }
    let mut lister = Lister { most, fits, found: Vec::new(), tries: 0 };
    let flow = match clue {
        Clue::Sum(total) => lister.list(Op::Add, total.into(), cells, known),
        Clue::Other { target, ops } => ops.iter().try_for_each(|&op| lister.list(op, target.into(), cells, known)),
    };
    lister.found.sort_unstable_by(|a, b| a.iter().cmp(b.iter()));
    flow.is_continue().then_some(lister.found)
}

struct Lister<'a, F> {
    most: &'a [u8],
    fits: F,
    found: Vec<Combo>,
    tries: u32,
}

impl<F: Fn(Combo) -> bool> Lister<'_, F> {
    fn list(&mut self, op: Op, target: i128, cells: usize, known: &[u8]) -> ControlFlow<()> {
        let size = self.most.len() as u8;
        let Ok(target) = u64::try_from(target) else { return ControlFlow::Continue(()) };
        if matches!(op, Op::Subtract | Op::Divide) {
            // The other digits make up the largest, less or over the target.
            return (1..=size).try_for_each(|largest| {
                let (product, top) = (op == Op::Divide, u64::from(largest));
                let rest =
                    if product { top.is_multiple_of(target).then(|| top / target) } else { top.checked_sub(target) };
                let chosen = Combo::default().with(largest);
                rest.map_or(ControlFlow::Continue(()), |rest| self.extend(product, chosen, cells - 1, rest, largest))
            });
        }
        let product = op == Op::Multiply;
        let start = known.iter().try_fold((Combo::default(), target), |(chosen, rest), &digit| {
            let room = chosen.count(digit) < self.most[usize::from(digit - 1)];
            Some((room.then(|| chosen.with(digit))?, take(product, rest, digit)?))
        });
        match start {
            Some((chosen, rest)) => self.extend(product, chosen, cells - known.len(), rest, size),
            None => ControlFlow::Continue(()),
        }
    }

    /// Adds `cells` more digits, none above `top`, that sum or multiply to `rest`.
    fn extend(&mut self, product: bool, chosen: Combo, cells: usize, rest: u64, top: u8) -> ControlFlow<()> {
        self.tries += 1;
        if cells == 0 && rest == u64::from(product) && (self.fits)(chosen) && !self.found.contains(&chosen) {
            self.found.push(chosen);
        }
        if self.found.len() > MAX_LISTED || self.tries > MAX_TRIES {
            return ControlFlow::Break(());
        }
        for digit in (1..=top).rev().take_while(|_| cells > 0) {
            let value = u64::from(digit);
            if rest > if product { value.saturating_pow(cells as u32) } else { value * cells as u64 } {
                break;
            }
            if chosen.count(digit) < self.most[usize::from(digit - 1)]
                && let Some(rest) = take(product, rest, digit)
                && (product || rest + 1 >= cells as u64)
            {
                self.extend(product, chosen.with(digit), cells - 1, rest, digit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

fn take(product: bool, rest: u64, digit: u8) -> Option<u64> {
    let digit = u64::from(digit);
    if product { rest.is_multiple_of(digit).then(|| rest / digit) } else { rest.checked_sub(digit) }
}
