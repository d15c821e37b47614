//! The `Solver` and its moves. They share their parts without locks, so each stays on the thread that made it.

use cagewise_bindings as shared;
use pyo3::prelude::*;

use crate::{Puzzle, json, raised};

#[pyclass(unsendable, module = "cagewise._engine")]
pub struct Solver(cagewise::Solver);

#[pyclass(unsendable, module = "cagewise._engine")]
pub struct Moves(cagewise::Moves);

#[pyclass(unsendable, module = "cagewise._engine")]
pub struct Move(cagewise::OpenMove);

#[pymethods]
impl Solver {
    #[new]
    fn new(puzzle: &Puzzle, options: &str) -> PyResult<Self> {
        Ok(Self(cagewise::Solver::new(&puzzle.0, &shared::options(options).map_err(raised)?)))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn moves(&self) -> Moves {
        Moves(self.0.moves())
    }

    fn apply(&mut self, found: &Move) -> PyResult<()> {
        self.0.apply(&found.0).map_err(raised)
    }

    fn candidates(&self, cell: &str) -> PyResult<Vec<u32>> {
        let cell = shared::cell(self.0.puzzle(), cell).map_err(raised)?;
        Ok(self.0.candidates(cell).iter().map(u32::from).collect())
    }

    fn digit(&self, cell: &str) -> PyResult<Option<u8>> {
        Ok(self.0.digit(shared::cell(self.0.puzzle(), cell).map_err(raised)?))
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn is_contradicted(&self) -> bool {
        self.0.is_contradicted()
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle().clone())
    }

    fn steps(&self) -> String {
        json(&self.0.steps())
    }

    fn trace(&self) -> String {
        json(&self.0.report())
    }
}

#[pymethods]
impl Moves {
    fn take(&mut self) -> PyResult<Option<Move>> {
        Ok(shared::next_move(&mut self.0).map_err(raised)?.map(Move))
    }
}

#[pymethods]
impl Move {
    fn step(&self) -> String {
        json(&self.0.step())
    }
}
