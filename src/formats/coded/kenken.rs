//! The blocks of kenkenpuzzle.com and The New York Times: `A` the solution, `T` targets, `S` signs, `V` walls to the
//! right, and `H` walls below, transposed.

use std::collections::HashMap;

use indexmap::IndexMap;
use itertools::Itertools;

use super::stop;
use crate::formats::caging::{WrittenClue, areas, borders};
use crate::formats::draft::{Draft, Spot};
use crate::formats::{text, words};
use crate::model::{Cell, Kind, Op};
use crate::printable::quoted;

/// The letter of the block that a line starts.
pub(in crate::formats) fn label(line: &str) -> Option<char> {
    line.parse::<char>().ok().map(|letter| letter.to_ascii_uppercase()).filter(|&letter| "ATSVH".contains(letter))
}

struct Blocks<'a>(IndexMap<char, (&'a str, Vec<&'a str>)>);

impl<'a> Blocks<'a> {
    /// The entries of a block, if it has that shape.
    fn entries(&self, letter: char, height: usize, width: usize, draft: &mut Draft<'_>) -> Option<Vec<&'a str>> {
        let Some((label, rows)) = self.0.get(&letter) else {
            return stop(draft, Spot::Nowhere, format!("there is no block `{letter}`"));
        };
        if rows.len() != height {
            return stop(draft, draft.spot(label), format!("block `{letter}` has {} rows, not {height}", rows.len()));
        }
        let uneven = rows.iter().filter(|row| text::fields(row).count() != width).collect_vec();
        for row in &uneven {
            draft.fault_at(
                row,
                format!("this row of block `{letter}` has {} values, not {width}", text::fields(row).count()),
            );
        }
        uneven.is_empty().then(|| rows.iter().flat_map(|row| text::fields(row)).collect())
    }
}

pub(in crate::formats) fn read(text: &str, draft: &mut Draft<'_>) -> Option<()> {
    let mut blocks = Blocks(IndexMap::new());
    for line in text::lines(text) {
        let is_row = !text::fields(line).any(|field| field.len() > 1 && field.contains(char::is_alphabetic));
        match (label(line), blocks.0.last_mut()) {
            (Some(letter), _) => {
                if blocks.0.insert(letter, (line, Vec::new())).is_some() {
                    return stop(draft, draft.spot(line), format!("block `{letter}` comes twice"));
                }
            }
            (None, Some((_, (_, rows)))) if is_row => rows.push(line),
            (None, block) => draft.take_prose(line, block.is_none()),
        }
    }
    let side = blocks.0.get(&'T').and_then(|(_, rows)| rows.first()).map(|row| text::fields(row).count());
    let side = side.or_else(|| stop(draft, Spot::Nowhere, "there is no block `T` of targets"))?;
    let size = draft.set_grid(Kind::Calcudoku, side as u64, Spot::Nowhere)?;
    let shapes = [('T', side), ('S', side), ('V', side - 1), ('H', side - 1)];
    let [targets, signs, right, below] = shapes.map(|(letter, width)| blocks.entries(letter, side, width, draft));
    let (targets, signs, walls) = (targets?, signs?, [right?, below?].concat());
    for wall in walls.iter().filter(|wall| !matches!(**wall, "0" | "1")) {
        draft.fault_at(wall, format!("expected 1 for a wall or 0 for none, found {}", quoted(wall)));
    }
    let cells = draft.puzzle.cells().zip(targets.iter().zip(signs));
    let clues: HashMap<Cell, WrittenClue> =
        cells.filter_map(|(cell, (target, sign))| Some((cell, clue(target, sign, draft)?))).collect();
    if draft.has_faults() {
        return None;
    }
    let spots = targets.iter().map(|target| draft.spot(target)).collect_vec();
    let open = borders(size).zip(walls).filter(|&(_, wall)| wall == "0").map(|(border, _)| border);
    draft.add_areas(&areas(size, open), &clues, |cell| spots[cell.index(size)].clone());
    Some(())
}

fn clue(target: &str, sign: &str, draft: &mut Draft<'_>) -> Option<WrittenClue> {
    let spot = draft.spot(target);
    let op = match sign {
        "0" if target == "0" => return None,
        "0" => return stop(draft, spot, format!("the target {} has no operation in block `S`", quoted(target))),
        "1" => Op::Equal,
        _ => words::op_named(sign)
            .or_else(|| stop(draft, draft.spot(sign), format!("{} is not an operation", quoted(sign))))?,
    };
    let number =
        target.parse().ok().or_else(|| stop(draft, spot.clone(), format!("{} is not a target", quoted(target))))?;
    Some(WrittenClue { target: number, op: Some(op), spot })
}
