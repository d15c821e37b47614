//! The teaching part of a rule's file.

use serde::{Deserialize, Serialize};

use crate::document::from_yaml;
use crate::model::{Kind, Puzzle};
use crate::step::{Level, Rule};

/// How to learn one technique. Each text is one paragraph of plain text, not wrapped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    version: u32,
    id: Rule,
    name: String,
    pub(super) rank: u32,
    pub(super) level: Level,
    pub(super) weight: u32,
    summary: String,
    kinds: Vec<Kind>,
    idea: String,
    spot: String,
    bound: String,
    mistake: String,
    #[serde(default)]
    examples: Vec<Example>,
    #[serde(default)]
    near_misses: Vec<Example>,
}

/// A frozen position in which a technique applies, or just fails to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    note: String,
    /// The rules to run: the lesson's own, after any that state the facts it works from.
    #[serde(default)]
    pub(crate) rules: Vec<Rule>,
    puzzle: Puzzle,
}

impl Lesson {
    pub(super) fn read(rule: Rule) -> Self {
        let mut lesson: Self = from_yaml(rule.file()).expect("the tests read every embedded rule file");
        lesson.examples.iter_mut().chain(&mut lesson.near_misses).for_each(|example| example.rules.push(rule));
        lesson
    }

    /// The technique.
    pub fn rule(&self) -> Rule {
        self.id
    }

    /// The name that solvers know it by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The technique in one sentence.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The kinds of puzzle in which it is of use.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// What the technique is, and why it is sound.
    pub fn idea(&self) -> &str {
        &self.idea
    }

    /// How to spot it.
    pub fn spot(&self) -> &str {
        &self.spot
    }

    /// How large one use of it may be, so that a reader can check it.
    pub fn bound(&self) -> &str {
        &self.bound
    }

    /// The usual mistake.
    pub fn mistake(&self) -> &str {
        &self.mistake
    }

    /// Positions in which the technique applies.
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }

    /// Positions that look alike, in which it finds nothing.
    pub fn near_misses(&self) -> &[Example] {
        &self.near_misses
    }
}

impl Example {
    /// What to notice, or why the technique does not apply.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The position: a puzzle with the pencil marks as its progress. It need not have just one solution.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}
