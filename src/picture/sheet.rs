//! A grid made flat, and the patches of it that the networks read. `training/examples.py` cuts the same ones.

use image::{Rgb, RgbImage};
use itertools::{Itertools, iproduct};

use super::mesh::Mesh;
use super::networks::Networks;
use super::pyramid::{Pyramid, grey};
use crate::model::{Cell, Kind, Puzzle};

pub(super) const PITCH: i32 = 72;
pub(super) const MARGIN: i32 = 18;
/// No wall is taken to be surer than this, since a network is too sure of styles that it has not met.
const SUREST_WALL: f32 = 9.0;

pub(super) struct Sheet {
    image: RgbImage,
    pub size: u8,
}

/// The line between a cell and the next to its right or below.
#[derive(Clone, Copy, Debug)]
pub(super) struct Border {
    pub cells: [Cell; 2],
    /// The log of the odds that it is a cage's wall.
    pub wall: f32,
}

impl Sheet {
    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        Self { image: pyramid.flattened(mesh, PITCH as u32, MARGIN as u32), size: mesh.rows as u8 }
    }

    pub fn image(&self) -> &RgbImage {
        &self.image
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..usize::from(size).pow(2)).map(move |index| Cell::from_index(index, size))
    }

    /// The pixel at x and y from the cell's corner.
    pub fn pixel(&self, cell: Cell, x: i32, y: i32) -> Rgb<u8> {
        let at = |line: u8, offset: i32| (MARGIN + PITCH * i32::from(line - 1) + offset) as u32;
        self.image[(at(cell.column(), x), at(cell.row(), y))]
    }

    /// 80 by 40 grey pixels from x and y.
    pub fn strip(&self, cell: Cell, x: i32, y: i32) -> impl Iterator<Item = f32> {
        iproduct!(y..y + 40, x..x + 80).map(move |(y, x)| grey(self.pixel(cell, x, y)))
    }

    /// The cell at half size, in 32 by 32 grey pixels.
    pub fn middle(&self, cell: Cell) -> impl Iterator<Item = f32> {
        iproduct!((4..68).step_by(2), (4..68).step_by(2)).map(move |(y, x)| {
            iproduct!(y..y + 2, x..x + 2).map(|(y, x)| grey(self.pixel(cell, x, y))).sum::<f32>() / 4.0
        })
    }

    /// The border, upright, in three colours of 24 pixels along it and 32 across.
    fn astride(&self, [first, second]: [Cell; 2]) -> impl Iterator<Item = f32> {
        iproduct!(0..3, (0..PITCH).step_by(3), -16..16).map(move |(part, along, across)| {
            let place = |along| if first.row() == second.row() { (across, along) } else { (along, across) };
            (along..along + 3).map(place).map(|(x, y)| f32::from(self.pixel(second, x, y)[part])).sum::<f32>() / 3.0
        })
    }

    /// Every border, and whether boxes are drawn.
    pub fn borders(&self, networks: &Networks) -> (Vec<Border>, bool) {
        let next = |cell: Cell| [(cell.row(), cell.column() + 1), (cell.row() + 1, cell.column())];
        let pairs = self.cells().flat_map(|cell| {
            let on_grid = next(cell).into_iter().filter(|&(row, column)| row.max(column) <= self.size);
            on_grid.filter_map(move |(row, column)| Some([cell, Cell::new(row, column)?]))
        });
        let pairs = pairs.collect_vec();
        let killer = Puzzle::assemble(Kind::Killer, self.size, Vec::new());
        let may_be_killer = Kind::Killer.size_flaw(self.size.into()).is_none();
        let on_box = |&[first, second]: &[Cell; 2]| may_be_killer && killer.box_at(first) != killer.box_at(second);
        let said = networks.walls.run::<3>(vec![
            (&[1, pairs.len(), 3, 24, 32], pairs.iter().flat_map(|&pair| self.astride(pair)).collect()),
            (&[1, pairs.len(), 1], pairs.iter().map(on_box).map(f32::from).collect()),
        ]);
        let said = said.as_chunks::<2>().0;
        let border = |(cells, [wall, _]): (_, &[f32; 2])| Border { cells, wall: wall.clamp(-SUREST_WALL, SUREST_WALL) };
        let has_boxes = may_be_killer && said.iter().map(|[_, boxes]| boxes).sum::<f32>() > 0.0;
        (pairs.into_iter().zip(said).map(border).collect(), has_boxes)
    }
}
