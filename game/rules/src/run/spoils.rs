//! The one place where monsters leave the run, so that each pays once.

use super::{
    Event, Hero, Moment, Monster, OfferKind, Score,
    horde::{Fate, Horde},
    loot::Loot,
    offer::Dealer,
    orbs::Orbs,
    trade::Trade,
};
use crate::time::ticks;

/// A boss or an elite sheds its XP in this many orbs.
const SHED_PORTIONS: f32 = 10.0;

pub(super) fn gather(
    horde: &mut Horde,
    hero: &Hero,
    orbs: &mut Orbs,
    loot: &mut Loot,
    score: &mut Score,
    moment: &mut Moment,
) {
    for index in horde.notable.clone() {
        if !horde.monsters[index].is_ordinary() {
            shed_xp(&mut horde.monsters[index], orbs, moment);
        }
        let fallen = &horde.monsters[index];
        let (monster, position, facing, worth) =
            (fallen.kind, fallen.position, fallen.facing, fallen.worth);
        let artifact = match fallen.fate {
            None => continue,
            Some(Fate::Killed { artifact }) => artifact,
            Some(Fate::Vanished) => {
                moment.events.push(Event::Despawn { monster });
                continue;
            }
        };
        let definition = &moment.content.monsters[monster];
        orbs.drop_at(position, (fallen.xp(moment.content) - fallen.xp_shed).into());
        moment.events.push(Event::Kill {
            monster,
            position,
            facing,
            size: fallen.size(moment.content),
            artifact,
        });
        if fallen.lair.is_none() {
            score.earn(fallen.score(moment.content), hero, horde, moment);
        }
        if let Some((affix, elites)) = fallen.affix.zip(moment.content.rules.elites.as_ref()) {
            if !fallen.is_unpaid {
                loot.drop_at(position, moment);
            }
            horde.leave(
                &elites.affixes[usize::from(affix)].aftermath,
                monster,
                position,
                true,
                moment,
            );
        }
        horde.leave(&definition.aftermath, monster, position, worth > 0, moment);
    }
}

/// Comes after [`gather`], so that the bounty holds this tick's kills too.
pub(super) fn reward_bosses(
    horde: &Horde,
    hero: &Hero,
    score: &mut Score,
    dealer: &mut Dealer,
    trade: &mut Trade,
    can_win: bool,
    moment: &mut Moment,
) {
    for boss in horde.bosses().filter(|boss| matches!(boss.fate, Some(Fate::Killed { .. }))) {
        let (definition, chest) =
            (&moment.content.monsters[boss.kind], &moment.content.rules.chest);
        let (Some(lair), Some(traits)) = (&boss.lair, &definition.boss) else { continue };
        let reward = score.claim_bounty(boss.score(moment.content), hero, moment);
        moment.events.push(Event::BossDefeat { monster: boss.kind, reward });
        if !boss.is_unpaid {
            let is_quick =
                lair.first_hit.is_some_and(|first| moment.now - first < ticks(chest.quick));
            (0..if is_quick { chest.quick_upgrades } else { chest.upgrades })
                .for_each(|_| dealer.owe(OfferKind::Chest));
            dealer.owe(OfferKind::Blessing);
            trade.invite(lair.altar, hero, moment);
        }
        if can_win && traits.is_final && score.at_victory.is_none() {
            score.at_victory = Some(score.points());
            dealer.owe(OfferKind::Ending);
        }
    }
}

fn shed_xp(monster: &mut Monster, orbs: &mut Orbs, moment: &Moment) {
    let whole = monster.xp(moment.content);
    let lost = ((1.0 - monster.hp / monster.max_hp) * SHED_PORTIONS).floor() / SHED_PORTIONS;
    let due = ((whole as f32 * moment.content.rules.bosses.shed_xp * lost).round() as u32)
        .clamp(monster.xp_shed, whole);
    orbs.drop_at(monster.position, (due - monster.xp_shed).into());
    monster.xp_shed = due;
}
