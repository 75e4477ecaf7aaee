//! Long work, spread over all cores, with its progress on standard error.

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::{
    env,
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering},
};

/// Where no terminal can show a bar, a line is written this often, in seconds.
const LINE_PERIOD: f64 = 10.0;
/// A program that draws the progress itself, as the editor does, asks for another period with this
/// environment variable.
const PERIOD_VARIABLE: &str = "PROJECT_GV_PROGRESS_SECONDS";

pub(crate) struct Progress {
    bar: ProgressBar,
    noun: &'static str,
    period: f64,
    /// The number of whole periods that had passed when the last line was written.
    periods: AtomicU64,
}

impl Progress {
    /// `noun` names what is counted, in the plural.
    pub(crate) fn new(total: usize, noun: &'static str) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
        let bar = ProgressBar::new(total as u64).with_message(noun);
        let bar = bar.with_style(style.expect("the template is valid"));
        let asked = env::var(PERIOD_VARIABLE).ok().and_then(|it| it.parse().ok());
        let period = asked.filter(|it| *it > 0.0).unwrap_or(LINE_PERIOD);
        Self { bar, noun, period, periods: AtomicU64::new(0) }
    }

    /// Works on each item, and returns the results in the items' order.
    pub(crate) fn map<T: Sync, R: Send, E: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R, E> + Sync + Send,
    ) -> Result<Vec<R>, E> {
        // Items differ widely in length, so each is a task of its own.
        items.par_iter().with_max_len(1).map(work).inspect(|_| self.count_one()).collect()
    }

    fn count_one(&self) {
        let Self { bar, noun, period, periods } = self;
        bar.inc(1);
        let now = (bar.elapsed().as_secs_f64() / period) as u64;
        if bar.is_hidden() && periods.fetch_max(now, Ordering::Relaxed) < now {
            let (done, total) = (bar.position(), bar.length().unwrap_or(0));
            let left = HumanDuration(bar.eta());
            // If standard error is closed, the line has nowhere to go.
            let _ = writeln!(io::stderr(), "progress: {done}/{total} {noun}, {left} left");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
