//! Draws what variants add: diagonals, shaded houses, and the signs between cages.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::outline::{CELL, centre, outline, top_left};
use super::scene::{Font, Ink, Pen, Shape};
use crate::model::{Cell, Comparison, Puzzle, pieces};
use crate::text::variant::{self, Sign};

pub(super) fn shade(puzzle: &Puzzle, shapes: &mut Vec<Shape>) {
    let cells = variant::shaded(puzzle).into_iter().flat_map(|(_, house)| house).copied().collect_vec();
    if !cells.is_empty() {
        shapes.push(Shape::Fill { polygons: outline(&cells, 0.0), ink: Ink::Shade });
    }
}

pub(super) fn diagonals(puzzle: &Puzzle, shapes: &mut Vec<Shape>) {
    let side = f32::from(puzzle.size) * CELL;
    let both = [vec![(0.0, 0.0), (side, side)], vec![(side, 0.0), (0.0, side)]];
    let lines = both.into_iter().zip(variant::diagonals(puzzle)).filter_map(|(line, is)| is.then_some(line));
    let lines = lines.collect_vec();
    if !lines.is_empty() {
        shapes.push(Shape::Lines { lines, pen: Pen::solid(Ink::Rule, 1.8) });
    }
}

/// Names the houses that shade and walls cannot tell apart, in the top right corners of their cells.
pub(super) fn labels(puzzle: &Puzzle, shapes: &mut Vec<Shape>) {
    let mut labels: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
    for (number, region) in variant::split_regions(puzzle) {
        pieces(region).iter().for_each(|piece| labels.entry(piece[0]).or_default().push(format!("b{number}")));
    }
    for (number, house) in variant::tangled_houses(puzzle) {
        house.iter().for_each(|&cell| labels.entry(cell).or_default().push(format!("h{number}")));
    }
    for (cell, names) in labels {
        let ((x, y), text) = (top_left(cell), names.join(" "));
        let font = Font { ink: Ink::Mark, size: 11.0, bold: false }.fitted(&text, CELL / 2.0);
        shapes.push(Shape::Text { at: (x + CELL - 7.0 - font.width(&text) / 2.0, y + 15.5), text, font });
    }
}

/// Each stands in a gap in its wall. One between two rows points up or down.
pub(super) fn signs(puzzle: &Puzzle, shapes: &mut Vec<Shape>) {
    const GAP: f32 = 8.5;
    let (mut polygons, mut lines) = (Vec::new(), Vec::new());
    for sign @ Sign { first, is, second } in variant::signs(puzzle).on_walls {
        let ((ax, ay), (bx, by)) = (centre(first), centre(second));
        let (x, y) = (ax.midpoint(bx), ay.midpoint(by));
        let turned = !sign.is_across() && is != Comparison::Equal;
        let place = |&(dx, dy): &(f32, f32)| if turned { (x + dy, y + dx) } else { (x + dx, y + dy) };
        let strokes: &[&[(f32, f32)]] = match is {
            Comparison::Less => &[&[(5.5, -6.0), (-4.5, 0.0), (5.5, 6.0)]],
            Comparison::Equal => &[&[(-6.0, -2.8), (6.0, -2.8)], &[(-6.0, 2.8), (6.0, 2.8)]],
            Comparison::Greater => &[&[(-5.5, -6.0), (4.5, 0.0), (-5.5, 6.0)]],
        };
        polygons.push([(-GAP, -GAP), (GAP, -GAP), (GAP, GAP), (-GAP, GAP)].iter().map(place).collect());
        lines.extend(strokes.iter().map(|stroke| stroke.iter().map(place).collect()));
    }
    if !lines.is_empty() {
        shapes.push(Shape::Fill { polygons, ink: Ink::Paper });
        shapes.push(Shape::Lines { lines, pen: Pen::solid(Ink::Print, 2.4) });
    }
}

/// What follows the clue of a cage, by its head: a letter if it lies in pieces or is compared with a cage that it does
/// not touch, and then those comparisons.
pub(super) fn tags(puzzle: &Puzzle) -> BTreeMap<Cell, (String, String)> {
    let apart = variant::signs(puzzle).apart;
    let split = puzzle.cages.iter().filter(|cage| pieces(&cage.cells).len() > 1);
    let lettered = split.chain(apart.iter().flat_map(|&(left, _, right)| [left, right])).map(|cage| cage.head());
    let letter_of: BTreeMap<Cell, String> = lettered.sorted().dedup().zip((0..).map(letters)).collect();
    let tag = |(&head, letter): (&Cell, &String)| {
        let own = apart.iter().filter(|(left, ..)| left.head() == head);
        let comparisons = own.map(|(_, is, right)| format!("{is}{}", letter_of[&right.head()])).join(",");
        (head, (letter.clone(), comparisons))
    };
    letter_of.iter().map(tag).collect()
}

/// A, B, … Z, AA, AB, …
fn letters(number: usize) -> String {
    let before = if number < 26 { String::new() } else { letters(number / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (number % 26) as u8))
}
