//! Keen's IDs: `N:WALLS,CLUES`, with the clues in the order of the cages' first cells.

use itertools::Itertools;

use super::{KEEN_RUN, need_walled_cages, read_walls, split, write_walls};
use crate::formats::caging::{CageMap, WrittenClue, refuse_if};
use crate::formats::coded::{Joined, stop};
use crate::formats::draft::Draft;
use crate::formats::format::WriteError;
use crate::formats::text::split_digits;
use crate::model::{Kind, Op, Puzzle};
use crate::printable::quoted;

const OPS: [(char, Op); 4] = [('a', Op::Add), ('s', Op::Subtract), ('m', Op::Multiply), ('d', Op::Divide)];
/// The game keeps a clue's operation in the bits from this one up.
const TARGET_BOUND: u64 = 1 << 29;

pub(in crate::formats::coded) fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let (params, parts) = split(joined, draft)?;
    let [walls, mut rest] = parts[..] else { return stop(draft, joined.end(), "expected walls, a comma and clues") };
    let (size, options) = split_digits(params);
    // A difficulty, and `m` for multiplication only.
    let known = options.to_ascii_lowercase().replace('m', "");
    if !matches!(known.as_bytes(), [] | [b'd', b'e' | b'n' | b'h' | b'x' | b'u']) {
        return stop(draft, joined.spot(options), format!("{} is no option of Keen", quoted(options)));
    }
    let size = draft.set_grid(Kind::Calcudoku, size.parse().unwrap_or(0), joined.spot(params))?;
    let areas = read_walls(walls, size, KEEN_RUN, joined, draft)?;
    let mut clues = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let (digits, after) = split_digits(&rest[1..]);
        let written = &rest[..=digits.len()];
        let op = OPS.iter().find(|(known, _)| letter.eq_ignore_ascii_case(known));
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

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let cage_map = CageMap::new(puzzle);
    cage_map.need_kind(Kind::Calcudoku)?;
    cage_map.need_no_givens()?;
    cage_map.need_only(|_| false)?;
    need_walled_cages(&cage_map)?;
    let mut clues = String::new();
    for cage in &cage_map.cages {
        let (head, count) = (cage.head(), cage.cells.len());
        let Some((letter, op)) = OPS.into_iter().find(|&(_, op)| cage.ops() == [op]) else {
            return Err(WriteError::new(format!("it shows every operation, and that of cage {head} is hidden")));
        };
        let too_long = matches!(op, Op::Subtract | Op::Divide) && count > 2;
        refuse_if(too_long.then(|| format!("it has − and ÷ on two cells only, and cage {head} has {count}")))?;
        let too_large = cage.target >= TARGET_BOUND;
        refuse_if(too_large.then(|| format!("its targets are below {TARGET_BOUND}, and that of cage {head} is not")))?;
        clues += &format!("{letter}{}", cage.target);
    }
    let walls = write_walls(puzzle.size, |border| cage_map.is_open(border), KEEN_RUN);
    let counted = walls.chars().dedup_with_count().map(|(count, sign)| match count {
        1 | 2 => sign.to_string().repeat(count),
        _ => format!("{sign}{count}"),
    });
    Ok(format!("{}:{},{clues}\n", puzzle.size, counted.format("")))
}
