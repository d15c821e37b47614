//! Reads the files of this folder.

use serde_json::Value;

pub fn text(name: &str) -> String {
    std::fs::read_to_string(format!("tests/released/{name}")).unwrap()
}

pub fn objects(name: &str) -> Vec<Value> {
    let objects: Vec<Value> = text(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!objects.is_empty(), "{name}");
    objects
}

/// Checks that the answer has each field, written as `steps.*.rule: string`. A `*` is any item or key.
#[track_caller]
pub fn assert_fields(answer: &Value, fields: &Value) {
    for field in fields.as_array().unwrap() {
        let (path, kind) = field.as_str().unwrap().split_once(": ").unwrap();
        assert!(has(answer, &path.split('.').collect::<Vec<_>>(), kind), "no {field} in {answer}");
    }
}

fn has(value: &Value, path: &[&str], kind: &str) -> bool {
    match (path, value) {
        (["*", rest @ ..], Value::Array(items)) => items.iter().any(|item| has(item, rest, kind)),
        (["*", rest @ ..], Value::Object(items)) => items.values().any(|item| has(item, rest, kind)),
        ([key, rest @ ..], _) => has(&value[key], rest, kind),
        ([], Value::Bool(_)) => kind == "boolean",
        ([], Value::Number(_)) => kind == "number",
        ([], Value::String(_)) => kind == "string",
        ([], Value::Object(_)) => kind == "object",
        ([], _) => false,
    }
}
