//! A booklet to print: several puzzles a page with their grades, and the answers at the back.

mod file;
mod placement;
#[cfg(test)]
mod tests;
mod typeface;

use file::Page;
use itertools::Itertools;
use placement::{MARGIN, Placement};
use typeface::fitted;

use super::Picture;
use super::grid::has_dashed_cages;
use super::scene::{Font, Ink, Pen, Point, Shape};
use crate::grade::Grade;
use crate::model::{Kind, Puzzle, Solution};
use crate::printable::printable;
use crate::step::Level;
use crate::text;

const HEADING: Font = Font { ink: Ink::Print, size: 20.0, bold: true };
const NAME: Font = Font { ink: Ink::Print, size: 11.0, bold: true };
const SMALL: Font = Font { ink: Ink::Mark, size: 8.0, bold: false };
/// The distance between the dots that show a level.
const PIP: f32 = 7.5;

/// The size of a booklet's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// In points.
    fn size(self) -> Point {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::A5 => (419.53, 595.28),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// Puzzles to print, numbered in the order they are added.
///
/// The PDF embeds its font, which has Latin, Greek and Cyrillic. A character that it lacks is printed as `?`.
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    title: Option<String>,
    paper: Paper,
    per_page: Option<usize>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    number: usize,
    puzzle: Puzzle,
    grade: Option<(Level, f64)>,
    answer: Option<Solution>,
}

impl Booklet {
    /// An empty booklet on A4 paper.
    pub fn new() -> Self {
        Self::default()
    }

    /// The heading of every page. By default it is the kind of the puzzles.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// How many puzzles a page holds, from 1 to 12. By default it is as many as leave room for pencil marks.
    #[must_use]
    pub fn per_page(self, puzzles: u8) -> Self {
        Self { per_page: Some(puzzles.clamp(1, 12).into()), ..self }
    }

    /// Adds a puzzle with any progress that it has, its grade to print above it, and its answer for the back.
    pub fn add(&mut self, puzzle: &Puzzle, grade: Option<&Grade>, answer: Option<&Solution>) {
        let grade = grade.map(|grade| (grade.level(), grade.score()));
        let number = self.entries.len() + 1;
        self.entries.push(Entry { number, puzzle: puzzle.clone(), grade, answer: answer.cloned() });
    }

    /// Whether the font has every character of a title.
    pub fn can_print(title: &str) -> bool {
        printable(title).chars().all(typeface::has)
    }

    /// The PDF file. The same booklet always gives the same bytes.
    pub fn to_pdf(&self) -> Vec<u8> {
        file::write(&printable(&self.heading()), self.paper.size(), self.pages())
    }

    fn pages(&self) -> impl Iterator<Item = Page> {
        let paper @ (width, height) = self.paper.size();
        let largest = self.entries.iter().map(|entry| entry.puzzle.size).max().unwrap_or(9);
        let placement = Placement::for_puzzles(paper, self.per_page, largest, self.entries.len());
        let puzzles = self.entries.chunks(placement.places()).map(move |some| self.puzzles(some, &placement));
        let placement = Placement::for_answers(paper, largest);
        let answered = self.entries.iter().filter(|entry| entry.answer.is_some());
        let answers = answered.batching(move |rest| {
            let some = rest.take(placement.places()).collect_vec();
            (!some.is_empty()).then(|| self.answers(&some, &placement))
        });
        let pages = puzzles.chain(answers).pad_using(1, |_| self.page(&self.heading()));
        pages.zip(1usize..).map(move |(mut page, number)| {
            let at = (width / 2.0, height - MARGIN + 14.0);
            page.shapes.push(Shape::Text { at, text: number.to_string(), font: Font { size: 9.0, ..SMALL } });
            page
        })
    }

    fn heading(&self) -> String {
        let kinds = self.entries.iter().map(|entry| entry.puzzle.kind).sorted().dedup();
        self.title.clone().unwrap_or_else(|| kinds.map(text::kind_name).join(" and "))
    }

    fn page(&self, heading: &str) -> Page {
        let (mut page, (width, _)) = (Page::default(), self.paper.size());
        page.texts.push((fitted(heading, HEADING, width - 2.0 * MARGIN), (MARGIN, MARGIN + 14.0), HEADING));
        let lines = vec![vec![(MARGIN, MARGIN + 23.0), (width - MARGIN, MARGIN + 23.0)]];
        page.shapes.push(Shape::Lines { lines, pen: Pen::solid(Ink::Print, 1.2) });
        page
    }

    fn puzzles(&self, entries: &[Entry], placement: &Placement) -> Page {
        let mut page = self.page(&self.heading());
        for (entry, (x, y)) in entries.iter().zip(placement.corners()) {
            page.scenes.push((Picture::puzzle(&entry.puzzle).scene(), (x, y), placement.side));
            entry.caption(&mut page, (x, y), placement.side);
        }
        let (width, height) = self.paper.size();
        let columns = ((width - 2.0 * MARGIN) / (0.47 * SMALL.size)) as usize;
        let kinds = entries.iter().map(|entry| entry.puzzle.kind).sorted().dedup();
        let lines = kinds.flat_map(|kind| textwrap::wrap(how_to_play(kind), columns)).collect_vec();
        for (above, line) in (0u8..).zip(lines.iter().rev()) {
            page.texts.push((line.to_string(), (MARGIN, height - MARGIN - 6.0 - 10.0 * f32::from(above)), SMALL));
        }
        page
    }

    fn answers(&self, entries: &[&Entry], placement: &Placement) -> Page {
        let mut page = self.page("Answers");
        for (entry, (x, y)) in entries.iter().zip(placement.corners()) {
            let Some(answer) = &entry.answer else { continue };
            let mut puzzle = entry.puzzle.clone();
            // At this size dashes and their clues would only clutter the digits.
            puzzle.cages.retain(|_| !has_dashed_cages(&entry.puzzle));
            page.scenes.push((Picture::solution(&puzzle, answer).scene(), (x, y), placement.side));
            let font = Font { size: 9.0, ..NAME };
            page.texts.push((fitted(&entry.label(), font, placement.side), (x, y - 4.0), font));
        }
        page
    }
}

impl Entry {
    fn label(&self) -> String {
        format!("{}   {}", self.number, self.puzzle.title().unwrap_or_default())
    }

    /// The number and title, and under them the kind and the grade, above a grid's corner.
    fn caption(&self, page: &mut Page, (x, y): Point, side: f32) {
        let pips = PIP * Level::ALL.len() as f32;
        page.texts.push((fitted(&self.label(), NAME, side - pips - 4.0), (x, y - 16.0), NAME));
        let grade = self.grade.map(|(level, score)| format!("{level}, score {score:.0}"));
        let id = self.puzzle.id().filter(|_| self.puzzle.title().is_none()).map(String::from);
        let facts = [Some(text::description(&self.puzzle)), grade, id].into_iter().flatten().join(" · ");
        page.texts.push((fitted(&facts, SMALL, side * 1.1), (x, y - 5.0), SMALL));
        let Some((reached, _)) = self.grade else { return };
        for (place, &level) in (0u8..).zip(Level::ALL) {
            let centre = (x + side - pips + PIP * (f32::from(place) + 0.5), y - 19.5);
            page.shapes.push(Shape::Ring { centre, radius: 2.4, pen: Pen::solid(Ink::Print, 0.6) });
            page.discs.extend((level <= reached).then_some((centre, 2.4)));
        }
    }
}

fn how_to_play(kind: Kind) -> &'static str {
    match kind {
        Kind::Killer => {
            "Killer Sudoku: every row, column and box holds each digit once, from 1 up to the size of the grid. The \
             digits in a dashed cage all differ, and add up to the number in its corner."
        }
        Kind::Calcudoku => {
            "Calcudoku: every row and column holds each digit once, from 1 up to the size of the grid. The digits in \
             a bold cage make the number in its corner by the operation shown (? is for you to find), and may repeat."
        }
    }
}
