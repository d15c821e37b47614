//! A picture at its full size, at half of that, and so on.

use image::{Rgb, RgbImage};
use itertools::iproduct;

use super::mesh::{Mesh, Point};

/// No level is made with a shorter side: it could not hold three cells that the grid network sees.
const LEAST_SIDE: u32 = 36;

pub(super) struct Pyramid {
    levels: Vec<RgbImage>,
}

pub(super) fn grey(pixel: Rgb<u8>) -> f32 {
    0.299 * f32::from(pixel[0]) + 0.587 * f32::from(pixel[1]) + 0.114 * f32::from(pixel[2])
}

impl Pyramid {
    pub fn new(image: RgbImage) -> Self {
        let next = |image: &RgbImage| (image.width().min(image.height()) >= 2 * LEAST_SIDE).then(|| halved(image));
        Self { levels: std::iter::successors(Some(image), next).collect() }
    }

    /// Each level that can hold a grid, with the side of its pixels in those of the picture.
    pub fn levels(&self) -> impl Iterator<Item = (&RgbImage, f32)> {
        let levels = self.levels.iter().zip((0..).map(|level| 2f32.powi(level)));
        levels.filter(|(image, _)| image.width().min(image.height()) >= LEAST_SIDE)
    }

    /// The grid made flat, with `pitch` pixels to a cell and `margin` pixels round it.
    pub fn flattened(&self, mesh: &Mesh, pitch: u32, margin: u32) -> RgbImage {
        let step = mesh.pitch() / pitch as f32;
        let level = (step.log2() as usize).min(self.levels.len() - 1);
        let (image, scale) = (&self.levels[level], 2f32.powi(level as i32));
        // Where a pixel covers more than one of the picture's, a single sample could miss a thin line.
        let offsets: &[f32] = if step / scale > 1.25 { &[0.25, 0.75] } else { &[0.5] };
        let side = |cells: usize| cells as u32 * pitch + 2 * margin;
        RgbImage::from_fn(side(mesh.columns), side(mesh.rows), |x, y| {
            let mut sum = [0.0; 3];
            for (right, down) in iproduct!(offsets, offsets) {
                let place = [x as f32 + right, y as f32 + down].map(|at| (at - margin as f32) / pitch as f32);
                let colour = sample(image, mesh.at(place).map(|at| at / scale));
                sum = std::array::from_fn(|part| sum[part] + colour[part]);
            }
            Rgb(sum.map(|part| (part / offsets.len().pow(2) as f32 + 0.5) as u8))
        })
    }
}

fn halved(image: &RgbImage) -> RgbImage {
    RgbImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        let four = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| image[(2 * x + right, 2 * y + down)]);
        Rgb([0, 1, 2].map(|part| ((four.iter().map(|pixel| u16::from(pixel[part])).sum::<u16>() + 2) / 4) as u8))
    })
}

/// The colour between pixels. Beyond the picture, its edge goes on.
fn sample(image: &RgbImage, [x, y]: Point) -> [f32; 3] {
    let neighbours = |at: f32, length: u32| {
        let at = (at - 0.5).clamp(0.0, (length - 1) as f32);
        (at as u32, (at as u32 + 1).min(length - 1), at - (at as u32) as f32)
    };
    let ((left, right, across), (top, foot, down)) = (neighbours(x, image.width()), neighbours(y, image.height()));
    let [a, b, c, d] = [(left, top), (right, top), (left, foot), (right, foot)].map(|at| image[at].0.map(f32::from));
    [0, 1, 2].map(|i| (a[i] + (b[i] - a[i]) * across) * (1.0 - down) + (c[i] + (d[i] - c[i]) * across) * down)
}
