//! A player's pencil marks, as they would type them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::draft::{Draft, Source, Spot};
use super::error::PuzzleError;
use super::limits;
use super::text::{self, decode_whole};
use crate::model::{Cell, Digits, Progress, Puzzle};
use crate::printable::quoted;

impl Puzzle {
    /// The same puzzle with typed pencil marks added to its progress. They replace any that their cells had.
    ///
    /// The marks are a list, such as `r1c1=123 r4c5=2,7`, or a whole grid with the cells set apart by spaces and `.`
    /// for one that has none. Digits above 9 are the letters `A` to `G`, or in a list numbers set apart.
    ///
    /// # Errors
    /// A cell or a digit is not in the grid, a cell is listed twice or with no digit, or a grid has too few or too many
    /// cells.
    pub fn with_marks(self, marks: impl AsRef<[u8]>) -> Result<Self, PuzzleError> {
        let text = decode_whole(marks.as_ref());
        let mut draft = Draft::new(Source { text: &text, first_line: 1, file: None });
        if text.len() > limits::TEXT_BYTES {
            draft.fault(Spot::Nowhere, limits::too_long(limits::TEXT_BYTES));
            return Err(draft.into_error(false));
        }
        let lines = text::lines(&text).collect_vec();
        let is_list = lines.iter().any(|line| line.contains(['r', 'R']));
        let entries = if is_list { self.listed(&lines, &mut draft) } else { self.in_rows(&lines, &mut draft) };
        let mut typed = BTreeMap::new();
        for (cell, name, words) in entries {
            let mut digits = words.iter().map(|word| self.marked(word, is_list).ok_or(word));
            match digits.fold_ok(Digits::NONE, |all, digits| all | digits) {
                Err(word) => {
                    let size = self.size;
                    draft.fault_at(word, format!("{} at {cell} is not a set of digits from 1 to {size}", quoted(word)));
                }
                Ok(Digits::NONE) => draft.fault_at(name, format!("{cell} has no marks after it")),
                Ok(_) if typed.contains_key(&cell) => draft.fault_at(name, format!("{cell} is listed twice")),
                Ok(digits) => drop(typed.insert(cell, digits)),
            }
        }
        if draft.has_faults() {
            return Err(draft.into_error(false));
        }
        let marks = self.progress.marks.clone().into_iter().chain(typed).collect();
        let progress = Progress { marks, ..self.progress.clone() };
        self.with_progress(progress)
    }

    fn listed<'t>(&self, lines: &[&'t str], draft: &mut Draft<'_>) -> Vec<Entry<'t>> {
        let mut entries: Vec<Entry<'t>> = Vec::new();
        for word in words(lines, "=:,;/{}[]()\"") {
            match (word.parse::<Cell>(), entries.last_mut()) {
                (Ok(cell), _) if cell.row().max(cell.column()) <= self.size => entries.push((cell, word, Vec::new())),
                (Err(_), Some((.., marks))) if !word.starts_with(['r', 'R']) => marks.push(word),
                _ => {
                    draft.fault_at(word, format!("{} is not a cell of a {1}×{1} grid", quoted(word), self.size));
                    return Vec::new();
                }
            }
        }
        entries
    }

    fn in_rows<'t>(&self, lines: &[&'t str], draft: &mut Draft<'_>) -> Vec<Entry<'t>> {
        let is_rule = |line: &&str| line.contains("--") || line.contains(['─', '━', '═']);
        let rows = lines.iter().copied().filter(|line| !is_rule(line)).collect_vec();
        let (words, cells) = (words(&rows, ",;/|│┃║\"").collect_vec(), usize::from(self.size).pow(2));
        if words.len() != cells {
            let message = format!(
                "the marks have {} cells, not {cells}; write `.` for one with none, or a list such as `r1c1=12 r1c2=34`",
                words.len()
            );
            draft.fault(Spot::Nowhere, message);
            return Vec::new();
        }
        let marked = self.cells().zip(words).filter(|(_, word)| ![".", "0", "_", "-", "·"].contains(word));
        marked.map(|(cell, word)| (cell, word, vec![word])).collect()
    }

    /// A word's digits: one for each character, unless a list for a large grid has it as one number.
    fn marked(&self, word: &str, is_list: bool) -> Option<Digits> {
        let digit = |digit: u32| u8::try_from(digit).ok().filter(|digit| (1..=self.size).contains(digit));
        match word.parse().ok().and_then(digit).filter(|_| is_list) {
            Some(digit) => Some(Digits::only(digit)),
            None => word.chars().map(|letter| digit(letter.to_digit(17)?)).collect(),
        }
    }
}

/// A cell, the word that stands for it, and the words of its marks.
type Entry<'t> = (Cell, &'t str, Vec<&'t str>);

fn words<'t>(lines: &[&'t str], parts: &str) -> impl Iterator<Item = &'t str> {
    let words = lines.iter().flat_map(move |line| line.split(move |c: char| c.is_whitespace() || parts.contains(c)));
    words.filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::Puzzle;

    fn read(size: u8, marks: &str) -> Result<Value, String> {
        let puzzle = json!({"kind": "calcudoku", "size": size, "partial": true, "cages": []});
        let puzzle = puzzle.to_string().parse::<Puzzle>().unwrap().with_marks(marks).map_err(|it| it.to_string())?;
        Ok(json!(puzzle)["progress"]["marks"].clone())
    }

    #[test]
    fn a_list_and_a_grid_read_alike() {
        let grid = "+------+\r\n| 12 . . |\r\n| . . 3 |\r\n| . . . | # the last row\r\n";
        for typed in ["r1c1=12 r2c3=3", "R1C1: 1, 2\nr2c3: 3", "r1c1={1,2}; r2c3=[3]", "12 . ./. . 3/. . .", grid] {
            assert_eq!(read(3, typed), Ok(json!({"r1c1": [1, 2], "r2c3": [3]})), "{typed}");
        }
        for saved in ["sep=,\n\"12\",\".\",\".\"\n.,.,\"3\"\n.,.,.", "```text\n> r1c1=12\n> r2c3=3\n```"] {
            assert_eq!(read(3, saved), read(3, grid), "{saved}");
        }
        assert_eq!(read(12, "r1c1=12,3 r10c12=1AC"), Ok(json!({"r1c1": [3, 12], "r10c12": [1, 10, 12]})));
    }

    #[test]
    fn faults_are_named() {
        let faults = [
            ("r1c1=14", "at r1c1 is not a set of digits from 1 to 3"),
            ("r4c1=1", "is not a cell of a 3×3 grid"),
            ("12 r1c1", "is not a cell"),
            ("r1c1=1 r1c1=2", "r1c1 is listed twice"),
            ("r1c1 r1c2=2", "r1c1 has no marks"),
            ("12 . .", "3 cells, not 9"),
        ];
        for (typed, cause) in faults {
            assert!(read(3, typed).is_err_and(|error| error.contains(cause)), "{typed}");
        }
    }
}
