//! Detects a lost X11 window or server. Another program may destroy the window, and the server may
//! stop at a logout. Xlib exits the process at once on the second, and winit panics on both.

use fyrox::{
    raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle},
    window::Window,
};
use libloading::Library;
use std::{
    cell::Cell,
    ffi::{c_int, c_uint, c_ulong, c_void},
    ptr,
};

type Display = *mut c_void;
type ErrorHandler = extern "C" fn(Display) -> c_int;
type ExitHandler = extern "C" fn(Display, *mut c_void);
type GetGeometry = unsafe extern "C" fn(
    Display,
    c_ulong,
    &mut c_ulong,
    &mut c_int,
    &mut c_int,
    &mut c_uint,
    &mut c_uint,
    &mut c_uint,
    &mut c_uint,
) -> c_int;

thread_local! {
    static WATCHED: Cell<Option<(Display, c_ulong, GetGeometry)>> = const { Cell::new(None) };
}

extern "C" fn on_connection_error(_: Display) -> c_int {
    super::mark_window_lost();
    0
}

extern "C" fn stay_alive(_: Display, _: *mut c_void) {}

/// Installs Xlib error handlers that keep the process alive. It does nothing on Wayland.
pub(super) fn watch(window: &Window) -> Result<(), Box<dyn std::error::Error>> {
    let (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(window)) =
        (window.display_handle()?.as_raw(), window.window_handle()?.as_raw())
    else {
        return Ok(());
    };
    let display = display.display.ok_or("the window has no display")?.as_ptr();
    // SAFETY: the signatures are Xlib's. winit has loaded the library and opened the display, and
    // keeps both until the process ends.
    unsafe {
        let xlib = Library::new("libX11.so.6")?;
        WATCHED.set(Some((display, window.window, *xlib.get(b"XGetGeometry")?)));
        xlib.get::<unsafe extern "C" fn(Display, ExitHandler, *mut c_void)>(
            b"XSetIOErrorExitHandler",
        )?(display, stay_alive, ptr::null_mut());
        xlib.get::<unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>>(
            b"XSetIOErrorHandler",
        )?(on_connection_error);
    }
    Ok(())
}

/// Queries the server, since winit may panic before it has read the event that the window is gone.
pub(super) fn is_window_gone() -> bool {
    WATCHED.get().is_some_and(|(display, window, get_geometry)| {
        let (mut root, [mut x, mut y], [mut width, mut height, mut border, mut depth]) =
            (0, [0; 2], [0; 4]);
        // SAFETY: the display is open, and winit's error handler catches the error for an unknown
        // window.
        let status = unsafe {
            get_geometry(
                display,
                window,
                &mut root,
                &mut x,
                &mut y,
                &mut width,
                &mut height,
                &mut border,
                &mut depth,
            )
        };
        status == 0
    })
}
