//! Living monsters.

use super::danger;
use crate::{
    draw_list::{Form, Glow, Layer, Placement, Style},
    maths::{above, quirks, ramp},
    palette::{DANGER, WARNING},
    view::stage::Stage,
};
use glam::{Vec2, Vec3};
use gv_resources::models::{Loop, Model, Pose};
use gv_rules::{
    content::{self, Action, Artifact, Effect, Id},
    geometry::Shape,
    run::{AttackPhase, Monster},
    sift,
};

/// The share of an attack's clip that comes before its strike.
const STRIKE: f32 = 0.6;
/// Seconds.
const FLINCH: f32 = 0.22;
/// How far monsters stay in daylight: enough to be seen anywhere, and less than the hero.
pub(super) const LIMELIGHT: f32 = 0.5;

/// What drawing the crowd has found in view, so that nothing else has to search it.
#[derive(Default)]
pub(crate) struct Sightings {
    /// Their indices.
    seen: Vec<u32>,
    /// For each effect on a monster, the artifact that it comes from and the monster's index.
    pub(crate) afflicted: Vec<(Id<Artifact>, usize)>,
    /// Each elite's affix, and the place in front of its feet.
    pub(crate) elites: Vec<(Id<Effect>, Vec2)>,
}

/// The clip that a monster's state calls for, and its pose in it.
pub(super) fn pose<'a>(monster: &Monster, model: &Model, stage: &Stage<'a>) -> (&'a str, Pose) {
    let gait = if is_walking(monster) { "move" } else { "idle" };
    match deed(monster, stage) {
        Some((clip, share)) => (clip, model.pose(clip, share)),
        None => (gait, model.looped(gait, own_time(monster, stage))),
    }
}

/// The clip that it is playing once, if any, and how far it has got.
#[inline]
fn deed<'a>(monster: &Monster, stage: &Stage<'a>) -> Option<(&'a str, f32)> {
    let definition = &stage.run.content().monsters[monster.kind];
    if let Some(attack) = &monster.attack {
        let (pattern, progress) =
            (&definition.attacks[attack.pattern], stage.progress(attack.began, attack.ends));
        let lasts = matches!(
            pattern.action,
            Action::Lunge { .. } | Action::Charge { .. } | Action::Beam { .. }
        );
        let acted = if lasts { (1.0 + STRIKE) / 2.0 } else { STRIKE };
        let (from, to) = match attack.phase {
            AttackPhase::WindUp => (0.0, STRIKE),
            AttackPhase::Act => (STRIKE, acted),
            AttackPhase::Recover => (acted, 1.0),
            _ => return Some(("stagger", progress)),
        };
        return Some((&pattern.id, from + (to - from) * progress));
    }
    match &definition.boss {
        Some(boss) => (stage.run.now() <= monster.risen)
            .then(|| (boss.entrance.clip.as_str(), stage.progress(monster.born, monster.risen))),
        None => {
            let share = stage.since(monster.last_hit?) / FLINCH;
            (share < 1.0).then_some(("hit", share))
        }
    }
}

fn is_walking(monster: &Monster) -> bool {
    monster.position.distance_squared(monster.previous) > 2e-5
}

/// Each has its own, so that a crowd doesn't hop as one.
fn own_time(monster: &Monster, stage: &Stage) -> f32 {
    stage.time + (monster.serial % 97) as f32 * 0.137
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

pub(crate) fn draw(stage: &mut Stage) {
    let (monsters, sightings, field) =
        (stage.run.monsters(), &mut *stage.sightings, stage.camera.field());
    // An attack may reach into view from outside.
    let is_seen = |it: &Monster| {
        field.holds(it.position, it.radius + 0.7, 3.0 * it.radius) | it.attack.is_some()
    };
    let mut seen = std::mem::take(&mut sightings.seen);
    seen.clear();
    sift(&mut seen, (0..monsters.len() as u32).zip(monsters.iter().map(is_seen)));
    let listed = || seen.iter().map(|&index| (index as usize, &monsters[index as usize]));
    sightings.elites.clear();
    sightings.afflicted.clear();
    for (index, monster) in listed() {
        sightings.afflicted.extend(monster.afflicters().map(|artifact| (artifact, index)));
    }
    let costumes = Costume::of_each_kind(stage);
    for (_, monster) in listed().filter(|(_, monster)| !monster.is_boss()) {
        if monster.attack.is_some() {
            danger::draw_telegraph(monster, stage);
        }
        draw_monster(monster, &costumes[monster.kind.index()], stage);
    }
    stage.sightings.seen = seen;
}

/// What all monsters of a kind share, looked up once a frame.
struct Costume<'a> {
    number: usize,
    model: &'a Model,
    /// The model's, for each metre of a monster's radius.
    scale: f32,
    /// Standing, and walking.
    gaits: [Loop; 2],
}

impl<'a> Costume<'a> {
    fn of_each_kind(stage: &Stage<'a>) -> Vec<Self> {
        let costume = |(_, kind): (_, &content::Monster)| {
            let (number, model, scale) = stage.models.of(&kind.look, kind.radius);
            let gaits = ["idle", "move"].map(|clip| model.loop_of(clip));
            Self { number, model, scale: scale / kind.radius, gaits }
        };
        stage.run.content().monsters.iter().map(costume).collect()
    }
}

fn draw_monster(monster: &Monster, costume: &Costume, stage: &mut Stage) {
    let (content, &Costume { number, model, .. }) = (stage.run.content(), costume);
    let scale = costume.scale * monster.radius;
    let ground = stage.between(monster.previous, monster.position);
    let risen = if monster.risen > monster.born {
        ramp(0.0, 1.0, stage.progress(monster.born, monster.risen))
    } else {
        1.0
    };
    let winding = monster.attack.as_ref().filter(|attack| attack.phase == AttackPhase::WindUp);
    let menace =
        winding.map_or(0.0, |attack| 0.6 + 0.4 * stage.progress(attack.began, attack.ends));
    let height = model.height * scale;
    let pose = match deed(monster, stage) {
        Some((clip, share)) => model.pose(clip, share),
        None => costume.gaits[usize::from(is_walking(monster))].at(own_time(monster, stage)),
    };
    let placement =
        Placement::new(above(ground, (risen - 1.0) * height), scale * (1.0 + 0.2 * menace))
            .facing(monster.facing)
            .posed(pose);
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
    let top = above(ground, height) + stage.camera.up() * 0.55;
    draw_hp(top, 0.75, elite.hp / elite.max_hp, colour, stage);
    stage.canvas.signs.push(Glow::new(Form::Crown, top + stage.camera.up() * 0.5, 0.45, colour));
}

pub(crate) fn draw_hp(place: Vec3, half_width: f32, share: f32, colour: Vec3, stage: &mut Stage) {
    let bar = Glow::new(Form::Bar, place + stage.camera.right() * half_width, 0.13, colour);
    stage
        .canvas
        .signs
        .push(bar.stretched_to(place - stage.camera.right() * half_width).with_progress(share));
}
