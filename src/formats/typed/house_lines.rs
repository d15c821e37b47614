//! Regions and extra houses, as lines of cells or as a map under `regions:`.

use itertools::Itertools;

use super::tokens::{Token, tokens};
use crate::formats::caging::groups;
use crate::formats::draft::{Draft, Spot};
use crate::formats::{Letters, houses, text};
use crate::model::{Cell, MAX_SIZE, Puzzle};
use crate::printable::quoted;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Region,
    Extra,
    /// `diagonal 1`, from r1c1, or `diagonal 2`.
    Diagonal {
        from_r1c1: bool,
    },
}

/// What a line lists the cells of, and those cells.
pub(super) fn split(line: &str) -> Option<(Role, &str)> {
    let word = |text| text::split_run(text, char::is_alphabetic);
    let (first, rest) = word(line);
    let (role, rest) = match first.to_ascii_lowercase().as_str() {
        "region" | "box" => (Role::Region, rest),
        "house" => (Role::Extra, rest),
        "extra" => {
            let (second, rest) = word(rest.trim_start_matches([' ', '\t', ',', ';', '-']));
            (Some(Role::Extra).filter(|_| ["house", "region"].contains(&second.to_lowercase().as_str()))?, rest)
        }
        "diagonal" => {
            let number = text::fields(rest).exactly_one().ok().filter(|number| ["1", "2"].contains(number))?;
            return Some((Role::Diagonal { from_r1c1: number == "1" }, ""));
        }
        _ => return None,
    };
    tokens(rest).iter().any(|(token, _)| matches!(token, Token::Cell(_))).then_some((role, rest))
}

/// The cells of such a line, which may have its own number first.
pub(super) fn read(line: &str, size: u8, letters: Letters, draft: &mut Draft<'_>) -> Option<(Role, Vec<Cell>, Spot)> {
    let (role, listed) = split(line)?;
    if let Role::Diagonal { from_r1c1 } = role {
        return Some((role, houses::diagonal(size, from_r1c1), draft.spot(line)));
    }
    let cells = tokens(listed).into_iter().enumerate().filter_map(|(index, (token, written))| match token {
        Token::Cell(name) => Some(name.resolve(written, letters, draft)),
        Token::Number(_) if index == 0 => None,
        _ => {
            draft.fault_at(written, format!("{} is not a cell such as `A1` or `r1c1`", quoted(written)));
            Some(None)
        }
    });
    Some((role, cells.collect_vec().into_iter().collect::<Option<_>>()?, draft.spot(line)))
}

/// A region's name is one character, unless there are many and they stand apart.
fn names(row: &str) -> Option<Vec<&str>> {
    let fields = text::fields(row).collect_vec();
    let stand_apart = fields.len() >= 10 && fields.iter().all(|field| field.len() <= 2);
    let is_plain = fields.iter().all(|field| field.chars().all(char::is_alphanumeric));
    is_plain
        .then(|| if stand_apart { fields } else { fields.iter().flat_map(|it| it.split_inclusive(|_| true)).collect() })
}

/// The line `regions:`, and under it as many rows as the first has names.
pub(super) fn map(text: &str) -> Vec<&str> {
    let is_label = |line: &&str| line.trim_end_matches(':').eq_ignore_ascii_case("regions");
    let mut lines = text::lines(text).skip_while(|line| !is_label(line));
    let Some(label) = lines.next() else { return Vec::new() };
    let side = lines.clone().next().and_then(names).map_or(0, |names| names.len());
    if !(3..=MAX_SIZE.into()).contains(&side) {
        return Vec::new();
    }
    std::iter::once(label).chain(lines.take_while(|row| names(row).is_some()).take(side)).collect()
}

pub(super) fn read_map(map: &[&str], size: u8, draft: &mut Draft<'_>) -> Option<Vec<(Vec<Cell>, Spot)>> {
    let (label, rows) = map.split_first()?;
    let named = rows.iter().filter_map(|row| names(row)).collect_vec();
    if let Some((row, names)) = rows.iter().zip(&named).find(|(_, names)| names.len() != usize::from(size)) {
        draft.fault_at(row, format!("this row of the regions has {} cells, not {size}", names.len()));
        return None;
    } else if rows.len() != usize::from(size) {
        draft.fault_at(label, format!("the regions have {} rows, not {size}", rows.len()));
        return None;
    }
    Some(groups(size, named.concat()).into_iter().map(|(name, cells)| (cells, draft.spot(name))).collect())
}

pub(super) fn write(word: &str, houses: &[Vec<Cell>]) -> String {
    houses.iter().map(|cells| format!("{word} {}\n", cells.iter().format(" "))).join("")
}

pub(super) fn write_map(puzzle: &Puzzle) -> String {
    let Some(regions) = puzzle.regions().filter(|regions| !regions.is_empty()) else { return String::new() };
    let name = |cell| ('A'..).zip(regions).find(|(_, cells)| cells.contains(&cell)).map(|(name, _)| name);
    let names = puzzle.cells().filter_map(name).collect_vec();
    format!("regions:\n{}\n", names.chunks(puzzle.size.into()).map(|row| row.iter().join(" ")).format("\n"))
}
