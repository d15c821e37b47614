//! Rows that name each cell's cage, and a clue for each name.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use super::{Frame, Header, lists_givens, write_clue, write_frame};
use crate::formats::caging::{CageMap, WrittenClue, groups};
use crate::formats::draft::{Draft, Spot};
use crate::formats::text::{self, split_digits, split_run};
use crate::formats::{ReadOptions, words};
use crate::model::{MAX_SIZE, Op, Puzzle};
use crate::printable::quoted;

const UNCAGED: &str = ".";

/// The names in a line that could be a row of the map.
fn row(line: &str) -> Option<Vec<&str>> {
    let fields = text::fields(line).collect_vec();
    let is_number = |field: &str| field.parse::<u64>().is_ok();
    let is_clue = matches!(fields[..], [name, "x" | "X", target] | [name, target, "x" | "X"] if is_number(target) && !is_number(name));
    let is_plain = fields.iter().all(|field| field.chars().all(|sign| sign.is_alphanumeric() || sign == '.'));
    let is_frame = lists_givens(line) || (line.contains(char::is_alphabetic) && Header::parse(line).is_some());
    if is_clue || !is_plain || is_frame {
        return None;
    }
    // Spaces may part boxes rather than cells.
    let box_width = fields.iter().map(|field| field.chars().count()).all_equal_value().unwrap_or(1);
    let in_boxes = box_width > 1 && fields.len() <= box_width && !fields.iter().any(|field| is_number(field));
    let fewest = if fields.len() == 1 && !is_number(fields[0]) { 2 } else { 3 };
    let names = match fields.len() == 1 || in_boxes {
        true => fields.iter().flat_map(|field| field.split_inclusive(|_| true)).collect(),
        false => fields,
    };
    (names.len() >= fewest).then_some(names)
}

/// The widest run of as many rows as each has names. Of a run that is too long, as with a title of just that
/// length, it is the part with the fewest different names.
fn find_square(rows: &[Option<Vec<&str>>]) -> Option<Range<usize>> {
    let width = |index: usize| rows[index].as_ref().map_or(0, Vec::len);
    let squares = (0..rows.len()).map(|start| start..start + width(start)).filter(|square| {
        (3..=usize::from(MAX_SIZE) + 9).contains(&square.len())
            && square.end <= rows.len()
            && square.clone().all(|index| width(index) == square.len())
    });
    let names = |square: &Range<usize>| rows[square.clone()].iter().flatten().flatten().unique().count();
    squares.max_set_by_key(Range::len).into_iter().take(MAX_SIZE.into()).min_by_key(names)
}

/// The longest run of rows, which is the map if its shape is off.
fn find_run(rows: &[Option<Vec<&str>>]) -> Option<Range<usize>> {
    let runs = (0..rows.len()).chunk_by(|&index| rows[index].is_some());
    let runs = runs.into_iter().filter(|(is_row, _)| *is_row).filter_map(|(_, run)| run.minmax().into_option());
    runs.map(|(first, last)| first..last + 1).filter(|run| run.len() >= 2).max_by_key(Range::len)
}

/// Whether the text has a map, or a misshapen one with clues.
pub(in crate::formats) fn is_present(text: &str, needs_clue: bool) -> bool {
    let rows = text::lines(text).map(row).collect_vec();
    let has_clue =
        text::lines(text).any(|line| row(line).is_none() && Header::parse(line).is_none() && clues(line).is_ok());
    if has_clue { find_run(&rows).is_some() } else { !needs_clue && find_square(&rows).is_some() }
}

struct NamedClue<'a> {
    name: &'a str,
    target: u64,
    op: Option<Op>,
    text: &'a str,
}

/// The clues of a line, or the part that is not one.
fn clues(line: &str) -> Result<Vec<NamedClue<'_>>, &str> {
    let (mut rest, mut found) = (line, Vec::new());
    while !rest.is_empty() {
        let (clue, after) = clue(rest).ok_or(rest)?;
        found.push(clue);
        rest = skip_gap(after);
    }
    Ok(found)
}

fn skip_gap(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', ',', ';', '"', '\''])
}

fn split_op(text: &str) -> Option<(Op, &str)> {
    let sign = text.chars().next()?;
    Some((words::op(sign)?, &text[sign.len_utf8()..]))
}

/// `a=60x`, `a: 1-` or `A - 3`.
fn clue(text: &str) -> Option<(NamedClue<'_>, &str)> {
    let (name, rest) = split_run(text, char::is_alphanumeric);
    let rest = skip_gap(rest);
    let rest = skip_gap(rest.strip_prefix([':', '=']).unwrap_or(rest));
    let leading = split_op(rest);
    let (digits, rest) = split_digits(leading.map_or(rest, |(_, rest)| skip_gap(rest)));
    // After a gap, an `x` with a clue of its own is the next name.
    let is_name = |after: &str| {
        skip_gap(rest).starts_with(['x', 'X']) && skip_gap(rest).len() < rest.len() && {
            let next = skip_gap(after).chars().next();
            after.starts_with(char::is_alphabetic) || next.is_some_and(|next| !next.is_alphabetic())
        }
    };
    let trailing = split_op(skip_gap(rest)).filter(|&(_, after)| leading.is_none() && !is_name(after));
    let rest = trailing.map_or(rest, |(_, after)| after);
    let op = leading.or(trailing).map(|(op, _)| op);
    let clue = NamedClue { name, target: digits.parse().ok()?, op, text: &text[..text.len() - rest.len()] };
    (!name.is_empty()).then_some((clue, rest))
}

pub(in crate::formats) fn read(text: &str, options: &ReadOptions, draft: &mut Draft<'_>) {
    let lines = text::lines(text).collect_vec();
    let rows = lines.iter().map(|line| row(line)).collect_vec();
    let Some(map) = find_square(&rows) else { return report_shape(&lines, &rows, draft) };
    let names = rows[map.clone()].iter().flatten().flatten().copied().collect_vec();
    let mut frame = Frame::default();
    let mut all_clues = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(index, _)| !map.contains(index)) {
        let first_word = split_run(line, char::is_alphanumeric).0;
        let is_named = names.iter().any(|name| name.eq_ignore_ascii_case(first_word));
        let is_short = first_word.chars().count() <= 2;
        match clues(line) {
            Ok(found) if is_named || (is_short && found[0].op.is_some()) => all_clues.extend(found),
            _ if frame.take(line, draft) => {}
            Err(rest) if is_named && !has_long_word(line) => {
                draft.lost_cells = true;
                draft.fault_at(rest, format!("expected a clue with a target, such as `a=12+`, found {}", quoted(rest)));
            }
            _ => draft.take_prose(line, index < map.start && all_clues.is_empty()),
        }
    }
    if let Some(size) = frame.set_grid(map.len() as u64, all_clues.iter().map(|clue| clue.op), options, draft) {
        frame.add_givens(options, draft);
        add_cages(size, &names, &all_clues, draft);
    }
}

fn has_long_word(line: &str) -> bool {
    line.split(|sign: char| !sign.is_alphabetic()).any(|word| word.len() > 3)
}

fn report_shape(lines: &[&str], rows: &[Option<Vec<&str>>], draft: &mut Draft<'_>) {
    let Some(run) = find_run(rows) else {
        return draft.fault(Spot::Nowhere, "found no rows that name each cell's cage");
    };
    let widths = run.clone().map(|index| rows[index].as_ref().map_or(0, Vec::len)).collect_vec();
    let usual =
        widths.iter().counts().into_iter().max_by_key(|&(width, count)| (count, width)).map_or(0, |(&width, _)| width);
    for (index, width) in run.clone().zip(&widths).filter(|&(_, &width)| width != usual) {
        draft.fault_at(lines[index], format!("this row of the map has {width} cells, and the others have {usual}"));
    }
    if !draft.has_faults() {
        let shape = format!("the map has {} rows of {usual} cells", run.len());
        draft.fault_at(lines[run.start], format!("{shape}: a grid is square, and at most {MAX_SIZE}×{MAX_SIZE}"));
    }
}

fn add_cages(size: u8, names: &[&str], clues: &[NamedClue<'_>], draft: &mut Draft<'_>) {
    let known: HashSet<&str> = names.iter().copied().collect();
    let has = |case: fn(char) -> bool| names.iter().any(|name| name.contains(case));
    let one_case = !(has(char::is_lowercase) && has(char::is_uppercase));
    let mut by_name = HashMap::new();
    for clue in clues {
        let folded = || known.iter().find(|name| one_case && name.eq_ignore_ascii_case(clue.name));
        match known.get(clue.name).or_else(folded) {
            None => draft.fault_at(clue.text, format!("no cell of the map is named {}", quoted(clue.name))),
            Some(&name) if by_name.insert(name, clue).is_some() => {
                draft.fault_at(
                    clue.text,
                    format!("the cage named {} has two clues; put `---` between two puzzles", quoted(name)),
                );
            }
            Some(_) => {}
        }
    }
    // Where the names are letters, each digit is a cage of its own.
    let digit =
        |name: &str| name.parse::<u64>().ok().filter(|_| has(char::is_alphabetic) && !by_name.contains_key(name));
    let keys = names.iter().enumerate().map(|(index, &name)| (name, digit(name).map(|digit| (digit, index))));
    for ((name, digit), cells) in groups(size, keys) {
        match (by_name.get(name), digit) {
            (Some(clue), _) => {
                draft.add_clued(WrittenClue { target: clue.target, op: clue.op, spot: draft.spot(clue.text) }, &cells)
            }
            (_, Some((target, _))) => draft.add_clued(WrittenClue { target, op: None, spot: draft.spot(name) }, &cells),
            _ if name == UNCAGED => {
                draft.puzzle.partial |= cells.iter().any(|cell| !draft.puzzle.givens.contains_key(cell))
            }
            _ => {
                draft.lost_cells = true;
                draft.fault_at(name, format!("cage {}, named {}, has no clue with a target", cells[0], quoted(name)));
            }
        }
    }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let cage_map = CageMap::new(puzzle);
    let letters = || ('a'..='z').chain('A'..='Z').map(String::from);
    let names = match cage_map.cages.len() <= letters().count() {
        true => letters().collect_vec(),
        false => ('a'..='z').cartesian_product('a'..='z').map(|(first, second)| format!("{first}{second}")).collect(),
    };
    let width = names[0].len();
    let name = |owner: &Option<usize>| format!("{:width$}", owner.map_or(UNCAGED, |owner| &names[owner]));
    let rows = cage_map
        .owners
        .chunks(puzzle.size.into())
        .map(|row| row.iter().map(name).join(" ").trim_end().to_owned() + "\n");
    let clues =
        cage_map.cages.iter().zip(&names).map(|(cage, name)| format!("{name}: {}\n", write_clue(cage, puzzle.kind)));
    write_frame(puzzle) + &rows.chain(clues).collect::<String>()
}
