//! A replay's file, and the check that its inputs give its results.

use super::{
    Header, Label, Playback, Recording, Refusal,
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

const FORMAT: Format = Format { kind: "replay", version: 2 };

pub struct Replay {
    pub header: Header,
    /// Unread, since in a later version it may have any shape.
    body: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    origin: Origin,
    #[serde(rename = "tape")]
    log: InputLog,
    /// Notices an edit that would leave the run's course as it was. Anyone can compute it: the
    /// proof of a score is playing it again.
    seal: u32,
}

/// How a replay is not what it says.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    /// By this tick, the inputs have given another run than the recorded one.
    Course(Tick),
    Results {
        claimed: u64,
        computed: u64,
    },
    Seal,
}

impl Replay {
    /// The file of the run so far; `None` if it has no tape.
    pub fn write(run: &Recording, label: &Label) -> Option<Result<Vec<u8>, Refusal>> {
        let (log, header, origin) = (run.log.clone()?, Header::of(run, label), Origin::of(run));
        let seal = seal(&header, &origin, &log);
        Some(FORMAT.pack(&header, &json_line(&Body { origin, log, seal })))
    }

    pub fn read_header(file: impl Read) -> Result<Header, Refusal> {
        FORMAT.head(file).and_then(Header::if_presentable)
    }

    pub fn open(file: &[u8]) -> Result<Self, Refusal> {
        let (header, body) = FORMAT.unpack(file)?;
        Ok(Self { header: Header::if_presentable(header)?, body })
    }

    /// Its models, icons and sounds are looked for in the `files`. It shares the `current` content
    /// if that is what it carries.
    pub fn play(
        &self,
        files: &dyn DataFiles,
        current: Option<&Arc<Content>>,
    ) -> Result<Playback, Refusal> {
        self.header.unless_newer()?;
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
    sum.wide(*id).text(player).wide(*began).narrow(*is_modded).narrow(header.is_helped);
    sum.list(origin.content.files(), |sum, (path, text)| sum.text(path).text(text));
    log.seal(&mut sum);
    sum.finish()
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Course(tick) => {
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
