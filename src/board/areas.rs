//! The sets of houses that a solver adds up: bands of neighbouring lines, clusters of boxes, and any other house.

use super::{CellSet, Geometry, HouseId, bits};

/// Larger clusters of a 9×9 are the complements of these, and give the same totals.
const MOST_BOXES: usize = 4;

/// Houses that do not cross.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    /// A bit for each house.
    pub houses: u64,
    pub count: usize,
    pub cells: CellSet,
}

pub(super) fn all(geometry: &Geometry) -> Vec<Area> {
    let mut sets: Vec<u64> = Vec::new();
    for lines in geometry.lines() {
        for first in lines.clone() {
            sets.extend((first..lines.end).map(|last| (2 << last) - (1 << first)));
        }
    }
    let neighbours: Vec<u64> = geometry.boxes().map(|house| boxes_beside(geometry, house)).collect();
    let mut clusters: Vec<u64> = geometry.boxes().map(|house| 1 << house).collect();
    for _ in 0..MOST_BOXES {
        sets.extend(&clusters);
        clusters = grown(&clusters, |house| neighbours[house - geometry.boxes().start]);
    }
    sets.extend((geometry.boxes().end..geometry.houses.len()).map(|house| 1 << house));
    let area = |houses: u64| Area { houses, count: houses.count_ones() as usize, cells: geometry.cells_of(houses) };
    let mut areas: Vec<Area> = sets.into_iter().map(area).collect();
    areas.sort_by_key(|area| area.count);
    areas
}

/// A bit for each box that shares a wall with this one.
fn boxes_beside(geometry: &Geometry, house: HouseId) -> u64 {
    let size = usize::from(geometry.size);
    let beside = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let around =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
        around.into_iter().filter(move |&(row, column)| row < size && column < size).map(move |at| at.0 * size + at.1)
    };
    let touched = geometry.houses_touching(geometry.houses[house].iter().flat_map(beside).collect());
    geometry.boxes().map(|other| touched & 1 << other).sum()
}

/// Every cluster that is one of these with a neighbouring box added.
fn grown(clusters: &[u64], neighbours: impl Fn(HouseId) -> u64) -> Vec<u64> {
    let mut larger = Vec::new();
    for &cluster in clusters {
        let around = bits(cluster).fold(0, |around, house| around | neighbours(house));
        larger.extend(bits(around & !cluster).map(|house| cluster | 1 << house));
    }
    larger.sort_unstable();
    larger.dedup();
    larger
}
