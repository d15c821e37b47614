//! The one engine: a position that lists its open moves, applies one, and logs it.
//!
//! Causes are recorded first, trimmed next, and worded last: a grade never builds a step, let alone a sentence.

mod export;
mod history;
mod ladder;
mod moves;
mod own;
mod plan;
mod prune;
mod replay;
mod run;
mod singles;
#[cfg(test)]
mod tests;
mod trim;
mod walkthrough;
mod what_if;

use std::rc::Rc;

use ladder::Ladder;
pub use moves::{MoveError, Moves, OpenMove};
pub use own::Deduction;
pub(crate) use plan::Hunt;
pub(crate) use run::{Ending, Policy, Until};
pub(crate) use trim::Goal;
pub(crate) use walkthrough::{Effort, Walkthrough};
#[cfg(test)]
pub(crate) use what_if::{LONG as LONG_WHAT_IF, MAX_CASES, SHORT as SHORT_WHAT_IF};
use what_if::{WhatIf, WhatIfs};

use crate::board::{Board, CellId, Effect, Group, GroupId, State};
use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Digits, Puzzle};
use crate::options::Options;
use crate::rulebook::Rulebook;
use crate::step::{Rule, Step};
use crate::techniques::{self, Argument, Finds, Found, Scan, Wanted};
use crate::wording;

/// A puzzle in the course of being solved, one move at a time.
///
/// It is cheap to clone, since clones share what they have in common. For that reason it stays on one thread.
///
/// ```
/// use cagewise::{Options, Puzzle, Solver};
///
/// let puzzle: Puzzle = "3/ A1 B1 \n 2 C1 \n 5+ A2 A3 \n 3x B2 C2 \n 1- B3 C3".parse()?;
/// let mut solver = Solver::new(&puzzle, &Options::default());
/// while let Some(easiest) = solver.moves().next() {
///     solver.apply(&easiest)?;
/// }
/// assert!(solver.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    setting: Rc<Setting>,
    board: Rc<Board>,
    start: Rc<State>,
    state: State,
    log: Rc<Vec<Entry>>,
    ladder: Ladder,
    /// One for each digit that was scouted for.
    hunts: Vec<Hunt>,
    /// Absent inside a what-if, which makes no what-if of its own, nor any hidden cage or list.
    what_ifs: Option<WhatIfs>,
}

struct Setting {
    /// Its progress is the position that the log starts from.
    puzzle: Puzzle,
    options: Options,
}

/// One deduction in the log.
#[derive(Clone)]
struct Entry {
    rule: Rule,
    /// The rule's rank in the rulebook in use.
    rank: u32,
    argument: Rc<dyn Argument>,
    /// The argument again, if it is a what-if or cases.
    what_if: Option<Rc<WhatIf>>,
    effect: Effect,
    /// Groups whose list it shortens, but does not state as a fact, since no later step reads it.
    unread: Vec<GroupId>,
}

type Entries = Vec<Entry>;

impl Entry {
    #[inline]
    fn new(rule: Rule, book: &Rulebook, Found { argument, effect }: Found) -> Self {
        Self { rule, rank: book.rank(rule), argument, what_if: None, effect, unread: Vec::new() }
    }

    /// The same argument, as it concludes in another position.
    #[inline]
    fn with_effect(&self, effect: Effect) -> Self {
        Self { argument: self.argument.clone(), what_if: self.what_if.clone(), effect, unread: Vec::new(), ..*self }
    }
}

impl Solver {
    /// Starts from the givens and the player's progress, with the rules that the options allow.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Self {
        Self::at(options.tidied(puzzle), options)
    }

    /// Starts from the givens alone.
    pub fn from_givens(puzzle: &Puzzle, options: &Options) -> Self {
        Self::at(Puzzle { progress: Default::default(), ..puzzle.clone() }, options)
    }

    fn at(puzzle: Puzzle, options: &Options) -> Self {
        let board = Board::new(&puzzle);
        let (state, rules) = (board.start(&puzzle), options.techniques());
        Self {
            ladder: Ladder::fresh(&rules, &board, &state),
            what_ifs: Some(WhatIfs::new(puzzle.size)),
            setting: Rc::new(Setting { puzzle, options: options.clone() }),
            board: Rc::new(board),
            start: Rc::new(state.clone()),
            state,
            log: Rc::default(),
            hunts: Vec::new(),
        }
    }

    /// The puzzle, with the position that the solver started from as its progress.
    pub fn puzzle(&self) -> &Puzzle {
        &self.setting.puzzle
    }

    /// The digits that the cell may still hold; none if the grid has no such cell.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.id_of(cell).map_or(Digits::NONE, |cell| self.state.digits(cell))
    }

    /// The digit placed in the cell.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.id_of(cell)
            .filter(|&cell| self.state.placed.contains(cell))
            .and_then(|cell| self.state.digits(cell).single())
    }

    /// The combinations that no move has struck from the cell's cage, each in rising order. `None` if the cell has no
    /// cage, or while the cage has too many to list.
    pub fn combinations(&self, cell: Cell) -> Option<Vec<Vec<u8>>> {
        let cage = self.board.cage_at(self.id_of(cell)?)?;
        let group = self.board.current(&self.state, cage);
        let combos = self.state.combos(&self.board, group).map(|combo| combo.iter().collect());
        self.board.groups[group].is_listed().then(|| combos.collect())
    }

    /// Whether every cell is placed, and no house or clue is broken.
    pub fn is_solved(&self) -> bool {
        let holds = |cage: &Group| {
            let digits: Option<Vec<u8>> = cage.cells.iter().map(|&cell| self.state.digits(cell).single()).collect();
            digits.is_some_and(|digits| cage.accepts(&digits))
        };
        self.state.placed == self.board.cells
            && self.state.emptied.is_empty()
            && self.board.groups[..self.board.cage_count].iter().all(holds)
            && self.board.keeps_relations(&self.state)
    }

    /// Whether the last move showed that the position has no solution. No move follows one that does.
    pub fn is_contradicted(&self) -> bool {
        self.log.last().is_some_and(|entry| entry.effect.contradiction)
    }

    /// Every move made so far, in words.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = export::steps(&self.board, &self.start, &self.log);
        wording::narrate(self.puzzle(), &mut steps, self.options().style, self.options().book());
        steps
    }

    pub(crate) fn options(&self) -> &Options {
        &self.setting.options
    }

    /// Tries these rules from now on, in this order.
    pub(crate) fn using(self, rules: &[Rule]) -> Self {
        Self { ladder: Ladder::fresh(rules, &self.board, &self.state), ..self }
    }

    /// The rule of each move made.
    pub(crate) fn rules_used(&self) -> impl Iterator<Item = Rule> {
        self.log.iter().map(|entry| entry.rule)
    }

    fn id_of(&self, cell: Cell) -> Option<CellId> {
        (cell.row().max(cell.column()) <= self.board.size).then(|| self.board.id_of(cell))
    }

    /// A solver for which this position is the start, which makes no what-if, hidden cage or list.
    fn branch(&self, state: State, ladder: Ladder) -> Self {
        let (setting, board, start) = (self.setting.clone(), self.board.clone(), Rc::new(state.clone()));
        Self { setting, board, start, state, log: Rc::default(), ladder, hunts: Vec::new(), what_ifs: None }
    }

    /// The simplest move of the first rule that has one.
    fn easiest(&mut self, budget: &mut Budget) -> Result<Option<Entry>, OutOfWork> {
        Ok(self.find(0, Wanted::Simplest, budget)?.1.pop())
    }

    /// The moves of the first rule from this rung on that has any, and the rung after it. The rules before `from` must
    /// have been asked since the last move.
    fn find(&mut self, from: usize, wanted: Wanted, budget: &mut Budget) -> Result<(usize, Entries), OutOfWork> {
        for rung in from..self.ladder.len() {
            let entries = self.ask(rung, wanted, budget)?;
            if !entries.is_empty() {
                return Ok((rung + 1, entries));
            }
        }
        Ok((self.ladder.len(), Entries::new()))
    }

    /// The moves of the rule on this rung.
    #[inline]
    fn ask(&mut self, rung: usize, wanted: Wanted, budget: &mut Budget) -> Result<Entries, OutOfWork> {
        let (rule, mut found) = (self.ladder.rule(rung), Finds::new());
        if what_if::is_what_if(rule) {
            self.ladder.brief(rung);
            return self.what_ifs_of(rule, wanted, budget);
        }
        self.scan(rung, wanted, &mut found, budget)?;
        if found.is_empty() {
            return Ok(Entries::new());
        }
        Ok(found.drain(..).map(|found| Entry::new(rule, self.options().book(), found)).collect())
    }

    /// Makes the simplest move of the direct rule on this rung, and says whether it had one.
    #[inline]
    fn make_direct_move(&mut self, rung: usize, budget: &mut Budget) -> Result<bool, OutOfWork> {
        let mut found = Finds::new();
        self.scan(rung, Wanted::Simplest, &mut found, budget)?;
        let Some(found) = found.pop() else { return Ok(false) };
        self.commit(Entry::new(self.ladder.rule(rung), self.options().book(), found));
        Ok(true)
    }

    #[inline]
    fn scan(&mut self, rung: usize, wanted: Wanted, found: &mut Finds, budget: &mut Budget) -> Result<(), OutOfWork> {
        let (rule, pending) = self.ladder.brief(rung);
        let (board, state, may_create) = (&*self.board, &self.state, self.what_ifs.is_some());
        techniques::find(rule, &mut Scan { board, state, pending, may_create, wanted, found });
        budget.spend(board.take_work() + u64::from(!found.is_empty()))
    }

    /// A move that was found earlier, with what it concludes now, if that is anything.
    fn refreshed(&self, mut entry: Entry) -> Option<Entry> {
        let Self { board, state, .. } = self;
        let stated = entry.argument.states();
        if stated.is_some_and(|group| !board.has_room() || group.lists.is_some_and(|it| !state.active.contains(it))) {
            return None;
        }
        entry.effect = entry.argument.conclude(board, state);
        entry.effect.creates = entry.effect.creates.filter(|&group| !state.known.contains(group));
        match entry.what_if.clone() {
            _ if entry.effect.is_empty() => None,
            Some(what_if) => what_if.shortened(entry, board, state),
            None => Some(entry),
        }
    }

    /// Makes a move that was found in this very position.
    fn commit(&mut self, entry: Entry) {
        if let Some(group) =
            entry.argument.states().filter(|group| !self.board.present().contains(self.board.id_for(group)))
        {
            Rc::make_mut(&mut self.board).add(group.clone());
        }
        self.ladder.apply(&self.board, &mut self.state, &entry.effect);
        Rc::make_mut(&mut self.log).push(entry);
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.puzzle().cells().map(|cell| (cell, self.candidates(cell)))).finish()
    }
}
