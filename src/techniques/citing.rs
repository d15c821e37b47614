//! Turns an argument's cells, houses and groups into the names that the user knows, and collects what it cites.

use itertools::Itertools;

use crate::board::{self, Board, CellId, CellSet, GroupId, HouseId, State, bits};
use crate::model::{Cell, House};
use crate::step::{Combo, FactId, Premise};

/// The facts that the log has stated so far for each group.
#[derive(Clone)]
pub(crate) struct FactNames {
    /// The `sum` fact that made a hidden cage.
    pub totals: Vec<Option<FactId>>,
    /// The latest list of combinations.
    pub lists: Vec<Option<FactId>>,
}

impl FactNames {
    pub fn new(board: &Board) -> Self {
        Self { totals: vec![None; board.groups.len()], lists: vec![None; board.groups.len()] }
    }

    /// The cage or `sum` fact behind the group.
    pub fn clue(&self, board: &Board, group: GroupId) -> Premise {
        let root = board.root(group);
        let head = || board.groups[root].set.iter().map(|cell| board.names[cell]).min().unwrap_or(board.names[0]);
        self.totals[root].map_or_else(|| Premise::Cage(head()), Premise::Fact)
    }
}

pub(crate) struct Citing<'a> {
    pub board: &'a Board,
    pub state: &'a State,
    names: &'a FactNames,
    /// Each premise, with its cells.
    cited: Vec<(Premise, CellSet)>,
}

impl<'a> Citing<'a> {
    pub fn new(board: &'a Board, state: &'a State, names: &'a FactNames) -> Self {
        Self { board, state, names, cited: Vec::new() }
    }

    pub fn into_uses(self) -> Vec<Premise> {
        self.cited.into_iter().map(|(premise, _)| premise).collect()
    }

    /// Runs `describe`, and gives what it cites even if that was cited before.
    pub(super) fn apart(&mut self, describe: impl FnOnce(&mut Self)) -> Vec<Premise> {
        let earlier = std::mem::take(&mut self.cited);
        describe(self);
        let own = std::mem::replace(&mut self.cited, earlier);
        own.into_iter().map(|(premise, cells)| self.cite(premise, cells)).collect()
    }

    pub fn cell(&self, cell: CellId) -> Cell {
        self.board.names[cell]
    }

    /// In reading order.
    pub fn cells(&self, cells: CellSet) -> Vec<Cell> {
        cells.iter().map(|cell| self.cell(cell)).sorted_unstable().collect()
    }

    pub fn combos(&self, group: GroupId, live: u32) -> Vec<Combo> {
        self.board.groups[group].among(live).map(|(_, combo)| combo).map(spelt).collect()
    }

    pub fn house(&mut self, house: HouseId) -> House {
        let name = self.board.house_names[house];
        self.cite(Premise::House(name), self.board.houses[house]);
        name
    }

    /// Cites the houses whose bits are set, in the user's order.
    pub(super) fn houses(&mut self, houses: u64) -> Vec<House> {
        bits(houses).sorted_by_key(|&house| self.board.house_names[house]).map(|house| self.house(house)).collect()
    }

    /// Cites the group's latest list of combinations, or its clue while it has none.
    pub fn group(&mut self, group: GroupId) -> Premise {
        match self.names.lists[group] {
            Some(list) => self.cite(Premise::Fact(list), self.board.groups[group].set),
            None => self.clue(group),
        }
    }

    /// The name that `group` would cite.
    pub(super) fn name(&self, group: GroupId) -> Premise {
        self.names.lists[group].map_or_else(|| self.names.clue(self.board, group), Premise::Fact)
    }

    /// Cites the cage or `sum` fact behind the group.
    pub(super) fn clue(&mut self, group: GroupId) -> Premise {
        self.cite(self.names.clue(self.board, group), self.board.groups[group].set)
    }

    pub(super) fn relation(&mut self, number: u16) -> u16 {
        self.cite(Premise::Relation(number), CellSet::EMPTY);
        number
    }

    /// Cites few houses and cages, and none that could be dropped, to show that the cells of each pair differ.
    pub(super) fn sights(&mut self, pairs: impl IntoIterator<Item = (CellId, CellId)>) {
        let board = self.board;
        let pairs = pairs.into_iter().map(|(a, b)| CellSet::only(a) | CellSet::only(b));
        let pairs = pairs.filter(|pair| !self.cited.iter().any(|&(_, cells)| pair.is_subset(cells))).collect_vec();
        let involved = pairs.iter().fold(CellSet::EMPTY, |all, &pair| all | pair);
        let houses = bits(board.houses_touching(involved));
        let mut units =
            houses.map(|house| (Premise::House(board.house_names[house]), board.houses[house])).collect_vec();
        if board.cages_differ {
            let cages = (0..board.cage_count).filter(|&cage| board.groups[cage].set.meets(involved));
            units.extend(cages.map(|cage| (self.names.clue(board, cage), board.groups[cage].set)));
        }
        let shown = |cells: CellSet| pairs.iter().filter(|pair| pair.is_subset(cells)).count();
        units.retain(|&(_, cells)| shown(cells) > 0);
        // Cages and boxes go first where a line does as well.
        units.sort_by_cached_key(|&(premise, cells)| (shown(cells), std::cmp::Reverse(premise)));
        let mut at = 0;
        while at < units.len() {
            let elsewhere = |pair: &CellSet| units.iter().filter(|(_, cells)| pair.is_subset(*cells)).count() > 1;
            if pairs.iter().filter(|pair| pair.is_subset(units[at].1)).all(elsewhere) {
                units.remove(at);
            } else {
                at += 1;
            }
        }
        for (premise, cells) in units.into_iter().sorted() {
            self.cite(premise, cells);
        }
    }

    fn cite(&mut self, premise: Premise, cells: CellSet) -> Premise {
        if !self.cited.iter().any(|&(known, _)| known == premise) {
            self.cited.push((premise, cells));
        }
        premise
    }
}

pub(super) fn spelt(combo: board::Combo) -> Combo {
    combo.iter().collect()
}
