//! What a picture draws the eye to: the parts of the grid that a step cites, and what it concludes.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::model::{Cell, Digits};
use crate::step::reason::Statement;
use crate::step::{Changes, Claim, Fact, FactId, Position, Premise, Reason, Step};

/// More would hide the grid.
const MOST_HIDDEN: usize = 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Focus {
    pub houses: BTreeSet<Cell>,
    /// Whether the houses get a band. A what-if cites too many for one to help.
    pub banded: bool,
    pub cages: BTreeSet<Cell>,
    pub hidden: Vec<HiddenCage>,
    /// The candidates that the argument turns on.
    pub keys: BTreeMap<Cell, Digits>,
    /// The candidates that a what-if assumes.
    pub assumed: BTreeMap<Cell, u8>,
    /// The digits that stand only inside a what-if or a case.
    pub supposed: BTreeMap<Cell, u8>,
    pub places: BTreeMap<Cell, u8>,
    pub removes: BTreeMap<Cell, Digits>,
    pub faults: BTreeSet<Cell>,
    pub(super) outlined: BTreeSet<FactId>,
}

/// Cells of which a fact speaks, though no cage is printed round them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HiddenCage {
    pub cells: Vec<Cell>,
    /// The cells that count negatively, or divide.
    pub against: Vec<Cell>,
    /// Empty unless the fact gives one total.
    pub label: String,
}

impl Focus {
    pub fn of(before: &Position<'_>, step: &Step) -> Self {
        let mut focus = Self { places: step.changes.places.clone(), ..Self::default() };
        focus.removes.clone_from(&step.changes.removes);
        let facts = Facts::new(before, step);
        for &premise in step.uses.iter().chain(step.steps.iter().flat_map(|inner| &inner.uses)).unique() {
            focus.cite(premise, &facts);
        }
        for fact in &step.changes.facts {
            focus.cite(Premise::Fact(fact.id), &facts);
        }
        focus.banded = step.steps.is_empty() && !focus.houses.is_empty();
        if let Some(assume) = &step.assume {
            focus.assumed.clone_from(&assume.places);
        }
        for (cell, digits) in keys(before, step) {
            *focus.keys.entry(cell).or_default() |= digits & before.candidates(cell);
        }
        if focus.places.is_empty() && focus.removes.is_empty() && focus.keys.is_empty() {
            focus.ring_what_is_left(before, &step.changes);
        }
        if step.contradiction {
            focus.faults = focus.clash(before, step);
        }
        focus
    }

    /// Adds an assumption, and the changes that have followed from it.
    pub fn suppose(&mut self, position: &Position<'_>, changes: &[Changes]) {
        self.supposed = changes.iter().flat_map(Changes::places).collect();
        if let [assumption] = changes {
            self.ring_what_is_left(position, assumption);
            self.cages.extend(assumption.removes.keys().chain(assumption.facts.iter().flat_map(|fact| &fact.cells)));
            self.cages.retain(|cell| cell.row().max(cell.column()) <= position.puzzle().size);
        }
    }

    /// Striking combinations changes no candidate, so the result is shown by the digits of those that are left.
    fn ring_what_is_left(&mut self, before: &Position<'_>, changes: &Changes) {
        for fact in &changes.facts {
            let Claim::Combos(combos) = &fact.claim else { continue };
            let is_left = |digit: &u8| combos.iter().any(|combo| combo.contains(digit));
            self.keys.extend(
                fact.cells.iter().map(|&cell| (cell, before.candidates(cell).iter().filter(is_left).collect())),
            );
        }
    }

    /// The cells in which a step finds its contradiction.
    fn clash(&self, before: &Position<'_>, step: &Step) -> BTreeSet<Cell> {
        let hidden = self.hidden.iter().flat_map(|cage| cage.cells.iter().chain(&cage.against));
        let groups: BTreeSet<Cell> = self.cages.iter().chain(hidden).copied().collect();
        let cells = match step.reason {
            Reason::NakedSingle { cell } | Reason::LastCell { cell, .. } => return [cell].into(),
            Reason::HiddenSingle { .. } => self.houses.clone(),
            _ if groups.is_empty() => self.houses.clone(),
            _ => groups,
        };
        let open: BTreeSet<Cell> = cells.iter().copied().filter(|&cell| before.digit(cell).is_none()).collect();
        if open.is_empty() { cells } else { open }
    }

    /// Whether the cell is shaded, or holds part of the argument.
    pub fn covers(&self, cell: Cell) -> bool {
        self.houses.contains(&cell)
            || self.cages.contains(&cell)
            || self.hidden.iter().any(|cage| cage.cells.contains(&cell) || cage.against.contains(&cell))
            || self.marks(cell)
    }

    /// Whether a candidate of the cell is ringed or struck.
    pub fn marks(&self, cell: Cell) -> bool {
        self.keys.contains_key(&cell) || self.removes.contains_key(&cell) || self.assumed.contains_key(&cell)
    }

    fn cite(&mut self, premise: Premise, facts: &Facts<'_>) {
        let puzzle = facts.before.puzzle();
        match premise {
            Premise::House(house) => self.houses.extend(puzzle.cells_of(house)),
            Premise::Cage(head) => self.cages.extend(puzzle.cage_at(head).into_iter().flat_map(|cage| &cage.cells)),
            Premise::Relation(number) => self.cages.extend(puzzle.relation_cells(number)),
            Premise::Fact(id) => {
                let Some(fact) = facts.get(id) else { return };
                // A list of combinations stands for the group that it narrows.
                match fact.of {
                    Some(cage @ Premise::Cage(_)) => self.cite(cage, facts),
                    Some(Premise::Fact(total)) => self.outline(facts.get(total).unwrap_or(fact)),
                    _ => self.outline(fact),
                }
            }
        }
    }

    fn outline(&mut self, fact: &Fact) {
        if !self.outlined.insert(fact.id) || self.hidden.len() == MOST_HIDDEN {
            return;
        }
        let label = match fact.claim {
            Claim::Sum(sum) if fact.against.is_empty() => format!("={sum}"),
            Claim::Sum(0) => "±0".into(),
            Claim::Sum(excess) => format!("{excess:+}").replace('-', "–"),
            Claim::Product([product, 1]) => format!("{product}×"),
            Claim::Product([over, under]) => format!("{over}/{under}×"),
            Claim::Sums(_) | Claim::Combos(_) => String::new(),
        };
        let distinct = |cells: &[Cell]| cells.iter().copied().sorted().dedup().collect();
        let cage = HiddenCage { cells: distinct(&fact.cells), against: distinct(&fact.against), label };
        if !self.hidden.contains(&cage) {
            self.hidden.push(cage);
        }
    }
}

/// The facts that a step can name: earlier ones, its own, and those inside it.
struct Facts<'a> {
    before: &'a Position<'a>,
    own: BTreeMap<FactId, &'a Fact>,
}

impl<'a> Facts<'a> {
    fn new(before: &'a Position<'a>, step: &'a Step) -> Self {
        let inner = step.steps.iter().map(|inner| &inner.changes);
        let own = step.assume.iter().chain(inner).chain([&step.changes]).flat_map(|changes| &changes.facts);
        Self { before, own: own.map(|fact| (fact.id, fact)).collect() }
    }

    fn get(&self, id: FactId) -> Option<&Fact> {
        self.own.get(&id).copied().or_else(|| self.before.fact(id))
    }
}

/// The candidates that make the step's pattern.
fn keys(before: &Position<'_>, step: &Step) -> Vec<(Cell, Digits)> {
    let puzzle = before.puzzle();
    let one = |digit: u8| Digits::from_iter([digit]);
    let mut keys = match &step.reason {
        Reason::NakedSubset { cells, digits, .. } | Reason::HiddenSubset { cells, digits, .. } => {
            cells.iter().map(|&cell| (cell, *digits)).collect()
        }
        Reason::Needed { house, digit, .. } | Reason::CrossOver { house, digit, .. } => {
            puzzle.cells_of(*house).map(|cell| (cell, one(*digit))).collect()
        }
        Reason::Locked { group, digits, .. } => {
            let cells = match *group {
                Premise::Cage(head) => puzzle.cage_at(head).map(|cage| &cage.cells),
                Premise::Fact(id) => before.fact(id).map(|fact| &fact.cells),
                Premise::House(_) | Premise::Relation(_) => None,
            };
            cells.into_iter().flatten().map(|&cell| (cell, *digits)).collect()
        }
        Reason::Fish { digit, bases, .. } => {
            bases.iter().flat_map(|&base| puzzle.cells_of(base)).map(|cell| (cell, one(*digit))).collect()
        }
        Reason::Wing { pivot, pincers, .. } => {
            pincers.iter().chain([pivot]).map(|&cell| (cell, before.candidates(cell))).collect()
        }
        Reason::Chain { start, links } => {
            let statements = links.iter().map(|link| &link.then).chain([start]);
            let candidates = statements.filter_map(|statement| match *statement {
                Statement::Digit { cell, digit, .. } => Some((cell, one(digit))),
                Statement::Combo { .. } => None,
            });
            candidates.collect()
        }
        _ => Vec::new(),
    };
    keys.extend(step.steps.iter().flat_map(Step::places).map(|(cell, digit)| (cell, one(digit))));
    keys.extend(step.cases.iter().flat_map(|case| case.assume.places()).map(|(cell, digit)| (cell, one(digit))));
    keys.retain(|&(cell, digits)| digits.meets(before.candidates(cell)));
    keys
}
