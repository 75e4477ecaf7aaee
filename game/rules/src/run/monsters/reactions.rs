//! Monsters' reactions: healing, shielding, summoning and rising again.

use super::{Horde, monster::Removal};
use crate::{
    content::{Content, Id, Item, Reaction, Trigger, load::number},
    geometry::Shape,
    run::{
        Event, Hero, Monster,
        combat::{cooldown::Cooldown, status::AppliedEffect},
        situation::Situation,
        tick::TickContext,
    },
    time::at_least_one_tick,
};
use glam::Vec2;

/// The most reactions of one tick that reach beyond their own monster, so that a crowd of healers
/// can't hang the game. The other timers wait.
const MAX_AREA_REACTIONS: u32 = 32;

#[derive(Clone, Debug, Default)]
pub(crate) struct ReactionState {
    /// One for each of the monster's reactions, once it has been looked at.
    pub(crate) cooldowns: Vec<Cooldown>,
    pub(crate) shield: f32,
    /// Whether the shield has been used up since the monster last reacted.
    pub(crate) is_shield_broken: bool,
}

impl ReactionState {
    /// Returns the part of the damage that the shield takes.
    pub(super) fn absorb(&mut self, damage: f32) -> f32 {
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        self.is_shield_broken |= absorbed > 0.0 && self.shield <= 0.0;
        absorbed
    }
}

impl Monster {
    pub fn shield(&self) -> f32 {
        self.reactions.as_ref().map_or(0.0, |state| state.shield)
    }

    fn is_triggered(&self, reaction: &Reaction, cooldown: &Cooldown, ctx: &TickContext) -> bool {
        let is_alive = self.removal.is_none();
        match reaction.trigger {
            Trigger::Timer { .. } => {
                is_alive
                    && ctx.now >= cooldown.timer.max(self.risen)
                    && !self.is_stunned(ctx.content)
            }
            Trigger::Start => is_alive,
            Trigger::Hurt => is_alive && self.last_hit == Some(ctx.now),
            Trigger::ShieldBreak => {
                is_alive && self.reactions.as_ref().is_some_and(|it| it.is_shield_broken)
            }
            Trigger::AboutToDie => matches!(self.removal, Some(Removal::Killed { .. })),
            _ => false,
        }
    }

    /// How much tougher the monster is than its kind.
    fn toughness(&self, content: &Content) -> f32 {
        self.max_hp / content.monsters[self.kind].hp
    }
}

impl Horde {
    /// Lets each monster react. Returns the items that were dropped, each with its place.
    pub(crate) fn react(
        &mut self,
        hero: &Hero,
        level: u32,
        ctx: &mut TickContext,
    ) -> Vec<(Id<Item>, Vec2)> {
        let (content, mut drops, mut budget) = (ctx.content, Vec::new(), MAX_AREA_REACTIONS);
        if content.monsters.iter().all(|(_, kind)| kind.reactions.is_empty()) {
            return drops;
        }
        let situation = Situation::new(hero, level, ctx.now, content);
        for index in 0..self.monsters.len() {
            let reactions = &content.monsters[self.monsters[index].kind].reactions;
            if reactions.is_empty() || self.monsters[index].is_dummy {
                continue;
            }
            for (nth, reaction) in reactions.iter().enumerate() {
                let is_area = reaction.radius > 0.0;
                if (!is_area || budget > 0) && self.try_reaction(index, nth, &situation, ctx) {
                    budget -= u32::from(is_area);
                    self.carry_out(index, nth, ctx);
                    let place = self.monsters[index].position;
                    drops.extend(reaction.payload.drops.iter().map(|item| (item.id(), place)));
                }
            }
            self.monsters[index].reactions.get_or_insert_default().is_shield_broken = false;
        }
        drops
    }

    /// Returns whether a reaction acts now, and if so starts its cooldown.
    fn try_reaction(
        &mut self,
        index: usize,
        nth: usize,
        situation: &Situation,
        ctx: &mut TickContext,
    ) -> bool {
        let monster = &mut self.monsters[index];
        let reactions = &ctx.content.monsters[monster.kind].reactions;
        let cooldowns = &mut monster.reactions.get_or_insert_default().cooldowns;
        cooldowns.resize(reactions.len(), Cooldown::default());
        let (reaction, mut cooldown) = (&reactions[nth], cooldowns[nth]);
        if !monster.is_triggered(reaction, &cooldown, ctx)
            || cooldown.stock_left(reaction.limit(), ctx.now) == 0
            || reaction
                .condition
                .as_ref()
                .is_some_and(|it| !situation.meets_for_monster(it, monster))
        {
            return false;
        }
        let acts = reaction.chance >= 1.0 || ctx.rng.chance(reaction.chance);
        if let Trigger::Timer { period } = &reaction.trigger {
            cooldown.timer = ctx.now + at_least_one_tick(period.at(1));
        }
        if acts || matches!(reaction.trigger, Trigger::Start) {
            cooldown.spend(reaction.limit(), ctx.now);
        }
        monster.reactions.get_or_insert_default().cooldowns[nth] = cooldown;
        acts
    }

    fn carry_out(&mut self, index: usize, nth: usize, ctx: &mut TickContext) {
        let (content, monster) = (ctx.content, &mut self.monsters[index]);
        let Reaction { radius, ref payload, .. } = content.monsters[monster.kind].reactions[nth];
        let (kind, position, toughness) =
            (monster.kind, monster.position, monster.toughness(content));
        let applied = |effect| AppliedEffect { effect, level: 1, owner: None };
        ctx.events.push(Event::MonsterReaction { monster: kind, reaction: nth, position });
        if monster.removal.is_some() && payload.revive.at(1) > 0.0 {
            (monster.removal, monster.hp) =
                (None, (monster.max_hp * payload.revive.at(1)).max(f32::MIN_POSITIVE));
        }
        if payload.resets_timers {
            monster.ready.clear();
        }
        payload
            .bearer_effects
            .iter()
            .for_each(|it| monster.apply_ambient_effect(applied(it.id()), 1.0, ctx));
        // What was summoned summons nothing itself, or the horde would grow without end.
        if let Some(brood) = payload.summons.as_ref().filter(|_| monster.worth > 0) {
            self.queue_brood(brood, kind, position);
        }
        let recipients = if radius > 0.0 {
            self.touching(Shape::Circle { centre: position, radius }).collect()
        } else {
            vec![index]
        };
        for index in recipients {
            let monster = &mut self.monsters[index];
            if monster.removal.is_some() {
                continue;
            }
            let healing =
                payload.heal.at(1) * toughness + payload.heal_share.at(1) * monster.max_hp;
            monster.hp = (monster.hp + healing).min(monster.max_hp);
            let shield = (payload.raised_shield(1, monster.shield() / toughness) * toughness)
                .min(number::MAX);
            if shield > monster.shield() {
                monster.reactions.get_or_insert_default().shield = shield;
            }
            payload
                .effects
                .iter()
                .for_each(|it| monster.apply_ambient_effect(applied(it.id()), 1.0, ctx));
        }
    }
}
