//! `hint`, `moves` and `why`.

use serde_json::json;

use super::*;

#[test]
fn a_hint_gives_away_one_stage_at_a_time() {
    let [first, second, third] =
        [1, 2, 3].map(|stage| run(&format!("hint {KILLER} --stage {stage}"), "").says(0, &[]).out);
    assert!(first.contains("Where.") && !first.contains("How.") && !first.contains('*'));
    assert!(second.contains("How.") && !second.contains("  1. "));
    assert!(third.contains("  1. "));
    assert_eq!(run_with(&["hint", KILLER], "").out, first);
}

#[test]
fn following_hints_from_typed_digits_finishes_the_puzzle() {
    let mut grid = ['.'; 9];
    for _ in 0..9 {
        let hint = run(&format!("hint - -f json --digits {}", String::from_iter(grid)), SMALL).says(0, &[]);
        run("verify -", &hint.out).says(0, &["no guesses"]);
        let places = hint.object()["steps"].as_array().unwrap().last().unwrap()["places"].clone();
        let (cell, digit) = places.as_object().unwrap().iter().next().unwrap();
        let cell: cagewise::Cell = cell.parse().unwrap();
        grid[usize::from(cell.row() * 3 + cell.column() - 4)] = digit.to_string().parse().unwrap();
    }
    assert_eq!(String::from_iter(grid), "132213321");
    run("hint - --digits 132213321", SMALL).says(0, &["every digit is right"]);
}

#[test]
fn mistakes_come_first_and_can_be_proved() {
    let puzzle = small_with(json!({"progress": {"digits": {"r1c1": 3, "r1c3": 2}, "marks": {"r3c3": [2, 3]}}}));
    let cells = |flags: &str| {
        let hint = run(&format!("hint - -f json {flags}"), &puzzle).object();
        hint["mistakes"].as_array().unwrap().iter().map(|mistake| mistake["cell"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(cells(""), ["r1c1", "r3c3"]);
    assert_eq!(cells("--ignore-marks"), ["r1c1"]);
    assert!(!run("hint -", &puzzle).says(0, &["2 mistakes", "r1c1 is not 3", "--why"]).out.contains("  1. "));
    assert!(run("hint - --why", &puzzle).out.contains("  1. "));
    let proof = run("hint - --why -f json", &puzzle).object()["mistakes"][0]["why"].take();
    run("verify -", &proof.to_string()).says(0, &["proved"]);
}

#[test]
fn a_grid_of_digits_may_be_a_file_and_its_faults_are_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "3 . .\n. . .\n. . .\n").unwrap();
    run_with(&["hint", "-", "--digits", file.path().to_str().unwrap()], SMALL).says(0, &["r1c1 is not 3"]);
    run_with(&["hint", "-", "--digits", "... ..1 ..."], SMALL).says(0, &["r2c3 is not 1"]);
    run("hint - --digits mine.txt", SMALL).says(2, &["cannot read mine.txt"]);
    run("hint - --digits 1.2", SMALL).says(2, &["error"]);
}

#[test]
fn why_stops_at_the_digit_asked_about() {
    let steps = |question: &str| run(&format!("why - {question} -f json"), SMALL).says(0, &[]).object()["steps"].take();
    assert_eq!(steps("r1c1 2").as_array().unwrap().len(), 1);
    assert_eq!(steps("r1c1").as_array().unwrap().last().unwrap()["places"]["r1c1"], 1);
    assert!(!run("why - r1c1 2", SMALL).says(0, &["1. "]).out.contains("solution"));
    run("why - r4c4", SMALL).says(2, &["no cell r4c4"]);
}

#[test]
fn why_ends_by_answering() {
    let last_line = |question: &str| run(&format!("why - {question}"), SMALL).out.lines().last().unwrap().to_owned();
    assert_eq!(last_line("r1c1"), "So r1c1 is 1.");
    assert_eq!(last_line("r1c1 1"), "So r1c1 is 1: it cannot be ruled out.");
    assert!(last_line("r1c1 2").starts_with("So r1c1 cannot be 2"));
}

#[test]
fn every_question_takes_typed_digits_and_marks() {
    for command in ["explain -", "hint -", "moves -", "why - r3c3"] {
        let trace = run(&format!("{command} -f json --digits ..2...... --marks r1c1=13,r3c3=12"), SMALL).says(0, &[]);
        let progress = json!({"digits": {"r1c3": 2}, "marks": {"r1c1": [1, 3], "r3c3": [1, 2]}});
        assert_eq!(trace.object()["puzzle"]["progress"], progress);
        run(&format!("{command} --marks r1c1=17"), SMALL).says(2, &["at r1c1 is not a set of digits from 1 to 3"]);
        run(&format!("{command} --marks -"), SMALL).says(2, &["cannot both be on standard input"]);
    }
    run("hint - --marks r3c3=23", SMALL).says(0, &["1 mistake"]);
}

#[test]
fn a_broken_puzzle_is_refused_with_the_reason() {
    run("hint -", SEVERAL).says(1, &["more than one solution"]);
    let refusal = run("why - r1c1 -f json", &impossible()).says(1, &["no solution"]).object();
    assert!(refusal["verdict"] == "none" && refusal["error"]["message"].is_string());
}

#[test]
fn each_open_move_is_proved_alone_and_the_easiest_come_first() {
    let list = run("moves - -f json --digits ..2......", SMALL).says(0, &[]).object();
    assert_eq!(list["puzzle"]["progress"]["digits"], json!({"r1c3": 2}));
    let (ladder, steps) = (run("rules -f json", "").objects(), list["steps"].as_array().unwrap());
    let rank = |step: &Value| ladder.iter().position(|rule| rule["id"] == step["rule"]).unwrap();
    assert!(steps.is_sorted_by_key(rank) && rank(&steps[0]) < rank(steps.last().unwrap()));
    let alone = |step| format!("{}\n", json!({"version": 1, "puzzle": list["puzzle"], "steps": [step]}));
    run("verify -", &steps.iter().map(alone).collect::<String>()).says(0, &["proved"]);
}

#[test]
fn moves_in_text_are_counted_and_say_when_they_are_cut_short() {
    run("moves - --only last-cell", SMALL).says(0, &["1 open move, easiest first", "1. Last cell", "r1c3"]);
    run("moves - --digits 132213321", SMALL).says(0, &["No move is open."]);
    run(&format!("moves {KILLER} --max-work 1"), "").says(3, &["work limit was reached"]);
}
