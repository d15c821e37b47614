//! Sets headings, running text and figures on one page after another.

use super::design::Design;
use super::file::{File, Page};
use crate::render::Picture;
use crate::render::scene::{Font, Ink, Pen, Shape};
use crate::render::typeface::Typeface;
use crate::text::unbroken_sums;

pub(crate) const BODY: Font = Font { ink: Ink::Print, size: 10.0, bold: false };
pub(crate) const STRONG: Font = Font { bold: true, ..BODY };
const HEADING: Font = Font { size: 16.0, ..STRONG };
const SUBHEADING: Font = Font { size: 11.5, ..STRONG };
/// From one baseline to the next, in ems.
const LEADING: f32 = 1.4;
const BETWEEN_PARAGRAPHS: f32 = 6.0;
/// The room for a page's heading.
pub(super) const HEAD: f32 = 28.0;
/// The side of a figure's cell in which pencil marks can be read, and the least of one that has none.
const MARKED_CELL: f32 = 31.0;
const PLAIN_CELL: f32 = 18.0;
/// The greatest side of a figure that has no pencil marks.
const PLAIN_SIDE: f32 = 235.0;
const BETWEEN_FIGURES: f32 = 16.0;
/// A paragraph of up to this many lines is not parted between pages.
const KEPT_LINES: usize = 5;

pub(crate) struct Press<'a> {
    pub(super) design: &'a Design,
    pub(super) typeface: Typeface<'a>,
    pub pages: Vec<Page<'a>>,
    /// The heading of this page, and of any that its text runs on to.
    heading: String,
    /// For the next page.
    bookmark: Option<String>,
    /// How far down this page is filled.
    top: f32,
}

/// A line of the contents, whose page number is known only later.
pub(crate) struct Reference {
    page: usize,
    baseline: f32,
    /// Where its name ends.
    end: f32,
}

impl<'a> Press<'a> {
    pub fn new(design: &'a Design) -> Self {
        let (pages, heading, bookmark, top) = Default::default();
        Self { design, typeface: design.typeface(), pages, heading, bookmark, top }
    }

    /// Marks the next page as the start of a part, and gives its number.
    pub fn part(&mut self, name: &str) -> usize {
        self.bookmark = Some(name.into());
        self.pages.len() + 1
    }

    /// Starts a page with no heading and no number, at this share of its height.
    pub fn bare_page(&mut self, share: f32) {
        self.pages.push(Page { bookmark: self.bookmark.take(), ..Page::default() });
        self.top = share * self.design.area().1;
    }

    /// Starts a page with a heading and a number.
    pub fn page(&mut self, heading: &str) {
        self.bare_page(0.0);
        let (width, height) = self.design.area();
        let sizes = [1.0, 0.85, 0.7].map(|share| Font { size: share * HEADING.size, ..HEADING });
        let fits = |font: &Font| !self.typeface.fitted(heading, *font, width).ends_with('…');
        let font = sizes.into_iter().find(fits).unwrap_or(sizes[2]);
        let (number, folio) = (self.pages.len().to_string(), Font { size: 9.0, ..BODY });
        let at = ((width - self.typeface.width(&number, folio)) / 2.0, height + 17.0 / self.design.zoom());
        let texts = [(self.typeface.fitted(heading, font, width), (0.0, 12.0), font), (number, at, folio)];
        self.current().texts.extend(texts);
        self.rule(19.0, 0.0, width, Pen::solid(Ink::Print, 1.0));
        (self.heading, self.top) = (heading.into(), HEAD);
    }

    pub(super) fn current(&mut self) -> &mut Page<'a> {
        self.pages.last_mut().expect("a page is started before anything is set")
    }

    fn rule(&mut self, y: f32, left: f32, right: f32, pen: Pen) {
        self.current().shapes.push(Shape::Lines { lines: vec![vec![(left, y), (right, y)]], pen });
    }

    /// Turns the page unless there is this much room on it, or nothing yet.
    pub fn keep(&mut self, height: f32) {
        if self.top + height > self.design.area().1 && self.top > HEAD {
            self.page(&self.heading.clone());
        }
    }

    /// Takes the room for one line, and gives its baseline.
    fn line(&mut self, font: Font) -> f32 {
        self.keep(LEADING * font.size);
        self.top += LEADING * font.size;
        self.top - (LEADING - 1.0) * font.size
    }

    /// It stays with the next three lines, and with `more` beside.
    pub fn subheading(&mut self, text: &str, more: f32) {
        self.keep(6.0 * LEADING * BODY.size + more);
        if self.top > HEAD {
            self.top += BETWEEN_PARAGRAPHS;
        }
        self.lines(text, SUBHEADING);
        self.top += 2.0;
    }

    /// Paragraphs, one to each line of the text.
    pub fn prose(&mut self, text: &str) {
        text.lines().filter(|line| !line.trim().is_empty()).for_each(|paragraph| self.item("", 0.0, paragraph));
    }

    /// A paragraph that hangs from a label.
    pub fn item(&mut self, label: &str, indent: f32, text: &str) {
        self.paragraph(label, [indent; 2], self.wrapped(&unbroken_sums(text), BODY, indent));
    }

    /// A paragraph that runs on from a short name in bold.
    pub fn definition(&mut self, name: &str, text: &str) {
        let indent = self.typeface.width(&format!("{name} "), STRONG);
        let mut lines = self.wrapped(text, BODY, indent.min(self.design.area().0 / 2.0));
        // Beside a long name there is no room for the first line.
        let first =
            if indent > self.design.area().0 / 2.0 || lines.is_empty() { String::new() } else { lines.remove(0) };
        let rest = self.wrapped(&lines.join(" "), BODY, 0.0);
        self.paragraph(name, [indent, 0.0], [vec![first], rest].concat());
    }

    /// The indents are those of the first line and of the rest.
    fn paragraph(&mut self, label: &str, indents: [f32; 2], lines: Vec<String>) {
        self.keep(if lines.len() <= KEPT_LINES { lines.len() as f32 } else { 2.0 } * LEADING * BODY.size);
        let at = (0.0, self.top + BODY.size);
        self.current().texts.extend((!label.is_empty()).then(|| (label.into(), at, STRONG)));
        for (index, line) in lines.into_iter().enumerate() {
            let at = (indents[index.min(1)], self.line(BODY));
            self.current().texts.push((line, at, BODY));
        }
        self.top += BETWEEN_PARAGRAPHS;
    }

    fn wrapped(&self, text: &str, font: Font, indent: f32) -> Vec<String> {
        self.typeface.wrapped(text, font, self.design.area().0 - indent)
    }

    fn lines(&mut self, text: &str, font: Font) {
        for line in self.wrapped(text, font, 0.0) {
            let at = (0.0, self.line(font));
            self.current().texts.push((line, at, font));
        }
    }

    /// Each line of the text in the middle of the page, and then a gap.
    pub fn centred(&mut self, text: &str, font: Font, gap: f32) {
        let width = self.design.area().0;
        // Type is made smaller rather than break a word.
        let widest = text.split_whitespace().map(|word| self.typeface.width(word, font) + 1.0).fold(width, f32::max);
        let font = Font { size: (font.size * width / widest).max(BODY.size.min(font.size)), ..font };
        for paragraph in text.lines() {
            for line in self.typeface.wrapped(paragraph, font, width) {
                let at = ((width - self.typeface.width(&line, font)) / 2.0, self.line(font));
                self.current().texts.push((line, at, font));
            }
        }
        self.top += gap;
    }

    /// The side of a figure. One with no pencil marks may shrink, to make room for another of this share of its size.
    pub fn figure_side(&self, picture: &Picture<'_>, share: f32) -> f32 {
        let ((width, height), cells) = (self.design.area(), f32::from(picture.puzzle.size) + 0.4);
        let abreast = if share > 0.0 { ((width - BETWEEN_FIGURES) / (1.0 + share)).floor() } else { width };
        let most = if picture.shows_marks() { width } else { abreast.min(PLAIN_SIDE).max(PLAIN_CELL * cells) };
        (MARKED_CELL * cells).min(most).min(width).min(height - HEAD)
    }

    /// A picture in the middle of the page. A second, at some share of its size, stands beside it if there is room.
    pub fn figure(&mut self, picture: Picture<'a>, second: Option<(Picture<'a>, f32)>) {
        let share = second.as_ref().map_or(0.0, |&(_, share)| share);
        let (side, width) = (self.figure_side(&picture, share), self.design.area().0);
        self.keep(side);
        let (top, small) = (self.top, share * side);
        let beside = second.is_some() && side + BETWEEN_FIGURES + small <= width;
        let left = (width - side - if beside { BETWEEN_FIGURES + small } else { 0.0 }) / 2.0;
        self.current().pictures.push((picture, (left, top), side));
        self.top += side + BETWEEN_PARAGRAPHS;
        let Some((second, _)) = second else { return };
        let at = if beside {
            (left + side + BETWEEN_FIGURES, top + side - small)
        } else {
            self.keep(small);
            self.top += small + BETWEEN_PARAGRAPHS;
            ((width - small) / 2.0, self.top - small - BETWEEN_PARAGRAPHS)
        };
        self.current().pictures.push((second, at, small));
    }

    /// A line of the contents, to be finished by [`Self::refer`].
    pub fn reference(&mut self, name: &str) -> Reference {
        let mut lines = self.typeface.wrapped(name, BODY, self.design.area().0 - 4.0 * BODY.size);
        let last = lines.pop().unwrap_or_default();
        lines.iter().for_each(|line| self.lines(line, BODY));
        let (baseline, end) = (self.line(BODY), self.typeface.width(&last, BODY));
        self.current().texts.push((last, (0.0, baseline), BODY));
        self.top += BETWEEN_PARAGRAPHS;
        Reference { page: self.pages.len() - 1, baseline, end }
    }

    pub fn refer(&mut self, Reference { page, baseline, end }: Reference, number: usize) {
        let left = self.design.area().0 - self.typeface.width(&number.to_string(), BODY);
        self.pages[page].texts.push((number.to_string(), (left, baseline), BODY));
        let lines = vec![vec![(left - 5.0, baseline - 0.4), (end + 5.0, baseline - 0.4)]];
        self.pages[page].shapes.push(Shape::Lines { lines, pen: Pen::solid(Ink::Print, 0.8).dashed(0.8, 3.2) });
    }

    pub fn to_pdf(&self, title: &str, author: Option<&str>) -> Vec<u8> {
        File { title, author, design: self.design, typeface: &self.typeface, pages: &self.pages }.write()
    }
}
