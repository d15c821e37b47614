//! The large digits in a grid, and whether they look printed or entered.

use itertools::{Itertools, iproduct};

use super::networks::Networks;
use super::sheet::Sheet;
use crate::model::Cell;

/// The network's outputs: no digit, 1 to 16, and handwriting.
const OUTPUTS: usize = 18;
/// A cell is taken to be empty if a digit would cost more than this.
const FAINTEST: f32 = 3.0;
/// Ink counts as coloured when its channels differ by this share of its contrast with the paper. Navy does not.
const COLOURED: f32 = 0.36;

/// A cell that may hold a large digit.
#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub cell: Cell,
    /// Each digit or none, with its cost, the cheapest first.
    pub readings: Vec<(Option<u8>, f32)>,
    /// It is handwritten or in colour, as a player's entries are.
    pub looks_entered: bool,
}

pub(super) fn read(sheet: &Sheet, networks: &Networks) -> Vec<Figure> {
    let shape = [usize::from(sheet.size).pow(2), 1, 32, 32];
    let said = networks.digits.run::<2>(vec![(&shape, sheet.cells().flat_map(|cell| sheet.middle(cell)).collect())]);
    let figure = |(cell, said): (Cell, &[f32; OUTPUTS])| {
        let readings = (0..=sheet.size).map(|digit| ((digit > 0).then_some(digit), -said[usize::from(digit)]));
        let readings = readings.sorted_by(|one, other| one.1.total_cmp(&other.1)).take(4).collect_vec();
        let is_there = readings.iter().any(|&(digit, cost)| digit.is_some() && cost < readings[0].1 + FAINTEST);
        is_there.then(|| Figure { cell, readings, looks_entered: said[OUTPUTS - 1] > 1.0 || is_coloured(sheet, cell) })
    };
    sheet.cells().zip(said.as_chunks().0).filter_map(figure).collect()
}

fn is_coloured(sheet: &Sheet, cell: Cell) -> bool {
    let pixels = iproduct!(24..58, 18..54).map(|(y, x)| sheet.pixel(cell, x, y).0.map(i32::from)).collect_vec();
    let paper =
        [0, 1, 2].map(|part| pixels.iter().map(|pixel| pixel[part]).sorted().nth(pixels.len() / 2).unwrap_or(0));
    let apart = |pixel: &[i32; 3]| [0, 1, 2].map(|part| (pixel[part] - paper[part]).abs());
    let inked = pixels.iter().k_largest_by_key(40, |pixel| apart(pixel).iter().sum::<i32>()).collect_vec();
    let ink = [0, 1, 2].map(|part| inked.iter().map(|pixel| pixel[part]).sum::<i32>() / inked.len() as i32);
    let most = |[a, b, c]: [i32; 3]| a.max(b).max(c);
    let chroma = |colour: [i32; 3]| most(colour) + most(colour.map(|part| -part));
    // Black on a tint differs from it in colour, and so does black under a lamp, but neither does both.
    chroma(ink).min(chroma(apart(&ink))) as f32 > COLOURED * most(apart(&ink)) as f32
}
