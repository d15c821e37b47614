//! Writes `docs/techniques.md` from the rule files, and tests that it is current.

use itertools::Itertools;

use super::Rulebook;
use crate::model::Kind;
use crate::step::Rule;

const PREFACE: &str = "\
# Techniques

Every technique and its limits, in the order that they are tried. `cagewise rules ID` prints the whole lesson, drawn on
grids: how to spot it, worked examples, a near miss and the usual mistake. To learn them in order, take the
[killer course](course-killer.md) or the [Calcudoku course](course-calcudoku.md).

This page is generated from `rules/*.yaml`. After changing those, run `INSTA_UPDATE=always cargo test --lib rulebook`.
";

fn page(book: &Rulebook) -> String {
    let of_level = |rules: &[Rule]| {
        let sections = rules.iter().map(|&rule| section(book, rule)).join("");
        format!("\n## Level: {}\n{sections}", book.level(rules[0]))
    };
    PREFACE.to_owned() + &book.ladder().chunk_by(|&a, &b| book.level(a) == book.level(b)).map(of_level).join("")
}

fn section(book: &Rulebook, rule: Rule) -> String {
    let lesson = book.lesson(rule);
    let only = if let [kind] = lesson.kinds() { format!(", {} only", kind_name(*kind)) } else { String::new() };
    let (name, summary) = (lesson.name(), lesson.summary());
    format!("\n### {name}\n\n`{rule}`{only}. {summary} {}\n\n**Limits.** {}\n", lesson.idea(), lesson.bound())
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Killer => "killer",
        Kind::Calcudoku => "Calcudoku",
    }
}

#[test]
fn the_reference_is_current() {
    let (path, page) = (concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md"), page(Rulebook::built_in()));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(path, &page).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap();
    assert!(written.lines().eq(page.lines()), "run `INSTA_UPDATE=always cargo test --lib rulebook`");
}
