//! Records in a reason all else that its sentence says. Only steps that are shown pay for it.

mod causes;
mod difference;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use itertools::{Itertools, chain, iproduct};

use self::causes::Open;
use super::FactNames;
use super::citing::spelt;
use crate::board::{Arrangement, Board, CellSet, Effect, Group, GroupId, State};
use crate::cages::{Combo, Filler, Listing};
use crate::model::{Cell, Digits};
use crate::step::evidence::{Case, Cause, Finding, Supposition};
use crate::step::reason::{Limit, Measure, Segment, Share};
use crate::step::{self, Premise, Reason};

/// The most arrangements that are listed in place of an argument.
const MOST_LISTED: usize = 8;
/// The most arrangements of a group that are listed, to be matched with another's.
const MOST_MATCHED: usize = 12;

/// The most cells of a group whose combinations are written beside its name.
const MOST_ARRANGED: usize = 7;

/// In fewer open cells a reader soon sees why a combination does not fit.
const LEAST_TO_MISS: usize = 5;
/// The most combinations of a first list whose absence is argued.
const MOST_MISSED: usize = 2;

/// The board as it stood before a step, and what the step concluded.
pub(crate) struct Witness<'a> {
    pub board: &'a Board,
    pub state: &'a State,
    pub names: &'a FactNames,
    pub effect: &'a Effect,
    /// Groups whose shorter list the step does not state.
    pub unread: &'a [GroupId],
}

impl Witness<'_> {
    pub fn record(&self, reason: &mut Reason) {
        let found = match &*reason {
            Reason::Combinations { group, combos, left, .. } => self.combinations(*group, combos, left),
            Reason::Bounds { group, parts, limits, .. } => self.bounds(*group, parts, limits).map(|one| vec![one]),
            Reason::Total { terms, .. } => {
                let has_no_sum = |&group: &Premise| self.id(group).is_some_and(|id| self.sum(id).is_none());
                Some(terms.iter().map(|term| term.of).filter(has_no_sum).filter_map(|of| self.combos(of)).collect())
            }
            Reason::Difference { fact, .. } => self.difference(*fact),
            Reason::SharedTotal { houses, measure, shares, .. } => {
                Some(shares.iter().flat_map(|share| self.share(share, shares, *measure, houses.len())).collect())
            }
            Reason::Blocker { target, blockers, .. } => {
                let lists = chain([target], blockers).filter_map(|part| self.list_behind(part));
                Some(chain(self.segment(target).into_iter().flatten(), lists).collect())
            }
            Reason::Combined { parts, .. } => {
                let lists = parts.iter().filter_map(|part| self.list_behind(part));
                Some(parts.iter().filter_map(|part| self.segment(part)).flatten().chain(lists).collect())
            }
            Reason::Joint { groups, cells, fillings, .. } => groups
                .iter()
                .map(|&group| self.matched(group, cells, fillings))
                .collect::<Option<Vec<_>>>()
                .map(|all| all.concat()),
            _ => None,
        };
        if let Some((evidence, found)) = reason.evidence_mut().zip(found) {
            *evidence = found;
        }
    }

    /// Why each combination falls and each candidate goes. Known digits are taken out first, as a person would.
    fn combinations(&self, group: Premise, combos: &[step::Combo], left: &[step::Combo]) -> Option<Vec<Finding>> {
        let (board, id) = (self.board, self.id(group)?);
        let all = self.cells(id);
        let mut known =
            all.iter().filter_map(|&cell| Some((board.id_of(cell), self.digits(cell).single()?))).collect_vec();
        let mut taken = known.iter().map(|&(_, digit)| digit).collect_vec();
        // A known digit that is not yet placed has not left its peers' candidates.
        let mut state = self.state.clone();
        known.iter().for_each(|&(cell, digit)| state.place(board, cell, digit, &mut |_, _| ()));
        let is_in_doubt = known.iter().any(|&(cell, _)| {
            state.digits(cell).meets(self.effect.removed_from(cell)) || state.digits(cell).is_empty()
        });
        if known.len() == all.len()
            || is_in_doubt
            || !left.is_empty() && left.iter().all(|combo| packed(combo).less(&taken).is_none())
        {
            (known, taken, state) = (Vec::new(), Vec::new(), self.state.clone());
        }
        let cells = all.into_iter().filter(|&cell| known.iter().all(|&(other, _)| other != board.id_of(cell)));
        let open = Open { board, state: &state, cells: cells.collect() };
        let rest = |combo: &step::Combo| packed(combo).less(&taken);
        let live = left.iter().filter_map(rest).collect_vec();
        let struck = combos.iter().filter(|combo| !left.contains(combo)).filter_map(rest);
        let mut cases = struck.filter_map(|combo| open.strike(combo)).collect_vec();
        if combos.is_empty() {
            cases.extend(self.near_misses(id, &open, &taken, &live));
        }
        let used = live.iter().fold(Digits::NONE, |used, combo| used | combo.digits);
        let lost = self.lost(&open.cells).into_iter().filter(|&(_, digit)| used.contains(digit)).collect_vec();
        let (mut parts, mut listed) = (Vec::new(), None);
        if !lost.is_empty() && open.cells.len() > 2 {
            let sum = self.sum(id).map(|sum| sum - taken.iter().copied().map(i64::from).sum::<i64>());
            parts = open.parts();
            cases.extend(open.shortest(&live, &lost, |lost| self.beyond(sum?, &parts, lost)));
            listed = self.orders(group, &open.cells, MOST_LISTED);
        } else {
            cases.extend(lost.iter().filter_map(|&loss| open.by_combos(&live, loss)));
        }
        let is_plain = known.is_empty() && cases.is_empty();
        let combos = live.into_iter().map(spelt).collect();
        (!is_plain)
            .then(|| chain([Finding::RuledOut { group, open: open.cells, combos, parts, cases }], listed).collect())
    }

    /// The few combinations that a large group's first list lacks, though no count of the candidates shows why.
    fn near_misses(&self, id: GroupId, open: &Open<'_>, known: &[u8], live: &[Combo]) -> Vec<Case> {
        let (board, group) = (self.board, &self.board.groups[id]);
        if open.cells.len() < LEAST_TO_MISS || group.distinct {
            return Vec::new();
        }
        let most = (1..=board.size).map(|digit| board.most_repeats(group.set & self.state.places(digit))).collect_vec();
        let miss = |combo: Combo| {
            let case = open.strike(combo.less(known).filter(|rest| !live.contains(rest))?);
            case.filter(|case| matches!(case.cause, Cause::Split { .. }))
        };
        let missed = Listing::new(group.clue, group.cells.len(), &most).holding(known).list(|it| miss(it).is_some());
        missed.filter(|all| all.len() <= MOST_MISSED).into_iter().flatten().filter_map(miss).collect()
    }

    fn bounds(&self, group: Premise, parts: &[Vec<Cell>], limits: &[Limit]) -> Option<Finding> {
        let (id, cells) = (self.id(group)?, limits.iter().map(|limit| limit.cell).collect_vec());
        let every = cells.iter().flat_map(|&cell| iproduct!([cell], self.digits(cell).iter()));
        let lost = if self.effect.contradiction { every.collect() } else { self.lost(&cells) };
        let cases = self.beyond(self.sum(id)?, parts, &lost)?;
        Some(Finding::RuledOut { group, open: self.cells(id), combos: Vec::new(), parts: parts.to_vec(), cases })
    }

    /// Why these candidates go, if each is too high or too low for the sum. The cells of a part all differ.
    fn beyond(&self, sum: i64, parts: &[Vec<Cell>], lost: &[(Cell, u8)]) -> Option<Vec<Case>> {
        // Inside a what-if a cell may have lost its last candidate, and then it has no least or most to show.
        if parts.iter().flatten().any(|&cell| self.digits(cell).is_empty()) {
            return None;
        }
        let case = |&(cell, digit): &(Cell, u8)| {
            let [low, high] = [false, true]
                .map(|highest| parts.iter().flat_map(|part| self.extreme(part, cell, highest)).sorted().collect_vec());
            let cause = match sum - i64::from(digit) {
                rest if rest < total(&low) => Cause::TooHigh { others: low },
                rest if rest > total(&high) => Cause::TooLow { others: high },
                _ => return None,
            };
            Some(Case { supposed: Supposition::Digit { digit, cells: vec![cell] }, cause })
        };
        lost.iter().map(case).collect()
    }

    /// The highest or lowest digits for a part's cells, one aside: each cell's own, or different ones if that is tighter.
    fn extreme(&self, part: &[Cell], aside: Cell, highest: bool) -> Vec<u8> {
        let each = part.iter().filter(|&&cell| cell != aside).map(|&cell| self.digits(cell)).collect_vec();
        let own = each.iter().filter_map(|it| if highest { it.highest() } else { it.lowest() }).collect_vec();
        let union = each.iter().fold(Digits::NONE, |union, &digits| union | digits);
        let skipped = if highest { union.len().saturating_sub(each.len()) } else { 0 };
        let different = union.iter().skip(skipped).take(each.len()).collect_vec();
        if different.len() == each.len() && (total(&own) > total(&different)) == highest { different } else { own }
    }

    fn share(&self, share: &Share, all: &[Share], measure: Measure, houses: usize) -> Vec<Finding> {
        let mut found = share.group.and_then(|group| self.combos(group)).into_iter().collect_vec();
        let Some(keeps) = &share.keeps else {
            let points = matches!(measure, Measure::Count(digits) if digits.len() == 1) && houses == 1;
            let group = share.group.filter(|_| points && share.values == [1]);
            found.extend(group.and_then(|group| self.orders(group, &self.cells(self.id(group)?), MOST_LISTED)));
            return found;
        };
        if measure != Measure::Parity {
            let totals =
                all.iter().filter(|other| other.cells != share.cells).fold(BTreeSet::from([0]), |totals, other| {
                    iproduct!(totals, &other.values).map(|(total, value)| total + value).collect()
                });
            found.push(Finding::Others { cells: share.cells.clone(), totals: totals.into_iter().collect() });
        }
        let allowed = |part: Combo| keeps.contains(&measure.of(part.iter()));
        found.extend(share.group.and_then(|group| self.refit(group, &share.cells, allowed)).into_iter().flatten());
        found
    }

    fn segment(&self, segment: &Segment) -> Option<Vec<Finding>> {
        // A part that keeps all its options still takes from its group whatever is in no arrangement.
        let keeps = segment.keeps.as_ref().unwrap_or(&segment.options);
        self.refit(segment.group?, &segment.cells, |part| keeps.contains(&part.digits))
    }

    /// The combinations from which a part of a group takes its options.
    fn list_behind(&self, part: &Segment) -> Option<Finding> {
        let group = part.group?;
        (part.cells.len() < self.board.groups[self.id(group)?].cells.len()).then(|| self.combos(group))?
    }

    /// What follows for a whole group once only some digits are `allowed` in a part of it.
    fn refit(&self, group: Premise, part: &[Cell], allowed: impl Fn(Combo) -> bool) -> Option<Vec<Finding>> {
        let id = self.id(group)?;
        let open = Open { board: self.board, state: self.state, cells: self.cells(id) };
        let struck = if self.unread.contains(&id) { 0 } else { self.effect.struck_from(id) };
        let mut lost = self.lost(&open.cells);
        (part.len() < open.cells.len() && (struck != 0 || !lost.is_empty())).then_some(())?;
        let held = |order: &Arrangement, cells: &[Cell]| self.held(id, order, cells);
        let (kept, out): (Vec<_>, Vec<_>) =
            self.board.fillings(self.state, id)?.iter().partition(|it| allowed(held(it, part)));
        let ways = |blocks: Vec<Vec<Cell>>| Finding::Ways {
            group,
            ways: self.ways(id, &kept, &blocks),
            blocks,
            narrowed: true,
        };
        if (1..=MOST_LISTED).contains(&kept.len()) {
            return Some(vec![ways(one_by_one(&open.cells))]);
        }
        // What some kept arrangement has is lost to another part of the step's argument.
        let has = |order: &Arrangement, cells: &[Cell], digit| held(order, cells).digits.contains(digit);
        lost.retain(|&(cell, digit)| !kept.iter().any(|order| has(order, &[cell], digit)));
        let needs = |supposed, is_case: &dyn Fn(&Arrangement) -> bool| {
            let combos =
                out.iter().filter(|it| is_case(it)).map(|it| spelt(held(it, part))).sorted().dedup().collect_vec();
            (!combos.is_empty()).then(|| Case { supposed, cause: Cause::Needs { cells: part.to_vec(), combos } })
        };
        let live = self.state.combos(self.board, id).collect_vec();
        let is_only_copy = |&(cell, digit): &(Cell, u8)| {
            kept.iter().all(|order| has(order, part, digit))
                && !out.iter().any(|order| has(order, &[cell], digit) && has(order, part, digit))
        };
        let are_only_copies = struck == 0 && lost.iter().all(is_only_copy);
        let of_digits = lost.iter().filter_map(|&(cell, digit)| {
            if are_only_copies {
                let supposed = Supposition::Digit { digit, cells: vec![cell] };
                return Some(Case { supposed, cause: Cause::Deprives { cells: part.to_vec() } });
            }
            needs(Supposition::Digit { digit, cells: vec![cell] }, &|order| has(order, &[cell], digit))
                .or_else(|| open.by_combos(&live, (cell, digit)))
        });
        let of_combos = self.board.groups[id].among(struck).filter_map(|(index, combo)| {
            needs(Supposition::Combo { combo: spelt(combo) }, &|order| usize::from(order.combo) == index)
                .or_else(|| open.strike(combo))
        });
        let cases = of_digits.chain(of_combos).collect_vec();
        let sides = [part.to_vec(), open.cells.iter().copied().filter(|cell| !part.contains(cell)).collect()];
        let shows_all = lost.iter().all(|&(cell, digit)| {
            sides.iter().all(|side| !side.contains(&cell) || !kept.iter().any(|order| has(order, side, digit)))
        });
        let combos = live.into_iter().map(spelt).collect();
        let ruled_out = Finding::RuledOut { group, open: open.cells, combos, parts: Vec::new(), cases };
        Some(chain([ruled_out], shows_all.then(|| ways(sides.into()))).collect())
    }

    /// A group's arrangements, if they are few, and those that are part of a joint filling of these cells.
    fn matched(&self, group: Premise, cells: &[Cell], fillings: &[Vec<u8>]) -> Option<[Finding; 2]> {
        let own = self.cells(self.id(group)?);
        let part = |filling| {
            cells
                .iter()
                .zip(filling)
                .filter(|(cell, _)| own.contains(cell))
                .sorted()
                .map(|(_, &digit)| digit)
                .collect_vec()
        };
        let ways = fillings.iter().map(part).sorted().dedup().collect();
        Some([
            self.orders(group, &own, MOST_MATCHED)?,
            Finding::Ways { group, blocks: one_by_one(&own), ways, narrowed: true },
        ])
    }

    /// The combinations of a group that no fact has listed.
    fn combos(&self, group: Premise) -> Option<Finding> {
        let id = self.id(group).filter(|&id| self.names.lists[id].is_none())?;
        let (board, Group { cells, combos, .. }) = (self.board, &self.board.groups[id]);
        let combos = combos.as_ref().filter(|_| cells.len() <= MOST_ARRANGED)?;
        // A repeat may have no room even in an empty grid.
        let blank = Filler::new(cells, |_| board.all_digits(), |a, b| board.peers[a].contains(b));
        let ways = combos.iter().copied().filter(|&combo| blank.can_fill(combo)).map(spelt).collect();
        Some(Finding::Ways { group, blocks: vec![self.cells(id)], ways, narrowed: false })
    }

    /// The arrangements of these cells of a group, if there are some and at most this many.
    fn orders(&self, group: Premise, cells: &[Cell], most: usize) -> Option<Finding> {
        let (id, blocks) = (self.id(group)?, one_by_one(cells));
        let all = self.board.fillings(self.state, id).filter(|all| (1..=most).contains(&all.len()))?;
        Some(Finding::Ways { group, ways: self.ways(id, &all, &blocks), blocks, narrowed: false })
    }

    fn ways(&self, id: GroupId, orders: &[Arrangement], blocks: &[Vec<Cell>]) -> Vec<Vec<u8>> {
        let way = |order| blocks.iter().flat_map(|block| self.held(id, order, block).iter()).collect_vec();
        orders.iter().map(way).sorted().dedup().collect()
    }

    fn held(&self, id: GroupId, order: &Arrangement, cells: &[Cell]) -> Combo {
        order.part(self.board.positions(id, cells.iter().map(|&cell| self.board.id_of(cell)).collect::<CellSet>()))
    }

    fn id(&self, group: Premise) -> Option<GroupId> {
        let is_named = |&id: &GroupId| {
            self.names.lists[id].map(Premise::Fact) == Some(group) || self.names.clue(self.board, id) == group
        };
        self.state.active.iter().find(is_named)
    }

    /// In reading order.
    fn cells(&self, id: GroupId) -> Vec<Cell> {
        self.board.groups[id].set.iter().map(|cell| self.board.names[cell]).sorted().collect()
    }

    fn sum(&self, id: GroupId) -> Option<i64> {
        self.board.groups[id].clue.sum()
    }

    fn digits(&self, cell: Cell) -> Digits {
        self.state.digits(self.board.id_of(cell))
    }

    /// Each candidate that the step takes from these cells.
    fn lost(&self, cells: &[Cell]) -> Vec<(Cell, u8)> {
        cells
            .iter()
            .flat_map(|&cell| iproduct!([cell], self.effect.removed_from(self.board.id_of(cell)).iter()))
            .collect()
    }
}

fn packed(digits: &[u8]) -> Combo {
    digits.iter().copied().fold(Combo::default(), Combo::with)
}

fn total(digits: &[u8]) -> i64 {
    digits.iter().copied().map(i64::from).sum()
}

fn one_by_one(cells: &[Cell]) -> Vec<Vec<Cell>> {
    cells.iter().map(|&cell| vec![cell]).collect()
}
