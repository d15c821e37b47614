//! The reasoning within houses, eight of them at a time.

use super::geometry::{Geometry, Spot};
use super::grid::Grid;
use super::lanes::{LANES, Lanes, NONE, Seen, busy, get, lane, splat};
use crate::model::bits;

/// Applies naked and hidden singles in a bank of houses. The error is the house that clashes.
#[inline(never)]
pub(super) fn singles(bank: usize, grid: &mut Grid) -> Result<(), usize> {
    let (mut seen, mut singles) = (Seen::default(), [NONE; 16]);
    for (single, digits) in singles.iter_mut().zip(grid.bank(bank)) {
        *single = seen.add(digits);
    }
    if let Some(lane) = bits(busy(seen.dead | seen.once ^ splat(grid.geometry.digits))).next() {
        return Err(bank * LANES + lane);
    }
    if busy(seen.singles & seen.twice | seen.once & !(seen.twice | seen.singles)) == 0 {
        return Ok(());
    }
    let (mut kept, mut changed) = (singles, [0; 16]);
    for ((kept, changed), digits) in kept.iter_mut().zip(&mut changed).zip(grid.bank(bank)) {
        *kept = seen.narrow(digits, *kept);
        *changed = busy(*kept ^ digits);
    }
    let mut changed = u128::from_le_bytes(changed);
    while changed != 0 {
        let bit = changed.trailing_zeros() as usize;
        let (place, house) = (bit / LANES, bank * LANES + bit % LANES);
        grid.narrow(grid.geometry.member(house, place), get(&kept[place], bit)).map_err(|_| house)?;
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
pub(super) enum Partner {
    /// Another house, and its places outside this one.
    House(u8, u16),
    Handler(u16),
    /// Fills the lane of a house that has no more overlaps.
    Nothing,
}

/// One overlap for each house of a bank. A digit that the house has only there is lost to the rest of the partner.
pub(super) struct Link {
    pub bank: usize,
    pub partners: [Partner; LANES],
    /// For each place, the lanes in which it is outside the overlap.
    outside: [Lanes; 16],
}

impl Link {
    #[inline]
    pub fn confined(&self, grid: &Grid) -> Lanes {
        !grid.bank(self.bank).zip(self.outside).fold(NONE, |any, (digits, outside)| any | digits & outside)
    }
}

/// The overlaps of each house with the others and with these handlers, whose cells differ.
pub(super) fn links<'r>(geometry: &Geometry, handlers: impl Iterator<Item = (usize, &'r [Spot])>) -> Vec<Link> {
    let mut overlaps = vec![Vec::new(); geometry.houses];
    for (handler, spots) in handlers {
        for house in bits(geometry.shared_houses(spots)) {
            overlaps[house].push((Partner::Handler(handler as u16), geometry.places(house, spots)));
        }
    }
    for other in 0..geometry.houses {
        for house in bits(geometry.shared_houses(geometry.house(other))).filter(|&house| house != other) {
            let partner = Partner::House(other as u8, !geometry.places(other, geometry.house(house)));
            overlaps[house].push((partner, geometry.places(house, geometry.house(other))));
        }
    }
    let mut links = Vec::new();
    for (bank, houses) in overlaps.chunks(LANES).enumerate() {
        for round in 0..houses.iter().map(Vec::len).max().unwrap_or(0) {
            let mut link = Link { bank, partners: [Partner::Nothing; LANES], outside: [!NONE; 16] };
            for (at, &(partner, places)) in
                houses.iter().enumerate().filter_map(|(at, all)| Some((at, all.get(round)?)))
            {
                link.partners[at] = partner;
                bits(places).for_each(|place| link.outside[place] &= !lane(at));
            }
            links.push(link);
        }
    }
    links
}
