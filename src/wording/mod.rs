//! Steps to sentences and numbered moves.
//!
//! A sentence is made from the step's typed reason, its conclusions and the position before it, and from nothing
//! else. No conclusion is found here: `parts` and `difference` try a few fillings only to name what a reason left out.
//! `fold` numbers the moves and their lines first, so that a sentence can cite them.
//! Each shape of argument is worded in both styles side by side, in lower case; capitals are added last.
//!
//! A step is worded twice. Its text stands alone and names every conclusion. Its brief is what a walkthrough prints: it
//! leans on the step before, and leaves unsaid what a list of combinations has just shown.

/// The first text in full sentences, and the second in the forums' notation.
macro_rules! say {
    ($scene:expr, $sentences:literal, $forum:literal $(,)?) => {
        if $scene.names.forum { format!($forum) } else { format!($sentences) }
    };
}

mod bounds;
mod cases;
mod causes;
mod cite;
mod combinations;
mod counting;
mod difference;
mod equal_cages;
mod fold;
mod group;
mod locked;
mod moves;
mod names;
mod neighbours;
mod nudge;
mod outcome;
mod parts;
mod patterns;
mod pencil;
mod plain;
mod refit;
mod relations;
mod silence;
mod singles;
mod squeeze;
mod tally;
#[cfg(test)]
mod tests;
mod titles;
mod totals;
mod variants;

use std::collections::BTreeMap;

use itertools::Itertools;

pub(crate) use moves::moves;
pub use moves::{Line, Move};
pub(crate) use names::sign;
pub(crate) use nudge::{first_real_step, pencil_first, where_to_look, which_technique};

pub(crate) use pencil::pencil_in;
pub(crate) use titles::{rule_name, title};

use self::cite::Label;
pub(crate) use self::names::{Names, and};
use crate::model::Puzzle;
use crate::step::{Changes, Fact, FactId, Level, Position, Premise, Reason, Rule, Step};

/// How steps are worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Full sentences, for a learner.
    #[default]
    Sentences,
    /// The compact notation of the killer forums.
    Forum,
    /// Short words and no notation, for children. Every step is said in full.
    Plain,
}

/// What the rulebook in use says of a rule.
pub(crate) trait Book {
    fn name(&self, rule: Rule) -> &str;

    /// Its level, and then its weight.
    fn hardness(&self, rule: Rule) -> (Level, u32);
}

/// Gives every step its move number and its text, and every move its title, and marks the key move.
pub(crate) fn narrate(puzzle: &Puzzle, steps: &mut [Step], style: Style, book: &dyn Book) {
    silence::mark(steps, style == Style::Plain);
    fold::number(steps, book);
    moves::entitle(puzzle, steps, book);
    fold::number_lines(steps);
    let labels = Label::all(steps);
    let said = steps.iter().zip(&labels).filter(|(step, _)| !silence::is_unsaid_list(step));
    let stated = said.flat_map(|(step, &label)| step.facts().iter().map(move |it| (it.id, label)));
    word(Names::new(puzzle, style), Position::start(puzzle), &stated.collect(), &labels, steps);
}

/// Gives a text to one step that stands alone in this position.
pub(crate) fn word_alone(position: &Position<'_>, step: &mut Step, style: Style) {
    step.brief = None;
    word(Names::new(position.puzzle(), style), position.clone(), &BTreeMap::new(), &[], std::slice::from_mut(step));
}

/// `labels` are those of the steps, unless they are inner ones.
fn word(
    names: Names<'_>,
    mut position: Position<'_>,
    stated_in: &BTreeMap<FactId, Label>,
    labels: &[Label],
    steps: &mut [Step],
) {
    let mut introduced = Vec::new();
    for line in moves::runs(steps, moves::in_one_line).collect_vec() {
        let (mut said, mut cited) = (String::new(), Vec::new());
        for index in line.clone() {
            let (earlier, step, later) = (&steps[..index], &steps[index], &steps[index + 1..]);
            let scene =
                Scene { names, position: &position, stated_in, step, earlier, later, before: None, is_terse: false };
            let headings = (1..).zip(&step.cases).map(|(number, case)| scene.case_heading(number, case)).collect_vec();
            let own = scene.rests_on(labels);
            let mut text = scene.citing_once(scene.text(), "", &own);
            text += &scene.after(&text, &own);
            cited.extend(own);
            let before = earlier[line.start..].iter().rfind(|before| !silence::is_silent(before));
            let scene = Scene { before, is_terse: steps.len() > 1 && !names.plain, ..scene };
            let mut brief = scene.unwritten_digits(&mut introduced) + &scene.citing_once(scene.brief(), &said, &cited);
            said += &brief;
            if index + 1 == line.end {
                brief += &(scene.after(&said, &cited) + &scene.kept_for());
            }
            let step = &mut steps[index];
            (step.brief, step.text) = ((brief != text).then_some(brief), text);
            if let Some(assumed) = &step.assume {
                word_inner(names, (&position, assumed), stated_in, &mut step.steps);
            }
            for (case, heading) in step.cases.iter_mut().zip(headings) {
                word_inner(names, (&position, &case.assume), stated_in, &mut case.steps);
                case.text = heading;
            }
            position.apply(step);
        }
    }
}

fn word_inner(
    names: Names<'_>,
    (outside, assumed): (&Position<'_>, &Changes),
    stated_in: &BTreeMap<FactId, Label>,
    steps: &mut [Step],
) {
    let mut position = outside.clone();
    position.change(assumed);
    silence::mark(steps, names.plain);
    silence::mark_supposition(steps, assumed);
    fold::number_lines(steps);
    word(names, position, stated_in, &[], steps);
}

/// One step, and all that its sentence may draw on.
struct Scene<'a> {
    names: Names<'a>,
    position: &'a Position<'a>,
    /// The line that stated each fact.
    stated_in: &'a BTreeMap<FactId, Label>,
    step: &'a Step,
    /// The steps of the same list on either side.
    earlier: &'a [Step],
    later: &'a [Step],
    /// The step from which this one runs on in the same line.
    before: Option<&'a Step>,
    /// Whether the words are read among those of the other steps.
    is_terse: bool,
}

impl Scene<'_> {
    fn text(&self) -> String {
        let text = match &self.step.reason {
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
            Reason::Total { terms, known, .. } if terms.iter().any(|term| matches!(term.of, Premise::Relation(_))) => {
                self.equal_cages(terms, known)
            }
            Reason::Total { terms, known, .. } => self.total(terms, known),
            Reason::Squeeze { terms, known, parts } => self.squeeze(terms, known, parts),
            Reason::Difference { fact, sums, against_sums, .. } => self.difference(*fact, sums, against_sums),
            Reason::SharedTotal { houses, measure, total, shares, .. } => self.tally(houses, *measure, *total, shares),
            Reason::Blocker { house, target, blockers, .. } => self.blocker(*house, target, blockers),
            Reason::Combined { house, parts, needed, cases, .. } => self.combined(*house, parts, *needed, cases),
            Reason::Joint { groups, cells, fillings, .. } => self.joint(groups, cells, fillings),
            Reason::CrossOver { house, digit, cells } => self.cross_over(*house, *digit, cells),
            Reason::Leftovers { lines, regions, inside, outside, digits } => {
                self.leftovers([lines, regions], [inside, outside], *digits)
            }
            Reason::Relation { cages, links, struck, left, limits } => {
                self.relation(cages, links) + &self.relation_ending(links, [struck, left], limits)
            }
            Reason::Chain { start, links } => self.chain(start, links),
            Reason::WhatIf => self.what_if(),
            Reason::Cases { split } => self.cases(split),
            Reason::Guess => self.guess(),
            Reason::Own { name, text } => return self.own(name, text),
        };
        with_capitals(self.names.spelt(text))
    }

    /// What the step adds to its line.
    fn brief(&self) -> String {
        if silence::is_silent(self.step) {
            return String::new();
        } else if self.names.plain {
            return self.run_on() + &Scene { before: None, ..*self }.text();
        } else if !self.is_terse || !fold::is_single(self.step) {
            return self.text();
        }
        let words = if self.names.forum { self.text() } else { self.single() + "." };
        format!("{}{words}", self.before.map_or("", |_| ", "))
    }

    /// What parts a whole sentence from the one before it in the line.
    fn run_on(&self) -> String {
        self.before.map_or_else(String::new, |_| say!(self, " ", "; "))
    }

    /// Whether the next step goes on in the same line.
    fn runs_on(&self) -> bool {
        self.is_terse
            && self
                .later
                .iter()
                .find(|next| !silence::is_silent(next))
                .is_some_and(|next| moves::in_one_line(self.step, next))
    }

    /// Whether the group's list is one that the walkthrough has not written out.
    fn is_unsaid(&self, group: Option<Premise>) -> bool {
        let states_it = |step: &Step| step.facts().iter().any(|fact| Some(Premise::Fact(fact.id)) == group);
        self.earlier.iter().any(|step| silence::is_unsaid_list(step) && states_it(step))
    }

    /// Whether the reader has only just seen the fact stated.
    fn is_fresh(&self, fact: &Fact) -> bool {
        let last = self
            .earlier
            .iter()
            .rfind(|last| !silence::is_silent(last))
            .filter(|last| self.is_terse && last.move_number == self.step.move_number);
        last.is_some_and(|last| last.steps.is_empty() && last.facts() == std::slice::from_ref(fact))
    }

    /// The program's words stay as it wrote them.
    fn own(&self, name: &str, text: &str) -> String {
        say!(self, "The program's own deduction ({name}), unchecked: “{text}”", "{name} (own, unchecked): “{text}”")
            + &self.therefore_in_full()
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
