//! Two groups that share cells, or see each other along several lines, filled in together.
//!
//! The cells hold one of the joint fillings, so a candidate or a combination in none of them goes.
//!
//! ```text
//! a b      a + b = 5 and c + d = 5, with a and c in one column and b and d in another:
//! c d      [14] rules out [14] below it, and so on
//! ```

use smallvec::SmallVec;

use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Arrangement, Board, CellSet, Effect, GroupId, State};
use crate::model::Digits;
use crate::step::Reason;

/// The most joint fillings that a step lists.
pub(super) const MAX_JOINT: usize = 12;
/// The most arrangements of the group with fewer, which a reader tries in turn, and of the other.
pub(super) const MAX_TRIED: usize = 12;
pub(super) const MAX_OTHER: usize = 60;

pub(super) fn find(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let is_open =
            |group: GroupId| board.groups[group].is_listed() && (board.groups[group].set & state.open).has_several();
        let is_small = is_open(group) && board.fillings(state, group).is_some_and(|all| all.len() <= MAX_OTHER);
        let (others, cells) =
            if is_small { (state.active, board.groups[group].set & state.open) } else { Default::default() };
        let seen = cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | board.peers[cell]) & state.open;
        let touches = move |other: GroupId| {
            board.groups[other].set.meets(cells) || (board.groups[other].set & seen).has_several()
        };
        others.iter().filter(move |&other| other != group && touches(other) && is_open(other)).filter_map(
            move |other| {
                board.spend(1);
                Found::of(Joint { groups: [group, other] }, board, state)
            },
        )
    })
}

struct Joint {
    groups: [GroupId; 2],
}

type Pairs = SmallVec<[(usize, usize); 8]>;

impl Joint {
    /// Positions in the two groups of cells that are the same, and of cells that see each other.
    fn contacts(&self, board: &Board) -> (Pairs, Pairs) {
        let [first, second] = self.groups.map(|group| &board.groups[group]);
        let (mut same, mut differ) = (Pairs::new(), Pairs::new());
        for (i, &a) in first.cells.iter().enumerate() {
            for (j, &b) in second.cells.iter().enumerate() {
                if a == b {
                    same.push((i, j));
                } else if board.peers[a].contains(b) && !second.set.contains(a) && !first.set.contains(b) {
                    differ.push((i, j));
                }
            }
        }
        (same, differ)
    }

    fn fillings(&self, board: &Board, state: &State, (same, differ): &(Pairs, Pairs)) -> Option<Vec<[Arrangement; 2]>> {
        let (first, second) = (board.fillings(state, self.groups[0])?, board.fillings(state, self.groups[1])?);
        if first.len().min(second.len()) > MAX_TRIED || first.len().max(second.len()) > MAX_OTHER {
            return None;
        }
        let mut joint = Vec::new();
        for a in first.iter() {
            let agrees = |b: &&Arrangement| {
                same.iter().all(|&(i, j)| a.digits[i] == b.digits[j])
                    && differ.iter().all(|&(i, j)| a.digits[i] != b.digits[j])
            };
            joint.extend(second.iter().filter(agrees).map(|b| [*a, *b]));
            if joint.len() > MAX_JOINT {
                return None;
            }
        }
        Some(joint)
    }
}

impl Argument for Joint {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        let Some(joint) = self.fillings(board, state, &self.contacts(board)) else { return effect };
        for (side, &group) in self.groups.iter().enumerate() {
            effect.keep_combos(state, group, joint.iter().fold(0, |left, pair| left | 1 << pair[side].combo));
            for (at, &cell) in board.groups[group].cells.iter().enumerate() {
                effect.keep(state, cell, joint.iter().map(|pair| pair[side].digits[at]).collect::<Digits>());
            }
        }
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        self.groups.iter().fold(Reads::cells(CellSet::EMPTY), |reads, &group| reads.with_group(board, group))
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let (board, state) = (citing.board, citing.state);
        let [first, second] = self.groups.map(|group| &board.groups[group]);
        let mut contacts = self.contacts(board);
        let joint = self.fillings(board, state, &contacts).unwrap_or_default();
        // Cite only the sights that rule a filling out.
        for at in (0..contacts.1.len()).rev() {
            let sight = contacts.1.remove(at);
            if self.fillings(board, state, &contacts).is_none_or(|more| more.len() > joint.len()) {
                contacts.1.insert(at, sight);
            }
        }
        let groups = self.groups.iter().map(|&group| citing.group(group)).collect();
        citing.sights(contacts.1.iter().map(|&(i, j)| (first.cells[i], second.cells[j])));
        let own = first.cells.iter().enumerate().map(|(at, &cell)| (0, citing.cell(cell), at));
        let others = second.cells.iter().enumerate().filter(|&(_, &cell)| !first.set.contains(cell));
        let mut cells: Vec<_> = own.chain(others.map(|(at, &cell)| (1, citing.cell(cell), at))).collect();
        cells.sort_unstable();
        let spelt = |pair: &[Arrangement; 2]| cells.iter().map(|&(side, _, at)| pair[side].digits[at]).collect();
        let mut fillings: Vec<Vec<u8>> = joint.iter().map(spelt).collect();
        fillings.sort_unstable();
        Reason::Joint {
            groups,
            cells: cells.iter().map(|&(_, cell, _)| cell).collect(),
            fillings,
            evidence: Vec::new(),
        }
    }

    fn size(&self, board: &Board, state: &State) -> Size {
        let each = self.groups.iter().filter_map(|&group| board.fillings(state, group));
        Size { cases: each.map(|fillings| fillings.len() as u32).sum(), houses: 1, terms: 2 }
    }
}
