//! The clues of a letter map: `a=60x`, `a: 1-`, `A - 3`, `a: ?`, or bare totals in the order of the alphabet.

use crate::formats::text::{split_digits, split_run};
use crate::formats::words;
use crate::model::Op;

pub(super) struct NamedClue<'a> {
    pub(super) name: &'a str,
    pub(super) target: u64,
    pub(super) op: Option<Op>,
    pub(super) text: &'a str,
}

/// The clues of a line, or the part that is not one.
pub(super) fn clues(line: &str) -> Result<Vec<NamedClue<'_>>, &str> {
    let (mut rest, mut found) = (line, Vec::new());
    while !rest.is_empty() {
        let (clue, after) = clue(rest).ok_or(rest)?;
        found.push(clue);
        rest = skip_gap(after);
    }
    Ok(found)
}

fn skip_gap(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', ',', ';', '"', '\''])
}

fn split_op(text: &str) -> Option<(Op, &str)> {
    let (word, _) = split_run(text, char::is_alphabetic);
    let sign = if word.eq_ignore_ascii_case("mod") { word } else { &text[..text.chars().next()?.len_utf8()] };
    Some((words::op_named(sign)?, &text[sign.len()..]))
}

/// `a=60x`, `a: 1-` or `A - 3`.
fn clue(text: &str) -> Option<(NamedClue<'_>, &str)> {
    let (name, rest) = split_run(text, char::is_alphanumeric);
    let rest = skip_gap(rest);
    let rest = skip_gap(rest.strip_prefix([':', '=']).unwrap_or(rest));
    let none =
        ["?", "none"].into_iter().find(|none| rest.get(..none.len()).is_some_and(|it| it.eq_ignore_ascii_case(none)));
    let is_whole =
        |after: &&str| !after.starts_with(char::is_alphanumeric) && !skip_gap(after).starts_with(char::is_numeric);
    if let Some(after) = none.map(|none| &rest[none.len()..]).filter(is_whole).filter(|_| !name.is_empty()) {
        return Some((
            NamedClue { name, target: 0, op: Some(Op::NoClue), text: &text[..text.len() - after.len()] },
            after,
        ));
    }
    let leading = split_op(rest);
    let (digits, rest) = split_digits(leading.map_or(rest, |(_, rest)| skip_gap(rest)));
    // After a gap, an `x` with a clue of its own is the next name.
    let is_name = |after: &str| {
        skip_gap(rest).starts_with(['x', 'X']) && skip_gap(rest).len() < rest.len() && {
            let next = skip_gap(after).chars().next();
            after.starts_with(char::is_alphabetic) || next.is_some_and(|next| !next.is_alphabetic())
        }
    };
    let colon = rest.strip_prefix(':').filter(|after| !after.starts_with(char::is_alphanumeric));
    let trailing = colon.map(|after| (Op::Divide, after)).or_else(|| split_op(skip_gap(rest)));
    let trailing = trailing.filter(|&(_, after)| leading.is_none() && !is_name(after));
    let rest = trailing.map_or(rest, |(_, after)| after);
    let op = leading.or(trailing).map(|(op, _)| op);
    let clue = NamedClue { name, target: digits.parse().ok()?, op, text: &text[..text.len() - rest.len()] };
    (!name.is_empty()).then_some((clue, rest))
}

/// The clues of a line that has targets and no names, such as `13 21 16` or `3+ 9x`.
pub(super) fn bare_clues(line: &str) -> Option<Vec<NamedClue<'_>>> {
    let clue = |text| {
        let (digits, sign) = split_digits(text);
        let op = if sign.is_empty() { None } else { Some(words::op_named(sign)?) };
        Some(NamedClue { name: "", target: digits.parse().ok()?, op, text })
    };
    line.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty()).map(clue).collect()
}
