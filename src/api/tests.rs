use itertools::Itertools;
use serde_json::{Value, json};

use super::{MOST_BYTES, call, call_until};
use crate::budget::Cancel;
use crate::{Options, Rule};

fn ask(request: Value) -> Value {
    serde_json::from_str(&call(&request.to_string())).unwrap()
}

fn refusal(request: Value) -> String {
    ask(request)["error"]["message"].as_str().expect("a refusal").to_owned()
}

/// Its rows are 1234, 3412, 4321 and 2143.
fn puzzle() -> Value {
    let cages = [
        (6, "*", "r1c1 r1c2 r2c1"),
        (7, "+", "r1c3 r1c4"),
        (24, "*", "r2c2 r3c2 r3c3"),
        (2, "/", "r2c3 r2c4"),
        (2, "-", "r3c1 r4c1"),
        (4, "+", "r3c4 r4c4"),
        (3, "?", "r4c2 r4c3"),
    ];
    let cages =
        cages.map(|(target, op, cells)| json!({"target": target, "op": op, "cells": Vec::from_iter(cells.split(' '))}));
    json!({"kind": "calcudoku", "size": 4, "cages": cages})
}

fn with(pointer: &str, value: Value) -> Value {
    let mut puzzle = puzzle();
    puzzle["progress"] = json!({"digits": {}, "marks": {}});
    *puzzle.pointer_mut(pointer).unwrap() = value;
    puzzle
}

#[test]
fn solves_and_says_its_version() {
    let answer = ask(json!({"call": "solve", "puzzle": puzzle()}));
    assert_eq!(answer["solutions"], json!([[[1, 2, 3, 4], [3, 4, 1, 2], [4, 3, 2, 1], [2, 1, 4, 3]]]));
    assert_eq!(answer["version"], 1);
}

#[test]
fn grades_and_lists_moves_as_the_library_does() {
    let (read, options) = (puzzle().to_string().parse().unwrap(), Options::default());
    assert_eq!(ask(json!({"call": "grade", "puzzle": puzzle()})), json!(crate::grade(&read, &options)));
    let listed = ask(json!({"call": "moves", "puzzle": puzzle(), "only": ["forced-combination"]}));
    assert_eq!(listed, json!(crate::moves(&read, &options.only([Rule::ForcedCombination]))));
    assert_eq!(listed["steps"][0]["rule"], "forced-combination");
}

#[test]
fn bad_requests_get_errors_that_say_why() {
    for (request, cause) in [("", "EOF"), ("[]", "a `call`"), ("{}", "`call`"), (r#"{"call": "fly"}"#, "`fly`")] {
        assert!(call(request).contains(cause), "{}", call(request));
    }
    assert!(refusal(json!({"call": "solve"})).contains("`puzzle`"));
    assert!(refusal(json!({"call": "lesson", "rule": "luck"})).contains("luck"));
    assert!(refusal(json!({"call": "cell", "puzzle": puzzle(), "cell": "r5c1"})).contains("r5c1"));
    assert!(call(&" ".repeat(MOST_BYTES + 1)).contains("at most 4 MiB"));
    assert!(call(&format!(r#"{{"a": {}"#, "[".repeat(100_000))).contains("recursion limit"));
}

#[test]
fn work_is_bounded_and_can_be_cancelled() {
    assert_eq!(ask(json!({"call": "solve", "puzzle": puzzle(), "max_work": 1}))["verdict"], "unknown");
    let cancel = Cancel::new();
    cancel.cancel();
    assert!(call_until(&json!({"call": "solve", "puzzle": puzzle()}).to_string(), cancel).contains("unknown"));
}

#[test]
fn reading_gives_the_first_puzzle_and_mentions_the_rest() {
    let answer = ask(json!({"call": "read", "text": format!("{0}\n{0}", puzzle())}));
    assert_eq!(answer["puzzle"], puzzle());
    assert!(answer["notes"][0].as_str().unwrap().contains("line 2"));
}

#[test]
fn a_target_out_of_reach_is_an_error_that_keeps_the_puzzle() {
    let wrong = with("/cages/1/target", json!(70));
    let answer = ask(json!({"call": "read", "text": wrong.to_string()}));
    assert!(answer["error"]["faults"][0].as_str().unwrap().contains("r1c3"));
    assert_eq!(answer["puzzle"]["cages"], wrong["cages"]);
    assert!(ask(json!({"call": "draw", "puzzle": wrong}))["svg"].as_str().unwrap().contains(">70+<"));
}

#[test]
fn only_what_lies_in_the_grid_is_drawn() {
    for (pointer, value, cause) in [
        ("/size", json!(0), "size"),
        ("/cages/0/cells", json!([]), "no cells"),
        ("/cages/0/cells", json!(["r9c9"]), "r9c9"),
        ("/cages/0/cells", json!(["r4c4"]), "twice"),
        ("/progress/digits", json!({"r1c1": 0}), "0 is not a digit"),
        ("/progress/marks", json!({"r1c1": [5]}), "5 is not a digit"),
    ] {
        let refusal = refusal(json!({"call": "draw", "puzzle": with(pointer, value)}));
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_drawing_follows_the_steps_before_it() {
    let before = json!([{"places": {"r1c1": 1}}, {"removes": {"r1c3": [2]}}]);
    let drawn = ask(json!({"call": "draw", "puzzle": puzzle(), "before": before}));
    assert_eq!((&drawn["digits"], &drawn["marks"]["r1c3"]), (&json!({"r1c1": 1}), &json!([3, 4])));
}

#[test]
fn a_cage_lists_what_its_shape_allows_and_what_still_fits() {
    let corner = |digits: Value| {
        let mut puzzle = with("/progress/digits", digits);
        puzzle["cages"][0] = json!({"target": 6, "op": "+", "cells": ["r1c1", "r1c2", "r2c1"]});
        ask(json!({"call": "cell", "puzzle": puzzle, "cell": "r1c1"}))
    };
    let combo = |digits: [u8; 3], fits: bool| json!({"op": "+", "digits": digits, "fits": fits});
    // Three 2s never fit, and the 4 of 1 + 1 + 4 needs the corner.
    assert_eq!(corner(json!({}))["combos"], json!([combo([1, 1, 4], true), combo([1, 2, 3], true)]));
    assert_eq!(corner(json!({"r1c4": 4}))["combos"], json!([combo([1, 1, 4], false), combo([1, 2, 3], true)]));
    assert_eq!(corner(json!({}))["sees"], json!(["r1c2", "r1c3", "r1c4", "r2c1", "r3c1", "r4c1"]));
}

#[test]
fn automatic_marks_respect_lines_and_cages() {
    let marks = &ask(json!({"call": "marks", "puzzle": with("/progress/digits", json!({"r2c1": 3}))}))["marks"];
    assert_eq!([&marks["r1c1"], &marks["r2c2"], &marks["r2c1"]], [&json!([1, 2]), &json!([2, 4]), &Value::Null]);
}

#[test]
fn a_check_names_mistakes_and_a_hint_places_a_true_digit() {
    let checked = ask(json!({"call": "check", "puzzle": with("/progress/digits", json!({"r1c1": 1, "r4c4": 1}))}));
    assert_eq!((checked["mistakes"].as_array().unwrap().len(), &checked["mistakes"][0]["cell"]), (1, &json!("r4c4")));
    let hint = ask(json!({"call": "hint", "puzzle": with("/progress/digits", json!({"r1c3": 3}))}));
    assert_eq!(hint["steps"].as_array().unwrap().last().unwrap()["places"], json!({"r1c4": 4}));
    assert!(refusal(json!({"call": "check", "puzzle": with("/cages/1/target", json!(6))})).contains("no solution"));
}

#[test]
fn every_step_of_a_walkthrough_can_be_drawn() {
    let trace = ask(json!({"call": "explain", "puzzle": puzzle()}));
    let steps = trace["steps"].as_array().unwrap();
    assert_eq!(steps.last().unwrap()["move"], trace["moves"].as_array().unwrap().len());
    for (index, step) in steps.iter().enumerate() {
        let drawn = ask(json!({"call": "draw", "puzzle": puzzle(), "before": steps[..index], "step": step}));
        assert_eq!(drawn["svg"].as_str().unwrap().contains("fill-placed"), step.get("places").is_some());
    }
}

#[test]
fn a_hint_says_which_step_it_is_about_and_shades_what_it_names() {
    let hint = ask(json!({"call": "hint", "puzzle": with("/progress/digits", json!({"r1c3": 3}))}));
    assert!(hint["steps"][hint["key"].as_u64().unwrap() as usize].is_object(), "{hint}");
    assert!(hint["look"]["area"].as_array().unwrap().contains(&json!("r1c4")), "{hint}");
    let drawn = ask(json!({"call": "draw", "puzzle": puzzle(), "look": hint["look"]}));
    assert!(drawn["svg"].as_str().unwrap().contains("fill-house"));
}

#[test]
fn a_wrong_given_and_two_wrong_targets_each_get_a_mend() {
    let mut wrong = puzzle();
    wrong["givens"] = json!({"r1c1": 1, "r4c1": 4});
    let mends = &ask(json!({"call": "solve", "puzzle": wrong}))["mends"];
    assert_eq!(mends, &json!([{"cages": [], "givens": {"r4c1": 2}}]));

    let right: crate::Puzzle = include_str!("../../puzzles/killer.txt").parse().unwrap();
    let mut wrong = right.clone();
    let typos = right.cages.iter().positions(|cage| cage.cells.len() == 3 && (10..20).contains(&cage.target));
    let typos = typos.take(2).collect_vec();
    typos.iter().for_each(|&index| wrong.cages[index].target += 1);
    let answer = ask(json!({"call": "solve", "puzzle": wrong}));
    let mend = json!({"cages": typos.iter().map(|&index| &right.cages[index]).collect_vec(), "givens": {}});
    assert!(answer["mends"].as_array().unwrap().contains(&mend), "{answer}");
}

#[test]
fn a_what_if_is_drawn_with_its_supposed_digits_and_its_clash() {
    let example = &ask(json!({"call": "lesson", "rule": "what-if"}))["examples"][0];
    let what_if = example["steps"].as_array().unwrap().iter().find(|step| step["rule"] == "what-if").unwrap();
    let (last, earlier) = what_if["steps"].as_array().unwrap().split_last().unwrap();
    let supposed = [&what_if["assume"]].into_iter().chain(earlier).collect_vec();
    let drawn = ask(json!({"call": "draw", "puzzle": example["puzzle"], "supposed": supposed, "step": last}));
    assert!(drawn["svg"].as_str().unwrap().contains("stroke-key"));
    assert!(!drawn["flagged"].as_array().unwrap().is_empty());
}

#[test]
fn every_lesson_shows_a_result_and_every_near_miss_where_to_look() {
    for rule in crate::Rulebook::built_in().ladder() {
        let lesson = ask(json!({"call": "lesson", "rule": rule}));
        let has = |request: Value, inks: &[&str]| {
            let drawn = ask(request);
            inks.iter().any(|ink| drawn["svg"].as_str().unwrap().contains(&format!("fill-{ink}")))
        };
        for example in lesson["examples"].as_array().unwrap() {
            let steps = example["steps"].as_array().unwrap();
            let at = steps.iter().position(|step| step["rule"] == rule.id()).unwrap();
            let request =
                json!({"call": "draw", "puzzle": example["puzzle"], "before": steps[..at], "step": steps[at]});
            assert!(has(request, &["placed", "struck", "key", "total"]), "{rule}");
        }
        for miss in lesson["near_misses"].as_array().unwrap() {
            let request = json!({"call": "draw", "puzzle": miss["puzzle"], "before": [], "look": miss["look"]});
            assert!(has(request, &["house", "cage"]), "{rule}");
        }
    }
}

#[test]
fn half_entered_variants_are_drawn() {
    let mut sketch = json!({"kind": "killer", "size": 5, "cages": [{"cells": ["r1c1"]}], "diagonals": true});
    sketch["regions"] = json!([["r1c2", "r1c1"]]);
    sketch["relations"] = json!([{"left": "r1c1", "is": "<", "right": "r5c5"}]);
    assert!(ask(json!({"call": "draw", "puzzle": sketch, "before": []}))["svg"].is_string());
    sketch["houses"] = json!([["r6c1"]]);
    assert!(refusal(json!({"call": "draw", "puzzle": sketch})).contains("r6c1"));
}

#[test]
fn practice_is_hinted_with_the_technique_asked_for() {
    for (kind, rule) in [("killer", "hidden-single"), ("calcudoku", "cage-pointing"), ("calcudoku", "common-peers")] {
        let puzzle = &ask(json!({"call": "practice", "kind": kind, "rule": rule, "seed": 1}))["puzzle"];
        let only = &puzzle["meta"]["practice_rules"];
        let hint = ask(json!({"call": "hint", "puzzle": puzzle, "only": only, "needs": rule}));
        assert_eq!(hint["steps"][hint["key"].as_u64().unwrap() as usize]["rule"], rule);
        assert_ne!(puzzle["meta"]["practice_goal"], json!({}));
    }
    assert!(refusal(json!({"call": "practice", "kind": "killer", "rule": "guess", "seed": 1})).contains("guess"));
}

#[test]
fn a_hint_for_practice_that_has_moved_on_uses_every_rule_and_no_guess() {
    let hint = ask(json!({"call": "hint", "puzzle": puzzle(), "only": ["x-wing"], "needs": "x-wing"}));
    assert_eq!(hint["steps"], ask(json!({"call": "hint", "puzzle": puzzle()}))["steps"]);
}

#[test]
fn a_puzzle_is_made_at_the_level_asked_for() {
    let made = ask(json!({"call": "generate", "kind": "calcudoku", "size": 5, "level": "easy", "seed": 1}));
    assert_eq!(ask(json!({"call": "explain", "puzzle": made["puzzle"]}))["grade"]["level"], "easy");
}

#[test]
fn practice_for_a_rare_rule_is_dealt_against_fewer_rules_and_hinted_with_them() {
    let order = |seed| json!({"call": "generate", "kind": "killer", "size": 9, "needs": "skyscraper", "seed": seed, "max_work": 300_000});
    // So little work keeps the test quick, and is not enough for every seed.
    let puzzle = (1..=6).find_map(|seed| ask(order(seed)).get("puzzle").cloned()).unwrap();
    let only = &puzzle["meta"]["practice_rules"];
    assert!(only.as_array().unwrap().contains(&json!("skyscraper")), "{puzzle}");
    let hint = ask(json!({"call": "hint", "puzzle": puzzle, "only": only}));
    assert!(hint["steps"].as_array().unwrap().iter().any(|step| step["rule"] == "skyscraper"), "{hint}");
}

#[test]
fn a_draft_is_counted_and_its_layout_filled() {
    let mut draft = puzzle();
    let cells = draft["cages"].as_array().unwrap().iter().map(|cage| cage["cells"].clone()).collect_vec();
    draft["cages"] = cells.iter().map(|cells| json!({"cells": cells})).collect();
    draft["givens"] = json!({"r1c1": 1});
    let counted = ask(json!({"call": "count", "puzzle": draft, "most": 1000, "possible": true}));
    // A quarter of the 576 Latin squares.
    assert_eq!((&counted["count"], &counted["possible"]["r1c2"]), (&json!(144), &json!([2, 3, 4])));
    let filled = &ask(json!({"call": "fill", "puzzle": draft, "seed": 1}))["puzzle"];
    assert!(filled["cages"].as_array().unwrap().iter().map(|cage| &cage["cells"]).eq(&cells));
    assert_eq!(ask(json!({"call": "count", "puzzle": filled, "most": 5}))["count"], 1);
}
