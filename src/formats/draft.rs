//! A puzzle as a format's reader puts it together: unchecked, and with the place where each part was written.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::error::{Excerpt, Note, PuzzleError, Severity};
use super::limits;
use crate::document::{Path, Syntax};
use crate::model::{Cage, Cell, Digits, Flaw, House, Item, Kind, Op, Puzzle, Relation, pieces};
use crate::printable::{printable, quoted};

/// Where something was written.
#[derive(Clone, Debug, Default)]
pub(super) enum Spot {
    #[default]
    Nowhere,
    Bytes(Range<usize>),
    /// In JSON or YAML. Its bytes are looked up only if it is shown.
    Value(Path),
}

/// The text that a puzzle is read from.
#[derive(Clone, Copy, Default)]
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) first_line: usize,
    pub(super) file: Option<&'a Arc<str>>,
}

pub(super) struct Draft<'a> {
    pub(super) puzzle: Puzzle,
    pub(super) syntax: Syntax,
    /// Set when cells were lost to a fault, so that their absence is not reported as well.
    pub(super) lost_cells: bool,
    /// Set when neither the text nor the caller gave the kind.
    pub(super) kind_is_guessed: bool,
    /// Set when a cage that was written with no target has no clue.
    pub(super) is_layout: bool,
    source: Source<'a>,
    spots: HashMap<Item, Spot>,
    faults: Vec<Note>,
    fault_count: usize,
    notes: Vec<Note>,
}

impl<'a> Draft<'a> {
    /// The size of a draft whose reader has not got as far as knowing it.
    const NO_SIZE: u8 = 0;

    pub(super) fn new(source: Source<'a>) -> Self {
        Self::of(Puzzle::assemble(Kind::Killer, Self::NO_SIZE, Vec::new()), source)
    }

    pub(super) fn of(puzzle: Puzzle, source: Source<'a>) -> Self {
        let (spots, faults, notes) = Default::default();
        Self {
            puzzle,
            syntax: Syntax::Json,
            lost_cells: false,
            kind_is_guessed: false,
            is_layout: false,
            source,
            spots,
            faults,
            fault_count: 0,
            notes,
        }
    }

    /// The place of a slice of the source. Any other text has none.
    pub(super) fn spot(&self, slice: &str) -> Spot {
        let start = slice.as_ptr().addr().checked_sub(self.source.text.as_ptr().addr());
        let start = start.filter(|start| start + slice.len() <= self.source.text.len());
        start.map_or(Spot::Nowhere, |start| Spot::Bytes(start..start + slice.len()))
    }

    pub(super) fn mark(&mut self, part: Item, spot: Spot) {
        self.spots.insert(part, spot);
    }

    pub(super) fn has_faults(&self) -> bool {
        self.fault_count > 0
    }

    pub(super) fn fault(&mut self, spot: Spot, message: impl AsRef<str>) {
        self.fault_count += 1;
        if self.faults.len() < limits::FAULTS {
            self.faults.push(self.remark(Severity::Error, &spot, message.as_ref()));
        }
    }

    /// A fault in a slice of the source.
    pub(super) fn fault_at(&mut self, slice: &str, message: impl AsRef<str>) {
        self.fault(self.spot(slice), message);
    }

    /// Refuses a rule that would otherwise be dropped.
    pub(super) fn unknown_rule(&mut self, spot: Spot, rule: &str) {
        self.fault(spot, format!("the puzzle has a rule that cagewise does not know: {rule}"));
    }

    pub(super) fn warn(&mut self, spot: Spot, message: impl AsRef<str>) {
        self.add_note(Severity::Warning, &spot, message.as_ref());
    }

    pub(super) fn note(&mut self, spot: Spot, message: impl AsRef<str>) {
        self.add_note(Severity::Note, &spot, message.as_ref());
    }

    /// What follows a slice of the source on its line.
    pub(super) fn rest_of_line(&self, slice: &str) -> &'a str {
        let Spot::Bytes(span) = self.spot(slice) else { return "" };
        self.source.text[span.end..].lines().next().unwrap_or("")
    }

    fn add_note(&mut self, severity: Severity, spot: &Spot, message: &str) {
        if self.notes.len() < limits::FAULTS {
            self.notes.push(self.remark(severity, spot, message));
        }
    }

    fn remark(&self, severity: Severity, spot: &Spot, message: &str) -> Note {
        let Source { text, first_line, file } = self.source;
        let span = match spot {
            Spot::Nowhere => None,
            Spot::Bytes(span) => Some(span.clone()),
            Spot::Value(path) => path.find(text, self.syntax),
        };
        let excerpt = span.and_then(|span| Excerpt::new(text, first_line, &span));
        Note { severity, message: printable(message).into(), file: file.cloned(), excerpt }
    }

    /// Sets the kind and the size, and gives the size if the kind has it. With regions a killer has any size, so
    /// those come first.
    pub(super) fn set_grid(&mut self, kind: Kind, size: u64, spot: Spot) -> Option<u8> {
        self.puzzle.kind = kind;
        if let Some(message) = self.puzzle.size_flaw(size) {
            self.fault(spot, message);
            return None;
        }
        self.puzzle.size = size as u8;
        Some(self.puzzle.size)
    }

    pub(super) fn add_cage(&mut self, target: u64, op: Op, clue: Spot, cells: impl IntoIterator<Item = (Cell, Spot)>) {
        let index = self.puzzle.cages.len();
        self.mark(Item::Clue(index), clue);
        let cells = cells.into_iter().map(|(cell, spot)| {
            self.spots.insert(Item::CageCell(index, cell), spot);
            cell
        });
        let cage = Cage::new(target, op, cells);
        self.puzzle.cages.push(cage);
    }

    /// Puts these regions in the place of the usual boxes.
    pub(super) fn set_regions(&mut self, spot: Spot, regions: impl IntoIterator<Item = (Vec<Cell>, Spot)>) {
        self.mark(Item::Regions, spot);
        let (regions, spots): (Vec<Vec<Cell>>, Vec<Spot>) = regions.into_iter().unzip();
        (1..=u8::MAX).zip(spots).for_each(|(number, spot)| self.mark(Item::House(House::Box(number)), spot));
        self.puzzle.houses.regions =
            Some(regions.into_iter().map(|cells| cells.into_iter().sorted().collect()).collect());
    }

    pub(super) fn add_house(&mut self, cells: impl IntoIterator<Item = Cell>, spot: Spot) {
        self.puzzle.houses.extra.push(cells.into_iter().sorted().collect());
        if let Ok(number) = u8::try_from(self.puzzle.houses.extra.len()) {
            self.mark(Item::House(House::Extra(number)), spot);
        }
    }

    pub(super) fn add_relation(&mut self, relation: Relation, spot: Spot) {
        self.mark(Item::Relation(self.puzzle.relations.len()), spot);
        self.puzzle.relations.push(relation);
    }

    pub(super) fn add_given(&mut self, cell: Cell, digit: u64, spot: Spot) {
        let Ok(digit) = u8::try_from(digit) else {
            self.lost_cells = true;
            return self.fault(spot, format!("the given {digit} at {cell} is too large to be a digit"));
        };
        match self.puzzle.givens.insert(cell, digit) {
            Some(other) if other != digit => self.fault(spot, format!("{cell} is given as both {other} and {digit}")),
            _ => self.mark(Item::Given(cell), spot),
        }
    }

    /// A digit that the player entered.
    pub(super) fn add_entry(&mut self, cell: Cell, digit: u64, spot: Spot) {
        let digit = self.players_digit(cell, digit, spot);
        self.puzzle.progress.digits.extend(digit.map(|digit| (cell, digit)));
    }

    /// The player's pencil marks, if there are any.
    pub(super) fn add_marks(&mut self, cell: Cell, marks: impl IntoIterator<Item = u64>, spot: Spot) {
        let marks: Digits = marks.into_iter().filter_map(|mark| self.players_digit(cell, mark, spot.clone())).collect();
        self.puzzle.progress.marks.extend((!marks.is_empty()).then_some((cell, marks)));
    }

    fn players_digit(&mut self, cell: Cell, digit: u64, spot: Spot) -> Option<u8> {
        let size = self.puzzle.size;
        let fits = (1..=size.into()).contains(&digit);
        if !fits {
            self.fault(spot, format!("the player's {digit} at {cell} is not from 1 to {size}"));
        }
        fits.then_some(digit as u8)
    }

    fn spot_of(&self, part: Item) -> Spot {
        self.spots.get(&part).cloned().unwrap_or_default()
    }

    pub(super) fn report(&mut self, Flaw { item: part, mut message, .. }: Flaw) {
        let spot = self.spot_of(part);
        match (part, &spot) {
            (Item::Uncaged(_) | Item::Relation(_), _) if self.lost_cells => return,
            (Item::Uncaged(_), _) => message += " (if that is meant, mark the puzzle `partial`, or use `--partial`)",
            (Item::CageCell(_, cell), Spot::Bytes(span)) => {
                let (name, written) = (cell.to_string(), &self.source.text[span.clone()]);
                if !written.eq_ignore_ascii_case(&name) {
                    message = message.replacen(&name, &format!("{name}, written {},", quoted(written)), 1);
                }
            }
            _ => {}
        }
        self.fault(spot, message);
    }

    /// Checks the puzzle, and gives it with its notes.
    pub(super) fn finish(mut self) -> Result<(Puzzle, Vec<Note>), PuzzleError> {
        let unread = self.has_faults() && self.puzzle.size == Self::NO_SIZE;
        let flaws = if unread { Vec::new() } else { crate::cages::flaws(&self.puzzle) };
        let only_out_of_reach = !self.has_faults() && flaws.iter().all(|flaw| flaw.out_of_reach);
        flaws.into_iter().for_each(|flaw| self.report(flaw));
        if self.is_layout {
            self.note_split_cages();
        }
        if self.has_faults() {
            return Err(self.into_error(only_out_of_reach));
        }
        self.note_long_cages();
        Ok((self.puzzle, self.notes))
    }

    pub(super) fn into_error(mut self, only_out_of_reach: bool) -> PuzzleError {
        self.faults.sort_by_key(|fault| fault.line().unwrap_or(usize::MAX));
        if let more @ 1.. = self.fault_count - self.faults.len() {
            self.faults.push(self.remark(Severity::Error, &Spot::Nowhere, &format!("and {more} more")));
        }
        let id = self.puzzle.id.clone();
        let out_of_reach = only_out_of_reach.then(|| Box::new(self.puzzle));
        PuzzleError { faults: self.faults, notes: self.notes, id, out_of_reach }
    }

    /// In a layout there is no clue to show up a letter that was used twice by mistake.
    fn note_split_cages(&mut self) {
        for index in 0..self.puzzle.cages.len() {
            if let parts @ [_, _, ..] = &pieces(&self.puzzle.cages[index].cells)[..] {
                let (head, other) = (parts[0][0], parts[1][0]);
                let message = format!("{other} is read as part of cage {head}, though they do not join side to side");
                self.note(self.spot_of(Item::CageCell(index, other)), message);
            }
        }
    }

    /// Publishers differ on what − and ÷ mean for more than two cells.
    fn note_long_cages(&mut self) {
        for index in 0..self.puzzle.cages.len() {
            let cage = &self.puzzle.cages[index];
            let (sign, verb) = match cage.op {
                Op::Subtract if cage.cells.len() > 2 => ('−', "less"),
                Op::Divide if cage.cells.len() > 2 => ('÷', "divided by"),
                _ => continue,
            };
            let (head, count) = (cage.head(), cage.cells.len());
            let message = format!("cage {head} has {sign} on {count} cells: read as its largest digit {verb} the rest");
            self.note(self.spot_of(Item::Clue(index)), message);
        }
    }
}
