//! Stored traces must always verify, and no change to one may pass unless brute force agrees that it still follows.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, chain};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::check;
use crate::model::{Cell, Puzzle};
use crate::step::{Changes, Claim, Fact, Position, Premise, Rule, Step};

fn stored() -> Vec<Value> {
    include_str!("version-1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn stored_traces_of_every_reason_verify() {
    let mut reasons = BTreeSet::new();
    for trace in stored() {
        check(&trace).unwrap();
        reasons.extend(trace["steps"].as_array().unwrap().iter().map(|step| step["reason"]["type"].to_string()));
    }
    assert_eq!(reasons.len(), 21, "{reasons:?}");
}

#[test]
fn a_changed_step_passes_only_if_it_still_follows() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut failed, mut confirmed) = (0, 0);
    for trace in stored() {
        let steps = trace["steps"].as_array().unwrap();
        for (at, step) in steps.iter().enumerate().rev().unique_by(|(_, step)| step["rule"].to_string()) {
            for _ in 0..12 {
                let mut changed = step.clone();
                let field = *["uses", "reason", "reason", "places", "removes", "facts"].choose(rng).unwrap();
                let Some(value) = changed.get_mut(field) else { continue };
                mutate(value, rng);
                let steps = chain(&steps[..at], [&changed]).collect_vec();
                let forged = json!({"version": 1, "puzzle": trace["puzzle"], "steps": steps});
                match check(&forged) {
                    Ok(_) => {
                        confirmed += usize::from(follows(&forged).inspect(|&ok| assert!(ok, "{forged}")).is_some())
                    }
                    Err(fault) => {
                        assert_eq!(fault.step(), Some(at + 1), "{fault}");
                        failed += 1;
                    }
                }
            }
        }
    }
    assert!(failed > 150 && confirmed > 10, "{failed} failed, and {confirmed} were confirmed");
}

/// Changes one number, name, flag or list somewhere in the value.
fn mutate(value: &mut Value, rng: &mut ChaCha8Rng) {
    let rename = |name: &str, rng: &mut ChaCha8Rng| {
        let Some(&(at, _)) = name.match_indices(char::is_numeric).collect_vec().choose(rng) else { return name.into() };
        format!("{}{}{}", &name[..at], rng.random_range(1..7), &name[at + 1..])
    };
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::String(name) => *name = rename(name, rng),
        Value::Number(number) => {
            let near = number.as_i64().unwrap_or(0);
            *value = json!([near - 1, near + 1, near + 1, -near, 0, 200, i64::MAX, i64::MIN].choose(rng));
        }
        Value::Array(items) if !items.is_empty() => {
            let at = rng.random_range(0..items.len());
            match rng.random_range(0..5) {
                0 | 1 => return drop(items.remove(at)),
                2 => items.push(items[at].clone()),
                _ => {}
            }
            mutate(&mut items[at], rng);
        }
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(rng.random_range(0..fields.len())).unwrap().clone();
            if key.parse::<Cell>().is_ok() && rng.random() {
                fields.insert(rename(&key, rng), fields[&key].clone());
            } else {
                mutate(&mut fields[&key], rng);
            }
        }
        _ => {}
    }
}

type Filling = BTreeMap<Cell, u8>;

/// Whether the last step holds in every filling that its premises allow; `None` if there are too many to try.
fn follows(trace: &Value) -> Option<bool> {
    let puzzle: Puzzle = serde_json::from_value(trace["puzzle"].clone()).unwrap();
    let mut steps: Vec<Step> = serde_json::from_value(trace["steps"].clone()).unwrap();
    let step = steps.pop().filter(|step| step.rule != Rule::Guess && step.cases.is_empty())?;
    let mut position = Position::start(&puzzle);
    steps.iter().for_each(|step| position.apply(step));

    let cells_of = |fact: &Fact| [&fact.cells[..], &fact.against].concat();
    let cited = step.uses.iter().map(|&premise| match premise {
        Premise::House(house) => puzzle.cells_of(house).collect(),
        Premise::Cage(head) => puzzle.cage_at(head).unwrap().cells.clone(),
        Premise::Relation(number) => puzzle.relation_cells(number).collect(),
        Premise::Fact(id) => cells_of(position.fact(id).unwrap()),
    });
    let stated = chain([&step.changes], &step.assume).flat_map(|changes| {
        let alone = chain(changes.places.keys(), changes.removes.keys()).map(|&cell| vec![cell]);
        alone.chain(changes.facts.iter().map(cells_of))
    });
    let sets = cited.chain(stated).collect_vec();
    let allows = |filling: &Filling| {
        step.uses.iter().all(|&premise| match premise {
            Premise::House(_) => true,
            Premise::Relation(number) => {
                let (left, is, right) = puzzle.relation(number).unwrap();
                let sum = |cells| digits(cells, filling).map(|digits| digits.into_iter().map(i64::from).sum());
                sum(&left.cells)
                    .zip(sum(&right.cells))
                    .is_none_or(|(left, right)| crate::Comparison::of(left, right) == is)
            }
            Premise::Cage(head) => {
                let cage = puzzle.cage_at(head).unwrap();
                digits(&cage.cells, filling).is_none_or(|digits| cage.accepts(&digits))
            }
            Premise::Fact(id) => is_true(position.fact(id).unwrap(), filling) != Some(false),
        })
    };
    let mut fillings = vec![Filling::new()];
    for &cell in sets.iter().flatten().unique() {
        let peers = puzzle.peers(cell).filter(|peer| sets.iter().any(|set| set.contains(peer) && set.contains(&cell)));
        let peers = peers.collect_vec();
        let extended = fillings.iter().cartesian_product(position.candidates(cell).iter());
        let apart = extended.filter(|(filling, digit)| peers.iter().all(|peer| filling.get(peer) != Some(digit)));
        fillings =
            apart.map(|(filling, digit)| chain(filling.clone(), [(cell, digit)]).collect()).filter(allows).collect();
        if fillings.len() > 300 {
            return None;
        }
    }
    fillings.retain(|filling| step.assume.as_ref().is_none_or(|assumed| !holds(assumed, filling)));
    Some(fillings.iter().all(|filling| !step.contradiction && holds(&step.changes, filling)))
}

fn digits(cells: &[Cell], filling: &Filling) -> Option<Vec<u8>> {
    cells.iter().map(|cell| filling.get(cell).copied()).collect()
}

fn holds(changes: &Changes, filling: &Filling) -> bool {
    changes.places.iter().all(|(cell, &digit)| filling[cell] == digit)
        && changes.removes.iter().all(|(cell, digits)| !digits.contains(filling[cell]))
        && changes.facts.iter().all(|fact| is_true(fact, filling) == Some(true))
}

fn is_true(fact: &Fact, filling: &Filling) -> Option<bool> {
    let (cells, against) = (digits(&fact.cells, filling)?, digits(&fact.against, filling)?);
    let sum = |digits: &[u8]| digits.iter().map(|&digit| i64::from(digit)).sum::<i64>();
    let product = |digits: &[u8], by: u64| digits.iter().fold(u128::from(by), |all, &digit| all * u128::from(digit));
    Some(match &fact.claim {
        Claim::Sum(total) => sum(&cells) - sum(&against) == *total,
        Claim::Sums(totals) => totals.contains(&(sum(&cells) - sum(&against))),
        Claim::Product([top, bottom]) => product(&cells, *bottom) == product(&against, *top),
        Claim::Combos(combos) => combos.iter().any(|combo| combo.iter().sorted().eq(cells.iter().sorted())),
    })
}
