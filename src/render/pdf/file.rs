//! Writes pages as a PDF. A page's origin is its top left corner, as in a scene.

use std::collections::HashMap;

use krilla::color::{luma, rgb};
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::KrillaGlyph;

use super::typeface;
use crate::render::scene::{Font, Ink, Pen, Point, Scene, Shape};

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
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(title.into()).producer("cagewise".into()));
    let font = |file: &'static [u8]| krilla::text::Font::new(file.into(), 0).expect("the tests read both fonts");
    let mut painter = Painter { fonts: typeface::files().map(font), lines: HashMap::new() };
    for page in pages {
        let mut paper = document.start_page_with(PageSettings::from_wh(width, height).expect("paper has an area"));
        painter.page(&mut paper.surface(), &page);
    }
    document.finish().expect("only a broken font or a validator fails a document")
}

struct Painter {
    fonts: [krilla::text::Font; 2],
    /// The glyphs of each text, regular or bold: a book has the same few numbers over and over.
    lines: HashMap<(String, bool), Vec<KrillaGlyph>>,
}

impl Painter {
    fn page(&mut self, surface: &mut Surface<'_>, page: &Page) {
        for (text, at, font) in &page.texts {
            self.text(surface, text, *at, *font);
        }
        page.shapes.iter().for_each(|shape| self.shape(surface, shape));
        for &(centre, radius) in &page.discs {
            draw(surface, circle(centre, radius), Some(fill(Ink::Print, FillRule::NonZero)), None);
        }
        for (scene, (x, y), side) in &page.scenes {
            let scale = side / scene.side;
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, *x, *y));
            scene.shapes.iter().for_each(|shape| self.shape(surface, shape));
            surface.pop();
        }
    }

    fn shape(&mut self, surface: &mut Surface<'_>, shape: &Shape) {
        let (path, fill, stroke) = match shape {
            Shape::Fill { polygons, ink } => (path(polygons), Some(fill(*ink, FillRule::EvenOdd)), None),
            Shape::Lines { lines, pen } => (path(lines), None, Some(stroke(*pen))),
            Shape::Ring { centre, radius, pen } => (circle(*centre, *radius), None, Some(stroke(*pen))),
            Shape::Text { at: (x, y), text, font } => {
                // A scene leaves the room that Helvetica takes, and this typeface may be wider.
                let width = typeface::width(self.glyphs(text, font.bold)) * font.size;
                let squeeze = (font.width(text) / width).min(1.0);
                surface.push_transform(&Transform::from_row(squeeze, 0.0, 0.0, 1.0, *x, *y));
                self.text(surface, text, (-width / 2.0, 0.0), *font);
                return surface.pop();
            }
        };
        draw(surface, path, fill, stroke);
    }

    fn glyphs(&mut self, text: &str, bold: bool) -> &[KrillaGlyph] {
        self.lines.entry((text.into(), bold)).or_insert_with(|| typeface::glyphs(text, bold))
    }

    fn text(&mut self, surface: &mut Surface<'_>, text: &str, (x, y): Point, Font { ink, size, bold }: Font) {
        surface.set_fill(Some(fill(ink, FillRule::NonZero)));
        surface.set_stroke(None);
        let font = self.fonts[usize::from(bold)].clone();
        surface.draw_glyphs(geom::Point::from_xy(x, y), self.glyphs(text, bold), font, text, size, false);
    }
}

fn draw(surface: &mut Surface<'_>, path: PathBuilder, fill: Option<Fill>, stroke: Option<Stroke>) {
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn path(lines: &[Vec<Point>]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        path.move_to(first.0, first.1);
        rest.iter().for_each(|&(x, y)| path.line_to(x, y));
        if rest.last() == Some(first) {
            path.close();
        }
    }
    path
}

fn circle((x, y): Point, radius: f32) -> PathBuilder {
    /// How far a Bézier curve's handles reach, to follow a quarter of a circle.
    const HANDLE: f32 = 0.5523;
    let mut path = PathBuilder::new();
    path.move_to(x + radius, y);
    for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
        let (from, to) = ((x + dx, y + dy), (x - dy, y + dx));
        path.cubic_to(from.0 - dy * HANDLE, from.1 + dx * HANDLE, to.0 + dx * HANDLE, to.1 + dy * HANDLE, to.0, to.1);
    }
    path.close();
    path
}

fn fill(ink: Ink, rule: FillRule) -> Fill {
    Fill { paint: paint(ink), rule, ..Fill::default() }
}

fn stroke(pen: Pen) -> Stroke {
    let dash = pen.dash.map(|(dash, gap)| StrokeDash { array: vec![dash, gap], offset: 0.0 });
    Stroke { paint: paint(pen.ink), width: pen.width, dash, ..Stroke::default() }
}

/// Lines and digits are pure black on paper: a printer would build any other colour from dots.
fn paint(ink: Ink) -> Paint {
    let [red, green, blue] = ink.rgb();
    if matches!(ink, Ink::Print | Ink::Entry) {
        luma::Color::black().into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}
