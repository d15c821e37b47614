//! What is written reads back the same, alone, in a file of many, and however it was saved.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Digits, Progress};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Ways of saving that suit every format.
fn saved_otherwise(text: &str) -> Vec<Vec<u8>> {
    let units = || text.encode_utf16();
    let as_text = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace('\n', " \t\n"),
        text.replace(' ', "\u{a0}"),
        text.trim_end().to_owned(),
        format!("\u{feff}{text}"),
        format!("\n\n# a comment\n{text}\n# another\n\n"),
        format!("---\n{text}---\n"),
        each_line(text, |line| format!("    {line}")),
    ];
    let encoded = [
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
        units().flat_map(u16::to_le_bytes).collect(),
        [b"# caf\xe9\n", text.as_bytes()].concat(),
    ];
    as_text.into_iter().map(String::into_bytes).chain(encoded).collect()
}

/// What people and spreadsheets do to one format.
fn retyped(format: Format, text: &str) -> Vec<String> {
    let wrapped = |width| text.trim_end().as_bytes().chunks(width).map(String::from_utf8_lossy).join("\n");
    let mut ways = vec![
        format!("Sunday's puzzle, 12 May 2024\n\n{text}"),
        format!("Puzzle\n{text}"),
        format!("No. 7\n{text}"),
        format!("Killer Sudoku 4521\n{text}"),
        format!("```\n{text}```\n"),
    ];
    if !matches!(format, Format::Json | Format::Yaml) {
        ways.push(format!("[code]\n{text}[/code]\n\nHave fun with this one!\n"));
        ways.push(each_line(text, |line| format!("> {line}")));
        ways.push(each_line(text, |line| format!("\"{line}\",,,")));
        ways.push(each_line(text, |line| format!("{line} # a remark")));
    }
    match format {
        Format::CageList | Format::LetterMap => {
            ways.extend(
                ["\t", ",", ";", ", ", "   "]
                    .map(|gap| each_line(text, |line| line.replace(' ', gap) + &gap.repeat(3))),
            );
        }
        Format::PsString | Format::FPuzzles | Format::SudokuPad | Format::KeenId | Format::SoloId => {
            ways.extend([40, 64, 72, 76].map(wrapped));
            ways.push(wrapped(50).replace('\n', " "));
            ways.push(format!("Here it is: [code]{}[/code]", text.trim_end()));
        }
        _ => {}
    }
    if !matches!(format, Format::LetterMap | Format::FPuzzles | Format::SudokuPad) {
        ways.push(text.to_uppercase());
    }
    ways
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(seed: u64) {
        let puzzle = any_puzzle(seed);
        let texts = written(&puzzle);
        prop_assert!(texts.len() >= 4);
        for (format, text) in texts {
            assert_reads_as(&text, &puzzle);
            prop_assert_eq!(read(&text).format(), format);
            let named = Reading::from_text(&text, ReadOptions::default().format(format)).unwrap();
            prop_assert_eq!(essence(named.puzzle()), essence(&puzzle));
        }
    }

    #[test]
    fn a_file_of_many_reads_back_in_order(seeds: [u64; 3]) {
        let puzzles = seeds.map(any_puzzle);
        for &format in Format::ALL {
            let (held, texts): (Vec<_>, Vec<_>) = puzzles.iter().filter_map(|puzzle| Some((essence(puzzle), puzzle.write(format).ok()?))).unzip();
            let file = texts.join(format.separator());
            if !texts.is_empty() {
                let found = read_all(&file).into_iter().map(|reading| essence(reading.expect(&file).puzzle())).collect_vec();
                prop_assert_eq!(found, held, "{}", file);
            }
        }
    }
}

#[test]
fn the_way_that_a_puzzle_is_saved_changes_nothing() {
    for puzzle in [any_puzzle(1), variant(2), plain(Kind::Killer, 9, 0), plain(Kind::Calcudoku, 6, 0)] {
        for (format, text) in written(&puzzle) {
            saved_otherwise(&text).into_iter().for_each(|bytes| assert_reads_as(bytes, &puzzle));
            retyped(format, &text).into_iter().for_each(|text| assert_reads_as(text, &puzzle));
        }
    }
}

#[test]
fn a_puzzle_with_no_cages_stays_apart_from_the_next() {
    let puzzles =
        ["killer 4 partial", LIST, "killer 6 partial", "killer 4 partial"].map(|text| read(text).into_puzzle());
    for format in [Format::CageList, Format::LetterMap, Format::Drawing] {
        let file = puzzles.iter().map(|puzzle| puzzle.write(format).unwrap()).join(format.separator());
        let sizes = read_all(file).into_iter().map(|reading| reading.unwrap().puzzle().size).collect_vec();
        assert_eq!(sizes, [4, 3, 6, 4], "{format}");
    }
}

#[test]
fn formats_can_be_mixed_in_one_file() {
    let puzzle = plain(Kind::Killer, 9, 3);
    let (formats, texts): (Vec<_>, Vec<_>) = written(&puzzle).into_iter().unzip();
    assert_eq!(
        read_all(texts.join("---\n")).into_iter().map(|reading| reading.unwrap().format()).collect_vec(),
        formats
    );
}

#[test]
fn json_and_yaml_keep_everything() {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let progress = Progress::default().with_digit(cell("r1c1"), 2).with_marks(cell("r2c1"), Digits::from_iter([1, 3]));
    let meta =
        serde_json::json!({"title": "“no”\u{a0}\u{9b}\n---\n{ # [", "source": "3x3::k:", "tags": [1, 2.5, null]});
    let puzzle = Puzzle { id: Some("007".into()), meta: Some(meta), ..read(LIST).into_puzzle() };
    let puzzle = puzzle.with_progress(progress).unwrap();
    for format in [Format::Json, Format::Yaml] {
        let text = puzzle.write(format).unwrap();
        assert_eq!(read(&text).puzzle(), &puzzle);
        assert!(!text.contains('\u{9b}'));
    }
    assert_eq!(serde_json::from_str::<Puzzle>(&serde_json::to_string(&puzzle).unwrap()).unwrap(), puzzle);
}

#[test]
fn a_format_says_why_it_cannot_hold_a_puzzle() {
    let rows = "6+ A2 B2 C2\n6+ A3 B3 C3";
    for (text, format, why) in [
        (LIST.to_owned(), Format::PsString, "killers only"),
        (LIST.to_owned(), Format::ArrowString, "read but not written"),
        ("killer 4 partial".to_owned(), Format::PsString, "9×9"),
        ("killer 4 partial".to_owned(), Format::SoloId, "r1c1 is in none"),
        ("killer 9 partial\ngiven A1=1".to_owned(), Format::PsString, "r1c1 is one"),
        (format!("6? A1 B1 C1\n{rows}"), Format::KeenId, "cage r1c1 is hidden"),
        (format!("0- A1 B1 C1\n{rows}"), Format::KeenId, "two cells only"),
        ("calcudoku 10 partial".to_owned(), Format::KeenId, "up to size 9"),
        (
            "killer 4\n1 A1\n9 B1 C1 D1\n10 A2 B2 C2 D2\n10 A3 B3 C3 D3\n10 A4 B4 C4 D4".to_owned(),
            Format::SoloId,
            "no cage of one cell",
        ),
        (format!("3+ A1 C1\n3 B1\n{rows}"), Format::Drawing, "cage r1c1 is in pieces"),
    ] {
        let message = read(text).puzzle().write(format).unwrap_err().to_string();
        assert!(message.contains(why), "{message}");
    }
}

#[test]
fn yaml_quotes_what_older_parsers_would_mistake() {
    let mistaken = ["no", "ON", "=", "<<", "2024-05-12", "2024-05-12 10:00:00", "1_000", "12:30"];
    let meta = serde_json::json!({"mistaken": mistaken, "off": "\u{1}quote0; \"\\x01quote1;", "plain": "note"});
    let puzzle = Puzzle { meta: Some(meta), ..read(LIST).into_puzzle() };
    let text = puzzle.write(Format::Yaml).unwrap();
    for quoted in mistaken.iter().chain(&["off"]).map(|word| format!("\"{word}\"")) {
        assert!(text.contains(&quoted), "{quoted} in {text}");
    }
    assert!(text.contains("plain: note\n"));
    assert_eq!(read(&text).puzzle(), &puzzle);
}
