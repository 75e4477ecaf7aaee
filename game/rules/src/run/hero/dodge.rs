//! Starting a dodge, and travelling it.

use super::Hero;
use crate::{
    run::{Event, Input, Moment},
    time::{Tick, at_least_one_tick, ticks},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dodge {
    pub began: Tick,
    pub(crate) origin: Vec2,
    pub is_perfect: bool,
    direction: Vec2,
    pub(super) cost: f32,
}

impl Dodge {
    /// This tick's movement. It starts at three times the speed at which it ends.
    pub(super) fn step(&self, moment: &Moment) -> Vec2 {
        let rules = &moment.content.rules.dodge;
        let length = at_least_one_tick(rules.duration) as f32;
        let progress = ((moment.now - self.began) as f32 + 0.5) / length;
        self.direction * rules.distance * (1.5 - progress) / length
    }

    pub(super) fn is_invulnerable(&self, moment: &Moment) -> bool {
        moment.now - self.began < ticks(moment.content.rules.dodge.invulnerable)
    }

    pub(super) fn can_become_perfect(&self, moment: &Moment) -> bool {
        !self.is_perfect
            && moment.now - self.began <= moment.content.rules.perfect_dodge.window_ticks
    }
}

impl Hero {
    /// Ends a finished dodge, and starts one for a press that is still fresh.
    pub(super) fn update_dodge(&mut self, input: Input, moment: &mut Moment) {
        let (now, rules, cost) = (moment.now, &moment.content.rules.dodge, self.stats.dodge_cost);
        self.dodge.take_if(|dodge| now - dodge.began >= at_least_one_tick(rules.duration));
        let can_pay = self.mana >= cost;
        if input.dodge {
            self.press_expires = Some(now + rules.buffer_ticks);
            moment.events.extend((!can_pay).then_some(Event::DodgeRefused));
        }
        self.press_expires.take_if(|expires| *expires < now);
        if can_pay && self.dodge.is_none() && self.press_expires.take().is_some() {
            let direction = input.movement.normalize_or(self.facing);
            self.dodge = Some(Dodge {
                began: now,
                origin: self.position,
                is_perfect: false,
                direction,
                cost,
            });
            self.facing = direction;
            self.mana -= cost;
            moment.events.push(Event::Dodge);
        }
    }
}
