//! What some cells must make.

use crate::model::{Cage, Op};

/// What the digits of a cage or a hidden cage must make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Sum(i64),
    Other { target: u64, ops: &'static [Op] },
}

impl Clue {
    /// That of a cage which shows none.
    pub const NONE: Self = Self::Other { target: 0, ops: &[Op::NoClue] };

    pub fn of(cage: &Cage) -> Self {
        match (cage.ops(), i32::try_from(cage.target)) {
            ([Op::Add], Ok(total)) => Self::Sum(total.into()),
            (ops, _) => Self::Other { target: cage.target, ops },
        }
    }

    pub fn sum(self) -> Option<i64> {
        if let Self::Sum(total) = self { Some(total) } else { None }
    }

    pub fn product(self) -> Option<u64> {
        if let Self::Other { target, ops: [Op::Multiply] } = self { Some(target) } else { None }
    }
}
