//! The replay file, and the check that its inputs reproduce its results.

use super::{
    Header, Label, LoadError, Playback, Recording,
    envelope::{Format, from_json, json_line},
    input_log::InputLog,
    migration::migrate,
    origin::Origin,
};
use crate::{
    checksum::Checksum,
    content::{Content, DataFiles},
    time::{TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize};
use std::{fmt, io::Read, sync::Arc};

const FORMAT: Format = Format { kind: "replay", version: 5 };

pub struct Replay {
    pub header: Header,
    /// The body is kept unparsed, since a later version may give it any shape.
    body: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    origin: Origin,
    #[serde(rename = "tape")]
    log: InputLog,
    /// A checksum that detects edits which wouldn't change how the run plays out. Anyone can
    /// compute it, so the real proof of a score is playing the replay again.
    seal: u32,
}

/// The way in which a replay differs from what it claims.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    /// The inputs had diverged from the recorded run by this tick.
    Desync(Tick),
    Results {
        claimed: u64,
        computed: u64,
    },
    Seal,
}

impl Replay {
    /// Encodes the run so far as a replay file. Returns `None` if the run has no input log.
    pub fn write(run: &Recording, label: &Label) -> Option<Result<Vec<u8>, LoadError>> {
        let (log, header, origin) = (run.log.clone()?, Header::of(run, label), Origin::of(run));
        let seal = seal(&header, &origin, &log);
        Some(FORMAT.pack(&header, &json_line(&Body { origin, log, seal })))
    }

    pub fn read_header(file: impl Read) -> Result<Header, LoadError> {
        FORMAT.head(file).and_then(Header::validated)
    }

    pub fn open(file: &[u8]) -> Result<Self, LoadError> {
        let (header, body) = FORMAT.unpack(file)?;
        Ok(Self { header: Header::validated(header)?, body })
    }

    /// Starts playback. Models, icons and sounds are looked up in `files`. The `current` content is
    /// shared if it matches the content embedded in the replay.
    pub fn play(
        &self,
        files: &dyn DataFiles,
        current: Option<&Arc<Content>>,
    ) -> Result<Playback, LoadError> {
        self.header.reject_newer()?;
        let Body { mut origin, mut log, seal: saved } = from_json(&self.body)?;
        let is_sealed = saved == seal(&self.header, &origin, &log);
        migrate(self.header.rules, &mut origin, Some(&mut log));
        let mut run = origin.start(files, current)?;
        if self.header.is_helped {
            run.mark_helped();
        }
        Ok(Playback::new(self.header.clone(), run, log, is_sealed))
    }
}

fn seal(header: &Header, origin: &Origin, log: &InputLog) -> u32 {
    let (Label { id, player, began, is_modded }, mut sum) = (&header.label, Checksum::default());
    sum.write_u128(*id)
        .write_str(player)
        .write_u128(*began)
        .write_u32(*is_modded)
        .write_u32(header.is_helped);
    sum.write_list(origin.content.files(), |sum, (path, text)| sum.write_str(path).write_str(text));
    log.seal(&mut sum);
    sum.finish()
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Desync(tick) => {
                let (minute, second) = (tick / TICKS_PER_SECOND / 60, tick / TICKS_PER_SECOND % 60);
                write!(formatter, "by {minute}:{second:02} its inputs no longer give its run")
            }
            Self::Results { claimed, computed } if claimed != computed => {
                write!(formatter, "it claims a score of {claimed}, but its inputs give {computed}")
            }
            Self::Results { .. } => formatter.write_str("its inputs don't give its results"),
            Self::Seal => formatter.write_str("it was edited after it was recorded"),
        }
    }
}
