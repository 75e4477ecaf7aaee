//! Culls, animates and draws the living monsters.

use super::{boss, displacement, monster_attacks, reactions, traits};
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Shading, Sprite},
    maths::{hash3, ramp},
    palette::{DANGER, WARNING},
    view::context::ViewContext,
};
use fyrox::fxhash::FxHashMap;
use glam::{FloatExt, Quat, Vec2, Vec3};
use gv_resources::models::{ClipSampler, Model, Pose};
use gv_rules::{
    content::{self, Action, Effect, Id, Locomotion, Owner},
    extend_branchless,
    geometry::Shape,
    run::{AttackPhase, Monster},
};

/// The share of an attack's clip that comes before its strike.
const STRIKE_SHARE: f32 = 0.6;
/// The duration of a flinch, in seconds.
const FLINCH_SECONDS: f32 = 0.22;
/// How long a burrower takes to sink into the ground, in seconds.
const DIGGING_SECONDS: f32 = 0.35;
/// How long a monster that doesn't rise from the ground takes to grow to its size, in seconds. A
/// wide camera sees where they appear.
const APPEAR_SECONDS: f32 = 0.25;
/// While there is room, monsters are drawn enlarged by this factor, as the hero is.
const SPARSE_SIZE: f32 = 1.18;
/// The radians by which a tall monster leans back, so that the camera sees its face.
const LEAN: f32 = 0.3;
/// The numbers in view between which a crowd comes to count as packed.
const PACKED_COUNTS: (f32, f32) = (100.0, 400.0);
/// With more than so many in view, those beyond these metres from the hero may be drawn more simply.
/// The distance is for a monster a metre wide, and grows with its size.
const FAR_CROWD: (usize, f32) = (120, 5.0);

/// The results of culling the horde, kept so that no other view has to scan it.
#[derive(Default)]
pub(crate) struct VisibleMonsters {
    /// Indices into the run's monsters.
    indices: Vec<u32>,
    /// For each effect on a monster, its owner and the monster's index.
    pub(crate) affected: Vec<(Owner, usize)>,
    /// Each elite's affix, with the place of its name on the screen.
    pub(crate) elites: Vec<(Id<Effect>, Vec2)>,
    /// When each burrower was last above the ground, by its serial.
    surfaced: FxHashMap<u32, f32>,
    /// The number of them that have a shield.
    pub(super) shielded: u32,
    /// How packed the crowd is, from 0 to 1.
    pub(crate) packing: f32,
    is_numerous: bool,
    /// The circles that no body is drawn in.
    pub(crate) clearings: Vec<(Vec2, f32)>,
    /// The kind, the place and the phase of each boss as it was last drawn.
    pub(super) bosses: Vec<(Id<content::Monster>, Vec2, u32)>,
    /// How far each monster that is getting up again has come, from 0 to 1, by its serial.
    pub(super) getting_up: FxHashMap<u32, f32>,
}

/// Returns the clip that a monster's state calls for, and its pose in that clip.
pub(super) fn pose<'a>(monster: &Monster, model: &Model, ctx: &ViewContext<'a>) -> (&'a str, Pose) {
    let cycle = if is_walking(monster) { "move" } else { "idle" };
    match one_shot_clip(monster, ctx) {
        Some((clip, share)) => (clip, model.pose(clip, share)),
        None => (cycle, model.looped(cycle, loop_time(monster, ctx))),
    }
}

/// Returns the one-shot clip that a monster is playing, if any, and its progress from 0 to 1.
#[inline]
fn one_shot_clip<'a>(monster: &Monster, ctx: &ViewContext<'a>) -> Option<(&'a str, f32)> {
    let definition = &ctx.run.content().monsters[monster.kind];
    if let Some(attack) = &monster.attack {
        let (pattern, progress) =
            (&definition.attacks[attack.pattern], ctx.progress(attack.began, attack.ends));
        let lasts = matches!(
            pattern.action,
            Action::Lunge { .. } | Action::Charge { .. } | Action::Beam { .. }
        );
        let acted = if lasts { (1.0 + STRIKE_SHARE) / 2.0 } else { STRIKE_SHARE };
        let (from, to) = match attack.phase {
            AttackPhase::WindUp => (0.0, STRIKE_SHARE),
            AttackPhase::Act => (STRIKE_SHARE, acted),
            AttackPhase::Recover => (acted, 1.0),
            _ => return Some(("stagger", progress)),
        };
        return Some((pattern.clip(), from + (to - from) * progress));
    }
    if let Some((boss, state)) = definition.boss.as_ref().zip(monster.boss_state.as_ref()) {
        let entrance = boss.phase(state.phase).map_or(&boss.entrance, |phase| &phase.entrance);
        return (ctx.run.now() <= monster.risen)
            .then(|| (entrance.clip.as_str(), ctx.progress(state.phase_began, monster.risen)));
    }
    let share = ctx.since(monster.last_hit?) / FLINCH_SECONDS;
    match ctx.visible.getting_up.get(&monster.serial) {
        // It drops quickly, and its fall is then played backward.
        Some(&up) => Some(("death", 0.7 * ramp(-0.05, 0.2, up) * ramp(1.0, 0.35, up))),
        None => (share < 1.0).then_some(("hit", share)),
    }
}

fn is_walking(monster: &Monster) -> bool {
    monster.position.distance_squared(monster.previous) > 2e-5
}

/// Returns the time in a monster's looping clips. Each is offset, so that a crowd isn't in step.
fn loop_time(monster: &Monster, ctx: &ViewContext) -> f32 {
    ctx.time + (monster.serial % 97) as f32 * 0.137
}

/// Applies a monster's look, the colour of its status effects, and a hit flash of this `strength`.
#[inline]
pub(super) fn with_monster_look(
    instance: ModelInstance,
    monster: &Monster,
    strength: f32,
    ctx: &ViewContext,
) -> ModelInstance {
    let content = ctx.run.content();
    let instance = instance
        .with_look(&content.monsters[monster.kind].look)
        .with_shading(Shading::Crowd)
        .with_flash(ctx.flashes.of(monster.serial) * strength);
    let Some(colour) = monster.effect_colour(content) else { return instance };
    let amount = if monster.is_stunned(content) { 0.3 * strength } else { 0.0 };
    instance.with_rim_light(colour.0.into(), 0.55 * strength).recoloured(colour.0.into(), amount)
}

pub(crate) fn draw(ctx: &mut ViewContext) {
    displacement::find_clearings(ctx);
    let (monsters, visible, frustum) =
        (ctx.run.monsters(), &mut *ctx.visible, ctx.camera.frustum());
    // An attack may reach into view from outside.
    let is_visible = |it: &Monster| {
        frustum.contains(it.position, it.radius + 0.7, 3.0 * it.radius) | it.attack.is_some()
    };
    let mut indices = std::mem::take(&mut visible.indices);
    indices.clear();
    extend_branchless(
        &mut indices,
        (0..monsters.len() as u32).zip(monsters.iter().map(is_visible)),
    );
    let listed = || indices.iter().map(|&index| (index as usize, &monsters[index as usize]));
    visible.elites.clear();
    visible.affected.clear();
    visible.shielded = 0;
    // It changes slowly, or a bomb would make the whole picture jump.
    let packing = ramp(PACKED_COUNTS.0, PACKED_COUNTS.1, indices.len() as f32);
    visible.packing = packing.lerp(visible.packing, (-2.0 * ctx.clock.seconds).exp());
    visible.is_numerous = indices.len() > FAR_CROWD.0;
    let now = ctx.time;
    visible.surfaced.retain(|_, time| now - *time < DIGGING_SECONDS);
    for (index, monster) in listed() {
        visible.shielded += u32::from(monster.shield() > 0.0);
        visible.affected.extend(monster.effect_owners().map(|owner| (owner, index)));
    }
    let mut kind_models = Vec::from_iter(ctx.run.content().monsters.iter().map(|_| None));
    for (_, monster) in listed().filter(|(_, monster)| !monster.is_boss()) {
        if monster.attack.is_some() {
            monster_attacks::draw_telegraph(monster, ctx);
        }
        let kind_model = &mut kind_models[monster.kind.index()];
        draw_monster(
            monster,
            kind_model.get_or_insert_with(|| KindModel::of(monster.kind, ctx)),
            ctx,
        );
    }
    ctx.visible.indices = indices;
}

/// What all monsters of a kind share, looked up once a frame.
struct KindModel<'a> {
    model_index: usize,
    model: &'a Model,
    /// The model's scale for each metre of a monster's radius.
    scale: f32,
    /// The idle and walk cycles.
    cycles: [ClipSampler; 2],
    /// The rotation by which it leans back. A flat kind doesn't, or its tail would be in the ground.
    lean: Quat,
    is_thief: bool,
    burrows: bool,
    has_guard: bool,
}

impl<'a> KindModel<'a> {
    fn of(kind: Id<content::Monster>, ctx: &ViewContext<'a>) -> Self {
        let kind = &ctx.run.content().monsters[kind];
        let (model_index, model, scale) = ctx.models.of(&kind.look, kind.radius);
        let cycles = ["idle", "move"].map(|clip| model.clip_sampler(clip));
        Self {
            model_index,
            model,
            scale: scale / kind.radius,
            cycles,
            lean: ModelInstance::lean(LEAN * ramp(0.7, 1.5, model.height / model.radius)),
            is_thief: kind.steals.is_some(),
            has_guard: kind.guard.is_some(),
            burrows: kind.movement == Locomotion::Burrow,
        }
    }
}

fn draw_monster(monster: &Monster, kind_model: &KindModel, ctx: &mut ViewContext) {
    let (content, &KindModel { model_index, model, .. }) = (ctx.run.content(), kind_model);
    let scale = kind_model.scale * monster.radius;
    let ground = displacement::shown_place(monster, ctx);
    let risen = if monster.risen > monster.born {
        ramp(0.0, 1.0, ctx.progress(monster.born, monster.risen))
    } else {
        1.0
    };
    let feet = match monster.locomotion {
        Locomotion::Walk => ctx.relief.above(ground, 0.0),
        Locomotion::Fly => ctx.relief.aloft(ground),
        Locomotion::Burrow => {
            let last_seen = ctx.visible.surfaced.get(&monster.serial);
            let sunk = last_seen.map_or(1.0, |time| ramp(0.0, DIGGING_SECONDS, ctx.time - time));
            traits::draw_mound(monster, ground, risen * sunk, ctx);
            if sunk == 1.0 || monster.attack.is_some() {
                return;
            }
            ctx.relief.above(ground, -sunk * model.height * scale)
        }
    };
    if kind_model.burrows && monster.locomotion == Locomotion::Walk {
        ctx.visible.surfaced.insert(monster.serial, ctx.time);
    }
    let winding_up = (monster.attack.as_ref())
        .filter(|attack| attack.phase == AttackPhase::WindUp && !ctx.is_fight_over());
    let wind_up =
        winding_up.map_or(0.0, |attack| 0.6 + 0.4 * ctx.progress(attack.began, attack.ends));
    let height = model.height * scale;
    let pose = match one_shot_clip(monster, ctx) {
        // A model that can't flinch walks on, and doesn't rush through its `idle` instead.
        Some((clip, share)) if clip != "hit" || model.has_clip(clip) => model.pose(clip, share),
        _ => kind_model.cycles[usize::from(is_walking(monster))].at(loop_time(monster, ctx)),
    };
    let (random, affix) = (hash3(monster.serial), monster.affix_effect(content));
    let size = if wind_up > 0.0 || affix.is_some() {
        SPARSE_SIZE + 0.1 * wind_up
    } else {
        (0.2 + ctx.since(monster.born) / APPEAR_SECONDS).min(1.0)
            * SPARSE_SIZE.lerp(1.0, ctx.visible.packing)
    };
    // At a victory the horde melts away, in a wave from the hero.
    let reached = |seconds: f32| 14.0 * seconds - ground.distance(ctx.hero_position());
    let size = size * ctx.victory.map_or(1.0, |it| ramp(4.0, 0.0, reached(it)));
    if size == 0.0 {
        return;
    }
    let instance = ModelInstance::new(feet + Vec3::Y * (risen - 1.0) * height, scale * size)
        .stretched(proportions(monster, random[2], ctx))
        .with_altitude((risen - 1.0) * height)
        .facing(shown_facing(monster, kind_model))
        .turned(kind_model.lean)
        .posed(pose);
    // An elite lives through many hits, and would be white for most of its life.
    let strength = if affix.is_some() { 0.4 } else { 1.0 };
    let instance = with_monster_look(instance, monster, strength, ctx).varied(random);
    ctx.draw_list.blob_shadow(ground, monster.radius * 1.6 * risen * size);
    let instance = reactions::with_shield(instance, monster, feet, height * risen, ctx);
    if kind_model.is_thief && ctx.run.is_carrying_loot(monster) {
        traits::draw_loot(feet + Vec3::Y * height, ctx);
    }
    if let Some(affix) = affix {
        let colour = content.effects[affix].colour.unwrap_or_default().0.into();
        let bar = feet + Vec3::Y * height * risen * SPARSE_SIZE + ctx.camera.up() * 0.75;
        draw_elite_markers(monster, ground, bar, colour, ctx);
        ctx.visible.elites.push((affix, ctx.camera.project_point(bar)));
    }
    let is_killer = ctx.fall.killer == Some(monster.serial);
    if (wind_up > 0.0 || is_killer) && !boss::hides(ground, ctx) {
        // A monster that is about to strike must stand out in a crowd, so it is drawn over the
        // others, as is the hero's killer. Over a boss it would seem to stand on it, and there its
        // telegraph is warning enough.
        let instance = instance.with_flash(0.0).with_shading(Shading::Lit);
        ctx.draw_list.outline(Layer::ThreatOutline, model_index, instance, WARNING, 0.07);
        ctx.draw_list.outline(Layer::ThreatOutline, model_index, instance, DANGER, 0.045);
        ctx.draw_list.model(
            Layer::Threat,
            model_index,
            instance.recoloured(DANGER, 0.05 * wind_up),
        );
        return ctx.draw_list.point_light(ground, 2.6 + monster.radius, DANGER, 0.6 * wind_up);
    }
    if let Some(affix) = affix {
        let colour = content.effects[affix].colour.unwrap_or_default();
        ctx.draw_list.outline(Layer::Outline, model_index, instance, colour.0.into(), 0.08);
        ctx.draw_list.model(
            Layer::Outlined,
            model_index,
            instance.with_shading(Shading::Elite).with_rim_light(colour.0.into(), 0.5),
        );
    } else {
        let is_far = ctx.visible.is_numerous
            && !model.far_triangles.is_empty()
            && ground.distance(ctx.hero_position()) > FAR_CROWD.1 * (0.5 + monster.radius);
        ctx.draw_list.model(
            if is_far { Layer::FarCrowd } else { Layer::Crowd },
            model_index,
            instance,
        );
    }
}

/// A monster is known by its face, so one that walks away from the camera shows its side. The true
/// direction shows only while a lunge or a charge is under way, and behind a shield.
#[inline]
fn shown_facing(monster: &Monster, kind_model: &KindModel) -> Vec2 {
    let Vec2 { x, y } = monster.facing;
    if monster.attack.as_ref().is_some_and(|it| it.phase == AttackPhase::Act)
        || kind_model.has_guard
    {
        return monster.facing;
    }
    // Each has its own side, so that one that walks straight up the screen doesn't turn to and fro.
    let (away, side) = ((-y).max(0.0), if monster.serial.is_multiple_of(2) { 0.6 } else { -0.6 });
    Vec2::new(x + away * (1.2 * x + side * away * away), y + 0.35 + 0.3 * away)
}

/// Returns a monster's stretch along its own axes. Each has its own height, by a `random` number
/// from −1 to 1, and a hit squashes it and lets it spring back.
#[inline]
fn proportions(monster: &Monster, random: f32, ctx: &ViewContext) -> Vec3 {
    let recovered =
        monster.last_hit.map_or(1.0, |tick| (ctx.since(tick) / FLINCH_SECONDS).min(1.0));
    let squash = 0.3 * (1.0 - recovered) * (1.0 - 2.0 * recovered);
    Vec3::new(1.0 + 0.6 * squash, 1.0 + 0.14 * random - squash, 1.0 + 0.6 * squash)
}

/// Draws what identifies an elite: a ring of thorns, a crown and an HP bar.
fn draw_elite_markers(
    elite: &Monster,
    ground: Vec2,
    bar: Vec3,
    colour: Vec3,
    ctx: &mut ViewContext,
) {
    let ring = Shape::Circle { centre: ground, radius: elite.radius + 0.8 };
    ctx.draw_list.decal(ring, DecalStyle::Thorns, colour, 1.0, 0.0);
    ctx.draw_list.point_light(ground, elite.radius + 3.0, colour, 0.7);
    draw_hp_bar(bar, 0.75, elite.hp / elite.max_hp, colour, ctx);
    ctx.draw_list.overlay_billboards.push(Billboard::new(
        Sprite::Crown,
        bar - ctx.camera.right() * 1.05 + ctx.camera.up() * 0.08,
        0.34,
        colour,
    ));
}

pub(crate) fn draw_hp_bar(
    place: Vec3,
    half_width: f32,
    share: f32,
    colour: Vec3,
    ctx: &mut ViewContext,
) {
    let bar = Billboard::new(Sprite::Bar, place + ctx.camera.right() * half_width, 0.13, colour);
    ctx.draw_list
        .overlay_billboards
        .push(bar.stretched_to(place - ctx.camera.right() * half_width).with_levels(share, share));
}
