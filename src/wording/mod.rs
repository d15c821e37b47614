//! Steps to sentences and numbered moves.
//!
//! A sentence is made from the step's typed reason, its conclusions and the position before it, and from nothing
//! else: nothing is solved here. `fold` numbers the moves first, so that a sentence can cite them. Each shape of argument is worded in both
//! styles side by side, in lower case; capitals are added last.

/// The first text in full sentences, and the second in the forums' notation.
macro_rules! say {
    ($scene:expr, $sentences:literal, $forum:literal $(,)?) => {
        if $scene.names.forum { format!($forum) } else { format!($sentences) }
    };
}

mod bounds;
mod causes;
mod combinations;
mod counting;
mod fold;
mod group;
mod locked;
mod moves;
mod names;
mod neighbours;
mod nudge;
mod outcome;
mod patterns;
mod refit;
mod singles;
mod tally;
#[cfg(test)]
mod tests;
mod totals;

use std::collections::BTreeMap;

use itertools::Itertools;

pub(crate) use moves::moves;
pub use moves::{Line, Move};
pub(crate) use names::sign;
pub(crate) use nudge::{where_to_look, which_technique};

pub(crate) use self::names::{Names, and};
use crate::model::Puzzle;
use crate::step::{FactId, Level, Position, Premise, Reason, Rule, Step};

/// How steps are worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Full sentences, for a learner.
    #[default]
    Sentences,
    /// The compact notation of the killer forums.
    Forum,
}

/// What the rulebook in use says of a rule.
pub(crate) trait Book {
    fn name(&self, rule: Rule) -> &str;

    /// Its level, and then its weight.
    fn hardness(&self, rule: Rule) -> (Level, u32);
}

/// Gives every step its move number and its text, and every move its title, and marks the key move.
pub(crate) fn narrate(puzzle: &Puzzle, steps: &mut [Step], style: Style, book: &dyn Book) {
    fold::number(puzzle, steps, book);
    moves::entitle(puzzle, steps, book);
    let stated = steps.iter().flat_map(|step| step.changes.facts.iter().map(|fact| (fact.id, step.move_number)));
    word(Names::new(puzzle, style), Position::start(puzzle), &stated.collect(), steps);
}

/// Gives a text to one step that stands alone in this position.
pub(crate) fn word_alone(position: &Position<'_>, step: &mut Step, style: Style) {
    word(Names::new(position.puzzle(), style), position.clone(), &BTreeMap::new(), std::slice::from_mut(step));
}

fn word(names: Names<'_>, mut position: Position<'_>, stated_in: &BTreeMap<FactId, u32>, steps: &mut [Step]) {
    for line in moves::runs(steps, moves::share_a_line).collect_vec() {
        let mut needed_by_line = Vec::new();
        for index in line.clone() {
            let (earlier, step) = (&steps[..index], &steps[index]);
            let scene = Scene { names, position: &position, stated_in, step, before: None };
            let (words, needed) = (scene.text(), scene.builds_on(earlier));
            let text = words.clone() + &scene.after(&needed);
            needed_by_line.extend(needed);
            let before = earlier.last().filter(|_| index > line.start);
            let brief = (line.len() > 1)
                .then(|| Scene { before, ..scene }.brief(words, index + 1 == line.end, &needed_by_line));
            let step = &mut steps[index];
            step.brief = brief.filter(|brief| index > line.start || *brief != text);
            step.text = text;
            if let Some(assumed) = &step.assume {
                let mut supposed = position.clone();
                supposed.change(assumed);
                word(names, supposed, stated_in, &mut step.steps);
            }
            position.apply(step);
        }
    }
}

/// One step, and all that its sentence may draw on.
struct Scene<'a> {
    names: Names<'a>,
    position: &'a Position<'a>,
    /// The move that stated each fact.
    stated_in: &'a BTreeMap<FactId, u32>,
    step: &'a Step,
    /// The step from which this one runs on in the same line.
    before: Option<&'a Step>,
}

impl Scene<'_> {
    fn text(&self) -> String {
        with_capitals(match &self.step.reason {
            Reason::NakedSingle { cell } => self.naked_single(*cell),
            Reason::HiddenSingle { house, digit } => self.hidden_single(*house, *digit),
            Reason::LastCell { group, cell } => self.last_cell(*group, *cell),
            Reason::Combinations { group, combos, left, .. } => self.combinations(&self.group(*group), combos, left),
            Reason::Bounds { group, .. } => self.bounds(&self.group(*group)),
            Reason::Factors { group, rest } => self.factors(&self.group(*group), *rest),
            Reason::Locked { group, combos, digits } => self.locked(&self.group(*group), combos, *digits),
            Reason::Needed { house, digit, group, left, .. } => self.needed(*house, *digit, &self.group(*group), left),
            Reason::NakedSubset { within, cells, digits } => self.naked_subset(within, cells, *digits),
            Reason::HiddenSubset { house, cells, digits } => self.hidden_subset(*house, cells, *digits),
            Reason::Fish { digit, bases, covers, fins } => self.fish(*digit, bases, covers, fins),
            Reason::Wing { pivot, pincers, digit } => self.wing(*pivot, pincers, *digit),
            Reason::Total { terms, known, .. } => self.total(terms, known),
            Reason::Difference { fact, sums, against_sums } => self.difference(*fact, sums, against_sums),
            Reason::SharedTotal { houses, measure, total, shares, .. } => self.tally(houses, *measure, *total, shares),
            Reason::Blocker { house, target, blockers, .. } => self.blocker(*house, target, blockers),
            Reason::Combined { house, parts, needed, cases, .. } => self.combined(*house, parts, *needed, cases),
            Reason::Joint { groups, cells, fillings, .. } => self.joint(groups, cells, fillings),
            Reason::Chain { start, links } => self.chain(start, links),
            Reason::WhatIf => self.what_if(),
            Reason::Guess => self.guess(),
            Reason::Own { name, text } => return self.own(name, text),
        })
    }

    /// What the step adds to a line that it shares. Alone it would say these `words`. The line ends with the moves
    /// that its steps have `needed`.
    fn brief(&self, words: String, is_last: bool, needed: &[u32]) -> String {
        let (joint, words, ending) = match self.before {
            _ if fold::is_single(self.step) => {
                let words = if self.names.forum { words } else { self.single() };
                (self.before.map_or("", |_| ", "), words, say!(self, ".", ""))
            }
            Some(_) => ("", self.text(), self.after(needed)),
            None => ("", words, String::new()),
        };
        format!("{joint}{words}{}", if is_last { &ending } else { "" })
    }

    /// The first sentence, which lists a group's combinations, unless the step before has just done so.
    fn opening(&self, listing: &str) -> String {
        if self.before.is_some() { String::new() } else { say!(self, "{listing}.", "{listing}") }
    }

    /// The program's words stay as it wrote them.
    fn own(&self, name: &str, text: &str) -> String {
        say!(self, "The program's own deduction ({name}), unchecked: “{text}”", "{name} (own, unchecked): “{text}”")
            + &self.therefore_in_full()
    }

    /// " (move 7)", if another move stated the fact.
    fn cite(&self, premise: Premise) -> String {
        match self.source(premise) {
            Some(number) => say!(self, " (move {number})", " (step {number})"),
            None => String::new(),
        }
    }

    fn source(&self, premise: Premise) -> Option<u32> {
        let Premise::Fact(id) = premise else { return None };
        self.stated_in.get(&id).copied().filter(|&number| number != self.step.move_number)
    }

    /// The other moves whose removals the step needs. The opening goes without saying, and so does all that a single
    /// needs.
    fn builds_on(&self, earlier: &[Step]) -> Vec<u32> {
        let cited = |number: u32| self.step.uses.iter().any(|&used| self.source(used) == Some(number));
        let needed = self.step.after.iter().filter_map(|&place| earlier.get((place as usize).checked_sub(1)?));
        let numbers =
            needed.filter(|step| step.move_number > 1 || !fold::is_opening(step)).map(|step| step.move_number);
        numbers.filter(|&n| n != self.step.move_number && !cited(n) && !fold::is_single(self.step)).collect()
    }

    fn after(&self, moves: &[u32]) -> String {
        let numbers = moves.iter().sorted().dedup().collect_vec();
        match numbers.len() {
            0 => String::new(),
            _ if self.names.forum => format!(" (after {})", numbers.iter().join(",")),
            1 => format!(" (After move {}.)", numbers[0]),
            _ => format!(" (After moves {}.)", and(numbers)),
        }
    }
}

/// Starts each sentence with a capital, unless with a name such as `r1c1` or `n7`.
fn with_capitals(mut text: String) -> String {
    let mut start = Some(usize::from(text.starts_with(' ')));
    while let Some(at) = start {
        if text.as_bytes().get(at + 1).is_some_and(|next| !next.is_ascii_digit())
            && let Some(letter) = text.get_mut(at..=at)
        {
            letter.make_ascii_uppercase();
        }
        start = text[at..].find(". ").map(|stop| at + stop + 2);
    }
    text
}
