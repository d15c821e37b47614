//! The plain style, for children: the full sentences, with no notation and with short words for the long ones.
//!
//! `Names` spells out cages and combinations itself. Cells are spelt out here, last, like the capitals.

use super::Names;
use crate::model::Cell;

/// The words that a child may not know, each with a plainer one.
const PLAINER: [(&str, &str); 15] = [
    ("arrangement", "order"),
    ("candidate", "pencil mark"),
    ("candidates", "pencil marks"),
    ("combination", "set"),
    ("combinations", "sets"),
    ("completes", "fits"),
    ("contradiction", "dead end"),
    ("digit", "number"),
    ("digits", "numbers"),
    ("outie", "outside cell"),
    ("outies", "outside cells"),
    ("suppose", "say"),
    ("supposed", "said"),
    ("technique", "trick"),
    ("totals", "adds up to"),
];

impl Names<'_> {
    /// The text as it is, unless the style is plain.
    pub fn spelt(self, text: String) -> String {
        if !self.plain {
            return text;
        }
        let (mut plain, mut rest) = (String::new(), &text[..]);
        while let Some(start) = rest.find(char::is_alphanumeric) {
            let end = rest[start..].find(|c: char| !c.is_alphanumeric()).map_or(rest.len(), |length| start + length);
            let word = &rest[start..end];
            plain += &rest[..start];
            rest = &rest[end..];
            if let Ok(cell) = word.parse::<Cell>() {
                plain += &format!("row {} column {}", cell.row(), cell.column());
                if let Some(value) = rest.strip_prefix(" =") {
                    plain += " is";
                    rest = value;
                }
            } else if word == "total" && rest.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
                plain += "add up to";
            } else {
                plain += PLAINER.iter().find(|(long, _)| long.eq_ignore_ascii_case(word)).map_or(word, |it| it.1);
            }
        }
        plain + rest
    }
}

#[cfg(test)]
mod tests {
    use crate::naive::Sample;
    use crate::snapshot::{pin, proved_moves};
    use crate::{Options, Puzzle, Rule, Rulebook, Style, explain, hint};

    #[test]
    fn no_line_has_notation() {
        let options = Options::default().style(Style::Plain);
        let mut reports =
            Vec::from_iter((0..8).map(|seed| explain(&Sample::any(seed, 4..=6).unique().puzzle, &options)));
        for &rule in Rule::ALL {
            reports.extend(Rulebook::built_in().lesson(rule).examples().iter().map(|it| it.report_in(Style::Plain)));
        }
        for line in reports.iter().flat_map(|report| report.moves()).flat_map(|one| one.lines().to_vec()) {
            let text = line.text();
            let is_coded = |three: &[u8]| matches!(three, [b'0'..=b'9', b'c' | b'(', b'0'..=b'9']);
            assert!(!text.contains(['{', '[']) && !text.as_bytes().windows(3).any(is_coded), "{text}");
        }
    }

    #[test]
    fn a_small_killer_and_its_hint() {
        let puzzle: Puzzle = include_str!("../../puzzles/killer-small.txt").parse().unwrap();
        let options = Options::default().style(Style::Plain);
        let place = hint(&puzzle, &options).unwrap().place().unwrap().to_owned();
        pin("walkthroughs", "killer-plain", &format!("{place}\n\n{}", proved_moves(&explain(&puzzle, &options))));
    }
}
