//! A bound on work, counted in units rather than seconds so that results are the same everywhere.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops work from another thread. The work then ends as it does at its limit.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A handle that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops all work that was given this handle or a clone of it.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The budget is spent, or the caller cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfWork;

/// The work left for one puzzle. A unit is about one look at a cage or a house.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    left: u64,
    cancel: Option<Cancel>,
}

impl Budget {
    pub fn new(units: u64, cancel: Option<Cancel>) -> Self {
        Self { left: units, cancel }
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), OutOfWork> {
        if units > self.left || self.cancel.as_ref().is_some_and(|cancel| cancel.0.load(Ordering::Relaxed)) {
            self.left = 0;
            return Err(OutOfWork);
        }
        self.left -= units;
        Ok(())
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Runs a job on at most this many of the units left, so that the rest remain if it runs out.
    pub fn lend<T>(&mut self, units: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(units);
        self.left -= kept;
        let result = job(self);
        self.left += kept;
        result
    }
}
