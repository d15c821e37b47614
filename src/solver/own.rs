//! Deductions that a program makes itself.

use std::collections::BTreeMap;

use super::{Entry, MoveError, Solver};
use crate::board::{Board, CellId, Effect, State};
use crate::model::{Cell, Digits};
use crate::step::{Reason, Rule};
use crate::techniques::{Argument, Citing, Found, Reads};

/// A program's own deduction. The solver takes it on trust: the log says whose it is, and
/// [`verify`](crate::verify()) reports it as unchecked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    name: String,
    text: String,
    places: Option<(Cell, u8)>,
    removes: BTreeMap<Cell, Digits>,
}

impl Deduction {
    /// With the name of the technique, and the argument in words.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), places: None, removes: BTreeMap::new() }
    }

    /// Concludes that the cell holds the digit. A deduction places one digit at most: the last that it was given.
    #[must_use]
    pub fn placing(self, cell: Cell, digit: u8) -> Self {
        Self { places: Some((cell, digit)), ..self }
    }

    /// Concludes that the cell holds none of these digits.
    #[must_use]
    pub fn removing(mut self, cell: Cell, digits: impl IntoIterator<Item = u8>) -> Self {
        *self.removes.entry(cell).or_default() |= digits.into_iter().collect();
        self
    }
}

impl Solver {
    /// Makes a deduction of the program's own, and logs it under [`Rule::Own`].
    ///
    /// # Errors
    /// If it names a cell outside the grid, places a digit that is no candidate, or concludes nothing new.
    pub fn apply_own(&mut self, deduction: &Deduction) -> Result<(), MoveError> {
        let id_of = |cell: Cell| self.id_of(cell).ok_or(MoveError::OutsideGrid(cell));
        let mut own = Own { deduction: deduction.clone(), places: None, removes: Vec::new() };
        for (&cell, &digits) in &deduction.removes {
            own.removes.push((id_of(cell)?, digits));
        }
        if let Some((cell, digit)) = deduction.places {
            own.places = Some((id_of(cell)?, digit));
            if !(self.candidates(cell) - deduction.removes.get(&cell).copied().unwrap_or_default()).contains(digit) {
                return Err(MoveError::NotACandidate(cell, digit));
            }
        }
        let found = Found::of(own, &self.board, &self.state).filter(|_| !self.is_contradicted());
        self.commit(Entry::new(Rule::Own, self.options().book(), found.ok_or(MoveError::NothingNew)?));
        Ok(())
    }
}

struct Own {
    deduction: Deduction,
    places: Option<(CellId, u8)>,
    removes: Vec<(CellId, Digits)>,
}

impl Argument for Own {
    fn conclude(&self, _: &Board, state: &State) -> Effect {
        let mut effect = self.places.map(|(cell, digit)| Effect::placing(state, cell, digit)).unwrap_or_default();
        self.removes.iter().for_each(|&(cell, digits)| effect.remove(state, cell, digits));
        effect
    }

    fn reads(&self, _: &Board) -> Reads {
        Reads::default()
    }

    fn describe(&self, _: &mut Citing, _: &Effect) -> Reason {
        Reason::Own { name: self.deduction.name.clone(), text: self.deduction.text.clone() }
    }
}
