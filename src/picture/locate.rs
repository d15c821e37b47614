//! Finds the grids in a picture.
//!
//! At every fourth pixel the grid network says whether that is in a grid, and how far across and down its cell. Walking
//! from each such probe to the next, and counting the times that those fractions wrap round, gives every probe its
//! place in the whole grid. The mesh is fitted to those places, so it follows the paper and needs no line to be drawn.

use std::collections::{BTreeMap, BinaryHeap};
use std::f32::consts::TAU;
use std::ops::Range;

use image::RgbImage;
use itertools::{Itertools, iproduct};

use super::mesh::{Mesh, Point};
use super::networks::Networks;
use super::pyramid::{Pyramid, grey};

/// The network sees cells of 12 to 33 pixels, so it is run on each level of the pyramid up to this size.
const MOST_PIXELS: u32 = 1_300_000;
const STRIDE: usize = 4;
/// The network's input has sides that are multiples of this, and this much is added all round.
const BLOCK: usize = 16;
/// A second look sees the grid flat, with this many pixels to a cell, and two cells beyond it.
const PITCH: u32 = 20;
const MARGIN: u32 = 2 * PITCH;
pub(super) const LEAST_CELLS: usize = 3;

/// What the network says of one spot.
#[derive(Clone, Copy)]
struct Probe {
    pixel: Point,
    /// In cells: only the fractions at first, and the whole place once the probe is joined to others.
    place: Point,
    /// From 0 to 1.
    trust: f32,
}

/// Each grid that some level shows, the surest and finest first. The same grid may come twice.
pub(super) fn grids(pyramid: &Pyramid, networks: &Networks) -> Vec<Mesh> {
    let levels = pyramid.levels().filter(|(image, _)| image.width() * image.height() <= MOST_PIXELS);
    let found = levels.flat_map(|(image, scale)| {
        let in_picture = move |(mesh, weight): (Mesh, f32)| (mesh.map(|pixel| pixel.map(|at| at * scale)), weight);
        meshes(image, networks).into_iter().map(in_picture)
    });
    found.sorted_by(|one, other| other.1.total_cmp(&one.1)).map(|(mesh, _)| mesh).collect()
}

/// Looks again at the grid made flat, which fits it more closely and finds rows that the first look missed.
pub(super) fn refined(mut mesh: Mesh, pyramid: &Pyramid, networks: &Networks) -> Option<Mesh> {
    for _ in 0..4 {
        let flat = meshes(&pyramid.flattened(&mesh, PITCH, MARGIN), networks);
        let (flat, _) = flat.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let is_settled = (flat.rows, flat.columns) == (mesh.rows, mesh.columns);
        mesh = flat.map(|pixel| mesh.at(pixel.map(|at| (at - MARGIN as f32) / PITCH as f32)));
        if is_settled {
            break;
        }
    }
    Some(mesh)
}

/// Each grid in the image, with the number of its cells weighed by the trust in them.
fn meshes(image: &RgbImage, networks: &Networks) -> Vec<(Mesh, f32)> {
    let (mut probes, width) = probes(image, networks);
    let trusted = probes.iter().enumerate().filter_map(|(index, probe)| Some((index, probe.as_ref()?.trust)));
    let seeds = trusted.sorted_by(|one, other| other.1.total_cmp(&one.1));
    seeds.filter_map(|(seed, _)| fitted(joined(&mut probes, width, seed))).collect()
}

/// The probes by rows, with none where there is no grid, and how many make a row.
fn probes(image: &RgbImage, networks: &Networks) -> (Vec<Option<Probe>>, usize) {
    let [width, height] =
        [image.width(), image.height()].map(|side| (side as usize).next_multiple_of(BLOCK) + 2 * BLOCK);
    let within = |at: usize, side: u32| (at.saturating_sub(BLOCK) as u32).min(side - 1);
    let pixels = iproduct!(0..height, 0..width).map(|(y, x)| (within(x, image.width()), within(y, image.height())));
    let said = networks.grid.run::<4>(vec![(&[1, 1, height, width], pixels.map(|at| grey(image[at])).collect())]);
    let (count, width) = (said.len() / 5, width / STRIDE);
    let probe = |index: usize| {
        let [inside, cos_x, sin_x, cos_y, sin_y] = [0, 1, 2, 3, 4].map(|channel| said[channel * count + index]);
        let trust = cos_x.hypot(sin_x).min(cos_y.hypot(sin_y)).min(1.0) / (1.0 + (-inside).exp());
        (inside > 0.0 && trust > 0.3).then(|| Probe {
            pixel: [index % width, index / width].map(|at| (at * STRIDE + STRIDE / 2) as f32 - BLOCK as f32),
            place: [sin_x.atan2(cos_x) / TAU, sin_y.atan2(cos_y) / TAU],
            trust,
        })
    };
    ((0..count).map(probe).collect(), width)
}

/// Takes out the probes that join the seed, by way of the most trusted, and gives each its whole place.
fn joined(probes: &mut [Option<Probe>], width: usize, seed: usize) -> Vec<Probe> {
    let mut taken = Vec::from_iter(probes[seed].take());
    let mut open: BinaryHeap<_> = taken.iter().map(|_| (0, seed, 0)).collect();
    while let Some((_, index, number)) = open.pop() {
        let from = taken[number].place;
        for (axis, way) in [(0, 1), (0, -1), (1, 1), (1, -1)] {
            let next = index.wrapping_add_signed(way * [1, width as isize][axis]);
            let Some(&Some(probe)) = probes.get(next).filter(|_| axis == 1 || next / width == index / width) else {
                continue;
            };
            let step = [0, 1].map(|axis| probe.place[axis] - from[axis]).map(|step| step - step.round());
            if (0.02..0.45).contains(&(step[axis] * way as f32)) && step[1 - axis].abs() < 0.25 {
                probes[next] = None;
                open.push((probe.trust.to_bits(), next, taken.len()));
                taken.push(Probe { place: [from[0] + step[0], from[1] + step[1]], ..probe });
            }
        }
    }
    taken
}

fn cell_of(probe: &Probe) -> [i32; 2] {
    probe.place.map(|at| at.floor() as i32)
}

fn fitted(mut probes: Vec<Probe>) -> Option<(Mesh, f32)> {
    let [columns, rows] = extent(&probes)?;
    probes.retain(|probe| columns.contains(&cell_of(probe)[0]) && rows.contains(&cell_of(probe)[1]));
    let place = |[across, down]: Point| pixel_at(&probes, [across + columns.start as f32, down + rows.start as f32]);
    let mesh = Mesh::new(rows.len(), columns.len(), place);
    let trust = probes.iter().map(|probe| probe.trust).sum::<f32>() / probes.len() as f32;
    let weight = (rows.len() * columns.len()) as f32 * trust.powi(2);
    mesh.crossings().as_flattened().iter().all(|at| at.is_finite()).then_some((mesh, weight))
}

/// The columns and rows that the probes mostly cover.
fn extent(probes: &[Probe]) -> Option<[Range<i32>; 2]> {
    let mut counts: BTreeMap<[i32; 2], usize> = BTreeMap::new();
    probes.iter().for_each(|probe| *counts.entry(cell_of(probe)).or_default() += 1);
    let usual = probes.iter().map(|probe| counts[&cell_of(probe)]).sorted().nth(probes.len() / 2)?;
    let span =
        |axis: usize| counts.keys().map(|cell| cell[axis]).minmax().into_option().map(|(low, high)| low..high + 1);
    let mut spans = [span(0)?, span(1)?];
    while spans.iter().all(|span| span.len() >= LEAST_CELLS) {
        let cover = |axis: usize, line: i32| {
            let cells = spans[1 - axis].clone().map(|at| if axis == 0 { [line, at] } else { [at, line] });
            let covered: usize = cells.filter_map(|cell| counts.get(&cell)).map(|&count| count.min(usual)).sum();
            100 * covered / (usual * spans[1 - axis].len())
        };
        let sides = [0, 1].into_iter().flat_map(|axis| [(axis, spans[axis].start), (axis, spans[axis].end - 1)]);
        match sides.map(|(axis, line)| (cover(axis, line), axis, line)).min()? {
            (45.., ..) => return Some(spans),
            (_, axis, line) if line == spans[axis].start => spans[axis].start += 1,
            (_, axis, _) => spans[axis].end -= 1,
        }
    }
    None
}

/// The pixel at a place, by the plane that best fits the probes near it.
fn pixel_at(probes: &[Probe], place: Point) -> Point {
    // The weighted sums of 1, u and v, each times 1, u, v, x and y.
    let mut sums = [[0.0; 5]; 3];
    for probe in probes {
        let [u, v] = [0, 1].map(|axis| f64::from(probe.place[axis] - place[axis]));
        let weight = f64::from(probe.trust).powi(4) / (1.0 + (u * u + v * v) / 2.0).powi(6);
        let terms = [1.0, u, v, probe.pixel[0].into(), probe.pixel[1].into()];
        iproduct!(0..3, 0..5).for_each(|(row, column)| sums[row][column] += weight * terms[row] * terms[column]);
    }
    let [a, b, c] = sums;
    let determinant = |first: usize| {
        a[first] * (b[1] * c[2] - b[2] * c[1]) - b[first] * (a[1] * c[2] - a[2] * c[1])
            + c[first] * (a[1] * b[2] - a[2] * b[1])
    };
    [3, 4].map(|axis| (determinant(axis) / determinant(0)) as f32)
}
