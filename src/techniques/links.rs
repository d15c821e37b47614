//! The links of a chain: two things that cannot both be true (weak), or cannot both be false (strong).

use itertools::Itertools;
use smallvec::SmallVec;

use super::citing::spelt;
use super::{Citing, Reads};
use crate::board::{Board, CellId, CellSet, Combo, GroupId, HouseId, State, bits};
use crate::model::Digits;
use crate::step::reason::Statement;

/// Something that is true or false of the solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Node {
    Digit(CellId, u8),
    /// A group takes the combination with this index.
    Combo(GroupId, usize),
}

/// Why two nodes are linked.
#[derive(Clone, Copy)]
pub(super) enum Via {
    /// One cell holds one digit.
    Cell,
    /// The cells see each other.
    Sight,
    /// The house holds the digit once.
    House(HouseId),
    /// The group takes one combination.
    Group(GroupId),
}

fn combo(board: &Board, group: GroupId, index: usize) -> Combo {
    board.groups[group].among(1 << index).map(|(_, combo)| combo).next().unwrap_or_default()
}

impl Node {
    pub fn statement(self, citing: &Citing, holds: bool) -> Statement {
        match self {
            Self::Digit(cell, digit) => Statement::Digit { cell: citing.cell(cell), digit, holds },
            Self::Combo(group, index) => {
                Statement::Combo { group: citing.name(group), combo: spelt(combo(citing.board, group, index)), holds }
            }
        }
    }

    pub fn read_into(self, board: &Board, reads: Reads) -> Reads {
        match self {
            Self::Digit(cell, _) => Reads { cells: reads.cells | CellSet::only(cell), ..reads },
            Self::Combo(group, _) => reads.with_group(board, group),
        }
    }
}

/// Whether the two cannot both be true.
pub(super) fn is_weak(board: &Board, state: &State, a: Node, b: Node, via: Via) -> bool {
    match (a, b, via) {
        (Node::Digit(first, x), Node::Digit(second, y), Via::Group(group)) => {
            let known = (board.groups[group].set - CellSet::only(first) - CellSet::only(second)).iter();
            let taken: SmallVec<[u8; 16]> =
                known.filter_map(|cell| state.digits(cell).single()).chain([x, y]).collect();
            state.combos(board, group).all(|combo| combo.less(&taken).is_none())
        }
        (Node::Digit(cell, digit), Node::Combo(group, index), _)
        | (Node::Combo(group, index), Node::Digit(cell, digit), _) => {
            let (cells, holds) = (board.groups[group].set, combo(board, group, index).digits.contains(digit));
            if cells.contains(cell) {
                !holds
            } else {
                holds && (cells & state.places(digit)).is_subset(board.peers[cell])
            }
        }
        // The other weak links rest on no candidate.
        _ => true,
    }
}

/// Whether the two cannot both be false.
pub(super) fn is_strong(board: &Board, state: &State, a: Node, b: Node, via: Via) -> bool {
    match (a, b) {
        (Node::Digit(first, x), Node::Digit(second, y)) => {
            let confined =
                |cells: CellSet| (cells & state.places(x)).iter().all(|cell| cell == first || cell == second);
            match via {
                Via::House(house) => confined(board.houses[house]),
                Via::Group(group) => {
                    state.certain_digits(board, group).contains(x) && confined(board.groups[group].set)
                }
                Via::Cell | Via::Sight => state.digits(first).is_subset(Digits::only(x) | Digits::only(y)),
            }
        }
        (Node::Combo(group, first), Node::Combo(_, second)) => state.live(group) & !(1 << first | 1 << second) == 0,
        _ => false,
    }
}

/// Cites what the link rests on.
pub(super) fn cite(citing: &mut Citing, a: Node, b: Node, via: Via) {
    for node in [a, b] {
        if let Node::Combo(group, _) = node {
            citing.group(group);
        }
    }
    match (a, b, via) {
        (_, _, Via::House(house)) => drop(citing.house(house)),
        (_, _, Via::Group(group)) => drop(citing.group(group)),
        (Node::Digit(first, _), Node::Digit(second, _), Via::Sight) => citing.sights([(first, second)]),
        (Node::Digit(cell, digit), Node::Combo(group, _), Via::Sight)
        | (Node::Combo(group, _), Node::Digit(cell, digit), Via::Sight) => {
            let places = citing.board.groups[group].set & citing.state.places(digit);
            citing.sights(places.iter().map(|place| (cell, place)));
        }
        _ => {}
    }
}

/// Groups with more combinations make no useful links.
pub(super) const MAX_COMBOS: u32 = 4;

/// The listed groups with open cells and few combinations.
pub(super) fn small_groups(board: &Board, state: &State) -> Vec<GroupId> {
    let is_small = |&group: &GroupId| {
        (1..=MAX_COMBOS).contains(&state.live(group).count_ones())
            && (board.groups[group].set & state.open).has_several()
    };
    state.active.iter().filter(is_small).collect()
}

/// Reports every strong link once.
pub(super) fn each_strong(board: &Board, state: &State, groups: &[GroupId], mut see: impl FnMut(Node, Node, Via)) {
    let mut in_two_places = |cells: CellSet, digits: Digits, via: Via| {
        for digit in digits.iter() {
            let mut places = (cells & state.places(digit)).iter();
            if let (Some(first), Some(second), None) = (places.next(), places.next(), places.next()) {
                see(Node::Digit(first, digit), Node::Digit(second, digit), via);
            }
        }
    };
    for (house, &cells) in board.houses.iter().enumerate() {
        in_two_places(cells, state.digits_in(cells & state.open), Via::House(house));
    }
    for &group in groups {
        let cells = board.groups[group].set;
        in_two_places(
            cells,
            state.certain_digits(board, group) - state.digits_in(cells - state.open),
            Via::Group(group),
        );
    }
    for cell in state.open.iter() {
        if let Some((x, y)) = state.digits(cell).iter().collect_tuple() {
            see(Node::Digit(cell, x), Node::Digit(cell, y), Via::Cell);
        }
    }
    for &group in groups {
        if let Some((first, second)) = bits(state.live(group)).collect_tuple() {
            see(Node::Combo(group, first), Node::Combo(group, second), Via::Group(group));
        }
    }
}

/// Reports every weak link once, the plainest first.
pub(super) fn each_weak(board: &Board, state: &State, groups: &[GroupId], mut see: impl FnMut(Node, Node, Via)) {
    for cell in state.open.iter() {
        for digit in state.digits(cell).iter() {
            let others = state.digits(cell).iter().filter(|&other| other > digit);
            others.for_each(|other| see(Node::Digit(cell, digit), Node::Digit(cell, other), Via::Cell));
            let peers = (board.peers[cell] & state.places(digit)).iter().filter(|&peer| peer > cell);
            peers.for_each(|peer| see(Node::Digit(cell, digit), Node::Digit(peer, digit), Via::Sight));
        }
    }
    for &group in groups {
        within_group(board, state, group, &mut see);
        if state.live(group).count_ones() > 1 {
            from_combos(board, state, group, groups, &mut see);
        }
    }
}

/// Two digits that no combination holds together.
fn within_group(board: &Board, state: &State, group: GroupId, see: &mut impl FnMut(Node, Node, Via)) {
    let open = board.groups[group].set & state.open;
    let known: SmallVec<[u8; 16]> =
        (board.groups[group].set - open).iter().filter_map(|cell| state.digits(cell).single()).collect();
    for first in open.iter() {
        for x in state.digits(first).iter() {
            let rests = state.combos(board, group).filter_map(|combo| combo.less(&known)?.less(&[x]));
            let partners = rests.fold(Digits::NONE, |partners, rest| partners | rest.digits);
            for second in open.iter().filter(|&second| second > first) {
                let barred = (state.digits(second) - partners).iter();
                barred.for_each(|y| see(Node::Digit(first, x), Node::Digit(second, y), Via::Group(group)));
            }
        }
    }
}

fn from_combos(
    board: &Board,
    state: &State,
    group: GroupId,
    groups: &[GroupId],
    see: &mut impl FnMut(Node, Node, Via),
) {
    let cells = board.groups[group].set;
    let houses = board.houses_holding(cells);
    let in_same_house = |&&other: &&GroupId| {
        let theirs = board.groups[other].set;
        other > group && !theirs.meets(cells) && board.houses_holding(theirs) & houses != 0
    };
    let neighbours: Vec<GroupId> = groups.iter().filter(in_same_house).copied().collect();
    for (index, combo) in board.groups[group].among(state.live(group)) {
        let node = Node::Combo(group, index);
        for cell in (cells & state.open).iter() {
            let lacking = state.digits(cell) - combo.digits;
            lacking.iter().for_each(|digit| see(node, Node::Digit(cell, digit), Via::Group(group)));
        }
        for digit in combo.digits.iter() {
            let seeing = board.seeing_all(cells & state.places(digit)) & state.places(digit) & state.open;
            (seeing - cells).iter().for_each(|cell| see(node, Node::Digit(cell, digit), Via::Sight));
        }
        for &other in &neighbours {
            let house = (board.houses_holding(board.groups[other].set) & houses).trailing_zeros() as usize;
            let clashing =
                board.groups[other].among(state.live(other)).filter(|(_, theirs)| theirs.digits.meets(combo.digits));
            clashing.for_each(|(theirs, _)| see(node, Node::Combo(other, theirs), Via::House(house)));
        }
    }
}
