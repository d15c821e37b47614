use cagewise::{Cell, Deduction, MoveError, Options, Puzzle, Report, Rule, Solver};
use serde_json::json;

fn killer() -> Puzzle {
    include_str!("../../puzzles/killer-small.txt").parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn it_shows_candidates_and_live_combinations_and_starts_from_the_progress() {
    let puzzle = json!({"kind": "killer", "size": 9, "partial": true,
        "cages": [{"target": 10, "cells": ["r1c1", "r1c2"]}], "progress": {"digits": {"r1c3": 6}}});
    let puzzle: Puzzle = puzzle.to_string().parse().unwrap();
    let options = Options::default().only([Rule::CombinationElimination]);
    assert_eq!(Solver::from_givens(&puzzle, &options).digit(cell("r1c3")), None);
    let mut solver = Solver::new(&puzzle, &options);
    let before = solver.clone();
    solver.apply(&before.moves().next().unwrap()).unwrap();
    assert_eq!(solver.combinations(cell("r1c2")), Some(vec![vec![1, 9], vec![2, 8], vec![3, 7]]));
    assert_eq!(solver.candidates(cell("r1c1")).to_string(), "{1,2,3,7,8,9}");
    assert_eq!(before.combinations(cell("r1c2")).unwrap().len(), 4, "a clone goes its own way");
    assert_eq!((solver.combinations(cell("r5c5")), solver.digit(cell("r10c1"))), (None, None));
}

#[test]
fn each_listed_move_verifies_alone() {
    let listed = cagewise::moves(&killer(), &Options::default());
    assert!(listed.steps().iter().any(|step| step.rule() == Rule::InniesOuties) && !listed.is_cut_short());
    for step in listed.steps().iter().step_by(5) {
        let trace =
            json!({"version": 1, "verdict": "unique", "stalled": true, "puzzle": listed.puzzle(), "steps": [step]});
        serde_json::from_value::<Report>(trace).unwrap().verify().unwrap_or_else(|fault| panic!("{fault}: {step:?}"));
    }
    assert!(cagewise::moves(&killer(), &Options::default().max_work(3)).is_cut_short());
}

#[test]
fn a_move_is_made_once_and_only_where_it_was_found() {
    let (mut solver, mut other) = [(); 2].map(|()| Solver::new(&killer(), &Options::default())).into();
    let found = solver.moves().next().unwrap();
    assert_eq!(other.apply(&found), Err(MoveError::Foreign));
    assert_eq!(solver.apply(&found), Ok(()));
    assert_eq!(solver.apply(&found), Err(MoveError::NothingNew));
    assert_eq!(solver.steps()[0].reason(), found.step().reason());
}

#[test]
fn a_deduction_of_ones_own_is_checked_for_form_and_logged_as_ones_own() {
    let mut solver = Solver::new(&killer(), &Options::default());
    let own = || Deduction::new("Peek", "The answers say so.");
    assert_eq!(solver.apply_own(&own()), Err(MoveError::NothingNew));
    assert_eq!(solver.apply_own(&own().placing(cell("r9c9"), 1)), Err(MoveError::OutsideGrid(cell("r9c9"))));
    assert_eq!(solver.apply_own(&own().placing(cell("r1c1"), 9)), Err(MoveError::NotACandidate(cell("r1c1"), 9)));
    let digit = cagewise::solve(&killer(), &Options::default()).solutions()[0].rows()[0][0];
    solver.apply_own(&own().placing(cell("r1c1"), digit)).unwrap();
    let report = solver.report();
    assert_eq!((report.steps()[0].rule(), report.verify().unwrap().unchecked()), (Rule::Own, 1));
}

#[test]
fn a_clash_in_a_cage_with_an_emptied_cell_verifies() {
    let cells = ["r1c1", "r1c2", "r1c3", "r2c1", "r2c2", "r2c3"];
    let puzzle = json!({"kind": "calcudoku", "size": 9, "partial": true, "givens": {"r1c9": 9},
        "cages": [{"target": 34, "op": "+", "cells": cells}],
        "progress": {"marks": {"r1c1": [1, 2], "r1c2": [9], "r1c3": [1, 2], "r2c1": [3, 4], "r2c2": [1, 2], "r2c3": [3, 4]}}});
    let mut solver =
        Solver::new(&puzzle.to_string().parse().unwrap(), &Options::default().only([Rule::CageCombinations]));
    solver.apply(&solver.moves().next().unwrap()).unwrap();
    assert!(solver.is_contradicted());
    assert_eq!(solver.report().verify().unwrap().unchecked(), 0);
}
