//! One monster or boss.

use super::{Assault, gait::Gait};
use crate::{
    content::{self, Artifact, Colour, Content, Effect, Id, Stat, Tags, load::number::LARGEST},
    geometry::on_screen,
    run::{
        Event, Hero, Moment,
        damage::{Guard, Wound},
        obstacles::Body,
        status::{Affliction, Grip, Status},
    },
    time::{Tick, ticks},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use thin_vec::{ThinVec, thin_vec};

// A tick passes over the whole crowd several times, and a large crowd waits on memory. So the
// fields go by cache line: what every pass reads, what walking reads, and the rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C, align(64))]
pub struct Monster {
    pub position: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub assault: Option<Box<Assault>>,
    /// Only a boss has one.
    pub lair: Option<Box<Lair>>,
    pub(super) status: Status,
    /// The place of the totem or tower that it goes for, in place of the hero.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lure: Option<Vec2>,
    pub radius: f32,
    pub(in crate::run) fate: Option<Fate>,
    pub kind: Id<content::Monster>,
    /// For an elite, an index into the rules' affixes.
    pub(in crate::run) affix: Option<u8>,

    pub(super) gait: Gait,
    /// The part of pushes and pulls that it has yet to travel.
    pub(super) shove: Vec2,
    pub facing: Vec2,
    /// Never used twice in a run.
    pub serial: u32,
    /// Metres a second, before effects.
    pub(super) speed: f32,
    /// A dummy stands still, never attacks and loses no HP.
    pub(super) is_dummy: bool,
    pub(super) has_xp: bool,
    /// Whether it could be killed without end, and so gives no score, item, chest or merchant.
    #[serde(default)]
    pub(in crate::run) is_unpaid: bool,

    pub hp: f32,
    pub max_hp: f32,
    /// It comes out of the ground between these two ticks.
    pub born: Tick,
    pub risen: Tick,
    pub last_hit: Option<Tick>,
    /// A factor on its XP and score: 0 for one of a brood.
    pub(in crate::run) worth: u32,
    pub(in crate::run) xp_shed: u32,
    /// The velocity of one that runs straight on, and follows nobody.
    pub(super) course: Option<Vec2>,
    /// A factor on its damage.
    pub(super) power: f32,
    /// For each pattern, the tick from which it is ready; empty until the first attack.
    pub(super) ready: ThinVec<Tick>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lair {
    pub altar: Vec2,
    pub is_enraged: bool,
    /// It neither attacks nor takes damage while it enters, or while the hero is too far from the altar.
    pub is_warded: bool,
    pub(in crate::run) first_hit: Option<Tick>,
    /// When the second of a pair of patterns is to land.
    pub(super) second_lands: Option<Tick>,
    /// Its shots are in flight until this tick.
    #[serde(default)]
    pub(super) shots_end: Tick,
    /// The tick at which the window of controls closes, and how many it has seen.
    controls_reset: Tick,
    controls: usize,
}

/// Why a monster leaves at the end of this tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::run) enum Fate {
    Killed { artifact: Option<Id<Artifact>> },
    Vanished,
}

impl Monster {
    pub(in crate::run) fn new(kind: Id<content::Monster>, position: Vec2, moment: &Moment) -> Self {
        let definition = &moment.content.monsters[kind];
        let boss = definition.boss.as_ref();
        let lair = || Lair {
            altar: position,
            is_enraged: false,
            is_warded: true,
            first_hit: None,
            second_lands: None,
            shots_end: 0,
            controls_reset: 0,
            controls: 0,
        };
        Self {
            serial: 0,
            kind,
            position,
            previous: position,
            facing: Vec2::Y,
            radius: definition.radius,
            hp: definition.hp,
            max_hp: definition.hp,
            born: moment.now,
            risen: moment.now + boss.map_or(0, |boss| ticks(boss.entrance.duration)),
            last_hit: None,
            assault: None,
            lair: boss.map(|_| Box::new(lair())),
            affix: None,
            lure: None,
            worth: 1,
            has_xp: true,
            is_unpaid: false,
            xp_shed: 0,
            speed: definition.speed,
            course: None,
            power: 1.0,
            shove: Vec2::ZERO,
            gait: Gait::default(),
            ready: ThinVec::new(),
            status: Status::default(),
            is_dummy: false,
            fate: None,
        }
    }

    pub(in crate::run) fn grown(mut self, hp_factor: f32, damage_factor: f32) -> Self {
        self.max_hp = (self.max_hp * hp_factor).clamp(1.0, LARGEST);
        self.hp = self.max_hp;
        self.power = damage_factor;
        self
    }

    pub(in crate::run) fn make_dummy(&mut self, content: &Content) {
        self.is_dummy = true;
        self.ready = thin_vec![Tick::MAX; content.monsters[self.kind].attacks.len()];
        self.risen = self.born;
        if let Some(lair) = &mut self.lair {
            lair.is_warded = false;
        }
    }

    /// Before it is admitted: a boss's altar comes along.
    pub(in crate::run) fn put_at(&mut self, position: Vec2) {
        (self.position, self.previous) = (position, position);
        if let Some(lair) = &mut self.lair {
            lair.altar = position;
        }
    }

    /// The artifacts whose effects it bears, once for each effect and stack.
    #[inline]
    pub fn afflicters(&self) -> impl Iterator<Item = Id<Artifact>> {
        self.status.afflictions().filter_map(|(affliction, _)| affliction.artifact)
    }

    /// The colour of an effect that it bears.
    #[inline]
    pub fn effect_colour(&self, content: &Content) -> Option<Colour> {
        self.status.colour(content)
    }

    /// The effects that it bears from one artifact, once for each stack.
    pub fn effects_from(&self, artifact: Id<Artifact>) -> impl Iterator<Item = Id<Effect>> {
        let own = self.status.afflictions().filter(move |(it, _)| it.artifact == Some(artifact));
        own.map(|(affliction, _)| affliction.effect)
    }

    /// For an elite, the effect that names and colours its affix.
    #[inline]
    pub fn affix_effect(&self, content: &Content) -> Option<Id<Effect>> {
        Some(content.rules.elites.as_ref()?.affixes[usize::from(self.affix?)].effect.id())
    }

    /// The place of what it goes for.
    pub(super) fn goal(&self, hero: &Hero) -> Vec2 {
        self.lure.unwrap_or(hero.position)
    }

    /// Its radius against that of its kind.
    #[inline]
    pub fn size(&self, content: &Content) -> f32 {
        self.radius / content.monsters[self.kind].radius
    }

    /// Neither a boss nor an elite.
    pub(in crate::run) fn is_ordinary(&self) -> bool {
        self.lair.is_none() && self.affix.is_none()
    }

    pub(in crate::run) fn xp(&self, content: &Content) -> u32 {
        content.monsters[self.kind].xp * self.worth * u32::from(self.has_xp)
    }

    /// Points for killing it, before any multiplier.
    pub(in crate::run) fn score(&self, content: &Content) -> f32 {
        if self.is_unpaid { 0.0 } else { content.monsters[self.kind].score * self.worth as f32 }
    }

    /// A boss attacks only what it shares the screen with.
    pub(super) fn can_engage(&self, hero: &Hero, content: &Content) -> bool {
        self.lair.is_none()
            || on_screen(self.goal(hero), self.position)
            || content.rules.compatibility.bosses_attack_unseen
    }

    pub fn is_stunned(&self, content: &Content) -> bool {
        self.status.stuns(content)
    }

    pub(in crate::run) fn body(&self) -> Body {
        Body { radius: self.radius, passes_small: self.lair.is_some() }
    }

    pub(in crate::run) fn is_warded(&self) -> bool {
        self.lair.as_ref().is_some_and(|lair| lair.is_warded)
    }

    pub(in crate::run) fn tags(&self, content: &Content) -> Tags {
        let definition = &content.monsters[self.kind];
        definition.tags.set
            | content.races[definition.race.id()].tags.set
            | self.status.tags(content)
    }

    pub(in crate::run) fn guard(&self, content: &Content) -> Guard {
        let definition = &content.monsters[self.kind];
        Guard {
            evasion: self.status.modified(Stat::Evasion, definition.evasion, content),
            defence: self.status.modified(Stat::Defence, definition.defence, content),
        }
    }

    pub(super) fn damage(&self, pattern: usize, content: &Content) -> f32 {
        let power = self.status.modified(Stat::Power, self.power, content);
        content.monsters[self.kind].attacks[pattern].damage * power
    }

    fn control_resistance(&self, content: &Content) -> f32 {
        content.races[content.monsters[self.kind].race.id()].control_resistance
    }

    /// Counts one control, and returns the share of it that takes hold: on a boss, ever less.
    pub(in crate::run) fn brace(&mut self, moment: &Moment) -> f32 {
        let (Some(lair), rules) = (&mut self.lair, &moment.content.rules.bosses) else {
            return 1.0;
        };
        if moment.now >= lair.controls_reset {
            (lair.controls_reset, lair.controls) = (moment.now + ticks(rules.control_window), 0);
        }
        lair.controls += 1;
        rules.control_shares.get(lair.controls - 1).copied().unwrap_or(0.0)
    }

    pub(in crate::run) fn push(&mut self, metres: Vec2, content: &Content) {
        const FARTHEST: f32 = 20.0;
        let felt = metres * (1.0 - self.control_resistance(content));
        self.shove = (self.shove + felt).clamp_length_max(FARTHEST);
    }

    /// A control effect lasts the grip's `hold`, less the race's resistance.
    pub(in crate::run) fn afflict(&mut self, affliction: Affliction, grip: Grip, moment: &Moment) {
        // So that a stun or a slow holds at once.
        self.gait.due = moment.now;
        let (tags, resistance) =
            (self.tags(moment.content), self.control_resistance(moment.content));
        self.status.add(
            affliction,
            tags,
            Grip { hold: grip.hold * (1.0 - resistance), ..grip },
            moment,
        );
    }

    /// Takes on an effect that comes by itself and not with a hit, bracing if it is control.
    pub(in crate::run) fn catch(&mut self, affliction: Affliction, potency: f32, moment: &Moment) {
        let is_control = moment.content.effects[affliction.effect].control;
        let hold = if is_control { self.brace(moment) } else { 1.0 };
        self.afflict(affliction, Grip { hold, potency }, moment);
    }

    pub(in crate::run) fn suffer(
        &mut self,
        Wound { damage, critical }: Wound,
        artifact: Option<Id<Artifact>>,
        moment: &mut Moment,
    ) {
        if self.fate.is_some() || self.is_warded() {
            return;
        }
        let (serial, monster, position) = (self.serial, self.kind, self.position);
        let taken = if self.is_dummy { damage } else { damage.min(self.hp) };
        if !self.is_dummy {
            self.hp -= taken;
        }
        self.last_hit = Some(moment.now);
        if let Some(lair) = &mut self.lair {
            lair.first_hit.get_or_insert(moment.now);
        }
        if self.hp <= 0.0 {
            self.fate = Some(Fate::Killed { artifact });
        }
        moment.events.push(Event::MonsterHit {
            serial,
            monster,
            position,
            damage,
            taken,
            critical,
            artifact,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::mem::offset_of;

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn its_three_groups_of_fields_each_fill_one_cache_line() {
        let ends = [offset_of!(Monster, gait), offset_of!(Monster, hp), size_of::<Monster>()];
        assert_eq!(ends, [64, 128, 192]);
    }
}
