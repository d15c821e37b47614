//! SudokuPad's own links, `scl` and `ctc`. Beyond cages and regions they hold only a drawing, so all else that is
//! drawn counts as a rule.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::f_puzzles::{SHADING, read_total, square};
use super::{Code, Joined, packed, stop};
use crate::formats::caging::CageMap;
use crate::formats::draft::{Draft, Spot};
use crate::formats::format::{Format, WriteError};
use crate::formats::object::{is_blank, whole_number};
use crate::model::{Cell, Feature, House, Kind, Puzzle};
use crate::printable::quoted;

pub(super) const CODE: Code = Code { format: Format::SudokuPad, start, signs: "+/=-", read };

/// What a cage may have: that which is read, and then its looks.
const CAGE_KEYS: [&str; 11] =
    ["cells", "value", "sum", "unique", "hidden", "style", "type", "fontC", "outlineC", "textColor", "borderColor"];

fn start(line: &str) -> Option<usize> {
    let marks = ["scl", "ctc"].into_iter().flat_map(|mark| line.match_indices(mark));
    let starts_word = |start: usize| !line[..start].ends_with(|sign: char| sign.is_alphanumeric() || sign == '+');
    let is_escaped_slash = |start: usize| line[..start].ends_with("%2F");
    let marked = marks.filter(|&(start, _)| starts_word(start) || is_escaped_slash(start));
    marked.map(|(start, mark)| start + mark.len()).find(|&start| line[start..].starts_with(packed::START))
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    read_object(&packed::object(joined, "SudokuPad", draft)?, draft)
}

pub(in crate::formats) fn read_object(value: &Value, draft: &mut Draft<'_>) -> Option<()> {
    let rows = value["cells"].as_array().or_else(|| stop(draft, Spot::Nowhere, "the SudokuPad data has no `cells`"))?;
    let size = draft.any_size(rows.len() as u64, Spot::Nowhere)?;
    let entries = square(&value["cells"], size)
        .or_else(|| stop(draft, Spot::Nowhere, format!("the SudokuPad grid is not {size} rows of {size} cells")))?;
    let regions = value["regions"].as_array().into_iter().flatten().filter(|region| !is_blank(region));
    let regions: Vec<_> = regions.map(|region| read_cells(region, draft)).collect::<Option<_>>()?;
    // Regions that leave cells out are no boxes, but houses all the same.
    let (boxes, others) = if regions.len() < size.into() { (Vec::new(), regions) } else { (regions, Vec::new()) };
    draft.set_killer(size, boxes, Spot::Nowhere);
    others.into_iter().for_each(|cells| draft.add_new_house(cells, Spot::Nowhere));
    for (key, field) in value.as_object()?.iter().filter(|(_, field)| !is_blank(field)) {
        match (key.as_str(), field) {
            ("id" | "cellSize" | "cells" | "settings" | "solution", _) | ("regions", Value::Array(_)) => {}
            ("title" | "author", Value::String(text)) => draft.describe(key, text),
            ("rules", Value::String(rules)) => draft.take_free_rules(rules),
            ("metadata" | "metaData", Value::Object(fields)) => read_metadata(fields, draft),
            ("cages", Value::Array(cages)) => {
                cages.iter().for_each(|cage| draft.lost_cells |= read_cage(cage, draft).is_none());
            }
            ("global", Value::Array(words)) => words.iter().for_each(|word| match word.as_str() {
                Some("disjoint") => draft.add_disjoint_groups(Spot::Nowhere),
                name => draft.unknown_rule(Spot::Nowhere, &quoted(name.unwrap_or(key))),
            }),
            ("lines" | "arrows" | "overlays" | "underlays", Value::Array(shapes)) => read_drawn(key, shapes, draft),
            _ => draft.unknown_rule(Spot::Nowhere, &quoted(key)),
        }
    }
    for (cell, entry) in draft.puzzle.cells().zip(entries) {
        name_other_keys(entry, &["value", "given"], &cell.to_string(), draft);
        if !is_blank(&entry["value"]) {
            let digit = whole_number(&entry["value"])
                .or_else(|| stop(draft, Spot::Nowhere, format!("the given at {cell} is not a digit")))?;
            draft.add_given(cell, digit, Spot::Nowhere);
        }
    }
    draft.allow_uncaged();
    Some(())
}

pub(super) fn read_metadata(fields: &Map<String, Value>, draft: &mut Draft<'_>) {
    for (key, field) in fields {
        let lines = field.as_array().map_or(std::slice::from_ref(field), Vec::as_slice);
        take_description(key, &lines.iter().filter_map(Value::as_str).join("\n"), draft);
        if *field == true {
            draft.note(Spot::Nowhere, format!("{} in the metadata is not read, and may stand for a rule", quoted(key)));
        }
    }
}

/// The value of a cage with no cells, such as `title: Sunday`.
pub(super) fn read_remark(value: &Value, draft: &mut Draft<'_>) {
    match value.as_str().and_then(|remark| remark.split_once(':')) {
        Some((key, text)) => take_description(key, text.trim(), draft),
        None if is_blank(value) => {}
        None => draft.warn(Spot::Nowhere, format!("a cage with no cells is ignored: {}", quoted(&value.to_string()))),
    }
}

fn take_description(key: &str, text: &str, draft: &mut Draft<'_>) {
    match key {
        "title" | "author" if !text.is_empty() => draft.describe(key, text),
        "rules" => draft.take_free_rules(text),
        "foglight" => draft.unknown_rule(Spot::Nowhere, &quoted(key)),
        _ => {}
    }
}

pub(super) fn name_other_keys(object: &Value, known: &[&str], owner: &str, draft: &mut Draft<'_>) {
    for (key, _) in
        object.as_object().into_iter().flatten().filter(|(key, it)| !is_blank(it) && !known.contains(&key.as_str()))
    {
        draft.warn(Spot::Nowhere, format!("the {} of {owner} is ignored", quoted(key)));
    }
}

fn read_cells(list: &Value, draft: &mut Draft<'_>) -> Option<Vec<Cell>> {
    let number = |value: &Value| u8::try_from(whole_number(value)?).ok()?.checked_add(1);
    let cell = |place: &Value| match place.as_array()?.as_slice() {
        [row, column] => Cell::new(number(row)?, number(column)?),
        _ => None,
    };
    let cells: Option<Vec<Cell>> = list.as_array().and_then(|places| places.iter().map(cell).collect());
    cells.or_else(|| stop(draft, Spot::Nowhere, "a cage or region is not a list of places on the grid, such as [0, 3]"))
}

fn read_cage(cage: &Value, draft: &mut Draft<'_>) -> Option<()> {
    if is_blank(&cage["cells"]) {
        read_remark(&cage["value"], draft);
        return Some(());
    }
    let cells = read_cells(&cage["cells"], draft)?;
    let name = format!("cage {}", cells.iter().min()?);
    name_other_keys(cage, &CAGE_KEYS, &name, draft);
    let (is_bare, is_hidden) = (is_blank(&cage["value"]), cage["hidden"] == true);
    let is_marked_house = cage["style"] == "extraregion" || cage["type"] == "disjoint";
    let is_unseen_house = (is_hidden || cage["style"] == "box") && cells.len() == usize::from(draft.puzzle.size);
    if cage["unique"] == false {
        if !(is_hidden && is_bare) {
            draft.unknown_rule(Spot::Nowhere, &format!("killer cages that allow repeats, such as {name}"));
        }
    } else if is_marked_house || (is_unseen_house && is_bare) {
        draft.add_new_house(cells, Spot::Nowhere);
    } else {
        let clue = read_total(&cage["value"], &cells, draft)?;
        if let Some(sum) = whole_number(&cage["sum"]).filter(|&sum| sum != clue.target) {
            draft.warn(Spot::Nowhere, format!("{name} has a `sum` of {sum} that it does not show, which is ignored"));
        }
        draft.add_clued(clue, &cells);
    }
    Some(())
}

/// Takes diagonals and shading, and refuses the first of any other shapes.
fn read_drawn(key: &str, shapes: &[Value], draft: &mut Draft<'_>) {
    let side = f64::from(draft.puzzle.size);
    let point = |place: &Value| Some((place[0].as_f64()?, place[1].as_f64()?));
    let mut has_shading = false;
    for shape in shapes.iter().filter(|shape| !is_blank(shape)) {
        let points = shape["wayPoints"].as_array().into_iter().flatten().map(point).collect_vec();
        let joins =
            |one, other| key == "lines" && (points == [Some(one), Some(other)] || points == [Some(other), Some(one)]);
        let is_square = ["width", "height"].iter().all(|&length| shape[length].as_f64() == Some(1.0));
        if joins((0.0, 0.0), (side, side)) || joins((0.0, side), (side, 0.0)) {
            draft.add_diagonal(points.contains(&Some((0.0, 0.0))), Spot::Nowhere);
        } else if key == "underlays" && is_square && is_blank(&shape["rounded"]) && is_blank(&shape["text"]) {
            has_shading = true;
        } else if key != "underlays" || shape["class"] != "board-position" {
            let place = points.first().copied().flatten().or_else(|| point(&shape["center"]));
            let cell = place.and_then(|(row, column)| Cell::new((row + 1.0) as u8, (column + 1.0) as u8));
            let near = cell.map_or(String::new(), |cell| format!(" at {cell}"));
            return draft.unknown_rule(Spot::Nowhere, &format!("the {} drawn{near}", key.trim_end_matches('s')));
        }
    }
    if has_shading {
        draft.note(Spot::Nowhere, SHADING);
    }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let cage_map = CageMap::new(puzzle);
    cage_map.need_kind(Kind::Killer)?;
    cage_map.need_only(|feature| !matches!(feature, Feature::Relations))?;
    let size = puzzle.size;
    let places = |cells: &[Cell]| cells.iter().map(|cell| [cell.row() - 1, cell.column() - 1]).collect_vec();
    let entry = |cell| puzzle.givens.get(&cell).map_or(json!({}), |digit| json!({"value": digit}));
    let entries = puzzle.cells().map(entry).collect_vec();
    let boxes = puzzle.houses().filter(|house| matches!(house, House::Box(_)));
    let cages = puzzle.cages.iter().map(|cage| match cage.has_clue() {
        true => {
            json!({"cells": places(&cage.cells), "value": cage.target.to_string(), "sum": cage.target, "unique": true})
        }
        false => json!({"cells": places(&cage.cells), "unique": true}),
    });
    let houses = puzzle.extra_houses().iter();
    let houses = houses.map(|cells| json!({"cells": places(cells), "style": "extraregion", "unique": true}));
    let mut object = json!({
        "cellSize": 50,
        "cells": entries.chunks(size.into()).collect_vec(),
        "regions": boxes.map(|house| places(&puzzle.cells_of(house).collect_vec())).collect_vec(),
        "cages": cages.chain(houses).collect_vec(),
    });
    if puzzle.has_diagonals() {
        let line = |ends| json!({"wayPoints": ends, "color": "#34BBE6", "thickness": 2});
        object["lines"] = json!([line([[0, 0], [size, size]]), line([[0, size], [size, 0]])]);
    }
    // SudokuPad keeps a player's progress under the id, so each puzzle needs its own. This is FNV-1a.
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    object["id"] = format!("cagewise{:016x}", object.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, step)).into();
    for (ours, theirs) in [("title", "title"), ("author", "author"), ("ruleset", "rules")] {
        if let Some(text) = puzzle.meta.as_ref().and_then(|meta| meta[ours].as_str()) {
            object["metadata"][theirs] = text.into();
        }
    }
    let packed = lz_str::compress_to_base64(&object.to_string());
    Ok(format!("https://sudokupad.app/scl{}\n", packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D")))
}
