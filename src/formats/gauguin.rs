//! A saved game of Gauguin, which is JSON whatever its name says.

use serde::Deserialize;
use serde_json::Value;

use super::draft::{Draft, Spot};
use crate::model::{Cell, Kind, Op};
use crate::printable::quoted;

/// What stands for no digit in older saves.
const NO_DIGIT: u64 = i32::MAX as u64;

#[derive(Deserialize)]
struct Game {
    variant: Variant,
    cages: Vec<GameCage>,
    #[serde(default)]
    cells: Vec<GameCell>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Variant {
    grid_size: GridSize,
    options: GameOptions,
}

#[derive(Deserialize)]
struct GridSize {
    width: u64,
    height: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameOptions {
    show_operators: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameCage {
    cell_numbers: Vec<usize>,
    result: u64,
    action: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameCell {
    cell_number: usize,
    user_value: Option<u64>,
    #[serde(default)]
    possibles: Vec<u64>,
}

pub(super) fn is_save(value: &Value) -> bool {
    value["variant"].get("gridSize").is_some()
}

pub(super) fn read(value: &Value, draft: &mut Draft<'_>) -> Option<()> {
    // The digits come first, since other digits bring negative numbers with them.
    if let Some(digits) = value["variant"]["options"]["digitSetting"].as_str().filter(|&it| it != "FIRST_DIGIT_ONE") {
        draft.unknown_rule(Spot::Nowhere, &format!("digits other than 1 to the grid's size, {}", quoted(digits)));
        return None;
    }
    let game = serde_path_to_error::deserialize(value);
    let Game { variant, cages, cells } =
        game.map_err(|error| draft.fault(Spot::Nowhere, format!("cannot read the Gauguin game: {error}"))).ok()?;
    let GridSize { width, height } = variant.grid_size;
    if width != height {
        draft.unknown_rule(Spot::Nowhere, &format!("a grid {height} high and {width} wide"));
        return None;
    }
    let size = draft.set_grid(Kind::Calcudoku, width, Spot::Nowhere)?;
    let cell = |number: usize, draft: &mut Draft<'_>| {
        let cell = draft.puzzle.cells().nth(number);
        if cell.is_none() {
            draft.fault(Spot::Nowhere, format!("the cell numbered {number} is outside the {size}×{size} grid"));
        }
        cell
    };
    for GameCage { cell_numbers, result, action } in cages {
        let cells: Vec<Cell> = cell_numbers.into_iter().map(|number| cell(number, draft)).collect::<Option<_>>()?;
        let op = match action.as_str() {
            "ACTION_NONE" => Op::Equal,
            "ACTION_ADD" => Op::Add,
            "ACTION_SUBTRACT" => Op::Subtract,
            "ACTION_MULTIPLY" => Op::Multiply,
            "ACTION_DIVIDE" => Op::Divide,
            other => {
                draft.unknown_rule(Spot::Nowhere, &quoted(other));
                return None;
            }
        };
        let op = if variant.options.show_operators == Some(false) && op != Op::Equal { Op::Hidden } else { op };
        draft.add_cage(result, op, Spot::Nowhere, cells.into_iter().map(|cell| (cell, Spot::Nowhere)));
    }
    for GameCell { cell_number, user_value, possibles } in cells {
        let cell = cell(cell_number, draft)?;
        match user_value.filter(|&digit| digit != NO_DIGIT) {
            Some(digit) => draft.add_entry(cell, digit, Spot::Nowhere),
            None => draft.add_marks(cell, possibles, Spot::Nowhere),
        }
    }
    Some(())
}
