//! Traces written out here, each with the forgeries that must fail.

mod mutations;

use serde_json::{Value, json};

use super::{BadTrace, Ending, Verified};
use crate::report::verify;

fn check(trace: &Value) -> Result<Verified, BadTrace> {
    verify(&trace.to_string())
}

/// The trace with the value at `pointer` replaced or added.
fn forged(trace: &Value, pointer: &str, value: Value) -> Value {
    let (mut trace, (parent, key)) = (trace.clone(), pointer.rsplit_once('/').unwrap());
    match trace.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    trace
}

#[track_caller]
fn assert_forgeries_fail(trace: &Value, forgeries: &[(&str, Value, &str)]) {
    check(trace).unwrap();
    for (pointer, value, expected) in forgeries {
        let fault = check(&forged(trace, pointer, value.clone())).expect_err(pointer).to_string();
        assert!(fault.contains(expected), "{pointer}: {fault}");
    }
}

/// Row 1 of a killer: 7(3), 22(4), and two cells outside every cage, which total 16.
fn innies() -> Value {
    json!({"version": 1, "puzzle": {"kind": "killer", "size": 9, "partial": true, "cages": [
        {"target": 7, "cells": ["r1c1", "r1c2", "r1c3"]}, {"target": 22, "cells": ["r1c4", "r1c5", "r1c6", "r1c7"]},
    ]}, "steps": [
        {"rule": "rule-of-45", "uses": ["row 1", "cage r1c1", "cage r1c4"],
         "reason": {"type": "total", "known": [], "terms": [{"of": "row 1", "times": 1, "total": 45},
            {"of": "cage r1c1", "times": -1, "total": 7}, {"of": "cage r1c4", "times": -1, "total": 22}]},
         "facts": [{"id": "F1", "cells": ["r1c8", "r1c9"], "sum": 16}]},
        {"rule": "forced-combination", "uses": ["F1"],
         "reason": {"type": "combinations", "group": "F1", "combos": [[7, 9]], "left": [[7, 9]], "placed": false},
         "removes": {"r1c8": [1, 2, 3, 4, 5, 6, 8]}},
        {"rule": "cage-line", "uses": ["F1", "box 3"],
         "reason": {"type": "locked", "group": "F1", "combos": [[7, 9]], "digits": [7, 9]}, "removes": {"r2c7": [7, 9]}},
    ]})
}

/// A 3×3 in which r1c1 and r1c2 hold 1 or 2, so that r1c3 cannot be 1.
fn what_if() -> Value {
    json!({"version": 1, "puzzle": {"kind": "calcudoku", "size": 3, "partial": true,
        "cages": [{"target": 3, "op": "+", "cells": ["r1c1", "r1c2"]}],
        "progress": {"marks": {"r1c1": [1, 2], "r1c2": [1, 2]}}}, "steps": [
        {"rule": "what-if", "reason": {"type": "what-if"}, "assume": {"places": {"r1c3": 1}}, "steps": [
            {"rule": "naked-single", "reason": {"type": "naked-single", "cell": "r1c1"}, "places": {"r1c1": 2}},
            {"rule": "naked-single", "reason": {"type": "naked-single", "cell": "r1c2"}, "contradiction": true},
        ], "removes": {"r1c3": [1]}},
    ]})
}

/// A 3×3 that a guess starts.
fn guessed() -> Value {
    let single = |cell: &str, digit: u8| json!({"rule": "naked-single", "reason": {"type": "naked-single", "cell": cell}, "places": {cell: digit}});
    json!({"id": "demo", "version": 1, "verdict": "unique", "solutions": [[[1, 2, 3], [2, 3, 1], [3, 1, 2]]],
    "puzzle": {"kind": "calcudoku", "size": 3, "partial": true, "givens": {"r1c3": 3},
        "cages": [{"target": 3, "op": "+", "cells": ["r1c1", "r1c2"]}, {"target": 2, "op": "=", "cells": ["r2c1"]}]},
    "steps": [
        {"rule": "guess", "reason": {"type": "guess"}, "places": {"r2c1": 2}},
        single("r1c1", 1), single("r1c2", 2), single("r3c1", 3), single("r2c3", 1), single("r2c2", 3),
        single("r3c2", 1), single("r3c3", 2),
    ]})
}

#[test]
fn a_step_must_follow_from_what_it_cites() {
    assert_forgeries_fail(
        &innies(),
        &[
            (
                "/steps/0/uses",
                json!(["row 1", "cage r1c1"]),
                "step 1 (rule-of-45) fails: its reason rests on cage r1c4",
            ),
            ("/steps/0/facts/0/sum", json!(15), "its fact F1 does not follow"),
            (
                "/steps/1/removes/r1c8",
                json!([1, 7]),
                "step 2 (forced-combination) fails: it does not follow that r1c8 is not 7",
            ),
            ("/steps/2/uses", json!(["F1"]), "it does not follow that r2c7 is not 7"),
            ("/steps/2/uses", json!(["F1", "box 3", "F2"]), "F2 is no house, cage or earlier fact"),
            // True, by the cage of 7, which the step does not cite.
            ("/steps/2/removes/r1c1", json!([8]), "it does not follow that r1c1 is not 8"),
            ("/steps/2/contradiction", json!(true), "no contradiction follows"),
        ],
    );
}

#[test]
fn a_false_reason_fails_though_its_conclusion_is_true() {
    assert_forgeries_fail(
        &innies(),
        &[
            ("/steps/0/reason/terms/1/total", json!(8), "cage r1c1 is not known to total 8"),
            ("/steps/0/reason/known", json!([{"cell": "r1c8", "digit": 7, "times": 1}]), "r1c8 is not known to be 7"),
            ("/steps/1/reason/combos", json!([[7, 9], [6, 9]]), "{6,9} is not a combination of F1"),
            ("/steps/1/reason/left", json!([]), "it leaves out {7,9}"),
            ("/steps/2/reason/digits", json!([7, 8, 9]), "{7,9} does not hold all of {7,8,9}"),
            ("/steps/2/reason", json!({"type": "naked-single", "cell": "r2c7"}), "r2c7 still has the candidates"),
        ],
    );
}

#[test]
fn a_step_must_be_well_formed() {
    assert_forgeries_fail(
        &innies(),
        &[
            ("/steps/0/facts", json!([]), "it concludes nothing"),
            ("/steps/0/facts/0/combos", json!([[1, 2]]), "each fact needs exactly one"),
            ("/steps/0/facts/0/against", json!(["r1c8"]), "a cell on both sides"),
            ("/steps/0/facts/0/sum", json!(i64::MIN), "could never make"),
            ("/steps/0/reason/terms/0/times", json!(i64::MAX), "far too large"),
            ("/steps/1/facts", json!([{"id": "F1", "cells": ["r1c8", "r1c9"], "sum": 16}]), "the id F1 is taken"),
            ("/steps/1/removes/r10c1", json!([1]), "r10c1 is off the grid"),
            ("/steps/1/after", json!([2]), "no earlier step"),
            ("/steps/2/removes/r1c8", json!([1]), "digits that r1c8 does not have"),
            ("/steps/2/rule", json!("magic"), "step 3 fails: it is malformed"),
            ("/steps/2/reason", json!({"type": "guess"}), "whether it is a guess"),
        ],
    );
}

#[test]
fn a_what_if_proves_only_that_its_assumption_is_false() {
    assert_forgeries_fail(
        &what_if(),
        &[
            ("/steps/0/removes/r1c3", json!([1, 2]), "it does not follow that r1c3 is not 2"),
            ("/steps/0/assume/places", json!({"r1c3": 3}), "step 1, inner step 1 (naked-single) fails"),
            ("/steps/0/assume/places", json!({"r1c3": 1, "r3c3": 3}), "it does not follow that r1c3 is not 1"),
            ("/steps/0/steps/1/contradiction", json!(false), "end in no contradiction"),
            ("/steps/0/steps/0", guessed()["steps"][0].clone(), "may hold no guess"),
            ("/steps/0/rule", json!("naked-single"), "under another name"),
        ],
    );
}

/// A 4×4 in which r1c1 is 1 or 2, and either puts a 3 in sight of r4c4.
fn cases() -> Value {
    let case = |digit: u8, cell: &str| {
        json!({"assume": {"places": {"r1c1": digit}}, "steps": [
            {"rule": "naked-single", "reason": {"type": "naked-single", "cell": cell}, "places": {cell: 3}}]})
    };
    json!({"version": 1, "puzzle": {"kind": "calcudoku", "size": 4, "partial": true,
        "cages": [{"target": 5, "op": "+", "cells": ["r2c2", "r2c3"]}],
        "progress": {"marks": {"r1c1": [1, 2], "r1c4": [1, 3], "r4c1": [2, 3]}}}, "steps": [
        {"rule": "cases", "uses": ["row 1", "cage r2c2"], "reason": {"type": "cases", "split": {"cell": "r1c1"}},
         "cases": [case(1, "r1c4"), case(2, "r4c1")], "removes": {"r4c4": [3]}},
    ]})
}

#[test]
fn cases_must_leave_nothing_out_and_each_reach_the_conclusion() {
    let step = cases()["steps"][0].clone();
    assert_forgeries_fail(
        &cases(),
        &[
            ("/steps/0/cases", json!([step["cases"][0]]), "it leaves out the case that r1c1 is 2"),
            ("/steps/0/cases", json!([]), "has cases just when"),
            ("/steps/0/cases/1/assume/removes", json!({"r3c3": [1]}), "it leaves out the case that r1c1 is 2"),
            ("/steps/0/reason/split", json!({"house": "row 1", "digit": 1}), "it leaves out the case that r1c2 is 1"),
            ("/steps/0/reason/split", json!({"group": "cage r2c2"}), "it leaves out the case that cage r2c2 is {1,4}"),
            ("/steps/0/removes", json!({"r2c4": [3]}), "step 1, case 2 (cases) fails: it leaves {3} in r2c4"),
            ("/steps/0/places", json!({"r4c4": 4}), "it does not show that r4c4 is 4"),
            ("/steps/0/contradiction", json!(true), "may only place and remove"),
            ("/steps/0/cases/1/steps", step["cases"][0]["steps"].clone(), "step 1, case 2, inner step 1"),
            ("/steps/0/cases/0/steps/0", step.clone(), "may hold no cases"),
            ("/steps/0/rule", json!("naked-single"), "cases"),
        ],
    );
}

#[test]
fn nothing_assumed_outlives_its_what_if() {
    let mut trace =
        forged(&what_if(), "/steps/0/assume", json!({"facts": [{"id": "F1", "cells": ["r1c1"], "sum": 3}]}));
    let clash = json!({"rule": "last-cell", "uses": ["F1"], "contradiction": true,
        "reason": {"type": "last-cell", "group": "F1", "cell": "r1c1"}});
    trace["steps"][0]["steps"] = json!([clash]);
    trace["steps"][0]["removes"] = json!({});
    trace["steps"][0]["facts"] = json!([{"id": "F2", "cells": ["r1c1"], "sums": [1, 2]}]);
    check(&trace).unwrap();
    trace["steps"].as_array_mut().unwrap().push(clash);
    assert_eq!(check(&trace).unwrap_err().why(), "F1 is no house, cage or earlier fact");

    let mut trace = what_if();
    let inner = trace["steps"][0]["steps"][0].clone();
    trace["steps"].as_array_mut().unwrap().push(inner);
    assert_eq!(check(&trace).unwrap_err().step(), Some(2));
}

#[test]
fn guesses_are_counted_apart_and_prove_no_verdict() {
    let verified = check(&guessed()).unwrap();
    assert_eq!((verified.id(), verified.proved(), verified.guesses()), (Some("demo"), 7, 1));
    assert_eq!((verified.ending(), verified.proves_verdict()), (Ending::Solved, false));
    let argued = json!({"rule": "last-cell", "uses": ["cage r2c1"], "places": {"r2c1": 2},
        "reason": {"type": "last-cell", "group": "cage r2c1", "cell": "r2c1"}});
    assert!(check(&forged(&guessed(), "/steps/0", argued)).unwrap().proves_verdict());
}

#[test]
fn the_steps_must_bear_out_what_the_trace_claims() {
    assert_forgeries_fail(
        &guessed(),
        &[
            ("/steps", json!([]), "do not end in its solution"),
            ("/solutions/0/2", json!([3, 2, 1]), "breaks the rules"),
            ("/verdict", json!("none"), "says has no solution"),
            ("/verdict", json!("multiple"), "two different solutions"),
            ("/grade", json!({"guesses": 0}), "counts 0 guesses"),
        ],
    );
    let stalled = forged(&forged(&guessed(), "/steps", json!([])), "/stalled", json!(true));
    assert_eq!(check(&stalled).unwrap().ending(), Ending::Open);
}

#[test]
fn what_is_no_trace_of_a_known_version_is_unreadable() {
    let newer = forged(&innies(), "/version", json!(3)).to_string();
    let too_large = forged(&innies(), "/puzzle/size", json!(200)).to_string();
    for text in ["", "[]", "{}", "{\"error\": {\"message\": \"\"}}", &"[".repeat(10_000), &newer, &too_large] {
        assert!(verify(text).unwrap_err().is_unreadable());
    }
    assert!(verify(&newer).unwrap_err().why().contains("version 3"));
}

#[test]
fn a_step_too_large_to_check_is_no_pass() {
    // The fact is true, being the cage less one cell, but the reason is no certificate for it.
    let cells: Vec<String> = (1..=9).flat_map(|row| (1..=3).map(move |column| format!("r{row}c{column}"))).collect();
    let trace = json!({"version": 1,
        "puzzle": {"kind": "calcudoku", "size": 9, "partial": true, "cages": [{"target": 135, "op": "+", "cells": cells}]},
        "steps": [{"rule": "cage-placement", "uses": ["cage r1c1"],
            "reason": {"type": "combinations", "group": "cage r1c1", "combos": [], "left": [], "placed": true},
            "facts": [{"id": "F1", "cells": cells[1..], "sums": (126..=134).collect::<Vec<_>>()}]}]});
    assert_eq!(check(&trace).unwrap_err().why(), "it is too large to check");
}

/// A 4×4 whose first row opens with a 7+ of three cells, and one step on that cage.
fn one_step(marks: Value, step: Value) -> Value {
    let cages = json!([{"target": 7, "op": "+", "cells": ["r1c1", "r1c2", "r2c2"]}]);
    let puzzle = json!({"kind": "calcudoku", "size": 4, "partial": true, "cages": cages, "progress": {"marks": marks}});
    json!({"version": 1, "puzzle": puzzle, "steps": [step]})
}

#[test]
fn false_evidence_fails_beside_a_true_conclusion() {
    let (group, all) = ("cage r1c1", ["r1c1", "r1c2", "r2c2"]);
    let no_room = json!({"combo": [1, 3, 3], "cause": {"type": "no-room", "digit": 3, "times": 2}});
    let starved = json!({"combo": [2, 2], "cause": {"type": "starved", "cells": ["r1c2"], "digits": [1, 3, 4]}});
    let (combos, marks) = (json!([[1, 2, 4], [1, 3, 3], [2, 2, 3]]), json!({"r1c1": [1, 2, 4], "r1c2": [1, 3, 4]}));
    let split = json!({"digit": 3, "cells": ["r2c2"], "cause": {"type": "split", "cases": [starved]}});
    let orders = json!([[1, 4, 2], [2, 1, 4], [2, 3, 2], [2, 4, 1], [4, 1, 2]]);
    let evidence = json!([
        {"type": "ruled-out", "group": group, "open": all, "combos": [[1, 2, 4], [2, 2, 3]], "cases": [no_room, split]},
        {"type": "ways", "group": group, "blocks": all.map(|cell| [cell]), "ways": orders, "narrowed": false},
    ]);
    let reason = json!({"type": "combinations", "group": group, "combos": combos, "left": [[1, 2, 4], [2, 2, 3]],
        "placed": true, "evidence": evidence});
    let step = json!({"rule": "cage-placement", "uses": [group], "reason": reason, "removes": {"r2c2": [3]}});
    let at = |place: &str| format!("/steps/0/reason/evidence/{place}");
    let too_high = json!({"type": "too-high", "others": [2, 3]});
    let needs = json!({"type": "needs", "cells": ["r1c1"], "combos": [[2]]});
    let forgeries = [
        (&at("0/cases/0/cause/digit")[..], json!(1), "its cause against {1,3,3}"),
        (&at("0/cases/0/cause"), json!({"type": "crowded", "cells": [], "digits": [3]}), "its cause against {1,3,3}"),
        (&at("0/cases/1/cause/cases"), json!([]), "its cause against 3 in r2c2"),
        (&at("0/cases/1/cause/cases/0/cause/cells"), json!(["r1c1"]), "its cause against {2,2}"),
        (&at("0/cases/1/cause"), too_high, "its cause against 3 in r2c2"),
        (&at("0/cases/1/cause"), needs, "its cause against 3 in r2c2"),
        (&at("0/combos"), json!([[2, 2, 3]]), "leave out {1,2,4}"),
        (&at("0/open"), json!(["r1c1", "r1c2"]), "r2c2 is not known"),
        (&at("1/ways/0"), json!([2, 1, 4]), "leave out {1,4,2}"),
        (&at("1/ways/0"), json!([1, 4, 4]), "no way to fill"),
    ];
    assert_forgeries_fail(&one_step(marks, step), &forgeries);
}

#[test]
fn a_programs_own_deduction_is_applied_and_counted_but_not_checked() {
    let reason = json!({"type": "own", "name": "Hunch", "text": "It looks right."});
    let step = json!({"rule": "own", "reason": reason, "places": {"r1c1": 1}});
    let trace = one_step(json!({"r1c1": [1, 2]}), step);
    let verified = check(&trace).unwrap();
    assert_eq!((verified.proved(), verified.unchecked()), (0, 1));
    assert!(verified.to_string().contains("1 unchecked"), "{verified}");
    let forgeries = [
        ("/steps/0/places/r1c1", json!(3), "r1c1 does not have"),
        ("/steps/0/places/r5c1", json!(3), "off the grid"),
        ("/steps/0/rule", json!("naked-single"), "disagree"),
        ("/steps/0/uses", json!(["F1"]), "no house, cage or earlier fact"),
    ];
    assert_forgeries_fail(&trace, &forgeries);
}
