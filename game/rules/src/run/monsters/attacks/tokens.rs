//! Turns to attack. However large the crowd, its blows land on beats and its shots come in
//! volleys, so that each can be read, and a dodge at random is rarely perfect.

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
    pub(crate) fn forget_past(&mut self, now: Tick, rules: &HordeRules) {
        self.beats.retain(|turn| turn.lands + ticks(rules.beat) > now);
        self.volleys.retain(|turn| turn.lands + ticks(rules.volley) > now);
    }

    /// Whether a wind-up that starts now would join a turn that has room, or stand clear of all.
    pub(crate) fn admits(
        &self,
        pattern: &Pattern,
        now: Tick,
        alive: usize,
        rules: &HordeRules,
    ) -> bool {
        let (turns, apart, room) = if is_shot(pattern) {
            (&self.volleys, rules.volley, rules.volley_size)
        } else {
            (&self.beats, rules.beat, 1 + alive as u32 / rules.alive_per_attacker)
        };
        let lands = now + at_least_one_tick(pattern.windup);
        turns.iter().all(|turn| match turn.lands.abs_diff(lands) {
            0 => turn.attackers < room,
            between => between >= ticks(apart),
        })
    }

    pub(crate) fn book(&mut self, pattern: &Pattern, now: Tick) {
        let turns = if is_shot(pattern) { &mut self.volleys } else { &mut self.beats };
        let lands = now + at_least_one_tick(pattern.windup);
        match turns.iter_mut().find(|turn| turn.lands == lands) {
            Some(turn) => turn.attackers += 1,
            None => turns.push(TokenGroup { lands, attackers: 1 }),
        }
    }
}
