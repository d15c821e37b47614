mod follows;
mod parse;
mod reader;
mod sharing;

use std::sync::LazyLock;

use itertools::Itertools;

use self::parse::equations;
use crate::naive::Sample;
use crate::snapshot::{pin, proved_moves};
use crate::step::Reason;
use crate::{Options, Puzzle, Report, Rule, Rulebook, Step, Style, explain};

const STYLES: [Style; 2] = [Style::Sentences, Style::Forum];

/// Puzzles of both kinds with one solution, several or none, in both styles.
static REPORTS: LazyLock<Vec<Report>> = LazyLock::new(|| {
    let both_styles = |seed| {
        let sample = Sample::any(seed, 4..=6);
        let puzzle = match seed % 4 {
            0 => sample.spoiled(seed),
            1 => sample.puzzle,
            _ => sample.unique().puzzle,
        };
        STYLES.map(|style| explain(&puzzle, &Options::default().style(style).full(seed % 2 == 0)))
    };
    (0..60).flat_map(both_styles).collect()
});

#[test]
fn every_line_is_well_formed_and_its_arithmetic_true() {
    let mut checked = 0;
    for one in REPORTS.iter().flat_map(|report| report.moves()) {
        assert_ne!(one.title(), "Rule of 45");
        for text in one.lines().iter().map(|line| line.text()) {
            let flaws = ["  ", " ,", " .", ",,", "()", "{}", "[]", ". .", " ;", "be .", "(nothing)", "totals 45"];
            assert!(!text.is_empty() && text.trim() == text && flaws.iter().all(|flaw| !text.contains(flaw)), "{text}");
            for (left, right) in equations(text) {
                assert_eq!(left, right, "{text}");
                checked += 1;
            }
            let (text, ahead) =
                text.split_once(" (Needed in move ").or(text.split_once(" (for step ")).unwrap_or((text, ""));
            assert!(parse::numbers(ahead).iter().all(|&number| number > one.number().into()), "{text}");
            for cited in ["move ", "step "].iter().flat_map(|word| text.split(word).skip(1)) {
                let number = cited.chars().take_while(char::is_ascii_digit).collect::<String>().parse::<u32>();
                assert!(number.ok().is_none_or(|number| number < one.number()), "{text}");
            }
        }
    }
    assert!(checked > 200, "only {checked} equations");
}

#[test]
fn a_line_cites_only_earlier_lines_and_each_once() {
    let mut checked = 0;
    for moves in REPORTS.iter().map(|report| report.moves()) {
        let mut labels = Vec::new();
        for one in &moves {
            for line in one.lines() {
                let is_label = |word: &&str| {
                    word.trim_start_matches(|c: char| c.is_ascii_digit()).len() == 1
                        && word.len() > 1
                        && word.ends_with(|c: char| ('a'..'s').contains(&c))
                };
                let cited = line.text().split([' ', '(', ')', ',', '.']).filter(is_label).collect_vec();
                assert!(cited.iter().all_unique(), "{}", line.text());
                assert!(cited.iter().all(|&label| labels.contains(&label.to_owned())), "{}", line.text());
                checked += cited.len();
            }
            labels.extend(one.lines().iter().map(|line| format!("{}{}", one.number(), line.label())));
        }
    }
    assert!(checked > 20, "only {checked} citations");
}

#[test]
fn a_pattern_has_the_name_that_puzzlers_know() {
    let titles = |rule| {
        let lesson = Rulebook::built_in().lesson(rule);
        let examples = lesson.examples().iter();
        examples.flat_map(|example| example.report().moves()).map(|one| one.title().to_owned()).collect_vec()
    };
    let names = [
        (Rule::KillerSubset, "Killer pair"),
        (Rule::DigitCounting, "Grouped X-wing"),
        (Rule::NakedSubset, "Naked triple"),
        (Rule::HiddenSubset, "Hidden pair"),
        (Rule::InniesOutiesLarge, "Innies"),
        (Rule::SingleInnieOutie, "Outie"),
    ];
    for (rule, name) in names {
        assert!(titles(rule).contains(&name.to_owned()), "{rule}: {:?}", titles(rule));
    }
}

#[test]
fn an_innie_cannot_make_two_cells_equal_that_see_each_other() {
    // Row 1 leaves r1c8 + r1c9 − r2c9 = 6, so a 6 in r1c8 would make the two cells of column 9 equal.
    let puzzle = r#"{"kind": "killer", "size": 9, "partial": true, "cages": [
        {"target": 15, "cells": ["r1c1", "r1c2", "r1c3"]}, {"target": 12, "cells": ["r1c4", "r1c5", "r1c6"]},
        {"target": 12, "cells": ["r1c7", "r2c9"]}]}"#;
    let options = Options::default().only([Rule::InnieOutieDifference]).full(true);
    let report = explain(&puzzle.parse().unwrap(), &options);
    let text = proved_moves(&report);
    assert!(text.contains("Innie-outie unequal"), "{text}");
    assert!(text.contains("r1c8 cannot be 6, as r1c9 would equal r2c9, which it sees."), "{text}");
    let forged =
        serde_json::to_string(&report).unwrap().replace(r#""pair":["r1c9","r2c9"]"#, r#""pair":["r1c9","r1c8"]"#);
    assert!(crate::verify(&forged).is_err());
}

#[test]
fn a_guess_says_why_it_was_needed_and_what_came_of_it() {
    let puzzle: Puzzle = include_str!("../../../puzzles/calcudoku.txt").parse().unwrap();
    let report = explain(&puzzle, &Options::default().only([Rule::NakedSingle]));
    let guesses = report.steps().iter().filter(|step| step.rule() == Rule::Guess).map(Step::text).collect_vec();
    let (last, others) = guesses.split_last().unwrap();
    assert!(guesses.iter().all(|text| text.contains("cells open, no technique in use finds a move")));
    assert!(others.iter().all(|text| text.contains("It gives")) && !others.is_empty());
    assert!(last.ends_with("logic fills the grid."), "{last}");
}

#[test]
fn moves_are_numbered_in_order_and_show_every_step() {
    for report in REPORTS.iter() {
        let moves = report.moves();
        assert!(moves.iter().map(|one| one.number()).eq(1..=moves.len() as u32));
        let lines = moves.iter().flat_map(|one| one.lines()).filter(|line| !line.is_inner());
        assert!(lines.flat_map(|line| line.steps()).eq(0..report.steps().len()));
        assert!(moves.iter().filter(|one| one.is_key()).count() <= 1);
        let read: Vec<Step> = serde_json::from_str(&serde_json::to_string(report.steps()).unwrap()).unwrap();
        assert_eq!(super::moves(report.puzzle().unwrap(), &read, Rulebook::built_in()), moves);
    }
}

#[test]
fn the_steps_of_another_puzzle_are_worded_without_a_panic() {
    for (report, other) in REPORTS.iter().step_by(2).tuple_windows() {
        let (puzzle, mut steps) = (other.puzzle().unwrap(), report.steps().to_vec());
        steps.reverse();
        super::narrate(puzzle, &mut steps, Style::Sentences, Rulebook::built_in());
        assert!(steps.iter().all(|step| !step.text().is_empty()));
        assert_eq!(super::moves(puzzle, &steps, Rulebook::built_in()).is_empty(), steps.is_empty());
    }
}

#[test]
fn the_last_cell_of_a_difference_takes_both_sides_into_account() {
    let puzzle = r#"{"kind": "killer", "size": 9, "partial": true, "cages": [], "givens": {"r1c8": 7, "r5c9": 2}}"#;
    let steps = r#"[
        {"rule": "innie-outie-difference", "reason": {"type": "total", "terms": [], "known": []},
         "facts": [{"id": "F1", "cells": ["r1c8", "r9c8"], "against": ["r5c9"], "sum": 13}]},
        {"rule": "last-cell", "reason": {"type": "last-cell", "group": "F1", "cell": "r9c8"}, "places": {"r9c8": 8}}
    ]"#;
    let mut steps: Vec<Step> = serde_json::from_str(steps).unwrap();
    super::narrate(&puzzle.parse().unwrap(), &mut steps, Style::Sentences, Rulebook::built_in());
    assert_eq!(steps[1].text(), "r1c8 + r9c8 − r5c9 = 13. With r1c8 = 7 and r5c9 = 2, r9c8 is 8.");
}

#[test]
fn large_grids_keep_the_digits_of_the_forums_notation_apart() {
    let puzzle = r#"{"kind": "calcudoku", "size": 12, "partial": true,
        "cages": [{"target": 23, "op": "+", "cells": ["r10c11", "r10c12"]}]}"#;
    let options = Options::default().only([Rule::ForcedCombination]).full(true).style(Style::Forum);
    let moves = explain(&puzzle.parse().unwrap(), &options).moves();
    assert_eq!(moves[0].lines()[0].text(), "23+ r10c11 = {11,12} → 11,12 locked for r10");
}

#[test]
fn a_move_is_titled_by_the_rulebook_that_made_it() {
    let puzzle: Puzzle = include_str!("../../../puzzles/killer.txt").parse().unwrap();
    let mut steps = explain(&puzzle, &Options::default()).steps()[..2].to_vec();
    for (step, rule) in steps.iter_mut().zip([Rule::Parity, Rule::Blocker]) {
        (step.rule, step.reason, step.move_number) = (rule, Reason::WhatIf, 1);
    }
    for rule in [Rule::Parity, Rule::Blocker] {
        let file = format!("version: 1\nrules: [{{id: {rule}, level: expert}}]");
        super::moves::entitle(&puzzle, &mut steps, &Rulebook::built_in().with_overrides(&file).unwrap());
        assert_eq!(super::moves(&puzzle, &steps, Rulebook::built_in())[0].rule(), rule);
    }
}

#[test]
fn a_programs_own_words_stay_as_it_wrote_them() {
    let puzzle: Puzzle = include_str!("../../../puzzles/killer.txt").parse().unwrap();
    let changes = serde_json::from_str(r#"{"places": {"r1c1": 2}}"#).unwrap();
    let reason = Reason::Own { name: "Hunch".into(), text: "it is low. very low".into() };
    let mut steps = [Step::new(Rule::Own, reason, Vec::new(), changes)];
    super::narrate(&puzzle, &mut steps, Style::Sentences, Rulebook::built_in());
    assert_eq!(steps[0].text(), "The program's own deduction (Hunch), unchecked: “it is low. very low” So r1c1 = 2.");
    assert_eq!(super::moves(&puzzle, &steps, Rulebook::built_in())[0].title(), "Hunch");
}

#[test]
fn whole_walkthroughs() {
    let bundled = [
        ("killer", include_str!("../../../puzzles/killer.txt")),
        ("calcudoku", include_str!("../../../puzzles/calcudoku.txt")),
    ];
    for (name, text) in bundled {
        let puzzle: Puzzle = text.parse().unwrap();
        for (style, suffix) in STYLES.into_iter().zip(["", "-forum"]) {
            let report = explain(&puzzle, &Options::default().style(style));
            pin("walkthroughs", &format!("{name}{suffix}"), &proved_moves(&report));
        }
    }
}
