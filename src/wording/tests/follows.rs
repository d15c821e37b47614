//! Every "so" follows: each conclusion is worked out again from what its sentence prints.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use itertools::Itertools;

use super::parse::{group, sets, until};
use super::reader::follows;
use crate::naive::Sample;
use crate::step::{Position, Reason};
use crate::{Options, Report, Rule, Rulebook, Step, explain};

/// The rules whose steps were followed, and the words of those that could not be.
#[derive(Default)]
struct Reading {
    followed: BTreeSet<Rule>,
    count: usize,
    stuck: Vec<String>,
}

impl Reading {
    fn report(&mut self, report: &Report) {
        self.steps(Position::start(report.puzzle().unwrap()), report.steps());
    }

    fn steps(&mut self, mut position: Position<'_>, steps: &[Step]) {
        for step in steps {
            assert!(![" .", " ,", "()"].iter().any(|gap| step.text().contains(gap)), "a gap in: {}", step.text());
            match catch_unwind(AssertUnwindSafe(|| follows(&position, step))) {
                Ok(true) => (_, self.count) = (self.followed.insert(step.rule()), self.count + 1),
                Ok(false) => {}
                Err(fault) => {
                    self.stuck.push(format!("{}: {:?}\n  {}", step.rule(), fault.downcast_ref::<String>(), step.text()))
                }
            }
            let cases = step.cases().iter().map(|case| (case.assumption(), case.steps()));
            for (assumed, inner) in step.assumption().map(|it| (it, step.inner_steps())).into_iter().chain(cases) {
                let mut supposed = position.clone();
                supposed.change(assumed);
                self.steps(supposed, inner);
            }
            position.apply(step);
        }
    }
}

#[test]
fn every_lessons_words_give_its_conclusions() {
    let mut reading = Reading::default();
    for &rule in Rule::ALL {
        Rulebook::built_in().lesson(rule).examples().iter().for_each(|example| reading.report(&example.report()));
    }
    assert!(reading.stuck.is_empty(), "{}", reading.stuck.join("\n"));
    let unread = Rule::ALL.iter().filter(|rule| !reading.followed.contains(rule)).copied().collect_vec();
    assert_eq!(unread, [Rule::Leftovers, Rule::Relation, Rule::RelationChain, Rule::EqualCages, Rule::Guess]);
}

/// Each rule has to work with little help, so that it meets candidates that easier rules would have cleared.
#[test]
fn every_rules_words_give_its_conclusions_in_random_positions() {
    let mut reading = Reading::default();
    let is_quick = |rule: &&Rule| ![Rule::WhatIf, Rule::Cases, Rule::LongWhatIf, Rule::Guess].contains(rule);
    for (seed, &rule) in (0..).zip(Rule::ALL.iter().filter(is_quick).cartesian_product(0..4).map(|it| it.0)) {
        let helpers = [Rule::NakedSingle, Rule::LastCell, Rule::CageCombinations, Rule::CombinationElimination];
        let rules = helpers.into_iter().take(3 + seed as usize % 2).chain([rule]);
        let options = Options::default().only(rules).guess(false).full(true);
        reading.report(&explain(&Sample::any(seed, 4..=6).puzzle, &options));
    }
    assert!(reading.stuck.is_empty(), "{} of {}\n{}", reading.stuck.len(), reading.count, reading.stuck.join("\n"));
    assert!(reading.count > 2000 && reading.followed.len() > 20, "{}: {:?}", reading.count, reading.followed);
}

#[test]
fn a_list_has_no_combination_with_a_digit_that_its_cells_have_lost() {
    let mut checked = 0;
    for seed in 0..20 {
        let report = explain(&Sample::any(seed, 5..=6).unique().puzzle, &Options::default());
        let mut position = Position::start(report.puzzle().unwrap());
        for step in report.steps() {
            let listing = until(step.text(), &[". ", ", so "]);
            let is_list =
                matches!(step.reason(), Reason::Combinations { .. } | Reason::Locked { .. } | Reason::Needed { .. });
            if let Some(name) = listing.to_lowercase().split_once("the ").map(|it| it.1).filter(|_| is_list) {
                let cells = group(position.puzzle(), name);
                let is_offered = |&digit: &u8| cells.iter().any(|&cell| position.candidates(cell).contains(digit));
                assert!(sets(listing).iter().flatten().all(is_offered), "{}", step.text());
                checked += 1;
            }
            position.apply(step);
        }
    }
    assert!(checked > 30, "only {checked} lists");
}
