//! How a bot predicts attacks, and times its dodges with a human's error.

use crate::{
    content::Action,
    geometry::{Shape, on_screen, turned},
    random::Rng,
    run::{AttackPhase, AttackState, Missile, Monster, Run},
    time::{TICK, Tick, seconds},
};

/// The mean time between random dodges, in seconds.
const RANDOM_DODGE_INTERVAL: f32 = 2.0;
/// The mean and the standard deviation of how long before a hit the bot dodges, in seconds.
const LEAD: f32 = 0.08;
const LEAD_DEVIATION: f32 = 0.06;

#[derive(Clone, Copy)]
pub(crate) enum Dodging {
    /// The bot dodges at the last instant.
    Timed,
    /// The bot dodges early and unevenly, as soon as it sees that it would be hit.
    OnSight,
    AtRandom,
}

pub(super) struct Threat {
    pub(super) shape: Shape,
    /// The time until the attack would reach the hero, in seconds.
    pub(super) eta: f32,
    /// Whether a last-instant dodge of this attack counts as perfect.
    pub(super) allows_perfect_dodge: bool,
}

pub(super) fn threats(reaction: Tick, run: &Run) -> Vec<Threat> {
    let hero = run.hero().position;
    let seen = run.missiles().iter().filter(|it| !it.is_spent && on_screen(hero, it.position));
    let attackers = run.monsters().iter().filter_map(|it| Some((it, it.attack.as_deref()?)));
    let attacks = attackers
        .filter(|(_, attack)| {
            attack.phase != AttackPhase::WindUp || run.now() >= attack.began + reaction
        })
        .flat_map(|(monster, attack)| {
            attack.shapes().filter_map(move |shape| attack_threat(monster, attack, shape, run))
        });
    let traps = (run.traps())
        .filter(|it| it.strikes_in + reaction < it.windup && on_screen(hero, it.shape.origin()))
        .map(|it| Threat {
            shape: it.shape,
            eta: seconds(it.strikes_in),
            allows_perfect_dodge: true,
        });
    attacks.chain(seen.map(|missile| missile_threat(missile, run))).chain(traps).collect()
}

/// Returns the time until the next hit that a perfect dodge can answer, if the hero stays where it
/// is.
pub fn seconds_to_hit(run: &Run) -> Option<f32> {
    let hero = run.hero().position;
    let coming = threats(0, run).into_iter();
    let hits = coming.filter(|it| it.allows_perfect_dodge && it.shape.contains(hero));
    hits.map(|it| it.eta).min_by(f32::total_cmp)
}

fn attack_threat(
    monster: &Monster,
    attack: &AttackState,
    shape: Shape,
    run: &Run,
) -> Option<Threat> {
    let (action, hero) =
        (&run.content().monsters[monster.kind].attacks[attack.pattern].action, run.hero().position);
    if !(on_screen(hero, shape.origin()) || shape.contains(hero)) {
        return None;
    }
    let wait = seconds(attack.ends.saturating_sub(run.now()));
    let gap = (hero - monster.position).dot(monster.facing) - monster.radius;
    match (attack.phase, action) {
        (_, Action::Shot { .. }) | (AttackPhase::Recover | AttackPhase::Stagger, _) => None,
        (AttackPhase::WindUp, Action::Charge { speed, .. }) => {
            Some(Threat { shape, eta: wait + gap.max(0.0) / speed, allows_perfect_dodge: true })
        }
        (AttackPhase::WindUp, _) => Some(Threat { shape, eta: wait, allows_perfect_dodge: true }),
        (AttackPhase::Act, Action::Charge { speed, .. }) if gap > 0.0 => {
            Some(Threat { shape, eta: gap / speed, allows_perfect_dodge: true })
        }
        (AttackPhase::Act, Action::Beam { length, .. }) => {
            let Shape::Lane { direction, .. } = shape else { return None };
            let (eta, direction) =
                (shape.distance(hero).max(0.0) / 6.0, turned(direction, attack.sweep / 2.0));
            let half_angle = attack.sweep.abs() / 2.0 + 0.2;
            let shape =
                Shape::Fan { apex: monster.position, direction, radius: *length, half_angle };
            Some(Threat { shape, eta, allows_perfect_dodge: false })
        }
        (AttackPhase::Act, _) => None,
    }
}

fn missile_threat(missile: &Missile, run: &Run) -> Threat {
    let hero = run.hero();
    let (direction, speed) = missile.velocity.normalize_and_length();
    let (offset, half_width) = (hero.position - missile.position, missile.radius + hero.radius);
    let closing = (missile.velocity - hero.velocity()).dot(offset.normalize_or_zero()).max(0.1);
    let shape =
        Shape::Lane { start: missile.position, direction, length: speed + half_width, half_width };
    Threat { shape, eta: (offset.length() - half_width) / closing, allows_perfect_dodge: true }
}

#[derive(Clone, Default)]
pub(crate) struct DodgeTiming {
    /// How early the next dodge will be, in seconds. It is drawn once for each dodge, and a
    /// negative value is too late.
    pub(super) lead: Option<f32>,
}

impl DodgeTiming {
    pub(super) fn should_dodge(
        &mut self,
        dodging: Dodging,
        threats: &[Threat],
        run: &Run,
        rng: &mut Rng,
    ) -> bool {
        let hero = run.hero();
        let can_dodge = hero.can_dodge(run.now(), run.content());
        if matches!(dodging, Dodging::AtRandom) {
            return can_dodge && rng.chance(TICK / RANDOM_DODGE_INTERVAL);
        }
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
        let lead = *self.lead.get_or_insert_with(|| match dodging {
            Dodging::Timed => rng.normal(LEAD, LEAD_DEVIATION),
            _ => rng.normal(0.3, 0.25),
        });
        eta <= lead && can_dodge
    }
}
