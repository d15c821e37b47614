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
/// Cages that cost less than this are the whole grid and the right way up, whatever the solver says.
const CLEAR: f32 = 0.5;

/// The quarter turns of a grid, and whether its clues are at the foot of their cells.
type View = (usize, bool);
/// The likeliest first.
const VIEWS: [View; 5] = [(0, false), (0, true), (1, false), (3, false), (2, false)];

struct Attempt {
    sighting: Sighting,
    is_solved: bool,
    /// For each cage.
    cost: f32,
}

/// Every puzzle in the picture, in reading order, and what is wrong with each other grid, the clearest first.
pub(super) fn read_all(pyramid: &Pyramid, networks: &Networks) -> (Vec<Sighting>, Vec<Miss>) {
    let (mut found, mut tried, mut misses) = (Vec::<Attempt>::new(), Vec::<Mesh>::new(), Vec::new());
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
            Err(miss) => misses.push((miss, mesh.clone())),
        }
        tried.push(mesh);
    }
    misses.retain(|(_, mesh)| !found.iter().any(|attempt| overlap(&attempt.sighting.mesh, mesh)));
    let sightings = in_reading_order(found.into_iter().map(|attempt| attempt.sighting).collect());
    (sightings, misses.into_iter().map(|(miss, _)| miss).collect())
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
    // A row of buttons, a heading or the names of rows and columns may have passed for a part of the grid.
    let solved_part = |size: usize, views: &[View]| {
        let mut attempts = mesh.squares(size).filter_map(|square| read_square(&square, views, pyramid, networks).ok());
        attempts.find(|attempt| attempt.is_solved)
    };
    match (mesh.rows.min(mesh.columns), mesh.rows.abs_diff(mesh.columns)) {
        (size, 0) if size > MAX_SIZE.into() => Err(Miss::TooLarge(size)),
        (size, 0) => read_square(mesh, &VIEWS, pyramid, networks).map(|whole| {
            let is_suspect = !whole.is_solved && whole.cost >= CLEAR && size > locate::LEAST_CELLS;
            is_suspect.then(|| solved_part(size - 1, &VIEWS[..1])).flatten().unwrap_or(whole)
        }),
        (size, spare) => {
            let part = (spare <= 2 && size <= MAX_SIZE.into()).then(|| solved_part(size, &VIEWS));
            part.flatten().ok_or(Miss::NotSquare(mesh.rows, mesh.columns))
        }
    }
}

fn read_square(mesh: &Mesh, views: &[View], pyramid: &Pyramid, networks: &Networks) -> Result<Attempt, Miss> {
    let mut best: Option<Attempt> = None;
    for &(turns, clues_below) in views {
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
        let is_clear = new.cost < CLEAR;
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
