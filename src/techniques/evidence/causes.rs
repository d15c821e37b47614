//! Short causes for which digits do not fit some cells.
//!
//! Different digits fit their cells unless some few cells fail a count (Hall's theorem). So once the repeated digits
//! are seated, every misfit has such a cause.

use itertools::Itertools;

use crate::board::{Board, State};
use crate::cages::Combo;
use crate::model::{Cell, Digits};
use crate::step::evidence::{Case, Cause, Supposition};
use crate::techniques::citing::spelt;

/// The most cells in a count that is to hold for every combination at once.
const MOST_COUNTED: usize = 3;

/// A candidate that goes.
type Loss = (Cell, u8);

/// The cells of a group that are still to be filled, in reading order.
pub(super) struct Open<'a> {
    pub board: &'a Board,
    pub state: &'a State,
    pub cells: Vec<Cell>,
}

impl Open<'_> {
    /// Why the cells cannot hold the combination, unless they can.
    pub fn strike(&self, combo: Combo) -> Option<Case> {
        Some(Case { supposed: Supposition::Combo { combo: spelt(combo) }, cause: self.misfit(combo, false)? })
    }

    /// What the candidate would leave of each combination, and why that does not fit the other cells.
    pub fn by_combos(&self, combos: &[Combo], (cell, digit): Loss) -> Option<Case> {
        let mut placed = self.state.clone();
        placed.place(self.board, self.board.id_of(cell), digit, &mut |_, _| ());
        // Where the digit does not come again, the candidates are quoted as the reader has them.
        let state = |rest: Combo| if rest.digits.contains(digit) { &placed } else { self.state };
        let rests = combos.iter().filter_map(|combo| combo.less(&[digit]));
        let cases = rests.map(|rest| Open { state: state(rest), ..self.without(&[cell]) }.strike(rest));
        let cause = Cause::Split { cases: cases.collect::<Option<_>>()? };
        Some(Case { supposed: Supposition::Digit { digit, cells: vec![cell] }, cause })
    }

    /// The shortest account of the losses: by counts that hold for every combination, by `bounds`, or one by one.
    pub fn shortest(
        &self,
        combos: &[Combo],
        lost: &[Loss],
        bounds: impl Fn(&[Loss]) -> Option<Vec<Case>>,
    ) -> Vec<Case> {
        let argue = |lost: &[Loss]| {
            bounds(lost).unwrap_or_else(|| lost.iter().filter_map(|&loss| self.by_combos(combos, loss)).collect())
        };
        let counts = (1..=MOST_COUNTED.min(self.cells.len() - 1)).flat_map(|size| self.counts(combos, size));
        let tight = counts.filter(|&(_, spare)| spare <= 0).map(|(cause, _)| cause).collect_vec();
        let (mut rest, mut counted) = (lost.to_vec(), Vec::new());
        loop {
            let explained = |cause: &&Cause| rest.iter().filter(|&&loss| upsets(loss, cause)).count();
            let Some(best) = tight.iter().rev().max_by_key(explained).filter(|best| explained(best) > 0) else { break };
            for (cell, digit) in rest.extract_if(.., |&mut loss| upsets(loss, best)) {
                counted.push(Case { supposed: Supposition::Digit { digit, cells: vec![cell] }, cause: best.clone() });
            }
        }
        counted.extend(argue(&rest));
        std::cmp::min_by_key(argue(lost), counted, |cases| length(cases))
    }

    /// The cells in sets whose digits differ.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        let mut parts: Vec<Vec<Cell>> = Vec::new();
        for &cell in &self.cells {
            match parts.iter_mut().find(|part| part.iter().all(|&other| self.sees(cell, other))) {
                Some(part) => part.push(cell),
                None => parts.push(vec![cell]),
            }
        }
        parts
    }

    /// Once some digits are `seated`, a cell's candidates would mislead, as they may include those that are used up.
    fn misfit(&self, combo: Combo, seated: bool) -> Option<Cause> {
        let miscount = |size| {
            let combos = [combo];
            let failed = self.counts(&combos, size).filter(|&(_, spare)| spare < 0).map(|(cause, _)| cause);
            failed.min_by_key(|cause| matches!(cause, Cause::Crowded { .. }))
        };
        let barren = || {
            let each = self.cells.iter().map(|&cell| (cell, self.digits(cell)));
            let (cell, own) = each.filter(|(_, own)| !own.meets(combo.digits)).min_by_key(|(_, own)| own.len())?;
            Some(Cause::Starved { cells: vec![cell], digits: if seated { Digits::NONE } else { own } })
        };
        let repeats = || combo.digits.iter().map(|digit| (digit, combo.count(digit).into())).filter(|&(_, n)| n > 1);
        let no_room = || {
            let (digit, times) = repeats().find(|&(digit, times)| self.seats(digit, times).next().is_none())?;
            Some(Cause::NoRoom { digit, times })
        };
        let seat = |(digit, times): (u8, usize)| {
            let rest = combo.less(&vec![digit; times])?;
            let case = |cells: Vec<Cell>| {
                Some(Case {
                    cause: self.without(&cells).misfit(rest, true)?,
                    supposed: Supposition::Digit { digit, cells },
                })
            };
            self.seats(digit, times).map(case).collect::<Option<Vec<_>>>()
        };
        let is_forced = |&digit: &u8| combo.count(digit) == 1 && self.seats(digit, 1).count() == 1;
        let choices = || combo.digits.iter().find(is_forced).map(|digit| (digit, 1)).into_iter().chain(repeats());
        // If more than half of the cells are crowded, the others are starved, and the reverse.
        let counted =
            miscount(0).or_else(barren).or_else(no_room).or_else(|| (1..=self.cells.len() / 2).find_map(miscount));
        counted.or_else(|| Some(Cause::Split { cases: choices().filter_map(seat).min_by_key(|cases| length(cases))? }))
    }

    /// Both counts for every set of so many cells, each with how many digits it has to spare in any combination.
    fn counts(&self, combos: &[Combo], size: usize) -> impl Iterator<Item = (Cause, i64)> {
        let used = combos.iter().fold(Digits::NONE, |used, combo| used | combo.digits);
        self.cells.iter().copied().combinations(size).flat_map(move |cells| {
            let offered = |inside: bool| {
                let side = self.cells.iter().filter(|cell| cells.contains(cell) == inside);
                side.fold(Digits::NONE, |all, &cell| all | self.digits(cell))
            };
            let held = |digits: Digits| combos.iter().map(move |combo| combo.total(|it| digits.contains(it).into()));
            let (own, theirs_alone) = (used & offered(true), used - offered(false));
            [
                (Cause::Starved { cells: cells.clone(), digits: own }, held(own).max().unwrap_or(0) - size as i64),
                (Cause::Crowded { cells, digits: theirs_alone }, size as i64 - held(theirs_alone).min().unwrap_or(0)),
            ]
        })
    }

    /// The sets of so many places for the digit that do not see each other.
    fn seats(&self, digit: u8, times: usize) -> impl Iterator<Item = Vec<Cell>> {
        let places = self.cells.iter().copied().filter(move |&cell| self.digits(cell).contains(digit));
        places.combinations(times).filter(|cells| cells.iter().tuple_combinations().all(|(&a, &b)| !self.sees(a, b)))
    }

    fn without(&self, filled: &[Cell]) -> Self {
        Self { cells: self.cells.iter().copied().filter(|cell| !filled.contains(cell)).collect(), ..*self }
    }

    fn digits(&self, cell: Cell) -> Digits {
        self.state.digits(self.board.id_of(cell))
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        self.board.peers[self.board.id_of(a)].contains(self.board.id_of(b))
    }
}

/// Whether the candidate would break a count that has nothing to spare.
fn upsets((cell, digit): Loss, count: &Cause) -> bool {
    match count {
        Cause::Starved { cells, digits } => !cells.contains(&cell) && digits.contains(digit),
        Cause::Crowded { cells, digits } => cells.contains(&cell) && !digits.contains(digit),
        _ => false,
    }
}

/// Roughly how much there is to read. A cause that recurs is given once.
fn length(cases: &[Case]) -> usize {
    let one = |cause: &Cause| match cause {
        Cause::Split { cases } => 1 + cases.len() + length(cases),
        Cause::TooHigh { .. } | Cause::TooLow { .. } => 5,
        _ => 3,
    };
    cases.iter().map(|case| &case.cause).unique().map(one).sum()
}
