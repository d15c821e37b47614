//! Applies the houses and the handlers until nothing changes, and goes back to earlier positions.

use super::constraint::Constraint;
use super::geometry::{Geometry, Spot};
use super::grid::{Clash, Grid, Outcome, SLOTS, lowest};
use super::handler::{Handler, Memo, Origin};
use super::houses::{self, Link, Partner};
use super::lanes::{LANES, Lanes, NONE, busy, get};
use super::sets;
use crate::model::{Puzzle, bits};

/// Where a clash showed.
#[derive(Clone, Copy)]
enum Culprit {
    House(usize),
    Handler(usize),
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
    handlers: Vec<Handler>,
    memos: Saved<Memo>,
    links: Vec<Link>,
    /// The digits that each link has already passed on.
    passed: Saved<Lanes>,
    /// The rows of every table.
    fillings: Vec<Lanes>,
    /// The candidates and the number of fillings at each position saved.
    earlier_candidates: Vec<u16>,
    earlier_fillings: Vec<usize>,
    /// The work done and not yet paid for.
    pub work: u64,
    culprit: Culprit,
}

impl Engine {
    pub fn new(puzzle: &Puzzle) -> Self {
        let handlers = puzzle.cages.len() + 3 * usize::from(puzzle.size);
        Self {
            grid: Grid::new(Geometry::new(puzzle)),
            handlers: Vec::with_capacity(handlers),
            memos: Saved::new(Vec::with_capacity(handlers)),
            links: Vec::new(),
            passed: Saved::new(Vec::new()),
            fillings: Vec::with_capacity(512),
            earlier_candidates: Vec::new(),
            earlier_fillings: Vec::new(),
            work: 0,
            culprit: Culprit::House(0),
        }
    }

    /// Adds a constraint while no position is saved. A derived sum is not worth a shared slot, and is left out.
    pub fn add(&mut self, constraint: Constraint, origin: Origin) -> Outcome {
        self.work += 4;
        if let (&[spot], 1, None) = (&constraint.spots[..], constraint.added, constraint.trial) {
            return self.grid.keep(spot, sets::list(&constraint).iter().fold(0, |any, digit| any | digit));
        }
        if origin == Origin::Clue || self.handlers.len() < SLOTS {
            let handler = Handler::new(constraint, origin, &self.grid.geometry)?;
            self.grid.watch(self.handlers.len(), &handler.constraint.spots);
            self.handlers.push(handler);
            self.memos.now.push(Memo::default());
        }
        Ok(())
    }

    /// From now on, follows digits that a house has only where it overlaps another house or a cage.
    pub fn link_houses(&mut self) {
        let cages = self.handlers.iter().enumerate().filter(|(_, handler)| handler.is_clue_of_sets());
        self.links =
            houses::links(&self.grid.geometry, cages.map(|(index, handler)| (index, &handler.constraint.spots[..])));
        self.passed = Saved::new(vec![NONE; self.links.len()]);
    }

    pub fn propagate(&mut self) -> Outcome {
        loop {
            while !self.grid.is_at_rest() {
                self.sweep_handlers()?;
                self.sweep_houses()?;
            }
            self.follow_links()?;
            if self.grid.is_at_rest() {
                return Ok(());
            }
        }
    }

    /// Applies once each handler that is due, or falls due ahead of the sweep. Letting changes gather saves looks.
    fn sweep_handlers(&mut self) -> Outcome {
        let mut from = 0;
        while let Some(slot) = self.grid.next_due(from) {
            self.grid.settle(slot);
            let rests = self.apply(slot)?;
            if slot + SLOTS < self.handlers.len() {
                self.apply_sharing(slot)?;
            } else if rests {
                self.grid.settle(slot);
            }
            from = slot + 1;
        }
        Ok(())
    }

    /// Applies the later handlers of a slot. It stays due if they change anything, as they may have woken each other.
    #[cold]
    fn apply_sharing(&mut self, slot: usize) -> Outcome {
        (slot + SLOTS..self.handlers.len()).step_by(SLOTS).try_for_each(|index| self.apply(index).map(drop))
    }

    #[inline(always)]
    fn apply(&mut self, index: usize) -> Result<bool, Clash> {
        let (handler, memo) = (&mut self.handlers[index], &mut self.memos.now[index]);
        let outcome = handler.apply(memo, &mut self.fillings, &mut self.grid, &mut self.work);
        outcome.inspect_err(|_| self.culprit = Culprit::Handler(index))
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
                self.pass_on(bank * LANES + lane, self.links[index].partners[lane], get(&confined, lane))?;
            }
        }
        Ok(())
    }

    /// The house has these digits only within the partner, so the partner has them only within the house.
    fn pass_on(&mut self, house: usize, partner: Partner, digits: u16) -> Outcome {
        self.culprit = Culprit::House(house);
        let index = match partner {
            Partner::House(other, places) => return self.grid.strike(other.into(), places, digits),
            Partner::Handler(index) => usize::from(index),
            // An earlier link has just taken the digits' last places in the house.
            Partner::Nothing => return Err(Clash),
        };
        let required = &mut self.memos.now[index].required;
        if digits & !*required != 0 {
            *required |= digits;
            self.grid.wake(index % SLOTS);
        }
        for &spot in &self.handlers[index].constraint.spots {
            if !self.grid.geometry.holds(house, spot) {
                self.grid.keep(spot, !digits)?;
            }
        }
        Ok(())
    }

    /// The cells of the house or handler in which the last clash showed.
    pub fn culprits(&self) -> &[Spot] {
        match self.culprit {
            Culprit::House(house) => self.grid.geometry.house(house),
            Culprit::Handler(index) => &self.handlers[index].constraint.spots,
        }
    }

    /// Remembers a position at rest.
    pub fn save(&mut self) {
        self.grid.save(&mut self.earlier_candidates);
        self.earlier_fillings.push(self.fillings.len());
        self.memos.save();
        self.passed.save();
    }

    /// Goes back to the position saved last, and forgets it.
    pub fn undo(&mut self) {
        let Some(fillings) = self.earlier_fillings.pop() else { return };
        self.fillings.truncate(fillings);
        self.grid.undo(&mut self.earlier_candidates);
        self.memos.undo();
        self.passed.undo();
    }

    /// The digits of a full grid, in reading order.
    pub fn digits(&self) -> Vec<u8> {
        let mut digits = Vec::with_capacity(self.grid.geometry.size.pow(2));
        self.grid.geometry.spots().for_each(|spot| digits.push(lowest(self.grid.get(spot)) as u8));
        digits
    }
}
