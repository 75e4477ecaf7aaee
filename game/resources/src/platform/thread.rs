//! Background threads, sleeping and data parallelism. A browser has one thread: there none can be
//! started, and rayon does its work in place.

use super::IS_BROWSER;
use fyrox::core::futures::{FutureExt, executor};
use rayon::prelude::*;
use std::{
    io,
    ops::Range,
    thread::{self, JoinHandle},
    time::Duration,
};

/// Work that has been given to [`offload`].
pub enum Task<T> {
    Started(JoinHandle<T>),
    Done(T),
}

impl<T> Task<T> {
    pub fn is_finished(&self) -> bool {
        !matches!(self, Self::Started(thread) if !thread.is_finished())
    }

    /// Waits for the result. There is none if the work panicked.
    pub fn join(self) -> Option<T> {
        match self {
            Self::Started(thread) => thread.join().ok(),
            Self::Done(result) => Some(result),
        }
    }
}

/// Starts a thread that nobody waits for. Its name appears in crash logs. Like the standard
/// library's `spawn`, this panics if the system refuses.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    try_spawn(name, work).expect("the system should be able to start a thread");
}

pub fn try_spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    thread::Builder::new().name(name.into()).spawn(work)
}

/// Starts short work on a thread of its own. In a browser the work is done before this returns.
pub fn offload<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Task<T>> {
    if IS_BROWSER { Ok(Task::Done(work())) } else { try_spawn(name, work).map(Task::Started) }
}

/// Waits for a future. A browser can't, so there it gives `None` unless the future is ready.
pub fn block_on<T>(future: impl Future<Output = T>) -> Option<T> {
    if IS_BROWSER { future.now_or_never() } else { Some(executor::block_on(future)) }
}

pub fn sleep(duration: Duration) {
    thread::sleep(duration);
}

/// Runs `here` on the calling thread and `elsewhere` on the thread pool, and waits for both.
pub fn join<A, B: Send>(here: impl FnOnce() -> A, elsewhere: impl FnOnce() -> B + Send) -> (A, B) {
    let mut second = None;
    let first = rayon::in_place_scope(|scope| {
        scope.spawn(|_| second = Some(elsewhere()));
        here()
    });
    (first, second.expect("a scope ends only after its tasks"))
}

/// Maps each index on the thread pool, and keeps the results in order.
pub fn parallel_map<T: Send>(
    indices: Range<usize>,
    map: impl Fn(usize) -> T + Send + Sync,
) -> Vec<T> {
    indices.into_par_iter().map(map).collect()
}
