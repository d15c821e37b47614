//! Mutation seldom gets through the packing of a link, so this packs the text for each reader of links.

#![no_main]

mod reading;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cagewise::{Format, ReadOptions};
use reading::read;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let packed = lz_str::compress_to_base64(text);
    for format in [Format::FPuzzles, Format::SudokuPad] {
        read(packed.as_bytes(), ReadOptions::default().format(format));
    }
    let deflated = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1));
    read(format!("http://localhost/#play/1.{deflated}").as_bytes(), ReadOptions::default());
});
