//! A full grid cut into cages, and the small changes that can be made to it.

use std::rc::Rc;

use itertools::Itertools;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use smallvec::{SmallVec, smallvec};

use super::look::{Lean, Look, target};
use super::{Random, variant};
use crate::model::{Cage, Cell, Op, Puzzle};

/// Cells by their index in reading order, sorted.
type Shape = SmallVec<[usize; 9]>;

/// How many cuts are drawn in the hope of one that is new and leaves few one-cell cages.
const CUTS: usize = 12;

#[derive(Clone)]
pub(super) struct Draft<'l> {
    look: &'l Look,
    digits: Vec<u8>,
    /// The houses, which for a jigsaw differ from grid to grid.
    blank: Rc<Puzzle>,
    /// Each cage's cells and its true operation.
    cages: Vec<(Shape, Op)>,
    givens: Vec<usize>,
}

impl<'l> Draft<'l> {
    /// A random draft of a full grid, unless its digits can only be caged with many one-cell cages.
    pub fn new(look: &'l Look, (blank, digits): (Puzzle, Vec<u8>), random: &mut Random) -> Option<Self> {
        let mut draft = Self { look, digits, blank: Rc::new(blank), cages: Vec::new(), givens: Vec::new() };
        let mut cells = (0..look.cells()).collect_vec();
        draft.cut(cells.clone(), Lean::Easier, random);
        for _ in 0..look.cells() {
            let singles = draft.singles().collect_vec();
            let Some(&single) = singles.choose(random).filter(|_| singles.len() > look.most_singles) else { break };
            draft = draft.recut(single, Lean::Easier, random).unwrap_or(draft);
        }
        draft.hide_clues(random);
        cells.shuffle(random);
        draft.givens.extend(&cells[..look.least_givens]);
        (draft.singles().count() <= look.most_singles.max(look.blank.size.into())).then_some(draft)
    }

    pub fn puzzle(&self) -> Puzzle {
        let (size, hidden) = (self.look.blank.size, self.look.hidden);
        let cage = |(shape, op): &(Shape, Op)| {
            let target = target(*op, &self.digits_of(shape)).expect("a cage's operation suits its digits");
            let shown = if hidden && shape.len() > 1 { Op::Hidden } else { *op };
            Cage::new(target, shown, shape.iter().map(|&cell| Cell::from_index(cell, size)))
        };
        let cages = self.cages.iter().map(cage).sorted_by_key(Cage::head).collect_vec();
        let givens = self.givens.iter().map(|&cell| (Cell::from_index(cell, size), self.digits[cell])).collect();
        Puzzle { relations: variant::signs(&cages, &self.digits, size), cages, givens, ..Puzzle::clone(&self.blank) }
    }

    /// Takes clues away until enough cages have none.
    fn hide_clues(&mut self, random: &mut Random) {
        let least = self.look.least_unclued(self.cages.len());
        while self.cages.iter().filter(|(_, op)| *op == Op::NoClue).count() < least {
            let cage = random.random_range(0..self.cages.len() as u32);
            self.cages[cage as usize].1 = Op::NoClue;
        }
    }

    pub fn cage_count(&self) -> usize {
        self.cages.len()
    }

    /// Roughly how much the clues give away.
    pub fn tightness(&self) -> u64 {
        let cages = self.cages.iter().map(|(shape, op)| self.look.tightness(*op, &self.digits_of(shape)));
        cages.sum::<u64>() + 300 * self.givens.len() as u64
    }

    /// The draft with one small change at this cell, if the change drawn can be made.
    pub fn changed(&self, cell: usize, lean: Lean, random: &mut Random) -> Option<Self> {
        let changed = match random.random_range(0..6u32) {
            0 | 1 if self.look.has_choice_of_operations() => self.with_other_operation(cell, random),
            2 if !self.givens.is_empty() && !self.givens.contains(&cell) => {
                let mut draft = self.clone();
                draft.givens.swap_remove(random.random_range(0..self.givens.len()));
                if lean == Lean::Easier || draft.givens.len() < self.look.least_givens {
                    draft.givens.push(cell);
                }
                Some(draft)
            }
            _ => self.recut(cell, lean, random),
        };
        // A clue that is shown where the rules stall is taken from somewhere else.
        let mut draft = changed?;
        draft.hide_clues(random);
        Some(draft)
    }

    /// The draft with this cell given too, if it may have another given.
    pub fn with_given(&self, cell: usize) -> Option<Self> {
        let givens = || self.givens.iter().copied().chain([cell]).collect();
        (self.givens.len() < self.look.most_givens).then(|| Self { givens: givens(), ..self.clone() })
    }

    fn with_other_operation(&self, cell: usize, random: &mut Random) -> Option<Self> {
        let cage = self.cage_at(cell);
        let (digits, old) = (self.digits_of(&self.cages[cage].0), self.cages[cage].1);
        let new = (0..CUTS).map(|_| self.look.operation(&digits, random)).find(|&op| op != old)?;
        let mut draft = self.clone();
        draft.cages[cage].1 = new;
        Some(draft)
    }

    /// Frees the cell's cage and a neighbour or two, and cuts their cells afresh. That may merge them, split one, or
    /// move cells between them.
    fn recut(&self, cell: usize, lean: Lean, random: &mut Random) -> Option<Self> {
        let mut area = self.cages[self.cage_at(cell)].0.to_vec();
        for _ in 0..random.random_range(1..=2u32) {
            let beside = area.iter().flat_map(|&cell| self.neighbours(cell)).filter(|cell| !area.contains(cell));
            let Some(&next) = beside.collect_vec().choose(random) else { break };
            area.extend(self.cages[self.cage_at(next)].0.iter().copied());
        }
        let area =
            self.images(area.into_iter().sorted().collect()).into_iter().flatten().sorted().dedup().collect_vec();
        let mut rest = self.clone();
        rest.cages.retain(|(shape, _)| !area.contains(&shape[0]));
        let most_singles = self.look.most_singles.max(self.singles().count());
        (0..CUTS).find_map(|_| {
            let mut draft = rest.clone();
            draft.cut(area.clone(), lean, random);
            let is_old = |(shape, _): &(Shape, Op)| self.cages[self.cage_at(shape[0])].0 == *shape;
            let is_new = !draft.cages[rest.cages.len()..].iter().all(is_old);
            (is_new && draft.singles().count() <= most_singles).then_some(draft)
        })
    }

    /// Covers the free cells with new cages.
    fn cut(&mut self, mut free: Vec<usize>, lean: Lean, random: &mut Random) {
        free.shuffle(random);
        // Starting in the tightest corner leaves the fewest cells stranded.
        while let Some(&first) = free.iter().min_by_key(|&&cell| self.free_neighbours(cell, &free).count()) {
            let wanted = self.look.cage_size(lean, random);
            let mut shape: Shape = smallvec![first];
            while shape.len() < wanted
                && let Some(grown) = self.grown(&shape, &free, random)
            {
                shape = grown;
            }
            for image in self.images(shape) {
                free.retain(|cell| !image.contains(cell));
                let op = self.look.operation(&self.digits_of(&image), random);
                self.cages.push((image, op));
            }
        }
    }

    /// The shape with one more free cell, and any that the symmetry then adds.
    fn grown(&self, shape: &Shape, free: &[usize], random: &mut Random) -> Option<Shape> {
        let beside = shape.iter().flat_map(|&cell| self.free_neighbours(cell, free));
        let mut beside = beside.filter(|cell| !shape.contains(cell)).collect_vec();
        beside.shuffle(random);
        beside.into_iter().find_map(|cell| {
            let mut grown: Shape = shape.iter().copied().chain([cell]).sorted().collect();
            // A cage that overlaps its own image must be symmetric itself.
            while let Some(image) = self
                .images(grown.clone())
                .into_iter()
                .skip(1)
                .find(|image| image.iter().any(|cell| grown.contains(cell)))
            {
                grown = grown.into_iter().merge(image).dedup().collect();
            }
            self.images(grown.clone()).iter().all(|image| self.look.allows(&self.digits_of(image))).then_some(grown)
        })
    }

    /// The shape, and then each different shape that the symmetry turns it into.
    fn images(&self, shape: Shape) -> SmallVec<[Shape; 4]> {
        let turn = |shape: &Shape| {
            let mut image: Shape =
                shape.iter().map(|&cell| self.look.symmetry.image(cell, self.look.blank.size.into())).collect();
            image.sort_unstable();
            image
        };
        std::iter::successors(Some(shape.clone()), |last| Some(turn(last)).filter(|next| *next != shape)).collect()
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let size = usize::from(self.look.blank.size);
        let (row, column) = (cell / size, cell % size);
        let (above, below) = ((row > 0).then(|| cell - size), (row + 1 < size).then_some(cell + size));
        [above, below, (column > 0).then(|| cell - 1), (column + 1 < size).then_some(cell + 1)].into_iter().flatten()
    }

    fn free_neighbours(&self, cell: usize, free: &[usize]) -> impl Iterator<Item = usize> {
        self.neighbours(cell).filter(|cell| free.contains(cell))
    }

    fn singles(&self) -> impl Iterator<Item = usize> {
        self.cages.iter().filter(|(shape, _)| shape.len() == 1).map(|(shape, _)| shape[0])
    }

    fn cage_at(&self, cell: usize) -> usize {
        self.cages.iter().position(|(shape, _)| shape.contains(&cell)).expect("the cages cover the grid")
    }

    fn digits_of(&self, shape: &Shape) -> SmallVec<[u8; 16]> {
        shape.iter().map(|&cell| self.digits[cell]).collect()
    }
}
