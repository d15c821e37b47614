//! Works through a stream on several threads, and hands on the results in the stream's order.

use std::io;
use std::num::NonZero;
use std::sync::mpsc;
use std::thread;

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

/// How many results each thread may finish ahead of a slow one. This bounds the memory of a batch.
const AHEAD: usize = 64;

/// Gives `take` the result of `work` for each item in turn, until either runs out or `take` fails.
///
/// The pool reads the items and the calling thread takes the results, so a result never waits for more input.
pub fn in_order<T: Send, R: Send>(
    jobs: Option<NonZero<usize>>,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> io::Result<()>,
) -> io::Result<()> {
    let one_item = items.size_hint().1.is_some_and(|most| most <= 1);
    let jobs = if one_item { 1 } else { jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get) };
    // If the system grants too few threads, this one does the work.
    let pool = (jobs > 1).then(|| ThreadPoolBuilder::new().num_threads(jobs).build());
    let Some(Ok(pool)) = pool else { return items.map(work).try_for_each(take) };
    // As it is read, each item joins a queue with a slot for its result.
    let (queue, slots) = mpsc::sync_channel(AHEAD * jobs);
    let queued = items.map_while(move |item| {
        let (result, slot) = mpsc::sync_channel(1);
        queue.send(slot).ok().map(|()| (item, result))
    });
    pool.in_place_scope(|scope| {
        scope.spawn(|_| _ = queued.par_bridge().try_for_each(|(item, result)| result.send(work(item))));
        slots.into_iter().map_while(|slot| slot.recv().ok()).try_for_each(take)
    })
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
