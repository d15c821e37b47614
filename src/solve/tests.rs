use itertools::Itertools;

use super::solve;
use crate::diagnose::CUT_SHORT;
use crate::model::{Cage, House, Kind, Op, Puzzle};
use crate::naive::{self, Recipe};
use crate::{Options, Report, Verdict};

fn diagnosed(puzzle: &Puzzle) -> Report {
    solve(puzzle, &Options::default().diagnose(true))
}

/// A puzzle whose cages are rows of `target op cell cell…`.
fn json(kind: &str, size: u8, cages: &[&str]) -> String {
    let cage = |text: &&str| {
        let words = text.split(' ').collect_vec();
        serde_json::json!({"target": words[0].parse::<u64>().unwrap(), "op": words[1], "cells": words[2..]})
    };
    serde_json::json!({"kind": kind, "size": size, "cages": cages.iter().map(cage).collect_vec()}).to_string()
}

#[test]
fn the_suspects_are_exactly_the_changes_that_leave_one_solution() {
    let mut with_suspects = 0;
    for (seed, recipe) in (0..25).cartesian_product([Recipe::any, Recipe::variant]) {
        let puzzle = Recipe { largest_cage: 3, ..recipe(seed, 4..=4) }.cut(seed).unique().spoiled(seed);
        let report = diagnosed(&puzzle);
        if report.verdict() != Verdict::None {
            continue;
        }
        let mut expected = Vec::new();
        for (index, old) in puzzle.cages.iter().enumerate() {
            let has_op = puzzle.kind == Kind::Calcudoku && old.cells.len() > 1;
            let ops = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide].into_iter().filter(|_| has_op);
            for (target, op) in (0..=48).map(|target| (target, old.op)).chain(ops.map(|op| (old.target, op))) {
                let mut changed = puzzle.clone();
                changed.cages[index] = Cage { target, op, ..old.clone() };
                if naive::solutions(&changed, 2).len() == 1 {
                    expected.push((old.head(), target, op));
                }
            }
        }
        let found = report.suspects().iter().map(|suspect| (suspect.cage(), suspect.target(), suspect.op()));
        assert_eq!(found.sorted().collect_vec(), expected.iter().copied().sorted().collect_vec(), "seed {seed}");
        with_suspects += usize::from(!expected.is_empty());
    }
    assert!(with_suspects > 20);
}

#[test]
fn the_smallest_block_that_is_off_is_named() {
    let cages = ["3 + r1c1 r1c2", "2 = r1c3", "7 + r2c1 r3c1 r2c2", "5 + r2c3 r3c3 r3c2"];
    let puzzle: Puzzle = json("calcudoku", 3, &cages).parse().unwrap();
    let report = solve(&puzzle, &Options::default());
    assert_eq!(report.message(), Some("The cages of row 1 total 5, but must total 6: 1 too little."));
    assert!(report.suspects().is_empty());
}

#[test]
fn a_block_may_be_a_diagonal_a_region_or_a_further_house() {
    let cages = ["3 + r1c1 r2c2", "6 + r3c3 r4c4"];
    let text = json("calcudoku", 4, &cages).replacen('{', r#"{"partial":true,"#, 1);
    let plain: Puzzle = text.parse().unwrap();
    let (mut diagonal, mut further, mut jigsaw) = (plain.clone(), plain.clone(), plain);
    diagonal.houses.diagonals = true;
    further.houses.extra = vec![diagonal.cells_of(House::Diagonal(1)).collect()];
    let slanted = |shift| diagonal.cells().filter(|cell| (4 + cell.column() - cell.row()) % 4 == shift).collect();
    jigsaw.houses.regions = Some((0..4).map(slanted).collect());
    for (puzzle, name) in [(diagonal, "diagonal 1"), (further, "house 1"), (jigsaw, "box 1")] {
        let expected = format!("The cages of {name} total 9, but must total 10: 1 too little.");
        assert_eq!(solve(&puzzle, &Options::default()).message(), Some(&*expected));
    }
}

#[test]
fn a_parity_that_is_off_is_named() {
    let rows = (1..=4).flat_map(|row| [1, 3].map(|at| (row, at)));
    let cages = rows.map(|(row, at)| format!("{} - r{row}c{at} r{row}c{}", 1 + row * at / 12, at + 1)).collect_vec();
    let puzzle = json("calcudoku", 4, &cages.iter().map(String::as_str).collect_vec()).parse().unwrap();
    let report = solve(&puzzle, &Options::default());
    assert!(report.message().unwrap().starts_with("The cages of row 4 must total 10, but their total is odd"));
}

#[test]
fn a_target_out_of_reach_has_suspects() {
    let cages = ["33 + r1c1 r1c2", "3 = r1c3", "2 = r2c1", "6 + r2c2 r2c3 r3c3", "3 * r3c1 r3c2"];
    let error = json("calcudoku", 3, &cages).parse::<Puzzle>().unwrap_err();
    let suspects = error.suspects(&Options::default());
    assert_eq!(
        serde_json::to_string(&suspects).unwrap(),
        r#"[{"cage":"cage r1c1","target":3,"op":"+","text":"the 33+ at r1c1 would work as 3+"}]"#
    );
}

#[test]
fn the_open_cells_are_exact_and_the_givens_settle_them() {
    let mut ambiguous = 0;
    for (seed, recipe) in (0..40).cartesian_product([Recipe::any, Recipe::variant]) {
        let mut puzzle = recipe(seed, 4..=5).cut(seed).puzzle;
        let (report, grids) = (diagnosed(&puzzle), naive::solutions(&puzzle, usize::MAX));
        if grids.len() == 1 {
            continue;
        }
        ambiguous += 1;
        let open = puzzle.cells().filter(|cell| !grids.iter().map(|grid| grid[cell.index(puzzle.size)]).all_equal());
        assert_eq!(report.open_cells(), open.collect_vec(), "seed {seed}");
        let lone = |index| grids.iter().map(|grid| grid[index]).counts().values().contains(&1);
        assert_eq!(report.settling_givens().count() == 1, (0..grids[0].len()).any(lone), "seed {seed}");
        puzzle.givens.extend(report.settling_givens());
        assert_eq!(naive::solutions(&puzzle, 2).len(), 1, "seed {seed}");
    }
    assert!(ambiguous > 10);
}

#[test]
fn a_diagnosis_that_runs_out_of_work_says_so_and_keeps_the_verdict() {
    let report =
        solve(&Puzzle::assemble(Kind::Killer, 9, Vec::new()), &Options::default().diagnose(true).max_work(9000));
    assert_eq!((report.verdict(), report.message()), (Verdict::Multiple, Some(CUT_SHORT)));
}

#[test]
fn a_clash_comes_with_steps_that_verify_and_their_cages() {
    let cages = ["3 * r1c1 r1c2", "3 = r1c3", "2 = r2c1", "6 + r2c2 r2c3 r3c3", "3 * r3c1 r3c2"];
    let report = diagnosed(&json("calcudoku", 3, &cages).parse().unwrap());
    assert!(report.steps().last().unwrap().is_contradiction());
    assert!(report.clashing_cages().contains(&"r1c1".parse().unwrap()), "{:?}", report.message());
    crate::verify(&serde_json::to_string(&report).unwrap()).unwrap();
}
