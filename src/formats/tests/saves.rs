//! Saved games, with the player's progress.

use serde_json::json;

use super::*;

pub(super) fn tatham_save(game: &str, id: &str, moves: &[(&str, &str)], position: usize) -> String {
    let ((params, description), position) = (id.trim().split_once(':').unwrap(), position.to_string());
    let head = [
        ("SAVEFILE", "A puzzle collection"),
        ("GAME", game),
        ("CPARAMS", params),
        ("DESC", description),
        ("STATEPOS", &position),
    ];
    head.iter().chain(moves).map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn tatham_saves() {
    let moves = [
        ("MOVE", "R2,2,3"),
        ("RESTART", "a_a3_a_,a3m9s1d2"),
        ("MOVE", "R1,0,1"),
        ("MOVE", "P0,2,3"),
        ("MOVE", "P0,2,2"),
        ("MOVE", "P0,2,3"),
        ("MOVE", "R1,0,0"),
        ("MOVE", "M"),
        ("SOLVE", "S213132321"),
    ];
    let save = |position| tatham_save("Keen", "3dn:a_a3_a_,a3m9s1d2", &moves, position);
    let progress = |position| read(save(position)).into_puzzle().progress;
    assert_reads_as(save(1).replace('\n', "\r\n"), read(LIST).puzzle());
    assert_eq!(json!(progress(7)), json!({"digits": {"r1c2": 1}, "marks": {"r3c1": [2]}}));
    assert_eq!([progress(8).digits.len(), progress(9).marks.len(), progress(10).digits.len()], [0, 9, 9]);
    assert_eq!(read_all(save(1).repeat(2)).into_iter().flatten().count(), 2);
    assert_refused(&save(11), "no position among 9 moves");
    assert_refused(&save(2).replace("R2,2,3", "R3,2,3"), "`R3,2,3` is no move");
    assert_refused(&save(1).replace("m9s1", "m9"), "`DESC` should have 16 characters");
    assert_refused(&save(1).replace("Keen", "Loop"), "a saved game of `Loop`");
    let killer = strings::striped();
    assert_reads_as(tatham_save("Solo", &killer.write(Format::SoloId).unwrap(), &[], 1), &killer);
}

#[test]
fn gauguin_saves() {
    let cage = |action: &str, result: u8, cells: &[u8]| json!({"action": format!("ACTION_{action}"), "result": result, "cellNumbers": cells});
    let save = json!({
        "version": 7,
        "variant": {"gridSize": {"width": 3, "height": 3}, "options": {"showOperators": true, "digitSetting": "FIRST_DIGIT_ONE"}},
        "cages": [cage("ADD", 3, &[0, 1]), cage("MULTIPLY", 9, &[2, 4, 5]), cage("SUBTRACT", 1, &[3, 6]), cage("DIVIDE", 2, &[7, 8])],
        "cells": [
            {"cellNumber": 0, "value": 2, "userValue": 1, "possibles": []},
            {"cellNumber": 1, "value": 1, "userValue": i32::MAX, "possibles": [1, 2]},
            {"cellNumber": 2, "value": 3, "userValue": null},
        ],
    })
    .to_string();
    let reading = read(&save);
    assert_eq!((essence(reading.puzzle()), reading.format()), (essence(read(LIST).puzzle()), Format::Gauguin));
    assert_eq!(json!(reading.puzzle().progress), json!({"digits": {"r1c1": 1}, "marks": {"r1c2": [1, 2]}}));
    assert!(read(save.replace("true", "false")).puzzle().cages.iter().all(|cage| cage.op == Op::Hidden));
    assert_refused(&save.replace("_ONE", "_ZERO"), "digits other than 1");
    assert_refused(&save.replace("\"height\":3", "\"height\":4"), "4 high and 3 wide");
    assert_refused(&save.replace("[7,8]", "[7,9]"), "numbered 9 is outside");
}
