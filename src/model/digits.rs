use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::MAX_SIZE;

/// A set of digits from 1 to 16, written `{1,7,9}`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(u16);

impl Digits {
    pub(crate) const NONE: Self = Self(0);

    /// Bit 0 stands for the digit 1.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// Every digit of a grid of this size.
    #[inline]
    pub(crate) const fn all(size: u8) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    #[inline]
    pub(crate) const fn only(digit: u8) -> Self {
        Self(1 << (digit - 1))
    }

    /// The digits from `low` to `high`, either of which may be far outside the grid's.
    #[inline]
    pub(crate) fn between(low: i64, high: i64) -> Self {
        let up_to = |digit: i64| Self::all(digit.clamp(0, MAX_SIZE.into()) as u8);
        up_to(high) - up_to(low - 1)
    }

    /// Whether the set holds this digit.
    #[inline]
    pub fn contains(self, digit: u8) -> bool {
        (1..=MAX_SIZE).contains(&digit) && self.0 >> (digit - 1) & 1 == 1
    }

    /// How many digits the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, smallest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let digit = Self(bits).lowest()?;
            bits &= bits - 1;
            Some(digit)
        })
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub(crate) fn single(self) -> Option<u8> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.lowest() } else { None }
    }

    #[inline]
    pub(crate) fn lowest(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<u8> {
        (self.0 != 0).then(|| 16 - self.0.leading_zeros() as u8)
    }

    #[inline]
    pub(crate) fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for Digits {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_trait for Digits {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $trait::$method(*self, other);
            }
        }
    };
}
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// Numbers outside 1 to 16 are no digits, and are left out.
impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let valid = digits.into_iter().filter(|digit| (1..=MAX_SIZE).contains(digit));
        valid.fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.iter().format(","))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = Vec::<u8>::deserialize(deserializer)?;
        match digits.iter().find(|digit| !(1..=MAX_SIZE).contains(digit)) {
            Some(digit) => Err(de::Error::custom(format_args!("{digit} is not a digit from 1 to {MAX_SIZE}"))),
            None => Ok(digits.into_iter().collect()),
        }
    }
}
