//! The lines that a sentence cites: beside a name for a total or a list, and at its end for removals.

use itertools::Itertools;

use super::moves::in_one_line;
use super::{Scene, fold, silence};
use crate::step::{Premise, Reason, Step};

/// Where a step is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label {
    number: u32,
    /// From 1, or 0 in a move with no letters.
    line: u32,
}

impl Label {
    /// The label of each step of a walkthrough whose lines are numbered.
    pub fn all(steps: &[Step]) -> Vec<Self> {
        let of_move = |steps: &[Step]| {
            let (number, has_letters) = (steps[0].move_number, has_letters(steps));
            steps.iter().map(|step| Self { number, line: step.line * u32::from(has_letters) }).collect_vec()
        };
        steps.chunk_by(|a, b| a.move_number == b.move_number).flat_map(of_move).collect()
    }
}

/// Whether a move has more than one line that could be cited. Nothing cites a line of singles.
pub(super) fn has_letters(steps: &[Step]) -> bool {
    steps.chunk_by(in_one_line).filter(|line| !fold::is_single(silence::lead(line))).count() > 1
}

/// "a" for the first line, and "aa" after "z".
pub(super) fn letter(line: u32) -> String {
    let Some(before) = line.checked_sub(1) else { return String::new() };
    format!("{}{}", letter(before / 26), char::from(b'a' + (before % 26) as u8))
}

impl Scene<'_> {
    /// " (7b)", if another move stated the fact.
    pub(super) fn cite(&self, premise: Premise) -> String {
        self.source(premise).map_or_else(String::new, |label| format!(" ({})", self.label(label)))
    }

    pub(super) fn source(&self, premise: Premise) -> Option<Label> {
        let Premise::Fact(id) = premise else { return None };
        match self.stated_in.get(&id) {
            Some(&label) => Some(label).filter(|label| label.number != self.step.move_number),
            // A list that was left unsaid is known by the total that it lists.
            None => self.source(self.fact(premise)?.of?),
        }
    }

    fn label(&self, Label { number, line }: Label) -> String {
        if line == 0 {
            say!(self, "move {number}", "step {number}")
        } else {
            format!("{}{number}{}", if self.names.plain { "line " } else { "" }, letter(line))
        }
    }

    /// The lines of other moves that the step rests on. What a cage gives alone goes without saying, and so does all
    /// that a single needs. `labels` are those of the earlier steps.
    pub(super) fn rests_on(&self, labels: &[Label]) -> Vec<Label> {
        if fold::is_single(self.step) || silence::is_unsaid_list(self.step) {
            return Vec::new();
        }
        let is_used = |step: &&Step| step.facts().iter().any(|it| self.step.uses.contains(&Premise::Fact(it.id)));
        let drafts = self.earlier.iter().filter(|step| silence::is_unsaid_list(step)).filter(is_used);
        let places = drafts.chain([self.step]).flat_map(|step| &step.after);
        let places = places.filter_map(|&place| (place as usize).checked_sub(1));
        let argued = places.filter(|&at| self.earlier.get(at).is_some_and(|step| !fold::is_opening(step)));
        let removals = argued.filter_map(|at| labels.get(at).copied());
        let facts = self.step.uses.iter().filter_map(|&used| self.source(used));
        removals.filter(|label| label.number != self.step.move_number).chain(facts).collect()
    }

    /// The words with no citation that they, or what the line has `said`, have made already.
    pub(super) fn citing_once(&self, mut words: String, said: &str, labels: &[Label]) -> String {
        for &label in labels {
            let citation = format!(" ({})", self.label(label));
            let first = words.find(&citation).filter(|_| !said.contains(&citation));
            let rest = words.split_off(first.map_or(0, |at| at + citation.len()));
            words += &rest.replace(&citation, "");
        }
        words
    }

    /// " (Needed in move 6.)", for a total that its own move does not use.
    pub(super) fn kept_for(&self) -> String {
        let (Reason::Total { .. }, [fact]) = (&self.step.reason, self.step.facts()) else { return String::new() };
        let total = Premise::Fact(fact.id);
        let lists = self.later.iter().flat_map(Step::facts).filter(|list| list.of == Some(total));
        let names = lists.map(|list| Premise::Fact(list.id)).chain([total]).collect_vec();
        let uses_it = |step: &&Step| !silence::is_unsaid_list(step) && names.iter().any(|&it| silence::reads(step, it));
        let Some(number) = self.later.iter().find(uses_it).map(Step::move_number) else { return String::new() };
        let mut filled =
            self.later.iter().take_while(|step| step.move_number == self.step.move_number).flat_map(Step::places);
        match filled.find(|(cell, _)| fact.cells.contains(cell) || fact.against.contains(cell)) {
            _ if number == self.step.move_number => String::new(),
            Some((cell, _)) => {
                say!(self, " (Noted for move {number}, before {cell} is filled.)", " (for step {number})")
            }
            None => say!(self, " (Needed in move {number}.)", " (for step {number})"),
        }
    }

    /// " (Uses 3b, 5a, move 4.)", for those of the lines that have not been cited in what was `said`.
    pub(super) fn after(&self, said: &str, labels: &[Label]) -> String {
        let unsaid =
            labels.iter().sorted().dedup().filter(|&&label| !said.contains(&format!("({})", self.label(label))));
        let (moves, lines): (Vec<&Label>, Vec<&Label>) = unsaid.partition(|label| label.line == 0);
        let (s, numbers) = (if moves.len() == 1 { "" } else { "s" }, moves.iter().map(|label| label.number).join(", "));
        let moves = (!moves.is_empty()).then(|| say!(self, "move{s} {numbers}", "step{s} {numbers}"));
        let named = lines.into_iter().map(|&label| self.label(label)).chain(moves).join(", ");
        if named.is_empty() || self.names.plain {
            String::new()
        } else {
            say!(self, " (Uses {named}.)", " (uses {named})")
        }
    }
}
