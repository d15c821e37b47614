//! The table of many grades: its rows, and the closing histogram.

use std::collections::BTreeMap;
use std::fmt;

use cagewise::{Grade, Kind, Level, Puzzle, Report, printable};
use csv::{QuoteStyle, WriterBuilder};
use serde_json::json;

use super::args::Format;
use super::input::Unreadable;
use super::outcome;

const CSV_HEAD: &str = "puzzle,source,kind,size,verdict,level,score,hardest,guesses,message,scale,custom_rules\n";
const TABLE_HEAD: [&str; 6] = ["Level", "Score", "Hardest rule", "Guesses", "Grid", "Puzzle"];
/// How many puzzles the summary names for each kind of trouble. The rest are counted, so memory stays constant.
const NAMED: usize = 20;
const LONGEST_BAR: u64 = 40;

/// One puzzle of a book.
pub struct Entry {
    name: Option<String>,
    place: String,
    /// Or why the puzzle could not be read.
    result: Result<(Kind, u8, Report), String>,
}

impl Entry {
    pub fn new(place: String, puzzle: &Puzzle, report: Report) -> Self {
        let name = puzzle.id().or(puzzle.title()).map(String::from);
        Self { name, place, result: Ok((puzzle.kind(), puzzle.size(), report)) }
    }

    pub fn unreadable(place: String, why: &Unreadable) -> Self {
        Self { name: why.id().map(String::from), place, result: Err(why.message()) }
    }

    pub fn grade(&self) -> Option<&Grade> {
        self.report()?.grade()
    }

    pub fn head(format: Format) -> String {
        match format {
            Format::Csv => CSV_HEAD.into(),
            Format::Markdown => line(format, TABLE_HEAD) + "|---|--:|---|--:|---|---|\n",
            _ => line(format, TABLE_HEAD),
        }
    }

    pub fn row(&self, format: Format) -> String {
        let graded = |field: fn(&Grade) -> String| self.grade().map(field).unwrap_or_default();
        let (level, hardest) = (graded(|grade| grade.level().to_string()), graded(|grade| grade.hardest().to_string()));
        let guesses = graded(|grade| grade.guesses().to_string());
        let (kind, size) = match self.result {
            Ok((kind, size, _)) => (json!(kind).as_str().unwrap_or_default().to_owned(), size.to_string()),
            Err(_) => Default::default(),
        };
        if format == Format::Csv {
            let verdict = self.report().map_or("error".into(), |report| report.verdict().to_string());
            let message =
                self.result.as_ref().map_or_else(String::as_str, |(.., report)| report.message().unwrap_or(""));
            let score = graded(|grade| grade.score().to_string());
            let scale = graded(|grade| grade.scale_version().to_string());
            let custom = graded(|grade| grade.has_custom_rules().to_string());
            return csv([
                self.name(),
                &self.place,
                &kind,
                &size,
                &verdict,
                &level,
                &score,
                &hardest,
                &guesses,
                message,
                &scale,
                &custom,
            ]);
        }
        let grid = if size.is_empty() { size } else { format!("{kind} {size}") };
        let (score, name) = (graded(|grade| format!("{:.2}", grade.score())), printable(self.name()));
        match self.trouble().filter(|_| self.grade().is_none()) {
            Some(trouble) => line(format, ["-", "-", &format!("({})", trouble.to_lowercase()), "-", &grid, &name]),
            None => line(format, [&level, &score, &hardest, &guesses, &grid, &name]),
        }
    }

    fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.place)
    }

    fn report(&self) -> Option<&Report> {
        self.result.as_ref().ok().map(|(.., report)| report)
    }

    fn trouble(&self) -> Option<&'static str> {
        let Some(report) = self.report() else { return Some("Unreadable") };
        outcome::trouble(report).or(report.grade().filter(|grade| grade.guesses() > 0).map(|_| "Guess needed"))
    }
}

/// The name comes last, so that rows line up without waiting for the longest.
fn line(format: Format, [level, score, hardest, guesses, grid, name]: [&str; 6]) -> String {
    if format == Format::Markdown {
        return format!("| {level} | {score} | {hardest} | {guesses} | {grid} | {} |\n", markdown(name));
    }
    format!("{level:8} {score:>7}  {hardest:23} {guesses:>7}  {grid:12}  {name}\n")
}

/// Text that Markdown shows as it is.
pub fn markdown(text: &str) -> String {
    let is_markup = |c: char| c.is_ascii_punctuation() && !"-.,:;/()".contains(c);
    printable(text).chars().flat_map(|c| is_markup(c).then_some('\\').into_iter().chain([c])).collect()
}

fn csv<const N: usize>(fields: [&str; N]) -> String {
    // A spreadsheet would run a field that starts like a formula, and in some countries splits a row at semicolons.
    let guard = |text: &str| if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let style =
        if fields.iter().any(|text| text.contains(';')) { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut row = Vec::new();
    let fields = fields.map(printable).map(|text| format!("{}{text}", guard(&text)));
    WriterBuilder::new().quote_style(style).from_writer(&mut row).write_record(fields).expect("memory takes any row");
    String::from_utf8_lossy(&row).into_owned()
}

/// How many puzzles are at each level, and which are broken or need a guess.
#[derive(Default)]
pub struct Histogram {
    puzzles: u64,
    levels: BTreeMap<Level, u64>,
    /// The version of the scale, and whether the rules were other than its own.
    scale: Option<(u32, bool)>,
    troubles: BTreeMap<&'static str, (usize, Vec<String>)>,
}

impl Histogram {
    pub fn add(&mut self, entry: &Entry) {
        self.puzzles += 1;
        if let Some(grade) = entry.grade() {
            *self.levels.entry(grade.level()).or_default() += 1;
            self.scale = Some((grade.scale_version(), grade.has_custom_rules()));
        }
        if let Some(trouble) = entry.trouble() {
            let (count, names) = self.troubles.entry(trouble).or_default();
            *count += 1;
            names.extend((*count <= NAMED).then(|| printable(entry.name()).into_owned()));
        }
    }

    pub fn puzzles(&self) -> u64 {
        self.puzzles
    }
}

impl fmt::Display for Histogram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (most, width) = (self.levels.values().copied().fold(1, u64::max), self.puzzles.to_string().len());
        let scale = self.scale.map(|(version, custom)| {
            format!(", on version {version} of the scale{}", if custom { ", but with changed rules" } else { "" })
        });
        writeln!(f, "{} puzzles{}", self.puzzles, scale.unwrap_or_default())?;
        for level in Level::ALL {
            let count = self.levels.get(level).copied().unwrap_or(0);
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            writeln!(f, "{}", format!("  {level:8}  {count:width$}  {bar}").trim_end())?;
        }
        for (trouble, (count, names)) in &self.troubles {
            let more = if *count > names.len() { format!(" and {} more", count - names.len()) } else { String::new() };
            writeln!(f, "{trouble} ({count}): {}{more}", names.join(", "))?;
        }
        Ok(())
    }
}
