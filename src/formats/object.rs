//! The puzzle object, from JSON or YAML.

use serde_json::Value;

use super::coded::{Joined, daily_killer, f_puzzles, kenken, sudokupad};
use super::draft::{Draft, Spot};
use super::{ReadOptions, gauguin, text, words};
use crate::document::Path;
use crate::model::{Cell, Comparison, Digits, Item, Kind, MAX_SIZE, Op, Relation, VARIANT_VERSION};
use crate::printable::quoted;

const PUZZLE_KEYS: [&str; 14] = [
    "kind",
    "size",
    "cages",
    "id",
    "givens",
    "partial",
    "meta",
    "progress",
    "version",
    "box",
    "diagonals",
    "regions",
    "houses",
    "relations",
];
const CAGE_KEYS: [&str; 3] = ["target", "op", "cells"];

/// A value and the way to it.
#[derive(Clone)]
struct Node<'a> {
    value: &'a Value,
    path: Path,
}

impl<'a> Node<'a> {
    fn spot(&self) -> Spot {
        Spot::Value(self.path.clone())
    }

    /// The field of that name in any letter case. A null counts as absent.
    fn get(&self, name: &str) -> Option<Self> {
        let (key, value) = self.value.as_object()?.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name))?;
        (!value.is_null()).then(|| Self { value, path: self.path.field(key) })
    }

    /// Gives what was found, or else reports what was expected.
    fn expect<T>(&self, found: Option<T>, expected: &str, draft: &mut Draft<'_>) -> Option<T> {
        if found.is_none() {
            let shown = match self.value {
                Value::Array(_) => "a list".to_owned(),
                Value::Object(_) => "an object".to_owned(),
                Value::String(text) => quoted(text),
                other => quoted(&other.to_string()),
            };
            draft.fault(self.spot(), format!("expected {expected}, found {shown}"));
        }
        found
    }

    fn require(&self, name: &str, owner: &str, draft: &mut Draft<'_>) -> Option<Self> {
        let field = self.get(name);
        if field.is_none() {
            draft.fault(self.spot(), format!("{owner} has no `{name}`"));
        }
        field
    }

    fn number(&self, expected: &str, draft: &mut Draft<'_>) -> Option<u64> {
        self.expect(whole_number(self.value), expected, draft)
    }

    fn digit(&self, draft: &mut Draft<'_>) -> Option<u8> {
        let digit = whole_number(self.value).filter(|digit| (1..=MAX_SIZE.into()).contains(digit));
        self.expect(digit.map(|digit| digit as u8), "a digit from 1 to the grid's size", draft)
    }

    fn word<T>(&self, parse: impl Fn(&str) -> Option<T>, expected: &str, draft: &mut Draft<'_>) -> Option<T> {
        self.expect(self.value.as_str().and_then(|word| parse(text::tidy(word).trim())), expected, draft)
    }

    fn items(&self, expected: &str, draft: &mut Draft<'_>) -> Option<Vec<Self>> {
        let items = self.expect(self.value.as_array(), expected, draft)?;
        Some(items.iter().enumerate().map(|(index, value)| Self { value, path: self.path.item(index) }).collect())
    }

    fn cell(&self, draft: &mut Draft<'_>) -> Option<Cell> {
        self.word(|name| name.parse().ok(), A_CELL, draft)
    }

    /// A list of cells, each with its place. Every fault in it is reported.
    fn cells(&self, draft: &mut Draft<'_>) -> Option<Vec<(Cell, Spot)>> {
        let items = self.items("a list of cells", draft)?;
        let cells: Vec<_> = items.iter().map(|item| Some((item.cell(draft)?, item.spot()))).collect();
        cells.into_iter().collect()
    }

    /// A list of lists of cells, each with its place.
    fn cell_lists(&self, expected: &str, draft: &mut Draft<'_>) -> Option<Vec<(Vec<Cell>, Spot)>> {
        let items = self.items(expected, draft)?;
        let list = |item: &Self| Some((item.cells(draft)?.into_iter().map(|(cell, _)| cell).collect(), item.spot()));
        items.iter().map(list).collect::<Vec<_>>().into_iter().collect()
    }

    /// The entries of an object whose keys are cells.
    fn by_cell(&self, draft: &mut Draft<'_>) -> Vec<(Cell, Self)> {
        let mut entries: Vec<(Cell, Self)> = Vec::new();
        for (key, value) in
            self.expect(self.value.as_object(), "an object with cells as keys", draft).into_iter().flatten()
        {
            let spot = Spot::Value(self.path.key(key));
            match text::tidy(key).trim().parse() {
                Ok(cell) if entries.iter().any(|entry| entry.0 == cell) => {
                    draft.fault(spot, format!("{cell} comes twice"))
                }
                Ok(cell) => entries.push((cell, Self { value, path: self.path.field(key) })),
                Err(_) => draft.fault(spot, format!("expected {A_CELL}, found {}", quoted(key))),
            }
        }
        entries
    }

    /// Warns of the keys that will be ignored, and refuses those that would add a rule.
    fn check_keys(&self, known: &[&str], draft: &mut Draft<'_>) {
        let mut seen = Vec::new();
        for (key, value) in self.value.as_object().into_iter().flatten() {
            let (name, spot) = (key.trim().to_ascii_lowercase(), Spot::Value(self.path.key(key)));
            if seen.contains(&name) {
                draft.fault(spot, format!("the key {} is given twice", quoted(&name)));
            } else if known.contains(&name.as_str()) {
                seen.push(name);
            } else if let Some(rule) = words::refused_rule(key).filter(|_| !is_blank(value)) {
                draft.unknown_rule(spot, rule);
            } else if let Some(likely) = words::likely_spelling(key, known) {
                if ["diagonals", "regions", "houses", "relations"].contains(&likely) && !is_blank(value) {
                    draft.fault(spot, format!("the key {} is unknown; did you mean `{likely}`?", quoted(key)));
                    continue;
                }
                draft.warn(spot, format!("the unknown key {} is ignored; did you mean `{likely}`?", quoted(key)));
            } else if words::is_variant_rule(key) && !is_blank(value) {
                draft.unknown_rule(spot, &quoted(key));
            } else if key != "$schema" {
                draft.warn(spot, format!("the unknown key {} is ignored; `meta` keeps what it holds", quoted(key)));
            }
        }
    }
}

const A_CELL: &str = "a cell from r1c1 to r16c16";

/// A number, also as a spreadsheet or a script may write it: `12.0` or `"12"`.
pub(super) fn whole_number(value: &Value) -> Option<u64> {
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let whole = || value.as_f64().filter(|number| number.fract() == 0.0 && (0.0..EXACT).contains(number));
    value
        .as_u64()
        .or_else(|| whole().map(|number| number as u64))
        .or_else(|| text::tidy(value.as_str()?).trim().parse().ok())
}

/// Whether a value switches nothing on.
pub(super) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        other => other == "",
    }
}

pub(super) fn read(value: &Value, options: &ReadOptions, draft: &mut Draft<'_>) {
    let mut node = Node { value, path: Path::default() };
    // The reader cuts a YAML list of puzzles into lists of one.
    if let Some([value]) = value.as_array().map(Vec::as_slice) {
        node = Node { value, path: node.path.item(0) };
    }
    if node.expect(node.value.as_object(), "one puzzle object", draft).is_none() {
        return;
    }
    if let Some(outcome) = read_foreign(&node, draft) {
        draft.lost_cells |= outcome.is_none();
        return;
    }
    // Other programs number their versions too.
    let has_kind = |node: &Node<'_>| node.get("kind").is_some();
    let is_ours =
        has_kind(&node) || node.get("verdict").is_some() || node.get("puzzle").is_some_and(|it| has_kind(&it));
    if (is_ours || options.kind.is_some()) && !is_known_version(&node, draft) {
        return;
    }
    if node.get("cages").is_none() {
        if let Some(inner) = node.get("puzzle").filter(|inner| inner.value.is_object()) {
            if has_kind(&inner) && !is_known_version(&inner, draft) {
                return;
            }
            node = inner;
        } else if node.get("verdict").or_else(|| node.get("error")).is_some() {
            return draft.fault(node.spot(), "this result holds no puzzle; those of `explain`, `hint` and `why` do");
        }
    }
    read_puzzle(&node, options, draft);
}

/// Reads the object if it is another program's, and then gives whether that went well.
fn read_foreign(node: &Node<'_>, draft: &mut Draft<'_>) -> Option<Option<()>> {
    let (value, has_cages) = (node.value, node.get("cages").is_some());
    let text_of = |key: &str| node.get(key).and_then(|field| field.value.as_str()).filter(|_| !has_cages);
    let id = node.get("id").and_then(|id| id_of(id.value));
    Some(if gauguin::is_save(value) {
        gauguin::read(value, draft)
    } else if value["cells"][0].is_array() && node.get("kind").is_none() {
        sudokupad::read_object(value, draft)
    } else if let Some(board) = text_of("board_base64") {
        draft.puzzle.id = id;
        daily_killer::read(&Joined::new(board, draft), draft)
    } else if let Some(blocks) = text_of("data") {
        draft.puzzle.id = id;
        kenken::read(blocks, draft)
    } else if !has_cages && node.get("grid").is_some_and(|grid| grid.value[0][0].is_object()) {
        f_puzzles::read_object(value, draft)
    } else {
        return None;
    })
}

fn id_of(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))
}

fn is_known_version(node: &Node<'_>, draft: &mut Draft<'_>) -> bool {
    let Some(field) = node.get("version") else { return true };
    let Some(version) = field.number("a version number", draft) else { return false };
    if version > VARIANT_VERSION.into() {
        let message =
            format!("this is version {version} of the format, and this cagewise reads up to {VARIANT_VERSION}");
        draft.fault(field.spot(), message + ": upgrade to read it");
    }
    version <= VARIANT_VERSION.into()
}

fn read_puzzle(node: &Node<'_>, options: &ReadOptions, draft: &mut Draft<'_>) {
    node.check_keys(&PUZZLE_KEYS, draft);
    if let Some(id) = node.get("id") {
        draft.puzzle.id = id.expect(id_of(id.value), "text or a number as the id", draft);
    }
    draft.puzzle.meta = node.get("meta").map(|meta| meta.value.clone());
    if let Some(partial) = node.get("partial") {
        draft.puzzle.partial = partial.expect(partial.value.as_bool(), "true or false", draft).unwrap_or(true);
    }
    read_houses(node, draft);
    read_grid(node, options, draft);
    let cages = node.require("cages", "the puzzle", draft).and_then(|cages| cages.items("a list of cages", draft));
    draft.lost_cells |= cages.is_none();
    for cage in cages.iter().flatten() {
        draft.lost_cells |= read_cage(cage, draft).is_none();
    }
    for relation in node.get("relations").and_then(|all| all.items("a list of relations", draft)).unwrap_or_default() {
        read_relation(&relation, draft);
    }
    for (cell, given) in node.get("givens").map(|givens| givens.by_cell(draft)).unwrap_or_default() {
        match given.number(&format!("a digit as the given at {cell}"), draft) {
            Some(digit) => draft.add_given(cell, digit, given.spot()),
            None => draft.lost_cells = true,
        }
    }
    if let Some(progress) = node.get("progress") {
        read_progress(&progress, draft);
    }
}

fn read_houses(node: &Node<'_>, draft: &mut Draft<'_>) {
    if let Some(field) = node.get("diagonals") {
        draft.puzzle.houses.diagonals = field.expect(field.value.as_bool(), "true or false", draft).unwrap_or(false);
    }
    if let Some(field) = node.get("regions") {
        let regions = field.cell_lists("a list of regions, each a list of cells", draft);
        draft.set_regions(field.spot(), regions.unwrap_or_default());
    }
    let houses = node.get("houses").and_then(|field| field.cell_lists("a list of houses, each a list of cells", draft));
    houses.into_iter().flatten().for_each(|(cells, spot)| draft.add_house(cells, spot));
}

fn read_relation(node: &Node<'_>, draft: &mut Draft<'_>) -> Option<()> {
    node.expect(node.value.as_object(), "a relation with `left`, `is` and `right`", draft)?;
    node.check_keys(&["left", "is", "right"], draft);
    let [left, right] = ["left", "right"].map(|side| node.require(side, "a relation", draft)?.cell(draft));
    let comparison = |sign: &str| match sign {
        "<" => Some(Comparison::Less),
        "=" | "==" => Some(Comparison::Equal),
        ">" => Some(Comparison::Greater),
        _ => None,
    };
    let is = node.require("is", "a relation", draft)?.word(comparison, "<, = or >", draft);
    draft.add_relation(Relation::new(left?, is?, right?), node.spot());
    Some(())
}

fn read_grid(node: &Node<'_>, options: &ReadOptions, draft: &mut Draft<'_>) -> Option<()> {
    let kind = match options.kind {
        Some(kind) if node.get("kind").is_none() => Some(kind),
        _ => node
            .require("kind", "the puzzle", draft)
            .and_then(|kind| kind.word(words::kind, "`killer` or `calcudoku`", draft)),
    };
    let size = node.require("size", "the puzzle", draft)?;
    let number = size.number("a whole number as the size", draft)?;
    draft.set_grid(kind?, number, size.spot())?;
    let shape = node.get("box")?;
    if draft.puzzle.box_shape().is_none_or(|(height, width)| *shape.value != Value::from([height, width])) {
        draft.unknown_rule(shape.spot(), "boxes of another shape, unless they are listed as `regions`");
    }
    Some(())
}

fn read_cage(node: &Node<'_>, draft: &mut Draft<'_>) -> Option<()> {
    node.expect(node.value.as_object(), "a cage with `target` and `cells`", draft)?;
    node.check_keys(&CAGE_KEYS, draft);
    let cells = node.require("cells", "a cage", draft).and_then(|cells| cells.cells(draft));
    let head = cells.iter().flatten().map(|(cell, _)| cell).min();
    let name = head.map_or("a cage".to_owned(), |head| format!("cage {head}"));
    let written = node.get("op").map(|op| read_op(&op, &name, draft));
    let Some(clue) = node.get("target") else {
        // Beside an unknown key, the target is more likely misnamed than left out.
        let is_known = |key: &String| CAGE_KEYS.iter().any(|known| key.trim().eq_ignore_ascii_case(known));
        if !node.value.as_object()?.keys().all(is_known) {
            node.require("target", &name, draft)?;
        } else if written.flatten().is_some_and(|op| op != Op::Add) {
            draft.warn(node.spot(), format!("{name} has an `op` but no `target`: read as a cage with no clue"));
        }
        draft.add_cage(0, Op::NoClue, node.spot(), cells?);
        return Some(());
    };
    let target = read_target(&clue, &name, draft);
    let op = match written {
        Some(op) => op?,
        None => {
            let op = words::bare_op(draft.puzzle.kind, cells.as_ref()?.len());
            if op == Op::Hidden && draft.puzzle.kind == Kind::Calcudoku {
                draft.note(node.spot(), format!("{name} has no `op`: read as a hidden operation"));
            }
            op
        }
    };
    draft.add_cage(target?, op, clue.spot(), cells?);
    Some(())
}

fn read_target(node: &Node<'_>, name: &str, draft: &mut Draft<'_>) -> Option<u64> {
    let number = node.value.as_f64().or_else(|| node.value.as_str()?.trim().parse().ok());
    if whole_number(node.value).is_none() && number.is_some_and(|number| number >= u64::MAX as f64) {
        draft.fault(node.spot(), format!("the target of {name} is too large to hold: the most is {}", u64::MAX));
        return None;
    }
    node.number(&format!("a whole number as the target of {name}"), draft)
}

fn read_op(node: &Node<'_>, name: &str, draft: &mut Draft<'_>) -> Option<Op> {
    if let Some(rule) = node.value.as_str().and_then(words::refused_rule) {
        draft.unknown_rule(node.spot(), rule);
        return None;
    }
    node.word(words::op_named, &format!("+, -, *, /, =, ?, mod, ^ or | as the operation of {name}"), draft)
}

fn read_progress(node: &Node<'_>, draft: &mut Draft<'_>) {
    node.expect(node.value.as_object(), "an object with `digits` and `marks`", draft);
    node.check_keys(&["digits", "marks"], draft);
    for (cell, entry) in node.get("digits").map(|digits| digits.by_cell(draft)).unwrap_or_default() {
        let digit = entry.digit(draft);
        draft.puzzle.progress.digits.extend(digit.map(|digit| (cell, digit)));
        draft.mark(Item::Entered(cell), entry.spot());
    }
    for (cell, entry) in node.get("marks").map(|marks| marks.by_cell(draft)).unwrap_or_default() {
        let items = entry.items("a list of digits", draft).unwrap_or_default();
        let marks: Digits = items.iter().filter_map(|item| item.digit(draft)).collect();
        draft.puzzle.progress.marks.insert(cell, marks);
        draft.mark(Item::Marks(cell), entry.spot());
    }
}
