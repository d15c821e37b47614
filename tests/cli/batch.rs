//! Many puzzles at once: order, statuses, streaming, and the grades of a book.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use super::*;

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cagewise"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn an_error_takes_its_puzzles_place_and_the_batch_goes_on() {
    let input = [SMALL, UNREADABLE, "{\"kind\": \n", SEVERAL, &impossible()].concat();
    let results = run("solve - --format json", &input).says(2, &["not 5"]).objects();
    let verdicts: Vec<_> = results.iter().map(|result| result["verdict"].as_str().unwrap_or("error")).collect();
    assert_eq!(verdicts, ["unique", "error", "error", "multiple", "none"]);
    assert_eq!(results[1]["id"], "unreadable");
    assert!(results[1]["error"]["message"].as_str().unwrap().contains("not 5"));
    assert!(results.iter().all(|result| result["version"] == 1));
}

#[test]
fn bad_input_outranks_a_work_limit_which_outranks_a_broken_puzzle() {
    let status = |arguments, input: &str| run(arguments, input).status;
    assert_eq!(status("solve -", SMALL), 0);
    assert_eq!(status("solve -", &[SMALL, SEVERAL].concat()), 1);
    assert_eq!(status("solve -", &impossible()), 1);
    let hard = run("convert puzzles/killer.txt", "").out;
    assert_eq!(status("solve - --max-work 1", &[&impossible(), &*hard].concat()), 3);
    assert_eq!(status("solve - --max-work 1", &[UNREADABLE, &hard].concat()), 2);
}

#[test]
fn output_does_not_depend_on_the_threads() {
    let some = [SMALL, SEVERAL, UNREADABLE, &impossible()].concat();
    for command in ["explain", "solve -f json", "grade", "grade -f csv --sort"] {
        let [one, four] = [1, 4].map(|jobs| run(&format!("{command} {CALCUDOKU} - --jobs {jobs}"), &some.repeat(10)));
        assert_eq!((one.status, one.out, one.err), (four.status, four.out, four.err), "{command}");
    }
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    for jobs in [1, 3] {
        let mut child = spawn(&format!("solve - --format json --jobs {jobs}"));
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..20 {
            child.stdin.as_mut().unwrap().write_all(SMALL.as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().contains("unique"));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    for jobs in [1, 3] {
        let mut child = spawn(&format!("solve - --jobs {jobs}"));
        let mut input = child.stdin.take().unwrap();
        let feeder = std::thread::spawn(move || while input.write_all(SMALL.as_bytes()).is_ok() {});
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let ended = Run::from(child.wait_with_output().unwrap());
        assert_eq!((ended.status, ended.err.as_str()), (0, ""));
        feeder.join().unwrap();
    }
}

#[test]
fn a_book_gets_a_table_a_histogram_and_its_troubles() {
    let book = [SMALL, SEVERAL, SMALL, UNREADABLE, &impossible()].concat();
    let troubles = ["Several solutions (1): several", "Unreadable (1): unreadable", "No solution (1): impossible"];
    run("grade -", &book).says(2, &["Level Score", "5 puzzles", "beginner 2 █", "extreme 0"]).says(2, &troubles);
    let guessed = run("grade - puzzles/killer.txt --only naked-single", SMALL);
    guessed.says(0, &["Guess needed (2): small", "of the scale, but with changed rules"]);
    assert_eq!(run("grade - --format json", &book).says(2, &troubles).objects().len(), 5);
}

#[test]
fn sorting_puts_the_easiest_first_and_the_ungraded_last() {
    let ids = |flags: &str| {
        let results = run(&format!("grade puzzles/killer.txt - -f json {flags}"), &[SEVERAL, SMALL].concat()).objects();
        results.iter().map(|result| result["id"].as_str().unwrap_or("killer").to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(ids(""), ["killer", "several", "small"]);
    assert_eq!(ids("--sort"), ["small", "killer", "several"]);
    assert_eq!(ids("--sort --reverse"), ["killer", "small", "several"]);
}

#[test]
fn a_title_is_no_formula_in_csv() {
    let titles = ["=1+1", " @SUM(A1)", "\t-2", "a, \"b\"\nc"];
    let book: String = titles.map(|title| small_with(serde_json::json!({"meta": {"title": title}}))).concat();
    let csv = run("grade - --format csv", &book).out;
    let names: Vec<_> = csv.lines().skip(1).map(|row| row.split_once(",stdin:").unwrap().0).collect();
    assert_eq!(names, ["'=1+1", "' @SUM(A1)", "' -2", "\"a, \"\"b\"\" c\""]);
    assert!(csv.starts_with("puzzle,source,kind,size,verdict,level,score,"));
}
