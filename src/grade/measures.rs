//! What the score measures. `docs/grading.md` gives each formula; changing one calls for a new version of the scale.

use super::fixed::{Fixed, ONE, doublings, sqrt};
use super::sweep::{Rung, Sweep};
use crate::board::Board;
use crate::rulebook::Rulebook;
use crate::solver::Effort;
use crate::step::Level;

/// A sweep that is stuck counts as standing still until this round.
const ROUNDS: usize = 60;
/// How many rounds make the start of a sweep.
const EARLY_ROUNDS: usize = 8;
/// What being stuck counts for, in rounds that needed more than pairs.
const STUCK_STALLS: u64 = 6;
/// The first few digits often come free, from one-cell cages and forced pairs.
const OPENING_DIGITS: usize = 5;

/// All that is known of a puzzle when it is scored.
pub(super) struct Evidence<'a> {
    pub board: &'a Board,
    pub sweep: Sweep,
    pub efforts: &'a [Effort],
    pub book: &'a Rulebook,
}

pub(super) struct Measure {
    pub id: &'static str,
    pub meaning: &'static str,
    pub take: fn(&Evidence) -> Fixed,
}

pub(super) const MEASURES: [Measure; 13] = [
    Measure { id: "work", meaning: "the steps, by rule, size and how open the grid was", take: work },
    Measure { id: "hard-steps", meaning: "the steps above the easy level", take: hard_steps },
    Measure { id: "opening", meaning: "the work before the fifth digit falls", take: opening },
    Measure { id: "big-cages", meaning: "having a cage of four cells or more", take: big_cages },
    Measure { id: "choice", meaning: "the candidates that the cages leave at the start", take: choice },
    Measure { id: "slow-start", meaning: "the candidates that outlast the first simple moves", take: slow_start },
    Measure { id: "rounds", meaning: "how few moves are open at a time", take: rounds },
    Measure { id: "depth", meaning: "how many moves must wait for each other", take: depth },
    Measure { id: "stalls", meaning: "how often singles, cages and pairs run out", take: stalls },
    Measure { id: "beyond-pairs", meaning: "what singles, cages and pairs leave", take: |it| beyond(it, Rung::Pairs) },
    Measure { id: "beyond-subsets", meaning: "what subsets leave too", take: |it| beyond(it, Rung::Subsets) },
    Measure {
        id: "beyond-x-wings",
        meaning: "what X-wings and small totals leave too",
        take: |it| beyond(it, Rung::XWings),
    },
    Measure { id: "beyond-totals", meaning: "what innies and outies leave too", take: |it| beyond(it, Rung::Totals) },
];

/// What one step costs: more for a heavy rule, for much to look through, and for an open grid to find it in.
pub(super) fn price(effort: &Effort, book: &Rulebook) -> Fixed {
    let (weight, size) = (u64::from(book.weight(effort.rule)), effort.size);
    let load = weight + u64::from(size.cases) + u64::from(size.houses) + u64::from(size.terms);
    weight.saturating_mul(load).saturating_mul(effort.open_cells.into())
}

fn work(evidence: &Evidence) -> Fixed {
    let total = evidence.efforts.iter().map(|effort| price(effort, evidence.book)).fold(0, u64::saturating_add);
    doublings(total.saturating_mul(ONE) / (200 * evidence.board.names.len() as u64))
}

fn hard_steps(evidence: &Evidence) -> Fixed {
    let above_easy = |effort: &Effort| (evidence.book.level(effort.rule) as u64).saturating_sub(Level::Easy as u64);
    doublings(evidence.efforts.iter().map(above_easy).sum::<u64>() * ONE)
}

fn opening(Evidence { efforts, book, .. }: &Evidence) -> Fixed {
    let mut placing = efforts.iter().enumerate().filter(|(_, effort)| effort.places);
    let steps = placing.nth(OPENING_DIGITS - 1).map_or(efforts.len(), |(at, _)| at + 1);
    doublings(efforts[..steps].iter().map(|effort| u64::from(book.weight(effort.rule))).sum::<u64>() * ONE / 20)
}

fn big_cages(Evidence { board, .. }: &Evidence) -> Fixed {
    u64::from(board.groups[..board.cage_count].iter().any(|cage| cage.cells.len() >= 4)) * ONE
}

fn choice(evidence: &Evidence) -> Fixed {
    evidence.sweep.climb.get(1).map_or(0, |round| round.choice.pow(2) / ONE)
}

fn slow_start(evidence: &Evidence) -> Fixed {
    let run = &evidence.sweep.with_single_cells;
    (1..=EARLY_ROUNDS).map(|round| run.after(round).choice).sum::<Fixed>() / EARLY_ROUNDS as u64
}

fn rounds(evidence: &Evidence) -> Fixed {
    doublings((0..ROUNDS).map(|round| evidence.sweep.with_houses.after(round).open).sum())
}

fn depth(evidence: &Evidence) -> Fixed {
    let run = &evidence.sweep.with_cage_like;
    doublings(run.rounds() as u64 * ONE + ROUNDS as u64 * run.after(run.rounds()).choice)
}

fn stalls(evidence: &Evidence) -> Fixed {
    let count = |rung| if rung == Rung::Stuck { STUCK_STALLS } else { u64::from(rung > Rung::Pairs) };
    doublings(evidence.sweep.climb.iter().map(|round| count(round.rung)).sum::<u64>() * ONE)
}

/// The fourth root, since it matters more that the rung fails than how early.
fn beyond(evidence: &Evidence, rung: Rung) -> Fixed {
    sqrt(sqrt(evidence.sweep.beyond(rung)))
}
