//! The variants in every format but the puzzle object.

use serde_json::{Value, json};

use super::strings::striped;
use super::*;

#[test]
fn a_variant_reads_back_from_every_format_that_holds_it() {
    let puzzles = (0..40).map(variant).collect_vec();
    for puzzle in &puzzles {
        let texts = written(puzzle);
        assert!([Format::CageList, Format::LetterMap].iter().all(|format| texts.iter().any(|text| text.0 == *format)));
        texts.into_iter().for_each(|(_, text)| assert_reads_as(text, puzzle));
    }
    for format in [Format::CageList, Format::LetterMap] {
        let file = puzzles.iter().map(|puzzle| puzzle.write(format).unwrap()).join(format.separator());
        let found = read_all(file).into_iter().map(|reading| essence(reading.unwrap().puzzle())).collect_vec();
        assert_eq!(found, puzzles.iter().map(essence).collect_vec(), "{format}");
    }
}

fn object(kind: &str, fields: Value) -> Puzzle {
    let mut object = json!({"kind": kind, "size": 4, "partial": true, "cages": []});
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    serde_json::from_value(object).unwrap()
}

fn cells(names: &str) -> Value {
    names.split(' ').collect()
}

#[test]
fn houses_as_people_type_them() {
    let regions = ["r1c1 r1c2 r1c3 r2c1", "r1c4 r2c2 r2c3 r2c4", "r3c1 r3c2 r4c1 r4c2", "r3c3 r3c4 r4c3 r4c4"];
    let listed = (1..).zip(regions).map(|(number, cells)| format!("Region {number}: {cells}\n")).join("");
    for (fields, spellings) in [
        (
            json!({"diagonals": true}),
            &["Killer X", "Diagonal Killer Sudoku", "diagonals: yes", "diagonal 1\ndiagonal 2"][..],
        ),
        (json!({"regions": []}), &["no boxes", "killer no-boxes"]),
        (
            json!({"regions": regions.map(cells)}),
            &[&listed, "jigsaw\nRegions:\n1112\n1222\n3344\n3344", "regions\na a a b\na b b b\nc c d d\nc c d d"],
        ),
        (json!({"houses": [cells("r2c2 r2c3 r3c2 r3c3")]}), &["house B2 C2 B3 C3", "Extra region: 2,2 2,3 3,2 3,3"]),
        (json!({}), &["regions:\n2211\n2211\n4433\n4433", "digits 1-4"]),
    ] {
        spellings
            .iter()
            .for_each(|lines| assert_reads_as(format!("killer 4 partial\n{lines}"), &object("killer", fields.clone())));
    }
}

#[test]
fn relations_and_cages_with_no_clue_as_people_type_them() {
    let relation = |left: &str, is: &str, right: &str| json!({"left": left, "is": is, "right": right});
    let expected = object(
        "killer",
        json!({
            "cages": [{"cells": cells("r1c1 r1c2")}, {"cells": cells("r1c3 r1c4")}, {"target": 3, "cells": cells("r2c1 r2c2")}],
            "relations": [relation("r1c1", ">", "r1c3"), relation("r1c3", "=", "r2c1")],
        }),
    );
    for lines in [
        "? A1 B1\nC1 D1: none\n3 A2 B2\nA1 > C1\nC1 = A2",
        "greater-than\nno sum 1,1 1,2\nno clue 1,3 1,4\n3 2,1 2,2\n1,2>1,3=2,2",
        "aabb\ncc..\n....\n....\na: ? b=none c=3\na > b, b = c",
        "aabb\ncc..\n....\n....\nc=3\na>b=c",
        "1122\n33..\n....\n....\n3 = 3\n1 > 2\nrelation 2 = 3",
    ] {
        assert_reads_as(format!("killer 4 partial\n{lines}"), &expected);
    }
}

#[test]
fn the_rarer_operations_as_people_type_them() {
    let cage = |target: u8, op: &str, names: &str| json!({"target": target, "op": op, "cells": cells(names)});
    let cages = [cage(1, "mod", "r1c1 r1c2"), cage(8, "^", "r2c1 r2c2"), cage(7, "|", "r3c1 r3c2")];
    for lines in [
        "1mod A1 B1\n8^ A2 B2\n7| A3 B3",
        "A1 mod B1 = 1\nA2**B2=8\nA3|B3=7",
        "1 % A1 B1\n8 power A2 B2\n7 or A3 B3",
        "| 1 mod | A1 B1 |\n| 8^ | A2 B2 |\n| 7| | A3 B3 |",
        "aa..\nbb..\ncc..\n....\na=1mod b: 8^\nc | 7",
    ] {
        assert_reads_as(format!("calcudoku 4 partial\n{lines}"), &object("calcudoku", json!({"cages": cages})));
    }
    assert_refused("killer 4 partial\n7| A1 B1\n3 A2 B2", "a killer has only sums");
    assert_reads_as("killer 4 partial\n7| A1 B1\n3| A2 B2", read("killer 4 partial\n7 A1 B1\n3 A2 B2").puzzle());
}

#[test]
fn a_fault_in_a_typed_variant_is_named_with_its_line() {
    for (lines, cause) in [
        ("house A1 B2 C3", "line 3: house 1 has 3 cells, but needs 4"),
        ("house A1 B2 C3 north", "line 3: `north` is not a cell"),
        ("regions:\naabb\naabb\nccd\nccdd", "line 6: this row of the regions has 3 cells"),
        ("regions:\naabb\naabb\nccdd\ncddd", "line 6: region 3 has 3 cells"),
        ("jigsaw", "line 3: a jigsaw needs its regions"),
        ("greater-than", "line 3: a greater-than puzzle needs its signs"),
        ("windoku", "line 3: the puzzle has a rule that cagewise does not know: windoku"),
        ("A1 > C3", "line 3: relation 1 (r1c1 > r3c3) names r3c3, which is in no cage"),
        ("A1 < B1", "line 3: relation 1 (r1c1 < r1c2) compares cage r1c1 with itself"),
        ("A1 >= C3", "line 3: `>` is not"),
    ] {
        assert_refused(&format!("killer 4 partial\n3 A1 B1\n{lines}"), cause);
    }
}

#[test]
fn the_strings_give_their_variants() {
    let (list, id) = (striped().write(Format::CageList).unwrap(), striped().write(Format::SoloId).unwrap());
    let string = striped().write(Format::PsString).unwrap();
    let iss =
        striped().cages.iter().map(|cage| format!(".Cage~{}~{}", cage.target, cage.cells.iter().join("~"))).join("");
    let map = ["001112220", "334445553", "667778886"].map(|row| format!("{row}\n").repeat(3)).concat();
    let jigsaw = format!(".NoBoxes.Jigsaw~{}{iss}", map.replace('\n', ""));
    for (text, more) in [
        (string.replace("::", ":d:"), "diagonals"),
        (string.replace("::", ":2:"), "windoku"),
        (id.replace("k:", "xk:"), "diagonals"),
        (id.replace("k:", "kdx:"), "diagonals"),
        (id.replace("k:", "kmd2de:"), ""),
        (format!(".Windoku.DisjointSets{iss}"), "windoku disjoint"),
        (format!(".Diagonal~-1{iss}"), "diagonal 1"),
        (jigsaw, &format!("regions:\n{map}")),
    ] {
        assert_reads_as(text, read(format!("{list}{more}")).puzzle());
    }
    assert_refused(&id.replace("k:", "kq:"), "`q` is no option of Solo");
    let tall = read("3x2:1_2_3_4_5_6zd").into_puzzle();
    assert_eq!(tall.regions().unwrap()[0].iter().join(" "), "r1c1 r1c2 r2c1 r2c2 r3c1 r3c2");
}

#[test]
fn a_writer_says_which_variant_is_in_the_way() {
    let list = striped().write(Format::CageList).unwrap();
    for (text, format, why) in [
        (format!("{list}A1 < C1"), Format::SudokuPad, "relations between cages"),
        (format!("{list}A1 < C1"), Format::FPuzzles, "relations between cages"),
        (format!("{list}diagonal 1"), Format::PsString, "extra houses"),
        (format!("{list}windoku"), Format::SoloId, "extra houses"),
        (format!("{list}no boxes"), Format::SoloId, "this has none"),
        (list.replace("3 r1c1", "? r1c1"), Format::PsString, "a cage with no clue"),
        (LIST.replace("3+", "3|"), Format::KeenId, "the operation `|`"),
        (format!("{LIST}diagonals"), Format::KeenId, "diagonals"),
    ] {
        let message = read(text).puzzle().write(format).unwrap_err().to_string();
        assert!(message.contains(why), "{message}");
    }
}
