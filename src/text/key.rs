//! A key to the walkthrough's terms of art, with only those that it uses.

use itertools::Itertools;

use crate::wording::Move;

/// What a line may say, and what that means.
const TERMS: [(&str, &str); 8] = [
    ("(2) at", "A 6(2) is two cells that total 6."),
    ("box", "Boxes are numbered in reading order."),
    ("{", "Cells keep only the digits {listed} for their cage."),
    (" gone", "A digit is gone when none can take it."),
    ("[", "[Brackets] list digits cell by cell."),
    ("outie", "Outies stick out of the area totalled."),
    ("hidden ", "Hidden cages are cells with a total found, and may repeat digits."),
    (" see", "Cells that must differ see each other."),
];

/// `None` if there is nothing to explain.
pub(super) fn of(moves: &[Move]) -> Option<String> {
    let is_used = |term: &str| moves.iter().flat_map(Move::lines).any(|line| line.text().to_lowercase().contains(term));
    Some(TERMS.iter().filter(|(term, _)| is_used(term)).map(|(_, meaning)| meaning).join(" "))
        .filter(|key| !key.is_empty())
}
