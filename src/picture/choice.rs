//! Lets the solver choose among the readings of a grid. They are tried from the cheapest up, and one that has no
//! solution, or several, costs more: a published puzzle has exactly one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use itertools::Itertools;

use super::convention::{Convention, Givens, Seen};
use super::digits::Figure;
use super::layout::{self, Area, Layout, Role};
use crate::budget::Budget;
use crate::model::{Cage, Cell, Kind, Op, Puzzle, Verdict};
use crate::search;

const MOST_READINGS: usize = 3000;
/// The work for all the readings of a grid, and for any one.
const WORK: u64 = 12_000_000;
const WORK_FOR_ONE: u64 = 4_000_000;
/// A reading that also has one solution is a rival if it costs at most this much more than the best.
const RIVALRY: f32 = 5.0;

/// All but the last details of a reading.
#[derive(Debug)]
pub(super) struct Frame<'s> {
    pub seen: &'s Seen,
    pub convention: Convention,
    pub givens: Givens,
    pub layout: Rc<Layout>,
}

/// One way to read a whole grid.
#[derive(Clone, Debug)]
pub(super) struct Reading<'s> {
    pub frame: Rc<Frame<'s>>,
    /// Which role each area takes, and then which reading each figure.
    picks: Vec<u8>,
    pub cost: f32,
    pub verdict: Verdict,
    /// In reading order, if there is just one.
    solution: Option<Vec<u8>>,
}

/// The best reading, and its rivals.
pub(super) fn choose(seen: &Seen) -> Option<(Reading<'_>, Vec<Reading<'_>>)> {
    let mut readings = firsts(seen);
    // A cost is never negative, so its bits sort as it does. A reading varies only the picks from its own last on.
    let entry = |index: usize, reading: &Reading<'_>, from: usize| Reverse((reading.cost.abs().to_bits(), index, from));
    let mut open: BinaryHeap<_> = readings.iter().enumerate().map(|(index, first)| entry(index, first, 0)).collect();
    let (mut budget, mut tried, mut bar) = (Budget::new(WORK, None), Vec::new(), f32::INFINITY);
    while let Some(Reverse((_, index, from))) = open.pop() {
        let mut reading = readings[index].clone();
        if reading.cost > bar || tried.len() == MOST_READINGS || budget.left() == 0 {
            break;
        }
        for slot in from..reading.picks.len() {
            if let Some(next) = reading.varied(slot).filter(|next| next.cost <= bar) {
                open.push(entry(readings.len(), &next, slot));
                readings.push(next);
            }
        }
        budget.lend(WORK_FOR_ONE, |budget| reading.judge(budget));
        bar = bar.min(reading.score() + if reading.verdict == Verdict::Unique { RIVALRY } else { 0.0 });
        tried.push(reading);
    }
    let best = tried.remove(tried.iter().position_min_by(|one, other| one.score().total_cmp(&other.score()))?);
    tried.retain(|rival| rival.verdict == Verdict::Unique && rival.cost < best.score() + RIVALRY);
    Some((best, tried))
}

/// The cheapest reading in each frame.
fn firsts(seen: &Seen) -> Vec<Reading<'_>> {
    let mut firsts = Vec::new();
    for (convention, oddness) in seen.conventions() {
        for layout in layout::likeliest(seen, convention).into_iter().map(Rc::new) {
            for (givens, cost) in seen.givens(convention.kind()) {
                let (picks, cost) = (vec![0; layout.areas.len() + seen.figures.len()], oddness + layout.cost + cost);
                let frame = Rc::new(Frame { seen, convention, givens, layout: layout.clone() });
                firsts.push(Reading { frame, picks, cost, verdict: Verdict::Unknown, solution: None });
            }
        }
    }
    firsts
}

impl<'s> Reading<'s> {
    fn score(&self) -> f32 {
        self.cost
            + match self.verdict {
                Verdict::Unique => 0.0,
                Verdict::Unknown => 4.0,
                Verdict::Multiple => 8.0,
                _ => 15.0,
            }
    }

    /// The reading with the next pick in one slot.
    fn varied(&self, slot: usize) -> Option<Self> {
        let (areas, pick) = (&self.frame.layout.areas, usize::from(self.picks[slot]));
        let dearer = match slot.checked_sub(areas.len()).map(|index| &self.frame.seen.figures[index]) {
            None => areas[slot].roles.get(pick + 1)?.1 - areas[slot].roles[pick].1,
            Some(figure) if self.is_given(figure) => figure.readings.get(pick + 1)?.1 - figure.readings[pick].1,
            Some(_) => return None,
        };
        let mut next = Self { cost: self.cost + dearer, ..self.clone() };
        next.picks[slot] += 1;
        Some(next)
    }

    pub fn areas(&self) -> impl Iterator<Item = (&Area, Role)> {
        self.frame.layout.areas.iter().zip(&self.picks).map(|(area, &pick)| (&**area, area.roles[usize::from(pick)].0))
    }

    /// Each figure, with its digit and the cost of that.
    pub fn figures(&self) -> impl Iterator<Item = (&'s Figure, (Option<u8>, f32))> {
        let picks = &self.picks[self.frame.layout.areas.len()..];
        self.frame.seen.figures.iter().zip(picks).map(|(figure, &pick)| (figure, figure.readings[usize::from(pick)]))
    }

    pub fn is_given(&self, figure: &Figure) -> bool {
        self.frame.givens.has(figure)
            || self.areas().any(|(area, role)| role == Role::Uncaged && area.cells == [figure.cell])
    }

    /// The cage that an area stands for. An unread clue is worked out from the solution, if there is one.
    pub fn cage(&self, area: &Area, role: Role) -> Option<Cage> {
        let (seen, cells) = (self.frame.seen, area.cells.iter().copied());
        match role {
            Role::Cage(_, clue, op) => Some(Cage::new(clue.target, op, cells)),
            Role::Uncaged => None,
            Role::Unread => {
                let solution = self.solution.as_ref()?;
                let digits = cells.clone().map(|cell| solution[cell.index(seen.size)]).collect_vec();
                let clues = cells.clone().flat_map(|cell| &seen.at(cell).clues);
                let ops = clues.filter_map(|&(clue, _)| self.frame.convention.op(clue, digits.len())).map(|(op, _)| op);
                let mut ops = ops.chain([Op::Add]).filter(|&op| op != Op::Hidden);
                ops.find_map(|op| Some(Cage::new(op.result(&digits)?, op, cells.clone())))
            }
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let cages = self.areas().filter_map(|(area, role)| self.cage(area, role)).collect();
        let mut puzzle = Puzzle::assemble(self.frame.convention.kind(), self.frame.seen.size, cages);
        for (figure, (digit, _)) in self.figures() {
            let digits = if self.is_given(figure) { &mut puzzle.givens } else { &mut puzzle.progress.digits };
            digits.extend(digit.map(|digit| (figure.cell, digit)));
        }
        let is_bare = |cell: &Cell| !puzzle.givens.contains_key(cell);
        let uncaged =
            self.areas().filter(|&(area, role)| !matches!(role, Role::Cage(..)) && self.cage(area, role).is_none());
        puzzle.partial = uncaged.flat_map(|(area, _)| &area.cells).any(is_bare);
        puzzle
    }

    fn judge(&mut self, budget: &mut Budget) {
        let mut puzzle = self.puzzle();
        if puzzle.kind == Kind::Killer {
            let unread =
                self.areas().filter(|&(area, role)| role == Role::Unread && area.cells.len() <= puzzle.size.into());
            puzzle.cages.extend(unread.map(|(area, _)| Cage::without_clue(area.cells.iter().copied())).collect_vec());
        }
        let solutions = if is_total_off(&puzzle) { Ok(Vec::new()) } else { search::solutions(&puzzle, 2, budget) };
        (self.verdict, self.solution) = match solutions.as_deref() {
            Ok([]) => (Verdict::None, None),
            Ok([only]) => (Verdict::Unique, Some(only.clone())),
            Ok(_) => (Verdict::Multiple, None),
            Err(_) => (Verdict::Unknown, None),
        };
    }
}

/// Most wrong readings of a puzzle of sums fail here, at no cost in search.
fn is_total_off(puzzle: &Puzzle) -> bool {
    let sums = puzzle.cages.iter().filter(|cage| matches!(cage.op, Op::Add | Op::Equal));
    let (cells, total) = sums.fold((0, 0), |(cells, total), cage| (cells + cage.cells.len(), total + cage.target));
    cells == usize::from(puzzle.size).pow(2) && total != u64::from(puzzle.size) * puzzle.house_total() as u64
}
