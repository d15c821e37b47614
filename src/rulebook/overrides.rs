//! Reads a user's changes to ranks, levels and weights.

use serde::{Deserialize, Deserializer, de};
use serde_json::{Map, Value};

use super::Rulebook;
use crate::document::{Path, Syntax, yaml};
use crate::model::FORMAT_VERSION;
use crate::printable::printable;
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    version: Option<u32>,
    #[serde(default, deserialize_with = "rule")]
    id: Option<Rule>,
    #[serde(default, deserialize_with = "number")]
    rank: Option<u32>,
    #[serde(default, deserialize_with = "level")]
    level: Option<Level>,
    #[serde(default, deserialize_with = "number")]
    weight: Option<u32>,
}

/// What is wrong, and where.
type Fault = (Path, String);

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
        let text = text.trim_start_matches('\u{feff}');
        let file = yaml::whole_tree(text).map_err(|error| RulesError { message: error.message })?;
        let mut changes = Vec::new();
        gather(&file, &Path::default(), None, &mut changes).map_err(|(path, cause)| {
            let line = path.find(text, Syntax::Yaml).map(|place| text[..place.start].split('\n').count());
            let place = line.map(|line| format!(" at line {line}")).unwrap_or_default();
            RulesError { message: format!("{}{place}", printable(&cause)) }
        })?;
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

/// Reads a file, a list of rules, a map from ids to rules, or one rule. `under` is the id that it stands under.
fn gather(value: &Value, path: &Path, under: Option<Rule>, changes: &mut Vec<(Rule, Change)>) -> Result<(), Fault> {
    let here = |cause: String| (path.clone(), cause);
    let fields = match value {
        Value::Object(fields) => fields,
        Value::Null => &Map::new(),
        Value::Array(items) => {
            return (0..).zip(items).try_for_each(|(index, item)| gather(item, &path.item(index), under, changes));
        }
        _ if under.is_some() => return Err(here("expected a rank, level or weight, such as `{rank: 375}`".into())),
        _ => return Err(here(format!("expected {EXPECTED}"))),
    };
    let (mut own, mut seen) = (Map::new(), Vec::new());
    for (written, value) in fields {
        let key = key(written, &seen).map_err(|cause| (path.key(written), cause))?;
        seen.push(key);
        if key == "rules" || key.parse::<Rule>().is_ok() {
            gather(value, &path.field(written), key.parse().ok(), changes)?;
        } else if !LESSON_KEYS.contains(&key) {
            own.insert(key.into(), value.clone());
        }
    }
    let change: Change = serde_path_to_error::deserialize(own)
        .map_err(|error| (path.field(&error.path().to_string()), error.to_string()))?;
    if let Some(version) = change.version.filter(|version| !(1..=FORMAT_VERSION).contains(version)) {
        let cause = format!("the file is of version {version}, and this release reads version {FORMAT_VERSION}");
        return Err((path.field("version"), cause));
    }
    change.record(under, changes).map_err(here)
}

impl Change {
    fn record(self, under: Option<Rule>, changes: &mut Vec<(Rule, Self)>) -> Result<(), String> {
        let sets_policy = self.rank.is_some() || self.level.is_some() || self.weight.is_some();
        let Some(rule) = self.id.or(under) else {
            return if sets_policy { Err("a rank, level or weight needs the `id` of its rule".into()) } else { Ok(()) };
        };
        if self.id.and(under).is_some() {
            Err("the rule has two ids".into())
        } else if !sets_policy {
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

fn key(word: &str, seen: &[&str]) -> Result<&'static str, String> {
    let keys = POLICY_KEYS.iter().chain(LESSON_KEYS).copied().chain(Rule::ALL.iter().map(|rule| rule.id()));
    let key = choose(word, keys, |key| key, "a key or a rule's id", "a rule has `id`, `rank`, `level` and `weight`")?;
    if seen.contains(&key) { Err(format!("`{key}` is given twice")) } else { Ok(key) }
}

/// A key that is left blank is a slip, and does not count as absent.
fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    u32::deserialize(deserializer).map(Some)
}

fn rule<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rule>, D::Error> {
    let (word, help) = (String::deserialize(deserializer)?, "`cagewise rules` lists them");
    choose(&word, Rule::ALL.iter().copied(), Rule::id, "a rule's id", help).map(Some).map_err(de::Error::custom)
}

fn level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    let word = String::deserialize(deserializer)?;
    let help = "the levels are beginner, easy, medium, hard, expert and extreme";
    choose(&word, Level::ALL.iter().copied(), Level::id, "a level", help).map(Some).map_err(de::Error::custom)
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
            ("id: x-wing\nrank: 1\nsteps: 2", "\"steps\" is not a key"),
            ("rank: 1", "needs the `id`"),
            ("id: x-wing", "has no rank, level or weight"),
            ("x-wing:", "has no rank, level or weight"),
            ("x-wing: 3", "a rank, level or weight"),
            ("id: x-wing\nrank: -1", "rank: invalid value: integer `-1`, expected u32 at line 2"),
            ("id: x-wing\nweight: 4000000000", "more than 100000"),
            ("id: guess\nlevel: easy", "stays `extreme`"),
            ("id: x-wing\nrank: 1\n---\nid: parity\nrank: 2", "more than one document"),
            ("id: x-wing\nweight: 2\nrank:", "rank: invalid type: null"),
            ("x-wing: {id: parity, rank: 1}", "two ids"),
            ("&a [*a]", "64 levels"),
            ("", "no rule is named"),
            ("rules: [", "line 2"),
        ];
        for (text, expected) in cases {
            let message = load(text).unwrap_err().to_string();
            assert!(message.contains(expected), "{text:?} gave {message:?}");
        }
    }
}
