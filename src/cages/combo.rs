//! Collections of digits.

use std::cmp::Ordering;

use crate::model::Digits;

/// Digits in no order, each up to 15 times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Combo {
    /// Four bits for each digit.
    counts: u64,
    pub digits: Digits,
    sum: u16,
}

impl Combo {
    pub const MOST_REPEATS: u8 = 15;

    #[inline]
    pub fn count(self, digit: u8) -> u8 {
        (self.counts >> (4 * (digit - 1)) & 15) as u8
    }

    #[inline]
    pub fn with(self, digit: u8) -> Self {
        let counts = self.counts + (1 << (4 * (digit - 1)));
        Self { counts, digits: self.digits | Digits::only(digit), sum: self.sum + u16::from(digit) }
    }

    /// The digit must be there.
    #[inline]
    pub fn without(self, digit: u8) -> Self {
        let gone = if self.count(digit) == 1 { Digits::only(digit) } else { Digits::NONE };
        let counts = self.counts - (1 << (4 * (digit - 1)));
        Self { counts, digits: self.digits - gone, sum: self.sum - u16::from(digit) }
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

    /// The order of two combinations of one size when their digits are written out, rising.
    #[inline]
    pub fn in_written_order(&self, other: &Self) -> Ordering {
        let first_difference = (self.counts ^ other.counts).trailing_zeros() & 60;
        (other.counts >> first_difference & 15).cmp(&(self.counts >> first_difference & 15))
    }

    /// Adds up `value` over the digits.
    #[inline]
    pub fn total(self, value: impl Fn(u8) -> i64) -> i64 {
        self.digits.iter().map(|digit| value(digit) * i64::from(self.count(digit))).sum()
    }

    #[inline]
    pub fn sum(self) -> i64 {
        self.sum.into()
    }
}
