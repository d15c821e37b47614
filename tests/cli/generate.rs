//! `generate`.

use super::run;

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let on =
        |jobs| run(&format!("generate --kind calcudoku --size 5 --count 8 --seed 3 --format json --jobs {jobs}"), "");
    let (one, four) = (on(1).says(0, &[]), on(4));
    assert_eq!((one.objects().len(), &one.out), (8, &four.out));
}

#[test]
fn piped_puzzles_are_read_by_the_other_commands() {
    let book = run("generate --size 6 --level beginner --count 2 --seed 1", "").says(0, &[]).out;
    let grades = run("grade - --format json", &book).says(0, &[]).objects();
    assert_eq!(Vec::from_iter(grades.iter().map(|result| &result["grade"]["level"])), ["beginner", "beginner"]);

    let practice = run("generate --size 6 --needs rule-of-45 --start-at-rule --seed 1", "").says(0, &[]).out;
    run("explain - --format json", &practice).says(0, &["\"marks\"", "rule-of-45"]);
}

#[test]
fn a_request_that_cannot_be_met_is_refused_once() {
    let refused = run("generate --kind calcudoku --size 3 --level expert --count 1000 --format json", "");
    assert!(refused.says(2, &["found no 3×3"]).object()["error"]["message"].is_string());
    run("generate --kind calcudoku --operations +%", "").says(2, &["'%' is not one of the signs"]);
    run("generate --max-work 10", "").says(3, &["work limit"]);
}

#[test]
fn a_bare_map_of_letters_is_filled_and_its_faults_are_shown_in_their_lines() {
    let filled = run("generate --layout - --seed 1 --format json", "killer 4\naabb\ncadb\ncdde\nffee\n").object();
    assert_eq!(run("solve - --format json", &filled.to_string()).object()["verdict"], "unique");
    let split = run("generate --layout - --seed 1", "killer 4\naabb\ncadb\ncdde\nffea\n");
    assert!(split.err.contains("r4c4 is read as part of cage r1c1"), "{}", split.err);
    run("generate --layout -", "killer 4\naabb\ncadb\ncdde\nffee\na=8 a=9").says(2, &["6 | a=8 a=9", "as a layout"]);
}

#[test]
fn the_rules_that_were_left_out_are_named_as_a_flag() {
    let made = run("generate --kind calcudoku --needs hidden-subset --seed 1 --format json", "");
    let puzzle = made.says(0, &["only once easier ones are left out: `--without ", "naked-subset"]).object();
    let ids: Vec<_> = puzzle["meta"]["left_out"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect();
    let graded = run(&format!("explain - --full --format json --without {}", ids.join(",")), &puzzle.to_string());
    assert!(graded.object()["steps"].as_array().unwrap().iter().any(|step| step["rule"] == "hidden-subset"));
}

#[test]
fn a_count_says_whether_it_is_whole() {
    run("solve - --count 1000", "killer 4 partial").says(1, &["There are 288 solutions in all."]);
    run("solve - --count 100", "killer 4 partial").says(1, &["The count stopped at 100"]);
}
