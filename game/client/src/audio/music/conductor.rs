//! The music's track: changes pieces, ducks behind menus, and muffles in slow motion.

use super::{
    Direction, Music, Theme,
    performance::{Baton, Performance},
};
use kira::{
    Decibels, Easing, Tween,
    effect::filter::{FilterBuilder, FilterHandle},
    track::{TrackBuilder, TrackHandle},
};
use std::time::Duration;

/// Hertz: the filter when open, and in slow motion.
const CLEAR: f64 = 20_000.0;
const MUFFLED: f64 = 450.0;
const DUCKED: Decibels = Decibels(-7.0);

pub(in crate::audio) struct Conductor {
    track: TrackHandle,
    muffler: FilterHandle,
    playing: Option<(Theme, Baton)>,
    is_muffled: bool,
    is_ducked: bool,
}

fn over(milliseconds: u64, easing: Easing) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), easing, ..Tween::default() }
}

impl Conductor {
    pub(in crate::audio) fn new(parent: &mut TrackHandle) -> Option<Self> {
        let mut track = TrackBuilder::new();
        let muffler = track.add_effect(FilterBuilder::new().cutoff(CLEAR));
        let track = parent.add_sub_track(track).ok()?;
        Some(Self { track, muffler, playing: None, is_muffled: false, is_ducked: false })
    }

    pub(in crate::audio) fn follow(
        &mut self,
        music: &Music,
        theme: Theme,
        direction: Direction,
        is_behind_menu: bool,
    ) {
        match &mut self.playing {
            Some((playing, baton)) if *playing == theme => baton.write(Some(direction)),
            _ => self.change(music, theme, direction),
        }
        if self.is_muffled != (direction.speed < 1.0) {
            self.is_muffled = !self.is_muffled;
            // Hertz are heard as a ratio, so the sweep lingers at its low end.
            let (cutoff, tween) = if self.is_muffled {
                (MUFFLED, over(40, Easing::OutPowi(3)))
            } else {
                (CLEAR, over(500, Easing::InPowi(3)))
            };
            self.muffler.set_cutoff(cutoff, tween);
        }
        if self.is_ducked != is_behind_menu {
            self.is_ducked = is_behind_menu;
            let volume = if is_behind_menu { DUCKED } else { Decibels::IDENTITY };
            self.track.set_volume(volume, over(300, Easing::Linear));
        }
    }

    fn change(&mut self, music: &Music, theme: Theme, direction: Direction) {
        let (performance, baton) = Performance::new(music.piece(theme), direction);
        // Only a lost device lets the track fill up, and then there is nothing to hear.
        self.track.play(performance).ok();
        if let Some((_, mut old)) = self.playing.replace((theme, baton)) {
            old.write(None);
        }
    }
}
