//! The files that commands write. Each is checked before the work starts, and replaces only an
//! earlier file of its own kind.

use gv_resources::failure::Failure;
use gv_rules::replay::{Header, Replay, Save};
use gv_storage::home;
use image::{DynamicImage, ImageFormat};
use serde_json::Value;
use std::{
    fmt::Display,
    fs::File,
    io::{self, Cursor, Read, Write},
    path::Path,
};

/// The number of bytes that are read from the start of a file to detect its kind.
const SNIFF_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Output {
    Events,
    Replay,
    Save,
    Png,
    ArenaLayout,
    /// An HTML report with this title.
    Page {
        title: &'static str,
    },
    /// A CSV table that starts with these columns.
    Table {
        columns: &'static [&'static str],
    },
}

impl Output {
    /// Fails if the path can't be written, or holds a file of another kind.
    pub(crate) fn check(self, path: &Path) -> Result<(), Failure> {
        check_target(path, self.noun(), |start| self.recognises(start))?;
        // Events are written in place, and so is anything that goes to a pipe or a device.
        let is_in_place = path.exists() && (self == Self::Events || !path.is_file());
        if is_in_place { Ok(()) } else { Ok(home::check_writable(path)?) }
    }

    /// Replaces the file atomically. A run that a person played can't be reproduced, so a copy of
    /// it is kept.
    pub(crate) fn write(self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        self.check(path)?;
        let header = path.is_file().then(|| self.header(File::open(path).ok()?)).flatten();
        if header.is_some_and(|it| !it.is_helped || !it.label.player.is_empty()) {
            let copy = home::keep_numbered_copy(path)?;
            print_note(format!(
                "the run that was in {} is kept as {}",
                path.display(),
                copy.display()
            ));
        }
        Ok(home::write_atomically(path, bytes)?)
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Events => "a log of events",
            Self::Replay => "a replay",
            Self::Save => "a suspended run",
            Self::Png => "a PNG picture",
            Self::ArenaLayout => "an arena's layout",
            Self::Page { .. } => "a report of this command",
            Self::Table { .. } => "a table of this command",
        }
    }

    fn header(self, file: impl Read) -> Option<Header> {
        match self {
            Self::Replay => Replay::read_header(file).ok(),
            Self::Save => Save::read_header(file).ok(),
            _ => None,
        }
    }

    fn recognises(self, start: &[u8]) -> bool {
        let text = String::from_utf8_lossy(start);
        match self {
            Self::Events => {
                let first = serde_json::from_str::<Value>(text.lines().next().unwrap_or_default());
                first.is_ok_and(|it| it["event"].is_string() && it["tick"].is_u64())
            }
            Self::Replay | Self::Save => self.header(start).is_some(),
            Self::Png => image::guess_format(start).is_ok_and(|it| it == ImageFormat::Png),
            Self::ArenaLayout => text.starts_with("{\"radius\":") && text.contains(",\"props\":["),
            Self::Page { title } => text.contains(&format!("<title>{title} · Project GV</title>")),
            Self::Table { columns } => (csv::Reader::from_reader(start).headers())
                .is_ok_and(|header| header.iter().take(columns.len()).eq(columns.iter().copied())),
        }
    }
}

pub(crate) fn write_png(path: &Path, picture: DynamicImage) -> Result<(), Failure> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).map_err(|it| Failure::writing(path, it))?;
    Output::Png.write(path, bytes.get_ref())
}

/// Fails unless the path is unused, or holds a writable file that is empty or whose start
/// `is_same_kind` accepts. A pipe or a device has nothing to lose, and is not read.
pub(crate) fn check_target(
    path: &Path,
    noun: &str,
    is_same_kind: impl FnOnce(&[u8]) -> bool,
) -> Result<(), Failure> {
    if path.is_dir() {
        return Err(Failure::writing(path, "it is a folder"));
    } else if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    let file = File::options().read(true).write(true).open(path);
    (file.and_then(|file| file.take(SNIFF_BYTES).read_to_end(&mut start)))
        .map_err(|error| Failure::writing(path, error))?;
    if start.is_empty() || is_same_kind(&start) {
        return Ok(());
    }
    let cause = format!("the file that is there is not {noun}. Move it, or choose another path");
    Err(Failure::writing(path, cause))
}

/// Prints a note beside the result. It goes to standard error, since standard output may be JSON.
pub(crate) fn print_note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {message}");
}
