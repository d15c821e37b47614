//! SudokuWiki's links, in three forms. In each, a cage is a joined area of one colour, and one of its cells has the clue.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Code, Joined, find_ignoring_case, stop};
use crate::formats::caging::{WrittenClue, areas, borders, groups};
use crate::formats::draft::Draft;
use crate::formats::text::split_run;
use crate::formats::{Format, houses};
use crate::model::{Cell, Digits, Kind, Op};
use crate::printable::quoted;

pub(super) const CODE: Code = Code { format: Format::SudokuwikiUrl, start, signs: ",", read };

/// The size of the two older forms.
const SIZE: u8 = 9;
const CELLS: usize = 81;
const COLOUR_BITS: u32 = 3;

/// What is written for one cell.
struct Entry<'a> {
    cell: Cell,
    colour: u64,
    clue: u64,
    written: &'a str,
}

fn start(line: &str) -> Option<usize> {
    let in_link = find_ignoring_case(line, "?bd=").or_else(|| find_ignoring_case(line, "&bd=")).map(|start| start + 4);
    let (first, rest) = split_run(line, |sign| sign.is_ascii_alphanumeric());
    let is_plain = first.len() == CELLS && first.bytes().all(|byte| byte.is_ascii_digit());
    let is_list =
        (is_plain || first.len() == 2 * CELLS) && rest.len() > 2 && rest.starts_with(',') && !rest.ends_with(",,");
    let is_packed = first.len() >= 30
        && matches!(
            first[..3].to_ascii_uppercase().as_bytes(),
            [b'L' | b'M', b'3'..=b'9', b'B'] | [b'K' | b'D', b'3'..=b'9', b'C']
        );
    in_link.or((is_list || is_packed).then_some(0))
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let Some((first, second)) = joined.text.split_once(',') else { return read_packed(joined, draft) };
    let is_plain = first.len() == CELLS;
    if !(is_plain || first.len() == 2 * CELLS) || second.len() != 2 * CELLS {
        let found = format!("found {} and then {}", first.len(), second.len());
        let message = format!("expected {CELLS} colours or {0} characters, a comma and {0} more; {found}", 2 * CELLS);
        return stop(draft, joined.end(), message);
    }
    let radix = if is_plain { 10 } else { 32 };
    let (first, second) = (numbers(first, CELLS, radix, joined, draft)?, numbers(second, CELLS, radix, joined, draft)?);
    draft.set_grid(Kind::Killer, SIZE.into(), joined.spot(&joined.text))?;
    let mut entries = Vec::new();
    for (cell, ((one, one_written), (other, other_written))) in draft.puzzle.cells().zip(first.into_iter().zip(second))
    {
        if is_plain {
            entries.push(Entry { cell, colour: one, clue: other, written: other_written });
            continue;
        }
        entries.push(Entry { cell, colour: one % 8, clue: one / 8, written: one_written });
        let (spot, is_given) = (joined.spot(other_written), other % 2 == 1);
        match Digits::from_bits((other / 2) as u16).single() {
            Some(digit) if is_given => draft.add_given(cell, digit.into(), spot),
            Some(digit) => draft.add_entry(cell, digit.into(), spot),
            None if is_given => draft.fault(spot, format!("the given at {cell} is not one digit")),
            None => draft.add_marks(cell, marks(other / 2, SIZE), spot),
        }
    }
    add_cages(&entries, joined, draft)
}

/// So many numbers of equal width, each with its text.
fn numbers<'a>(
    text: &'a str,
    count: usize,
    radix: u32,
    joined: &Joined,
    draft: &mut Draft<'_>,
) -> Option<Vec<(u64, &'a str)>> {
    let width = text.len() / count;
    let number = |index: usize| {
        let written = &text[index * width..][..width];
        let number = u64::from_str_radix(written, radix).ok().filter(|_| !written.starts_with('+'));
        let message = || format!("{} is not a number in base {radix}", quoted(written));
        Some((number.or_else(|| stop(draft, joined.spot(written), message()))?, written))
    };
    (0..count).map(number).collect()
}

/// The digits of a mask, whose lowest bit is 1. All of them say nothing.
fn marks(mask: u64, size: u8) -> impl Iterator<Item = u64> {
    (1..=64).filter(move |digit| mask != (1 << size) - 1 && mask >> (digit - 1) & 1 == 1)
}

/// A type, a size and a version, and then one number a cell, which holds its content, clue, colour and region.
fn read_packed(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let (header, body) = joined.text.split_at(joined.text.len().min(3));
    let (spot, upper) = (joined.spot(header), header.to_ascii_uppercase());
    let (&[style @ (b'L' | b'M'), size, b'B'] | &[style @ (b'K' | b'D'), size, b'C']) = upper.as_bytes() else {
        let known = "a killer (`L9B`, `M9B`), a KenKen (`K6C`, `D6C`) or two lists with a comma";
        return stop(draft, spot, format!("expected {known}, but the SudokuWiki board starts {}", quoted(header)));
    };
    let size = draft.any_size(char::from(size).to_digit(36).unwrap_or(0).into(), spot.clone())?;
    let (kind, side) = (if b"LM".contains(&style) { Kind::Killer } else { Kind::Calcudoku }, u64::from(size));
    let bits_for = |most: u64| most.ilog2() + 1;
    let content_bits = bits_for(2 * side + (1 << side) - 1);
    let clue_bits = match (kind, size) {
        (Kind::Killer, _) => bits_for(side * (side + 1) / 2),
        (_, 3) => 6,
        (_, 4) => 9,
        _ => 11,
    };
    let cell_count = usize::from(size).pow(2);
    if !body.len().is_multiple_of(cell_count) || body.len() < 3 * cell_count {
        let message =
            format!("{} characters are not {cell_count} numbers of one width: it may be cut short", body.len());
        return stop(draft, joined.end(), message);
    }
    let numbers = numbers(body, cell_count, 36, joined, draft)?;
    let region = |number: u64| number >> (content_bits + clue_bits + COLOUR_BITS);
    if let Some((_, written)) = numbers.iter().find(|&&(number, _)| region(number) > 0 && style != b'M') {
        return stop(draft, joined.spot(written), format!("{} holds more than a cell has", quoted(written)));
    }
    let boxes = match style {
        b'M' => groups(size, numbers.iter().map(|&(number, _)| region(number))).into_values().collect(),
        b'K' => Vec::new(),
        _ => houses::usual_boxes(size),
    };
    draft.set_grid_with(kind, size, boxes.into_iter().map(|cells| (cells, spot.clone())).collect(), spot);
    let mut entries = Vec::new();
    for (cell, (number, written)) in draft.puzzle.cells().zip(numbers) {
        let field = |start: u32, bits: u32| number >> start & ((1 << bits) - 1);
        let (colour, clue) = (field(content_bits + clue_bits, COLOUR_BITS), field(content_bits, clue_bits));
        entries.push(Entry { cell, colour, clue, written });
        match field(0, content_bits) {
            0 => {}
            digit if digit <= side => draft.add_given(cell, digit, joined.spot(written)),
            entered if entered <= 2 * side => draft.add_entry(cell, entered - side, joined.spot(written)),
            mask => draft.add_marks(cell, marks(mask - 2 * side, size), joined.spot(written)),
        }
    }
    add_cages(&entries, joined, draft)
}

fn add_cages(entries: &[Entry<'_>], joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let size = draft.puzzle.size;
    let areas = areas(size, borders(size).filter(|&(one, other)| entries[one].colour == entries[other].colour));
    let spot = |cell: Cell| joined.spot(entries[cell.index(size)].written);
    let clued = entries.iter().filter(|entry| entry.clue != 0);
    let mut clues: HashMap<Cell, WrittenClue> =
        clued.map(|entry| (entry.cell, WrittenClue { target: entry.clue, op: None, spot: spot(entry.cell) })).collect();
    // A KenKen's operation is in the cage-mate to the right of its first cell, or else the one below.
    for cells in areas.iter().filter(|_| draft.puzzle.kind == Kind::Calcudoku).collect_vec() {
        let head = cells[0];
        let beside = [Cell::new(head.row(), head.column() + 1), Cell::new(head.row() + 1, head.column())];
        let Some(mate) = beside.into_iter().flatten().find(|cell| cells.contains(cell)) else { continue };
        let op = match clues.remove(&mate).map(|clue| clue.target) {
            Some(1) => Op::Add,
            Some(2) => Op::Subtract,
            Some(3) => Op::Multiply,
            Some(4) => Op::Divide,
            _ => return stop(draft, spot(mate), format!("cage {head} has no operation from 1 to 4 at {mate}")),
        };
        clues.entry(head).and_modify(|clue| clue.op = Some(op));
    }
    draft.add_areas(&areas, &clues, spot);
    Some(())
}
