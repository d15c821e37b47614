//! Any bytes are read or refused without a panic, nothing that is shown can steer a terminal, and what is read
//! comes back the same from every format that holds it.

#![no_main]

mod reading;

use cagewise::book::Book;
use cagewise::{Format, Kind, Puzzle, ReadOptions};
use reading::read;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, ReadOptions::default());
    // The first byte also picks one more way to take the rest.
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let empty = || Puzzle::builder(Kind::Killer, 4).partial(true).build().unwrap();
    match choice {
        b'.' => drop(empty().with_grid(rest)),
        b',' => drop(empty().with_marks(rest)),
        b';' => drop(Book::read(rest)),
        b':' => read(rest, ReadOptions::default().layout(true)),
        _ => {
            if let Some(&format) = Format::ALL.get(usize::from(choice)) {
                read(rest, ReadOptions::default().format(format));
            }
        }
    }
});
