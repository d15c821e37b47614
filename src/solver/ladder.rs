//! The rules in the order they are tried, and what has changed since each last looked.

use crate::board::{Board, Effect, GroupSet, State};
use crate::step::Rule;
use crate::techniques::{Pending, applies};

#[derive(Clone, Copy, Default)]
struct Changed {
    groups: GroupSet,
    houses: u64,
}

#[derive(Clone)]
struct Rung {
    rule: Rule,
    pending: Pending,
    /// Changes that neither this rule nor any after it has been told of. They are handed down as far as a search
    /// goes, so the many steps that the first rules make cost the later ones nothing.
    news: Changed,
}

#[derive(Clone)]
pub(super) struct Ladder(Vec<Rung>);

impl Ladder {
    /// A ladder that takes its rules to have nothing left to find.
    pub fn exhausted(rules: impl IntoIterator<Item = Rule>) -> Self {
        let rung = |rule: Rule| Rung { rule, pending: Pending::default(), news: Changed::default() };
        Self(rules.into_iter().map(rung).collect())
    }

    /// A ladder whose rules have yet to look at anything. Those that cannot apply to this puzzle are left out.
    pub fn fresh(rules: &[Rule], board: &Board, state: &State) -> Self {
        let mut ladder = Self::exhausted(rules.iter().copied().filter(|&rule| applies(rule, board)));
        ladder.announce(0, Changed { groups: state.active, houses: board.all_houses() });
        ladder
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn rule(&self, rung: usize) -> Rule {
        self.0[rung].rule
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> + Clone {
        self.0.iter().map(|rung| rung.rule)
    }

    /// Tells the rule on this rung the news, and hands it down to the next.
    #[inline]
    pub fn brief(&mut self, rung: usize) -> (Rule, &mut Pending) {
        let news = std::mem::take(&mut self.0[rung].news);
        self.announce(rung + 1, news);
        let Rung { rule, pending, .. } = &mut self.0[rung];
        pending.groups |= news.groups;
        pending.houses |= news.houses;
        (*rule, pending)
    }

    /// Changes the position, and notes which groups and houses that touched.
    pub fn apply(&mut self, board: &Board, state: &mut State, effect: &Effect) {
        let mut changed = Changed::default();
        state.apply(board, effect, &mut |cell, _| {
            changed.groups |= board.groups_at[cell];
            changed.houses |= board.houses_at[cell];
        });
        if let Some(group) = effect.creates {
            changed.groups.insert(group);
            changed.houses |= board.groups[group].shared_houses;
        }
        effect.strikes.iter().for_each(|&(group, _)| changed.groups.insert(group));
        self.announce(0, changed);
    }

    #[inline]
    fn announce(&mut self, rung: usize, changed: Changed) {
        if let Some(Rung { news, .. }) = self.0.get_mut(rung) {
            news.groups |= changed.groups;
            news.houses |= changed.houses;
        }
    }
}
