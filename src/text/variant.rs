//! How a variant shows on a grid, whether in characters or in a picture, and the sentences that state its rules.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use crate::model::{Cage, Cell, Comparison, Kind, Op, Puzzle, pieces};

/// A relation, on the wall between two cells. The second is to the right of the first, or below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sign {
    pub first: Cell,
    pub is: Comparison,
    pub second: Cell,
}

impl Sign {
    pub fn is_across(self) -> bool {
        self.first.row() == self.second.row()
    }
}

#[derive(Default)]
pub(crate) struct Signs<'p> {
    pub on_walls: Vec<Sign>,
    /// The relations whose cages do not touch, or have no wall left.
    pub apart: Vec<(&'p Cage, Comparison, &'p Cage)>,
}

/// A sign stands between the cells that its relation names if they touch, and else on a wall that their cages share.
pub(crate) fn signs(puzzle: &Puzzle) -> Signs<'_> {
    let (mut signs, mut taken) = (Signs::default(), BTreeSet::new());
    for relation in puzzle.relations.iter().unique() {
        let Some((left, right)) = puzzle.cage_at(relation.left).zip(puzzle.cage_at(relation.right)) else { continue };
        let walls = iproduct!(&left.cells, &right.cells).filter(|&(&a, &b)| touch(a, b)).map(|(&a, &b)| {
            let is = if a < b { relation.is } else { relation.is.reversed() };
            ((a, b) != (relation.left, relation.right), Sign { first: a.min(b), is, second: a.max(b) })
        });
        let over_clue = |sign: &Sign| !sign.is_across() && [left.head(), right.head()].contains(&sign.second);
        let free = walls.filter(|(_, sign)| !taken.contains(&(sign.first, sign.second)));
        match free.min_by_key(|(is_unnamed, sign)| (*is_unnamed, over_clue(sign))) {
            Some((_, sign)) => {
                taken.insert((sign.first, sign.second));
                signs.on_walls.push(sign);
            }
            None => signs.apart.push((left, relation.is, right)),
        }
    }
    signs
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

/// The long diagonals that hold the cell: the one from r1c1, and the other.
pub(crate) fn diagonals_through(cell: Cell, size: u8) -> [bool; 2] {
    [cell.row() == cell.column(), cell.row() + cell.column() == size + 1]
}

fn is_diagonal(house: &[Cell], which: usize, size: u8) -> bool {
    house.len() == usize::from(size) && house.iter().all(|&cell| diagonals_through(cell, size)[which])
}

/// Whether each long diagonal is a house, under whatever name.
pub(crate) fn diagonals(puzzle: &Puzzle) -> [bool; 2] {
    let listed = |which| puzzle.houses.extra.iter().any(|house| is_diagonal(house, which, puzzle.size));
    [0, 1].map(|which| puzzle.houses.diagonals || listed(which))
}

/// Houses, each with its number.
type Numbered<'p> = Vec<(usize, &'p [Cell])>;

/// The extra houses that are not diagonals.
pub(crate) fn shaded(puzzle: &Puzzle) -> Numbered<'_> {
    let houses = (1..).zip(puzzle.houses.extra.iter().map(Vec::as_slice));
    houses.filter(|(_, house)| !(0..2).any(|which| is_diagonal(house, which, puzzle.size))).collect()
}

/// The shaded houses, if they overlap, touch or lie in pieces, so that the shade cannot tell them apart.
pub(crate) fn tangled_houses(puzzle: &Puzzle) -> Numbered<'_> {
    let houses = shaded(puzzle);
    let areas = pieces(&houses.iter().flat_map(|(_, house)| *house).copied().collect_vec());
    let is_plain = houses.len() < 2 || houses.iter().all(|(_, house)| areas.iter().any(|area| area == house));
    if is_plain { Vec::new() } else { houses }
}

/// The regions that lie in pieces, which walls cannot show.
pub(crate) fn split_regions(puzzle: &Puzzle) -> Numbered<'_> {
    let regions = (1..).zip(puzzle.houses.regions.iter().flatten().map(Vec::as_slice));
    regions.filter(|(_, region)| pieces(region).len() > 1).collect()
}

/// What a picture of the puzzle needs beside the rules of its kind, in sentences.
pub(crate) fn extra_rules(puzzle: &Puzzle) -> Vec<String> {
    let labels = [
        (!tangled_houses(puzzle).is_empty(), "Cells that share a label, such as h1, hold every digit once."),
        (!split_regions(puzzle).is_empty(), "Pieces that share a label, such as b1, are one box."),
        (!signs(puzzle).apart.is_empty(), "A corner such as A>B compares the cages with those letters."),
    ];
    rules(puzzle).chain(stated(labels)).map(String::from).collect()
}

/// The extra rules that read the same however the grid is drawn.
pub(super) fn rules(puzzle: &Puzzle) -> impl Iterator<Item = &'static str> {
    let (regions, [falling, rising]) = (puzzle.houses.regions.as_ref().map(Vec::len), diagonals(puzzle));
    let areas = if tangled_houses(puzzle).is_empty() { shaded(puzzle).len() } else { 0 };
    let has = |op: Op| puzzle.cages.iter().any(|cage| cage.ops() == [op]);
    stated([
        (regions > Some(0), "The heavy lines mark the boxes, and each holds every digit once."),
        (regions == Some(0) && puzzle.kind == Kind::Killer, "There are no boxes."),
        (falling && rising, "Each long diagonal holds every digit once."),
        (falling != rising, "The marked diagonal holds every digit once."),
        (areas == 1, "The shaded cells hold every digit once."),
        (areas > 1, "Each shaded area holds every digit once."),
        (!puzzle.relations.is_empty(), "A sign between two cages compares their sums, and points to the smaller."),
        (has(Op::NoClue), "A cage with no number does not show its total."),
        (has(Op::Modulo), "mod is the remainder when one digit is divided by the other."),
        (has(Op::Power), "^ makes a power of the digits, in some order: a^b, or a^(b^c)."),
        (has(Op::BitOr), "| is the bitwise or of the digits."),
    ])
}

fn stated<const N: usize>(sentences: [(bool, &'static str); N]) -> impl Iterator<Item = &'static str> {
    sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence))
}

#[cfg(test)]
pub(crate) mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::Printer;

    /// A 4×4 killer with three cages, of which the last touches neither of the others.
    pub(crate) fn variant(fields: Value) -> Puzzle {
        let mut puzzle = json!({"kind": "killer", "size": 4, "partial": true, "cages": [
            {"cells": ["r1c1", "r1c2"]}, {"target": 7, "cells": ["r1c3", "r2c2", "r2c3"]}, {"cells": ["r4c1", "r4c2"]},
        ]});
        puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        puzzle.to_string().parse().unwrap()
    }

    pub(crate) fn relations(relations: &[&str]) -> Value {
        let words = relations.iter().map(|text| text.split(' ').collect_vec());
        words.map(|words| json!({"left": words[0], "is": words[1], "right": words[2]})).collect()
    }

    pub(crate) fn houses(houses: &[&str]) -> Value {
        houses.iter().map(|house| json!(house.split(' ').collect_vec())).collect()
    }

    #[test]
    fn a_sign_reads_from_the_left_or_the_top_whichever_cage_is_named_first() {
        let sign = |relation| {
            let Sign { first, is, second } = signs(&variant(json!({"relations": relations(&[relation])}))).on_walls[0];
            format!("{first} {is} {second}")
        };
        assert_eq!(sign("r2c3 > r1c1"), "r1c2 < r1c3");
        assert_eq!(sign("r2c2 < r1c2"), "r1c2 > r2c2");
    }

    #[test]
    fn the_shade_alone_serves_only_houses_that_stand_apart() {
        let tangled = |lists: &[&str]| tangled_houses(&variant(json!({"houses": houses(lists)}))).len();
        assert_eq!(tangled(&["r1c1 r1c2 r1c3 r2c1", "r3c4 r4c2 r4c3 r4c4"]), 0);
        assert_eq!(tangled(&["r1c1 r1c2 r1c3 r2c1", "r1c4 r2c2 r2c3 r2c4"]), 2);
        assert_eq!(tangled(&["r1c1 r1c3 r3c1 r3c3", "r1c4 r2c3 r3c2 r4c1"]), 0);
    }

    #[test]
    fn the_text_grid_shows_every_variant() {
        let puzzle = variant(json!({
            "regions": houses(&["r1c1 r2c1 r2c2 r3c1", "r1c2 r1c3 r1c4 r2c3", "r2c4 r3c3 r3c4 r4c4", "r3c2 r4c1 r4c2 r4c3"]),
            "houses": houses(&["r1c4 r2c3 r3c2 r4c1", "r2c2 r2c3 r3c2 r3c3"]),
            "relations": relations(&["r2c2 > r1c2", "r4c1 = r1c1"]),
        }));
        let grid = "
    ┏━━━━━┳━━━━━┯━━━━━┯━━━━━┓
    ┃     ╏     │7    │    ╱┃
 r1 ┃     ╏     │     │     ┃
    ┠─────╄━ ∧ ━┪     ┢━━━━━┫
    ┃     │    ░╏   ╱░┃     ┃
 r2 ┃     │     ╏     ┃     ┃
    ┠─────╆━━━━━╋━━━━━╃─────┨
    ┃     ┃   ╱░┃    ░│     ┃";
        let text = Printer::plain().puzzle(&puzzle);
        assert!(text.contains(grid) && text.contains("the cage at r4c1 = that of the cage at r1c1"), "{text}");
    }
}
