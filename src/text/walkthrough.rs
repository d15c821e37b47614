//! The numbered moves.

use super::page::{self, Page};
use crate::model::Puzzle;
use crate::step::Step;
use crate::wording;

pub(super) fn write(page: &mut Page, puzzle: &Puzzle, steps: &[Step]) {
    for turn in wording::moves(puzzle, steps) {
        let (mark, style) = if turn.is_key() { (" ★ key move", page::KEY) } else { ("", page::STRONG) };
        page.numbered(turn.number(), &format!("{}{mark}", turn.title()), style);
        for line in turn.lines() {
            page.under(line.is_inner().into(), line.text());
        }
    }
}
