//! What makes a puzzle well-formed. Cages that only contradict each other pass: that is a verdict, not a flaw.

use itertools::Itertools;

use super::{Cage, Cell, House, Kind, MAX_SIZE, Op, Puzzle};

/// The sizes at which a killer has boxes.
const KILLER_SIZES: [u8; 6] = [4, 6, 8, 9, 12, 16];

/// The part of a puzzle that a flaw is about, by which a reader finds it in the source. Cages go by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Size,
    Clue(usize),
    CageCell(usize, Cell),
    Given(Cell),
    Entered(Cell),
    Marks(Cell),
    Uncaged(Cell),
    Regions,
    /// A region, as its box, or an extra house.
    House(House),
    Relation(usize),
}

/// One way in which a puzzle is not well-formed.
#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    pub(crate) item: Item,
    pub(crate) message: String,
    /// The cage is well-formed, but no digits make its target.
    pub(crate) out_of_reach: bool,
}

impl Flaw {
    pub(super) fn new(item: Item, message: String) -> Self {
        Self { item, message, out_of_reach: false }
    }
}

impl Kind {
    /// Why this kind has no grid of that size, if it has none.
    pub(crate) fn size_flaw(self, size: u64) -> Option<String> {
        match self {
            Self::Killer if !KILLER_SIZES.map(u64::from).contains(&size) => {
                Some(format!("a killer has size 4, 6, 8, 9, 12 or 16, not {size}"))
            }
            Self::Calcudoku if !(3..=u64::from(MAX_SIZE)).contains(&size) => {
                Some(format!("a Calcudoku has a size from 3 to {MAX_SIZE}, not {size}"))
            }
            _ => None,
        }
    }
}

impl Puzzle {
    /// Why a puzzle with this one's kind and regions has no grid of that size, if it has none.
    pub(crate) fn size_flaw(&self, size: u64) -> Option<String> {
        if self.houses.regions.is_none() {
            return self.kind.size_flaw(size);
        }
        let message = || format!("a grid with regions has a size from 3 to {MAX_SIZE}, not {size}");
        (!(3..=u64::from(MAX_SIZE)).contains(&size)).then(message)
    }

    /// Everything that is wrong with a puzzle that was put together unchecked. `out_of_reach` says why no digits make
    /// the target of a well-formed cage, if none do.
    pub(crate) fn flaws(&self, out_of_reach: impl Fn(&Cage) -> Option<String>) -> Vec<Flaw> {
        if let Some(message) = self.size_flaw(self.size.into()) {
            return vec![Flaw::new(Item::Size, message)];
        }
        let mut flaws = self.house_flaws();
        let has_houses = flaws.is_empty();
        let mut owners = [None; (MAX_SIZE as usize).pow(2)];
        for (index, cage) in self.cages.iter().enumerate() {
            if self.claim_cells(index, &mut owners, &mut flaws) {
                flaws.extend(self.clue_flaw(index, cage, &out_of_reach));
            }
        }
        let is_bare = |cell: &Cell| owners[cell.index(self.size)].is_none() && !self.givens.contains_key(cell);
        if !self.partial {
            flaws.extend(uncaged_flaw(&self.cells().filter(is_bare).collect_vec()));
        }
        if has_houses {
            self.check_givens(&mut flaws);
        }
        flaws.extend(self.relation_flaws());
        flaws.extend(self.progress_flaws());
        flaws
    }

    /// Cells and digits of the player's position that the grid does not have. Wrong digits are no flaw.
    pub(crate) fn progress_flaws(&self) -> impl Iterator<Item = Flaw> {
        let digits = self.progress.digits.iter().map(|(&cell, &digit)| (Item::Entered(cell), "digit", cell, digit));
        let marks = self.progress.marks.iter();
        let marks = marks.map(|(&cell, marks)| (Item::Marks(cell), "mark", cell, marks.highest().unwrap_or(1)));
        digits.chain(marks).filter_map(|(item, noun, cell, digit)| self.digit_flaw(item, noun, cell, digit))
    }

    pub(super) fn has_cell(&self, cell: Cell) -> bool {
        cell.row().max(cell.column()) <= self.size
    }

    /// Records which cage owns each cell, and says whether the cage's own cells are sound.
    fn claim_cells(&self, index: usize, owners: &mut [Option<u32>], flaws: &mut Vec<Flaw>) -> bool {
        let (cage, size) = (&self.cages[index], self.size);
        if cage.cells.is_empty() {
            let clue = if cage.has_clue() { format!("target {}", cage.target) } else { "no clue".to_owned() };
            flaws.push(Flaw::new(Item::Clue(index), format!("the cage with {clue} has no cells")));
            return false;
        }
        let mut sound = true;
        for (position, &cell) in cage.cells.iter().enumerate() {
            let message = if !self.has_cell(cell) {
                sound = false;
                format!("{cell} is outside the {size}×{size} grid")
            } else if position > 0 && cage.cells[position - 1] == cell {
                sound = false;
                format!("{cell} is listed twice in {}", name(cage))
            } else if let Some(owner) = owners[cell.index(size)].replace(index as u32) {
                format!("{cell} is in two cages: {} and {}", name(&self.cages[owner as usize]), name(cage))
            } else {
                continue;
            };
            flaws.push(Flaw::new(Item::CageCell(index, cell), message));
        }
        sound
    }

    fn clue_flaw(&self, index: usize, cage: &Cage, out_of_reach: impl Fn(&Cage) -> Option<String>) -> Option<Flaw> {
        let (count, size, killer) = (cage.cells.len(), self.size, self.cage_digits_differ());
        let (why, out_of_reach) = if count > 1 && cage.op == Op::Equal {
            (format!("has {count} cells, but `=` is for one cell"), false)
        } else if count != 2 && cage.op == Op::Modulo {
            (format!("has {count} cell{}, but `mod` is for two", if count == 1 { "" } else { "s" }), false)
        } else if count > 1 && killer && cage.op != Op::Add && cage.has_clue() {
            ("is not a sum, and a killer has only sums".to_owned(), false)
        } else if killer && count > size.into() {
            (format!("has {count} cells, but a killer cage repeats none of the {size} digits"), false)
        } else {
            (format!("is out of reach: {}", out_of_reach(cage)?), true)
        };
        Some(Flaw { item: Item::Clue(index), message: format!("{} {why}", name(cage)), out_of_reach })
    }

    fn digit_flaw(&self, item: Item, noun: &str, cell: Cell, digit: u8) -> Option<Flaw> {
        let size = self.size;
        if !self.has_cell(cell) {
            return Some(Flaw::new(item, format!("the {noun} at {cell} is outside the {size}×{size} grid")));
        }
        let message = || format!("the {noun} {digit} at {cell} is not from 1 to {size}");
        (!(1..=size).contains(&digit)).then(|| Flaw::new(item, message()))
    }

    fn check_givens(&self, flaws: &mut Vec<Flaw>) {
        for (&cell, &digit) in &self.givens {
            let item = Item::Given(cell);
            let collision = || {
                let alike = self.givens.range(..cell).filter(|&(&other, &same)| same == digit && self.has_cell(other));
                alike.into_iter().find_map(|(&other, _)| {
                    let place = self.shared_place(cell, other)?;
                    Some(Flaw::new(item, format!("the givens at {other} and {cell} are both {digit}, in {place}")))
                })
            };
            flaws.extend(self.digit_flaw(item, "given", cell, digit).or_else(collision));
        }
    }

    /// The house or killer cage in which two cells must differ.
    fn shared_place(&self, one: Cell, other: Cell) -> Option<String> {
        let house = self.houses_of(one).find(|house| self.houses_of(other).contains(house));
        let cage = || self.cage_at(one).filter(|cage| self.cage_digits_differ() && cage.cells.contains(&other));
        house.map(|house| house.to_string()).or_else(|| cage().map(name))
    }
}

fn uncaged_flaw(cells: &[Cell]) -> Option<Flaw> {
    const NAMED: usize = 12;
    let names = cells.iter().take(NAMED).join(", ");
    let subject = match cells.len() {
        0 => return None,
        1 => format!("{names} is"),
        2..=NAMED => format!("{names} are"),
        count => format!("{names} and {} more cells are", count - NAMED),
    };
    Some(Flaw::new(Item::Uncaged(cells[0]), format!("{subject} in no cage")))
}

/// A cage with its clue, as in `cage r1c1 (5×)`.
fn name(cage: &Cage) -> String {
    let sign = match cage.op {
        Op::NoClue => return format!("cage {}", cage.head()),
        _ if cage.cells.len() == 1 => "",
        Op::Equal => "=",
        op => op.sign(),
    };
    format!("cage {} ({}{sign})", cage.head(), cage.target)
}
