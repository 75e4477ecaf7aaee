//! Limits on Ogg Vorbis and WAV sound effects.

use std::{io::Cursor, iter, ops::RangeInclusive};
use symphonia::core::io::MediaSourceStream;

/// Sound effects are kept decoded in memory. Music is streamed, and is not checked here.
const MAX_SECONDS: u64 = 120;
const RATES: RangeInclusive<u32> = 8_000..=192_000;
const DAMAGED: &str = "the sound is cut short or damaged";

/// Counts the samples packet by packet, without decoding them.
pub(super) fn check(bytes: &[u8]) -> Result<(), String> {
    match bytes {
        [b'O', b'g', b'g', b'S', ..] => {}
        [b'R', b'I', b'F', b'F', _, _, _, _, _, _, _, _, chunks @ ..] => check_chunks(chunks)?,
        _ => return Err("not an Ogg Vorbis or WAV sound".into()),
    }
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let (hint, format, metadata) = Default::default();
    let probed = symphonia::default::get_probe().format(&hint, stream, &format, &metadata);
    let mut packets = probed.map_err(|error| format!("{DAMAGED}: {error}"))?.format;
    let track = &packets.default_track().ok_or(DAMAGED)?.codec_params;
    let (rate, claimed) = (track.sample_rate.ok_or(DAMAGED)?, track.n_frames);
    if !RATES.contains(&rate) {
        let (low, high) = RATES.into_inner();
        return Err(format!("a sound has {low} to {high} samples a second, not {rate}"));
    }
    let samples: u64 = iter::from_fn(|| packets.next_packet().ok()).map(|it| it.dur).sum();
    if samples > MAX_SECONDS * u64::from(rate) {
        let seconds = samples.div_ceil(rate.into());
        return Err(format!("the sound lasts {seconds} s, past the limit of {MAX_SECONDS} s"));
    }
    // Symphonia skips damaged Ogg pages without an error, and only the last page states the total
    // length, so the two counts are compared.
    if claimed.is_some_and(|it| (1..=samples).contains(&it)) { Ok(()) } else { Err(DAMAGED.into()) }
}

/// Checks that no WAV chunk, up to and including the samples, claims more bytes than the file has.
fn check_chunks(mut rest: &[u8]) -> Result<(), &'static str> {
    loop {
        let (&[ref name @ .., a, b, c, d], body) = rest.split_first_chunk::<8>().ok_or(DAMAGED)?;
        let after = body.get(u32::from_le_bytes([a, b, c, d]) as usize..).ok_or(DAMAGED)?;
        if name == b"data" {
            return Ok(());
        }
        // A chunk of odd length is padded.
        rest = after.get(usize::from(a % 2)..).ok_or(DAMAGED)?;
    }
}
