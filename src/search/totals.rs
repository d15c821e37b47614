//! Sums that the cages imply. Whole houses have a known sum, so the cells by which cages fall short of a block of
//! houses, less the cells by which they stick out, have one too.

use itertools::Itertools;

use super::constraint::{Constraint, HUGE_SUM};
use super::geometry::{Geometry, SPOTS, spot};
use super::grid::Clash;
use crate::model::{Cage, CellSet, Op, Puzzle, bits};

/// Longer equations cost more time than they save.
const LONGEST: usize = 9;
const MOST_BOXES: u32 = 3;

/// The sum of `added` less the sum of `taken` is `sum`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    added: CellSet,
    taken: CellSet,
    sum: i64,
}

impl Equation {
    /// The equation of whole houses.
    fn of_houses(added: CellSet, count: usize, geometry: &Geometry) -> Self {
        Self { added, taken: CellSet::default(), sum: count as i64 * geometry.house_total }
    }

    fn without(self, cage: &SumCage) -> Self {
        Self { added: self.added - cage.area, taken: self.taken | (cage.area - self.added), sum: self.sum - cage.sum }
    }

    /// The equation, unless it has no cells left.
    fn checked(self) -> Result<Option<Self>, Clash> {
        match (self.added | self.taken).is_empty() {
            true if self.sum != 0 => Err(Clash),
            empty => Ok((!empty).then_some(self)),
        }
    }

    fn len(&self) -> usize {
        (self.added | self.taken).len()
    }

    pub fn constraint(&self, geometry: &Geometry) -> Constraint {
        Constraint::of_sums(self.added, self.taken, [self.sum], geometry.digits)
    }

    /// The same equation, with the larger side added.
    fn upright(self) -> Self {
        if (self.added.len(), self.added) >= (self.taken.len(), self.taken) {
            return self;
        }
        Self { added: self.taken, taken: self.added, sum: -self.sum }
    }
}

struct SumCage {
    area: CellSet,
    sum: i64,
}

/// The cages whose sums are known.
pub(super) struct Totals(Vec<SumCage>);

impl Totals {
    pub fn new(puzzle: &Puzzle) -> Self {
        let area = |cage: &Cage| cage.cells.iter().map(|&cell| usize::from(spot(cell))).collect();
        let sums = puzzle.cages.iter().filter(|cage| cage.ops() == [Op::Add]);
        Self(sums.map(|cage| SumCage { area: area(cage), sum: cage.target.min(HUGE_SUM) as i64 }).collect())
    }

    /// The cells of each house that its whole cages leave over.
    pub fn within_houses(&self, geometry: &Geometry) -> Result<Vec<Equation>, Clash> {
        let mut found = Vec::with_capacity(geometry.houses);
        for area in (0..geometry.houses).map(|house| geometry.house_area(house)) {
            let inside = self.0.iter().filter(|cage| (cage.area - area).is_empty());
            let rest = inside.fold(Equation::of_houses(area, 1, geometry), Equation::without);
            found.extend(rest.checked()?.filter(|rest| rest.added != area));
        }
        Ok(found)
    }

    /// The shortest equation of each block of houses, shortest first.
    pub fn across_houses(&self, geometry: &Geometry) -> Result<Vec<Equation>, Clash> {
        let mut found = Vec::new();
        let others = (geometry.boxes.end..geometry.houses).map(|house| (geometry.house_area(house), 1));
        for (area, count) in line_blocks(geometry).into_iter().chain(box_blocks(geometry)).chain(others) {
            let mostly_inside = |cage: &&SumCage| match (cage.area & area, cage.area - area) {
                (inside, _) if inside.is_empty() => false,
                (inside, outside) => outside.is_empty() || inside.len() > outside.len(),
            };
            let whole = Equation::of_houses(area, count, geometry);
            let rest = self.0.iter().filter(mostly_inside).fold(whole, Equation::without);
            found.extend(rest.checked()?.filter(|rest| *rest != whole && rest.len() <= LONGEST).map(Equation::upright));
        }
        found.sort_by_cached_key(|equation| (equation.len(), *equation));
        found.dedup();
        Ok(found)
    }
}

/// Runs of rows and runs of columns, each with its number of houses.
fn line_blocks(geometry: &Geometry) -> Vec<(CellSet, usize)> {
    let lines = (0..2 * geometry.size).map(|house| geometry.house_area(house)).collect_vec();
    let mut blocks = Vec::new();
    for lines in lines.chunks(geometry.size) {
        for start in 0..lines.len() {
            let mut area = CellSet::default();
            for (count, &line) in (1..).zip(&lines[start..]) {
                area |= line;
                blocks.push((area, count));
            }
        }
    }
    blocks
}

/// Small joined groups of boxes, each with its number of houses.
fn box_blocks(geometry: &Geometry) -> Vec<(CellSet, usize)> {
    let boxes = geometry.boxes.clone().map(|house| geometry.house_area(house)).collect_vec();
    let rims = boxes.iter().map(|&area| right_and_below(area)).collect_vec();
    let touch = |a: usize, b: usize| rims[a].meets(boxes[b]) || rims[b].meets(boxes[a]);
    let mut groups = (0..boxes.len()).map(|number| 1u32 << number).collect_vec();
    for _ in 1..MOST_BOXES {
        let pairs = groups.iter().copied().cartesian_product(0..boxes.len());
        let joined = pairs.filter(|&(group, next)| bits(group).any(|own| own == next || touch(own, next)));
        groups = joined.map(|(group, next)| group | 1 << next).sorted_unstable().dedup().collect();
    }
    let area = |group: u32| bits(group).fold(CellSet::default(), |area, number| area | boxes[number]);
    groups.into_iter().map(|group| (area(group), group.count_ones() as usize)).collect()
}

/// The spots just to the right of the area's, and just below them.
fn right_and_below(area: CellSet) -> CellSet {
    let right = area.iter().map(|spot| spot + 1).filter(|spot| spot % 16 != 0);
    right.chain(area.iter().map(|spot| spot + 16).filter(|&spot| spot < SPOTS)).collect()
}
