//! The links of f-puzzles, which SudokuPad opens too: JSON under lz-string.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::lz::{Unpacked, unpack};
use super::{Code, Joined, stop};
use crate::formats::caging::CageMap;
use crate::formats::draft::{Draft, Spot};
use crate::formats::format::{Format, WriteError};
use crate::formats::object::{is_blank, whole_number};
use crate::formats::{json, limits};
use crate::model::{Cell, House, Kind, Op, Puzzle};
use crate::printable::{printable, quoted};

pub(super) const CODE: Code = Code { format: Format::FPuzzles, start, signs: "+/=-", read };

const DESCRIPTIONS: [&str; 3] = ["title", "author", "ruleset"];
/// Keys that are read, or that only set up the editor.
const NO_RULES: [&str; 8] = [
    "size",
    "grid",
    "killercage",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

fn start(line: &str) -> Option<usize> {
    let after = |mark: &str| line.find(&format!("{mark}N4Ig")).map(|start| start + mark.len());
    let bare = line.starts_with("N4Ig").then_some(0);
    let loaded = || line.find("f-puzzles.com/?load=").map(|start| start + "f-puzzles.com/?load=".len());
    bare.or_else(loaded).or_else(|| ["load=", "fpuzzles", "fpuz", " ", "]", "`"].into_iter().find_map(after))
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let spot = joined.spot(&joined.text);
    let text = match unpack(&joined.text) {
        Unpacked::Text(text) => text,
        Unpacked::TooLong => {
            return stop(draft, spot, format!("once unpacked, {}", limits::too_long(limits::TEXT_BYTES)));
        }
        Unpacked::Damaged => return stop(draft, joined.end(), "the f-puzzles link is cut short or damaged"),
    };
    match json::tree(&text) {
        Ok(value) => read_object(&value, draft),
        Err(error) => stop(draft, spot, format!("the f-puzzles link does not unpack to a puzzle: {error}")),
    }
}

pub(in crate::formats) fn read_object(value: &Value, draft: &mut Draft<'_>) -> Option<()> {
    let size = whole_number(&value["size"]).or_else(|| stop(draft, Spot::Nowhere, "the f-puzzles data has no size"))?;
    let size = draft.set_grid(Kind::Killer, size, Spot::Nowhere)?;
    let mut meta = Map::new();
    for (key, field) in
        value.as_object()?.iter().filter(|(key, field)| !is_blank(field) && !NO_RULES.contains(&key.as_str()))
    {
        match field.as_str().filter(|_| DESCRIPTIONS.contains(&key.as_str())) {
            Some(text) => drop(meta.insert(key.clone(), text.lines().map(printable).join("\n").into())),
            None => draft.unknown_rule(Spot::Nowhere, &quoted(key)),
        }
    }
    draft.puzzle.meta = (!meta.is_empty()).then(|| meta.into());
    let full = |list| Value::as_array(list).filter(|items| items.len() == usize::from(size));
    let rows: Option<Vec<_>> = full(&value["grid"]).and_then(|rows| rows.iter().map(full).collect());
    let rows =
        rows.or_else(|| stop(draft, Spot::Nowhere, format!("the f-puzzles grid is not {size} rows of {size} cells")))?;
    draft.puzzle.cells().zip(rows.into_iter().flatten()).try_for_each(|(cell, entry)| read_cell(cell, entry, draft))?;
    match &value["killercage"] {
        Value::Array(cages) => cages.iter().for_each(|cage| draft.lost_cells |= read_cage(cage, draft).is_none()),
        Value::Null => {}
        _ => return stop(draft, Spot::Nowhere, "`killercage` is not a list"),
    }
    draft.allow_uncaged();
    Some(())
}

fn read_cell(cell: Cell, entry: &Value, draft: &mut Draft<'_>) -> Option<()> {
    let region = entry.get("region").map(|region| whole_number(region).and_then(|region| u8::try_from(region).ok()));
    let is_own_box = |region: u8| draft.puzzle.houses_of(cell).contains(&House::Box(region.saturating_add(1)));
    let rule = match region {
        Some(region) if !region.is_some_and(is_own_box) => Some("irregular regions (jigsaw)"),
        _ => (!is_blank(&entry["givenPencilMarks"])).then_some("a cell limited to certain digits"),
    };
    if let Some(rule) = rule {
        draft.unknown_rule(Spot::Nowhere, rule);
        return None;
    }
    if entry["given"] == true && !is_blank(&entry["value"]) {
        let digit = whole_number(&entry["value"])
            .or_else(|| stop(draft, Spot::Nowhere, format!("the given at {cell} is not a digit")))?;
        draft.add_given(cell, digit, Spot::Nowhere);
    }
    Some(())
}

fn read_cage(cage: &Value, draft: &mut Draft<'_>) -> Option<()> {
    let cell = |name: &Value| name.as_str()?.parse::<Cell>().ok();
    let cells: Option<Vec<Cell>> = cage["cells"].as_array().and_then(|names| names.iter().map(cell).collect());
    let cells =
        cells.or_else(|| stop(draft, Spot::Nowhere, "a cage's `cells` are not a list of cells such as R4C7"))?;
    let Some(target) = whole_number(&cage["value"]) else {
        let place = cells.iter().min().map_or(String::new(), |head| format!(", at {head}"));
        draft.unknown_rule(Spot::Nowhere, &format!("a cage with no total{place}"));
        return None;
    };
    draft.add_cage(target, Op::Add, Spot::Nowhere, cells.into_iter().map(|cell| (cell, Spot::Nowhere)));
    Some(())
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    CageMap::new(puzzle).need_kind(Kind::Killer)?;
    let entry = |cell| puzzle.givens.get(&cell).map_or(json!({}), |digit| json!({"value": digit, "given": true}));
    let entries = puzzle.cells().map(entry).collect_vec();
    let cages = puzzle.cages.iter().map(|cage| {
        let cells = cage.cells.iter().map(|cell| cell.to_string().to_uppercase()).collect_vec();
        json!({"cells": cells, "value": cage.target.to_string()})
    });
    let grid = entries.chunks(puzzle.size.into()).collect_vec();
    let mut object = json!({"size": puzzle.size, "grid": grid, "killercage": cages.collect_vec()});
    for key in DESCRIPTIONS {
        if let Some(text) = puzzle.meta.as_ref().and_then(|meta| meta[key].as_str()) {
            object[key] = text.into();
        }
    }
    Ok(format!("https://www.f-puzzles.com/?load={}\n", lz_str::compress_to_base64(&object.to_string())))
}
