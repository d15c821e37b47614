//! `cagewise._engine`, which the Python in `cagewise/` calls. Options and results cross as JSON.

mod batch;
mod solver;

use cagewise::render::{self, Picture};
use cagewise::{Options, Printer, Reading, Stage};
use cagewise_bindings::{self as shared, Failure};
use pyo3::prelude::*;
use serde::Serialize;
use serde_json::Value;

/// The package's own exception for a failure.
fn raised(failure: impl Into<Failure>) -> PyErr {
    let json = Value::from(failure.into()).to_string();
    Python::attach(|py| {
        let error = py.import("cagewise._errors").and_then(|errors| errors.call_method1("error_from", (json,)));
        error.map_or_else(|other| other, PyErr::from_value)
    })
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of a result is text")
}

#[pyclass(frozen, module = "cagewise._engine")]
struct Puzzle(cagewise::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(json: &str) -> PyResult<Self> {
        shared::puzzle(json).map(Self).map_err(raised)
    }

    fn json(&self) -> String {
        json(&self.0)
    }

    fn id(&self) -> Option<&str> {
        self.0.id()
    }

    fn title(&self) -> Option<&str> {
        self.0.title()
    }

    fn text(&self) -> String {
        Printer::plain().puzzle(&self.0)
    }

    fn svg(&self) -> String {
        render::svg(&Picture::puzzle(&self.0).captioned(true))
    }

    fn write(&self, format: &str) -> PyResult<String> {
        let format = format.parse().map_err(Failure::input).map_err(raised)?;
        self.0.write(format).map_err(Failure::input).map_err(raised)
    }

    /// A report on this puzzle, as the command prints it.
    fn describe(&self, report: &str, options: &str) -> PyResult<String> {
        let report = serde_json::from_str(report).map_err(Failure::input).map_err(raised)?;
        Ok(Printer::plain().options(&shared::options(options).map_err(raised)?).report(&self.0, &report))
    }
}

fn with_notes(reading: Reading) -> (Puzzle, String) {
    let notes = shared::notes(&reading).to_string();
    (Puzzle(reading.into_puzzle()), notes)
}

#[pyfunction]
fn read(py: Python<'_>, data: &[u8], name: Option<&str>, options: &str) -> PyResult<(Puzzle, String)> {
    py.detach(|| shared::read(data, name, options)).map(with_notes).map_err(raised)
}

/// Calls `take` with each puzzle and its notes, or `refuse` with the exception for it.
#[pyfunction]
fn read_all(
    data: &[u8],
    name: Option<&str>,
    options: &str,
    take: &Bound<'_, PyAny>,
    refuse: &Bound<'_, PyAny>,
) -> PyResult<()> {
    for reading in shared::read_all(data, name, options).map_err(raised)? {
        match reading {
            Ok(reading) => take.call1(with_notes(reading))?,
            Err(failure) => refuse.call1((raised(failure).into_value(refuse.py()),))?,
        };
    }
    Ok(())
}

/// `job` is `solve`, `grade` or `explain`.
#[pyfunction]
fn run(
    py: Python<'_>,
    job: &str,
    puzzles: Vec<Py<Puzzle>>,
    options: &str,
    jobs: Option<usize>,
) -> PyResult<Vec<String>> {
    let job = match job {
        "solve" => cagewise::solve,
        "grade" => cagewise::grade,
        _ => cagewise::explain,
    };
    let options = shared::options(options).map_err(raised)?;
    batch::map(py, puzzles.len(), jobs, options, |index, options| json(&job(&puzzles[index].get().0, options)))
}

/// One piece of work, which Ctrl-C stops as it does a batch.
fn once<R: Send>(py: Python<'_>, options: &str, work: impl Fn(&Options) -> Result<R, Failure> + Sync) -> PyResult<R> {
    let options = shared::options(options).map_err(raised)?;
    batch::map(py, 1, None, options, |_, options| work(options))?.remove(0).map_err(raised)
}

/// The hint as JSON, and as text.
#[pyfunction]
fn hint(py: Python<'_>, puzzle: &Puzzle, options: &str) -> PyResult<(String, String)> {
    once(py, options, |options| {
        let hint = cagewise::hint(&puzzle.0, options)?;
        Ok((json(&hint), Printer::plain().options(options).hint(&hint, Stage::Argument)))
    })
}

#[pyfunction]
fn why(py: Python<'_>, puzzle: &Puzzle, cell: &str, digit: &str, options: &str) -> PyResult<String> {
    once(py, options, |options| Ok(json(&shared::why(&puzzle.0, cell, digit, options)?)))
}

#[pyfunction]
fn generate(py: Python<'_>, request: &str, count: usize, jobs: Option<usize>) -> PyResult<Vec<Puzzle>> {
    let (request, options) = shared::request(request).map_err(raised)?;
    let make = |index: usize, options: &Options| cagewise::generate(&request, index as u64, options);
    // If the first cannot be made, the others would only take as long to fail.
    let first = batch::map(py, count.min(1), jobs, options.clone(), make)?;
    let others = if first.iter().all(Result::is_ok) { count - first.len() } else { 0 };
    let rest = batch::map(py, others, jobs, options, |index, options| make(index + 1, options))?;
    first.into_iter().chain(rest).map(|made| made.map(Puzzle).map_err(raised)).collect()
}

#[pyfunction]
fn verify(py: Python<'_>, trace: &str) -> PyResult<String> {
    py.detach(|| shared::verify(trace)).map(|result| result.to_string()).map_err(raised)
}

#[pyfunction]
fn call(request: &str) -> String {
    cagewise::call(request)
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::solver::{Move, Moves, Solver};
    #[pymodule_export]
    use super::{Puzzle, call, generate, hint, read, read_all, run, verify, why};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
