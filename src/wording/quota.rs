//! A short reason for a placement: some cells of a group account for all that it has of some digits.

use itertools::Itertools;

use super::Scene;
use super::combinations::Open;
use super::misfit::Slot;
use super::names::{and, count};
use crate::model::{Cell, Digits};

/// The most cells that such a reason names.
const MOST_CELLS: usize = 3;

/// These cells hold just these digits, and the group's other cells hold none of them.
struct Quota {
    cells: Vec<Cell>,
    digits: Digits,
    /// Whether the cells have no other candidates, rather than the digits no other places.
    is_naked: bool,
}

impl Quota {
    /// Every quota that the combinations left bear out.
    fn all(open: &Open) -> Vec<Self> {
        let used: Digits = open.left.iter().flatten().copied().collect();
        let mut quotas = Vec::new();
        for size in 1..=MOST_CELLS.min(open.slots.len().saturating_sub(1)) {
            for cells in open.cells().into_iter().combinations(size) {
                let offered = |inside: bool| {
                    let slots = open.slots.iter().filter(|(cell, _)| cells.contains(cell) == inside);
                    slots.fold(Digits::NONE, |all, &(_, own)| all | own) & used
                };
                let held = |digits: Digits| {
                    open.left.iter().map(move |combo| combo.iter().filter(|&&digit| digits.contains(digit)).count())
                };
                let (own, theirs_alone) = (offered(true), used - offered(false));
                if held(own).all(|held| held <= size) {
                    quotas.push(Self { cells: cells.clone(), digits: own, is_naked: true });
                }
                if held(theirs_alone).all(|held| held >= size) {
                    quotas.push(Self { cells, digits: theirs_alone, is_naked: false });
                }
            }
        }
        quotas
    }

    fn explains(&self, (cell, lost): Slot) -> Digits {
        match (self.is_naked, self.cells.contains(&cell)) {
            (true, false) => lost & self.digits,
            (false, true) => lost - self.digits,
            _ => Digits::NONE,
        }
    }
}

impl Scene<'_> {
    /// A clause for each of a few quotas that explain the losses, which they are then taken from.
    pub(super) fn quotas(&self, open: &Open, lost: &mut Vec<Slot>) -> Vec<String> {
        let (quotas, mut clauses) = (Quota::all(open), Vec::new());
        loop {
            let explained = |quota: &&Quota| lost.iter().map(|&slot| quota.explains(slot).len()).sum::<usize>();
            let Some(best) = quotas.iter().rev().max_by_key(explained).filter(|best| explained(best) > 0) else {
                return clauses;
            };
            clauses.push(self.quota(best));
            lost.iter_mut().for_each(|slot| slot.1 -= best.explains(*slot));
            lost.retain(|(_, digits)| !digits.is_empty());
        }
    }

    fn quota(&self, quota: &Quota) -> String {
        let (cells, number, size) = (self.names.cells(&quota.cells), count(quota.cells.len()), quota.cells.len());
        let (digits, set) = (and(quota.digits.iter()), self.names.set(quota.digits.iter()));
        let some = match (quota.digits.len(), size) {
            (1, 1) => digits,
            (1, _) => format!("{number} {digits}s"),
            _ => say!(self, "{number} of {digits}", "{size} of {set}"),
        };
        if quota.is_naked {
            let takes = if size == 1 { "takes" } else { "take" };
            say!(self, "{cells} {takes} {some}, and no combination left has more", "{cells} {takes} {some}, no more")
        } else {
            say!(self, "each combination left has {some}, which only {cells} can take", "{some} only in {cells}")
        }
    }
}

#[test]
fn a_quota_explains_only_what_no_arrangement_allows() {
    let digits = |some: &[u8]| some.iter().copied().collect::<Digits>();
    let cells = (1..=4).map(|column| Cell::new(1, column).unwrap()).collect_vec();
    let own = [digits(&[6, 8, 9]), digits(&[7, 8, 9]), Digits::all(9), Digits::all(9)];
    let open = |left: &[[u8; 4]]| Open {
        slots: cells.iter().copied().zip(own).collect(),
        left: left.iter().map(|combo| combo.to_vec()).collect(),
        ..Open::default()
    };
    let explained = |open: Open| {
        Quota::all(&open)
            .iter()
            .fold(Digits::NONE, |all, quota| all | quota.explains((cells[2], digits(&[1, 3, 6, 7, 8, 9]))))
    };
    assert_eq!(explained(open(&[[1, 3, 8, 9], [3, 5, 6, 7]])), digits(&[6, 7, 8, 9]));
    assert_eq!(explained(open(&[[1, 3, 8, 9], [1, 6, 7, 9]])), Digits::NONE);
}
