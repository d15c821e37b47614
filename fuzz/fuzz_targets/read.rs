//! Any bytes are read or refused without a panic, nothing that is shown can steer a terminal, and what is read
//! comes back the same from every format that holds it.

#![no_main]

use cagewise::{Cell, Format, Kind, Puzzle, ReadOptions, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, ReadOptions::default());
    // The first byte also picks one more way to take the rest.
    let Some((&choice, rest)) = bytes.split_first() else { return };
    match choice {
        // Mutation seldom gets through the packing of a link.
        b'~' => read(lz_str::compress_to_base64(&*String::from_utf8_lossy(rest)).as_bytes(), ReadOptions::default()),
        b'.' => drop(Puzzle::builder(Kind::Killer, 4).partial(true).build().unwrap().with_grid(rest)),
        _ => {
            if let Some(&format) = Format::ALL.get(usize::from(choice)) {
                read(rest, ReadOptions::default().format(format));
            }
        }
    }
});

fn read(bytes: &[u8], options: ReadOptions) {
    for chunk in Reader::new(bytes, options).named("input").take(8) {
        match chunk.unwrap().parse() {
            Ok(reading) => {
                reading.notes().iter().for_each(|note| assert_printable(&note.render(false)));
                write_and_read_back(reading.puzzle());
            }
            Err(error) => assert_printable(&format!("{error}{}", error.render(false))),
        }
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|character: char| character.is_control() && character != '\n'), "{text:?}");
}

fn write_and_read_back(puzzle: &Puzzle) {
    for text in Format::ALL.iter().filter_map(|&format| puzzle.write(format).ok()) {
        assert_printable(&text);
        let again: Puzzle = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(
            (again.kind(), again.size(), cages(&again)),
            (puzzle.kind(), puzzle.size(), cages(puzzle)),
            "{text}"
        );
    }
}

fn cages(puzzle: &Puzzle) -> Vec<(&[Cell], u64)> {
    let mut cages: Vec<_> = puzzle.cages().iter().map(|cage| (cage.cells(), cage.target())).collect();
    cages.sort_unstable();
    cages
}
