//! An Ogg Vorbis loop, decoded a packet at a time. kira's own streams each run on a thread and
//! stall when it is late, which would let the stems drift apart.

use crate::audio::ogg;
use gv_resources::failure::catch_panic;
use kira::Frame;
use std::{collections::VecDeque, io::Cursor, iter, sync::Arc};
use symphonia::{
    core::{
        audio::{AudioBufferRef, Signal},
        codecs::Decoder,
        formats::FormatReader,
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

#[derive(Clone)]
pub(in crate::audio) struct OggLoop {
    bytes: Arc<[u8]>,
    pub(super) frames: usize,
    pub(super) rate: u32,
}

impl OggLoop {
    /// Validates the file by its pages' checksums, which is far faster than decoding it.
    pub(super) fn new(bytes: Vec<u8>) -> Result<Self, String> {
        let check = || {
            let (frames, bytes) = (ogg::length(&bytes)?, Arc::from(bytes));
            let (mut packets, decoder) = open(&bytes)?;
            let rate = decoder.codec_params().sample_rate?;
            let intact: u64 = iter::from_fn(|| packets.next_packet().ok()).map(|it| it.dur).sum();
            (intact >= frames as u64).then_some(Self { bytes, frames, rate })
        };
        let ogg_loop = catch_panic(check).flatten().ok_or("not a whole Ogg Vorbis file")?;
        let Self { frames, rate, .. } = ogg_loop;
        if !(8_000..=192_000).contains(&rate) {
            Err(format!("music has 8,000 to 192,000 samples a second, not {rate}"))
        } else if frames < rate as usize {
            Err("a loop of music must last at least a second".into())
        } else {
            Ok(ogg_loop)
        }
    }

    pub(super) fn play(&self, overlap: usize) -> LoopDecoder {
        LoopDecoder {
            ogg_loop: self.clone(),
            source: open(&self.bytes),
            decoded: VecDeque::new(),
            position: 0,
            overlap,
            tail: VecDeque::with_capacity(overlap),
        }
    }
}

fn read_packets(bytes: &Arc<[u8]>) -> Option<OggReader> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
    OggReader::try_new(stream, &Default::default()).ok()
}

fn open(bytes: &Arc<[u8]>) -> Option<(OggReader, VorbisDecoder)> {
    let packets = read_packets(bytes)?;
    let parameters = &packets.default_track()?.codec_params;
    let decoder = VorbisDecoder::try_new(parameters, &Default::default()).ok()?;
    Some((packets, decoder))
}

/// Decodes an [`OggLoop`]'s sample frames, looping for ever.
pub(super) struct LoopDecoder {
    ogg_loop: OggLoop,
    /// This becomes `None` after a packet that can't be decoded, and the output is then silent.
    source: Option<(OggReader, VorbisDecoder)>,
    decoded: VecDeque<Frame>,
    position: usize,
    overlap: usize,
    /// The rest of the previous pass's overlap, which is crossfaded into the start. The codec's
    /// error differs at a file's two ends, so a plain cut would click.
    tail: VecDeque<Frame>,
}

impl LoopDecoder {
    pub(super) fn next_frame(&mut self) -> Frame {
        if self.position == self.ogg_loop.frames - self.overlap {
            self.rewind();
        }
        self.position += 1;
        let (head, share) = (self.read(), self.tail.len() as f32 / self.overlap as f32);
        self.tail.pop_front().map_or(head, |tail| head + (tail - head) * share)
    }

    fn read(&mut self) -> Frame {
        while self.decoded.is_empty() && self.source.is_some() {
            if catch_panic(|| self.decode()).flatten().is_none() {
                self.source = None;
            }
        }
        self.decoded.pop_front().unwrap_or(Frame::ZERO)
    }

    fn rewind(&mut self) {
        for _ in 0..self.overlap {
            let frame = self.read();
            self.tail.push_back(frame);
        }
        // The remaining frames are the encoder's padding.
        self.decoded.clear();
        self.position = 0;
        self.source = self.source.take().and_then(|(_, mut decoder)| {
            decoder.reset();
            Some((read_packets(&self.ogg_loop.bytes)?, decoder))
        });
    }

    fn decode(&mut self) -> Option<()> {
        let (packets, decoder) = self.source.as_mut()?;
        let AudioBufferRef::F32(audio) = decoder.decode(&packets.next_packet().ok()?).ok()? else {
            return None;
        };
        let right = if audio.spec().channels.count() == 1 { 0 } else { 1 };
        let sides = iter::zip(audio.chan(0), audio.chan(right));
        self.decoded.extend(sides.map(|(&left, &right)| Frame::new(left, right)));
        Some(())
    }
}
