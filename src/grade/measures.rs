//! What the score measures. `docs/grading.md` gives each formula; changing one calls for a new version of the scale.

use std::collections::BTreeSet;

use super::fixed::{Fixed, ONE, doublings, sqrt};
use super::sweep::Sweep;
use crate::board::{Board, CellSet};
use crate::pipeline::Effort;
use crate::rulebook::Rulebook;
use crate::step::Level;

/// A sweep that is stuck counts as standing still until this round.
const ROUNDS: usize = 60;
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

pub(super) const MEASURES: [Measure; 9] = [
    Measure { id: "work", meaning: "the steps, by rule, size and how open the grid was", take: work },
    Measure { id: "hard-steps", meaning: "the steps above the easy level", take: hard_steps },
    Measure { id: "opening", meaning: "the work before the fifth digit falls", take: opening },
    Measure { id: "choice", meaning: "the candidates that the cages leave at the start", take: choice },
    Measure { id: "rounds", meaning: "how few routine moves are open at a time", take: rounds },
    Measure { id: "beyond-pairs", meaning: "what singles, cages and pairs leave unsolved", take: beyond_pairs },
    Measure { id: "beyond-subsets", meaning: "what locked digits and subsets leave too", take: beyond_subsets },
    Measure { id: "big-cages", meaning: "the cells in cages of four or more", take: big_cages },
    Measure { id: "few-innies", meaning: "how few cells a total gives outright", take: few_innies },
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

fn choice(evidence: &Evidence) -> Fixed {
    evidence.sweep.rounds[0].pow(2) / ONE
}

fn rounds(evidence: &Evidence) -> Fixed {
    let rounds = &evidence.sweep.rounds;
    doublings((0..ROUNDS).map(|round| rounds[round.min(rounds.len() - 1)]).sum())
}

fn beyond_pairs(evidence: &Evidence) -> Fixed {
    sqrt(evidence.sweep.after_pairs)
}

fn beyond_subsets(evidence: &Evidence) -> Fixed {
    sqrt(evidence.sweep.rounds.last().copied().unwrap_or(0))
}

fn big_cages(Evidence { board, .. }: &Evidence) -> Fixed {
    let sizes = board.groups[..board.cage_count].iter().map(|cage| cage.cells.len() as u64);
    doublings(sizes.filter(|&cells| cells >= 4).sum::<u64>() * ONE)
}

/// Counts the cells that are the only innie, or the only outie, of some houses that sum cages cover.
fn few_innies(Evidence { board, .. }: &Evidence) -> Fixed {
    let sums = || board.groups[..board.cage_count].iter().filter(|cage| cage.clue.sum().is_some()).map(|cage| cage.set);
    let summed = sums().fold(CellSet::EMPTY, |all, cage| all | cage);
    let mut given = BTreeSet::new();
    for region in board.regions().iter().map(|region| region.cells).filter(|region| region.is_subset(summed)) {
        let cut = sums().filter(|cage| cage.meets(region) && !cage.is_subset(region));
        let cut = cut.fold(CellSet::EMPTY, |all, cage| all | cage);
        given.extend([cut & region, cut - region].iter().filter_map(CellSet::single));
    }
    4 * ONE / (4 + given.len() as u64)
}
