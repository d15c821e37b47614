//! The parts of a book, in their order.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Book, Entry, Front, Section, lesson};
use crate::model::{Kind, Puzzle};
use crate::options::Options;
use crate::render::pdf::{BODY, Listed, Press, STRONG, footnotes, how_to_play, largest};
use crate::render::scene::Font;
use crate::render::{Design, Picture};
use crate::rulebook::Rulebook;
use crate::solve::solve;
use crate::text;

const RULES: &str = "How to play";
const HINTS: &str = "Hints";
const ANSWERS: &str = "Answers";

/// A section with its puzzles numbered.
struct Part<'a> {
    section: &'a Section,
    title: String,
    listed: Vec<Listed<'a>>,
}

impl Book {
    pub(super) fn press<'a>(&'a self, design: &'a Design) -> Press<'a> {
        let (mut press, parts) = (Press::new(design), self.parts());
        let Some(front) = &self.front else {
            parts.iter().for_each(|part| part.set(&mut press, &footnotes(&part.listed)));
            set_answers(&mut press, &parts);
            return press;
        };
        front.set(&mut press);
        let has_puzzles = self.entries().next().is_some();
        let (hints, answers) = (self.hints && has_puzzles, self.answers && has_puzzles);
        press.part("Contents");
        press.page("Contents");
        let names = has_puzzles.then(|| RULES.into()).into_iter().chain(parts.iter().map(Part::in_contents));
        let names = names.chain(hints.then(|| HINTS.into())).chain(answers.then(|| ANSWERS.into()));
        let references = names.map(|name: String| press.reference(&name)).collect_vec();
        let mut starts = Vec::new();
        if has_puzzles {
            starts.push(press.part(RULES));
            self.rules(&mut press);
        }
        for part in &parts {
            starts.push(press.part(&part.title));
            part.set(&mut press, &[]);
        }
        if hints {
            starts.push(press.part(HINTS));
            self.hints(&mut press);
        }
        if answers {
            starts.push(press.part(ANSWERS));
            set_answers(&mut press, &parts);
        }
        references.into_iter().zip(starts).for_each(|(reference, page)| press.refer(reference, page));
        // A printer counts in leaves.
        if press.pages.len() % 2 == 1 {
            press.bare_page(0.0);
        }
        press
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(Section::entries)
    }

    fn parts(&self) -> Vec<Part<'_>> {
        let mut numbers = 1..;
        let parts = self.sections.iter().map(|section| {
            let listed = section.entries().iter().zip(&mut numbers).map(|(entry, number)| Listed {
                number,
                puzzle: entry.unmarked.as_deref().unwrap_or(&entry.puzzle),
                level: Some(entry.level),
                facts: vec![entry.level.to_string()],
                answer: Some(&entry.answer),
            });
            Part { section, title: section.title(), listed: listed.collect() }
        });
        parts.collect()
    }

    fn rules(&self, press: &mut Press<'_>) {
        press.page(RULES);
        let puzzles = self.entries().map(|entry| &entry.puzzle);
        let plainest_first = puzzles.sorted_by_key(|puzzle| (puzzle.kind, puzzle.houses.regions.is_some()));
        for puzzle in plainest_first.unique_by(|puzzle| puzzle.kind) {
            press.subheading(text::kind_name(puzzle.kind), 0.0);
            press.prose(how_to_play(puzzle));
            let sample = sample(puzzle.kind);
            let solved = Picture::solution(sample, &solve(sample, &Options::default()).solutions()[0]);
            press.figure(Picture::puzzle(sample), Some((solved, 1.0)));
        }
        press.subheading("The puzzles", 0.0);
        press.prose(
            "Each has exactly one solution. The dots above it show its level, from one for beginner to six for extreme.",
        );
        if self.entries().any(|entry| !text::extra_rules(&entry.puzzle).is_empty()) {
            press.prose("Some have extra rules, which stand below their grids.");
        }
    }

    fn hints(&self, press: &mut Press<'_>) {
        let book = Rulebook::built_in();
        press.page(HINTS);
        press.prose(
            "Each hint gives a place to start, the first digit, and the hardest technique that the puzzle needs. The cell \
             r2c5 is in row 2, column 5. Boxes are numbered in reading order, and a 15(3) is a cage of 3 cells \
             that total 15.",
        );
        let indent = BODY.size * (0.65 * self.entries().count().to_string().len() as f32 + 1.0);
        for (number, entry) in (1usize..).zip(self.entries()) {
            press.item(&number.to_string(), indent, &format!("{} Hardest: {}.", entry.hint, book.name(entry.hardest)));
        }
        press.subheading("The techniques", 0.0);
        for rule in self.entries().map(|entry| entry.hardest).unique().sorted_by_key(|&rule| book.rank(rule)) {
            press.definition(&format!("{}.", book.name(rule)), book.lesson(rule).summary());
        }
    }
}

/// A small puzzle that shows the rules of its kind.
pub(super) fn sample(kind: Kind) -> &'static Puzzle {
    static SAMPLES: LazyLock<[Puzzle; 2]> = LazyLock::new(|| {
        let killer = "killer 4\n3 A1 B1\n8 C1 D1 C2\n9 A2 B2 A3\n5 D2 D3\n5 B3 C3\n4 A4\n6 B4 C4 D4";
        let calcudoku = "calcudoku 3\n3/ A1 B1\n2 C1\n5+ A2 A3\n3x B2 C2\n1- B3 C3";
        [killer, calcudoku].map(|text| text.parse().expect("the tests print both samples"))
    });
    &SAMPLES[usize::from(kind != Kind::Killer)]
}

impl Front {
    fn set(&self, press: &mut Press<'_>) {
        press.bare_page(0.22);
        press.centred(&self.title, Font { size: 28.0, ..STRONG }, 10.0);
        press.centred(self.subtitle.as_deref().unwrap_or_default(), Font { size: 14.0, ..BODY }, 40.0);
        press.centred(self.author.as_deref().unwrap_or_default(), Font { size: 14.0, ..STRONG }, 0.0);
        press.bare_page(0.7);
        press.centred(self.notice.as_deref().unwrap_or_default(), Font { size: 9.0, ..BODY }, 0.0);
    }
}

impl<'a> Part<'a> {
    fn in_contents(&self) -> String {
        match &self.listed[..] {
            [] => self.title.clone(),
            [only] => format!("{} (puzzle\u{a0}{})", self.title, only.number),
            [first, .., last] => format!("{} (puzzles\u{a0}{}–{})", self.title, first.number, last.number),
        }
    }

    fn set(&self, press: &mut Press<'a>, footnotes: &[String]) {
        let Section { text, lesson, per_page, .. } = self.section;
        if text.is_some() || lesson.is_some() {
            press.page(&self.title);
            press.prose(text.as_deref().unwrap_or_default());
        }
        let Some(lesson) = lesson else { return press.puzzles(&self.title, &self.listed, *per_page, footnotes) };
        lesson::teach(press, lesson, self.section);
        let notes = [lesson::task(lesson, self.section.entries())].into_iter().chain(footnotes.iter().cloned());
        press.puzzles(&format!("Exercises: {}", self.title), &self.listed, *per_page, &notes.collect_vec());
    }
}

/// The answers of sections with grids of one size run on from page to page. A lesson's have pages of their own.
fn set_answers<'a>(press: &mut Press<'a>, parts: &[Part<'a>]) {
    let size = |part: &Part<'_>| part.section.lesson.is_none().then(|| largest(&part.listed));
    for run in parts.chunk_by(|one, next| size(one).is_some() && size(one) == size(next)) {
        let Part { section, title, listed } = &run[0];
        let Some(lesson) = section.lesson.as_ref().filter(|_| !listed.is_empty()) else {
            press.answers(ANSWERS, &run.iter().flat_map(|part| part.listed.clone()).collect_vec());
            continue;
        };
        press.page(&format!("{ANSWERS}: {title}"));
        for (listed, entry) in listed.iter().zip(section.entries()) {
            lesson::answer(press, lesson.rule(), listed.number, entry);
        }
    }
}
