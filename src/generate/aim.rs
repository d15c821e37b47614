//! The rules that must finish a puzzle and those that must not, and how near a draft comes.

use super::{GenerateError, Request, name, practice, refuse};
use crate::budget::{Budget, OutOfWork};
use crate::model::{Progress, Puzzle};
use crate::options::Options;
use crate::solver::{Ending, Policy, Solver, Until};
use crate::step::{Level, Rule};

/// These take long to find nothing, so they are run only where they must be.
const SLOW: [Rule; 5] = [Rule::Chain, Rule::WhatIf, Rule::Cases, Rule::LongWhatIf, Rule::Squeeze];

pub(super) struct Aim {
    /// The rules that must finish the puzzle: the easier ones, and then the key ones.
    finishing: Vec<Rule>,
    /// One of these must be needed, if there are any.
    key: Vec<Rule>,
    /// The rules that must stall.
    pub stalling: Vec<Rule>,
    /// The level that the puzzle must grade to.
    level: Option<Level>,
    /// The level of the hardest rule that may be used.
    pub ceiling: Level,
    /// The caller's rulebook, with every rule allowed.
    grading: Options,
}

/// What the rules make of a draft.
pub(super) struct Assessment {
    /// The cells that they leave open, by index.
    pub open: Vec<usize>,
    /// How many false candidates they leave.
    pub left: usize,
    /// Whether the easier rules stalled, and a key rule went on from there.
    pub needs_key: bool,
    /// The level of the hardest rule used.
    level: Level,
    /// How hard they had to work. Weights are squared, so that one hard step counts for more than many easy ones.
    pub effort: u64,
}

impl Aim {
    pub fn new(request: &Request, options: &Options) -> Result<Self, GenerateError> {
        let book = options.book();
        let grading = Options::default().rulebook(book.clone());
        let (every, mut allowed) = (grading.techniques(), options.techniques());
        let mut level = request.level;
        let (key, stalling): (Vec<Rule>, Vec<Rule>) = match (request.needs, request.level) {
            (Some(rule), _) => {
                check_needs(rule, request, options)?;
                allowed = every.iter().copied().filter(|other| *other == rule || allowed.contains(other)).collect();
                // Those that are easier must stall, and those that are harder by neither measure must finish.
                let is_sooner = |other: Rule| book.rank(other) < book.rank(rule);
                if every.iter().all(|other| book.level(*other) > book.level(rule) || allowed.contains(other)) {
                    level = Some(book.level(rule));
                }
                allowed.retain(|&other| other == rule || is_sooner(other) && book.level(other) <= book.level(rule));
                (vec![rule], easier(rule, options))
            }
            (None, _) if request.start_at_rule => return refuse("to start at a rule, name the rule that is needed"),
            (None, Some(level)) => {
                allowed.retain(|&rule| book.level(rule) <= level);
                let key: Vec<Rule> = allowed.iter().copied().filter(|&rule| book.level(rule) == level).collect();
                if key.is_empty() {
                    return refuse(format!("none of the rules allowed is of the level {level}"));
                }
                (key, every.into_iter().filter(|&rule| book.level(rule) < level).collect())
            }
            (None, None) => {
                let is_limited = allowed != every;
                allowed.retain(|&rule| is_limited || book.level(rule) <= Level::Medium);
                Default::default()
            }
        };
        if !key.iter().all(|rule| SLOW.contains(rule)) || key.is_empty() {
            allowed.retain(|rule| !SLOW.contains(rule));
        }
        allowed.sort_by_key(|&rule| (key.contains(&rule), book.level(rule)));
        let Some(ceiling) = allowed.iter().map(|&rule| book.level(rule)).max() else {
            return refuse("the rules allowed cannot finish any puzzle");
        };
        Ok(Self { finishing: allowed, key, stalling, level, ceiling, grading })
    }

    pub fn has_one_key(&self) -> bool {
        self.key.len() == 1
    }

    pub fn is_slow(&self) -> bool {
        self.finishing.iter().any(|rule| SLOW.contains(rule))
    }

    /// Runs the rules on a draft. Those of the expert's level and above are left out unless `as_expert`.
    pub fn assess(&self, puzzle: &Puzzle, as_expert: bool, budget: &mut Budget) -> Result<Assessment, OutOfWork> {
        let book = self.grading.book();
        let mut rules = self.finishing.clone();
        rules.retain(|&rule| as_expert || book.level(rule) < Level::Expert);
        let (run, _) = self.run(puzzle, &rules, budget)?;
        let spare = || puzzle.cells().map(|cell| run.candidates(cell).len().saturating_sub(1));
        let mut needs_key = self.key.is_empty() || run.rules_used().any(|rule| self.key.contains(&rule));
        if needs_key && !self.stalling.iter().all(|rule| self.finishing.contains(rule)) {
            needs_key = self.run(puzzle, &self.stalling, budget)?.1 == Ending::Stalled;
        }
        Ok(Assessment {
            open: spare().enumerate().filter(|&(_, spare)| spare > 0).map(|(cell, _)| cell).collect(),
            left: spare().sum(),
            needs_key,
            level: run.rules_used().map(|rule| book.level(rule)).max().unwrap_or(Level::Beginner),
            effort: run.rules_used().map(|rule| u64::from(book.weight(rule)).pow(2)).sum(),
        })
    }

    /// The puzzle's level, if it is all that was asked for when the rules run in the order that a grade uses.
    pub fn confirm(
        &self,
        puzzle: &Puzzle,
        assessment: &Assessment,
        budget: &mut Budget,
    ) -> Result<Option<Level>, OutOfWork> {
        let mut by_level = self.grading.techniques();
        by_level.sort_by_key(|&rule| self.grading.book().level(rule));
        // Then the assessment was the very run from which a grade takes the level.
        if by_level.starts_with(&self.finishing) && !self.has_one_key() {
            return Ok(Some(assessment.level));
        }
        if !self.is_met(puzzle, budget)? {
            return Ok(None);
        }
        let (ending, level) =
            Solver::from_givens(puzzle, &self.grading).climb(Policy::Easiest, Until::Solved, None, budget)?;
        Ok((ending == Ending::Reached && self.level.is_none_or(|wanted| wanted == level)).then_some(level))
    }

    /// Whether the rules that must finish the puzzle do, in rank order, and those that must stall do too.
    pub fn is_met(&self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, OutOfWork> {
        let mut by_rank = self.finishing.clone();
        by_rank.sort_by_key(|&rule| self.grading.book().rank(rule));
        Ok(self.run(puzzle, &by_rank, budget)?.1 == Ending::Reached
            && self.run(puzzle, &self.stalling, budget)?.1 == Ending::Stalled)
    }

    /// Whether a walkthrough stalls too. Rules are bounded, so a person's choice of moves can, rarely, get further.
    pub fn stalls_a_person(&self, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, OutOfWork> {
        let mut solver = Solver::from_givens(puzzle, &self.grading).using(&self.stalling);
        Ok(solver.run(Policy::Person, Until::Solved, None, budget)? == Ending::Stalled)
    }

    /// Adds these rules in turn to those that stall, but for each that would then finish the puzzle, and gives those.
    pub fn finishers(&self, puzzle: &Puzzle, rules: &[Rule], budget: &mut Budget) -> Result<Vec<Rule>, OutOfWork> {
        let (mut stalling, mut finishers) = (self.stalling.clone(), Vec::new());
        let (mut stalled, _) = self.run(puzzle, &stalling, budget)?;
        for &rule in rules {
            stalling.push(rule);
            let mut further = stalled.clone().using(&stalling);
            match further.run(Policy::Easiest, Until::Solved, None, budget)? {
                Ending::Stalled => stalled = further,
                _ => finishers.extend(stalling.pop()),
            }
        }
        Ok(finishers)
    }

    /// The position in which a key rule is first needed.
    pub fn first_stall(&self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Progress, OutOfWork> {
        let easier: Vec<Rule> = self.finishing.iter().copied().filter(|rule| !self.key.contains(rule)).collect();
        let (run, _) = self.run(puzzle, &easier, budget)?;
        let mut progress = Progress::default();
        for cell in puzzle.cells().filter(|cell| !puzzle.givens.contains_key(cell)) {
            let marks = run.candidates(cell);
            match marks.single().filter(|_| easier.contains(&Rule::NakedSingle)) {
                Some(digit) => progress.digits.extend([(cell, digit)]),
                None => progress.marks.extend([(cell, marks)]),
            }
        }
        Ok(progress)
    }

    /// A solver that has gone as far as these rules take it.
    fn run(&self, puzzle: &Puzzle, rules: &[Rule], budget: &mut Budget) -> Result<(Solver, Ending), OutOfWork> {
        let mut solver = Solver::from_givens(puzzle, &self.grading).using(rules);
        let ending = solver.run(Policy::Easiest, Until::Solved, None, budget)?;
        Ok((solver, ending))
    }
}

/// The rules allowed that are of a lower level than this one, or are tried sooner.
pub(super) fn easier(rule: Rule, options: &Options) -> Vec<Rule> {
    let (book, mut rules) = (options.book(), options.techniques());
    rules.retain(|&other| book.rank(other) < book.rank(rule) || book.level(other) < book.level(rule));
    rules
}

fn check_needs(rule: Rule, request: &Request, options: &Options) -> Result<(), GenerateError> {
    let own = options.book().level(rule);
    match request.level {
        _ if rule == Rule::Guess => refuse("no puzzle that is made here needs a guess"),
        _ if !options.book().lesson(rule).kinds().contains(&request.kind) => {
            refuse(format!("{rule} is of no use in a {}", name(request.kind)))
        }
        _ if practice::is_redundant(rule, request, options) => refuse(format!(
            "up to 6×6 a naked subset does all that {rule} does: ask for a larger size, or for no level"
        )),
        Some(level) if level != own => {
            refuse(format!("a puzzle that needs {rule} is {own}, not {level}: leave the level out"))
        }
        _ => Ok(()),
    }
}
