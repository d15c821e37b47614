//! Groups that narrow each other: blockers, combined cages and joint fillings.

use itertools::{Itertools, iproduct};

use super::Scene;
use super::group::Group;
use super::names::{and, count, or};
use crate::model::{Cell, Digits, House};
use crate::step::reason::Segment;
use crate::step::{Premise, Reason};

impl Scene<'_> {
    pub(super) fn blocker(&self, house: House, target: &Segment, blockers: &[Segment]) -> String {
        let Some(kept) = &target.keeps else {
            // Earlier steps have done the blocking, and only the arrangements are left to do.
            let name = target.group.map_or_else(String::new, |premise| self.group(premise).name);
            return say!(self, "go through the arrangements of {name}.", "{name}")
                + &self.refit(target.group)
                + &self.therefore_in_full();
        };
        let struck = target.options.iter().copied().filter(|option| !kept.contains(option)).collect_vec();
        let (mut struck, kept) = (self.open_options(target, &struck), &self.open_options(target, kept));
        let (mut clauses, mut behind) = (Vec::new(), self.behind_part(target));
        for blocker in blockers {
            let blocks = |option: &mut Digits| blocker.options.iter().all(|own| own.meets(*option));
            let blocked = struck.extract_if(.., blocks).collect_vec();
            if blocked.is_empty() {
                continue;
            }
            behind += &self.behind_part(blocker);
            let group = blocker.group.map(|premise| self.group(premise)).map(Group::uncited);
            let options = self.options(&self.open_options(blocker, &blocker.options));
            let name = match group {
                Some(group) if self.is_whole(blocker) => self.beside(&group.name, &options),
                Some(group) => {
                    format!("{} of {}", self.beside(&self.names.together(&blocker.cells), &options), group.name)
                }
                None => self.beside(&self.names.together(&blocker.cells), &options),
            };
            let blocked = self.options(&blocked);
            clauses.push(say!(self, "{blocked}, which would leave nothing for {name}", "{blocked} blocked by {name}"));
        }
        let (house, name, left) = (self.names.house(house), self.part(target), self.options(kept));
        let (struck, packed) = (clauses.join(". Nor can it be "), clauses.join("; "));
        let text = say!(
            self,
            "{behind}in {house}, {name} cannot be {struck}. That leaves {left}",
            "{behind}{house}: {name} = {left} ({packed})"
        );
        if self.is_whole(target) {
            let kept = kept.iter().map(|option| option.iter().collect()).collect_vec();
            return text + &self.so_by_list(&target.cells, &kept, ": ");
        }
        text + &say!(self, ".", "") + &self.refit(target.group) + &self.therefore_in_full()
    }

    pub(super) fn combined(&self, house: House, parts: &[Segment], needed: Digits, cases: &[Vec<Digits>]) -> String {
        let has = |part: &Segment| {
            let (name, options) = (self.part(part), self.options(&self.open_options(part, &part.options)));
            say!(self, "{name} is {options}", "{name} = {options}")
        };
        let (house, each, all) =
            (self.names.house(house), self.clauses(parts.iter().map(has).collect()), self.names.digits(needed));
        let needs = if needed.is_empty() {
            String::new()
        } else {
            say!(self, ", and {all} among them (no other cell of {house} can take one)", " with {all}")
        };
        let case = |case: &Vec<Digits>| {
            case.iter().map(|&option| self.options(&[option])).join(if self.names.forum {
                ""
            } else {
                self.names.plus()
            })
        };
        let open = parts.iter().map(|part| self.open_options(part, &part.options)).collect_vec();
        let cases = cases.iter().filter(|case| case.iter().zip(&open).all(|(it, open)| open.contains(it))).cloned();
        let cases = cases.collect_vec();
        let (listed, packed) = (or(cases.iter().map(case)), cases.iter().map(case).join(" / "));
        let (listed, packed) = if cases.is_empty() { ("nothing", "nothing") } else { (&listed[..], &packed[..]) };
        let common = cases.iter().map(|case| case.iter().fold(Digits::NONE, |all, &option| all | option));
        let common = common.reduce(|a, b| a & b).unwrap_or_default();
        let outside = self.step.removes().filter(|(cell, _)| parts.iter().all(|part| !part.cells.contains(cell)));
        let taken = outside.fold(Digits::NONE, |all, (_, lost)| all | lost) & common;
        let uses = self.names.digits(taken);
        let always =
            if taken.is_empty() { String::new() } else { say!(self, ", always using {uses}", ", {uses} locked") };
        let behind = parts.iter().map(|part| self.behind_part(part)).join("");
        say!(
            self,
            "{behind}in {house}, {each}. With no digit twice{needs}, together they can be {listed}{always}.",
            "{behind}{house}: {each}; combined{needs} = {packed}{always}"
        ) + &parts.iter().map(|part| self.refit(part.group)).join("")
            + &self.therefore_in_full()
    }

    pub(super) fn joint(&self, groups: &[Premise], cells: &[Cell], fillings: &[Vec<u8>]) -> String {
        if let Some(argument) = self.unmatched(groups) {
            return argument + &self.therefore_in_full();
        }
        let groups = and(groups.iter().map(|&premise| self.group(premise).name));
        let (cells, ways, orders) = (self.names.in_order(cells), count(fillings.len()), self.names.orders(fillings));
        let argument = match fillings.len() {
            0 => {
                say!(self, "with no digit clashing, there is no way to fill both {groups}.", "no way to fill {groups}")
            }
            number => {
                let (is, s) = if number == 1 { ("is", "") } else { ("are", "s") };
                say!(
                    self,
                    "with no digit clashing, there {is} {ways} way{s} to fill both {groups}: {cells} is {orders}.",
                    "{groups}: {cells} = {orders}"
                )
            }
        };
        argument + &self.therefore_in_full()
    }

    /// Each group's arrangements, and those that no joint filling has; `None` if there are too many to list.
    fn unmatched(&self, groups: &[Premise]) -> Option<String> {
        let groups = groups.iter().map(|&premise| self.group(premise)).collect_vec();
        let (mut lists, mut losses) = (String::new(), Vec::new());
        for (at, group) in groups.iter().enumerate() {
            let ((own, orders), (_, kept)) = (self.arrangements(group, false)?, self.arrangements(group, true)?);
            let (name, all) = (&group.name, self.names.orders(&orders));
            lists += &say!(self, "in {name}, {own} can be {all}. ", "{name}: {own} = {all}; ");
            let lost = orders.iter().filter(|order| !kept.contains(order)).cloned().collect_vec();
            if !lost.is_empty() {
                let other = &groups[(at + 1) % groups.len()];
                let shared = group.cells.iter().filter(|cell| other.cells.contains(cell)).collect_vec();
                let agree = (!shared.is_empty())
                    .then(|| format!(" (they must agree on {}, and repeat no digit in a house)", and(shared)));
                let repeats = agree.or_else(|| self.repeats(group, &lost, other)).unwrap_or_default();
                let (lost, name) = (self.names.orders(&lost), &group.bare);
                losses.push(say!(
                    self,
                    "{lost} in {name} goes with no arrangement of the other{repeats}",
                    "{lost} in {name}"
                ));
            }
        }
        let losses = Some(losses.join(&say!(self, "; ", ", "))).filter(|losses| !losses.is_empty())?;
        Some(lists + &say!(self, "but {losses}.", "no match for {losses}"))
    }

    /// " (each repeats a digit in row 2 or row 3)", if that is what these arrangements make of all of the other's.
    fn repeats(&self, group: &Group<'_>, lost: &[Vec<u8>], other: &Group<'_>) -> Option<String> {
        let filled =
            |group: &Group<'_>, order: &[u8]| group.cells.iter().copied().sorted().zip(order.to_vec()).collect_vec();
        let clash = |(own, theirs): (&Vec<u8>, &Vec<u8>)| {
            iproduct!(filled(group, own), filled(other, theirs))
                .filter(|((a, x), (b, y))| x == y && a != b)
                .find_map(|((a, _), (b, _))| self.names.puzzle.houses_of(a).find(|&house| self.lies_in(b, house)))
        };
        let houses: Vec<House> =
            iproduct!(lost, &self.arrangements(other, false)?.1).map(clash).collect::<Option<_>>()?;
        let houses = or(houses.into_iter().sorted().dedup().map(|house| self.names.house(house)));
        Some(say!(self, " (a digit would repeat in {houses})", ""))
    }

    fn part(&self, part: &Segment) -> String {
        self.part_name(part.group.map(|premise| self.group(premise)).as_ref(), &part.cells)
    }

    /// No fact lists a part's options, so those that an earlier line has blocked are left out here.
    fn open_options(&self, part: &Segment, options: &[Digits]) -> Vec<Digits> {
        let kept = self.earlier.iter().rev().filter(|_| self.is_terse).find_map(|step| match &step.reason {
            Reason::Blocker { target, .. } if target.cells == part.cells => target.keeps.as_ref(),
            _ => None,
        });
        let unblocked = options.iter().copied().filter(|it| kept.is_none_or(|kept| kept.contains(it))).collect_vec();
        self.still_open(&part.cells, if unblocked.is_empty() { options } else { &unblocked }, |&option| option)
    }

    fn is_whole(&self, part: &Segment) -> bool {
        part.group.is_none_or(|premise| self.group(premise).cells.len() == part.cells.len())
    }

    fn options(&self, options: &[Digits]) -> String {
        if options.is_empty() {
            return "nothing".to_owned();
        }
        self.combos(&options.iter().map(|option| option.iter().collect_vec()).sorted().collect_vec())
    }
}
