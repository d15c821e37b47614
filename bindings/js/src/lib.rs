//! What `lib/` calls. Arguments and results are JSON, and so is the string that is thrown on a failure.

use cagewise::{Moves, OpenMove, Options, Puzzle, Reading};
use cagewise_bindings::{self as shared, Failure};
use serde::Serialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

pub struct Thrown(Failure);

impl<T: Into<Failure>> From<T> for Thrown {
    fn from(error: T) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(failure): Thrown) -> Self {
        Value::from(failure).to_string().into()
    }
}

type Answer = Result<String, Thrown>;

/// By way of a `Value`, as in the JSON call, so that the module holds one serializer of each type and not two.
fn text(value: impl Serialize) -> String {
    json!(value).to_string()
}

fn given(puzzle: &str, options: &str) -> Result<(Puzzle, Options), Failure> {
    Ok((shared::puzzle(puzzle)?, shared::options(options)?))
}

fn with_notes(reading: &Reading) -> Value {
    json!({"puzzle": reading.puzzle(), "notes": shared::notes(reading)})
}

#[wasm_bindgen]
pub fn call(request: &str) -> String {
    cagewise::call(request)
}

#[wasm_bindgen]
pub fn read(source: &str, options: &str) -> Answer {
    Ok(with_notes(&shared::read(source.as_bytes(), None, options)?).to_string())
}

#[wasm_bindgen]
pub fn read_all(source: &str, options: &str) -> Result<Vec<String>, Thrown> {
    let entry = |reading: Result<Reading, Failure>| match reading {
        Ok(reading) => with_notes(&reading).to_string(),
        Err(failure) => json!({"error": Value::from(failure)}).to_string(),
    };
    Ok(shared::read_all(source.as_bytes(), None, options)?.map(entry).collect())
}

#[wasm_bindgen]
pub fn solve(puzzle: &str, options: &str) -> Answer {
    let (puzzle, options) = given(puzzle, options)?;
    Ok(text(cagewise::solve(&puzzle, &options)))
}

#[wasm_bindgen]
pub fn grade(puzzle: &str, options: &str) -> Answer {
    let (puzzle, options) = given(puzzle, options)?;
    Ok(text(cagewise::grade(&puzzle, &options)))
}

#[wasm_bindgen]
pub fn explain(puzzle: &str, options: &str) -> Answer {
    let (puzzle, options) = given(puzzle, options)?;
    Ok(text(cagewise::explain(&puzzle, &options)))
}

#[wasm_bindgen]
pub fn hint(puzzle: &str, options: &str) -> Answer {
    let (puzzle, options) = given(puzzle, options)?;
    Ok(text(cagewise::hint(&puzzle, &options)?))
}

#[wasm_bindgen]
pub fn why(puzzle: &str, cell: &str, digit: &str, options: &str) -> Answer {
    let (puzzle, options) = given(puzzle, options)?;
    Ok(text(shared::why(&puzzle, cell, digit, &options)?))
}

#[wasm_bindgen]
pub fn generate(request: &str) -> Answer {
    let (request, options) = shared::request(request)?;
    Ok(text(cagewise::generate(&request, 0, &options)?))
}

#[wasm_bindgen]
pub fn verify(trace: &str) -> Answer {
    Ok(shared::verify(trace)?.to_string())
}

#[wasm_bindgen]
pub struct Solver(cagewise::Solver);

#[wasm_bindgen]
pub struct MoveList(Moves);

#[wasm_bindgen]
pub struct Move(OpenMove);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, options: &str) -> Result<Solver, Thrown> {
        let (puzzle, options) = given(puzzle, options)?;
        Ok(Self(cagewise::Solver::new(&puzzle, &options)))
    }

    pub fn copy(&self) -> Solver {
        Self(self.0.clone())
    }

    pub fn moves(&self) -> MoveList {
        MoveList(self.0.moves())
    }

    pub fn apply(&mut self, found: &Move) -> Result<(), Thrown> {
        Ok(self.0.apply(&found.0)?)
    }

    pub fn candidates(&self, cell: &str) -> Result<Vec<u8>, Thrown> {
        Ok(self.0.candidates(shared::cell(self.0.puzzle(), cell)?).iter().collect())
    }

    pub fn digit(&self, cell: &str) -> Result<Option<u8>, Thrown> {
        Ok(self.0.digit(shared::cell(self.0.puzzle(), cell)?))
    }

    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn is_contradicted(&self) -> bool {
        self.0.is_contradicted()
    }

    pub fn trace(&self) -> String {
        text(self.0.report())
    }
}

#[wasm_bindgen]
impl MoveList {
    pub fn take(&mut self) -> Result<Option<Move>, Thrown> {
        Ok(shared::next_move(&mut self.0)?.map(Move))
    }
}

#[wasm_bindgen]
impl Move {
    pub fn step(&self) -> String {
        text(self.0.step())
    }
}
