//! The `cagewise` command, run as a user runs it.

mod batch;
mod commands;
mod generate;
mod hints;
mod input;
mod output;
mod print;
mod released;
mod render;
#[path = "../released/mod.rs"]
mod stored;

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

const KILLER: &str = "puzzles/killer.txt";
const CALCUDOKU: &str = "puzzles/calcudoku.txt";

/// Its solution is 132 / 213 / 321.
const SMALL: &str = concat!(
    r#"{"id":"small","kind":"calcudoku","size":3,"cages":[{"target":3,"op":"/","cells":["r1c1","r1c2"]},"#,
    r#"{"target":2,"op":"=","cells":["r1c3"]},{"target":5,"op":"+","cells":["r2c1","r3c1"]},"#,
    r#"{"target":3,"op":"*","cells":["r2c2","r2c3"]},{"target":1,"op":"-","cells":["r3c2","r3c3"]}]}"#,
    "\n"
);
const SEVERAL: &str = "{\"id\":\"several\",\"kind\":\"killer\",\"size\":4,\"cages\":[],\"partial\":true}\n";
const UNREADABLE: &str = "{\"id\":\"unreadable\",\"kind\":\"killer\",\"size\":5,\"cages\":[]}\n";

/// The small puzzle with its 5+ mistyped.
fn impossible() -> String {
    SMALL.replace("small", "impossible").replace(r#""target":5"#, r#""target":4"#)
}

/// The small puzzle with more fields, in place of its id.
fn small_with(fields: Value) -> String {
    let mut puzzle: Value = serde_json::from_str(SMALL).unwrap();
    puzzle.as_object_mut().unwrap().remove("id");
    puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("{puzzle}\n")
}

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
    }
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn object(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// Checks the status, and that the output says these things, however its lines wrap.
    #[track_caller]
    fn says(self, status: i32, phrases: &[&str]) -> Self {
        let all = format!("{} {}", self.out, self.err).split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{}{}", self.out, self.err);
        }
        self
    }
}

fn run_with(arguments: &[&str], input: &str) -> Run {
    let mut command = cargo_bin_cmd!("cagewise");
    command.env_remove("CLICOLOR_FORCE").args(arguments).write_stdin(input).output().unwrap().into()
}

/// Runs arguments that have no spaces in them.
fn run(arguments: &str, input: &str) -> Run {
    run_with(&arguments.split_whitespace().collect::<Vec<_>>(), input)
}
