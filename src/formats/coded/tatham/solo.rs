//! Solo's IDs: `AxBk:GIVENS,WALLS,SUMS`. A jigsaw has its regions' walls after the givens.

use std::collections::HashMap;

use itertools::Itertools;

use super::{SOLO_RUN, count_of, letter_for, need_walled_cages, read_walls, split, write_walls};
use crate::formats::caging::{CageMap, WrittenClue, refuse_if};
use crate::formats::coded::{Joined, stop};
use crate::formats::draft::Draft;
use crate::formats::format::WriteError;
use crate::formats::houses;
use crate::formats::text::split_digits;
use crate::model::{Cell, Feature, Kind, Puzzle, pieces};
use crate::printable::quoted;

/// The cells that have a number: a letter skips cells, and `_` parts two numbers.
fn read_numbers(code: &str, size: u8, joined: &Joined, draft: &mut Draft<'_>) -> Option<HashMap<Cell, WrittenClue>> {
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

#[derive(Default)]
struct Params {
    height: u8,
    width: u8,
    is_killer: bool,
    is_jigsaw: bool,
    has_diagonals: bool,
}

/// The parameters as the game reads them, or the first that it does not know.
fn read_params(text: &str) -> Result<Params, &str> {
    let (height, rest) = split_digits(text);
    let width = rest.strip_prefix(['x', 'X']).map(split_digits).filter(|(width, _)| !width.is_empty());
    let mut rest = width.map_or(rest, |(_, rest)| rest);
    let side = |digits: &str| digits.parse().unwrap_or(0);
    let mut params = Params { height: side(height), width: side(width.map_or(height, |it| it.0)), ..Params::default() };
    let without = |text, letters: &str| {
        str::strip_prefix(text, |letter: char| letters.contains(letter.to_ascii_lowercase())).unwrap_or(text)
    };
    while let Some((option, after)) = rest.split_at_checked(1) {
        rest = after;
        match option.to_ascii_lowercase().as_str() {
            "k" => params.is_killer = true,
            "x" => params.has_diagonals = true,
            "j" => params.is_jigsaw = true,
            // A symmetry, or a difficulty. There is none called `x`, so `dx` has diagonals.
            "a" | "r" => rest = split_digits(rest).1,
            "m" => rest = split_digits(without(rest, "d")).1,
            "d" => rest = without(rest, "tbiaeu"),
            _ => return Err(option),
        }
    }
    if params.is_jigsaw && width.is_none() {
        params.width = 1;
    }
    params.is_jigsaw |= params.width == 1;
    Ok(params)
}

pub(in crate::formats::coded) fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let (written, parts) = split(joined, draft)?;
    let spot = joined.spot(written);
    let Params { height, width, is_killer, is_jigsaw, has_diagonals } = match read_params(written) {
        Ok(params) => params,
        Err(option) => return stop(draft, joined.spot(option), format!("{} is no option of Solo", quoted(option))),
    };
    let size = draft.any_size(u64::from(height) * u64::from(width), spot.clone())?;
    let (regions, cages) = match (is_jigsaw, &parts[1..]) {
        (true, [walls, cages @ ..]) => (read_walls(walls, size, SOLO_RUN, joined, draft)?, cages),
        (true, []) => return stop(draft, joined.end(), "expected the walls of the jigsaw's regions, after a comma"),
        (false, cages) => (houses::boxes(height, width), cages),
    };
    draft.set_killer(size, regions, spot);
    draft.puzzle.houses.diagonals = has_diagonals;
    let givens = read_numbers(parts[0], size, joined, draft)?;
    for (cell, given) in givens.into_iter().sorted_by_key(|&(cell, _)| cell) {
        draft.add_given(cell, given.target, given.spot);
    }
    match cages {
        [] if !is_killer => draft.allow_uncaged(),
        [walls, sums] => {
            let (areas, clues) =
                (read_walls(walls, size, SOLO_RUN, joined, draft), read_numbers(sums, size, joined, draft));
            draft.add_areas(&areas?, &clues?, |_| joined.spot(sums));
        }
        _ if is_jigsaw => {
            return stop(draft, joined.end(), "expected givens, regions, walls and sums, with commas between");
        }
        _ => return stop(draft, joined.end(), "expected givens, walls and sums, with commas between"),
    }
    Some(())
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let (cage_map, size) = (CageMap::new(puzzle), puzzle.size);
    cage_map.need_kind(Kind::Killer)?;
    cage_map.need_only(|feature| matches!(feature, Feature::Diagonals | Feature::Regions))?;
    need_walled_cages(&cage_map)?;
    let single = cage_map.cages.iter().find(|cage| cage.cells.len() == 1);
    refuse_if(single.map(|cage| format!("it has no cage of one cell, and cage {} is one", cage.head())))?;
    refuse_if((puzzle.has_diagonals() && size < 4).then(|| "it has diagonals from size 4 only".to_owned()))?;
    let (shape, regions) = match puzzle.regions() {
        None => {
            (puzzle.box_shape().map(|(height, width)| format!("{height}x{width}")).unwrap_or_default(), String::new())
        }
        Some(regions) => (format!("{size}j"), write_regions(regions, size)? + ","),
    };
    let diagonals = if puzzle.has_diagonals() { "x" } else { "" };
    let givens = write_numbers(puzzle.cells().map(|cell| puzzle.givens.get(&cell).map(|&digit| digit.into())));
    let walls = write_walls(size, |border| cage_map.is_open(border), SOLO_RUN);
    let sums = write_numbers(puzzle.cells().map(|cell| cage_map.headed_by(cell).map(|cage| cage.target)));
    Ok(format!("{shape}{diagonals}k:{givens},{regions}{walls},{sums}\n"))
}

fn write_regions(regions: &[Vec<Cell>], size: u8) -> Result<String, WriteError> {
    refuse_if(regions.is_empty().then(|| "it always has boxes or regions, and this has none".to_owned()))?;
    let split = regions.iter().position(|cells| pieces(cells).len() > 1);
    refuse_if(split.map(|index| format!("it has only walls between cells, and region {} is in pieces", index + 1)))?;
    let region = |index: usize| regions.iter().position(|cells| cells.contains(&Cell::from_index(index, size)));
    Ok(write_walls(size, |(one, other)| region(one) == region(other), SOLO_RUN))
}
