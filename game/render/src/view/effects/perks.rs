//! Shows the modifiers of mutations, blessings and the hero's rule as they act: a mote for each that
//! counts now, a mark on a victim that one counted against, and the life that a hit steals.

use super::timed::TimedEffects;
use crate::{
    draw_list::{Billboard, Sprite},
    maths::ramp,
    palette::{HEALING, PALE},
    view::{
        actors::{displacement, dodge},
        context::ViewContext,
    },
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{Colour, Content, Owner, Stat},
    run::{Event, HitCause},
};
use std::f32::consts::{PI, TAU};

/// The radius of the motes' orbit, in metres, and their speed, in radians a second.
const ORBIT_RADIUS: f32 = 1.6;
const ORBIT_SPEED: f32 = 1.7;
/// How long a mote takes to come or go, in seconds. A condition may change in every tick, and its mote
/// mustn't flicker.
const MOTE_FADE_SECONDS: f32 = 0.35;
/// A mote is about two thirds of its full size when its modifier counts this many times.
const LARGE_COUNT: f32 = 8.0;
/// The durations of a mark and of a stolen drop's flight, in seconds, and the most of each at a time.
const MARK_SECONDS: f32 = 0.4;
const DROP_SECONDS: f32 = 0.45;
const MAX_MARKS: usize = 2;
const MAX_DROPS: usize = 2;

/// Returns the colour in which an owner's modifiers show. A mutation that gives none has that of its
/// first attack.
pub(super) fn colour_of(owner: Owner, content: &Content) -> Vec3 {
    let own = match owner {
        Owner::Mutation(id) => Some(content.mutations[id].colour)
            .filter(|it| *it != Colour::default())
            .or(owner.attacks(content).first().map(|it| it.look.colour)),
        Owner::Effect(id) => content.effects[id].colour,
        _ => None,
    };
    own.map_or(PALE, |colour| colour.0.into())
}

#[derive(Default)]
pub(crate) struct PerkView {
    /// The size of each perk's mote, from 0 to 1.
    motes: Vec<(Owner, f32)>,
    marks: TimedEffects<(Vec2, Vec3)>,
    drops: TimedEffects<Vec2>,
}

impl PerkView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        ctx.events.iter().for_each(|event| self.handle_event(event, ctx));
        self.update_motes(ctx);
        let opacity = ctx.accessibility.effect_opacity;
        for (nth, &(owner, size)) in self.motes.iter().enumerate().filter(|(_, it)| it.1 > 0.0) {
            draw_mote(nth, size, colour_of(owner, ctx.run.content()), ctx);
        }
        self.marks.draw(ctx, |&(victim, colour), age, ctx| {
            let progress = (age / MARK_SECONDS).min(1.0);
            let place = ctx.relief.above(displacement::displaced(victim, ctx), 1.0);
            let mark = Billboard::new(Sprite::Star, place, 0.6 * ramp(1.0, 0.2, progress), colour);
            ctx.draw_list.overlay_billboards.push(mark.rotated(PI / 4.0).with_opacity(opacity));
            age < MARK_SECONDS
        });
        self.drops.draw(ctx, |&victim, age, ctx| {
            let hero = ctx.hero_position();
            let at = |age: f32| {
                let share = (age / DROP_SECONDS).clamp(0.0, 1.0);
                ctx.relief.above(victim.lerp(hero, share * share), 1.0 + 1.6 * (share * PI).sin())
            };
            ctx.draw_list.trail(at(age), at(age - 0.1), 0.17, HEALING, 0.8 * opacity);
            let drop = Billboard::new(Sprite::Drop, at(age), 0.16, HEALING);
            ctx.draw_list.overlay_billboards.push(drop.with_opacity(opacity));
            age < DROP_SECONDS
        });
    }

    fn handle_event(&mut self, event: &Event, ctx: &ViewContext) {
        let content = ctx.run.content();
        match *event {
            Event::BonusHit { owner, position } => {
                if owner.modifiers(content).iter().any(|it| it.stat == Stat::Lifesteal) {
                    self.steal(position);
                } else if self.marks.has_turn(MAX_MARKS, MARK_SECONDS) {
                    self.marks.add((position, colour_of(owner, content)));
                }
            }
            Event::MonsterHit { position, cause: HitCause::Blow { .. }, .. }
                if ctx.run.hero().stats.lifesteal > 0.0 =>
            {
                self.steal(position);
            }
            _ => {}
        }
    }

    fn steal(&mut self, victim: Vec2) {
        if self.drops.has_turn(MAX_DROPS, DROP_SECONDS) {
            self.drops.add(victim);
        }
    }

    fn update_motes(&mut self, ctx: &ViewContext) {
        let run = ctx.run;
        let perks = [Owner::Hero(run.hero().kind)]
            .into_iter()
            .chain(run.blessings().iter().map(|it| Owner::Effect(*it)))
            .chain(run.mutations().iter().map(|it| Owner::Mutation(*it)));
        self.motes.retain(|(owner, _)| perks.clone().any(|it| it == *owner));
        for owner in perks {
            let status = run.perk_status(owner);
            let wanted = match status.count.filter(|count| *count > 0.0) {
                _ if ctx.is_fight_over() => 0.0,
                Some(count) => 1.0 - 0.55 * (-count / LARGE_COUNT).exp(),
                None => 0.75 * f32::from(status.is_active),
            };
            let step = ctx.clock.seconds / MOTE_FADE_SECONDS;
            match self.motes.iter_mut().find(|(known, _)| *known == owner) {
                Some((_, size)) => *size += (wanted - *size).clamp(-step, step),
                None if wanted > 0.0 => self.motes.push((owner, wanted.min(step))),
                None => {}
            }
        }
    }
}

/// Draws a star that circles the hero. The golden angle spreads any number of them about evenly.
fn draw_mote(nth: usize, size: f32, colour: Vec3, ctx: &mut ViewContext) {
    let (hero, feet, opacity) =
        (ctx.hero_position(), dodge::height(ctx), ctx.accessibility.effect_opacity);
    let angle = ctx.time * ORBIT_SPEED + nth as f32 * TAU * 0.382;
    let at =
        |angle: f32| ctx.relief.above(hero + Vec2::from_angle(angle) * ORBIT_RADIUS, feet + 0.9);
    let trail = Billboard::new(Sprite::Stroke, at(angle), 0.2 * size, colour);
    let star = Billboard::new(Sprite::Star, at(angle), 0.4 * size, colour);
    let parts = [trail.trailing_to(at(angle - 0.7 * size)).with_opacity(0.7), star];
    ctx.draw_list.overlay_billboards.extend(parts.map(|it| it.with_opacity(opacity)));
}
