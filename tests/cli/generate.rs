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
