//! What every reader must do, whatever it is given.

use cagewise::{Cell, Format, Puzzle, ReadOptions, Reader};

pub fn read(bytes: &[u8], options: ReadOptions) {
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
            (again.kind(), again.size(), cages(&again), houses(&again), again.relations().len()),
            (puzzle.kind(), puzzle.size(), cages(puzzle), houses(puzzle), puzzle.relations().len()),
            "{text}"
        );
    }
}

fn cages(puzzle: &Puzzle) -> Vec<(&[Cell], u64)> {
    let mut cages: Vec<_> = puzzle.cages().iter().map(|cage| (cage.cells(), cage.target())).collect();
    cages.sort_unstable();
    cages
}

fn houses(puzzle: &Puzzle) -> std::collections::BTreeSet<Vec<Cell>> {
    puzzle.houses().map(|house| puzzle.cells_of(house).collect()).collect()
}
