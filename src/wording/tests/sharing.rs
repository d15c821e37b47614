//! The reader, on arguments that share a house out among several groups.

use itertools::Itertools;

use super::parse::{after, cells, digits, equations, group, houses, numbers, options, orders, sets, until};
use super::reader::{Reader, union};
use crate::model::{Cell, Digits, Op};
use crate::step::Combo;
use crate::step::reason::Measure;

/// Some cells, what is printed beside their name, and what the sentence says that they can contribute.
struct Share {
    cells: Vec<Cell>,
    combos: Vec<Combo>,
    values: Vec<i64>,
}

fn is_apart(a: &Combo, b: &Combo) -> bool {
    !a.iter().any(|digit| b.contains(digit))
}

/// The argument, without what follows from it for whole groups or for the grid.
fn argument(text: &str) -> &str {
    until(text, &[". so ", ". then ", ". with ", ". in the ", ". nor can the "])
}

impl Reader<'_> {
    pub fn blocker(&mut self, text: &str) {
        let Some((struck, left)) = text.split_once(". that leaves ") else { return self.refit(text) };
        let (name, struck) = struck.split_once(" cannot be ").unwrap();
        for clause in struck.split(". nor can it be ") {
            let (blocked, blocker) = clause.split_once(", which would leave nothing for ").unwrap();
            let own = options(until(blocker.rsplit(" (").next().unwrap(), &[") of "]));
            assert!(options(blocked).iter().all(|combo| !own.iter().any(|it| is_apart(combo, it))));
        }
        self.list(&group(self.puzzle, name), options(until(left, &[". ", ", so "])));
        self.refit(text);
    }

    pub fn combined(&mut self, text: &str) {
        let (parts, joined) = text.split_once(". with no digit twice").unwrap();
        let parts = after(parts, ", ").split("; ").flat_map(|it| it.split(" and ")).collect_vec();
        let lists = parts.iter().map(|part| options(after(part, " is "))).collect_vec();
        let needed = joined.split_once(" among them").map_or(Digits::NONE, |(needed, _)| digits(needed));
        let fits = |case: &Vec<Combo>| case.concat().iter().all_unique() && needed.is_subset(union(case));
        let cases = lists.iter().cloned().multi_cartesian_product().filter(fits).collect_vec();
        let mut rest = self.area(&houses(text)[..1]);
        for (at, part) in parts.iter().enumerate() {
            let own = group(self.puzzle, part);
            self.list(&own, cases.iter().map(|case| case[at].clone()).collect());
            rest.retain(|cell| !own.contains(cell));
        }
        let always = cases.iter().map(|case| union(case)).reduce(|a, b| a & b).unwrap();
        rest.into_iter().for_each(|cell| self.strike(cell, always));
        self.refit(joined);
    }

    /// No part may be further from its limit than there is to spare.
    pub fn squeeze(&mut self, text: &str) {
        let (total, rest) = text.split_once(". now ").unwrap();
        let (bounds, least) = until(rest, &[" to spare"]).split_once(". that makes at ").unwrap();
        let (least, spare) = least.split_once(", with ").unwrap();
        let spare = numbers(spare).first().copied().unwrap_or(0);
        assert!(equations(text).iter().all(|(left, right)| left == right));
        assert_eq!((numbers(total).last().unwrap() - numbers(least).last().unwrap()).abs(), spare);
        let left = after(total, ", so ");
        for clause in bounds.split("; ").flat_map(|it| split_clauses(it, &[" at "])) {
            let (own, limit) = (cells(&clause), *numbers(&clause).last().unwrap());
            let twice = left.split_once(&format!(" × {}", own[0])).map(|(before, _)| *numbers(before).last().unwrap());
            let times = twice.unwrap_or(1) * if clause.contains("at most") { -1 } else { 1 };
            let ways = own.iter().map(|&cell| self.position.candidates(cell).iter().collect_vec());
            let excess = |way: &Combo| times * (way.iter().copied().map(i64::from).sum::<i64>() - limit);
            let ways = ways.multi_cartesian_product().filter(|way| way.iter().all_unique()).collect_vec();
            assert!(ways.iter().all(|way| excess(way) >= 0));
            for (at, &cell) in own.iter().enumerate() {
                self.keep(cell, ways.iter().filter(|way| excess(way) <= spare).map(|way| way[at]).collect());
            }
        }
    }

    pub fn joint(&mut self, text: &str) {
        let listed = |sentence: &str| {
            let (named, ways) = sentence.split_once("] can be ").or(sentence.split_once("] is "))?;
            let named = cells(after(named, "["));
            Some(orders(ways).into_iter().map(|way| named.iter().copied().zip(way).collect_vec()).collect_vec())
        };
        let agree =
            |(&(a, x), &(b, y)): (&(Cell, u8), &(Cell, u8))| if a == b { x == y } else { x != y || !self.sees(a, b) };
        let both = text.split(". ").filter_map(listed).multi_cartesian_product().map(|ways| ways.concat());
        let both = both.filter(|filled| filled.iter().tuple_combinations().all(agree)).concat();
        for (cell, digits) in both.into_iter().into_group_map() {
            self.keep(cell, digits.into_iter().collect());
        }
    }

    pub fn shared_total(&mut self, text: &str, measure: Measure) {
        if text.contains(" puts the ") || text.contains(" must put one there") {
            return self.cage_pointing(text);
        }
        let mut sentences = argument(text).split(". ");
        let first = sentences.next().unwrap();
        let (mut total, mut rest) = match measure {
            Measure::Sum | Measure::Parity => (*numbers(first).last().unwrap(), self.area(&houses(first))),
            _ => (numbers(after(first, " hold"))[0], self.area(&houses(first))),
        };
        let mut shares = Vec::new();
        for sentence in sentences {
            if sentence.contains(", which leaves ") && measure == Measure::Sum {
                total = *numbers(sentence).last().unwrap();
            } else if measure == Measure::Parity && (sentence.ends_with(", odd") || sentence.ends_with(", even")) {
                total -= numbers(sentence).last().unwrap();
            } else {
                shares.extend(self.shares(sentence, measure));
            }
        }
        rest.retain(|cell| shares.iter().all(|share| !share.cells.contains(cell)));
        if !matches!(measure, Measure::Sum | Measure::Parity) {
            // The cells that are not mentioned can be read off the grid.
            let alone = |cell: Cell| self.share(&cell.to_string(), measure);
            shares.extend(rest.into_iter().map(alone));
        }
        for (at, share) in shares.iter().enumerate() {
            let others = shares.iter().enumerate().filter(|&(other, _)| other != at).fold(vec![0], |sums, (_, it)| {
                sums.iter().cartesian_product(&it.values).map(|(sum, value)| sum + value).unique().collect()
            });
            let modulus = if measure == Measure::Parity { 2 } else { i64::MAX };
            let fits = |combo: &Combo| {
                let value = measure.of(combo.iter().copied());
                others.iter().any(|other| (total - other - value) % modulus == 0)
            };
            if share.combos.first().is_some_and(|combo| combo.len() == share.cells.len()) {
                self.list(&share.cells, share.combos.iter().filter(|it| fits(it)).cloned().collect());
            }
        }
        self.refit(text);
    }

    /// The shares that a sentence gives values for.
    fn shares(&self, sentence: &str, measure: Measure) -> Vec<Share> {
        if let Some((_, name)) = sentence.split_once(" number for ") {
            return vec![Share { values: vec![0, 1], ..self.share(name, measure) }];
        }
        let verbs = [" each add an ", " adds an ", " each hold ", " holds ", " totals ", " is "];
        let clauses = sentence.split("; ").flat_map(|it| split_clauses(it, &verbs));
        let read = |clause: &str| {
            let (names, amount) = verbs.iter().find_map(|verb| clause.rsplit_once(verb))?;
            let values = match (amount.split(' ').take(2).collect_vec().as_slice(), numbers(amount)) {
                (["odd", ..], _) => vec![1],
                (["even", ..], _) => vec![0],
                (["at", "least"], bound) => (bound[0]..bound[0] + 20).collect(),
                (["at", "most"], bound) => (0..=bound[0]).collect(),
                (_, values) => values,
            };
            let names = split_names(names).into_iter().filter(|name| !cells(name).is_empty());
            Some(names.map(|name| Share { values: values.clone(), ..self.share(&name, measure) }).collect_vec())
        };
        let is_conclusion =
            ["that ", "the others ", "between them ", "no other", "only "].iter().any(|it| sentence.starts_with(it));
        if is_conclusion { Vec::new() } else { clauses.filter_map(|it| read(&it)).flatten().collect() }
    }

    /// With the combinations that are printed, or else with all that its clue and the grid allow.
    fn share(&self, name: &str, measure: Measure) -> Share {
        let own = group(self.puzzle, name);
        let each = own.iter().map(|&cell| self.position.candidates(cell).iter().collect_vec());
        let cage = self.puzzle.cage_at(own[0]).filter(|cage| cage.cells == own);
        let combos = match cage {
            _ if own.len() == 1 => each.flatten().map(|digit| vec![digit]).collect(),
            Some(cage) if !name.contains('{') => {
                let makes = |combo: &Combo| cage.ops().iter().any(|op: &Op| op.makes(cage.target, combo));
                each.multi_cartesian_product().filter(makes).update(|it| it.sort_unstable()).unique().collect()
            }
            _ => sets(name),
        };
        let values = combos.iter().map(|combo| measure.of(combo.iter().copied())).unique().collect();
        Share { cells: own, combos, values }
    }

    fn cage_pointing(&mut self, text: &str) {
        let claim = text.split_once(" puts the ").map_or(text, |(_, claim)| claim);
        let (digit, inside) = (Digits::only(numbers(claim)[0] as u8), cells(until(claim, &[". ", ", so "])));
        if let Some((named, listed)) = until(text, &[". "]).split_once("] is ") {
            let named = cells(after(named, "["));
            let puts =
                |order: &Combo| named.iter().zip(order).any(|(cell, &it)| inside.contains(cell) && digit.contains(it));
            assert!(orders(listed).iter().all(puts));
        }
        for cell in self.area(&houses(claim)[..1]).into_iter().filter(|cell| !inside.contains(cell)) {
            self.strike(cell, digit);
        }
        if text.contains(" must put one there") {
            let (own, listed) = (group(self.puzzle, after(text, ", so ")), sets(until(text, &[" must put"])));
            if !listed.is_empty() && !text.contains(". then ") && !text.contains(". in the ") {
                self.list(
                    &own,
                    listed.into_iter().filter(|combo| union(std::slice::from_ref(combo)).meets(digit)).collect(),
                );
            }
        }
        self.refit(text);
    }

    /// What the later sentences show for a whole group, of which the argument narrowed a part.
    fn refit(&mut self, text: &str) {
        for sentence in text.split(". ").skip(1) {
            if let Some((sides, ways)) =
                sentence.strip_prefix("then r").and_then(|_| sentence.split_once(" can only be "))
            {
                let ways = ways.split(" or ").flat_map(|it| it.split(", ")).filter_map(|way| way.split_once(" with "));
                let (inside, outside): (Vec<_>, Vec<_>) =
                    ways.map(|(a, b)| (options(a).concat(), options(b).concat())).unzip();
                for (side, combos) in sides.split(" and ").zip([inside, outside]) {
                    cells(side).into_iter().for_each(|cell| self.keep(cell, union(&combos)));
                }
            } else if let Some((held, whole)) =
                sentence.split_once(", the ").filter(|it| it.1.contains("has no room for"))
            {
                for cell in group(self.puzzle, whole).into_iter().filter(|cell| !cells(held).contains(cell)) {
                    self.strike(cell, digits(held));
                }
            } else if let Some((_, losses)) = sentence.split_once(" rules out ") {
                let losses = until(losses, &[", which would need", ", each of which would need"]);
                for (lost, named) in losses.split("; ").filter_map(|it| it.split_once(" in ")) {
                    cells(named).into_iter().for_each(|cell| self.strike(cell, digits(lost)));
                }
            }
        }
        self.consequences(text, &[]);
    }
}

/// "A holds one and B holds two" is two clauses, and "A and B each hold one" is one.
fn split_clauses(text: &str, verbs: &[&str]) -> Vec<String> {
    let mut clauses = vec![String::new()];
    for piece in split_names(text) {
        let is_done = verbs.iter().any(|verb| clauses.last().unwrap().contains(verb));
        match clauses.last_mut() {
            Some(last) if !is_done || cells(&piece).is_empty() => *last += &format!(", {piece}"),
            _ => clauses.push(piece),
        }
    }
    clauses
}

/// Splits a list at the commas and "and"s that are in no bracket.
fn split_names(text: &str) -> Vec<String> {
    let (mut names, mut depth) = (vec![String::new()], 0);
    for word in text.split(' ') {
        depth += word.matches('(').count();
        depth -= word.matches(')').count();
        *names.last_mut().unwrap() += &format!("{word} ");
        if depth == 0 && (word.ends_with(',') || word == "and") {
            names.push(String::new());
        }
    }
    names.iter().map(|name| name.trim().trim_end_matches(" and").trim_end_matches(',').to_owned()).collect()
}
