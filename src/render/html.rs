//! A walkthrough as one HTML file, with no script and nothing to fetch.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::{Picture, escape, svg};
use crate::grade::Grade;
use crate::model::{Puzzle, Verdict};
use crate::options::Options;
use crate::report::Report;
use crate::step::{Position, Step};
use crate::text;
use crate::wording::Move;

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#;

/// The walkthroughs as one self-contained page, on which choosing a line shows it on the grid.
///
/// The reports are those of [`explain`](crate::explain) with these options; one that holds no puzzle is left out.
pub fn html(reports: &[Report], options: &Options) -> String {
    let articles = reports.iter().enumerate();
    let articles = articles.filter_map(|(id, report)| Some(Article { id, puzzle: report.puzzle()?, report, options }));
    let articles = articles.collect_vec();
    let title = match &articles[..] {
        [only] => format!("{}: a walkthrough", escape(&Picture::puzzle(only.puzzle).title())),
        _ => "Walkthroughs".into(),
    };
    let (style, body) = (include_str!("html.css"), articles.iter().format(""));
    format!("{HEAD}\n<title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}</body>\n</html>\n")
}

struct Article<'a> {
    /// Names the article's group of radio buttons.
    id: usize,
    puzzle: &'a Puzzle,
    report: &'a Report,
    options: &'a Options,
}

impl Display for Article<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (start, moves) = (Picture::puzzle(self.puzzle).coordinates(true), self.report.moves());
        let grade = self.report.grade().map(|grade| format!("{}, score {:.0}", grade.level(), grade.score()));
        let kind = text::name(self.puzzle).map(|_| text::description(self.puzzle));
        let facts = [kind, grade, Some(text::counted(moves.len(), "move", "moves"))];
        writeln!(f, "<article>\n<header><h1>{}</h1>", escape(&start.title()))?;
        writeln!(f, "<p>{}</p></header>\n<div class=\"walk\">", facts.iter().flatten().format(" · "))?;
        let legend = "In a cell’s name, r is its row and c its column. A ringed digit is being placed, and one that is \
            struck through is ruled out. Shading shows what a step uses, and stripes a hidden cage. \
            <span class=\"hint\">Choose a line to see it on the grid, or step with the arrow keys.</span>";
        writeln!(f, "<h2>The puzzle</h2>")?;
        let rules = text::extra_rules(self.puzzle).join(" ");
        if !rules.is_empty() {
            writeln!(f, r#"<p class="note">{}</p>"#, escape(&rules))?;
        }
        self.line(f, "start", true, legend, &start)?;
        let mut position = Position::start(self.puzzle);
        moves.iter().try_for_each(|turn| self.turn(f, turn, &mut position))?;
        self.ending(f, &position)?;
        self.report.grade().map_or(Ok(()), |grade| self.grade(f, grade))?;
        writeln!(f, "</div>\n</article>")
    }
}

impl<'a> Article<'a> {
    /// `main` lines keep their picture on paper.
    fn line(&self, f: &mut Formatter<'_>, name: &str, main: bool, html: &str, picture: &Picture<'_>) -> fmt::Result {
        let (id, class) = (self.id, if main { "line main" } else { "line" });
        let checked = if name == "start" { " checked" } else { "" };
        write!(f, r#"<div class="{class}"><input type="radio" name="p{id}" id="p{id}-{name}"{checked}>"#)?;
        writeln!(f, r#"<label for="p{id}-{name}">{html}</label><figure>{}</figure></div>"#, svg(picture))
    }

    fn turn(&self, f: &mut Formatter<'_>, turn: &Move, position: &mut Position<'a>) -> fmt::Result {
        let key = if turn.is_key() { r#" <span class="key">★ key move</span>"# } else { "" };
        writeln!(f, "<h2>{}. {}{key}</h2>", turn.number(), escape(turn.title()))?;
        let mut pictured = false;
        for lines in turn.lines().chunk_by(|a, b| a.steps() == b.steps()) {
            let steps = &self.report.steps()[lines[0].steps()];
            let texts = lines.iter().map(|line| {
                let text = escape(&text::unbroken_sums(line.text()));
                match line.label() {
                    _ if line.is_inner() => format!(r#"<span class="inner">{text}</span>"#),
                    "" => text,
                    label => format!("<b>{label}.</b> {text}"),
                }
            });
            let main = !pictured && steps.iter().any(|step| step.rule() == turn.rule());
            pictured |= main;
            let name = (lines[0].steps().start + 1).to_string();
            self.line(f, &name, main, &texts.collect_vec().join(" "), &picture_of(position, steps))?;
            steps.iter().for_each(|step| position.apply(step));
        }
        Ok(())
    }

    fn ending(&self, f: &mut Formatter<'_>, position: &Position<'_>) -> fmt::Result {
        let report = self.report;
        let heading = if report.stalled() { "Stalled" } else { text::verdict_name(report.verdict()) };
        let message = escape(report.message().unwrap_or_default());
        writeln!(f, "<h2>{heading}</h2>")?;
        match report.solutions() {
            [only] if report.verdict() == Verdict::Unique && !report.stalled() => {
                self.line(f, "end", true, "The finished grid.", &Picture::solution(self.puzzle, only).coordinates(true))
            }
            [first, second, ..] => {
                writeln!(f, r#"<p class="note">{message}</p>"#)?;
                let differing = self.puzzle.cells().filter(|&cell| first.digit(cell) != second.digit(cell));
                [("end", "One solution.", first), ("other", "Another; the flagged cells differ.", second)]
                    .into_iter()
                    .try_for_each(|(name, text, solution)| {
                        let picture = Picture::solution(self.puzzle, solution).faults(differing.clone());
                        self.line(f, name, true, text, &picture.coordinates(true))
                    })
            }
            _ => self.line(f, "end", true, &format!("{message} The steps stop here."), &Picture::position(position)),
        }
    }

    fn grade(&self, f: &mut Formatter<'_>, grade: &Grade) -> fmt::Result {
        let book = self.options.book();
        writeln!(f, "<h2>Grade: {}, score {:.0}</h2>", grade.level(), grade.score())?;
        writeln!(f, "<table><tr><th>Rule</th><th>Level</th><th>Steps</th></tr>")?;
        for (rule, steps) in grade.rules() {
            writeln!(f, "<tr><td>{}</td><td>{}</td><td>{steps}</td></tr>", escape(book.name(rule)), book.level(rule))?;
        }
        writeln!(f, "</table>\n<p>{}</p>", text::grade::standing(grade))
    }
}

/// One step with what it uses, or a run of singles with all that they place.
fn picture_of<'p>(before: &Position<'p>, steps: &[Step]) -> Picture<'p> {
    if let [step] = steps {
        return Picture::step(before, step);
    }
    let mut picture = Picture::position(before);
    picture.focus.places.extend(steps.iter().flat_map(Step::places));
    picture
}
