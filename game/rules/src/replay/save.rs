//! A suspended run's file.

use super::{
    Header, Label, Refusal,
    envelope::{Format, from_json, json_line},
    migration::migrate,
    origin::Origin,
    tape::Tape,
};
use crate::{
    bot::Bot,
    content::{Content, DataFiles},
    run::{Run, Snapshot, audit_numbers},
};
use serde::{Deserialize, Serialize};
use std::{io::Read, sync::Arc};

const FORMAT: Format = Format { kind: "save", version: 2 };

/// Quick to make, by cloning. The slow part, [`write`](Self::write), can then be done elsewhere.
#[non_exhaustive]
pub struct Save {
    pub label: Label,
    pub run: Run,
    pub bot: Option<Bot>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    origin: Origin,
    tape: Option<Tape>,
}

/// Written as CBOR, which unlike JSON holds every float.
#[derive(Serialize, Deserialize)]
struct Present {
    run: Snapshot,
    bot: Option<Bot>,
}

impl Save {
    pub fn of(run: &Run, bot: Option<&Bot>, label: &Label) -> Self {
        Self { label: label.clone(), run: run.clone(), bot: bot.cloned() }
    }

    pub fn write(self) -> Result<Vec<u8>, Refusal> {
        let Self { label, mut run, bot } = self;
        let mut rest = json_line(&Body { origin: Origin::of(&run), tape: run.tape.take() });
        ciborium::into_writer(&Present { run: run.snapshot(), bot }, &mut rest)
            .map_err(Refusal::damaged)?;
        FORMAT.pack(&Header::of(&run, &label), &rest)
    }

    pub fn read_header(file: impl Read) -> Result<Header, Refusal> {
        FORMAT.head(file).and_then(unless_newer)
    }

    /// Whether the file is whole. Only [`open`](Self::open) finds out whether it makes sense.
    pub fn check(file: &[u8]) -> Result<Header, Refusal> {
        unless_newer(FORMAT.unpack(file)?.0)
    }

    /// Its models, icons and sounds are looked for in the `files`. It shares the `current` content
    /// if that is what it carries.
    pub fn open(
        file: &[u8],
        files: &dyn DataFiles,
        current: Option<&Arc<Content>>,
    ) -> Result<Self, Refusal> {
        let (header, rest) = FORMAT.unpack(file)?;
        let header = unless_newer(header)?;
        let mut parts = rest.splitn(2, |&byte| byte == b'\n');
        let Body { mut origin, mut tape } = from_json(parts.next().unwrap_or_default())?;
        migrate(header.rules, &mut origin, tape.as_mut());
        let Present { run: snapshot, bot } =
            ciborium::from_reader(parts.next().unwrap_or_default())
                .map_err(|error| Refusal::damaged(format!("its state can't be read: {error}")))?;
        let mut run = origin.start(files, current)?;
        snapshot.audit(&run).map_err(Refusal::damaged)?;
        run.restore(snapshot);
        audit_numbers(&bot, run.now(), run.content()).map_err(Refusal::damaged)?;
        if tape.as_ref().is_some_and(|tape| tape.length() != run.now()) {
            return Err(Refusal::damaged("its tape is not as long as its run"));
        }
        run.tape = tape;
        run.is_helped |= header.is_helped;
        Ok(Self { label: header.label, run, bot })
    }
}

fn unless_newer(header: Header) -> Result<Header, Refusal> {
    header.unless_newer().and_then(|()| header.if_presentable())
}
