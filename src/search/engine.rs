//! Applies the houses and the rules until nothing changes, and goes back to earlier positions.

use super::goal::Clue;
use super::grid::{Candidates, Clash, Grid, MAX_RULES, Outcome, lowest};
use super::houses::{self, Link, Target};
use super::lanes::{LANES, Lanes, NONE, busy, get};
use super::layout::{Layout, Spot, bits};
use super::rule::{Memo, Origin, Rule};
use super::sets;
use crate::model::Puzzle;

/// Where a clash showed.
#[derive(Clone, Copy)]
enum Culprit {
    House(usize),
    Rule(usize),
}

/// Values that change with the position, and their copies at each position saved.
struct Saved<T> {
    now: Vec<T>,
    earlier: Vec<T>,
}

impl<T: Copy> Saved<T> {
    fn new(now: Vec<T>) -> Self {
        Self { now, earlier: Vec::new() }
    }

    fn save(&mut self) {
        self.earlier.extend_from_slice(&self.now);
    }

    fn undo(&mut self) {
        let start = self.earlier.len() - self.now.len();
        self.now.copy_from_slice(&self.earlier[start..]);
        self.earlier.truncate(start);
    }
}

pub(super) struct Engine {
    pub grid: Grid,
    rules: Vec<Rule>,
    memos: Saved<Memo>,
    links: Vec<Link>,
    /// The digits that each link has already passed on.
    passed: Saved<Lanes>,
    /// The rows of every table.
    fillings: Vec<Lanes>,
    /// The candidates and the number of fillings at each position saved.
    positions: Vec<(Candidates, usize)>,
    /// The work done and not yet paid for.
    pub work: u64,
    culprit: Culprit,
}

impl Engine {
    pub fn new(puzzle: &Puzzle) -> Self {
        let rules = puzzle.cages.len() + 3 * usize::from(puzzle.size);
        Self {
            grid: Grid::new(Layout::new(puzzle)),
            rules: Vec::with_capacity(rules),
            memos: Saved::new(Vec::with_capacity(rules)),
            links: Vec::new(),
            passed: Saved::new(Vec::new()),
            fillings: Vec::with_capacity(512),
            positions: Vec::new(),
            work: 0,
            culprit: Culprit::House(0),
        }
    }

    /// Adds a clue while no position is saved. There is always room for the cages, which come first; a derived sum
    /// that finds none is left out.
    pub fn add(&mut self, clue: Clue, origin: Origin) -> Outcome {
        self.work += 4;
        if let (&[spot], 1) = (&clue.spots[..], clue.added) {
            return self.grid.keep(spot, sets::list(&clue).iter().fold(0, |any, digit| any | digit));
        }
        if self.rules.len() < MAX_RULES {
            let rule = Rule::new(clue, origin, &self.grid.layout)?;
            self.grid.watch(self.rules.len(), &rule.clue.spots);
            self.rules.push(rule);
            self.memos.now.push(Memo::default());
        }
        Ok(())
    }

    /// From now on, follows digits that a house has only where it overlaps another house or a cage.
    pub fn link_houses(&mut self) {
        let cages = self.rules.iter().enumerate().filter(|(_, rule)| rule.is_plain_cage());
        self.links = houses::links(&self.grid.layout, cages.map(|(index, rule)| (index, &rule.clue.spots[..])));
        self.passed = Saved::new(vec![NONE; self.links.len()]);
    }

    pub fn propagate(&mut self) -> Outcome {
        loop {
            while !self.grid.is_at_rest() {
                self.sweep_rules()?;
                self.sweep_houses()?;
            }
            self.follow_links()?;
            if self.grid.is_at_rest() {
                return Ok(());
            }
        }
    }

    /// Applies once each rule that is due, or falls due ahead of the sweep. Letting changes gather saves looks.
    fn sweep_rules(&mut self) -> Outcome {
        let mut from = 0;
        while let Some(index) = self.grid.next_due(from) {
            self.grid.settle(index);
            let (rule, memo) = (&mut self.rules[index], &mut self.memos.now[index]);
            let outcome = rule.apply(memo, &mut self.fillings, &mut self.grid, &mut self.work);
            if outcome.inspect_err(|_| self.culprit = Culprit::Rule(index))? {
                self.grid.settle(index);
            }
            from = index + 1;
        }
        Ok(())
    }

    fn sweep_houses(&mut self) -> Outcome {
        for bank in bits(self.grid.take_due_banks()) {
            self.work += 2;
            if let Err(house) = houses::singles(bank, &mut self.grid) {
                self.culprit = Culprit::House(house);
                return Err(Clash);
            }
        }
        Ok(())
    }

    fn follow_links(&mut self) -> Outcome {
        self.work += self.links.len() as u64 / 2;
        let (mut bank, mut unplaced) = (usize::MAX, NONE);
        for index in 0..self.links.len() {
            let link = &self.links[index];
            if bank != link.bank {
                (bank, unplaced) = (link.bank, houses::unplaced(link.bank, &self.grid));
            }
            let confined = link.confined(&self.grid) & unplaced & !self.passed.now[index];
            self.passed.now[index] |= confined;
            for lane in bits(busy(confined)) {
                self.pass_on(bank * LANES + lane, self.links[index].targets[lane], get(&confined, lane))?;
            }
        }
        Ok(())
    }

    /// The house has these digits only within the target, so the target has them only within the house.
    fn pass_on(&mut self, house: usize, target: Target, digits: u16) -> Outcome {
        self.culprit = Culprit::House(house);
        let index = match target {
            Target::House(other, places) => return self.grid.strike(other.into(), places, digits),
            Target::Rule(index) => usize::from(index),
        };
        let required = &mut self.memos.now[index].required;
        if digits & !*required != 0 {
            *required |= digits;
            self.grid.wake(index);
        }
        for &spot in &self.rules[index].clue.spots {
            if !self.grid.layout.holds(house, spot) {
                self.grid.keep(spot, !digits)?;
            }
        }
        Ok(())
    }

    /// The cells of the house or rule in which the last clash showed.
    pub fn culprits(&self) -> &[Spot] {
        match self.culprit {
            Culprit::House(house) => self.grid.layout.house(house),
            Culprit::Rule(index) => &self.rules[index].clue.spots,
        }
    }

    /// Remembers a position at rest.
    pub fn save(&mut self) {
        self.positions.push((self.grid.candidates, self.fillings.len()));
        self.memos.save();
        self.passed.save();
    }

    /// Goes back to the position saved last, and forgets it.
    pub fn undo(&mut self) {
        let Some((candidates, fillings)) = self.positions.last() else { return };
        self.grid.restore(candidates);
        self.fillings.truncate(*fillings);
        self.positions.pop();
        self.memos.undo();
        self.passed.undo();
    }

    /// The digits of a full grid, in reading order.
    pub fn digits(&self) -> Vec<u8> {
        let mut digits = Vec::with_capacity(self.grid.layout.size.pow(2));
        self.grid.layout.spots().for_each(|spot| digits.push(lowest(self.grid.get(spot)) as u8));
        digits
    }
}
