//! A replay's file, and the check that its inputs give its results.

use super::{
    Header, Label, Playback, Refusal,
    envelope::{Format, from_json, json_line},
    migration::migrate,
    origin::Origin,
    tape::Tape,
};
use crate::{
    checksum::Checksum,
    content::{Content, DataFiles},
    run::Run,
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
    tape: Tape,
    /// Notices an edit that would leave the run's course as it was. Anyone can compute it: the
    /// proof of a score is playing it again.
    seal: u32,
}

/// How a replay is not what it says.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
    pub fn write(run: &Run, label: &Label) -> Option<Result<Vec<u8>, Refusal>> {
        let (tape, header, origin) = (run.tape.clone()?, Header::of(run, label), Origin::of(run));
        let seal = seal(&header, &origin, &tape);
        Some(FORMAT.pack(&header, &json_line(&Body { origin, tape, seal })))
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
        let Body { mut origin, mut tape, seal: written } = from_json(&self.body)?;
        let is_sealed = written == seal(&self.header, &origin, &tape);
        migrate(self.header.rules, &mut origin, Some(&mut tape));
        let mut run = origin.start(files, current)?;
        run.is_helped |= self.header.is_helped;
        Ok(Playback::new(self.header.clone(), run, tape, is_sealed))
    }
}

fn seal(header: &Header, origin: &Origin, tape: &Tape) -> u32 {
    let (Label { id, player, began, is_modded }, mut sum) = (&header.label, Checksum::default());
    sum.wide(*id).text(player).wide(*began).narrow(*is_modded).narrow(header.is_helped);
    sum.list(origin.content.files(), |sum, (path, text)| sum.text(path).text(text));
    tape.seal(&mut sum);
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
