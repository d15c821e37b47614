//! From bytes in any encoding to text.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(super) type Decoded<R> = DecodeReaderBytes<Marked<R>, Vec<u8>>;

/// The stream with no byte order mark, and with UTF-16 turned to UTF-8. Other encodings are left to [`decode`].
pub(super) fn stream<R: Read>(input: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(Marked::new(input))
}

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // Without a Western domain as its hint, the detector takes `A1×B1=6` in Windows-1252 for Big5.
        detector.guess(Some(b"uk"), Utf8Detection::Deny).decode(bytes).0
    })
}

/// Decodes a file of prose, whose quotes and spaces are to stay as they are.
pub(crate) fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::Encoding::for_bom(bytes).map_or_else(|| decode(bytes), |(encoding, _)| encoding.decode(bytes).0)
}

/// Gives UTF-16 the byte order mark that it lacks, going by a zero in one of its first two bytes. Neither crate
/// knows UTF-16 by anything but that mark.
pub(super) struct Marked<R> {
    input: R,
    start: Option<io::Cursor<Vec<u8>>>,
}

impl<R> Marked<R> {
    fn new(input: R) -> Self {
        Self { input, start: None }
    }
}

impl<R: Read> Read for Marked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = match &mut self.start {
            Some(start) => start,
            None => {
                let mut first = Vec::new();
                self.input.by_ref().take(2).read_to_end(&mut first)?;
                self.start.insert(io::Cursor::new(match first[..] {
                    [low @ 1..=0x7f, 0] => vec![0xff, 0xfe, low, 0],
                    [0, low @ 1..=0x7f] => vec![0xfe, 0xff, 0, low],
                    _ => first,
                }))
            }
        };
        start.chain(&mut self.input).read(buffer)
    }
}
