//! The relations of a greater-than puzzle, one at a time and in chains.
//!
//! A cage that is greater than another totals more than the other's least sum, and equal cages share their possible
//! sums. What a cage keeps of its sums bounds the next cage in turn, and the last loses combinations or candidates.
//!
//! ```text
//! [a b] < [c d] < 6(2)      c + d is at most 5, so a + b is at most 4: {1,2} or {1,3}
//! ```

mod sums;

use std::rc::Rc;

use itertools::Itertools;
use smallvec::SmallVec;

use self::sums::{Compared, Sums};
use super::citing::spelt;
use super::segments::each_without;
use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Board, CellId, CellSet, Clue, Combo, Effect, Group, GroupId, Sign, State};
use crate::cages::Listing;
use crate::model::{Comparison, Digits};
use crate::step::Reason;
use crate::step::reason::{self, Limit};

/// The most relations in a chain.
pub(super) const MOST_SIGNS: usize = 5;

pub(super) fn single(scan: &mut Scan) {
    let (board, state, can_create) = (scan.board, scan.state, scan.can_create());
    let changed = scan.pending.groups.iter().fold(CellSet::EMPTY, |cells, group| cells | board.groups[group].set);
    let is_due = |sign: &Sign| (board.groups[sign.cage].set | board.groups[sign.other].set).meets(changed);
    let finds = both_ways(board).filter(is_due).filter_map(|sign| Relation::found(board, state, &[sign], can_create));
    if !scan.offer(finds) && !scan.is_done() {
        scan.pending.groups = Default::default();
    }
}

pub(super) fn chain(scan: &mut Scan) {
    let (board, state, can_create) = (scan.board, scan.state, scan.can_create());
    if scan.pending.groups.is_empty() {
        return;
    }
    let cages = (0..board.cage_count).filter(|&cage| board.lacks_total(state, cage));
    let mut finds =
        cages.filter_map(|cage| shortest(board, state, leading_to(board, state, cage), can_create)).collect_vec();
    finds.sort_by_key(|&(signs, _)| signs);
    if finds.is_empty() {
        scan.pending.groups = Default::default();
    }
    scan.offer(finds.into_iter().map(|(_, found)| found));
}

fn both_ways(board: &Board) -> impl Iterator<Item = Sign> {
    board.variants.signs.iter().flat_map(|&sign| [sign, sign.reversed()])
}

/// The relations that bear on the cage through cages with no total, the furthest first.
fn leading_to(board: &Board, state: &State, cage: GroupId) -> Vec<Sign> {
    let (mut reached, mut signs, mut next) = (vec![(cage, 0)], Vec::new(), 0);
    while let Some(&(cage, depth)) = reached.get(next).filter(|&&(_, depth)| depth < MOST_SIGNS) {
        for sign in both_ways(board).filter(|sign| sign.cage == cage) {
            // A cage that was reached already may still bound this one, unless it is nearer the end.
            match reached.iter().find(|&&(other, _)| other == sign.other) {
                Some(&(_, other_depth)) if other_depth < depth => continue,
                None if board.lacks_total(state, sign.other) => reached.push((sign.other, depth + 1)),
                _ => {}
            }
            signs.push(sign);
        }
        next += 1;
    }
    signs.reverse();
    signs
}

/// What some of the signs show, with none that could be dropped, and how many they are. One alone is no chain.
fn shortest(board: &Board, state: &State, mut signs: Vec<Sign>, can_create: bool) -> Option<(usize, Found)> {
    let cage = signs.last().filter(|_| signs.len() > 1)?.cage;
    let found =
        |signs: &[Sign]| (signs.last()?.cage == cage).then(|| Relation::found(board, state, signs, can_create))?;
    let mut best = found(&signs)?;
    for at in (0..signs.len()).rev() {
        let fewer = [&signs[..at], &signs[at + 1..]].concat();
        if let Some(simpler) = found(&fewer) {
            (signs, best) = (fewer, simpler);
        }
    }
    (2..=MOST_SIGNS).contains(&signs.len()).then_some((signs.len(), best))
}

/// What becomes of the cage at the end.
#[derive(Clone)]
enum Outcome {
    /// Its total is known, and can only clash.
    Check,
    /// Its list loses combinations.
    Strike(GroupId),
    /// It gets a total, or a list.
    State(Rc<Group>),
    /// Its cells lose digits that are too high or too low.
    Bound,
}

#[derive(Clone)]
struct Relation {
    /// Each narrows its `cage` by its `other`.
    signs: Vec<Sign>,
    /// The cage at the end comes first.
    cages: Vec<Compared>,
    outcome: Outcome,
}

impl Relation {
    fn found(board: &Board, state: &State, signs: &[Sign], can_create: bool) -> Option<Found> {
        board.spend(3 * signs.len() as u64);
        let cages = signs.iter().rev().flat_map(|sign| [sign.cage, sign.other]);
        let cages = cages.unique().map(|cage| Compared::new(board, state, cage)).collect_vec();
        let (end, mut relation) = (*cages.first()?, Self { signs: signs.to_vec(), cages, outcome: Outcome::Check });
        let keeps = relation.follow(board, state).pop()?;
        if keeps.len() == end.sums(board, state).len() {
            return None;
        }
        let group = &board.groups[end.cage];
        let stated = || match keeps[..] {
            [total] => Some(Group { depth: 1, ..Group::new(board, group.set, CellSet::EMPTY, Clue::Sum(total)) }),
            _ => {
                Some(Group { combos: Some(list(board, state, group, &keeps)?), lists: Some(end.cage), ..group.clone() })
            }
        };
        relation.outcome = match end.by {
            _ if keeps.is_empty() => Outcome::Check,
            Some(by) if end.is_by_list() => Outcome::Strike(by),
            Some(_) => Outcome::Check,
            None => match can_create.then(stated).flatten() {
                Some(group) if group.combos.as_ref().is_none_or(|combos| !combos.is_empty()) => {
                    Outcome::State(Rc::new(group))
                }
                _ => Outcome::Bound,
            },
        };
        Found::of(relation, board, state)
    }

    /// The sums that each sign leaves to its cage.
    fn follow(&self, board: &Board, state: &State) -> Vec<Sums> {
        let mut sums = self.cages.iter().map(|cage| cage.sums(board, state)).collect_vec();
        let place = |id: GroupId| self.cages.iter().position(|it| it.cage == id).unwrap_or_default();
        let narrow = |sign: &Sign| {
            let others = &sums[place(sign.other)];
            let fits = |sum: &i64| match sign.is {
                Comparison::Less => others.last().is_some_and(|most| sum < most),
                Comparison::Equal => others.contains(sum),
                Comparison::Greater => others.first().is_some_and(|least| sum > least),
            };
            let keeps: Sums = sums[place(sign.cage)].iter().copied().filter(fits).collect();
            sums[place(sign.cage)].clone_from(&keeps);
            keeps
        };
        self.signs.iter().map(narrow).collect()
    }

    /// The combinations with a sum that is kept, if the outcome goes by combinations.
    fn left(&self, board: &Board, state: &State, keeps: &[i64]) -> Option<Vec<Combo>> {
        match &self.outcome {
            Outcome::Strike(by) => {
                Some(state.combos(board, *by).filter(|combo| keeps.contains(&combo.sum())).collect())
            }
            Outcome::State(group) if group.lists.is_some() => list(board, state, group, keeps),
            Outcome::Check | Outcome::State(_) | Outcome::Bound => None,
        }
    }

    /// The digits with which the cell lets its cage reach a sum that is kept.
    fn within(&self, board: &Board, state: &State, cell: CellId, keeps: &[i64]) -> Digits {
        let (least, most) = self.cages[0].bounds(board, state, Some(cell));
        let reaches = |&digit: &u8| keeps.iter().any(|sum| (least..=most).contains(&(sum - i64::from(digit))));
        state.digits(cell).iter().filter(reaches).collect()
    }

    fn with_signs(&self, signs: Vec<Sign>) -> Option<Self> {
        let is_used = |it: &Compared| signs.iter().any(|sign| [sign.cage, sign.other].contains(&it.cage));
        let cages = self.cages.iter().copied().filter(is_used).collect();
        (signs.last()?.cage == self.cages[0].cage).then(|| Self { signs, cages, outcome: self.outcome.clone() })
    }
}

/// The cage's combinations that its candidates and these sums allow, if they are few.
fn list(board: &Board, state: &State, group: &Group, sums: &[i64]) -> Option<Vec<Combo>> {
    board.spend(20);
    let repeats =
        |digit| board.most_repeats(group.set & state.places(digit)).min(if group.distinct { 1 } else { u8::MAX });
    let most: SmallVec<[u8; 16]> = (1..=board.size).map(repeats).collect();
    let known = group.cells.iter().filter_map(|&cell| state.digits(cell).single()).collect_vec();
    let suits_all = |combo: Combo| group.cells.iter().all(|&cell| state.digits(cell).meets(combo.digits));
    let listing = Listing::new(group.clue, group.cells.len(), &most).holding(&known);
    listing.list(|combo| sums.contains(&combo.sum()) && suits_all(combo))
}

impl Argument for Relation {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let (keeps, cage) = (self.follow(board, state).pop().unwrap_or_default(), &board.groups[self.cages[0].cage]);
        let mut effect = Effect { contradiction: keeps.is_empty(), ..Effect::default() };
        let left = self.left(board, state, &keeps);
        if let Some(left) = &left {
            let used = left.iter().fold(Digits::NONE, |used, combo| used | combo.digits);
            (cage.set & state.open).iter().for_each(|cell| effect.keep(state, cell, used));
            effect.contradiction |= left.is_empty();
        }
        match &self.outcome {
            Outcome::Check => {}
            &Outcome::Strike(by) => {
                let kept = board.groups[by].among(state.live(by)).filter(|(_, combo)| keeps.contains(&combo.sum()));
                effect.keep_combos(state, by, kept.map(|(index, _)| 1 << index).sum());
            }
            Outcome::State(group) => {
                let is_listed = |combo: &Combo| group.combos.iter().flatten().contains(combo);
                let holds = match group.lists {
                    Some(_) => left.is_some_and(|left| left.iter().all(is_listed)),
                    None => keeps.iter().all(|&sum| group.clue == Clue::Sum(sum)),
                };
                effect.creates = holds.then(|| board.id_for(group));
            }
            Outcome::Bound => {
                cage.cells.iter().for_each(|&cell| effect.keep(state, cell, self.within(board, state, cell, &keeps)));
            }
        }
        effect.settled()
    }

    fn states(&self) -> Option<&Group> {
        if let Outcome::State(group) = &self.outcome { Some(group) } else { None }
    }

    fn reads(&self, board: &Board) -> Reads {
        let mut reads = Reads::cells(CellSet::EMPTY);
        self.cages.iter().for_each(|cage| cage.read_into(board, &mut reads));
        reads
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let (board, state) = (citing.board, citing.state);
        let kept = self.follow(board, state);
        let left = kept.last().filter(|keeps| !keeps.is_empty()).and_then(|keeps| self.left(board, state, keeps));
        let left = left.unwrap_or_default();
        let struck = match self.outcome {
            Outcome::Strike(by) if !left.is_empty() => {
                state.combos(board, by).filter(|it| !left.contains(it)).map(spelt).collect()
            }
            _ => Vec::new(),
        };
        let limit = |(cell, _): (CellId, Digits)| {
            let (least, most) = self.cages[0].bounds(board, state, Some(cell));
            Limit { cell: board.names[cell], least, most }
        };
        let limits = effect.removals().filter(|_| matches!(self.outcome, Outcome::Bound)).map(limit);
        let link = |(sign, keeps): (&Sign, Sums)| reason::Compared {
            relation: citing.relation(sign.number),
            cage: citing.cells(board.groups[sign.cage].set)[0],
            keeps,
        };
        Reason::Relation {
            links: self.signs.iter().zip(kept).map(link).collect(),
            cages: self.cages.iter().map(|cage| cage.describe(citing)).collect(),
            struck,
            left: left.into_iter().map(spelt).collect(),
            limits: limits.sorted_by_key(|limit| limit.cell).collect(),
        }
    }

    /// With one sign fewer, or with a cage's candidates in the place of its list.
    fn simpler(&self) -> Vec<Rc<dyn Argument>> {
        let fewer = each_without(&self.signs).filter_map(|signs| self.with_signs(signs));
        let plainer = (1..self.cages.len()).filter(|&at| self.cages[at].is_by_list()).map(|at| {
            let mut plainer = self.clone();
            plainer.cages[at].by = None;
            plainer
        });
        fewer.chain(plainer).map(|it| Rc::new(it) as _).collect()
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.signs.len() as u32, houses: 0, terms: self.cages.len() as u32 }
    }
}
