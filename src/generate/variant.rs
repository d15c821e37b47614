//! What a variant adds to a draft: its houses, and the signs beside cages with no clue.

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::look::Look;
use super::{GenerateError, Random, Request, refuse};
use crate::budget::{Budget, OutOfWork};
use crate::model::{Cage, Cell, Comparison, Puzzle, Relation};
use crate::search;
use crate::step::Rule;

/// How often a jigsaw is reshaped, and the work spent on filling each new shape.
const ROUNDS: usize = 20;
const SHORT_SEARCH: u64 = 50_000;
/// A cage with no clue gets a second sign if that neighbour's sum is this near its own.
const NEAR: u64 = 2;

/// A rule beyond the plain ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// Both long diagonals are houses.
    Diagonal,
    /// The boxes are joined regions of any shape.
    Jigsaw,
    /// Some cages have no clue, and signs compare them with their neighbours.
    GreaterThan,
}

/// As `--variant` spells it.
impl std::fmt::Display for Variant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// The variant that was asked for, or the one that the rule to be practised needs.
pub(super) fn chosen(request: &Request) -> Result<Option<Variant>, GenerateError> {
    let suitable: &[Variant] = match request.needs {
        Some(Rule::CrossOver) => &[Variant::Diagonal, Variant::Jigsaw, Variant::GreaterThan],
        Some(Rule::Leftovers) => &[Variant::Jigsaw],
        Some(Rule::Relation | Rule::RelationChain | Rule::MissingSum | Rule::EqualCages) => &[Variant::GreaterThan],
        _ => return Ok(request.variant),
    };
    match request.variant.zip(request.needs) {
        Some((variant, rule)) if !suitable.contains(&variant) => {
            refuse(format!("{rule} is of no use in a {variant} puzzle"))
        }
        _ => Ok(request.variant.or(Some(suitable[0]))),
    }
}

/// The houses, with no cages yet. A jigsaw's regions are still regular.
pub(super) fn blank(request: &Request) -> Result<Puzzle, GenerateError> {
    let mut blank = Puzzle::assemble(request.kind, request.size, Vec::new());
    match request.variant {
        Some(variant) if request.size < 4 => return refuse(format!("a {variant} puzzle has a size of at least 4")),
        Some(Variant::Diagonal) => blank.houses.diagonals = true,
        Some(Variant::Jigsaw) => blank.houses.regions = Some(Vec::new()),
        Some(Variant::GreaterThan) | None => {}
    }
    blank.size_flaw(request.size.into()).map_or(Ok(()), refuse)?;
    if blank.houses.regions.is_some() {
        blank.houses.regions = Some(regular_regions(&blank));
    }
    Ok(blank)
}

/// Each band of rows is cut up column by column. Where the size is not prime, that gives boxes.
fn regular_regions(blank: &Puzzle) -> Vec<Vec<Cell>> {
    let size = blank.size;
    let height = (2..=size.isqrt()).rfind(|height| size.is_multiple_of(*height)).unwrap_or(size.isqrt());
    let winding = |cell: &Cell| {
        let down = if cell.column() % 2 == 1 { cell.row() } else { size - cell.row() };
        ((cell.row() - 1) / height, cell.column(), down)
    };
    let cells = blank.cells().sorted_by_key(winding).collect_vec();
    cells.chunks(size.into()).map(|region| region.iter().copied().sorted().collect()).collect()
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn is_joined(cells: &[Cell]) -> bool {
    crate::model::pieces(cells).len() == 1
}

/// The houses and a full grid for them. A jigsaw's regions are reshaped a little at a time, and each new shape is kept
/// if a short search can fill it.
pub(super) fn filled(
    look: &Look,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<(Puzzle, Vec<u8>)>, OutOfWork> {
    let mut blank = look.blank.clone();
    let Some(mut digits) = search::random_solution(&blank, random, budget)? else { return Ok(None) };
    for _ in 0..if look.variant == Some(Variant::Jigsaw) { ROUNDS } else { 0 } {
        let mut next = blank.clone();
        next.houses.regions.iter_mut().for_each(|regions| trade(regions, random));
        if let Ok(Some(found)) = budget.lend(SHORT_SEARCH, |budget| search::random_solution(&next, random, budget)) {
            (blank, digits) = (next, found);
        }
    }
    Ok(Some((blank, digits)))
}

/// Has neighbouring regions trade a few cells, where that leaves both joined.
fn trade(regions: &mut [Vec<Cell>], random: &mut Random) {
    let (size, mut made) = (regions.len(), 0);
    for _ in 0..size.pow(4) {
        let [one, other, from, to] = [(); 4].map(|()| random.random_range(0..size as u32) as usize);
        let (given, taken) = (regions[one][from], regions[other][to]);
        let borders = |region: usize, cell: Cell| regions[region].iter().any(|&own| touch(own, cell));
        if one != other && borders(one, taken) && borders(other, given) {
            (regions[one][from], regions[other][to]) = (taken, given);
            if is_joined(&regions[one]) && is_joined(&regions[other]) {
                made += 1;
            } else {
                (regions[one][from], regions[other][to]) = (given, taken);
            }
        }
        if made == size / 2 {
            break;
        }
    }
    regions.iter_mut().for_each(|cells| cells.sort_unstable());
    regions.sort_unstable();
}

/// For each cage with no clue, a sign to the neighbour whose sum is nearest, and perhaps to the next.
pub(super) fn signs(cages: &[Cage], digits: &[u8], size: u8) -> Vec<Relation> {
    let sum = |cage: &Cage| cage.cells.iter().map(|cell| i64::from(digits[cell.index(size)])).sum::<i64>();
    let beside = |cage: &Cage| {
        let sign = |other: &Cage| {
            let walls = cage.cells.iter().cartesian_product(&other.cells).filter(|&(&a, &b)| touch(a, b));
            let (&own, &theirs) = walls.min_by_key(|&(a, b)| (a.min(b), a.max(b)))?;
            let is = Comparison::of(sum(cage), sum(other));
            let sign =
                if own < theirs { Relation::new(own, is, theirs) } else { Relation::new(theirs, is.reversed(), own) };
            Some((sum(cage).abs_diff(sum(other)), sign))
        };
        let nearest = cages.iter().filter(|other| *other != cage).filter_map(sign).sorted_by_key(|&(gap, _)| gap);
        nearest.take(2).enumerate().filter(|&(at, (gap, _))| at == 0 || gap <= NEAR).map(|(_, (_, sign))| sign)
    };
    cages
        .iter()
        .filter(|cage| !cage.has_clue())
        .flat_map(beside)
        .sorted_by_key(|it| (it.left, it.right))
        .dedup()
        .collect()
}
