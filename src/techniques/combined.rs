//! Neighbours in one house, taken together.
//!
//! List the ways to give each an option with no digit twice, and with every digit that the rest of the house cannot
//! hold. One of those cases is true: an option in none of them goes, and a digit in all of them is used up.
//!
//! ```text
//! [ 5(2) ] [ 7(2) ]      {1,4}{2,5} or {2,3}{1,6}: both use 1 and 2, which leave the rest of the house
//! ```

use std::rc::Rc;

use smallvec::SmallVec;

use super::segments::{self, Options, Segment, each_without};
use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Board, CellSet, Effect, HouseId, State};
use crate::model::Digits;
use crate::step::Reason;

pub(super) const MAX_PARTS: usize = 4;
/// The most cases that a step lists, and the most that a reader holds on the way there.
pub(super) const MAX_CASES: usize = 12;
const MAX_PARTIAL_CASES: usize = 24;

/// An option for each part so far.
#[derive(Clone, Copy, Default)]
struct Case {
    used: Digits,
    options: [Digits; MAX_PARTS],
}

type Cases = SmallVec<[Case; MAX_PARTIAL_CASES]>;

/// The cases with one more part, of which `needed` digits must then be used, unless there are too many.
fn extended(cases: &[Case], at: usize, options: &Options, needed: Digits) -> Option<Cases> {
    let mut longer = Cases::new();
    for case in cases {
        for &option in
            options.iter().filter(|&&option| !option.meets(case.used) && needed.is_subset(case.used | option))
        {
            if longer.len() == MAX_PARTIAL_CASES {
                return None;
            }
            let mut case = Case { used: case.used | option, ..*case };
            case.options[at] = option;
            longer.push(case);
        }
    }
    Some(longer)
}

fn used_by_all(cases: &[Case]) -> Digits {
    cases.iter().map(|case| case.used).reduce(|all, used| all & used).unwrap_or_default()
}

pub(super) fn find(scan: &mut Scan) {
    scan.spread_to_houses();
    scan.each_house_by_cost(|board, state, house| {
        let parts = segments::groups_and_cells_in(board, state, house);
        let mut search = Search { board, state, house, parts: &parts, chosen: SmallVec::new(), best: None, tries: 0 };
        search.grow(0, board.houses[house], &[Case::default()]);
        board.spend(search.tries / 2);
        search.best
    })
}

struct Search<'a> {
    board: &'a Board,
    state: &'a State,
    house: HouseId,
    parts: &'a [(Segment, Options)],
    chosen: SmallVec<[usize; MAX_PARTS]>,
    /// The find with the fewest parts, and then the fewest cases.
    best: Option<(usize, Found)>,
    tries: u64,
}

impl Search<'_> {
    fn grow(&mut self, from: usize, rest: CellSet, cases: &[Case]) {
        let at = self.chosen.len();
        if at == MAX_PARTS || self.best.as_ref().is_some_and(|best| best.0 < cost(at + 1, 0)) {
            return;
        }
        for (next, (part, options)) in self.parts.iter().enumerate().skip(from) {
            // Cells alone are a subset or a wing, and the groups come first.
            if !part.cells.is_subset(rest) || (at == 0 && part.group.is_none()) {
                continue;
            }
            self.tries += 1;
            self.chosen.push(next);
            let rest = rest - part.cells;
            if at > 0 {
                self.consider(rest, cases, options);
            }
            if let Some(cases) = (at + 1 < MAX_PARTS).then(|| extended(cases, at, options, Digits::NONE)).flatten() {
                self.grow(next + 1, rest, &cases);
            }
            self.chosen.pop();
        }
    }

    fn consider(&mut self, rest: CellSet, cases: &[Case], options: &Options) {
        let elsewhere = self.state.digits_in(rest);
        let Some(cases) = extended(cases, self.chosen.len() - 1, options, self.board.all_digits() - elsewhere) else {
            return;
        };
        let cost = cost(self.chosen.len(), cases.len());
        if cases.len() > MAX_CASES || self.best.as_ref().is_some_and(|best| best.0 <= cost) {
            return;
        }
        let loses_option = |(at, &part): (usize, &usize)| {
            self.parts[part].1.iter().any(|&option| cases.iter().all(|case| case.options[at] != option))
        };
        if used_by_all(&cases).meets(elsewhere) || self.chosen.iter().enumerate().any(loses_option) {
            let combined =
                Combined { house: self.house, parts: self.chosen.iter().map(|&at| self.parts[at].0).collect() };
            if let Some(found) = Found::of(combined, self.board, self.state) {
                self.best = Some((cost, found));
            }
        }
    }
}

fn cost(parts: usize, cases: usize) -> usize {
    parts * (MAX_CASES + 1) + cases
}

struct Combined {
    house: HouseId,
    parts: Vec<Segment>,
}

impl Combined {
    fn rest(&self, board: &Board) -> CellSet {
        self.parts.iter().fold(board.houses[self.house], |rest, part| rest - part.cells)
    }

    fn cases(&self, board: &Board, state: &State, needed: Digits) -> Option<Cases> {
        let mut cases: Cases = [Case::default()].into_iter().collect();
        for (at, part) in self.parts.iter().enumerate() {
            let needed = if at + 1 == self.parts.len() { needed } else { Digits::NONE };
            cases = extended(&cases, at, &part.options(board, state)?, needed)?;
        }
        (cases.len() <= MAX_CASES).then_some(cases)
    }

    /// The digits that the rest of the house cannot hold.
    fn needed(&self, board: &Board, state: &State) -> Digits {
        board.all_digits() - state.digits_in(self.rest(board))
    }
}

impl Argument for Combined {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        let Some(cases) = self.cases(board, state, self.needed(board, state)) else { return effect };
        for (at, part) in self.parts.iter().enumerate() {
            part.restrict(board, state, &mut effect, |option| {
                cases.iter().any(|case| case.options[at] == option.digits)
            });
        }
        effect.remove_from_all(state, self.rest(board), used_by_all(&cases));
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        self.parts.iter().fold(Reads::cells(board.houses[self.house]), |reads, part| part.read_into(board, reads))
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let (board, state) = (citing.board, citing.state);
        let mut needed = self.needed(board, state);
        let cases = self.cases(board, state, needed).unwrap_or_default();
        for digit in needed.iter().map(Digits::only) {
            if self.cases(board, state, needed - digit).is_some_and(|same| same.len() == cases.len()) {
                needed -= digit;
            }
        }
        let house = citing.house(self.house);
        let describe = |(at, part): (usize, &Segment)| {
            part.describe(citing, |option| cases.iter().any(|case| case.options[at] == option))
        };
        let parts = self.parts.iter().enumerate().map(describe).collect();
        let cases = cases.iter().map(|case| case.options[..self.parts.len()].to_vec()).collect();
        Reason::Combined { house, parts, needed, cases, evidence: Vec::new() }
    }

    fn simpler(&self) -> Vec<Rc<dyn Argument>> {
        let fewer = each_without(&self.parts).filter(|parts| !parts.is_empty());
        fewer.map(|parts| Rc::new(Self { parts, ..*self }) as _).collect()
    }

    fn size(&self, board: &Board, state: &State) -> Size {
        let cases = self.cases(board, state, self.needed(board, state)).map_or(0, |cases| cases.len());
        let options = self.parts.iter().filter_map(|part| part.options(board, state)).map(|options| options.len());
        Size { cases: (cases + options.sum::<usize>()) as u32, houses: 1, terms: self.parts.len() as u32 }
    }
}
