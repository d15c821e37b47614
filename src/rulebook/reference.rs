//! Writes `docs/techniques.md` from the rule files, and tests that it is current.

use itertools::Itertools;

use super::{Example, Rulebook};
use crate::model::{Cage, Kind, Op, Puzzle};
use crate::step::Rule;

const PREFACE: &str = "\
# Techniques

Every technique, in the order that they are tried, with one example and its limits. `cagewise rules ID` prints the whole
lesson, drawn on grids: how to spot it, more examples, a near miss and the usual mistake. To learn them in order, take the
[killer course](course-killer.md) or the [Calcudoku course](course-calcudoku.md).
[Walkthroughs](walkthroughs.md) explains the notation.

A position shows only the cages and pencil marks that matter. A cell with no marks may hold any digit that it does not see.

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
    let mut paragraphs = vec![format!("### {}", lesson.name()), format!("`{rule}`{only}. {}", lesson.idea())];
    paragraphs.extend(lesson.examples().iter().take(1).map(worked));
    paragraphs.push(format!("**Limits.** {}", lesson.bound()));
    format!("\n{}\n", paragraphs.join("\n\n"))
}

fn worked(example: &Example) -> String {
    let moves = example.report().moves();
    let lines = moves.iter().flat_map(|one| one.lines());
    let quoted =
        lines.map(|line| format!("\n> {}{}", if line.is_inner() { "- " } else { "" }, line.text())).join("\n>");
    let gap = if quoted.is_empty() { "" } else { "\n" };
    format!("{}{gap}{quoted}", position(example.puzzle()))
}

fn position(puzzle: &Puzzle) -> String {
    let cage = |cage: &Cage| {
        let sign = if puzzle.kind == Kind::Killer || cage.op == Op::Equal { "" } else { crate::wording::sign(cage.op) };
        let clue = if cage.has_clue() { format!("{}{sign}", cage.target) } else { "no clue".to_owned() };
        format!("{clue} in {}", cage.cells.iter().join(" "))
    };
    let digits = puzzle.givens.iter().chain(&puzzle.progress.digits).map(|(cell, digit)| format!("{cell} = {digit}"));
    let parts = [
        ("Cages", puzzle.cages.iter().map(cage).join("; ")),
        ("Signs", puzzle.relations.iter().join(", ")),
        ("Houses", if puzzle.has_diagonals() { "both diagonals" } else { "" }.to_owned()),
        ("Boxes", puzzle.regions().unwrap_or_default().iter().map(|cells| cells.iter().join(" ")).join("; ")),
        ("Digits", digits.collect_vec().join(", ")),
        ("Marks", puzzle.progress.marks.iter().map(|(cell, marks)| format!("{cell} {marks}")).join(", ")),
    ];
    let parts = parts.iter().filter(|(_, list)| !list.is_empty()).map(|(name, list)| format!(" {name}: {list}."));
    format!("*{size}×{size} {}.{}*", kind_name(puzzle.kind), parts.collect::<String>(), size = puzzle.size)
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
