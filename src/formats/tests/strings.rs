//! The formats that are read but not written, and the rules and damage that strings are refused for.

use base64::Engine;

use super::*;

/// A killer in which each row has cages of 2, 3 and 4 cells.
fn striped() -> Puzzle {
    let row =
        |row| format!("3 r{row}c1 r{row}c2\n12 r{row}c3 r{row}c4 r{row}c5\n30 r{row}c6 r{row}c7 r{row}c8 r{row}c9\n");
    read((1..=9).map(row).join("")).into_puzzle()
}

fn board(kind: u8) -> String {
    let cells = (0..9).flat_map(|row| [0, 0, 1, 1, 1, 2, 2, 2, 2].map(|cage| [0, 3 * row + cage])).flatten();
    let bytes = [kind, 0].into_iter().chain(cells).chain([3, 12, 30].repeat(9)).collect_vec();
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

fn link(json: &str) -> String {
    format!(
        "https://sudokupad.app/fpuzzles{}",
        lz_str::compress_to_base64(json).replace('+', "%2B").replace('/', "%2F")
    )
}

fn small_link(more: &str) -> String {
    link(&format!(
        r#"{{"size":4,"grid":[[{{"value":2,"given":true}},{{}},{{}},{{}}]{}]{more}}}"#,
        ",[{},{},{},{}]".repeat(3)
    ))
}

#[test]
fn killer_strings() {
    let puzzle = striped();
    let colours = "112221111334443333".repeat(5);
    let iss =
        puzzle.cages.iter().map(|cage| format!(".Cage~{}~{}", cage.target, cage.cells.iter().join("~").to_uppercase()));
    for (format, text) in [
        (Format::ArrowString, "3<>C<U<<<".repeat(9)),
        (Format::DailyKiller, board(1)),
        (Format::IssString, iss.collect()),
        (
            Format::SudokuwikiUrl,
            format!(
                "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}",
                &colours[..81],
                "030012000030000000".repeat(9)
            ),
        ),
    ] {
        assert_eq!(read(&text).format(), format);
        assert_eq!(read_all(format!("{text}\n{text}\n")).into_iter().flatten().count(), 2, "{format}");
        assert_reads_as(format!("Code: [code]{text}[/code]\n-- \nA solver"), &puzzle);
        for width in [60, 61, 72, 76, 1000] {
            let wrapped = text.as_bytes().chunks(width).map(String::from_utf8_lossy).join("\r\n");
            assert_reads_as(format!("From the forum\n{wrapped}\nGood luck!"), &puzzle);
        }
    }
    let wrapped = read(format!(r#"{{"id": 7, "board_base64": "{}"}}"#, board(1)));
    assert_eq!((wrapped.puzzle().id(), essence(wrapped.puzzle())), (Some("7"), essence(&puzzle)));
}

#[test]
fn uncaged_cells_and_givens() {
    let expected = read("killer 4 partial\ngiven r1c1=2\n7 r2c1 r2c2").into_puzzle();
    assert_reads_as(
        small_link(r#","title":"T","antiking":false,"killercage":[{"cells":["R2C1","R2C2"],"value":"7"}]"#),
        &expected,
    );
    assert_reads_as(".Shape~4x4.~R1C1_2.Cage~7~R2C1~R2C2", &expected);
}

#[test]
fn calcudoku_strings() {
    let puzzle = read(LIST).into_puzzle();
    let blocks =
        "A\n2 1 3\n1 3 2\n3 2 1\nT\n3 0 9\n1 0 0\n0 2 0\nS\n+ 0 *\n- 0 0\n0 / 0\nV\n0 1\n1 0\n1 0\nH\n1 0\n1 1\n0 1\n";
    assert_reads_as(blocks, &puzzle);
    assert_reads_as(serde_json::json!({"data": blocks.replace('\n', " \r\n"), "size": 3}).to_string(), &puzzle);
    assert_eq!(read_all(blocks.repeat(2)).into_iter().flatten().count(), 2);
    assert_refused(&blocks.replace("V\n0 1\n", "V\n"), "block `V` has 2 rows, not 3");
    assert_eq!(puzzle.write(Format::KeenId).unwrap(), "3:a_a3_a_,a3m9s1d2\n");
}

#[test]
fn an_unknown_rule_is_refused_by_name() {
    let written = |format| striped().write(format).unwrap();
    for (text, rule) in [
        (written(Format::PsString).replace("::", ":d:"), "diagonals"),
        (written(Format::SoloId).replace("k:", "xk:"), "diagonals"),
        (written(Format::SoloId).replace("3x3k", "9jk"), "jigsaw"),
        (written(Format::Json).replacen('{', r#"{"thermometers": [["r1c1"]],"#, 1), "`thermometers`"),
        (written(Format::CageList) + "thermo r1c1 r1c2", "`thermo`"),
        (written(Format::CageList).replace("killer 9", "killer 9 diagonal"), "`diagonal`"),
        (plain(Kind::Killer, 6, 0).write(Format::SoloId).unwrap().replace("2x3", "3x2"), "boxes 3 high and 2 wide"),
        (board(2), "greater-than"),
        (small_link(r#","diagonal+":true"#), "`diagonal+`"),
        (small_link(r#","killercage":[{"cells":["R2C1","R3C3"]}]"#), "a cage with no total"),
        (".Cage~3~R1C1~R1C2.Thermo~R5C5~R5C6".to_owned(), "`Thermo`"),
    ] {
        assert_refused(&text, &format!("does not know: {rule}"));
    }
}

#[test]
fn what_holds_no_puzzle_says_so() {
    assert_refused("https://sudokupad.app/0a1b2c3d4e", "link does not hold the puzzle");
    assert_refused("5de#271828", "seed");
    assert_refused(&"><<<<<<<<".repeat(9), "lead to no cage's total");
    assert_refused(r#"{"id": "a", "version": 1, "verdict": "unique"}"#, "holds no puzzle");
    for empty in ["", " \n\n", "# only a comment", "[]", "\u{feff}"] {
        assert_refused(empty, "empty");
    }
}

#[test]
fn a_string_that_is_cut_short_is_never_misread() {
    let puzzle = plain(Kind::Killer, 9, 1);
    for format in [Format::PsString, Format::SoloId, Format::FPuzzles, Format::Json] {
        let text = puzzle.write(format).unwrap();
        for cut in (0..text.len()).filter_map(|end| text[..end].parse::<Puzzle>().ok()) {
            assert_eq!(essence(&cut), essence(&puzzle), "{format}");
        }
    }
}
