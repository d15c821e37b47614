//! Draws what is written in the cells: digits, pencil marks, and a step's rings and strokes.

use super::Picture;
use super::outline::{CELL, centre, top_left};
use super::scene::{Font, Ink, Pen, Point, Shape};
use crate::model::Cell;

pub(super) fn digits(picture: &Picture<'_>, shapes: &mut Vec<Shape>) {
    let (puzzle, focus) = (picture.puzzle, &picture.focus);
    for cell in puzzle.cells() {
        let (x, y) = centre(cell);
        // A little low, to clear the clue.
        let centre = (x, y + 3.5);
        let large = |ink, bold| Font { ink, size: if puzzle.size > 9 { 30.0 } else { 36.0 }, bold };
        if let Some(&digit) = focus.places.get(&cell) {
            shapes.push(Shape::Ring { centre, radius: 19.5, pen: Pen::solid(Ink::Placed, 2.4) });
            let font = Font { size: if digit > 9 { 25.0 } else { 31.0 }, ..large(Ink::Placed, true) };
            shapes.push(centred(digit, centre, font));
        } else if let Some(&digit) = puzzle.givens.get(&cell) {
            shapes.push(centred(digit, centre, large(Ink::Print, true)));
        } else if let Some(&digit) = focus.supposed.get(&cell) {
            shapes.push(Shape::Ring { centre, radius: 19.5, pen: Pen::solid(Ink::Key, 2.0).dashed(4.0, 3.0) });
            let font = Font { size: if digit > 9 { 25.0 } else { 31.0 }, ..large(Ink::Key, false) };
            shapes.push(centred(digit, centre, font));
        } else if let Some(&digit) = picture.digits.get(&cell) {
            let ink = if focus.faults.contains(&cell) { Ink::Struck } else { Ink::Entry };
            shapes.push(centred(digit, centre, large(ink, false)));
        } else {
            marks(picture, cell, shapes);
        }
    }
}

fn marks(picture: &Picture<'_>, cell: Cell, shapes: &mut Vec<Shape>) {
    let focus = &picture.focus;
    let Some(marks) = picture.marks.get(&cell) else { return };
    let plain = if picture.fade && !focus.covers(cell) { Ink::Faint } else { Ink::Mark };
    for digit in marks.iter() {
        let (centre, size) = slot(picture.puzzle.size, cell, digit);
        let struck = focus.removes.get(&cell).is_some_and(|digits| digits.contains(digit));
        let key = focus.keys.get(&cell).is_some_and(|digits| digits.contains(digit));
        let (radius, ring) = (size * 0.56, Pen::solid(Ink::Key, 1.1));
        if focus.assumed.get(&cell) == Some(&digit) {
            shapes.push(Shape::Ring { centre, radius: radius + 0.5, pen: Pen { width: 1.6, ..ring }.dashed(2.2, 1.6) });
        } else if key && !struck {
            shapes.push(Shape::Ring { centre, radius, pen: ring });
        }
        let ink = match (struck, key) {
            (true, _) => Ink::Struck,
            (_, true) => Ink::Key,
            _ => plain,
        };
        shapes.push(centred(digit, centre, Font { ink, size, bold: key && !struck }));
        if struck {
            let ((x, y), reach) = (centre, size * 0.44);
            let lines = vec![vec![(x - reach, y + reach), (x + reach, y - reach)]];
            shapes.push(Shape::Lines { lines, pen: Pen::solid(Ink::Struck, size * 0.095) });
        }
    }
}

/// The centre and font size of a mark. Each digit has the same place in every cell, below the clue.
fn slot(size: u8, cell: Cell, digit: u8) -> (Point, f32) {
    let (columns, font) = match size {
        4 => (2, 16.0),
        ..=6 => (3, 15.5),
        7..=9 => (3, 13.5),
        _ => (4, 9.8),
    };
    let (left, top, width, height) = (6.0, 16.5, CELL - 12.0, CELL - 22.5);
    let (x, y) = top_left(cell);
    let across = (f32::from((digit - 1) % columns) + 0.5) / f32::from(columns);
    let down = (f32::from((digit - 1) / columns) + 0.5) / f32::from(size.div_ceil(columns));
    ((x + left + across * width, y + top + down * height), font)
}

fn centred(digit: u8, (x, y): Point, font: Font) -> Shape {
    Shape::Text { at: (x, y + font.height() / 2.0), text: digit.to_string(), font }
}
