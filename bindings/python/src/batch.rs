//! Work on other threads, without the GIL, that Ctrl-C stops.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cagewise::{Cancel, Options};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// How long a signal may wait for its handler.
const PATIENCE: Duration = Duration::from_millis(50);

/// The results of `work` for `0..count`, in order. If a signal's handler raises, the work ends, and so does this.
///
/// The pool lasts for one call, because threads that outlived it would not survive a `fork`.
pub fn map<R: Send>(
    py: Python<'_>,
    count: usize,
    jobs: Option<usize>,
    options: Options,
    work: impl Fn(usize, &Options) -> R + Sync,
) -> PyResult<Vec<R>> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if count > 1 { jobs.unwrap_or_else(cores).clamp(1, count) } else { 1 };
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| PyOSError::new_err(format!("cannot start {threads} threads: {error}")))?;
    let (cancel, stopped) = (Cancel::new(), std::sync::OnceLock::new());
    let (options, work) = (&options.cancel(cancel.clone()), &work);
    let results = py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            let stopped = &stopped;
            scope.spawn(move |_| {
                // One at a time, since one puzzle can take as long as a thousand others.
                let indices = (0..count).into_par_iter().with_max_len(1);
                let results = indices.map(|index| stopped.get().is_none().then(|| work(index, options)));
                _ = sender.send(results.collect::<Option<Vec<R>>>());
            });
            loop {
                match receiver.recv_timeout(PATIENCE) {
                    Err(RecvTimeoutError::Timeout) => {}
                    done => break done.ok().flatten(),
                }
                if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                    _ = stopped.set(raised);
                    cancel.cancel();
                    break None;
                }
            }
        })
    });
    stopped.into_inner().map_or_else(|| Ok(results.unwrap_or_default()), Err)
}
