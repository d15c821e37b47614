//! Books and lessons.

use std::fs;

use tempfile::TempDir;

use super::*;

/// Makes `book.pdf` in a folder that holds these sections and these puzzles.
fn book(sections: &str, puzzles: &str, flags: &[&str]) -> (Run, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("book.yaml"), format!("title: Σ\npaper: 6x9\nsections:\n{sections}")).unwrap();
    fs::write(path("guests.jsonl"), puzzles).unwrap();
    fs::write(path("book.pdf"), "the last edition").unwrap();
    (run_with(&[&["book", &path("book.yaml"), "-o", &path("book.pdf")], flags].concat(), ""), folder)
}

fn pdf(folder: &TempDir) -> String {
    String::from_utf8_lossy(&fs::read(folder.path().join("book.pdf")).unwrap()).into_owned()
}

#[test]
fn a_book_is_dealt_and_read_the_same_on_any_number_of_threads() {
    let sections = "- {kind: calcudoku, size: 4, count: 3}\n- {title: Guests, files: guests.jsonl}";
    let [one, three] = ["1", "3"].map(|jobs| {
        let (run, folder) = book(sections, &SMALL.repeat(2), &["--jobs", jobs]);
        run.says(0, &["puzzle 5 repeats puzzle 4"]);
        pdf(&folder)
    });
    assert!(one == three && one.contains("/MediaBox [0 0 432 648]") && one.contains("(Guests)"));
}

#[test]
fn a_fault_is_named_by_its_line_and_leaves_the_old_file() {
    let read = "- title: Guests\n  files: [guests.jsonl]";
    let cases = [
        ("- count: 1\n  level: tough", String::new(), 2, "book.yaml:5: sections[0].level"),
        ("- {size: 4, count: 1}\n- {size: 5, count: 1}", String::new(), 2, "book.yaml:5:"),
        ("- files: [lost.txt]", String::new(), 2, "book.yaml:4: lost.txt"),
        ("- {count: 1}\nfont: guests.jsonl", SMALL.into(), 2, "book.yaml:5: guests.jsonl: it is not a TrueType"),
        (read, String::new(), 2, "book.yaml:5: guests.jsonl"),
        (read, [SMALL, UNREADABLE].concat(), 2, "book.yaml:5: guests.jsonl: 1 of its puzzles"),
        (read, [SMALL, SEVERAL].concat(), 1, "guests.jsonl:2: the puzzle has more than one solution"),
    ];
    for (sections, puzzles, status, message) in cases {
        let (run, folder) = book(sections, &puzzles, &[]);
        run.says(status, &[message]);
        assert_eq!((pdf(&folder).as_str(), fs::read_dir(folder.path()).unwrap().count()), ("the last edition", 3));
    }
}

#[test]
fn a_lesson_is_printed_in_the_font_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let font = folder.path().join("serif.ttf");
    fs::write(&font, dejavu::serif::regular()).unwrap();
    let lesson = ["lesson", "rule-of-45", "--size", "6", "--count", "1", "--font", font.to_str().unwrap()];
    run_with(&lesson, "").says(0, &["%PDF", "+DejaVuSerif", "(Rule of 45)"]);
    run("lesson rule-of-45 --kind calcudoku --size 4 --count 1 --ops + --largest-cage 3 --style plain", "")
        .says(0, &["%PDF"]);
    run("lesson rule-of-45 --largest-target 5", "").says(2, &["at least 9"]);
}
