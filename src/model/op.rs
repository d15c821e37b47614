//! Each operation, defined once.

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

/// How a cage's digits make its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Op {
    /// The digits add up to the target.
    #[default]
    #[serde(rename = "+")]
    Add,
    /// The largest digit less all the others.
    #[serde(rename = "-")]
    Subtract,
    /// The digits multiply to the target.
    #[serde(rename = "*")]
    Multiply,
    /// The largest digit divided by all the others.
    #[serde(rename = "/")]
    Divide,
    /// One cell, which holds the target.
    #[serde(rename = "=")]
    Equal,
    /// Not shown: a sum or a product or, on two cells, a difference or a quotient.
    #[serde(rename = "?")]
    Hidden,
    /// Two cells: what is left when one is divided by the other, in either order.
    #[serde(rename = "mod")]
    Modulo,
    /// The digits in some order, as a tower that is worked out from the top: a^(b^c).
    #[serde(rename = "^")]
    Power,
    /// The bitwise or of the digits.
    #[serde(rename = "|")]
    BitOr,
    /// The cage shows nothing, and any digits will do. In a killer they still differ.
    #[serde(rename = "none")]
    #[cfg_attr(test, schemars(skip))]
    NoClue,
}

type Numbers = SmallVec<[u64; 2]>;

impl Op {
    /// What this operation makes of the digits, if it makes a whole number: the first of its [`results`](Self::results).
    /// A hidden one never does: ask [`Cage::ops`](super::Cage::ops).
    pub(crate) fn result(self, digits: &[u8]) -> Option<u64> {
        let numbers = || digits.iter().map(|&digit| u64::from(digit));
        let product = || numbers().try_fold(1u64, u64::checked_mul);
        let largest = numbers().max().unwrap_or(0);
        match self {
            Self::Add | Self::Equal => Some(numbers().sum()),
            Self::Subtract => (2 * largest).checked_sub(numbers().sum()),
            Self::Multiply => product(),
            Self::Divide => product()
                .filter(|&all| largest.pow(2).is_multiple_of(all))
                .and_then(|all| largest.pow(2).checked_div(all)),
            Self::BitOr => Some(numbers().fold(0, |any, number| any | number)),
            Self::Modulo | Self::Power => self.results(digits).first().copied(),
            Self::Hidden | Self::NoClue => None,
        }
    }

    /// Every target that the digits make, smallest first. There are several only where their order matters.
    pub(crate) fn results(self, digits: &[u8]) -> Numbers {
        let mut results = match (self, digits) {
            (Self::Modulo, &[a, b]) => smallvec![u64::from(a % b), u64::from(b % a)],
            (Self::Modulo, _) => Numbers::new(),
            (Self::Power, _) => {
                let mut found = Numbers::new();
                let bases: SmallVec<[u8; 16]> = digits.iter().copied().filter(|&digit| digit > 1).collect();
                towers(1, &bases, bases.len() < digits.len(), &mut found);
                found
            }
            _ => self.result(digits).into_iter().collect(),
        };
        results.sort_unstable();
        results.dedup();
        results
    }

    /// Whether this operation turns the digits into the target.
    pub(crate) fn makes(self, target: u64, digits: &[u8]) -> bool {
        match self {
            Self::NoClue => true,
            Self::Modulo | Self::Power => self.results(digits).contains(&target),
            _ => self.result(digits) == Some(target),
        }
    }

    /// The digits, given largest first, in an order in which they make the target.
    pub(crate) fn in_order(self, target: u64, digits: &[u8]) -> Vec<u8> {
        let raised = |at: usize| {
            let (base, rest) = (u64::from(digits[at]), [&digits[..at], &digits[at + 1..]].concat());
            let power = target.checked_ilog(base).filter(|&power| base.pow(power) == target).map(u64::from);
            let above = power.filter(|&power| self.makes(power, &rest)).map(|power| self.in_order(power, &rest));
            Some([vec![digits[at]], above.or((target == 1 && base == 1).then_some(rest))?].concat())
        };
        match (self, digits) {
            (Self::Modulo, &[a, b]) if u64::from(a % b) != target => vec![b, a],
            (Self::Power, _) => (0..digits.len()).find_map(raised).unwrap_or_else(|| digits.to_vec()),
            _ => digits.to_vec(),
        }
    }

    /// The sign that is printed after a target.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Divide => "÷",
            Self::Hidden => "?",
            Self::Modulo => "mod",
            Self::Power => "^",
            Self::BitOr => "|",
            Self::Equal | Self::NoClue => "",
        }
    }
}

/// Adds the value of each tower that has `top` standing on the bases. Digits above a 1 count for nothing, so with a 1
/// some bases may be left over. No tower of five bases fits in 64 bits, which keeps this short.
fn towers(top: u64, bases: &[u8], has_one: bool, found: &mut Numbers) {
    found.extend((has_one || bases.is_empty()).then_some(top));
    for (at, &base) in bases.iter().enumerate().filter(|&(at, base)| !bases[..at].contains(base)) {
        if let Some(value) = u32::try_from(top).ok().and_then(|top| u64::from(base).checked_pow(top)) {
            let mut rest = SmallVec::<[u8; 16]>::from_slice(bases);
            rest.swap_remove(at);
            towers(value, &rest, has_one, found);
        }
    }
}

#[test]
fn an_order_that_matters_gives_each_of_its_results() {
    assert_eq!(Op::Modulo.results(&[5, 7])[..], [2, 5]);
    assert_eq!(Op::Modulo.results(&[4, 4])[..], [0]);
    assert_eq!(Op::Power.results(&[2, 3])[..], [8, 9]);
    assert_eq!(Op::Power.results(&[2, 3, 2])[..], [81, 256, 512]);
    assert_eq!(Op::Power.results(&[1, 2, 3])[..], [1, 2, 3, 8, 9]);
    assert!(Op::Power.results(&[7, 8, 9]).is_empty());
    assert_eq!(Op::Power.in_order(512, &[3, 2, 2]), [2, 3, 2]);
    assert_eq!(Op::Power.in_order(2, &[3, 2, 1]), [2, 1, 3]);
    assert_eq!(Op::Modulo.in_order(5, &[7, 5]), [5, 7]);
    assert_eq!(Op::BitOr.results(&[1, 4, 5])[..], [5]);
}
