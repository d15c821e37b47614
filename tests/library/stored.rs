//! What users stored with release 0.1.0 opens whole.

use cagewise::{Format, Level, Puzzle, ReadOptions, Reader, Report, Rule, Rulebook, call, verify};
use serde_json::{Value, json};

use crate::released::{assert_fields, objects, text};

/// Whether `new` holds all that `old` does. It may have more fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn puzzles_in_every_written_format_read_as_they_did() {
    for mut case in objects("puzzles.jsonl") {
        let format: Format = case["format"].as_str().unwrap().parse().unwrap();
        let file = text(&format!("puzzles/{format}.txt"));
        // The release wrote the third puzzle's title as a comment, and did not read it back.
        if let Some(title) = file.lines().find_map(|line| line.strip_prefix("# ")) {
            case["puzzles"][2]["meta"] = json!({"title": title});
        }
        for options in [ReadOptions::default(), ReadOptions::default().format(format)] {
            let chunks = Reader::new(file.as_bytes(), options);
            let puzzles: Vec<_> = chunks.map(|chunk| chunk.unwrap().parse().unwrap().into_puzzle()).collect();
            let written = |puzzle: &Puzzle| serde_json::from_str(&puzzle.write(Format::Json).unwrap()).unwrap();
            assert_eq!(Value::Array(puzzles.iter().map(written).collect()), case["puzzles"], "{format}");
        }
    }
}

#[test]
fn traces_verify_as_they_did() {
    for (trace, mut expected) in objects("traces.jsonl").iter().zip(objects("verified.jsonl")) {
        let verified = json!(verify(&trace.to_string()).unwrap());
        expected.as_object_mut().unwrap().retain(|field, _| field != "version" && field != "verified");
        assert!(holds(&verified, &expected), "{verified} was {expected}");
    }
}

#[test]
fn traces_and_their_grades_lose_nothing_when_read_and_written_again() {
    for old in objects("traces.jsonl") {
        let new = json!(serde_json::from_value::<Report>(old.clone()).unwrap());
        let hints_alone = ["mistakes", "place", "technique"];
        for (field, old) in old.as_object().unwrap().iter().filter(|(field, _)| !hints_alone.contains(&field.as_str()))
        {
            assert!(holds(&new[field], old), "{} was {old}", new[field]);
        }
    }
}

#[test]
fn rule_files_set_what_they_did() {
    let book = |name| Rulebook::built_in().with_overrides(&text(&format!("rules/{name}"))).unwrap();
    let (yaml, json, edited) = (book("changes.yaml"), book("changes.json"), book("edited.yaml"));
    assert_eq!((yaml.rank(Rule::XWing), yaml.level(Rule::XWing), yaml.weight(Rule::Parity)), (375, Level::Expert, 20));
    assert_eq!(
        (json.rank(Rule::Pointing), json.level(Rule::Pointing), json.weight(Rule::Pointing)),
        (7, Level::Hard, 3)
    );
    assert_eq!(edited.rank(Rule::XyzWing), 5);
    assert_eq!(book("printed.yaml").level(Rule::NakedSingle), Level::Beginner);
}

#[test]
fn every_rule_keeps_its_id() {
    for id in text("rule-ids.txt").lines() {
        assert_eq!(id.parse::<Rule>().unwrap().id(), id);
    }
}

#[test]
fn the_json_call_keeps_its_requests_and_fields() {
    for case in objects("calls.jsonl") {
        let answer = serde_json::from_str(&call(&case["request"].to_string())).unwrap();
        assert_fields(&answer, &case["fields"]);
    }
}
