//! Picks cells, houses, numbers and sets out of printed words.

use itertools::Itertools;

use crate::model::{Cell, Digits, House, Puzzle};
use crate::step::Combo;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').map(|word| word.trim_matches(['(', ')', ',', '.', ';', ':']))
}

/// What follows the first mark, which must be there.
#[track_caller]
pub fn after<'t>(text: &'t str, mark: &str) -> &'t str {
    text.split_once(mark).unwrap_or_else(|| panic!("no {mark:?} in {text:?}")).1
}

/// What comes before any of the marks.
pub fn until<'t>(text: &'t str, marks: &[&str]) -> &'t str {
    &text[..marks.iter().filter_map(|mark| text.find(mark)).min().unwrap_or(text.len())]
}

pub fn cells(text: &str) -> Vec<Cell> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(|word| word.parse().ok()).collect()
}

/// The numbers that stand alone, in figures or as small counts in words. "3 to 6" is all four.
pub fn numbers(text: &str) -> Vec<i64> {
    let counts = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let (mut found, mut is_run) = (Vec::new(), false);
    for word in words(text) {
        let count = || counts.iter().position(|&count| count == word).map(|count| count as i64);
        let figure = word.trim_end_matches('s').replace('−', "-").parse::<i64>().ok();
        if let Some(number) = figure.or_else(count) {
            let first = found.last().filter(|_| is_run).map_or(number, |last| last + 1);
            found.extend(first..=number);
        }
        is_run = word == "to";
    }
    found
}

pub fn digits(text: &str) -> Digits {
    numbers(text).into_iter().map(|number| number as u8).collect()
}

fn bracketed(text: &str, open: char, close: char) -> Vec<Combo> {
    let insides = text.split(open).skip(1).filter_map(|rest| rest.split(close).next());
    insides.filter_map(|inside| inside.split(',').map(|digit| digit.parse().ok()).collect()).collect()
}

pub fn sets(text: &str) -> Vec<Combo> {
    bracketed(text, '{', '}')
}

pub fn orders(text: &str) -> Vec<Combo> {
    bracketed(text, '[', ']')
}

/// Sets, or plain digits where each is of one.
pub fn options(text: &str) -> Vec<Combo> {
    if text.contains('{') { sets(text) } else { digits(text).iter().map(|digit| vec![digit]).collect() }
}

/// "rows 1 to 3 and box 7".
pub fn houses(text: &str) -> Vec<House> {
    let shapes = [("row", "rows"), ("column", "columns"), ("box", "boxes")];
    let words = words(text).collect_vec();
    let named = |at: usize| {
        let (shape, _) = shapes.into_iter().find(|&(one, many)| words[at] == one || words[at] == many)?;
        let is_listed = |word: &&&str| ["and", "to"].contains(word) || word.parse::<u8>().is_ok();
        let listed = words[at + 1..].iter().take_while(is_listed).take(if words[at] == shape { 1 } else { 99 });
        Some(
            numbers(&listed.format(" ").to_string())
                .into_iter()
                .map(move |it| format!("{shape} {it}").parse().unwrap()),
        )
    };
    (0..words.len()).filter_map(named).flatten().collect()
}

/// The cells of the first cage, hidden cage, part or lone cell that is named.
#[track_caller]
pub fn group(puzzle: &Puzzle, text: &str) -> Vec<Cell> {
    let named = [""].into_iter().chain(words(text)).tuple_windows().find(|(_, word)| !cells(word).is_empty());
    match named.unwrap_or_else(|| panic!("no cells in {text:?}")) {
        ("at", head) => puzzle.cage_at(cells(head)[0]).unwrap().cells.clone(),
        (_, listed) => cells(listed),
    }
}

/// Works out "12 + 15 − 2 × 3" or "60 ÷ 4 ÷ 5".
fn evaluate(words: &[&str]) -> i64 {
    let number = |word: &str| word.replace('−', "-").parse::<i64>().unwrap();
    let (mut done, mut term) = (0, number(words[0]));
    for (sign, word) in words[1..].iter().tuples() {
        match *sign {
            "×" => term *= number(word),
            "÷" => term /= number(word),
            "+" => (done, term) = (done + term, number(word)),
            _ => (done, term) = (done + term, -number(word)),
        }
    }
    done + term
}

/// Each "a + b = c" among numbers in the text, as its two sides.
pub fn equations(text: &str) -> Vec<(i64, i64)> {
    let words = words(text).collect_vec();
    let is_number = |word: &str| word.trim_start_matches('−').parse::<u64>().is_ok();
    let equation = |equals: usize| {
        let mut start = equals - 1;
        while start >= 2 && ["+", "−", "×", "÷"].contains(&words[start - 1]) && is_number(words[start - 2]) {
            start -= 2;
        }
        let is_whole = start < equals - 1 && is_number(words[equals - 1]) && is_number(words[equals + 1]);
        is_whole.then(|| (evaluate(&words[start..equals]), evaluate(&words[equals + 1..=equals + 1])))
    };
    words.iter().positions(|&word| word == "=").filter_map(equation).collect()
}
