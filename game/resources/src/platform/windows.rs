//! What a program of Windows' graphical subsystem needs. It opens no console window, so it borrows
//! that of the shell which started it, or else shows its errors in a message box.

use crate::failure::panic_message;
use std::{
    panic::{self, AssertUnwindSafe},
    ptr,
};
use windows_sys::Win32::{
    Foundation::HANDLE,
    Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
    System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
        STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    },
    UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW},
};

/// A message box doesn't scroll, and a taller one would have its button below the screen.
const MAX_BOX_CHARACTERS: usize = 1_000;

// On a laptop with two GPUs, the drivers give the faster one to a program that exports these.
// `packaging/windows/exports.def` exports them.
#[used]
#[unsafe(export_name = "NvOptimusEnablement")]
static PREFERS_NVIDIA_GPU: u32 = 1;
#[used]
#[unsafe(export_name = "AmdPowerXpressRequestHighPerformance")]
static PREFERS_AMD_GPU: u32 = 1;

/// Connects the standard streams to the parent's console, if it has one. Attaching may replace all
/// three, so those that lead to a file or a pipe are put back.
pub(crate) fn attach_to_parent_console() {
    let inherited = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
        .map(|stream| Some((stream, open_handle(stream)?)));
    // SAFETY: attaching has no preconditions, and the handles that are put back are still open.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in inherited.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

fn open_handle(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: both calls only read, and the type of a null or invalid handle is unknown.
    unsafe { Some(GetStdHandle(stream)).filter(|&it| GetFileType(it) != FILE_TYPE_UNKNOWN) }
}

/// Shows the error in a message box, unless there is a standard error: a script must not be blocked.
pub(crate) fn show_error_if_unread(error: &str) {
    if error.is_empty() || open_handle(STD_ERROR_HANDLE).is_some() {
        return;
    }
    let shown = match error.char_indices().nth(MAX_BOX_CHARACTERS) {
        Some((end, _)) => format!("{}…", &error[..end]),
        None => error.trim_end().into(),
    };
    let [text, title] =
        [&shown, "Project GV error"].map(|it| Vec::from_iter(it.encode_utf16().chain([0])));
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), style) };
}

/// Runs `work`. If it panics, that is shown as an error before the panic goes on.
pub(crate) fn showing_panics<T>(work: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let message = panic_message(&*payload);
        show_error_if_unread(&format!("error: the program stopped on a fault: {message}"));
        panic::resume_unwind(payload)
    })
}
