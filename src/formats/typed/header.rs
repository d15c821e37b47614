//! A line that gives the kind, the size or the rules: `killer 9`, `size=6`, `KenKen 6x6`, `8`, `Killer X`, `windoku`.

use crate::formats::{text, words};
use crate::model::{Kind, MAX_SIZE};

/// What a word of a header adds to the rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    Diagonals,
    Windoku,
    Disjoint,
    NoBoxes,
    /// Other lines must give the regions.
    Jigsaw,
    /// Other lines must give the relations.
    GreaterThan,
    /// The normal state of a Calcudoku's cages.
    Repeats,
    Unknown,
}

#[derive(Default)]
pub(in crate::formats) struct Header<'a> {
    pub(in crate::formats) kind: Option<Kind>,
    pub(in crate::formats) size: Option<u64>,
    pub(in crate::formats) partial: bool,
    pub(super) extras: Vec<(Extra, &'a str)>,
}

const FILLERS: [&str; 14] = [
    "size", "kind", "type", "sudoku", "grid", "true", "yes", "with", "and", "groups", "than", "allowed", "allow",
    "digits",
];

impl<'a> Header<'a> {
    pub(in crate::formats) fn parse(line: &'a str) -> Option<Self> {
        let mut header = Self::default();
        let parts = text::fields(line).flat_map(|field| field.split(['=', ':', '(', ')']));
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).take(16).collect();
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
                continue;
            } else if let Some(kind) = words::kind(word) {
                header.kind = Some(kind);
                continue;
            }
            let extra = match word.to_ascii_lowercase().as_str() {
                "partial" => {
                    header.partial = true;
                    continue;
                }
                "diagonal" | "diagonals" => Extra::Diagonals,
                "x" if header.kind.is_some() => Extra::Diagonals,
                "windoku" | "hyper" => Extra::Windoku,
                "disjoint" | "disjoint-groups" => Extra::Disjoint,
                "no-boxes" => Extra::NoBoxes,
                "no" if rest.first().is_some_and(|next| next.eq_ignore_ascii_case("boxes")) => {
                    rest = &rest[1..];
                    Extra::NoBoxes
                }
                "jigsaw" | "irregular" | "regions" => Extra::Jigsaw,
                "greater-than" | "greater" => Extra::GreaterThan,
                "repeats" => Extra::Repeats,
                other if FILLERS.contains(&other) => continue,
                // `digits 1-6`
                other if header.size.is_some_and(|size| other == format!("1-{size}")) => continue,
                other if words::is_variant_rule(other) || words::refused_rule(other).is_some() => Extra::Unknown,
                _ => return None,
            };
            header.extras.push((extra, word));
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
        let says = header.kind.is_some() || header.size.is_some() || header.partial || !header.extras.is_empty();
        (says && !is_title && parts.len() < 16).then_some(header)
    }
}

/// The size in `9x9`.
fn square(word: &str) -> Option<u64> {
    let (height, width) = word.split_once(['x', 'X', '×'])?;
    height.parse().ok().filter(|_| height == width)
}
