//! The grade, and why.

use itertools::Itertools;

use super::counted;
use super::page::{self, Page};
use crate::grade::Grade;
use crate::options::Options;

pub(super) fn write(page: &mut Page, grade: &Grade, options: &Options) {
    let book = options.book();
    page.heading("Grade");
    let mut summary = format!("The hardest rule needed is {}.", book.name(grade.hardest()));
    if grade.guesses() > 0 {
        summary += &format!(" It takes {}.", counted(grade.guesses() as usize, "guess", "guesses"));
    }
    page.lead(&format!("Level {}, score {}.", grade.level(), grade.score()), page::KEY, &summary);
    let row = |(rule, steps): (_, u32)| vec![steps.to_string(), book.level(rule).to_string(), book.name(rule).into()];
    page.table(&["Steps", "Level", "Rule"], &grade.rules().map(row).collect_vec());
}
