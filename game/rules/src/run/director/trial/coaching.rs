//! Tutorial aids for teaching the perfect dodge: holding the hero's fire, and a slow motion cue.

use super::TrialState;
use crate::{
    content::Action,
    run::{
        AttackPhase, Event, Hero, director::DirectorContext, monsters::Horde, tick::TickContext,
    },
    time::{Tick, seconds},
};

impl TrialState {
    /// Applies the aids for the coming tick.
    pub(super) fn coach(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) {
        let stage = self.definition(ctx.content);
        if stage.holds_fire {
            let timers = parts.player.build.owned.iter_mut().flat_map(|owned| &mut owned.ready);
            timers.for_each(|ready| *ready = (*ready).max(ctx.now + 2));
        }
        let speed = stage.cue_speed;
        let chance =
            (speed > 0.0).then(|| perfect_chance(&parts.player.hero, parts.horde, ctx)).flatten();
        if let Some(left) = chance.filter(|_| !self.is_cueing) {
            ctx.events.push(Event::SlowMotion { speed, seconds: seconds(left) / speed });
        }
        self.is_cueing = chance.is_some();
    }
}

/// If a dodge in the next tick would be perfect, returns for how many ticks that stays true.
fn perfect_chance(hero: &Hero, horde: &Horde, ctx: &TickContext) -> Option<Tick> {
    let window = hero.dodge_profile(ctx.content).window;
    let chances = horde.monsters.iter().filter_map(|monster| {
        let attack = monster.attack.as_ref().filter(|it| it.phase == AttackPhase::WindUp)?;
        let action = &ctx.content.monsters[monster.kind].attacks[attack.pattern].action;
        let lands_at_once = !matches!(action, Action::Shot { .. } | Action::Charge { .. });
        let left = attack.ends.saturating_sub(ctx.now);
        let would_hit = attack.shapes().any(|shape| shape.contains(hero.position));
        (lands_at_once && would_hit && left <= window + 1).then_some(left)
    });
    let can_dodge =
        hero.dodge.is_none() && hero.can_dodge(ctx.now, ctx.content) && hero.is_exposed(ctx);
    chances.min().filter(|_| can_dodge)
}
