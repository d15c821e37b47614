//! Writes pages as a PDF. A page's origin is the top left corner of what its margins leave.
//!
//! `krilla` would do this and embed the fonts, but takes 67 s of CPU to build, which puts a first build past two
//! minutes on two cores.

use std::collections::BTreeMap;

use itertools::Itertools;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::design::{Design, MARGIN};
use super::embed::Subset;
use crate::printable::printable;
use crate::render::scene::{Font, Ink, Pen, Point, Shape};
use crate::render::typeface::Typeface;
use crate::render::{Picture, deflate};

#[derive(Default)]
pub(crate) struct Page<'a> {
    /// Each with the top left corner and the side of its square. Their shapes are made only as they are written.
    pub pictures: Vec<(Picture<'a>, Point, f32)>,
    /// Lines of text, each from the left end of its baseline.
    pub texts: Vec<(String, Point, Font)>,
    pub shapes: Vec<Shape>,
    /// Black, each with its centre and radius.
    pub discs: Vec<(Point, f32)>,
    /// Its name in a viewer's outline, if a part starts here.
    pub bookmark: Option<String>,
}

pub(super) struct File<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub design: &'a Design,
    pub typeface: &'a Typeface<'a>,
    pub pages: &'a [Page<'a>],
}

impl File<'_> {
    pub fn write(&self) -> Vec<u8> {
        let (mut pdf, mut next, mut kids) = (Pdf::new(), Ref::new(1), Vec::new());
        let [catalog, tree, info, resources] = [(); 4].map(|()| next.bump());
        let mut painter = Painter { content: Content::new(), typeface: self.typeface, subsets: BTreeMap::new() };
        let ((width, height), zoom) = (self.design.page(), self.design.zoom());
        for (number, page) in (1..).zip(self.pages) {
            let (id, contents, sheet) = (next.bump(), next.bump(), Rect::new(0.0, 0.0, width, height));
            painter.content.transform([zoom, 0.0, 0.0, -zoom, self.design.left_margin(number), height - MARGIN]);
            pdf.stream(contents, &deflate(&painter.page(page))).filter(Filter::FlateDecode);
            let mut writer = pdf.page(id);
            writer.parent(tree).media_box(sheet).trim_box(sheet).contents(contents).pair(Name(b"Resources"), resources);
            kids.push(id);
        }
        let embed = |(&face, subset): (&usize, &Subset)| {
            (font_name(face), subset.embed(&self.typeface.faces[face], &mut pdf, &mut next))
        };
        let fonts = painter.subsets.iter().map(embed).collect_vec();
        let fonts = fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        pdf.indirect(resources).dict().insert(Name(b"Font")).dict().pairs(fonts);
        let outline = self.outline(&kids, &mut pdf, &mut next);
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.catalog(catalog).pages(tree).pairs(outline.map(|id| (Name(b"Outlines"), id)));
        let (title, author) = (printable(self.title), self.author.map(printable));
        let author = author.as_deref().map(|author| (Name(b"Author"), TextStr(author)));
        pdf.document_info(info).title(TextStr(&title)).producer(TextStr("cagewise")).pairs(author);
        pdf.finish()
    }

    fn outline(&self, pages: &[Ref], pdf: &mut Pdf, next: &mut Ref) -> Option<Ref> {
        let marked = self.pages.iter().zip(pages).filter_map(|(page, &id)| Some((page.bookmark.as_deref()?, id)));
        let marks = marked.map(|(name, page)| (next.bump(), name, page)).collect_vec();
        let (first, last, outline) = (marks.first()?.0, marks.last()?.0, next.bump());
        pdf.outline(outline).first(first).last(last).count(marks.len() as i32);
        for (place, &(id, name, page)) in marks.iter().enumerate() {
            let mut item = pdf.outline_item(id);
            item.parent(outline).title(TextStr(&printable(name))).dest().page(page).fit();
            item.pairs(marks[..place].last().map(|before| (Name(b"Prev"), before.0)));
            item.pairs(marks.get(place + 1).map(|after| (Name(b"Next"), after.0)));
        }
        Some(outline)
    }
}

fn font_name(face: usize) -> String {
    format!("F{face}")
}

struct Painter<'a> {
    content: Content,
    typeface: &'a Typeface<'a>,
    /// By the index of the face.
    subsets: BTreeMap<usize, Subset>,
}

impl Painter<'_> {
    fn page(&mut self, page: &Page<'_>) -> Vec<u8> {
        page.texts.iter().for_each(|(text, at, font)| self.text(text, *font, *at, 1.0));
        page.shapes.iter().for_each(|shape| self.shape(shape));
        for &(centre, radius) in &page.discs {
            self.fill_with(Ink::Print).circle(centre, radius).fill_nonzero();
        }
        for (picture, (x, y), side) in &page.pictures {
            let scene = picture.scene();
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
            Shape::Text { at, text, font } => {
                let (left, squeeze) = self.typeface.centred(text, *font, *at);
                self.text(text, *font, left, squeeze);
            }
            Shape::Fill { .. } | Shape::Lines { .. } => {}
        }
    }

    /// From the left end of the baseline, in this share of the line's width.
    fn text(&mut self, text: &str, font: Font, (mut x, y): Point, squeeze: f32) {
        self.fill_with(font.ink).content.begin_text();
        for run in self.typeface.glyphs(text, font.bold).chunk_by(|a, b| a.face == b.face) {
            let subset = self.subsets.entry(run[0].face).or_default();
            self.content.set_font(Name(font_name(run[0].face).as_bytes()), round(font.size));
            for glyph in run {
                let (left, base) = (x + glyph.offset.0 * font.size * squeeze, y - glyph.offset.1 * font.size);
                self.content.set_text_matrix([round(squeeze), 0.0, 0.0, -1.0, round(left), round(base)]);
                self.content.show(Str(&subset.add(glyph, text).to_be_bytes()));
                x += glyph.advance * font.size * squeeze;
            }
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
        match (grey(ink), colour(ink)) {
            (Some(grey), _) => self.content.set_fill_gray(grey),
            (None, [red, green, blue]) => self.content.set_fill_rgb(red, green, blue),
        };
        self
    }

    fn stroke_with(&mut self, pen: Pen) -> &mut Self {
        match (grey(pen.ink), colour(pen.ink)) {
            (Some(grey), _) => self.content.set_stroke_gray(grey),
            (None, [red, green, blue]) => self.content.set_stroke_rgb(red, green, blue),
        };
        self.content.set_line_width(pen.width);
        self.content.set_dash_pattern(pen.dash.into_iter().flat_map(<[f32; 2]>::from), 0.0);
        self
    }
}

/// A plain puzzle takes black ink alone: a printer would build any other colour from dots, and charge for it.
fn grey(ink: Ink) -> Option<f32> {
    match ink {
        Ink::Print | Ink::Entry => Some(0.0),
        Ink::Margin | Ink::Paper | Ink::Rule | Ink::Mark | Ink::Faint | Ink::Shade => Some(colour(ink)[1]),
        _ => None,
    }
}

fn colour(ink: Ink) -> [f32; 3] {
    ink.rgb().map(|part| round(f32::from(part) / 255.0))
}

fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
