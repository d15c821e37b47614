//! The walkthrough as a reader sees it: numbered moves, each of a few lines.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use serde::Serialize;

use super::fold::{is_clean_up, is_opening, is_single};
use super::names::{Names, signed};
use super::nudge::title;
use super::{Book, Style};
use crate::model::Puzzle;
use crate::step::{Claim, Fact, FactId, Premise, Reason, Rule, Step};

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
    let facts = steps.iter().flat_map(|step| step.steps.iter().chain([step])).flat_map(|step| &step.changes.facts);
    let reader =
        Reader { names: Names::new(puzzle, Style::Sentences), facts: facts.map(|fact| (fact.id, fact)).collect() };
    runs(steps, in_one_move).map(|range| reader.one_move(steps, range, book)).collect()
}

fn runs(steps: &[Step], together: impl FnMut(&Step, &Step) -> bool) -> impl Iterator<Item = Range<usize>> {
    steps.chunk_by(together).scan(0, |start, run| {
        let range = *start..*start + run.len();
        *start = range.end;
        Some(range)
    })
}

struct Reader<'a> {
    names: Names<'a>,
    facts: BTreeMap<FactId, &'a Fact>,
}

impl Reader<'_> {
    fn one_move(&self, all: &[Step], range: Range<usize>, book: &dyn Book) -> Move {
        let steps = &all[range.clone()];
        let head = steps.iter().find(|step| step.title.is_some()).unwrap_or_else(|| &steps[head(steps, book)]);
        let mut lines = Vec::new();
        for (text, run) in self.lines(steps) {
            let place = range.start + run.start..range.start + run.end;
            lines.push(Line { text, inner: false, steps: place.clone() });
            let inner = self.lines(&steps[run.start].steps);
            lines.extend(inner.map(|(text, _)| Line { text, inner: true, steps: place.clone() }));
        }
        let title = if steps.len() > 1 && steps.iter().all(is_single) {
            "Singles".to_owned()
        } else if range.start == 0 && lines.len() > 2 && steps.iter().all(is_opening) {
            "What each cage gives alone".to_owned()
        } else {
            head.title.clone().unwrap_or_else(|| title(self.names.puzzle, head, book))
        };
        let key = steps.iter().any(|step| step.key);
        Move { number: head.move_number, rule: head.rule, title, key, steps: range, lines }
    }

    /// One line for a run of singles, and one for steps that go on from a list that was just written out.
    fn lines(&self, steps: &[Step]) -> impl Iterator<Item = (String, Range<usize>)> {
        runs(steps, |a, b| is_single(a) && is_single(b) || sequel(a, b).is_some()).map(move |run| {
            let text = match &steps[run.clone()] {
                singles @ [first, _, ..] if is_single(first) => {
                    singles.iter().map(|step| self.single(step)).join(", ")
                        + if first.text.ends_with('.') { "." } else { "" }
                }
                steps => run_together(steps),
            };
            (text, run)
        })
    }

    /// A single in a few words. In the forums' notation that is its own text.
    fn single(&self, step: &Step) -> String {
        let placed = step.places().map(|(cell, digit)| format!("{cell} = {digit}")).join(", ");
        match step.reason {
            _ if step.text.starts_with(&placed) => step.text.clone(),
            Reason::HiddenSingle { house, .. } => format!("{placed} (only place in {house})"),
            Reason::LastCell { group, .. } => {
                format!("{placed} ({})", self.completed(group).unwrap_or_else(|| "its clue".into()))
            }
            _ => placed,
        }
    }

    fn completed(&self, group: Premise) -> Option<String> {
        let fact = |group| if let Premise::Fact(id) = group { self.facts.get(&id) } else { None };
        let root = fact(group).and_then(|fact| fact.of).unwrap_or(group);
        if let Premise::Cage(head) = root {
            let cage = self.names.puzzle.cage_at(head).filter(|cage| cage.cells.len() > 1)?;
            return Some(format!("completes the {}", self.names.clue(cage)));
        }
        Some(match fact(root) {
            Some(Fact { cells, against, claim: Claim::Sum(sum), .. }) => {
                let against = against.iter().map(|cell| format!("−{cell}")).join("");
                format!("as {}{against} = {}", self.names.together(cells), signed(*sum))
            }
            _ => "completes a hidden cage".to_owned(),
        })
    }
}

/// The text of a step without its first sentence, when that only repeats the list that the step before left.
fn sequel<'a>(before: &Step, step: &'a Step) -> Option<&'a str> {
    let list = match &step.reason {
        Reason::Combinations { group, combos, left, .. } if combos == left => group,
        Reason::Locked { group, .. } => group,
        _ => return None,
    };
    let stated = matches!(&before.changes.facts[..], [fact] if Premise::Fact(fact.id) == *list);
    let repeats = match &before.reason {
        Reason::Combinations { group, .. } | Reason::Locked { group, .. } => stated || group == list,
        Reason::Total { .. } | Reason::WhatIf => false,
        Reason::Blocker { .. } => stated,
        _ => stated && before.changes.removes.is_empty(),
    };
    let end = || [". ", "; ", " → "].iter().filter_map(|stop| step.text.find(stop)).min().unwrap_or(step.text.len());
    repeats.then(|| step.text[end()..].trim_start_matches('.'))
}

/// A step and its sequels as one line, with the moves that they build on at its end.
fn run_together(steps: &[Step]) -> String {
    let sequels = steps.iter().tuple_windows().filter_map(|(before, step)| sequel(before, step));
    let (mut line, mut citations) = (String::new(), Vec::new());
    for text in steps.iter().take(1).map(|step| step.text.as_str()).chain(sequels) {
        let (text, citation) = text.split_at(text.find(" (After ").or(text.find(" (after ")).unwrap_or(text.len()));
        let has_concluded =
            line.rsplit(". ").next().is_some_and(|last| last.starts_with("So ") || last.contains(", so "));
        match text.strip_prefix(" So ") {
            Some(more) if has_concluded => line.extend([" Also, ", more]),
            _ => line += text,
        }
        citations.push(citation);
    }
    line + &citations.into_iter().unique().join("")
}
