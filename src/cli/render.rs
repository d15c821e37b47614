//! `cagewise render`.

use std::num::NonZero;
use std::path::Path;

use cagewise::render::{self, Booklet, Design, Picture};
use cagewise::{Options, Position, Puzzle, Report, Verdict};
use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::args::{Batch, Guessing, Ladder, Style, Wording};
use super::console::Console;
use super::input::{Item, Puzzles, Source};
use super::outcome::{self, Failure, Outcome, Status};
use super::print::{self, Look};

#[derive(Args)]
pub struct Render {
    /// A picture, a walkthrough or a booklet [default: by the suffix of --output, else svg]
    #[arg(short, long, alias = "format", ignore_case = true)]
    to: Option<Target>,
    /// Keep every deduction, not only those that the solution rests on
    #[arg(long)]
    full: bool,
    /// The width of a PNG [default: 1200]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(100..=8000))]
    width: Option<u16>,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    ladder: Ladder,
    #[command(flatten)]
    guessing: Guessing,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    pages: Pages,
    #[command(flatten)]
    look: Look,
}

#[derive(Args)]
#[group(multiple = false)]
#[command(next_help_heading = "SVG and PNG")]
struct Subject {
    /// Draw this step, as `explain --format log` numbers them
    #[arg(long, value_name = "N")]
    step: Option<NonZero<usize>>,
    /// Draw the main step of this move, as the walkthrough numbers them
    #[arg(long = "move", value_name = "N")]
    turn: Option<NonZero<usize>>,
    /// Draw the solution
    #[arg(long)]
    solution: bool,
}

#[derive(Args)]
#[command(next_help_heading = "PDF")]
struct Pages {
    /// The heading of every page [default: the kind of the puzzles]
    #[arg(long)]
    title: Option<String>,
    /// How many puzzles a page holds, from 1 to 12 [default: as many as leave room for pencil marks]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: Option<u8>,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    Svg,
    Png,
    #[value(alias = "htm")]
    Html,
    Pdf,
}

impl Target {
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }
}

/// The file's suffix in lower case, if it is that of a picture, a page or a document.
pub fn suffix(file: &Path) -> Option<String> {
    const KNOWN: &str = "svg png html htm pdf jpg jpeg gif webp bmp tif tiff eps ps docx epub";
    let suffix = file.extension()?.to_str()?.to_lowercase();
    KNOWN.split(' ').contains(&suffix.as_str()).then_some(suffix)
}

/// A puzzle, with as much as the target needs to know about it.
struct Worked {
    puzzle: Puzzle,
    /// Its solutions, and its steps where they are drawn.
    report: Option<Report>,
    graded: Option<Report>,
}

impl Render {
    pub fn run(&self, console: &Console, output: Option<&Path>) -> Result<(), Failure> {
        let target = self.target(console, output)?;
        let options = self.wording.apply(self.ladder.options()?).full(self.full).guess(!self.guessing.no_guess);
        let design = self.look.apply(Design::default())?;
        let sources = Source::all(&self.batch.files)?;
        let mut all = Vec::new();
        let work = |item: &Item<'_>| self.work(item, target, &options);
        Puzzles::of(&self.batch, &sources, console).map(work, |(worked, outcome)| {
            all.extend(worked);
            console.emit("", outcome)
        })?;
        let bytes = match target {
            _ if all.is_empty() => return Ok(()),
            Target::Svg | Target::Png => self.pictures(&all, target)?,
            Target::Html => render::html(&all.into_iter().flat_map(|it| it.report).collect_vec(), &options).into(),
            Target::Pdf => {
                let names = all.iter().filter_map(|Worked { puzzle, .. }| puzzle.title().or(puzzle.id()));
                console.tell(print::unprintable(&design, self.pages.title.as_deref().into_iter().chain(names)))?;
                self.pages.booklet(&all).design(design).to_pdf()
            }
        };
        Ok(console.emit("", Outcome::new(Status::Fine, bytes))?)
    }

    fn pictures(&self, all: &[Worked], target: Target) -> Result<Vec<u8>, Failure> {
        let pictures = all.iter().map(|worked| self.subject.picture(worked));
        let pictures: Vec<_> = pictures.map_ok(|it| it.tinted(self.look.tint).captioned(true)).try_collect()?;
        match (&pictures[..], target) {
            ([only], Target::Png) => Ok(render::png(only, self.width.unwrap_or(1200))),
            (_, Target::Png) => Err(Failure::usage(format_args!(
                "a PNG holds one puzzle, and there are {}: use --to svg or --to pdf",
                pictures.len()
            ))),
            ([only], _) => Ok(render::svg(only).into()),
            (several, _) => Ok(render::svg_sheet(several).into()),
        }
    }

    fn target(&self, console: &Console, output: Option<&Path>) -> Result<Target, Failure> {
        let suffix = output.and_then(suffix);
        let named = suffix.as_deref().map(|suffix| (suffix, Target::from_str(suffix, true).ok()));
        let target = match (self.to, named) {
            (to, None) => to.unwrap_or(Target::Svg),
            (to, Some((_, Some(target)))) if to.is_none_or(|to| to == target) => target,
            (to, Some((suffix, _))) => {
                let made = to.map_or("svg, png, html or pdf".into(), Target::name);
                return Err(Failure::usage(format_args!("this makes {made}, and --output ends in .{suffix}")));
            }
        };
        if let Some((flag, place)) = self.stray_flag(target) {
            Err(Failure::usage(format_args!("{flag} does not apply to this {}: it is for {place}", target.name())))
        } else if matches!(target, Target::Pdf | Target::Png) && console.is_terminal() {
            let name = target.name().to_uppercase();
            Err(Failure::usage(format_args!("a {name} is not for the terminal: name a file with --output")))
        } else {
            Ok(target)
        }
    }

    /// The first flag that would have no effect, and what it is for.
    fn stray_flag(&self, target: Target) -> Option<(&'static str, &'static str)> {
        let Self { subject, pages, look, ladder, .. } = self;
        let (is_html, is_pdf, is_step) = (target == Target::Html, target == Target::Pdf, subject.is_step());
        let picture = (!is_html && !is_pdf, "--to svg and --to png");
        let pdf = (is_pdf, "--to pdf");
        let steps = (is_html || is_step, "--to html, --step and --move");
        let rules = (steps.0 || is_pdf, "--to html, --to pdf, --step and --move");
        let flags = [
            ("--step", subject.step.is_some(), picture),
            ("--move", subject.turn.is_some(), picture),
            ("--solution", subject.solution, picture),
            ("--width", self.width.is_some(), (target == Target::Png, "--to png")),
            ("--tint", look.tint, (!steps.0, "puzzles and solutions, since a step has shading of its own")),
            ("--title", pages.title.is_some(), pdf),
            ("--per-page", pages.per_page.is_some(), pdf),
            ("--no-answers", pages.no_answers, pdf),
            ("--paper", look.paper.is_some(), pdf),
            ("--gutter", look.gutter.is_some(), pdf),
            ("--large-print", look.large_print, pdf),
            ("--font", !look.font.is_empty(), pdf),
            ("--style", !matches!(self.wording.style, Style::Sentences), (is_html, "--to html")),
            ("--full", self.full, steps),
            ("--only", ladder.only.is_some(), rules),
            ("--up-to", ladder.up_to.is_some(), rules),
            ("--rules", ladder.book.rules.is_some(), rules),
            ("--no-guess", self.guessing.no_guess, rules),
            ("--max-work", ladder.work.max_work.is_some(), (rules.0 || subject.solution, "output that needs solving")),
        ];
        flags.into_iter().find_map(|(flag, is_given, (applies, place))| (is_given && !applies).then_some((flag, place)))
    }

    fn work(&self, item: &Item<'_>, target: Target, options: &Options) -> (Option<Worked>, Outcome) {
        let reading = match item.read() {
            Ok(reading) => reading,
            Err(unreadable) => return (None, Outcome::new(Status::BadInput, "").after(&unreadable.notes())),
        };
        let (mut notes, puzzle) = (item.notes(&reading), reading.into_puzzle());
        let report = if target == Target::Html || self.subject.is_step() {
            Some(cagewise::explain(&puzzle, options))
        } else {
            (target == Target::Pdf || self.subject.solution).then(|| cagewise::solve(&puzzle, options))
        };
        let graded = (target == Target::Pdf).then(|| cagewise::grade(&puzzle, options));
        let worst = report.iter().chain(&graded).max_by_key(|report| Status::of(report));
        if let Some(trouble) = worst.and_then(outcome::trouble) {
            notes += &outcome::note(format_args!("{}: {}", item.place(), trouble.to_lowercase()));
        }
        let outcome = Outcome::new(worst.map_or(Status::Fine, Status::of), "").after(&notes);
        let undrawable = self.subject.solution && report.as_ref().is_some_and(|report| report.solutions().is_empty());
        ((!undrawable).then_some(Worked { puzzle, report, graded }), outcome)
    }
}

impl Subject {
    fn is_step(&self) -> bool {
        self.step.is_some() || self.turn.is_some()
    }

    fn picture<'w>(&self, Worked { puzzle, report, .. }: &'w Worked) -> Result<Picture<'w>, Failure> {
        let Some(report) = report else { return Ok(Picture::puzzle(puzzle)) };
        let (steps, moves) = (report.steps(), report.moves());
        let beyond = |what, count| Failure::usage(format_args!("the walkthrough has only {count} {what}"));
        let index = match (self.step, self.turn) {
            (Some(step), _) => step.get() - 1,
            (_, Some(number)) => {
                let turn = moves.get(number.get() - 1).ok_or_else(|| beyond("moves", moves.len()))?;
                turn.steps().find(|&index| steps[index].rule() == turn.rule()).unwrap_or(turn.steps().start)
            }
            _ => return Ok(Picture::solution(puzzle, &report.solutions()[0])),
        };
        let step = steps.get(index).ok_or_else(|| beyond("steps", steps.len()))?;
        let mut position = Position::start(puzzle);
        steps[..index].iter().for_each(|step| position.apply(step));
        Ok(Picture::step(&position, step))
    }
}

impl Pages {
    fn booklet(&self, all: &[Worked]) -> Booklet {
        let booklet = self.title.iter().fold(Booklet::new(), Booklet::title);
        let mut booklet = self.per_page.into_iter().fold(booklet, Booklet::per_page);
        for Worked { puzzle, report, graded } in all {
            let solved = report.as_ref().filter(|report| report.verdict() == Verdict::Unique && !self.no_answers);
            booklet.add(puzzle, graded.as_ref().and_then(Report::grade), solved.and_then(|it| it.solutions().first()));
        }
        booklet
    }
}
