//! Checks what a reason found on the way to its conclusions. They do not rest on it, but its sentence does.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, chain};

use super::totals::{extremes, find_other_value, reach};
use super::{show_cells, show_digits};
use crate::model::{Cell, Digits};
use crate::step::evidence::{Case, Cause, Finding, Supposition};
use crate::step::reason::Measure;
use crate::step::{Combo, Premise, Reason};
use crate::verify::conclusion::Lemma;
use crate::verify::constraint::{Constraint, Law, Marks, measure_of, same_cells};
use crate::verify::scope::{Scope, union};
use crate::verify::{Checked, require};

pub(super) fn check(scope: &Scope, reason: &Reason, lemmas: &[Lemma]) -> Checked {
    reason.evidence().iter().try_for_each(|finding| match (finding, reason) {
        (Finding::Ways { group, blocks, ways, narrowed }, _) => {
            check_ways(scope, *group, &constraints(scope, *group, if *narrowed { lemmas } else { &[] })?, blocks, ways)
        }
        (Finding::RuledOut { group, open, combos, parts, cases }, _) => {
            let (own, narrowed) = (&scope.group(*group)?, &constraints(scope, *group, lemmas)?);
            let known = own[0].cells.iter().copied().filter(|cell| !open.contains(cell)).collect_vec();
            require!(same_cells(&[&known[..], open].concat(), &own[0].cells), "its open cells are not {group}'s");
            let mut trial =
                Trial { marks: scope.marks().clone(), open: open.clone(), combos: combos.clone(), held: None };
            for cell in known {
                let digit = scope.marks()[cell].single().ok_or_else(|| format!("{cell} is not known"))?;
                scope.suppose(&mut trial.marks, cell, digit, true);
            }
            if !combos.is_empty() && cases.iter().any(|case| matches!(case.supposed, Supposition::Digit { .. })) {
                check_ways(scope, *group, own, std::slice::from_ref(open), combos)?;
            }
            cases.iter().try_for_each(|case| Judge { scope, own, narrowed, parts }.check(&trial, case))
        }
        (Finding::Others { cells, totals }, Reason::SharedTotal { measure, shares, .. }) => {
            let others = reach(scope, *measure, shares.iter().filter(|share| share.cells != *cells))?;
            require!(others.iter().eq(totals), "it misstates what the cells beside {} can make", show_cells(cells));
            Ok(())
        }
        (Finding::Others { cells, totals }, Reason::Difference { fact, .. }) => {
            let (own, (weights, _)) = (scope.group(*fact)?, signed_cells(scope, *fact)?);
            let sign = cells.iter().exactly_one().ok().and_then(|cell| weights.get(cell));
            let side = weights.iter().filter(|&(cell, weight)| Some(weight) == sign && !cells.contains(cell));
            let side = side.map(|(&cell, _)| cell).collect_vec();
            let is_right = !side.is_empty() && find_other_value(scope, &own, &side, Measure::Sum, totals)?.is_none();
            require!(is_right, "it misstates what the cells beside {} can make", show_cells(cells));
            Ok(())
        }
        (&Finding::Unequal { cell, digit, pair: [one, two] }, Reason::Difference { fact, .. }) => {
            let (mut weights, gap) = signed_cells(scope, *fact)?;
            let [own, first, second] = [cell, one, two].map(|cell| weights.remove(&cell).unwrap_or(0));
            let known = weights.iter().map(|(&cell, weight)| Some(weight * i64::from(scope.marks()[cell].single()?)));
            let balances = known.sum::<Option<i64>>().is_some_and(|known| known + own * i64::from(digit) == gap);
            let is_right = balances && first != 0 && first == -second && scope.differ(one, two);
            require!(is_right, "{digit} in {cell} does not make {one} and {two} equal, or they may be");
            Ok(())
        }
        (Finding::Others { .. } | Finding::Unequal { .. }, _) => Err("it shares out no total".into()),
    })
}

/// How often a `sum` fact counts each cell, and its total.
fn signed_cells(scope: &Scope, fact: Premise) -> Checked<(BTreeMap<Cell, i64>, i64)> {
    match scope.cited(fact)? {
        Constraint { cells, law: Law::Total { measure: Measure::Sum, weights, totals } } if totals.len() == 1 => {
            Ok((cells.iter().copied().zip(weights.iter().copied()).collect(), totals[0]))
        }
        _ => Err(format!("{fact} is not a sum")),
    }
}

/// What is cited about the group, and what these lemmas show of it.
fn constraints(scope: &Scope, group: Premise, lemmas: &[Lemma]) -> Checked<Lemma> {
    let own = scope.group(group)?;
    scope.spend(lemmas.iter().flatten().map(Constraint::cost).sum())?;
    let shown = lemmas.iter().filter(|lemma| lemma.iter().any(|it| it.is_about(&own[0].cells)));
    Ok(chain(&own, shown.flatten()).cloned().collect())
}

/// Checks that the list leaves out no way, and that each of the group's own combinations satisfies it.
fn check_ways(scope: &Scope, group: Premise, given: &[Constraint], blocks: &[Vec<Cell>], ways: &[Vec<u8>]) -> Checked {
    let (whole, cells) = (&given[0], blocks.concat());
    require!(
        cells.iter().all_unique() && cells.iter().all(|it| whole.cells.contains(it)),
        "it fills no cells of {group}"
    );
    for way in ways {
        scope.spend(whole.cost())?;
        let suits = way.len() == cells.len() && (!whole.is_about(&cells) || whole.law.holds(way));
        require!(suits, "{} is no way to fill {group}", show_digits(way));
    }
    let listed: BTreeSet<&[u8]> = ways.iter().map(Vec::as_slice).collect();
    let read = |marks: &Marks| {
        blocks.iter().flat_map(|block| block.iter().filter_map(|&cell| marks[cell].single()).sorted()).collect_vec()
    };
    let missing = match blocks {
        [block] => scope.find_unlisted(given, scope.marks(), block, &|combo| listed.contains(combo))?,
        _ => scope
            .find_filling(&given.iter().collect_vec(), scope.marks(), &|marks| !listed.contains(&read(marks)[..]))?
            .map(|marks| read(&marks)),
    };
    missing.map_or(Ok(()), |way| Err(format!("its ways to fill {group} leave out {}", show_digits(&way))))
}

/// A group's open cells under the suppositions made so far.
#[derive(Clone)]
struct Trial {
    marks: Marks,
    open: Vec<Cell>,
    /// What the open cells may hold; nothing, if that is not listed.
    combos: Vec<Combo>,
    /// The combination that was last supposed.
    held: Option<Constraint>,
}

struct Judge<'a> {
    scope: &'a Scope<'a>,
    own: &'a [Constraint],
    narrowed: &'a [Constraint],
    parts: &'a [Vec<Cell>],
}

impl Judge<'_> {
    fn check(&self, before: &Trial, Case { supposed, cause }: &Case) -> Checked {
        self.scope.spend((1 + before.combos.len()) * before.open.len())?;
        let mut trial = before.clone();
        let what = match supposed {
            Supposition::Combo { combo } => {
                require!(combo.len() == trial.open.len(), "{} has the wrong number of digits", show_digits(combo));
                (trial.combos, trial.held) = (vec![combo.clone()], Some(Constraint::one_of(&trial.open, [combo])));
                show_digits(combo)
            }
            Supposition::Digit { digit, cells } => {
                for &cell in cells {
                    require!(trial.open.contains(&cell), "{cell} is not open");
                    trial.open.retain(|&other| other != cell);
                    self.scope.suppose(&mut trial.marks, cell, *digit, true);
                    trial.combos.retain_mut(|combo| {
                        combo.iter().position(|it| it == digit).map(|at| combo.remove(at)).is_some()
                    });
                }
                format!("{digit} in {}", show_cells(cells))
            }
        };
        require!(self.holds(before, &trial, supposed, cause)?, "its cause against {what} does not hold");
        Ok(())
    }

    fn holds(&self, before: &Trial, trial: &Trial, supposed: &Supposition, cause: &Cause) -> Checked<bool> {
        let (scope, Trial { marks, open, combos, held }) = (self.scope, trial);
        let is_listed = !before.combos.is_empty() || held.is_some();
        let counts =
            |digits: Digits| combos.iter().map(move |combo| combo.iter().filter(|&&it| digits.contains(it)).count());
        Ok(match cause {
            Cause::Crowded { digits, cells } => {
                let (inside, outside): (Vec<Cell>, Vec<Cell>) = open.iter().partition(|cell| cells.contains(cell));
                is_listed && !union(marks, &outside).meets(*digits) && counts(*digits).all(|count| count > inside.len())
            }
            Cause::Starved { cells, digits } => {
                let are_open = cells.iter().all_unique() && cells.iter().all(|cell| open.contains(cell));
                let offered = union(marks, cells) & combos.iter().flatten().copied().collect();
                is_listed && are_open && offered.is_subset(*digits) && counts(*digits).all(|count| count < cells.len())
            }
            Cause::NoRoom { digit, times } => {
                let is_repeated = counts(Digits::from_iter([*digit])).all(|count| count == *times);
                is_listed && is_repeated && self.seats(trial, *digit, *times)?.is_empty()
            }
            Cause::TooHigh { others } | Cause::TooLow { others } => {
                let (Supposition::Digit { digit, cells }, Some(sum)) = (supposed, self.open_sum(before)) else {
                    return Ok(false);
                };
                self.parts.iter().try_for_each(|part| scope.check_all_differ(part))?;
                let is_divided =
                    cells.len() == 1 && same_cells(&self.parts.concat(), &before.open) && others.len() == open.len();
                let (bound, rest) = (measure_of(Measure::Sum, others.iter().copied()), sum - i64::from(*digit));
                is_divided
                    && extremes(scope, self.parts, Some(cells[0])).is_none_or(|(least, most)| match cause {
                        Cause::TooHigh { .. } => rest < bound && bound <= least,
                        _ => most <= bound && bound < rest,
                    })
            }
            Cause::Needs { cells, combos } => {
                let (own, narrowed) = (chain(self.own, held).cloned().collect_vec(), Constraint::one_of(cells, combos));
                cells.iter().all_unique()
                    && cells.iter().all(|cell| own[0].cells.contains(cell))
                    && scope.find_unlisted(&own, marks, cells, &|combo| combos.iter().any(|it| it == combo))?.is_none()
                    && !scope.can_hold(&chain(self.narrowed, [&narrowed]).collect_vec(), scope.marks())?
            }
            Cause::Deprives { cells } => {
                let &Supposition::Digit { digit, .. } = supposed else { return Ok(false) };
                let without = Constraint::holding(cells, [digit], 0);
                !scope.can_hold(&chain(self.narrowed, [&without]).collect_vec(), scope.marks())?
                    && !scope.can_hold(&chain(self.own, [&without.denied()]).collect_vec(), marks)?
            }
            Cause::Split { cases } => {
                cases.iter().try_for_each(|case| self.check(trial, case))?;
                let every: Vec<Supposition> = match (cases.first().map(|case| &case.supposed), &combos[..]) {
                    (Some(&Supposition::Digit { digit, .. }), [combo]) => {
                        let seats = self.seats(trial, digit, combo.iter().filter(|&&it| it == digit).count())?;
                        seats.into_iter().map(|cells| Supposition::Digit { digit, cells }).collect()
                    }
                    _ => combos.iter().cloned().map(|combo| Supposition::Combo { combo }).collect(),
                };
                scope.spend(every.len() * cases.len())?;
                is_listed && every.iter().all(|one| cases.iter().any(|case| case.supposed == *one))
            }
        })
    }

    /// What the open cells total, by the group's clue or by all their combinations.
    fn open_sum(&self, trial: &Trial) -> Option<i64> {
        let Some(&[sum]) = self.own[0].law.totals(Measure::Sum).as_deref() else {
            return trial
                .combos
                .iter()
                .map(|combo| measure_of(Measure::Sum, combo.iter().copied()))
                .all_equal_value()
                .ok();
        };
        let known = self.own[0].cells.iter().filter(|cell| !trial.open.contains(cell));
        Some(sum - measure_of(Measure::Sum, known.filter_map(|&cell| trial.marks[cell].single())))
    }

    /// Each set of so many open cells that can all hold the digit.
    fn seats(&self, trial: &Trial, digit: u8, times: usize) -> Checked<Vec<Vec<Cell>>> {
        let places = trial.open.iter().copied().filter(|&cell| trial.marks[cell].contains(digit)).collect_vec();
        let (mut seats, scope) = (Vec::new(), self.scope);
        for cells in places.iter().copied().combinations(times.min(places.len() + 1)) {
            scope.spend(cells.len().pow(2))?;
            seats.extend(cells.iter().tuple_combinations().all(|(&a, &b)| !scope.differ(a, b)).then_some(cells));
        }
        Ok(seats)
    }
}
