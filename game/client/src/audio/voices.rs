//! Which sounds an event makes, and from where.

use super::{Cue, Sounds};
use glam::Vec2;
use gv_rules::{
    content::Asset,
    geometry::HALF_SCREEN,
    run::{Event, Run},
};

/// Semitones that orbs climb when collected in quick succession: a scale that fits the music.
const ORB_SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// Seconds without an orb after which the climb starts again.
const ORB_CHAIN: f32 = 0.7;
/// Of what is at the screen's edge: never all on one side, which is tiring in headphones.
const WIDEST_PAN: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Track {
    Effects,
    Warnings,
    Interface,
}

#[derive(Clone, Copy)]
pub(super) struct Voice {
    /// Its place among the sounds.
    pub(super) sound: usize,
    pub(super) track: Track,
    /// From −1, the left, to 1.
    pub(super) pan: f32,
    pub(super) decibels: f32,
    pub(super) semitones: f32,
    /// Whether its pitch differs each time. Chimes and fanfares stay in the music's key.
    pub(super) is_varied: bool,
}

impl Voice {
    fn new(sound: usize) -> Self {
        let track = Track::Effects;
        Self { sound, track, pan: 0.0, decibels: 0.0, semitones: 0.0, is_varied: false }
    }

    pub(super) fn effect(cue: Cue) -> Self {
        Self::new(cue as usize)
    }

    pub(super) fn interface(cue: Cue) -> Self {
        let is_varied = matches!(cue, Cue::Key | Cue::MenuMove);
        Self { track: Track::Interface, is_varied, ..Self::effect(cue) }
    }

    pub(super) fn warning(self) -> Self {
        Self { track: Track::Warnings, ..self }
    }

    fn varied(self) -> Self {
        Self { is_varied: true, ..self }
    }

    /// From the side that `position` is on, and as loud from any distance.
    fn toward(self, position: Vec2, run: &Run) -> Self {
        Self { pan: screens_away(position, run).x.clamp(-1.0, 1.0) * WIDEST_PAN, ..self }
    }

    /// Panned, varied, and fainter from afar.
    fn at(self, position: Vec2, run: &Run) -> Self {
        let decibels = -6.0 * (screens_away(position, run).length() - 0.6).clamp(0.0, 3.0);
        Self { decibels, ..self.toward(position, run).varied() }
    }
}

/// From the hero, with the screen's edges at ±1.
fn screens_away(position: Vec2, run: &Run) -> Vec2 {
    (position - run.hero().position) / HALF_SCREEN
}

#[derive(Default)]
pub(super) struct Voicing {
    orbs_in_chain: usize,
    /// Seconds left for the next orb to go on with the chain.
    chain_left: f32,
}

impl Voicing {
    pub(super) fn advance(&mut self, seconds: f32) {
        self.chain_left -= seconds;
    }

    pub(super) fn of(
        &mut self,
        event: &Event,
        run: &Run,
        sounds: &Sounds,
    ) -> impl Iterator<Item = Voice> + use<> {
        let is_riposte = matches!(event, Event::PerfectDodge { riposte: true });
        self.chief(event, run, sounds)
            .into_iter()
            .chain(is_riposte.then(|| Voice::effect(Cue::Riposte)))
    }

    fn chief(&mut self, event: &Event, run: &Run, sounds: &Sounds) -> Option<Voice> {
        let (content, own) = (run.content(), Voice::effect);
        let named = |asset: &Option<Asset>| Some(Voice::new(sounds.place(asset.as_ref()?)));
        Some(match *event {
            Event::WindUp { monster, pattern, position } => {
                let attack = &content.monsters[monster].attacks[pattern];
                named(&attack.windup_sound)?.at(position, run).warning()
            }
            Event::Release { monster, pattern, shape } => {
                let attack = &content.monsters[monster].attacks[pattern];
                named(&attack.look.sound)?.at(shape.origin(), run)
            }
            Event::Strike { monster, pattern } => {
                named(&content.monsters[monster].attacks[pattern].look.impact_sound)?.varied()
            }
            Event::Fire { source, position } => {
                named(&source.attack(content).look.sound)?.at(position, run)
            }
            Event::Burst { source, shape } => {
                named(&source.attack(content).look.impact_sound)?.at(shape.origin(), run)
            }
            Event::Kill { monster, position, .. } => {
                named(&content.monsters[monster].death_sound)?.at(position, run)
            }
            Event::BossSpawn { monster, position } => {
                let entrance = &content.monsters[monster].boss.as_ref()?.entrance;
                named(&entrance.sound)?.toward(position, run).warning()
            }
            Event::AltarWake { position } => own(Cue::AltarWake).toward(position, run),
            Event::MonsterHit { position, critical, .. } => {
                own(if critical { Cue::Critical } else { Cue::Hit }).at(position, run)
            }
            Event::PropSmash { position, .. } => own(Cue::PropSmash).at(position, run),
            Event::PotBreak { position } => own(Cue::PotBreak).at(position, run),
            Event::OrbCollected { .. } => Voice { semitones: self.climb(), ..own(Cue::Orb) },
            Event::ItemUse { item } => named(&content.items[item].sound)?.varied(),
            Event::HeroHit { shielded, .. } => {
                own(if shielded { Cue::ShieldHit } else { Cue::HeroHit }).varied()
            }
            Event::Dodge | Event::HeroEvade => own(Cue::Dodge).varied(),
            Event::DodgeRefused => own(Cue::DodgeRefused).varied(),
            Event::PerfectDodge { .. } => own(Cue::PerfectDodge),
            Event::HeroDeath => own(Cue::HeroDeath),
            Event::ShieldUp => own(Cue::ShieldUp),
            Event::LevelUp { .. } => own(Cue::LevelUp),
            Event::Combo { .. } => own(Cue::Combo),
            Event::BossEnrage => own(Cue::AltarWake),
            Event::BossDefeat { .. } | Event::ContractEnd { is_kept: true } => own(Cue::Bounty),
            Event::ContractEnd { is_kept: false } => own(Cue::ObjectiveFailed),
            Event::ObjectiveEnd { is_done: true, .. } => own(Cue::Objective),
            Event::ObjectiveEnd { is_done: false, .. } | Event::TrialLost { .. } => {
                own(Cue::ObjectiveFailed)
            }
            Event::TotemHit { position, .. } => own(Cue::ShieldHit).toward(position, run).warning(),
            Event::TotemFall { position } => own(Cue::PropSmash).toward(position, run),
            Event::Victory => own(Cue::Victory),
            Event::Surge { .. } => own(Cue::Event),
            Event::Pick { .. } => Voice::interface(Cue::CardPick),
            Event::Shop => Voice::interface(Cue::MenuAccept),
            _ => return None,
        })
    }

    /// The semitones of the orb just collected.
    fn climb(&mut self) -> f32 {
        let is_chained = std::mem::replace(&mut self.chain_left, ORB_CHAIN) > 0.0;
        self.orbs_in_chain =
            if is_chained { (self.orbs_in_chain + 1).min(ORB_SCALE.len() - 1) } else { 0 };
        ORB_SCALE[self.orbs_in_chain]
    }
}

#[cfg(test)]
impl Sounds {
    /// The places of the sounds that an event plays.
    pub(crate) fn played_for(&self, event: &Event, run: &Run) -> Vec<usize> {
        Voicing::default().of(event, run, self).map(|voice| voice.sound).collect()
    }
}
