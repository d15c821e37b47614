//! The strings and links that programs exchange. Forums wrap and quote them, so each is first put back together.

pub(super) mod arrow;
pub(super) mod daily_killer;
pub(super) mod f_puzzles;
pub(super) mod iss;
pub(super) mod kenken;
mod lz;
mod packed;
mod page;
pub(super) mod ps;
pub(super) mod sudokupad;
pub(super) mod sudokuwiki;
mod sumocue;
pub(super) mod tatham;

use std::ops::Range;

use super::draft::{Draft, Spot};
use super::typed::Line;
use super::{Format, limits, text};
use crate::printable::quoted;

/// How to find one format's string and read it.
pub(super) struct Code {
    pub(super) format: Format,
    /// Where the string starts in a line, if the line has its telltale start.
    pub(super) start: fn(&str) -> Option<usize>,
    /// The signs that it may hold besides digits and letters.
    signs: &'static str,
    read: fn(&Joined, &mut Draft<'_>) -> Option<()>,
}

/// Those with the most telling starts come first.
pub(super) const CODES: [&Code; 11] = [
    &page::CODE,
    &sumocue::CODE,
    &sudokupad::CODE,
    &f_puzzles::CODE,
    &ps::CODE,
    &sudokuwiki::CODE,
    &iss::CODE,
    &tatham::SOLO,
    &tatham::KEEN,
    &daily_killer::CODE,
    &arrow::CODE,
];

/// A line without its comment or wrapping. A `#` inside a word belongs to a link or a seed.
pub(super) fn content(line: &str) -> &str {
    let line = line.trim();
    let end = line.match_indices(['#', '/']).map(|(start, _)| start).find(|&start| {
        let is_comment = line[start..].starts_with('#') || line[start..].starts_with("// ");
        is_comment && (start == 0 || line[..start].ends_with([' ', '\t', '"']))
    });
    let line = line[..end.unwrap_or(line.len())].trim_end();
    let line = line.strip_suffix("[/code]").unwrap_or(line);
    let bare = text::unwrapped(line);
    if bare.is_empty() || text::is_decoration(bare) {
        return "";
    }
    // One comma at either end may be part of a wrapped string.
    let start = bare.as_ptr().addr() - line.as_ptr().addr();
    let (before, after) = (&line[..start], &line[start + bare.len()..]);
    let start = start - if before.ends_with(',') { before.len() - before.trim_end_matches(',').len() } else { 0 };
    &line[start..line.len() - after.trim_start_matches(',').len()]
}

/// A string without the breaks, spaces and percent escapes that it was given, which knows where its bytes came from.
#[derive(Default)]
pub(super) struct Joined {
    /// All ASCII.
    text: String,
    origins: Vec<Spot>,
    /// The same with `+` for each space, if it had any: some programs turn a link's plus signs into spaces.
    with_pluses: Option<String>,
}

impl Joined {
    pub(super) fn new(text: &str, draft: &Draft<'_>) -> Self {
        let mut joined = Self::default();
        joined.push(text, draft);
        joined
    }

    fn push(&mut self, part: &str, draft: &Draft<'_>) {
        for (offset, sign) in part.char_indices().filter(|(_, sign)| !sign.is_whitespace()).take(limits::TEXT_BYTES) {
            self.text.push(if sign.is_ascii() { sign } else { '?' });
            self.origins.push(draft.spot(&part[offset..offset + sign.len_utf8()]));
        }
    }

    fn unescaped(self) -> Self {
        let (mut plain, mut offset) = (Self::default(), 0);
        while offset < self.text.len() {
            let hex = self.text[offset..].strip_prefix('%').and_then(|rest| rest.get(..2));
            let escaped = hex.and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(u8::is_ascii);
            plain.text.push(escaped.unwrap_or(self.text.as_bytes()[offset]).into());
            plain.origins.push(self.origins[offset].clone());
            offset += if escaped.is_some() { 3 } else { 1 };
        }
        plain.text.truncate(plain.text.trim_end_matches(',').len());
        plain
    }

    fn range_of(&self, slice: &str) -> Range<usize> {
        let start = slice.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr()).min(self.text.len());
        start..self.text.len().min(start + slice.len())
    }

    /// Where a slice of the string stands in the source.
    fn spot(&self, slice: &str) -> Spot {
        let range = self.range_of(slice);
        let origin = |index: usize| self.origins.get(index).or(self.origins.last());
        match (origin(range.start), origin(range.end.saturating_sub(1).max(range.start))) {
            (Some(Spot::Bytes(first)), Some(Spot::Bytes(last))) => Spot::Bytes(first.start..last.end),
            _ => Spot::Nowhere,
        }
    }

    /// The place of the last character, for a string that is cut short.
    fn end(&self) -> Spot {
        self.spot(&self.text[self.text.len().saturating_sub(1)..])
    }
}

/// Reports a fault that ends the reading.
fn stop<T>(draft: &mut Draft<'_>, spot: Spot, message: impl AsRef<str>) -> Option<T> {
    draft.fault(spot, message);
    None
}

impl Code {
    fn holds(&self, sign: char) -> bool {
        sign.is_ascii_alphanumeric() || sign == '%' || self.signs.contains(sign)
    }

    /// Whether a line can be more of a wrapped string, rather than a remark after it.
    fn continues(&self, line: &str) -> bool {
        let part = self.trim(line);
        let is_capitalised = |word: &str| {
            let letters = word.trim_end_matches(['.', ',', ':']);
            letters.len() > 3
                && letters.starts_with(char::is_uppercase)
                && letters.bytes().skip(1).all(|b| b.is_ascii_lowercase())
        };
        let is_word = |word: &str| {
            word.len() < 20 && word.trim_end_matches(['.', ',', ':']).bytes().all(|b| b.is_ascii_alphabetic())
        };
        let is_prose = part.split(' ').any(is_capitalised) || (part.contains(' ') && part.split(' ').any(is_word));
        !is_prose && !is_answer_label(line) && part.chars().all(|sign| sign == ' ' || self.holds(sign))
    }

    /// The string's part of a line: up to a closing tag, quote or bracket, or the next parameter of a link.
    fn trim<'a>(&self, line: &'a str) -> &'a str {
        let ends = |sign: char| "[]<>()\"'`&?;\t".contains(sign) && !self.holds(sign);
        line.split(ends).next().unwrap_or(line)
    }

    pub(super) fn read(&self, text: &str, draft: &mut Draft<'_>) {
        let lines: Vec<&str> = text.lines().map(content).filter(|line| !line.is_empty()).collect();
        let told = lines.iter().enumerate().find_map(|(index, line)| Some((index, (self.start)(line)?)));
        let untold = || lines.iter().position(|line| self.continues(line)).map(|index| (index, 0));
        let Some((first, start)) = told.or_else(untold) else {
            return draft.fault(Spot::Nowhere, format!("found nothing in the format {}", self.format));
        };
        let (mut parts, mut is_wrapping, mut has_answer) = (Vec::new(), false, false);
        for (index, &line) in lines.iter().enumerate() {
            let is_more_items = self.format == Format::IssString && iss::is_items(line);
            is_wrapping = index == first || is_more_items || (is_wrapping && index > first && self.continues(line));
            if is_wrapping {
                let (before, line) = line.split_at(if index == first { start } else { 0 });
                let (part, after) = line.split_at(self.trim(line).len());
                parts.push(part);
                name_leftovers(before, after, draft);
            } else if index < first {
                draft.take_prose(text::unwrapped(line), true);
            } else if is_answer_label(line)
                || line.chars().all(|sign| sign.is_ascii_digit() || " \t,+-|".contains(sign))
            {
                if !std::mem::replace(&mut has_answer, true) {
                    draft.note(draft.spot(line), ANSWER_IGNORED);
                }
            } else if Line::new(line).is_surely_cage() {
                draft.fault_at(line, "this cage follows a whole puzzle; put `---` between two puzzles");
            } else {
                draft.take_prose(line, false);
            }
        }
        let mut joined = Joined::default();
        parts.iter().for_each(|part| joined.push(part, draft));
        let mut joined = joined.unescaped();
        if joined.text.contains(' ') || parts.iter().any(|part| part.contains(' ')) {
            let pluses = Joined::new(&parts.concat().replace(' ', "+"), draft).unescaped();
            joined.with_pluses = Some(pluses.text.replace(' ', "+"));
        }
        draft.lost_cells |= (self.read)(&joined, draft).is_none();
    }
}

const ANSWER_IGNORED: &str = "the answer that follows the puzzle is ignored";

fn is_answer_label(line: &str) -> bool {
    let (word, _) = text::split_run(line, char::is_alphabetic);
    word.eq_ignore_ascii_case("solution") || word.eq_ignore_ascii_case("answer")
}

/// Names what shares a line with a string, other than the link or the tags that it stands in.
fn name_leftovers(before: &str, after: &str, draft: &mut Draft<'_>) {
    const WRAPPING: [&str; 9] = ["a", "code", "pre", "url", "href", "ctc", "scl", "fpuz", "fpuzzles"];
    let (words, last) = before.rsplit_once([' ', '\t']).unwrap_or(("", before));
    let is_link = last.contains(['/', '=']);
    let after =
        if is_link && after.starts_with(['&', '?']) { after.split_once(' ').map_or("", |it| it.1) } else { after };
    for leftover in [if is_link { words } else { before }, after].map(str::trim) {
        let mut words = leftover.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
        if words.any(|word| !WRAPPING.iter().any(|known| known.eq_ignore_ascii_case(word))) {
            draft.note(draft.spot(leftover), format!("{} is no part of the puzzle, and is ignored", quoted(leftover)));
        }
    }
}

/// Where a pattern first stands, in any letter case.
fn find_ignoring_case(line: &str, pattern: &str) -> Option<usize> {
    line.as_bytes().windows(pattern.len()).position(|window| window.eq_ignore_ascii_case(pattern.as_bytes()))
}

/// Where the words of a line start, and what follows a quote, a tag or the `#` of a link.
fn word_starts(line: &str) -> impl Iterator<Item = usize> {
    let later = line
        .match_indices([' ', '\t', '"', '\'', '`', ']', '<', '(', '#', '=', ';', ','])
        .map(|(offset, _)| offset + 1);
    std::iter::once(0).chain(later).take(40)
}
