//! A line that gives the kind, the size or both: `killer 9`, `size=6`, `KenKen 6x6`, `8`.

use crate::formats::{text, words};
use crate::model::{Kind, MAX_SIZE};

#[derive(Default)]
pub(in crate::formats) struct Header<'a> {
    pub(in crate::formats) kind: Option<Kind>,
    pub(in crate::formats) size: Option<u64>,
    pub(in crate::formats) partial: bool,
    pub(super) unknown_rule: Option<&'a str>,
}

impl<'a> Header<'a> {
    pub(in crate::formats) fn parse(line: &'a str) -> Option<Self> {
        let mut header = Self::default();
        let parts = text::fields(line).flat_map(|field| field.split(['=', ':', '(', ')']));
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).take(9).collect();
        let mut rest = &parts[..];
        while let [word, after @ ..] = rest {
            rest = after;
            if let Some(size) = word.parse().ok().or_else(|| square(word)) {
                if header.size.replace(size).is_some() {
                    return None;
                }
                // `9 x 9`
                if let ["x" | "X" | "×", again, after @ ..] = rest
                    && again == word
                {
                    rest = after;
                }
            } else if let Some(kind) = words::kind(word) {
                header.kind = Some(kind);
            } else if words::is_variant_rule(word) || (header.kind.is_some() && word.eq_ignore_ascii_case("x")) {
                header.unknown_rule = Some(word);
            } else {
                match word.to_ascii_lowercase().as_str() {
                    "partial" => header.partial = true,
                    "size" | "kind" | "type" | "sudoku" | "grid" | "true" | "yes" => {}
                    _ => return None,
                }
            }
        }
        let is_title = header.size.is_some_and(|number| match header.kind {
            // `Killer Sudoku 4521`
            Some(_) => {
                number > MAX_SIZE.into()
                    && line.starts_with(char::is_uppercase)
                    && !parts.iter().any(|part| square(part).is_some())
            }
            None => parts.len() == 1 && (1900..2200).contains(&number),
        });
        let says = header.kind.is_some() || header.size.is_some() || header.partial || header.unknown_rule.is_some();
        (says && !is_title).then_some(header)
    }
}

/// The size in `9x9`.
fn square(word: &str) -> Option<u64> {
    let (height, width) = word.split_once(['x', 'X', '×'])?;
    height.parse().ok().filter(|_| height == width)
}
