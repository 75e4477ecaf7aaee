//! Measures the processor time to the title's first frame, from outside, so that any release will do.

use std::{
    collections::BTreeSet,
    error::Error,
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};
use x11rb::{
    connection::Connection,
    protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, Window},
};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A row of pixels with more colours than this has been drawn by the game.
const BLANK_COLOURS: usize = 20;
const POLL: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_secs(60);
/// Linux counts processor time in hundredths of a second.
const MILLISECONDS_IN_A_TICK: f64 = 10.0;

/// Starts the game as a new player does. Returns the milliseconds that all its threads have used
/// when its window first shows a picture.
pub(crate) fn processor_ms(game: &Path) -> Outcome<f64> {
    let ((display, screen), home) = (x11rb::connect(None)?, tempfile::tempdir()?);
    let mut child = Command::new(game)
        .args(["play", "--quality", "low", "--size", "1280x720", "--home"])
        .arg(home.path())
        .env_remove("WAYLAND_DISPLAY")
        .stderr(Stdio::null())
        .spawn()?;
    let (root, began) = (display.setup().roots[screen].root, Instant::now());
    // A window that isn't on the screen yet gives an error.
    while !shows_picture(&display, root, child.id()).unwrap_or(false) && began.elapsed() < PATIENCE
    {
        thread::sleep(POLL);
    }
    let status = fs::read_to_string(format!("/proc/{}/stat", child.id()));
    child.kill()?;
    child.wait()?;
    if began.elapsed() >= PATIENCE {
        return Err("the title never showed".into());
    }
    let status = status?;
    // The twelfth and thirteenth fields after the name are the time in user and in kernel mode.
    let fields = status.rsplit(')').next().unwrap_or_default().split_whitespace();
    let ticks = fields.skip(11).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()?;
    Ok(ticks * MILLISECONDS_IN_A_TICK)
}

/// Whether this window, or one within it, belongs to the process and has been drawn in.
fn shows_picture(display: &impl Connection, window: Window, process: u32) -> Outcome<bool> {
    let owner = display.intern_atom(false, b"_NET_WM_PID")?.reply()?.atom;
    let owner = display.get_property(false, window, owner, AtomEnum::CARDINAL, 0, 1)?.reply()?;
    if owner.value32().and_then(|mut it| it.next()) == Some(process) {
        let row = display.get_image(ImageFormat::Z_PIXMAP, window, 0, 360, 1280, 1, !0)?.reply()?;
        return Ok(BTreeSet::from_iter(row.data.chunks(4)).len() > BLANK_COLOURS);
    }
    let children = display.query_tree(window)?.reply()?.children;
    Ok(children.into_iter().any(|it| shows_picture(display, it, process).unwrap_or(false)))
}
