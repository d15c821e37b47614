//! Pages of puzzles, and pages of answers.

use itertools::Itertools;

use super::placement::Placement;
use super::press::{HEAD, Press};
use crate::model::{Kind, Puzzle, Solution};
use crate::render::Picture;
use crate::render::grid::has_dashed_cages;
use crate::render::scene::{Font, Ink, Pen, Point, Shape};
use crate::step::Level;
use crate::text;

pub(super) const NAME: Font = Font { ink: Ink::Print, size: 11.0, bold: true };
const SMALL: Font = Font { ink: Ink::Mark, size: 8.0, bold: false };
/// From one line of small print to the next.
const SMALL_LINE: f32 = 10.0;
/// The distance between the dots that show a level.
const PIP: f32 = 7.5;

/// A numbered puzzle.
#[derive(Clone)]
pub(crate) struct Listed<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    pub level: Option<Level>,
    /// What to say of it, after its kind.
    pub facts: Vec<String>,
    pub answer: Option<&'a Solution>,
}

impl Listed<'_> {
    fn label(&self) -> String {
        format!("{}   {}", self.number, self.puzzle.title().unwrap_or_default())
    }
}

pub(crate) fn largest(entries: &[Listed<'_>]) -> u8 {
    entries.iter().map(|entry| entry.puzzle.size).max().unwrap_or(9)
}

impl<'a> Press<'a> {
    /// The puzzles, each over its extra rules, with the `notes` at the foot of every page.
    pub fn puzzles(&mut self, heading: &str, entries: &[Listed<'a>], per_page: Option<usize>, notes: &[String]) {
        let (width, height) = self.design.area();
        let mut notes = notes.iter().flat_map(|note| self.typeface.wrapped(note, SMALL, width)).collect_vec();
        // On a very small page the grids come first.
        if SMALL_LINE * notes.len() as f32 > height / 3.0 {
            notes.clear();
        }
        let foot = if notes.is_empty() { 0.0 } else { SMALL_LINE * (notes.len() + 1) as f32 };
        let placement = self.placement(entries, (width, height - HEAD - foot), per_page);
        for some in entries.chunks(placement.places()) {
            self.page(heading);
            for (entry, (x, y)) in some.iter().zip(placement.corners()) {
                let (picture, y) = (Picture::puzzle(entry.puzzle).tinted(self.design.tinted), HEAD + y);
                self.current().pictures.push((picture, (x, y), placement.side));
                self.caption(entry, (x, y), placement.side);
                self.small_print(self.extra_rules(entry.puzzle, placement.side), (x, y + placement.side));
            }
            self.small_print(notes.clone(), (0.0, height - foot + SMALL_LINE));
        }
    }

    /// Room for the extra rules makes the grids narrower, and then the rules may need more lines.
    fn placement(&self, entries: &[Listed<'_>], area: Point, per_page: Option<usize>) -> Placement {
        let marked = entries.iter().any(|entry| !entry.puzzle.progress.marks.is_empty());
        let with = |lines: usize| {
            Placement::for_puzzles(area, per_page, largest(entries), entries.len(), SMALL_LINE * lines as f32, marked)
        };
        let variants = entries.iter().map(|entry| entry.puzzle).unique_by(|it| text::extra_rules(it)).collect_vec();
        let needed = |side: f32| variants.iter().map(|it| self.extra_rules(it, side).len()).max().unwrap_or(0);
        let mut choices = (0..).map(|lines| (lines, with(lines))).take_while(|(_, placement)| placement.side > 0.0);
        match (choices.find(|(lines, placement)| needed(placement.side) <= *lines), per_page) {
            (Some((_, placement)), _) => placement,
            (None, Some(crowded @ 2..)) => self.placement(entries, area, Some(crowded - 1)),
            (None, _) => with(0),
        }
    }

    fn extra_rules(&self, puzzle: &Puzzle, room: f32) -> Vec<String> {
        self.typeface.wrapped(&text::extra_rules(puzzle).join(" "), SMALL, room)
    }

    fn small_print(&mut self, lines: Vec<String>, (x, top): Point) {
        let placed = (1u16..).zip(lines).map(|(place, line)| (line, (x, top + SMALL_LINE * f32::from(place)), SMALL));
        self.current().texts.extend(placed);
    }

    /// The number and title, and under them the kind and the facts, above a grid's corner.
    fn caption(&mut self, entry: &Listed<'_>, (x, y): Point, side: f32) {
        let pips = PIP * Level::ALL.len() as f32;
        let level = entry.level.filter(|_| side > 2.0 * pips);
        let label = self.typeface.fitted(&entry.label(), NAME, side - level.map_or(0.0, |_| pips + 4.0));
        let facts = [&text::description(entry.puzzle)].into_iter().chain(&entry.facts).join(" · ");
        let facts = self.typeface.fitted(&facts, SMALL, side);
        let page = self.current();
        page.texts.extend([(label, (x, y - 16.0), NAME), (facts, (x, y - 5.0), SMALL)]);
        let Some(reached) = level else { return };
        for (place, &level) in (0u8..).zip(Level::ALL) {
            let centre = (x + side - pips + PIP * (f32::from(place) + 0.5), y - 19.5);
            page.shapes.push(Shape::Ring { centre, radius: 2.4, pen: Pen::solid(Ink::Print, 0.6) });
            page.discs.extend((level <= reached).then_some((centre, 2.4)));
        }
    }

    /// The answers of those puzzles that have one.
    pub fn answers(&mut self, heading: &str, entries: &[Listed<'a>]) {
        let ((width, height), font) = (self.design.area(), Font { size: 9.0, ..NAME });
        let placement = Placement::for_answers((width, height - HEAD), largest(entries));
        let answered = entries.iter().filter_map(|entry| Some((entry, entry.answer?))).collect_vec();
        for some in answered.chunks(placement.places()) {
            self.page(heading);
            for ((entry, answer), (x, y)) in some.iter().zip(placement.corners()) {
                let label = self.typeface.fitted(&entry.label(), font, placement.side);
                let page = self.current();
                page.pictures.push((Picture::answer(entry.puzzle, answer), (x, HEAD + y), placement.side));
                page.texts.push((label, (x, HEAD + y - 4.0), font));
            }
        }
    }
}

/// The rules of the puzzle's kind.
pub(crate) fn how_to_play(puzzle: &Puzzle) -> &'static str {
    match (puzzle.kind, has_dashed_cages(puzzle)) {
        (Kind::Killer, _) => {
            "Every row, column and box holds each digit once, from 1 up to the size of the grid. The digits in a \
             dashed cage all differ, and add up to the number in its corner."
        }
        (Kind::Calcudoku, false) => {
            "Every row and column holds each digit once, from 1 up to the size of the grid. The digits in a bold cage \
             make the number in its corner by the operation shown (? is for you to find), and may repeat."
        }
        (Kind::Calcudoku, true) => {
            "Every row, column and box holds each digit once, from 1 up to the size of the grid. The digits in a \
             dashed cage make the number in its corner by the operation shown (? is for you to find), and may repeat."
        }
    }
}

/// The rules of each kind of puzzle among these, after its name.
pub(crate) fn footnotes(entries: &[Listed<'_>]) -> Vec<String> {
    let kinds = entries.iter().map(|entry| (entry.puzzle.kind, how_to_play(entry.puzzle))).sorted().dedup();
    kinds.map(|(kind, rules)| format!("{}. {rules}", text::kind_name(kind))).collect()
}
