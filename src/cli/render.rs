//! `cagewise render`.

use std::num::NonZero;
use std::path::Path;

use cagewise::render::{self, Booklet, Picture};
use cagewise::{Options, Position, Puzzle, Report, Verdict};
use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::args::{Batch, Guessing, Ladder, Wording};
use super::console::Console;
use super::input::{self, Item, Puzzles, Source};
use super::outcome::{self, Failure, Outcome, Status};

#[derive(Args)]
pub struct Render {
    /// A picture, a walkthrough or a booklet [default: by the suffix of --output, else svg]
    #[arg(short, long, alias = "format", ignore_case = true)]
    to: Option<Target>,
    /// Keep every deduction, not only those that the solution rests on
    #[arg(long)]
    full: bool,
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
}

#[derive(Args)]
#[group(multiple = false)]
#[command(next_help_heading = "SVG")]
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
    /// The size of the pages [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    Svg,
    #[value(alias = "htm")]
    Html,
    Pdf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    A5,
    Letter,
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
        let sources = Source::all(&self.batch.files)?;
        let mut all = Vec::new();
        let work = |item: &Item<'_>| self.work(item, target, &options);
        Puzzles::of(&self.batch, &sources, console).map(work, |(worked, outcome)| {
            all.extend(worked);
            console.emit("", outcome)
        })?;
        let bytes = match target {
            _ if all.is_empty() => return Ok(()),
            Target::Svg => {
                match &all.iter().map(|worked| self.subject.picture(worked)).try_collect::<_, Vec<_>, _>()?[..] {
                    [only] => render::svg(only).into(),
                    several => render::svg_sheet(several).into(),
                }
            }
            Target::Html => render::html(&all.into_iter().flat_map(|it| it.report).collect_vec(), &options).into(),
            Target::Pdf => {
                let names = all.iter().filter_map(|Worked { puzzle, .. }| puzzle.title().or(puzzle.id()));
                console.tell(self.pages.title.as_deref().into_iter().chain(names).filter_map(unprintable).join(""))?;
                self.pages.booklet(&all).to_pdf()
            }
        };
        Ok(console.emit("", Outcome::new(Status::Fine, bytes))?)
    }

    fn target(&self, console: &Console, output: Option<&Path>) -> Result<Target, Failure> {
        let by_suffix = || Target::from_str(output?.extension()?.to_str()?, true).ok();
        let target = self.to.or_else(by_suffix).unwrap_or(Target::Svg);
        let Pages { title, per_page, paper, no_answers } = &self.pages;
        if target != Target::Svg && (self.subject.is_step() || self.subject.solution) {
            Err(Failure::usage("--step, --move and --solution are for --to svg"))
        } else if target != Target::Pdf && (title.is_some() || per_page.is_some() || paper.is_some() || *no_answers) {
            Err(Failure::usage("--title, --per-page, --paper and --no-answers are for --to pdf"))
        } else if target == Target::Pdf && console.is_terminal() {
            Err(Failure::usage("a PDF is not for the terminal: name a file with --output"))
        } else {
            Ok(target)
        }
    }

    fn work(&self, item: &Item<'_>, target: Target, options: &Options) -> (Option<Worked>, Outcome) {
        let reading = match item.read() {
            Ok(reading) => reading,
            Err(unreadable) => return (None, Outcome::new(Status::BadInput, "").after(&unreadable.notes())),
        };
        let (mut notes, puzzle) = (input::notes(&reading), reading.into_puzzle());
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

/// A note, if the PDF's fonts cannot show the whole title.
fn unprintable(title: &str) -> Option<String> {
    let lacks_some = !Booklet::can_print(title);
    let title = cagewise::printable(title);
    lacks_some
        .then(|| outcome::note(format_args!("the PDF's font lacks characters of \"{title}\", and prints ? for them")))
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
        let booklet = Booklet::new().paper(match self.paper {
            Some(Paper::A4) | None => render::Paper::A4,
            Some(Paper::A5) => render::Paper::A5,
            Some(Paper::Letter) => render::Paper::Letter,
        });
        let booklet = self.title.iter().fold(booklet, Booklet::title);
        let mut booklet = self.per_page.into_iter().fold(booklet, Booklet::per_page);
        for Worked { puzzle, report, graded } in all {
            let solved = report.as_ref().filter(|report| report.verdict() == Verdict::Unique && !self.no_answers);
            booklet.add(puzzle, graded.as_ref().and_then(Report::grade), solved.and_then(|it| it.solutions().first()));
        }
        booklet
    }
}
