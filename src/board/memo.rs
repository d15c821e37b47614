//! What has been worked out about a group from its own candidates and combinations.
//!
//! The trials of what-ifs go back and forth between many positions, in most of which a group is the same.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Arrangement, Board, Combo, GroupId, State};
use crate::model::Digits;

/// A memo has one slot that it may take, and drives out whatever was there.
const SLOT_BITS: u32 = 12;

/// Shared by a board and its clones.
#[derive(Default)]
pub(super) struct Memos {
    /// Where each slot's memo is in `all`, from 1. Most puzzles need few.
    slots: Vec<u16>,
    all: Vec<Rc<Memo>>,
    serials: u32,
}

#[derive(Default, PartialEq, Eq)]
struct Key {
    serial: u32,
    live: u32,
    candidates: [Digits; 16],
}

/// Some positions in a group, and the digits that its fillings put there.
type Part = (u16, Rc<[Combo]>);

#[derive(Default)]
pub(super) struct Memo {
    key: Key,
    pub fillings: OnceCell<Option<Rc<[Arrangement]>>>,
    pub parts: RefCell<SmallVec<[Part; 4]>>,
    /// The combinations that fit, of a group that has no list.
    pub fitting: OnceCell<Option<Rc<[Combo]>>>,
}

impl Memos {
    pub fn next_serial(&mut self) -> u32 {
        self.serials += 1;
        self.serials
    }
}

impl Board {
    /// The memo of a group of at most 16 cells, in this position.
    pub(super) fn memo(&self, state: &State, group: GroupId) -> Rc<Memo> {
        let mix = |hash: u64, more: u32| (hash.rotate_left(17) ^ u64::from(more)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut key = Key { serial: self.serials[group], live: state.live(group), ..Key::default() };
        // The id stands in for the serial, so that the work done does not depend on what clones have added.
        let mut hash = mix(mix(0, group as u32), key.live);
        for (digits, &cell) in key.candidates.iter_mut().zip(&self.groups[group].cells) {
            *digits = state.digits(cell);
            hash = mix(hash, digits.bits().into());
        }
        let Memos { slots, all, .. } = &mut *self.memos.borrow_mut();
        slots.resize(1 << SLOT_BITS, 0);
        let slot = &mut slots[(hash >> (u64::BITS - SLOT_BITS)) as usize];
        match all.get_mut(usize::from(*slot).wrapping_sub(1)) {
            Some(memo) if memo.key == key => {}
            Some(memo) => *memo = Rc::new(Memo { key, ..Memo::default() }),
            None => {
                all.push(Rc::new(Memo { key, ..Memo::default() }));
                *slot = all.len() as u16;
            }
        }
        all[usize::from(*slot) - 1].clone()
    }

    /// The combinations of a big group that fit its candidates, as `list` gives them from those alone.
    pub fn fitting(
        &self,
        state: &State,
        group: GroupId,
        list: impl FnOnce() -> Option<Vec<Combo>>,
    ) -> Option<Rc<[Combo]>> {
        let memo = (self.groups[group].cells.len() <= 16).then(|| self.memo(state, group))?;
        memo.fitting.get_or_init(|| list().map(Rc::from)).clone()
    }
}
