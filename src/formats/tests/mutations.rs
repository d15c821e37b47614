//! What is put into a good file is understood, or named in a note or an error. It is never passed over.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::*;

/// Small files of every format but those with no redundancy, in which any change is another puzzle.
fn good_files() -> Vec<String> {
    let killer = "killer 4\n3 A1 B1\n7 C1 D1\n7 A2 B2\n3 C2 D2\n10 A3 B3 A4 B4\n10 C3 D3 C4 D4\n";
    let mixture =
        format!("{}house B2 C2 B3 C3\nregions:\naabb\nabbd\naccd\nccdd\nA1 < C1\n", killer.replace("3 A1", "? A1"));
    let puzzles = [LIST, killer, &mixture].map(|text| read(text).into_puzzle());
    let others = [
        ".Shape~4x4\n.Diagonal~1\n.Cage~3~R1C1~R1C2.~R3C3_1\n".to_owned(),
        "3+ 1,2\n9x 3,5,6\n1- 4,7\n2/ 8,9\n".to_owned(),
        "AABCBBCDD\n3+ 9x 1- 2/\n".to_owned(),
        strings::striped().write(Format::PsString).unwrap(),
    ];
    puzzles.iter().flat_map(written).map(|(_, text)| text).chain(others).collect()
}

/// The file with the text put in at a random place, other than in the address of a link.
fn with_insertion(file: &str, text: &str, rng: &mut ChaCha8Rng) -> String {
    let start = if file.starts_with("https:") { file.find("N4").unwrap() } else { 0 };
    let (before, after) = file.split_at(rng.random_range(start..=file.len()));
    format!("{before}{text}{after}")
}

/// The puzzle, if the changed file reads as one with nothing more said than of the good file.
fn read_in_silence(changed: &str, good: &Reading) -> Option<Puzzle> {
    let reading = read_all(changed).into_iter().exactly_one().ok()?.ok()?;
    let is_old = |note: &crate::Note| good.notes().iter().any(|old| old.message() == note.message());
    reading.notes().iter().all(is_old).then(|| reading.into_puzzle())
}

#[test]
fn a_foreign_word_is_named_or_kept_as_the_title() {
    let rng = &mut ChaCha8Rng::seed_from_u64(17);
    let mut passed_over = Vec::new();
    for file in good_files() {
        let good = read(&file);
        let words = ["zork", " zork ", "\nzork\n", " Zork 7 "].repeat(8);
        let anywhere = words.into_iter().map(|word| (word, with_insertion(&file, word, rng)));
        let ends = ["zork", "zork true"]
            .into_iter()
            .flat_map(|word| [(word, format!("{word}\n{file}")), (word, format!("{file}\n{word}"))]);
        for (word, changed) in anywhere.chain(ends) {
            let is_title = |puzzle: &Puzzle| puzzle.title().is_some_and(|title| title.contains(word.trim()));
            let is_lost = read_in_silence(&changed, &good)
                .is_some_and(|it| !is_title(&it) || essence(&it) != essence(good.puzzle()));
            passed_over.extend(is_lost.then_some(changed));
        }
    }
    assert!(passed_over.is_empty(), "{}", passed_over.join("\n=====\n"));
}

#[test]
fn a_stray_sign_never_makes_another_puzzle_in_silence() {
    let rng = &mut ChaCha8Rng::seed_from_u64(13);
    let mut misread = Vec::new();
    for file in good_files() {
        let good = read(&file);
        for sign in "~@$&%^|:;<>-.,=!_".split_inclusive(|_| true).cycle().take(51) {
            let changed = with_insertion(&file, sign, rng);
            let is_other = read_in_silence(&changed, &good).is_some_and(|it| essence(&it) != essence(good.puzzle()));
            misread.extend(is_other.then_some(changed));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n=====\n"));
}
