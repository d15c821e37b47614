//! Formats, colour, and `--output`.

use std::fs;

use serde_json::json;

use super::*;

#[test]
fn the_grid_shows_cages_clues_and_digits() {
    let drawn = "
      c1    c2    c3
    ┏━━━━━━━━━━━┯━━━━━┓
    ┃3÷         │2    ┃
 r1 ┃  1     3  │  2  ┃
    ┠─────┬─────┴─────┨
    ┃5+   │3×         ┃
 r2 ┃  2  │  1     3  ┃
    ┃     ├───────────┨
    ┃     │1−         ┃
 r3 ┃  3  │  2     1  ┃
    ┗━━━━━┷━━━━━━━━━━━┛
";
    assert_eq!(run("solve -", SMALL).out, format!("small (3×3 Calcudoku)\n\nExactly one solution.\n{drawn}"));
}

#[test]
fn text_fits_eighty_columns() {
    for command in ["explain puzzles/killer.txt", "explain puzzles/killer.txt --no-guess --up-to beginner", "rules"] {
        let text = run(command, "").out;
        assert_eq!(text.lines().find(|line| line.chars().count() > 80 || line.ends_with(' ')), None);
    }
}

#[test]
fn yaml_holds_what_json_does() {
    let yaml: Value = serde_yaml::from_str(&run("explain puzzles/calcudoku.txt --format yaml", "").out).unwrap();
    assert_eq!(yaml, run("explain puzzles/calcudoku.txt --format json", "").object());
}

#[test]
fn colour_changes_nothing_but_colour() {
    let [plain, coloured] = ["auto", "always"].map(|when| run(&format!("explain {KILLER} --color {when}"), "").out);
    assert!(!plain.contains('\x1b') && coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    let mut command = cargo_bin_cmd!("cagewise");
    let refused = command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1").args(["explain", KILLER]).output().unwrap();
    assert_eq!(Run::from(refused).out, plain);
}

#[test]
fn control_characters_in_a_title_do_not_reach_the_terminal() {
    let title = "a\u{1b}]0;b\u{7}\u{9b}31m\u{202e}c";
    let puzzles = small_with(json!({"id": title})) + &small_with(json!({"meta": {"title": title}, title: 1}));
    let commands =
        ["explain", "solve -f markdown", "solve -f json", "solve -f yaml", "grade", "grade -f csv", "render"];
    for command in commands.into_iter().chain(["convert", "convert --to cage-list"]) {
        let shown = run(command, &puzzles).says(0, &[]);
        assert!(!(shown.out + &shown.err).contains(['\u{1b}', '\u{7}', '\u{9b}']), "{command}");
    }
    assert_eq!(run("solve -f json", &puzzles).objects()[0]["id"], title);
}

#[test]
fn a_title_is_not_markdown() {
    let markdown = run("explain - -f markdown", &small_with(json!({"id": "<b>*x*"}))).out;
    assert!(markdown.starts_with("# \\<b\\>\\*x\\* (3×3 Calcudoku)\n\n```text\n"), "{markdown}");
}

#[test]
fn a_failed_run_leaves_the_output_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("book.jsonl");
    let (path, book) = (file.to_str().unwrap(), [SMALL, UNREADABLE].concat());
    fs::write(&file, &book).unwrap();
    run_with(&["convert", path, "--output", path], "").says(2, &["was not written"]);
    run_with(&["solve", "missing.txt", "--format", "json", "--output", path], "").says(2, &["was not written"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), book);
    assert_eq!(run_with(&["solve", path, "--format", "json", "--output", path], "").says(2, &[]).out, "");
    assert_eq!(fs::read_to_string(&file).unwrap(), run("solve - --format json", &book).out);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn an_output_file_that_cannot_be_made_is_an_error() {
    run("solve - --output no/such/folder.txt", SMALL).says(2, &["cannot write no/such/folder.txt"]);
}

#[cfg(unix)]
#[test]
fn the_output_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    run_with(&["convert", "-", "--output", link.to_str().unwrap()], SMALL).says(0, &[]);
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().contains("small"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("file", &link).unwrap();
    run_with(&["convert", "-", "--output", link.to_str().unwrap()], SMALL).says(0, &[]);
    assert!(link.is_symlink() && fs::read_to_string(folder.path().join("file")).unwrap().contains("small"));
}

fn process(arguments: &[&str]) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_cagewise"));
    command.args(arguments);
    command
}

#[cfg(unix)]
#[test]
fn output_to_a_descriptor_adds_to_its_log() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "earlier\n").unwrap();
    let appending = fs::File::options().append(true).open(&log).unwrap();
    assert!(process(&["convert", SMALL, "--output", "/dev/stdout"]).stdout(appending).status().unwrap().success());
    assert_eq!(fs::read_to_string(&log).unwrap(), format!("earlier\n{SMALL}"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_no_file() {
    use std::io::{Read, Write};
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let mut command = process(&["solve", "-", "--format", "json", "--output", "answers"]);
    let mut child = command.current_dir(&folder).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The error shows that the run is under way.
    child.stdin.as_mut().unwrap().write_all([SMALL, UNREADABLE].concat().as_bytes()).unwrap();
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn after_a_hundred_unreadable_puzzles_each_gets_one_line() {
    let failed = run("solve - --format json", &UNREADABLE.repeat(150));
    assert_eq!((failed.objects().len(), failed.err.matches("-->").count()), (150, 100));
    assert!(failed.err.lines().last().unwrap().starts_with("error: stdin: line 150: a killer"), "{}", failed.err);
}
