//! A group's list of combinations, and why those that go are struck.
//!
//! Known digits are taken out first, as a person would: with a 9 in it, a 20(4) is read as an 11(3). A combination with
//! a digit that the cells have plainly lost is never listed, even if no step has had to strike it.

use itertools::Itertools;

use super::Scene;
use super::causes::{Open, by_cause, candidate};
use super::group::Group;
use super::names::{and, count, or};
use crate::model::{Cell, Digits, Op};
use crate::step::evidence::Cause;
use crate::step::{Claim, Combo, Fact, Reason, Step};

/// What a list rules out is named while it is no more digits than this. Otherwise the list says it better.
const MOST_NAMED: usize = 3;

/// Those of a group's combinations that a glance at the grid leaves.
pub(super) struct Live {
    pub combos: Vec<Combo>,
    /// " (it has 3, and 7 is gone)", if that is why some are left out.
    pub aside: String,
}

pub(super) fn digits_of(combos: &[Combo]) -> Digits {
    combos.iter().flatten().copied().collect()
}

/// The combination without these digits, if it has them all.
pub(super) fn less(combo: &[u8], taken: &[u8]) -> Option<Combo> {
    taken.iter().try_fold(combo.to_vec(), |mut rest, digit| {
        rest.remove(rest.iter().position(|own| own == digit)?);
        Some(rest)
    })
}

/// Whether all that the step says is a group's list, so that the next can go on in the same breath.
pub(super) fn only_lists(step: &Step) -> bool {
    let left = match (&step.reason, step.facts()) {
        (Reason::Combinations { left, .. } | Reason::Needed { left, .. }, _) => left,
        (Reason::Blocker { target, .. }, [Fact { cells, claim: Claim::Combos(left), .. }])
            if *cells == target.cells =>
        {
            left
        }
        _ => return false,
    };
    step.removes().all(|(_, lost)| !lost.meets(digits_of(left)))
}

/// Whether the step's words leave out the combinations that have plainly gone.
fn lists_live(step: &Step) -> bool {
    matches!(step.reason, Reason::Combinations { .. } | Reason::Needed { .. } | Reason::Locked { .. })
}

impl Scene<'_> {
    pub(super) fn combinations(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> String {
        let open = self.open(group).unwrap_or(Open { known: Vec::new(), cells: group.cells, combos: left, cases: &[] });
        let is_said = self.before.is_some_and(|before| self.is_foreseen(before, &open));
        let is_filtered = !is_said || self.before.is_some_and(lists_live);
        let gone = if is_filtered { self.gone(open.cells, open.combos, Digits::NONE) } else { Digits::NONE };
        let live = open.combos.iter().filter(|combo| !combo.iter().any(|&digit| gone.contains(digit)));
        let live = live.cloned().collect_vec();
        let listing =
            self.listing(group, &open, (&live, gone), combos.is_empty()) + &self.operation(group, combos, left);
        if left.is_empty() {
            return listing + &self.so();
        }
        let Some(placement) = self.placement(group, &open, &live) else {
            let joint = if open.known.is_empty() && !is_said { ": " } else { ", so " };
            return match self.so_by_list(open.cells, &live, joint) {
                ending if is_said => ending.trim_start_matches('.').to_owned(),
                ending => self.run_on() + &listing + &ending,
            };
        };
        let unlisted = self.lost_by_list(open.cells, &live);
        let is_news = !unlisted.is_empty() || combos != left || group.cells.len() > 2 || self.runs_on();
        let lead = if is_said {
            say!(self, " ", "; ")
        } else if is_news {
            self.run_on() + &listing + &say!(self, ". ", "; ")
        } else {
            let name = &group.name;
            self.run_on() + &say!(self, "in {name}, ", "{name}: ")
        };
        let rest = if self.is_terse { Vec::new() } else { self.changes_among(|_, digit| unlisted.contains(digit)) };
        match self.clauses(rest) {
            rest if rest.is_empty() => lead + &placement + &self.ending(Vec::new()),
            rest => lead + &placement + &say!(self, ". By the list, {rest}.", "; {rest}"),
        }
    }

    /// Whether the list that the step `before` wrote out already lacks every combination that is now struck.
    fn is_foreseen(&self, before: &Step, open: &Open<'_>) -> bool {
        let has_gone = |cause: &Cause| match cause {
            Cause::Crowded { digits, .. } => open.cells.iter().all(|&it| !self.position.candidates(it).meets(*digits)),
            _ => false,
        };
        let (struck, placed): (Vec<_>, Vec<_>) = open.cases.iter().partition(|case| candidate(case).is_none());
        (open.known.is_empty() || placed.is_empty())
            && struck.iter().all(|case| lists_live(before) && has_gone(&case.cause))
    }

    /// The shortest account of the candidates that go although some combination has their digit.
    fn placement(&self, group: &Group<'_>, open: &Open<'_>, live: &[Combo]) -> Option<String> {
        let repeats = live.iter().any(|combo| !combo.iter().all_unique());
        let listed = self.arrangements(group, false).map(|(cells, orders)| {
            let lost =
                self.changes_among(|cell, digit| open.cases.iter().any(|it| candidate(it) == Some((cell, digit))));
            let lost = if self.is_terse && orders.len() == 1 { String::new() } else { self.clauses(lost) };
            let so = if lost.is_empty() { lost } else { say!(self, ", so {lost}", " → {lost}") };
            let (orders, by) = (
                self.names.orders(&orders),
                if repeats { "with equal digits kept apart" } else { "by the candidates" },
            );
            say!(self, "{by}, {cells} can only be {orders}{so}", "{cells} = {orders}{so}")
        });
        let argued = self.lost_candidates(group, open).filter(|_| !(repeats && live.len() == 1 && listed.is_some()));
        argued.into_iter().chain(listed).min_by_key(String::len)
    }

    /// Ends a sentence that has listed what these cells can hold. In a walkthrough the list speaks for itself, but a
    /// few digits that it leaves out are easily missed, and those that matter follow the `joint`.
    pub(super) fn so_by_list(&self, cells: &[Cell], combos: &[Combo], joint: &str) -> String {
        let lost = self.lost_by_list(cells, combos);
        if !self.is_terse {
            return self.so();
        }
        let rest = self.changes_among(|cell, digit| !cells.contains(&cell) || !lost.contains(digit));
        let named = self.worth_naming(lost);
        if combos.len() > 1 && !self.runs_on() && rest.is_empty() && (1..=MOST_NAMED).contains(&named.len()) {
            let (any, all) = (or(named.iter()), self.names.digits(named));
            return say!(self, "{joint}no {any}.", " → no {all}");
        }
        self.ending(rest)
    }

    /// Of the digits that a list leaves out, those whose places the next steps count. If nothing shows what the list is
    /// for, all of them.
    fn worth_naming(&self, lost: Digits) -> Digits {
        let place = self.earlier.len() as u32 + 1;
        let readers = self.later.iter().filter(|step| step.after.contains(&place));
        let (near, far): (Vec<&Step>, Vec<&Step>) = readers.partition(|step| step.move_number == self.step.move_number);
        let counted = if near.is_empty() { &far } else { &near }.iter().filter_map(|step| match step.reason {
            Reason::HiddenSingle { digit, .. } | Reason::Needed { digit, .. } | Reason::Fish { digit, .. } => {
                Some(digit)
            }
            _ => None,
        });
        match lost & counted.collect() {
            counted if counted.is_empty() && near.is_empty() => lost,
            counted => counted,
        }
    }

    /// The digits that the step takes from these cells, and that are in none of the combinations.
    fn lost_by_list(&self, cells: &[Cell], combos: &[Combo]) -> Digits {
        let lost = self.step.removes().filter(|(cell, _)| cells.contains(cell));
        lost.fold(Digits::NONE, |all, (_, lost)| all | lost) - digits_of(combos)
    }

    /// `known`, and as few more digits as show which of the combinations have one that no cell can take.
    fn gone(&self, cells: &[Cell], combos: &[Combo], mut known: Digits) -> Digits {
        let offered = cells.iter().fold(Digits::NONE, |all, &cell| all | self.position.candidates(cell));
        let missing = combos.iter().map(|combo| combo.iter().copied().collect::<Digits>() - offered).collect_vec();
        if missing.iter().all(|digits| !digits.is_empty()) {
            // The group cannot be filled, and it is for a later step to say so.
            return known;
        }
        for digits in missing.into_iter().sorted_by_key(|digits| digits.len()) {
            if !digits.meets(known) {
                known |= digits.iter().take(1).collect();
            }
        }
        known
    }

    pub(super) fn live(&self, group: &Group<'_>, combos: &[Combo]) -> Live {
        let (known, open): (Vec<Cell>, Vec<Cell>) = group.cells.iter().partition(|&&cell| self.known(cell).is_some());
        let known = known.iter().filter_map(|&cell| self.known(cell)).collect_vec();
        let (held, rests): (Vec<&Combo>, Vec<Combo>) =
            combos.iter().filter_map(|combo| Some((combo, less(combo, &known)?))).unzip();
        if held.is_empty() {
            return Live { combos: combos.to_vec(), aside: String::new() };
        }
        let gone = self.gone(&open, &rests, Digits::NONE);
        let has = (held.len() < combos.len()).then(|| format!("{} in it", and(known.iter().sorted())));
        let causes = has.into_iter().chain(self.without(gone, &known)).collect_vec();
        let (listed, packed) = (and(&causes), causes.join("; "));
        let fitting = held.into_iter().zip(&rests).filter(|(_, rest)| !rest.iter().any(|&digit| gone.contains(digit)));
        Live {
            combos: fitting.map(|(combo, _)| combo.clone()).collect(),
            aside: if causes.is_empty() { listed } else { say!(self, " (with {listed})", " ({packed})") },
        }
    }

    /// The options that have these cells' known digits, and none which they have all lost; or all of them, if none is left.
    pub(super) fn still_open<T: Clone>(&self, cells: &[Cell], options: &[T], digits: impl Fn(&T) -> Digits) -> Vec<T> {
        let offered = cells.iter().fold(Digits::NONE, |all, &cell| all | self.position.candidates(cell));
        let known: Digits = cells.iter().filter_map(|&cell| self.known(cell)).collect();
        let is_open = |option: &&T| digits(option).is_subset(offered) && known.is_subset(digits(option));
        let open = options.iter().filter(is_open).cloned().collect_vec();
        if open.is_empty() { options.to_vec() } else { open }
    }

    /// "1 and 5 gone", of digits that no open cell can take. The group may have some as `known` digits.
    fn without(&self, gone: Digits, known: &[u8]) -> Vec<String> {
        let again = gone & known.iter().copied().collect();
        let (all, any) = (self.names.digits(gone - again), self.names.any_value(again.iter()));
        let first = (gone != again).then(|| say!(self, "{all} gone", "no {all}"));
        first
            .into_iter()
            .chain((!again.is_empty()).then(|| say!(self, "no room for another {any}", "no second {any}")))
            .collect()
    }

    /// The causes that need no combination named, as phrases to follow "with"; and the others with what they strike.
    fn causes(&self, open: &Open<'_>, mut gone: Digits) -> (Vec<String>, Vec<String>) {
        let (mut plain, mut named, mut twice) = (Vec::new(), Vec::new(), Vec::new());
        for (cause, combos) in by_cause(open.cases) {
            match &cause {
                Cause::Crowded { digits, cells } if cells.is_empty() => gone |= *digits,
                Cause::Starved { cells, digits } if cells.len() == 1 && !digits.is_empty() => {
                    let (cell, lacked) = (cells[0], digits_of(&combos));
                    let [own, lacks] = [*digits, lacked].map(|digits| self.names.any_value(digits.iter()));
                    plain.push(if lacked.len() < digits.len() {
                        say!(self, "no {lacks} in {cell}", "{cell} ≠ {lacks}")
                    } else {
                        say!(self, "only {own} for {cell}", "{cell} = {own}")
                    });
                }
                Cause::NoRoom { digit, times } => {
                    let more = if open.known.contains(digit) { " more" } else { "" };
                    twice.push(format!("{}{more} {digit}s", count(*times)))
                }
                _ => named.push(format!("{} ({})", self.combos(&combos), self.because(&cause, ""))),
            }
        }
        plain.extend((!twice.is_empty()).then(|| format!("no room for {}", or(twice))));
        ([self.without(gone, &open.known), plain].concat(), named)
    }

    /// `is_first` says that the group had too many combinations to list until now.
    fn listing(&self, group: &Group<'_>, open: &Open<'_>, (live, gone): (&[Combo], Digits), is_first: bool) -> String {
        let name = if self.before.is_some() && !self.names.forum { "it" } else { &group.name };
        let (held, list) = (and(open.known.iter().sorted()), self.combos(live));
        let is_unsaid = self.is_unsaid(group.premise);
        let (plain, named) = if is_unsaid { Default::default() } else { self.causes(open, gone) };
        let needs = self.still_needs(group, &open.known);
        if self.names.forum {
            let causes = plain.into_iter().chain(named.iter().map(|it| format!("not {it}"))).join("; ");
            let (cells, list) = (self.names.cells(open.cells), if live.is_empty() { "nothing" } else { &list });
            let subject = match needs {
                _ if held.is_empty() => name.to_owned(),
                Some(needs) => format!("{name}: {cells} = {needs}"),
                None => format!("{name} with {held}: {cells}"),
            };
            return if causes.is_empty() {
                format!("{subject} = {list}")
            } else {
                format!("{subject} = {list} ({causes})")
            };
        }
        let with = match plain.len() {
            0 if is_first || is_unsaid => "by the candidates, ".to_owned(),
            0 => String::new(),
            _ => format!("with {}, ", plain.join(", and ")),
        };
        let not = named.join(", nor ");
        let be = match (live.is_empty(), named.is_empty()) {
            (false, true) => format!("is {list}"),
            (false, false) => format!("cannot be {not}. {with}that leaves {list}"),
            (true, true) => "has no combination".to_owned(),
            (true, false) => format!("cannot be {not}, and has no other combination"),
        };
        // Causes that name no combination stand next to what they leave.
        let lead = if live.is_empty() || named.is_empty() { &with[..] } else { "" };
        let Some(needs) = needs.filter(|_| !held.is_empty()) else {
            return if held.is_empty() {
                format!("{lead}{name} {be}")
            } else {
                format!("{name} has {held}, so {lead}the rest {be}")
            };
        };
        let rest = match open.cells {
            _ if live.is_empty() => format!(", and {with}that {be}"),
            _ if !named.is_empty() => format!(": not {not}. {with}that leaves {list}"),
            [cell] => format!(": {cell} is {list}"),
            _ => format!(": {with}{list}"),
        };
        format!("{name} needs {needs} beside its {held}{rest}")
    }

    /// What the known digits leave of a sum or a product: "12", or "12×".
    fn still_needs(&self, group: &Group<'_>, known: &[u8]) -> Option<String> {
        if let Some(sum) = group.sum {
            return Some(super::names::signed(sum.saturating_sub(known.iter().copied().map(i64::from).sum())));
        }
        let divide =
            |rest: u64, &digit: &u8| rest.checked_div(digit.into()).filter(|_| rest.is_multiple_of(digit.into()));
        let rest = known.iter().try_fold(group.product()?, divide)?;
        Some(if self.names.plain { format!("a product of {rest}") } else { format!("{rest}×") })
    }

    /// ", and not a product", when a hidden operation loses its last combination.
    fn operation(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> String {
        let Some(cage) = group.cage.filter(|cage| cage.ops().len() > 1 && !left.is_empty()) else {
            return String::new();
        };
        let makes = |op: &Op, combos: &[Combo]| combos.iter().any(|combo| op.makes(cage.target, combo));
        let dropped = or(cage.ops().iter().filter(|op| makes(op, combos) && !makes(op, left)).map(|op| match op {
            Op::Subtract => "a difference",
            Op::Multiply => "a product",
            Op::Divide => "a quotient",
            Op::Modulo => "a remainder",
            Op::Power => "a power",
            Op::BitOr => "a bitwise or",
            Op::Add | Op::Equal | Op::Hidden | Op::NoClue => "a sum",
        }));
        if dropped.is_empty() { dropped } else { say!(self, ", and not {dropped}", ", not {dropped}") }
    }
}
