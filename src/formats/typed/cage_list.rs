//! One cage a line: its target, operation and cells, in any order.

use itertools::Itertools;

use super::tokens::CellName;
use super::{Frame, Header, Line, columns, numbered, relations, signs, write_clue, write_frame, write_regions};
use crate::formats::caging::WrittenClue;
use crate::formats::draft::{Draft, Spot};
use crate::formats::{Letters, ReadOptions, text};
use crate::model::{Cell, Puzzle};

/// The lines, with one that holds several cages between semicolons taken as several.
pub(in crate::formats) fn statements(text: &str) -> impl Iterator<Item = &str> {
    super::lines(text).flat_map(|line| {
        let parts = line.split(';').map(str::trim).filter(|part| !part.is_empty()).collect_vec();
        let several = parts.len() > 1 && parts.iter().filter(|part| Line::new(part).is_surely_cage()).count() > 1;
        if several { parts } else { vec![line] }
    })
}

pub(in crate::formats) fn read<'a>(text: &'a str, options: &ReadOptions, draft: &mut Draft<'_>) {
    let mut frame = Frame::new(text);
    let (mut lines, mut compared): (Vec<Line<'a>>, Vec<_>) = Default::default();
    for statement in statements(text) {
        if columns::take_heading(statement, draft) {
            continue;
        } else if let Some(found) = super::cell_relations(statement) {
            compared.extend(found);
            continue;
        }
        // Among the cages, a lone number is a cage that has lost its cells.
        let is_stray = !lines.is_empty() && statement.parse::<u64>().is_ok();
        if is_stray || !frame.take(statement, draft) {
            let line = Line::new(statement);
            match line.is_prose() && (lines.is_empty() || !line.has_cells()) {
                true => draft.take_prose(statement, lines.is_empty()),
                false => lines.push(line),
            }
        }
    }
    let partial = draft.puzzle.partial || options.partial;
    let numbered_size = numbered::read(&mut lines, frame.size.map(|(size, _)| size), partial, draft);
    signs::settle(&mut lines, frame.kind.or(options.kind), draft);
    let neknek_size = neknek_size(text, &lines).filter(|_| frame.size.is_none());
    let letters = options.letters.unwrap_or(if neknek_size.is_some() { Letters::Rows } else { Letters::Columns });
    if letters == Letters::Rows && options.letters.is_none() {
        let message =
            "read in NekNek's form, where a cell's letter is its row; `--letters columns` reads it the other way";
        draft.note(Spot::Nowhere, message);
    }
    let cages = lines.iter().filter_map(|line| read_cage(line, letters, draft)).collect_vec();
    draft.lost_cells |= cages.len() < lines.len();
    let givens = frame.givens(letters, draft);
    if lines.is_empty() && givens.is_empty() && !(draft.puzzle.partial && frame.size.is_some()) {
        return draft.fault(Spot::Nowhere, "found no cages, such as `12 x A1 A2 B1`");
    }
    let cells = lines.iter().flat_map(Line::cells).chain(givens.iter().map(|given| given.0));
    let size =
        frame.size.map(|(size, _)| size).or(numbered_size).or(neknek_size).unwrap_or_else(|| size_from(cells, partial));
    if size == 0 && draft.has_faults() {
        return;
    }
    let options = &options.clone().letters(letters);
    frame.set_grid(size, lines.iter().map(|line| line.ops.first().map(|&(op, _)| op)), options, draft);
    for (clue, cells) in cages {
        draft.add_cage(clue.target, draft.op_of(clue.op, cells.len()), clue.spot, cells);
    }
    givens.into_iter().for_each(|(cell, digit, spot)| draft.add_given(cell, digit, spot));
    frame.add_relations(compared, |_| None, options, draft);
}

fn read_cage(line: &Line<'_>, letters: Letters, draft: &mut Draft<'_>) -> Option<(WrittenClue, Vec<(Cell, Spot)>)> {
    let clue = line.clue(draft)?;
    let cells =
        line.cells.iter().map(|&(name, written)| Some((name.resolve(written, letters, draft)?, draft.spot(written))));
    Some((clue, cells.collect_vec().into_iter().collect::<Option<_>>()?))
}

/// The size in the `# 9` above a list with operations first and lettered cells.
fn neknek_size(text: &str, cages: &[Line<'_>]) -> Option<u64> {
    let is_lettered = |line: &Line<'_>| matches!(line.cells[..], [(CellName::Lettered(..), _), ..]);
    cages.first().filter(|line| line.starts_with_op && is_lettered(line))?;
    let extent = size_from(cages.iter().flat_map(Line::cells), true);
    let above = text.lines().map(text::unwrapped).filter(|line| !line.is_empty());
    above.take_while(|line| !Line::new(text::content(line)).is_surely_cage()).enumerate().find_map(|(index, line)| {
        let size = Header::parse(line.strip_prefix('#')?).filter(|header| header.kind.is_none())?.size?;
        // A comment that happens to be a number is not a size.
        let fits = size == extent || (index == 0 && size.abs_diff(extent) == 1);
        (fits && !line.contains(char::is_alphabetic)).then_some(size)
    })
}

/// The size that the cells span. A stray cell or two beyond a grid that is otherwise full is taken for a slip.
fn size_from(cells: impl Iterator<Item = Cell>, partial: bool) -> u64 {
    let reaches = cells.unique().map(|cell| u64::from(cell.row().max(cell.column()))).collect_vec();
    let extent = reaches.iter().copied().max().unwrap_or(0);
    let filled = (reaches.len() as u64 + 2).isqrt();
    let strays = reaches.iter().filter(|&&reach| reach > filled).count();
    if !partial && filled >= 3 && strays <= 2 { filled.min(extent) } else { extent }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let cages = puzzle
        .cages
        .iter()
        .map(|cage| format!("{} {}\n", write_clue(cage, puzzle.kind), cage.cells.iter().format(" ")));
    write_frame(puzzle)
        + &write_regions(puzzle)
        + &cages.collect::<String>()
        + &relations::write(puzzle, |cell| cell.to_string())
}
