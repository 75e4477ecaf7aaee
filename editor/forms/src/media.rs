//! Tells whether the game can read a picture or a sound, before it is imported.

use gv_resources::files::{GameFiles, decode_all};
use gv_rules::content::AssetKind;
use std::{io::Cursor, iter, path::Path};
use symphonia::core::io::MediaSourceStream;

const DAMAGED: &str = "the sound is cut short or damaged";

pub(crate) fn check_picture(file: &Path) -> Result<(), String> {
    check(file, AssetKind::Image, |bytes| {
        let picture = image::load_from_memory(&bytes);
        picture.map(drop).map_err(|cause| format!("the picture is damaged: {cause}"))
    })
}

/// An Ogg file may be meant as music, which can be longer than a sound effect.
pub(crate) fn check_sound(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let kind = if bytes.starts_with(b"OggS") { AssetKind::Music } else { AssetKind::Sound };
    check(file, kind, decode_start)
}

/// Decodes a file after the game's checks of its limits.
fn check(
    file: &Path,
    kind: AssetKind,
    decode: fn(Vec<u8>) -> Result<(), String>,
) -> Result<(), String> {
    let (mut listing, path) = (GameFiles::default(), file.display().to_string());
    listing.insert(path.clone(), file.into());
    decode_all(&listing, kind, [&path], decode).map(drop).map_err(|mut it| it.remove(0).message)
}

/// Decodes the first packet, and only counts the samples of the others, which is quick for music too.
fn decode_start(bytes: Vec<u8>) -> Result<(), String> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let (hint, format, metadata) = Default::default();
    let probed = symphonia::default::get_probe().format(&hint, stream, &format, &metadata);
    let mut packets = probed.map_err(|_| DAMAGED)?.format;
    let track = packets.default_track().ok_or(DAMAGED)?.codec_params.clone();
    let decoder = symphonia::default::get_codecs().make(&track, &Default::default());
    let mut decoder = decoder.map_err(|_| "not an Ogg Vorbis or WAV sound")?;
    let first = packets.next_packet().map_err(|_| DAMAGED)?;
    if decoder.decode(&first).map_err(|_| DAMAGED)?.spec().channels.count() > 2 {
        return Err("a sound is mono or stereo".into());
    }
    let rest: u64 = iter::from_fn(|| packets.next_packet().ok()).map(|it| it.dur).sum();
    let is_whole = track.n_frames.is_some_and(|claimed| (1..=first.dur + rest).contains(&claimed));
    if is_whole { Ok(()) } else { Err(DAMAGED.into()) }
}
