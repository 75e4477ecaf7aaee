//! Replays and saves: writing and opening them, and editing them below the compression.

use crate::world::*;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use gv_rules::{
    bot::Bot,
    replay::{Label, LoadError, Mismatch, Playback, Recording, Replay, Save},
};
use serde_json::Value;
use std::io::{Read, Write};

pub(crate) fn label() -> Label {
    Label { id: 7, player: "다람쥐".into(), began: 1_798_200_000, is_modded: false }
}

pub(crate) fn replay_of(run: &Recording) -> Vec<u8> {
    Replay::write(run, &label()).expect("the run has no tape").unwrap()
}

pub(crate) fn save_of(run: &Recording, bot: Option<&Bot>) -> Vec<u8> {
    Save::of(run, bot, &label()).write().unwrap()
}

pub(crate) fn played(file: &[u8], fixture: &Fixture) -> Result<Playback, LoadError> {
    Replay::open(file)?.play(&fixture.files, None)
}

pub(crate) fn mismatch(mut playback: Playback) -> Option<Mismatch> {
    while !playback.is_finished() {
        playback.step();
    }
    playback.mismatch().cloned()
}

pub(crate) fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

pub(crate) fn unpacked(file: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    bytes
}

#[derive(Clone)]
pub(crate) struct Parts {
    pub(crate) header: Value,
    pub(crate) body: Value,
    /// A save's CBOR.
    pub(crate) state: Vec<u8>,
}

impl Parts {
    pub(crate) fn of(file: &[u8]) -> Self {
        let bytes = unpacked(file);
        let mut lines = bytes.splitn(3, |&byte| byte == b'\n');
        let mut json = || serde_json::from_slice(lines.next().unwrap()).unwrap();
        Self { header: json(), body: json(), state: lines.next().unwrap().into() }
    }

    pub(crate) fn file(&self) -> Vec<u8> {
        packed(&[format!("{}\n{}\n", self.header, self.body).as_bytes(), &self.state].concat())
    }
}

pub(crate) fn edited(file: &[u8], edit: impl FnOnce(&mut Parts)) -> Vec<u8> {
    let mut parts = Parts::of(file);
    edit(&mut parts);
    parts.file()
}

/// The value at a path such as `run.state.horde.monsters.0.hp`.
#[track_caller]
pub(crate) fn at<'a>(state: &'a mut ciborium::Value, path: &str) -> &'a mut ciborium::Value {
    path.split('.').fold(state, |value, step| match value {
        ciborium::Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
        ciborium::Value::Map(fields) => {
            &mut fields.iter_mut().find(|(key, _)| key.as_text() == Some(step)).expect(step).1
        }
        _ => panic!("nothing is at `{step}`"),
    })
}

pub(crate) fn with_state(file: &[u8], edit: impl FnOnce(&mut ciborium::Value)) -> Vec<u8> {
    edited(file, |parts| {
        let mut state = ciborium::from_reader(parts.state.as_slice()).unwrap();
        edit(&mut state);
        parts.state.clear();
        ciborium::into_writer(&state, &mut parts.state).unwrap();
    })
}
