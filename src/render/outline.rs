//! The outline of a set of cells.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::scene::Point;
use crate::model::Cell;

/// The side of a cell, in a scene's units.
pub(super) const CELL: f32 = 64.0;

/// A crossing of grid lines, or a direction, as `(x, y)`.
type Node = (i32, i32);

pub(super) fn top_left(cell: Cell) -> Point {
    (f32::from(cell.column() - 1) * CELL, f32::from(cell.row() - 1) * CELL)
}

pub(super) fn centre(cell: Cell) -> Point {
    let (x, y) = top_left(cell);
    (x + CELL / 2.0, y + CELL / 2.0)
}

/// Closed loops that run `inset` inside the cells' border, with the cells on their right. The first loop starts at
/// the top left corner of the first cell in reading order.
pub(super) fn outline(cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    let mut edges = border(cells);
    let mut loops = Vec::new();
    while let Some(&start) = edges.iter().min_by_key(|&&((x, y), heading)| (y, x, heading != (1, 0))) {
        let mut walk = vec![start];
        loop {
            let ((x, y), (dx, dy)) = walk[walk.len() - 1];
            // Turning right first keeps apart cells that touch only at a corner.
            let onward = [(-dy, dx), (dx, dy), (dy, -dx)].map(|heading| ((x + dx, y + dy), heading));
            match onward.into_iter().find(|edge| edges.remove(edge)) {
                Some(edge) if edge != start => walk.push(edge),
                _ => break,
            }
        }
        edges.remove(&start);
        loops.push(corners(&walk, inset));
    }
    loops
}

/// Each side between a cell of the set and one outside it: where it starts, and its heading.
fn border(cells: &[Cell]) -> BTreeSet<(Node, Node)> {
    let inside: BTreeSet<Node> = cells.iter().map(|cell| (cell.column().into(), cell.row().into())).collect();
    let sides = inside.iter().flat_map(|&(x, y)| {
        let sides = [((x - 1, y - 1), (1, 0)), ((x, y - 1), (0, 1)), ((x, y), (-1, 0)), ((x - 1, y), (0, -1))];
        let inside = &inside;
        sides.into_iter().filter(move |&(_, (dx, dy))| !inside.contains(&(x + dy, y - dx)))
    });
    sides.collect()
}

fn corners(walk: &[(Node, Node)], inset: f32) -> Vec<Point> {
    let turns = walk.last().into_iter().chain(walk).tuple_windows().filter(|(before, after)| before.1 != after.1);
    let mut points: Vec<Point> = turns
        .map(|(&(_, (ax, ay)), &((x, y), (bx, by)))| {
            (x as f32 * CELL - (ay + by) as f32 * inset, y as f32 * CELL + (ax + bx) as f32 * inset)
        })
        .collect();
    points.extend(points.first().copied());
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::pieces;

    fn cells(names: &str) -> Vec<Cell> {
        names.split(' ').map(|name| name.parse().unwrap()).collect()
    }

    #[test]
    fn an_l_has_six_corners_inside_its_border() {
        let expected = [(4., 4.), (124., 4.), (124., 60.), (60., 60.), (60., 124.), (4., 124.), (4., 4.)];
        assert_eq!(outline(&cells("r1c1 r1c2 r2c1"), 4.0), [expected]);
    }

    #[test]
    fn a_hole_has_a_loop_of_its_own() {
        let loops = outline(&cells("r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3"), 4.0);
        assert_eq!(loops[1], [(60., 60.), (60., 132.), (132., 132.), (132., 60.), (60., 60.)]);
        assert_eq!(loops.len(), 2);
    }

    #[test]
    fn cells_that_touch_at_a_corner_stay_apart() {
        for diagonal in ["r1c1 r2c2", "r1c2 r2c1"] {
            assert_eq!(outline(&cells(diagonal), 4.0).iter().map(Vec::len).collect_vec(), [5, 5]);
            assert_eq!(pieces(&cells(diagonal)).len(), 2);
        }
    }
}
