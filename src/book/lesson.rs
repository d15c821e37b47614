//! A lesson's text with its worked pictures, and the answers to its exercises.

use itertools::Itertools;

use super::{Entry, Section};
use crate::generate::practice;
use crate::model::Puzzle;
use crate::options::Options;
use crate::render::Picture;
use crate::render::pdf::Press;
use crate::report::Report;
use crate::rulebook::{Example, Lesson, Rulebook};
use crate::solver::Solver;
use crate::step::{Position, Rule, Step};
use crate::text;
use crate::wording::Move;

const KEY: &str = "The cell r2c5 is in row 2, column 5. Shading shows what a step uses, and stripes a hidden cage. A \
    ringed digit is being placed, and one that is struck through is ruled out.";
/// The room for the label of a line.
const INDENT: f32 = 26.0;
/// The side of an exercise's finished grid, over that of its step.
const ANSWER_SHARE: f32 = 0.5;
/// How many of the rules that were left out are named.
const MOST_NAMED: usize = 4;

pub(super) fn teach<'a>(press: &mut Press<'a>, lesson: &'a Lesson, section: &Section) {
    press.prose(lesson.summary());
    passage(press, "The idea", lesson.idea());
    passage(press, "How to spot it", lesson.spot());
    passage(press, "Reading the pictures", KEY);
    worked(press, "A worked example", lesson.rule(), lesson.examples(), section);
    worked(press, "A near miss", lesson.rule(), lesson.near_misses(), section);
    passage(press, "The usual mistake", lesson.mistake());
}

/// What to do with the exercises.
pub(super) fn task(lesson: &Lesson, entries: &[Entry]) -> String {
    let task = format!("Find the step that the lesson teaches ({}), then finish the grid.", lesson.name());
    let book = Rulebook::built_in();
    let others = entries.iter().flat_map(|entry| practice::rules_left_out(&entry.puzzle)).unique();
    let others = others.sorted_by_key(|&rule| book.rank(rule)).take(MOST_NAMED).map(|rule| book.name(rule)).join("; ");
    if others.is_empty() {
        task
    } else {
        format!("{task} Leave out the techniques that would do instead ({others}…).")
    }
}

/// The exercise without its pencil marks, if the rule's first step is open without them. Marks leave no room to write.
pub(super) fn unmarked(puzzle: &Puzzle, rule: Rule, report: &Report, options: &Options) -> Option<Box<Puzzle>> {
    let step = report.steps().iter().find(|step| step.rule() == rule)?;
    let mut bare = puzzle.clone();
    bare.progress.marks.clear();
    let is_same =
        |open: Step| open.uses() == step.uses() && open.places().eq(step.places()) && open.facts() == step.facts();
    // What a step strikes out is no news to one who has pencilled nothing in.
    let is_open = step.removes().next().is_none()
        && Solver::new(&bare, &options.clone().only([rule])).moves().any(|open| is_same(open.step()));
    is_open.then(|| Box::new(bare))
}

fn passage(press: &mut Press<'_>, heading: &str, text: &str) {
    if !text.is_empty() {
        press.subheading(heading, 0.0);
        press.prose(text);
    }
}

/// The examples of the exercises' kind, or else the others under the name of theirs.
fn worked<'a>(press: &mut Press<'a>, heading: &str, rule: Rule, examples: &'a [Example], section: &Section) {
    let is_alike = |example: &&Example| section.kind().is_none_or(|kind| kind == example.puzzle().kind);
    for example in examples.iter().max_set_by_key(is_alike) {
        let (puzzle, report) = (example.puzzle(), example.report_in(section.style));
        let (picture, _) = first_use(puzzle, &report, rule);
        let kind = if is_alike(&example) { String::new() } else { format!(", in a {}", text::kind_name(puzzle.kind)) };
        press.subheading(&format!("{heading}{kind}"), press.figure_side(&picture, 0.0));
        press.prose(example.note());
        press.figure(picture, None);
        say(press, &report.moves());
    }
}

pub(super) fn answer<'a>(press: &mut Press<'a>, rule: Rule, number: usize, entry: &'a Entry) {
    let Some(report) = &entry.walkthrough else { return };
    let (picture, step) = first_use(&entry.puzzle, report, rule);
    // What follows from a step that places no digit rests on the marks.
    let places = step.is_some_and(|step| report.steps()[step].places().next().is_some());
    let picture = if places && entry.unmarked.is_some() { picture.without_marks() } else { picture };
    press.subheading(&format!("Exercise {number}"), press.figure_side(&picture, ANSWER_SHARE));
    press.figure(picture, Some((Picture::answer(&entry.puzzle, &entry.answer), ANSWER_SHARE)));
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
    if let [only] = moves
        && only.lines().iter().all(|line| line.label().is_empty() && !line.is_inner())
    {
        return only.lines().iter().for_each(|line| press.prose(line.text()));
    }
    for turn in moves {
        for (index, line) in turn.lines().iter().enumerate() {
            let is_cited = !line.is_inner() && (index == 0 || !line.label().is_empty());
            let label = if is_cited { format!("{}{}", turn.number(), line.label()) } else { String::new() };
            press.item(&label, if line.is_inner() { 1.5 * INDENT } else { INDENT }, line.text());
        }
    }
}
