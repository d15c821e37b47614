//! The game IDs of Simon Tatham's Keen and Solo, which share a code for walls.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Code, Joined, stop, word_starts};
use crate::formats::caging::{CageMap, WrittenClue, areas, borders, refuse_if};
use crate::formats::draft::Draft;
use crate::formats::format::{Format, WriteError};
use crate::formats::text::{split_digits, split_run};
use crate::model::{Cell, Kind, Op, Puzzle};
use crate::printable::quoted;

pub(super) const KEEN: Code = Code { format: Format::KeenId, start: keen_start, signs: ":,_#", read: read_keen };
pub(super) const SOLO: Code = Code { format: Format::SoloId, start: solo_start, signs: ":,_#", read: read_solo };

const KEEN_OPS: [(char, Op); 4] = [('a', Op::Add), ('s', Op::Subtract), ('m', Op::Multiply), ('d', Op::Divide)];
/// The run of open borders that no wall follows.
const KEEN_RUN: usize = 25;
const SOLO_RUN: usize = 26;

/// Where an ID starts whose parameters are, or are not, Solo's.
fn start(line: &str, solo: bool) -> Option<usize> {
    word_starts(line).find(|&start| {
        let (params, rest) = split_run(&line[start..], |sign| sign.is_ascii_alphanumeric());
        let (side, options) = split_digits(params);
        let has_boxes =
            options.strip_prefix(['x', 'X']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let in_link = line[..start].ends_with(".html#");
        let is_seed = rest
            .strip_prefix('#')
            .or(rest.strip_prefix("%23"))
            .is_some_and(|seed| seed.starts_with(char::is_alphanumeric));
        let code = rest.strip_prefix(':').or(rest.strip_prefix("%3A")).unwrap_or("");
        let code = split_run(code, |sign| sign.is_ascii_alphanumeric() || sign == '_').0.as_bytes();
        // A cage such as `12:a1,a2` has neither an underscore nor two letters together.
        let has_run = code.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
            && rest.contains(',')
            && !rest.contains(' ');
        let has_walls = code.contains(&b'_') || has_run || (!code.is_empty() && has_clue_run(rest));
        (1..=2).contains(&side.len())
            && solo == (has_boxes || options.contains(['j', 'k', 'J', 'K']))
            && (has_walls
                || (is_seed && (start == 0 || in_link))
                || (solo && code.len() > if options.contains(['k', 'K']) { 0 } else { 16 }))
    })
}

/// Whether a comma is followed by two clues with nothing between them.
fn has_clue_run(code: &str) -> bool {
    code.split_once(',')
        .is_some_and(|(_, clues)| clues.bytes().all(|sign| sign.is_ascii_alphanumeric()) && clues.len() > 3)
}

fn keen_start(line: &str) -> Option<usize> {
    start(line, false)
}

fn solo_start(line: &str) -> Option<usize> {
    start(line, true)
}

/// The parameters, and the parts of the description.
fn split<'a>(joined: &'a Joined, draft: &mut Draft<'_>) -> Option<(&'a str, Vec<&'a str>)> {
    let spot = joined.spot(&joined.text);
    match joined.text.split_once(':') {
        Some((params, description)) => Some((params, description.split(',').collect())),
        None if joined.text.contains('#') => stop(
            draft,
            spot,
            "this is a random seed, which asks the game to make a puzzle; copy the game ID, with its `:`",
        ),
        None => stop(draft, spot, "expected a game ID, with `:` after its size"),
    }
}

/// The count that a letter stands for, from 1 for `a`.
fn count_of(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() as u8 - b'a') + 1)
}

fn letter_for(count: usize) -> char {
    if count == 0 { '_' } else { char::from(b'a' + count as u8 - 1) }
}

fn read_walls(code: &str, long_run: usize, joined: &Joined, draft: &mut Draft<'_>) -> Option<Vec<Vec<Cell>>> {
    let size = draft.puzzle.size;
    // One final wall ends the code.
    let expected = borders(size).count() + 1;
    let (mut open, mut rest) = (Vec::new(), code);
    while let Some(sign) = rest.chars().next().filter(|_| open.len() <= expected) {
        let run = if sign == '_' { Some(0) } else { count_of(sign) };
        let run =
            run.or_else(|| stop(draft, joined.spot(&rest[..1]), format!("`{sign}` is no part of a code for walls")))?;
        let (repeats, after) = if long_run == KEEN_RUN { split_digits(&rest[1..]) } else { ("", &rest[1..]) };
        for _ in 0..if repeats.is_empty() { 1 } else { repeats.parse().unwrap_or(usize::MAX).min(expected + 1) } {
            open.extend(std::iter::repeat_n(true, run).chain((run != long_run).then_some(false)));
        }
        rest = after;
    }
    if open.len() != expected {
        let found = if open.len() < expected { "too few" } else { "too many" };
        return stop(
            draft,
            joined.spot(code),
            format!("the code gives {found} walls and gaps for a {size}×{size} grid"),
        );
    }
    Some(areas(size, borders(size).zip(open).filter(|&(_, open)| open).map(|(border, _)| border)))
}

fn write_walls(cage_map: &CageMap<'_>, long_run: usize) -> String {
    let (mut code, mut run) = (String::new(), 0);
    for open in borders(cage_map.puzzle.size).map(|border| cage_map.is_open(border)).chain([false]) {
        run += usize::from(open);
        if !open || run == long_run {
            code.push(letter_for(std::mem::take(&mut run)));
        }
    }
    code
}

fn read_keen(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let (params, parts) = split(joined, draft)?;
    let [walls, mut rest] = parts[..] else { return stop(draft, joined.end(), "expected walls, a comma and clues") };
    draft.set_grid(Kind::Calcudoku, split_digits(params).0.parse().unwrap_or(0), joined.spot(params))?;
    let areas = read_walls(walls, KEEN_RUN, joined, draft)?;
    let mut clues = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let (digits, after) = split_digits(&rest[1..]);
        let written = &rest[..=digits.len()];
        let op = KEEN_OPS.iter().find(|(known, _)| letter.eq_ignore_ascii_case(known));
        let (Some(&(_, op)), Ok(target)) = (op, digits.parse()) else {
            return stop(draft, joined.spot(written), format!("{} is not a, s, m or d with a target", quoted(written)));
        };
        clues.push(WrittenClue { target, op: Some(op), spot: joined.spot(written) });
        rest = after;
    }
    if clues.len() != areas.len() {
        return stop(
            draft,
            joined.end(),
            format!("the walls make {} cages, but there are {} clues", areas.len(), clues.len()),
        );
    }
    clues.into_iter().zip(areas).for_each(|(clue, cells)| draft.add_clued(clue, &cells));
    Some(())
}

pub(in crate::formats) fn write_keen(puzzle: &Puzzle) -> Result<String, WriteError> {
    let cage_map = CageMap::new(puzzle);
    cage_map.need_kind(Kind::Calcudoku)?;
    cage_map.need_no_givens()?;
    cage_map.need_all_caged()?;
    cage_map.need_connected()?;
    let mut clues = String::new();
    for cage in &cage_map.cages {
        let (head, count) = (cage.head(), cage.cells.len());
        let Some((letter, op)) = KEEN_OPS.into_iter().find(|&(_, op)| cage.ops() == [op]) else {
            return Err(WriteError::new(format!("it shows every operation, and that of cage {head} is hidden")));
        };
        let too_long = matches!(op, Op::Subtract | Op::Divide) && count > 2;
        refuse_if(too_long.then(|| format!("it has − and ÷ on two cells only, and cage {head} has {count}")))?;
        clues += &format!("{letter}{}", cage.target);
    }
    let walls = write_walls(&cage_map, KEEN_RUN);
    let counted = walls.chars().dedup_with_count().map(|(count, sign)| match count {
        1 | 2 => sign.to_string().repeat(count),
        _ => format!("{sign}{count}"),
    });
    Ok(format!("{}:{},{clues}\n", puzzle.size, counted.format("")))
}

/// The cells that have a number: a letter skips cells, and `_` parts two numbers.
fn read_numbers(code: &str, joined: &Joined, draft: &mut Draft<'_>) -> Option<HashMap<Cell, WrittenClue>> {
    let size = draft.puzzle.size;
    let cell_count = usize::from(size).pow(2);
    let (mut numbers, mut index, mut rest) = (HashMap::new(), 0, code);
    while let Some(sign) = rest.chars().next() {
        let (digits, _) = split_digits(rest);
        let (written, after) = rest.split_at(digits.len().max(1));
        match (digits.parse(), count_of(sign)) {
            (Ok(target @ 1..), _) if index < cell_count => {
                numbers.insert(
                    Cell::from_index(index, size),
                    WrittenClue { target, op: None, spot: joined.spot(written) },
                );
                index += 1;
            }
            (Ok(_), _) => index += 1,
            (_, Some(skipped)) => index += skipped,
            _ if sign == '_' => {}
            _ => {
                return stop(
                    draft,
                    joined.spot(written),
                    format!("{} is not a number or a run of cells", quoted(written)),
                );
            }
        }
        rest = after;
    }
    if index != cell_count {
        return stop(draft, joined.spot(code), format!("this part of the ID covers {index} cells, not {cell_count}"));
    }
    Some(numbers)
}

fn write_numbers(numbers: impl Iterator<Item = Option<u64>>) -> String {
    let runs = numbers.chunk_by(Option::is_some);
    let code = runs.into_iter().map(|(filled, run)| match filled {
        true => run.flatten().join("_"),
        false => run.collect_vec().chunks(SOLO_RUN).map(|skipped| letter_for(skipped.len())).collect(),
    });
    code.collect()
}

fn read_solo(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let (params, parts) = split(joined, draft)?;
    let spot = joined.spot(params);
    let (height, rest) = split_digits(params);
    let width = rest.strip_prefix(['x', 'X']).map(split_digits).filter(|(width, _)| !width.is_empty());
    let (width, options) = width.unwrap_or((height, rest));
    // After `d` comes a difficulty, whose letter is no option.
    let options = options.to_ascii_lowercase().replace("dx", "");
    if let Some((_, rule)) =
        [('x', "diagonals"), ('j', "jigsaw regions")].into_iter().find(|&(option, _)| options.contains(option))
    {
        draft.unknown_rule(spot, rule);
        return None;
    }
    draft.set_boxes(&format!("{height}x{width}"), spot)?;
    let givens = read_numbers(parts[0], joined, draft)?;
    for (cell, given) in givens.into_iter().sorted_by_key(|&(cell, _)| cell) {
        draft.add_given(cell, given.target, given.spot);
    }
    match parts[1..] {
        [] if !options.contains('k') => draft.allow_uncaged(),
        [walls, sums] => {
            let (areas, clues) = (read_walls(walls, SOLO_RUN, joined, draft), read_numbers(sums, joined, draft));
            draft.add_areas(&areas?, &clues?, |_| joined.spot(sums));
        }
        _ => return stop(draft, joined.end(), "expected givens, walls and sums, with commas between"),
    }
    Some(())
}

pub(in crate::formats) fn write_solo(puzzle: &Puzzle) -> Result<String, WriteError> {
    let cage_map = CageMap::new(puzzle);
    cage_map.need_kind(Kind::Killer)?;
    cage_map.need_all_caged()?;
    cage_map.need_connected()?;
    let (height, width) = puzzle.box_shape().unwrap_or_default();
    let givens = write_numbers(puzzle.cells().map(|cell| puzzle.givens.get(&cell).map(|&digit| digit.into())));
    let sums = write_numbers(puzzle.cells().map(|cell| cage_map.headed_by(cell).map(|cage| cage.target)));
    Ok(format!("{height}x{width}k:{givens},{},{sums}\n", write_walls(&cage_map, SOLO_RUN)))
}
