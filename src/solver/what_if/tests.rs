//! What-ifs and cases against the naive solver and the verifier, on seeded random puzzles.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{LONG, SHORT, is_what_if};
use crate::model::Puzzle;
use crate::naive::{self, Sample};
use crate::solver::{Goal, Policy, Solver, Until};
use crate::step::reason::Split;
use crate::step::{Level, Reason, Rule, Step};
use crate::verify::verify_steps;
use crate::{Options, Rulebook, Style};

const EASY: [Rule; 7] = [
    Rule::NakedSingle,
    Rule::HiddenSingle,
    Rule::LastCell,
    Rule::CageCombinations,
    Rule::RuleOf45,
    Rule::CombinationElimination,
    Rule::SingleInnieOutie,
];

/// The whole log and the trimmed one, both verified, of a run that loses no digit of these grids.
fn checked_run(puzzle: &Puzzle, grids: &[Vec<u8>], last: &[Rule], seed: u64) -> Vec<Step> {
    let mut solver = Solver::new(puzzle, &Options::default()).using(&[&EASY, last].concat());
    let policy = if grids.len() == 1 && seed.is_multiple_of(2) { Policy::Person } else { Policy::Easiest };
    let ending = solver.run(policy, Until::Solved, None, &mut Options::default().budget()).unwrap();
    for (cell, &digit) in grids.iter().flat_map(|grid| puzzle.cells().zip(grid)) {
        assert!(solver.candidates(cell).contains(digit), "seed {seed}: {cell} lost {digit}");
    }
    let verified = |goal| {
        let mut steps = solver.walkthrough(goal).steps();
        crate::wording::narrate(puzzle, &mut steps, Style::Sentences, Rulebook::built_in());
        verify_steps(puzzle, &steps).unwrap_or_else(|fault| panic!("seed {seed}, {goal:?}: {fault}"));
        steps
    };
    [Goal::Everything, solver.goal(Until::Solved, ending)].into_iter().flat_map(verified).collect()
}

#[test]
fn cases_of_every_kind_are_sound_and_short() {
    let mut kinds = BTreeSet::new();
    for seed in 0..45 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let sample = Sample::any(seed, 4..=6);
        let (puzzle, grids) = if seed % 3 == 0 {
            let puzzle = if seed % 2 == 0 { sample.puzzle } else { sample.spoiled(seed) };
            let grids = naive::solutions(&puzzle, 20);
            (puzzle, grids)
        } else {
            let Sample { mut puzzle, grid } = sample;
            for (cell, &digit) in puzzle.cells().zip(&grid) {
                let marks = (1..=puzzle.size).filter(|&other| other == digit || random.random_bool(0.8)).collect();
                puzzle.progress.marks.insert(cell, marks);
            }
            (puzzle, vec![grid])
        };
        for step in checked_run(&puzzle, &grids, &[Rule::Cases], seed) {
            let Reason::Cases { split } = &step.reason else { continue };
            assert!(step.cases.iter().all(|case| case.steps.len() <= SHORT), "seed {seed}");
            assert!(step.all_inner_steps().count() <= LONG, "seed {seed}");
            kinds.insert(match split {
                Split::Cell { .. } => "cell",
                Split::Places { .. } => "places",
                Split::Combinations { .. } => "combinations",
            });
        }
    }
    assert_eq!(kinds.len(), 3, "only {kinds:?} came up");
}

#[test]
fn trials_that_are_kept_from_round_to_round_stay_sound() {
    let mut most_in_a_run = 0;
    for seed in 100..120 {
        let puzzle = Sample::any(seed, 5..=6).puzzle;
        let grids = naive::solutions(&puzzle, 20);
        let steps = checked_run(&puzzle, &grids, &[Rule::WhatIf, Rule::Cases, Rule::LongWhatIf], seed);
        most_in_a_run = most_in_a_run.max(steps.iter().filter(|step| is_what_if(step.rule)).count());
    }
    assert!(most_in_a_run >= 10, "no run went through several rounds");
}

#[test]
fn the_rulebook_decides_what_a_what_if_may_follow() {
    let lesson = Rulebook::built_in().lesson(Rule::WhatIf);
    let has_what_if = |level: Level| {
        let book = Rulebook::built_in().with_overrides(&format!("naked-single: {{level: {level}}}")).unwrap();
        let options = Options::default().rulebook(book).only([Rule::NakedSingle, Rule::WhatIf]);
        Solver::new(lesson.examples()[0].puzzle(), &options).moves().any(|found| found.rule() == Rule::WhatIf)
    };
    assert!(has_what_if(Level::Hard));
    assert!(!has_what_if(Level::Extreme));
}
