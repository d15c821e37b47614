//! Reads each grid of a picture, and tells those that are puzzles from those that are not.

use itertools::Itertools;

use super::choice::{self, Reading};
use super::convention::Seen;
use super::layout::{self, Role};
use super::mesh::Mesh;
use super::networks::Networks;
use super::pyramid::Pyramid;
use super::sheet::Sheet;
use super::{Miss, Sighting, clues, digits, doubts, locate};
use crate::model::{MAX_SIZE, Verdict};

/// The most grids that are looked at on one page.
const MOST_GRIDS: usize = 48;
const LEAST_CAGES: usize = 3;

struct Attempt {
    sighting: Sighting,
    is_solved: bool,
    /// For each cage.
    cost: f32,
}

/// Every puzzle in the picture, in reading order, or what is wrong with its clearest grid.
pub(super) fn read_all(pyramid: &Pyramid, networks: &Networks) -> Result<Vec<Sighting>, Miss> {
    let (mut found, mut tried, mut first_miss) = (Vec::<Attempt>::new(), Vec::<Mesh>::new(), None);
    let overlap = |one: &Mesh, other: &Mesh| one.contains(other.centre()) || other.contains(one.centre());
    for mesh in locate::grids(pyramid, networks).into_iter().take(MOST_GRIDS) {
        if found.iter().any(|attempt| attempt.is_solved && overlap(&attempt.sighting.mesh, &mesh)) {
            continue;
        }
        let Some(mesh) = locate::refined(mesh, pyramid, networks) else { continue };
        // The boxes of a grid, or a part of it, may look like a smaller grid.
        let is_within =
            |old: &Mesh| old.rows == old.columns && old.rows >= mesh.rows.max(mesh.columns) && overlap(old, &mesh);
        if tried.iter().any(is_within) {
            continue;
        }
        match read(&mesh, pyramid, networks) {
            Ok(new) if new.is_solved || !found.iter().any(|old| overlap(&old.sighting.mesh, &mesh)) => {
                found.retain(|old| !overlap(&old.sighting.mesh, &mesh));
                found.push(new);
            }
            Ok(_) => {}
            Err(miss) => first_miss = first_miss.or(Some(miss)),
        }
        tried.push(mesh);
    }
    if found.is_empty() {
        return Err(first_miss.unwrap_or(Miss::NoGrid));
    }
    Ok(in_reading_order(found.into_iter().map(|attempt| attempt.sighting).collect()))
}

fn in_reading_order(mut left: Vec<Sighting>) -> Vec<Sighting> {
    let mut ordered = Vec::new();
    left.sort_by(|one, other| one.mesh.centre()[1].total_cmp(&other.mesh.centre()[1]));
    while let Some(highest) = left.first() {
        let foot = highest.mesh.centre()[1] + highest.mesh.pitch() * highest.mesh.rows as f32 / 2.0;
        let row = left.drain(..left.partition_point(|sighting| sighting.mesh.centre()[1] <= foot));
        ordered.extend(row.sorted_by(|one, other| one.mesh.centre()[0].total_cmp(&other.mesh.centre()[0])));
    }
    ordered
}

fn read(mesh: &Mesh, pyramid: &Pyramid, networks: &Networks) -> Result<Attempt, Miss> {
    match (mesh.rows.min(mesh.columns), mesh.rows.abs_diff(mesh.columns)) {
        (size, 0) if size > MAX_SIZE.into() => Err(Miss::TooLarge(size)),
        (_, 0) => read_square(mesh, pyramid, networks),
        // A row of buttons or a heading may have passed for a part of the grid.
        (size, spare) => {
            let squares = mesh.squares().filter(|_| spare <= 2 && size <= MAX_SIZE.into());
            let mut attempts = squares.filter_map(|square| read_square(&square, pyramid, networks).ok());
            attempts.find(|attempt| attempt.is_solved).ok_or(Miss::NotSquare(mesh.rows, mesh.columns))
        }
    }
}

/// Tries the clues at the top of their cells, then at the foot, and then the picture on its side and upside down.
fn read_square(mesh: &Mesh, pyramid: &Pyramid, networks: &Networks) -> Result<Attempt, Miss> {
    let mut best: Option<Attempt> = None;
    for (turns, clues_below) in [(0, false), (0, true), (1, false), (3, false), (2, false)] {
        let mesh = (0..turns).fold(mesh.clone(), |mesh, _| mesh.turned());
        let sheet = Sheet::new(pyramid, &mesh);
        let (size, (borders, has_boxes)) = (sheet.size, sheet.borders(networks));
        let open = borders.iter().filter(|border| border.wall < -1.0).map(|border| border.cells);
        if turns == 0 && layout::areas(size, open).len() < LEAST_CAGES {
            return Err(Miss::NoCages(mesh.rows));
        }
        let (spellings, figures) = (clues::read(&sheet, networks, clues_below), digits::read(&sheet, networks));
        let seen = Seen { size, borders, has_boxes, spellings, clues_below, figures };
        let Some(new) = attempt(&seen, mesh, &sheet) else { continue };
        if new.is_solved {
            return Ok(new);
        }
        // Clues that read this well are the right way up, whatever the solver says.
        let is_clear = new.cost < 0.5;
        best = best.filter(|old| old.cost <= new.cost).or(Some(new));
        if is_clear {
            break;
        }
    }
    best.ok_or(Miss::NoClues(mesh.rows))
}

fn attempt(seen: &Seen, mesh: Mesh, sheet: &Sheet) -> Option<Attempt> {
    if seen.spellings.iter().filter_map(|spellings| spellings.seen()).count() < LEAST_CAGES {
        return None;
    }
    let (best, rivals) = choice::choose(seen)?;
    let cost = cost_of_a_cage(&best)?;
    let sighting = Sighting::new(best.puzzle(), doubts::of(&best, &rivals), mesh, sheet);
    Some(Attempt { sighting, is_solved: best.verdict == Verdict::Unique, cost })
}

/// None if the reading is too far-fetched to be shown. One solution vouches for much; without it, the cages must be plain.
fn cost_of_a_cage(reading: &Reading<'_>) -> Option<f32> {
    let cages = reading.areas().filter(|(_, role)| matches!(role, Role::Cage(..))).collect_vec();
    let caged: usize = cages.iter().map(|(area, _)| area.cells.len()).sum();
    let cost = reading.cost / cages.len() as f32;
    let most = if reading.verdict == Verdict::Unique { 3.0 } else { 2.0 };
    let is_caged = cages.len() >= LEAST_CAGES && caged > cages.len() && 5 * caged >= reading.frame.seen.spellings.len();
    (is_caged && cost < most).then_some(cost)
}
