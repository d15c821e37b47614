use itertools::Itertools;

use super::*;
use crate::{Kind, Options, solve};

const SMALL: &str = "title: Small Sums
author: Ørsted
paper: 6x9
sections:
  - {title: First, kind: calcudoku, size: 4, count: 7, sort: true}
  - {kind: killer, size: 4, level: beginner, count: 1, text: Now with boxes.}
  - {kind: killer, size: 4, level: beginner, count: 1}
";

fn filled(mut book: Book) -> Book {
    for section in book.sections_mut() {
        (0..section.count()).for_each(|index| section.add(section.deal(index, &Options::default()).unwrap()));
    }
    book
}

/// The lines of each page, of which the first two are its heading and its number.
fn pages(book: &Book) -> Vec<Vec<String>> {
    let pages = book.press(book.design()).pages;
    pages.iter().map(|page| page.texts.iter().map(|(text, ..)| text.clone()).collect()).collect()
}

#[test]
fn the_contents_give_the_page_on_which_each_part_starts() {
    let pages = pages(&filled(Book::read(SMALL.as_bytes()).unwrap()));
    assert_eq!((pages[0].join("/").as_str(), pages.len() % 2), ("Small Sums/Ørsted", 0));
    let (names, numbers) = pages[2][2..].split_at(6);
    let killer = "Killer Sudoku, beginner";
    let parts = ["First (puzzles 1–7)".into(), format!("{killer} (puzzle 8)"), format!("{killer} (puzzle 9)")];
    assert_eq!(names[1..4].join("/").replace('\u{a0}', " "), parts.join("/"));
    assert_eq!(pages.iter().filter(|page| page.first().is_some_and(|heading| heading == "Answers")).count(), 1);
    for (number, heading) in numbers.iter().zip_eq(["How to play", "First", killer, killer, "Hints", "Answers"]) {
        assert_eq!(pages[number.parse::<usize>().unwrap() - 1][..2], [heading, number]);
    }
}

#[test]
fn sections_have_their_own_seeds_and_true_hints() {
    let book = filled(Book::read(SMALL.as_bytes()).unwrap());
    assert_ne!(book.sections[1].entries()[0].answer, book.sections[2].entries()[0].answer);
    assert!(book.sections[0].entries().is_sorted_by_key(|entry| entry.level));
    for Entry { puzzle, answer, hint, .. } in book.sections.iter().flat_map(Section::entries) {
        let is_named = |cell| hint.ends_with(&format!("place {} in {cell}.", answer.digit(cell).unwrap()));
        assert!(puzzle.cells().any(is_named), "{hint}");
    }
}

#[test]
fn a_fault_is_named_by_its_line() {
    let cases = [
        ("paper: 6x99\nsections: [{count: 1}]", 2, "6x99"),
        ("gutter: 6\nsections: [{count: 1}]", 2, "6mm"),
        ("sections: []", 2, "from 1 to 100"),
        ("sections:\n  - count: 1\n    levle: easy", 4, "levle"),
        ("sections:\n  - count: 1\n    level: tough", 4, "tough"),
        ("sections:\n  - count: 1\n    count: 2", 4, "twice"),
        ("sections:\n  - count: 1\n  - level: easy", 4, "needs `files`"),
        ("sections:\n  - title: x\n    count: 0", 4, "from 1 to 1000"),
        ("sections:\n  - files: a.txt\n    level: easy", 4, "`level` is for a dealt section"),
        ("sections:\n  - count: 1\n    operations: +%", 4, "'%'"),
        ("sections:\n\t- count: 1\n\t\tlevel: easy", 3, "not tabs"),
        ("sections:\n  - count: 1\n    sort: maybe", 4, "maybe"),
        ("sections:\n  - count: 1\n    size: [4]", 4, "one word or number"),
        ("sections:\n  - count: 1\n   level: easy", 4, "did not find expected"),
    ];
    for (text, line, cause) in cases {
        let error = Book::read(format!("title: 2027\n{text}").as_bytes()).unwrap_err();
        assert!(error.line() == Some(line) && error.message().contains(cause), "{text}: {error}");
    }
    let book = Book::read("title: A\nsections:\n  - count: 1\n    size: 5\n    title: 数独".as_bytes()).unwrap();
    assert_eq!(book.check_words(book.design()).unwrap_err().line(), Some(5));
    assert_eq!(book.sections[0].deal(0, &Options::default()).unwrap_err().line(), Some(3));
}

#[test]
fn the_file_reads_however_it_was_saved() {
    let text = "title: Rätsel für Groß und Klein\r\nsections:\r\n  - title: x\r\n    file: a.txt\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, encoding_rs::WINDOWS_1252.encode(text).0.into()] {
        let book = Book::read(&bytes).unwrap();
        assert_eq!(book.sections[0].files()[0].fault("lost").to_string(), "line 4: a.txt: lost");
        assert_eq!(book.front.unwrap().title, "Rätsel für Groß und Klein");
    }
}

#[test]
fn the_file_reads_however_it_was_typed() {
    let plain = "title: Sums\nhints: false\nsections:\n  - count: 2\n    kind: calcudoku\n    symmetry: half-turn\n";
    let read = |text: &str| {
        let book = Book::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        format!("{:?} {} {:?}", book.front, book.hints, book.sections)
    };
    let changes = [
        ("false", "No"),
        ("2", "\"2\""),
        ("calcudoku", "Ｃalcudoku"),
        ("half-turn", "Half turn"),
        (": ", ":\u{a0}"),
        ("    ", "\t"),
    ];
    for (from, to) in changes {
        assert_eq!(read(&plain.replace(from, to)), read(plain), "{to}");
    }
    assert_eq!(read(&format!("```yaml\n{plain}```")), read(&format!("\n{plain}")));
    assert!(read(&plain.replace("Sums", "Ann’s")).contains("Ann’s"));
}

#[test]
fn a_hint_is_not_parted_between_pages() {
    let book = "title: Many\npaper: a6\nsections: [{size: 4, level: beginner, count: 30}]";
    let pages = pages(&filled(Book::read(book.as_bytes()).unwrap()));
    let hints = pages.iter().filter(|page| page.first().is_some_and(|heading| heading == "Hints")).collect_vec();
    assert!(hints.len() > 2 && hints.iter().all(|page| page.last().unwrap().ends_with('.')), "{hints:?}");
}

#[test]
fn a_lesson_may_be_told_in_plain_words() {
    let book = Book::lesson(Rule::RuleOf45, Request::new(Kind::Killer, 6), 1, None).style(crate::Style::Plain);
    let text = pages(&filled(book)).concat().join(" ");
    assert!(text.contains("row 1 column 9") && !text.contains("r1c9"), "{text}");
}

#[test]
fn a_lesson_has_its_text_exercises_and_worked_answers() {
    let book = filled(Book::lesson(Rule::RuleOf45, Request::new(Kind::Killer, 6), 2, None));
    let pages = pages(&book);
    let headings = pages.iter().map(|page| page[0].as_str()).dedup().collect_vec();
    assert_eq!(headings, ["Rule of 45", "Exercises: Rule of 45", "Answers: Rule of 45"]);
    let answers = pages.iter().filter(|page| page[0] == headings[2]).flatten().join(" ");
    assert!(answers.split("Exercise ").skip(1).map(|answer| answer.contains("21")).eq([true, true]), "{answers}");
}

#[test]
fn an_exercise_has_pencil_marks_only_where_its_step_needs_them() {
    for (rule, has_marks) in [(Rule::RuleOf45, false), (Rule::NakedSubset, true)] {
        let book = filled(Book::lesson(rule, Request::new(Kind::Killer, 6), 2, None));
        assert!(book.sections[0].entries().iter().all(|entry| entry.unmarked.is_none() == has_marks), "{rule}");
    }
}

#[test]
fn a_lesson_says_which_techniques_to_leave_out() {
    let pages = pages(&filled(Book::lesson(Rule::HiddenSubset, Request::new(Kind::Calcudoku, 6), 1, None)));
    assert!(pages.concat().join(" ").contains("Naked subset"), "{pages:?}");
}

#[test]
fn the_samples_on_the_page_of_rules_have_one_solution() {
    for kind in [Kind::Killer, Kind::Calcudoku] {
        assert_eq!(solve(pages::sample(kind), &Options::default()).solutions().len(), 1);
    }
}
