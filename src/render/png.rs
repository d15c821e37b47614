//! Paints a scene in pixels, and writes them as PNG.
//!
//! The `png` crate takes 6 s of CPU to build, against 1 s for `zeno`, and a first build has none to spare. So the
//! file's three chunks are written here.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use zeno::{Command, Fill, Join, Mask, PathBuilder, Stroke, Style, Transform};

use super::scene::{Font, Ink, Pen, Point, Shape};
use super::typeface::Typeface;
use super::{Picture, deflate};

/// The picture as a PNG file that is `width` pixels wide, from 1 to 8,000.
pub fn png(picture: &Picture<'_>, width: u16) -> Vec<u8> {
    let (scene, width) = (picture.scene(), width.clamp(1, 8000));
    let scale = f32::from(width) / scene.side;
    let rows = vec![vec![Ink::Margin.rgb(); width.into()]; (scene.height * scale).round() as usize];
    let (mut canvas, typeface) = (Canvas { rows, scale }, Typeface::new(&[]));
    scene.shapes.iter().for_each(|shape| canvas.shape(shape, &typeface));
    canvas.file()
}

struct Canvas {
    rows: Vec<Vec<[u8; 3]>>,
    scale: f32,
}

impl Canvas {
    fn shape(&mut self, shape: &Shape, typeface: &Typeface<'_>) {
        match shape {
            Shape::Fill { polygons, ink } => self.paint(&path(polygons), Fill::EvenOdd.into(), *ink),
            // One at a time, because where two strokes of one path overlap their edges darken.
            Shape::Lines { lines, pen } => lines.chunks(1).for_each(|line| self.stroke(&path(line), *pen)),
            Shape::Ring { centre, radius, pen } => {
                let mut ring = Vec::new();
                ring.add_circle(*centre, *radius);
                self.stroke(&ring, *pen);
            }
            Shape::Text { at, text, font } => {
                self.paint(&letters(text, *font, *at, typeface), Fill::NonZero.into(), font.ink);
            }
        }
    }

    fn stroke(&mut self, path: &[Command], pen: Pen) {
        let dashes: Vec<f32> = pen.dash.into_iter().flat_map(<[f32; 2]>::from).collect();
        self.paint(path, Stroke::new(pen.width).join(Join::Miter).dash(&dashes, 0.0).into(), pen.ink);
    }

    fn paint(&mut self, path: &[Command], style: Style<'_>, ink: Ink) {
        let transform = Some(Transform::scale(self.scale, self.scale));
        let ((mask, place), colour) = (Mask::new(path).style(style).transform(transform).render(), ink.rgb());
        for (y, line) in (place.top..).zip(mask.chunks(place.width.max(1) as usize)) {
            let Some(row) = usize::try_from(y).ok().and_then(|y| self.rows.get_mut(y)) else { continue };
            for (x, &cover) in (place.left..).zip(line).filter(|&(_, &cover)| cover > 0) {
                let Some(pixel) = usize::try_from(x).ok().and_then(|x| row.get_mut(x)) else { continue };
                let share = |part: u8, cover: u8| u16::from(part) * u16::from(cover);
                *pixel = [0, 1, 2].map(|at| ((share(colour[at], cover) + share(pixel[at], !cover)) / 255) as u8);
            }
        }
    }

    fn file(&self) -> Vec<u8> {
        /// Eight bits each of red, green and blue, deflated and not interlaced.
        const FORMAT: [u8; 5] = [8, 2, 0, 0, 0];
        const UNFILTERED: u8 = 0;
        let [width, height] = [self.rows[0].len(), self.rows.len()].map(|side| (side as u32).to_be_bytes());
        let mut pixels = Vec::new();
        for row in &self.rows {
            pixels.push(UNFILTERED);
            pixels.extend_from_slice(row.as_flattened());
        }
        let header = [width.as_slice(), &height, &FORMAT].concat();
        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        for (name, data) in [(b"IHDR", header), (b"IDAT", deflate(&pixels)), (b"IEND", Vec::new())] {
            let chunk = [name.as_slice(), &data].concat();
            file.extend((data.len() as u32).to_be_bytes());
            file.extend(&chunk);
            file.extend(crc32fast::hash(&chunk).to_be_bytes());
        }
        file
    }
}

fn path(lines: &[Vec<Point>]) -> Vec<Command> {
    let mut path = Vec::new();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        path.push(Command::MoveTo((*first).into()));
        path.extend(
            rest.iter().map(|point| if point == first { Command::Close } else { Command::LineTo((*point).into()) }),
        );
    }
    path
}

fn letters(text: &str, font: Font, middle: Point, typeface: &Typeface<'_>) -> Vec<Command> {
    let ((mut x, y), squeeze) = typeface.centred(text, font, middle);
    let mut path = Vec::new();
    for glyph in typeface.glyphs(text, font.bold).iter() {
        let (face, mut outline) = (&typeface.faces[glyph.face].0, Outline(Vec::new()));
        face.outline_glyph(GlyphId(glyph.id), &mut outline);
        let unit = font.size / face.units_per_em() as f32;
        let (left, base) = (x + glyph.offset.0 * font.size * squeeze, y - glyph.offset.1 * font.size);
        let place = Transform::new(unit * squeeze, 0.0, 0.0, -unit, left, base);
        path.extend(outline.0.iter().map(|command| command.transform(&place)));
        x += glyph.advance * font.size * squeeze;
    }
    path
}

struct Outline(Vec<Command>);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Puzzle;

    #[test]
    fn the_file_holds_the_border_the_paper_and_a_tint() {
        let puzzle: Puzzle = "killer 4 partial\n3 A1 B1".parse().unwrap();
        let file = png(&Picture::puzzle(&puzzle).tinted(true), 263);
        assert_eq!((&file[12..16], &file[16..24]), (b"IHDR".as_slice(), [0, 0, 1, 7, 0, 0, 1, 7].as_slice()));
        assert!(file.ends_with(b"IEND\xae\x42\x60\x82"));
        let pixels = miniz_oxide::inflate::decompress_to_vec_zlib(&file[41..file.len() - 16]).unwrap();
        let at = |x: usize, y: usize| &pixels[y * (1 + 3 * 263) + 1 + 3 * x..][..3];
        assert_eq!([at(3, 100), at(35, 100), at(35, 35)], [Ink::Print, Ink::Paper, Ink::Tint(0)].map(Ink::rgb));
        assert!((6..16).any(|x| at(x, 10)[0] < 100), "the clue");
    }
}
