//! The one JSON call, behind which the page reaches the library. `docs/page.md` lists the requests.

mod deal;
mod draw;
mod lessons;
mod marks;
mod mends;
#[cfg(feature = "pictures")]
mod picture;
mod practice;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

#[cfg(feature = "pictures")]
pub use self::picture::call_on_picture;
use crate::budget::Cancel;
use crate::formats::{Note, PuzzleError, ReadOptions, Reader};
use crate::model::{Cell, FORMAT_VERSION, Puzzle, Verdict};
use crate::options::Options;
use crate::render::Look;
use crate::report::Report;
use crate::step::{Level, Rule};

/// The bytes in one request.
const MOST_BYTES: usize = 4 << 20;

/// Answers a request in JSON with an object in JSON, which holds `error` if the request cannot be met.
///
/// Both the request's size and its work are bounded.
///
/// ```
/// let puzzle = r#"{"kind": "killer", "size": 4, "cages": [], "partial": true}"#;
/// let answer = cagewise::call(&format!(r#"{{"call": "solve", "puzzle": {puzzle}}}"#));
/// assert!(answer.contains(r#""verdict":"multiple""#));
/// ```
pub fn call(request: &str) -> String {
    call_until(request, Cancel::new())
}

/// As [`call`], but another thread can stop the work.
pub fn call_until(request: &str, cancel: Cancel) -> String {
    written(answer(request, cancel))
}

fn written(answer: Answer) -> String {
    let mut answer = answer.unwrap_or_else(|Failure(failure)| failure);
    let version = answer.get("version").or(answer["puzzle"].get("version")).cloned();
    answer["version"] = version.unwrap_or(FORMAT_VERSION.into());
    answer.to_string()
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a `call`")]
struct Request {
    #[serde(flatten)]
    call: Call,
    max_work: Option<u64>,
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
enum Call {
    Read { text: String, partial: Option<bool> },
    Draw(Box<draw::Drawing>),
    Solve { puzzle: Unchecked },
    Count { puzzle: Unchecked, most: u16, possible: Option<bool> },
    Explain { puzzle: Unchecked },
    Grade { puzzle: Unchecked },
    Moves { puzzle: Unchecked, only: Option<Vec<Rule>> },
    Check { puzzle: Unchecked },
    Hint { puzzle: Unchecked, only: Option<Vec<Rule>>, needs: Option<Rule> },
    Marks { puzzle: Unchecked },
    Cell { puzzle: Unchecked, cell: Cell },
    Generate(deal::Order),
    Fill { puzzle: Unchecked, seed: u64, level: Option<Level> },
    Practice(practice::Exercise),
    Rules,
    Lesson { rule: Rule },
}

fn answer(request: &str, cancel: Cancel) -> Answer {
    if request.len() > MOST_BYTES {
        return Err(Failure::new(format_args!("a request may hold at most {} MiB", MOST_BYTES >> 20)));
    }
    let Request { call, max_work } =
        serde_json::from_str(request).map_err(|error| Failure::new(format_args!("bad request: {error}")))?;
    // A request may ask for less work than the default, never for more.
    let most_work = Options::default().budget().left();
    let options = Options::default().cancel(cancel).max_work(max_work.unwrap_or(most_work).min(most_work));
    match call {
        Call::Read { text, partial } => read(&text, partial.unwrap_or_default()),
        Call::Draw(drawing) => drawing.draw(),
        Call::Solve { puzzle } => solve(puzzle, &options.diagnose(true)),
        Call::Count { puzzle, most, possible } => {
            Ok(json!(crate::solve(&puzzle.check()?, &options.count(most.into()).possible(possible == Some(true)))))
        }
        Call::Explain { puzzle } => Ok(with_moves(&crate::explain(&puzzle.check()?, &options))),
        Call::Grade { puzzle } => Ok(json!(crate::grade(&puzzle.check()?, &options))),
        Call::Moves { puzzle, only } => {
            Ok(json!(crate::moves(&puzzle.check()?, &only.into_iter().fold(options, Options::only))))
        }
        Call::Check { puzzle } => {
            // With no rule to try, a hint stops at the mistakes.
            let hint = crate::hint(&puzzle.check()?, &options.only([]).guess(false)).map_err(Failure::new)?;
            Ok(json!({"mistakes": hint.mistakes()}))
        }
        Call::Hint { puzzle, only, needs } => hint(&puzzle.check()?, only, needs, &options),
        Call::Marks { puzzle } => Ok(marks::automatic(&puzzle.check()?)),
        Call::Cell { puzzle, cell } => marks::around(&puzzle.check()?, cell),
        Call::Generate(order) => order.fill(&options),
        Call::Fill { puzzle, seed, level } => deal::fill_layout(&puzzle.check()?, seed, level, &options),
        Call::Practice(exercise) => exercise.deal(&options),
        Call::Rules => Ok(lessons::rules()),
        Call::Lesson { rule } => Ok(lessons::lesson(rule)),
    }
}

type Answer = Result<Value, Failure>;

/// An answer that holds `error`.
struct Failure(Value);

impl Failure {
    fn new(message: impl std::fmt::Display) -> Self {
        Self(json!({"error": {"message": message.to_string()}}))
    }

    /// The faults one by one, without their lines.
    fn of_puzzle(error: &PuzzleError) -> Self {
        let faults = error.faults().iter().map(Note::message).collect_vec();
        Self(json!({"error": {"message": faults.join("; "), "faults": faults}}))
    }

    fn with(mut self, field: &str, value: impl Serialize) -> Self {
        self.0[field] = json!(value);
        self
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::of_puzzle(&error)
    }
}

/// A puzzle object as it came. Read as text, it gives each of its faults.
#[derive(Deserialize)]
struct Unchecked(Map<String, Value>);

impl Unchecked {
    fn check(self) -> Result<Puzzle, PuzzleError> {
        Value::Object(self.0).to_string().parse()
    }
}

/// The first puzzle in the text.
fn read(text: &str, partial: bool) -> Answer {
    let mut chunks = Reader::new(text.as_bytes(), ReadOptions::default().partial(partial)).map_while(Result::ok);
    let first = chunks.next().ok_or_else(|| Failure::new("the text holds no puzzle"))?;
    let reading = first.parse().map_err(|error| {
        let mut failure = Failure::of_puzzle(&error);
        failure.0["error"]["excerpt"] = error.render(false).into();
        // A wrong target is easiest to mend on the grid.
        error.out_of_reach().into_iter().fold(failure, |failure, puzzle| failure.with("puzzle", puzzle))
    })?;
    let more =
        chunks.next().map(|next| format!("Only the first puzzle was read: another starts on line {}.", next.line()));
    let notes = reading.notes().iter().map(Note::to_string).chain(more).collect_vec();
    Ok(json!({"puzzle": reading.puzzle(), "notes": notes}))
}

fn solve(puzzle: Unchecked, options: &Options) -> Answer {
    let puzzle =
        puzzle.check().map_err(|error| Failure::of_puzzle(&error).with("suspects", error.suspects(options)))?;
    let report = crate::solve(&puzzle, options);
    let mut answer = json!(report);
    if report.verdict() == Verdict::None {
        answer["mends"] = json!(mends::find(&puzzle, !report.suspects().is_empty(), options));
    }
    Ok(answer)
}

/// With `needs`, that technique's hint while `only` those rules lead to it, and after that a hint by every rule.
fn hint(puzzle: &Puzzle, only: Option<Vec<Rule>>, needs: Option<Rule>, options: &Options) -> Answer {
    let limited = only.into_iter().fold(options.clone(), Options::only);
    let hint = match needs {
        Some(rule) => practice::hint(puzzle, rule, &limited).map_or_else(|| crate::hint(puzzle, options), Ok),
        None => crate::hint(puzzle, &limited),
    };
    let hint = hint.map_err(Failure::new)?;
    let mut answer = json!(hint);
    if let Some((key, cells)) = hint.pointer() {
        answer["key"] = json!(key);
        answer["look"] = json!(Look { area: cells.iter().copied().collect(), ..Look::default() });
    }
    Ok(answer)
}

fn with_moves(report: &Report) -> Value {
    let moves = report
        .moves()
        .into_iter()
        .map(|one| json!({"number": one.number(), "title": one.title(), "key": one.is_key()}));
    let mut answer = json!(report);
    answer["moves"] = moves.collect();
    answer
}
