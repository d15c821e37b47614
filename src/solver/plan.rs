//! Solving as a person does: one digit at a time, by the shortest way to it, and near the last.
//!
//! While there are singles, one is written in. When there are none the solver scouts: it makes every open move of the
//! easiest rules, round after round, until some digits come in sight. It then goes back, and makes only the moves that
//! the cheapest of those digits needs. So each argument is made when it is first needed, from the grid as it then stands.

use std::rc::Rc;

use super::history::History;
use super::singles::{Waiting, distance};
use super::trim::way_to;
use super::{Entry, Solver};
use crate::board::{CellId, CellSet, GroupSet, State};
use crate::budget::{Budget, OutOfWork};
use crate::step::Level;
use crate::techniques::{Wanted, is_single, place_some_singles};

/// If scouting took more units of work than this, all its moves are kept, so that none must be found again. The trim
/// drops those that no later digit needs.
const COSTLY: u64 = 20_000;
/// How many of the digits in sight are compared, the first seen first.
const MOST_WAYS: usize = 8;
/// A way's price is divided by this many digits and those that it sets free, of which only so many count.
const BASE_GAIN: usize = 20;
const MOST_GAIN: usize = 20;

/// How hard it was to come by a digit where no single was open.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hunt {
    pub cell: CellId,
    /// How many cells could have been placed as soon.
    pub in_sight: u32,
    /// The rounds of moves that had to wait for each other.
    pub rounds: u32,
    /// Whether the beginner's rules ran out on the way.
    pub outran_beginner: bool,
    /// For each number of candidates, the open cells that still had so many when the digit came in sight.
    pub cells_with: [u16; 17],
}

/// A move that places a digit, and how many of the scout's moves came before it.
struct Sighting {
    after: usize,
    entry: Entry,
}

impl Solver {
    /// Makes the moves that lead to one more digit, and says whether it made any move.
    pub(super) fn next_digit(&mut self, waiting: &mut Waiting, budget: &mut Budget) -> Result<bool, OutOfWork> {
        if let Some(single) = self.next_single(waiting, budget)? {
            self.commit(single);
            return Ok(true);
        }
        let (before, ladder, from, work) = (self.state.clone(), self.ladder.clone(), self.log.len(), budget.left());
        let present = self.board.present();
        let (sightings, rounds) = self.scout(budget)?;
        let hunt = self.hunt(from, &sightings, rounds);
        let Some(way) = self.cheapest_way(&before, from, sightings) else { return Ok(self.log.len() > from) };
        self.hunts.extend(way.last().and_then(|last| last.effect.place).map(|(cell, _)| Hunt { cell, ..hunt }));
        if work - budget.left() > COSTLY || self.log[from..].iter().any(|entry| entry.what_if.is_some()) {
            self.follow(way.into_iter().next_back());
            return Ok(true);
        }
        let scouted = Rc::make_mut(&mut self.log).split_off(from);
        let stated = way.iter().filter_map(|entry| Some(self.board.id_for(entry.argument.states()?))).collect();
        // An argument that needs only a cage's clue may still name the cage by the list that the scout made of it.
        let clues: GroupSet = way.iter().flat_map(|entry| entry.argument.reads(&self.board).clues).collect();
        let named = (self.board.present() - present).iter().filter(|&it| clues.contains(self.board.root(it))).collect();
        let (after, scouts_ladder) =
            (std::mem::replace(&mut self.state, before), std::mem::replace(&mut self.ladder, ladder));
        let placed = self.state.placed;
        self.follow(way);
        if self.state.placed == placed {
            // An argument concluded less from more candidates than the trim foresaw.
            Rc::make_mut(&mut self.log).splice(from.., scouted);
            (self.state, self.ladder) = (after, scouts_ladder);
        } else {
            let unused = self.board.present() - present - stated - named;
            if !unused.is_empty() {
                Rc::make_mut(&mut self.board).forget(unused);
            }
        }
        Ok(true)
    }

    fn hunt(&self, from: usize, sightings: &[Sighting], rounds: u32) -> Hunt {
        let in_sight: CellSet = sightings.iter().filter_map(|seen| Some(seen.entry.effect.place?.0)).collect();
        let level_of = |entry: &Entry| self.options().book().level(entry.rule);
        let outran_beginner = self.log[from..].iter().any(|entry| level_of(entry) > Level::Beginner);
        let mut hunt = Hunt { in_sight: in_sight.len() as u32, rounds, outran_beginner, ..Hunt::default() };
        self.state.open.iter().for_each(|cell| hunt.cells_with[self.state.digits(cell).len()] += 1);
        hunt
    }

    fn follow(&mut self, way: impl IntoIterator<Item = Entry>) {
        for entry in way {
            if let Some(entry) = self.refreshed(entry) {
                self.commit(entry);
            }
        }
    }

    /// Makes moves, but places nothing, until some digits can be placed or no move is left. Gives those, and
    /// the rounds that it took.
    fn scout(&mut self, budget: &mut Budget) -> Result<(Vec<Sighting>, u32), OutOfWork> {
        let setting = self.setting.clone();
        let level_of = |rule| setting.options.book().level(rule);
        // A round tries all the rules of a routine level. Any other rule is tried only when all before it have nothing.
        let (mut routine, mut sightings, mut rounds) = (Level::Beginner, Vec::<Sighting>::new(), 0);
        loop {
            let (before, is_last_round) = (self.log.len(), !sightings.is_empty());
            rounds += u32::from(!is_last_round);
            for rung in 0..self.ladder.len() {
                let rule = self.ladder.rule(rung);
                if is_last_round && !is_single(rule) {
                    return Ok((sightings, rounds));
                }
                if level_of(rule) > routine && (self.log.len() > before || !sightings.is_empty()) {
                    break;
                }
                routine = routine.max(level_of(rule).min(Level::Easy));
                // Hard moves are costly to find, and one is often enough.
                let wanted = if level_of(rule) < Level::Hard { Wanted::All } else { Wanted::Simplest };
                let after = self.log.len();
                for entry in self.ask(rung, wanted, budget)? {
                    let is_same = |seen: &Sighting| seen.entry.effect == entry.effect && seen.entry.rule == rule;
                    match entry.effect.place {
                        Some(_) if sightings.iter().any(is_same) || self.runs_ahead(&entry) => {}
                        Some(_) => sightings.push(Sighting { after, entry }),
                        None if self.log.len() == after => self.commit(entry),
                        None => self.follow([entry]),
                    }
                    if self.is_contradicted() {
                        return Ok((Vec::new(), rounds));
                    }
                }
            }
            if self.log.len() == before {
                return Ok((sightings, rounds));
            }
        }
    }

    /// Of the moves from `from` on, those that the cheapest digit needs, and the move that places it.
    fn cheapest_way(&self, start: &State, from: usize, mut sightings: Vec<Sighting>) -> Option<Vec<Entry>> {
        let last = self.last_digit();
        let distance = |entry: &Entry| entry.effect.place.map_or(0, |(cell, _)| distance(&self.board, last, cell));
        sightings.sort_by_key(|sighting| (sighting.after, distance(&sighting.entry)));
        sightings.truncate(MOST_WAYS);
        let mut best = None::<(u64, Vec<Entry>)>;
        for together in sightings.chunk_by(|a, b| a.after == b.after) {
            let mut history = History::new(&self.board, start, &self.log[from..together[0].after]);
            for Sighting { entry, .. } in together {
                let way = way_to(&mut history, entry);
                let price = way.iter().map(|entry| self.price(entry)).sum::<u64>() + distance(entry) as u64;
                let cost = |freed: usize| 1000 * price / (BASE_GAIN + freed) as u64;
                let is_best = |cost: u64| best.as_ref().is_none_or(|best| cost < best.0);
                if is_best(cost(MOST_GAIN)) {
                    let cost = cost(if sightings.len() == 1 { 0 } else { self.digits_freed(start, &way) });
                    best = if is_best(cost) { Some((cost, way)) } else { best };
                }
            }
        }
        best.map(|(_, way)| way)
    }

    /// About how many words a reader needs for the step.
    fn price(&self, entry: &Entry) -> u64 {
        let weight = u64::from(self.options().book().weight(entry.rule));
        if is_single(entry.rule) {
            return weight;
        }
        let size = entry.argument.size(&self.board, &self.state);
        3 * (2 + weight + u64::from(size.cases + size.terms))
    }

    /// How many digits fall once these moves are made, with singles alone, up to the most that count.
    fn digits_freed(&self, start: &State, way: &[Entry]) -> usize {
        let (mut state, mut changed) = (start.clone(), CellSet::EMPTY);
        way.iter().for_each(|entry| state.apply(&self.board, &entry.effect, &mut |cell, _| changed.insert(cell)));
        place_some_singles(&self.board, &mut state, changed, MOST_GAIN - 1);
        (state.placed - start.placed).len()
    }
}
