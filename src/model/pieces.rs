use std::collections::BTreeSet;

use super::Cell;

/// The sets of cells that join side to side, each in reading order, by their first cells.
pub(crate) fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut left: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut pieces = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut piece, mut done) = (vec![first], 0);
        while let Some(&cell) = piece.get(done) {
            let (row, column) = (cell.row(), cell.column());
            let beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            piece.extend(beside.into_iter().filter_map(|(row, column)| left.take(&Cell::new(row, column)?)));
            done += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}
