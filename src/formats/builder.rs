//! Making a puzzle, and a player's position, in code.

use super::draft::{Draft, Source};
use super::error::PuzzleError;
use crate::model::{Cage, Cell, Digits, Kind, Progress, Puzzle};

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
