//! A report: the walkthrough, the verdict with its solutions or its diagnosis, and the grade.

use itertools::Itertools;

use super::grid::Grid;
use super::page::{self, Page};
use super::{counted, grade, hint, key, title, verdict_name, walkthrough};
use crate::model::{Progress, Puzzle, Solution, Verdict};
use crate::options::Options;
use crate::report::{Cure, Report, Suspect};
use crate::step::{Position, Step};
use crate::wording::{Style, and};

pub(super) fn write(page: &mut Page, puzzle: &Puzzle, report: &Report, options: &Options) {
    page.title(&title(puzzle));
    // A trace has the position that its steps start from, which may lack marks that were ignored.
    let puzzle = report.puzzle().unwrap_or(puzzle);
    if report.steps.is_some() && report.verdict == Verdict::Unique && report.solutions().is_empty() {
        return hint::answer(page, puzzle, report);
    }
    if report.steps.is_some() || report.verdict == Verdict::None {
        page.grid(&Grid::new(puzzle).star(report.suspects().iter().map(Suspect::cage)));
    }
    if !report.steps().is_empty() {
        page.heading(if report.steps().iter().any(Step::is_contradiction) {
            "Steps to the clash"
        } else {
            "Walkthrough"
        });
        if options.style == Style::Sentences {
            key::of(&report.moves()).inspect(|key| page.paragraph(key));
        }
        walkthrough::write(page, puzzle, report.steps());
    }
    if report.stalled && report.steps.is_some() {
        // Whoever asked for no guess may want to go on by hand, so the solution stays hidden.
        page.heading("Stalled");
        page.paragraph(report.message().unwrap_or("The puzzle has one solution, but no rule allowed applies here."));
        page.grid(&Grid::pencilled(&position_after(puzzle, report)));
        return;
    }
    verdict(page, report);
    match report.solutions() {
        [only] => page.grid(&Grid::solved(puzzle, only)),
        [first, second, ..] => two_solutions(page, puzzle, first, second),
        [] => {}
    }
    if let Some(marks) = report.possible.clone().filter(|_| report.verdict == Verdict::Multiple) {
        page.paragraph("Each cell's digits over all the solutions:");
        let marked = Puzzle { progress: Progress { marks, ..Progress::default() }, ..puzzle.clone() };
        page.grid(&Grid::pencilled(&Position::start(&marked)));
    }
    diagnosis(page, report);
    grade::write(page, Some(puzzle), report, options);
}

pub(super) fn write_without_puzzle(page: &mut Page, report: &Report, options: &Options) {
    verdict(page, report);
    for solution in report.solutions() {
        page.bullets(solution.rows().iter().map(|row| row.iter().join(" ")));
    }
    diagnosis(page, report);
    grade::write(page, None, report, options);
}

fn position_after<'p>(puzzle: &'p Puzzle, report: &Report) -> Position<'p> {
    let mut position = Position::start(puzzle);
    report.steps().iter().for_each(|step| position.apply(step));
    position
}

fn verdict(page: &mut Page, report: &Report) {
    let style = if report.verdict == Verdict::Unique { page::PLACED } else { page::ALERT };
    page.lead(&format!("{}.", verdict_name(report.verdict)), style, report.message().unwrap_or_default());
    match report.count() {
        Some(count) if report.count_is_cut => page.paragraph(&format!("The count stopped at {count}, as asked.")),
        Some(count @ 2..) => page.paragraph(&format!("There are {count} solutions in all.")),
        _ => {}
    }
}

fn diagnosis(page: &mut Page, report: &Report) {
    if !report.suspects().is_empty() {
        page.lead("Suspects, marked *.", page::STRONG, "Any one of these changes leaves exactly one solution:");
        page.bullets(report.suspects().iter().map(Suspect::text));
    }
    let givens = report.settling_givens().map(|(cell, digit)| format!("{cell} = {digit}")).collect_vec();
    if !givens.is_empty() {
        let open = report.open_cells();
        page.paragraph(&format!("In all, {} cells are open: {}.", open.len(), open.iter().format(", ")));
        let given = if givens.len() == 1 { "This given" } else { "These givens" };
        page.lead(&format!("{given} would leave exactly one solution:"), page::STRONG, &format!("{}.", and(givens)));
    }
    if !report.cures().is_empty() {
        page.lead("So would any one of these changes to the cages:", page::STRONG, "");
        page.bullets(report.cures().iter().map(Cure::text));
    }
}

fn two_solutions(page: &mut Page, puzzle: &Puzzle, first: &Solution, second: &Solution) {
    let differing = puzzle.cells().filter(|&cell| first.digit(cell) != second.digit(cell)).collect_vec();
    let cells = counted(differing.len(), "cell", "cells");
    page.paragraph(&format!("These two differ in {cells}, marked *: {}.", differing.iter().format(", ")));
    for solution in [first, second] {
        page.grid(&Grid::solved(puzzle, solution).star(differing.iter().copied()));
    }
}
