//! Several pictures in one SVG.

use itertools::Itertools;

use super::{Picture, svg};

/// Several pictures as one SVG document, two abreast.
pub fn svg_sheet(pictures: &[Picture<'_>]) -> String {
    const GAP: f32 = 32.0;
    let scenes = pictures.iter().map(Picture::scene);
    let (across, down) = scenes.fold((GAP, GAP), |(x, y), it| (x.max(it.side + GAP), y.max(it.height + GAP)));
    let length = |pictures: usize, pitch: f32| (pitch * pictures as f32 - GAP).max(0.0);
    let (width, height) = (length(pictures.len().min(2), across), length(pictures.len().div_ceil(2), down));
    let placed = pictures.iter().enumerate().map(|(index, picture)| {
        let (x, y) = (across * (index % 2) as f32, down * (index / 2) as f32);
        format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", svg(picture))
    });
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{}</svg>\n", placed.format(""))
}
