//! The hero's attacks. Every artifact is made of the same parts: a trigger (here), a `target`,
//! a delivery (`cast`, and `shot` for those that last) and a `payload`.

mod cast;
mod payload;
mod shot;
mod target;

pub use shot::{Motion, Shot};

use super::{Hero, Moment, build::Build, hero::Answer, horde::Horde, obstacles::Obstacles};
use crate::{
    content::{Artifact, Attack, Content, Id, Slot, Trigger},
    time::ticks,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Far above real play; they keep a runaway mod from hanging the game.
const MOST_SHOTS: usize = 4_096;
const MOST_FOLLOW_UPS: usize = 256;

/// One attack of one artifact, as strong as it was when it fired.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub artifact: Id<Artifact>,
    attack: usize,
    level: u32,
    boost: f32,
}

impl Source {
    pub fn attack<'a>(&self, content: &'a Content) -> &'a Attack {
        &content.artifacts[self.artifact].attacks[self.attack]
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Arsenal {
    pub(super) shots: Vec<Shot>,
}

/// What the hero's attacks act on in one tick.
pub(super) struct Fight<'a, 'm> {
    aim: Option<Vec2>,
    hero: &'a mut Hero,
    horde: &'a mut Horde,
    obstacles: &'a Obstacles,
    moment: &'a mut Moment<'m>,
    launched: Vec<Shot>,
    /// The serials of the monsters that drones are after, so that each takes its own.
    claimed: Vec<u32>,
    /// Attacks set off by this tick's hits and kills, and where.
    follow_ups: Vec<(Source, Vec2)>,
}

impl<'a, 'm> Fight<'a, 'm> {
    pub(super) fn new(
        aim: Option<Vec2>,
        hero: &'a mut Hero,
        horde: &'a mut Horde,
        obstacles: &'a Obstacles,
        moment: &'a mut Moment<'m>,
    ) -> Self {
        let (launched, claimed, follow_ups) = Default::default();
        Self { aim, hero, horde, obstacles, moment, launched, claimed, follow_ups }
    }
}

impl Arsenal {
    pub(super) fn advance(&mut self, answer: Answer, build: &mut Build, fight: &mut Fight) {
        if fight.hero.is_dead() {
            return;
        }
        fight.claimed.extend(self.shots.iter().filter_map(Shot::prey));
        self.shots.retain_mut(|shot| shot.advance(fight));
        pull_triggers(answer, build, fight);
        for next in 0..MOST_FOLLOW_UPS {
            let Some(&(source, origin)) = fight.follow_ups.get(next) else { break };
            fight.cast(source, origin, None);
        }
        let room = MOST_SHOTS - self.shots.len();
        self.shots.extend(fight.launched.drain(..).take(room));
    }
}

fn pull_triggers(answer: Answer, build: &mut Build, fight: &mut Fight) {
    let (now, content) = (fight.moment.now, fight.moment.content);
    let has_just_dodged = fight.hero.dodge.as_ref().is_some_and(|dodge| dodge.began == now);
    for owned in &mut build.owned {
        let artifact = &content.artifacts[owned.artifact];
        for (index, attack) in artifact.attacks.iter().enumerate() {
            let source = Source {
                artifact: owned.artifact,
                attack: index,
                level: owned.level,
                boost: owned.boost,
            };
            let mut fire = || fight.cast(source, fight.hero.position, fight.aim);
            let is_set_off = match &attack.trigger {
                Trigger::Timer { period } => {
                    if now >= owned.ready[index] && fire() {
                        owned.ready[index] = now + ticks(period.at(owned.level));
                    }
                    answer == Answer::Riposte && artifact.slot == Slot::Attack
                }
                Trigger::Dodge => has_just_dodged,
                Trigger::PerfectDodge => answer >= Answer::PerfectDodge,
                Trigger::Hit { .. } | Trigger::Kill { .. } => false,
            };
            if is_set_off {
                fire();
            }
        }
    }
}
