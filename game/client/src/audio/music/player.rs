//! The music track: crossfades between pieces, ducks under menus, and low-passes in slow motion.

use super::{
    Music, MusicParams, Theme,
    playback::{ParamsWriter, PiecePlayback},
};
use kira::{
    Decibels, Easing, Tween,
    effect::filter::{FilterBuilder, FilterHandle},
    track::{TrackBuilder, TrackHandle},
};
use std::time::Duration;

/// The low-pass filter's cutoff at normal speed, in hertz. Slow motion uses `MUFFLED_CUTOFF`.
const OPEN_CUTOFF: f64 = 20_000.0;
const MUFFLED_CUTOFF: f64 = 450.0;
const DUCKED: Decibels = Decibels(-7.0);

pub(in crate::audio) struct MusicPlayer {
    track: TrackHandle,
    low_pass: FilterHandle,
    playing: Option<(Theme, ParamsWriter)>,
    is_muffled: bool,
    is_ducked: bool,
}

fn tween_over(milliseconds: u64, easing: Easing) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), easing, ..Tween::default() }
}

impl MusicPlayer {
    pub(in crate::audio) fn new(parent: &mut TrackHandle) -> Option<Self> {
        let mut track = TrackBuilder::new();
        let low_pass = track.add_effect(FilterBuilder::new().cutoff(OPEN_CUTOFF));
        let track = parent.add_sub_track(track).ok()?;
        Some(Self { track, low_pass, playing: None, is_muffled: false, is_ducked: false })
    }

    pub(in crate::audio) fn update(
        &mut self,
        music: &Music,
        theme: Theme,
        params: MusicParams,
        is_behind_menu: bool,
    ) {
        match &mut self.playing {
            Some((playing, writer)) if *playing == theme => writer.write(Some(params)),
            _ => self.change(music, theme, params),
        }
        if self.is_muffled != (params.speed < 1.0) {
            self.is_muffled = !self.is_muffled;
            // Pitch is heard logarithmically, so the easing spends longer at the low frequencies.
            let (cutoff, tween) = if self.is_muffled {
                (MUFFLED_CUTOFF, tween_over(40, Easing::OutPowi(3)))
            } else {
                (OPEN_CUTOFF, tween_over(500, Easing::InPowi(3)))
            };
            self.low_pass.set_cutoff(cutoff, tween);
        }
        if self.is_ducked != is_behind_menu {
            self.is_ducked = is_behind_menu;
            let volume = if is_behind_menu { DUCKED } else { Decibels::IDENTITY };
            self.track.set_volume(volume, tween_over(300, Easing::Linear));
        }
    }

    fn change(&mut self, music: &Music, theme: Theme, params: MusicParams) {
        let (playback, writer) = PiecePlayback::new(music.piece(&theme), params);
        // The track fills up only when the device is lost, and then nothing can be heard anyway.
        self.track.play(playback).ok();
        if let Some((_, mut old)) = self.playing.replace((theme, writer)) {
            old.write(None);
        }
    }
}
