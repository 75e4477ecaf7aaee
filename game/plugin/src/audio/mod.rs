//! What is heard of a run. With no audio device the game is silent, and otherwise the same.

mod mixer;
mod sounds;

pub(crate) use sounds::{Cue, Sounds};

use crate::ui::Screen;
use glam::Vec2;
use gv_rules::{
    content::Asset,
    geometry::HALF_SCREEN,
    run::{Event, Run},
};
use kira::{AudioManager, AudioManagerSettings, DefaultBackend, backend::Backend};
use mixer::{Mixer, Voice};

/// Semitones that orbs climb when collected in quick succession: a scale that fits the music.
const ORB_SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// Seconds without an orb after which the climb starts again.
const ORB_CHAIN: f32 = 0.7;

pub(crate) struct Audio<B: Backend = DefaultBackend> {
    sounds: Sounds,
    mixer: Option<Mixer<B>>,
    orbs_in_chain: usize,
    seconds_since_orb: f32,
}

impl Audio {
    pub(crate) fn new(sounds: Sounds) -> Self {
        Self { sounds, mixer: None, orbs_in_chain: 0, seconds_since_orb: 0.0 }
    }

    pub(crate) fn open_device(&mut self) {
        let settings =
            AudioManagerSettings { main_track_builder: mixer::main_track(), ..Default::default() };
        self.mixer = AudioManager::new(settings).ok().and_then(Mixer::new);
    }
}

impl<B: Backend> Audio<B> {
    pub(crate) fn cue(&mut self, cue: Cue) {
        self.play(Voice::new(cue as usize));
    }

    fn play(&mut self, voice: Voice) {
        if let Some(mixer) = &mut self.mixer {
            mixer.play(&self.sounds, voice);
        }
    }

    /// `speed` is that of slow motion, and `seconds` the frame's real length.
    pub(crate) fn follow(
        &mut self,
        run: &Run,
        events: &[Event],
        screen: Screen,
        speed: f32,
        seconds: f32,
    ) {
        let Some(mixer) = &mut self.mixer else { return };
        let is_boss_fight =
            run.bosses().next().is_some() && !matches!(screen, Screen::Title | Screen::Results);
        mixer.advance(seconds, speed);
        mixer
            .set_music(&self.sounds, if is_boss_fight { Cue::MusicBoss } else { Cue::MusicForest });
        self.seconds_since_orb += seconds;
        // The run behind the title is only a picture.
        for event in events.iter().filter(|_| screen != Screen::Title) {
            self.voice(event, run).into_iter().for_each(|voice| self.play(voice));
        }
    }

    fn voice(&mut self, event: &Event, run: &Run) -> Option<Voice> {
        let content = run.content();
        let own = |cue: Cue| Some(Voice::new(cue as usize));
        let placed = |sound: usize, position: Vec2| {
            let offset = (position - run.hero().position) / HALF_SCREEN;
            Voice {
                pan: offset.x.clamp(-1.0, 1.0) * 0.7,
                decibels: -6.0 * (offset.length() - 0.6).clamp(0.0, 3.0),
                is_varied: true,
                ..Voice::new(sound)
            }
        };
        let named = |asset: &Option<Asset>, position| {
            Some(placed(self.sounds.place(asset.as_ref()?), position))
        };
        match *event {
            Event::WindUp { monster, pattern, position } => {
                let voice =
                    named(&content.monsters[monster].attacks[pattern].windup_sound, position)?;
                Some(Voice { is_warning: true, ..voice })
            }
            Event::Release { monster, pattern, shape } => {
                named(&content.monsters[monster].attacks[pattern].look.sound, shape.origin())
            }
            Event::Fire { source, position } => named(&source.attack(content).look.sound, position),
            Event::Burst { source, shape } => {
                named(&source.attack(content).look.impact_sound, shape.origin())
            }
            Event::Kill { monster, position, .. } => {
                named(&content.monsters[monster].death_sound, position)
            }
            Event::BossSpawn { monster, .. } => {
                named(&content.monsters[monster].boss.as_ref()?.entrance.sound, run.hero().position)
            }
            Event::MonsterHit { position, critical, .. } => {
                Some(placed(if critical { Cue::Critical } else { Cue::Hit } as usize, position))
            }
            Event::PropSmash { position, .. } | Event::PotBreak { position } => {
                Some(placed(Cue::PropSmash as usize, position))
            }
            Event::OrbCollected { .. } => {
                let is_chained = std::mem::take(&mut self.seconds_since_orb) < ORB_CHAIN;
                self.orbs_in_chain =
                    if is_chained { (self.orbs_in_chain + 1).min(ORB_SCALE.len() - 1) } else { 0 };
                Some(Voice {
                    semitones: ORB_SCALE[self.orbs_in_chain],
                    ..Voice::new(Cue::Orb as usize)
                })
            }
            Event::PerfectDodge { riposte } => {
                if riposte {
                    self.cue(Cue::Riposte);
                }
                own(Cue::PerfectDodge)
            }
            Event::HeroHit { shielded, .. } => {
                own(if shielded { Cue::ShieldHit } else { Cue::HeroHit })
            }
            Event::HeroDeath => own(Cue::HeroDeath),
            Event::ShieldUp => own(Cue::ShieldUp),
            Event::Dodge | Event::HeroEvade => own(Cue::Dodge),
            Event::DodgeRefused => own(Cue::DodgeRefused),
            Event::LevelUp { .. } => own(Cue::LevelUp),
            Event::Pick { .. } => own(Cue::CardPick),
            Event::Combo { .. } => own(Cue::Combo),
            Event::AltarWake { .. } | Event::BossEnrage => own(Cue::AltarWake),
            Event::BossDefeat { .. } | Event::ContractEnd { is_kept: true } => own(Cue::Bounty),
            Event::ContractEnd { is_kept: false } => own(Cue::MenuBack),
            Event::Victory => own(Cue::Victory),
            Event::Surge { .. } => own(Cue::Event),
            Event::Shop => own(Cue::MenuAccept),
            Event::ItemUse { item } => named(&content.items[item].sound, run.hero().position),
            Event::Strike { .. }
            | Event::SlowMotion { .. }
            | Event::Despawn { .. }
            | Event::Offer { .. } => None,
        }
    }
}

#[cfg(test)]
mod tests;
