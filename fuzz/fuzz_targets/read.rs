//! Any bytes are read or refused without a panic, nothing that is shown can steer a terminal, and what is read
//! comes back the same from every format that holds it.

#![no_main]

mod reading;

use cagewise::{Format, Kind, Puzzle, ReadOptions};
use reading::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, ReadOptions::default());
    // The first byte also picks one more way to take the rest.
    let Some((&choice, rest)) = bytes.split_first() else { return };
    match choice {
        b'.' => drop(Puzzle::builder(Kind::Killer, 4).partial(true).build().unwrap().with_grid(rest)),
        _ => {
            if let Some(&format) = Format::ALL.get(usize::from(choice)) {
                read(rest, ReadOptions::default().format(format));
            }
        }
    }
});
