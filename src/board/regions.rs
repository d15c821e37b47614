//! The sets of houses that a solver adds up: bands of neighbouring lines, and clusters of boxes.

use super::{CellSet, Layout, bits};

/// Larger clusters of a 9×9 are the complements of these, and give the same totals.
const MOST_BOXES: usize = 4;

/// Houses that do not cross.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    /// A bit for each house.
    pub houses: u64,
    pub count: usize,
    pub cells: CellSet,
}

pub(super) fn all(layout: &Layout) -> Vec<Region> {
    let mut sets: Vec<u64> = Vec::new();
    for lines in layout.lines() {
        for first in lines.clone() {
            sets.extend((first..lines.end).map(|last| (2 << last) - (1 << first)));
        }
    }
    let mut clusters: Vec<u64> = layout.boxes().map(|house| 1 << house).collect();
    for _ in 0..MOST_BOXES {
        sets.extend(&clusters);
        clusters = grown(layout, &clusters);
    }
    let region = |houses: u64| Region { houses, count: houses.count_ones() as usize, cells: layout.cells_of(houses) };
    let mut regions: Vec<Region> = sets.into_iter().map(region).collect();
    regions.sort_by_key(|region| region.count);
    regions
}

/// Every cluster that is one of these with a neighbouring box added.
fn grown(layout: &Layout, clusters: &[u64]) -> Vec<u64> {
    let place = |house: usize| {
        let number = house - layout.boxes().start;
        (number / layout.boxes_across, number % layout.boxes_across)
    };
    let adjoin = |a: usize, b: usize| place(a).0.abs_diff(place(b).0) + place(a).1.abs_diff(place(b).1) == 1;
    let neighbours: Vec<u64> =
        layout.boxes().map(|a| layout.boxes().filter(|&b| adjoin(a, b)).map(|b| 1u64 << b).sum()).collect();
    let mut larger = Vec::new();
    for &cluster in clusters {
        let around = bits(cluster).fold(0, |around, house| around | neighbours[house - layout.boxes().start]);
        larger.extend(bits(around & !cluster).map(|house| cluster | 1 << house));
    }
    larger.sort_unstable();
    larger.dedup();
    larger
}
