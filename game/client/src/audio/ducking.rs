//! Lowers the effects while a warning sounds, and most of all in the warnings' octave.

use kira::{
    Decibels, Tween,
    effect::{
        eq_filter::{EqFilterBuilder, EqFilterHandle, EqFilterKind},
        volume_control::{VolumeControlBuilder, VolumeControlHandle},
    },
    track::TrackBuilder,
};
use std::time::Duration;

/// The middle of the warnings' octave in hertz, and the Q of the cut there, which is wider than the
/// octave since a sound also masks its neighbours.
const CENTRE: f64 = 1980.0;
const Q: f64 = 0.7;
const CUT: Decibels = Decibels(-9.0);
/// All else falls only a little, since wind-ups are many and the fight would seem to pump.
const VOLUME: Decibels = Decibels(-3.0);
const ATTACK: Duration = Duration::from_millis(15);
const RELEASE: Duration = Duration::from_millis(250);

pub(super) struct Ducking {
    cut: EqFilterHandle,
    volume: VolumeControlHandle,
    /// The time on the mixer's clock at which the last warning ends.
    until: Option<f64>,
}

impl Ducking {
    pub(super) fn add_to(track: &mut TrackBuilder) -> Self {
        let cut = EqFilterBuilder::new(EqFilterKind::Bell, CENTRE, Decibels::IDENTITY, Q);
        Self {
            cut: track.add_effect(cut),
            volume: track.add_effect(VolumeControlBuilder::new(Decibels::IDENTITY)),
            until: None,
        }
    }

    pub(super) fn hold_until(&mut self, time: f64) {
        self.until = Some(self.until.map_or(time, |until| until.max(time)));
        self.set(CUT, VOLUME, ATTACK);
    }

    pub(super) fn update(&mut self, now: f64) {
        if self.until.take_if(|until| *until <= now).is_some() {
            self.set(Decibels::IDENTITY, Decibels::IDENTITY, RELEASE);
        }
    }

    fn set(&mut self, cut: Decibels, volume: Decibels, duration: Duration) {
        let tween = Tween { duration, ..Tween::default() };
        self.cut.set_gain(cut, tween);
        self.volume.set_volume(volume, tween);
    }
}
