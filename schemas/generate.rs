//! Keeps the JSON Schemas current with the library's types. It is a module of the library's tests, which see every field.
//!
//! To accept a change, run `INSTA_UPDATE=always cargo test --lib schemas`.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::model::{FORMAT_VERSION, MAX_SIZE, VARIANT_VERSION};
use crate::step::{FactId, Premise, Reason};
use crate::{Cell, Digits, Hint, Kind, Level, Puzzle, Rule};

const NUMBER: &str = "(1[0-6]|[1-9])";
const ID: &str = "^[a-z0-9]+(-[a-z0-9]+)*$";

/// For the types that serialize themselves, or that a later release may extend.
macro_rules! schemas {
    ($($type:ident: $schema:tt)*) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

schemas! {
    Cell: {"type": "string", "pattern": format!("^r{NUMBER}c{NUMBER}$")}
    Digits: {"type": "array", "items": {"type": "integer", "format": "uint8"}}
    FactId: {"type": "string", "pattern": "^F[0-9]+$"}
    Premise: {"type": "string", "pattern": format!("^((row|column|box) {NUMBER}|diagonal [12]|(house|relation) [1-9][0-9]*|cage r{NUMBER}c{NUMBER}|F[0-9]+)$")}
    Level: {"type": "string", "enum": Level::ALL}
    Rule: {"type": "string", "pattern": ID}
    Reason: {
        "description": "The argument as data. `verify` checks the fields of each type.",
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"type": "string", "pattern": ID}}
    }
}

/// What a puzzle may hold on input beside what is written, and the limits that its types do not show.
fn puzzle() -> Value {
    let killer_sizes = (1..=MAX_SIZE).filter(|&size| Kind::Killer.size_flaw(size.into()).is_none());
    json!({
        "description": "A Killer Sudoku or Calcudoku. cagewise also checks that the cages cover the grid once and that each target is within reach.",
        "additionalProperties": false,
        "properties": {
            "$schema": {"type": "string"},
            "version": {"enum": [FORMAT_VERSION, VARIANT_VERSION]},
            "id": {"type": ["string", "number"]},
            "size": {"minimum": 3},
            "box": {
                "description": "A killer's box, as height and width. Only the usual shape is accepted.",
                "type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2
            }
        },
        "if": {"properties": {"kind": {"const": Kind::Killer}}, "not": {"required": ["regions"]}},
        "then": {"properties": {"size": {"enum": killer_sizes.collect::<Vec<_>>()}}}
    })
}

fn puzzle_parts() -> Value {
    json!({
        "Cage": {
            "additionalProperties": false,
            "required": ["cells"],
            "properties": {"cells": {"description": "In any order.", "minItems": 1, "uniqueItems": true}}
        },
        "Relation": {"additionalProperties": false},
        "Progress": {"additionalProperties": false}
    })
}

/// A hint has the fields of every other result, and a reader may count on few of them.
fn trace() -> Value {
    json!({
        "title": "A cagewise trace",
        "description": "The result of `explain`, `hint` or `why`; without `puzzle` and `steps`, that of `solve` or `grade`. Later releases may add fields, rules and reasons.",
        "required": ["version"],
        "anyOf": [{"required": ["verdict"]}, {"required": ["error"]}],
        "dependentRequired": {"steps": ["puzzle"]},
        "properties": {
            "version": {"enum": [FORMAT_VERSION, VARIANT_VERSION]},
            "solutions": {"maxItems": 2},
            "error": {
                "description": "Stands in the place of a puzzle that could not be read.",
                "type": "object", "required": ["message"], "properties": {"message": {"type": "string"}}
            }
        },
        "$defs": {
            "Puzzle": puzzle(),
            "Suspect": {"required": ["cage", "target", "op"]},
            "Grade": {"required": ["level", "score", "hardest", "rules", "guesses"]},
            "Step": {"required": ["rule", "uses", "reason"], "dependentRequired": {"steps": ["assume"]}}
        }
    })
}

/// Every byte in these types is a digit, a size or a percentage, and a field that is left out when empty is never null.
fn tighten(schema: &mut Schema) {
    if schema.remove("format").is_some_and(|format| format == "uint8") {
        schema.insert("minimum".into(), 1.into());
        schema.insert("maximum".into(), MAX_SIZE.into());
    }
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, field) in fields.filter(|(name, _)| !required.contains(&json!(name))) {
        let Some(field) = field.as_object_mut() else { continue };
        if let Some(Value::Array(types)) = field.get("type").cloned() {
            field.insert("type".into(), types[0].clone());
        } else if let Some(Value::Array(choices)) = field.shift_remove("anyOf") {
            field.extend(choices[0].as_object().unwrap().clone());
        }
    }
}

fn merge(schema: &mut Value, more: Value) {
    match more {
        Value::Object(more) => more.into_iter().for_each(|(key, more)| merge(&mut schema[key], more)),
        _ => *schema = more,
    }
}

fn keep_current<T: JsonSchema>(name: &str, additions: impl IntoIterator<Item = Value>) {
    let settings = SchemaSettings::draft2020_12().for_serialize().with_transform(RecursiveTransform(tighten));
    let mut schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    additions.into_iter().for_each(|more| merge(&mut schema, more));
    let (path, text) = (format!("schemas/{name}.schema.json"), format!("{schema:#}\n"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
        std::fs::write(&path, &text).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).unwrap() == text;
    assert!(is_current, "{path} is out of date: run `INSTA_UPDATE=always cargo test --lib schemas`");
}

#[test]
fn the_puzzles_schema_is_current() {
    keep_current::<Puzzle>("puzzle", [puzzle(), json!({"title": "A cagewise puzzle", "$defs": puzzle_parts()})]);
}

#[test]
fn the_traces_schema_is_current() {
    let percentile = json!({"Standing": {"properties": {"percentile": {"minimum": 0, "maximum": 100}}}});
    keep_current::<Hint>("trace", [trace(), json!({"$defs": puzzle_parts()}), json!({"$defs": percentile})]);
}
