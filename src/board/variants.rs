//! What the variants' techniques look at. For a plain puzzle it is all empty.

use itertools::Itertools;

use super::{Board, CellSet, Clue, GroupId, State};
use crate::model::{Comparison, Feature, Puzzle};

/// The most lines that are set against other houses.
pub(crate) const MOST_LINES: usize = 6;
/// The most cells that may be left over on each side.
pub(crate) const MOST_LEFT: usize = 8;

#[derive(Default)]
pub(crate) struct Variants {
    /// Each relation once, from the earlier cage to the later, in the order of the cages.
    pub signs: Vec<Sign>,
    pub has_unclued: bool,
    /// Whether cells see each other in ways that a plain puzzle does not have.
    pub has_odd_peers: bool,
    /// The fewest cells first.
    pub leftovers: Vec<Leftover>,
}

/// A relation: how the sum of `cage` stands to that of `other`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sign {
    pub cage: GroupId,
    pub other: GroupId,
    pub is: Comparison,
    /// As the user knows it, from 1.
    pub number: u16,
    /// Whether `cage` is the one that the user wrote on the right.
    pub is_reversed: bool,
}

/// Neighbouring lines, and as many regions or extra houses, or one fewer, that nearly match them.
#[derive(Clone, Copy)]
pub(crate) struct Leftover {
    /// A bit for each house.
    pub lines: u64,
    pub regions: u64,
    /// The cells of the lines alone, and of the regions alone.
    pub inside: CellSet,
    pub outside: CellSet,
}

impl Sign {
    pub fn reversed(self) -> Self {
        Self { cage: self.other, other: self.cage, is: self.is.reversed(), is_reversed: !self.is_reversed, ..self }
    }
}

impl Variants {
    /// From the houses and the cages as the board has them. `cage_id` takes the index of one of the puzzle's cages.
    pub(super) fn new(puzzle: &Puzzle, houses: &[CellSet], boxes: usize, cage_id: impl Fn(usize) -> GroupId) -> Self {
        let has = |feature: Feature| puzzle.features().contains(&feature);
        let signs = puzzle.compared().zip(1..).map(|((left, is, right), number)| {
            let sign = Sign { cage: cage_id(left), other: cage_id(right), is, number, is_reversed: false };
            sign.min(sign.reversed())
        });
        let signs = signs.sorted().unique_by(|sign| (sign.cage, sign.other, sign.is)).collect();
        let size = usize::from(puzzle.size);
        let (regions, others) = (2 * size..2 * size + boxes, 2 * size + boxes..houses.len());
        let families = [(Feature::Regions, regions), (Feature::Houses, others)].into_iter().filter(|it| has(it.0));
        let leftovers = families.flat_map(|(_, family)| leftovers(houses, size, family));
        let leftovers = leftovers.sorted_by_key(|it| (it.inside.len(), it.lines.count_ones()));
        let has_unclued = has(Feature::NoClue);
        Self {
            signs,
            has_unclued,
            has_odd_peers: [Feature::Diagonals, Feature::Regions, Feature::Houses].into_iter().any(has)
                || has_unclued && puzzle.cage_digits_differ(),
            leftovers: leftovers.unique_by(|it| (it.inside.min(it.outside), it.inside.max(it.outside))).collect(),
        }
    }
}

/// Each band of lines against the houses of the family that lie most within it.
fn leftovers(houses: &[CellSet], size: usize, family: std::ops::Range<usize>) -> impl Iterator<Item = Leftover> {
    let widths = 1..=MOST_LINES.min(size.div_ceil(2));
    let bands = widths.flat_map(move |width| (0..=size - width).flat_map(move |at| [(at, width), (size + at, width)]));
    bands.filter_map(move |(first, width)| {
        let band = houses[first..first + width].iter().fold(CellSet::EMPTY, |band, &line| band | line);
        let (mut regions, mut covered) = (0u64, CellSet::EMPTY);
        for house in family.clone().sorted_by_key(|&house| (houses[house] - band).len()) {
            if (regions.count_ones() as usize) < width && houses[house].meets(band) && !houses[house].meets(covered) {
                (regions, covered) = (regions | 1 << house, covered | houses[house]);
            }
        }
        let (inside, outside) = (band - covered, covered - band);
        let is_useful = match width - regions.count_ones() as usize {
            0 => (1..=MOST_LEFT.min(size - 1)).contains(&inside.len()),
            1 => regions != 0 && outside.is_empty(),
            _ => false,
        };
        is_useful.then_some(Leftover { lines: ((1 << width) - 1) << first, regions, inside, outside })
    })
}

impl Board {
    /// The group that says most of the cage's total. For a cage with no clue that may be a hidden cage with the same
    /// open cells.
    #[inline]
    pub fn summed(&self, state: &State, cage: GroupId) -> GroupId {
        let own = self.current(state, cage);
        if !self.variants.has_unclued || self.groups[cage].clue != Clue::NONE || state.total(self, own).is_some() {
            return own;
        }
        let open = self.groups[cage].set & state.open;
        let says_total = |&id: &GroupId| {
            let group = &self.groups[id];
            group.set & state.open == open && !group.is_two_sided() && group.clue.sum().is_some()
        };
        open.first().and_then(|cell| (self.groups_at[cell] & state.active).iter().find(says_total)).unwrap_or(own)
    }

    /// Whether the cage has open cells, and a total that is not known yet.
    pub fn lacks_total(&self, state: &State, cage: GroupId) -> bool {
        self.groups[cage].set.meets(state.open) && state.total(self, self.summed(state, cage)).is_none()
    }

    /// Whether a full grid keeps every relation.
    pub fn keeps_relations(&self, state: &State) -> bool {
        let digit = |&cell: &usize| state.digits(cell).lowest().map_or(0, i64::from);
        let sum = |cage: GroupId| self.groups[cage].cells.iter().map(digit).sum();
        self.variants.signs.iter().all(|sign| Comparison::of(sum(sign.cage), sum(sign.other)) == sign.is)
    }
}
