//! The same for every variant, and for mixtures of them.

use itertools::Itertools;

use super::*;
use crate::model::{Houses, Relation};

pub(super) const RULES: [Rule; 6] =
    [Rule::CrossOver, Rule::Leftovers, Rule::Relation, Rule::RelationChain, Rule::MissingSum, Rule::EqualCages];

fn sample(seed: u64) -> Sample {
    Recipe::variant(seed, 4..=6).cut(seed)
}

#[test]
fn no_rule_removes_a_digit_of_any_solution_of_a_variant() {
    let mut rules = Options::default().techniques();
    rules.retain(|rule| RULES.contains(rule) || direct_rules().contains(rule));
    for seed in 0..90 {
        let puzzle = match seed % 3 {
            0 => sample(seed).puzzle,
            1 => sample(seed).unique().puzzle,
            _ => sample(seed).spoiled(seed),
        };
        let (grids, run) = (naive::solutions(&puzzle, 20), run(&puzzle, &rules));
        grids.iter().for_each(|grid| assert_keeps(&puzzle, &run, grid, seed));
        assert!(run.ending != Ending::Reached || grids.len() == 1, "seed {seed}");
        verified(&puzzle, &run, Goal::Everything, seed);
        verified(&puzzle, &run, run.solver.goal(Until::Solved, run.ending), seed);
    }
}

#[test]
fn the_rules_of_the_variants_are_sound_in_any_order_and_any_true_position() {
    let mut fired = Vec::new();
    for seed in 0..120 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut recipe = Recipe::variant(seed, 4..=6);
        if seed % 2 == 0 {
            recipe = Recipe { unclued: 0.5, relations: 1.0, ..recipe };
        }
        let Sample { mut puzzle, grid } = recipe.cut(seed);
        let kept = random.random_range(0.3..1.0);
        for (cell, &digit) in puzzle.cells().zip(&grid) {
            let marks = (1..=puzzle.size).filter(|&other| other == digit || random.random_bool(kept)).collect();
            puzzle.progress.marks.insert(cell, marks);
        }
        let mut rules = direct_rules();
        rules.shuffle(&mut random);
        rules.splice(4.., RULES);
        rules.shuffle(&mut random);
        let run = run(&puzzle, &rules);
        assert_keeps(&puzzle, &run, &grid, seed);
        fired.extend(verified(&puzzle, &run, Goal::Everything, seed).iter().map(Step::rule));
        verified(&puzzle, &run, run.solver.goal(Until::Solved, run.ending), seed);
    }
    assert!(RULES.iter().all(|rule| fired.contains(rule)), "{:?}", fired.iter().counts());
}

#[test]
fn the_rules_of_the_variants_are_not_tried_on_a_plain_puzzle() {
    let solver = Solver::new(&Recipe::plain(Kind::Killer, 6).cut(0).puzzle, &Options::default());
    assert!(solver.ladder.rules().all(|rule| !RULES.contains(&rule)));
}

#[test]
fn the_grade_of_a_variant_is_the_same_however_it_is_turned_and_written() {
    for seed in 0..16 {
        let puzzle = Recipe { relations: 0.6, ..Recipe::variant(seed, 4..=5) }.cut(seed).unique().puzzle;
        let expected = grade(&puzzle, &Options::default());
        for turn in [1, 4, 7] {
            let flip = |line: u8, bit: u8| if turn & bit == 0 { line } else { puzzle.size + 1 - line };
            let moved = |cell: &Cell| {
                let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
                if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }.unwrap()
            };
            let lists =
                |lists: &[Vec<Cell>]| lists.iter().rev().map(|it| it.iter().map(moved).sorted().collect()).collect();
            let (regions, extra) = (puzzle.regions().map(lists), lists(puzzle.extra_houses()));
            let reversed = |it: &Relation| Relation::new(moved(&it.right), it.is.reversed(), moved(&it.left));
            let turned = Puzzle {
                houses: Houses { regions, extra, ..puzzle.houses },
                cages: puzzle
                    .cages
                    .iter()
                    .rev()
                    .map(|it| Cage::new(it.target, it.op, it.cells.iter().map(moved)))
                    .collect(),
                relations: puzzle.relations.iter().rev().map(reversed).collect(),
                givens: puzzle.givens.iter().map(|(cell, &digit)| (moved(cell), digit)).collect(),
                ..puzzle.clone()
            };
            let summary = |report: &crate::Report| report.grade().map(|it| (it.level(), it.score(), it.hardest()));
            assert_eq!(summary(&grade(&turned, &Options::default())), summary(&expected), "seed {seed}, turn {turn}");
        }
    }
}
