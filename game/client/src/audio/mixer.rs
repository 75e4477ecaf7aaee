//! The mixer's tracks and voice limits. Each sound has few voices and warnings have their own
//! track, so a thousand deaths are not too loud and don't mask a wind-up.

use super::{
    Sounds, Volumes,
    ducking::Ducking,
    music::MusicPlayer,
    voices::{Track, Voice},
    volumes::decibels,
};
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Panning, Semitones, Tween,
    backend::Backend,
    effect::compressor::CompressorBuilder,
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

const VOICES_PER_SOUND: usize = 3;
/// The shortest time between two starts of one sound, in seconds.
const MIN_REPEAT_SECONDS: f64 = 0.06;
/// A spaced voice that is longer than `LONG_SECONDS` starts again only after this share of its length.
/// Attacks can trigger each other many times a second, and thunder or a roar would become a drone.
const SPACED_SHARE: f64 = 0.8;
const LONG_SECONDS: f64 = 0.45;
/// The largest random change of pitch, in semitones up or down.
const PITCH_VARIATION: f32 = 0.8;
/// A warning that distance has lowered to so many decibels no longer ducks the effects.
const FAINT: f32 = -6.0;
/// The master gain leaves headroom for the sum of the tracks. A limiter holds that sum at
/// `CEILING`.
const HEADROOM: Decibels = Decibels(-5.0);
const CEILING: f64 = 4.0;

/// A voice that is still playing, or whose gap has yet to pass. Its times are in seconds on the mixer's clock.
struct ActiveVoice {
    sound: usize,
    began: f64,
    ends: f64,
}

pub(super) struct Mixer<B: Backend> {
    pub(super) manager: AudioManager<B>,
    pub(super) music: MusicPlayer,
    /// The parent of the music player's track, which keeps the volume setting separate from
    /// ducking.
    music_volume: TrackHandle,
    effects: TrackHandle,
    ducking: Ducking,
    warnings: TrackHandle,
    interface: TrackHandle,
    active_voices: Vec<ActiveVoice>,
    now: f64,
    rng: ChaCha8Rng,
}

fn compressor(threshold: f64, ratio: f64, attack: Duration) -> CompressorBuilder {
    CompressorBuilder::new().threshold(threshold).ratio(ratio).attack_duration(attack)
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub(super) fn open(volumes: Volumes) -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new()
            .with_effect(compressor(CEILING, f64::INFINITY, Duration::ZERO))
            .volume(HEADROOM + decibels(volumes.master));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::<B>::new(settings).ok()?;
        let mut add = |track: TrackBuilder, setting| {
            manager.add_sub_track(track.volume(decibels(setting))).ok()
        };
        let compressed = |threshold| {
            TrackBuilder::new().with_effect(compressor(threshold, 6.0, Duration::from_millis(1)))
        };
        let mut music_volume = add(TrackBuilder::new(), volumes.music)?;
        let mut effects = compressed(-14.0);
        let ducking = Ducking::add_to(&mut effects);
        Some(Self {
            music: MusicPlayer::new(&mut music_volume)?,
            music_volume,
            effects: add(effects, volumes.effects)?,
            ducking,
            warnings: add(compressed(-9.0), volumes.effects)?,
            interface: add(TrackBuilder::new(), volumes.interface)?,
            manager,
            active_voices: Vec::new(),
            now: 0.0,
            rng: ChaCha8Rng::seed_from_u64(0),
        })
    }
}

impl<B: Backend> Mixer<B> {
    pub(super) fn set_volumes(&mut self, volumes: Volumes) {
        // The default tween is just long enough not to click.
        let tween = Tween::default();
        self.manager.main_track().set_volume(HEADROOM + decibels(volumes.master), tween);
        self.music_volume.set_volume(decibels(volumes.music), tween);
        self.effects.set_volume(decibels(volumes.effects), tween);
        self.warnings.set_volume(decibels(volumes.effects), tween);
        self.interface.set_volume(decibels(volumes.interface), tween);
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.now += f64::from(seconds);
        self.active_voices.retain(|voice| voice.ends > self.now);
        self.ducking.update(self.now);
    }

    pub(super) fn play(&mut self, sounds: &Sounds, voice: Voice) {
        let same = || self.active_voices.iter().filter(|other| other.sound == voice.sound);
        let Some(clip) = sounds.at(voice.sound) else { return };
        let length = clip.seconds();
        let is_spaced = voice.is_spaced && length > LONG_SECONDS;
        let gap = if is_spaced { SPACED_SHARE * length } else { MIN_REPEAT_SECONDS };
        let gap = gap.max(voice.gap.into());
        let is_too_soon = same().any(|other| self.now - other.began < gap);
        if is_too_soon || (voice.track == Track::Effects && same().count() >= VOICES_PER_SOUND) {
            return;
        }
        let variation = if voice.is_varied {
            self.rng.random_range(-PITCH_VARIATION..PITCH_VARIATION)
        } else {
            0.0
        };
        let sound = (clip.sound())
            .panning(Panning(voice.pan))
            .volume(Decibels(voice.decibels))
            .playback_rate(Semitones((voice.semitones + variation).into()));
        let ends = self.now + sound.duration().as_secs_f64().max(voice.gap.into());
        if voice.track == Track::Warnings && voice.decibels > FAINT {
            self.ducking.hold_until(ends);
        }
        let track = match voice.track {
            Track::Effects => &mut self.effects,
            Track::Warnings => &mut self.warnings,
            Track::Interface => &mut self.interface,
        };
        // A full track drops the sound, which serves as its voice limit.
        if track.play(sound).is_ok() {
            self.active_voices.push(ActiveVoice { sound: voice.sound, began: self.now, ends });
        }
    }
}
