//! The policy for each rule: when it is tried, how much one must know, and what it weighs.

mod lesson;
mod overrides;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

pub use lesson::{Example, Lesson};
pub use overrides::RulesError;

use crate::document::from_yaml;
use crate::step::{Level, Rule};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
struct Policy {
    name: String,
    rank: u32,
    level: Level,
    weight: u32,
}

/// The rank, level and weight of every rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rulebook {
    policies: Vec<Policy>,
}

static BUILT_IN: LazyLock<Rulebook> = LazyLock::new(|| {
    // Every run needs the policies and few need a lesson, so only the lines above the summary are parsed.
    let head = |file: &'static str| file.split_once("\nsummary:").map_or(file, |(head, _)| head);
    let read = |rule: &Rule| from_yaml(head(rule.file())).expect("the tests read every embedded rule file");
    Rulebook { policies: Rule::ALL.iter().chain(&[Rule::Own]).map(read).collect() }
});

impl Rulebook {
    /// The rules as they ship.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Whether every rank, level and weight is as it ships.
    pub fn is_built_in(&self) -> bool {
        self == Self::built_in()
    }

    /// The rules whose rank, level or weight is not as it ships, in the order they are tried.
    pub fn changed_rules(&self) -> Vec<Rule> {
        let mut rules = self.ladder();
        rules.retain(|&rule| self.policies[rule as usize] != BUILT_IN.policies[rule as usize]);
        rules
    }

    /// How to learn the rule. Serialized, the lesson also has the rule's rank, level and weight in this book.
    pub fn lesson(&self, rule: Rule) -> Lesson {
        let mut lesson = Lesson::read(rule);
        (lesson.rank, lesson.level, lesson.weight) = (self.rank(rule), self.level(rule), self.weight(rule));
        lesson
    }

    /// Every rule, in the order they are tried.
    pub fn ladder(&self) -> Vec<Rule> {
        let mut rules = Rule::ALL.to_vec();
        rules.sort_by_key(|&rule| self.rank(rule));
        rules
    }

    /// The name that solvers know the rule by.
    pub fn name(&self, rule: Rule) -> &str {
        &self.policies[rule as usize].name
    }

    /// When the rule is tried: the lowest rank first.
    pub fn rank(&self, rule: Rule) -> u32 {
        self.policies[rule as usize].rank
    }

    /// How much one must know to use the rule.
    pub fn level(&self, rule: Rule) -> Level {
        self.policies[rule as usize].level
    }

    /// How much work one use of the rule is.
    pub fn weight(&self, rule: Rule) -> u32 {
        self.policies[rule as usize].weight
    }
}
