//! A reader with a pencil, who has the grid and a step's words, and believes no conclusion.
//!
//! It takes the cells, digits and sums that a sentence prints, and works out what they rule out. It is told the shape
//! of the argument, and nothing else from the reason. `sharing` has the arguments over several groups.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::parse::{after, cells, digits, equations, group, houses, numbers, options, orders, sets, until};
use crate::model::{Cell, Digits, House, Puzzle};
use crate::step::{Claim, Combo, Position, Premise, Reason, Step};

pub struct Reader<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position<'a>,
    marks: BTreeMap<Cell, Digits>,
    /// The combinations that it has worked out for some cells.
    lists: Vec<(Vec<Cell>, Vec<Combo>)>,
}

pub fn union(combos: &[Combo]) -> Digits {
    combos.iter().flatten().copied().collect()
}

fn less(combo: &[u8], digit: u8) -> Option<Combo> {
    combo.iter().position(|&own| own == digit).map(|at| [&combo[..at], &combo[at + 1..]].concat())
}

/// Checks that the words give the step's conclusions, unless it has a shape that the reader does not know.
pub fn follows(position: &Position<'_>, step: &Step) -> bool {
    let puzzle = position.puzzle();
    let marks = puzzle.cells().map(|cell| (cell, position.candidates(cell))).collect();
    let mut reader = Reader { puzzle, position, marks, lists: Vec::new() };
    let text = until(step.text(), &[" (Uses "]).to_lowercase();
    let text = text.split(" (move ").enumerate().map(|(at, it)| if at == 0 { it } else { after(it, ")") }).join("");
    let text = without_preamble(step, &text);
    let has_sign = step.uses().iter().any(|used| matches!(used, Premise::Relation(_)));
    if step.contradiction || has_sign || !reader.read(step, &text) {
        return false;
    }
    for (cell, lost) in step.removes() {
        assert!(!reader.marks[&cell].meets(lost), "nothing takes {lost} from {cell}");
    }
    for (cell, digit) in step.places() {
        assert_eq!(reader.marks[&cell].single(), Some(digit), "nothing settles {cell}");
    }
    for fact in step.facts() {
        let own = reader.lists.iter().filter(|(cells, _)| *cells == fact.cells).min_by_key(|(_, list)| list.len());
        if let (Claim::Combos(stated), Some((_, own))) = (&fact.claim, own) {
            assert!(own.iter().all(|combo| stated.contains(combo)), "nothing cuts {own:?} to {stated:?}");
        }
    }
    true
}

/// Leaves out where a part's options come from, since the argument goes on to print them.
fn without_preamble(step: &Step, text: &str) -> String {
    let start = match step.reason() {
        Reason::Blocker { house, .. } | Reason::Combined { house, .. } => text.find(&format!("in {house}, ")),
        _ => text.rfind(" cannot hold ").and_then(|at| Some(at + text[at..].find(". ")? + 2)),
    };
    text[start.unwrap_or(0)..].to_owned()
}

/// Puts a list that follows the combinations which are struck ahead of them.
fn list_first(text: &str) -> String {
    let Some((head, rest)) = text.split_once(" that leaves ") else { return text.to_owned() };
    let (head, causes) = head.rsplit_once('.').unwrap();
    let list = until(rest, &[". ", ", so ", ": "]).trim_end_matches('.');
    let (lead, struck) = match head.split_once(" cannot be ") {
        Some((lead, struck)) => (format!("{lead} is"), struck),
        None => head.split_once(" not ").map(|(lead, struck)| (lead.to_owned(), struck)).unwrap(),
    };
    format!("{lead}{causes} {list}. it cannot be {struck}{}", &rest[list.len()..])
}

impl Reader<'_> {
    pub fn keep(&mut self, cell: Cell, digits: Digits) {
        *self.marks.get_mut(&cell).unwrap() &= digits;
    }

    pub fn strike(&mut self, cell: Cell, digits: Digits) {
        *self.marks.get_mut(&cell).unwrap() -= digits;
    }

    pub fn list(&mut self, cells: &[Cell], combos: Vec<Combo>) {
        cells.iter().for_each(|&cell| self.keep(cell, union(&combos)));
        self.lists.push((cells.to_vec(), combos));
    }

    pub fn area(&self, houses: &[House]) -> Vec<Cell> {
        houses.iter().flat_map(|&house| self.puzzle.cells_of(house)).collect()
    }

    fn places(&self, digit: u8, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.position.candidates(cell).contains(digit)).collect()
    }

    pub fn sees(&self, one: Cell, two: Cell) -> bool {
        self.puzzle.peers(one).contains(&two)
    }

    /// One of these cells holds the digit.
    fn somewhere(&mut self, digit: u8, places: &[Cell]) {
        if let [only] = *places {
            self.keep(only, Digits::only(digit));
        }
        let seeing = self.puzzle.cells().filter(|&cell| places.iter().all(|&place| self.sees(cell, place)));
        seeing.collect_vec().into_iter().for_each(|cell| self.strike(cell, Digits::only(digit)));
    }

    fn read(&mut self, step: &Step, text: &str) -> bool {
        let argument = until(text, &[", so "]);
        match step.reason() {
            Reason::NakedSingle { .. } => assert_eq!(self.position.candidates(cells(text)[0]), digits(&text[..2])),
            Reason::HiddenSingle { .. } => {
                let digit = numbers(text)[0] as u8;
                self.somewhere(digit, &self.places(digit, &self.area(&houses(text))));
            }
            Reason::CrossOver { .. } => self.somewhere(numbers(text)[0] as u8, &cells(until(text, &[". "]))),
            Reason::LastCell { cell, .. } => self.last_cell(*cell, text),
            Reason::Combinations { combos, .. } => self.combinations(text, combos),
            Reason::Bounds { .. } => self.consequences(text, &[]),
            Reason::Factors { .. } => {
                let rest = equations(text).first().map_or_else(|| numbers(after(text, "divides"))[0], |it| it.0);
                let (open, divisors) = (group(self.puzzle, text), (1..=16).filter(|&it| rest % i64::from(it) == 0));
                let open = open.into_iter().filter(|&cell| self.position.candidates(cell).len() > 1).collect_vec();
                open.into_iter().for_each(|cell| self.keep(cell, divisors.clone().collect()));
            }
            Reason::Locked { combos, .. } => {
                let listed = if text.starts_with("every") { combos.clone() } else { sets(text) };
                for digit in union(&listed).iter().filter(|digit| listed.iter().all(|combo| combo.contains(digit))) {
                    self.somewhere(digit, &self.places(digit, &group(self.puzzle, text)));
                }
            }
            Reason::Needed { .. } => {
                let (house, rest) = text.split_once("'s ").unwrap();
                let (own, digit) = (group(self.puzzle, rest), numbers(rest)[0] as u8);
                assert!(self.places(digit, &self.area(&houses(house))).iter().all(|cell| own.contains(cell)));
                assert!(sets(text).iter().all(|combo| combo.contains(&digit)));
                self.list(&own, sets(text));
            }
            Reason::NakedSubset { .. } => {
                let (named, held) = argument.split_once(" have only ").unwrap();
                let (named, held) = (cells(named), digits(held));
                let named = &named[named.len() - held.len()..];
                assert!(named.iter().all(|&cell| self.position.candidates(cell).is_subset(held)));
                held.iter().for_each(|digit| self.somewhere(digit, &self.places(digit, named)));
            }
            Reason::HiddenSubset { .. } => {
                let (held, area) = (digits(after(argument, "'s ")), self.area(&houses(until(argument, &["'s "]))[..1]));
                let places = held.iter().flat_map(|digit| self.places(digit, &area)).sorted().dedup().collect_vec();
                assert!(places == cells(argument) && places.len() == held.len());
                places.into_iter().for_each(|cell| self.keep(cell, held));
            }
            Reason::Fish { bases, .. } => self.fish(text, bases.len()),
            Reason::Wing { .. } => {
                let (pivot, holders) = (cells(text)[0], until(after(text, "in every case "), &["."]));
                let (digit, mut open) = (numbers(holders)[0] as u8, self.position.candidates(pivot));
                for case in text.split("if it is ").skip(1).map(|case| until(case, &[";", "."])) {
                    let link = Digits::only(numbers(case)[0] as u8);
                    assert!(self.sees(pivot, cells(case)[0]) && union(&sets(case)) - link == Digits::only(digit));
                    open -= link;
                }
                assert!(open.is_empty() || open.single() == Some(digit) && cells(holders).contains(&pivot));
                self.somewhere(digit, &cells(holders));
            }
            Reason::Total { .. } => self.total(step, text),
            Reason::Squeeze { .. } => self.squeeze(text),
            Reason::Difference { .. } => self.difference(text),
            Reason::SharedTotal { measure, .. } => self.shared_total(text, *measure),
            Reason::Blocker { .. } => self.blocker(text),
            Reason::Combined { .. } => self.combined(text),
            Reason::Joint { .. } => self.joint(text),
            Reason::Chain { .. } | Reason::WhatIf => self.denial(step, text),
            Reason::Cases { .. } => self.cases(step, text),
            _ => return false,
        }
        true
    }

    fn last_cell(&mut self, cell: Cell, text: &str) {
        let digit = if let Some((sum, held)) = text.split_once(". with ") {
            let signed = |sign: i64, side: &str| cells(side).into_iter().map(move |cell| (cell, sign));
            let (plus, minus) = until(sum, &[" = "]).split_once(" − ").unwrap();
            let weights = signed(1, plus).chain(signed(-1, minus)).collect::<BTreeMap<_, _>>();
            let known = cells(held).into_iter().zip(numbers(held)).filter(|&(other, _)| other != cell);
            (numbers(sum)[0] - known.map(|(other, digit)| weights[&other] * digit).sum::<i64>()) * weights[&cell]
        } else if let Some((_, only)) = text.split_once(" only ") {
            numbers(only)[0]
        } else {
            equations(text).first().map_or_else(|| self.puzzle.cage_at(cell).unwrap().target as i64, |it| it.0)
        };
        self.keep(cell, Digits::only(digit as u8));
    }

    /// `earlier` is the list that the reader had, from the clue or from a cited line.
    fn combinations(&mut self, text: &str, earlier: &[Combo]) {
        let text = &list_first(text);
        let listing = until(text, &[". ", ", so no "]);
        let name = ["the ", "in the "].iter().find_map(|lead| listing.strip_prefix(lead));
        let mut open = group(self.puzzle, name.unwrap_or_else(|| after(listing, ", the ")));
        let held =
            listing.split_once(" beside its ").or(listing.split_once(" has ")).filter(|_| !text.starts_with("in "));
        let mut rests = earlier.to_vec();
        for digit in held.map_or_else(Vec::new, |(_, held)| numbers(until(held, &[":", ", so"]))) {
            let digit = digit as u8;
            open.remove(open.iter().position(|&it| self.position.candidates(it).single() == Some(digit)).unwrap());
            rests = rests.iter().filter_map(|combo| less(combo, digit)).collect();
        }
        if text.starts_with("in ") {
            // The list is as it was, but for a known digit.
            return self.consequences(text, earlier);
        }
        let printed = match open.len() {
            1 => options(until(listing.rsplit([':']).next().unwrap().rsplit(" is ").next().unwrap(), &[", so"])),
            _ => sets(listing),
        };
        let named = text.split_once(". it cannot be ").map_or_else(Vec::new, |(_, it)| sets(until(it, &[". "])));
        for combo in rests.iter().filter(|combo| !printed.contains(combo) && !named.contains(combo)) {
            let is_unfit = || listing.contains("by the candidates") && !self.fits(&open, combo);
            assert!(open.len() == 1 || self.is_barred(listing, combo) || is_unfit(), "nothing strikes {combo:?}");
        }
        self.list(&open, printed.clone());
        self.consequences(text, &printed);
    }

    fn fits(&self, cells: &[Cell], combo: &Combo) -> bool {
        combo.iter().copied().permutations(combo.len()).any(|order| {
            let filled = cells.iter().copied().zip(order).collect_vec();
            filled.iter().all(|&(cell, digit)| self.position.candidates(cell).contains(digit))
                && filled.iter().tuple_combinations().all(|(a, b)| a.1 != b.1 || !self.sees(a.0, b.0))
        })
    }

    /// Whether one of the phrases after "with" rules the combination out.
    fn is_barred(&self, listing: &str, combo: &Combo) -> bool {
        let own: Digits = combo.iter().copied().collect();
        let phrases = listing.split_once("with ").map_or("", |(_, rest)| until(rest, &[", the ", ", {"]));
        phrases.split(", and ").any(|phrase| match phrase.strip_prefix("no room for ") {
            Some(again) if again.starts_with("another") => digits(again).meets(own),
            Some(copies) => numbers(copies)
                .into_iter()
                .tuples()
                .any(|(times, digit)| combo.iter().filter(|&&it| i64::from(it) == digit).count() as i64 == times),
            None if phrase.starts_with("no ") => own.is_subset(digits(phrase)),
            None if phrase.starts_with("only ") => !own.meets(digits(phrase)),
            None => digits(phrase).meets(own),
        })
    }

    /// Each "X cannot be D, as" and each list of arrangements, for a group that holds one of `list`.
    pub fn consequences(&mut self, text: &str, list: &[Combo]) {
        for sentence in text.split(". ") {
            if let Some((named, listed)) = sentence.split_once("] can only be ") {
                let named = cells(after(named, "["));
                for (at, &cell) in named.iter().enumerate() {
                    self.keep(cell, orders(listed).iter().map(|order| order[at]).collect());
                }
            }
            let Some((ruled_out, cause)) = sentence.split_once(", as ") else { continue };
            let ruled_out = if ruled_out.starts_with("in ") { after(ruled_out, ", ") } else { ruled_out };
            for (named, lost) in ruled_out.split(", and ").filter_map(|it| it.split_once(" cannot be ")) {
                for (cell, digit) in iproduct!(cells(named), digits(lost).iter()) {
                    if self.rules_out(cause, list, cell, digit) {
                        self.strike(cell, Digits::only(digit));
                    }
                }
            }
        }
    }

    fn rules_out(&self, cause: &str, list: &[Combo], cell: Cell, digit: u8) -> bool {
        let mut rests = list.iter().filter_map(|combo| less(combo, digit));
        let count = |combo: &Combo, of: Digits| combo.iter().filter(|&&it| of.contains(it)).count();
        if let Some(bound) = cause.strip_prefix("the other cells make at ") {
            let (others, sum) = numbers(bound).into_iter().tail(2).collect_tuple().unwrap();
            if bound.starts_with("least") { others + i64::from(digit) > sum } else { others + i64::from(digit) < sum }
        } else if let Some(needs) = cause.strip_prefix("the rest would be ") {
            let described = |mark| needs.split(mark).skip(1).map(|it| digits(until(it, &["("]))).collect_vec();
            rests.all(|rest| {
                sets(needs).contains(&rest)
                    || described("combination with ").iter().any(|&it| count(&rest, it) > 0)
                    || described("combination without ").iter().any(|&it| count(&rest, it) == 0)
            })
        } else if let Some((held, takers)) = cause.split_once(", which only ") {
            let (some, takers) = (counted(after(held, " has ")), cells(takers));
            takers.contains(&cell) && rests.all(|rest| count(&rest, some) >= takers.len())
        } else if cause.contains("no combination has another") {
            let (takers, some) = (cells(cause), counted(after(cause, " take")));
            !takers.contains(&cell) && rests.all(|rest| count(&rest, some) < takers.len())
        } else {
            rests.all(|rest| rest.len() == 1 && digits(cause).contains(rest[0]))
        }
    }

    fn fish(&mut self, text: &str, size: usize) {
        let argument = until(text, &[", so ", ". ", ", or one is"]);
        let digit =
            if size == 1 || text.contains("the fin") { numbers(text)[0] } else { numbers(after(text, "their"))[1] };
        let (digit, named) = (digit as u8, houses(argument));
        let (bases, covers) = (self.area(&named[..size]), self.area(&named[size..]));
        let fins = text.split_once("the fin, ").map_or_else(Vec::new, |(_, fins)| cells(until(fins, &["."])));
        assert!(named.len() == 2 * size);
        assert!(self.places(digit, &bases).iter().all(|cell| covers.contains(cell) || fins.contains(cell)));
        let rest = covers.iter().filter(|&cell| !bases.contains(cell) && fins.iter().all(|&fin| self.sees(*cell, fin)));
        rest.copied().collect_vec().into_iter().for_each(|cell| self.strike(cell, Digits::only(digit)));
    }

    fn total(&mut self, step: &Step, text: &str) {
        let (given, found) = text.split_once(", so ").unwrap();
        let found = until(found, &[", so "]);
        let working = numbers(found.split_once(" = ").filter(|it| numbers(it.0).is_empty()).map_or(found, |it| it.1));
        let terms = found.split(" × ").map(numbers).collect_vec();
        let (&result, amounts) = working.split_last().unwrap();
        let is_multiple = |amount: &i64| terms.iter().rev().skip(1).any(|it| it.last() == Some(amount));
        assert!(amounts.iter().all(|amount| numbers(given).contains(amount) || is_multiple(amount)));
        assert!(equations(text).iter().all(|(left, right)| left == right));
        let named = cells(found);
        match step.facts() {
            [fact] => {
                let own = fact.cells.iter().chain(&fact.against).dedup().copied().collect_vec();
                assert!(own == named && fact.claim == Claim::Sum(result));
            }
            _ => {
                let twice = found.split_once(" × r").map_or(1, |(times, _)| *numbers(times).last().unwrap());
                self.keep(named[0], Digits::only((result / twice) as u8));
            }
        }
    }

    fn difference(&mut self, text: &str) {
        let (stated, argument) = text.split_once(". ").unwrap();
        let (plus, minus) = until(stated, &[" = "]).split_once(" − ").unwrap();
        let (plus, all, gap) = (cells(plus), [cells(plus), cells(minus)].concat(), numbers(after(stated, " = "))[0]);
        let sign = |cell: &Cell| if plus.contains(cell) { 1 } else { -1 };
        let mut theirs = Vec::new();
        for sentence in argument.split(". ") {
            let Some((ruled_out, cause)) = sentence.split_once(", as ") else {
                theirs = numbers(until(sentence, &[", so "]));
                continue;
            };
            let clauses = ruled_out.split(", and ").filter_map(|it| it.split_once(" cannot be "));
            for (cell, digit) in clauses.flat_map(|(named, lost)| iproduct!(cells(named), digits(lost).iter())) {
                let misses = |rest: i64, other: i64| sign(&cell) * (i64::from(digit) + rest - other) != gap;
                let is_out = if cause.contains("would equal") || cause.contains("repeat") {
                    let (pair, listed) = match cause.split_once("] would be ") {
                        Some((_, ways)) => (Vec::new(), Some(orders(ways))),
                        None => (cells(cause), None),
                    };
                    let each = all.iter().map(|&it| self.position.candidates(it).iter().collect_vec());
                    each.multi_cartesian_product().all(|way| {
                        let is_listed = listed.as_ref().is_none_or(|listed| listed.contains(&way));
                        let filled = all.iter().zip(way).collect_vec();
                        let clashes = |(&(&a, x), &(&b, y)): (&(&Cell, u8), &(&Cell, u8))| {
                            x == y && self.sees(a, b) && pair.iter().all(|it| [a, b].contains(it))
                        };
                        !filled.contains(&(&cell, digit))
                            || filled.iter().map(|(it, digit)| sign(it) * i64::from(*digit)).sum::<i64>() != gap
                            || is_listed && filled.iter().tuple_combinations().any(clashes)
                    })
                } else if sign(&cells(cause)[0]) == sign(&cell) {
                    !theirs.is_empty() && iproduct!(numbers(cause), &theirs).all(|(rest, &other)| misses(rest, other))
                } else {
                    numbers(until(cause, &[", while "])).into_iter().all(|other| misses(0, other))
                };
                if is_out {
                    self.strike(cell, Digits::only(digit));
                }
            }
        }
    }

    /// A supposition that ends in its own denial, or in a contradiction below, is false.
    /// Each case supposes one of the options that the text names, and what no case leaves goes.
    fn cases(&mut self, step: &Step, text: &str) {
        let (choice, mut ends) = (until(text, &[". "]), Vec::new());
        for case in step.cases() {
            assert!(cells(case.text()).iter().all(|cell| cells(choice).contains(cell)));
            assert!(sets(case.text()).iter().all(|combo| sets(choice).contains(combo)));
            let mut end = self.position.clone();
            end.change(case.assumption());
            case.steps().iter().for_each(|inner| end.apply(inner));
            ends.extend((!case.text().contains("fails")).then_some(end));
        }
        for cell in self.puzzle.cells() {
            self.keep(cell, ends.iter().fold(Digits::NONE, |left, end| left | end.candidates(cell)));
        }
    }

    fn denial(&mut self, step: &Step, text: &str) {
        let supposed = until(after(text, "suppose "), &[". "]);
        let is_refuted = match text.split_once(". that denies") {
            Some((links, _)) => {
                let value = |claim: &str| (claim.contains(" not "), sets(claim), numbers(claim));
                let last = until(links.rsplit("; so ").next().unwrap(), &[" (in ", " (its", " (the", " (no"]);
                let ((denies, sets, numbers), (negates, own, same)) = (value(last), value(supposed));
                denies != negates && sets == own && numbers == same
            }
            None => step.inner_steps().last().is_some_and(|last| last.text().contains("contradiction")),
        };
        assert!(is_refuted);
        match (cells(supposed)[0], sets(supposed).is_empty(), supposed.contains(" not ")) {
            (cell, true, true) => self.keep(cell, digits(supposed)),
            (cell, true, false) => self.strike(cell, digits(supposed)),
            (_, false, _) => {
                let stated = sets(after(text.rsplit(". ").next().unwrap(), ", so "));
                self.list(&group(self.puzzle, supposed), stated);
            }
        }
    }
}

/// The digits of "two of 3, 5 and 6", "two 3s" or "3".
fn counted(text: &str) -> Digits {
    let figures = until(text, &[", and no"]).split(' ').filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    digits(&figures.format(" ").to_string())
}
