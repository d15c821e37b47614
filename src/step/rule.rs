//! The ids of the rules, and the levels.

use std::fmt;
use std::str::FromStr;

use crate::model::{NameError, serde_as_text};

macro_rules! rules {
    ($($(#[$doc:meta])* $variant:ident = $id:literal,)*) => {
        /// A technique. Its id, which `Display` and `FromStr` use, never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $variant,)*
            /// A program's own deduction. It is on no ladder, and nothing here finds or checks it.
            Own,
        }

        impl Rule {
            /// The rules of the ladder.
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The rule's id, such as `rule-of-45`.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                    Self::Own => "own",
                }
            }

            /// The text of the rule's file in `rules/`.
            pub(crate) fn file(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("../../rules/", $id, ".yaml")),)*
                    Self::Own => include_str!("own.yaml"),
                }
            }
        }
    };
}

rules! {
    /// One digit is left for a cell.
    NakedSingle = "naked-single",
    /// One cell is left for a digit in a house.
    HiddenSingle = "hidden-single",
    /// Arithmetic gives a cage's last open cell.
    LastCell = "last-cell",
    /// A cage has one combination.
    ForcedCombination = "forced-combination",
    /// A digit is in none of a cage's combinations.
    CageCombinations = "cage-combinations",
    /// A cage's one combination repeats a digit, whose copies must keep apart.
    RepeatedDigit = "repeated-digit",
    /// One house's total, less its whole cages.
    RuleOf45 = "rule-of-45",
    /// A cage and a house share a digit or a total.
    CageLine = "cage-line",
    /// An operation has no combination left.
    HiddenOperation = "hidden-operation",
    /// Combinations clash with the candidates left.
    CombinationElimination = "combination-elimination",
    /// A digit in every combination has one cell left.
    CageHiddenSingle = "cage-hidden-single",
    /// Two or three houses leave one cell inside, or sticking out.
    SingleInnieOutie = "single-innie-outie",
    /// A digit is confined to where a box and a line cross.
    Pointing = "pointing",
    /// Two to four cells share as many digits.
    NakedSubset = "naked-subset",
    /// Two to four digits share as many cells.
    HiddenSubset = "hidden-subset",
    /// The few cells left inside some houses, or sticking out, have a known total.
    InniesOuties = "innies-outies",
    /// No arrangement of a cage uses a candidate.
    CagePlacement = "cage-placement",
    /// A cell sees every place of a digit that a group must hold.
    CommonPeers = "common-peers",
    /// Every arrangement of a cage puts a digit in one house, or must.
    CagePointing = "cage-pointing",
    /// A digit's places in two lines lie in two crossing lines.
    XWing = "x-wing",
    /// A combination would leave a neighbour with nothing.
    Blocker = "blocker",
    /// Innies or outies of four or five cells.
    InniesOutiesLarge = "innies-outies-large",
    /// Innies less outies is a constant.
    InnieOutieDifference = "innie-outie-difference",
    /// Groups in a house share out a few digits.
    KillerSubset = "killer-subset",
    /// Lines total odd or even.
    Parity = "parity",
    /// Only some of a cage's sums complete its lines' total.
    RegionSums = "region-sums",
    /// Lines multiply to a known product, prime by prime.
    LineProduct = "line-product",
    /// Some lines hold a digit once each, and cages must supply it.
    DigitCounting = "digit-counting",
    /// Neighbours in a house have few ways to share its digits.
    CombinedCages = "combined-cages",
    /// Crossing houses count their shared cells twice.
    Overlap = "overlap",
    /// Two known totals, added or subtracted so that cells cancel.
    SumAlgebra = "sum-algebra",
    /// Two groups that overlap or see each other have few fillings together.
    JointFillings = "joint-fillings",
    /// Two lines have two places each for a digit, and two of those see each other.
    Skyscraper = "skyscraper",
    /// Three cells of two candidates each.
    XyWing = "xy-wing",
    /// An XY-wing whose pivot may hold the digit too.
    XyzWing = "xyz-wing",
    /// An X-wing but for a fin.
    FinnedXWing = "finned-x-wing",
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish = "swordfish",
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish = "jellyfish",
    /// A cell sees all of a digit's places in a house.
    CrossOver = "cross-over",
    /// Where lines nearly match regions, the cells left over on each side hold the same digits.
    Leftovers = "law-of-leftovers",
    /// A cage's sum must be less than, equal to or greater than another's.
    Relation = "relation",
    /// Several relations bound one cage's sum.
    RelationChain = "relation-chain",
    /// Some houses leave just a cage with no clue, which gives its sum.
    MissingSum = "missing-sum",
    /// Equal cages cancel in a total, or share it.
    EqualCages = "equal-cages",
    /// An alternating inference chain.
    Chain = "chain",
    /// An assumption soon leads to a clash.
    WhatIf = "what-if",
    /// Each of two or three options leads to the same conclusion.
    Cases = "cases",
    /// An assumption leads to a clash, further off than an expert would look.
    LongWhatIf = "long-what-if",
    /// Houses and cages leave a total that its cells can only just make.
    Squeeze = "squeeze",
    /// The search supplies a digit.
    Guess = "guess",
}

/// How much a solver must know. Levels sort from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Singles, what each cage gives alone, and the total of one house.
    Beginner,
    /// A cage against its candidates and its houses.
    Easy,
    /// Pointing, subsets, and several houses at once.
    Medium,
    /// Cages that work on each other.
    Hard,
    /// Patterns, chains, short what-ifs and cases.
    Expert,
    /// What-ifs too long for an expert, and guesses.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The level's id, such as `beginner`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

macro_rules! named_by_id {
    ($type:ty, $known:expr, $expected:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.id())
            }
        }

        impl FromStr for $type {
            type Err = NameError;

            fn from_str(text: &str) -> Result<Self, NameError> {
                let found = $known.find(|known| known.id().eq_ignore_ascii_case(text));
                found.copied().ok_or_else(|| NameError::new(text, $expected))
            }
        }

        serde_as_text!($type);
    };
}
named_by_id!(Rule, Rule::ALL.iter().chain(&[Rule::Own]), "a rule's id (`cagewise rules` lists them)");
named_by_id!(Level, Level::ALL.iter(), "a level: beginner, easy, medium, hard, expert or extreme");
