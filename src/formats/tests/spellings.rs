//! The many ways of typing one puzzle.

use super::*;
use crate::Letters;

const OBJECT: &str = r#"{"kind": "calcudoku", "size": 3, "cages": [
    {"target": 3, "op": "+", "cells": ["r1c1", "r1c2"]}, {"target": 9, "op": "*", "cells": ["r1c3", "r2c2", "r2c3"]},
    {"target": 1, "op": "-", "cells": ["r2c1", "r3c1"]}, {"target": 2, "op": "/", "cells": ["r3c2", "r3c3"]}]}"#;

fn assert_all_read(texts: &[&str]) {
    let expected = serde_json::from_str(OBJECT).unwrap();
    texts.iter().for_each(|text| assert_reads_as(text, &expected));
}

#[test]
fn cage_lists() {
    assert_all_read(&[
        LIST,
        "A1 B1: +3\nC1 B2 C2: *9\nA2 A3: -1\nB3 C3: /2",
        "3\n+3 a1 b1\nx9 c1 b2 c2\n-1 a2 a3\n/2 b3 c3",
        "size=3\n+ 3 1,1 1,2\nx 9 1,3 2,2 2,3\n- 1 2,1 3,1\n/ 2 3,2 3,3",
        "KenKen 3 x 3\n3 + R1C1, R1C2\n9 × r1c3, r2c2, r2c3\n1 − r2c1 r3c1\n2 ÷ r3c2 r3c3",
        "# 3\n+ 3 A1 A2\n* 9 A3 B2 B3\n- 1 B1 C1\n/ 2 C2 C3",
        "# 17\n+ 3 A1 B1\n* 9 C1 B2 C2\n- 1 A2 A3\n/ 2 B3 C3",
        "3+ (1, 1) (1, 2)\n9x (1,3),(2,2),(2,3)\n1– [2, 1] [3, 1]\n2/ (3, 2) (3, 3)",
        "target,op,cells,,\n3,+,A1,B1,\n9,x,C1,B2,C2\n1,-,A2,A3,\n2.0,/,B3,C3,\n,,,,",
        "3,+,1,1,1,2\n9,x,1,3,2,2,2,3\n1,-,2,1,3,1\n2,/,3,2,3,3",
        "3;+;\"1,1\";\"1,2\";\n9;x;1,3;2,2;2,3\n1;-;2,1;3,1;\n2;/;3,2;3,3;",
        "A1+B1=3\nC1 x B2 x C2 = 9\nA2-A3=1\nB3/C3=2",
        "1. 3+ A1 B1\n2) 9x C1 B2 C2\nCage 3: 1- A2 A3\n- 2/ B3 C3",
        "3+A1B1\n9xC1B2C2\n1-A2A3\n2/B3C3",
        "3 plus A1 and B1; 9 times C1 B2 C2; 1 minus A2 A3; 2 divide B3 C3",
        "2024-05-12\nPuzzle B12 from the paper\nkind: calcudoku\nsize: 3\nCages:\n３＋ Ａ1 B1\n9x C1 B2\u{200b} C2\n1- A2 A3\n2/ B3 C3\nPage 1 of 1",
        "3+ A1 B1\n9x C1 B2 C2\n1- A2 A3\n2: B3 C3",
        "A1 B1: 3+\nC1 B2 C2: 9x\nA2 A3: 1-\nB3 C3: 2:",
        "3+ 1,2\n9x 3,5,6\n1- 4,7\n2÷ 8,9",
        "3 + 0 1\n9 x 2 4 5\n1 - 3 6\n2 / 7 8",
        "3E+00,+,A1 B1\n9.00E+00,x,C1 B2 C2\n1e+0,-,A2 A3\n2,/,B3 C3",
        "Target,Op,Cell 1,Cell 2,Cell 3\n3,+,A1,B1,\n9,x,C1,B2,C2\n1,-,A2,A3,\n2,/,B3,C3,",
        "Cage;Notes;Clue;Cells\n1;\"see A3; 2 ways\";3+;A1 B1\n2;;9x;C1 B2 C2\n3;5\" wide;1-;A2 A3\n4;done;2/;B3 C3",
        "target,op,cells,Remarks\n3,+,A1 B1,checked, twice\n9,x,C1 B2 C2,\n1,-,A2 A3,ok\n2,/,B3 C3,7",
        "ｋｅｎｋｅｎ　３\n3+ A1 & B1\n9x C1 B2 C2\n1- A2 A3\n2/ B3 C3",
        "| target | cells |\n|---|---|\n| 3+ | A1 B1 |\n| 9x | C1 B2 C2 |\n| 1- | A2 A3 |\n| 2/ | B3 C3 |",
    ]);
}

#[test]
fn letter_maps() {
    assert_all_read(&[
        "aab\ncbb\ncdd\n\na: 3+\nb: 9*\nc: 1-\nd: 2/",
        "a=3+ x=9x c=1- A=2/\na a x\nc x x\nc A A",
        "3\nAAB\nCBB\nCDD\nA + 3\nB x 9\nC - 1\nD / 2",
        "Fun\nAAB\nCBB\nCDD\na 3 +\nb 9 x\nc 1 -\nd 2 /",
        "3 4\n0 0 3\n1 3 3\n1 2 2\n0 + 3\n3 * 9\n1 - 1\n2 / 2",
        "AABaBBabb\n3+ 9x\n1- 2/",
        "aabcbbcdd\na=3+ b=9x c=1- d=2:",
        "1,1,2\n3,2,2\n3,4,4\n1=3+\n2=9x\n3=1-\n4=2/",
    ]);
    let singles = read("a2b\na3b\n3cc\na=3+ b=3x c=2/");
    assert_reads_as("3+ A1 A2\n2 B1\n3 B2\n3x C1 C2\n3 A3\n2/ B3 C3", singles.puzzle());
}

#[test]
fn drawings() {
    assert_all_read(&[
        "+---+---+---+\n|3+     |9x |\n+---+===+   +\n|   ║       |\n+   +---+---+\n|1- |    / 2|\n+---+---+---+",
        "+---+---+---+\n|   3+  |   |\n+---+---+9x +\n|   |       |\n+1- +---+---+\n|   |  2:   |\n+---+---+---+",
        "┌───────┬───┐\n│3+     │9× │\n├───┬───┘   │\n│1− │       │\n│   ├───────┤\n│   │2÷     │\n└───┴───────┘",
        "+---+---+---+\n|3+\t|9x |\n+---+---+   +\n|1- |\t    |\n+   +---+---+\n|   |2/     |\n+---+---+---+",
    ]);
}

#[test]
fn objects() {
    assert_all_read(&[
        &format!("[\n{OBJECT}\n]"),
        &format!(r#"{{"version": 1, "verdict": "unique", "puzzle": {OBJECT}, "steps": [{{"rule": "guess"}}]}}"#),
        &OBJECT.replace('"', "'"),
        &OBJECT.replace("calcudoku", "ｃａｌｃｕｄｏｋｕ").replace("r1c1", "ｒ１ｃ１"),
        &OBJECT.replace("]}]}", "],},],}"),
        &OBJECT.replace("\"kind\"", "“kind”"),
        &OBJECT.replace(": 3,", ": \"3\",").replace(": 9,", ": 9.0,").replace('*', "×"),
        &format!("- {}", OBJECT.replace('\n', "")),
    ]);
    assert_eq!(read(OBJECT.replacen('{', r#"{"id": 42, "#, 1)).puzzle().id(), Some("42"));
}

#[test]
fn a_misspelt_key_gets_its_likely_spelling() {
    let reading = read(OBJECT.replacen('{', r#"{"givns": {"r1c1": 1}, "#, 1));
    assert_eq!(notes(&reading), "line 1: the unknown key `givns` is ignored; did you mean `givens`?");
    let error = OBJECT.replace("cages", "cagse").parse::<Puzzle>().unwrap_err();
    assert!(error.render(false).contains("did you mean `cages`?"));
}

#[test]
fn a_line_above_an_object_is_named() {
    let yaml = read(OBJECT).puzzle().write(Format::Yaml).unwrap();
    for object in [OBJECT, &format!("[{OBJECT}]"), &yaml] {
        let reading = read(format!("# a comment\ndiagonals true\n{object}"));
        assert_eq!(notes(&reading), "line 2: this line is above the puzzle object, and is ignored");
        assert_eq!(notes(&read(format!("# a comment\n```\n{object}\n```"))), "");
    }
}

#[test]
fn a_title_is_kept() {
    assert_eq!(read(format!("Sunday \u{1b}[31m\n{LIST}")).puzzle().title(), Some("Sunday �[31m"));
}

#[test]
fn a_title_keeps_its_hash_and_comes_back_from_the_typed_formats() {
    for (line, title) in
        [("Puzzle #12", "Puzzle #12"), ("KenKen #12", "KenKen #12"), ("Sunday # to do", "Sunday"), ("Title: no", "no")]
    {
        let puzzle = read(format!("{line}\n{LIST}")).into_puzzle();
        assert_eq!(puzzle.title(), Some(title));
        for format in [Format::CageList, Format::LetterMap, Format::Drawing] {
            assert_eq!(read(puzzle.write(format).unwrap()).puzzle().title(), Some(title));
        }
    }
}

#[test]
fn a_rule_in_a_title_is_pointed_out() {
    assert!(notes(&read(format!("Sunday's antiknight special\n{LIST}"))).contains("`antiknight` is read as a remark"));
}

#[test]
fn the_kind_that_was_guessed_is_said_and_the_other_suggested() {
    let sums = "3 A1 B1\n7 C1 B2 C2\n5 A2 A3\n3 B3 C3";
    let error = sums.parse::<Puzzle>().unwrap_err().render(false);
    assert!(error.contains("read as a killer") && error.contains("`--kind calcudoku`"), "{error}");
    let hidden = Reading::from_text(sums, ReadOptions::default().kind(Kind::Calcudoku)).unwrap();
    assert!(hidden.puzzle().cages.iter().all(|cage| cage.op == Op::Hidden) && hidden.notes().is_empty());
}

#[test]
fn a_killer_typed_with_plus_signs_is_pointed_out() {
    let needs_boxes = |puzzle: &Puzzle| {
        let count = |kind| crate::naive::solutions(&Puzzle { kind, ..puzzle.clone() }, 2).len();
        (count(Kind::Killer), count(Kind::Calcudoku)) == (1, 2)
    };
    let puzzle = (0..).map(|seed| plain(Kind::Killer, 4, seed)).find(needs_boxes).unwrap();
    let text = puzzle.cages.iter().map(|cage| format!("+{} {}", cage.target, cage.cells.iter().join(" "))).join("\n");
    assert!(notes(&read(text)).contains("with `--kind killer` it has exactly one solution"));
}

#[test]
fn flags_settle_letters_and_uncaged_cells() {
    let options = ReadOptions::default().letters(Letters::Rows).partial(true);
    let reading = Reading::from_text("calcudoku 4\n3+ A1 A2", options).unwrap();
    assert_reads_as("calcudoku 4 partial\n3+ r1c1 r1c2", reading.puzzle());
}

#[test]
fn lists_without_headers_are_told_apart() {
    let bare = LIST.split_once('\n').unwrap().1;
    let readings = read_all(format!("First puzzle\n{bare}\nSecond puzzle\n{bare}\n{bare}"));
    let titles = readings.iter().map(|reading| reading.as_ref().unwrap().puzzle().title()).collect_vec();
    assert_eq!(titles, [Some("First puzzle"), Some("Second puzzle"), None]);
}

#[test]
fn a_players_grid() {
    let puzzle = read(LIST).into_puzzle();
    let digits = |grid: &str| puzzle.clone().with_grid(grid).map(|puzzle| format!("{:?}", puzzle.progress.digits));
    for grid in [
        "2.. .3. ...",
        "200030000",
        "2..\r\n.3.\r\n...\r\n",
        "2,,\n,3,\n,,",
        "2\t\t\n\t3\t\n\t\t",
        "2 _|_\n--+--\n_ 3|_\n_ _|_",
        "2--/-3-/---",
    ] {
        assert_eq!(digits(grid).unwrap(), "{r1c1: 2, r2c2: 3}", "{grid}");
    }
    assert_eq!(digits("2..\n.3\n...").unwrap_err().to_string(), "line 2: this row has 2 cells, not 3");
    assert_eq!(
        digits("2..\n.4.\n...").unwrap_err().to_string(),
        "line 2: `4` at r2c2 is not a digit from 1 to 3 or `.`"
    );
}

#[test]
fn legacy_encodings_keep_their_signs_and_titles() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (encoding, title, cages) in [
        (WINDOWS_1252, "Sunday puzzle", "A1+B1=3\nC1×B2×C2=9\nA2–A3=1\nB3÷C3=2"),
        (WINDOWS_1252, "Rätsel für £5", "3+\u{a0}A1\u{a0}B1\n9×C1 B2 C2\n1–\u{a0}A2\u{a0}A3\n2÷b3 c3"),
        (WINDOWS_1251, "Воскресная головоломка", LIST),
        (SHIFT_JIS, "日曜日の パズル", LIST),
    ] {
        let reading = read(encoding.encode(&format!("{title}\n{cages}")).0);
        assert_eq!((essence(reading.puzzle()), reading.puzzle().title()), (essence(read(LIST).puzzle()), Some(title)));
    }
}

#[test]
fn a_layout_needs_no_sign_for_a_missing_clue() {
    let expected = read("calcudoku 3\n3+ A1 B1\n? C1 B2 C2\n? A2 A3\n? B3\n? C3");
    let drawing = "+--+--+--+\n|3+   |  |\n+--+--+  +\n|  |     |\n+  +--+--+\n|  |  |  |\n+--+--+--+";
    for body in ["3+ A1 B1\nC1 B2 C2\nA2 A3\nB3\nC3", "aab\ncbb\ncde\na=3+", drawing] {
        let text = format!("calcudoku 3\n{body}");
        let chunks = Reader::new(text.as_bytes(), ReadOptions::default().layout(true));
        let layouts = chunks.map(|chunk| essence(chunk.unwrap().parse().unwrap().puzzle())).collect_vec();
        assert_eq!(layouts, [essence(expected.puzzle())]);
        assert_refused(&text, "has no");
    }
}

#[test]
fn a_killers_heading_and_full_width_header_change_nothing() {
    let cages = "3,A1,B1\n7,C1,D1\n7,A2,B2\n3,C2,D2\n5,A3,A4\n5,B3,B4\n5,C3,C4\n5,D3,D4";
    let expected = read(format!("killer 4\n{cages}"));
    for top in ["Sum,Cell 1,Cell 2", "ｋｉｌｌｅｒ ４"] {
        assert_reads_as(format!("{top}\n{cages}"), expected.puzzle());
    }
}

#[test]
fn the_flag_for_uncaged_cells_counts_in_every_format() {
    for (format, text) in written(read(LIST).puzzle()) {
        let chunk = Reader::new(text.as_bytes(), ReadOptions::default().partial(true)).next().unwrap();
        assert!(chunk.unwrap().parse().unwrap().puzzle().partial, "{format}");
    }
}
