//! Which format a puzzle's text is in.

use super::coded::{self, CODES, arrow, kenken, tatham};
use super::typed::cage_list::statements;
use super::typed::{self, Header, Line, drawing, letter_map, numbered};
use super::{Format, text};

/// The key of a line of YAML, if it is one that a puzzle object or a result has.
pub(super) fn yaml_key(line: &str) -> Option<&'static str> {
    const KEYS: [&str; 11] =
        ["cages", "cells", "id", "kind", "meta", "progress", "puzzle", "size", "target", "verdict", "version"];
    let (key, value) = line.trim_start_matches([' ', '\t', '-', '{']).split_once(':')?;
    let key = key.trim().trim_matches(['"', '\'']);
    KEYS.into_iter()
        .find(|known| known.eq_ignore_ascii_case(key) && (value.is_empty() || value.starts_with([' ', '\t'])))
}

/// A typed list may have `size: 6` or `Cages:` too, but no key for a cage's cells.
fn is_yaml(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let has_cages =
        ["cells:", "cells\":", "cages: [", "cages: *", "cages: &", "verdict:"].iter().any(|key| lower.contains(key));
    let has_key = |line| yaml_key(line).is_some_and(|key| !matches!(key, "cells" | "target"));
    has_cages && text.lines().any(has_key)
}

/// The format, or why the text is in none.
pub(super) fn detect(text: &str) -> Result<Format, &'static str> {
    if text.trim_start().starts_with('{') {
        let is_gauguin = text.contains("\"gridSize\"") && text.contains("\"cellNumbers\"");
        return Ok(if is_gauguin { Format::Gauguin } else { Format::Json });
    }
    if text.lines().any(tatham::save::starts) {
        return Ok(Format::TathamSave);
    }
    if is_yaml(text) {
        return Ok(Format::Yaml);
    }
    let coded_lines = || text.lines().map(coded::content).filter(|line| refused_link(line).is_none());
    if let Some(code) = coded_lines().find_map(|line| CODES.into_iter().find(|code| (code.start)(line).is_some())) {
        return Ok(code.format);
    }
    let own_lines: Vec<&str> = typed::lines(text).filter(|line| !typed::is_frame_statement(line)).collect();
    let lines = || own_lines.iter().copied();
    let cages = statements(text).filter(|line| Line::new(line).is_surely_cage()).count();
    if ['T', 'S'].iter().all(|&letter| lines().any(|line| kenken::label(line) == Some(letter))) {
        Ok(Format::KenkenBlocks)
    } else if lines().any(drawing::is_border) && cages * 2 < lines().count() && !is_table(text) {
        Ok(Format::Drawing)
    } else if coded_lines().any(arrow::is_piece) {
        Ok(Format::ArrowString)
    } else if numbered::is_present(&own_lines) {
        Ok(Format::CageList)
    } else if cages * 3 < lines().count()
        && letter_map::is_present(text, lines().any(|line| Line::new(line).has_cells()))
    {
        Ok(Format::LetterMap)
    } else if cages > 0 || text::lines(text).any(typed::is_frame_statement) {
        Ok(Format::CageList)
    } else {
        last_resort(text)
    }
}

/// A link longer than this has room for a puzzle.
const SHORT_LINK: usize = 100;

fn is_link(line: &str) -> bool {
    line.contains("://") || line.starts_with("www.")
}

/// Why a link that does hold a puzzle is not read.
pub(super) fn refused_link(line: &str) -> Option<&'static str> {
    if line.contains("/penpa-edit") {
        Some("this is a Penpa+ link, which holds a drawing and not its rules; SudokuPad can make an `scl` link of it")
    } else if ["puzz.link/p", "pzv.jp/p", "pzplus.tck.mn/p"].iter().any(|site| line.contains(site)) {
        Some(
            "this is a puzz.link link, which cagewise does not read; type its cages as a list, such as `12 x A1 A2 B1`",
        )
    } else {
        None
    }
}

/// Whether borders only frame a table of cages.
fn is_table(text: &str) -> bool {
    text::lines(text).filter(|line| Line::new(line).is_surely_cage()).count() > 2
}

/// For text without one sound cage: the format whose reader can best say what is wrong.
fn last_resort(text: &str) -> Result<Format, &'static str> {
    let lines = || text::lines(text);
    let is_broken_cage = |line: Line<'_>| line.has_cells() && !line.is_prose();
    if text.contains('\0') {
        Err(BINARY)
    } else if lines().next().is_none() {
        Err(EMPTY)
    } else if let Some(refusal) = lines().find_map(refused_link) {
        Err(refusal)
    } else if text.lines().map(coded::content).any(|line| is_link(line) && line.len() > SHORT_LINK) {
        Err(
            "this link is in no format that cagewise reads, or its start is damaged; `cagewise convert --help` lists them",
        )
    } else if lines().any(is_link) {
        Err("this link does not hold the puzzle, and nothing is fetched: open it, and copy its long link or its cages")
    } else if lines().any(|line| yaml_key(line).is_some()) {
        Ok(Format::Yaml)
    } else if lines().map(Line::new).any(is_broken_cage) || lines().any(|line| Header::parse(line).is_some()) {
        Ok(Format::CageList)
    } else {
        Err(
            "this is not a puzzle in any known format; a cage list has lines such as `12 x A1 A2 B1`, and `--from` names a format",
        )
    }
}

/// Whether a file that starts with these bytes, twelve or more, is a PNG, JPEG, WebP or PDF.
pub fn is_picture(start: &[u8]) -> bool {
    let is_webp = start.starts_with(b"RIFF") && start.get(8..12) == Some(b"WEBP");
    is_webp || [&b"\x89PNG"[..], b"\xff\xd8\xff", b"%PDF-"].iter().any(|signature| start.starts_with(signature))
}

/// Whether these bytes are a picture or the like. Some editors pad the end of a text file with zeros.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    let unpadded = &bytes[..bytes.iter().rposition(|&byte| byte > b' ').unwrap_or(0)];
    let controls = unpadded.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    unpadded.contains(&0) && controls * 20 > unpadded.len()
}

pub(super) const BINARY: &str = "this is not a text file";
pub(super) const EMPTY: &str = "the input is empty: it holds no puzzle";
