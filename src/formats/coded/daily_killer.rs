//! The boards of dailykillersudoku.com, in Base64: a type, a spare byte, a given and a cage for each cell, and the
//! cages' totals.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::{Code, Joined, stop, word_starts};
use crate::formats::Format;
use crate::formats::caging::{WrittenClue, groups};
use crate::formats::draft::{Draft, Spot};
use crate::model::Kind;

pub(super) const CODE: Code = Code { format: Format::DailyKiller, start, signs: "+/=", read };

const SIZE: u8 = 9;
const CELLS: usize = 81;

/// The first cells' bytes are all small, which no word in Base64 is.
fn start(line: &str) -> Option<usize> {
    word_starts(line).find(|&start| {
        let bytes = line[start..].get(..16).and_then(|digits| STANDARD_NO_PAD.decode(digits).ok());
        let Some([1 | 2, _, cells @ ..]) = bytes.as_deref() else { return false };
        cells.chunks(2).all(|pair| pair[0] <= SIZE && usize::from(pair[1]) < CELLS)
    })
}

pub(in crate::formats) fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let spot = joined.spot(&joined.text);
    let Ok(bytes) = STANDARD_NO_PAD.decode(joined.text.trim_end_matches('=')) else {
        return stop(draft, joined.end(), "the board is not whole Base64: it may be cut short");
    };
    let Some(([kind, _, cells @ ..], totals)) = bytes.split_at_checked(2 + 2 * CELLS) else {
        return stop(draft, joined.end(), format!("the board is cut short of its {CELLS} cells"));
    };
    if *kind != 1 {
        draft.unknown_rule(spot, &if *kind == 2 { "greater-than signs".to_owned() } else { format!("type {kind}") });
        return None;
    }
    let cages = groups(SIZE, cells.chunks(2).map(|pair| usize::from(pair[1])));
    if cages.len() != totals.len() || cages.keys().any(|&cage| cage >= totals.len()) {
        return stop(draft, joined.end(), format!("the board has {} cages but {} totals", cages.len(), totals.len()));
    }
    draft.set_grid(Kind::Killer, SIZE.into(), spot)?;
    for (cage, cells) in cages {
        draft.add_clued(WrittenClue { target: totals[cage].into(), op: None, spot: Spot::Nowhere }, &cells);
    }
    for (cell, pair) in draft.puzzle.cells().zip(cells.chunks(2)).filter(|(_, pair)| pair[0] != 0) {
        draft.add_given(cell, pair[0].into(), Spot::Nowhere);
    }
    Some(())
}
