//! A saved game of Keen or Solo: lines of `KEY:length:value` that hold a game ID and the player's moves.

use itertools::Itertools;

use super::{keen, solo};
use crate::formats::coded::{Joined, content, stop};
use crate::formats::draft::{Draft, Spot};
use crate::formats::text;
use crate::model::{Cell, Digits, Progress};
use crate::printable::quoted;

const MOVES: [&str; 3] = ["MOVE", "SOLVE", "RESTART"];
const READ: [&str; 4] = ["GAME", "CPARAMS", "DESC", "STATEPOS"];
/// What the game keeps for itself.
const UNREAD: [&str; 10] =
    ["SAVEFILE", "VERSION", "PARAMS", "SEED", "HEXSEED", "PRIVDESC", "AUXINFO", "UI", "TIME", "NSTATES"];

pub(in crate::formats) struct Record<'a> {
    key: &'a str,
    length: usize,
    value: &'a str,
}

pub(in crate::formats) fn record(line: &str) -> Option<Record<'_>> {
    let (key, length, value) = content(line).splitn(3, ':').collect_tuple()?;
    let key =
        Some(key.trim_end()).filter(|key| !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_uppercase()))?;
    Some(Record { key, length: length.parse().ok()?, value })
}

pub(in crate::formats) fn starts(line: &str) -> bool {
    line.contains("SAVEFILE") && record(line).is_some_and(|record| record.key == "SAVEFILE")
}

pub(in crate::formats) fn read(source: &str, draft: &mut Draft<'_>) -> Option<()> {
    let mut records = Vec::new();
    for line in source.lines().filter(|line| !content(line).is_empty()) {
        match record(line) {
            None => draft.take_prose(text::unwrapped(content(line)), records.is_empty()),
            Some(record) if UNREAD.contains(&record.key) => records.push(record),
            Some(Record { key, .. }) if !READ.contains(&key) && !MOVES.contains(&key) => {
                draft.warn(draft.spot(key), format!("the unknown key {} is ignored", quoted(key)));
            }
            Some(Record { key, length, value }) if value.len() != length => {
                let message = format!("`{key}` should have {length} characters, and has {}", value.len());
                return stop(draft, draft.spot(value), message);
            }
            Some(record) => records.push(record),
        }
    }
    let [game, params, description, position] = READ.map(|key| {
        let value = records.iter().filter(|record| record.key == key).exactly_one().ok().map(|record| record.value);
        value.or_else(|| stop(draft, Spot::Nowhere, format!("a saved game has one line `{key}`")))
    });
    let (game, position, mut id) = (game?, position?, Joined::default());
    [params?, ":", description?].into_iter().for_each(|part| id.push(part, draft));
    match game {
        "Keen" => keen::read(&id, draft)?,
        "Solo" => solo::read(&id, draft)?,
        _ => {
            return stop(
                draft,
                draft.spot(game),
                format!("this is a saved game of {}, not of Keen or Solo", quoted(game)),
            );
        }
    }
    // The moves after the position were undone.
    let moves = records.iter().filter(|record| MOVES.contains(&record.key)).collect_vec();
    let made = position.parse::<usize>().ok().and_then(|position| moves.get(..position.checked_sub(1)?));
    let message = || format!("{} is no position among {} moves: it may be cut short", quoted(position), moves.len());
    for record in made.or_else(|| stop(draft, draft.spot(position), message()))? {
        if make(record, draft).is_none() {
            draft.fault_at(record.value, format!("{} is no move on this grid", quoted(record.value)));
        }
    }
    Some(())
}

fn make(record: &Record<'_>, draft: &mut Draft<'_>) -> Option<()> {
    let (size, givens) = (draft.puzzle.size, &draft.puzzle.givens);
    let open = draft.puzzle.cells().filter(|cell| !givens.contains_key(cell)).collect_vec();
    let Progress { digits, marks } = &mut draft.puzzle.progress;
    let number = |text: &str| text.parse::<u8>().ok().filter(|&number| number <= size);
    match (record.key, record.value.split_at_checked(1)?) {
        ("RESTART", _) => draft.puzzle.progress = Progress::default(),
        (_, ("M", "")) => {
            marks.extend(open.iter().filter(|cell| !digits.contains_key(cell)).map(|&cell| (cell, Digits::all(size))))
        }
        (_, ("S", grid)) => {
            let entries = if grid.contains(',') {
                grid.split(',').collect_vec()
            } else {
                grid.split_inclusive(|_| true).collect()
            };
            let entries = Some(entries).filter(|entries| entries.len() == usize::from(size).pow(2))?;
            let entered = |&cell: &Cell| Some((cell, number(entries[cell.index(size)]).filter(|&digit| digit > 0)?));
            *digits = open.iter().map(entered).collect::<Option<_>>()?;
            marks.clear();
        }
        (_, (sign @ ("R" | "P"), place)) => {
            let (column, row, digit) = place.split(',').map(number).collect_tuple()?;
            let (cell, digit) = (Cell::new(row? + 1, column? + 1).filter(|cell| open.contains(cell))?, digit?);
            let before = marks.remove(&cell).unwrap_or_default();
            if sign == "P" && digit > 0 {
                let after = Digits::from_bits(before.bits() ^ Digits::only(digit).bits());
                marks.extend((!after.is_empty()).then_some((cell, after)));
            } else {
                digits.remove(&cell);
                digits.extend((digit > 0).then_some((cell, digit)));
            }
        }
        _ => return None,
    }
    Some(())
}
