//! The houses that formats name or list, beyond rows and columns.

use itertools::Itertools;

use super::draft::{Draft, Spot};
use crate::model::{Cell, Kind, MAX_HOUSES, MAX_SIZE};

type Houses = Vec<Vec<Cell>>;

/// The boxes of this height and width, in reading order.
pub(super) fn boxes(height: u8, width: u8) -> Houses {
    let block = |(band, stack): (u8, u8)| {
        let places = (1..=height).cartesian_product(1..=width);
        places.filter_map(|(row, column)| Cell::new(band * height + row, stack * width + column)).collect()
    };
    (0..width).cartesian_product(0..height).map(block).collect()
}

/// As square as the size allows, and wider than high. At a prime size they are the rows.
pub(super) fn usual_boxes(size: u8) -> Houses {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
    boxes(height, size / height)
}

/// The diagonal from r1c1, or else the other.
pub(super) fn diagonal(size: u8, from_r1c1: bool) -> Vec<Cell> {
    (1..=size).filter_map(|row| Cell::new(row, if from_r1c1 { row } else { size + 1 - row })).collect()
}

/// The four extra blocks of a 9×9 windoku.
pub(super) fn windoku() -> Houses {
    let block = |(top, left): (u8, u8)| {
        (top..top + 3).cartesian_product(left..left + 3).filter_map(|(row, column)| Cell::new(row, column)).collect()
    };
    [(2, 2), (2, 6), (6, 2), (6, 6)].map(block).into()
}

/// The same houses in an order that does not depend on how they were written.
pub(super) fn sorted<'a>(houses: impl IntoIterator<Item = &'a Vec<Cell>>) -> Houses {
    houses.into_iter().map(|cells| cells.iter().copied().sorted().collect()).sorted().collect()
}

impl Draft<'_> {
    /// The size, if a grid with regions can have it.
    pub(super) fn any_size(&mut self, size: u64, spot: Spot) -> Option<u8> {
        let fits = (3..=MAX_SIZE.into()).contains(&size);
        if !fits {
            self.fault(spot, format!("a grid has a size from 3 to {MAX_SIZE}, not {size}"));
        }
        fits.then_some(size as u8)
    }

    /// Sets a grid whose format spells out its boxes. If they are those of its kind anyway, it is no variant.
    pub(super) fn set_grid_with(&mut self, kind: Kind, size: u8, regions: Vec<(Vec<Cell>, Spot)>, spot: Spot) {
        let listed = sorted(regions.iter().map(|(cells, _)| cells));
        let has_none = listed.is_empty() || listed == boxes(1, size);
        let are_usual = match kind {
            Kind::Killer => kind.size_flaw(size.into()).is_none() && listed == usual_boxes(size),
            Kind::Calcudoku => has_none,
        };
        if !are_usual {
            self.set_regions(spot.clone(), if has_none { Vec::new() } else { regions });
        }
        self.set_grid(kind, size.into(), spot);
    }

    /// Makes it a killer with these boxes, all written at one spot.
    pub(super) fn set_killer(&mut self, size: u8, regions: Houses, spot: Spot) {
        let regions = regions.into_iter().map(|cells| (cells, spot.clone())).collect();
        self.set_grid_with(Kind::Killer, size, regions, spot);
    }

    /// Makes it a killer with boxes written as in `2x3`, the height first, and gives its size.
    pub(super) fn set_boxes(&mut self, shape: &str, spot: Spot) -> Option<u8> {
        let sides = shape.split(['x', 'X']).map(|side| side.parse::<u8>().unwrap_or(0)).collect_tuple();
        let (height, width) = sides.unwrap_or_default();
        let size = self.any_size(u64::from(height) * u64::from(width), spot.clone())?;
        self.set_killer(size, boxes(height, width), spot);
        Some(size)
    }

    /// Adds a house unless the grid has it already. The second diagonal joins the first.
    pub(super) fn add_new_house(&mut self, cells: Vec<Cell>, spot: Spot) {
        let (size, cells) = (self.puzzle.size, cells.into_iter().sorted().collect_vec());
        let is_same = |house| self.puzzle.cells_of(house).eq(cells.iter().copied());
        if self.puzzle.houses().take(MAX_HOUSES).any(is_same) {
            return;
        }
        let extra = &mut self.puzzle.houses.extra;
        let twin = [true, false].into_iter().find(|&which| cells == diagonal(size, which));
        match twin.and_then(|which| extra.iter().position(|other| *other == diagonal(size, !which))) {
            Some(index) => {
                extra.remove(index);
                self.puzzle.houses.diagonals = true;
            }
            None => self.add_house(cells, spot),
        }
    }

    pub(super) fn add_diagonal(&mut self, from_r1c1: bool, spot: Spot) {
        self.add_new_house(diagonal(self.puzzle.size, from_r1c1), spot);
    }

    pub(super) fn add_windoku(&mut self, spot: Spot) {
        if self.puzzle.size != 9 {
            return self.unknown_rule(spot, "windoku on a grid that is not 9×9");
        }
        windoku().into_iter().for_each(|cells| self.add_new_house(cells, spot.clone()));
    }

    /// The first cells of all the boxes are a house, and so are the second, and so on.
    pub(super) fn add_disjoint_groups(&mut self, spot: Spot) {
        let listed = self.puzzle.regions().filter(|regions| !regions.is_empty());
        let boxes = listed.map_or_else(|| usual_boxes(self.puzzle.size), <[_]>::to_vec);
        for place in 0..self.puzzle.size.into() {
            self.add_new_house(boxes.iter().filter_map(|cells| cells.get(place).copied()).collect(), spot.clone());
        }
    }
}
