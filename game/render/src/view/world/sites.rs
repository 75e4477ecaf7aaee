//! Draws sites: their models, rings and beacons, their guards' marks, and the moments of their use.

use super::scenery::opacity;
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite, Stain},
    maths::{hash3, ramp},
    palette::GOLD,
    view::{
        actors::{deaths::DUST, displacement},
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
    },
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{Id, Site},
    geometry::Shape,
    run::{Event, SiteState, SiteStatus},
};

/// The height of the light that rises from a site, in metres.
const BEACON_HEIGHT: f32 = 11.0;
const MOTES: u32 = 5;
const MOMENT_SECONDS: f32 = 1.5;

#[derive(Clone, Copy)]
enum Moment {
    Found,
    Guards,
    Ready,
    Used,
}

#[derive(Default)]
pub(crate) struct SiteViews {
    /// The progress that each site's ring shows, which eases toward the true one.
    shown: Vec<f32>,
    moments: TimedEffects<(Moment, Id<Site>, Vec2)>,
}

impl SiteViews {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let (sites, lag) = (ctx.run.sites(), (-10.0 * ctx.clock.seconds).exp());
        self.shown.extend(sites.iter().skip(self.shown.len()).map(|it| it.progress));
        for (state, shown) in sites.iter().zip(&mut self.shown) {
            *shown = state.progress + (*shown - state.progress) * lag;
            draw_site(state, *shown, ctx);
            mark_guards(state, ctx);
        }
        ctx.events.iter().for_each(|event| self.handle_event(event, ctx));
        self.moments.draw(ctx, draw_moment);
    }

    fn handle_event(&mut self, event: &Event, ctx: &mut ViewContext) {
        let (moment, site, position) = match *event {
            Event::SiteFound { site, position } => (Moment::Found, site, position),
            Event::SiteGuards { site, position } => (Moment::Guards, site, position),
            Event::SiteReady { site, position } => (Moment::Ready, site, position),
            Event::SiteUse { site, position } => (Moment::Used, site, position),
            _ => return,
        };
        let (place, colour) = (ctx.relief.above(position, 1.2), colour_of(site, ctx));
        let (emitter, colour, count) = match moment {
            Moment::Found => (Emitter::STARS.at_speed(5.0, 10.0), colour * 1.3, 8),
            Moment::Guards => (Emitter::PUFFS.scaled(1.4).at_speed(28.0, 0.5), DUST, 18),
            Moment::Ready => (Emitter::STARS.at_speed(10.0, 14.0), GOLD * 1.3, 20),
            Moment::Used => (Emitter::STARS.scaled(1.4).at_speed(14.0, 22.0), colour * 1.4, 44),
        };
        ctx.particles.emit(emitter, place, colour, count);
        self.moments.add((moment, site, position));
    }
}

fn colour_of(site: Id<Site>, ctx: &ViewContext) -> Vec3 {
    ctx.run.content().sites[site].colour.0.into()
}

fn draw_site(state: &SiteState, progress: f32, ctx: &mut ViewContext) {
    let (site, centre) = (&ctx.run.content().sites[state.kind], state.position);
    if !ctx.camera.sees(centre, site.ring().unwrap_or(site.reach()) + 3.0, BEACON_HEIGHT) {
        return;
    }
    let is_spent = matches!(state.status, SiteStatus::Spent { .. });
    let asset =
        if is_spent && site.used_model.is_some() { &site.used_model } else { &site.look.model };
    let (model_index, model, scale) = ctx.models.or_ball(asset, site.look.scale, site.radius);
    let (foot, height) = (ctx.relief.above(centre, 0.0), model.height * scale);
    let up = Vec3::Y.lerp(ctx.relief.normal(centre), 0.7).normalize();
    let instance = ModelInstance::new(foot, scale)
        .rotated(Quat::from_rotation_arc(Vec3::Y, up))
        .posed(model.looped("idle", ctx.time))
        .with_look(&site.look);
    ctx.draw_list.blob_shadow(centre, site.radius * 1.7);
    if is_spent {
        let opacity = opacity(foot, height, site.radius, ctx);
        let layer = if opacity < 1.0 { Layer::Faded } else { Layer::ShadowCaster };
        ctx.draw_list.model(
            layer,
            model_index,
            instance.with_emission(0.3).with_fill_light(0.7).with_opacity(opacity),
        );
        return;
    }
    let colour = if state.status == SiteStatus::Ready { GOLD } else { colour_of(state.kind, ctx) };
    ctx.draw_list.model(
        Layer::ShadowCaster,
        model_index,
        instance.with_fill_light(0.85).with_rim_light(colour, 0.3),
    );
    // A secret keeps its light to itself until it has been found.
    if state.is_seen || !site.secret {
        draw_beacon(centre, site.radius, colour, ctx);
        draw_ring(state, progress, colour, ctx);
    }
    if state.status == SiteStatus::Ready {
        let rays = Shape::Circle { centre, radius: site.reach() + 1.5 };
        ctx.draw_list.decal(rays, DecalStyle::Rays, GOLD, 1.0, 0.2);
        let tip = foot + Vec3::Y * height + ctx.camera.up() * (1.0 + 0.15 * (ctx.time * 4.0).sin());
        ctx.draw_list.overlay_billboards.push(Billboard::new(Sprite::Chevron, tip, 0.55, GOLD));
    }
}

/// Draws the light that invites: a glow on the ground, a shaft, and motes that rise in it.
fn draw_beacon(centre: Vec2, radius: f32, colour: Vec3, ctx: &mut ViewContext) {
    let (foot, pulse) = (ctx.relief.above(centre, 0.0), 0.9 + 0.1 * (ctx.time * 2.0).sin());
    let glow = Shape::Circle { centre, radius: radius + 2.2 };
    ctx.draw_list.decal(glow, DecalStyle::Pool, colour, 0.7 * pulse, 0.0);
    ctx.draw_list.point_light(centre, radius + 5.5, colour, 0.85 * pulse);
    let behind = foot + Vec3::new(0.0, 1.0, -1.2 * radius);
    ctx.draw_list.trail(
        behind,
        behind + Vec3::Y * BEACON_HEIGHT,
        0.85 * radius,
        colour,
        0.5 * pulse,
    );
    for nth in 0..MOTES {
        let ([x, z, _], life) =
            (hash3(nth + 1), (ctx.time * 0.3 + nth as f32 / MOTES as f32).fract());
        let place = foot + Vec3::new(x * radius * 1.3, 0.6 + 5.0 * life, z * radius);
        let size = 0.3 * ramp(0.0, 0.2, life) * ramp(1.0, 0.5, life);
        ctx.draw_list.billboard(Billboard::new(Sprite::Star, place, size, colour * 1.3));
    }
}

/// Draws the ring to stand in, or else the reach of the interact control, with the site's progress.
fn draw_ring(state: &SiteState, progress: f32, colour: Vec3, ctx: &mut ViewContext) {
    let (site, centre) = (&ctx.run.content().sites[state.kind], state.position);
    let ring = site.ring().filter(|_| state.status == SiteStatus::Open);
    let radius = ring.unwrap_or(site.reach());
    let (circle, distance) =
        (Shape::Circle { centre, radius }, centre.distance(ctx.hero_position()));
    let nearness = ramp(radius + 1.0, radius, distance);
    if ring.is_some() || state.status == SiteStatus::Guarded {
        let is_charging = ctx.run.has_crowd_for(state);
        let opacity = 0.75 + 0.25 * nearness * f32::from(is_charging);
        ctx.draw_list.decal(circle, DecalStyle::Charge, colour, opacity, progress);
    } else {
        ctx.draw_list.decal(circle, DecalStyle::Ring, colour, 0.3 + 0.7 * nearness, 1.0);
    }
}

/// Puts a ring in the site's colour under each of its guards, and an arrow over it.
fn mark_guards(state: &SiteState, ctx: &mut ViewContext) {
    let (monsters, colour) = (ctx.run.monsters(), colour_of(state.kind, ctx));
    for serial in &state.guards {
        let Ok(index) = monsters.binary_search_by_key(serial, |it| it.serial) else { continue };
        let (guard, content) = (&monsters[index], ctx.run.content());
        let (_, model, scale) = ctx.models.of(&content.monsters[guard.kind].look, guard.radius);
        let centre = displacement::shown_place(guard, ctx);
        let ring = Shape::Circle { centre, radius: guard.radius + 0.35 };
        ctx.draw_list.decal(ring, DecalStyle::Ring, colour, 0.9, 1.0);
        // An elite has its bar and its name there.
        if guard.affix_effect(content).is_none() {
            let head = ctx.relief.above(centre, model.height * scale * guard.size(content));
            let arrow = Billboard::new(Sprite::Chevron, head + ctx.camera.up() * 0.6, 0.32, colour);
            ctx.draw_list.overlay_billboards.push(arrow);
        }
    }
}

fn draw_moment(
    &(moment, site, centre): &(Moment, Id<Site>, Vec2),
    age: f32,
    ctx: &mut ViewContext,
) -> bool {
    let (progress, colour) = ((age / MOMENT_SECONDS).min(1.0), colour_of(site, ctx));
    let (left, circle) = (ramp(1.0, 0.3, progress), |radius| Shape::Circle { centre, radius });
    match moment {
        Moment::Found => {
            ctx.draw_list.decal(circle(6.0), DecalStyle::Ripple, colour, 0.8, progress);
            ctx.draw_list.column(centre, 0.9 * left, colour, 0.5 * left);
        }
        Moment::Guards => {
            ctx.draw_list.stain(
                centre,
                7.0 * ramp(-0.1, 0.2, progress),
                Stain::Cracks,
                colour,
                progress,
            );
            ctx.draw_list.decal(circle(9.0), DecalStyle::Ripple, colour, 1.0, progress);
        }
        Moment::Ready => {
            ctx.draw_list.decal(circle(7.0), DecalStyle::Ripple, GOLD, 1.0, progress);
            ctx.draw_list.column(centre, 1.4 * left, GOLD, 0.6 * left);
        }
        Moment::Used => {
            ctx.draw_list.decal(circle(8.0), DecalStyle::Rays, colour, 0.9, progress);
            ctx.draw_list.decal(circle(6.0), DecalStyle::Ripple, colour, 1.0, progress);
            ctx.draw_list.column(centre, 1.9 * left, colour, 0.75 * left);
        }
    }
    ctx.draw_list.point_light(centre, 9.0, colour, left);
    age < MOMENT_SECONDS
}
