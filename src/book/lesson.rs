//! A lesson's text with its worked pictures, and the answers to its exercises.

use super::Entry;
use crate::model::Puzzle;
use crate::render::Picture;
use crate::render::pdf::Press;
use crate::report::Report;
use crate::rulebook::{Example, Lesson};
use crate::step::{Position, Rule};
use crate::wording::Move;

const KEY: &str = "The cell r2c5 is in row 2, column 5. Shading shows what a step uses, and stripes a hidden cage. A \
    ringed digit is being placed, and one that is struck through is ruled out.";
/// The room for the label of a line.
const INDENT: f32 = 26.0;

pub(super) fn teach<'a>(press: &mut Press<'a>, lesson: &'a Lesson) {
    press.prose(lesson.summary());
    passage(press, "The idea", lesson.idea());
    passage(press, "How to spot it", lesson.spot());
    passage(press, "Reading the pictures", KEY);
    lesson.examples().iter().for_each(|example| worked(press, "A worked example", lesson.rule(), example));
    lesson.near_misses().iter().for_each(|example| worked(press, "A near miss", lesson.rule(), example));
    passage(press, "The usual mistake", lesson.mistake());
}

fn passage(press: &mut Press<'_>, heading: &str, text: &str) {
    if !text.is_empty() {
        press.subheading(heading, 0.0);
        press.prose(text);
    }
}

fn worked<'a>(press: &mut Press<'a>, heading: &str, rule: Rule, example: &'a Example) {
    let (puzzle, report) = (example.puzzle(), example.report());
    press.subheading(heading, press.figure_side(puzzle.size));
    press.prose(example.note());
    press.figure(first_use(puzzle, &report, rule).0, None);
    say(press, &report.moves());
}

pub(super) fn answer<'a>(press: &mut Press<'a>, rule: Rule, number: usize, entry: &'a Entry) {
    let Some(report) = &entry.walkthrough else { return };
    let (picture, step) = first_use(&entry.puzzle, report, rule);
    press.subheading(&format!("Exercise {number}"), press.figure_side(entry.puzzle.size));
    press.figure(picture, Some((Picture::answer(&entry.puzzle, &entry.answer), 0.5)));
    // A move may cite those before it.
    let moves = report.moves();
    say(press, &moves[..moves.partition_point(|turn| step.is_some_and(|step| turn.steps().start <= step))]);
}

/// The rule's first step and its index, or else the position as it stands.
fn first_use<'p>(puzzle: &'p Puzzle, report: &Report, rule: Rule) -> (Picture<'p>, Option<usize>) {
    let (steps, mut position) = (report.steps(), Position::start(puzzle));
    let Some(index) = steps.iter().position(|step| step.rule() == rule) else {
        return (Picture::position(&position), None);
    };
    steps[..index].iter().for_each(|step| position.apply(step));
    (Picture::step(&position, &steps[index]), Some(index))
}

fn say(press: &mut Press<'_>, moves: &[Move]) {
    for turn in moves {
        for line in turn.lines() {
            let label = if line.is_inner() { String::new() } else { format!("{}{}", turn.number(), line.label()) };
            press.item(&label, if line.is_inner() { 1.5 * INDENT } else { INDENT }, line.text());
        }
    }
}
