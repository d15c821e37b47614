//! One group on its own: its combinations, or the bounds and factors that stand in for a long list.
//!
//! Known digits are taken out first, as a person would: with a 9 in it, a 20(4) is read as an 11(3).

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::group::Group;
use super::misfit::{Misfit, Slot};
use super::names::{and, count, or, signed};
use super::singles::rest;
use crate::model::{Cell, Digits, Op};
use crate::step::Combo;
use crate::step::reason::Limit;

/// Struck combinations with one cause are listed while there are no more than this, and else described.
const MOST_LISTED: usize = 3;

/// With no more arrangements than this, listing them is the shortest way to say which digit goes where.
const FEW_ARRANGEMENTS: usize = 3;

/// A group without its known cells.
struct Open {
    known: Vec<(Cell, u8)>,
    slots: Vec<Slot>,
    struck: Vec<Combo>,
    left: Vec<Combo>,
}

impl Open {
    fn cells(&self) -> Vec<Cell> {
        self.slots.iter().map(|&(cell, _)| cell).collect()
    }
}

fn without(combo: &[u8], digits: impl IntoIterator<Item = u8>) -> Option<Combo> {
    let mut rest = combo.to_vec();
    for digit in digits {
        rest.remove(rest.iter().position(|&own| own == digit)?);
    }
    Some(rest)
}

impl Scene<'_> {
    pub(super) fn combinations(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> String {
        let open = self.open(group, combos, left);
        let listing = if self.names.forum { self.listing_in_brief(group, &open) } else { self.listing(group, &open) };
        let listing = listing + &self.operation(group, combos, left);
        match self.placement(&open) {
            Some(placement) => say!(self, "{listing}. {placement}", "{listing}; {placement}") + &self.so(),
            None => listing + &self.so(),
        }
    }

    fn open(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> Open {
        let mut known = group.cells.iter().filter_map(|&cell| Some((cell, self.known(cell)?))).collect_vec();
        let reduce = |combo: &Combo, known: &[(Cell, u8)]| without(combo, known.iter().map(|&(_, digit)| digit));
        let spoken_for = |&(cell, _): &(Cell, u8)| self.step.changes.removes.contains_key(&cell);
        if known.len() == group.cells.len()
            || known.iter().any(spoken_for)
            || left.iter().any(|combo| reduce(combo, &known).is_none())
        {
            known.clear();
        }
        // A known digit that is not yet placed has not left its peers' candidates.
        let slot = |&cell: &Cell| {
            let seen = known.iter().filter(|&&(other, _)| self.sees(cell, other)).map(|&(_, digit)| digit);
            (cell, self.position.candidates(cell) - seen.collect())
        };
        Open {
            slots: group.cells.iter().filter(|&cell| known.iter().all(|(other, _)| other != cell)).map(slot).collect(),
            struck: combos.iter().filter(|combo| !left.contains(combo)).filter_map(|c| reduce(c, &known)).collect(),
            left: left.iter().filter_map(|combo| reduce(combo, &known)).collect(),
            known,
        }
    }

    fn listing(&self, group: &Group<'_>, open: &Open) -> String {
        let (name, left) = (&group.name, self.combos(&open.left));
        let known = open.known.iter().map(|&(_, digit)| digit).collect_vec();
        let (held, cells) = (and(&known), self.names.cells(&open.cells()));
        let subject = match rest(group, &known) {
            _ if known.is_empty() => name.clone(),
            Some(rest) if open.struck.is_empty() && !left.is_empty() => {
                return format!("{name} has {held}, so it needs {rest} from {cells}: {left}");
            }
            Some(rest) => format!("{name} has {held}, so it needs {rest} from {cells}. That"),
            None => format!("{name} has {held}, so {cells}"),
        };
        match (self.causes(open), open.left.len()) {
            (causes, 0) if causes.is_empty() => format!("{subject} can be no combination that fits the candidates"),
            (causes, 1) if causes.is_empty() => format!("{subject} can only be {left}"),
            (causes, _) if causes.is_empty() => format!("{subject} must be {left}"),
            (causes, _) => {
                let struck = causes.iter().map(|(cause, combos)| self.struck(cause, combos)).join(", nor ");
                format!("{subject} cannot be {struck}. That leaves {}", if left.is_empty() { "nothing" } else { &left })
            }
        }
    }

    fn listing_in_brief(&self, group: &Group<'_>, open: &Open) -> String {
        let known = open.known.iter().map(|&(_, digit)| digit).collect_vec();
        let (name, cells) = (&group.name, self.names.cells(&open.cells()));
        let subject = match rest(group, &known) {
            _ if known.is_empty() => name.clone(),
            Some(rest) => format!("{name}: {cells} = {rest}"),
            None => format!("{name} with {}: {cells}", known.iter().join(",")),
        };
        let cause = |(cause, combos): (&Misfit, &Vec<Combo>)| match cause {
            Misfit::Nowhere(_) => self.because(cause, ""),
            Misfit::Barren(_) if combos.len() > MOST_LISTED => self.because(cause, ""),
            _ => format!("not {}: {}", self.combos(combos), self.because(cause, "")),
        };
        let causes = self.causes(open).iter().map(cause).join("; ");
        let left = if open.left.is_empty() { "nothing".to_owned() } else { self.combos(&open.left) };
        if causes.is_empty() { format!("{subject} = {left}") } else { format!("{subject} = {left} ({causes})") }
    }

    /// The struck combinations by cause. Digits that no cell can take come first, as one cause.
    fn causes(&self, open: &Open) -> IndexMap<Misfit, Vec<Combo>> {
        let mut causes: IndexMap<Misfit, Vec<Combo>> = IndexMap::new();
        let (mut missing, mut lacking) = (Digits::NONE, Vec::new());
        for combo in &open.struck {
            match self.misfit(combo, &open.slots) {
                Misfit::Nowhere(digits) => {
                    missing |= if digits.meets(missing) { Digits::NONE } else { digits.iter().take(1).collect() };
                    lacking.push(combo.clone());
                }
                cause => causes.entry(cause).or_default().push(combo.clone()),
            }
        }
        if !lacking.is_empty() {
            causes.shift_insert(0, Misfit::Nowhere(missing), lacking);
        }
        causes
    }

    fn struck(&self, cause: &Misfit, combos: &[Combo]) -> String {
        match cause {
            Misfit::Nowhere(digits) if combos.len() > MOST_LISTED => {
                format!("any combination with {} (which no cell can take)", or(digits.iter()))
            }
            Misfit::Barren((cell, own)) if combos.len() > MOST_LISTED => {
                format!("any combination without {} (the candidates of {cell})", or(own.iter()))
            }
            _ => format!("{} ({})", self.combos(combos), self.because(cause, "")),
        }
    }

    /// ": a product", once striking combinations has narrowed a hidden operation.
    fn operation(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> String {
        let Some(cage) = group.cage.filter(|cage| cage.ops().len() > 1 && !left.is_empty()) else {
            return String::new();
        };
        let used = |combos: &[Combo]| {
            cage.ops().iter().filter(|op| combos.iter().any(|combo| op.makes(cage.target, combo))).collect_vec()
        };
        if group.listed.is_some() && used(left) == used(combos) {
            return String::new();
        }
        let kinds = or(used(left).into_iter().map(|op| match op {
            Op::Subtract => "a difference",
            Op::Multiply => "a product",
            Op::Divide => "a quotient",
            _ => "a sum",
        }));
        format!(" ({kinds})")
    }

    /// Why candidates go although some combination has them.
    fn placement(&self, open: &Open) -> Option<String> {
        let used: Digits = open.left.iter().flatten().copied().collect();
        let lost = |&(cell, _): &Slot| Some((cell, *self.step.changes.removes.get(&cell)? & used));
        let lost = open.slots.iter().filter_map(lost).filter(|(_, digits)| !digits.is_empty()).collect_vec();
        if lost.is_empty() {
            return None;
        }
        if open.slots.len() == 2 {
            return Some(self.clauses(lost.iter().map(|&slot| self.no_partner(open, slot)).collect()));
        }
        let orders = open.left.iter().flat_map(|combo| self.arrangements(combo, &open.slots, FEW_ARRANGEMENTS + 1));
        let orders = orders.take(FEW_ARRANGEMENTS + 1).sorted().collect_vec();
        let each = lost.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit))).collect_vec();
        if (1..=FEW_ARRANGEMENTS).contains(&orders.len()) && each.len() > 1 {
            let (cells, orders) = (self.names.in_order(&open.cells()), self.names.orders(&orders));
            return Some(say!(self, "the candidates let {cells} be only {orders}", "{cells} = {orders}"));
        }
        Some(each.into_iter().map(|(cell, digit)| self.no_arrangement(open, cell, digit)).join("; "))
    }

    fn no_partner(&self, open: &Open, (cell, digits): Slot) -> String {
        let other = open.slots[usize::from(open.slots[0].0 == cell)].0;
        let partners =
            digits.iter().flat_map(|digit| open.left.iter().filter_map(move |combo| without(combo, [digit])));
        let partners = partners.flatten().unique().collect_vec();
        let (any, all, digits) = (or(&partners), partners.iter().join(","), or(digits.iter()));
        say!(self, "{other} has no {any} to go with {digits} in {cell}", "no {all} in {other}")
    }

    fn no_arrangement(&self, open: &Open, cell: Cell, digit: u8) -> String {
        let after =
            |&(other, own): &Slot| (other, own - [digit].into_iter().filter(|_| self.sees(cell, other)).collect());
        let others = open.slots.iter().filter(|slot| slot.0 != cell).map(after).collect_vec();
        let mut causes: IndexMap<Misfit, Vec<Combo>> = IndexMap::new();
        for rest in open.left.iter().filter_map(|combo| without(combo, [digit])) {
            causes.entry(self.misfit(&rest, &others)).or_default().push(rest);
        }
        let needs =
            causes.iter().map(|(cause, rests)| format!("{} ({})", self.combos(rests), self.because(cause, "other ")));
        let needs = needs.collect_vec().join(" or ");
        say!(self, "{digit} in {cell} would need {needs}", "{cell} = {digit} needs {needs}")
    }

    pub(super) fn bounds(&self, group: &Group<'_>, limits: &[Limit]) -> String {
        let (name, sum, others) = (&group.name, group.sum.unwrap_or(0), count(group.cells.len().saturating_sub(1)));
        let mut alike: IndexMap<(Option<i64>, Option<i64>), Vec<Cell>> = IndexMap::new();
        for &Limit { cell, least, most } in limits {
            let lost = self.step.changes.removes.get(&cell).copied().unwrap_or(self.position.candidates(cell));
            let too_high = lost.iter().any(|digit| least > sum.saturating_sub(digit.into())).then_some(least);
            let too_low = lost.iter().any(|digit| most < sum.saturating_sub(digit.into())).then_some(most);
            alike.entry((too_high, too_low)).or_default().push(cell);
        }
        let clauses = alike.iter().flat_map(|(&(least, most), cells)| {
            let sides = [(least, "at least", "at most", '≥', '≤'), (most, "at most", "at least", '≤', '≥')];
            sides.into_iter().filter_map(|(bound, theirs, own, their_sign, own_sign)| {
                let (bound, cells, it) = (bound?, self.names.any_cell(cells), signed(sum.saturating_sub(bound?)));
                Some(say!(
                    self,
                    "beside {cells} the other {others} cells total {theirs} {bound}, which leaves {own} {sum} − {bound} = {it}",
                    "others {their_sign} {bound}, so {cells} {own_sign} {it}"
                ))
            })
        });
        let clauses = clauses.collect_vec().join("; ");
        if clauses.is_empty() {
            return say!(self, "the candidates of {name} cannot total {sum}", "{name} is out of reach") + &self.so();
        }
        say!(self, "in {name}, {clauses}.", "{name}: {clauses}") + &self.therefore()
    }

    pub(super) fn factors(&self, group: &Group<'_>, left: u64) -> String {
        let (name, known) = (&group.name, group.cells.iter().filter_map(|&cell| self.known(cell)).collect_vec());
        let lost = self.step.removes().fold(Digits::NONE, |all, (_, digits)| all | digits);
        let (any, held) = (self.names.any_value(lost.iter()), and(&known));
        let argument = match rest(group, &known) {
            _ if lost.is_empty() => {
                say!(self, "the candidates of {name} cannot make its product", "{name} is out of reach")
            }
            Some(rest) if !known.is_empty() => say!(
                self,
                "{name} has {held}, so its other cells multiply to {rest}. That is not a multiple of {any}",
                "{name}: {rest}, not a multiple of {any}"
            ),
            _ => say!(
                self,
                "every digit of {name} divides {left}, which is not a multiple of {any}",
                "{name}: not a multiple of {any}"
            ),
        };
        argument + &self.so()
    }
}
