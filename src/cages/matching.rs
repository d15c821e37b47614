//! Matching different digits to cells, one each, without listing the ways.
//!
//! The first k open cells use up k of the digits, and it does not matter to the others in which order. So it is enough
//! to know which subsets can be used up, and a word has a bit for each subset of six digits.

use crate::model::{Digits, bits};

const MOST_OPEN: usize = 6;

/// For each of six digits, the subsets that lack it.
const LACKING: [u64; MOST_OPEN] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// Some cells, ready to be tried with many sets of digits.
#[derive(Default)]
pub(crate) struct Matcher {
    /// The digits of the cells that have one candidate.
    known: Digits,
    /// The other cells' candidates and positions.
    open: [Digits; MOST_OPEN],
    positions: [u8; MOST_OPEN],
    count: usize,
    available: Digits,
}

impl Matcher {
    /// From the candidates of at most 16 cells. `None` if too many are open, or two have the same one digit.
    #[inline]
    pub fn new(candidates: impl Iterator<Item = Digits>) -> Option<Self> {
        let mut matcher = Self::default();
        for (at, digits) in candidates.enumerate() {
            if digits.single().is_none() {
                *matcher.open.get_mut(matcher.count)? = digits;
                matcher.positions[matcher.count] = at as u8;
                matcher.count += 1;
                matcher.available |= digits;
            } else if matcher.known.meets(digits) {
                return None;
            } else {
                matcher.known |= digits;
            }
        }
        Some(matcher)
    }

    /// Given as many digits as there are cells, adds to `used` those that each open cell holds in some matching, and
    /// says whether there is one.
    #[inline]
    pub fn mark_used(&self, digits: Digits, used: &mut [Digits; 16]) -> bool {
        let rest = digits - self.known;
        if !self.known.is_subset(digits) || !rest.is_subset(self.available) {
            return false;
        }
        match self.count {
            0 => true,
            1 => self.mark::<1>(rest, used),
            2 => self.mark::<2>(rest, used),
            3 => self.mark::<3>(rest, used),
            4 => self.mark::<4>(rest, used),
            5 => self.mark::<5>(rest, used),
            _ => self.mark::<MOST_OPEN>(rest, used),
        }
    }

    fn mark<const N: usize>(&self, rest: Digits, used: &mut [Digits; 16]) -> bool {
        let mut each = bits(rest.bits()).map(|bit| Digits::from_bits(1 << bit));
        let digits: [Digits; N] = std::array::from_fn(|_| each.next().unwrap_or_default());
        let allowed = |cell: usize, at: usize| if self.open[cell].meets(digits[at]) { LACKING[at] } else { 0 };
        // For each cell, the subsets used up with it from which the later cells can finish.
        let (mut finishing, mut subsets) = ([0; N], 1u64 << ((1 << N) - 1));
        for cell in (0..N).rev() {
            finishing[cell] = subsets;
            subsets = (0..N).fold(0, |before, at| before | subsets >> (1 << at) & allowed(cell, at));
        }
        if subsets == 0 {
            return false;
        }
        for (cell, finishing) in finishing.into_iter().enumerate() {
            let (mut after, mut held) = (0, Digits::NONE);
            for (at, &digit) in digits.iter().enumerate() {
                let with_digit = (subsets & allowed(cell, at)) << (1 << at) & finishing;
                held |= if with_digit == 0 { Digits::NONE } else { digit };
                after |= with_digit;
            }
            used[usize::from(self.positions[cell]) % 16] |= held;
            subsets = after;
        }
        true
    }
}

#[test]
fn it_marks_what_listing_the_fillings_does() {
    use rand::seq::IteratorRandom;
    use rand::{Rng, SeedableRng};

    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(0);
    let mut fitted = 0;
    for count in (1..=7).cycle().take(3000) {
        let digits: Digits = (1..=9).choose_multiple(&mut random, count).into_iter().collect();
        let cells: Vec<Digits> = (0..count).map(|_| Digits::from_bits(random.random_range(0..512))).collect();
        let Some(matcher) = Matcher::new(cells.iter().copied()) else { continue };
        let (mut matched, mut listed) = ([Digits::NONE; 16], [Digits::NONE; 16]);
        let fits = super::Filler::new(&cells, |digits| digits, |_, _| true).mark_used(digits, &mut listed);
        assert_eq!(matcher.mark_used(digits, &mut matched), fits);
        assert!((0..count).all(|at| matched[at] == listed[at] || cells[at].single().is_some()));
        fitted += usize::from(fits);
    }
    assert!(fitted > 1000);
}
