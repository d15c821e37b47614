//! The ways that people write kinds, operations and cells.

use crate::model::{Kind, Op};

pub(super) fn kind(word: &str) -> Option<Kind> {
    let letters: String = word.chars().filter(|c| !matches!(c, ' ' | '-' | '_' | '®')).collect();
    match letters.to_lowercase().as_str() {
        "killer" | "killersudoku" | "sumdoku" => Some(Kind::Killer),
        "calcudoku" | "kenken" | "mathdoku" | "kendoku" | "keen" => Some(Kind::Calcudoku),
        _ => None,
    }
}

/// The kind as a file and `--kind` spell it.
pub(super) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Killer => "killer",
        Kind::Calcudoku => "calcudoku",
    }
}

pub(super) fn op(sign: char) -> Option<Op> {
    match sign {
        '+' | '＋' => Some(Op::Add),
        '-' | '−' | '–' | '—' | '‐' | '‑' | '‒' | '－' => Some(Op::Subtract),
        '*' | 'x' | 'X' | '×' | '✕' | '✖' | '·' | '⋅' | '∗' | '＊' => Some(Op::Multiply),
        '/' | '÷' | '∕' | '⁄' | '／' => Some(Op::Divide),
        '=' | '!' => Some(Op::Equal),
        '?' => Some(Op::Hidden),
        '%' => Some(Op::Modulo),
        '^' => Some(Op::Power),
        _ => None,
    }
}

/// An operation as one sign or one word.
pub(super) fn op_named(word: &str) -> Option<Op> {
    match word.to_lowercase().as_str() {
        "add" | "sum" | "plus" => Some(Op::Add),
        "sub" | "subtract" | "minus" | "difference" => Some(Op::Subtract),
        "mul" | "multiply" | "times" | "product" => Some(Op::Multiply),
        "div" | "divide" | "quotient" => Some(Op::Divide),
        "mod" | "modulo" | "remainder" => Some(Op::Modulo),
        "**" | "pow" | "power" => Some(Op::Power),
        "|" | "or" => Some(Op::BitOr),
        sign => op(sign.parse().ok()?),
    }
}

/// The operation of a cage that shows none.
pub(super) fn bare_op(kind: Kind, cell_count: usize) -> Op {
    match (kind, cell_count) {
        (Kind::Killer, _) => Op::Add,
        (Kind::Calcudoku, 1) => Op::Equal,
        (Kind::Calcudoku, _) => Op::Hidden,
    }
}

/// The rule that a key or a word asks for, if it is one that puzzles have and cagewise does not.
pub(super) fn refused_rule(word: &str) -> Option<&'static str> {
    match word.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_lowercase().as_str() {
        "gcd" => Some("gcd cages"),
        "lcm" => Some("lcm cages"),
        "zero" | "zerobased" | "fromzero" | "mindigit" | "firstdigit" => Some("digits from 0"),
        "repeat" | "repeats" | "allowrepeats" | "allowduplicates" => Some("killer cages that allow repeats"),
        _ => None,
    }
}

/// Whether a key or a word names a rule of a sudoku variant.
pub(super) fn is_variant_rule(word: &str) -> bool {
    const RULES: [&str; 22] = [
        "diagonal",
        "thermo",
        "arrow",
        "antiknight",
        "antiking",
        "jigsaw",
        "region",
        "greaterthan",
        "lessthan",
        "inequalit",
        "nonconsecutive",
        "kropki",
        "sandwich",
        "palindrome",
        "renban",
        "whisper",
        "littlekiller",
        "windoku",
        "disjoint",
        "constraint",
        "toroidal",
        "modulo",
    ];
    let letters = word.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_lowercase();
    RULES.iter().any(|rule| letters.starts_with(rule))
}

/// The known word that an unknown one is most likely a slip for.
pub(super) fn likely_spelling<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = word.chars().take(40).collect::<String>().to_lowercase();
    let distances = known.iter().map(|&name| (strsim::damerau_levenshtein(&word, name), name));
    distances.filter(|&(distance, name)| distance <= name.len().div_ceil(4)).min().map(|(_, name)| name)
}
