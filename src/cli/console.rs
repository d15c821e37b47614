//! Where results, notes and progress go.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::args::{Colour, Destination};
use super::outcome::{self, Failure, Outcome, Status};
use super::output_file::{self, Draft};

/// A run shorter than this shows no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(400);
/// The unreadable puzzles of a run that are shown in their source lines. Later ones get a line each, which is far quicker.
const SHOWN_IN_FULL: u64 = 100;

/// Standard output or the `--output` file, and standard error.
pub struct Console {
    state: Mutex<State>,
    draft: Option<Draft>,
    terminal: bool,
    colour: bool,
    /// A thread is waiting for input, perhaps from a program that is itself waiting for our output.
    starved: AtomicBool,
    /// When the run began, if progress is to be shown.
    began: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

struct State {
    writer: BufWriter<Box<dyn Write + Send>>,
    status: Status,
    results: u64,
    good_results: u64,
    unreadable: u64,
}

/// What a run that met bad input does to an `--output` file that exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    /// The output is the puzzles themselves, so one left out would be one lost.
    IfAllWent,
    /// The output is a list of results, in which errors have their place.
    IfAnyWent,
}

impl Console {
    pub fn open(destination: &Destination) -> Result<Self, Failure> {
        match destination.color {
            Colour::Auto => {}
            Colour::Always => ColorChoice::Always.write_global(),
            Colour::Never => ColorChoice::Never.write_global(),
        }
        let path = destination.output.as_deref().filter(|&path| path != Path::new("-"));
        let colour = match path {
            Some(_) => destination.color == Colour::Always,
            None => AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        };
        let (writer, draft): (Box<dyn Write + Send>, _) = match path {
            Some(path) => {
                let cannot = |error| Failure::usage(format_args!("cannot write {}: {error}", path.display()));
                output_file::open(path).map(|(file, draft)| (Box::new(file) as _, draft)).map_err(cannot)?
            }
            None if colour => (Box::new(anstream::stdout()), None),
            None => (Box::new(io::stdout()), None),
        };
        let writer = BufWriter::with_capacity(1 << 16, writer);
        Ok(Self {
            state: Mutex::new(State { writer, status: Status::Fine, results: 0, good_results: 0, unreadable: 0 }),
            draft,
            terminal: path.is_none() && io::stdout().is_terminal(),
            colour,
            starved: AtomicBool::new(false),
            began: io::stderr().is_terminal().then(Instant::now),
            bar: OnceLock::new(),
        })
    }

    pub fn colour(&self) -> bool {
        self.colour
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Writes one puzzle's result, after `separator` unless it is the first.
    pub fn emit(&self, separator: &str, mut outcome: Outcome) -> io::Result<()> {
        let mut state = lock(&self.state);
        if let Some(error) = outcome.unreadable.take() {
            state.unreadable += 1;
            let shown = if state.unreadable <= SHOWN_IN_FULL { error.render(true) } else { error.brief() };
            outcome = outcome.after(&(shown + "\n"));
        }
        let separator = if state.results == 0 || outcome.bytes.is_empty() { "" } else { separator };
        state.status = state.status.max(outcome.status);
        state.results += u64::from(!outcome.bytes.is_empty());
        state.good_results += u64::from(outcome.status != Status::BadInput);
        self.put(&mut state, separator, &outcome)
    }

    /// Writes what belongs to no one puzzle: a table's head, say.
    pub fn write(&self, bytes: impl Into<Vec<u8>>) -> io::Result<()> {
        self.put(&mut lock(&self.state), "", &Outcome::new(Status::Fine, bytes))
    }

    /// Writes to standard error.
    pub fn tell(&self, notes: String) -> io::Result<()> {
        self.put(&mut lock(&self.state), "", &Outcome { notes, ..Outcome::default() })
    }

    /// Runs a read that may block, with every result so far delivered and any that come meanwhile.
    pub fn awaiting<T>(&self, read: impl FnOnce() -> T) -> T {
        self.starved.store(true, Ordering::SeqCst);
        // A failure shows again at the next write.
        let _ = lock(&self.state).writer.flush();
        let result = read();
        self.starved.store(false, Ordering::SeqCst);
        result
    }

    /// Shows how many puzzles are done, and what share of the whole they are where that is known.
    pub fn progress(&self, puzzles: u64, share: Option<(u64, u64)>) {
        if self.began.is_none_or(|began| began.elapsed() < BAR_DELAY) {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let template = if share.is_some() { "{bar:40} {msg}, {eta} left" } else { "{spinner} {msg}" };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
            bar.enable_steady_tick(Duration::from_millis(200));
            bar
        });
        if let Some((done, whole)) = share {
            bar.set_length(whole);
            bar.set_position(done);
        }
        bar.set_message(format!("{puzzles} done"));
    }

    /// Runs a job, and brings up the bar once it has run long, even if it has not finished a puzzle by then.
    pub fn with_progress<T>(&self, whole: u64, job: impl FnOnce() -> T) -> T {
        let (running, ended) = mpsc::channel::<()>();
        let wait = move || {
            if ended.recv_timeout(BAR_DELAY) == Err(mpsc::RecvTimeoutError::Timeout) && self.bar.get().is_none() {
                let done = lock(&self.state).results;
                self.progress(done, (whole > 1).then_some((done, whole)));
            }
        };
        std::thread::scope(|scope| {
            let _running = running;
            // Without the thread, the bar only comes later.
            let _ = self.began.map(|_| std::thread::Builder::new().spawn_scoped(scope, wait));
            job()
        })
    }

    pub fn end_progress(&self) {
        self.bar.get().inspect(|bar| bar.finish_and_clear());
    }

    /// Puts the `--output` file in place, and gives the status of the whole run.
    pub fn close(self, replace: Replace) -> Result<Status, Failure> {
        self.end_progress();
        let mut state = lock(&self.state);
        state.writer.flush()?;
        state.writer = BufWriter::with_capacity(0, Box::new(io::sink()));
        let spoilt = state.status > Status::Unsolved && (replace == Replace::IfAllWent || state.good_results == 0);
        let barren = state.status != Status::Fine && state.results == 0;
        match self.draft {
            Some(Draft { path, .. }) if barren || spoilt && path.exists() => {
                anstream::eprint!("{}", outcome::note(format_args!("{} was not written", path.display())));
            }
            Some(draft) => draft.persist()?,
            None => {}
        }
        Ok(state.status)
    }

    fn put(&self, state: &mut State, separator: &str, outcome: &Outcome) -> io::Result<()> {
        let mut put = || {
            if !outcome.notes.is_empty() {
                state.writer.flush()?;
                // Notes that cannot be shown are no reason to lose the results.
                let _ = anstream::stderr().write_all(outcome.notes.as_bytes());
            }
            state.writer.write_all(separator.as_bytes())?;
            state.writer.write_all(&outcome.bytes)?;
            if self.terminal || self.starved.load(Ordering::SeqCst) { state.writer.flush() } else { Ok(()) }
        };
        match self.bar.get() {
            Some(bar) if self.terminal || !outcome.notes.is_empty() => bar.suspend(put),
            _ => put(),
        }
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
