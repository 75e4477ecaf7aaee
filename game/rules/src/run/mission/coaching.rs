//! What lets a stage teach the perfect dodge: held fire, and a cue.

use super::{Field, Mission};
use crate::{
    content::Action,
    run::{Event, Hero, Moment, Phase, horde::Horde},
    time::{Tick, seconds},
};

impl Mission {
    /// Prepares the coming tick.
    pub(super) fn coach(&mut self, field: &mut Field, moment: &mut Moment) {
        let stage = self.definition(moment.content);
        if stage.holds_fire {
            let timers = field.build.owned.iter_mut().flat_map(|owned| &mut owned.ready);
            timers.for_each(|ready| *ready = (*ready).max(moment.now + 2));
        }
        let speed = stage.cue_speed;
        let chance =
            (speed > 0.0).then(|| perfect_chance(field.hero, field.horde, moment)).flatten();
        if let Some(left) = chance.filter(|_| !self.is_cueing) {
            moment.events.push(Event::SlowMotion { speed, seconds: seconds(left) / speed });
        }
        self.is_cueing = chance.is_some();
    }
}

/// For how many of the coming ticks a dodge would be perfect, if it would be in the next.
fn perfect_chance(hero: &Hero, horde: &Horde, moment: &Moment) -> Option<Tick> {
    let window = moment.content.rules.perfect_dodge.window_ticks;
    let chances = horde.monsters.iter().filter_map(|monster| {
        let assault = monster.assault.as_ref().filter(|it| it.phase == Phase::WindUp)?;
        let action = &moment.content.monsters[monster.kind].attacks[assault.pattern].action;
        let lands_at_once = !matches!(action, Action::Shot { .. } | Action::Charge { .. });
        let left = assault.ends.saturating_sub(moment.now);
        let would_hit = assault.shapes().any(|shape| shape.contains(hero.position));
        (lands_at_once && would_hit && left <= window + 1).then_some(left)
    });
    let can_dodge =
        hero.dodge.is_none() && hero.mana >= hero.stats.dodge_cost && hero.is_exposed(moment);
    chances.min().filter(|_| can_dodge)
}
