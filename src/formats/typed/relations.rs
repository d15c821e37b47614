//! The signs of a greater-than puzzle, as in `r1c1 > r1c3` or `a < b = c`.

use itertools::Itertools;

use crate::formats::text::{split_digits, split_run};
use crate::model::{Cell, Comparison, Puzzle};

/// Two names of cells or cages, and the sign between them.
pub(super) type Written<'a> = (&'a str, Comparison, &'a str);

/// The relations of a line that holds nothing else. After the word `relation`, a name may be a number too.
pub(super) fn parse(line: &str, is_name: impl Fn(&str) -> bool) -> Option<Vec<Written<'_>>> {
    let (mut found, mut left, mut sign, mut is_used) = (Vec::new(), None, None, true);
    let (mut rest, mut is_marked) = (line, false);
    while let Some(first) = rest.chars().next() {
        let comparison = [('<', Comparison::Less), ('=', Comparison::Equal), ('>', Comparison::Greater)];
        if let Some((_, is)) = comparison.into_iter().find(|&(written, _)| written == first) {
            left.and(sign.replace(is).xor(Some(is)))?;
            rest = &rest[1..];
            continue;
        } else if " \t,;:\"|".contains(first) {
            rest = &rest[1..];
            continue;
        }
        let name = next_name(rest)?;
        rest = &rest[name.len()..];
        let is_word = |word: &str| name.eq_ignore_ascii_case(word);
        is_marked |= is_word("relation");
        if is_word("relation") || is_word("cage") {
            continue;
        }
        // `a = 12` is a clue.
        let is_target = sign == Some(Comparison::Equal) && !is_marked && name.parse::<u64>().is_ok();
        (is_name(name) && !is_target && (is_used || sign.is_some())).then_some(())?;
        is_used = sign.is_some();
        found.extend(left.zip(sign.take()).map(|(left, is)| (left, is, name)));
        left = Some(name);
    }
    (is_used && sign.is_none() && !found.is_empty()).then_some(found)
}

/// A word, or a cell such as `1,2`.
fn next_name(text: &str) -> Option<&str> {
    let (word, rest) = split_run(text, char::is_alphanumeric);
    let column = rest.strip_prefix(',').filter(|_| word.parse::<u8>().is_ok()).map_or("", |rest| split_digits(rest).0);
    Some(&text[..word.len() + if column.is_empty() { 0 } else { column.len() + 1 }]).filter(|name| !name.is_empty())
}

pub(super) fn write(puzzle: &Puzzle, name: impl Fn(Cell) -> String) -> String {
    puzzle.relations.iter().map(|it| format!("{} {} {}\n", name(it.left), it.is, name(it.right))).join("")
}
