//! SumoCue's string: `SumoCueV1`, `D` for diagonals, then for each cell `=` and its cage's total, or `+` and the index
//! of a cage-mate. `J` and a number after either is the cell's region.

use super::{Code, Joined, find_ignoring_case, stop};
use crate::formats::caging::{WrittenClue, groups};
use crate::formats::draft::Draft;
use crate::formats::text::split_digits;
use crate::formats::{Format, houses};
use crate::printable::quoted;

pub(super) const CODE: Code = Code { format: Format::Sumocue, start, signs: "=+", read };

const MARK: &str = "SumoCueV";
const SIZE: u8 = 9;
const CELLS: usize = 81;

struct Entry<'a> {
    is_head: bool,
    /// The total, or the cage-mate.
    number: usize,
    region: Option<usize>,
    written: &'a str,
}

fn start(line: &str) -> Option<usize> {
    find_ignoring_case(line, MARK).filter(|&start| line[start..].contains(['=', '%']))
}

fn entry(text: &str) -> Option<(Entry<'_>, &str)> {
    let (number, rest) = split_digits(text.strip_prefix(['=', '+'])?);
    let (region, rest) = match rest.strip_prefix(['J', 'j']).map(split_digits) {
        Some((region, rest)) => (Some(region.parse().ok()?), rest),
        None => (None, rest),
    };
    let written = &text[..text.len() - rest.len()];
    Some((Entry { is_head: text.starts_with('='), number: number.parse().ok()?, region, written }, rest))
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    // Spaces are lost plus signs if the entries are too few without them.
    let text = joined.with_pluses.as_ref().filter(|_| joined.text.matches(['=', '+']).count() < CELLS);
    let text = text.unwrap_or(&joined.text);
    let (head, mut rest) = text.split_at(text.find(['=', '+']).unwrap_or(text.len()));
    let has_diagonals = head.eq_ignore_ascii_case("SumoCueV1D");
    if !has_diagonals && !head.eq_ignore_ascii_case("SumoCueV1") {
        return stop(draft, joined.spot(head), format!("expected `SumoCueV1` or `SumoCueV1D`, found {}", quoted(head)));
    }
    let mut entries = Vec::new();
    while !rest.is_empty() {
        let message = || format!("expected an entry such as `=14` or `+7`, found {}", quoted(rest));
        let (next, after) = entry(rest).or_else(|| stop(draft, joined.spot(rest), message()))?;
        entries.push(next);
        rest = after;
    }
    if entries.len() != CELLS {
        return stop(draft, joined.end(), format!("expected {CELLS} entries, one a cell, but found {}", entries.len()));
    }
    let regions = match entries.iter().find(|entry| entry.region.is_some() != entries[0].region.is_some()) {
        Some(odd) => return stop(draft, joined.spot(odd.written), "some entries have a region, `J`, and some do not"),
        None if entries[0].region.is_none() => houses::usual_boxes(SIZE),
        None => groups(SIZE, entries.iter().map(|entry| entry.region))
            .sorted_unstable_by(|a, _, b, _| a.cmp(b))
            .map(|(_, cells)| cells)
            .collect(),
    };
    draft.set_killer(SIZE, regions, joined.spot(head));
    draft.puzzle.houses.diagonals = has_diagonals;
    let head_of = |index: usize| {
        let way = std::iter::successors(Some(index), |&index| Some(entries.get(index)?.number));
        way.take(CELLS).find(|&index| entries.get(index).is_some_and(|entry| entry.is_head))
    };
    for (head, cells) in groups(SIZE, (0..CELLS).map(head_of)) {
        let Entry { number, written, .. } = entries[head.unwrap_or(cells[0].index(SIZE))];
        match head {
            None => draft.fault(joined.spot(written), format!("the entry of {} leads to no cage's total", cells[0])),
            Some(_) if number == 0 && cells.len() == 1 => {}
            Some(_) => draft.add_clued(WrittenClue::total(number as u64, joined.spot(written)), &cells),
        }
    }
    draft.allow_uncaged();
    Some(())
}
