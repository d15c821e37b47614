//! Several pictures in one SVG.

use itertools::Itertools;

use super::{Picture, svg};

/// Several pictures as one SVG document, two abreast.
pub fn svg_sheet(pictures: &[Picture<'_>]) -> String {
    const GAP: f32 = 32.0;
    let pitch = pictures.iter().map(|picture| picture.scene().side).fold(0.0, f32::max) + GAP;
    let length = |pictures: usize| (pitch * pictures as f32 - GAP).max(0.0);
    let (width, height) = (length(pictures.len().min(2)), length(pictures.len().div_ceil(2)));
    let placed = pictures.iter().enumerate().map(|(index, picture)| {
        let (x, y) = (pitch * (index % 2) as f32, pitch * (index / 2) as f32);
        format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", svg(picture))
    });
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{}</svg>\n", placed.format(""))
}
