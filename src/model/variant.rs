//! What a puzzle may have beyond the plain rules, and what makes that well-formed.

use std::fmt;

use itertools::Itertools;

use super::{Cell, FORMAT_VERSION, Flaw, House, Item, MAX_HOUSES, MAX_RELATIONS, Op, Puzzle, VARIANT_VERSION};

/// Something that makes a puzzle a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Diagonals,
    Regions,
    Houses,
    Relations,
    NoClue,
    Operation(Op),
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Diagonals => f.write_str("diagonals"),
            Self::Regions => f.write_str("regions in place of the usual boxes"),
            Self::Houses => f.write_str("extra houses"),
            Self::Relations => f.write_str("relations between cages"),
            Self::NoClue => f.write_str("a cage with no clue"),
            Self::Operation(op) => write!(f, "the operation `{}`", op.sign()),
        }
    }
}

impl Puzzle {
    /// Whether both long diagonals are houses.
    pub fn has_diagonals(&self) -> bool {
        self.houses.diagonals
    }

    /// The boxes, if they are not the usual ones of the puzzle's kind. An empty list means that there are none.
    pub fn regions(&self) -> Option<&[Vec<Cell>]> {
        self.houses.regions.as_deref()
    }

    /// The further sets of cells that hold every digit once.
    pub fn extra_houses(&self) -> &[Vec<Cell>] {
        &self.houses.extra
    }

    /// The version of the JSON format in which the puzzle and its results are written: 1 for a plain puzzle, and 2 for
    /// a variant, which an older release must refuse.
    pub fn version(&self) -> u32 {
        if self.features().next().is_some() { VARIANT_VERSION } else { FORMAT_VERSION }
    }

    /// All that the puzzle has beyond the plain rules.
    pub(crate) fn features(&self) -> impl Iterator<Item = Feature> {
        let uses = |op: Op| self.cages.iter().any(|cage| cage.op == op);
        let features = [
            (self.houses.diagonals, Feature::Diagonals),
            (self.houses.regions.is_some(), Feature::Regions),
            (!self.houses.extra.is_empty(), Feature::Houses),
            (!self.relations.is_empty(), Feature::Relations),
            (uses(Op::NoClue), Feature::NoClue),
        ];
        let operations = [Op::Modulo, Op::Power, Op::BitOr].map(|op| (uses(op), Feature::Operation(op)));
        features.into_iter().chain(operations).filter_map(|(has, feature)| has.then_some(feature))
    }

    /// What is wrong with the regions and the extra houses. Nothing may ask for the houses until this is empty.
    pub(crate) fn house_flaws(&self) -> Vec<Flaw> {
        let (size, regions, extra) = (usize::from(self.size), self.regions().unwrap_or_default(), self.extra_houses());
        if !regions.is_empty() && regions.len() != size {
            let message = format!("a {size}×{size} grid has {size} regions, or none, not {}", regions.len());
            return vec![Flaw::new(Item::Regions, message)];
        }
        let boxes = if self.box_shape().is_some() { size } else { regions.len() };
        let room = MAX_HOUSES - 2 * size - boxes - 2 * usize::from(self.houses.diagonals);
        if extra.len() > room {
            let message = format!(
                "there are {} extra houses, and this grid has room for {room}: a puzzle has at most {MAX_HOUSES} \
                 houses, rows and columns included",
                extra.len()
            );
            return vec![Flaw::new(Item::House(House::Extra(room as u8 + 1)), message)];
        }
        let regions_flaws = (1..).zip(regions).filter_map(|(number, cells)| {
            let overlap = || {
                let mut earlier = (1..number).zip(regions);
                earlier.find_map(|(other, theirs)| {
                    let cell = cells.iter().find(|cell| theirs.contains(cell))?;
                    Some(format!("{cell} is in two regions: region {other} and region {number}"))
                })
            };
            let message = self.shape_flaw(&format!("region {number}"), cells).or_else(overlap)?;
            Some(Flaw::new(Item::House(House::Box(number)), message))
        });
        let extra_flaws = (1..).map(House::Extra).zip(extra).filter_map(|(house, cells)| {
            Some(Flaw::new(Item::House(house), self.shape_flaw(&house.to_string(), cells)?))
        });
        regions_flaws.chain(extra_flaws).collect()
    }

    fn shape_flaw(&self, name: &str, cells: &[Cell]) -> Option<String> {
        let (size, count) = (self.size, cells.len());
        if let Some(cell) = cells.iter().find(|&&cell| !self.has_cell(cell)) {
            Some(format!("{cell}, in {name}, is outside the {size}×{size} grid"))
        } else if let Some(cell) = cells.iter().duplicates().next() {
            Some(format!("{cell} is listed twice in {name}"))
        } else {
            let noun = if count == 1 { "cell" } else { "cells" };
            (count != usize::from(size))
                .then(|| format!("{name} has {count} {noun}, but needs {size}: one for each digit"))
        }
    }

    pub(crate) fn relation_flaws(&self) -> Vec<Flaw> {
        if self.relations.len() > MAX_RELATIONS {
            let message = format!("a puzzle has at most {MAX_RELATIONS} relations, not {}", self.relations.len());
            return vec![Flaw::new(Item::Relation(MAX_RELATIONS), message)];
        }
        let flaws = self.relations.iter().enumerate().filter_map(|(index, relation)| {
            let why = match [relation.left, relation.right].map(|cell| self.cage_at(cell).ok_or(cell)) {
                [Err(cell), _] | [_, Err(cell)] if self.has_cell(cell) => format!("names {cell}, which is in no cage"),
                [Err(cell), _] | [_, Err(cell)] => format!("names {cell}, which is outside the grid"),
                [Ok(left), Ok(right)] if left == right => format!("compares cage {} with itself", left.head()),
                _ => return None,
            };
            Some(Flaw::new(Item::Relation(index), format!("relation {} ({relation}) {why}", index + 1)))
        });
        flaws.collect()
    }
}
