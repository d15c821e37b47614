//! The Interactive Sudoku Solver's string: items that start with `.`, whose arguments start with `~`.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Code, Joined, find_ignoring_case, stop, word_starts};
use crate::formats::caging::groups;
use crate::formats::draft::{Draft, Spot};
use crate::formats::text::split_run;
use crate::formats::{Format, houses};
use crate::model::{Cell, Op};
use crate::printable::quoted;

pub(super) const CODE: Code = Code { format: Format::IssString, start, signs: ".~_-", read };

fn start(line: &str) -> Option<usize> {
    [".cage~", ".~r", ".cage%7e", ".%7er"].into_iter().find_map(|mark| find_ignoring_case(line, mark))?;
    word_starts(line).find(|&start| line[start..].starts_with('.'))
}

/// Whether a line starts with an item, such as `.Windoku` or `.Diagonal~1`.
pub(in crate::formats) fn is_items(line: &str) -> bool {
    let Some((name, rest)) = line.strip_prefix('.').map(|item| split_run(item, char::is_alphabetic)) else {
        return false;
    };
    let is_capitalised = name.starts_with(char::is_uppercase) && name.ends_with(char::is_lowercase);
    rest.starts_with('~') || (name.len() >= 6 && is_capitalised)
}

/// The cells that the lines of one string have caged, and those that they have given.
#[derive(Default)]
pub(in crate::formats) struct Extent(HashSet<(bool, String)>);

impl Extent {
    /// Takes in a line, and says whether it starts another puzzle: it is a link, or it covers the same cells again and
    /// is too large for a stray cage.
    pub(in crate::formats) fn is_restarted_by(&mut self, line: &str, after_gap: bool) -> bool {
        let plain = line.to_ascii_lowercase().replace("%7e", "~");
        let (mut claims, mut clues) = (Vec::new(), 0);
        for item in plain.split('.').map(|item| item.split('~').collect_vec()) {
            let (is_cage, cells) = match &item[..] {
                ["cage", _, cells @ ..] => (true, cells),
                ["" | "given", cells @ ..] => (false, cells),
                _ => continue,
            };
            clues += if is_cage { 1 } else { cells.len() };
            claims.extend(cells.iter().map(|cell| (is_cage, cell.chars().take(4).collect())));
        }
        let is_large = if after_gap { clues >= 2 } else { clues >= 2 && 2 * claims.len() > self.0.len() };
        let restarts = line.contains("q=") || (is_large && claims.iter().any(|claim| self.0.contains(claim)));
        self.0.extend(claims);
        restarts
    }
}

struct Item<'a> {
    /// In lower case.
    name: String,
    arguments: Vec<&'a str>,
    written: &'a str,
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let items = joined.text.split('.').filter(|item| !item.is_empty()).map(|written| {
        let mut parts = written.split('~');
        Item { name: parts.next().unwrap_or_default().to_ascii_lowercase(), arguments: parts.collect(), written }
    });
    let items = items.collect_vec();
    let named = |name: &'static str| items.iter().filter(move |item| item.name == name);
    let size = match named("shape").unique_by(|shape| shape.written).collect_vec()[..] {
        [] => 9,
        [shape] => read_shape(shape, joined, draft)?,
        [_, second, ..] => return stop(draft, joined.spot(second.written), "the grid has two shapes"),
    };
    let jigsaws: Option<Vec<_>> = named("jigsaw").map(|jigsaw| read_jigsaw(jigsaw, size, joined, draft)).collect();
    let mut jigsaws = jigsaws?.into_iter();
    let (boxes, spot) = match named("noboxes").next() {
        Some(_) => jigsaws.next().unwrap_or_default(),
        None => (houses::usual_boxes(size), Spot::Nowhere),
    };
    draft.set_killer(size, boxes, spot);
    for (regions, spot) in jigsaws {
        regions.into_iter().for_each(|cells| draft.add_new_house(cells, spot.clone()));
    }
    items.iter().for_each(|item| draft.lost_cells |= read_item(item, joined, draft).is_none());
    draft.allow_uncaged();
    Some(())
}

fn read_item(item: &Item<'_>, joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let spot = joined.spot(item.written);
    match (item.name.as_str(), &item.arguments[..]) {
        ("shape" | "jigsaw", _) | ("noboxes", []) => {}
        ("cage", [total, cells @ ..]) => read_cage(total, cells, joined, draft)?,
        ("cage", []) => stop(draft, spot, "this cage has no target")?,
        ("" | "given", givens) => givens.iter().try_for_each(|given| read_given(given, joined, draft))?,
        ("diagonal", [slope @ ("1" | "-1")]) => draft.add_diagonal(*slope == "-1", spot),
        ("windoku", []) => draft.add_windoku(spot),
        ("disjointsets", []) => draft.add_disjoint_groups(spot),
        ("alldifferent", names) if names.len() == usize::from(draft.puzzle.size) => {
            let cells: Option<_> = names.iter().map(|name| read_cell(name, joined, draft)).collect();
            draft.add_new_house(cells?, spot);
        }
        ("alldifferent", names) => add_cage(0, spot, names, joined, draft)?,
        ("noboxes" | "diagonal" | "windoku" | "disjointsets", _) => draft.unknown_rule(spot, &quoted(item.written)),
        _ => draft.unknown_rule(spot, &quoted(&item.written[..item.name.len()])),
    }
    Some(())
}

fn read_shape(item: &Item<'_>, joined: &Joined, draft: &mut Draft<'_>) -> Option<u8> {
    let spot = joined.spot(item.written);
    let sides = item.arguments.first().and_then(|shape| shape.split_once(['x', 'X']));
    let size = sides.filter(|(height, width)| height == width).and_then(|(side, _)| side.parse().ok());
    let size: u64 =
        size.or_else(|| stop(draft, spot.clone(), format!("{} is not a square grid", quoted(item.written))))?;
    let is_usual = |digits: &str| digits.strip_prefix("1-").unwrap_or(digits).parse() == Ok(size);
    if let Some(digits) = item.arguments[1..].iter().find(|digits| !is_usual(digits)) {
        draft.unknown_rule(joined.spot(digits), &format!("digits other than 1 to {size}, {}", quoted(digits)));
        return None;
    }
    draft.any_size(size, spot)
}

fn read_jigsaw(item: &Item<'_>, size: u8, joined: &Joined, draft: &mut Draft<'_>) -> Option<(Vec<Vec<Cell>>, Spot)> {
    let (spot, cell_count) = (joined.spot(item.written), usize::from(size).pow(2));
    let is_shape = |argument: &&str| argument.eq_ignore_ascii_case(&format!("{size}x{size}"));
    match item.arguments.split_last() {
        Some((names, before)) if names.len() == cell_count && before.iter().all(is_shape) => {
            Some((groups(size, names.bytes()).into_values().collect(), spot))
        }
        _ => stop(draft, spot, format!("a jigsaw ends in {cell_count} characters, which name each cell's region")),
    }
}

/// Rows and columns above 9 are letters.
fn read_cell(name: &str, joined: &Joined, draft: &mut Draft<'_>) -> Option<Cell> {
    let number = |digit: u8| char::from(digit).to_digit(17).map(|number| number as u8);
    let cell = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => {
            number(row).zip(number(column)).and_then(|(row, column)| Cell::new(row, column))
        }
        _ => name.parse().ok(),
    };
    cell.or_else(|| stop(draft, joined.spot(name), format!("{} is not a cell such as R4C7", quoted(name))))
}

fn read_cage(total: &str, cells: &[&str], joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let spot = joined.spot(total);
    let target =
        total.parse().ok().or_else(|| stop(draft, spot.clone(), format!("{} is not a target", quoted(total))))?;
    add_cage(target, spot, cells, joined, draft)
}

/// A total of 0 is none.
fn add_cage(total: u64, spot: Spot, cells: &[&str], joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let cells: Option<Vec<_>> =
        cells.iter().map(|name| Some((read_cell(name, joined, draft)?, joined.spot(name)))).collect();
    draft.add_cage(total, if total == 0 { Op::NoClue } else { Op::Add }, spot, cells?);
    Some(())
}

fn read_given(given: &str, joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let spot = joined.spot(given);
    match given.split_once('_').map(|(name, digits)| (name, digits, digits.parse())) {
        Some((name, _, Ok(digit))) => read_cell(name, joined, draft).map(|cell| draft.add_given(cell, digit, spot)),
        Some((_, digits, _)) if digits.contains('_') => {
            draft.unknown_rule(spot, "a cell limited to certain digits");
            None
        }
        _ => stop(draft, spot, format!("{} is not a given such as R3C2_5", quoted(given))),
    }
}
