//! Other programs read what we write. `.ci/run` installs them, and runs these tests with `--ignored`.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::*;
use crate::naive::Boxes;

/// Given an ID in the place of parameters, a game checks it and prints it back.
fn is_accepted(game: &str, id: &str) -> bool {
    let output = Command::new(game).args(["--generate", "1", id.trim()]).output().expect("sgt-puzzles is on the PATH");
    output.status.success()
}

#[test]
#[ignore = "needs Debian's sgt-puzzles"]
fn tathams_games_accept_every_id_that_is_written() {
    assert!(!is_accepted("sgt-keen", "3:a_a3_a_,a3m9s1"));
    let paired = |seed: u64| {
        let (size, boxes) =
            [(4, Boxes::Usual), (6, Boxes::Usual), (3, Boxes::Jigsaw), (5, Boxes::Jigsaw)][seed as usize % 4];
        let recipe =
            Recipe { boxes, diagonals: size > 3 && seed.is_multiple_of(3), ..Recipe::plain(Kind::Killer, size) };
        let puzzle = recipe.cut(seed).puzzle;
        // Solo has no cage of one cell, so these are cut along the rows.
        let solution = &crate::naive::solutions(&puzzle, 1)[0];
        let cells = puzzle.cells().collect_vec();
        let cage = |cells: &[Cell]| {
            crate::Cage::new(
                cells.iter().map(|cell| u64::from(solution[cell.index(size)])).sum(),
                Op::Add,
                cells.to_vec(),
            )
        };
        let cages =
            cells.chunks(size.into()).flat_map(|row| row.chunks(if size == 4 { 2 } else { 3 })).map(cage).collect();
        Puzzle { cages, ..puzzle }
    };
    let puzzles = (0..120).map(any_puzzle).chain((0..60).map(variant)).chain((0..40).map(paired)).collect_vec();
    for (format, game) in [(Format::KeenId, "sgt-keen"), (Format::SoloId, "sgt-solo")] {
        let ids = puzzles.iter().filter_map(|puzzle| puzzle.write(format).ok()).collect_vec();
        assert!(ids.len() >= 5, "{format}: {}", ids.len());
        ids.iter().for_each(|id| assert!(is_accepted(game, id), "{id}"));
    }
}

#[test]
#[ignore = "needs Debian's sgt-puzzles"]
fn what_tathams_games_make_has_one_solution() {
    for (game, params) in [("sgt-keen", "5dh"), ("sgt-solo", "2x3k"), ("sgt-solo", "3x2kdx"), ("sgt-solo", "5jk")] {
        let made = Command::new(game).args(["--generate", "1", &format!("{params}#1")]).output().unwrap().stdout;
        assert_eq!(crate::naive::solutions(read(made).puzzle(), 2).len(), 1, "{params}");
    }
}

#[test]
#[ignore = "needs Python with PyYAML"]
fn pyyaml_reads_what_is_written() {
    let words = [
        "no",
        "On",
        "=",
        "<<",
        "~",
        "2024-05-12",
        "2024-5-1 1:00:00",
        "1_000",
        "12:30",
        "0o7",
        "017",
        ".5",
        "1e3",
        "0b1",
    ];
    let plain = read(LIST.replace("3+ A1 B1", "2 A1\n1 B1")).into_puzzle();
    let puzzles = [Puzzle { meta: Some(json!({"title": "no", "yes": words})), ..plain }]
        .into_iter()
        .chain((0..10).map(variant))
        .collect_vec();
    let script = "import json, sys, yaml; json.dump(list(yaml.safe_load_all(sys.stdin)), sys.stdout)";
    let mut python =
        Command::new("python3").args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let file = puzzles.iter().map(|puzzle| puzzle.write(Format::Yaml).unwrap()).join(Format::Yaml.separator());
    python.stdin.take().unwrap().write_all(file.as_bytes()).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&python.wait_with_output().unwrap().stdout).unwrap(), json!(puzzles));
}
