//! The links of f-puzzles, which SudokuPad opens too: JSON under lz-string.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Code, Joined, packed, stop, sudokupad};
use crate::formats::caging::{CageMap, WrittenClue, groups};
use crate::formats::draft::{Draft, Spot};
use crate::formats::format::{Format, WriteError};
use crate::formats::houses;
use crate::formats::object::{is_blank, whole_number};
use crate::formats::text::split_run;
use crate::model::{Cell, Feature, Kind, Puzzle};
use crate::printable::quoted;

pub(super) const CODE: Code = Code { format: Format::FPuzzles, start, signs: "+/=-", read };

const DESCRIPTIONS: [&str; 3] = ["title", "author", "ruleset"];
/// Keys that only set up the editor.
const NO_RULES: [&str; 5] =
    ["solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage"];

fn start(line: &str) -> Option<usize> {
    let after = |mark: &str| line.find(&format!("{mark}{}", packed::START)).map(|start| start + mark.len());
    // Without a link, the packing's start alone could be a cell or a word.
    let is_long = |&start: &usize| {
        line[start..].starts_with("N4Ig")
            || (line[start..].starts_with(packed::START)
                && split_run(&line[start..], |sign| CODE.holds(sign)).0.len() >= 40
                && !line[start + 2..].starts_with(|sign: char| sign.is_ascii_digit()))
    };
    let loaded = || line.find("f-puzzles.com/?load=").map(|start| start + "f-puzzles.com/?load=".len());
    let bare = || [" ", "]", "`"].into_iter().filter_map(after).find(is_long);
    Some(0)
        .filter(is_long)
        .or_else(loaded)
        .or_else(|| ["load=", "fpuzzles", "fpuz"].into_iter().find_map(after))
        .or_else(bare)
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let value = packed::object(joined, "f-puzzles", draft)?;
    if value["cells"].is_array() { sudokupad::read_object(&value, draft) } else { read_object(&value, draft) }
}

pub(in crate::formats) fn read_object(value: &Value, draft: &mut Draft<'_>) -> Option<()> {
    let size = whole_number(&value["size"]).or_else(|| stop(draft, Spot::Nowhere, "the f-puzzles data has no size"))?;
    let size = draft.any_size(size, Spot::Nowhere)?;
    let entries = square(&value["grid"], size)
        .or_else(|| stop(draft, Spot::Nowhere, format!("the f-puzzles grid is not {size} rows of {size} cells")))?;
    read_regions(&entries, size, draft)?;
    for (key, field) in value.as_object()?.iter().filter(|(_, field)| !is_blank(field)) {
        match (key.as_str(), field) {
            ("size" | "grid", _) => {}
            ("title" | "author", Value::String(text)) => draft.describe(key, text),
            ("ruleset", Value::String(rules)) => draft.take_free_rules(rules),
            ("metadata", Value::Object(fields)) => sudokupad::read_metadata(fields, draft),
            ("diagonal-" | "diagonal+", Value::Bool(true)) => draft.add_diagonal(key == "diagonal-", Spot::Nowhere),
            ("disjointgroups", Value::Bool(true)) => draft.add_disjoint_groups(Spot::Nowhere),
            ("killercage", Value::Array(cages)) => {
                cages.iter().for_each(|cage| draft.lost_cells |= read_cage(cage, draft).is_none());
            }
            ("extraregion", Value::Array(houses)) => {
                for house in houses {
                    let cells = read_cells(house, draft)?;
                    draft.add_new_house(cells, Spot::Nowhere);
                }
            }
            ("cage", Value::Array(cages)) if cages.iter().all(|cage| is_blank(&cage["cells"])) => {
                cages.iter().for_each(|cage| sudokupad::read_remark(&cage["value"], draft));
            }
            _ if NO_RULES.contains(&key.as_str()) => {}
            _ => draft.unknown_rule(Spot::Nowhere, &quoted(key)),
        }
    }
    draft.puzzle.cells().zip(&entries).try_for_each(|(cell, entry)| read_cell(cell, entry, draft))?;
    let shaded = draft.puzzle.cells().zip(&entries).find(|(_, it)| !is_blank(&it["c"]) || !is_blank(&it["cArray"]));
    if let Some((cell, _)) = shaded {
        draft.note(Spot::Nowhere, format!("{SHADING}, as at {cell}"));
    }
    draft.allow_uncaged();
    Some(())
}

pub(super) const SHADING: &str = "shading is not read, and may stand for a rule";

/// The entries of so many rows of so many cells, in reading order.
pub(super) fn square(rows: &Value, size: u8) -> Option<Vec<&Value>> {
    let full = |list| Value::as_array(list).filter(|items| items.len() == usize::from(size));
    let rows: Vec<_> = full(rows)?.iter().map(full).collect::<Option<_>>()?;
    Some(rows.into_iter().flatten().collect())
}

/// The number of the usual box of each cell, from 0.
fn box_numbers(size: u8) -> impl Iterator<Item = Option<usize>> {
    let boxes = houses::usual_boxes(size);
    let cells = (0..usize::from(size).pow(2)).map(move |index| Cell::from_index(index, size));
    cells.map(move |cell| boxes.iter().position(|cells| cells.contains(&cell)))
}

fn read_regions(entries: &[&Value], size: u8, draft: &mut Draft<'_>) -> Option<()> {
    let region = |(entry, usual): (&&Value, Option<usize>)| match entry.get("region") {
        None => Some(usual.map(|number| number as u64)),
        Some(Value::Null) => Some(None),
        Some(number) => whole_number(number).map(Some),
    };
    let numbers: Option<Vec<_>> = entries.iter().zip(box_numbers(size)).map(region).collect();
    let mut regions = groups(size, numbers.or_else(|| stop(draft, Spot::Nowhere, "a cell's `region` is no number"))?);
    let are_few = regions.shift_remove(&None).is_some();
    regions.sort_keys();
    let regions = regions.into_values().collect_vec();
    // Regions that leave cells out are no boxes, but houses all the same.
    let (boxes, others) = if are_few { (Vec::new(), regions) } else { (regions, Vec::new()) };
    draft.set_killer(size, boxes, Spot::Nowhere);
    others.into_iter().for_each(|cells| draft.add_new_house(cells, Spot::Nowhere));
    Some(())
}

fn read_cell(cell: Cell, entry: &Value, draft: &mut Draft<'_>) -> Option<()> {
    const KEYS: [&str; 7] = ["value", "given", "region", "c", "cArray", "highlight", "centerPencilMarks"];
    if !is_blank(&entry["givenPencilMarks"]) {
        draft.unknown_rule(Spot::Nowhere, "a cell limited to certain digits");
        return None;
    }
    sudokupad::name_other_keys(entry, &KEYS, &cell.to_string(), draft);
    let mut digit =
        |value| whole_number(value).or_else(|| stop(draft, Spot::Nowhere, format!("{cell} holds what is no digit")));
    if is_blank(&entry["value"]) {
        let marks: Option<Vec<_>> = entry["centerPencilMarks"].as_array().into_iter().flatten().map(digit).collect();
        draft.add_marks(cell, marks?, Spot::Nowhere);
    } else {
        let digit = digit(&entry["value"])?;
        match entry["given"] == true {
            true => draft.add_given(cell, digit, Spot::Nowhere),
            false => draft.add_entry(cell, digit, Spot::Nowhere),
        }
    }
    Some(())
}

fn read_cells(group: &Value, draft: &mut Draft<'_>) -> Option<Vec<Cell>> {
    let cell = |name: &Value| name.as_str()?.parse::<Cell>().ok();
    let cells: Option<Vec<Cell>> = group["cells"].as_array().and_then(|names| names.iter().map(cell).collect());
    cells.or_else(|| stop(draft, Spot::Nowhere, "the `cells` of a cage or region are not a list of cells such as R4C7"))
}

fn read_cage(cage: &Value, draft: &mut Draft<'_>) -> Option<()> {
    let cells = read_cells(cage, draft)?;
    sudokupad::name_other_keys(cage, &["cells", "value", "outlineC", "fontC"], "a cage", draft);
    let clue = read_total(&cage["value"], &cells, draft)?;
    draft.add_clued(clue, &cells);
    Some(())
}

/// What stands in the corner of a cage.
pub(super) fn read_total(value: &Value, cells: &[Cell], draft: &mut Draft<'_>) -> Option<WrittenClue> {
    let total = if is_blank(value) || value == "?" { Some(0) } else { whole_number(value) };
    if total.is_none() {
        let place = cells.iter().min().map_or(String::new(), |head| format!(" at {head}"));
        let clue = value.as_str().map_or_else(|| value.to_string(), String::from);
        draft.unknown_rule(Spot::Nowhere, &format!("the clue {}{place}", quoted(&clue)));
    }
    Some(WrittenClue::total(total?, Spot::Nowhere))
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let cage_map = CageMap::new(puzzle);
    cage_map.need_kind(Kind::Killer)?;
    cage_map.need_only(|feature| !matches!(feature, Feature::Relations))?;
    let entries = puzzle.cells().zip(box_numbers(puzzle.size)).map(|(cell, usual)| {
        let mut entry = puzzle.givens.get(&cell).map_or(json!({}), |digit| json!({"value": digit, "given": true}));
        let region = puzzle.regions().map_or(usual, |regions| regions.iter().position(|cells| cells.contains(&cell)));
        if region != usual {
            entry["region"] = region.into();
        }
        entry
    });
    let group =
        |cells: &[Cell]| json!({"cells": cells.iter().map(|cell| cell.to_string().to_uppercase()).collect_vec()});
    let cages = puzzle.cages.iter().map(|cage| {
        let mut object = group(&cage.cells);
        if cage.has_clue() {
            object["value"] = cage.target.to_string().into();
        }
        object
    });
    let entries = entries.collect_vec();
    let grid = entries.chunks(puzzle.size.into()).collect_vec();
    let mut object = json!({"size": puzzle.size, "grid": grid, "killercage": cages.collect_vec()});
    if puzzle.has_diagonals() {
        (object["diagonal-"], object["diagonal+"]) = (true.into(), true.into());
    }
    if !puzzle.extra_houses().is_empty() {
        object["extraregion"] = puzzle.extra_houses().iter().map(|cells| group(cells)).collect();
    }
    for key in DESCRIPTIONS {
        if let Some(text) = puzzle.meta.as_ref().and_then(|meta| meta[key].as_str()) {
            object[key] = text.into();
        }
    }
    Ok(format!("https://www.f-puzzles.com/?load={}\n", lz_str::compress_to_base64(&object.to_string())))
}
