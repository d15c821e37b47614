//! The grid in box-drawing characters.
//!
//! A line parts two cages and a gap joins two cells of one. The lines on a box's edge are heavy, and where
//! one cuts through a cage they are broken.

use anstyle::Style;
use itertools::Itertools;

use super::page::{self, Line};
use super::variant::{self, Sign};
use crate::model::{Cage, Cell, Comparison, Kind, Puzzle, Solution, pieces};
use crate::step::Position;
pub(super) use crate::wording::sign;

/// Indexed by the weights of the arms, as a number in base 3: up, right, down, left.
const JUNCTIONS: &str = "·╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
/// The width of the row labels.
const MARGIN: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    Open,
    Light,
    Heavy,
    Broken,
}

#[derive(Clone, Default)]
struct Square {
    /// The cage, by its index.
    cage: Option<usize>,
    clue: String,
    digit: Option<u8>,
    marks: Vec<u8>,
    starred: bool,
    /// The marks of its diagonals and shaded houses.
    houses: String,
    /// The signs on its left wall and on the wall above.
    signs: [Option<Comparison>; 2],
}

/// A grid to draw, with its clues and whatever is written in it.
pub(super) struct Grid<'p> {
    puzzle: &'p Puzzle,
    squares: Vec<Square>,
    pencilled: bool,
}

impl<'p> Grid<'p> {
    /// The clues, the givens and the player's progress.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let squares = vec![Square::default(); usize::from(puzzle.size).pow(2)];
        let mut grid = Self { puzzle, squares, pencilled: !puzzle.progress.marks.is_empty() };
        for (index, cage) in puzzle.cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| grid.at(cell).cage = Some(index));
            for (number, piece) in pieces(&cage.cells).into_iter().enumerate() {
                let clue = clue(puzzle.kind, cage);
                grid.at(piece[0]).clue = if number == 0 { clue } else { format!("({clue})") };
            }
        }
        grid.mark_variants();
        for (&cell, &digit) in puzzle.progress.digits.iter().chain(&puzzle.givens) {
            grid.at(cell).digit = Some(digit);
        }
        for (&cell, marks) in &puzzle.progress.marks {
            grid.at(cell).marks = marks.iter().collect();
        }
        grid
    }

    pub fn solved(puzzle: &'p Puzzle, solution: &Solution) -> Self {
        let mut grid = Self { pencilled: false, ..Self::new(puzzle) };
        puzzle.cells().for_each(|cell| grid.at(cell).digit = solution.digit(cell));
        grid
    }

    /// The digits placed so far, and the candidates of every other cell.
    pub fn pencilled(position: &Position<'p>) -> Self {
        let mut grid = Self { pencilled: true, ..Self::new(position.puzzle()) };
        for cell in position.puzzle().cells() {
            let square = grid.at(cell);
            square.digit = position.digit(cell);
            square.marks = position.candidates(cell).iter().collect();
        }
        grid
    }

    /// Puts a star in the corner of these cells.
    pub fn star(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let size = self.puzzle.size;
        for cell in cells.into_iter().filter(|cell| cell.row() <= size && cell.column() <= size) {
            self.at(cell).starred = true;
        }
        self
    }

    fn mark_variants(&mut self) {
        let (puzzle, houses) = (self.puzzle, variant::diagonals(self.puzzle));
        let shaded = variant::shaded(puzzle);
        for cell in puzzle.cells() {
            let through = variant::diagonals_through(cell, puzzle.size);
            let diagonal =
                ["", "╲", "╱", "╳"][usize::from(houses[0] && through[0]) + 2 * usize::from(houses[1] && through[1])];
            let shade = if shaded.iter().any(|(_, house)| house.contains(&cell)) { "░" } else { "" };
            self.at(cell).houses = [diagonal, shade].concat();
        }
        for sign @ Sign { is, second, .. } in variant::signs(puzzle).on_walls {
            self.at(second).signs[usize::from(!sign.is_across())] = Some(is);
        }
    }

    /// Any extra rules, and a sentence for each thing that the drawing cannot show, such as a cage in pieces.
    pub fn legend(&self) -> impl Iterator<Item = String> {
        let puzzle = self.puzzle;
        let rules = Some(variant::rules(puzzle).join(" ")).filter(|rules| !rules.is_empty());
        let split = puzzle.cages.iter().filter(|cage| pieces(&cage.cells).len() > 1).map(|cage| {
            let clue = if cage.has_clue() { clue(puzzle.kind, cage) } else { "blank".into() };
            format!("The {clue} at {} is one cage in pieces: {}.", cage.head(), cage.cells.iter().format(", "))
        });
        let listed = |name: &'static str| {
            move |(number, cells): (usize, &[Cell])| {
                format!("{name} {number} holds every digit once: {}.", cells.iter().format(", "))
            }
        };
        let regions = variant::split_regions(puzzle).into_iter().map(listed("Box"));
        let houses = variant::tangled_houses(puzzle).into_iter().map(listed("House"));
        let apart = variant::signs(puzzle).apart.into_iter().map(|(left, is, right)| {
            format!("The sum of the cage at {} {is} that of the cage at {}.", left.head(), right.head())
        });
        rules.into_iter().chain(split).chain(regions).chain(houses).chain(apart)
    }

    pub fn lines(&self) -> Vec<Line> {
        let (size, width) = (self.size(), self.cell_width());
        let labels = (1..=size).map(|column| format!(" {:^width$}", format!("c{column}"))).join("");
        let mut lines = vec![Line::default().with(page::FAINT, format!("{:MARGIN$}{}", "", labels.trim_end()))];
        for row in 0..size {
            lines.push(self.rule(row, width));
            lines.extend(self.row(row, width));
        }
        lines.push(self.rule(size, width));
        lines
    }

    fn at(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index(self.puzzle.size)]
    }

    fn size(&self) -> usize {
        self.puzzle.size.into()
    }

    /// Odd, so that a digit stands in the middle.
    fn cell_width(&self) -> usize {
        let corners = |it: &Square| it.clue.chars().count() + it.houses.chars().count() + usize::from(it.starred);
        let clues = self.squares.iter().map(corners);
        let least = if self.pencilled && self.size() > 5 { 7 } else { 5 };
        clues.fold(least, usize::max) | 1
    }

    /// The wall on the left of a cell, or of the place just past the last column.
    fn wall_left(&self, row: usize, column: usize) -> Wall {
        self.wall(row * self.size() + column, 1, column)
    }

    /// The wall above a cell, or above the place just past the last row.
    fn wall_above(&self, row: usize, column: usize) -> Wall {
        self.wall(row * self.size() + column, self.size(), row)
    }

    fn wall(&self, index: usize, stride: usize, line: usize) -> Wall {
        let box_at = |index| self.puzzle.box_at(Cell::from_index(index, self.puzzle.size));
        if line == 0 || line == self.size() {
            Wall::Heavy
        } else if self.squares[index].cage.is_some() && self.squares[index].cage == self.squares[index - stride].cage {
            if box_at(index) != box_at(index - stride) { Wall::Broken } else { Wall::Open }
        } else if box_at(index) != box_at(index - stride) {
            Wall::Heavy
        } else {
            Wall::Light
        }
    }

    fn junction(&self, row: usize, column: usize) -> char {
        let size = self.size();
        let arms = [
            (row > 0).then(|| self.wall_left(row - 1, column)),
            (column < size).then(|| self.wall_above(row, column)),
            (row < size).then(|| self.wall_left(row, column)),
            (column > 0).then(|| self.wall_above(row, column - 1)),
        ];
        let index = arms.iter().fold(0, |index, arm| index * 3 + arm.unwrap_or(Wall::Open).min(Wall::Heavy) as usize);
        JUNCTIONS.chars().nth(index).unwrap_or('+')
    }

    /// The line above a row.
    fn rule(&self, row: usize, width: usize) -> Line {
        let mut text = " ".repeat(MARGIN);
        for column in 0..self.size() {
            text.push(self.junction(row, column));
            let wall = [" ", "─", "━", "╍"][self.wall_above(row, column) as usize];
            let end = wall.repeat(width / 2 - 1);
            text += &match self.squares.get(row * self.size() + column).and_then(|square| square.signs[1]) {
                Some(Comparison::Less) => format!("{end} ∧ {end}"),
                Some(Comparison::Equal) => format!("{end} = {end}"),
                Some(Comparison::Greater) => format!("{end} ∨ {end}"),
                None => wall.repeat(width),
            };
        }
        text.push(self.junction(row, self.size()));
        Line::plain(text)
    }

    fn row(&self, row: usize, width: usize) -> Vec<Line> {
        let cells = self.puzzle.cells().skip(row * self.size()).take(self.size());
        let contents = cells.map(|cell| self.content(cell, width)).collect_vec();
        let wall = |column| [" ", "│", "┃", "╏"][self.wall_left(row, column) as usize];
        let height = contents.iter().map(Vec::len).fold(2, usize::max);
        let line = |level: usize| {
            let label = if level == 1 { format!("r{}", row + 1) } else { String::new() };
            let mut line = Line::default().with(page::FAINT, format!("{label:>0$} ", MARGIN - 1));
            for (column, content) in contents.iter().enumerate() {
                let inside = content.get(level).cloned().unwrap_or_else(|| Line::plain(" ".repeat(width)));
                line = match self.squares[row * self.size() + column].signs[0].filter(|_| level == 1) {
                    Some(is) => line.with(page::CLUE, is.to_string()).and(inside),
                    None => line.with(Style::new(), wall(column)).and(inside),
                };
            }
            line.with(Style::new(), wall(self.size()))
        };
        (0..height).map(line).collect()
    }

    /// The lines inside a cell: its clue, then its digit or its marks.
    fn content(&self, cell: Cell, width: usize) -> Vec<Line> {
        let square = &self.squares[cell.index(self.puzzle.size)];
        let star = if square.starred { "*" } else { "" };
        let clue = format!("{:1$}", square.clue, width - star.len() - square.houses.chars().count());
        let corners = Line::default().with(page::CLUE, clue).with(Style::new(), &square.houses);
        let mut lines = vec![corners.with(page::ALERT, star)];
        let style = match square.digit {
            _ if square.starred => page::ALERT,
            None => Style::new(),
            Some(_) if self.puzzle.givens.contains_key(&cell) => page::STRONG,
            Some(_) => page::PLACED,
        };
        let texts = match square.digit {
            // Brackets tell a placed digit from a last candidate.
            Some(digit) if self.pencilled => vec![format!("[{digit}]")],
            Some(digit) => vec![digit.to_string()],
            None => self.marks(&square.marks, width),
        };
        lines.extend(texts.iter().map(|text| Line::default().with(style, format!("{text:^width$}"))));
        lines
    }

    fn marks(&self, marks: &[u8], width: usize) -> Vec<String> {
        if self.size() > 9 {
            return textwrap::wrap(&marks.iter().join(" "), width).into_iter().map(String::from).collect();
        }
        let each = if marks.len() > width { marks.len().div_ceil(2) } else { width };
        marks.chunks(each).map(|digits| digits.iter().join("")).collect()
    }
}

/// What stands in the cage's corner.
pub(crate) fn clue(kind: Kind, cage: &Cage) -> String {
    if !cage.has_clue() {
        return String::new();
    }
    let bare = kind == Kind::Killer || cage.cells.len() == 1;
    format!("{}{}", cage.target, if bare { "" } else { sign(cage.op) })
}
