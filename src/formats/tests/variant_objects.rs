use serde_json::{Value, json};

use crate::naive::Recipe;
use crate::{Format, Kind, Puzzle};

#[test]
fn every_variant_is_read_back_from_json_and_yaml_as_version_2() {
    for seed in 0..60 {
        let puzzle = Recipe::variant(seed, 3..=7).cut(seed).puzzle;
        for format in [Format::Json, Format::Yaml] {
            assert_eq!(puzzle.write(format).unwrap().parse::<Puzzle>().unwrap(), puzzle, "seed {seed}");
        }
        assert_eq!(json!(puzzle)["version"], json!(puzzle.features().next().map(|_| 2)));
    }
    assert_eq!(json!(Recipe::plain(Kind::Killer, 4).cut(0).puzzle).get("version"), None);
}

#[test]
fn a_fault_in_a_variant_is_named_with_its_place() {
    let row = |row: u8| json!([1, 2, 3].map(|column| format!("r{row}c{column}")));
    let cage = |target: Value, op: &str| json!({"cages": [{"target": target, "op": op, "cells": row(1)}]});
    let relation = |is: &str, right: &str| json!({"relations": [{"left": "r1c1", "is": is, "right": right}]});
    for (change, cause) in [
        (json!({"regions": [row(1), row(2), row(1)]}), "r1c1 is in two regions: region 1 and region 3"),
        (json!({"regions": [row(1), row(2), ["r3c1"]]}), "region 3 has 1 cell, but needs 3"),
        (json!({"regions": [row(1)]}), "has 3 regions, or none, not 1"),
        (json!({"houses": [row(1), ["r1c1", "r2c2"]]}), "house 2 has 2 cells, but needs 3"),
        (json!({"houses": [["r1c1", "r2c2", "r1c1"]]}), "r1c1 is listed twice in house 1"),
        (json!({"houses": [row(4)]}), "r4c1, in house 1, is outside"),
        (json!({"houses": vec![row(1); 300], "givens": {"r1c1": 1, "r2c2": 1}}), "at most 64 houses"),
        (json!({"diagonal": true}), "did you mean `diagonals`?"),
        (json!({"diagonals": true, "givens": {"r1c1": 1, "r2c2": 1}}), "both 1, in diagonal 1"),
        (relation(">", "r2c2"), "relation 1 (r1c1 > r2c2) names r2c2, which is in no cage"),
        (relation("=", "r1c3"), "compares cage r1c1 with itself"),
        (relation(">=", "r1c3"), "expected <, = or >"),
        (cage(json!(1), "mod"), "cage r1c1 (1mod) has 3 cells, but `mod` is for two"),
        (cage(json!(1e30), "^"), "the target of cage r1c1 is too large to hold"),
        (cage(json!(6), "^"), "make a power of 6"),
        (cage(json!(2), "|"), "make a bitwise or of 2"),
        (cage(json!(1), "gcd"), "gcd cages"),
        (json!({"allow_repeats": true}), "cages that allow repeats"),
        (json!({"zero_based": true}), "digits from 0"),
        (json!({"cages": [{"sum": 6, "cells": row(1)}]}), "cage r1c1 has no `target`"),
    ] {
        let mut puzzle = json!({"kind": "calcudoku", "size": 3, "partial": true, "cages": [{"cells": row(1)}]});
        puzzle.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let error = format!("{puzzle:#}").parse::<Puzzle>().unwrap_err();
        let fault = &error.faults()[0];
        assert!(fault.message().contains(cause) && fault.line().is_some(), "{cause}: {error}");
    }
}
