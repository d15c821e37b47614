//! Scripts written against release 0.1.0 keep working.

use super::*;

#[test]
fn every_command_keeps_its_flags() {
    for line in stored::text("flags.txt").lines().filter(|line| cfg!(feature = "server") || !line.starts_with("serve"))
    {
        let (command, flags) = line.split_once(' ').unwrap();
        let help = run_with(&[command, "--help"], "").says(0, &[]).out;
        let words: Vec<_> = help.split([' ', '\n', ',', '[', ']']).collect();
        for flag in flags.split(' ') {
            assert!(words.contains(&flag), "{command} has lost {flag}");
        }
    }
}

#[test]
fn results_keep_their_statuses_and_fields() {
    for case in stored::objects("commands.jsonl") {
        let input = if case["input"].is_null() { String::new() } else { case["input"].to_string() };
        let result = run(case["arguments"].as_str().unwrap(), &input);
        assert_eq!(result.status, case["status"], "{}", case["arguments"]);
        stored::assert_fields(&result.object(), &case["fields"]);
    }
}
