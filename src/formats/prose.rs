//! The words that come with a puzzle: its title, its author, and rules in free text.

use itertools::Itertools;
use serde_json::json;

use super::draft::{Draft, Spot};
use super::typed::Line;
use super::{text, words};
use crate::printable::{printable, quoted};

const IGNORED: &str = "this line is no part of the puzzle, and is ignored";

impl Draft<'_> {
    /// Keeps the first line of prose above a puzzle as its title, and names any other.
    pub(super) fn take_prose(&mut self, line: &str, is_above: bool) {
        let is_heading = |word: &str| ["target", "op", "operation", "cells"].contains(&word.to_lowercase().as_str());
        let is_label = (line.ends_with(':') && !line.contains(|sign: char| sign.is_ascii_digit()))
            || text::fields(line).filter(|word| is_heading(word)).count() > 1;
        if !is_above && !is_label {
            return self.warn(self.spot(line), IGNORED);
        } else if !is_label && self.puzzle.title().is_some() {
            self.note(self.spot(line), IGNORED);
        } else if !is_label {
            self.take_title(line);
            if line.contains('~') || Line::new(line).has_cells() {
                self.warn(self.spot(line), "this line looks like a part of the puzzle, but is read as its title");
            }
        }
        let is_rule = |word: &&str| words::is_variant_rule(word) || words::refused_rule(word).is_some();
        if let Some(word) = text::fields(line).find(is_rule) {
            self.note(self.spot(word), format!("{} is read as a remark here, and adds no rule", quoted(word)));
        }
    }

    /// Keeps a line as the title, with what only looked like a comment, as in `Puzzle #12`.
    pub(super) fn take_title(&mut self, line: &str) {
        let rest = self.rest_of_line(line);
        let more = if goes_on_with_hash(rest) { rest.trim_end_matches([' ', '\t', ',', ';', '"']) } else { "" };
        let named = line.split_once(':').filter(|(key, _)| key.eq_ignore_ascii_case("title"));
        self.describe("title", &format!("{}{more}", named.map_or(line, |(_, title)| title.trim_start())));
    }

    /// Keeps text in `meta`.
    pub(super) fn describe(&mut self, key: &str, text: &str) {
        self.puzzle.meta.get_or_insert_with(|| json!({}))[key] = text.lines().map(printable).join("\n").into();
    }

    pub(super) fn take_free_rules(&mut self, rules: &str) {
        if !rules.trim().is_empty() && !rules.trim().starts_with("No rules provided") {
            self.describe("ruleset", rules);
            self.note(
                Spot::Nowhere,
                format!("the rules in free text are not read, and may add one: {}", quoted(rules)),
            );
        }
    }
}

/// Whether the rest of a line is a `#` that belongs to its words.
pub(super) fn goes_on_with_hash(rest: &str) -> bool {
    let Some(after) = rest.trim_start().strip_prefix('#') else { return false };
    rest.starts_with('#')
        || !after.starts_with(' ')
        || after.trim_start().starts_with(|sign: char| sign.is_ascii_digit())
}
