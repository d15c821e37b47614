//! What cells, houses, cages and digits are called, in full sentences and in the forums' notation.

use std::fmt::Display;

use itertools::Itertools;

use super::Style;
use crate::model::{Cage, Cell, Digits, House, Op, Puzzle};

#[derive(Clone, Copy)]
pub(crate) struct Names<'p> {
    pub puzzle: &'p Puzzle,
    pub forum: bool,
    pub plain: bool,
}

impl<'p> Names<'p> {
    pub fn new(puzzle: &'p Puzzle, style: Style) -> Self {
        Self { puzzle, forum: style == Style::Forum, plain: style == Style::Plain }
    }

    /// Digits can be run together, as in `{179}` and `r9c123`, only while each is one character.
    fn packed(self) -> bool {
        self.forum && self.puzzle.size <= 9
    }

    /// "r1c1, r1c2 and r2c1", or `r1c12+r2c1`.
    pub fn cells(self, cells: &[Cell]) -> String {
        if !self.packed() {
            return if self.forum { cells.iter().join("+") } else { and(cells) };
        }
        let by_row = cells.iter().copied().sorted().chunk_by(|cell| cell.row());
        let mut blocks: Vec<(String, String)> = Vec::new();
        for (row, in_row) in &by_row {
            let columns: String = in_row.map(|cell| char::from(b'0' + cell.column())).collect();
            match blocks.iter_mut().find(|(_, known)| *known == columns) {
                Some((rows, _)) => rows.push(char::from(b'0' + row)),
                None => blocks.push((row.to_string(), columns)),
            }
        }
        blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).join("+")
    }

    /// Cells that count as one thing: "r1c1+r1c2+r2c1", or `r1c12+r2c1`.
    pub fn together(self, cells: &[Cell]) -> String {
        if self.forum || self.plain { self.cells(cells) } else { cells.iter().join("+") }
    }

    /// "r1c1 or r1c2", or `r1c12`.
    pub fn any_cell(self, cells: &[Cell]) -> String {
        if self.forum { self.cells(cells) } else { or(cells) }
    }

    /// "row 3", or `r3`. The forums call a box a nonet.
    pub fn house(self, house: House) -> String {
        self.houses(&[house])
    }

    /// "rows 1 and 2 and box 7", or `r12+n7`.
    pub fn houses(self, houses: &[House]) -> String {
        let shapes = houses.iter().sorted().chunk_by(|house| shape(**house).0);
        let named = shapes.into_iter().map(|([one, many, letter], houses)| {
            let numbers = houses.map(|&house| shape(house).1).collect_vec();
            match numbers[..] {
                _ if self.forum => format!(
                    "{letter}{}",
                    numbers.iter().join(if self.packed() && numbers.iter().all(|&it| it < 10) { "" } else { "," })
                ),
                [number] => format!("{one} {number}"),
                [first, _, .., last] if usize::from(last - first) + 1 == numbers.len() => {
                    format!("{many} {first} to {last}")
                }
                _ => format!("{many} {}", and(numbers)),
            }
        });
        if self.forum { named.collect_vec().join("+") } else { and(named.collect_vec()) }
    }

    /// "17(3)" in a killer, and the clue as printed in a Calcudoku: "24×".
    pub fn clue(self, cage: &Cage) -> String {
        match cage.cells.len() {
            cells if !cage.has_clue() && self.forum => format!("?({cells})"),
            _ if !cage.has_clue() => "cage".to_owned(),
            _ if self.plain && self.puzzle.cage_digits_differ() && cage.ops() == [Op::Add] => {
                format!("{} cage", cage.target)
            }
            2.. if self.plain => format!("{}{} cage", cage.target, sign(cage.op)),
            cells if self.puzzle.cage_digits_differ() && cage.ops() == [Op::Add] => format!("{}({cells})", cage.target),
            1 => cage.target.to_string(),
            _ => format!("{}{}", cage.target, sign(cage.op)),
        }
    }

    /// "the 17(3) at r1c4", or `17(3) r1c4`.
    pub fn cage(self, head: Cell) -> String {
        match self.puzzle.cage_at(head) {
            Some(cage) if self.forum => format!("{} {head}", self.clue(cage)),
            Some(cage) => format!("the {} at {head}", self.clue(cage)),
            None => format!("the cage at {head}"),
        }
    }

    /// "the sign r1c1 > r1c3", or `r1c1>r1c3`.
    pub fn relation(self, number: u16) -> String {
        match self.puzzle.relations.get(usize::from(number).wrapping_sub(1)) {
            Some(relation) if self.forum => relation.to_string().replace(' ', ""),
            Some(relation) => format!("the sign {relation}"),
            None => format!("relation {number}"),
        }
    }

    /// "{1,7,9}", or `{179}`.
    pub fn set(self, digits: impl IntoIterator<Item = u8>) -> String {
        if self.plain { and(digits) } else { format!("{{{}}}", self.run(digits)) }
    }

    /// "{1,9}, {2,8} or {3,7}", or `{19/28/37}`.
    pub fn sets<D: IntoIterator<Item = u8>>(self, sets: impl IntoIterator<Item = D>) -> String {
        if self.forum {
            format!("{{{}}}", sets.into_iter().map(|digits| self.run(digits)).join("/"))
        } else if self.plain {
            sets.into_iter().map(and).join("; or ")
        } else {
            or(sets.into_iter().map(|digits| self.set(digits)))
        }
    }

    /// What stands between two sets that go together.
    pub fn plus(self) -> &'static str {
        if self.plain { " with " } else { " + " }
    }

    /// Cells whose order matters: "[r1c1,r1c2,r2c1]".
    pub fn in_order(self, cells: &[Cell]) -> String {
        if self.plain { format!("{}, in that order,", and(cells)) } else { format!("[{}]", cells.iter().join(",")) }
    }

    /// Digits in the order of their cells: "[9,1,7] or [7,1,9]", or `[917/719]`.
    pub fn orders(self, orders: &[Vec<u8>]) -> String {
        if self.plain {
            return orders.iter().map(|order| order.iter().join(" then ")).join("; or ");
        }
        let mut runs = orders.iter().map(|order| self.run(order.iter().copied()));
        if self.forum { format!("[{}]", runs.join("/")) } else { or(runs.map(|run| format!("[{run}]"))) }
    }

    /// Digits with nothing round them: "9,1,7", or `917`.
    fn run(self, digits: impl IntoIterator<Item = u8>) -> String {
        let mut text = String::new();
        for digit in digits {
            if !text.is_empty() && !self.packed() {
                text.push(',');
            }
            if digit >= 10 {
                text.push_str(&(digit / 10).to_string());
            }
            text.push(char::from(b'0' + digit % 10));
        }
        text
    }

    /// "3, 4 and 5", or `3,4,5`.
    pub fn digits(self, digits: Digits) -> String {
        if self.forum { digits.iter().join(",") } else { and(digits.iter()) }
    }

    /// "3, 4 or 5", or `3/4/5`. A run of four or more is "3 to 9".
    pub fn any_value(self, values: impl IntoIterator<Item = impl Into<i64>>) -> String {
        let values = values.into_iter().map(Into::into).sorted().dedup().collect_vec();
        let mut pieces = values.chunk_by(|a: &i64, b| a.abs_diff(*b) == 1).flat_map(|run| match run {
            [first, _, _, .., last] => {
                vec![[signed(*first), signed(*last)].join(if self.forum { ".." } else { " to " })]
            }
            _ => run.iter().copied().map(signed).collect(),
        });
        if self.forum { pieces.join("/") } else { or(pieces) }
    }
}

fn shape(house: House) -> ([&'static str; 3], u8) {
    match house {
        House::Row(number) => (["row", "rows", "r"], number),
        House::Column(number) => (["column", "columns", "c"], number),
        House::Box(number) => (["box", "boxes", "n"], number),
        House::Diagonal(number) => (["diagonal", "diagonals", "d"], number),
        House::Extra(number) => (["house", "houses", "h"], number),
    }
}

pub(crate) fn sign(op: Op) -> &'static str {
    op.sign()
}

/// A number with a true minus sign.
pub(super) fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

/// "a, b and c".
pub(crate) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

/// "a, b or c".
pub(super) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    use std::fmt::Write;
    let mut items = items.into_iter().peekable();
    let mut text = String::new();
    while let Some(item) = items.next() {
        let joint = if items.peek().is_some() { ", " } else { last };
        let _ = write!(text, "{}{item}", if text.is_empty() { "" } else { joint });
    }
    text
}

/// A small count in words, so that it is not taken for a digit.
pub(super) fn count(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// "12 + 15 + 11 = 38", or one number alone.
pub(super) fn added(numbers: impl IntoIterator<Item = i64>) -> String {
    let numbers = numbers.into_iter().collect_vec();
    let total = numbers.iter().copied().fold(0, i64::saturating_add);
    if numbers.len() > 1 { format!("{} = {total}", numbers.iter().join(" + ")) } else { total.to_string() }
}
