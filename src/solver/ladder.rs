//! The rules in the order they are tried, and what has changed since each last looked.

use std::rc::Rc;

use crate::board::{Board, Effect, GroupSet, State};
use crate::step::Rule;
use crate::techniques::{Pending, applies};

#[derive(Clone, Copy, Default)]
struct Changed {
    groups: GroupSet,
    houses: u64,
}

#[derive(Clone, Default)]
struct Rung {
    pending: Pending,
    /// Changes that neither this rule nor any after it has been told of. They are handed down as far as a search
    /// goes, so the many steps that the first rules make cost the later ones nothing.
    news: Changed,
}

#[derive(Clone)]
pub(super) struct Ladder {
    rules: Rc<[Rule]>,
    /// Only as many as the news has reached. Most trials never get past the first few rules, and there are hundreds.
    rungs: Vec<Rung>,
}

/// How many rungs are made at a time.
const FLIGHT: usize = 16;

impl Ladder {
    /// A ladder that takes its rules to have nothing left to find.
    pub fn exhausted(rules: Rc<[Rule]>) -> Self {
        Self { rules, rungs: Vec::new() }
    }

    /// A ladder whose rules have yet to look at anything. Those that cannot apply to this puzzle are left out.
    pub fn fresh(rules: &[Rule], board: &Board, state: &State) -> Self {
        let mut ladder = Self::exhausted(rules.iter().copied().filter(|&rule| applies(rule, board)).collect());
        *ladder.latest_news() = Changed { groups: state.active, houses: board.all_houses() };
        ladder
    }

    pub fn len(&self) -> usize {
        self.rules.len()
    }

    pub fn rule(&self, rung: usize) -> Rule {
        self.rules[rung]
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> + Clone {
        self.rules.iter().copied()
    }

    /// Tells the rule on this rung the news, and hands it down to the next.
    #[inline]
    pub fn brief(&mut self, rung: usize) -> (Rule, &mut Pending) {
        let [Rung { pending, news }, next] = Self::two_at(&mut self.rungs, rung);
        next.news.groups |= news.groups;
        next.news.houses |= news.houses;
        pending.groups |= news.groups;
        pending.houses |= news.houses;
        *news = Changed::default();
        (self.rules[rung], pending)
    }

    /// Changes the position, and notes which groups and houses that touched.
    pub fn apply(&mut self, board: &Board, state: &mut State, effect: &Effect) {
        let changed = self.latest_news();
        state.apply(board, effect, &mut |cell, _| {
            changed.groups |= board.groups_at[cell];
            changed.houses |= board.houses_at[cell];
        });
        if let Some(group) = effect.creates {
            changed.groups.insert(group);
            changed.houses |= board.groups[group].shared_houses;
        }
        effect.strikes.iter().for_each(|&(group, _)| changed.groups.insert(group));
    }

    #[inline]
    fn latest_news(&mut self) -> &mut Changed {
        &mut Self::two_at(&mut self.rungs, 0)[0].news
    }

    /// The rung and the next, which are made if they are not there yet.
    #[inline]
    fn two_at(rungs: &mut Vec<Rung>, rung: usize) -> &mut [Rung; 2] {
        if rungs.len() < rung + 2 {
            rungs.resize_with((rung + 2).next_multiple_of(FLIGHT), Rung::default);
        }
        rungs[rung..].first_chunk_mut().expect("both rungs were just made")
    }
}
