//! The console window on Windows. The binary is a console program, so that its commands print and
//! the shell waits for them. Started by a click, it gets a console that a player has no use for.

#[cfg(not(windows))]
pub(crate) fn close_if_own() {}

#[cfg(not(windows))]
pub(crate) fn show_if_closed(_: &str) {}

#[cfg(windows)]
static IS_CLOSED: std::sync::OnceLock<()> = std::sync::OnceLock::new();

/// With the console closed, a message box is the only place where the player sees an error.
#[cfg(windows)]
pub(crate) fn show_if_closed(error: &str) {
    const ERROR_ICON: u32 = 0x10;

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: isize, text: *const u16, title: *const u16, style: u32) -> i32;
    }

    if IS_CLOSED.get().is_some() && !error.is_empty() {
        let [text, title] =
            [error, "Project GV"].map(|it| it.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), ERROR_ICON) };
    }
}

/// Closes the console, unless it is shared with a shell.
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
            // A script that reads standard error must not be blocked by a message box.
            if shown[2] {
                IS_CLOSED.get_or_init(|| ());
            }
            // Rust discards writes to a null handle, but fails on a handle that has been closed.
            for (stream, _) in STANDARD_STREAMS.into_iter().zip(shown).filter(|it| it.1) {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
    }
}
