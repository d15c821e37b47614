//! What the cages may be, and how often each size and operation comes up.

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::{GenerateError, Random, Request, Symmetry, Variant, refuse};
use crate::model::{Kind, Op, Puzzle};
use crate::step::{Level, Rule};

const OPERATIONS: [Op; 4] = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide];

/// How often a cage is begun with the aim of 1, 2, 3… cells. Cages that run out of room end smaller.
type Sizes = [u32; 9];

/// Which way a change should take the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lean {
    Easier,
    Harder,
}

#[derive(Clone)]
pub(super) struct Look {
    /// The houses, with no cages yet.
    pub blank: Puzzle,
    pub variant: Option<Variant>,
    pub symmetry: Symmetry,
    pub hidden: bool,
    pub largest: usize,
    /// How many one-cell cages are few.
    pub most_singles: usize,
    pub least_givens: usize,
    pub most_givens: usize,
    operations: Vec<Op>,
    largest_target: u64,
    /// What a one-cell cage shows.
    single: Op,
    sizes: Sizes,
    small_sizes: Sizes,
}

impl Look {
    pub fn new(blank: Puzzle, request: &Request, level: Level) -> Result<Self, GenerateError> {
        let Request { kind, size, symmetry, variant, .. } = *request;
        if variant == Some(Variant::GreaterThan) && level == Level::Beginner {
            return refuse("a greater-than puzzle is at least easy, which is the level at which its signs are used");
        }
        if request.largest_target.is_some_and(|target| target < size.into()) {
            return refuse(format!("the largest target must be at least {size}, the largest digit"));
        }
        let (cells, operations) = (usize::from(size).pow(2), operations(request)?);
        let ((sizes, usual), (small_sizes, _)) = (sizes(kind, level), sizes(kind, Level::Easy));
        let largest = match request.largest_cage {
            Some(0 | 1) => return refuse("the largest cage must have at least 2 cells"),
            _ if !operations.contains(&Op::Add) && !operations.contains(&Op::Multiply) => 2,
            Some(largest) => largest.min(size.max(if blank.cage_digits_differ() { 0 } else { 4 })),
            None => usual.min(size / 2 + 2).min(size),
        };
        let (least_givens, most_givens) = match request.givens.map(usize::from) {
            Some(count) if count >= cells => {
                return refuse(format!("{count} givens would leave nothing to solve in a {size}×{size} grid"));
            }
            Some(count) => (count, count),
            None => (0, if level == Level::Beginner { cells * 2 / 3 } else { 0 }),
        };
        let most_singles = match (kind, level) {
            (Kind::Killer, _) => 0,
            (Kind::Calcudoku, Level::Beginner | Level::Easy) => cells.div_ceil(18).max(2),
            (Kind::Calcudoku, _) => cells.div_ceil(36),
        };
        let hidden = request.hidden_operations || request.needs == Some(Rule::HiddenOperation);
        let largest = usize::from(largest).min(sizes.len());
        let single = if kind == Kind::Killer { Op::Add } else { Op::Equal };
        Ok(Self {
            blank,
            variant,
            symmetry,
            hidden,
            largest,
            most_singles,
            least_givens,
            most_givens,
            operations,
            largest_target: request.largest_target.unwrap_or(u64::MAX),
            single,
            sizes,
            small_sizes,
        })
    }

    /// The same with pairs and triples only. These stall late and with few candidates, where patterns show.
    pub fn with_small_cages(&self) -> Self {
        Self { largest: self.largest.min(3), sizes: self.small_sizes, ..self.clone() }
    }

    pub fn cells(&self) -> usize {
        usize::from(self.blank.size).pow(2)
    }

    pub fn has_choice_of_operations(&self) -> bool {
        self.operations.len() > 1 || self.variant == Some(Variant::GreaterThan)
    }

    /// How many cages must have no clue.
    pub fn least_unclued(&self, cages: usize) -> usize {
        if self.variant == Some(Variant::GreaterThan) { cages.div_ceil(3) } else { 0 }
    }

    /// How many cells a new cage should have.
    pub fn cage_size(&self, lean: Lean, random: &mut Random) -> usize {
        let sizes = (1..=self.largest).collect_vec();
        let mut draw = || sizes.choose_weighted(random, |size| self.sizes[size - 1]).map_or(2, |&size| size);
        match lean {
            Lean::Easier => draw(),
            Lean::Harder => draw().max(draw()),
        }
    }

    /// Whether a cage can hold these digits.
    pub fn allows(&self, digits: &[u8]) -> bool {
        digits.len() <= self.largest
            && (!self.blank.cage_digits_differ() || digits.iter().tuple_combinations().all(|(one, other)| one != other))
            && (digits.len() == 1 || self.operations.iter().any(|&op| self.suits(op, digits)))
    }

    fn suits(&self, op: Op, digits: &[u8]) -> bool {
        target(op, digits).is_some_and(|target| target <= self.largest_target)
    }

    /// Roughly how much more a clue gives away than a middling sum, in hundredths. A sum scores the square of its
    /// distance from the mean, in standard deviations.
    pub fn tightness(&self, op: Op, digits: &[u8]) -> u64 {
        let (size, cells) = (u64::from(self.blank.size), digits.len() as u64);
        let target = target(op, digits).unwrap_or(0);
        match op {
            Op::Add => 300 * (2 * target).abs_diff(cells * (size + 1)).pow(2) / (cells * (size * size - 1)),
            Op::Subtract => 300 * target * target / (size * size),
            Op::Multiply | Op::Divide | Op::Equal | Op::Hidden | Op::Modulo | Op::Power | Op::BitOr => 60,
            Op::NoClue => 0,
        }
    }

    /// An operation for a cage that holds these digits.
    pub fn operation(&self, digits: &[u8], random: &mut Random) -> Op {
        if digits.len() == 1 {
            return self.single;
        }
        if self.variant == Some(Variant::GreaterThan) && random.random_ratio(1, 3) {
            return Op::NoClue;
        }
        // Few pairs divide, and only pairs subtract, so those that can are favoured.
        let weight = |&op: &Op| match op {
            _ if !self.suits(op, digits) => 0u32,
            Op::Divide => 5,
            Op::Subtract => 3,
            Op::Add | Op::Multiply | Op::Equal | Op::Hidden | Op::Modulo | Op::Power | Op::BitOr => 2,
            Op::NoClue => 0,
        };
        self.operations.choose_weighted(random, weight).map_or(Op::Add, |&op| op)
    }
}

/// What the operation makes of the digits, if a cage may use it on them.
pub(super) fn target(op: Op, digits: &[u8]) -> Option<u64> {
    op.result(digits)
        .or((op == Op::NoClue).then_some(0))
        .filter(|_| digits.len() == 2 || !matches!(op, Op::Subtract | Op::Divide))
}

fn operations(request: &Request) -> Result<Vec<Op>, GenerateError> {
    let asked = request.operations.as_deref();
    match request.kind {
        _ if asked.is_some_and(|asked| asked.is_empty() || asked.iter().any(|op| !OPERATIONS.contains(op))) => {
            refuse("the operations must be one or more of +, -, * and /")
        }
        Kind::Killer
            if request.hidden_operations || asked.is_some_and(|asked| asked.iter().any(|&op| op != Op::Add)) =>
        {
            refuse("a killer has only sums: other operations, and hidden ones, are for Calcudoku")
        }
        Kind::Killer => Ok(vec![Op::Add]),
        Kind::Calcudoku => {
            Ok(OPERATIONS.into_iter().filter(|op| asked.is_none_or(|asked| asked.contains(op))).collect())
        }
    }
}

/// The mix of sizes that suits a level, and the usual largest cage.
fn sizes(kind: Kind, level: Level) -> (Sizes, u8) {
    match (kind, level) {
        (Kind::Killer, Level::Beginner | Level::Easy) => ([0, 50, 40, 10, 3, 1, 1, 1, 1], 4),
        (Kind::Killer, Level::Medium) => ([0, 36, 34, 18, 9, 3, 1, 1, 1], 6),
        (Kind::Killer, _) => ([0, 22, 36, 24, 13, 4, 1, 1, 1], 7),
        (Kind::Calcudoku, Level::Beginner | Level::Easy) => ([3, 55, 35, 8, 2, 1, 1, 1, 1], 4),
        (Kind::Calcudoku, Level::Medium) => ([1, 45, 38, 14, 3, 1, 1, 1, 1], 4),
        (Kind::Calcudoku, _) => ([0, 36, 38, 20, 5, 1, 1, 1, 1], 5),
    }
}
