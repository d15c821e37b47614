//! Rows that name each cell's cage, and a clue for each name.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use super::map_clues::{NamedClue, bare_clues, clues};
use super::tokens::cell_name;
use super::{Frame, Header, house_lines, is_frame_statement, relations, write_clue, write_frame};
use crate::formats::ReadOptions;
use crate::formats::caging::{CageMap, WrittenClue, groups};
use crate::formats::draft::{Draft, Spot};
use crate::formats::text::{self, split_run};
use crate::model::{Cell, MAX_SIZE, Op, Puzzle};
use crate::printable::quoted;

const UNCAGED: &str = ".";

/// The names in a line that could be a row of the map.
fn row(line: &str) -> Option<Vec<&str>> {
    let fields = text::fields(line).collect_vec();
    let is_number = |field: &str| field.parse::<u64>().is_ok();
    let is_clue = matches!(fields[..], [name, "x" | "X" | "mod", target] | [name, target, "x" | "X" | "mod"] if is_number(target) && !is_number(name));
    let is_plain = fields.iter().all(|field| field.chars().all(|sign| sign.is_alphanumeric() || sign == '.'));
    let is_frame = is_frame_statement(line) || (line.contains(char::is_alphabetic) && Header::parse(line).is_some());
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

/// A map on one line, with the clues under it or above.
fn find_strip(lines: &[&str], rows: &[Option<Vec<&str>>]) -> Option<Range<usize>> {
    let is_strip = |index: &usize| {
        let names = rows[*index].as_deref().unwrap_or_default();
        let side = names.len().isqrt();
        let has_repeats = names.iter().unique().count() * 4 <= names.len() * 3;
        (3..=MAX_SIZE.into()).contains(&side)
            && side * side == names.len()
            && has_repeats
            && bare_clues(lines[*index]).is_none()
    };
    (0..rows.len())
        .filter(is_strip)
        .max_by_key(|&index| rows[index].as_ref().map(Vec::len))
        .map(|index| index..index + 1)
}

/// The lines of the map: a square, or else a strip.
fn find_map(lines: &[&str], rows: &[Option<Vec<&str>>]) -> Option<Range<usize>> {
    let square = find_square(rows);
    let Some(strip) = find_strip(lines, rows) else { return square };
    let is_totals = |index: usize| bare_clues(lines[index]).is_some();
    let is_better = match &square {
        // Totals may happen to stand in a square.
        Some(square) => {
            strip.end == square.start
                && square.clone().all(is_totals)
                && lines[strip.start].len() > 2 * square.len().pow(2)
        }
        // A row of a misshapen map is no strip.
        None => {
            rows.iter().flatten().filter(|row| Some(row.len()) == rows[strip.start].as_ref().map(Vec::len)).count() < 3
        }
    };
    if is_better { Some(strip) } else { square }
}

/// The longest run of rows, which is the map if its shape is off.
fn find_run(rows: &[Option<Vec<&str>>]) -> Option<Range<usize>> {
    let runs = (0..rows.len()).chunk_by(|&index| rows[index].is_some());
    let runs = runs.into_iter().filter(|(is_row, _)| *is_row).filter_map(|(_, run)| run.minmax().into_option());
    runs.map(|(first, last)| first..last + 1).filter(|run| run.len() >= 2).max_by_key(Range::len)
}

/// Whether the text has a map, or a misshapen one with clues.
pub(in crate::formats) fn is_present(text: &str, needs_clue: bool) -> bool {
    let lines = super::lines(text).collect_vec();
    let rows = lines.iter().map(|line| row(line)).collect_vec();
    let is_clue = |line: &&str| {
        row(line).is_none() && Header::parse(line).is_none() && !is_frame_statement(line) && clues(line).is_ok()
    };
    let has_totals =
        |map: Range<usize>| map.len() > 1 || lines.get(map.end).is_some_and(|line| bare_clues(line).is_some());
    match lines.iter().any(is_clue) {
        true => find_run(&rows).is_some() || find_map(&lines, &rows).is_some(),
        false => find_map(&lines, &rows).is_some_and(|map| (!needs_clue || map.len() == 1) && has_totals(map)),
    }
}

pub(in crate::formats) fn read(text: &str, options: &ReadOptions, draft: &mut Draft<'_>) {
    let lines = super::lines(text).collect_vec();
    let rows = lines.iter().map(|line| row(line)).collect_vec();
    let Some(map) = find_map(&lines, &rows) else { return report_shape(&lines, &rows, draft) };
    let names = rows[map.clone()].iter().flatten().flatten().copied().collect_vec();
    let (size, known) =
        (names.len().isqrt() as u8, names.iter().copied().filter(|&name| name != UNCAGED).unique().collect_vec());
    let has_letters = known.iter().any(|name| name.contains(char::is_alphabetic));
    let mut frame = Frame::new(text);
    let (mut all_clues, mut totals, mut compared) = (Vec::new(), Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate().filter(|(index, _)| !map.contains(index)) {
        let first_word = split_run(line, char::is_alphanumeric).0;
        let is_named = known.iter().any(|name| name.eq_ignore_ascii_case(first_word));
        let is_short = first_word.chars().count() <= 2;
        let bare = bare_clues(line).filter(|_| all_clues.is_empty()).unwrap_or_default();
        match (clues(line), &bare[..]) {
            // The size and the number of cages.
            (_, [side, count])
                if index + 1 == map.start && side.target == u64::from(size) && side.op.or(count.op).is_none() =>
            {
                if count.target != known.len() as u64 {
                    draft.fault_at(
                        count.text,
                        format!("the header gives {} cages, but the map has {}", count.target, known.len()),
                    );
                }
            }
            (_, [_, ..]) if index >= map.end && has_letters => totals.extend(bare),
            (Ok(found), _) if is_named || (is_short && found[0].op.is_some()) => all_clues.extend(found),
            _ if frame.take(line, draft) => {}
            (clues, _) => {
                match (relations::parse(line, |name| known.contains(&name) || cell_name(name).is_some()), clues) {
                    (Some(found), _) => compared.extend(found),
                    (_, Err(rest)) if (is_named && !has_long_word(line)) || line.contains(['<', '>']) => {
                        draft.lost_cells = true;
                        let expected = "a clue with a target, such as `a=12+`, or a relation such as `a > b`";
                        draft.fault_at(rest, format!("expected {expected}, found {}", quoted(rest)));
                    }
                    _ => draft.take_prose(line, index < map.start && all_clues.is_empty()),
                }
            }
        }
    }
    all_clues.extend(name_totals(totals, &known, draft));
    // A cage that is compared needs no clue.
    let unclued = compared.iter().flat_map(|&(left, _, right)| [left, right]).unique();
    let unclued =
        unclued.filter(|name| known.contains(name) && !all_clues.iter().any(|clue| clue.name == *name)).collect_vec();
    if let [first, ..] = unclued[..] {
        draft.note(draft.spot(first), format!("read with no clue in the cages named {}", unclued.iter().format(", ")));
    }
    all_clues.extend(unclued.into_iter().map(|name| NamedClue { name, target: 0, op: Some(Op::NoClue), text: name }));
    if frame.set_grid(size.into(), all_clues.iter().map(|clue| clue.op), options, draft).is_some() {
        frame.add_givens(options, draft);
        add_cages(size, &names, &all_clues, draft);
        let head =
            |name: &str| names.iter().position(|&other| other == name).map(|index| Cell::from_index(index, size));
        frame.add_relations(compared, head, options, draft);
    }
}

/// Gives bare totals to the names from `A` to `Z`, and then from `a` to `z`.
fn name_totals<'a>(totals: Vec<NamedClue<'a>>, names: &[&'a str], draft: &mut Draft<'_>) -> Vec<NamedClue<'a>> {
    let names = names.iter().filter(|name| name.contains(char::is_alphabetic)).sorted().collect_vec();
    if let Some(last) = totals.last().filter(|_| totals.len() != names.len()) {
        draft
            .fault_at(last.text, format!("there are {} totals for the {} cages of the map", totals.len(), names.len()));
    }
    names.into_iter().zip(totals).map(|(name, total)| NamedClue { name, ..total }).collect()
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
            _ if draft.is_layout => draft.add_clued(WrittenClue::none(draft.spot(name)), &cells),
            _ => {
                draft.lost_cells = true;
                draft.fault_at(
                    name,
                    format!(
                        "cage {}, named {}, has no clue with a target; `?` stands for none",
                        cells[0],
                        quoted(name)
                    ),
                );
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
    let relations = relations::write(puzzle, |cell| name(&cage_map.owners[cell.index(puzzle.size)]));
    write_frame(puzzle) + &rows.chain(clues).collect::<String>() + &relations + &house_lines::write_map(puzzle)
}
