//! Tries the rules in order, and tells each what has changed since it last looked.

use super::Entry;
use super::what_if::WhatIfs;
use crate::board::{Board, Effect, GroupSet, State};
use crate::budget::{Budget, OutOfWork};
use crate::step::Rule;
use crate::techniques::{self, Pending, Scan};

#[derive(Clone, Copy, Default)]
struct Changed {
    groups: GroupSet,
    houses: u64,
}

struct Rung {
    rule: Rule,
    pending: Pending,
    /// Changes that neither this rule nor any after it has been told of. They are handed down as far as a search
    /// goes, so the many steps that the first rules make cost the later ones nothing.
    news: Changed,
}

pub(super) struct Ladder {
    pub state: State,
    rungs: Vec<Rung>,
    may_create: bool,
}

impl Ladder {
    /// A ladder that takes its rules to have nothing left to find in this position.
    pub fn new(rules: &[Rule], state: State, may_create: bool) -> Self {
        let rung = |&rule: &Rule| Rung { rule, pending: Pending::default(), news: Changed::default() };
        Self { state, rungs: rules.iter().map(rung).collect(), may_create }
    }

    pub fn mark_everything(&mut self, board: &Board) {
        self.announce(Changed { groups: self.state.active, houses: board.all_houses() });
    }

    /// The move of the first rule that has one.
    pub fn next(
        &mut self,
        board: &mut Board,
        mut what_ifs: Option<&mut WhatIfs>,
        budget: &mut Budget,
    ) -> Result<Option<Entry>, OutOfWork> {
        let (mut found, mut work, mut news) = (None, 1, Changed::default());
        let mut rungs = self.rungs.iter_mut();
        for Rung { rule, pending, news: own } in rungs.by_ref() {
            news.groups |= own.groups;
            news.houses |= own.houses;
            *own = Changed::default();
            pending.groups |= news.groups;
            pending.houses |= news.houses;
            found = if matches!(rule, Rule::WhatIf | Rule::LongWhatIf) {
                let Some(what_ifs) = what_ifs.as_deref_mut() else { continue };
                what_ifs.shortest(*rule, board, &self.state, budget)?
            } else {
                let mut scan = Scan { board, state: &self.state, pending, may_create: self.may_create, work: 0 };
                let found = techniques::find(*rule, &mut scan);
                work += scan.work;
                found.map(|found| Entry::new(*rule, found))
            };
            if found.is_some() {
                break;
            }
        }
        if let Some(next) = rungs.next() {
            next.news.groups |= news.groups;
            next.news.houses |= news.houses;
        }
        budget.spend(work + board.work.take())?;
        Ok(found)
    }

    pub fn apply(&mut self, board: &Board, effect: &Effect) {
        let mut changed = Changed::default();
        self.state.apply(board, effect, &mut |cell, _| {
            changed.groups |= board.groups_at[cell];
            changed.houses |= board.houses_at[cell];
        });
        if let Some(group) = effect.creates {
            changed.groups.insert(group);
            changed.houses |= board.groups[group].shared_houses;
        }
        effect.strikes.iter().for_each(|&(group, _)| changed.groups.insert(group));
        self.announce(changed);
    }

    fn announce(&mut self, changed: Changed) {
        if let Some(first) = self.rungs.first_mut() {
            first.news.groups |= changed.groups;
            first.news.houses |= changed.houses;
        }
    }
}
