//! Where to look, in a picture that shows no step: the first stage of a hint, or a lesson's near miss.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::focus::Focus;
use crate::model::{Cell, Digits, House, Puzzle};
use crate::step::reason::Statement;
use crate::step::{Position, Premise, Reason, Step};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    /// Shaded, in a band.
    pub area: BTreeSet<Cell>,
    /// Shaded more darkly.
    pub cells: BTreeSet<Cell>,
    /// Ringed wherever the area has a place for them.
    pub digits: Digits,
}

impl Look {
    /// What a near miss is made of: its cages and pencil marks, and the houses and digits of the step that it misses.
    pub fn near_miss(puzzle: &Puzzle, missed: Option<&Step>) -> Self {
        let caged = puzzle.cages.iter().filter(|_| puzzle.partial).flat_map(|cage| &cage.cells);
        let cells = caged.chain(puzzle.progress.marks.keys()).copied().collect();
        let (houses, digits) = missed.map(pattern).unwrap_or_default();
        let mut look =
            Self { area: houses.into_iter().flat_map(|house| puzzle.cells_of(house)).collect(), cells, digits };
        // The example's houses are no guide to a position whose cages lie elsewhere.
        if puzzle.cages.iter().any(|cage| !cage.cells.iter().any(|cell| look.area.contains(cell))) {
            look.area.clear();
        }
        if look.area.is_empty() && look.cells.is_empty() {
            let start = Position::start(puzzle);
            let open = || puzzle.cells().filter(|&cell| start.digit(cell).is_none());
            let fewest = open().map(|cell| start.candidates(cell).len()).min();
            look.cells = open().filter(|&cell| Some(start.candidates(cell).len()) == fewest).collect();
        }
        look
    }

    pub(super) fn focus(self, position: &Position<'_>) -> Focus {
        let Self { mut area, mut cells, digits } = self;
        for shaded in [&mut area, &mut cells] {
            shaded.retain(|cell| cell.row().max(cell.column()) <= position.puzzle().size);
        }
        let places = area.iter().map(|&cell| (cell, digits & position.candidates(cell)));
        let keys = places.filter(|&(cell, digits)| !digits.is_empty() && position.digit(cell).is_none()).collect();
        Focus { banded: !area.is_empty(), houses: area, cages: cells, keys, ..Focus::default() }
    }
}

/// The houses in which a step looks, and any digits whose places it counts there.
fn pattern(step: &Step) -> (Vec<House>, Digits) {
    let houses = |premises: &mut dyn Iterator<Item = &Premise>| {
        premises.filter_map(|premise| if let Premise::House(house) = premise { Some(*house) } else { None }).collect()
    };
    let one = |digit: u8| Digits::from_iter([digit]);
    match &step.reason {
        Reason::HiddenSingle { house, digit } => (vec![*house], one(*digit)),
        Reason::HiddenSubset { house, digits, .. } => (vec![*house], *digits),
        Reason::Fish { bases, digit, .. } => (bases.clone(), one(*digit)),
        Reason::Chain { links, .. } => {
            let placed = links.iter().filter_map(|link| match link.then {
                Statement::Digit { digit, holds: true, .. } if !link.via.is_empty() => Some((&link.via, digit)),
                _ => None,
            });
            (houses(&mut placed.clone().flat_map(|(via, _)| via)), placed.map(|(_, digit)| digit).collect())
        }
        Reason::Wing { .. } | Reason::NakedSubset { .. } | Reason::Locked { .. } => Default::default(),
        _ => (houses(&mut step.uses.iter()), Digits::NONE),
    }
}
