//! A key to the walkthrough's terms of art, with only those that it uses.

use itertools::Itertools;

use crate::wording::{Line, Move};

/// What a line may say, and what that means.
const TERMS: [(&str, &str); 10] = [
    (") at r", "A 6(2) is two cells that total 6."),
    ("? at", "A ? hides the operation: +, −, × or ÷."),
    ("box", "Boxes are numbered in reading order."),
    ("{", "A cage keeps only its {listed} digits."),
    (" gone", "Gone digits fit none of its open cells."),
    ("[", "[Brackets] list digits cell by cell."),
    ("innie", "Innies are left inside the area totalled."),
    ("outie", "Outies stick out of the area totalled."),
    ("hidden ", "A hidden 7(2) is two cells found to total 7; digits may repeat."),
    (" see", "Cells that must differ see each other."),
];

/// `None` if there is nothing to explain.
pub(super) fn of(moves: &[Move]) -> Option<String> {
    let said = moves.iter().flat_map(|one| one.lines().iter().map(Line::text).chain([one.title()]));
    let is_used = |term: &str| said.clone().any(|words| words.to_lowercase().contains(term));
    Some(TERMS.iter().filter(|(term, _)| is_used(term)).map(|(_, meaning)| meaning).join(" "))
        .filter(|key| !key.is_empty())
}
