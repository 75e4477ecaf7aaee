//! Keeps bodies from being drawn under the hero, or inside a character, a site or a boss.
//!
//! The hero is drawn larger than life and over everything else, so a monster that touches the hero would
//! be hidden, most of all from behind. Those nearby are drawn a little farther out than they stand.
//! Only attacks hurt, and their telegraphs stay true.

use crate::{maths::ramp, view::context::ViewContext};
use glam::{FloatExt, Vec2};
use gv_rules::{content, run::Monster};

/// The metres by which a body is moved out: beside or before the hero, behind the hero, and all round
/// a fallen hero.
const BESIDE: f32 = 0.55;
const BEHIND: f32 = 1.1;
const FALLEN: f32 = 3.4;
/// The metres by which one behind the hero is moved to the side.
const ASIDE: f32 = 1.0;
/// The metres by which a boss is moved away from a hero who is beside it, and behind it.
const BOSS_SHIFTS: (f32, f32) = (0.9, 2.0);
/// The shift dies away over so many times its own length.
const FALLOFF: f32 = 4.0;
/// Within this many metres it shrinks to nothing, so that a body parts smoothly as a dodge passes through.
const CORE: f32 = 0.8;
/// The radius that a character keeps clear, in metres.
const CHARACTER_ROOM: f32 = 2.2;

/// Lists the centre and the radius of the ground that each character, site and boss in view keeps clear.
pub(super) fn find_clearings(ctx: &mut ViewContext) {
    let run = ctx.run;
    let people =
        run.merchants().iter().map(|it| it.position).chain(run.characters().map(|it| it.position));
    let sites =
        run.sites().iter().map(|it| (it.position, run.content().sites[it.kind].radius + 0.7));
    let bosses = run.bosses().map(|it| (boss_place(it.position, ctx), it.radius + 0.7));
    let all = people.map(|it| (it, CHARACTER_ROOM)).chain(sites).chain(bosses);
    ctx.visible.clearings = all.filter(|it| ctx.camera.sees(it.0, 2.0 * it.1, 0.0)).collect();
}

/// Returns where a body that stands at `place` is drawn.
#[inline]
pub(crate) fn displaced(place: Vec2, ctx: &ViewContext) -> Vec2 {
    let place = ctx.visible.clearings.iter().fold(place, |place, &(centre, radius)| {
        let offset = place - centre;
        if offset.length_squared() > (2.0 * radius).powi(2) {
            return place;
        }
        let (outward, distance) = offset.normalize_and_length();
        place + outward * (radius - distance / 2.0) * ramp(0.0, 0.6 * radius, distance)
    });
    clear_of_hero(place, ctx)
}

/// Returns where a boss that stands at `place` is drawn. It is tall, and gives way most to a hero behind it.
pub(crate) fn boss_place(place: Vec2, ctx: &ViewContext) -> Vec2 {
    let (outward, distance) = (place - ctx.hero_position()).normalize_and_length();
    let shift = BOSS_SHIFTS.0.lerp(BOSS_SHIFTS.1, outward.y.max(0.0).powi(2));
    let shift = shift * ramp(0.0, 3.0, distance) * ramp(9.0, 4.0, distance);
    place + outward * shift
}

#[inline]
fn clear_of_hero(place: Vec2, ctx: &ViewContext) -> Vec2 {
    let offset = place - ctx.hero_position();
    if ctx.fall.seconds == 0.0 && offset.length_squared() > (1.2 * FALLOFF * BEHIND).powi(2) {
        return place;
    }
    let (outward, distance) = offset.normalize_and_length();
    let living = BESIDE.lerp(BEHIND, outward.y.min(0.0).powi(2));
    // Once the body has come to rest, nothing may stay under it.
    let parting = ramp(0.0, CORE, distance).max(ramp(0.5, 0.9, ctx.fall.seconds));
    let shift = living.lerp(FALLEN, ramp(0.0, 0.7, ctx.fall.seconds)) * parting;
    let shift = (shift - distance / FALLOFF).max(0.0);
    // The ring round a fallen hero is wide, and stops at walls and cliffs.
    let map = ctx.run.terrain_map().filter(|_| ctx.fall.seconds > 0.0);
    let overshoot = map.map_or(0.0, |it| -it.room(place + outward * shift).min(0.0));
    // What stands behind the hero also steps aside, except in a strip where it changes sides.
    let behind_share = ramp(0.3, -0.7, offset.y) * ramp(-FALLOFF * BEHIND, -2.5, offset.y);
    let aside = (ASIDE - offset.x.abs() / 2.5).max(0.0) * (offset.x / 0.6).clamp(-1.0, 1.0);
    place + outward * (shift - overshoot).max(0.0) + Vec2::X * aside * behind_share
}

/// Returns where a monster of a kind is drawn that stands at `place`, for the effects of an event.
pub(crate) fn place_of(kind: &content::Monster, place: Vec2, ctx: &ViewContext) -> Vec2 {
    if kind.is_boss() { boss_place(place, ctx) } else { displaced(place, ctx) }
}

/// Returns where a monster is drawn in this frame.
#[inline]
pub(crate) fn shown_place(monster: &Monster, ctx: &ViewContext) -> Vec2 {
    let place = ctx.interpolate(monster.previous, monster.position);
    if monster.is_boss() { boss_place(place, ctx) } else { displaced(place, ctx) }
}
