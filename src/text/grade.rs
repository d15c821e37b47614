//! The grade, and why.

use itertools::Itertools;

use super::counted;
use super::page::{self, Page};
use crate::grade::{Grade, Part};
use crate::model::Puzzle;
use crate::options::Options;
use crate::report::Report;
use crate::wording::rule_name;

/// Beside a walkthrough, only the parts of the score with the most points are shown.
const MOST_PARTS: usize = 2;

pub(super) fn write(page: &mut Page, puzzle: Option<&Puzzle>, report: &Report, options: &Options) {
    let (Some(grade), book) = (report.grade(), options.book()) else { return };
    page.heading("Grade");
    let name = |rule| puzzle.map_or_else(|| book.name(rule).into(), |puzzle| rule_name(puzzle, rule, book));
    let mut summary = format!("Hardest rule needed: {}.", name(grade.hardest()));
    if grade.guesses() > 0 {
        summary += &format!(" It takes {}.", counted(grade.guesses() as usize, "guess", "guesses"));
    }
    page.lead(&format!("Level {}, score {}.", grade.level(), grade.score()), page::KEY, &summary);
    // The grade counts the steps of the trimmed walkthrough from the clues, which may not be the one on show.
    let is_on_show = report.steps().len() == grade.rules().map(|(_, steps)| steps as usize).sum::<usize>()
        && report.puzzle().is_some_and(|puzzle| puzzle.progress().is_empty());
    if !is_on_show {
        let row = |(rule, steps): (_, u32)| vec![steps.to_string(), book.level(rule).to_string(), name(rule)];
        page.table(&["Steps", "Level", "Rule"], &grade.rules().map(row).collect_vec());
    }
    let place = |&step: &usize| match report.steps().get(step.wrapping_sub(1)) {
        Some(shown) if is_on_show => shown.move_number() as usize,
        _ => step,
    };
    let row = |part: &Part| {
        let meaning = if part.meaning().is_empty() { part.id() } else { part.meaning() };
        vec![format!("{:.2}", part.points()), part.steps().iter().map(place).dedup().join(", "), meaning.into()]
    };
    let parts =
        grade.parts().iter().filter(|part| part.points() > 0.0).sorted_by(|a, b| b.points().total_cmp(&a.points()));
    let (shown, rest) = parts.as_slice().split_at(if is_on_show { MOST_PARTS.min(parts.len()) } else { parts.len() });
    let mut rows = shown.iter().copied().map(row).collect_vec();
    if !rest.is_empty() {
        let points: f64 = rest.iter().map(|part| part.points()).sum();
        rows.push(vec![format!("{points:.2}"), String::new(), "the rest".into()]);
    }
    page.table(&["Points", if is_on_show { "Moves" } else { "Steps" }, "For"], &rows);
    page.paragraph(&standing(grade));
}

/// Where the score stands, and on which scale.
pub(crate) fn standing(grade: &Grade) -> String {
    let among = |puzzles: u32| format!("{puzzles} comparable published puzzles.");
    let place = match grade.standing().map(|standing| (standing.percentile(), standing.puzzles())) {
        Some((0, puzzles)) => format!("As easy as the easiest of {}", among(puzzles)),
        Some((99.., puzzles)) => format!("As hard as the hardest of {}", among(puzzles)),
        Some((percentile, puzzles)) => format!("Harder than {percentile}% of {}", among(puzzles)),
        None => "No labelled puzzles of this size were measured.".into(),
    };
    let changed =
        if grade.has_custom_rules() { ", with the rules changed, so other scores do not compare" } else { "" };
    format!("{place} Scale {}{changed}.", grade.scale_version())
}
