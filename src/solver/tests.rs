//! Soundness, against the naive solver and the verifier, on seeded random puzzles.

mod variants;

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::model::{Cage, Kind};
use crate::naive::{self, Recipe, Sample};
use crate::step::{Claim, Level, Position, Premise};
use crate::verify::verify_steps;
use crate::{Verdict, explain, grade};

struct Run {
    solver: Solver,
    ending: Ending,
}

fn run(puzzle: &Puzzle, rules: &[Rule]) -> Run {
    let mut solver = Solver::new(puzzle, &Options::default()).using(rules);
    let ending = solver.run(Policy::Easiest, Until::Solved, None, &mut Options::default().budget()).unwrap();
    Run { solver, ending }
}

fn verified(puzzle: &Puzzle, run: &Run, goal: Goal, seed: u64) -> Vec<Step> {
    let mut steps = run.solver.walkthrough(goal).steps();
    crate::wording::narrate(puzzle, &mut steps, crate::Style::Sentences, Rulebook::built_in());
    if let Err(fault) = verify_steps(puzzle, &steps) {
        let step = serde_json::to_string(&steps[fault.step().unwrap() - 1]).unwrap();
        panic!("seed {seed}, {goal:?}: {fault}\n{step}\n{}", serde_json::to_string(puzzle).unwrap());
    }
    steps
}

fn assert_keeps(puzzle: &Puzzle, run: &Run, grid: &[u8], seed: u64) {
    assert_ne!(run.ending, Ending::Contradiction, "seed {seed}");
    for (cell, &digit) in puzzle.cells().zip(grid) {
        assert!(run.solver.candidates(cell).contains(digit), "seed {seed}: {cell} lost {digit}");
    }
}

fn direct_rules() -> Vec<Rule> {
    Options::default()
        .techniques()
        .into_iter()
        .filter(|rule| !what_if::is_what_if(*rule) && !variants::RULES.contains(rule))
        .collect()
}

#[test]
fn no_rule_removes_a_digit_of_any_solution() {
    let mut verdicts = BTreeSet::new();
    for seed in 0..150 {
        let sample = Sample::any(seed, 3..=6);
        let puzzle = match seed % 3 {
            0 => sample.puzzle,
            1 => sample.unique().puzzle,
            _ => sample.spoiled(seed),
        };
        let grids = naive::solutions(&puzzle, 20);
        verdicts.insert(grids.len().min(2));
        let run = run(&puzzle, &if seed % 8 == 0 { Options::default().techniques() } else { direct_rules() });
        grids.iter().for_each(|grid| assert_keeps(&puzzle, &run, grid, seed));
        assert!(run.ending != Ending::Reached || grids.len() == 1, "seed {seed}");
        verified(&puzzle, &run, Goal::Everything, seed);
        let goal = run.solver.goal(Until::Solved, run.ending);
        verified(&puzzle, &run, goal, seed);
    }
    assert_eq!(verdicts.len(), 3, "none, one and several solutions must all come up");
}

/// In the usual order the hard rules seldom get a turn, so this shuffles the ladder and thins the marks at random.
#[test]
fn every_rule_is_sound_in_any_order_and_any_true_position() {
    let mut fired = BTreeSet::new();
    for seed in 0..160 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let Sample { mut puzzle, grid } = Sample::any(seed, if seed % 8 == 1 { 9..=9 } else { 4..=7 });
        let kept = random.random_range(0.15..0.6);
        for (cell, &digit) in puzzle.cells().zip(&grid) {
            let marks = (1..=puzzle.size).filter(|&other| other == digit || random.random_bool(kept)).collect();
            puzzle.progress.marks.insert(cell, marks);
        }
        let mut rules = direct_rules();
        rules.shuffle(&mut random);
        // Those that have not fired yet go first, so that adding a rule does not cost another its turn.
        rules.sort_by_key(|rule| fired.contains(rule));
        rules.truncate(8);
        if seed % 5 == 0 && puzzle.size < 7 {
            rules.splice(0..0, [if seed % 2 == 0 { Rule::WhatIf } else { Rule::LongWhatIf }, Rule::NakedSingle]);
        }
        let run = run(&puzzle, &rules);
        assert_keeps(&puzzle, &run, &grid, seed);
        fired.extend(verified(&puzzle, &run, Goal::Everything, seed).iter().map(Step::rule));
        let goal = run.solver.goal(Until::Solved, run.ending);
        verified(&puzzle, &run, goal, seed);
    }
    let idle: Vec<Rule> = direct_rules().into_iter().filter(|rule| !fired.contains(rule)).collect();
    assert_eq!(idle, [], "these rules were never put to the test");
}

/// Lists moves in positions reached by random moves, some of them found earlier than they are made.
#[test]
fn every_open_move_is_sound_alone_and_in_any_order() {
    for seed in 0..30 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let Sample { puzzle, grid } = Sample::any(seed, 4..=5);
        let mut solver = Solver::new(&puzzle, &Options::default()).using(&direct_rules());
        for _ in 0..6 {
            let mut open: Vec<OpenMove> = solver.moves().collect();
            assert!(open.is_sorted_by_key(|found| Rulebook::built_in().rank(found.rule())), "seed {seed}");
            let easiest = solver.clone().easiest(&mut Options::default().budget()).unwrap();
            assert_eq!(open.first().map(OpenMove::rule), easiest.map(|entry| entry.rule), "seed {seed}");
            open.shuffle(&mut random);
            for (at, found) in open.iter().take(4).enumerate() {
                let made = solver.apply(found);
                assert!(made.is_ok() || at > 0 && made == Err(MoveError::NothingNew), "seed {seed}: {made:?}");
            }
        }
        verify_steps(&puzzle, &solver.steps()).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        assert_keeps(&puzzle, &Run { solver, ending: Ending::Stalled }, &grid, seed);
    }
}

fn unique(seed: u64) -> Puzzle {
    let recipe =
        if seed.is_multiple_of(2) { Recipe::plain(Kind::Killer, 6) } else { Recipe::plain(Kind::Calcudoku, 6) };
    recipe.cut(seed).unique().puzzle
}

#[test]
fn a_trimmed_walkthrough_is_shorter_solves_the_grid_and_uses_every_fact() {
    for seed in 0..40 {
        let puzzle = unique(seed);
        let (trimmed, full) = (explain(&puzzle, &Options::default()), explain(&puzzle, &Options::default().full(true)));
        assert!(trimmed.verify().unwrap().proves_verdict(), "seed {seed}");
        // The trimmed walkthrough strips the cells of each forced cage that it mentions, needed or not.
        let length = |steps: &[Step]| steps.iter().filter(|step| step.rule() != Rule::ForcedCombination).count();
        assert!(length(trimmed.steps()) <= length(full.steps()), "seed {seed}");
        assert_eq!(trimmed.grade(), full.grade());
        let all = || trimmed.steps().iter().flat_map(|step| step.all_inner_steps().chain([step]));
        let cited: BTreeSet<Premise> = all().flat_map(|step| step.uses.clone()).collect();
        for fact in all().flat_map(|step| &step.changes.facts) {
            assert!(cited.contains(&Premise::Fact(fact.id)), "seed {seed}: nothing uses {}", fact.id);
        }
        let counted: u32 = trimmed.grade().unwrap().rules().map(|(_, steps)| steps).sum();
        assert_eq!(counted as usize, trimmed.steps().len());
    }
}

/// The scout lists the large cages here, and the way that is taken then needs only their totals.
#[test]
fn a_total_still_names_its_cages_once_the_scouts_lists_are_forgotten() {
    let text = "calcudoku 7
        a a a b c c d
        e f a b g h d
        e f a i g h j
        k i i i i l j
        k m m m n l o
        k k m p q q r
        s k m p q q q
        a: 18+, b: 12+, c: 6+, d: 10+, e: 11+, f: 7+, g: 6+, h: 9+, i: 20+, j: 4+
        k: 20+, l: 8+, m: 17+, n: 6, o: 7, p: 9+, q: 16+, r: 5, s: 5";
    let report = explain(&text.parse().unwrap(), &Options::default());
    assert!(report.verify().unwrap().proves_verdict());
}

#[test]
fn the_level_is_the_lowest_whose_rules_finish() {
    for seed in 0..40 {
        let puzzle = unique(seed);
        let level = grade(&puzzle, &Options::default()).grade().unwrap().level();
        for &up_to in &Level::ALL[..5] {
            let report = grade(&puzzle, &Options::default().up_to(up_to).guess(false));
            assert_eq!(report.stalled(), up_to < level, "seed {seed}: {level} with the rules up to {up_to}");
        }
    }
}

#[test]
fn the_grade_is_the_same_however_the_grid_is_turned() {
    for seed in 0..20 {
        let puzzle = unique(seed);
        let expected = grade(&puzzle, &Options::default());
        for turn in 1..if puzzle.kind == Kind::Killer { 4 } else { 8 } {
            let flip = |line: u8, bit: u8| if turn & bit == 0 { line } else { puzzle.size + 1 - line };
            let moved = |cell: &Cell| {
                let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
                if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }.unwrap()
            };
            let mut turned = puzzle.clone();
            turned.cages =
                puzzle.cages.iter().map(|cage| Cage::new(cage.target, cage.op, cage.cells.iter().map(moved))).collect();
            turned.cages.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
            turned.givens = puzzle.givens.iter().map(|(cell, &digit)| (moved(cell), digit)).collect();
            let found = grade(&turned, &Options::default());
            let summary =
                |report: &crate::Report| report.grade().map(|grade| (grade.level(), grade.score(), grade.hardest()));
            assert_eq!(summary(&found), summary(&expected), "seed {seed}, turn {turn}");
        }
    }
}

#[test]
fn a_guess_comes_only_when_no_rule_applies() {
    let puzzle = (0..).map(unique).find(|puzzle| puzzle.givens.is_empty()).unwrap();
    let singles = Options::default().only([Rule::NakedSingle, Rule::HiddenSingle]);
    let guessed = explain(&puzzle, &singles);
    assert_eq!(guessed.steps()[0].rule(), Rule::Guess);
    assert_eq!(guessed.verify().unwrap().guesses(), guessed.grade().unwrap().guesses() as usize);
    assert_eq!(guessed.grade().unwrap().level(), Level::Extreme);
    let stopped = explain(&puzzle, &singles.guess(false));
    assert_eq!((stopped.verdict(), stopped.stalled(), stopped.grade()), (Verdict::Unique, true, None));
}

/// One cage in an otherwise empty grid, after the cage rules.
fn lone_cage(kind: Kind, size: u8, clue: (u64, crate::Op), cells: &str, givens: &[(&str, u8)]) -> (Puzzle, Vec<Step>) {
    let cage = Cage::new(clue.0, clue.1, cells.split(' ').map(|name| name.parse().unwrap()));
    let givens = givens.iter().map(|&(name, digit)| (name.parse().unwrap(), digit)).collect();
    let puzzle = Puzzle { partial: true, givens, ..Puzzle::assemble(kind, size, vec![cage]) };
    let rules = [Rule::ForcedCombination, Rule::CageCombinations, Rule::CombinationElimination];
    let steps = verified(&puzzle, &run(&puzzle, &rules), Goal::Everything, 0);
    (puzzle, steps)
}

#[test]
fn ten_in_two_cells_beside_a_six_leaves_three_combinations() {
    let (_, steps) = lone_cage(Kind::Killer, 9, (10, crate::Op::Add), "r1c1 r1c2", &[("r1c3", 6)]);
    let last = steps.iter().flat_map(|step| &step.changes.facts).next_back().unwrap();
    assert_eq!(last.claim, Claim::Combos(vec![vec![1, 9], vec![2, 8], vec![3, 7]]));
}

#[test]
fn the_ends_of_an_l_shaped_calcudoku_cage_may_be_equal() {
    let (puzzle, steps) = lone_cage(Kind::Calcudoku, 4, (4, crate::Op::Add), "r1c1 r1c2 r2c2", &[]);
    let mut position = Position::start(&puzzle);
    steps.iter().for_each(|step| position.apply(step));
    for end in ["r1c1", "r2c2"] {
        assert_eq!(position.candidates(end.parse().unwrap()), Digits::from_iter([1, 2]));
    }
}

#[test]
fn a_walkthrough_states_no_total_over_a_placed_digit() {
    let mut totals = 0;
    for seed in 0..12 {
        let puzzle = Recipe::plain(Kind::Killer, 9).cut(seed).unique().puzzle;
        let (report, mut position) =
            (explain(&puzzle, &Options::default().up_to(Level::Medium)), Position::start(&puzzle));
        for step in report.steps() {
            for fact in step.changes.facts.iter().filter(|fact| matches!(fact.claim, Claim::Sum(_))) {
                totals += 1;
                assert!(
                    fact.cells.iter().chain(&fact.against).all(|&cell| position.digit(cell).is_none()),
                    "seed {seed}"
                );
            }
            position.apply(step);
        }
    }
    assert!(totals > 10, "{totals}");
}

#[test]
fn both_policies_find_the_same_level() {
    for seed in 0..30 {
        let solver = Solver::new(&unique(seed), &Options::default());
        let climb = |policy| solver.clone().climb(policy, Until::Solved, None, &mut Options::default().budget());
        assert_eq!(climb(Policy::Person), climb(Policy::Easiest), "seed {seed}");
    }
}

#[test]
fn a_walkthrough_opens_with_no_more_than_its_first_digit_needs() {
    let puzzle: Puzzle = include_str!("../../puzzles/killer.txt").parse().unwrap();
    let report = explain(&puzzle, &Options::default());
    assert_eq!((report.steps()[0].rule(), report.steps()[0].places().count()), (Rule::RuleOf45, 1));
}

/// A total by `cage-line` reads one list here and removes nothing, as a lock that may be made early does.
#[test]
fn a_total_is_stated_after_the_total_that_it_rests_on() {
    let text = "calcudoku 6
        a b b c d d
        a b b c d e
        a f g h h e
        f f g h i e
        j j k k i i
        l l k k m m
        a: 40x, b: 432x, c: 8x, d: 9+, e: 9+, f: 15x, g: 3-, h: 10+, i: 13+, j: 6x, k: 16+, l: 6/, m: 1-";
    let report = explain(&text.parse().unwrap(), &Options::default());
    assert!(report.verify().unwrap().proves_verdict());
}
