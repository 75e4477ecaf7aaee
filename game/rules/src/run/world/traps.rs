//! Traps. Each strikes on a rhythm that follows from the clock and its place, so they have no state.

use crate::{
    content::{Content, Id, Locomotion, Trap},
    geometry::{Shape, on_screen},
    layout::Layout,
    run::{
        Event, Hero, HitCause,
        combat::{
            damage::DamageRoll,
            hits::{Hit, HitSource},
        },
        monsters::Horde,
        tick::TickContext,
    },
    time::{Tick, at_least_one_tick},
};

/// The ticks by which a trap lags one that lies a metre up or to the left, so that a row ripples.
const LAG: f32 = 6.0;
/// The share of a trap's damage that an elite takes.
const ELITE_SHARE: f32 = 0.2;

/// One trap at one moment.
#[derive(Clone, Copy, Debug)]
pub struct TrapView {
    pub kind: Id<Trap>,
    /// What it hits, which is also its telegraph.
    pub shape: Shape,
    /// The ticks until it strikes. At 0, it does so in the coming tick.
    pub strikes_in: Tick,
    /// The ticks for which its telegraph shows, and those from one strike to the next.
    pub windup: Tick,
    pub period: Tick,
}

impl TrapView {
    pub fn is_winding_up(&self) -> bool {
        self.strikes_in < self.windup
    }
}

pub(crate) fn traps_at<'a>(
    now: Tick,
    layout: &'a Layout,
    content: &'a Content,
) -> impl Iterator<Item = TrapView> {
    layout.traps.iter().map(move |&(kind, centre)| {
        let Trap { radius, period, windup, .. } = content.traps[kind];
        let (period, windup) = (at_least_one_tick(period), at_least_one_tick(windup));
        let lag = ((centre.element_sum() * LAG) as i64).rem_euclid(period.into()) as Tick;
        // None strikes before it has had the time to wind up.
        let first = windup + lag;
        let strikes_in =
            first.checked_sub(now).unwrap_or_else(|| period - 1 - (now - first - 1) % period);
        TrapView { kind, shape: Shape::Circle { centre, radius }, strikes_in, windup, period }
    })
}

/// Lets the traps that are due strike the monsters, and returns their hits on the hero.
pub(crate) fn spring_traps(
    layout: &Layout,
    hero: &Hero,
    horde: &mut Horde,
    ctx: &mut TickContext,
) -> Vec<Hit> {
    let mut hits = Vec::new();
    for TrapView { kind: trap, shape, strikes_in, windup, .. } in
        traps_at(ctx.now, layout, ctx.content)
    {
        let (definition, position) = (&ctx.content.traps[trap], shape.origin());
        let is_near = on_screen(hero.position, position);
        if strikes_in + 1 == windup && is_near {
            ctx.events.push(Event::TrapWindUp { trap, position });
        }
        if strikes_in > 0 {
            continue;
        }
        ctx.events.extend(is_near.then_some(Event::TrapStrike { trap, position }));
        hits.extend(hero.contact(|place| shape.contains(place), ctx).map(|target| Hit {
            source: HitSource::Trap(trap),
            attacker: None,
            damage: definition.damage * hero.stats.max_hp,
            target,
            allows_perfect_dodge: true,
        }));
        for index in horde.touching(shape) {
            let monster = &mut horde.monsters[index];
            let share =
                definition.monster_damage * if monster.is_ordinary() { 1.0 } else { ELITE_SHARE };
            if share > 0.0 && !monster.is_boss() && monster.locomotion == Locomotion::Walk {
                monster.take_damage(
                    DamageRoll::unmitigated(monster.max_hp * share),
                    HitCause::Other,
                    ctx,
                );
            }
        }
    }
    hits
}
