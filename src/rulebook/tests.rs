use super::{Example, Rulebook};
use crate::snapshot::{pin, proved_moves};
use crate::{Options, Progress, Puzzle, Rule, Style, solve};

#[test]
fn every_lesson_has_all_its_parts() {
    for &rule in Rule::ALL {
        let lesson = Rulebook::built_in().lesson(rule);
        assert_eq!(lesson.rule(), rule);
        let texts = [lesson.summary(), lesson.idea(), lesson.spot(), lesson.bound(), lesson.mistake()];
        assert!(texts.iter().all(|text| text.ends_with('.')), "{rule}");
        assert!(
            !lesson.kinds().is_empty() && !lesson.examples().is_empty() && !lesson.near_misses().is_empty(),
            "{rule}"
        );
    }
}

/// The search pays no heed to pencil marks, so each marked digit is tried as a given.
fn can_be_finished(mut puzzle: Puzzle) -> bool {
    let marked = puzzle.progress.marks.pop_first();
    let with_given = |cell, digit| {
        let mut puzzle = puzzle.clone();
        puzzle.givens.insert(cell, digit);
        puzzle
    };
    // A search that gives up has shown nothing.
    !solve(&puzzle, &Options::default()).solutions().is_empty()
        && marked.is_none_or(|(cell, marks)| marks.iter().any(|digit| can_be_finished(with_given(cell, digit))))
}

#[test]
fn marks_that_lack_the_right_digit_cannot_be_finished() {
    let marked = |digits: [u8; 2]| {
        let puzzle: Puzzle = "3/ A1 B1\n2 C1\n5+ A2 A3\n3x B2 C2\n1- B3 C3".parse().unwrap();
        puzzle.with_progress(Progress::default().with_marks("r3c3".parse().unwrap(), digits.into_iter().collect()))
    };
    assert!(can_be_finished(marked([1, 2]).unwrap()));
    assert!(!can_be_finished(marked([2, 3]).unwrap()));
}

#[test]
fn every_position_can_be_finished() {
    for &rule in Rule::ALL {
        let lesson = Rulebook::built_in().lesson(rule);
        for example in lesson.examples().iter().chain(lesson.near_misses()) {
            let mut puzzle = example.puzzle().clone();
            puzzle.givens.append(&mut puzzle.progress.digits);
            assert!(can_be_finished(puzzle), "{rule}: {}", example.note());
        }
    }
}

#[test]
fn every_example_shows_its_rule() {
    for &rule in Rule::ALL {
        let worded = |example: &Example| {
            let reports = [Style::Sentences, Style::Forum].map(|style| example.report_in(style));
            assert!(reports[0].steps().iter().any(|step| step.rule() == rule), "{rule}: {}", example.note());
            reports.iter().map(proved_moves).collect::<String>()
        };
        let examples: Vec<String> = Rulebook::built_in().lesson(rule).examples().iter().map(worded).collect();
        pin("rules", rule.id(), &examples.join("\n"));
    }
}

#[test]
fn no_near_miss_shows_its_rule() {
    for &rule in Rule::ALL {
        for example in Rulebook::built_in().lesson(rule).near_misses() {
            assert_eq!(proved_moves(&example.report()), "", "{rule}: {}", example.note());
        }
    }
}
