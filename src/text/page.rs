//! Headings, paragraphs, lists, tables and drawings, written for a terminal or as Markdown.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use textwrap::core::display_width;

use super::grid::Grid;
use crate::printable::printable;

/// Fixed, so that output is the same in every terminal.
const WIDTH: usize = 80;

const NO_BREAK: &str = "\u{a0}";

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const CLUE: Style = AnsiColor::Cyan.on_default();
pub(super) const PLACED: Style = AnsiColor::Green.on_default().bold();
pub(super) const ALERT: Style = AnsiColor::Red.on_default().bold();
pub(super) const KEY: Style = AnsiColor::Magenta.on_default().bold();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Markup {
    #[default]
    Plain,
    Colour,
    Markdown,
}

/// One line of a drawing, in styled pieces.
#[derive(Clone, Default)]
pub(super) struct Line(Vec<(Style, String)>);

impl Line {
    pub fn plain(text: String) -> Self {
        Self::default().with(Style::new(), text)
    }

    pub fn with(mut self, style: Style, text: impl Into<String>) -> Self {
        self.0.push((style, text.into()));
        self
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

/// Text being written. Whatever it is given is shown as it is, and never taken for markup.
pub(super) struct Page {
    markup: Markup,
    text: String,
}

impl Page {
    pub fn new(markup: Markup) -> Self {
        Self { markup, text: String::new() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    pub fn title(&mut self, title: &str) {
        self.heading_of("#", STRONG.underline(), title);
    }

    pub fn heading(&mut self, heading: &str) {
        self.heading_of("##", STRONG, heading);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.lead("", STRONG, text);
    }

    /// Paragraphs parted by empty lines.
    pub fn prose(&mut self, text: &str) {
        for paragraph in text.split("\n\n") {
            self.paragraph(&paragraph.split_whitespace().join(" "));
        }
    }

    /// A paragraph whose first words stand out.
    pub fn lead(&mut self, lead: &str, style: Style, text: &str) {
        self.gap();
        self.wrapped("", lead, style, text);
    }

    pub fn bullets(&mut self, items: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, item) in items.into_iter().enumerate() {
            if index == 0 {
                self.gap();
            }
            self.wrapped(if self.is_markdown() { "- " } else { "  - " }, "", STRONG, item.as_ref());
        }
    }

    /// Starts an item of a numbered list. Its further lines are given to [`Page::under`].
    pub fn numbered(&mut self, number: u32, title: &str, style: Style, text: &str) {
        self.gap();
        let label = if self.is_markdown() { format!("{:4}", format!("{number}. ")) } else { format!("{number:3}. ") };
        self.wrapped(&label, title, style, text);
    }

    /// A line under a numbered item, `depth` levels further in.
    pub fn under(&mut self, depth: usize, text: &str) {
        self.wrapped(&format!("{:1$}- ", "", 5 + 2 * depth), "", STRONG, text);
    }

    /// A line under a numbered item, with any letter that it is cited by. Markdown has no lettered lists.
    pub fn lettered(&mut self, letter: &str, text: &str) {
        let label = if letter.is_empty() { String::new() } else { format!("{letter}.") };
        if self.is_markdown() {
            self.wrapped("     - ", &label, STRONG, text);
        } else if label.is_empty() {
            self.wrapped("     ", "", STRONG, text);
        } else {
            self.wrapped(&format!("{label:>7} "), "", STRONG, text);
        }
    }

    /// A table whose last column wraps. Columns of numbers are set to the right.
    pub fn table(&mut self, header: &[&str], rows: &[Vec<String>]) {
        self.gap();
        if self.is_markdown() {
            let _ = writeln!(self.text, "| {} |\n|{}", header.join(" | "), "---|".repeat(header.len()));
            for row in rows {
                let _ = writeln!(self.text, "| {} |", row.iter().map(|text| escape_markdown(text)).format(" | "));
            }
            return;
        }
        let column = |index: usize| rows.iter().map(move |row| row[index].as_str());
        let layout = (0..header.len() - 1).map(|index| {
            let numeric = column(index).all(|text| text.starts_with(|c: char| c.is_ascii_digit() || c == '−'));
            (column(index).chain([header[index]]).map(display_width).max().unwrap_or(0), numeric)
        });
        let layout = layout.collect_vec();
        let start = |row: &[&str]| {
            let pad = |(text, &(width, numeric)): (&&str, &(usize, bool))| {
                if numeric { format!("{text:>width$}  ") } else { format!("{text:width$}  ") }
            };
            format!("  {}", row.iter().zip(&layout).map(pad).join(""))
        };
        self.styled(FAINT, &(start(header) + header[layout.len()]));
        self.text.push('\n');
        for row in rows {
            let row = row.iter().map(String::as_str).collect_vec();
            self.wrapped(&start(&row), "", STRONG, row[layout.len()]);
        }
    }

    pub fn grid(&mut self, grid: &Grid<'_>) {
        self.gap();
        let markdown = self.is_markdown();
        self.text += if markdown { "```text\n" } else { "" };
        for line in grid.lines() {
            line.0.iter().for_each(|(style, text)| self.styled(*style, text));
            self.text.push('\n');
        }
        self.text += if markdown { "```\n" } else { "" };
        self.bullets(grid.legend());
    }

    fn is_markdown(&self) -> bool {
        self.markup == Markup::Markdown
    }

    fn heading_of(&mut self, hashes: &str, style: Style, heading: &str) {
        self.gap();
        if self.is_markdown() {
            let _ = writeln!(self.text, "{hashes} {}", escape_markdown(heading));
        } else {
            self.wrapped("", heading, style, "");
        }
    }

    /// An empty line between two blocks.
    fn gap(&mut self) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }

    fn styled(&mut self, style: Style, text: &str) {
        if self.markup == Markup::Colour && !text.trim().is_empty() {
            let _ = write!(self.text, "{style}{text}{style:#}");
        } else {
            self.text += text;
        }
    }

    /// `lead` in its style and then `text`, hanging from `label`. Markdown is left for its reader to wrap.
    fn wrapped(&mut self, label: &str, lead: &str, style: Style, text: &str) {
        let space = if lead.is_empty() || text.is_empty() { "" } else { " " };
        if self.is_markdown() {
            let bold = if lead.is_empty() { "" } else { "**" };
            let _ = writeln!(self.text, "{label}{bold}{}{bold}{space}{}", escape_markdown(lead), escape_markdown(text));
            return;
        }
        let (lead, indent) = (printable(lead), display_width(label));
        let whole = format!("{lead}{space}{}", unbroken_sums(&printable(text)));
        let options = textwrap::Options::new(WIDTH.saturating_sub(indent).max(WIDTH / 4))
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        let mut lead_left = lead.as_ref();
        for (index, line) in textwrap::wrap(&whole, options).iter().enumerate() {
            let _ = write!(self.text, "{:indent$}", if index == 0 { label } else { "" });
            let (strong, rest) = line.split_at_checked(lead_left.len()).unwrap_or((line, ""));
            lead_left = lead_left.get(strong.len()..).unwrap_or_default().trim_start();
            self.styled(style, strong);
            self.text += &rest.replace(NO_BREAK, " ");
            self.text.truncate(self.text.trim_end_matches(' ').len());
            self.text.push('\n');
        }
    }
}

/// The text with no-break spaces inside each piece of arithmetic that is short enough to keep on one line.
pub(crate) fn unbroken_sums(text: &str) -> String {
    let is_sign = |word: &str| matches!(word, "+" | "−" | "×" | "÷" | "=");
    let words = text.split(' ').collect_vec();
    let phrases = words.chunk_by(|a, b| is_sign(a) || is_sign(b));
    phrases.map(|phrase| phrase.join(if phrase.len() <= 9 { NO_BREAK } else { " " })).join(" ")
}

fn escape_markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in printable(text).chars() {
        if "\\`*_[]<>|#&~$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
