//! The reasoning within houses, eight of them at a time.

use super::grid::Grid;
use super::lanes::{LANES, Lanes, NONE, Tally, busy, get, lane, splat};
use super::layout::{Layout, Spot, bits};

/// Applies naked and hidden singles in a bank of houses. The error is the house that clashes.
#[inline(never)]
pub(super) fn singles(bank: usize, grid: &mut Grid) -> Result<(), usize> {
    let (mut tally, mut singles) = (Tally::default(), [NONE; 16]);
    for (single, digits) in singles.iter_mut().zip(grid.bank(bank)) {
        *single = tally.add(digits);
    }
    if let Some(lane) = bits(busy(tally.dead | tally.once ^ splat(grid.layout.digits))).next() {
        return Err(bank * LANES + lane);
    }
    if busy(tally.singles & tally.twice | tally.once & !(tally.twice | tally.singles)) == 0 {
        return Ok(());
    }
    let (mut kept, mut changed) = (singles, [0; 16]);
    for ((kept, changed), digits) in kept.iter_mut().zip(&mut changed).zip(grid.bank(bank)) {
        *kept = tally.narrow(digits, *kept);
        *changed = busy(*kept ^ digits);
    }
    let mut changed = u128::from_le_bytes(changed);
    while changed != 0 {
        let bit = changed.trailing_zeros() as usize;
        let (place, house) = (bit / LANES, bank * LANES + bit % LANES);
        grid.narrow(grid.layout.member(house, place), get(&kept[place], bit)).map_err(|_| house)?;
        changed &= changed - 1;
    }
    Ok(())
}

/// The digits that each house of the bank has in two or more cells.
pub(super) fn unplaced(bank: usize, grid: &Grid) -> Lanes {
    grid.bank(bank).fold((NONE, NONE), |(once, twice), digits| (once | digits, twice | once & digits)).1
}

/// What shares two or more cells with a house.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// Another house, and its places outside this one.
    House(u8, u16),
    Rule(u8),
}

/// One overlap for each house of a bank. A digit that the house has only there is lost to the rest of the target.
pub(super) struct Link {
    pub bank: usize,
    pub targets: [Target; LANES],
    /// For each place, the lanes in which it is outside the overlap.
    outside: [Lanes; 16],
}

impl Link {
    #[inline]
    pub fn confined(&self, grid: &Grid) -> Lanes {
        !grid.bank(self.bank).zip(self.outside).fold(NONE, |any, (digits, outside)| any | digits & outside)
    }
}

/// The overlaps of each house with the others and with these rules, whose cells differ.
pub(super) fn links<'r>(layout: &Layout, rules: impl Iterator<Item = (usize, &'r [Spot])>) -> Vec<Link> {
    let mut overlaps = vec![Vec::new(); layout.houses];
    for (rule, spots) in rules {
        for house in bits(layout.shared_houses(spots)) {
            overlaps[house].push((Target::Rule(rule as u8), layout.places(house, spots)));
        }
    }
    for other in 0..layout.houses {
        for house in bits(layout.shared_houses(layout.house(other))).filter(|&house| house != other) {
            let target = Target::House(other as u8, !layout.places(other, layout.house(house)));
            overlaps[house].push((target, layout.places(house, layout.house(other))));
        }
    }
    let mut links = Vec::new();
    for (bank, houses) in overlaps.chunks(LANES).enumerate() {
        for round in 0..houses.iter().map(Vec::len).max().unwrap_or(0) {
            let mut link = Link { bank, targets: [Target::Rule(0); LANES], outside: [!NONE; 16] };
            for (at, &(target, places)) in houses.iter().enumerate().filter_map(|(at, all)| Some((at, all.get(round)?)))
            {
                link.targets[at] = target;
                bits(places).for_each(|place| link.outside[place] &= !lane(at));
            }
            links.push(link);
        }
    }
    links
}
