//! What the lines around the cages say: the header, givens, regions and houses.

use itertools::Itertools;

use super::header::{Extra, Header};
use super::house_lines::{self, Role};
use super::tokens::{Token, cell_name, tokens};
use super::{lists_givens, relations};
use crate::formats::draft::{Draft, Spot};
use crate::formats::prose::goes_on_with_hash;
use crate::formats::{Letters, ReadOptions, text, words};
use crate::model::{Cell, Kind, Op, Relation};
use crate::printable::quoted;

#[derive(Default)]
pub(super) struct Frame<'a> {
    pub(super) kind: Option<Kind>,
    pub(super) size: Option<(u64, &'a str)>,
    extras: Vec<(Extra, &'a str)>,
    given_lines: Vec<&'a str>,
    house_lines: Vec<&'a str>,
    region_map: Vec<&'a str>,
    /// The title as the writers put it.
    comment: Option<&'a str>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && *line != "---");
        let is_header = |line| Header::parse(line).is_some_and(|header| header.kind.is_some() && header.size.is_some());
        let comment =
            lines.next().and_then(|line| line.strip_prefix("# ")).filter(|_| lines.next().is_some_and(is_header));
        Self { region_map: house_lines::map(text), comment, ..Self::default() }
    }

    /// Takes the line if it is a header, or lists givens or the cells of a house.
    pub(super) fn take(&mut self, line: &'a str, draft: &mut Draft<'_>) -> bool {
        if lists_givens(line) {
            self.given_lines.push(line);
        } else if house_lines::split(line).is_some() {
            self.house_lines.push(line);
        } else if let Some(rule) = other_digits(line) {
            draft.unknown_rule(draft.spot(line), rule);
        } else if let Some(header) = Header::parse(line) {
            self.take_header(header, line, draft);
        } else {
            return false;
        }
        true
    }

    fn take_header(&mut self, header: Header<'a>, line: &'a str, draft: &mut Draft<'_>) {
        let sizes_differ = header.size.zip(self.size).is_some_and(|(ours, (earlier, _))| ours != earlier);
        if sizes_differ || header.kind.zip(self.kind).is_some_and(|(ours, earlier)| ours != earlier) {
            draft.fault_at(line, "this header disagrees with an earlier one; if either is a title, start it with `#`");
        }
        // `Killer Sudoku #12`
        if header.size.is_none() && goes_on_with_hash(draft.rest_of_line(line)) && draft.puzzle.title().is_none() {
            draft.take_title(line);
        }
        self.kind = self.kind.or(header.kind);
        self.size = self.size.or(header.size.map(|size| (size, line)));
        self.extras.extend(header.extras);
        draft.puzzle.partial |= header.partial;
    }

    fn word_for(&self, extra: Extra) -> Option<&'a str> {
        self.extras.iter().find(|&&(other, _)| other == extra).map(|&(_, word)| word)
    }

    /// Settles the kind, going by the operations shown if nothing else says, and sets the grid with its houses. Gives
    /// the size if that grid has it.
    pub(super) fn set_grid(
        &self,
        size: u64,
        mut ops: impl Iterator<Item = Option<Op>>,
        options: &ReadOptions,
        draft: &mut Draft<'_>,
    ) -> Option<u8> {
        if let Some(title) = self.comment.filter(|_| draft.puzzle.title().is_none()) {
            draft.describe("title", title);
        }
        let kind = self.kind.or(options.kind).unwrap_or_else(|| {
            let (kind, reading) = match ops.any(|op| op.is_some_and(|op| !matches!(op, Op::Equal | Op::NoClue))) {
                true => (Kind::Calcudoku, "read as a Calcudoku, because its cages show operations"),
                false => (Kind::Killer, "read as a killer, because its cages show no operations"),
            };
            draft.kind_is_guessed = true;
            draft.note(Spot::Nowhere, reading);
            kind
        });
        let is_refused = |extra: Extra| extra == Extra::Unknown || (extra == Extra::Repeats && kind == Kind::Killer);
        for &(_, word) in self.extras.iter().filter(|&&(extra, _)| is_refused(extra)) {
            draft.unknown_rule(draft.spot(word), words::refused_rule(word).unwrap_or(&quoted(word)));
        }
        let spot = self.size.map_or(Spot::Nowhere, |(_, line)| draft.spot(line));
        if let Some((stated, _)) = self.size.filter(|&(stated, _)| stated != size) {
            draft.fault(spot, format!("the header gives size {stated}, but the grid is {size}×{size}"));
            return None;
        }
        if self.extras.is_empty() && self.house_lines.is_empty() && self.region_map.is_empty() {
            return draft.set_grid(kind, size, spot);
        }
        let size = draft.any_size(size, spot.clone())?;
        self.set_houses(kind, size, spot, options.letters.unwrap_or(Letters::Columns), draft).map(|()| size)
    }

    fn set_houses(&self, kind: Kind, size: u8, spot: Spot, letters: Letters, draft: &mut Draft<'_>) -> Option<()> {
        let listed = self.house_lines.iter().map(|line| house_lines::read(line, size, letters, draft)).collect_vec();
        let (regions, others): (Vec<_>, Vec<_>) =
            listed.into_iter().collect::<Option<Vec<_>>>()?.into_iter().partition(|(role, ..)| *role == Role::Region);
        let mut regions = regions.into_iter().map(|(_, cells, spot)| (cells, spot)).collect_vec();
        if !self.region_map.is_empty() {
            regions.extend(house_lines::read_map(&self.region_map, size, draft)?);
        }
        match (self.word_for(Extra::NoBoxes), self.word_for(Extra::Jigsaw), regions.first()) {
            (Some(word), _, Some(_)) => draft.fault_at(word, "the puzzle has no boxes, and yet it lists regions"),
            (_, Some(word), None) => {
                draft.fault_at(
                    word,
                    "a jigsaw needs its regions: a map under `regions:`, or lines such as `region A1 A2 B1`",
                );
            }
            (None, None, None) => drop(draft.set_grid(kind, size.into(), spot)),
            (_, _, first) => {
                let spot = first.map_or(spot, |(_, spot)| spot.clone());
                draft.set_grid_with(kind, size, regions, spot);
            }
        }
        (draft.puzzle.size == size).then_some(())?;
        draft.puzzle.houses.diagonals = self.word_for(Extra::Diagonals).is_some();
        for (role, cells, spot) in others {
            if role == Role::Extra { draft.add_house(cells, spot) } else { draft.add_new_house(cells, spot) }
        }
        self.word_for(Extra::Windoku).inspect(|word| draft.add_windoku(draft.spot(word)));
        self.word_for(Extra::Disjoint).inspect(|word| draft.add_disjoint_groups(draft.spot(word)));
        Some(())
    }

    /// Each name is that of a cage, for which `cage` gives a cell, or else of a cell.
    pub(super) fn add_relations(
        &self,
        written: Vec<relations::Written<'_>>,
        cage: impl Fn(&str) -> Option<Cell>,
        options: &ReadOptions,
        draft: &mut Draft<'_>,
    ) {
        if let Some(word) = self.word_for(Extra::GreaterThan).filter(|_| written.is_empty()) {
            draft.fault_at(word, "a greater-than puzzle needs its signs, in lines such as `r1c1 > r1c3`");
        }
        let letters = options.letters.unwrap_or(Letters::Columns);
        for (left, is, right) in written {
            let cells = [left, right].map(|name| cage(name).or_else(|| cell_name(name)?.resolve(name, letters, draft)));
            if let [Some(one), Some(other)] = cells {
                draft.add_relation(Relation::new(one, is, other), draft.spot(left));
            }
        }
    }

    pub(super) fn givens(&self, letters: Letters, draft: &mut Draft<'_>) -> Vec<(Cell, u64, Spot)> {
        let mut givens = Vec::new();
        for line in &self.given_lines {
            let parts = tokens(line).into_iter().skip(1).filter(|(token, _)| *token != Token::Op(Op::Equal));
            for pair in parts.collect_vec().chunks(2) {
                match *pair {
                    [(Token::Cell(name), written), (Token::Number(digit), _)]
                    | [(Token::Number(digit), _), (Token::Cell(name), written)] => {
                        givens.extend(
                            name.resolve(written, letters, draft).map(|cell| (cell, digit, draft.spot(written))),
                        );
                    }
                    _ => {
                        draft.lost_cells = true;
                        draft.fault_at(pair[0].1, "expected a cell and its digit, as in `given r5c5=3`");
                        break;
                    }
                }
            }
        }
        givens
    }

    pub(super) fn add_givens(&self, options: &ReadOptions, draft: &mut Draft<'_>) {
        for (cell, digit, spot) in self.givens(options.letters.unwrap_or(Letters::Columns), draft) {
            draft.add_given(cell, digit, spot);
        }
    }
}

/// The rule of a line such as `digits 0-8`, unless its digits start from 1.
fn other_digits(line: &str) -> Option<&'static str> {
    let start = line.to_ascii_lowercase().find("digits")?;
    let rest = line[start + "digits".len()..].trim_start_matches([' ', '\t', ',', ';', ':', '=']);
    let rest = ["from ", "are "].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest);
    match text::split_digits(rest.strip_prefix('-').unwrap_or(rest)).0 {
        "0" => Some("digits from 0"),
        "" => None,
        "1" if !rest.starts_with('-') => None,
        _ => (start == 0).then_some("digits that do not start from 1"),
    }
}
