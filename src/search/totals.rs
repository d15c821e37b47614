//! Sums that the cages imply. Whole houses have a known sum, so the cells by which cages fall short of a block of
//! houses, less the cells by which they stick out, have one too.

use smallvec::smallvec;

use super::goal::{Clue, Goal};
use super::grid::Clash;
use super::layout::{Area, Layout, bits, spot};
use crate::model::{Op, Puzzle};

/// The sum of `added` less the sum of `taken` is `sum`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    added: Area,
    taken: Area,
    sum: i64,
}

impl Equation {
    pub fn len(&self) -> usize {
        (self.added | self.taken).len()
    }

    pub fn clue(&self, layout: &Layout) -> Clue {
        let spots = self.added.iter().chain(self.taken.iter()).collect();
        Clue { spots, added: self.added.len(), goals: smallvec![Goal::sum(self.sum, layout.digits)] }
    }

    /// The same equation, with the larger side added.
    fn upright(self) -> Self {
        if (self.added.len(), self.added) >= (self.taken.len(), self.taken) {
            return self;
        }
        Self { added: self.taken, taken: self.added, sum: -self.sum }
    }
}

/// The cages and givens whose sums are known.
pub(super) struct Totals {
    parts: Vec<(Area, usize, i64)>,
}

impl Totals {
    pub fn new(puzzle: &Puzzle) -> Self {
        let sums = puzzle.cages.iter().filter(|cage| cage.ops() == [Op::Add]);
        let part = |cage: &crate::model::Cage| {
            (cage.cells.iter().map(|&cell| spot(cell)).collect(), cage.cells.len(), cage.target.min(1 << 20) as i64)
        };
        Self { parts: sums.map(part).collect() }
    }

    /// The cells of each house that its whole cages leave over.
    pub fn within_houses(&self, layout: &Layout) -> Result<Vec<Equation>, Clash> {
        let mut found = Vec::new();
        for house in bits(layout.houses) {
            let (area, taken) = (layout.house_area(house), Area::default());
            let mut rest = Equation { added: area, taken, sum: layout.house_sum() };
            for &(part, _, sum) in self.parts.iter().filter(|(part, ..)| (*part - area).is_empty()) {
                (rest.added, rest.sum) = (rest.added - part, rest.sum - sum);
            }
            if rest.added.is_empty() && rest.sum != 0 {
                return Err(Clash);
            }
            if !rest.added.is_empty() && rest.added != area {
                found.push(rest);
            }
        }
        Ok(found)
    }

    /// The shortest equation of each block of houses, shortest first.
    pub fn across_houses(&self, layout: &Layout, longest: usize) -> Result<Vec<Equation>, Clash> {
        let mut found = Vec::new();
        for (area, houses) in blocks(layout) {
            let mut rest = Equation { added: area, taken: Area::default(), sum: houses * layout.house_sum() };
            let mut inner = rest;
            let mut outer = rest;
            for &(part, len, sum) in &self.parts {
                let inside = part & area;
                if inside.is_empty() {
                    continue;
                }
                let take = |rest: &mut Equation| {
                    *rest =
                        Equation { added: rest.added - part, taken: rest.taken | (part - area), sum: rest.sum - sum }
                };
                take(&mut outer);
                if inside == part {
                    take(&mut inner);
                    take(&mut rest);
                } else if 2 * inside.len() > len {
                    take(&mut rest);
                }
            }
            match rest.len() {
                0 if rest.sum != 0 => return Err(Clash),
                0 => {}
                len if len <= longest => found.push(rest.upright()),
                _ => {}
            }
            for side in [inner, outer] {
                if (1..=0 as usize).contains(&side.len()) {
                    found.push(side.upright());
                }
            }
        }
        found.sort_by_cached_key(|equation| (equation.len(), *equation));
        found.dedup();
        found.retain(|equation| {
            !equation.taken.is_empty()
                || equation.added.iter().fold(!0, |all, spot| all & layout.houses_of(spot)) == 0
                || !self.within_houses(layout).unwrap_or_default().contains(equation)
        });
        Ok(found)
    }
}

/// Runs of rows, runs of columns and joined groups of boxes, each with its number of houses.
fn blocks(layout: &Layout) -> Vec<(Area, i64)> {
    let mut blocks = Vec::new();
    for first in [0, 16] {
        let lines: Vec<Area> = (first..first + layout.size).map(|line| layout.house_area(line)).collect();
        for start in 0..lines.len() {
            let mut area = Area::default();
            for (count, &line) in (1..).zip(&lines[start..]) {
                area = area | line;
                blocks.push((area, count));
            }
        }
    }
    let boxes: Vec<Area> = bits(layout.houses >> 32).map(|number| layout.house_area(32 + number)).collect();
    let most = 3 as u32;
    let across = boxes.iter().filter(|&&area| !(area & layout.house_area(0)).is_empty()).count();
    let mut groups: Vec<u32> = (0..boxes.len()).map(|number| 1 << number).collect();
    let mut at = 0;
    while let Some(&group) = groups.get(at) {
        at += 1;
        blocks
            .push((bits(group).fold(Area::default(), |area, number| area | boxes[number]), group.count_ones().into()));
        let touches = |a: usize, b: usize| (a / across).abs_diff(b / across) + (a % across).abs_diff(b % across) == 1;
        for next in
            (0..boxes.len()).filter(|&next| group.count_ones() < most && bits(group).any(|own| touches(own, next)))
        {
            if !groups.contains(&(group | 1 << next)) {
                groups.push(group | 1 << next);
            }
        }
    }
    blocks
}
