//! Reads a user's changes to ranks, levels and weights.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Rulebook;
use crate::formats::yaml::with_seed;
use crate::model::FORMAT_VERSION;
use crate::step::{Level, Rule};

/// Scores add up weights in fixed point, and must not overflow.
const HEAVIEST: u32 = 100_000;

const POLICY_KEYS: &[&str] = &["version", "rules", "id", "rank", "level", "weight"];

/// The rest of a whole rule file, which is accepted so that an edited copy of one loads.
const LESSON_KEYS: &[&str] =
    &["name", "summary", "kinds", "idea", "spot", "bound", "mistake", "examples", "near_misses"];

/// Text that is not a list of changes to the rules. The message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    message: String,
}

#[derive(Default)]
struct Change {
    rule: Option<Rule>,
    rank: Option<u32>,
    level: Option<Level>,
    weight: Option<u32>,
}

impl Rulebook {
    /// This book with the ranks, levels and weights that the YAML or JSON text gives. The text is an edited copy of a
    /// file in `rules/`, whose lesson is not read, or a list:
    ///
    /// ```
    /// use cagewise::{Level, Rule, Rulebook};
    ///
    /// let book = Rulebook::built_in().with_overrides(
    ///     "version: 1
    /// rules:
    ///   - {id: x-wing, rank: 375, level: expert}
    ///   - {id: parity, weight: 20}",
    /// )?;
    /// assert_eq!(book.level(Rule::XWing), Level::Expert);
    /// assert!(!book.is_built_in());
    /// # Ok::<(), cagewise::RulesError>(())
    /// ```
    ///
    /// # Errors
    /// If the text does not parse, is of a later version, has an unknown key, id or level, names a rule twice, or
    /// changes no rule.
    pub fn with_overrides(&self, text: &str) -> Result<Self, RulesError> {
        let mut changes = Vec::new();
        with_seed(text.trim_start_matches('\u{feff}'), Node { changes: &mut changes, rule: None })
            .map_err(|error| RulesError { message: error.to_string() })?;
        if changes.is_empty() {
            return Err(RulesError { message: format!("no rule is named; expected {EXPECTED}") });
        }
        let mut book = self.clone();
        for (rule, change) in changes {
            let policy = &mut book.policies[rule as usize];
            policy.rank = change.rank.unwrap_or(policy.rank);
            policy.level = change.level.unwrap_or(policy.level);
            policy.weight = change.weight.unwrap_or(policy.weight);
        }
        Ok(book)
    }
}

const EXPECTED: &str = "a rule file, or a list such as `rules: [{id: x-wing, rank: 375}]`";

/// A file, a list of rules, a map from ids to rules, or one rule. Errors raised while visiting get their line.
struct Node<'a> {
    changes: &'a mut Vec<(Rule, Change)>,
    /// The id that the node stands under, in a map.
    rule: Option<Rule>,
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.rule.is_some() { "a rank, level or weight, such as `{rank: 375}`" } else { EXPECTED })
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.rule.map_or(Ok(()), |rule| Err(E::custom(format_args!("`{rule}` has no rank, level or weight"))))
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.visit_none()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(Node { changes: self.changes, rule: self.rule })?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut change = Change { rule: self.rule, ..Change::default() };
        let mut seen = Vec::new();
        while let Some(key) = map.next_key_seed(Word(|word: &str| key(word, &seen)))? {
            seen.push(key);
            match key {
                "version" => check_version(map.next_value()?)?,
                "id" if change.rule.is_some() => return Err(de::Error::custom("the rule has two ids")),
                "id" => change.rule = Some(map.next_value_seed(Word(rule))?),
                "rank" => change.rank = Some(map.next_value()?),
                "level" => change.level = Some(map.next_value_seed(Word(level))?),
                "weight" => change.weight = Some(map.next_value()?),
                _ if LESSON_KEYS.contains(&key) => drop(map.next_value::<IgnoredAny>()?),
                _ => map.next_value_seed(Node { changes: self.changes, rule: key.parse().ok() })?,
            }
        }
        change.record(self.changes).map_err(de::Error::custom)
    }
}

impl Change {
    fn record(self, changes: &mut Vec<(Rule, Self)>) -> Result<(), String> {
        let sets_policy = self.rank.is_some() || self.level.is_some() || self.weight.is_some();
        let Some(rule) = self.rule else {
            return if sets_policy { Err("a rank, level or weight needs the `id` of its rule".into()) } else { Ok(()) };
        };
        if !sets_policy {
            Err(format!("`{rule}` has no rank, level or weight"))
        } else if changes.iter().any(|(earlier, _)| *earlier == rule) {
            Err(format!("`{rule}` is listed twice"))
        } else if self.weight.is_some_and(|weight| weight > HEAVIEST) {
            Err(format!("the weight of `{rule}` is more than {HEAVIEST}"))
        } else if rule == Rule::Guess && self.level.is_some_and(|level| level != Level::Extreme) {
            Err("a guess proves nothing, so its level stays `extreme`".into())
        } else {
            changes.push((rule, self));
            Ok(())
        }
    }
}

fn check_version<E: de::Error>(version: u32) -> Result<(), E> {
    if (1..=FORMAT_VERSION).contains(&version) {
        return Ok(());
    }
    Err(E::custom(format_args!("the file is of version {version}, and this release reads version {FORMAT_VERSION}")))
}

fn key(word: &str, seen: &[&str]) -> Result<&'static str, String> {
    let keys = POLICY_KEYS.iter().chain(LESSON_KEYS).copied().chain(Rule::ALL.iter().map(|rule| rule.id()));
    let key = choose(word, keys, |key| key, "a key or a rule's id", "a rule has `id`, `rank`, `level` and `weight`")?;
    if seen.contains(&key) { Err(format!("`{key}` is given twice")) } else { Ok(key) }
}

fn rule(word: &str) -> Result<Rule, String> {
    choose(word, Rule::ALL.iter().copied(), Rule::id, "a rule's id", "`cagewise rules` lists them")
}

fn level(word: &str) -> Result<Level, String> {
    let help = "the levels are beginner, easy, medium, hard, expert and extreme";
    choose(word, Level::ALL.iter().copied(), Level::id, "a level", help)
}

/// The choice spelt so, or an error with the likeliest spelling.
fn choose<T: Copy>(
    word: &str,
    choices: impl Iterator<Item = T>,
    spelling: fn(T) -> &'static str,
    what: &str,
    help: &str,
) -> Result<T, String> {
    let word: String = word.chars().take(60).collect();
    let distances = choices.map(|choice| (strsim::osa_distance(&word.to_lowercase(), spelling(choice)), choice));
    match distances.min_by_key(|&(distance, _)| distance) {
        Some((0, choice)) => Ok(choice),
        Some((distance, choice)) if distance <= word.len().div_ceil(3) => {
            Err(format!("{word:?} is not {what} (did you mean `{}`?)", spelling(choice)))
        }
        _ => Err(format!("{word:?} is not {what} ({help})")),
    }
}

/// A string that is checked as it is read, so that an error points at it.
struct Word<F>(F);

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> DeserializeSeed<'de> for Word<F> {
    type Value = T;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Word<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<T, E> {
        self.0(word).map_err(E::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(text: &str) -> Result<Rulebook, RulesError> {
        Rulebook::built_in().with_overrides(text)
    }

    #[test]
    fn every_rule_file_loads_and_changes_nothing() {
        for rule in Rule::ALL {
            assert!(load(rule.file()).unwrap().is_built_in(), "{rule}");
        }
    }

    #[test]
    fn every_shape_of_file_gives_the_same_book() {
        let texts = [
            "version: 1\nrules:\n  - id: x-wing\n    rank: 1\n  - {id: parity, level: easy, weight: 7}",
            "rules:\n  x-wing: {rank: 1}\n  parity: {level: Easy, weight: 7}",
            "\u{feff}x-wing: {rank: 1}\r\nparity: {level: easy, weight: 7}\r\n",
            r#"[{"id": "x-wing", "rank": 1}, {"id": "parity", "level": "easy", "weight": 7}]"#,
        ];
        for text in texts {
            let book = load(text).unwrap();
            assert_eq!(book.ladder()[0], Rule::XWing);
            assert_eq!((book.level(Rule::Parity), book.weight(Rule::Parity)), (Level::Easy, 7));
            assert_eq!(book.changed_rules(), [Rule::XWing, Rule::Parity]);
        }
    }

    #[test]
    fn errors_name_the_cause() {
        let cases = [
            ("id: x-wing\nrnak: 1", "(did you mean `rank`?) at line 2"),
            ("rules:\n  - id: xwing\n    rank: 1", "(did you mean `x-wing`?) at line 2"),
            ("rules:\n  - id: unique-rectangle\n    rank: 1", "`cagewise rules` lists them"),
            ("id: x-wing\nlevel: hrad", "did you mean `hard`?"),
            ("id: x-wing\nrank: 1\nrank: 2", "`rank` is given twice at line 3"),
            ("- {id: x-wing, rank: 1}\n- {id: x-wing, weight: 2}", "`x-wing` is listed twice at line 2"),
            ("version: 2\nid: x-wing\nrank: 1", "version 2"),
            ("rank: 1", "needs the `id`"),
            ("id: x-wing", "has no rank, level or weight"),
            ("x-wing:", "has no rank, level or weight"),
            ("x-wing: 3", "a rank, level or weight"),
            ("id: x-wing\nrank: -1", "rank: invalid type: integer `-1`"),
            ("id: x-wing\nweight: 4000000000", "more than 100000"),
            ("id: guess\nlevel: easy", "stays `extreme`"),
            ("id: x-wing\nrank: 1\n---\nid: parity\nrank: 2", "more than one document"),
            ("", "no rule is named"),
            ("rules: [", "line 2"),
        ];
        for (text, expected) in cases {
            let message = load(text).unwrap_err().to_string();
            assert!(message.contains(expected), "{text:?} gave {message:?}");
        }
    }
}
