//! Rewards for kills. Every removed monster passes through here, so that each pays exactly once.

use crate::{
    run::{
        Event, Monster, OfferKind,
        monsters::{Horde, monster::Removal},
        player::Player,
        tick::TickContext,
        world::{
            World,
            obstacles::{Body, Obstacles},
            orbs::Orbs,
        },
    },
    time::ticks,
};
use glam::Vec2;

/// A boss or an elite drops XP in this many portions as it loses HP.
const SHED_PORTIONS: f32 = 10.0;

pub(crate) fn reward_kills(
    horde: &mut Horde,
    player: &mut Player,
    world: &mut World,
    obstacles: &Obstacles,
    ctx: &mut TickContext,
) {
    let (Player { hero, score, .. }, World { orbs, loot, .. }) = (player, world);
    for index in horde.notable.clone() {
        if !horde.monsters[index].is_ordinary() {
            shed_xp(&mut horde.monsters[index], orbs, obstacles, ctx);
        }
        let dead = &horde.monsters[index];
        let (monster, position, facing, worth) =
            (dead.kind, dead.position, dead.facing, dead.worth);
        let owner = match dead.removal {
            None => continue,
            Some(Removal::Killed { owner }) => owner,
            Some(Removal::Despawned) => {
                ctx.events.push(Event::Despawn { monster });
                continue;
            }
        };
        let definition = &ctx.content.monsters[monster];
        let (ground, returns) =
            (ground_under(dead, obstacles), definition.steals.as_ref().map(|it| it.returns));
        let stolen =
            returns.map_or(0, |it| (horde.stolen_xp(dead.serial) as f64 * f64::from(it)) as u64);
        orbs.drop_at(ground, u64::from(dead.xp(ctx.content) - dead.xp_shed));
        // If it lay still, the next thief would multiply it again.
        orbs.send_from(ground, stolen);
        ctx.events.push(Event::Kill {
            monster,
            position,
            facing,
            size: dead.size(ctx.content),
            is_elite: dead.affix.is_some(),
            owner,
        });
        if !dead.is_boss() {
            score.earn(dead.score(ctx.content), hero, horde, ctx);
        }
        if let Some((affix, elites)) = dead.affix.zip(ctx.content.rules.elites.as_ref()) {
            if !dead.is_unpaid {
                loot.drop_from_elite(ground, hero.stats.luck, ctx);
            }
            horde.queue_aftermath(
                &elites.affixes[usize::from(affix)].aftermath,
                monster,
                ground,
                true,
                ctx,
            );
        }
        horde.queue_aftermath(&definition.aftermath, monster, ground, worth > 0, ctx);
    }
}

/// Rewards boss kills. It runs after [`reward_kills`], so that the bounty includes this tick's
/// kills.
pub(crate) fn reward_bosses(
    horde: &Horde,
    player: &mut Player,
    can_win: bool,
    ctx: &mut TickContext,
) {
    let Player { hero, build, score, offers, trade, .. } = player;
    for boss in horde.bosses().filter(|boss| matches!(boss.removal, Some(Removal::Killed { .. }))) {
        let (definition, chest) = (&ctx.content.monsters[boss.kind], &ctx.content.rules.chest);
        let (Some(boss_state), Some(traits)) = (&boss.boss_state, &definition.boss) else {
            continue;
        };
        let reward =
            score.claim_bounty(boss.score(ctx.content), boss_state.reward_factor, hero, ctx);
        ctx.events.push(Event::BossDefeat { monster: boss.kind, reward });
        if !boss.is_unpaid {
            let is_quick =
                boss_state.first_hit.is_some_and(|first| ctx.now - first < ticks(chest.quick));
            (0..if is_quick { chest.quick_upgrades } else { chest.upgrades })
                .for_each(|_| offers.enqueue(OfferKind::Chest));
            let mutations = ctx.content.rules.mutations.as_ref().map_or(0, |rules| rules.chest);
            (0..mutations).for_each(|_| offers.enqueue(OfferKind::Mutation));
            offers.enqueue(OfferKind::Blessing);
            trade.spawn_merchant(boss_state.altar, hero, build, ctx);
        }
        if can_win && traits.is_final && score.at_victory.is_none() {
            score.at_victory = Some(score.points());
            offers.enqueue(OfferKind::Ending);
        }
    }
}

/// Returns where a monster's loot falls. A flier may be over a wall.
fn ground_under(monster: &Monster, obstacles: &Obstacles) -> Vec2 {
    match monster.body().flies {
        true => obstacles.nearest_free(monster.position, Body::walker(monster.radius)),
        false => monster.position,
    }
}

fn shed_xp(monster: &mut Monster, orbs: &mut Orbs, obstacles: &Obstacles, ctx: &TickContext) {
    let whole = monster.xp(ctx.content);
    let lost = ((1.0 - monster.hp / monster.max_hp) * SHED_PORTIONS).floor() / SHED_PORTIONS;
    let due = ((whole as f32 * ctx.content.rules.bosses.shed_xp * lost).round() as u32)
        .clamp(monster.xp_shed, whole);
    if due > monster.xp_shed {
        orbs.drop_at(ground_under(monster, obstacles), (due - monster.xp_shed).into());
    }
    monster.xp_shed = due;
}
