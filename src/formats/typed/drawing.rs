//! A grid drawn with `+`, `-` and `|`, with each cage's clue in one of its cells.

use std::collections::HashMap;

use itertools::Itertools;

use super::tokens::{Token, tokens};
use super::{Frame, cell_relations, relations, write_clue, write_frame, write_regions};
use crate::formats::ReadOptions;
use crate::formats::caging::{CageMap, WrittenClue, areas, borders};
use crate::formats::draft::{Draft, Spot};
use crate::formats::format::WriteError;
use crate::model::{Cell, Op, Puzzle};
use crate::printable::quoted;

const TAB_STOP: usize = 8;

fn is_box_drawing(sign: char) -> bool {
    ('─'..='╿').contains(&sign)
}

fn is_upright(sign: char) -> bool {
    matches!(sign, '|' | '¦') || is_box_drawing(sign)
}

/// Whether the line is one of those above, between and below the rows of cells.
pub(in crate::formats) fn is_border(line: &str) -> bool {
    let is_corner = |sign| sign == '+' || (is_box_drawing(sign) && !"│┃║─━═".contains(sign));
    line.len() >= 7 && line.starts_with(is_corner) && line.chars().all(is_in_border)
}

fn is_in_border(sign: char) -> bool {
    "+-=–— \t".contains(sign) || is_box_drawing(sign)
}

/// A line of the drawing, by the columns in which its characters are seen.
struct Stripe<'a> {
    text: &'a str,
    /// The offset of the character in each column, and then the length.
    offsets: Vec<usize>,
}

impl<'a> Stripe<'a> {
    fn new(text: &'a str) -> Self {
        let mut offsets = Vec::new();
        for (offset, sign) in text.char_indices() {
            let width = if sign == '\t' { TAB_STOP - offsets.len() % TAB_STOP } else { 1 };
            offsets.extend(std::iter::repeat_n(offset, width));
        }
        offsets.push(text.len());
        Self { text, offsets }
    }

    fn width(&self) -> usize {
        self.offsets.len() - 1
    }

    fn columns(&self, start: usize, end: usize) -> &'a str {
        &self.text[self.offsets[start]..self.offsets[end]]
    }
}

struct Picture<'a> {
    stripes: Vec<Stripe<'a>>,
    size: u8,
    /// The columns from one wall to the next.
    pitch: usize,
}

impl<'a> Picture<'a> {
    /// The inside of a cell, or with `down` 1 the border below it.
    fn inside(&self, cell: Cell, down: usize) -> &'a str {
        let left = usize::from(cell.column() - 1) * self.pitch;
        self.stripes[2 * usize::from(cell.row()) - 1 + down].columns(left + 1, left + self.pitch)
    }

    fn right_of(&self, cell: Cell) -> &'a str {
        let column = usize::from(cell.column()) * self.pitch;
        self.stripes[2 * usize::from(cell.row()) - 1].columns(column, column + 1)
    }

    /// Whether a clue is centred across the cell's right side, where the wall would be.
    fn is_straddled(&self, cell: Cell) -> bool {
        let stripe = &self.stripes[2 * usize::from(cell.row()) - 1];
        let is_plain = |column: usize| {
            stripe.columns(column, column + 1).chars().all(|sign| sign.is_whitespace() || is_upright(sign))
        };
        let column = usize::from(cell.column()) * self.pitch;
        cell.column() < self.size && !is_plain(column) && {
            let around = stripe.columns(column + 1 - self.pitch, column + self.pitch);
            around.contains(|sign: char| sign.is_ascii_digit()) && read_clue(around.trim()).is_some()
        }
    }

    /// The clue that is centred across the border below a cell.
    fn floor_clue(&self, cell: Cell) -> Option<&'a str> {
        Some(self.inside(cell, 1).trim()).filter(|floor| floor.contains(|sign: char| sign.is_ascii_digit()))
    }

    /// Between two rows there may be only walls, corners and clues.
    fn check_floor(&self, cell: Cell, draft: &mut Draft<'_>) {
        let right = usize::from(cell.column()) * self.pitch;
        let left = if self.floor_clue(cell).is_some() { right } else { right + 1 - self.pitch };
        let floor = self.stripes[2 * usize::from(cell.row())].columns(left, right + 1);
        if !floor.chars().all(is_in_border) {
            draft.fault_at(floor, format!("expected `-`, `+` or blanks below {cell}, found {}", quoted(floor.trim())));
        }
    }

    fn is_open(&self, one: usize, other: usize, draft: &mut Draft<'_>) -> bool {
        let cell = Cell::from_index(one, self.size);
        if other != one + 1 {
            return self.inside(cell, 1).trim().is_empty() || self.floor_clue(cell).is_some();
        }
        let wall = if self.is_straddled(cell) { "" } else { self.right_of(cell).trim() };
        if !wall.chars().all(is_upright) {
            draft.fault_at(wall, format!("expected `|` or a blank to the right of {cell}, found {}", quoted(wall)));
        }
        wall.is_empty()
    }

    fn clue(&self, cell: Cell, draft: &mut Draft<'_>) -> Option<WrittenClue> {
        let left = usize::from(cell.column() - 1) * self.pitch;
        let inside = if self.is_straddled(cell) {
            self.stripes[2 * usize::from(cell.row()) - 1].columns(left + 1, left + 2 * self.pitch)
        } else if Cell::new(cell.row(), cell.column() - 1).is_some_and(|before| self.is_straddled(before)) {
            ""
        } else {
            self.inside(cell, 0)
        };
        let written = match (inside.trim(), self.floor_clue(cell)) {
            ("" | ".", floor) => floor?,
            (inside, None) => inside,
            (_, Some(floor)) => {
                draft.fault_at(floor, format!("the cage with {cell} has two targets: a wall may be missing"));
                return None;
            }
        };
        let Some((target, op)) = read_clue(written) else {
            draft.fault_at(written, format!("{} at {cell} is not a target with its operation", quoted(written)));
            return None;
        };
        Some(WrittenClue { target, op, spot: draft.spot(written) })
    }
}

/// A target with a sign before or after it, or `?` alone for no clue.
fn read_clue(written: &str) -> Option<(u64, Option<Op>)> {
    let has_only = |target: &str, sign: &str| written.split(target).map(str::trim).collect::<String>() == sign;
    match tokens(written)[..] {
        [(Token::Op(Op::Hidden), _)] if written == "?" => Some((0, Some(Op::NoClue))),
        [(Token::Number(target), digits)] => {
            let signs = [("", None), (":", Some(Op::Divide)), ("|", Some(Op::BitOr)), ("()", None), ("[]", None)];
            signs.into_iter().find(|(sign, _)| has_only(digits, sign)).map(|(_, op)| (target, op))
        }
        [(Token::Number(target), digits), (Token::Op(op), sign)]
        | [(Token::Op(op), sign), (Token::Number(target), digits)] => {
            has_only(digits, sign).then_some((target, Some(op)))
        }
        _ => None,
    }
}

/// Checks the drawing's outline, and gives its rows and the columns that each cell takes.
fn measure(stripes: &[Stripe<'_>], draft: &mut Draft<'_>) -> Option<(usize, usize)> {
    let (rows, width) = (stripes.len() / 2, stripes[0].width());
    let out_of_turn = stripes.iter().enumerate().find(|(index, stripe)| match index % 2 {
        0 if *index > 0 && index + 1 < stripes.len() && stripe.text.starts_with('+') => false,
        0 => !is_border(stripe.text) && !stripe.text.chars().all(|sign| sign == ' ' || is_box_drawing(sign)),
        _ => !stripe.text.starts_with(is_upright),
    });
    if let Some((index, stripe)) = out_of_turn {
        let expected = if index % 2 == 0 { "a line of `+` and `-`" } else { "a row of cells that starts with `|`" };
        draft.fault_at(stripe.text, format!("expected {expected} in the drawing"));
        return None;
    }
    let uneven = stripes.iter().filter(|stripe| stripe.width() != width).collect_vec();
    for stripe in &uneven {
        draft.fault_at(
            stripe.text,
            format!("this line of the drawing is {} wide, and the first is {width}", stripe.width()),
        );
    }
    let corners = stripes[0].text.matches('+').count();
    if stripes.len().is_multiple_of(2)
        || rows == 0
        || !(width - 1).is_multiple_of(rows)
        || (corners > 2 && corners != rows + 1)
    {
        let message = format!("the drawing has {} lines, but N×N cells of one width take 2N+1", stripes.len());
        draft.fault_at(stripes[0].text, message);
        return None;
    }
    uneven.is_empty().then_some((rows, (width - 1) / rows))
}

pub(in crate::formats) fn read(text: &str, options: &ReadOptions, draft: &mut Draft<'_>) {
    let lines = super::lines(text).collect_vec();
    let is_drawn = |line: &&str| is_border(line) || line.starts_with(is_upright);
    let (Some(first), Some(last)) = (lines.iter().position(|line| is_border(line)), lines.iter().rposition(is_drawn))
    else {
        return draft.fault(Spot::Nowhere, "found no drawing, which starts with a line such as `+---+---+---+`");
    };
    let (mut frame, mut compared) = (Frame::new(text), Vec::new());
    for (index, line) in lines.iter().enumerate().filter(|(index, _)| !(first..=last).contains(index)) {
        if let Some(found) = cell_relations(line) {
            compared.extend(found);
        } else if !frame.take(line, draft) {
            draft.take_prose(line, index < first);
        }
    }
    let stripes = lines[first..=last].iter().map(|line| Stripe::new(line)).collect_vec();
    let Some((rows, pitch)) = measure(&stripes, draft) else { return };
    if let Some(message) = crate::model::Kind::Calcudoku.size_flaw(rows as u64) {
        return draft.fault_at(lines[first], message.replace("a Calcudoku", "a grid"));
    }
    let picture = Picture { stripes, size: rows as u8, pitch };
    let cells = (0..rows * rows).map(|index| Cell::from_index(index, picture.size));
    let clues: HashMap<Cell, WrittenClue> =
        cells.clone().filter_map(|cell| Some((cell, picture.clue(cell, draft)?))).collect();
    cells.clone().for_each(|cell| picture.check_floor(cell, draft));
    let open = borders(picture.size).filter(|&(one, other)| picture.is_open(one, other, draft)).collect_vec();
    if draft.has_faults() || frame.set_grid(rows as u64, clues.values().map(|clue| clue.op), options, draft).is_none() {
        return;
    }
    let spots: HashMap<Cell, Spot> = cells.map(|cell| (cell, draft.spot(picture.inside(cell, 0)))).collect();
    draft.add_areas(&areas(picture.size, open), &clues, |cell| spots[&cell].clone());
    frame.add_givens(options, draft);
    frame.add_relations(compared, |_| None, options, draft);
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let cage_map = CageMap::new(puzzle);
    cage_map.need_connected()?;
    let size = usize::from(puzzle.size);
    let clue = |cell| cage_map.headed_by(cell).map_or(String::new(), |cage| write_clue(cage, puzzle.kind));
    let clues = puzzle.cells().map(clue).collect_vec();
    let width = clues.iter().map(String::len).fold(3, usize::max);
    let floor = |open: bool| (if open { " " } else { "-" }).repeat(width) + "+";
    let mut drawing = format!("{}{}+{}\n", write_frame(puzzle), write_regions(puzzle), floor(false).repeat(size));
    for row in (0..size).map(|row| row * size..(row + 1) * size) {
        let wall = |index: usize| if index + 1 < row.end && cage_map.is_open((index, index + 1)) { ' ' } else { '|' };
        let cells = row.clone().map(|index| format!("{:width$}{}", clues[index], wall(index))).join("");
        let floors = row
            .clone()
            .map(|index| floor(index + size < clues.len() && cage_map.is_open((index, index + size))))
            .join("");
        drawing += &format!("|{cells}\n+{floors}\n");
    }
    Ok(drawing + &relations::write(puzzle, |cell| cell.to_string()))
}
