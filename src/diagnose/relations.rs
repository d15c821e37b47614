//! Relations that no sums can keep.

use itertools::Itertools;

use crate::cages::Order;
use crate::model::{Op, Puzzle};
use crate::wording::{Names, Style, and};

/// A sentence on some relations that contradict each other or their cages, none of which can be spared.
pub(super) fn describe(puzzle: &Puzzle) -> Option<String> {
    if puzzle.relations.is_empty() {
        return None;
    }
    let (order, names) = (Order::new(puzzle), Names::new(puzzle, Style::Sentences));
    let mut needed = vec![true; order.relations.len()];
    order.ranges(|_| true).is_none().then_some(())?;
    for index in (0..needed.len()).rev() {
        needed[index] = order.ranges(|other| other != index && needed[other]).is_some();
    }
    let clashing = needed.iter().positions(|&needed| needed).collect_vec();
    let listed = and(clashing.iter().map(|&index| format!("{} ({})", index + 1, puzzle.relations[index])));
    let ends = clashing.iter().flat_map(|&index| [order.relations[index].0, order.relations[index].2]);
    // In a chain each inner cage comes twice. In a circle they all do.
    let ends = ends.sorted().dedup_with_count().filter(|&(times, _)| times == 1).map(|(_, cage)| cage).collect_vec();
    let subject = if clashing.len() == 1 {
        format!("Relation {listed} cannot hold")
    } else {
        format!("Relations {listed} cannot all hold")
    };
    let reach = |&index: &usize| match (names.cage(puzzle.cages[index].head()), order.alone[index]) {
        (name, (least, _)) if puzzle.cages[index].ops() == [Op::Add] => format!("{name} totals {least}"),
        (name, (least, most)) => format!("{name} totals from {least} to {most}"),
    };
    Some(match ends[..] {
        [] => format!("{subject}: they go round in a circle, and make a cage greater than itself."),
        _ => format!("{subject}: {}.", ends.iter().map(reach).join(", and ")),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::{Level, Options, Verdict, explain, solve};

    #[test]
    fn relations_that_contradict_each_other_are_named() {
        let cage = |row: u8| json!({"cells": ([1, 2, 3, 4].map(|column| format!("r{row}c{column}")))});
        let cages = json!([cage(1), cage(2), cage(3), {"target": 11, "cells": ["r4c1", "r4c2"]}]);
        for (signs, cause) in [
            (
                "1<2 4<1 2<3 3=1",
                "Relations 1 (r1c1 < r2c1), 3 (r2c1 < r3c1) and 4 (r3c1 = r1c1) cannot all hold: they go",
            ),
            ("3>1 1<2 2<4", "cannot all hold: the cage at r1c1 totals from 10 to 30, and the 11(2) at r4c1 totals 11."),
        ] {
            let relation = |it: &str| {
                let (left, is, right) = (format!("r{}c1", &it[..1]), &it[1..2], format!("r{}c1", &it[2..]));
                json!({"left": left, "is": is, "right": right})
            };
            let relations: Vec<_> = signs.split(' ').map(relation).collect();
            let puzzle = json!({"kind": "killer", "size": 9, "partial": true, "cages": cages, "relations": relations});
            for job in [solve, explain] {
                let report = job(&puzzle.to_string().parse().unwrap(), &Options::default().up_to(Level::Easy));
                assert_eq!((report.verdict(), &json!(report)["version"]), (Verdict::None, &json!(2)));
                assert!(report.message().unwrap().contains(cause), "{:?}", report.message());
            }
        }
    }
}
