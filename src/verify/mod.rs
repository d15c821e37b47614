//! Replays a trace and proves each step from the candidates and the premises that it cites.
//!
//! It reads the model and the steps as data, and shares no logic with the techniques or the search. Each reason is
//! checked as a certificate and yields small lemmas; each conclusion must then follow from one lemma by enumeration.

mod cases;
mod conclusion;
mod constraint;
mod grid;
mod reasons;
mod replay;
mod scope;
#[cfg(test)]
mod tests;
mod trace;

use std::fmt;

use serde::Serialize;

use self::grid::Grid;
use self::replay::Replay;
pub(crate) use self::trace::{Claims, Guesses, Trace};
use crate::model::Verdict;
use crate::step::{Rule, Step};

/// Or else why not, as a clause about the step or the trace.
type Checked<T = ()> = Result<T, String>;

macro_rules! require {
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($why)+));
        }
    };
}
use require;

/// Checks bare steps, which claim nothing about the puzzle.
#[cfg(test)]
pub(crate) fn verify_steps(puzzle: &crate::model::Puzzle, steps: &[Step]) -> Result<Verified, BadTrace> {
    check(&Trace { puzzle, steps, malformed: None, claims: &Claims::default() })
}

/// Checks the steps in turn, and then what the trace claims.
pub(crate) fn check(&Trace { puzzle, steps, malformed, claims }: &Trace) -> Result<Verified, BadTrace> {
    let grid = Grid::start(puzzle).map_err(|fault| BadTrace::unreadable(format!("in its puzzle: {fault}")))?;
    let mut replay = Replay::new(grid);
    replay.run(steps, false)?;
    malformed.map_or(Ok(()), |why| Err(BadTrace::new(why.into()).in_step(steps.len() + 1, None)))?;
    let grid = &replay.grid;
    let ending = if steps.iter().any(|step| step.contradiction) {
        Ending::Contradiction
    } else if grid.is_solved_by(|cell| grid.placed.get(&cell).copied()) {
        Ending::Solved
    } else {
        Ending::Open
    };
    let every_step = || steps.iter().flat_map(|step| step.all_inner_steps().chain([step]));
    let [guesses, unchecked] =
        [Rule::Guess, Rule::Own].map(|rule| every_step().filter(|step| step.rule == rule).count());
    claims.check(grid, ending, guesses).map_err(BadTrace::new)?;
    let proves_verdict = match (claims.verdict, ending) {
        (Some(Verdict::Multiple), _) => true,
        (Some(Verdict::Unique), Ending::Solved) | (Some(Verdict::None), Ending::Contradiction) => {
            guesses + unchecked == 0 && puzzle.progress.is_empty()
        }
        _ => false,
    };
    let proved = every_step().count() - guesses - unchecked;
    Ok(Verified {
        version: puzzle.version(),
        id: None,
        proved,
        guesses,
        unchecked,
        ending,
        proves_verdict,
        not_checked: Vec::new(),
    })
}

pub(crate) fn named(id: Option<&str>, outcome: Result<Verified, BadTrace>) -> Result<Verified, BadTrace> {
    let id = id.map(str::to_owned);
    match outcome {
        Ok(verified) => Ok(Verified { id, ..verified }),
        Err(fault) => Err(BadTrace { id, ..fault }),
    }
}

/// Where a trace's steps leave the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// Every cell is placed, and the grid keeps every rule.
    Solved,
    /// The position has no solution.
    Contradiction,
    /// The steps stop short, as those of a hint do.
    Open,
}

/// A trace whose steps all follow, guesses and a program's own deductions aside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Verified {
    #[serde(skip)]
    version: u32,
    id: Option<String>,
    proved: usize,
    guesses: usize,
    unchecked: usize,
    ending: Ending,
    proves_verdict: bool,
    not_checked: Vec<String>,
}

impl Verified {
    /// The puzzle's id.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The [version](crate::Puzzle::version) of the puzzle.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// How many steps were proved, those inside what-ifs and cases included.
    pub fn proved(&self) -> usize {
        self.proved
    }

    /// How many steps were guesses, which prove nothing.
    pub fn guesses(&self) -> usize {
        self.guesses
    }

    /// How many steps were a program's own deductions, which were applied and not checked.
    pub fn unchecked(&self) -> usize {
        self.unchecked
    }

    /// Where the steps leave the grid.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether the trace proves its verdict: by two solutions, or by steps that take the bare puzzle to the solution
    /// or to a contradiction without a guess or an unchecked step.
    pub fn proves_verdict(&self) -> bool {
        self.proves_verdict
    }

    /// The fields whose claims were neither proved nor denied, such as `grade.score`, or a `verdict` that the steps do
    /// not prove.
    pub fn not_checked(&self) -> &[String] {
        &self.not_checked
    }

    pub(crate) fn but_for(self, not_checked: Vec<String>) -> Self {
        Self { not_checked, ..self }
    }
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} proved", self.proved, if self.proved == 1 { "step" } else { "steps" })?;
        if self.unchecked > 0 {
            write!(f, ", {} unchecked (a program's own)", self.unchecked)?;
        }
        match self.guesses {
            0 => f.write_str(", no guesses; ")?,
            1 => f.write_str(", 1 guess taken on trust; ")?,
            guesses => write!(f, ", {guesses} guesses taken on trust; ")?,
        }
        f.write_str(match (self.ending, self.proves_verdict) {
            (Ending::Solved, true) => "they reach the solution, and show that it is the only one",
            (Ending::Solved, false) => "they reach a solution",
            (Ending::Contradiction, true) => "they show that there is no solution",
            (Ending::Contradiction, false) => "they end in a contradiction",
            (Ending::Open, true) => "they leave the grid unfinished, and both solutions given are valid",
            (Ending::Open, false) => "they leave the grid unfinished",
        })?;
        match &self.not_checked[..] {
            [] => Ok(()),
            fields => write!(f, "; not checked: {}", crate::printable::printable(&fields.join(", "))),
        }
    }
}

/// Why a trace fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct BadTrace {
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inner_step: Option<usize>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    why: String,
    #[serde(skip)]
    unreadable: bool,
}

impl BadTrace {
    /// The puzzle's id.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The first bad step's place in `steps`, from 1. There is none when the fault is in the trace as a whole.
    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// The bad case of that step, from 1, if it argues by cases.
    pub fn case(&self) -> Option<usize> {
        self.case
    }

    /// The bad step inside that what-if or case, from 1.
    pub fn inner_step(&self) -> Option<usize> {
        self.inner_step
    }

    /// What is wrong, without the place.
    pub fn why(&self) -> &str {
        &self.why
    }

    /// Whether the text is no trace at all, or one of a newer version, rather than a trace with a fault.
    pub fn is_unreadable(&self) -> bool {
        self.unreadable
    }

    /// `why` may quote the trace, so it is cut short and kept from steering a terminal.
    pub(crate) fn new(mut why: String) -> Self {
        why = why.chars().take(400).map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
        Self {
            id: None,
            step: None,
            case: None,
            inner_step: None,
            move_number: None,
            rule: None,
            why,
            unreadable: false,
        }
    }

    pub(crate) fn unreadable(why: String) -> Self {
        Self { unreadable: true, ..Self::new(why) }
    }

    pub(crate) fn in_case(self, number: usize) -> Self {
        Self { case: Some(number), ..self }
    }

    pub(crate) fn in_step(self, number: usize, step: Option<&Step>) -> Self {
        let move_number = step.map(Step::move_number).filter(|&number| number > 0);
        Self {
            step: Some(number),
            inner_step: self.step,
            move_number,
            rule: self.rule.or(step.map(Step::rule)),
            ..self
        }
    }
}

impl fmt::Display for BadTrace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(step) = self.step else {
            return write!(
                f,
                "{}: {}",
                if self.unreadable { "not a readable trace" } else { "the trace fails" },
                self.why
            );
        };
        write!(f, "step {step}")?;
        self.case.map_or(Ok(()), |case| write!(f, ", case {case}"))?;
        self.inner_step.map_or(Ok(()), |inner| write!(f, ", inner step {inner}"))?;
        self.rule.map_or(Ok(()), |rule| write!(f, " ({rule})"))?;
        self.move_number.map_or(Ok(()), |number| write!(f, " in move {number}"))?;
        write!(f, " fails: {}", self.why)
    }
}
