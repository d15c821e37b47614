//! A total in which equal cages stand in for each other.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Scene;
use super::names::{and, signed};
use crate::model::{Cage, Cell};
use crate::step::Premise;
use crate::step::reason::{Known, Term};

/// How often each cell counts.
#[derive(Default)]
struct Counted(BTreeMap<Cell, i64>);

impl Counted {
    fn add(&mut self, cells: impl IntoIterator<Item = Cell>, times: i64) {
        cells.into_iter().for_each(|cell| *self.0.entry(cell).or_default() += times.clamp(-9, 9));
        self.0.retain(|_, times| *times != 0);
    }
}

impl Scene<'_> {
    /// First what the houses leave, then the same with one cage put for the other.
    pub(super) fn equal_cages(&self, terms: &[Term], known: &[Known]) -> String {
        let puzzle = self.names.puzzle;
        // The houses are added, whichever way round the result is stated.
        let way = terms.first().map_or(1, |term| term.times.signum());
        let (mut counted, mut houses, mut taken, mut pairs) = (Counted::default(), Vec::new(), Vec::new(), Vec::new());
        for term in terms {
            match term.of {
                Premise::Relation(number) => {
                    pairs.extend(puzzle.relation(number).map(|it| (it.0, it.2, way * term.times)))
                }
                Premise::House(house) => {
                    houses.push(house);
                    counted.add(puzzle.cells_of(house), 1);
                }
                group => {
                    taken.push((self.group(group).name, term.total));
                    counted.add(self.group(group).cells.iter().copied(), -1);
                }
            }
        }
        let holds = |cage: &Cage, known: &Known| cage.cells.contains(&known.cell);
        let is_paired = |known: &&Known| pairs.iter().any(|(left, right, _)| holds(left, known) || holds(right, known));
        let (paired, apart): (Vec<&Known>, Vec<&Known>) = known.iter().partition(is_paired);
        for Known { cell, digit, times } in apart {
            taken.push((cell.to_string(), way * times * i64::from(*digit)));
            counted.add([*cell], -way * times);
        }
        let whole = puzzle.house_total() * houses.len() as i64;
        let rest = taken.iter().fold(whole, |rest, (_, total)| rest.saturating_sub(*total));
        let less = taken
            .iter()
            .map(|&(_, total)| format!(" {} {}", if total < 0 { '+' } else { '−' }, total.unsigned_abs()))
            .join("");
        let (opening, names, left) =
            (self.houses_total(&houses), and(taken.iter().map(|(name, _)| name)), self.weighed(&counted));
        let rest = signed(rest);
        let mut text = match taken.is_empty() {
            true => say!(self, "{opening}, so {left} = {rest}", "{opening} → {left} = {rest}"),
            false => say!(
                self,
                "{opening}. Allowing for {names}, {left} = {whole}{less} = {rest}",
                "{opening} → {left} = {whole}{less} = {rest}"
            ),
        };
        for &(left, right, times) in &pairs {
            counted.add(left.cells.iter().copied(), times);
            counted.add(right.cells.iter().copied(), -times);
        }
        let equal = and(pairs.iter().map(|(left, right, _)| {
            let (left, right) = (self.names.cage(left.head()), self.names.cage(right.head()));
            say!(self, "{left} equals {right}", "{left} = {right}")
        }));
        let now = self.weighed(&counted);
        text += &say!(self, ". As {equal}, {now} = {rest}", "; {equal} → {now} = {rest}");
        if !paired.is_empty() {
            let held = and(paired.iter().map(|known| format!("{} = {}", known.cell, known.digit)));
            text += &say!(self, ", with {held}", " ({held})");
        }
        let is_said = paired.is_empty()
            && counted.0.values().all(|times| times.abs() == 1)
            && !self.step.changes.facts.is_empty();
        text + &if is_said { say!(self, ".", "") } else { self.so_in_full() }
    }

    /// "2 × (r1c1 + r1c2) − r2c1".
    fn weighed(&self, counted: &Counted) -> String {
        let alike = counted.0.iter().map(|(&cell, &times)| (times, cell)).into_group_map();
        let parts = alike.into_iter().sorted().rev().map(|(times, cells)| {
            let sum = if self.names.forum { self.names.cells(&cells) } else { cells.iter().join(" + ") };
            let sum = if times != 1 && cells.len() > 1 { format!("({sum})") } else { sum };
            let factor = if times.abs() == 1 { String::new() } else { format!("{} × ", times.abs()) };
            format!("{} {factor}{sum}", if times < 0 { '−' } else { '+' })
        });
        parts.collect_vec().join(" ").trim_start_matches("+ ").to_owned()
    }
}
