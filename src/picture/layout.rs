//! The likeliest ways to cut a grid into cages. Walls and clues vouch for each other: a cage has one clue, which its
//! cells can make.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;

use super::clues::Clue;
use super::convention::{Convention, Seen};
use crate::cages::within_reach;
use crate::model::{Cage, Cell, Op, Puzzle};

/// How many layouts are varied by a wall, and how many are kept.
const VARIED: usize = 40;
const KEPT: usize = 12;
/// Beside the walls of areas that fit badly, this many of the least sure are tried the other way.
const LEAST_SURE: usize = 16;
/// The most that it costs to pass over a clue, which may be a pencil mark.
const STRAY: f32 = 5.0;
/// The cost of a clue that is not in its cage's first cell.
const MISPLACED: f32 = 2.0;
/// The cost of giving up on a clue, beside that of its likeliest reading being wrong.
const UNREAD: f32 = 7.0;
/// The most cells under a clue that is no sum, which keeps listing its combinations quick.
const LARGEST_PRODUCT: usize = 12;

/// What an area is taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A cage, with the clue in that cell.
    Cage(Cell, Clue, Op),
    /// A cage whose clue could not be read.
    Unread,
    Uncaged,
}

/// Cells that no wall parts.
#[derive(Debug)]
pub(super) struct Area {
    pub cells: Vec<Cell>,
    /// Each with its cost, the cheapest first. There is always one.
    pub roles: Vec<(Role, f32)>,
}

#[derive(Debug)]
pub(super) struct Layout {
    /// For each border.
    pub walls: Vec<bool>,
    pub areas: Vec<Rc<Area>>,
    /// That of the walls, and of each area's first role.
    pub cost: f32,
}

/// The cells of each area that the walls leave, in reading order.
pub(super) fn areas(size: u8, open: impl Iterator<Item = [Cell; 2]>) -> Vec<Vec<Cell>> {
    let mut parents = (0..usize::from(size).pow(2)).collect_vec();
    let root = |parents: &[usize], mut index: usize| {
        while parents[index] != index {
            index = parents[index];
        }
        index
    };
    for cells in open {
        let [one, other] = cells.map(|cell| root(&parents, cell.index(size)));
        parents[one.max(other)] = one.min(other);
    }
    let mut areas = vec![Vec::new(); parents.len()];
    (0..parents.len()).for_each(|index| areas[root(&parents, index)].push(Cell::from_index(index, size)));
    areas.retain(|cells| !cells.is_empty());
    areas
}

/// The cheapest layouts, in order.
pub(super) fn likeliest(seen: &Seen, convention: Convention) -> Vec<Layout> {
    let plain = seen.borders.iter().map(|border| border.wall > 0.0).collect_vec();
    let mut surveyor = Surveyor::new(seen, convention, &plain);
    let first = surveyor.layout(&plain);
    let mut met = HashSet::from([first.walls.clone()]);
    let (mut open, mut done) = (vec![(first, plain)], Vec::new());
    let sureness = |&index: &usize| seen.borders[index].wall.abs().to_bits();
    let by_sureness = (0..seen.borders.len()).sorted_by_key(sureness).collect_vec();
    while let Some(cheapest) = open.iter().position_min_by(|one, other| one.0.cost.total_cmp(&other.0.cost)) {
        let (layout, mut drawn) = open.swap_remove(cheapest);
        let ill_fitting = layout.areas.iter().filter(|area| area.roles[0].1 > 1.5);
        let suspect: HashSet<Cell> = ill_fitting.flat_map(|area| area.cells.iter().copied()).collect();
        let touches = |&&index: &&usize| seen.borders[index].cells.iter().any(|cell| suspect.contains(cell));
        let (unsure, sure) = by_sureness.split_at(LEAST_SURE.min(by_sureness.len()));
        for &index in unsure.iter().chain(sure.iter().filter(touches).take(3 * LEAST_SURE)) {
            drawn[index] ^= true;
            let varied = surveyor.layout(&drawn);
            if met.insert(varied.walls.clone()) {
                open.push((varied, drawn.clone()));
            }
            drawn[index] ^= true;
        }
        done.push(layout);
        if done.len() == VARIED {
            break;
        }
    }
    done.into_iter().k_smallest_by(KEPT, |one, other| one.cost.total_cmp(&other.cost)).collect()
}

struct Surveyor<'s> {
    seen: &'s Seen,
    convention: Convention,
    blank_grid: Puzzle,
    /// So much of the grid has no clue that it must be meant.
    is_partial: bool,
    known: HashMap<Vec<Cell>, Rc<Area>>,
}

impl<'s> Surveyor<'s> {
    fn new(seen: &'s Seen, convention: Convention, plain: &[bool]) -> Self {
        let has_no_clue = |cells: &&Vec<Cell>| cells.iter().all(|&cell| seen.at(cell).seen().is_none());
        let bare: usize = Self::cut(seen, plain).iter().filter(has_no_clue).map(Vec::len).sum();
        let blank_grid = Puzzle::assemble(convention.kind(), seen.size, Vec::new());
        Self { seen, convention, blank_grid, is_partial: 7 * bare > seen.spellings.len(), known: HashMap::new() }
    }

    fn cut(seen: &Seen, drawn: &[bool]) -> Vec<Vec<Cell>> {
        areas(seen.size, seen.borders.iter().zip(drawn).filter(|(_, wall)| !**wall).map(|(border, _)| border.cells))
    }

    fn layout(&mut self, drawn: &[bool]) -> Layout {
        let seen = self.seen;
        let areas = Self::cut(seen, drawn).into_iter().map(|cells| self.area(cells)).collect_vec();
        let mut area_of = vec![0; seen.spellings.len()];
        for (number, area) in areas.iter().enumerate() {
            area.cells.iter().for_each(|cell| area_of[cell.index(seen.size)] = number);
        }
        let parts = |[one, other]: [Cell; 2]| area_of[one.index(seen.size)] != area_of[other.index(seen.size)];
        let walls = seen.borders.iter().map(|border| parts(border.cells)).collect_vec();
        let overruled = seen.borders.iter().zip(&walls).filter(|(border, wall)| (border.wall > 0.0) != **wall);
        let costs = overruled.map(|(border, _)| border.wall.abs()).chain(areas.iter().map(|area| area.roles[0].1));
        Layout { cost: costs.sum(), walls, areas }
    }

    fn area(&mut self, cells: Vec<Cell>) -> Rc<Area> {
        if let Some(area) = self.known.get(&cells) {
            return area.clone();
        }
        let area = Rc::new(Area { roles: self.roles(&cells), cells: cells.clone() });
        self.known.insert(cells, area.clone());
        area
    }

    fn roles(&self, cells: &[Cell]) -> Vec<(Role, f32)> {
        let seen = self.seen;
        let passed_over = |cell: Cell| seen.at(cell).blank.min(STRAY);
        let all_blank: f32 = cells.iter().copied().map(passed_over).sum();
        let leftmost = cells.iter().copied().min_by_key(|cell| cell.column());
        let mut roles = Vec::new();
        for &cell in cells {
            let is_usual = seen.clues_below || cell == cells[0] || Some(cell) == leftmost;
            let others = all_blank - passed_over(cell) + if is_usual { 0.0 } else { MISPLACED };
            for &(clue, cost) in &seen.at(cell).clues {
                let op = self.convention.op(clue, cells.len()).filter(|&(op, _)| self.can_make(clue.target, op, cells));
                roles.extend(op.map(|(op, oddness)| (Role::Cage(cell, clue, op), cost + others + oddness)));
            }
        }
        let is_given = cells.iter().all(|&cell| seen.shows_digit(cell));
        if self.is_partial || is_given && cells.len() == 1 {
            roles.push((Role::Uncaged, 0.3 + cells.iter().map(|&cell| seen.at(cell).blank).sum::<f32>()));
        }
        let likeliest = roles.iter().map(|&(_, cost)| cost).fold(f32::INFINITY, f32::min);
        let clearest = cells.iter().copied().map(passed_over).fold(0.0, f32::max);
        let its_being_wrong = -(1.0 - (-likeliest).exp()).max(1e-4).ln();
        roles.push((Role::Unread, UNREAD + its_being_wrong + all_blank - clearest));
        roles.sort_by(|one, other| one.1.total_cmp(&other.1));
        let meaning = |(role, _): &(Role, f32)| match *role {
            Role::Cage(_, clue, op) => (clue.target, Some(op)),
            other => (u64::from(other == Role::Unread), None),
        };
        roles.into_iter().unique_by(meaning).collect()
    }

    fn can_make(&self, target: u64, op: Op, cells: &[Cell]) -> bool {
        let size = usize::from(self.seen.size);
        let most = match op {
            _ if self.convention == Convention::Killer => size,
            Op::Add => 2 * size,
            _ => LARGEST_PRODUCT,
        };
        cells.len() <= most && within_reach(&self.blank_grid, &Cage::new(target, op, cells.iter().copied()))
    }
}
