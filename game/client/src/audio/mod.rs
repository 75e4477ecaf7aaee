//! What is heard of the game. While there is no audio device it is silent, and otherwise the same.

mod device;
mod heart;
mod mixer;
mod music;
mod ogg;
mod output;
mod sounds;
mod voices;
mod volumes;

pub(crate) use sounds::{Cue, Sounds};
pub(crate) use volumes::Volumes;

use gv_rules::{
    run::{Event, Run},
    time,
};
use heart::Heart;
use kira::backend::Backend;
use mixer::Mixer;
use music::{Direction, Theme};
use output::Output;
use std::{sync::mpsc::Receiver, time::Duration};
use voices::{Voice, Voicing};

const DEVICE_CHECK_PERIOD: Duration = Duration::from_secs(1);

/// What the player is doing, as far as sound cares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mood {
    /// The title and its menus, where the run is only a picture and makes no sound.
    Title,
    Fight,
    /// Any menu over a run that will go on.
    Paused,
    Results,
}

pub(crate) struct Audio<B: Backend = Output> {
    sounds: Sounds,
    volumes: Volumes,
    mixer: Option<Mixer<B>>,
    /// A new mixer for each device that opens, and `None` for one that has gone.
    mixers: Option<Receiver<Option<Mixer<B>>>>,
    voicing: Voicing,
    heart: Heart,
}

impl Audio {
    pub(crate) fn open_device(&mut self) {
        self.keep_open(DEVICE_CHECK_PERIOD, |volumes| {
            let mut mixer = Mixer::<Output>::open(volumes)?;
            let check = mixer.manager.backend_mut().health_check();
            Some((mixer, check))
        });
    }
}

impl<B: Backend> Audio<B> {
    pub(crate) fn new(sounds: Sounds) -> Self {
        // This early, because Fyrox tries the device too when it opens the window.
        device::hush_drivers();
        Self {
            sounds,
            volumes: Volumes::default(),
            mixer: None,
            mixers: None,
            voicing: Voicing::default(),
            heart: Heart::default(),
        }
    }

    /// Returns after the first attempt. `open` gives a mixer, and a check that it is still heard.
    fn keep_open<Check: Fn() -> bool>(
        &mut self,
        period: Duration,
        open: impl Fn(Volumes) -> Option<(Mixer<B>, Check)> + Send + 'static,
    ) where
        B: Send + 'static,
    {
        // Each starts silent, since the player's volumes may have changed by the time it opens.
        let silent = Volumes { master: 0.0, ..self.volumes };
        let mixers = device::supervise(period, move || open(silent));
        self.set_mixer(mixers.recv().ok().flatten());
        self.mixers = Some(mixers);
    }

    fn set_mixer(&mut self, mixer: Option<Mixer<B>>) {
        self.mixer = mixer;
        self.set_volumes(self.volumes);
    }

    /// Applies at once, or as soon as the device opens.
    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
        if let Some(mixer) = &mut self.mixer {
            mixer.set_volumes(volumes);
        }
    }

    /// For content that was swapped. The piece of music that is playing plays on.
    pub(crate) fn set_sounds(&mut self, sounds: Sounds) {
        self.sounds = sounds;
    }

    /// Plays on the interface's track.
    pub(crate) fn cue(&mut self, cue: Cue) {
        if let Some(mixer) = &mut self.mixer {
            mixer.play(&self.sounds, Voice::interface(cue));
        }
    }

    /// `speed` is that of slow motion, and `seconds` the frame's real length.
    pub(crate) fn follow(
        &mut self,
        run: &Run,
        events: &[Event],
        mood: Mood,
        speed: f32,
        seconds: f32,
    ) {
        if let Some(mixer) = self.mixers.as_ref().and_then(|it| it.try_iter().last()) {
            self.set_mixer(mixer);
        }
        let Some(mixer) = &mut self.mixer else { return };
        let theme = match mood {
            Mood::Title | Mood::Results => Theme::Title,
            _ if run.bosses().next().is_some() => Theme::Boss,
            _ => Theme::Run,
        };
        // A menu that opens during slow motion holds it, but the music must not hang with it.
        let speed = if mood == Mood::Fight { speed } else { 1.0 };
        let direction = Direction { run_seconds: time::seconds(run.now()), speed };
        mixer.advance(seconds);
        mixer.music.follow(self.sounds.music(), theme, direction, mood == Mood::Paused);

        self.voicing.advance(seconds);
        for event in events.iter().filter(|_| mood != Mood::Title) {
            for voice in self.voicing.of(event, run, &self.sounds) {
                mixer.play(&self.sounds, voice);
            }
        }
        let hero = run.hero();
        if mood == Mood::Fight && self.heart.beats(hero.hp / hero.stats.max_hp, seconds) {
            mixer.play(&self.sounds, Voice::effect(Cue::Heartbeat).warning());
        }
    }
}

#[cfg(test)]
mod tests;
