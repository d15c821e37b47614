//! The ways in which each cell's clue may be read.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use super::networks::Networks;
use super::sheet::Sheet;
use crate::model::Op;

/// The network's classes. The first is the gap between characters.
const ALPHABET: &[u8; 15] = b" 0123456789+-*/";
/// Each clue is read at these offsets. Where the readings differ, it is less sure than any one of them says.
const SHIFTS: [(i32, i32); 3] = [(-4, -4), (-5, -2), (-2, -5)];
/// Most cells have no clue, and one look that is this sure of it is enough.
const PLAINLY_BLANK: f32 = 0.995;
const BEAM: usize = 12;
const NEGLIGIBLE: f32 = 1e-5;

/// A clue as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clue {
    pub target: u64,
    pub sign: Option<Op>,
}

/// What a cell may show. A cost, here and throughout, is minus the log of a probability.
#[derive(Clone, Debug)]
pub(super) struct Spellings {
    /// The cheapest first.
    pub clues: Vec<(Clue, f32)>,
    /// The cost of its showing no clue.
    pub blank: f32,
}

impl Clue {
    fn parse(text: &str) -> Option<Self> {
        let signs = [('+', Op::Add), ('-', Op::Subtract), ('*', Op::Multiply), ('/', Op::Divide)];
        let signed = |(sign, op)| Some((text.strip_suffix(sign).or(text.strip_prefix(sign))?, Some(op)));
        let (number, sign) = signs.into_iter().find_map(signed).unwrap_or((text, None));
        let is_plain = number == "0" || !number.starts_with(['0', '+']);
        Some(Self { target: number.parse().ok().filter(|_| is_plain)?, sign })
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.target, self.sign.map_or("", Op::sign))
    }
}

impl Spellings {
    /// From the probability of each text.
    pub fn of(texts: impl IntoIterator<Item = (String, f32)>) -> Self {
        let mut odds: BTreeMap<Option<Clue>, f32> = BTreeMap::new();
        for (text, probability) in texts {
            let clue = Clue::parse(&text);
            if clue.is_some() || !text.contains(|character: char| character.is_ascii_digit()) {
                *odds.entry(clue).or_default() += probability;
            }
        }
        let cost = |probability: f32| -probability.clamp(NEGLIGIBLE, 1.0).ln();
        let blank = cost(odds.remove(&None).unwrap_or(0.0));
        let clues = odds.into_iter().filter_map(|(clue, probability)| Some((clue?, cost(probability))));
        Self { clues: clues.sorted_by(|one, other| one.1.total_cmp(&other.1)).collect(), blank }
    }

    /// The likeliest clue, unless a blank is likelier.
    pub fn seen(&self) -> Option<Clue> {
        self.clues.first().filter(|(_, cost)| *cost < self.blank).map(|&(clue, _)| clue)
    }
}

/// The spellings of every cell, from its upper half or from its lower.
pub(super) fn read(sheet: &Sheet, networks: &Networks, below: bool) -> Vec<Spellings> {
    let look = |cell, (x, y): (i32, i32)| {
        let strip = sheet.strip(cell, x, if below { y + 40 } else { y }).collect();
        texts(networks.clues.run::<3>(vec![(&[1, 1, 40, 80], strip)]).as_chunks().0)
    };
    let read_cell = |cell| {
        let first = look(cell, SHIFTS[0]);
        if first.iter().any(|(text, probability)| text.is_empty() && *probability > PLAINLY_BLANK) {
            return Spellings::of(first);
        }
        let texts = first.into_iter().chain(SHIFTS[1..].iter().flat_map(|&shift| look(cell, shift)));
        Spellings::of(texts.map(|(text, probability)| (text, probability / SHIFTS.len() as f32)))
    };
    sheet.cells().map(read_cell).collect()
}

/// The likeliest texts, given the log-probability of each class at each step along a strip: CTC's prefix search.
/// A character that lasts for several steps counts once, unless a gap comes between.
pub(super) fn texts(steps: &[[f32; ALPHABET.len()]]) -> Vec<(String, f32)> {
    // For each text so far, its probability with a gap as the last step, and with its last character.
    let mut beam = vec![(String::new(), [1.0, 0.0])];
    for step in steps {
        let mut next: BTreeMap<String, [f32; 2]> = BTreeMap::new();
        let classes = ALPHABET.iter().map(|&class| char::from(class)).zip(step.map(f32::exp));
        for (class, odds) in classes.filter(|&(_, odds)| odds > NEGLIGIBLE) {
            for (text, [gap, held]) in &beam {
                let mut add =
                    |text: String, end: usize, before: f32| next.entry(text).or_default()[end] += before * odds;
                if class == ' ' {
                    add(text.clone(), 0, gap + held);
                } else if text.ends_with(class) {
                    add(text.clone(), 1, *held);
                    add(format!("{text}{class}"), 1, *gap);
                } else {
                    add(format!("{text}{class}"), 1, gap + held);
                }
            }
        }
        beam = next.into_iter().k_largest_by(BEAM, |(_, a), (_, b)| (a[0] + a[1]).total_cmp(&(b[0] + b[1]))).collect();
    }
    beam.into_iter().map(|(text, [gap, held])| (text, gap + held)).filter(|&(_, odds)| odds > NEGLIGIBLE).collect()
}
