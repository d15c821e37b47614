//! A hint, as far as the stage asked for, the answer to a question about one cell, and the moves that are open.

use super::grid::Grid;
use super::page::{self, Page};
use super::{counted, title, walkthrough};
use crate::hint::{Hint, Mistake};
use crate::model::Puzzle;
use crate::moves::MoveList;
use crate::options::Options;
use crate::report::Report;
use crate::step::Position;

/// How much of a hint to give away. Each stage includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look, or which cells are wrong.
    Place,
    /// Which technique to use.
    Technique,
    /// The steps to the digit, or those that prove each mistake wrong.
    Argument,
}

pub(super) fn write(page: &mut Page, hint: &Hint, stage: Stage, options: &Options) {
    let Some(puzzle) = hint.report().puzzle() else { return };
    page.title(&title(puzzle));
    if !hint.mistakes().is_empty() {
        return mistakes(page, puzzle, hint.mistakes(), stage, options);
    }
    if stage == Stage::Argument {
        walkthrough::position(page, hint.steps(), grid_for_steps(puzzle));
    } else {
        page.grid(&Grid::new(puzzle));
    }
    hint.place().inspect(|place| page.lead("Where.", page::STRONG, place));
    hint.technique().filter(|_| stage >= Stage::Technique).inspect(|name| page.lead("How.", page::STRONG, name));
    if stage == Stage::Argument || hint.steps().is_empty() {
        argument(page, puzzle, hint.report());
    }
}

/// What `why` found.
pub(super) fn answer(page: &mut Page, puzzle: &Puzzle, report: &Report) {
    walkthrough::position(page, report.steps(), grid_for_steps(puzzle));
    argument(page, puzzle, report);
}

pub(super) fn moves(page: &mut Page, list: &MoveList, options: &Options) {
    page.title(&title(list.puzzle()));
    page.grid(&grid_for_steps(list.puzzle()));
    match list.steps().len() {
        0 if list.is_cut_short() => {}
        0 => page.paragraph("No move is open."),
        count => page.heading(&format!("{}, easiest first", counted(count, "open move", "open moves"))),
    }
    for (number, step) in (1..).zip(list.steps()) {
        page.numbered(
            number,
            &format!("{}.", crate::wording::title(list.puzzle(), step, options.book())),
            page::STRONG,
            step.text(),
        );
        step.inner_steps().iter().for_each(|inner| page.under(1, inner.text()));
        for case in step.cases() {
            page.under(1, case.text());
            case.steps().iter().for_each(|inner| page.under(2, inner.text()));
        }
    }
    if list.is_cut_short() {
        page.paragraph("The work limit was reached, so harder moves may be missing.");
    }
}

/// Steps rely on what the digits entered rule out, so once there are any the candidates are drawn too.
fn grid_for_steps(puzzle: &Puzzle) -> Grid<'_> {
    if puzzle.progress.is_empty() { Grid::new(puzzle) } else { Grid::pencilled(&Position::start(puzzle)) }
}

fn argument(page: &mut Page, puzzle: &Puzzle, report: &Report) {
    walkthrough::write(page, puzzle, report.steps());
    report.message().inspect(|message| page.paragraph(message));
}

fn mistakes(page: &mut Page, puzzle: &Puzzle, mistakes: &[Mistake], stage: Stage, options: &Options) {
    page.grid(&Grid::new(puzzle).star(mistakes.iter().map(Mistake::cell)));
    page.lead(&format!("{}, marked *.", counted(mistakes.len(), "mistake", "mistakes")), page::ALERT, "");
    if stage < Stage::Argument {
        return page.bullets(mistakes.iter().map(Mistake::text));
    }
    for mistake in mistakes {
        page.heading(mistake.text());
        match mistake.why(puzzle, options) {
            Ok(report) => argument(page, report.puzzle().unwrap_or(puzzle), &report),
            Err(refusal) => page.paragraph(&refusal.to_string()),
        }
    }
}
