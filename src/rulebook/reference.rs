//! Writes `docs/techniques.md` from the rule files, and tests that it is current.

use itertools::Itertools;

use super::{Example, Rulebook};
use crate::model::{Cage, Kind, Op, Puzzle};
use crate::step::Rule;

const PREFACE: &str = "\
# Techniques

Every technique that cagewise knows, in the order it tries them. `cagewise rules ID` prints the same lesson with each
position drawn on a grid. To learn them in order, take the [killer course](course-killer.md) or the
[Calcudoku course](course-calcudoku.md). [Walkthroughs](walkthroughs.md) explains the notation, and how to change a
rule's rank, level or weight.

The positions show only the cages and pencil marks that matter. A cell with no marks may hold any digit that it does
not see.

This page is generated from `rules/*.yaml`. After changing those, run `INSTA_UPDATE=always cargo test --lib rulebook`.

| Technique | Id | Level | For | In short |
|---|---|---|---|---|
";

fn page(book: &Rulebook) -> String {
    let row = |&rule: &Rule| {
        let lesson = book.lesson(rule);
        let kinds = if let [kind] = lesson.kinds() { kind_name(*kind) } else { "both" };
        let (name, anchor) = (lesson.name(), lesson.name().to_lowercase().replace(' ', "-"));
        format!("| [{name}](#{anchor}) | `{rule}` | {} | {kinds} | {} |\n", book.level(rule), lesson.summary())
    };
    let ladder = book.ladder();
    let sections = ladder.iter().map(|&rule| section(book, rule));
    [PREFACE.to_owned()].into_iter().chain(ladder.iter().map(row)).chain(sections).collect()
}

fn section(book: &Rulebook, rule: Rule) -> String {
    let lesson = book.lesson(rule);
    let mut paragraphs = vec![format!("## {}", lesson.name()), lesson.idea().to_owned()];
    paragraphs.push(format!("**How to spot it.** {}", lesson.spot()));
    paragraphs.extend(lesson.examples().iter().map(|example| worked("Example", example)));
    paragraphs.extend(lesson.near_misses().iter().map(|example| worked("Near miss", example)));
    paragraphs.push(format!("**The usual mistake.** {}", lesson.mistake()));
    paragraphs.push(format!("**How far it goes.** {}", lesson.bound()));
    format!("\n{}\n", paragraphs.join("\n\n"))
}

fn worked(heading: &str, example: &Example) -> String {
    let moves = example.report().moves();
    let lines = moves.iter().flat_map(|one| one.lines());
    let quoted =
        lines.map(|line| format!("\n> {}{}", if line.is_inner() { "- " } else { "" }, line.text())).join("\n>");
    let gap = if quoted.is_empty() { "" } else { "\n" };
    format!("**{heading}.** {}\n\n{}{gap}{quoted}", example.note(), position(example.puzzle()))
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
