//! Houses whose digits or prime factors are counted. Counts are in words, so as not to be taken for digits.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::names::{and, count, or};
use super::tally::{least, lost, most};
use crate::model::{Cell, House};
use crate::step::reason::{Measure, Share};

impl Scene<'_> {
    fn counted(&self, number: i64) -> String {
        match usize::try_from(number) {
            Ok(0) if !self.names.forum => "none".to_owned(),
            Ok(number) if !self.names.forum => count(number),
            _ => number.to_string(),
        }
    }

    /// Most counts are settled by the least or the most of each share, and then nothing else need be said.
    pub(super) fn counts(&self, houses: &[House], measure: Measure, total: i64, shares: &[Share]) -> Vec<String> {
        if let Some(sentence) = self.cage_pointing(houses, measure, shares) {
            return vec![sentence];
        }
        let unfit = |is_out: fn(&Share, i64) -> bool| {
            let of = |share: &Share| self.unfit_share(share, measure, |value| is_out(share, value));
            shares.iter().map(of).join("")
        };
        let mut sentences = vec![self.to_count(houses, measure, total)];
        let sum = |bound: fn(&Share) -> i64| shares.iter().map(bound).fold(0, i64::saturating_add);
        let (spare, slack) = (total.saturating_sub(sum(least)), sum(most).saturating_sub(total));
        let explains = |beyond: &dyn Fn(&Share, i64) -> bool| {
            slack >= 0 && spare >= 0 && shares.iter().all(|share| lost(share).all(|value| beyond(share, value)))
        };
        // A share whose bound is above nothing has just been named with its combinations.
        let narrowed = |bound: fn(&Share) -> i64| {
            let named = move |share| self.share_name(share, bound(share) == 0);
            shares.iter().filter(|share| share.keeps.is_some()).map(move |share| (named(share), bound(share)))
        };
        if spare < 0 || explains(&|share, value| value.abs_diff(least(share)) > spare.unsigned_abs()) {
            sentences[0].insert_str(0, &unfit(|share, value| value < least(share)));
            sentences.push(self.holdings(shares, least, ("at least ", "≥")));
            let caps = narrowed(least).map(|(name, least)| match least.saturating_add(spare) {
                0 => say!(self, "none for {name}", "none in {name}"),
                most => {
                    let most = self.counted(most);
                    say!(self, "at most {most} for {name}", "at most {most} in {name}")
                }
            });
            sentences.push(match spare {
                ..0 => say!(self, "that is too many", "too many"),
                0 => say!(self, "that leaves no more for any cell", "no more"),
                _ => say!(self, "that leaves ", "") + &and(caps),
            });
        } else if slack < 0 || explains(&|share, value| value.abs_diff(most(share)) > slack.unsigned_abs()) {
            sentences[0].insert_str(0, &unfit(|share, value| value > most(share)));
            sentences.push(self.holdings(shares, most, ("at most ", "≤")));
            sentences.push(self.holding_none(shares, measure));
            let floors = narrowed(most).map(|(name, most)| {
                let least = self.counted(most.saturating_sub(slack));
                say!(self, "at least {least} for {name}", "at least {least} in {name}")
            });
            sentences.push(match slack {
                ..0 => say!(self, "no other cell can hold one, so there are too few", "too few"),
                0 => {
                    say!(self, "no other cell can hold one, so each of those must hold as many as it can", "all needed")
                }
                _ => say!(self, "no other cell can hold one, which leaves ", "") + &and(floors),
            });
        } else {
            sentences[0].insert_str(0, &unfit(|share, value| !share.values.contains(&value)));
            let some = shares.iter().filter(|share| most(share) > 0).collect_vec();
            sentences.push(self.amounts_held(some.iter().copied(), |share| {
                or(share.values.iter().copied().map(|value| self.counted(value)))
            }));
            sentences.push(self.holding_none(shares, measure));
            sentences.extend(self.counts_left(total, &some));
        }
        sentences
    }

    fn unfit_share(&self, share: &Share, measure: Measure, is_out: impl Fn(i64) -> bool) -> String {
        self.behind_share(share, |option| is_out(measure.of(option.iter().copied())))
    }

    /// For each share that is narrowed, how many the others can hold and how many that leaves it.
    fn counts_left(&self, total: i64, shares: &[&Share]) -> Vec<String> {
        let any = |counts: &[i64]| or(counts.iter().map(|&count| self.counted(count)));
        let narrowed =
            shares.iter().filter_map(|share| Some((share, share.keeps.as_deref().filter(|it| !it.is_empty())?)));
        let sentences = narrowed.map(|(share, keeps)| {
            let (name, left, others) = (self.share_name(share, false), any(keeps), any(self.others(&share.cells)));
            say!(
                self,
                "between them the others hold {others}, so {name} must hold {left}",
                "others have {others}, so {name} has {left}"
            )
        });
        let (sentences, total) = (sentences.collect_vec(), self.counted(total));
        if sentences.is_empty() {
            vec![say!(self, "no choice among those makes {total}", "{total} is out of reach")]
        } else {
            sentences
        }
    }

    /// One digit, one house and one cage that lies partly in it.
    fn cage_pointing(&self, houses: &[House], measure: Measure, shares: &[Share]) -> Option<String> {
        let ([house], Measure::Count(digits)) = (houses, measure) else { return None };
        let (digit, house) = (digits.single()?, self.names.house(*house));
        let share = shares.iter().filter(|share| share.group.is_some()).exactly_one().ok()?;
        let group = self.group(share.group?);
        let cells = self.names.any_cell(&self.places(digit, share.cells.iter().copied()));
        if self.step.contradiction {
            None
        } else if share.values == [1] {
            let name = &group.name;
            let shown = match self.arrangements(&group, false) {
                Some((cells, orders)) => {
                    let orders = self.names.orders(&orders);
                    say!(self, "in {name}, {cells} is {orders}. That", "{name}: {cells} = {orders}")
                }
                None => {
                    self.unfit_share(share, measure, |value| value == 0)
                        + &say!(self, "every arrangement of ", "")
                        + &self.spelt_out(group).name
                }
            };
            Some(say!(
                self,
                "{shown} puts the {digit} of {house} in {cells}",
                "{shown}, {digit} in {cells} locked for {house}"
            ))
        } else {
            let name = self.spelt_out(group).name;
            (share.keeps.as_deref() == Some(&[1])).then(|| {
                say!(
                    self,
                    "the {digit} of {house} is in {cells}, so {name} must put one there",
                    "{digit} in {house} only in {cells} of {name}"
                )
            })
        }
    }

    fn to_count(&self, houses: &[House], measure: Measure, total: i64) -> String {
        let (named, s, many) =
            (self.names.houses(houses), if houses.len() == 1 { "s" } else { "" }, self.counted(total));
        let plural = if total == 1 { "" } else { "s" };
        match measure {
            Measure::Prime(prime) if 2 * u32::from(prime) > u32::from(self.names.puzzle.size) => {
                say!(self, "{named} hold{s} {many} {prime}{plural}", "{named}: {many} of {{{prime}}}")
            }
            Measure::Prime(prime) => {
                let powers = (1..=self.names.puzzle.size).map(|digit| (measure.of([digit]), digit));
                let powers = powers.filter(|&(power, _)| power > 0).into_group_map().into_iter().sorted();
                let each =
                    powers.map(|(power, digits)| format!("{} in each {}", self.counted(power), or(digits))).join(", ");
                say!(
                    self,
                    "{named} hold{s} {many} factor{plural} of {prime} ({each})",
                    "{named}: {many} factor{plural} of {prime}"
                )
            }
            Measure::Count(digits) if digits.len() == 1 => {
                let digit = self.names.digits(digits);
                say!(self, "{named} hold{s} {many} {digit}{plural}", "{named}: {many} of {{{digit}}}")
            }
            Measure::Count(digits) => {
                let (all, set) = (self.names.digits(digits), self.names.set(digits.iter()));
                say!(self, "count the digits {all}, of which {named} hold{s} {many}", "{named}: {many} of {set}")
            }
            Measure::Sum | Measure::Parity => self.houses_total(houses),
        }
    }

    /// The groups that hold none, although their cells still have such candidates.
    fn holding_none(&self, shares: &[Share], measure: Measure) -> String {
        let offers = |&cell: &Cell| self.position.candidates(cell).iter().any(|digit| measure.of([digit]) > 0);
        let barren = shares.iter().filter(|share| most(share) == 0 && share.cells.iter().any(offers));
        self.amounts_held(barren, |_| self.counted(0))
    }

    /// The bound of each share that has one above nothing.
    fn holdings(&self, shares: &[Share], bound: fn(&Share) -> i64, (words, sign): (&str, &str)) -> String {
        self.amounts_held(shares.iter().filter(|share| bound(share) > 0), |share| {
            let loosely = if share.values.len() == 1 {
                ""
            } else if self.names.forum {
                sign
            } else {
                words
            };
            format!("{loosely}{}", self.counted(bound(share)))
        })
    }

    /// What each share holds. Cells alone that hold as many are named together.
    fn amounts_held<'s>(&self, shares: impl Iterator<Item = &'s Share>, amount: impl Fn(&Share) -> String) -> String {
        let mut alike: IndexMap<(String, Option<usize>), Vec<String>> = IndexMap::new();
        for (place, share) in shares.enumerate() {
            alike.entry((amount(share), share.group.map(|_| place))).or_default().push(self.share_name(share, true));
        }
        let clause = |((amount, _), names): (&(String, _), &Vec<String>)| {
            let (listed, packed) = (and(names), names.join(","));
            match names.len() {
                1 => say!(self, "{listed} holds {amount}", "{packed} has {amount}"),
                _ => say!(self, "{listed} each hold {amount}", "{packed} have {amount} each"),
            }
        };
        self.clauses(alike.iter().map(clause).collect())
    }
}
