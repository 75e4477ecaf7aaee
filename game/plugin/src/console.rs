//! On Windows the binary is a console program, so that its commands print and are waited for.
//! Started by a click, it is given a console window that a player has no use for.

#[cfg(not(windows))]
pub(crate) fn close_if_own() {}

/// A console that a shell shares stays.
#[cfg(windows)]
pub(crate) fn close_if_own() {
    use std::{
        ffi::c_void,
        io::{IsTerminal, stderr, stdin, stdout},
        ptr,
    };

    const STANDARD_STREAMS: [i32; 3] = [-10, -11, -12];

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
        fn SetStdHandle(stream: i32, handle: *mut c_void) -> i32;
        fn FreeConsole() -> i32;
    }

    let mut processes = [0; 2];
    // SAFETY: the list has the room that is claimed, and null is the handle of no stream.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            let shown = [stdin().is_terminal(), stdout().is_terminal(), stderr().is_terminal()];
            FreeConsole();
            // Rust drops what is written to no stream, but fails on one that has been closed.
            for (stream, _) in STANDARD_STREAMS.into_iter().zip(shown).filter(|it| it.1) {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
    }
}
