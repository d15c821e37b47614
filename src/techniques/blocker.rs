//! A combination that would leave a neighbour with nothing.
//!
//! Two parts of one house share no digit. So an option of one that takes a digit from every option of the other is
//! out.
//!
//! ```text
//! [ 15(2): {6,9} or {7,8} ]  [ 13(2) ]      the 13(2) cannot be {6,7}
//! ```

use std::rc::Rc;

use smallvec::SmallVec;

use super::segments::{self, Options, Segment, each_without};
use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Board, CellSet, Effect, HouseId, State};
use crate::model::Digits;
use crate::step::Reason;

pub(super) const MAX_BLOCKERS: usize = 3;

pub(super) fn find(scan: &mut Scan) {
    scan.spread_to_houses();
    scan.each_house_by_cost(|board, state, house| {
        let parts = segments::groups_and_cells_in(board, state, house);
        board.spend(parts.len() as u64);
        (0..parts.len()).filter_map(move |at| {
            let (target, options) = Some(&parts[at]).filter(|(target, _)| target.group.is_some())?;
            let mut left = Options::from_slice(options);
            let mut blockers = Vec::new();
            for (part, theirs) in parts.iter().filter(|(part, _)| !part.cells.meets(target.cells)) {
                if blockers.len() < MAX_BLOCKERS && left.iter().any(|&option| blocks(theirs, option)) {
                    left.retain(|option| !blocks(theirs, *option));
                    blockers.push(*part);
                }
            }
            // A whole cage is easier to see than the part of one that lies in the house.
            let is_split = target.group.is_some_and(|group| board.groups[group].set != target.cells);
            let cost = options.len() + 4 * blockers.len() + 8 * usize::from(is_split);
            let blocker = (!blockers.is_empty()).then_some(Blocker { house, target: *target, blockers })?;
            Some((cost, Found::of(blocker, board, state)?))
        })
    })
}

fn blocks(theirs: &Options, option: Digits) -> bool {
    theirs.iter().all(|their| their.meets(option))
}

struct Blocker {
    house: HouseId,
    target: Segment,
    blockers: Vec<Segment>,
}

impl Blocker {
    fn allows(&self, board: &Board, state: &State) -> impl Fn(Digits) -> bool + use<> {
        let all: SmallVec<[Options; MAX_BLOCKERS]> =
            self.blockers.iter().filter_map(|part| part.options(board, state)).collect();
        move |option| !all.iter().any(|theirs| blocks(theirs, option))
    }
}

impl Argument for Blocker {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let (allows, mut effect) = (self.allows(board, state), Effect::default());
        let is_readable = self.blockers.iter().all(|part| part.options(board, state).is_some());
        if is_readable && self.target.options(board, state).is_some() {
            self.target.restrict(board, state, &mut effect, |option| allows(option.digits));
        }
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        let parts = self.blockers.iter().chain([&self.target]);
        parts.fold(Reads::cells(CellSet::EMPTY), |reads, part| part.read_into(board, reads))
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        Reason::Blocker {
            house: citing.house(self.house),
            target: self.target.describe(citing, self.allows(citing.board, citing.state)),
            blockers: self.blockers.iter().map(|part| part.describe(citing, |_| true)).collect(),
            evidence: Vec::new(),
        }
    }

    fn simpler(&self) -> Vec<Rc<dyn Argument>> {
        let fewer = each_without(&self.blockers).filter(|blockers| !blockers.is_empty());
        fewer.map(|blockers| Rc::new(Self { blockers, ..*self }) as _).collect()
    }

    fn size(&self, board: &Board, state: &State) -> Size {
        let options = self.blockers.iter().chain([&self.target]).filter_map(|part| part.options(board, state));
        Size {
            cases: options.map(|options| options.len() as u32).sum(),
            houses: 1,
            terms: 1 + self.blockers.len() as u32,
        }
    }
}
