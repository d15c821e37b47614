//! What a trace claims beyond its proofs: the names of its rules, its grade, and a verdict that its steps leave open.
//! These need the rulebook and the search, which the verifier does not see. Each is checked, or named as not checked.

use itertools::Itertools;
use serde_json::Value;

use super::labels;
use crate::budget::Budget;
use crate::model::Puzzle;
use crate::rulebook::Rulebook;
use crate::search;
use crate::step::{Rule, Step};
use crate::verify::{BadTrace, Ending, Verified};

/// The work allowed for a search for solutions that deny a verdict.
const SEARCH_WORK: u64 = 20_000_000;

/// The fields that the verifier checks, that are dealt with here, or that claim nothing.
const SEEN: [&str; 8] = ["id", "version", "puzzle", "steps", "solutions", "stalled", "verdict", "grade"];

/// Checks the fields of a trace whose steps are sound.
pub(super) fn check(verified: Verified, fields: &Value, puzzle: &Puzzle, steps: &[Step]) -> Result<Verified, BadTrace> {
    let mut open: Vec<String> = Vec::new();
    if let Some(verdict) = fields["verdict"].as_str().filter(|_| !verified.proves_verdict()) {
        look_for_denial(verdict, puzzle).map_err(BadTrace::new)?;
        open.extend((verdict != "unknown").then(|| "verdict".into()));
    }
    if !labels::check(steps)? {
        open.push("rule".into());
    }
    if let Some(grade) = fields.get("grade").filter(|grade| !grade.is_null()) {
        let is_of_steps = puzzle.progress.is_empty() && verified.ending() == Ending::Solved;
        let parts = if is_of_steps { check_grade(grade, puzzle, steps).map_err(BadTrace::new)? } else { vec!["grade"] };
        open.extend(parts.into_iter().map(String::from));
    }
    let others = fields.as_object().into_iter().flatten().filter(|(key, _)| !SEEN.contains(&key.as_str()));
    open.extend(others.map(|(key, _)| key.chars().take(40).collect()).take(20));
    open.extend(steps.iter().any(|step| !step.text().is_empty()).then(|| "text".into()));
    Ok(verified.but_for(open))
}

/// A solution is easy to check, but that there is no other rests on the search, so this can only fail a verdict.
fn look_for_denial(verdict: &str, puzzle: &Puzzle) -> Result<(), String> {
    let found = search::solutions(puzzle, 2, &mut Budget::new(SEARCH_WORK, None)).map(|solutions| solutions.len());
    let truth = match (verdict, found) {
        ("none", Ok(1..)) => "a solution",
        ("unique", Ok(0)) => "no solution",
        ("unique", Ok(2..)) => "several solutions",
        _ => return Ok(()),
    };
    Err(format!("its steps do not prove the verdict `{verdict}`, and the puzzle has {truth}"))
}

/// Holds a grade to the steps that solve its puzzle, and gives the parts of it that they cannot bear out.
fn check_grade(grade: &Value, puzzle: &Puzzle, steps: &[Step]) -> Result<Vec<&'static str>, String> {
    let mut open = Vec::new();
    let used = steps.iter().map(|step| step.rule).counts();
    let book = Rulebook::built_in();
    // Another scale, or other rules, may give a rule another level.
    let is_by_our_book = grade["custom_rules"] == false && grade["scale"] == crate::grade::scale_version(puzzle.kind);
    match used.keys().map(|&rule| book.level(rule)).max().filter(|_| is_by_our_book) {
        Some(level) if grade["level"] != level.id() => {
            return Err(format!("its grade gives the level {}, and its steps are `{level}`", quote(&grade["level"])));
        }
        Some(level) if !used.keys().any(|&rule| grade["hardest"] == rule.id() && book.level(rule) == level) => {
            return Err(format!(
                "its grade names {} as hardest, but no `{level}` step has that rule",
                quote(&grade["hardest"])
            ));
        }
        Some(_) => {}
        None => open.extend(["grade.level", "grade.hardest"]),
    }
    let counted = |rule: Rule| grade["rules"][rule.id()].as_u64().unwrap_or(0);
    let total = grade["rules"].as_object().into_iter().flatten().filter_map(|(_, count)| count.as_u64());
    // A full log has more steps than the solution rests on.
    if total.fold(0, u64::saturating_add) != steps.len() as u64 {
        open.push("grade.rules");
    } else if let Some((&rule, count)) = used.iter().sorted().find(|&(&rule, &count)| counted(rule) != count as u64) {
        return Err(format!("its grade counts {} steps of `{rule}`, and it has {count}", counted(rule)));
    }
    open.push("grade.score");
    Ok(open)
}

fn quote(value: &Value) -> String {
    format!("`{}`", value.as_str().map_or_else(|| value.to_string(), String::from))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{Options, explain, verify};

    fn trace() -> Value {
        json!(explain(&include_str!("../../puzzles/calcudoku.txt").parse().unwrap(), &Options::default()))
    }

    fn with(mut trace: Value, pointer: &str, value: Value) -> Value {
        *trace.pointer_mut(pointer).unwrap() = value;
        trace
    }

    #[track_caller]
    fn assert_fails(trace: &Value, why: &str) {
        let fault = verify(&trace.to_string()).unwrap_err().to_string();
        assert!(fault.contains(why), "{fault}");
    }

    fn not_checked(trace: &Value) -> Vec<String> {
        verify(&trace.to_string()).unwrap().not_checked().to_vec()
    }

    #[test]
    fn a_false_grade_fails() {
        let trace = trace();
        assert_eq!(not_checked(&trace), ["grade.score", "text"]);
        assert_fails(&with(trace.clone(), "/grade/level", json!("extreme")), "gives the level `extreme`");
        assert_fails(&with(trace.clone(), "/grade/hardest", json!("jellyfish")), "names `jellyfish` as hardest");
        let rules = json!({"naked-single": trace["steps"].as_array().unwrap().len()});
        assert_fails(&with(trace, "/grade/rules", rules), "its grade counts");
    }

    #[test]
    fn a_level_by_other_rules_is_named_as_not_checked() {
        let trace = with(trace(), "/grade/level", json!("extreme"));
        for (pointer, value) in [("/grade/scale", json!(1)), ("/grade/custom_rules", json!(true))] {
            assert!(not_checked(&with(trace.clone(), pointer, value)).contains(&"grade.level".into()));
        }
    }

    #[test]
    fn a_relabelled_rule_fails() {
        for rule in ["hidden-subset", "x-wing", "parity", "what-if"] {
            assert_fails(&with(trace(), "/steps/0/rule", json!(rule)), "its reason is not an argument of this rule");
        }
    }

    #[test]
    fn a_verdict_that_the_steps_leave_open_is_denied_or_named() {
        let claim = |puzzle: &str, verdict: &str| json!({"version": 1, "verdict": verdict, "puzzle": puzzle.parse::<Puzzle>().unwrap(), "steps": []});
        let (several, none) = ("killer 4 partial", "killer 4 partial\n3 A1 B1\n3 C1 D1");
        assert_fails(&claim(several, "none"), "the puzzle has a solution");
        assert_fails(&claim(several, "unique"), "the puzzle has several solutions");
        assert_fails(&claim(none, "unique"), "the puzzle has no solution");
        assert_eq!(not_checked(&claim(none, "none")), ["verdict"]);
    }
}
