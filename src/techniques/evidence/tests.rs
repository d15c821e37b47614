use itertools::{Itertools, iproduct};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Open, packed};
use crate::board::Board;
use crate::model::{Cell, Kind, Puzzle};
use crate::naive::Sample;
use crate::step::Reason;
use crate::step::evidence::{Cause, Finding, Supposition};
use crate::{Options, Rule, explain};

#[test]
fn digits_get_a_cause_exactly_when_they_do_not_fit() {
    let (mut rng, mut seated) = (ChaCha8Rng::seed_from_u64(1), 0);
    let puzzle = Puzzle::assemble(Kind::Calcudoku, 4, Vec::new());
    let board = Board::new(&puzzle);
    for _ in 0..3000 {
        let mut cells = iproduct!(1..=3, 1..=3).filter_map(|(row, column)| Cell::new(row, column)).collect_vec();
        cells.shuffle(&mut rng);
        cells.truncate(rng.random_range(3..=5));
        let combo = packed(&cells.iter().map(|_| rng.random_range(1..=4)).collect_vec());
        let (mut state, ids) = (board.start(&puzzle), cells.iter().map(|&it| board.id_of(it)).collect_vec());
        ids.iter().for_each(|&cell| state.set(cell, (1..=4).filter(|_| rng.random_bool(0.75)).collect()));
        let case = Open { board: &board, state: &state, cells }.strike(combo);
        assert_eq!(case.is_none(), board.filler(&state, &ids).can_fill(combo), "{case:?}");
        seated += usize::from(case.is_some_and(|case| matches!(case.cause, Cause::Split { .. })));
    }
    assert!(seated > 30, "only {seated} arguments by cases");
}

#[test]
fn whatever_a_group_loses_has_its_case() {
    let mut checked = 0;
    for seed in 0..12 {
        let puzzle = Sample::any(seed, 5..=6).unique().puzzle;
        let report = explain(&puzzle, &Options::default().only([Rule::NakedSingle, Rule::CagePlacement]).full(true));
        report.verify().unwrap();
        for step in report.steps() {
            let Reason::Combinations { combos, left, evidence, .. } = step.reason() else { continue };
            let (known, live, cases) = match evidence.first() {
                Some(Finding::RuledOut { open, combos, cases, .. }) => (left[0].len() - open.len(), combos, &cases[..]),
                _ => (0, left, &[][..]),
            };
            let supposed = cases.iter().map(|case| case.supposed.clone()).collect_vec();
            let struck = supposed.iter().filter(|it| matches!(it, Supposition::Combo { .. })).count();
            assert!(known > 0 || struck == combos.len().saturating_sub(left.len()), "{}", step.text());
            for (cell, digit) in step.removes().flat_map(|(cell, digits)| iproduct!([cell], digits.iter())) {
                if live.iter().flatten().contains(&digit) {
                    assert!(supposed.contains(&Supposition::Digit { digit, cells: vec![cell] }), "{}", step.text());
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 50, "only {checked} candidates");
}
