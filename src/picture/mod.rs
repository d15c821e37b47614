//! Reading puzzles from a screenshot, a photo or a PDF. It needs the Cargo feature `pictures`.
//!
//! ```no_run
//! for sighting in cagewise::picture::read(&std::fs::read("puzzle.jpg")?)? {
//!     println!("{} cages", sighting.puzzle().cages().len());
//!     sighting.doubts().iter().for_each(|doubt| println!("{}: {}", doubt.cell(), doubt.text()));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod clues;
mod convention;
mod digits;
mod doubts;
mod file;
mod grid;
mod layout;
mod locate;
mod mesh;
mod networks;
mod pyramid;
mod sheet;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use itertools::Itertools;
use serde::Serialize;

use self::mesh::Mesh;
use self::networks::Networks;
use self::pyramid::Pyramid;
use self::sheet::Sheet;
use crate::model::{Cell, MAX_SIZE, Puzzle};

/// The largest file that is read.
pub const MAX_BYTES: usize = 50 << 20;
/// The most pixels in a picture.
pub const MAX_PIXELS: u64 = 64_000_000;
/// The most pages in a PDF.
pub const MAX_PAGES: usize = 100;

/// Every puzzle in a PNG, JPEG, WebP or PDF file, in reading order. There is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Sighting>, PictureError> {
    let (mut sightings, mut misses) = (Vec::new(), Vec::new());
    let networks = std::cell::LazyCell::new(Networks::new);
    file::each_page(bytes, |image, page| {
        let (found, missed) = grid::read_all(&Pyramid::new(image), &networks);
        sightings.extend(found.into_iter().map(|sighting| Sighting { page, ..sighting }));
        misses.extend(missed.into_iter().map(|miss| (page, miss)));
    })?;
    if sightings.is_empty() {
        let clearest_of_each_page = misses.into_iter().unique_by(|&(page, _)| page).map(|(_, miss)| miss);
        return Err(PictureError(Cause::NoPuzzle(clearest_of_each_page.max().unwrap_or(Miss::NoGrid))));
    }
    // A caged grid that was left out may be the one that was wanted. Its neighbours say so, or else the first puzzle.
    let caged = misses.into_iter().filter(|(_, miss)| matches!(miss, Miss::NoClues(_)));
    for (page, miss) in caged.unique_by(|&(page, _)| page) {
        let place = page.map_or("in the picture".into(), |page| format!("on page {page}"));
        let doubt = Doubt::new(None, None, format!("Another grid {place} was left out, since {miss}."));
        let neighbours = sightings.iter().positions(|sighting| sighting.page == page).pad_using(1, |_| 0).collect_vec();
        neighbours.into_iter().for_each(|index| sightings[index].add_doubts([doubt.clone()]));
    }
    Ok(sightings)
}

/// A puzzle that was read from a picture, and where it lies.
#[derive(Clone, Debug)]
pub struct Sighting {
    puzzle: Puzzle,
    doubts: Vec<Doubt>,
    page: Option<usize>,
    mesh: Mesh,
    /// Kept as a file, which for a book of puzzles is far smaller than the pixels.
    straightened: Vec<u8>,
}

impl Sighting {
    fn new(puzzle: Puzzle, doubts: Vec<Doubt>, mesh: Mesh, sheet: &Sheet) -> Self {
        let mut sighting = Self { puzzle, doubts: Vec::new(), page: None, mesh, straightened: png(sheet.image()) };
        sighting.add_doubts(doubts);
        sighting
    }

    fn add_doubts(&mut self, doubts: impl IntoIterator<Item = Doubt>) {
        self.doubts.extend(doubts);
        self.puzzle.meta = Some(serde_json::json!({ "doubts": self.doubts }));
    }

    /// The puzzle, with a player's entries as its progress and the doubts in its `meta`.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// All that was unsure, or was changed to make the puzzle work.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// The page of a PDF, from 1.
    pub fn page(&self) -> Option<usize> {
        self.page
    }

    /// The x and y of each crossing of the grid's lines, row by row, in pixels of the picture turned as its Exif says.
    /// A PDF's page counts as a picture of about 4.6 megapixels.
    pub fn mesh(&self) -> &[[f32; 2]] {
        self.mesh.crossings()
    }

    /// The corners of the [`mesh`](Self::mesh), clockwise from that of r1c1.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh.corners()
    }

    /// A PNG file of the grid alone, made flat and square: 72 pixels to a cell, in a margin of 18.
    pub fn straightened(&self) -> Vec<u8> {
        self.straightened.clone()
    }

    /// Where the grid starts in that picture, and its side, as shares of the picture's.
    pub(crate) fn grid_share(&self) -> (f32, f32) {
        let (margin, side) = (sheet::MARGIN as f32, sheet::PITCH as f32 * self.mesh.rows as f32);
        (margin / (side + 2.0 * margin), side / (side + 2.0 * margin))
    }
}

fn png(image: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).expect("memory takes any write");
    file.into_inner()
}

/// Something in a picture that a person should check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Doubt {
    cell: Cell,
    text: String,
    #[serde(skip)]
    cells: (Option<Cell>, Option<Cell>),
}

impl Doubt {
    fn new(cell: Option<Cell>, next: Option<Cell>, text: impl Into<String>) -> Self {
        Self { cell: cell.unwrap_or(Cell::from_index(0, 1)), text: text.into(), cells: (cell, next) }
    }

    /// Neither for the whole puzzle, the first for a clue or a digit, and both for the line between them.
    pub(crate) fn cells(&self) -> (Option<Cell>, Option<Cell>) {
        self.cells
    }

    /// Where to look. A doubt about the whole puzzle names r1c1.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What was unsure or changed, as a sentence.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Why a file gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PictureError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("this is not a PNG, JPEG, WebP or PDF file")]
    Format,
    #[error("the file is larger than the limit of {} MB for a picture", MAX_BYTES >> 20)]
    Bytes,
    #[error("the picture has {0}×{1} pixels, and the limit is {most} megapixels", most = MAX_PIXELS / 1_000_000)]
    Pixels(u32, u32),
    #[error("the PDF has {0} pages, and the limit is {MAX_PAGES}")]
    Pages(usize),
    #[error("the PDF is locked with a password")]
    Locked,
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("no puzzle was found: {0}")]
    NoPuzzle(Miss),
}

/// Why a picture that opened gave no puzzle, the most telling last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
enum Miss {
    #[error("the picture shows no grid of 3×3 cells or more")]
    NoGrid,
    #[error("the grid has {0} rows and {1} columns, so it is cut off or is another kind of puzzle")]
    NotSquare(usize, usize),
    #[error("the {0}×{0} grid shows no cages, so it is not a killer or a Calcudoku")]
    NoCages(usize),
    #[error(
        "the {0}×{0} grid does not show a readable clue in each cage: it is another kind of puzzle, or too blurred"
    )]
    NoClues(usize),
    #[error("the grid is {0}×{0}, and the limit is {MAX_SIZE}×{MAX_SIZE}")]
    TooLarge(usize),
}
