//! Where a grid lies in a picture, however the paper is bent.

use itertools::iproduct;

/// x and y in pixels, or the way across and down a grid in cells.
pub(super) type Point = [f32; 2];

/// The crossings of a grid's lines, row by row.
#[derive(Clone, Debug)]
pub(super) struct Mesh {
    pub rows: usize,
    pub columns: usize,
    crossings: Vec<Point>,
}

impl Mesh {
    pub fn new(rows: usize, columns: usize, place: impl Fn(Point) -> Point) -> Self {
        let crossings = iproduct!(0..=rows, 0..=columns).map(|(row, column)| place([column as f32, row as f32]));
        Self { rows, columns, crossings: crossings.collect() }
    }

    pub fn crossings(&self) -> &[Point] {
        &self.crossings
    }

    /// The same grid in other coordinates.
    pub fn map(&self, moved: impl Fn(Point) -> Point) -> Self {
        Self { crossings: self.crossings.iter().copied().map(moved).collect(), ..*self }
    }

    /// The pixel at a place in the grid or, as far as its outer cells tell, beyond it.
    pub fn at(&self, [across, down]: Point) -> Point {
        let (column, row) = ((across as usize).min(self.columns - 1), (down as usize).min(self.rows - 1));
        let between = |a: Point, b: Point, share: f32| [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
        let on_line = |row: usize| {
            let first = row * (self.columns + 1) + column;
            between(self.crossings[first], self.crossings[first + 1], across - column as f32)
        };
        between(on_line(row), on_line(row + 1), down - row as f32)
    }

    pub fn corners(&self) -> [Point; 4] {
        let (right, foot) = (self.columns as f32, self.rows as f32);
        [[0.0, 0.0], [right, 0.0], [right, foot], [0.0, foot]].map(|corner| self.at(corner))
    }

    pub fn centre(&self) -> Point {
        self.at([self.columns as f32 / 2.0, self.rows as f32 / 2.0])
    }

    /// The side of an average cell, in pixels.
    pub fn pitch(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        let area = ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).abs() / 2.0;
        (area / (self.rows * self.columns) as f32).sqrt()
    }

    pub fn contains(&self, [x, y]: Point) -> bool {
        let corners = self.corners();
        (0..4)
            .map(|side| (corners[side], corners[(side + 1) % 4]))
            .all(|(from, to)| (to[0] - from[0]) * (y - from[1]) >= (to[1] - from[1]) * (x - from[0]))
    }

    /// The same square grid, starting from its next corner clockwise.
    pub fn turned(&self) -> Self {
        Self::new(self.rows, self.rows, |[across, down]| self.at([self.rows as f32 - down, across]))
    }

    /// Each square of its cells with this many to a side.
    pub fn squares(&self, size: usize) -> impl Iterator<Item = Self> {
        iproduct!(0..=self.rows - size, 0..=self.columns - size).map(move |(top, left)| {
            Self::new(size, size, |[across, down]| self.at([across + left as f32, down + top as f32]))
        })
    }
}
