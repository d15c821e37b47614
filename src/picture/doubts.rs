//! Says all that was unsure in a reading, or was changed to make it work.

use itertools::Itertools;

use super::Doubt;
use super::choice::Reading;
use super::clues::Clue;
use super::convention::{Convention, Givens};
use super::layout::{Area, Role};
use crate::model::{Cell, Op, Verdict};

/// A reading that costs more than this, and so is less than 90% sure, is a doubt even if no other would work.
const UNSURE: f32 = 0.1;
/// A clue may be as little as 70% sure if the puzzle has one solution with it, and with none of its other readings.
const UNSURE_THOUGH_SOLVED: f32 = 0.35;
/// The log of the odds of a wall that is 90% sure.
const UNSURE_WALL: f32 = 2.2;

/// Those about the whole puzzle come first, and the rest in reading order.
pub(super) fn of(best: &Reading<'_>, rivals: &[Reading<'_>]) -> Vec<Doubt> {
    let local = best.areas().flat_map(|(area, role)| clue(best, area, role, rivals));
    let local = local.chain(digits(best, rivals)).map(|(cell, text)| Doubt::new(Some(cell), None, text));
    let local = local.chain(walls(best, rivals)).sorted_by_key(Doubt::cell);
    whole(best).map(|text| Doubt::new(None, None, text)).chain(local).collect()
}

fn whole(best: &Reading<'_>) -> impl Iterator<Item = &'static str> {
    let (frame, seen) = (&best.frame, best.frame.seen);
    let verdict = match best.verdict {
        Verdict::Unique => None,
        Verdict::Multiple => {
            Some("As read, the puzzle has several solutions. It may be misread, or have further rules.")
        }
        Verdict::Unknown => Some("The puzzle is too hard to solve quickly, so nothing confirms the reading."),
        _ => Some("As read, the puzzle has no solution. It may be misread, or follow other rules."),
    };
    let kind = match frame.convention {
        Convention::Killer if !seen.has_boxes => Some("No boxes were seen, but it was taken as a killer."),
        Convention::Killer => None,
        _ if seen.has_boxes => Some("Boxes seem to be drawn, but it was taken as a Calcudoku, which has none."),
        Convention::Unsigned(Op::Add) => Some("The clues show no operations, and were all taken as sums."),
        Convention::Unsigned(Op::Multiply) => Some("The clues show no operations, and were all taken as products."),
        _ => None,
    };
    let shown = best.figures().filter(|(_, (digit, _))| digit.is_some()).map(|(figure, _)| figure).collect_vec();
    let (given, entered): (Vec<_>, Vec<_>) = shown.into_iter().partition(|figure| best.is_given(figure));
    let is_full = given.len() + entered.len() == seen.spellings.len();
    let givens = if frame.givens == Givens::All && given.iter().any(|figure| figure.looks_entered) {
        Some("Some large digits look like a player's, but were taken as givens, since the puzzle needs them.")
    } else if !is_full
        && !entered.is_empty()
        && (given.is_empty() || entered.iter().any(|figure| !figure.looks_entered))
    {
        Some("The large digits were taken as a player's entries, but may be givens.")
    } else {
        None
    };
    [verdict, kind, givens].into_iter().flatten()
}

fn clue(best: &Reading<'_>, area: &Area, role: Role, rivals: &[Reading<'_>]) -> Vec<(Cell, String)> {
    let seen = best.frame.seen;
    let shown = area.cells.iter().filter_map(|&cell| Some((cell, seen.at(cell).seen()?)));
    let (cell, text) = match role {
        Role::Cage(cell, clue, op) => (cell, read_clue(best, area, (cell, clue, op), rivals)),
        Role::Uncaged if area.cells.iter().all(|&cell| seen.shows_digit(cell)) => (area.cells[0], None),
        Role::Uncaged => (area.cells[0], Some("No clue was seen here, so these cells were left in no cage.".into())),
        Role::Unread => {
            let text = match best.cage(area, role) {
                Some(cage) => {
                    let sign =
                        Some(cage.op).filter(|&op| op != Op::Equal && best.frame.convention != Convention::Killer);
                    let clue = Clue { target: cage.target, sign };
                    format!("The clue could not be read, and was worked out from the others as {clue}.")
                }
                None => "The clue could not be read, so these cells were left in no cage.".into(),
            };
            (shown.clone().next().map_or(area.cells[0], |(cell, _)| cell), Some(text))
        }
    };
    let strays = shown.filter(|&(other, _)| other != cell || role == Role::Uncaged);
    let strays = strays.map(|(cell, clue)| (cell, format!("What looks like a clue of {clue} was passed over.")));
    text.map(|text| (cell, text)).into_iter().chain(strays).collect()
}

fn read_clue(best: &Reading<'_>, area: &Area, taken: (Cell, Clue, Op), rivals: &[Reading<'_>]) -> Option<String> {
    let (cell, clue, op) = taken;
    let spellings = best.frame.seen.at(cell);
    let rival = rivals.iter().flat_map(Reading::areas).find_map(|(other, role)| match role {
        Role::Cage(_, rival, _) if other.cells == area.cells && rival != clue => Some(rival),
        _ => None,
    });
    let unsure = if best.verdict == Verdict::Unique { UNSURE_THOUGH_SOLVED } else { UNSURE };
    Some(match (spellings.seen(), rival) {
        (None, _) => format!("The clue is faint, and was taken as {clue}."),
        (Some(looks), _) if looks != clue => {
            format!("The clue looks like {looks}, but was taken as {clue} to make the puzzle work.")
        }
        _ if op == Op::Hidden && best.frame.convention == Convention::Signed => {
            format!("No operation was seen beside the clue {clue}, so it was taken as hidden.")
        }
        (_, Some(rival)) => format!("The clue was read as {clue}, but may be {rival}, which also works."),
        _ if spellings.clues[0].1 > unsure => format!("The clue was read as {clue}, but is unclear."),
        _ => return None,
    })
}

fn walls(best: &Reading<'_>, rivals: &[Reading<'_>]) -> Vec<Doubt> {
    let borders = best.frame.seen.borders.iter().zip(&best.frame.layout.walls).enumerate();
    let doubts = borders.filter_map(|(index, (border, &is_wall))| {
        let [cell, next] = border.cells;
        let is_disputed = rivals.iter().any(|rival| rival.frame.layout.walls[index] != is_wall);
        let text = match (is_wall, border.wall > 0.0) {
            (true, false) => format!("No wall was seen between {cell} and {next}, but the puzzle needs one."),
            (false, true) => {
                format!("A wall was seen between {cell} and {next}, but left out to make the puzzle work.")
            }
            _ if border.wall.abs() > UNSURE_WALL && !is_disputed => return None,
            (true, _) => format!("The line between {cell} and {next} is unclear, and was taken as a wall."),
            (false, _) => format!("The line between {cell} and {next} is unclear, and was taken as no wall."),
        };
        Some(Doubt::new(Some(cell), Some(next), text))
    });
    doubts.collect()
}

fn digits(best: &Reading<'_>, rivals: &[Reading<'_>]) -> Vec<(Cell, String)> {
    let doubts = best.figures().enumerate().filter_map(|(index, (figure, (digit, cost)))| {
        let other_digit = |rival: &Reading<'_>| rival.figures().nth(index).and_then(|(_, (digit, _))| digit);
        let is_disputed = rivals.iter().any(|rival| other_digit(rival).is_some_and(|other| Some(other) != digit));
        let what = if best.is_given(figure) { "given" } else { "entry" };
        let text = match (figure.readings[0].0, digit) {
            (Some(looks), Some(digit)) if looks != digit => {
                format!("The {what} looks like {looks}, but was taken as {digit} to make the puzzle work.")
            }
            (Some(looks), None) => format!("What looks like a given {looks} was left out to make the puzzle work."),
            _ if cost <= UNSURE && !is_disputed => return None,
            (_, Some(digit)) => format!("The {what} was read as {digit}, but is unclear."),
            (_, None) => "The cell was taken as empty, but may hold a digit.".into(),
        };
        Some((figure.cell, text))
    });
    doubts.collect()
}
