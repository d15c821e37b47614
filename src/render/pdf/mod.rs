//! Pages to print, and the simplest use of them: a booklet of puzzles with their grades, and the answers at the back.

mod design;
mod embed;
mod file;
mod grids;
mod placement;
mod press;
#[cfg(test)]
mod tests;

pub use design::{Design, Gutter, PageSize, Paper};
pub(crate) use grids::{Listed, footnotes, how_to_play, largest};
use itertools::Itertools;
pub(crate) use press::{BODY, Press, STRONG};

use crate::grade::Grade;
use crate::model::{Puzzle, Solution};
use crate::step::Level;
use crate::text;

/// Puzzles to print, numbered in the order they are added.
///
/// The PDF embeds its font, which has Latin, Greek and Cyrillic. A character that it lacks is printed as `?`, unless
/// the [`Design`] adds a font that has it.
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    title: Option<String>,
    design: Design,
    per_page: Option<usize>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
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
        Self { design: self.design.paper(paper), ..self }
    }

    /// The size of the pages, and all the rest of their look.
    #[must_use]
    pub fn design(self, design: Design) -> Self {
        Self { design, ..self }
    }

    /// How many puzzles a page holds, from 1 to 12. By default it is as many as leave room for pencil marks.
    #[must_use]
    pub fn per_page(self, puzzles: u8) -> Self {
        Self { per_page: Some(puzzles.clamp(1, 12).into()), ..self }
    }

    /// Adds a puzzle with any progress that it has, its grade to print above it, and its answer for the back.
    pub fn add(&mut self, puzzle: &Puzzle, grade: Option<&Grade>, answer: Option<&Solution>) {
        let grade = grade.map(|grade| (grade.level(), grade.score()));
        self.entries.push(Entry { puzzle: puzzle.clone(), grade, answer: answer.cloned() });
    }

    /// Whether the built-in font has every character of a title.
    pub fn can_print(title: &str) -> bool {
        Design::default().unprintable([title]).is_empty()
    }

    /// The PDF file. The same booklet always gives the same bytes.
    pub fn to_pdf(&self) -> Vec<u8> {
        self.press().to_pdf(&self.heading(), None)
    }

    fn press(&self) -> Press<'_> {
        let listed = (1..).zip(&self.entries).map(|(number, entry)| entry.listed(number)).collect_vec();
        let mut press = Press::new(&self.design);
        press.puzzles(&self.heading(), &listed, self.per_page, &footnotes(&listed));
        press.answers("Answers", &listed);
        if listed.is_empty() {
            press.page(&self.heading());
        }
        press
    }

    fn heading(&self) -> String {
        let kinds = self.entries.iter().map(|entry| entry.puzzle.kind).sorted().dedup();
        self.title.clone().unwrap_or_else(|| kinds.map(text::kind_name).join(" and "))
    }
}

impl Entry {
    fn listed(&self, number: usize) -> Listed<'_> {
        let Self { puzzle, grade, answer } = self;
        let graded = grade.map(|(level, score)| format!("{level}, score {score:.0}"));
        let id = puzzle.id().filter(|_| puzzle.title().is_none()).map(String::from);
        let facts = graded.into_iter().chain(id).collect();
        Listed { number, puzzle, level: grade.map(|(level, _)| level), facts, answer: answer.as_ref() }
    }
}
