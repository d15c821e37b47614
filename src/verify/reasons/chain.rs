//! Chains, link by link.

use itertools::{Itertools, chain};

use crate::step::Premise;
use crate::step::reason::{Link, Statement};
use crate::verify::conclusion::Lemma;
use crate::verify::constraint::Constraint;
use crate::verify::scope::Scope;
use crate::verify::{Checked, require};

pub(super) fn check(scope: &Scope, start: &Statement, links: &[Link]) -> Checked<Lemma> {
    let mut before = start;
    for (number, link) in (1..).zip(links) {
        require!(follows(scope, before, link)?, "link {number} of its chain does not follow from the one before");
        before = &link.then;
    }
    require!(*before == opposite(start), "its chain does not end by denying its start");
    let mut lemma = cited_group(scope, start).map_or(Ok(Vec::new()), |group| scope.group(group))?;
    lemma.push(as_constraint(scope, before)?);
    Ok(lemma)
}

/// Whether the statement before and the opposite of the next cannot both hold.
fn follows(step: &Scope, before: &Statement, link: &Link) -> Checked<bool> {
    let statements = [before, &opposite(&link.then)];
    let groups = statements.iter().filter_map(|statement| cited_group(step, statement));
    let scope = step.narrowed(&chain(link.via.iter().copied(), groups).collect_vec())?;
    let (mut constraints, mut marks) = (scope.groups()?, scope.marks().clone());
    for statement in statements {
        constraints.push(as_constraint(&scope, statement)?);
        let &Statement::Digit { cell, digit, holds } = statement else { continue };
        scope.suppose(&mut marks, cell, digit, holds);
        for &premise in link.via.iter().filter(|premise| !holds && matches!(premise, Premise::House(_))) {
            constraints.push(Constraint::holding(&scope.places(&scope.cited(premise)?.cells, digit)?, [digit], 1));
        }
    }
    Ok(!scope.can_hold(&constraints.iter().collect_vec(), &marks)?)
}

fn cited_group(scope: &Scope, statement: &Statement) -> Option<Premise> {
    match *statement {
        Statement::Combo { group, .. } if scope.cites(group) => Some(group),
        _ => None,
    }
}

fn opposite(statement: &Statement) -> Statement {
    let mut opposite = statement.clone();
    let (Statement::Digit { holds, .. } | Statement::Combo { holds, .. }) = &mut opposite;
    *holds = !*holds;
    opposite
}

fn as_constraint(scope: &Scope, statement: &Statement) -> Checked<Constraint> {
    match statement {
        &Statement::Digit { cell, digit, holds } => Ok(Constraint::holding(&[cell], [digit], holds.into())),
        Statement::Combo { group, combo, holds } => {
            let cells = &scope.grid.constraint(*group)?.cells;
            require!(combo.len() == cells.len(), "its chain gives {group} the wrong number of digits");
            let takes = Constraint::one_of(cells, [combo]);
            Ok(if *holds { takes } else { takes.denied() })
        }
    }
}
