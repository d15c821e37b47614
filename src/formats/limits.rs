//! The bounds on input, all far above real use. `docs/formats.md` lists them.

/// The bytes of one JSON value, which may be a whole trace.
pub(super) const JSON_BYTES: usize = 16 << 20;
/// The bytes of one puzzle in any other format, and of what a link unpacks to.
pub(super) const TEXT_BYTES: usize = 1 << 20;
/// The lines of one puzzle that is neither JSON nor YAML. Each is tried as a line of every format, which is slow.
pub(super) const LINES: usize = 10_000;
/// The bytes skipped in search of the end of a puzzle that is too long. The input may have no end.
pub(super) const DROPPED_BYTES: usize = 16 << 20;
/// Lists and objects inside each other.
pub(super) const DEPTH: usize = 64;
/// The brackets in one YAML document that may be open at once, going by a count that cannot be fooled.
pub(super) const BRACKETS: usize = 2000;
/// The values in one puzzle object, with aliases expanded.
pub(super) const VALUES: usize = 100_000;
/// The uses of an alias in one YAML document.
pub(super) const ALIASES: usize = 1000;
/// The faults, and the notes, that are shown for one puzzle. The rest are counted.
pub(super) const FAULTS: usize = 50;

pub(super) fn too_long(limit: usize) -> String {
    format!("the puzzle is longer than the limit of {} MiB", limit >> 20)
}

pub(super) fn too_many_lines() -> String {
    format!("the puzzle is longer than the limit of {LINES} lines")
}

pub(super) fn too_deep() -> String {
    format!("the nesting is deeper than the limit of {DEPTH} levels")
}
