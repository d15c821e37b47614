//! A total that the cells left over can only just make.

use itertools::Itertools;

use super::Scene;
use super::totals::{Amount, arithmetic};
use crate::step::reason::{Known, Part, Term};

impl Scene<'_> {
    pub(super) fn squeeze(&self, terms: &[Term], known: &[Known], parts: &[Part]) -> String {
        // A total with only cells taken away is read with all its signs turned.
        let (turn, end) = if parts.iter().all(|part| part.times < 0) { (-1, "most") } else { (1, "least") };
        let turned = |times: i64| times.saturating_mul(turn);
        let bound = |&Part { ref cells, times, limit }: &Part| {
            let (amounts_to, named) = (self.amounts_to(cells, &[]), self.names.cells(cells));
            let (end, sign) = if times < 0 { ("most", "≤") } else { ("least", "≥") };
            let clause = say!(self, "{amounts_to} at {end} {limit}", "{named} {sign} {limit}");
            Amount { clause, value: limit, times: turned(times) }
        };
        let bounds = parts.iter().map(bound).collect_vec();
        let each = terms.iter().map(|it| (it.times, it.total));
        let taken =
            known.iter().map(|it| (it.times, it.digit.into())).chain(parts.iter().map(|it| (it.times, it.limit)));
        let spare = weighed(each).saturating_sub(weighed(taken));
        let verdict = match spare {
            ..0 => say!(self, "which misses the total", "out of reach"),
            0 => say!(self, "with nothing to spare", "none spare"),
            _ => say!(self, "with only {spare} to spare", "{spare} spare"),
        };
        let terms = terms.iter().map(|it| Term { times: turned(it.times), ..it.clone() }).collect_vec();
        let known = known.iter().map(|it| Known { times: turned(it.times), ..it.clone() }).collect_vec();
        let (found, extreme) = (self.totalled(&terms, &known), arithmetic(&bounds));
        let bounds = self.clauses(bounds.into_iter().map(|it| it.clause).collect());
        say!(
            self,
            "{found}. Now {bounds}. That makes at {end} {extreme}, {verdict}.",
            "{found}; {bounds}: at {end} {extreme}, {verdict}"
        ) + &self.therefore_in_full()
    }
}

fn weighed(amounts: impl Iterator<Item = (i64, i64)>) -> i64 {
    amounts.fold(0, |sum, (times, value)| sum.saturating_add(times.saturating_mul(value)))
}
