//! Where the grids stand on a page. Lengths are in points, before large print enlarges them.

use itertools::iproduct;

use crate::render::scene::Point;

const GAP: f32 = 22.0;
/// The least side of a cell to write in, and of one to read.
const PUZZLE_CELL: f32 = 25.0;
const ANSWER_CELL: f32 = 14.0;
/// The least side of one in which pencil marks are printed, to be struck out.
const MARKED_CELL: f32 = 32.0;
/// A cell need be no larger than this.
const LARGEST_CELL: f32 = 72.0;

pub(super) struct Placement {
    /// The side of a grid.
    pub side: f32,
    columns: u8,
    rows: u8,
    places: usize,
    /// The room for all the grids, and above each for its caption.
    area: Point,
    caption: f32,
}

impl Placement {
    /// `foot` is the room to leave under each grid.
    pub fn for_puzzles(
        area: Point,
        per_page: Option<usize>,
        size: u8,
        puzzles: usize,
        foot: f32,
        marked: bool,
    ) -> Self {
        let least = f32::from(size) * if marked { MARKED_CELL } else { PUZZLE_CELL };
        let of = |places: usize| Self::of(area, places, 28.0, foot);
        let roomy = [6, 4, 2].into_iter().find(|&places| of(places).side >= least.max(7.5 * PUZZLE_CELL));
        let placement = of(per_page.unwrap_or_else(|| roomy.unwrap_or(1).min(puzzles.max(1))));
        Self { side: placement.side.min(LARGEST_CELL * f32::from(size)), ..placement }
    }

    pub fn for_answers(area: Point, size: u8) -> Self {
        let of = |places: usize| Self::of(area, places, 13.0, 0.0);
        let mut legible = [20, 12, 6, 4, 2].into_iter().map(of);
        legible.find(|placement| placement.side >= ANSWER_CELL * f32::from(size)).unwrap_or_else(|| of(1))
    }

    /// The rows and columns that make this many grids largest.
    fn of(area: Point, places: usize, caption: f32, foot: f32) -> Self {
        let with = |columns: u8| {
            let rows = places.div_ceil(columns.into()) as u8;
            let share = |length: f32, parts: u8, gap: f32| (length + gap) / f32::from(parts) - gap;
            let side = share(area.0, columns, GAP).min(share(area.1, rows, GAP / 2.0) - caption - foot);
            Self { side, columns, rows, places, area, caption }
        };
        (2..=4).map(with).fold(with(1), |best, other| if other.side > best.side { other } else { best })
    }

    pub fn places(&self) -> usize {
        self.places
    }

    /// The top left corner of each grid, in reading order. Columns reach both margins; a single one is centred.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        let spare = self.area.0 - self.side;
        let across = move |column: u8| match self.columns {
            1 => spare / 2.0,
            columns => spare * f32::from(column) / f32::from(columns - 1),
        };
        let down = |row: u8| (self.area.1 + GAP / 2.0) * f32::from(row) / f32::from(self.rows);
        iproduct!(0..self.rows, 0..self.columns).map(move |(row, column)| (across(column), self.caption + down(row)))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn grids_stay_on_the_page_and_apart() {
        for (area @ (width, height), places, size) in iproduct!([(515.0, 680.0), (334.0, 530.0)], 1..=12, [3, 9, 16]) {
            let placements =
                [Placement::for_puzzles(area, Some(places), size, 99, 20.0, false), Placement::for_answers(area, size)];
            for placement in placements {
                let (corners, side) = (placement.corners().collect_vec(), placement.side - 0.01);
                assert!(corners.len() >= placement.places());
                assert!(corners.iter().all(|(x, y)| x + side <= width && y + side <= height));
                let apart =
                    |(a, b): (&Point, &Point)| (a.0 - b.0).abs() > side || (a.1 - b.1).abs() > side + placement.caption;
                assert!(corners.iter().tuple_combinations().all(apart));
            }
        }
    }
}
