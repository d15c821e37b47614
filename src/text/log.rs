//! The compact log: one line a step, and no sentence.

use std::fmt::Write;

use itertools::Itertools;

use crate::hint::Hint;
use crate::moves::MoveList;
use crate::report::Report;
use crate::step::{Changes, Claim, Fact, Step};

impl Report {
    /// The result without a sentence, for snapshots that should not change when only the wording does.
    ///
    /// Each step is a line: its number, its rule, what it uses in brackets, and after `=>` its conclusions, where
    /// `r1c2=5` places a digit and `r1c2-{3,4}` removes two. The verdict, any solutions and the grade follow.
    pub fn log(&self) -> String {
        let mut log = steps(self.steps());
        let _ = writeln!(log, "verdict {}{}", self.verdict, if self.stalled { " stalled" } else { "" });
        for solution in self.solutions() {
            let comma = if solution.rows().len() > 9 { "," } else { "" };
            let _ = writeln!(log, "solution {}", solution.rows().iter().map(|row| row.iter().join(comma)).format(" "));
        }
        if let Some(grade) = self.grade() {
            let _ = writeln!(log, "grade {} {} {}", grade.level(), grade.score(), grade.hardest());
        }
        log
    }
}

impl Hint {
    /// A line `mistake r1c2` for each mistake, and then the steps as in [`Report::log`].
    pub fn log(&self) -> String {
        self.mistakes().iter().map(|mistake| format!("mistake {}\n", mistake.cell())).join("") + &steps(self.steps())
    }
}

impl MoveList {
    /// A line for each move, as in [`Report::log`].
    pub fn log(&self) -> String {
        steps(self.steps())
    }
}

fn steps(steps: &[Step]) -> String {
    let mut log = String::new();
    write_steps(&mut log, "", steps);
    log
}

fn write_steps(log: &mut String, indent: &str, steps: &[Step]) {
    for (number, step) in (1..).zip(steps) {
        let uses = if step.uses.is_empty() { String::new() } else { format!(" [{}]", step.uses.iter().format(", ")) };
        let assume = step.assume.iter().map(|assume| format!(" if {}", changes(assume).format("; "))).join("");
        let clash = step.contradiction.then(|| "contradiction".to_owned());
        let conclusions = changes(&step.changes).chain(clash).join("; ");
        let _ = writeln!(log, "{indent}{number} {}{uses}{assume} => {conclusions}", step.rule);
        write_steps(log, &format!("  {number}."), &step.steps);
        for (index, case) in (1..).zip(&step.cases) {
            let _ = writeln!(log, "  {number}.{index} case {}", changes(&case.assume).format("; "));
            write_steps(log, &format!("    {number}.{index}."), &case.steps);
        }
    }
}

fn changes(changes: &Changes) -> impl Iterator<Item = String> {
    let places = changes.places.iter().map(|(cell, digit)| format!("{cell}={digit}"));
    let removes = changes.removes.iter().map(|(cell, digits)| format!("{cell}-{digits}"));
    changes.facts.iter().map(fact).chain(places).chain(removes)
}

fn fact(fact: &Fact) -> String {
    let cells = |with: &str, against: &str| {
        fact.cells.iter().join(with) + &fact.against.iter().map(|cell| format!("{against}{cell}")).join("")
    };
    let claim = match &fact.claim {
        Claim::Sum(sum) => format!("{}={sum}", cells("+", "-")),
        Claim::Sums(sums) => format!("{}={}", cells("+", "-"), sums.iter().format("|")),
        Claim::Product([above, below]) => format!("{}={above}/{below}", cells("*", "/")),
        Claim::Combos(combos) => {
            let combos = combos.iter().map(|combo| format!("{{{}}}", combo.iter().format(",")));
            format!("{}={}", cells(",", ""), combos.format("|"))
        }
    };
    format!("{}: {claim}", fact.id)
}
