//! The arithmetic of clues: the one place that lists a clue's combinations and fillings, and an area's innies and
//! outies. Only `search` and `verify` have arithmetic of their own.

mod border;
mod clue;
mod combo;
mod filling;
mod listing;
mod matching;
mod order;
mod reach;

pub(crate) use border::{Border, Equation};
pub(crate) use clue::Clue;
pub(crate) use combo::Combo;
pub(crate) use filling::{Filler, Filling, SignedSum};
pub(crate) use listing::{Listing, MAX_LISTED};
pub(crate) use matching::Matcher;
pub(crate) use order::Order;
pub(crate) use reach::{flaws, within_reach};
