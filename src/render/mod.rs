//! Pictures of puzzles, positions and steps.
//!
//! Killer cages are dashed and Calcudoku cages bold. In a step, houses have a light shade and a band, cages a darker one, and
//! hidden cages stripes, an outline and their total. A digit being placed is ringed, and a candidate that goes is struck
//! through, so a picture reads without colour.

mod digits;
mod focus;
mod grid;
mod html;
mod look;
mod outline;
pub(crate) mod pdf;
mod png;
pub(crate) mod scene;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;
mod tint;
mod typeface;
mod variants;

use std::collections::{BTreeMap, BTreeSet};

use focus::Focus;
pub use html::html;
pub(crate) use look::Look;
use outline::CELL;
pub use pdf::{Booklet, Design, Gutter, PageSize, Paper};
pub use png::png;
use scene::{Ink, Point, Scene, Shape};
pub use sheet::svg_sheet;
pub(crate) use svg::escape;
pub use typeface::{FontError, FontFile};

use crate::model::{Cell, Digits, Puzzle, Solution};
use crate::step::{Changes, Position, Step};
use crate::text;

/// Room for the outer half of the grid's border.
const EDGE: f32 = 3.5;
/// Room for the numbers of the rows and columns.
const GUTTER: f32 = 20.0;

/// What to draw: a puzzle, what is written in it, and what to draw the eye to.
#[derive(Clone, Debug)]
pub struct Picture<'p> {
    puzzle: &'p Puzzle,
    digits: BTreeMap<Cell, u8>,
    marks: BTreeMap<Cell, Digits>,
    focus: Focus,
    hatched: Vec<Cell>,
    /// Whether marks outside the focus are faint.
    fade: bool,
    coordinates: bool,
    tinted: bool,
    /// Whether the extra rules are stated below the grid.
    captioned: bool,
    /// Whether dashed cages are left out. On a small answer they would only clutter the digits.
    bare: bool,
}

impl<'p> Picture<'p> {
    /// The puzzle as it is printed, with the digits and pencil marks of any progress.
    pub fn puzzle(puzzle: &'p Puzzle) -> Self {
        let (digits, marks) = (puzzle.progress.digits.clone(), puzzle.progress.marks.clone());
        let (focus, hatched, fade, coordinates, tinted, captioned, bare) = Default::default();
        Self { puzzle, digits, marks, focus, hatched, fade, coordinates, tinted, captioned, bare }
    }

    /// The puzzle filled in.
    pub fn solution(puzzle: &'p Puzzle, solution: &Solution) -> Self {
        let digits = puzzle.cells().filter_map(|cell| Some((cell, solution.digit(cell)?))).collect();
        Self { digits, ..Self::puzzle(puzzle) }
    }

    /// The solution, to be printed small.
    pub(crate) fn answer(puzzle: &'p Puzzle, solution: &Solution) -> Self {
        Self { bare: true, ..Self::solution(puzzle, solution) }
    }

    /// A moment of a walkthrough. Cells that reasoning has narrowed, or that have few candidates, show them.
    pub fn position(position: &Position<'p>) -> Self {
        Self::focused(position, Focus::default())
    }

    /// A step, on the position that it starts from.
    pub fn step(before: &Position<'p>, step: &Step) -> Self {
        Self { fade: true, ..Self::focused(before, Focus::of(before, step)) }
    }

    /// Whether to number the rows and columns. Positions and steps have the numbers unless told otherwise.
    #[must_use]
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self { coordinates, ..self }
    }

    /// Whether each cage has a pale colour, unlike those of its neighbours.
    #[must_use]
    pub fn tinted(self, tinted: bool) -> Self {
        Self { tinted, ..self }
    }

    /// Whether to state a variant's extra rules below the grid, which makes its picture higher than wide.
    #[must_use]
    pub fn captioned(self, captioned: bool) -> Self {
        Self { captioned, ..self }
    }

    fn focused(position: &Position<'p>, focus: Focus) -> Self {
        let puzzle = position.puzzle();
        let all = Digits::all(puzzle.size);
        let digits = puzzle.cells().filter_map(|cell| Some((cell, position.digit(cell)?))).collect();
        let marks = puzzle.cells().map(|cell| (cell, position.candidates(cell))).filter(|&(cell, left)| {
            let seen: Digits = puzzle.peers(cell).filter_map(|peer| position.digit(peer)).collect();
            let telling = left != all - seen || left.len() <= usize::from(puzzle.size) / 2;
            telling || focus.marks(cell) || (focus.covers(cell) && left != all)
        });
        Self { digits, marks: marks.collect(), focus, coordinates: true, ..Self::puzzle(puzzle) }
    }

    pub(crate) fn without_marks(self) -> Self {
        Self { marks: BTreeMap::new(), ..self }
    }

    fn shows_marks(&self) -> bool {
        let digits = [&self.puzzle.givens, &self.digits, &self.focus.places];
        self.marks.keys().any(|cell| !digits.iter().any(|digits| digits.contains_key(cell)))
    }

    /// Flags cells that are at fault: mistakes, or the cells of suspect cages.
    pub(crate) fn faults(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.focus.faults.extend(cells);
        self
    }

    pub(crate) fn flagged(&self) -> &BTreeSet<Cell> {
        &self.focus.faults
    }

    /// Shades where to look, and leaves the marks as they are.
    pub(crate) fn look(self, position: &Position<'_>, look: Look) -> Self {
        Self { focus: look.focus(position), ..self }
    }

    /// A position with no step, and the candidates of the cells to look at.
    pub(crate) fn near_miss(position: &Position<'p>, look: Look) -> Self {
        Self { fade: true, ..Self::focused(position, look.focus(position)) }
    }

    /// Sets apart what holds only inside a what-if or a case: its assumption, and then what has followed.
    pub(crate) fn supposing(mut self, position: &Position<'_>, changes: &[Changes]) -> Self {
        self.focus.suppose(position, changes);
        self
    }

    /// Hatches the cells that have neither a cage nor a given.
    pub(crate) fn hatch_uncaged(self) -> Self {
        let bare = |cell: &Cell| self.puzzle.cage_at(*cell).is_none() && !self.puzzle.givens.contains_key(cell);
        Self { hatched: self.puzzle.cells().filter(bare).collect(), ..self }
    }

    /// The puzzle's title or id, or else its kind and size.
    pub(crate) fn title(&self) -> String {
        let unnamed = || format!("{0} {1}×{1}", text::kind_name(self.puzzle.kind), self.puzzle.size);
        text::name(self.puzzle).map_or_else(unnamed, String::from)
    }

    /// The digits and the marks that are drawn.
    pub(crate) fn written(&self) -> (&BTreeMap<Cell, u8>, &BTreeMap<Cell, Digits>) {
        (&self.digits, &self.marks)
    }

    /// Where the grid starts and its side, as fractions of the picture's side.
    pub(crate) fn grid_share(&self) -> (f32, f32) {
        let (start, grid) = self.frame();
        (start / (start + grid + EDGE), grid / (start + grid + EDGE))
    }

    /// Where the grid starts, from the top or the left, and its side.
    pub(crate) fn frame(&self) -> (f32, f32) {
        (if self.coordinates { GUTTER } else { EDGE }, f32::from(self.puzzle.size) * CELL)
    }

    pub(crate) fn scene(&self) -> Scene {
        let mut shapes = Vec::new();
        grid::shading(self, &mut shapes);
        variants::diagonals(self.puzzle, &mut shapes);
        grid::lines(self.puzzle, &mut shapes);
        grid::hidden_cages(&self.focus.hidden, &mut shapes);
        if !(self.bare && grid::has_dashed_cages(self.puzzle)) {
            let clues = grid::cages(self.puzzle, &mut shapes);
            variants::signs(self.puzzle, &mut shapes);
            shapes.extend(clues);
        }
        variants::labels(self.puzzle, &mut shapes);
        digits::digits(self, &mut shapes);
        if self.coordinates {
            grid::coordinates(self.puzzle.size, &mut shapes);
        }
        let (start, grid) = self.frame();
        shapes.iter_mut().flat_map(points).for_each(|point| *point = (point.0 + start, point.1 + start));
        let side = start + grid + EDGE;
        let height = side + if self.captioned { grid::caption(self.puzzle, side, &mut shapes) } else { 0.0 };
        let whole = vec![(0.0, 0.0), (side, 0.0), (side, height), (0.0, height)];
        shapes.insert(0, Shape::Fill { polygons: vec![whole], ink: Ink::Margin });
        Scene { side, height, shapes }
    }
}

fn points(shape: &mut Shape) -> Vec<&mut Point> {
    match shape {
        Shape::Fill { polygons: lines, .. } | Shape::Lines { lines, .. } => lines.iter_mut().flatten().collect(),
        Shape::Ring { centre: point, .. } | Shape::Text { at: point, .. } => vec![point],
    }
}

/// A zlib stream, as PDF and PNG hold them.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 4)
}

/// The picture as an SVG document, which may also stand inside HTML.
///
/// It holds no script, style sheet or link. Each shape has a class such as `fill-paper` or `stroke-print`, by which
/// the page round it can change the colours.
pub fn svg(picture: &Picture<'_>) -> String {
    svg::Svg { scene: &picture.scene(), title: &picture.title() }.to_string()
}
