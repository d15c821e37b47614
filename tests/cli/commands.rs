//! What each command says.

use serde_json::json;

use super::*;

fn rules_used(trace: &Value) -> Vec<&str> {
    trace["steps"].as_array().unwrap().iter().map(|step| step["rule"].as_str().unwrap()).collect()
}

#[test]
fn explain_gives_the_grid_the_moves_and_the_grade() {
    for file in [KILLER, CALCUDOKU] {
        run_with(&["explain", file], "")
            .says(0, &["Walkthrough", "1. ", "key move", "Exactly one solution.", "Level "]);
    }
}

#[test]
fn the_full_log_is_longer_and_the_forum_style_shorter() {
    let length = |flags: &str| run(&format!("explain {KILLER} {flags}"), "").says(0, &[]).out.len();
    assert!(length("--full") > length("") && length("") > length("--style forum"));
}

#[test]
fn only_the_rules_allowed_are_used() {
    let trace = run("explain puzzles/killer.txt --only naked-single,last-cell -f json", "").says(0, &[]).object();
    assert!(rules_used(&trace).iter().all(|rule| ["naked-single", "last-cell", "guess"].contains(rule)));
    assert_eq!(trace["grade"]["level"], "extreme");
}

#[test]
fn a_stall_shows_the_candidates_and_hides_the_solution() {
    let stalled = run("explain puzzles/killer.txt --up-to beginner --no-guess", "").says(1, &["Stalled", "6789"]);
    assert!(!stalled.out.contains("Exactly one solution"));
}

#[test]
fn several_solutions_come_with_the_cells_that_differ() {
    let solutions = &run("solve - -f json", SEVERAL).object()["solutions"];
    let differ = |&(row, column): &(usize, usize)| solutions[0][row][column] != solutions[1][row][column];
    let differing = itertools::iproduct!(0..4, 0..4).filter(differ).count();
    let text =
        run("solve -", SEVERAL).says(1, &["More than one solution.", &format!("differ in {differing} cells")]).out;
    assert_eq!(text.matches('*').count(), 2 * differing + 1);
}

#[test]
fn a_single_puzzle_in_text_is_diagnosed_and_others_on_request() {
    let (typo, mend) = (impossible(), "would work as 5");
    run("solve -", &typo).says(1, &["Steps to the clash", "No solution.", mend]);
    run("grade -", &typo).says(1, &[mend]);
    assert!(!run("solve - --no-diagnose", &typo).out.contains(mend));
    assert!(!run("solve -", &typo.repeat(2)).out.contains(mend));
    assert!(run("solve - -f json", &typo).object().get("suspects").is_none());
    run("solve -", SEVERAL).says(1, &["16 cells are open", "These givens would leave exactly one solution"]);
    for broken in [typo, SMALL.replace(r#""target":5"#, r#""target":50"#)] {
        let suspects = run("solve - -f json --diagnose", &broken).object()["suspects"].take();
        let is_true = |it: &Value| it["cage"] == "cage r2c1" && it["target"] == 5 && it["op"] == "+";
        assert!(suspects.as_array().unwrap().iter().any(is_true), "{suspects}");
    }
}

#[test]
fn the_ends_of_an_l_shaped_calcudoku_cage_may_be_equal() {
    let puzzle = "calcudoku 3\n4+ r1c1 r1c2 r2c1\n3 r1c3\n3 r2c2\n3 r3c1\n5+ r2c3 r3c2 r3c3\n";
    assert_eq!(run("solve - -f log", puzzle).out, "verdict unique\nsolution 213 132 321\n");
}

#[test]
fn a_saved_trace_verifies_and_a_forged_one_does_not() {
    let mut trace = run("explain puzzles/killer.txt --format json", "").object();
    run("verify -", &format!("{trace:#}")).says(0, &["steps proved, no guesses"]);
    let steps = trace["steps"].as_array_mut().unwrap();
    let forged = steps.iter().position(|step| step["rule"] == "rule-of-45").unwrap();
    steps[forged]["uses"] = json!([]);
    run("verify -", &trace.to_string()).says(1, &[&format!("step {} (rule-of-45)", forged + 1)]);
    let result = run("verify - --format json", &trace.to_string()).object();
    assert_eq!((&result["verified"], &result["step"]), (&json!(false), &json!(forged + 1)));
    run("verify -", SMALL).says(2, &["not a readable trace"]);
}

#[test]
fn rules_lists_the_ladder_and_teaches_each_rule() {
    let ladder = run("rules --format json", "").objects();
    assert!(ladder.is_sorted_by_key(|rule| rule["rank"].as_u64().unwrap()));
    assert!(ladder.iter().all(|rule| rule["id"].is_string() && rule["level"].is_string()));
    run("rules rule-of-45", "").says(0, &["The idea", "How to spot it", "Example", "┏", "Near miss", "usual mistake"]);
}

#[test]
fn a_rule_file_changes_the_ladder_without_a_rebuild() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.yaml");
    std::fs::write(&file, "version: 1\nrules:\n  - {id: x-wing, rank: 1}\n").unwrap();
    for path in [&file, folder.path()].map(|path| path.to_str().unwrap()) {
        assert_eq!(run_with(&["rules", "-f", "json", "--rules", path], "").objects()[0]["id"], "x-wing");
    }
    run("grade - --rules missing.yaml", SMALL).says(2, &["missing.yaml"]);
}

#[test]
fn combos_answers_by_target_or_with_whole_tables() {
    run("combos 15 3", "").says(0, &["8 combinations", "{1,5,9}", "{4,5,6}"]);
    run("combos --target 10 --cells 2 --without 6", "").says(0, &["3 combinations {1,9} {2,8} {3,7}"]);
    assert_eq!(run("combos 60x 3 --size 6 -f json", "").object()["combos"], json!([[2, 5, 6], [3, 4, 5]]));
    assert_eq!(run("combos 3 --op - --size 5 -f json", "").object()["combos"], json!([[1, 4], [2, 5]]));
    run("combos", "").says(0, &["2 cells", "17+ 1 {8,9}", "9 cells"]);
    run("combos 2 2", "").says(0, &["No combination"]);
    run("combos 15 3 --with 19", "").says(0, &["1 combination {1,5,9}"]);
    run("combos 5 2 --size 6 --with 7", "").says(2, &["7 is not a digit"]);
}

#[test]
fn completions_and_the_man_page_cover_the_commands() {
    for command in ["completions bash", "completions zsh", "completions fish", "man"] {
        run(command, "").says(0, &["explain", "combos", "guess"]);
    }
}
