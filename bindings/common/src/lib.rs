//! What the Python and JavaScript packages share. Arguments and errors cross to either language as JSON, so both take
//! the same options and refuse in the same words.

#![forbid(unsafe_code)]

mod arguments;
mod failure;

pub use arguments::{options, request};
use cagewise::{Cell, Moves, OpenMove, Options, Puzzle, Reader, Reading, Report};
pub use failure::Failure;
use serde_json::{Value, json};

/// The puzzles in a file's bytes, each read when it is asked for. Errors show the file's name, if it has one.
pub fn read_all(
    bytes: &[u8],
    name: Option<&str>,
    options: &str,
) -> Result<impl Iterator<Item = Result<Reading, Failure>>, Failure> {
    Ok(chunks(bytes, name, options)?.map(|chunk| Ok(chunk.parse()?)))
}

/// The only puzzle in a file's bytes.
pub fn read(bytes: &[u8], name: Option<&str>, options: &str) -> Result<Reading, Failure> {
    let mut chunks = chunks(bytes, name, options)?;
    let first = chunks.next().ok_or_else(|| Failure::input("the input holds no puzzle"))?.parse()?;
    let Some(second) = chunks.next() else { return Ok(first) };
    second.parse()?;
    Err(Failure::input(format_args!("expected one puzzle, but another starts on line {}", second.line())))
}

fn chunks(bytes: &[u8], name: Option<&str>, options: &str) -> Result<impl Iterator<Item = cagewise::Chunk>, Failure> {
    let reader = name.into_iter().fold(Reader::new(bytes, arguments::read_options(options)?), Reader::named);
    // Reading from memory cannot fail.
    Ok(reader.map_while(Result::ok))
}

/// What there is to say about how a puzzle was read.
pub fn notes(reading: &Reading) -> Value {
    reading.notes().iter().map(failure::note).collect()
}

/// Checks a puzzle object.
pub fn puzzle(json: &str) -> Result<Puzzle, Failure> {
    if !json.starts_with('{') {
        return Err(Failure::input("expected a puzzle object: `read` makes one from text"));
    }
    json.parse().map_err(|error| Failure::of_object(&error))
}

/// Reads a cell's name. The cell must be in the puzzle's grid.
pub fn cell(puzzle: &Puzzle, name: &str) -> Result<Cell, Failure> {
    let (cell, size): (Cell, _) = (name.parse().map_err(Failure::input)?, puzzle.size());
    if cell.row().max(cell.column()) > size {
        return Err(Failure::input(format_args!("a {size}×{size} grid has no cell {cell}")));
    }
    Ok(cell)
}

/// [`cagewise::why`], where `digit` is JSON: a number, or `null`.
pub fn why(puzzle: &Puzzle, cell: &str, digit: &str, options: &Options) -> Result<Report, Failure> {
    let digit: Option<u8> = serde_json::from_str(digit)
        .map_err(|_| Failure::input(format_args!("{digit} is not a digit from 1 to {}", puzzle.size())))?;
    Ok(cagewise::why(puzzle, self::cell(puzzle, cell)?, digit, options)?)
}

/// What `cagewise verify --format json` prints for one trace.
pub fn verify(trace: &str) -> Result<Value, Failure> {
    let (version, verified, mut result) = match cagewise::verify(trace) {
        Ok(good) => (good.version(), true, json!(good)),
        Err(bad) if bad.is_unreadable() => return Err(Failure::input(bad)),
        Err(bad) => (1, false, json!(bad)),
    };
    (result["version"], result["verified"]) = (version.into(), verified.into());
    Ok(result)
}

/// The next open move. A list that the work limit cut short must not pass for a whole one.
pub fn next_move(moves: &mut Moves) -> Result<Option<OpenMove>, Failure> {
    match moves.next() {
        None if moves.is_cut_short() => {
            Err(Failure::out_of_work("the work limit was reached before every rule was tried"))
        }
        found => Ok(found),
    }
}
