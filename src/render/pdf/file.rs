//! Writes pages as a PDF. A page's origin is its top left corner, as in a scene.
//!
//! `krilla` would do this and embed the fonts, but takes 67 s of CPU to build, which puts a first build past two
//! minutes on two cores.

use std::collections::HashMap;

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::typeface::{self, Glyph, Subset};
use crate::render::scene::{Font, Ink, Pen, Point, Scene, Shape};

/// The names of the regular and the bold font in a page's resources.
const FONTS: [Name<'_>; 2] = [Name(b"R"), Name(b"B")];

#[derive(Default)]
pub(super) struct Page {
    /// Each with the top left corner and the side of its square.
    pub scenes: Vec<(Scene, Point, f32)>,
    /// Lines of text, each from the left end of its baseline.
    pub texts: Vec<(String, Point, Font)>,
    pub shapes: Vec<Shape>,
    /// Black, each with its centre and radius.
    pub discs: Vec<(Point, f32)>,
}

pub(super) fn write(title: &str, (width, height): Point, pages: impl Iterator<Item = Page>) -> Vec<u8> {
    let (mut pdf, mut next, mut kids) = (Pdf::new(), Ref::new(1), Vec::new());
    let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let mut painter = Painter { content: Content::new(), subsets: Default::default(), lines: HashMap::new() };
    for page in pages {
        let (id, contents) = (next.bump(), next.bump());
        pdf.stream(contents, &painter.page(&page, height));
        let mut writer = pdf.page(id);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        writer.resources().fonts().pairs(FONTS.into_iter().zip([regular, bold]));
        kids.push(id);
    }
    painter.subsets[0].embed(false, regular, &mut pdf, &mut next);
    painter.subsets[1].embed(true, bold, &mut pdf, &mut next);
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).producer(TextStr("cagewise"));
    pdf.finish()
}

struct Painter {
    content: Content,
    subsets: [Subset; 2],
    /// The glyphs of each text, regular or bold: a book has the same few numbers over and over.
    lines: HashMap<(String, bool), Vec<Glyph>>,
}

impl Painter {
    fn page(&mut self, page: &Page, height: f32) -> Vec<u8> {
        self.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        page.texts.iter().for_each(|(text, at, font)| self.text(text, *font, |_| (*at, 1.0)));
        page.shapes.iter().for_each(|shape| self.shape(shape));
        for &(centre, radius) in &page.discs {
            self.fill_with(Ink::Print).circle(centre, radius).fill_nonzero();
        }
        for (scene, (x, y), side) in &page.scenes {
            let scale = side / scene.side;
            self.content.save_state().transform([scale, 0.0, 0.0, scale, *x, *y]);
            scene.shapes.iter().for_each(|shape| self.shape(shape));
            self.content.restore_state();
        }
        std::mem::replace(&mut self.content, Content::new()).finish().to_vec()
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill { polygons, ink } if !polygons.is_empty() => {
                self.fill_with(*ink).path(polygons).fill_even_odd();
            }
            Shape::Lines { lines, pen } if !lines.is_empty() => {
                self.stroke_with(*pen).path(lines).stroke();
            }
            Shape::Ring { centre, radius, pen } => {
                self.stroke_with(*pen).circle(*centre, *radius).stroke();
            }
            Shape::Text { at: (x, y), text, font } => {
                // A scene leaves the room that Helvetica takes, and this typeface may be wider.
                self.text(text, *font, |width| {
                    let room = font.width(text).min(width);
                    ((x - room / 2.0, *y), room / width)
                });
            }
            Shape::Fill { .. } | Shape::Lines { .. } => {}
        }
    }

    /// From the line's width, `place` gives the left end of its baseline, and the share of that width to take.
    fn text(&mut self, text: &str, font: Font, place: impl Fn(f32) -> (Point, f32)) {
        self.fill_with(font.ink);
        let line = self.lines.entry((text.into(), font.bold)).or_insert_with(|| typeface::glyphs(text, font.bold));
        let ((mut x, y), squeeze) = place(typeface::width(line) * font.size);
        self.content.begin_text().set_font(FONTS[usize::from(font.bold)], round(font.size));
        for glyph in line {
            let (left, base) = (x + glyph.offset.0 * font.size * squeeze, y - glyph.offset.1 * font.size);
            self.content.set_text_matrix([round(squeeze), 0.0, 0.0, -1.0, round(left), round(base)]);
            self.content.show(Str(&self.subsets[usize::from(font.bold)].add(glyph, text).to_be_bytes()));
            x += glyph.advance * font.size * squeeze;
        }
        self.content.end_text();
    }

    fn path(&mut self, lines: &[Vec<Point>]) -> &mut Content {
        for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
            self.content.move_to(round(first.0), round(first.1));
            for &(x, y) in rest {
                self.content.line_to(round(x), round(y));
            }
            if rest.last() == Some(first) {
                self.content.close_path();
            }
        }
        &mut self.content
    }

    fn circle(&mut self, (x, y): Point, radius: f32) -> &mut Content {
        /// How far a Bézier curve's handles reach, to follow a quarter of a circle.
        const HANDLE: f32 = 0.5523;
        self.content.move_to(x + radius, y);
        for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let (from, to) = ((x + dx, y + dy), (x - dy, y + dx));
            let handles = (from.0 - dy * HANDLE, from.1 + dx * HANDLE, to.0 + dx * HANDLE, to.1 + dy * HANDLE);
            self.content.cubic_to(handles.0, handles.1, handles.2, handles.3, to.0, to.1);
        }
        self.content.close_path()
    }

    fn fill_with(&mut self, ink: Ink) -> &mut Self {
        let [red, green, blue] = colour(ink);
        self.content.set_fill_rgb(red, green, blue);
        self
    }

    fn stroke_with(&mut self, pen: Pen) -> &mut Self {
        let [red, green, blue] = colour(pen.ink);
        self.content.set_stroke_rgb(red, green, blue).set_line_width(pen.width);
        self.content.set_dash_pattern(pen.dash.into_iter().flat_map(<[f32; 2]>::from), 0.0);
        self
    }
}

/// Lines and digits are pure black on paper: a printer would build any other colour from dots.
fn colour(ink: Ink) -> [f32; 3] {
    if matches!(ink, Ink::Print | Ink::Entry) { [0.0; 3] } else { ink.rgb().map(|part| round(f32::from(part) / 255.0)) }
}

fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
