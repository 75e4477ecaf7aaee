//! Tracks and voices. Each sound has few voices, and warnings have a track to themselves, so a
//! thousand deaths neither roar nor hide a wind-up.

use super::{Cue, Sounds};
use kira::{
    AudioManager, Decibels, Panning, Semitones, Tween,
    backend::Backend,
    effect::{
        compressor::CompressorBuilder,
        filter::{FilterBuilder, FilterHandle},
    },
    sound::static_sound::StaticSoundHandle,
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

const VOICES_PER_SOUND: usize = 3;
/// Seconds between two starts of one sound.
const SHORTEST_REPEAT: f64 = 0.06;
/// Semitones up or down.
const VARIATION: f32 = 0.8;
/// Hertz: the music's filter when open, and in slow motion.
const CLEAR: f64 = 20_000.0;
const MUFFLED: f64 = 600.0;

pub(super) struct Voice {
    /// Its place among the sounds.
    pub(super) sound: usize,
    /// From −1, the left, to 1.
    pub(super) pan: f32,
    pub(super) decibels: f32,
    pub(super) semitones: f32,
    pub(super) is_varied: bool,
    pub(super) is_warning: bool,
}

impl Voice {
    pub(super) fn new(sound: usize) -> Self {
        Self { sound, pan: 0.0, decibels: 0.0, semitones: 0.0, is_varied: false, is_warning: false }
    }
}

/// A voice that is still sounding, in the mixer's seconds.
struct Sounding {
    sound: usize,
    began: f64,
    ends: f64,
}

pub(super) struct Mixer<B: Backend> {
    /// Sound stops when it is dropped.
    #[cfg_attr(not(test), expect(dead_code))]
    pub(super) manager: AudioManager<B>,
    effects: TrackHandle,
    warnings: TrackHandle,
    music: TrackHandle,
    muffler: FilterHandle,
    tune: Option<(Cue, StaticSoundHandle)>,
    sounding: Vec<Sounding>,
    now: f64,
    is_slowed: bool,
    chance: ChaCha8Rng,
}

/// Headroom for the tracks' sum.
pub(super) fn main_track() -> MainTrackBuilder {
    MainTrackBuilder::new().volume(Decibels(-5.0))
}

fn over(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}

impl<B: Backend> Mixer<B> {
    pub(super) fn new(mut manager: AudioManager<B>) -> Option<Self> {
        let mut limited_track = |decibels| {
            let limiter = CompressorBuilder::new()
                .threshold(decibels)
                .ratio(6.0)
                .attack_duration(Duration::from_millis(1));
            manager.add_sub_track(TrackBuilder::new().with_effect(limiter)).ok()
        };
        let (effects, warnings) = (limited_track(-14.0)?, limited_track(-9.0)?);
        let mut music = TrackBuilder::new();
        let muffler = music.add_effect(FilterBuilder::new().cutoff(CLEAR));
        let music = manager.add_sub_track(music).ok()?;
        let (sounding, chance) = (Vec::new(), ChaCha8Rng::seed_from_u64(0));
        Some(Self {
            manager,
            effects,
            warnings,
            music,
            muffler,
            tune: None,
            sounding,
            now: 0.0,
            is_slowed: false,
            chance,
        })
    }

    pub(super) fn advance(&mut self, seconds: f32, speed: f32) {
        self.now += f64::from(seconds);
        self.sounding.retain(|voice| voice.ends > self.now);
        if self.is_slowed != (speed < 1.0) {
            self.is_slowed = speed < 1.0;
            let (cutoff, milliseconds) = if self.is_slowed { (MUFFLED, 40) } else { (CLEAR, 400) };
            self.muffler.set_cutoff(cutoff, over(milliseconds));
        }
    }

    pub(super) fn play(&mut self, sounds: &Sounds, voice: Voice) {
        let same = || self.sounding.iter().filter(|other| other.sound == voice.sound);
        let is_too_soon = same().any(|other| self.now - other.began < SHORTEST_REPEAT);
        if is_too_soon || (same().count() >= VOICES_PER_SOUND && !voice.is_warning) {
            return;
        }
        let variation =
            if voice.is_varied { self.chance.random_range(-VARIATION..VARIATION) } else { 0.0 };
        let sound = (sounds.at(voice.sound))
            .panning(Panning(voice.pan))
            .volume(Decibels(voice.decibels))
            .playback_rate(Semitones((voice.semitones + variation).into()));
        let ends = self.now + sound.duration().as_secs_f64();
        // A full track drops the sound, which is the limit that is wanted.
        if if voice.is_warning { &mut self.warnings } else { &mut self.effects }.play(sound).is_ok()
        {
            self.sounding.push(Sounding { sound: voice.sound, began: self.now, ends });
        }
    }

    pub(super) fn set_music(&mut self, sounds: &Sounds, wanted: Cue) {
        if self.tune.as_ref().is_some_and(|(playing, _)| *playing == wanted) {
            return;
        }
        if let Some((_, mut old)) = self.tune.take() {
            old.stop(over(1200));
        }
        let looped = sounds.at(wanted as usize).loop_region(..).fade_in_tween(over(600));
        self.tune = self.music.play(looped).ok().map(|handle| (wanted, handle));
    }
}
