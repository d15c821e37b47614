//! Why digits with a repeat do not fit, when that shows only once some of them are in their cells.

use itertools::Itertools;

use super::Scene;
use super::combinations::without;
use super::misfit::{MOST_ARRANGED, Misfit, Slot};
use super::names::or;
use crate::model::{Cell, Digits};

/// The most cases in one argument, those within other cases included.
const MOST_CASES: usize = 6;

/// A digit in some cells, and why the other digits then do not fit the other cells.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Case {
    seat: Seat,
    then: Misfit,
}

#[derive(Clone, PartialEq, Eq)]
enum Seat {
    /// A cell takes one of its candidates.
    Cell(Cell, u8),
    /// Every copy of a digit goes to these cells.
    Digit(u8, Vec<Cell>),
}

impl Seat {
    fn digit_and_cells(&self) -> (u8, &[Cell]) {
        match self {
            Self::Cell(cell, digit) => (*digit, std::slice::from_ref(cell)),
            Self::Digit(digit, cells) => (*digit, cells),
        }
    }
}

fn case_count(misfit: &Misfit) -> usize {
    let Misfit::Seated(cases) = misfit else { return 0 };
    cases.iter().map(|case| 1 + case_count(&case.then)).sum()
}

impl Scene<'_> {
    /// The argument with the fewest cases.
    pub(super) fn misfit_by_seating(&self, combo: &[u8], slots: &[Slot]) -> Option<Misfit> {
        // Without a repeat, digits that no count refutes do fit.
        let is_tangled =
            slots.len() <= MOST_ARRANGED && slots.len() == combo.len() && self.arrangements(combo, slots, 1).is_empty();
        is_tangled.then(|| self.split(combo, slots, MOST_CASES))?
    }

    fn split(&self, combo: &[u8], slots: &[Slot], most: usize) -> Option<Misfit> {
        let of_digits = combo.iter().dedup_with_count().map(|(times, &digit)| {
            self.seatings(digit, times, slots).into_iter().map(|cells| Seat::Digit(digit, cells)).collect_vec()
        });
        let digits: Digits = combo.iter().copied().collect();
        let of_cells =
            slots.iter().map(|&(cell, own)| (own & digits).iter().map(|digit| Seat::Cell(cell, digit)).collect_vec());
        let choices = of_digits.chain(of_cells).sorted_by_key(Vec::len).collect_vec();
        (1..=most).find_map(|most| choices.iter().find_map(|seats| self.refute_each(seats, combo, slots, most)))
    }

    fn refute_each(&self, seats: &[Seat], combo: &[u8], slots: &[Slot], most: usize) -> Option<Misfit> {
        let mut spare = most.checked_sub(seats.len())?;
        let refute = |seat: &Seat| {
            let (digit, cells) = seat.digit_and_cells();
            let rest = without(combo, cells.iter().map(|_| digit))?;
            let narrowed = |&(cell, own): &Slot| {
                let is_barred = cells.iter().any(|&seated| self.sees(seated, cell));
                (cell, if is_barred { own - Digits::only(digit) } else { own })
            };
            let others = slots.iter().filter(|(cell, _)| !cells.contains(cell)).map(narrowed).collect_vec();
            let then = self.plain_misfit(&rest, &others).or_else(|| self.split(&rest, &others, spare))?;
            spare -= case_count(&then);
            // Its candidates would mislead, as they may include the digits that are now used up.
            let then = if let Misfit::Barren((cell, _)) = then { Misfit::Barren((cell, Digits::NONE)) } else { then };
            Some(Case { seat: seat.clone(), then })
        };
        seats.iter().map(refute).collect::<Option<_>>().map(Misfit::Seated)
    }

    /// "the 6s would be in r1c1 and r2c2, and then no other cell can take 2". Cases that end alike share a clause.
    pub(super) fn cases_in_words(&self, cases: &[Case]) -> String {
        let endings = cases.iter().map(|case| self.because(&case.then, "other ")).collect_vec();
        let clause = |ending: &String| {
            let alike = cases.iter().zip(&endings).filter(|(_, own)| *own == ending).map(|(case, _)| &case.seat);
            let seats = self.seats_in_words(&alike.collect_vec());
            say!(self, "{seats}, and then {ending}", "{seats}, then {ending}")
        };
        let clauses = endings.iter().unique().map(clause).collect_vec();
        match &clauses[..] {
            [only] => only.clone(),
            _ => format!("either {}", clauses.join("; or ")),
        }
    }

    /// The seats are those of one cell, or of one digit.
    fn seats_in_words(&self, seats: &[&Seat]) -> String {
        let places = || seats.iter().map(|seat| seat.digit_and_cells().1);
        match seats.first() {
            Some(Seat::Cell(cell, _)) => {
                let digits = self.names.any_value(seats.iter().map(|seat| seat.digit_and_cells().0));
                say!(self, "{cell} would be {digits}", "{cell} = {digits}")
            }
            Some(Seat::Digit(digit, cells)) if cells.len() == 1 => {
                let cells = self.names.any_cell(&places().flatten().copied().collect_vec());
                say!(self, "the {digit} would be in {cells}", "{digit} in {cells}")
            }
            Some(Seat::Digit(digit, _)) => {
                let cells = or(places().map(|cells| self.names.together(cells)));
                say!(self, "the {digit}s would be in {cells}", "{digit}s in {cells}")
            }
            None => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::seq::SliceRandom;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::super::Names;
    use super::*;
    use crate::model::{Kind, Puzzle};
    use crate::step::{Position, Step};

    fn in_a_calcudoku(check: impl FnOnce(&Scene)) {
        let puzzle = Puzzle::assemble(Kind::Calcudoku, 6, Vec::new());
        let step: Step = serde_json::from_str(r#"{"rule": "guess", "reason": {"type": "guess"}}"#).unwrap();
        let (names, position) = (Names { puzzle: &puzzle, forum: false }, Position::start(&puzzle));
        check(&Scene { names, position: &position, stated_in: &BTreeMap::new(), step: &step });
    }

    fn slots(marks: &[(&str, &[u8])]) -> Vec<Slot> {
        marks.iter().map(|(cell, digits)| (cell.parse().unwrap(), digits.iter().copied().collect())).collect()
    }

    #[test]
    fn a_misfit_says_where_digits_would_go_and_what_fails_then() {
        in_a_calcudoku(|scene| {
            let why = |combo: &[u8], marks| scene.because(&scene.misfit(combo, &slots(marks)), "");
            assert_eq!(
                why(&[2, 6, 6], &[("r1c1", &[2, 6]), ("r2c1", &[6]), ("r2c2", &[2, 6])]),
                "the 6s would be in r1c1+r2c2, and then no other cell can take 2"
            );
            assert_eq!(
                why(&[1, 1, 2, 2], &[("r1c1", &[1, 2]), ("r2c1", &[1, 2]), ("r3c1", &[1, 2]), ("r3c2", &[1, 2])]),
                "the 1s would be in r1c1+r3c2 or r2c1+r3c2, and then there is no room for two 2s"
            );
        });
    }

    #[test]
    fn digits_get_a_reason_exactly_when_they_do_not_fit() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut seated = 0;
        in_a_calcudoku(|scene| {
            for _ in 0..3000 {
                let mut cells = (1..=3).cartesian_product(1..=3).map(|(r, c)| Cell::new(r, c).unwrap()).collect_vec();
                cells.shuffle(&mut rng);
                cells.truncate(rng.random_range(3..=5));
                let combo = cells.iter().map(|_| rng.random_range(1..=4_u8)).sorted().collect_vec();
                let slots = cells.iter().map(|&cell| (cell, (1..=4).filter(|_| rng.random_bool(0.75)).collect()));
                let slots: Vec<Slot> = slots.collect();
                let fits = combo.iter().copied().permutations(combo.len()).any(|order| {
                    let placed = || slots.iter().zip(&order);
                    placed().all(|((_, own), &digit)| own.contains(digit))
                        && placed().tuple_combinations().all(|((a, x), (b, y))| x != y || !scene.sees(a.0, b.0))
                });
                let misfit = scene.misfit(&combo, &slots);
                assert_eq!(misfit == Misfit::Unexplained, fits, "{combo:?} in {slots:?}");
                seated += usize::from(case_count(&misfit) > 0);
            }
        });
        assert!(seated > 30, "only {seated} arguments by cases");
    }
}
