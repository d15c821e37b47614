//! The arguments about the variants' houses: the cross-over and the law of leftovers.

use itertools::Itertools;

use super::Scene;
use super::names::count;
use crate::model::{Cell, Digits, House};

impl Scene<'_> {
    pub(super) fn cross_over(&self, house: House, digit: u8, cells: &[Cell]) -> String {
        let (house, places) = (self.names.house(house), self.names.any_cell(cells));
        let losers = self.step.removes().map(|(cell, _)| cell).collect_vec();
        let (s, all) =
            (if losers.len() == 1 { "s" } else { "" }, if cells.len() == 2 { "both" } else { "all of them" });
        let all = if cells.len() == 1 { "it" } else { all };
        let losers = self.names.cells(&losers);
        say!(
            self,
            "the {digit} of {house} is in {places}. {losers} see{s} {all}, and so lose{s} {digit}.",
            "{digit} in {house} only in {places} → no {digit} in {losers}"
        )
    }

    pub(super) fn leftovers(&self, houses: [&[House]; 2], sides: [&[Cell]; 2], digits: Digits) -> String {
        let ([lines, regions], [inside, outside]) =
            (houses.map(|it| self.names.houses(it)), sides.map(|it| self.names.cells(it)));
        let (s, surplus) = (if houses[0].len() == 1 { "s" } else { "" }, houses[0].len() != houses[1].len());
        let law = match sides[0].len() {
            _ if surplus => say!(
                self,
                "take {regions} out of {lines}, and the cells left, {inside}, hold every digit once",
                "{lines} − {regions}: {inside} are a house"
            ),
            1 => say!(
                self,
                "{lines} hold{s} the same digits as {regions}, so {inside} is the same as {outside}",
                "{lines} v {regions}: {inside} = {outside}"
            ),
            _ => say!(
                self,
                "{lines} hold{s} the same digits as {regions}, so {inside} hold the same digits as {outside}",
                "{lines} v {regions}: {inside} = {outside}"
            ),
        };
        let finding = if surplus { self.in_hidden_house(sides[0], digits) } else { self.left_over(sides, digits) };
        say!(self, "{law}. {finding}", "{law}; {finding}") + &self.so()
    }

    /// The cells that are known to hold one of the digits, and those that may.
    fn holders(&self, cells: &[Cell], digits: Digits) -> (Vec<Cell>, Vec<Cell>) {
        let places = cells.iter().copied().filter(|&cell| self.position.candidates(cell).meets(digits));
        places.partition(|&cell| self.position.candidates(cell).len() == 1)
    }

    fn in_hidden_house(&self, cells: &[Cell], digits: Digits) -> String {
        let ((known, open), digit) = (self.holders(cells, digits), self.names.digits(digits));
        let (held, places) = (self.names.cells(&known), self.names.any_cell(&open));
        match (known.len(), open.len()) {
            (0, 0) => say!(self, "none of them can be {digit}", "no {digit}"),
            (0, _) => say!(self, "their {digit} can only be in {places}", "{digit} only in {places}"),
            (1, _) => say!(self, "{held} is their {digit}", "{held} = {digit}"),
            _ => say!(self, "but {held} are each {digit}", "{held} = {digit}"),
        }
    }

    fn left_over(&self, sides: [&[Cell]; 2], digits: Digits) -> String {
        let any = self.names.any_value(digits.iter());
        let mut sides = sides.map(|cells| (cells, self.holders(cells, digits)));
        // The side that is known to hold more of the digit comes first, or else the one that loses it.
        let loses = |cells: &[Cell]| self.step.removes().any(|(cell, _)| cells.contains(&cell));
        sides.sort_by_key(|(cells, (known, _))| std::cmp::Reverse((known.len(), loses(cells))));
        let [(_, (known, _)), (others, (matched, open))] = sides;
        let places = matched.iter().chain(&open).copied().sorted().collect_vec();
        let (held, other, at) = (self.names.cells(&known), self.names.cells(others), self.names.any_cell(&places));
        let has = match known.len() {
            1 => say!(self, "{held} is {any}", "{held} = {any}"),
            _ => say!(self, "{held} are each {any}", "{held} = {any}"),
        };
        match (known.len(), places.len()) {
            (0, _) => say!(self, "{other} cannot be {any}", "no {any} in {other}"),
            (_, 0) => say!(self, "{has}, but {other} cannot be", "{has}, none in {other}"),
            (1, 1) if others.len() == 1 => has,
            (1, _) | (_, 1) => {
                say!(self, "{has}, and on the other side only {at} can be", "{has}, other side only {at}")
            }
            (_, room) => {
                let (room, at) = (count(room), self.names.cells(&places));
                say!(
                    self,
                    "{has}, and the other side has just {room} places for it, {at}",
                    "{has}, other side only {at}"
                )
            }
        }
    }
}
