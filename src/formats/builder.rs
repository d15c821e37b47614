//! Making a puzzle, and a player's position, in code.

use itertools::Itertools;

use super::draft::{Draft, Source};
use super::error::PuzzleError;
use crate::model::{Cage, Cell, Digits, Kind, Progress, Puzzle, Relation};

/// The parts of a puzzle, which [`build`](Self::build) checks as reading a file does.
///
/// ```
/// use cagewise::{Cage, Cell, Kind, Op, Puzzle};
///
/// let cells: [Cell; 2] = ["r1c1".parse()?, "r1c2".parse()?];
/// let builder = Puzzle::builder(Kind::Calcudoku, 4).cage(Cage::new(4, Op::Divide, cells));
/// assert!(builder.clone().build().is_err());
/// assert!(builder.partial(true).build().is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder(Puzzle);

impl PuzzleBuilder {
    /// Names the puzzle.
    pub fn id(mut self, id: impl Into<String>) -> Self {
        self.0.id = Some(id.into());
        self
    }

    /// Adds a cage.
    pub fn cage(mut self, cage: Cage) -> Self {
        self.0.cages.push(Cage::new(cage.target, cage.op, cage.cells));
        self
    }

    /// Whether both long diagonals are houses.
    pub fn diagonals(mut self, diagonals: bool) -> Self {
        self.0.houses.diagonals = diagonals;
        self
    }

    /// Puts these regions in the place of the usual boxes: as many as the size, or none at all.
    pub fn regions(mut self, regions: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>) -> Self {
        self.0.houses.regions = Some(regions.into_iter().map(|cells| cells.into_iter().sorted().collect()).collect());
        self
    }

    /// Adds a set of cells that holds every digit once.
    pub fn house(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.0.houses.extra.push(cells.into_iter().sorted().collect());
        self
    }

    /// Adds a relation between the sums of two cages.
    pub fn relation(mut self, relation: Relation) -> Self {
        self.0.relations.push(relation);
        self
    }

    /// Gives a cell its digit.
    pub fn given(mut self, cell: Cell, digit: u8) -> Self {
        self.0.givens.insert(cell, digit);
        self
    }

    /// Whether cells may be in no cage.
    pub fn partial(mut self, partial: bool) -> Self {
        self.0.partial = partial;
        self
    }

    /// The puzzle, or all that is wrong with it.
    pub fn build(self) -> Result<Puzzle, PuzzleError> {
        Draft::of(self.0, Source::default()).finish().map(|(puzzle, _)| puzzle)
    }
}

impl Puzzle {
    /// Starts a puzzle with no cages.
    pub fn builder(kind: Kind, size: u8) -> PuzzleBuilder {
        PuzzleBuilder(Self::assemble(kind, size, Vec::new()))
    }

    /// The same puzzle at a player's position. Wrong digits are allowed; cells and digits beyond the grid are not.
    pub fn with_progress(self, progress: Progress) -> Result<Self, PuzzleError> {
        PuzzleBuilder(Self { progress, ..self }).build()
    }
}

impl Progress {
    /// The position with this digit entered.
    #[must_use]
    pub fn with_digit(mut self, cell: Cell, digit: u8) -> Self {
        self.digits.insert(cell, digit);
        self
    }

    /// The position with these pencil marks in a cell.
    #[must_use]
    pub fn with_marks(mut self, cell: Cell, marks: Digits) -> Self {
        self.marks.insert(cell, marks);
        self
    }
}
