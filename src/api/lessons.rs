//! The ladder of techniques, and the lesson on each.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::model::FORMAT_VERSION;
use crate::render::Look;
use crate::rulebook::{Example, Rulebook};
use crate::step::Rule;

pub(super) fn rules() -> Value {
    let book = Rulebook::built_in();
    let rules = book.ladder().into_iter().map(|rule| {
        let lesson = book.lesson(rule);
        let variant = lesson.examples().iter().all(|example| example.puzzle().version() != FORMAT_VERSION);
        json!({
            "id": rule, "name": lesson.name(), "level": book.level(rule), "summary": lesson.summary(),
            "kinds": lesson.kinds(), "variant": variant,
        })
    });
    json!({"rules": rules.collect_vec()})
}

/// The lesson, each example with its steps, and each near miss with where to look.
pub(super) fn lesson(rule: Rule) -> Value {
    let lesson = Rulebook::built_in().lesson(rule);
    let reports = lesson.examples().iter().map(Example::report).collect_vec();
    let worked = || lesson.examples().iter().zip(&reports);
    let near_miss = |miss: &Example| {
        let puzzle = miss.puzzle();
        let likest = worked().min_by_key(|(example, _)| example.puzzle().kind != puzzle.kind);
        let missed = likest.and_then(|(_, report)| report.steps().iter().find(|step| step.rule == rule));
        let (steps, look) = (miss.report(), Look::near_miss(puzzle, missed));
        json!({"note": miss.note(), "puzzle": puzzle, "steps": steps.steps(), "look": look})
    };
    let mut answer = json!(lesson);
    answer["examples"] = worked()
        .map(|(example, report)| json!({"note": example.note(), "puzzle": example.puzzle(), "steps": report.steps()}))
        .collect();
    answer["near_misses"] = lesson.near_misses().iter().map(near_miss).collect();
    answer
}
