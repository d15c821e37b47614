//! One page of a PDF, with its origin at the top left as in a scene.

use pdf_writer::{Content, Name, Str};

use crate::render::scene::{Font, Ink, Pen, Point, Scene, Shape};

/// The names of the two fonts in a page's resources, and the standard fonts that they stand for.
pub(super) const FONTS: [(Name<'_>, Name<'_>); 2] =
    [(Name(b"R"), Name(b"Helvetica")), (Name(b"B"), Name(b"Helvetica-Bold"))];

pub(super) struct Canvas(Content);

impl Canvas {
    pub fn new(height: f32) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        Self(content)
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().to_vec()
    }

    /// Draws the scene in a square of this side.
    pub fn scene(&mut self, scene: &Scene, (x, y): Point, side: f32) {
        let scale = side / scene.side;
        self.0.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
        scene.shapes.iter().for_each(|shape| self.shape(shape));
        self.0.restore_state();
    }

    pub fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill { polygons, ink } if !polygons.is_empty() => {
                self.fill_with(*ink);
                polygons.iter().for_each(|polygon| self.path(polygon));
                self.0.fill_even_odd();
            }
            Shape::Lines { lines, pen } if !lines.is_empty() => {
                self.stroke_with(*pen);
                lines.iter().for_each(|line| self.path(line));
                self.0.stroke();
            }
            Shape::Ring { centre, radius, pen } => {
                self.stroke_with(*pen);
                self.circle(*centre, *radius);
                self.0.stroke();
            }
            Shape::Text { at: (x, y), text, font } => self.text((x - font.width(text) / 2.0, *y), text, *font),
            Shape::Fill { .. } | Shape::Lines { .. } => {}
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, ink: Ink) {
        self.fill_with(ink);
        self.circle(centre, radius);
        self.0.fill_nonzero();
    }

    /// One line of text, from the left end of its baseline.
    pub fn text(&mut self, (x, y): Point, text: &str, font: Font) {
        self.fill_with(font.ink);
        self.0.begin_text().set_font(FONTS[usize::from(font.bold)].0, round(font.size));
        self.0.set_text_matrix([1.0, 0.0, 0.0, -1.0, round(x), round(y)]);
        self.0.show(Str(&text.chars().map(encode).collect::<Vec<u8>>())).end_text();
    }

    fn path(&mut self, points: &[Point]) {
        let Some((first, rest)) = points.split_first() else { return };
        self.0.move_to(round(first.0), round(first.1));
        for &(x, y) in rest {
            self.0.line_to(round(x), round(y));
        }
        if rest.last() == Some(first) {
            self.0.close_path();
        }
    }

    fn circle(&mut self, (x, y): Point, radius: f32) {
        /// How far a Bézier curve's handles reach, to follow a quarter of a circle.
        const HANDLE: f32 = 0.5523;
        self.0.move_to(x + radius, y);
        for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let (from, to) = ((x + dx, y + dy), (x - dy, y + dx));
            let handles = (from.0 - dy * HANDLE, from.1 + dx * HANDLE, to.0 + dx * HANDLE, to.1 + dy * HANDLE);
            self.0.cubic_to(handles.0, handles.1, handles.2, handles.3, to.0, to.1);
        }
        self.0.close_path();
    }

    fn fill_with(&mut self, ink: Ink) {
        let [red, green, blue] = colour(ink);
        self.0.set_fill_rgb(red, green, blue);
    }

    fn stroke_with(&mut self, pen: Pen) {
        let [red, green, blue] = colour(pen.ink);
        self.0.set_stroke_rgb(red, green, blue).set_line_width(pen.width);
        self.0.set_dash_pattern(pen.dash.into_iter().flat_map(<[f32; 2]>::from), 0.0);
    }
}

/// Lines and digits are pure black on paper: a printer would build any other colour from dots.
fn colour(ink: Ink) -> [f32; 3] {
    if matches!(ink, Ink::Print | Ink::Entry) { [0.0; 3] } else { ink.rgb().map(|part| round(f32::from(part) / 255.0)) }
}

fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

/// The standard fonts have the characters of Windows-1252, and no others.
fn encode(character: char) -> u8 {
    match *encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])).0 {
        _ if character.is_control() => b' ',
        [byte] => byte,
        _ => b'?',
    }
}

/// The text, cut short with an ellipsis if it might be wider than `room`.
pub(super) fn fitted(text: &str, font: Font, room: f32) -> String {
    let ems = |character: char| match character {
        'i' | 'j' | 'l' | 'f' | 't' | 'I' | ' ' | '.' | ',' | ':' | '-' | '·' | '\'' => 0.33,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '—' | 'Æ' | 'Œ' | 'æ' | 'œ' => 1.0,
        _ if character.is_lowercase() || character.is_numeric() => 0.6,
        _ => 0.78,
    };
    let ends = text.chars().scan(0.0, |width, character| {
        *width += font.size * ems(character);
        Some(*width)
    });
    let fits = ends.take_while(|&width| width <= room).count();
    if fits == text.chars().count() {
        text.into()
    } else {
        text.chars().take(fits.saturating_sub(2)).chain(['…']).collect()
    }
}
