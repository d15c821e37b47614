//! Works through a stream on several threads, and hands on the results in the stream's order.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZero;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many results each thread may finish ahead of a slow one. This bounds the memory of a batch.
const AHEAD: usize = 64;
const SPINS: u32 = 500;

/// Gives `take` the result of `work` for each item in turn, until either runs out or `take` fails.
///
/// Every thread reads an item, works on it, and then hands on whatever results are due. So no thread waits on another
/// to read or write for it, and the calling thread is the only one that a single job or a single item needs.
pub fn in_order<T, R: Send>(
    jobs: Option<NonZero<usize>>,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> io::Result<()> + Send,
) -> io::Result<()> {
    let one_item = items.size_hint().1.is_some_and(|most| most <= 1);
    let jobs = if one_item { 1 } else { jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get) };
    if jobs == 1 {
        return items.map(work).try_for_each(take);
    }
    let items = Mutex::new(items.enumerate().fuse());
    let queue = Queue {
        state: Mutex::new(State { next: 0, early: BTreeMap::new(), take, failure: None, sleepers: 0 }),
        moved: Condvar::new(),
        window: AHEAD * jobs,
    };
    let run = || {
        let _alarm = Alarm(&queue);
        loop {
            let Some((index, item)) = lock(&items).next() else { return };
            if !queue.deliver(index, work(item)) {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // If the system grants fewer threads, those that it does grant do the work.
        let _ = (1..jobs).try_for_each(|_| thread::Builder::new().spawn_scoped(scope, run).map(drop));
        run();
    });
    lock(&queue.state).failure.take().map_or(Ok(()), Err)
}

struct Queue<R, F> {
    state: Mutex<State<R, F>>,
    moved: Condvar,
    window: usize,
}

struct State<R, F> {
    next: usize,
    early: BTreeMap<usize, R>,
    take: F,
    failure: Option<io::Error>,
    sleepers: usize,
}

impl<R, F: FnMut(R) -> io::Result<()>> Queue<R, F> {
    /// Files a result, waits while it is too far ahead, and says whether to go on.
    fn deliver(&self, index: usize, result: R) -> bool {
        let mut guard = lock(&self.state);
        let state = &mut *guard;
        state.early.insert(index, result);
        while state.failure.is_none()
            && let Some(due) = state.early.remove(&state.next)
        {
            state.failure = (state.take)(due).err();
            state.next += 1;
        }
        // Waking nobody would still cost a system call.
        if state.sleepers > 0 {
            self.moved.notify_all();
        }
        state.sleepers += 1;
        let too_far = |state: &mut State<R, F>| state.failure.is_none() && index >= state.next + self.window;
        let mut guard = self.moved.wait_while(guard, too_far).unwrap_or_else(PoisonError::into_inner);
        guard.sleepers -= 1;
        guard.failure.is_none()
    }
}

/// Stops the other threads if this one panics, for they would wait for its result for ever.
struct Alarm<'q, R, F>(&'q Queue<R, F>);

impl<R, F> Drop for Alarm<'_, R, F> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.state).failure = Some(io::Error::other("a thread failed"));
            self.0.moved.notify_all();
        }
    }
}

/// These locks are held for a few microseconds, and going to sleep would cost as much as solving a puzzle.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let soon = (0..SPINS).find_map(|_| mutex.try_lock().inspect_err(|_| std::hint::spin_loop()).ok());
    soon.unwrap_or_else(|| mutex.lock().unwrap_or_else(PoisonError::into_inner))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_keep_their_order_and_the_threads_stay_near_a_slow_item() {
        let started = AtomicUsize::new(0);
        let work = |item: usize| {
            started.fetch_add(1, Ordering::Relaxed);
            if item == 0 {
                thread::sleep(Duration::from_millis(50));
                assert!(started.load(Ordering::Relaxed) <= 4 * AHEAD + 4);
            }
            item
        };
        let mut results = Vec::new();
        let take = |result| {
            results.push(result);
            Ok(())
        };
        in_order(NonZero::new(4), 0..5000, work, take).unwrap();
        assert_eq!(results, Vec::from_iter(0..5000));
    }

    #[test]
    fn a_failure_to_write_ends_an_endless_stream() {
        let take = |item: u64| if item < 100 { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) };
        assert_eq!(in_order(NonZero::new(3), 0.., |item| item, take).unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }

    #[test]
    #[should_panic]
    fn a_panic_does_not_hang_the_other_threads() {
        let _ = in_order(NonZero::new(3), 0.., |item: u64| assert_ne!(item, 10), |()| Ok(()));
    }
}
