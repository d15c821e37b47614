//! The grade, and why.

use itertools::Itertools;

use super::counted;
use super::page::{self, Page};
use crate::grade::{Grade, Part};
use crate::options::Options;

pub(super) fn write(page: &mut Page, grade: &Grade, options: &Options) {
    let book = options.book();
    page.heading("Grade");
    let mut summary = format!("The hardest rule needed is {}.", book.name(grade.hardest()));
    if let Some(step) = grade.bottleneck() {
        let (steps, open) = (grade.rules().map(|(_, steps)| steps).sum::<u32>(), step.open_cells() as usize);
        let open = counted(open, "cell", "cells");
        summary += &format!(" The bottleneck comes with {open} open, at deduction {} of {steps}.", step.step());
    }
    if grade.guesses() > 0 {
        summary += &format!(" It takes {}.", counted(grade.guesses() as usize, "guess", "guesses"));
    }
    page.lead(&format!("Level {}, score {}.", grade.level(), grade.score()), page::KEY, &summary);
    let row = |(rule, steps): (_, u32)| vec![steps.to_string(), book.level(rule).to_string(), book.name(rule).into()];
    page.table(&["Steps", "Level", "Rule"], &grade.rules().map(row).collect_vec());
    let parts = grade.parts().iter().filter(|part| part.points() > 0.0);
    let row = |part: &Part| vec![format!("{:.2}", part.points()), part.id().into(), part.meaning().into()];
    page.table(&["Points", "Part", "For"], &parts.map(row).collect_vec());
    page.paragraph(&standing(grade));
}

/// Where the score stands, and on which scale.
pub(crate) fn standing(grade: &Grade) -> String {
    let place = match grade.standing() {
        Some(standing) => format!(
            "It scores higher than {}% of {} published puzzles of this kind and size.",
            standing.percentile(),
            standing.puzzles()
        ),
        None => "The score is not calibrated for this size: no labelled puzzles of it were measured.".into(),
    };
    let changed =
        if grade.has_custom_rules() { ", with the rules changed, so other scores do not compare" } else { "" };
    format!("{place} Scale {}{changed}.", grade.scale_version())
}
