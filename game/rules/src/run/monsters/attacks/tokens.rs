//! Attack tokens. However large the crowd, melee hits land on beats and shots come in volleys, so
//! that the player can read each one and a random dodge is rarely perfect.

use crate::{
    content::{Action, HordeRules, Pattern},
    time::{Tick, at_least_one_tick, ticks},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct AttackTokens {
    pub(crate) beats: Vec<TokenGroup>,
    pub(crate) volleys: Vec<TokenGroup>,
}

#[derive(Clone, Debug)]
pub(crate) struct TokenGroup {
    pub(crate) lands: Tick,
    pub(crate) attackers: u32,
}

fn is_shot(pattern: &Pattern) -> bool {
    matches!(pattern.action, Action::Shot { .. })
}

impl AttackTokens {
    pub(crate) fn drop_expired(&mut self, now: Tick, rules: &HordeRules) {
        self.beats.retain(|group| group.lands + ticks(rules.beat) > now);
        self.volleys.retain(|group| group.lands + ticks(rules.volley) > now);
    }

    /// Whether a wind-up that starts now would join a group that has room, or land well apart from
    /// all groups.
    pub(crate) fn is_available(
        &self,
        pattern: &Pattern,
        now: Tick,
        alive: usize,
        rules: &HordeRules,
    ) -> bool {
        let (groups, apart, room) = if is_shot(pattern) {
            (&self.volleys, rules.volley, rules.volley_size)
        } else {
            (&self.beats, rules.beat, 1 + alive as u32 / rules.alive_per_attacker)
        };
        let lands = now + at_least_one_tick(pattern.windup);
        groups.iter().all(|group| match group.lands.abs_diff(lands) {
            0 => group.attackers < room,
            between => between >= ticks(apart),
        })
    }

    pub(crate) fn reserve(&mut self, pattern: &Pattern, now: Tick) {
        let groups = if is_shot(pattern) { &mut self.volleys } else { &mut self.beats };
        let lands = now + at_least_one_tick(pattern.windup);
        match groups.iter_mut().find(|group| group.lands == lands) {
            Some(group) => group.attackers += 1,
            None => groups.push(TokenGroup { lands, attackers: 1 }),
        }
    }
}
