//! Applies the houses and the clues until nothing changes, and goes back to earlier positions.

use super::bounds::Bounds;
use super::goal::Clue;
use super::grid::{Candidates, Clash, Grid, MAX_RULES, Outcome, Task, is_single, lowest};
use super::lanes::{LANES, Lanes};
use super::layout::{Layout, Spot, spot};
use super::sets::Sets;
use super::table::Table;
use crate::model::Puzzle;

enum Method {
    Sets(Sets),
    /// Bounds, until the fillings are at most about this many and are listed.
    Fillings(Option<Bounds>, u64),
}

struct Rule {
    clue: Clue,
    method: Method,
}

/// What a rule knows about the present position.
#[derive(Clone, Copy, Default)]
struct Memo {
    struck: Lanes,
    table: Table,
}

pub(super) struct Engine {
    pub grid: Grid,
    rules: Vec<Rule>,
    memos: Vec<Memo>,
    fillings: Vec<Lanes>,
    saved: Vec<(Candidates, usize)>,
    saved_memos: Vec<Memo>,
    /// The work done and not yet paid for.
    pub work: u64,
    /// The house or rule that was looked at last.
    last: Option<Task>,
}

impl Engine {
    pub fn new(puzzle: &Puzzle) -> Self {
        let rules = puzzle.cages.len() * 2;
        Self {
            grid: Grid::new(Layout::new(puzzle)),
            rules: Vec::with_capacity(rules),
            memos: Vec::with_capacity(rules),
            fillings: Vec::new(),
            saved: Vec::new(),
            saved_memos: Vec::new(),
            work: 0,
            last: None,
        }
    }

    pub fn add_puzzle(&mut self, puzzle: &Puzzle) -> Outcome {
        for (&cell, &digit) in &puzzle.givens {
            self.grid.keep(spot(cell), 1 << (digit - 1))?;
        }
        let (digits, killer) = (self.grid.layout.digits, puzzle.kind == crate::model::Kind::Killer);
        for cage in &puzzle.cages {
            if killer && cage.cells.len() > self.grid.layout.size {
                return Err(Clash);
            }
            self.add(Clue::of_cage(cage, digits), 1500)?;
        }
        Ok(())
    }

    /// Adds a clue, whose fillings are listed once there are about `few`. No position may be saved. There is always
    /// room for the cages; a derived clue that finds none is left out.
    pub fn add(&mut self, mut clue: Clue, few: u64) -> Outcome {
        self.work += 1;
        let layout = &self.grid.layout;
        if let (&[spot], 1) = (&clue.spots[..], clue.added) {
            return self.grid.keep(spot, super::sets::list(&clue).iter().fold(0, |any, digit| any | digit));
        }
        if self.rules.len() == MAX_RULES {
            return Ok(());
        }
        let method = if clue.added == clue.spots.len() && layout.all_differ(&clue.spots) {
            Method::Sets(Sets::new(&clue, layout)?)
        } else {
            let _ = &mut clue;
            Method::Fillings(None, few)
        };
        self.grid.watch(self.rules.len(), &clue.spots);
        self.rules.push(Rule { clue, method });
        self.memos.push(Memo::default());
        Ok(())
    }

    pub fn propagate(&mut self) -> Outcome {
        while let Some(task) = self.grid.next_task()? {
            self.last = Some(task);
            self.work += 1;
            match task {
                Task::House(house) => self.grid.hidden_singles(house)?,
                Task::Rule(rule) => self.apply(rule)?,
            }
        }
        Ok(())
    }

    fn apply(&mut self, index: usize) -> Outcome {
        let (Rule { clue, method }, memo, grid) = (&mut self.rules[index], &mut self.memos[index], &mut self.grid);
        match method {
            Method::Sets(sets) => {
                self.work += sets.cost();
                sets.filter(&clue.spots, &mut memo.struck, grid)?;
            }
            Method::Fillings(bounds, few) => {
                if memo.table.live == 0 {
                    if !few_fillings(clue, grid, *few) {
                        self.work += (clue.spots.len() * clue.goals.len()) as u64 / 2;
                        return bounds.get_or_insert_with(|| Bounds::new(clue, &grid.layout)).filter(clue, grid);
                    }
                    memo.table = Table::new(clue, grid, &mut self.fillings);
                    self.work += 4 + u64::from(memo.table.live) / 4;
                }
                self.work += u64::from(memo.table.live) / 16;
                memo.table.filter(&mut self.fillings, &mut memo.struck, grid)?;
            }
        }
        grid.settle(index);
        Ok(())
    }

    /// The cells of the house or rule that led to the last clash.
    pub fn culprits(&self) -> &[Spot] {
        match self.last {
            Some(Task::House(house)) => self.grid.layout.house(house),
            Some(Task::Rule(rule)) => &self.rules[rule].clue.spots,
            None => &[],
        }
    }

    /// Remembers a position at rest.
    pub fn save(&mut self) {
        self.saved.push((self.grid.candidates, self.fillings.len()));
        self.saved_memos.extend_from_slice(&self.memos);
    }

    /// Goes back to the position saved last, and forgets it.
    pub fn undo(&mut self) {
        let Some((candidates, fillings)) = self.saved.last() else { return };
        self.grid.restore(candidates);
        self.fillings.truncate(*fillings);
        self.saved.pop();
        let start = self.saved_memos.len() - self.memos.len();
        self.memos.copy_from_slice(&self.saved_memos[start..]);
        self.saved_memos.truncate(start);
    }

    /// The digits of a full grid, in reading order.
    pub fn digits(&self) -> Vec<u8> {
        let mut digits = Vec::with_capacity(self.grid.layout.size.pow(2));
        self.grid.layout.spots().for_each(|spot| digits.push(lowest(self.grid.get(spot)) as u8));
        digits
    }
}

/// Whether the open cells fit in a table, and listing them takes at most `few` tries.
fn few_fillings(clue: &Clue, grid: &Grid, few: u64) -> bool {
    let allowed = clue.goals.iter().fold(0, |any, goal| any | goal.allowed);
    let (mut open, mut tries, mut last) = (0, 1u64, 1);
    for digits in clue.spots.iter().map(|&spot| grid.get(spot)).filter(|&digits| !is_single(digits)) {
        (open, tries, last) = (open + 1, tries.saturating_mul(last), (digits & allowed).count_ones().into());
    }
    (1..=LANES).contains(&open) && tries <= few
}
