//! Tables of combinations.

use itertools::Itertools;

use super::counted;
use super::grid::sign;
use super::page::Page;
use crate::combos::CombosRow;

pub(super) fn write(page: &mut Page, rows: &[CombosRow]) {
    let cells = |row: &CombosRow| counted(row.cells().into(), "cell", "cells");
    match rows {
        [] => page.paragraph("No combination fits."),
        [row] => {
            let ways = counted(row.combos().len(), "combination", "combinations");
            page.heading(&format!("{} in {}: {ways}", clue(row), cells(row)));
            page.paragraph(&combos(row));
            let facts = [("In every one", row.always()), ("In none", row.never())];
            let facts = facts.into_iter().filter(|(_, digits)| !digits.is_empty());
            page.bullets(facts.map(|(what, digits)| format!("{what}: {}", digits.iter().format(", "))));
        }
        _ => {
            for table in rows.chunk_by(|a, b| a.cells() == b.cells()) {
                page.heading(&cells(&table[0]));
                let line = |row: &CombosRow| vec![clue(row), row.combos().len().to_string(), combos(row)];
                page.table(&["Target", "Ways", "Combinations"], &table.iter().map(line).collect_vec());
            }
        }
    }
}

fn clue(row: &CombosRow) -> String {
    format!("{}{}", row.target(), sign(row.op()))
}

fn combos(row: &CombosRow) -> String {
    row.combos().iter().map(|combo| format!("{{{}}}", combo.iter().format(","))).join(" ")
}
