//! A key to the walkthrough's terms of art, with only those that it uses.

use itertools::Itertools;

use crate::wording::Move;

/// What a line may say, and what that means.
const TERMS: [(&str, &str); 7] = [
    ("{", "A cage's cells keep only the digits {listed} for it."),
    (" gone", "A digit is gone when none of them can take it."),
    ("no room for", "Equal digits have no room in one row or column."),
    ("[", "[Brackets] give digits in the order of their cells."),
    ("outie", "An outie sticks out of the houses that are added up."),
    ("hidden ", "A hidden 8(2) is any two cells found to total 8."),
    (" see", "Cells see each other when they cannot be equal."),
];

/// `None` if there is nothing to explain.
pub(super) fn of(moves: &[Move]) -> Option<String> {
    let is_used = |term: &str| moves.iter().flat_map(Move::lines).any(|line| line.text().contains(term));
    Some(TERMS.iter().filter(|(term, _)| is_used(term)).map(|(_, meaning)| meaning).join(" "))
        .filter(|key| !key.is_empty())
}
