//! What the score measures within a level, all of it read off the run that the walkthrough shows.
//! `docs/grading.md` gives each formula; changing one calls for a new version of the scale.

use itertools::Itertools;

use super::fixed::{Fixed, ONE, doublings, log2};
use crate::rulebook::Rulebook;
use crate::solver::{Effort, Hunt};
use crate::step::Rule;

/// The most steps that a part points at.
const MOST_STEPS: usize = 3;

/// All that is known of a puzzle when it is scored.
pub(super) struct Evidence<'a> {
    pub size: u8,
    pub efforts: &'a [Effort],
    pub hunts: &'a [Hunt],
    pub book: &'a Rulebook,
}

/// How much of something a puzzle has, and the steps, from 0, that most of it is owed to.
pub(super) type Amount = (Fixed, Vec<usize>);

pub(super) struct Measure {
    pub id: &'static str,
    pub meaning: &'static str,
    pub take: fn(&Evidence) -> Amount,
}

pub(super) const MEASURES: [Measure; 7] = [
    Measure { id: "work", meaning: "many, heavy or large steps", take: work },
    Measure { id: "stretch", meaning: "the longest wait for a digit", take: stretch },
    Measure { id: "first-digit", meaning: "candidates left at the start", take: first_digit },
    Measure { id: "first-stall", meaning: "beginner's rules running out early", take: first_stall },
    Measure { id: "layers", meaning: "moves that wait for each other", take: layers },
    Measure { id: "scarcity", meaning: "few digits in sight", take: scarcity },
    Measure { id: "searching", meaning: "singles hidden in a house", take: searching },
];

/// What one step costs: more for a heavy rule, for much to look through, and for an open grid to find it in.
pub(super) fn price(effort: &Effort, book: &Rulebook) -> Fixed {
    let (weight, size) = (u64::from(book.weight(effort.rule)), effort.size);
    let load = weight + u64::from(size.cases) + u64::from(size.houses) + u64::from(size.terms);
    weight.saturating_mul(load).saturating_mul(effort.open_cells.into())
}

impl Evidence<'_> {
    fn cells(&self) -> u64 {
        u64::from(self.size).pow(2)
    }

    /// log₂ n for each cell that had n candidates, as a share of an empty grid's.
    fn choice(&self, hunt: &Hunt) -> Fixed {
        let left: Fixed = (0..).zip(hunt.cells_with).map(|(count, cells)| u64::from(cells) * log2(count * ONE)).sum();
        left * ONE / (self.cells() * log2(u64::from(self.size) * ONE)).max(1)
    }

    fn step_of(&self, hunt: &Hunt) -> Option<usize> {
        self.efforts.iter().position(|effort| effort.places == Some(hunt.cell))
    }

    fn at_hunt(&self, hunt: Option<&Hunt>, amount: impl Fn(&Hunt) -> Fixed) -> Amount {
        hunt.map(|hunt| (amount(hunt), self.step_of(hunt).into_iter().collect())).unwrap_or_default()
    }
}

/// The sum of each step's share, and the steps with the greatest.
fn added(shares: impl Iterator<Item = (usize, u64)>) -> (u64, Vec<usize>) {
    let shares = shares.sorted_by_key(|&(at, share)| (std::cmp::Reverse(share), at)).collect_vec();
    let greatest = shares.iter().take(MOST_STEPS).map(|&(at, _)| at).sorted().collect();
    (shares.iter().map(|&(_, share)| share).fold(0, u64::saturating_add), greatest)
}

fn work(evidence: &Evidence) -> Amount {
    let (total, steps) = added(evidence.efforts.iter().map(|effort| price(effort, evidence.book)).enumerate());
    (doublings(total.saturating_mul(ONE) / (200 * evidence.cells())), steps)
}

fn stretch(Evidence { efforts, book, .. }: &Evidence) -> Amount {
    let (mut longest, mut end) = ((0, Vec::new()), 0);
    for stretch in efforts.split_inclusive(|effort| effort.places.is_some()) {
        let weight: u64 = stretch.iter().map(|effort| u64::from(book.weight(effort.rule))).sum();
        end += stretch.len();
        if weight > longest.0 {
            longest = (weight, [end - stretch.len(), end - 1].into_iter().dedup().collect());
        }
    }
    (doublings(longest.0.saturating_mul(ONE) / 10), longest.1)
}

fn first_digit(evidence: &Evidence) -> Amount {
    evidence.at_hunt(evidence.hunts.first(), |hunt| evidence.choice(hunt))
}

fn first_stall(evidence: &Evidence) -> Amount {
    evidence.at_hunt(evidence.hunts.iter().find(|hunt| hunt.outran_beginner), |hunt| evidence.choice(hunt))
}

fn layers(evidence: &Evidence) -> Amount {
    let deepest = evidence.hunts.iter().rev().max_by_key(|hunt| hunt.rounds);
    evidence.at_hunt(deepest, |hunt| doublings(u64::from(hunt.rounds) * ONE))
}

fn scarcity(evidence: &Evidence) -> Amount {
    let share = |hunt: &Hunt| evidence.choice(hunt) * u64::from(hunt.rounds) / u64::from(hunt.in_sight.max(1));
    let (total, steps) = added(evidence.hunts.iter().filter_map(|hunt| Some((evidence.step_of(hunt)?, share(hunt)))));
    (doublings(total), steps)
}

fn searching(evidence: &Evidence) -> Amount {
    let (count, steps) =
        added(evidence.efforts.iter().positions(|it| it.rule == Rule::HiddenSingle).map(|at| (at, ONE)));
    (doublings(count), steps)
}
