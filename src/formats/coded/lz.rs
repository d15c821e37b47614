//! Unpacks lz-string's Base64 form. The `lz-str` crate, which does the packing, has no bound on its output, and a
//! link of 100 kB can unpack to gigabytes.

use std::ops::Range;

use crate::formats::limits;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) enum Unpacked {
    /// With the length of what packed it.
    Text(String, usize),
    TooLong,
    Damaged,
}

pub(super) fn unpack(packed: &str) -> Unpacked {
    let length = std::cell::Cell::new(0);
    match units(packed.chars().inspect(|_| length.update(|length| length + 1))) {
        Some(units) if units.len() > limits::TEXT_BYTES => Unpacked::TooLong,
        Some(units) => Unpacked::Text(String::from_utf16_lossy(&units), length.get()),
        None => Unpacked::Damaged,
    }
}

/// The UTF-16 units, up to the first phrase that passes the limit.
fn units(packed: impl Iterator<Item = char>) -> Option<Vec<u16>> {
    // The form for addresses has `-` in place of `/`.
    let digits = packed.map_while(|sign| DIGITS.find(if sign == '-' { '/' } else { sign }));
    let mut bits = digits.flat_map(|digit| (0..6).rev().map(move |place| digit >> place & 1));
    let mut read = |count: u32| (0..count).try_fold(0, |number, place| Some(number | bits.next()? << place));
    let mut units: Vec<u16> = Vec::new();
    // Every phrase stands somewhere in the output. Codes 0 to 2 are commands.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    while units.len() <= limits::TEXT_BYTES {
        let start = units.len();
        let largest_code = phrases.len() - usize::from(previous.is_none());
        match read(largest_code.ilog2() + 1)? {
            2 => break,
            wide @ (0 | 1) => {
                units.push(read(8 << wide)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => units.extend_from_within(phrases[code].clone()),
            code => {
                let repeated = previous.clone().filter(|_| code == phrases.len())?;
                units.extend_from_within(repeated.clone());
                units.push(units[repeated.start]);
            }
        }
        phrases.extend(previous.replace(start..units.len()).map(|previous| previous.start..previous.end + 1));
    }
    Some(units)
}
