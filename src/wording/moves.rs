//! The walkthrough as a reader sees it: numbered moves, each of a few lines.

use std::ops::Range;

use serde::Serialize;

use super::cite::{has_letters, letter};
use super::fold::{is_clean_up, is_single};
use super::silence::{is_silent, lead};
use super::{Book, title};
use crate::model::Puzzle;
use crate::step::{Premise, Reason, Rule, Step};

/// The few steps that lead to a digit, and the singles that follow from it.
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
    label: String,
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
    /// The letter by which later moves cite the line: "b" for 7b. It is empty for a line of singles, for an inner one,
    /// and for a move's only argument, which is cited as "move 7".
    pub fn label(&self) -> &str {
        &self.label
    }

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

/// The place of a move's hardest argument, or else of its hardest clean-up. A total gives way to the step that uses it.
fn head(steps: &[Step], book: &dyn Book) -> usize {
    let rank =
        |step: &Step| (step.key, !is_silent(step), !is_clean_up(step), !is_single(step), book.hardness(step.rule));
    let reach = steps.iter().position(is_single).map_or(steps.len(), |first| first + 1);
    let at = (0..reach).rev().max_by_key(|&at| rank(&steps[at])).unwrap_or(0);
    let uses_it = |next: &Step| next.rule == steps[at].rule && matches!(next.reason, Reason::Difference { .. });
    at + usize::from(steps.get(at + 1).is_some_and(uses_it))
}

pub(super) fn in_one_line(a: &Step, b: &Step) -> bool {
    (a.move_number, a.line) == (b.move_number, b.line) && a.line != 0
}

fn is_clue(puzzle: &Puzzle, step: &Step) -> bool {
    let Reason::LastCell { group: Premise::Cage(head), .. } = step.reason else { return false };
    is_single(step) && puzzle.cage_at(head).is_some_and(|cage| cage.cells.len() == 1)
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
    let (has_letters, mut letters) = (has_letters(steps), (1..).map(letter));
    for (text, run) in lines_of(steps) {
        let place = range.start + run.start..range.start + run.end;
        let first = lead(&steps[run]);
        let label = (has_letters && !is_single(first)).then(|| letters.next()).flatten().unwrap_or_default();
        lines.push(Line { label, text, inner: false, steps: place.clone() });
        let texts = |steps| lines_of(steps).map(|(text, _)| text);
        let cases = first.cases.iter();
        let inner = texts(&first.steps)
            .chain(cases.flat_map(|case| std::iter::once(case.text.clone()).chain(texts(&case.steps))));
        lines.extend(inner.map(|text| Line { label: String::new(), text, inner: true, steps: place.clone() }));
    }
    let is_clue = |step: &Step| is_clue(puzzle, step);
    let title = if steps.iter().all(is_clue) {
        if steps.len() == 1 { "One-cell cage" } else { "One-cell cages" }.to_owned()
    } else if steps.len() > 1 && steps.iter().all(|step| is_single(step) || is_silent(step)) {
        "Singles".to_owned()
    } else {
        head.title.clone().unwrap_or_else(|| title(puzzle, head, book))
    };
    let key = steps.iter().any(|step| step.key);
    Move { number: head.move_number, rule: head.rule, title, key, steps: range, lines }
}

fn lines_of(steps: &[Step]) -> impl Iterator<Item = (String, Range<usize>)> {
    runs(steps, in_one_line).map(|run| {
        let mut text = String::new();
        for words in steps[run.clone()].iter().map(|step| step.brief.as_ref().unwrap_or(&step.text)) {
            // A step may go on with the sentence that the one before had ended.
            if words.starts_with([',', '.', ':']) && text.ends_with('.') {
                text.pop();
            }
            text += words;
        }
        (text, run)
    })
}
