//! What follows for a whole group once a step has narrowed a part of it.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::causes::{Open, candidate};
use super::group::Group;
use super::names::or;
use crate::model::{Cell, Digits};
use crate::step::evidence::{Case, Cause, Supposition};
use crate::step::{Combo, Premise};

impl Scene<'_> {
    /// A further sentence on what the whole group can be, if the step says.
    pub(super) fn refit(&self, group: Option<Premise>) -> String {
        let Some(group) = &group.map(|premise| self.group(premise)) else { return String::new() };
        if let Some((cells, orders)) = self.arrangements(group, true) {
            let orders = self.names.orders(&orders);
            return say!(self, " Then {cells} can only be {orders}.", " → {cells} = {orders}");
        }
        let Some(open) = self.open(group) else { return String::new() };
        let sentences = self.by_sides(group).into_iter().chain([self.by_losses(group, &open)]).min_by_key(String::len);
        match sentences.unwrap_or_default() {
            sentences if self.names.forum && !sentences.is_empty() => format!(".{}", sentences.trim_end_matches('.')),
            sentences => sentences,
        }
    }

    /// Each way that is left to share the digits between the part and the rest: "{1,6} with 9 or {2,6} with 8".
    fn by_sides(&self, group: &Group<'_>) -> Option<String> {
        let ([part, rest], ways) = self.ways(group.premise?, true, |blocks| blocks.len() == 2)? else { return None };
        let written = |way: &Vec<u8>| {
            let (inside, outside) = way.split_at(part.len().min(way.len()));
            [inside, outside].map(|side| self.combos(&[side.to_vec()])).join(&say!(self, " with ", " + "))
        };
        let (part, rest) = (self.names.together(part), self.names.together(rest));
        Some(format!(" Then {part} and {rest} can only be {}.", or(ways.iter().map(written))))
    }

    /// What each loss would put in the part, and why the others fit in no way at all.
    fn by_losses(&self, group: &Group<'_>, open: &Open<'_>) -> String {
        if let Some(Case { cause: Cause::Deprives { cells }, .. }) = open.cases.first() {
            let lost: Digits = open.cases.iter().filter_map(candidate).map(|(_, digit)| digit).collect();
            let (name, digits, part) = (&group.bare, self.names.digits(lost), self.names.together(cells));
            let more = if lost.len() == 1 { "another" } else { "more of them" };
            return format!(" With {digits} in {part}, {name} has no room for {more}.");
        }
        let (mut lost, mut part): (IndexMap<Cell, Digits>, &[Cell]) = Default::default();
        let (mut needing, mut misfits) = (Vec::new(), Vec::new());
        for case in open.cases {
            let Cause::Needs { cells, combos } = &case.cause else {
                misfits.push(case);
                continue;
            };
            part = cells;
            needing.push((case, combos));
            candidate(case)
                .into_iter()
                .for_each(|(cell, digit)| *lost.entry(cell).or_default() |= Digits::from_iter([digit]));
        }
        let mut alike: IndexMap<(Vec<Combo>, bool), Vec<String>> = IndexMap::new();
        let mut file = |loss: String, is_combo: bool, is_loss: &dyn Fn(&Case) -> bool| {
            let needed =
                needing.iter().filter(|(case, _)| is_loss(case)).flat_map(|(_, combos)| combos.iter().cloned());
            alike.entry((needed.sorted().dedup().collect(), is_combo)).or_default().push(loss);
        };
        for digits in lost.values().unique() {
            let cells = lost.keys().copied().filter(|cell| lost[cell] == *digits).collect_vec();
            let is_loss = |case: &Case| candidate(case).is_some_and(|(cell, _)| cells.contains(&cell));
            file(format!("{} in {}", self.names.any_value(digits.iter()), or(&cells)), false, &is_loss);
        }
        let struck = needing.iter().filter_map(|(case, _)| match &case.supposed {
            Supposition::Combo { combo } => Some(combo.clone()),
            Supposition::Digit { .. } => None,
        });
        if let struck @ [_, ..] = &struck.collect_vec()[..] {
            file(self.combos(struck), true, &|case| candidate(case).is_none());
        }
        let name = &group.bare;
        let sentence = |(at, ((combos, _), losses)): (usize, (_, Vec<String>))| {
            let lead = if at == 0 { format!("In {name}, that") } else { "It also".to_owned() };
            let needs = self.because(&Cause::Needs { cells: part.to_vec(), combos }, "");
            let which = if losses.len() > 1 { "each of which" } else { "which" };
            format!(" {lead} rules out {}, {which} {needs}.", losses.join("; "))
        };
        let needs = alike.into_iter().enumerate().map(sentence).join("");
        let unfit = self.struck(misfits, "", ", nor ");
        let lead = if needs.is_empty() { format!("In {name}") } else { "Also".to_owned() };
        let sentences = [
            Some(needs),
            self.lost_candidates(group, open).map(|clauses| format!(" {lead}, {clauses}.")),
            (!unfit.is_empty()).then(|| format!(" Nor can {name} be {unfit}.")),
        ];
        sentences.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::snapshot::{pin, proved_moves};
    use crate::{Options, Rule, explain};

    #[test]
    fn a_narrowed_part_is_traced_to_what_its_cage_loses() {
        let cage = |target, cells: &str| format!("{{target: {target}, op: '+', cells: [{cells}]}}");
        let not_1 = |column| format!("r1c{column}: [2, 3, 4, 5, 6, 7, 8, 9]");
        let ones_in_the_cage = [1, 4, 5, 6, 7, 8, 9].map(not_1).join(", ");
        let beside_a_pair = [cage(5, "r1c1, r1c2"), cage(12, "r2c2, r2c3, r2c4")].join(", ");
        let positions = [
            ("blocker", Rule::Blocker, beside_a_pair, "r2c2: [1, 2, 5], r2c3: [3, 4, 6, 7]"),
            ("only-copy", Rule::CagePointing, cage(10, "r1c2, r1c3, r2c3, r2c4"), &ones_in_the_cage),
            ("pointing", Rule::CagePointing, cage(12, "r1c2, r1c3, r2c3"), &ones_in_the_cage),
        ];
        for (name, rule, cages, marks) in positions {
            let text =
                format!("kind: killer\nsize: 9\npartial: true\ncages: [{cages}]\nprogress: {{marks: {{{marks}}}}}");
            let options = Options::default().only([Rule::CageCombinations, rule]).guess(false).full(true);
            let report = explain(&text.parse().unwrap(), &options);
            assert!(report.steps().iter().any(|step| step.rule() == rule), "{name}");
            pin("refit", name, &proved_moves(&report));
        }
    }

    #[test]
    fn a_candidate_that_no_combination_has_is_given_that_cause() {
        let text = "{kind: calcudoku, size: 9, partial: true, \
            cages: [{target: 3024, op: '*', cells: [r3c3, r3c4, r3c5, r4c3, r4c4]}], progress: {digits: DIGITS}}";
        let elsewhere = "{r1c1: 7, r2c2: 7, r5c6: 7, r6c7: 7, r7c8: 7, r8c9: 7}";
        let options = Options::default().only([Rule::CagePointing]).guess(false).full(true);
        let report = explain(&text.replace("DIGITS", elsewhere).parse().unwrap(), &options);
        let said = report.steps().iter().map(|step| step.text()).join(" ");
        assert!(said.contains("cannot be 5, as no combination has that digit."), "{said}");
    }
}
