//! Background threads, sleeping and data parallelism.

use rayon::prelude::*;
use std::{io, ops::Range, thread, time::Duration};

pub use std::thread::JoinHandle;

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
