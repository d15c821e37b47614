//! The commands that make pages to print, and the flags that they share with `render`.

pub mod book;
pub mod lesson;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use cagewise::Options;
use cagewise::book::{BookError, Entry, Section};
use cagewise::render::{Design, FontFile, Gutter, PageSize};
use clap::{Args, ValueHint};
use itertools::Itertools;

use super::args::Threads;
use super::batch;
use super::console::Console;
use super::outcome::{self, Failure, Status};

/// The largest fonts for Chinese are about half of this.
const FONT_BYTES: u64 = 64 << 20;

#[derive(Args)]
#[command(next_help_heading = "Pages")]
pub struct Look {
    /// The size of the pages: a4, a5, a6, b5, letter, inches such as 6x9, or such as 156x234mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    pub paper: Option<PageSize>,
    /// What the inner margin gains for the binding, such as 0.25in or 6mm
    #[arg(long, value_name = "WIDTH")]
    pub gutter: Option<Gutter>,
    /// Set text in 16 points, with grids to match
    #[arg(long)]
    pub large_print: bool,
    /// Give each cage a pale colour
    #[arg(long)]
    pub tint: bool,
    /// A TrueType or OpenType font to embed; repeat it for a bold one, or for more scripts
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub font: Vec<PathBuf>,
}

impl Look {
    pub fn apply(&self, design: Design) -> Result<Design, Failure> {
        let design = self.gutter.into_iter().fold(self.paper.into_iter().fold(design, Design::paper), Design::gutter);
        let design = if self.large_print { design.large_print(true) } else { design };
        let design = if self.tint { design.tinted(true) } else { design };
        self.font.iter().try_fold(design, |design, path| match font(path) {
            Ok(font) => Ok(design.font(font)),
            Err(why) => Err(Failure::usage(format_args!("--font {}: {why}", path.display()))),
        })
    }
}

fn font(path: &Path) -> io::Result<FontFile> {
    let (mut file, mut bytes) = (File::open(path)?.take(FONT_BYTES), Vec::new());
    file.read_to_end(&mut bytes)?;
    if file.limit() == 0 {
        return Err(io::Error::other(format!("it is {} MiB or longer", FONT_BYTES >> 20)));
    }
    FontFile::new(bytes).map_err(io::Error::other)
}

/// Refuses to put a PDF on the terminal, or in a file that is named as a picture or a page.
pub fn check_destination(console: &Console, output: Option<&Path>) -> Result<(), Failure> {
    if console.is_terminal() {
        return Err(Failure::usage("a PDF is not for the terminal: name a file with --output"));
    }
    match output.and_then(super::render::suffix).filter(|suffix| suffix != "pdf") {
        Some(suffix) => Err(Failure::usage(format_args!("this makes a PDF, and --output ends in .{suffix}"))),
        None => Ok(()),
    }
}

/// A note for each of these that the fonts cannot show whole.
pub fn unprintable<'t>(design: &Design, titles: impl IntoIterator<Item = &'t str>) -> String {
    let note =
        |title| outcome::note(format_args!("the PDF's font lacks characters of \"{title}\", and prints ? for them"));
    design.unprintable(titles).into_iter().map(cagewise::printable).map(note).join("")
}

/// Fills a dealt section on every thread, and stops at the first puzzle that cannot be made.
fn deal(section: &mut Section, options: &Options, threads: &Threads, console: &Console) -> Result<(), BookError> {
    let (count, mut dealt) = (section.count(), Vec::new());
    let take = |entry: Result<Entry, BookError>| {
        let going_on = if entry.is_ok() { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) };
        dealt.push(entry);
        console.progress(dealt.len() as u64, Some((dealt.len() as u64, count)));
        going_on
    };
    // The only failure is the one that `dealt` ends with.
    let _ = batch::in_order(threads.jobs(), 0..count, |index| section.deal(index, options), take);
    dealt.into_iter().try_for_each(|entry| entry.map(|entry| section.add(entry)))
}

fn status(error: &BookError) -> Status {
    if error.is_out_of_work() { Status::OutOfWork } else { Status::BadInput }
}
