//! Cages and hidden cages, as a sentence names them.

use itertools::Itertools;

use super::Scene;
use super::names::signed;
use super::silence::is_silent;
use crate::model::{Cage, Cell, House, Op};
use crate::step::evidence::Finding;
use crate::step::{Claim, Combo, Fact, Premise, Reason};

/// Combinations are written out beside a cage's name while they have no more digits than this between them.
const FEW_DIGITS: usize = 30;

type Ways<'a> = (&'a [Vec<Cell>], &'a [Vec<u8>]);

/// A cage, or cells whose total is known.
#[derive(Default)]
pub(super) struct Group<'a> {
    /// What the step cites it as.
    pub premise: Option<Premise>,
    /// With the line that found the total or listed the combinations.
    pub name: String,
    /// Without it.
    pub bare: String,
    pub cells: &'a [Cell],
    pub cage: Option<&'a Cage>,
    pub sum: Option<i64>,
    /// The combinations that an earlier step left.
    pub listed: Option<&'a [Combo]>,
}

impl Group<'_> {
    pub fn uncited(self) -> Self {
        Self { name: self.bare.clone(), ..self }
    }

    pub fn product(&self) -> Option<u64> {
        self.cage.filter(|cage| cage.ops() == [Op::Multiply]).map(|cage| cage.target)
    }
}

impl<'a> Scene<'a> {
    pub(super) fn fact(&self, premise: Premise) -> Option<&'a Fact> {
        if let Premise::Fact(id) = premise { self.position.fact(id) } else { None }
    }

    pub(super) fn group(&self, premise: Premise) -> Group<'a> {
        let mut group = self.fact(premise).map_or_else(|| self.root(premise), |fact| self.subject(fact));
        group.bare.clone_from(&group.name);
        group.premise = Some(premise);
        group.name += &self.cite(premise);
        group
    }

    /// The group that a fact is about, with no move cited.
    pub(super) fn subject(&self, fact: &'a Fact) -> Group<'a> {
        let listed = if let Claim::Combos(combos) = &fact.claim { Some(&combos[..]) } else { None };
        Group { listed, ..fact.of.map_or_else(|| self.hidden_cage(fact), |root| self.root(root)) }
    }

    fn root(&self, premise: Premise) -> Group<'a> {
        match premise {
            Premise::Cage(head) => {
                let cage = self.names.puzzle.cage_at(head);
                let sum = cage.filter(|cage| cage.ops() == [Op::Add]).and_then(|cage| cage.target.try_into().ok());
                Group {
                    name: self.names.cage(head),
                    cells: cage.map_or(&[], Cage::cells),
                    cage,
                    sum,
                    ..Group::default()
                }
            }
            Premise::Relation(number) => Group { name: self.names.relation(number), ..Group::default() },
            Premise::House(house) => Group { name: self.names.house(house), ..Group::default() },
            Premise::Fact(id) => match self.position.fact(id) {
                Some(fact) => self.hidden_cage(fact),
                None => Group { name: id.to_string(), ..Group::default() },
            },
        }
    }

    fn hidden_cage(&self, fact: &'a Fact) -> Group<'a> {
        let (cells, count) = (self.names.together(&fact.cells), fact.cells.len());
        let sum = if let (Claim::Sum(sum), []) = (&fact.claim, &fact.against[..]) { Some(*sum) } else { None };
        let name = match sum {
            Some(sum) if self.names.plain => format!("the {sum} made by {cells}"),
            Some(sum) if self.is_fresh(fact) => say!(self, "this hidden {sum}({count})", "h{sum}({count})"),
            Some(sum) => say!(self, "the hidden {sum}({count}) {cells}", "h{sum}({count}) {cells}"),
            None => say!(self, "the group {cells}", "{cells}"),
        };
        Group { name, cells: &fact.cells, sum, ..Group::default() }
    }

    /// Some of a group's cells, or a cell alone: "the part r1c4+r1c5 of the 17(3) at r1c4".
    pub(super) fn part_name(&self, group: Option<&Group<'_>>, cells: &[Cell]) -> String {
        let listed = self.names.together(cells);
        match group {
            Some(group) if group.cells.len() == cells.len() => group.name.clone(),
            Some(Group { name, .. }) => say!(self, "the part {listed} of {name}", "{listed} of {name}"),
            None => listed,
        }
    }

    /// The group with its combinations beside its name, if they are few: "the 5(2) at r1c1 ({1,4} or {2,3})".
    pub(super) fn spelt_out(&self, group: Group<'a>) -> Group<'a> {
        let Some(combos) = self.few_combos(&group) else { return group };
        Group { name: self.beside(&group.bare, &combos), ..group }
    }

    /// A name, and what it may hold.
    pub(super) fn beside(&self, name: &str, options: &str) -> String {
        let braced = options.trim_matches(['{', '}']);
        say!(self, "{name} ({options})", "{name} {{{braced}}}")
    }

    /// The group's combinations, if they are few enough to write beside its name. They follow on from any list that a
    /// line has written out.
    pub(super) fn few_combos(&self, group: &Group<'_>) -> Option<String> {
        let all = self.all_combos(group)?;
        let written = self.written(group).filter(|_| group.listed.is_none()).map(|it| self.live(group, it).combos);
        let (combos, cramped): (Vec<_>, Vec<_>) =
            written.unwrap_or_else(|| all.to_vec()).into_iter().partition(|combo| all.contains(combo));
        let but =
            if cramped.is_empty() { String::new() } else { format!(", with no room for {}", self.combos(&cramped)) };
        (1..=FEW_DIGITS).contains(&(combos.len() * group.cells.len())).then(|| self.combos(&combos) + &but)
    }

    /// The list that a fact states, or else the one that the step gives.
    pub(super) fn all_combos<'g>(&'g self, group: &Group<'g>) -> Option<&'g [Combo]> {
        group.listed.or_else(|| Some(self.ways(group.premise?, false, |blocks| blocks.len() == 1)?.1))
    }

    /// The group's list as the latest line of a walkthrough gave it, where no fact keeps it.
    pub(super) fn written(&self, of: &Group<'_>) -> Option<&'a [Combo]> {
        self.earlier.iter().rev().filter(|step| self.is_terse && !is_silent(step)).find_map(|step| match &step.reason {
            Reason::Combinations { group, combos, left, .. } if Some(*group) == of.premise && combos == left => {
                Some(&left[..])
            }
            _ => None,
        })
    }

    /// Some cells of the group, in words, and their arrangements, if the step lists them. No fact keeps arrangements,
    /// so those that an earlier line has ruled out are left out here.
    pub(super) fn arrangements(&self, group: &Group<'_>, narrowed: bool) -> Option<(String, Vec<Vec<u8>>)> {
        let (blocks, all) = self.ways(group.premise?, narrowed, |blocks| blocks.iter().all(|it| it.len() == 1))?;
        let mut left = all.to_vec();
        for finding in self.earlier.iter().filter(|_| self.is_terse).flat_map(|step| step.reason.evidence()) {
            match finding {
                Finding::Ways { blocks: same, ways, narrowed: true, .. } if same == blocks => {
                    left.retain(|it| ways.contains(it))
                }
                _ => {}
            }
        }
        Some((self.names.in_order(&blocks.concat()), if left.is_empty() { all.to_vec() } else { left }))
    }

    /// The blocks of a group's cells and the ways to fill them, if the step lists those for blocks that `suit`.
    pub(super) fn ways(&self, of: Premise, is_narrowed: bool, suit: fn(&[Vec<Cell>]) -> bool) -> Option<Ways<'a>> {
        self.step.reason.evidence().iter().find_map(|finding| match finding {
            Finding::Ways { group, blocks, ways, narrowed }
                if (*group, *narrowed) == (of, is_narrowed) && suit(blocks) =>
            {
                Some((&blocks[..], &ways[..]))
            }
            _ => None,
        })
    }

    /// What the step found that the cells beside these can total.
    pub(super) fn others(&self, beside: &[Cell]) -> &'a [i64] {
        let found = self.step.reason.evidence().iter().find_map(|finding| match finding {
            Finding::Others { cells, totals } if cells == beside => Some(&totals[..]),
            _ => None,
        });
        found.unwrap_or_default()
    }

    /// "{1,9}, {2,8} or {3,7}". Combinations of one digit are plain digits.
    pub(super) fn combos(&self, combos: &[Combo]) -> String {
        if combos.iter().all(|combo| combo.len() == 1) {
            return self.names.any_value(combos.iter().flatten().copied());
        }
        self.names.sets(combos.iter().map(|combo| combo.iter().copied()))
    }

    /// The digit of a cell that has one candidate, placed or not.
    pub(super) fn known(&self, cell: Cell) -> Option<u8> {
        self.position.candidates(cell).single()
    }

    /// Those of the cells that may hold the digit.
    pub(super) fn places(&self, digit: u8, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        cells.into_iter().filter(|&cell| self.position.candidates(cell).contains(digit)).collect()
    }

    pub(super) fn lies_in(&self, cell: Cell, house: House) -> bool {
        self.names.puzzle.houses_of(cell).contains(&house)
    }

    /// "r1c1 + r1c2 − r3c3", or `r1c12 − r3c3`. A cell that is counted twice is "2 × r1c1".
    pub(super) fn formula(&self, cells: &[Cell], against: &[Cell]) -> String {
        let side = |cells: &[Cell], joint: &str| {
            if self.names.forum && cells.iter().all_unique() {
                let packed = self.names.cells(cells);
                return if joint == " − " && packed.contains('+') { format!("({packed})") } else { packed };
            }
            let counted = cells.iter().sorted().dedup_with_count();
            counted
                .map(|(times, cell)| if times > 1 { format!("{times} × {cell}") } else { cell.to_string() })
                .join(joint)
        };
        if against.is_empty() {
            side(cells, " + ")
        } else {
            format!("{} − {}", side(cells, " + "), side(against, " − "))
        }
    }

    /// "r1c8 and r1c9 total", "r1c8 is" or "r1c8 − r2c1 =", to be followed by a number.
    pub(super) fn amounts_to(&self, cells: &[Cell], against: &[Cell]) -> String {
        if self.names.forum || !against.is_empty() || !cells.iter().all_unique() {
            return format!("{} =", self.formula(cells, against));
        }
        format!("{} {}", self.names.cells(cells), if cells.len() == 1 { "is" } else { "total" })
    }

    /// What a fact says, as a clause.
    pub(super) fn claim(&self, fact: &'a Fact) -> String {
        let amounts_to = || self.amounts_to(&fact.cells, &fact.against);
        match &fact.claim {
            Claim::Sum(sum) => format!("{} {}", amounts_to(), signed(*sum)),
            Claim::Sums(sums) => format!("{} {}", amounts_to(), self.names.any_value(sums.iter().copied())),
            Claim::Product([over, under]) => {
                let divisors = fact.against.iter().map(|cell| format!(" ÷ {cell}")).join("");
                let value = if *under == 1 { over.to_string() } else { format!("{over}/{under}") };
                format!("{}{divisors} = {value}", fact.cells.iter().join(" × "))
            }
            Claim::Combos(combos) => {
                let group = self.subject(fact);
                let (name, combos) = (&group.name, self.combos(&self.live(&group, combos).combos));
                say!(self, "{name} is {combos}", "{name} = {combos}")
            }
        }
    }
}
