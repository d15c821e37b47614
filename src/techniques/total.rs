//! Adding and subtracting known totals so that all but a few cells cancel.
//!
//! Every house, sum cage and hidden cage is an equation, and so is any sum of their multiples. One cell left is
//! placed; several become a hidden cage that every cage rule can use.

use smallvec::SmallVec;

use super::{Argument, Citing, Found, Need, Reads, Scan, Size};
use crate::board::{Board, CellId, CellSet, Clue, Effect, Group, GroupId, Sign, State, bits};
use crate::cages::Equation;
use crate::step::reason::{Known, Term};
use crate::step::{Premise, Reason};

/// A way to add up houses and groups, and what it leaves among the open cells.
#[derive(Clone, Default)]
pub(super) struct Lead {
    /// A bit for each house added, and for each subtracted.
    pub added: u64,
    pub subtracted: u64,
    /// Groups with a known total, and how often each counts.
    pub groups: SmallVec<[(u16, i8); 12]>,
    /// Relations of equal cages, and how often each counts as its cage less the other.
    pub equal: Vec<(Sign, i8)>,
    pub left: Equation,
}

/// What a group says about its open cells, if its total is known.
pub(super) fn equation_of(board: &Board, state: &State, id: GroupId) -> Option<Equation> {
    let group = &board.groups[id];
    let known = (group.set - state.open).iter().map(|cell| group.sign(cell) * known_digit(state, cell));
    let total = state.total(board, id)? - known.sum::<i64>();
    Some(Equation { plus: (group.set - group.against) & state.open, minus: group.against & state.open, total })
}

/// Whether the equation says anything that no group says already.
pub(super) fn is_new(board: &Board, state: &State, left: Equation) -> bool {
    let Some(cell) = left.cells().first() else { return left.total != 0 };
    if !left.cells().has_several() {
        return true;
    }
    let same_cells = |&group: &GroupId| board.groups[group].set & state.open == left.cells();
    let known = (board.groups_at[cell] & state.active).iter().filter(same_cells);
    !known.filter_map(|group| equation_of(board, state, group)).any(|old| old == left || old == left.negated())
}

pub(super) fn known_digit(state: &State, cell: CellId) -> i64 {
    state.digits(cell).lowest().map_or(0, i64::from)
}

impl Lead {
    /// Fewer cells are more telling, cells that see each other too, and fewer terms are simpler.
    pub fn cost(&self, board: &Board) -> (usize, bool, u32, usize) {
        let cells = self.left.cells();
        (
            cells.len(),
            board.houses_holding(cells) == 0,
            (self.added | self.subtracted).count_ones(),
            self.groups.len() + self.equal.len(),
        )
    }

    /// Makes the argument, and the hidden cage that it states, if the total is new.
    pub fn follow(mut self, board: &Board, state: &State, can_create: bool, depth: u8) -> Option<Found> {
        let cells = self.left.cells();
        if !is_new(board, state, self.left) || (cells.len() > 1 && !can_create) {
            return None;
        }
        if self.left.plus.is_empty() && !cells.is_empty() || self.left.is_two_sided() && self.left.total < 0 {
            (self.added, self.subtracted, self.left) = (self.subtracted, self.added, self.left.negated());
            self.groups.iter_mut().for_each(|(_, times)| *times = -*times);
            self.equal.iter_mut().for_each(|(_, times)| *times = -*times);
        }
        let outcome = match cells.iter().next() {
            None => Outcome::Nothing,
            Some(cell) if cells.len() == 1 => Outcome::Cell(cell),
            Some(_) => {
                let group = Group::new(board, self.left.plus, self.left.minus, Clue::Sum(self.left.total));
                Outcome::Group(Box::new(Group { depth, ..group }))
            }
        };
        Found::of(Total::new(board, state, &self, outcome)?, board, state)
    }
}

/// Follows the leads, the best first. They are looked for again only when a cell or a cage's total has become known.
pub(super) fn follow_leads(scan: &mut Scan, depth: u8, look: impl FnOnce(&Board, &State) -> Vec<Lead>) {
    let (board, state, may_create) = (scan.board, scan.state, scan.may_create);
    if scan.is_done() {
        return;
    }
    let unsummed = (0..board.cage_count).filter(|&cage| board.groups[cage].clue.sum().is_none());
    let totals = unsummed.filter(|&cage| state.total(board, board.summed(state, cage)).is_some());
    let mark = (state.open.len(), if depth > 1 { state.known.len() } else { 0 } + totals.count());
    if scan.pending.leads_mark.replace(mark) != Some(mark) {
        let mut leads = look(board, state);
        leads.retain(|lead| (may_create || !lead.left.cells().has_several()) && is_new(board, state, lead.left));
        leads.sort_by_cached_key(|lead| lead.cost(board));
        leads.reverse();
        scan.pending.leads = leads;
    }
    for at in (0..scan.pending.leads.len()).rev() {
        if !scan.take(scan.pending.leads[at].clone().follow(board, state, scan.can_create(), depth)) {
            scan.pending.leads.remove(at);
        } else if scan.is_done() {
            return;
        }
    }
}

enum Outcome {
    Nothing,
    Cell(CellId),
    Group(Box<Group>),
}

struct Total {
    added: u64,
    subtracted: u64,
    /// Each group, how often it counts, and its total.
    groups: SmallVec<[(GroupId, i64, i64); 8]>,
    equal: Vec<(Sign, i8)>,
    /// Each known cell that does not cancel, how often it counts, and its digit.
    known: SmallVec<[(CellId, i64, u8); 8]>,
    /// What is left for the outcome's cells.
    rest: i64,
    outcome: Outcome,
}

impl Total {
    fn new(board: &Board, state: &State, lead: &Lead, outcome: Outcome) -> Option<Self> {
        let mut counted = [0i8; CellSet::CAPACITY];
        let mut involved = board.cells_of(lead.added | lead.subtracted);
        for (houses, times) in [(lead.added, 1), (lead.subtracted, -1)] {
            bits(houses).flat_map(|house| board.houses[house].iter()).for_each(|cell| counted[cell] += times);
        }
        let mut groups = SmallVec::new();
        let mut count = |id: GroupId, times: i8, counted: &mut [i8]| {
            let group = &board.groups[id];
            group.cells.iter().for_each(|&cell| counted[cell] += times * group.sign(cell) as i8);
            state.total(board, id).map(|total| groups.push((id, times.into(), total)))
        };
        for &(group, times) in &lead.groups {
            count(group.into(), times, &mut counted)?;
            involved |= board.groups[usize::from(group)].set;
        }
        for &(sign, times) in &lead.equal {
            for (cage, times) in [(&board.groups[sign.cage], times), (&board.groups[sign.other], -times)] {
                cage.cells.iter().for_each(|&cell| counted[cell] += times);
                involved |= cage.set;
            }
        }
        // A sum cage that is filled in is still quicker to add whole than digit by digit.
        for (id, cage) in board.groups[..board.cage_count].iter().enumerate() {
            let times = counted[cage.cells[0]];
            let is_whole = || cage.cells.iter().all(|&cell| counted[cell] == times);
            if times != 0 && cage.clue.sum().is_some() && !cage.set.meets(state.open) && is_whole() {
                count(id, -times, &mut counted)?;
            }
        }
        let known = (involved - state.open).iter().filter(|&cell| counted[cell] != 0);
        let known = known.map(|cell| Some((cell, counted[cell].into(), state.digits(cell).single()?)));
        let (added, subtracted, equal) = (lead.added, lead.subtracted, lead.equal.clone());
        Some(Self {
            added,
            subtracted,
            groups,
            equal,
            known: known.collect::<Option<_>>()?,
            rest: lead.left.total,
            outcome,
        })
    }
}

impl Argument for Total {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let holds = self.known.iter().all(|&(cell, _, digit)| state.digits(cell).single() == Some(digit))
            && self.groups.iter().all(|&(group, _, total)| state.total(board, group) == Some(total));
        match self.outcome {
            _ if !holds => Effect::default(),
            Outcome::Nothing => Effect { contradiction: self.rest != 0, ..Effect::default() },
            Outcome::Cell(cell) => Effect::placing(state, cell, u8::try_from(self.rest).unwrap_or(0)),
            Outcome::Group(ref group) => Effect { creates: Some(board.id_for(group)), ..Effect::default() },
        }
    }

    fn states(&self) -> Option<&Group> {
        if let Outcome::Group(group) = &self.outcome { Some(group) } else { None }
    }

    fn reads(&self, board: &Board) -> Reads {
        let mut reads = Reads::cells(self.known.iter().map(|&(cell, ..)| cell).collect()).needing(Need::All);
        for &(group, ..) in &self.groups {
            if board.groups[group].clue.sum().is_some() {
                reads.clues.push(board.root(group));
            } else {
                reads.lists.push(group);
                reads.need = Need::Some;
            }
        }
        if let Outcome::Cell(cell) = self.outcome {
            // A contradiction rests on the cell having lost the digit.
            reads.cells.insert(cell);
            reads.need = Need::Some;
        }
        reads
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let (board, mut terms) = (citing.board, Vec::new());
        for (houses, times) in [(self.added, 1), (self.subtracted, -1)] {
            let term = |house| Term { of: Premise::House(house), times, total: board.house_total() };
            terms.extend(citing.houses(houses).into_iter().map(term));
        }
        let mut groups = self.groups.clone();
        groups.sort_by_cached_key(|&(group, ..)| board.groups[group].set.iter().map(|cell| board.names[cell]).min());
        for (group, times, total) in groups {
            let of = if board.groups[group].clue.sum().is_some() { citing.clue(group) } else { citing.group(group) };
            terms.push(Term { of, times, total });
        }
        for &(sign, times) in &self.equal {
            let times = i64::from(if sign.is_reversed { -times } else { times });
            terms.push(Term { of: Premise::Relation(citing.relation(sign.number)), times, total: 0 });
        }
        let known = self.known.iter().map(|&(cell, times, digit)| Known { cell: citing.cell(cell), digit, times });
        let mut known: Vec<Known> = known.collect();
        known.sort_by_key(|known| known.cell);
        Reason::Total { terms, known, evidence: Vec::new() }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        let terms = (self.groups.len() + self.equal.len() + self.known.len()) as u32;
        Size { cases: 1, houses: (self.added | self.subtracted).count_ones(), terms }
    }
}
