//! `:` and `|` are operations in some cage lists, and only part the columns of others. The other lines tell which.

use super::Line;
use crate::formats::draft::{Draft, Spot};
use crate::model::{Kind, Op};

pub(super) fn settle(lines: &mut [Line<'_>], kind: Option<Kind>, draft: &mut Draft<'_>) {
    read_colons(lines, kind, draft);
    read_bars(lines, kind, draft);
    // Among cages that show their operations, one that does not has likely lost it.
    let is_mixed = kind != Some(Kind::Killer) && lines.iter().any(Line::shows_op);
    if let Some(line) = lines.iter().find(|line| is_mixed && line.cells.len() > 1 && line.ops.is_empty()) {
        draft.note(draft.spot(line.text), "a cage that shows no operation is read as having a hidden one");
    }
}

fn count(line: &Line<'_>, sign: char) -> usize {
    line.text.matches(sign).count()
}

/// How often the sign stands in a line that shows another operation.
fn usual_count(lines: &[Line<'_>], sign: char) -> Option<usize> {
    lines.iter().filter(|line| line.shows_op()).map(|line| count(line, sign)).min()
}

/// Whether the line has a target for several cells, and no operation so far.
fn lacks_op(line: &Line<'_>) -> bool {
    line.cells.len() > 1 && line.ops.iter().all(|&(op, _)| op == Op::Equal)
}

/// A colon more than the lines with operations have divides.
fn read_colons(lines: &mut [Line<'_>], kind: Option<Kind>, draft: &mut Draft<'_>) {
    let Some(usual) = usual_count(lines, ':').filter(|_| kind != Some(Kind::Killer)) else { return };
    let mut first = None;
    for line in lines.iter_mut().filter(|line| lacks_op(line) && count(line, ':') > usual) {
        line.ops = vec![(Op::Divide, ":")];
        first = first.or(Some(line.text));
    }
    if let Some(text) = first {
        draft.note(draft.spot(text), "`:` is read as ÷, because the other cages show their operations");
    }
}

/// A bar is a bitwise or, unless every line has one. In such a table it must also cling to its target, as in `7| `.
fn read_bars(lines: &mut [Line<'_>], kind: Option<Kind>, draft: &mut Draft<'_>) {
    let bars = |line: &Line<'_>| count(line, '|');
    let is_table = lines.iter().all(|line| bars(line) > usize::from(lines.len() == 1));
    let follows_target = |line: &Line<'_>| line.after_target().is_some_and(|rest| rest.starts_with('|'));
    let clings = |line: &Line<'_>| {
        let rest = line.after_target().and_then(|rest| rest.strip_prefix('|'));
        rest.is_some_and(|rest| !rest.starts_with(|sign: char| sign.is_alphanumeric() || sign == '|'))
    };
    let usual = usual_count(lines, '|');
    let is_lone = |line: &Line<'_>| bars(line) == 1 && clings(line);
    if is_table && usual.is_none() && kind.is_none() && lines.iter().any(is_lone) {
        draft.note(Spot::Nowhere, "`|` is read as a mere separator; under a header `calcudoku`, `7|` is a bitwise or");
    }
    for line in lines.iter_mut().filter(|line| line.cells.len() > 1 && bars(line) > 0) {
        let is_or = match usual {
            _ if !is_table => lacks_op(line) || (follows_target(line) && line.shows_op()),
            Some(usual) => lacks_op(line) && bars(line) > usual && clings(line),
            None => lacks_op(line) && kind == Some(Kind::Calcudoku) && is_lone(line),
        };
        if is_or {
            line.ops.retain(|&(op, _)| op != Op::Equal);
            line.ops.push((Op::BitOr, "|"));
        }
    }
}
