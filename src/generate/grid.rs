//! A random full grid.

use rand::seq::SliceRandom;
use smallvec::SmallVec;

use super::Random;
use crate::model::{Digits, Kind, Puzzle};

/// The digits in reading order.
pub(super) fn random(kind: Kind, size: u8, random: &mut Random) -> Vec<u8> {
    let empty = Puzzle::assemble(kind, size, Vec::new());
    let peers = empty.cells().map(|cell| empty.peers(cell).map(|peer| peer.index(size)).collect()).collect();
    let mut filler = Filler { peers, digits: vec![0; usize::from(size).pow(2)], tries: 0, random };
    loop {
        // Starting again is quicker than backing out of an early mistake.
        filler.tries = 4 * filler.digits.len();
        if filler.fill(&vec![Digits::all(size); filler.digits.len()]) {
            return filler.digits;
        }
    }
}

struct Filler<'r> {
    peers: Vec<Vec<usize>>,
    /// 0 where a cell is empty.
    digits: Vec<u8>,
    tries: usize,
    random: &'r mut Random,
}

impl Filler<'_> {
    fn fill(&mut self, candidates: &[Digits]) -> bool {
        let empty = (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| candidates[cell].len()) else { return true };
        let mut choices: SmallVec<[u8; 16]> = candidates[cell].iter().collect();
        choices.shuffle(self.random);
        for digit in choices {
            let Some(tries) = self.tries.checked_sub(1) else { break };
            (self.tries, self.digits[cell]) = (tries, digit);
            let mut left = candidates.to_vec();
            self.peers[cell].iter().for_each(|&peer| left[peer] -= Digits::only(digit));
            if self.fill(&left) {
                return true;
            }
        }
        self.digits[cell] = 0;
        false
    }
}
