//! Sound effects and music. Without an audio device the game is silent and otherwise unchanged.

#[cfg(target_family = "wasm")]
mod browser;
mod clip;
#[cfg(not(target_family = "wasm"))]
mod device;
mod dodge_cue;
mod ducking;
mod heartbeat;
mod mixer;
mod music;
mod ogg;
#[cfg(not(target_family = "wasm"))]
mod output;
#[cfg(not(target_family = "wasm"))]
mod preview;
mod sounds;
mod voices;
mod volumes;

#[cfg(not(target_family = "wasm"))]
pub use preview::SoundPreview;
pub(crate) use sounds::{Cue, Sounds};
pub(crate) use volumes::Volumes;

#[cfg(target_family = "wasm")]
use browser::Output;
use dodge_cue::DodgeCue;
use gv_rules::run::{Event, Run};
use heartbeat::Heartbeat;
use kira::backend::Backend;
use mixer::Mixer;
use music::{MusicParams, Theme};
#[cfg(not(target_family = "wasm"))]
use output::Output;
use std::sync::mpsc::Receiver;
use voices::{EventSounds, Voice};

/// The state of the game, as far as it affects the audio.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AudioState {
    /// The title screen and its menus. The attract mode run behind them makes no sound.
    Title,
    Fight,
    /// A menu is open over a run that will continue.
    Paused,
    Results,
}

pub(crate) struct Audio<B: Backend = Output> {
    sounds: Sounds,
    volumes: Volumes,
    mixer: Option<Mixer<B>>,
    /// Receives a new mixer for each device that opens, and `None` when a device is lost.
    mixers: Option<Receiver<Option<Mixer<B>>>>,
    event_sounds: EventSounds,
    heartbeat: Heartbeat,
    dodge_cue: DodgeCue,
}

impl<B: Backend> Audio<B> {
    pub(crate) fn new(sounds: Sounds) -> Self {
        // This is done early, because Fyrox also probes the device when it opens the window.
        #[cfg(not(target_family = "wasm"))]
        device::silence_driver_errors();
        Self {
            sounds,
            volumes: Volumes::default(),
            mixer: None,
            mixers: None,
            event_sounds: EventSounds::default(),
            heartbeat: Heartbeat::default(),
            dodge_cue: DodgeCue::default(),
        }
    }

    fn set_mixer(&mut self, mixer: Option<Mixer<B>>) {
        self.mixer = mixer;
        self.set_volumes(self.volumes);
    }

    /// The volumes apply at once, or as soon as a device opens.
    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
        if let Some(mixer) = &mut self.mixer {
            mixer.set_volumes(volumes);
        }
    }

    /// Replaces the sounds after the content has changed. The current piece of music keeps playing.
    pub(crate) fn set_sounds(&mut self, sounds: Sounds) {
        self.sounds = sounds;
    }

    /// Plays a cue on the interface track.
    pub(crate) fn play_cue(&mut self, cue: Cue) {
        if let Some(mixer) = &mut self.mixer {
            mixer.play(&self.sounds, Voice::interface(cue));
        }
    }

    /// Plays this frame's sounds and updates the music. `speed` is the slow motion factor, and
    /// `seconds` is the frame's real duration.
    pub(crate) fn update(
        &mut self,
        run: &Run,
        events: &[Event],
        audio_state: AudioState,
        speed: f32,
        seconds: f32,
    ) {
        if let Some(mixer) = self.mixers.as_ref().and_then(|it| it.try_iter().last()) {
            self.set_mixer(mixer);
        }
        let Some(mixer) = &mut self.mixer else { return };
        let theme = match audio_state {
            AudioState::Title | AudioState::Results => Theme::Title,
            _ => self.sounds.music().theme_of(run),
        };
        // A menu that opens during slow motion freezes it, but the music must return to normal
        // speed.
        let speed = if audio_state == AudioState::Fight { speed } else { 1.0 };
        if self.sounds.music().has_arrived() {
            let params = MusicParams::of(run, speed);
            mixer.music.update(
                self.sounds.music(),
                theme,
                params,
                audio_state == AudioState::Paused,
            );
        }
        self.play_effects(run, events, audio_state, seconds);
    }

    fn play_effects(&mut self, run: &Run, events: &[Event], audio_state: AudioState, seconds: f32) {
        let Some(mixer) = &mut self.mixer else { return };
        mixer.advance(seconds);
        self.event_sounds.advance(seconds);
        for event in events.iter().filter(|_| audio_state != AudioState::Title) {
            for voice in self.event_sounds.voices(event, run, &self.sounds) {
                mixer.play(&self.sounds, voice);
            }
        }
        if audio_state != AudioState::Fight {
            return;
        }
        if self.dodge_cue.update(run) {
            mixer.play(&self.sounds, Voice::effect(Cue::DodgeNow).warning());
        }
        let hero = run.hero();
        if self.heartbeat.update(hero.hp / hero.stats.max_hp, seconds) {
            mixer.play(&self.sounds, Voice::effect(Cue::Heartbeat).warning());
        }
    }
}

#[cfg(test)]
mod tests;
