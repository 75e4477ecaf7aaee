//! The save file of a suspended run.

use super::{
    Header, Label, LoadError, Recording,
    envelope::{Format, from_json, json_line},
    input_log::InputLog,
    migration::migrate,
    origin::Origin,
};
use crate::{
    bot::{Bot, SavedBot},
    content::{Content, DataFiles},
    run::{SavedSnapshot, SnapshotV1},
    stored::{Limits, Stored},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{io::Read, sync::Arc};

const FORMAT: Format = Format { kind: "save", version: 5 };

/// A copy of a run, which is quick to make. The slow part, [`write`](Self::write), can then run on
/// another thread.
pub struct Save {
    pub label: Label,
    pub run: Recording,
    pub bot: Option<Bot>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    origin: Origin,
    #[serde(rename = "tape")]
    log: Option<InputLog>,
}

/// The state is written as CBOR, which unlike JSON can hold every float.
#[derive(Serialize, Deserialize)]
struct SavedRun<S = SavedSnapshot> {
    run: S,
    bot: Option<SavedBot>,
    #[serde(default = "none")]
    retry: Option<S>,
}

/// Unlike the plain serde default, this asks nothing of `S`.
fn none<S>() -> Option<S> {
    None
}

impl SavedRun {
    /// Reads any format, and migrates it to the current one.
    fn read(format: u32, cbor: &[u8]) -> Result<Self, LoadError> {
        if format > 1 {
            return from_cbor(cbor);
        }
        let SavedRun::<SnapshotV1> { run, bot, .. } = from_cbor(cbor)?;
        Ok(Self { run: run.into(), bot, retry: None })
    }
}

fn from_cbor<T: DeserializeOwned>(cbor: &[u8]) -> Result<T, LoadError> {
    ciborium::from_reader(cbor)
        .map_err(|error| LoadError::damaged(format!("its state can't be read: {error}")))
}

impl Save {
    pub fn of(run: &Recording, bot: Option<&Bot>, label: &Label) -> Self {
        Self { label: label.clone(), run: run.clone(), bot: bot.cloned() }
    }

    pub fn write(self) -> Result<Vec<u8>, LoadError> {
        let Self { label, run: Recording { run, log, retry, .. }, bot } = self;
        let mut rest = json_line(&Body { origin: Origin::of(&run), log });
        let saved = SavedRun {
            run: SavedSnapshot::store(&run.snapshot()),
            bot: Stored::store(&bot),
            retry: retry.map(|it| SavedSnapshot::store(&it)),
        };
        ciborium::into_writer(&saved, &mut rest).map_err(LoadError::damaged)?;
        FORMAT.pack(&Header::of(&run, &label), &rest)
    }

    pub fn read_header(file: impl Read) -> Result<Header, LoadError> {
        FORMAT.head(file).and_then(reject_newer)
    }

    /// Checks that the file is intact. Only [`open`](Self::open) validates what it holds.
    pub fn check(file: &[u8]) -> Result<Header, LoadError> {
        reject_newer(FORMAT.unpack(file)?.0)
    }

    /// Loads a save. Models, icons and sounds are looked up in `files`. The `current` content is
    /// shared if it matches the content embedded in the save.
    pub fn open(
        file: &[u8],
        files: &dyn DataFiles,
        current: Option<&Arc<Content>>,
    ) -> Result<Self, LoadError> {
        let (header, rest) = FORMAT.unpack(file)?;
        let header = reject_newer(header)?;
        let mut parts = rest.splitn(2, |&byte| byte == b'\n');
        let Body { mut origin, mut log } = from_json(parts.next().unwrap_or_default())?;
        migrate(header.rules, &mut origin, log.as_mut());
        let saved = SavedRun::read(FORMAT.version_of(file)?, parts.next().unwrap_or_default())?;
        let mut run = origin.start(files, current)?;
        let mut validate = |saved| run.restore_saved(saved).map(|()| Arc::new(run.snapshot()));
        let retry = saved.retry.map(&mut validate).transpose().map_err(LoadError::damaged)?;
        run.restore_saved(saved.run).map_err(LoadError::damaged)?;
        if retry.as_ref().is_some_and(|it| it.now() > run.now()) {
            return Err(LoadError::damaged("its place to retry from lies ahead"));
        }
        let limits = Limits { content: run.content(), now: run.now() };
        let bot = saved.bot.load(&limits).map_err(LoadError::damaged)?;
        if log.as_ref().is_some_and(|log| log.length() != run.now()) {
            return Err(LoadError::damaged("its tape is not as long as its run"));
        }
        if header.is_helped {
            run.mark_helped();
        }
        Ok(Self { label: header.label, run: Recording { run, log, waking: None, retry }, bot })
    }
}

fn reject_newer(header: Header) -> Result<Header, LoadError> {
    header.reject_newer().and_then(|()| header.validated())
}
