//! A run of puzzles, dealt or read, and what a book needs to know of each.

use itertools::Itertools;

use super::{BookError, Named, lesson};
use crate::explain::{explain, grade};
use crate::generate::{GenerateError, Request, generate, practice};
use crate::hint::hint;
use crate::model::{Kind, Puzzle, Solution, Verdict};
use crate::options::Options;
use crate::report::Report;
use crate::rulebook::{Lesson, Rulebook};
use crate::solve::solve;
use crate::step::{Level, Rule};
use crate::text;
use crate::wording::Style;

/// One part of a book.
#[derive(Clone, Debug, Default)]
pub struct Section {
    pub(super) title: Option<String>,
    pub(super) text: Option<String>,
    pub(super) per_page: Option<usize>,
    /// Whether the puzzles are printed easiest first.
    pub(super) sorted: bool,
    pub(super) files: Vec<Named>,
    pub(super) line: Option<usize>,
    pub(super) lesson: Option<Lesson>,
    /// That of a lesson's steps.
    pub(super) style: Style,
    /// The hardest of the other rules that an exercise may use.
    up_to: Option<Level>,
    dealt: Option<(Request, u16)>,
    entries: Vec<Entry>,
}

/// A puzzle with one solution, graded and ready to print.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) puzzle: Puzzle,
    pub(super) answer: Solution,
    pub(super) level: Level,
    score: f64,
    pub(super) hardest: Rule,
    /// Where to start, and the first digit.
    pub(super) hint: String,
    /// Only an exercise has one.
    pub(super) walkthrough: Option<Box<Report>>,
    /// An exercise without its pencil marks, if its step can be seen without them.
    pub(super) unmarked: Option<Box<Puzzle>>,
}

impl Entry {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl Section {
    pub(super) fn dealt(request: Request, count: u16) -> Self {
        Self { dealt: Some((request, count)), ..Self::default() }
    }

    pub(super) fn read(files: Vec<Named>) -> Self {
        Self { files, ..Self::default() }
    }

    pub(super) fn teaching(self, rule: Rule, up_to: Option<Level>) -> Self {
        let dealt = self.dealt.map(|(request, count)| (request.needs(rule).start_at_rule(true), count));
        Self { lesson: Some(Rulebook::built_in().lesson(rule)), up_to, dealt, ..self }
    }

    /// The files that hold its puzzles. A section that is dealt has none.
    pub fn files(&self) -> &[Named] {
        &self.files
    }

    /// How many puzzles are to be dealt.
    pub fn count(&self) -> u64 {
        self.dealt.as_ref().map_or(0, |&(_, count)| count.into())
    }

    /// Makes the puzzle with this index. Each is made on its own, so threads can share them out.
    ///
    /// # Errors
    /// If the section is read from files, or [`generate`] fails.
    pub fn deal(&self, index: u64, options: &Options) -> Result<Entry, BookError> {
        let (request, _) = self.dealt.as_ref().ok_or_else(|| BookError::new(self.line, "the section is not dealt"))?;
        let easier = self.up_to.into_iter().fold(options.clone(), Options::up_to);
        let puzzle = generate(request, index, &easier).map_err(|error| BookError {
            out_of_work: error == GenerateError::OutOfWork,
            ..BookError::new(self.line, error)
        })?;
        self.entry(puzzle, options).map_err(|error| BookError { line: self.line, ..error })
    }

    /// Solves and grades a puzzle for this section.
    ///
    /// # Errors
    /// If it has no solution or several, or the work limit is reached.
    pub fn entry(&self, puzzle: Puzzle, options: &Options) -> Result<Entry, BookError> {
        let (solved, graded) = (solve(&puzzle, options), grade(&puzzle, options));
        let (Some(grade), [answer]) = (graded.grade(), solved.solutions()) else {
            let why = match graded.verdict() {
                Verdict::None => "the puzzle has no solution",
                Verdict::Multiple => "the puzzle has more than one solution",
                Verdict::Unknown => "the work limit was reached",
                Verdict::Unique => "the rules allowed do not finish the puzzle",
            };
            return Err(BookError { out_of_work: graded.verdict() == Verdict::Unknown, ..BookError::new(None, why) });
        };
        let walkthrough = self.lesson.as_ref().map(|lesson| {
            let easier = self.up_to.into_iter().fold(options.clone(), Options::up_to);
            let easier = easier.without(practice::rules_left_out(&puzzle)).techniques();
            let rules = easier.into_iter().chain([lesson.rule()]).unique();
            Box::new(explain(&puzzle, &options.clone().only(rules).style(self.style)))
        });
        let unmarked = self.lesson.as_ref().zip(walkthrough.as_deref());
        let unmarked = unmarked.and_then(|(taught, report)| lesson::unmarked(&puzzle, taught.rule(), report, options));
        let (level, score, hardest, hint) = (grade.level(), grade.score(), grade.hardest(), start(&puzzle, options));
        Ok(Entry { puzzle, answer: answer.clone(), level, score, hardest, hint, walkthrough, unmarked })
    }

    /// Adds a puzzle after the others or, if the section is sorted, after those that are no harder.
    pub fn add(&mut self, entry: Entry) {
        let comes_before = |other: &Entry| !self.sorted || (other.level, other.score) <= (entry.level, entry.score);
        self.entries.insert(self.entries.partition_point(comes_before), entry);
    }

    /// The puzzles so far, in the order of printing.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn kind(&self) -> Option<Kind> {
        self.entries.iter().map(|entry| entry.puzzle.kind).all_equal_value().ok()
    }

    /// By default it is the lesson's name, or else the kind of the puzzles and any level that they share.
    pub(super) fn title(&self) -> String {
        let by_content = || {
            let kinds = self.entries.iter().map(|entry| entry.puzzle.kind).sorted().dedup();
            let level = self.entries.iter().map(|entry| entry.level).all_equal_value().map(|it| format!(", {it}"));
            kinds.map(text::kind_name).join(" and ") + &level.unwrap_or_default()
        };
        self.title.clone().or_else(|| Some(self.lesson.as_ref()?.name().into())).unwrap_or_else(by_content)
    }
}

fn start(puzzle: &Puzzle, options: &Options) -> String {
    let Ok(hint) = hint(puzzle, options) else { return String::new() };
    let digit = hint.steps().last().and_then(|step| step.places().next());
    let digit = digit.map(|(cell, digit)| format!("You can place {digit} in {cell}."));
    hint.place().into_iter().chain(digit.as_deref()).join(" ")
}
