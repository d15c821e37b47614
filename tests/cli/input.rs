//! Where puzzles come from.

use super::*;

#[test]
fn a_puzzle_may_be_a_file_a_pipe_or_the_argument_itself() {
    let text = std::fs::read_to_string(CALCUDOKU).unwrap();
    let expected = run_with(&["convert", CALCUDOKU], "").says(0, &["cages"]).out;
    assert_eq!(run("convert -", &text).out, expected);
    assert_eq!(run("convert", &text).out, expected);
    assert_eq!(run_with(&["convert", &text], "").out, expected);
    assert_eq!(run_with(&["convert", &expected], "").out, expected);
}

#[test]
fn one_line_strings_may_be_pasted() {
    for (file, format) in [(KILLER, "ps-string"), (KILLER, "f-puzzles"), (KILLER, "solo-id"), (CALCUDOKU, "keen-id")] {
        let string = run_with(&["convert", file, "--to", format], "").says(0, &[]).out;
        let solved = |argument| run_with(&["solve", argument, "-f", "log"], "").says(0, &["unique"]).out;
        assert_eq!(solved(string.trim()), solved(file), "{format}");
    }
}

#[test]
fn a_mistyped_file_name_is_not_taken_for_a_puzzle() {
    for name in ["puzle.txt", "puzzles/kiler", "no such folder/monday's puzzle.txt", "puzzles"] {
        run_with(&["solve", name], "").says(2, &["cannot read", name]);
    }
    assert_eq!(run("solve missing.txt - --format json", SMALL).objects()[1]["verdict"], "unique");
}

#[test]
fn a_fault_is_shown_in_its_source_line() {
    let failed = run("explain -", "calcudoku 3\n5x A1 B1\n6+ A2 B2 C2\n6+ A3 B3 C3\n2 C1\n");
    assert_eq!(failed.says(2, &["5x A1 B1", "r1c1", "out of reach"]).out, "");
}

#[test]
fn empty_input_is_an_error() {
    run("solve -", "").says(2, &["empty"]);
}

#[test]
fn a_misspelt_rule_gets_a_suggestion() {
    run("explain - --only naked-singel", SMALL).says(2, &["Did you mean naked-single?"]);
}
