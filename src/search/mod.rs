//! Silent, fast solving and counting.

use crate::budget::{Budget, OutOfWork};
use crate::model::{Cage, Kind, Op, Puzzle};

/// Up to `limit` different solutions, each in reading order. The player's progress plays no part.
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize, budget: &mut Budget) -> Result<Vec<Vec<u8>>, OutOfWork> {
    let size = puzzle.size;
    let mut grid = vec![(1u32 << size) - 1; usize::from(size).pow(2)];
    for (cell, digit) in &puzzle.givens {
        grid[cell.index(size)] = 1 << (digit - 1);
    }
    let houses: Vec<Vec<usize>> =
        puzzle.houses().map(|house| puzzle.cells_of(house).map(|cell| cell.index(size)).collect()).collect();
    let total = u64::from(size) * u64::from(size + 1) / 2;
    let sums = puzzle.cages.iter().filter(|cage| cage.ops() == [Op::Add]);
    let caged: usize = sums.clone().map(|cage| cage.cells.len()).sum();
    if caged == grid.len() && sums.fold(0u64, |sum, cage| sum.saturating_add(cage.target)) != total * u64::from(size) {
        return Ok(Vec::new());
    }
    let mut rules: Vec<Rule> = houses.iter().map(|cells| Rule::set(cells.clone(), total, size)).collect();
    for cage in &puzzle.cages {
        let cells = cage.cells.iter().map(|cell| cell.index(size)).collect();
        rules.push(match puzzle.kind {
            Kind::Killer => Rule::set(cells, cage.target, size),
            Kind::Calcudoku => Rule { cells, sets: Vec::new(), cage: Some(cage) },
        });
    }
    for house in &houses {
        let (mut rest, mut sum) = (house.clone(), total);
        for cage in puzzle.cages.iter().filter(|cage| cage.ops() == [Op::Add]) {
            if cage.cells.iter().all(|cell| house.contains(&cell.index(size))) {
                rest.retain(|&index| cage.cells.iter().all(|cell| cell.index(size) != index));
                sum = sum.saturating_sub(cage.target);
            }
        }
        if !rest.is_empty() && rest.len() < house.len() {
            rules.push(Rule::set(rest, sum, size));
        }
    }
    let mut rules_of = vec![Vec::new(); grid.len()];
    for (index, rule) in rules.iter().enumerate() {
        rule.cells.iter().for_each(|&cell| rules_of[cell].push(index));
    }
    let dirty = vec![true; rules.len()];
    let weights = vec![1; grid.len()];
    let mut search = Search { size: size.into(), rules, rules_of, weights, found: Vec::new(), limit, budget };
    search.explore(grid, dirty)?;
    Ok(search.found)
}

struct Rule<'a> {
    cells: Vec<usize>,
    sets: Vec<u32>,
    cage: Option<&'a Cage>,
}

fn digits(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let digit = (set != 0).then(|| set.trailing_zeros() as u8 + 1);
        set &= set.wrapping_sub(1);
        digit
    })
}

impl Rule<'_> {
    fn set(cells: Vec<usize>, sum: u64, size: u8) -> Self {
        let fits =
            |set: &u32| set.count_ones() as usize == cells.len() && digits(*set).map(u64::from).sum::<u64>() == sum;
        Self { sets: (0..1 << size).filter(fits).collect(), cells, cage: None }
    }

    /// The digits that each cell may keep.
    fn filter(&self, open: &[u32], size: usize) -> Vec<u32> {
        let mut kept = vec![0; open.len()];
        match self.cage {
            Some(cage) if open.iter().fold(1u32, |ways, set| ways.saturating_mul(set.count_ones())) <= 3000 => {
                self.fill(cage, open, size, &mut Vec::new(), &mut kept);
            }
            Some(cage) => {
                let low = |set: u32| u64::from(set.trailing_zeros() + 1);
                let high = |set: u32| u64::from(32 - set.leading_zeros());
                let (least, most) = open.iter().fold((0, 0), |(a, b), &set| (a + low(set), b + high(set)));
                let placed = open.iter().filter(|set| set.is_power_of_two());
                let product = placed.fold(1u64, |product, &set| product.saturating_mul(low(set)));
                for (kept, &set) in kept.iter_mut().zip(open) {
                    let fits = |&digit: &u8| match (cage.ops(), u64::from(digit)) {
                        ([Op::Add], d) => (least - low(set) + d..=most - high(set) + d).contains(&cage.target),
                        ([Op::Multiply], d) => cage
                            .target
                            .is_multiple_of(product.saturating_mul(if set.is_power_of_two() { 1 } else { d })),
                        _ => true,
                    };
                    *kept = digits(set).filter(fits).fold(0, |set, digit| set | 1 << (digit - 1));
                }
            }
            None => {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for &set in open {
                    if set.is_power_of_two() {
                        if placed & set != 0 {
                            return kept;
                        }
                        placed |= set;
                    }
                    twice |= once & set;
                    once |= set;
                }
                let (mut may, mut must) = (0, !0);
                for &set in &self.sets {
                    if set & !once == 0 && placed & !set == 0 && open.iter().all(|cell| cell & set != 0) {
                        may |= set;
                        must &= set;
                    }
                }
                for (kept, &set) in kept.iter_mut().zip(open) {
                    let hidden = set & must & !twice;
                    let rest = if set.is_power_of_two() { set } else { set & !placed };
                    *kept = may & if hidden != 0 { hidden } else { rest };
                }
            }
        }
        kept
    }

    fn fill(&self, cage: &Cage, open: &[u32], size: usize, chosen: &mut Vec<u8>, kept: &mut [u32]) {
        let at = chosen.len();
        if at == open.len() {
            if cage.accepts(chosen) {
                kept.iter_mut().zip(chosen).for_each(|(kept, digit)| *kept |= 1 << (*digit - 1));
            }
            return;
        }
        let cell = self.cells[at];
        for digit in digits(open[at]) {
            let sees = |other: usize| other / size == cell / size || other % size == cell % size;
            if !chosen.iter().zip(&self.cells).any(|(&held, &other)| held == digit && sees(other)) {
                chosen.push(digit);
                self.fill(cage, open, size, chosen, kept);
                chosen.pop();
            }
        }
    }
}

struct Search<'a> {
    size: usize,
    rules: Vec<Rule<'a>>,
    rules_of: Vec<Vec<usize>>,
    weights: Vec<u64>,
    found: Vec<Vec<u8>>,
    limit: usize,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn explore(&mut self, mut grid: Vec<u32>, mut dirty: Vec<bool>) -> Result<(), OutOfWork> {
        while let Some(index) = dirty.iter().position(|&dirty| dirty) {
            self.budget.spend(1)?;
            dirty[index] = false;
            let rule = &self.rules[index];
            let open: Vec<u32> = rule.cells.iter().map(|&cell| grid[cell]).collect();
            for (&cell, kept) in rule.cells.iter().zip(rule.filter(&open, self.size)) {
                if kept == 0 {
                    rule.cells.iter().for_each(|&cell| self.weights[cell] += 1);
                    return Ok(());
                }
                if kept != grid[cell] {
                    grid[cell] = kept;
                    self.rules_of[cell].iter().for_each(|&rule| dirty[rule] = true);
                }
            }
        }
        let open = (0..grid.len()).filter(|&cell| !grid[cell].is_power_of_two());
        let Some(cell) = open.max_by_key(|&cell| self.weights[cell] * 720 / u64::from(grid[cell].count_ones())) else {
            self.found.push(grid.iter().map(|set| set.trailing_zeros() as u8 + 1).collect());
            return Ok(());
        };
        for digit in digits(grid[cell]) {
            if self.found.len() >= self.limit {
                break;
            }
            let (mut grid, mut dirty) = (grid.clone(), dirty.clone());
            grid[cell] = 1 << (digit - 1);
            self.rules_of[cell].iter().for_each(|&rule| dirty[rule] = true);
            self.explore(grid, dirty)?;
        }
        Ok(())
    }
}
