//! Seeing attacks coming, and timing a dodge as a practised person would.

use crate::{
    content::Action,
    geometry::{Shape, on_screen},
    random::Dice,
    run::{Missile, Monster, Run, Stage},
    time::{TICK, Tick, seconds},
};

/// Ticks from the start of a wind-up until it is noticed.
const REACTION: Tick = 15;
/// Seconds before a hit at which the dodge is aimed, and the error in that.
const LEAD: f32 = 0.08;
const LEAD_DEVIATION: f32 = 0.06;

pub(super) struct Threat {
    pub(super) shape: Shape,
    /// Seconds until it would reach the hero.
    pub(super) eta: f32,
    /// Whether dodging it at the last instant is perfect.
    pub(super) is_sudden: bool,
}

pub(super) fn threats(run: &Run) -> Vec<Threat> {
    let hero = run.hero().position;
    let seen = run.missiles().iter().filter(|it| !it.is_spent && on_screen(hero, it.position));
    let assaults = run.monsters().iter().filter_map(|monster| assault_threat(monster, run));
    assaults.chain(seen.map(|missile| missile_threat(missile, run))).collect()
}

fn assault_threat(monster: &Monster, run: &Run) -> Option<Threat> {
    let (assault, hero) = (monster.assault.as_ref()?, run.hero().position);
    let (shape, action) =
        (assault.shape, &run.content().monsters[monster.kind].attacks[assault.pattern].action);
    let is_noticed = assault.stage != Stage::WindUp || run.now() >= assault.began + REACTION;
    if !is_noticed || !(on_screen(hero, shape.origin()) || shape.contains(hero)) {
        return None;
    }
    let wait = seconds(assault.ends.saturating_sub(run.now()));
    let gap = (hero - monster.position).dot(monster.facing) - monster.radius;
    match (assault.stage, action) {
        (_, Action::Shot { .. }) | (Stage::Recover | Stage::Stagger, _) => None,
        (Stage::WindUp, Action::Charge { speed, .. }) => {
            Some(Threat { shape, eta: wait + gap.max(0.0) / speed, is_sudden: true })
        }
        (Stage::WindUp, _) => Some(Threat { shape, eta: wait, is_sudden: true }),
        (Stage::Act, Action::Charge { speed, .. }) if gap > 0.0 => {
            Some(Threat { shape, eta: gap / speed, is_sudden: true })
        }
        (Stage::Act, Action::Beam { length, .. }) => {
            let direction = crate::geometry::turned(monster.facing, assault.sweep / 2.0);
            let half_angle = assault.sweep.abs() / 2.0 + 0.2;
            let shape =
                Shape::Fan { apex: monster.position, direction, radius: *length, half_angle };
            Some(Threat {
                shape,
                eta: assault.shape.distance(hero).max(0.0) / 6.0,
                is_sudden: false,
            })
        }
        (Stage::Act, _) => None,
    }
}

fn missile_threat(missile: &Missile, run: &Run) -> Threat {
    let hero = run.hero();
    let (direction, speed) = missile.velocity.normalize_and_length();
    let (offset, half_width) = (hero.position - missile.position, missile.radius + hero.radius);
    let closing = (missile.velocity - hero.velocity()).dot(offset.normalize_or_zero()).max(0.1);
    let shape =
        Shape::Lane { start: missile.position, direction, length: speed + half_width, half_width };
    Threat { shape, eta: (offset.length() - half_width) / closing, is_sudden: true }
}

#[derive(Default)]
pub(super) struct Reflex {
    /// How early the coming dodge will be: drawn once for each, and too late when negative.
    lead: Option<f32>,
}

impl Reflex {
    pub(super) fn should_dodge(&mut self, threats: &[Threat], run: &Run, dice: &mut Dice) -> bool {
        let hero = run.hero();
        let soonest = (threats.iter())
            .filter(|threat| {
                threat
                    .shape
                    .contains(hero.position + hero.velocity() * threat.eta.clamp(0.0, 2.0 * TICK))
            })
            .map(|threat| threat.eta)
            .min_by(f32::total_cmp);
        let Some(eta) = soonest.filter(|_| hero.dodge.is_none()) else {
            self.lead = None;
            return false;
        };
        let lead = *self.lead.get_or_insert_with(|| dice.normal(LEAD, LEAD_DEVIATION));
        eta <= lead && hero.mana >= hero.stats.dodge_cost
    }
}
