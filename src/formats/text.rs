//! From bytes to the lines that matter.

use std::borrow::Cow;

pub(super) use super::encoding::decode;

/// Decodes a whole file, which may have a byte order mark and any line ends.
pub(super) fn decode_whole(bytes: &[u8]) -> String {
    tidy(&decode(bytes)).replace("\r\n", "\n").replace('\r', "\n")
}

/// Undoes what web pages and word processors do to plain characters.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    let plain = |character: char| match character {
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2028}' | '\u{2029}' => Some('\n'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        '\n' | '\r' | '\t' => Some(character),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    if text.chars().all(|character| plain(character) == Some(character)) {
        return Cow::Borrowed(text);
    }
    text.chars().filter_map(plain).collect()
}

/// The line without a forum's quoting or a spreadsheet's quotes and empty cells around it.
pub(super) fn unwrapped(line: &str) -> &str {
    let mut line = line.trim();
    while let Some(rest) = line.strip_prefix("> ") {
        line = rest.trim_start();
    }
    line.trim_matches([' ', '\t', ',', ';', '"'])
}

/// What a line says, without any comment. A rule, a code fence or a spreadsheet's own first line says nothing.
pub(super) fn content(line: &str) -> &str {
    let comment = line.match_indices('#').find(|&(start, _)| failed_formula(&line[start..]).is_none());
    let line = &line[..comment.map_or(line.len(), |(start, _)| start)];
    let slashes = line.match_indices("//").find(|&(start, _)| !line[..start].ends_with(':'));
    let line = unwrapped(&line[..slashes.map_or(line.len(), |(start, _)| start)]);
    if is_decoration(line) { "" } else { line }
}

/// What a spreadsheet saves for a formula that failed, if the text starts with that. It is no comment.
pub(super) fn failed_formula(text: &str) -> Option<&'static str> {
    let errors = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    errors.into_iter().find(|error| text.starts_with(error))
}

pub(super) fn is_decoration(line: &str) -> bool {
    let is_rule = line.len() >= 2 && line.chars().all(|sign| "-=*~─═".contains(sign));
    let is_fence = line.strip_prefix("```").is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_lowercase()));
    is_rule
        || is_fence
        || ["[code]", "[/code]", "sep=", "sep=|", ">"].iter().any(|mark| line.eq_ignore_ascii_case(mark))
}

/// What each line says, for those that say something.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(content).filter(|line| !line.is_empty())
}

/// The fields of a line that spaces or a spreadsheet set apart.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([' ', '\t', ',', ';', '"', '|']).filter(|field| !field.is_empty())
}

/// Splits text after the longest start whose characters all pass.
pub(super) fn split_run(text: &str, passes: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !passes(character)).unwrap_or(text.len()))
}

pub(super) fn split_digits(text: &str) -> (&str, &str) {
    split_run(text, |character| character.is_ascii_digit())
}
