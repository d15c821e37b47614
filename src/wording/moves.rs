//! The walkthrough as a reader sees it: numbered moves, each of a few lines.

use std::ops::Range;

use itertools::Itertools;
use serde::Serialize;

use super::fold::{hardness, is_single};
use super::names::Names;
use super::nudge::title;
use crate::model::Puzzle;
use crate::options::Style;
use crate::rulebook::Rulebook;
use crate::step::{Premise, Reason, Rule, Step};

/// One argument, with the clean-ups and singles that follow from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Move {
    number: u32,
    rule: Rule,
    title: String,
    key: bool,
    steps: Range<usize>,
    lines: Vec<Line>,
}

/// One step's text, or a run of singles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    text: String,
    inner: bool,
    steps: Range<usize>,
}

impl Move {
    /// The number by which later moves cite this one, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The hardest technique in the move.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The move's heading, with no full stop: "Rule of 45" in a 9×9, and "Rule of 21" in a 6×6.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether this is the key move: the hardest, and the last one as hard.
    pub fn is_key(&self) -> bool {
        self.key
    }

    /// Where the move's steps lie in the list of steps, from 0.
    pub fn steps(&self) -> Range<usize> {
        self.steps.clone()
    }

    /// The lines to print under the title. There is at least one.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }
}

impl Line {
    /// One or more sentences of plain text, not wrapped.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the line is inside the what-if that the last outer line began. Indent it.
    pub fn is_inner(&self) -> bool {
        self.inner
    }

    /// Where the line's steps lie in the list of steps, from 0. For an inner line that is its what-if.
    pub fn steps(&self) -> Range<usize> {
        self.steps.clone()
    }
}

/// The moves of steps that have been narrated.
pub(crate) fn moves(puzzle: &Puzzle, steps: &[Step]) -> Vec<Move> {
    let names = Names::new(puzzle, Style::Sentences);
    let together = |a: &Step, b: &Step| a.move_number == b.move_number && a.move_number != 0;
    runs(steps, together).filter_map(|range| one_move(names, steps, range)).collect()
}

fn runs(steps: &[Step], together: impl FnMut(&Step, &Step) -> bool) -> impl Iterator<Item = Range<usize>> {
    steps.chunk_by(together).scan(0, |start, run| {
        let range = *start..*start + run.len();
        *start = range.end;
        Some(range)
    })
}

fn one_move(names: Names<'_>, all: &[Step], range: Range<usize>) -> Option<Move> {
    let steps = &all[range.clone()];
    let hardest = steps.iter().rev().max_by_key(|step| hardness(step.rule, Rulebook::built_in()))?;
    let mut lines = Vec::new();
    for (text, run) in folded(names, steps) {
        let place = range.start + run.start..range.start + run.end;
        lines.push(Line { text, inner: false, steps: place.clone() });
        let inner = folded(names, &steps[run.start].steps);
        lines.extend(inner.map(|(text, _)| Line { text, inner: true, steps: place.clone() }));
    }
    let title =
        if steps.len() > 1 && steps.iter().all(is_single) { "Singles".to_owned() } else { title(names, hardest.rule) };
    let key = steps.iter().any(|step| step.key);
    Some(Move { number: hardest.move_number, rule: hardest.rule, title, key, steps: range, lines })
}

/// Each step's text, but one line for a run of singles.
fn folded<'a>(names: Names<'a>, steps: &'a [Step]) -> impl Iterator<Item = (String, Range<usize>)> + 'a {
    runs(steps, |a, b| is_single(a) && is_single(b)).map(move |run| match &steps[run.clone()] {
        [step] => (step.text.clone(), run),
        singles => (format!("{}.", singles.iter().map(|step| single(names, step)).join(", ")), run),
    })
}

/// A single in a few words, which read as well in either style.
fn single(names: Names<'_>, step: &Step) -> String {
    let placed = step.places().map(|(cell, digit)| format!("{cell} = {digit}")).join(", ");
    match step.reason {
        Reason::HiddenSingle { house, .. } => format!("{placed} (only place in {house})"),
        Reason::LastCell { group: Premise::Cage(head), .. } => match names.puzzle.cage_at(head) {
            Some(cage) if cage.cells.len() > 1 => format!("{placed} (completes the {})", names.clue(cage)),
            _ => format!("{placed} (its clue)"),
        },
        Reason::LastCell { .. } => format!("{placed} (completes its hidden cage)"),
        _ => placed,
    }
}
