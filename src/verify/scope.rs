//! What one step may rely on, and bounded enumeration within it.

use std::cell::Cell as Counter;
use std::collections::BTreeSet;

use itertools::Itertools;

use super::constraint::{Constraint, Marks, same_cells};
use super::grid::{Grid, Pairs};
use super::{Checked, require};
use crate::model::{Cell, Digits, House};
use crate::step::{Combo, Fact, Premise};

/// The candidates, the premises that a step cites, and the work that it may still take.
pub(super) struct Scope<'a> {
    pub grid: &'a Grid<'a>,
    cited: BTreeSet<Premise>,
    /// The cells that see each other within one cited or stated thing. No others are known to differ.
    apart: Pairs,
    work: &'a Counter<usize>,
}

impl<'a> Scope<'a> {
    pub fn new(grid: &'a Grid<'a>, uses: &[Premise], stated: &[&Fact], work: &'a Counter<usize>) -> Checked<Self> {
        let mut scope = Self { grid, cited: uses.iter().copied().collect(), apart: Pairs::NONE, work };
        for &premise in uses {
            let cells = &grid.constraint(premise)?.cells;
            // A relation brings each of its cages, and nothing about a cell of one and a cell of the other.
            let compared = if let Premise::Relation(number) = premise { grid.puzzle.relation(number) } else { None };
            match compared {
                Some((left, _, right)) => scope.admit(&left.cells).and_then(|()| scope.admit(&right.cells))?,
                None => scope.admit(cells)?,
            }
        }
        for fact in stated {
            scope.admit(&[&fact.cells[..], &fact.against].concat())?;
        }
        Ok(scope)
    }

    fn admit(&mut self, cells: &[Cell]) -> Checked {
        self.spend(cells.len().pow(2))?;
        self.apart.join(cells, |a, b| self.grid.sees.has(a, b));
        Ok(())
    }

    /// The same step, with only some of its premises.
    pub fn narrowed(&self, uses: &[Premise]) -> Checked<Self> {
        self.spend(100)?;
        uses.iter().try_for_each(|&premise| self.cited(premise).map(drop))?;
        Self::new(self.grid, uses, &[], self.work)
    }

    pub fn spend(&self, units: usize) -> Checked {
        self.work.set(self.work.get().checked_sub(units + 1).ok_or("it is too large to check")?);
        Ok(())
    }

    pub fn cites(&self, premise: Premise) -> bool {
        self.cited.contains(&premise)
    }

    pub fn cited(&self, premise: Premise) -> Checked<&'a Constraint> {
        require!(self.cites(premise), "its reason rests on {premise}, which it does not cite");
        let constraint = self.grid.constraint(premise)?;
        self.spend(constraint.cost())?;
        Ok(constraint)
    }

    /// The cells of a cited house.
    pub fn house(&self, house: House) -> Checked<&'a [Cell]> {
        Ok(&self.cited(Premise::House(house))?.cells)
    }

    /// A cited cage or fact, then whatever else is cited about the same cells.
    pub fn group(&self, group: Premise) -> Checked<Vec<Constraint>> {
        require!(!matches!(group, Premise::House(_)), "{group} is not a cage or a fact");
        let named = self.cited(group)?;
        let mut constraints = vec![named.clone()];
        for &other in self.cited.iter().filter(|&&other| other != group && !matches!(other, Premise::House(_))) {
            constraints
                .extend(Some(self.cited(other)?).filter(|other| same_cells(&other.cells, &named.cells)).cloned());
        }
        Ok(constraints)
    }

    /// Every cited cage and fact.
    pub fn groups(&self) -> Checked<Vec<Constraint>> {
        let groups = self.cited.iter().filter(|premise| !matches!(premise, Premise::House(_)));
        groups.map(|&group| self.cited(group).cloned()).collect()
    }

    pub fn marks(&self) -> &'a Marks {
        &self.grid.marks
    }

    /// Those of the cells that may hold the digit.
    pub fn places(&self, cells: &[Cell], digit: u8) -> Checked<Vec<Cell>> {
        self.grid.check_digit(digit)?;
        Ok(cells.iter().copied().filter(|&cell| self.marks()[cell].contains(digit)).collect())
    }

    pub fn differ(&self, a: Cell, b: Cell) -> bool {
        self.apart.has(a, b)
    }

    pub fn check_all_differ(&self, cells: &[Cell]) -> Checked {
        match cells.iter().tuple_combinations().find(|&(&a, &b)| !self.differ(a, b)) {
            Some((a, b)) => Err(format!("nothing that it cites keeps {a} and {b} from holding the same digit")),
            None => Ok(()),
        }
    }

    /// Supposes that the cell holds the digit or, if not `holds`, another.
    pub fn suppose(&self, marks: &mut Marks, cell: Cell, digit: u8, holds: bool) {
        let digit = Digits::from_iter([digit]);
        marks[cell] = if holds { marks[cell] & digit } else { marks[cell] - digit };
        for peer in self.grid.puzzle.cells().filter(|&peer| holds && self.differ(cell, peer)) {
            marks[peer] -= digit;
        }
    }

    pub fn can_hold(&self, constraints: &[&Constraint], marks: &Marks) -> Checked<bool> {
        Ok(self.find_filling(constraints, marks, &|_| true)?.is_some())
    }

    /// A way to fill the constraints' cells from `marks` that satisfies them all, and is `wanted`.
    pub fn find_filling(
        &self,
        constraints: &[&Constraint],
        marks: &Marks,
        wanted: &dyn Fn(&Marks) -> bool,
    ) -> Checked<Option<Marks>> {
        let mut open = constraints
            .iter()
            .flat_map(|constraint| &constraint.cells)
            .copied()
            .sorted_unstable()
            .dedup()
            .collect_vec();
        self.fill(constraints, marks, &mut open, wanted)
    }

    fn fill(
        &self,
        constraints: &[&Constraint],
        marks: &Marks,
        open: &mut [Cell],
        wanted: &dyn Fn(&Marks) -> bool,
    ) -> Checked<Option<Marks>> {
        self.spend(open.len() + constraints.iter().map(|constraint| constraint.cost()).sum::<usize>())?;
        if !constraints.iter().all(|constraint| constraint.may_hold(marks)) {
            return Ok(None);
        }
        let Some(tightest) = open.iter().position_min_by_key(|&&cell| marks[cell].len()) else {
            return Ok(wanted(marks).then(|| marks.clone()));
        };
        open.swap(0, tightest);
        let (cell, rest) = (open[0], &mut open[1..]);
        for digit in marks[cell].iter().map(Digits::only) {
            let mut next = marks.clone();
            next[cell] = digit;
            rest.iter().filter(|&&peer| self.differ(cell, peer)).for_each(|&peer| next[peer] -= digit);
            if let Some(filling) = self.fill(constraints, &next, rest, wanted)? {
                return Ok(Some(filling));
            }
        }
        Ok(None)
    }

    /// A collection of digits that the constraints let these cells hold, though it is not `listed`.
    ///
    /// It goes through collections rather than orderings, of which a nine-cell cage has 362,880 to one.
    pub fn find_unlisted(
        &self,
        constraints: &[Constraint],
        marks: &Marks,
        cells: &[Cell],
        listed: &dyn Fn(&[u8]) -> bool,
    ) -> Checked<Option<Combo>> {
        let fits = |combo: &[u8]| {
            if listed(combo) {
                return Ok(false);
            }
            let (mut marks, held) = (marks.clone(), Constraint::one_of(cells, [combo]));
            cells.iter().for_each(|&cell| marks[cell] &= combo.iter().copied().collect());
            self.can_hold(&constraints.iter().chain([&held]).collect_vec(), &marks)
        };
        let whole = constraints.iter().filter(|constraint| constraint.is_about(cells)).collect_vec();
        self.collect(&whole, &self.supply(marks, cells)?, cells.len(), &mut Vec::new(), &fits)
    }

    /// Every digit in rising order, at least as often as the cells can hold it.
    fn supply(&self, marks: &Marks, cells: &[Cell]) -> Checked<Vec<u8>> {
        self.spend(cells.len().pow(2))?;
        let mut sets: Vec<Vec<Cell>> = Vec::new();
        for &cell in cells {
            match sets.iter_mut().find(|set| set.iter().all(|&other| self.differ(cell, other))) {
                Some(set) => set.push(cell),
                None => sets.push(vec![cell]),
            }
        }
        Ok(sets.iter().flat_map(|set| union(marks, set).iter()).sorted().collect())
    }

    fn collect(
        &self,
        whole: &[&Constraint],
        supply: &[u8],
        length: usize,
        combo: &mut Combo,
        fits: &dyn Fn(&[u8]) -> Checked<bool>,
    ) -> Checked<Option<Combo>> {
        self.spend(length + supply.len() + whole.iter().map(|constraint| constraint.cost()).sum::<usize>())?;
        let rest = std::iter::repeat(supply.iter().copied().collect());
        let slots = combo.iter().map(|&digit| Digits::only(digit)).chain(rest).take(length).collect_vec();
        if combo.len() + supply.len() < length || !whole.iter().all(|constraint| constraint.law.may_hold(&slots)) {
            return Ok(None);
        }
        if combo.len() == length {
            return Ok(fits(combo)?.then(|| combo.clone()));
        }
        for (at, &digit) in supply.iter().enumerate().dedup_by(|a, b| a.1 == b.1) {
            combo.push(digit);
            let found = self.collect(whole, &supply[at + 1..], length, combo, fits)?;
            combo.pop();
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

/// The digits that any of the cells may hold.
pub(super) fn union(marks: &Marks, cells: &[Cell]) -> Digits {
    cells.iter().fold(Digits::NONE, |digits, &cell| digits | marks[cell])
}
