//! Takes the steps in turn: checks each one's shape, reason and conclusions, then applies it.

use std::cell::Cell as Counter;

use itertools::{Itertools, chain};

use super::constraint::{Constraint, LARGEST_SUM, SLOTS, same_cells};
use super::grid::Grid;
use super::scope::Scope;
use super::{BadTrace, Checked, cases, conclusion, reasons, require};
use crate::step::{Changes, Claim, Fact, Premise, Reason, Rule, Step};

/// A unit is about one look at a cell. The limits are part of the format: they may rise, and never fall.
const WORK_FOR_A_STEP: usize = 20_000_000;
const WORK_FOR_A_TRACE: usize = 500_000_000;

pub(super) struct Replay<'p> {
    pub grid: Grid<'p>,
    work: usize,
}

impl<'p> Replay<'p> {
    pub fn new(grid: Grid<'p>) -> Self {
        Self { grid, work: WORK_FOR_A_TRACE }
    }

    pub fn run(&mut self, steps: &[Step], nested: bool) -> Result<(), BadTrace> {
        for (number, step) in (1..).zip(steps) {
            self.take(step, number, nested).map_err(|fault| fault.in_step(number, Some(step)))?;
        }
        Ok(())
    }

    fn take(&mut self, step: &Step, number: usize, nested: bool) -> Result<(), BadTrace> {
        check_shape(&self.grid, step, number, nested).map_err(BadTrace::new)?;
        if let Some(assumed) = &step.assume {
            self.follow(assumed, &step.steps, |_| Ok(()))?;
        }
        for (number, case) in (1..).zip(&step.cases) {
            let followed = self.follow(&case.assume, &case.steps, |end| cases::check_end(end, case, step));
            followed.map_err(|fault| fault.in_case(number))?;
        }
        let allowed = self.work.min(WORK_FOR_A_STEP);
        let work = Counter::new(allowed);
        prove(&self.grid, step, &work).map_err(BadTrace::new)?;
        self.work -= allowed - work.get();
        self.grid.apply(&step.changes);
        Ok(())
    }

    /// Follows the assumption by its steps, checks where they end, and then leaves no trace of it.
    fn follow(
        &mut self,
        assumed: &Changes,
        steps: &[Step],
        check_end: impl Fn(&Grid) -> Checked,
    ) -> Result<(), BadTrace> {
        check_changes(&self.grid, assumed).map_err(BadTrace::new)?;
        let before = (self.grid.marks.clone(), self.grid.placed.clone());
        self.grid.apply(assumed);
        self.run(steps, true)?;
        check_end(&self.grid).map_err(BadTrace::new)?;
        (self.grid.marks, self.grid.placed) = before;
        for fact in chain(&assumed.facts, steps.iter().flat_map(|step| &step.changes.facts)) {
            self.grid.forget(fact.id);
        }
        Ok(())
    }
}

fn prove(grid: &Grid, step: &Step, work: &Counter<usize>) -> Checked {
    let stated = chain(&step.changes.facts, step.assume.iter().flat_map(|assumed| &assumed.facts)).collect_vec();
    let scope = Scope::new(grid, &step.uses, &stated, work)?;
    if let Reason::Cases { split } = &step.reason {
        return cases::check_cover(&scope, split, &step.cases);
    }
    match &step.assume {
        // Some part of the assumption is false, so the conclusions must follow whichever it is.
        Some(assumed) => parts(assumed)
            .try_for_each(|part| conclusion::check(&scope, step, &[chain(scope.groups()?, [part.denied()]).collect()])),
        None if matches!(step.rule, Rule::Guess | Rule::Own) => Ok(()),
        None => conclusion::check(&scope, step, &reasons::check(&scope, &step.reason)?),
    }
}

fn parts(assumed: &Changes) -> impl Iterator<Item = Constraint> {
    chain!(
        assumed.places.iter().map(|(&cell, &digit)| Constraint::holding(&[cell], [digit], 1)),
        assumed.removes.iter().map(|(&cell, digits)| Constraint::holding(&[cell], digits.iter(), 0)),
        assumed.facts.iter().map(Constraint::of_fact),
    )
}

fn check_shape(grid: &Grid, step: &Step, number: usize, nested: bool) -> Checked {
    let changes = &step.changes;
    require!(step.contradiction || *changes != Changes::default(), "it concludes nothing");
    require!(
        step.after.iter().all(|&earlier| (1..number).contains(&(earlier as usize))),
        "`after` names no earlier step"
    );
    check_changes(grid, changes)?;
    for (cell, digits) in &changes.removes {
        require!(
            !digits.is_empty() && digits.is_subset(grid.marks[*cell]),
            "it removes digits that {cell} does not have"
        );
    }
    let (guesses, supposes) = (step.rule == Rule::Guess, step.assume.is_some());
    require!(guesses == (step.reason == Reason::Guess), "its rule and its reason disagree on whether it is a guess");
    require!(supposes == (step.reason == Reason::WhatIf), "a what-if, and nothing else, assumes something");
    require!(supposes || step.steps.is_empty(), "it has inner steps but assumes nothing");
    require!(!(nested && (guesses || supposes)), "a what-if or a case may hold no guess and no what-if");
    if let Some(assumed) = &step.assume {
        require!(matches!(step.rule, Rule::WhatIf | Rule::LongWhatIf), "it is a what-if under another name");
        require!(*assumed != Changes::default(), "it assumes nothing");
        require!(step.steps.last().is_some_and(|last| last.contradiction), "its inner steps end in no contradiction");
    }
    let splits = matches!(step.reason, Reason::Cases { .. });
    require!(splits == (step.rule == Rule::Cases), "its rule and its reason disagree on whether it has cases");
    require!(splits != step.cases.is_empty(), "a step has cases just when its reason is by cases");
    require!(!(splits && nested), "a what-if or a case may hold no cases");
    require!(!splits || changes.facts.is_empty() && !step.contradiction, "cases may only place and remove digits");
    let is_own = step.rule == Rule::Own;
    require!(is_own == matches!(step.reason, Reason::Own { .. }), "its rule and its reason disagree on whose it is");
    if is_own && let Some((cell, digit)) = step.places().find(|&(cell, digit)| !grid.marks[cell].contains(digit)) {
        return Err(format!("it places {digit}, which {cell} does not have"));
    }
    if guesses {
        let is_open = changes.places.iter().exactly_one().is_ok_and(|(&cell, &digit)| grid.marks[cell].contains(digit));
        let only_places = changes.removes.is_empty() && changes.facts.is_empty() && !step.contradiction;
        require!(is_open && only_places, "a guess places one candidate, and does nothing else");
    }
    Ok(())
}

fn check_changes(grid: &Grid, changes: &Changes) -> Checked {
    chain(changes.places.keys(), changes.removes.keys()).try_for_each(|&cell| grid.check_cell(cell))?;
    changes.places.values().try_for_each(|&digit| grid.check_digit(digit))?;
    require!(changes.facts.iter().map(|fact| fact.id).all_unique(), "two of its facts have the same id");
    changes.facts.iter().try_for_each(|fact| check_fact(grid, fact))
}

fn check_fact(grid: &Grid, fact: &Fact) -> Checked {
    let (id, cells, against) = (fact.id, &fact.cells, &fact.against);
    require!(grid.constraint(Premise::Fact(id)).is_err(), "the id {id} is taken");
    require!((1..=4 * SLOTS).contains(&(cells.len() + against.len())), "{id} has no cells, or far too many");
    chain(cells, against).try_for_each(|&cell| grid.check_cell(cell))?;
    require!(!cells.iter().any(|cell| against.contains(cell)), "{id} has a cell on both sides");
    if let Some(group) = fact.of {
        require!(same_cells(&grid.constraint(group)?.cells, cells), "{id} is not about the cells of {group}");
    }
    let is_sum = |sum: &i64| (-LARGEST_SUM..LARGEST_SUM).contains(sum);
    let is_combo = |combo: &Vec<u8>| combo.len() == cells.len() && combo.iter().all(|&d| grid.check_digit(d).is_ok());
    let is_sensible = match &fact.claim {
        Claim::Sum(sum) => is_sum(sum),
        Claim::Sums(sums) => sums.iter().all(is_sum),
        Claim::Product(fraction) => !fraction.contains(&0),
        Claim::Combos(combos) => against.is_empty() && combos.iter().all(is_combo),
    };
    require!(is_sensible, "{id} has numbers that its cells could never make");
    Ok(())
}
