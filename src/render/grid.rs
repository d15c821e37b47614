//! Draws what is printed (lines, cages and clues) and the shading behind it.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::focus::HiddenCage;
use super::outline::{CELL, centre, outline, top_left};
use super::scene::{Font, Ink, Pen, Point, Shape};
use super::{Picture, tint, variants};
use crate::model::{Cell, House, Kind, Puzzle, pieces};
use crate::text;

const HEAVY: Pen = Pen::solid(Ink::Print, 3.0);
const CLUE: Font = Font { ink: Ink::Print, size: 16.0, bold: true };
/// How far a dashed cage lies inside its cells.
const CAGE_INSET: f32 = 5.0;

pub(super) fn shading(picture: &Picture<'_>, shapes: &mut Vec<Shape>) {
    let focus = &picture.focus;
    shapes.push(Shape::Fill { polygons: outline(&picture.puzzle.cells().collect_vec(), 0.0), ink: Ink::Paper });
    if picture.tinted {
        tint::tints(picture.puzzle, shapes);
    }
    variants::shade(picture.puzzle, shapes);
    let hidden = focus.hidden.iter().flat_map(|cage| cage.cells.iter().chain(&cage.against)).copied().collect();
    let layers: [(&BTreeSet<Cell>, Ink); 4] =
        [(&focus.houses, Ink::House), (&focus.cages, Ink::Cage), (&hidden, Ink::Hidden), (&focus.faults, Ink::Fault)];
    for (cells, ink) in layers.into_iter().filter(|(cells, _)| !cells.is_empty()) {
        shapes.push(Shape::Fill { polygons: outline(&cells.iter().copied().collect_vec(), 0.0), ink });
    }
    hatch(hidden.iter().copied(), Pen::solid(Ink::Stripe, 3.0), shapes);
    if focus.banded {
        let lines = outline(&focus.houses.iter().copied().collect_vec(), 0.0);
        shapes.push(Shape::Lines { lines, pen: Pen::solid(Ink::Band, 7.0) });
    }
    hatch(picture.hatched.iter().copied(), Pen::solid(Ink::Rule, 0.8), shapes);
    // A fault has a flag in its corner, which shows without colour.
    let flags = focus.faults.iter().map(|&cell| top_left(cell));
    let polygons = flags.map(|(x, y)| vec![(x + CELL - 17.0, y), (x + CELL, y), (x + CELL, y + 17.0)]).collect_vec();
    if !polygons.is_empty() {
        shapes.push(Shape::Fill { polygons, ink: Ink::Struck });
    }
}

fn hatch(cells: impl Iterator<Item = Cell>, pen: Pen, shapes: &mut Vec<Shape>) {
    let strokes = cells.map(top_left).cartesian_product(1..8u8).map(|((x, y), stroke)| {
        let reach = f32::from(stroke) * CELL / 4.0;
        let (near, far) = ((reach - CELL).max(0.0), reach.min(CELL));
        vec![(x + near, y + far), (x + far, y + near)]
    });
    let lines = strokes.collect_vec();
    if !lines.is_empty() {
        shapes.push(Shape::Lines { lines, pen });
    }
}

fn boxes(puzzle: &Puzzle) -> impl Iterator<Item = House> {
    puzzle.houses().filter(|house| matches!(house, House::Box(_)))
}

/// Cages are bold only where no box needs the heavy lines, and never in a killer.
pub(super) fn has_dashed_cages(puzzle: &Puzzle) -> bool {
    puzzle.kind == Kind::Killer || boxes(puzzle).next().is_some()
}

pub(super) fn lines(puzzle: &Puzzle, shapes: &mut Vec<Shape>) {
    let side = f32::from(puzzle.size) * CELL;
    let rules = (1..puzzle.size).map(|line| f32::from(line) * CELL);
    let lines = rules.flat_map(|at| [vec![(at, 0.0), (at, side)], vec![(0.0, at), (side, at)]]).collect();
    shapes.push(Shape::Lines { lines, pen: Pen::solid(Ink::Rule, 1.0) });
    let (lines, pen) = if has_dashed_cages(puzzle) {
        let walls = boxes(puzzle).flat_map(|house| outline(&puzzle.cells_of(house).collect_vec(), 0.0));
        (walls.collect(), HEAVY)
    } else {
        (puzzle.cages.iter().flat_map(|cage| outline(&cage.cells, 0.0)).collect(), HEAVY)
    };
    shapes.push(Shape::Lines { lines, pen });
    shapes.push(Shape::Lines { lines: outline(&puzzle.cells().collect_vec(), 0.0), pen: Pen { width: 4.0, ..HEAVY } });
}

/// Draws any dashed cages, and gives the clues. The pieces of a split cage share a letter.
pub(super) fn cages(puzzle: &Puzzle, shapes: &mut Vec<Shape>) -> Vec<Shape> {
    let (mut dashed, mut clues, tags) = (Vec::new(), Vec::new(), variants::tags(puzzle));
    let is_dashed = has_dashed_cages(puzzle);
    let margin = if is_dashed { 3.5 } else { 4.4 };
    for cage in puzzle.cages.iter().sorted_by_key(|cage| cage.head()) {
        // An en dash is as wide as a digit.
        let clue = text::clue(puzzle.kind, cage).replace('−', "–");
        let (letter, comparisons) = tags.get(&cage.head()).cloned().unwrap_or_default();
        for (index, piece) in pieces(&cage.cells).iter().enumerate() {
            let text = if index == 0 { format!("{clue} {letter}{comparisons}").trim().into() } else { letter.clone() };
            if text.is_empty() {
                dashed.extend(outline(piece, CAGE_INSET).into_iter().filter(|_| is_dashed));
                continue;
            }
            let top_row = (piece[0].column()..)
                .zip(piece)
                .take_while(|&(column, cell)| (cell.row(), cell.column()) == (piece[0].row(), column));
            let font = CLUE.fitted(&text, top_row.count() as f32 * CELL - 2.0 * CAGE_INSET - 2.0);
            let (x, y) = top_left(piece[0]);
            let (width, foot) = (font.width(&text), y + margin + 0.6 + font.height());
            if is_dashed {
                dashed.extend(open_at_clue(outline(piece, CAGE_INSET), (x + margin + width + 1.5, foot + 2.5)));
            }
            clues.push(Shape::Text { at: (x + margin + width / 2.0, foot), text, font });
        }
    }
    if !dashed.is_empty() {
        shapes.push(Shape::Lines { lines: dashed, pen: Pen::solid(Ink::Print, 1.0).dashed(3.6, 2.8) });
    }
    clues
}

/// Leaves out the corner that the clue stands in, as far as its bottom right.
fn open_at_clue(mut loops: Vec<Vec<Point>>, (right, bottom): Point) -> Vec<Vec<Point>> {
    if let Some([first, .., last]) = loops.first_mut().map(Vec::as_mut_slice) {
        (first.0, last.1) = (right, bottom);
    }
    loops
}

/// A solid outline round the cells that add, a dotted one round those that count against them, and the total.
pub(super) fn hidden_cages(cages: &[HiddenCage], shapes: &mut Vec<Shape>) {
    let pen = Pen::solid(Ink::Total, 2.6);
    let mut labelled = BTreeSet::new();
    for cage in cages {
        for (cells, pen) in [(&cage.cells, pen), (&cage.against, pen.dashed(2.6, 2.6))] {
            if !cells.is_empty() {
                shapes.push(Shape::Lines { lines: outline(cells, 1.8), pen });
            }
        }
        let free = cage.cells.iter().chain(&cage.against).find(|&cell| !labelled.contains(cell));
        if let Some(&cell) = free.filter(|_| !cage.label.is_empty()) {
            labelled.insert(cell);
            tab(cell, &cage.label, shapes);
        }
    }
}

/// A label in the top right corner, where no clue stands.
fn tab(cell: Cell, text: &str, shapes: &mut Vec<Shape>) {
    let font = Font { ink: Ink::Paper, size: 13.5, bold: true }.fitted(text, CELL * 0.55);
    let (x, top) = top_left(cell);
    let (right, bottom) = (x + CELL, top + 16.0);
    let left = right - font.width(text) - 7.0;
    let polygons = vec![vec![(left, top), (right, top), (right, bottom), (left, bottom)]];
    shapes.push(Shape::Fill { polygons, ink: Ink::Total });
    shapes.push(Shape::Text { at: ((left + right) / 2.0, top + 8.5 + font.height() / 2.0), text: text.into(), font });
}

/// The numbers of the rows and columns, above and to the left of the grid.
pub(super) fn coordinates(size: u8, shapes: &mut Vec<Shape>) {
    let font = Font { ink: Ink::Faint, size: 14.0, bold: false };
    for (number, cell) in (1..=size).filter_map(|number| Some((number, Cell::new(number, number)?))) {
        let (middle, _) = centre(cell);
        for at in [(middle, -7.0), (-11.0, middle + font.height() / 2.0)] {
            shapes.push(Shape::Text { at, text: number.to_string(), font });
        }
    }
}

/// States the extra rules below a square of this side, and gives the height that they take.
pub(super) fn caption(puzzle: &Puzzle, side: f32, shapes: &mut Vec<Shape>) -> f32 {
    let size = (side / 30.0).clamp(9.0, 15.0);
    let (font, rules) = (Font { ink: Ink::Print, size, bold: false }, text::extra_rules(puzzle).join(" "));
    let mut height = 0.0;
    for line in textwrap::wrap(&rules, (side / (0.54 * font.size)) as usize).iter().filter(|line| !line.is_empty()) {
        height += 1.35 * size;
        shapes.push(Shape::Text { at: (side / 2.0, side + height), text: line.to_string(), font });
    }
    if rules.is_empty() { 0.0 } else { height + 0.7 * size }
}
