//! The bounds on input, all far above real use. `docs/formats.md` lists them.

pub(super) use crate::document::{JSON_BYTES, TEXT_BYTES};

/// The lines of one puzzle that is neither JSON nor YAML. Each is tried as a line of every format, which is slow.
pub(super) const LINES: usize = 10_000;
/// The bytes skipped in search of the end of a puzzle that is too long. The input may have no end.
pub(super) const DROPPED_BYTES: usize = 16 << 20;
/// The lines skipped in search of a puzzle, or of the end of one that is too long.
pub(super) const DROPPED_LINES: usize = 100_000;
/// The faults, and the notes, that are shown for one puzzle. The rest are counted.
pub(super) const FAULTS: usize = 50;

pub(super) fn too_long(limit: usize) -> String {
    crate::document::too_long("the puzzle", limit)
}

pub(super) fn too_many_lines() -> String {
    format!("the puzzle is longer than the limit of {LINES} lines")
}

pub(super) fn no_puzzle_in_reach() -> String {
    format!("no puzzle starts within the limit of {DROPPED_LINES} lines or {} MiB", DROPPED_BYTES >> 20)
}
