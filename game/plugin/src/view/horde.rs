//! Living monsters.

use super::{
    Camera, DANGER, Glow, Layer, Model, Placement, Stage, WARNING, above,
    canvas::{Form, Style},
    danger,
    model::Pose,
    quirks, ramp,
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{Action, Effect, Id},
    geometry::Shape,
    run::{Monster, Phase},
};

/// The share of an attack's clip that comes before its strike.
const STRIKE: f32 = 0.6;
/// Seconds.
const FLINCH: f32 = 0.22;
/// How far monsters stay in daylight: enough to be seen anywhere, and less than the hero.
pub(super) const LIMELIGHT: f32 = 0.5;

/// What drawing the crowd has found in view, so that nothing else has to search it.
#[derive(Default)]
pub(super) struct Sightings {
    /// The indices of those that bear any effect.
    pub(super) afflicted: Vec<usize>,
    /// Each elite's affix, and the place in front of its feet.
    pub(super) elites: Vec<(Id<Effect>, Vec2)>,
}

/// The clip that a monster's state calls for, and its pose in it.
pub(super) fn pose<'a>(monster: &Monster, model: &Model, stage: &Stage<'a>) -> (&'a str, Pose) {
    let definition = &stage.run.content().monsters[monster.kind];
    let once = |clip, share| (clip, model.pose(clip, share));
    if let Some(assault) = &monster.assault {
        let (pattern, progress) =
            (&definition.attacks[assault.pattern], stage.progress(assault.began, assault.ends));
        let lasts = matches!(
            pattern.action,
            Action::Lunge { .. } | Action::Charge { .. } | Action::Beam { .. }
        );
        let acted = if lasts { (1.0 + STRIKE) / 2.0 } else { STRIKE };
        let (from, to) = match assault.phase {
            Phase::WindUp => (0.0, STRIKE),
            Phase::Act => (STRIKE, acted),
            Phase::Recover => (acted, 1.0),
            _ => return once("stagger", progress),
        };
        return once(&pattern.id, from + (to - from) * progress);
    }
    let flinch =
        monster.last_hit.map(|tick| stage.since(tick) / FLINCH).filter(|share| *share < 1.0);
    match (&definition.boss, flinch) {
        (Some(boss), _) if stage.run.now() <= monster.risen => {
            once(&boss.entrance.clip, stage.progress(monster.born, monster.risen))
        }
        (None, Some(share)) => once("hit", share),
        _ => {
            let clip = if monster.position.distance_squared(monster.previous) > 2e-5 {
                "move"
            } else {
                "idle"
            };
            // Each has its own phase, so that a crowd doesn't hop as one.
            (clip, model.looped(clip, stage.time + (monster.serial % 97) as f32 * 0.137))
        }
    }
}

/// Adds its look, the colour of its effects, and a flash of this `strength` when it is hit.
#[inline]
pub(super) fn marked(
    placement: Placement,
    monster: &Monster,
    strength: f32,
    stage: &Stage,
) -> Placement {
    let content = stage.run.content();
    let placement = placement
        .styled(&content.monsters[monster.kind].look)
        .in_limelight(LIMELIGHT)
        .flashing(stage.flashes.of(monster.serial) * strength);
    let colour = monster.effect_colour(content);
    colour.map_or(placement, |colour| placement.with_aura(colour.0.into(), 0.8 * strength))
}

pub(super) fn draw(stage: &mut Stage) {
    stage.sightings.afflicted.clear();
    stage.sightings.elites.clear();
    for (index, monster) in stage.run.monsters().iter().enumerate() {
        let is_seen =
            stage.camera.sees(monster.position, monster.radius + 0.7, 3.0 * monster.radius);
        if is_seen && monster.is_afflicted() {
            stage.sightings.afflicted.push(index);
        }
        if monster.lair.is_none() && monster.assault.is_some() {
            danger::draw_telegraph(monster, stage);
        }
        if is_seen && monster.lair.is_none() {
            draw_monster(monster, stage);
        }
    }
}

fn draw_monster(monster: &Monster, stage: &mut Stage) {
    let (content, definition) = (stage.run.content(), &stage.run.content().monsters[monster.kind]);
    let (number, model, scale) = stage.models.of(&definition.look, definition.radius);
    let scale = scale * monster.size(content);
    let ground = stage.between(monster.previous, monster.position);
    let risen = if monster.risen > monster.born {
        ramp(0.0, 1.0, stage.progress(monster.born, monster.risen))
    } else {
        1.0
    };
    let winding = monster.assault.as_ref().filter(|assault| assault.phase == Phase::WindUp);
    let menace =
        winding.map_or(0.0, |assault| 0.6 + 0.4 * stage.progress(assault.began, assault.ends));
    let height = model.height * scale;
    let placement =
        Placement::new(above(ground, (risen - 1.0) * height), scale * (1.0 + 0.2 * menace))
            .facing(monster.facing)
            .posed(pose(monster, model, stage).1);
    let placement = marked(placement, monster, 1.0, stage).varied(quirks(monster.serial));
    stage.canvas.shadow(ground, monster.radius * 1.6 * risen);
    let affix = monster.affix_effect(content);
    stage.sightings.elites.extend(affix.map(|it| (it, ground + Vec2::Y * monster.radius)));
    if menace > 0.0 {
        // The one about to strike must stand out among a hundred others, so none of them hides it.
        let placement = placement.flashing(0.0).in_limelight(1.0);
        stage.canvas.outline(Layer::ThreatLine, number, placement, WARNING, 0.13);
        stage.canvas.outline(Layer::ThreatLine, number, placement, DANGER, 0.09);
        stage.canvas.put(Layer::Threat, number, placement.washed(DANGER, 0.24 * menace));
        return stage.canvas.lamp(ground, 2.6 + monster.radius, DANGER, menace);
    }
    if let Some(affix) = affix {
        let colour = content.effects[affix].colour.unwrap_or_default();
        stage.canvas.outline(Layer::ChiefLine, number, placement, colour.0.into(), 0.08);
        stage.canvas.put(
            Layer::Chief,
            number,
            placement.in_limelight(0.9).with_aura(colour.0.into(), 0.5),
        );
        draw_rank(monster, ground, height * risen, colour.0.into(), stage);
    } else {
        stage.canvas.put(Layer::Crowd, number, placement);
    }
}

/// An elite stands in a ring of thorns, under a crown and its HP.
fn draw_rank(elite: &Monster, ground: Vec2, height: f32, colour: Vec3, stage: &mut Stage) {
    let ring = Shape::Circle { centre: ground, radius: elite.radius + 0.8 };
    stage.canvas.mark(ring, Style::Thorns, colour, 1.0, 0.0);
    stage.canvas.lamp(ground, elite.radius + 3.0, colour, 0.7);
    let top = above(ground, height) + Camera::up() * 0.55;
    draw_hp(top, 0.75, elite.hp / elite.max_hp, colour, stage);
    stage.canvas.signs.push(Glow::new(Form::Crown, top + Camera::up() * 0.5, 0.45, colour));
}

pub(super) fn draw_hp(place: Vec3, half_width: f32, share: f32, colour: Vec3, stage: &mut Stage) {
    let bar = Glow::new(Form::Bar, place + Vec3::X * half_width, 0.13, colour);
    stage.canvas.signs.push(bar.stretched_to(place - Vec3::X * half_width).with_progress(share));
}
