//! Maps game events to sounds, with their panning, attenuation and pitch.

use super::{Cue, Sounds};
use glam::Vec2;
use gv_rules::{
    content::{Asset, Trap},
    geometry::HALF_SCREEN,
    run::{Card, Event, Run},
};

/// The rising pitches of orbs collected in quick succession, in semitones. The scale fits the
/// music.
const ORB_SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// The seconds without an orb after which the pitch starts again from the bottom.
const ORB_CHAIN: f32 = 0.7;
/// The pan of a sound at the screen's edge. Panning fully to one side is tiring in headphones.
const MAX_PAN: f32 = 0.7;
/// The seconds between two sounds of a shield or a thief. A build may hit a shield many times a second.
const CHATTER_GAP: f32 = 0.35;
/// A trap fades by so many decibels for each metre between its edge and the hero, and is silent from
/// `TRAP_EARSHOT` metres. Traps never rest, and would otherwise drown the warnings that matter.
const TRAP_FALLOFF: f32 = 2.0;
const TRAP_EARSHOT: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Track {
    Effects,
    Warnings,
    Interface,
}

#[derive(Clone, Copy)]
pub(super) struct Voice {
    /// An index into [`Sounds`].
    pub(super) sound: usize,
    pub(super) track: Track,
    /// The stereo position, from −1 (left) to 1 (right).
    pub(super) pan: f32,
    pub(super) decibels: f32,
    pub(super) semitones: f32,
    /// Whether the pitch is randomised. Chimes and fanfares stay in the music's key.
    pub(super) is_varied: bool,
    /// Whether a long sound waits until it has mostly died away before it starts again.
    pub(super) is_spaced: bool,
    /// The seconds for which the same sound can't start again.
    pub(super) gap: f32,
}

impl Voice {
    fn new(sound: usize) -> Self {
        let track = Track::Effects;
        Self {
            sound,
            track,
            pan: 0.0,
            decibels: 0.0,
            semitones: 0.0,
            is_varied: false,
            is_spaced: false,
            gap: 0.0,
        }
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

    fn spaced(self) -> Self {
        Self { is_spaced: true, ..self }
    }

    fn sparse(self) -> Self {
        Self { gap: CHATTER_GAP, ..self }
    }

    fn of_trap(self, trap: &Trap, position: Vec2, run: &Run) -> Option<Self> {
        let metres = (position.distance(run.hero().position) - trap.radius).max(0.0);
        let voice = Self { decibels: -TRAP_FALLOFF * metres, ..self.panned_toward(position, run) };
        (metres < TRAP_EARSHOT).then_some(voice)
    }

    /// Pans the voice toward `position`, without distance attenuation.
    fn panned_toward(self, position: Vec2, run: &Run) -> Self {
        Self { pan: screen_offset(position, run).x.clamp(-1.0, 1.0) * MAX_PAN, ..self }
    }

    /// Pans the voice, randomises its pitch and attenuates it with distance.
    fn at(self, position: Vec2, run: &Run) -> Self {
        let decibels = -6.0 * (screen_offset(position, run).length() - 0.6).clamp(0.0, 3.0);
        Self { decibels, ..self.panned_toward(position, run).varied() }
    }
}

/// Returns the offset from the hero, scaled so that the screen's edges are at ±1.
fn screen_offset(position: Vec2, run: &Run) -> Vec2 {
    (position - run.hero().position) / HALF_SCREEN
}

#[derive(Default)]
pub(super) struct EventSounds {
    orbs_in_chain: usize,
    /// The seconds left in which another orb continues the chain.
    chain_left: f32,
}

impl EventSounds {
    pub(super) fn advance(&mut self, seconds: f32) {
        self.chain_left -= seconds;
    }

    pub(super) fn voices(
        &mut self,
        event: &Event,
        run: &Run,
        sounds: &Sounds,
    ) -> impl Iterator<Item = Voice> + use<> {
        let is_riposte = matches!(event, Event::PerfectDodge { riposte: true });
        self.main_voice(event, run, sounds)
            .into_iter()
            .chain(is_riposte.then(|| Voice::effect(Cue::Riposte)))
    }

    fn main_voice(&mut self, event: &Event, run: &Run, sounds: &Sounds) -> Option<Voice> {
        let (content, built_in) = (run.content(), Voice::effect);
        let named = |asset: &Option<Asset>| Some(Voice::new(sounds.index_of(asset.as_ref()?)));
        let hero = &content.heroes[run.hero().kind];
        let own_or = |asset, cue| named(asset).unwrap_or(built_in(cue));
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
                named(&source.attack(content).look.sound)?.at(position, run).spaced()
            }
            Event::Burst { source, shape } => {
                named(&source.attack(content).look.impact_sound)?.at(shape.origin(), run).spaced()
            }
            Event::MonsterReaction { monster, reaction, position } => {
                let sound = &content.monsters[monster].reactions[reaction].sound;
                named(sound)?.at(position, run).spaced()
            }
            Event::Kill { monster, position, .. } => {
                named(&content.monsters[monster].death_sound)?.at(position, run)
            }
            Event::BossSpawn { monster, position } => {
                let entrance = &content.monsters[monster].boss.as_ref()?.entrance;
                named(&entrance.sound)?.panned_toward(position, run).warning()
            }
            Event::BossPhase { monster, phase, position } => {
                let entrance = &content.monsters[monster].boss.as_ref()?.phase(phase)?.entrance;
                named(&entrance.sound)?.panned_toward(position, run).warning()
            }
            Event::Finale { .. } => built_in(Cue::Finale).warning(),
            Event::Blocked { monster, position, .. } => {
                named(&content.monsters[monster].guard.as_ref()?.sound)?.at(position, run).sparse()
            }
            Event::Theft { monster, position } => {
                named(&content.monsters[monster].steals.as_ref()?.sound)?.at(position, run).sparse()
            }
            Event::SiteFound { position, .. } => {
                built_in(Cue::SiteFound).panned_toward(position, run).spaced()
            }
            Event::SiteGuards { .. } => built_in(Cue::SiteGuards),
            Event::SiteReady { position, .. } => {
                built_in(Cue::Objective).panned_toward(position, run)
            }
            Event::SiteUse { site, .. } => named(&content.sites[site].sound)?,
            Event::TrapWindUp { trap, position } => {
                let trap = &content.traps[trap];
                named(&trap.windup_sound)?.of_trap(trap, position, run)?.warning()
            }
            Event::TrapStrike { trap, position } => {
                let trap = &content.traps[trap];
                named(&trap.sound)?.of_trap(trap, position, run)?.varied()
            }
            Event::TideWarning => built_in(Cue::TideWarning).warning(),
            Event::AltarWake { position } => built_in(Cue::AltarWake).panned_toward(position, run),
            Event::MonsterHit { position, critical, .. } => {
                built_in(if critical { Cue::Critical } else { Cue::Hit }).at(position, run)
            }
            Event::PropSmash { position, .. } => built_in(Cue::PropSmash).at(position, run),
            Event::PotBreak { position } => built_in(Cue::PotBreak).at(position, run),
            Event::OrbCollected { .. } => {
                Voice { semitones: self.next_orb_pitch(), ..built_in(Cue::Orb) }
            }
            Event::ItemUse { item } => named(&content.items[item].sound)?.varied(),
            Event::HeroHit { shielded: true, .. } => built_in(Cue::ShieldHit).varied(),
            Event::HeroHit { .. } => own_or(&hero.hit_sound, Cue::HeroHit).varied(),
            Event::Dodge => own_or(&hero.dodge.sound, Cue::Dodge).varied(),
            Event::HeroEvade => built_in(Cue::Evade).varied(),
            Event::DodgeRefused => built_in(Cue::DodgeRefused).varied(),
            Event::PerfectDodge { .. } => built_in(Cue::PerfectDodge),
            Event::HeroDeath => own_or(&hero.death_sound, Cue::HeroDeath),
            Event::Revive { .. } => built_in(Cue::Revive),
            Event::ShieldUp => built_in(Cue::ShieldUp).spaced(),
            Event::ShieldBreak => built_in(Cue::ShieldBreak).varied(),
            Event::LevelUp { .. } => built_in(Cue::LevelUp),
            Event::Combo { .. } => built_in(Cue::Combo),
            Event::BossEnrage => built_in(Cue::AltarWake),
            Event::BossDefeat { .. } | Event::ContractEnd { is_kept: true, .. } => {
                built_in(Cue::Bounty)
            }
            Event::ContractEnd { is_kept: false, .. } => built_in(Cue::ObjectiveFailed),
            Event::ContractSign { .. } => built_in(Cue::ContractSign),
            Event::CharacterHours { has_come: true, .. } => built_in(Cue::CharacterArrive),
            Event::Talk { character, .. } => Voice {
                track: Track::Interface,
                ..named(&content.characters[character].voice)?.varied()
            },
            Event::ObjectiveEnd { is_done: true, .. } => built_in(Cue::Objective),
            Event::ObjectiveEnd { is_done: false, .. } | Event::TrialLost { .. } => {
                built_in(Cue::ObjectiveFailed)
            }
            Event::TotemHit { position, .. } => {
                built_in(Cue::ShieldHit).panned_toward(position, run).warning()
            }
            Event::TotemFall { position } => built_in(Cue::PropSmash).panned_toward(position, run),
            Event::Victory => {
                let theme = content.theme(&run.arena().id).filter(|_| run.trial().is_none());
                theme.and_then(|it| named(&it.ending_sound)).unwrap_or(built_in(Cue::Victory))
            }
            Event::MinuteEvent { .. } => built_in(Cue::Event),
            Event::Pick { card: Card::Mutation { .. } } => Voice::interface(Cue::Mutation),
            Event::Pick { card: Card::Mastery { .. } } => Voice::interface(Cue::Mastery),
            Event::Pick { card: Card::Artifact { artifact, .. } } => Voice {
                track: Track::Interface,
                ..own_or(&content.artifacts[artifact].sound, Cue::CardPick)
            },
            Event::Pick { .. } => Voice::interface(Cue::CardPick),
            Event::Shop => Voice::interface(Cue::MenuAccept),
            _ => return None,
        })
    }

    /// Returns the pitch of the orb that was just collected, in semitones.
    fn next_orb_pitch(&mut self) -> f32 {
        let is_chained = std::mem::replace(&mut self.chain_left, ORB_CHAIN) > 0.0;
        self.orbs_in_chain =
            if is_chained { (self.orbs_in_chain + 1).min(ORB_SCALE.len() - 1) } else { 0 };
        ORB_SCALE[self.orbs_in_chain]
    }
}

#[cfg(test)]
impl Sounds {
    /// Returns the indices of the sounds that an event plays.
    pub(crate) fn played_for(&self, event: &Event, run: &Run) -> Vec<usize> {
        EventSounds::default().voices(event, run, self).map(|voice| voice.sound).collect()
    }

    /// Returns a value that stands for the piece of music that plays during a run.
    pub(crate) fn music_for(&self, run: &Run) -> impl std::hash::Hash + use<> {
        self.music().theme_of(run)
    }
}
