//! Walkthroughs that need more than direct rules, pinned as `docs/library.md` shows.

use cagewise::{Ending, Level, Report, Rule, explain};

use crate::{only, sample};

/// Pins the first move that uses the rule, and its lines of the log.
fn pin_first(rule: Rule, trace: &Report) {
    let index = trace.steps().iter().position(|step| step.rule() == rule).unwrap();
    let moves = trace.moves();
    let lines = moves.iter().find(|found| found.steps().contains(&index)).unwrap().lines();
    let text: String = lines.iter().map(|line| format!("{}\n", line.text())).collect();
    let (log, number) = (trace.log(), (index + 1).to_string());
    let log: Vec<_> = log.lines().filter(|line| line.trim_start().split([' ', '.']).next() == Some(&number)).collect();
    insta::with_settings!({snapshot_path => "../../snapshots/library", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(rule.id(), format!("{text}\n{}", log.join("\n")));
    });
}

#[test]
fn a_what_if_ends_in_a_contradiction_and_is_proved() {
    let rules = only(&["naked-single", "hidden-single", "last-cell", "cage-combinations", "what-if"]);
    let trace = explain(&sample("killer-small"), &rules);
    let verified = trace.verify().unwrap();
    assert_eq!((verified.ending(), verified.guesses(), verified.proves_verdict()), (Ending::Solved, 0, true));
    let what_if = trace.steps().iter().find(|step| step.rule() == Rule::WhatIf).unwrap();
    assert!(what_if.inner_steps().last().unwrap().is_contradiction());
    pin_first(Rule::WhatIf, &trace);
}

#[test]
fn a_guess_is_owned_up_to_and_proves_nothing() {
    let trace = explain(&sample("killer-small"), &only(&["naked-single", "hidden-single", "last-cell"]));
    let (verified, grade) = (trace.verify().unwrap(), trace.grade().unwrap());
    let guesses = trace.steps().iter().filter(|step| step.rule() == Rule::Guess).count();
    assert_eq!((verified.ending(), verified.guesses(), verified.proves_verdict()), (Ending::Solved, guesses, false));
    assert_eq!((grade.level(), grade.guesses() as usize), (Level::Extreme, guesses));
    pin_first(Rule::Guess, &trace);
}
