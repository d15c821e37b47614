//! The walkthrough as a reader sees it: numbered moves, each of a few lines.

use std::ops::Range;

use itertools::Itertools;
use serde::Serialize;

use super::Book;
use super::fold::{is_clean_up, is_opening, is_single};
use super::nudge::title;
use crate::model::Puzzle;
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

/// One step's text, a few steps on one cage, or a run of singles.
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

    /// The technique of the move's argument.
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

/// Gives a title to the step that heads each move.
pub(super) fn entitle(puzzle: &Puzzle, steps: &mut [Step], book: &dyn Book) {
    steps.iter_mut().for_each(|step| step.title = None);
    for steps in steps.chunk_by_mut(in_one_move) {
        let at = head(steps, book);
        steps[at].title = Some(title(puzzle, &steps[at], book));
    }
}

/// The place of a move's hardest argument.
fn head(steps: &[Step], book: &dyn Book) -> usize {
    let arguments = steps.iter().positions(|step| step.key || !is_clean_up(step));
    let hardest = arguments.rev().max_by_key(|&at| (steps[at].key, book.hardness(steps[at].rule)));
    hardest.or_else(|| steps.iter().position(|step| !is_single(step))).unwrap_or(0)
}

fn in_one_move(a: &Step, b: &Step) -> bool {
    a.move_number == b.move_number && a.move_number != 0
}

/// The moves of steps that have been narrated. They carry their titles: `book` is for those saved without any.
pub(crate) fn moves(puzzle: &Puzzle, steps: &[Step], book: &dyn Book) -> Vec<Move> {
    runs(steps, in_one_move).map(|range| one_move(puzzle, steps, range, book)).collect()
}

pub(super) fn runs(steps: &[Step], together: impl FnMut(&Step, &Step) -> bool) -> impl Iterator<Item = Range<usize>> {
    steps.chunk_by(together).scan(0, |start, run| {
        let range = *start..*start + run.len();
        *start = range.end;
        Some(range)
    })
}

fn one_move(puzzle: &Puzzle, all: &[Step], range: Range<usize>, book: &dyn Book) -> Move {
    let steps = &all[range.clone()];
    let head = steps.iter().find(|step| step.title.is_some()).unwrap_or_else(|| &steps[head(steps, book)]);
    let mut lines = Vec::new();
    for (text, run) in lines_of(steps) {
        let place = range.start + run.start..range.start + run.end;
        lines.push(Line { text, inner: false, steps: place.clone() });
        let inner = lines_of(&steps[run.start].steps);
        lines.extend(inner.map(|(text, _)| Line { text, inner: true, steps: place.clone() }));
    }
    let title = if steps.len() > 1 && steps.iter().all(is_single) {
        "Singles".to_owned()
    } else if range.start == 0 && lines.len() > 2 && steps.iter().all(is_opening) {
        "What each cage gives alone".to_owned()
    } else {
        head.title.clone().unwrap_or_else(|| title(puzzle, head, book))
    };
    let key = steps.iter().any(|step| step.key);
    Move { number: head.move_number, rule: head.rule, title, key, steps: range, lines }
}

fn lines_of(steps: &[Step]) -> impl Iterator<Item = (String, Range<usize>)> {
    runs(steps, |a, b| share_a_line(a, b) && b.brief.is_some()).map(|run| match &steps[run.clone()] {
        [step] => (step.text.clone(), run),
        steps => (steps.iter().map(|step| step.brief.as_ref().unwrap_or(&step.text)).join(""), run),
    })
}

/// Singles run together, and so does a step that goes on from the list that the step before wrote out.
pub(super) fn share_a_line(before: &Step, step: &Step) -> bool {
    let list = match &step.reason {
        _ if before.move_number != step.move_number => return false,
        Reason::Combinations { group, combos, left, .. } if combos == left && !left.is_empty() => group,
        Reason::Locked { group, .. } => group,
        _ => return is_single(before) && is_single(step),
    };
    let stated = matches!(&before.changes.facts[..], [fact] if Premise::Fact(fact.id) == *list);
    match &before.reason {
        Reason::Combinations { group, .. } | Reason::Locked { group, .. } => stated || group == list,
        Reason::Total { .. } | Reason::WhatIf => false,
        Reason::Blocker { .. } => stated,
        _ => stated && before.changes.removes.is_empty(),
    }
}
