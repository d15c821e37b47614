//! The ladder of rules, and one rule's lesson.

use itertools::Itertools;

use super::grid::Grid;
use super::page::Page;
use super::{kind_name, walkthrough};
use crate::rulebook::{Example, Rulebook};
use crate::step::{Position, Rule};

pub(super) fn ladder(page: &mut Page, book: &Rulebook) {
    page.title("The rules, in the order they are tried");
    let row = |rule: Rule| {
        let (rank, level, weight) = (book.rank(rule), book.level(rule), book.weight(rule));
        vec![rank.to_string(), rule.to_string(), level.to_string(), weight.to_string(), book.name(rule).to_owned()]
    };
    page.table(&["Rank", "Id", "Level", "Weight", "Name"], &book.ladder().into_iter().map(row).collect_vec());
    page.paragraph("For the lesson on a rule, give its id: cagewise rules rule-of-45");
}

pub(super) fn write(page: &mut Page, rule: Rule, book: &Rulebook) {
    let lesson = book.lesson(rule);
    page.title(lesson.name());
    page.paragraph(lesson.summary());
    let kinds = lesson.kinds().iter().map(|&kind| kind_name(kind)).join(" and ");
    page.paragraph(&format!("Id {rule}, level {}, rank {}. For {kinds}.", book.level(rule), book.rank(rule)));
    section(page, "The idea", lesson.idea());
    section(page, "How to spot it", lesson.spot());
    lesson.examples().iter().for_each(|example| worked(page, "Example", example));
    lesson.near_misses().iter().for_each(|example| worked(page, "Near miss", example));
    section(page, "The usual mistake", lesson.mistake());
    section(page, "How far it goes", lesson.bound());
}

fn section(page: &mut Page, heading: &str, text: &str) {
    if !text.is_empty() {
        page.heading(heading);
        page.prose(text);
    }
}

fn worked(page: &mut Page, heading: &str, example: &Example) {
    section(page, heading, example.note());
    let report = example.report();
    walkthrough::position(page, report.steps(), Grid::pencilled(&Position::start(example.puzzle())));
    walkthrough::write(page, example.puzzle(), report.steps());
}
