//! The forums' string: `3x3::k:`, then for each cell 256 × its cage's total + the cage's id.

use itertools::Itertools;

use super::{Code, Joined, find_ignoring_case, stop, word_starts};
use crate::formats::caging::{CageMap, WrittenClue, groups, refuse_if};
use crate::formats::draft::Draft;
use crate::formats::format::{Format, WriteError};
use crate::formats::houses;
use crate::model::{Feature, Kind, Puzzle};
use crate::printable::quoted;

pub(super) const CODE: Code = Code { format: Format::PsString, start, signs: ":", read };

/// The cage ids that fit below the total.
const IDS: u64 = 256;

fn start(line: &str) -> Option<usize> {
    let end = find_ignoring_case(line, ":k:")?;
    word_starts(&line[..end]).find(|&start| {
        let shape = line[start..end].split_once(':').and_then(|(shape, _)| shape.split_once(['x', 'X']));
        shape.is_some_and(|(height, width)| height.parse::<u8>().is_ok() && width.parse::<u8>().is_ok())
    })
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let fields = joined.text.trim_end_matches(':').split(':').collect_vec();
    let [shape, flags, "k" | "K", ref fields @ ..] = fields[..] else {
        return stop(draft, joined.spot(&joined.text), "expected a string that starts `3x3::k:`");
    };
    let size = draft.set_boxes(shape, joined.spot(shape))?;
    for flag in flags.split_inclusive(|_| true) {
        match flag {
            "d" | "D" => draft.puzzle.houses.diagonals = true,
            "2" => draft.add_windoku(joined.spot(flag)),
            _ => draft.unknown_rule(joined.spot(flag), &quoted(flag)),
        }
    }
    let cell_count = usize::from(size).pow(2);
    // A post may go on with its answer, but not with what could be one more cell.
    let could_be_cell = |field: &&str| field.len() <= 6 && field.bytes().all(|byte| byte.is_ascii_digit());
    let Some((fields, more)) =
        fields.split_at_checked(cell_count).filter(|(_, more)| !more.first().is_some_and(could_be_cell))
    else {
        return stop(
            draft,
            joined.end(),
            format!("expected {cell_count} numbers, one a cell, but found {}", fields.len()),
        );
    };
    if let Some(first) = more.first() {
        draft.note(joined.spot(first), format!("the string ends at number {cell_count}, and what follows is ignored"));
    }
    for field in fields.iter().filter(|field| field.parse::<u64>().is_err()) {
        draft.fault(joined.spot(field), format!("expected a number, found {}", quoted(field)));
    }
    let numbers: Vec<u64> = fields.iter().map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let (last, earlier) = numbers.split_last()?;
    if more.is_empty() && !joined.text.ends_with(':') && !earlier.contains(last) {
        return stop(
            draft,
            joined.end(),
            format!("the last of the {cell_count} numbers has no `:`, and may be cut short"),
        );
    }
    for (number, cells) in groups(size, numbers).into_iter().filter(|&(number, _)| number >= IDS) {
        draft.add_clued(
            WrittenClue { target: number / IDS, op: None, spot: joined.spot(fields[cells[0].index(size)]) },
            &cells,
        );
    }
    draft.allow_uncaged();
    Some(())
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let cage_map = CageMap::new(puzzle);
    cage_map.need_kind(Kind::Killer)?;
    refuse_if((puzzle.size != 9).then(|| format!("it is for 9×9 grids, and this is {0}×{0}", puzzle.size)))?;
    cage_map.need_no_givens()?;
    let is_windoku = houses::sorted(puzzle.extra_houses()) == houses::windoku() && !puzzle.has_diagonals();
    cage_map.need_only(|feature| feature == Feature::Diagonals || (feature == Feature::Houses && is_windoku))?;
    let flag = if is_windoku {
        "2"
    } else if puzzle.has_diagonals() {
        "d"
    } else {
        ""
    };
    let number = |owner: usize| cage_map.cages[owner].target * IDS + owner as u64;
    Ok(format!("3x3:{flag}:k:{}:\n", cage_map.owners.iter().map(|owner| owner.map_or(0, number)).format(":")))
}
