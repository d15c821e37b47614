//! Stands in for `encoding.rs` under `--cfg cagewise_utf8`. The JavaScript package is only ever given strings, and
//! the tables of other encodings would be a tenth of its download.

use std::borrow::Cow;
use std::io::{Chain, Cursor, Read};

pub(super) use self::decode_file as decode;

pub(super) type Decoded<R> = Chain<Cursor<Vec<u8>>, R>;

/// The stream with no byte order mark.
pub(super) fn stream<R: Read>(mut input: R) -> Decoded<R> {
    let mut start = Vec::new();
    if input.by_ref().take(3).read_to_end(&mut start).is_ok() && start == "\u{feff}".as_bytes() {
        start.clear();
    }
    Cursor::new(start).chain(input)
}

pub(crate) fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
