//! The game IDs of Simon Tatham's Keen and Solo, which share a code for walls.

mod keen;
pub(in crate::formats) mod save;
mod solo;

pub(in crate::formats) use keen::write as write_keen;
pub(in crate::formats) use solo::write as write_solo;

use super::{Code, Joined, stop, word_starts};
use crate::formats::caging::{Border, CageMap, areas, borders, refuse_if};
use crate::formats::draft::Draft;
use crate::formats::format::{Format, WriteError};
use crate::formats::text::{split_digits, split_run};
use crate::model::Cell;

pub(super) const KEEN: Code = Code { format: Format::KeenId, start: keen_start, signs: ":,_#", read: keen::read };
pub(super) const SOLO: Code = Code { format: Format::SoloId, start: solo_start, signs: ":,_#", read: solo::read };

/// Neither game takes a larger Keen or killer.
const LARGEST: u8 = 9;
/// The run of open borders that no wall follows.
const KEEN_RUN: usize = 25;
const SOLO_RUN: usize = 26;

/// Where an ID starts whose parameters are, or are not, Solo's.
fn start(line: &str, solo: bool) -> Option<usize> {
    word_starts(line).find(|&start| {
        let (params, rest) = split_run(&line[start..], |sign| sign.is_ascii_alphanumeric());
        let (side, options) = split_digits(params);
        let has_boxes =
            options.strip_prefix(['x', 'X']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let in_link = line[..start].ends_with(".html#");
        let is_seed = rest
            .strip_prefix('#')
            .or(rest.strip_prefix("%23"))
            .is_some_and(|seed| seed.starts_with(char::is_alphanumeric));
        let code = rest.strip_prefix(':').or(rest.strip_prefix("%3A")).unwrap_or("");
        let code = split_run(code, |sign| sign.is_ascii_alphanumeric() || sign == '_').0.as_bytes();
        // A cage such as `12:a1,a2` has neither an underscore nor two letters together.
        let has_run = code.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
            && rest.contains(',')
            && !rest.contains(' ');
        let has_walls = code.contains(&b'_') || has_run || (!code.is_empty() && has_clue_run(rest));
        (1..=2).contains(&side.len())
            && solo == (has_boxes || options.contains(['j', 'k', 'J', 'K']))
            && (has_walls
                || (is_seed && (start == 0 || in_link))
                || (solo && code.len() > if options.contains(['k', 'K']) { 0 } else { 16 }))
    })
}

/// Whether a comma is followed by two clues with nothing between them.
fn has_clue_run(code: &str) -> bool {
    code.split_once(',')
        .is_some_and(|(_, clues)| clues.bytes().all(|sign| sign.is_ascii_alphanumeric()) && clues.len() > 3)
}

fn keen_start(line: &str) -> Option<usize> {
    start(line, false)
}

fn solo_start(line: &str) -> Option<usize> {
    start(line, true)
}

/// The parameters, and the parts of the description.
fn split<'a>(joined: &'a Joined, draft: &mut Draft<'_>) -> Option<(&'a str, Vec<&'a str>)> {
    let spot = joined.spot(&joined.text);
    match joined.text.split_once(':') {
        Some((params, description)) => Some((params, description.split(',').collect())),
        None if joined.text.contains('#') => stop(
            draft,
            spot,
            "this is a random seed, which asks the game to make a puzzle; copy the game ID, with its `:`",
        ),
        None => stop(draft, spot, "expected a game ID, with `:` after its size"),
    }
}

/// The count that a letter stands for, from 1 for `a`.
fn count_of(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() as u8 - b'a') + 1)
}

fn letter_for(count: usize) -> char {
    if count == 0 { '_' } else { char::from(b'a' + count as u8 - 1) }
}

fn read_walls(code: &str, size: u8, long_run: usize, joined: &Joined, draft: &mut Draft<'_>) -> Option<Vec<Vec<Cell>>> {
    // One final wall ends the code.
    let expected = borders(size).count() + 1;
    let (mut open, mut rest) = (Vec::new(), code);
    while let Some(sign) = rest.chars().next().filter(|_| open.len() <= expected) {
        let run = if sign == '_' { Some(0) } else { count_of(sign) };
        let run =
            run.or_else(|| stop(draft, joined.spot(&rest[..1]), format!("`{sign}` is no part of a code for walls")))?;
        let (repeats, after) = if long_run == KEEN_RUN { split_digits(&rest[1..]) } else { ("", &rest[1..]) };
        for _ in 0..if repeats.is_empty() { 1 } else { repeats.parse().unwrap_or(usize::MAX).min(expected + 1) } {
            open.extend(std::iter::repeat_n(true, run).chain((run != long_run).then_some(false)));
        }
        rest = after;
    }
    if open.len() != expected {
        let found = if open.len() < expected { "too few" } else { "too many" };
        return stop(
            draft,
            joined.spot(code),
            format!("the code gives {found} walls and gaps for a {size}×{size} grid"),
        );
    }
    Some(areas(size, borders(size).zip(open).filter(|&(_, open)| open).map(|(border, _)| border)))
}

fn write_walls(size: u8, is_open: impl Fn(Border) -> bool, long_run: usize) -> String {
    let (mut code, mut run) = (String::new(), 0);
    for open in borders(size).map(is_open).chain([false]) {
        run += usize::from(open);
        if !open || run == long_run {
            code.push(letter_for(std::mem::take(&mut run)));
        }
    }
    code
}

/// What both games ask of a puzzle's cages.
fn need_walled_cages(cage_map: &CageMap<'_>) -> Result<(), WriteError> {
    let size = cage_map.puzzle.size;
    refuse_if((size > LARGEST).then(|| format!("the game goes up to size {LARGEST}, and this is {size}×{size}")))?;
    cage_map.need_all_caged()?;
    cage_map.need_connected()
}
