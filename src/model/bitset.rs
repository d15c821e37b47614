//! Fixed sets of small indices.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

/// Cells, by their index in some reading order.
pub(crate) type CellSet = BitSet<4>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BitSet<const WORDS: usize>([u64; WORDS]);

/// The positions of a word's set bits, lowest first.
#[inline]
pub(crate) fn bits(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const CAPACITY: usize = 64 * WORDS;

    #[inline]
    pub fn only(index: usize) -> Self {
        Self(std::array::from_fn(|at| u64::from(at == index / 64) << (index % 64)))
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    /// Has no branch to guess wrong.
    #[inline]
    pub fn remove_if(&mut self, index: usize, condition: bool) {
        self.0[index / 64] &= !(u64::from(condition) << (index % 64));
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(&self, other: Self) -> bool {
        (*self - other).is_empty()
    }

    /// Whether it has two members or more. This is quicker than counting them.
    #[inline]
    pub fn has_several(&self) -> bool {
        let add = |(any, several): (u64, u64), &word: &u64| {
            (any | word, several | word & if any == 0 { word.wrapping_sub(1) } else { word })
        };
        self.0.iter().fold((0, 0), add).1 != 0
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(64 * at + self.0[at].trailing_zeros() as usize)
    }

    /// The least index that is no member.
    pub fn first_absent(&self) -> usize {
        self.0
            .iter()
            .position(|&word| word != u64::MAX)
            .map_or(Self::CAPACITY, |at| 64 * at + self.0[at].trailing_ones() as usize)
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(&self) -> Option<usize> {
        if self.has_several() { None } else { self.first() }
    }

    #[inline]
    pub fn iter(&self) -> Members<WORDS> {
        Members { word: self.0[0], at: 0, words: self.0 }
    }
}

#[derive(Clone)]
pub(crate) struct Members<const WORDS: usize> {
    /// What is left of the word at `at`.
    word: u64,
    at: usize,
    words: [u64; WORDS],
}

impl<const WORDS: usize> Iterator for Members<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.word = *self.words.get(self.at + 1)?;
            self.at += 1;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(64 * self.at + bit)
    }
}

impl<const WORDS: usize> Default for BitSet<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        indices.into_iter().for_each(|index| set.insert(index));
        set
    }
}

macro_rules! word_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $assign_trait for BitSet<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for at in 0..WORDS {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    self.0[at] = $word;
                }
            }
        }

        impl<const WORDS: usize> $trait for BitSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}
word_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
word_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
word_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
word_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
