//! The one place where monsters leave the run, so that each pays once.

use super::{
    Event, Hero, Moment, Monster, Score,
    horde::{Fate, Horde},
    orbs::Orbs,
};

/// A boss sheds its XP in this many orbs.
const SHED_PORTIONS: f32 = 10.0;

pub(super) fn gather(
    horde: &mut Horde,
    hero: &Hero,
    orbs: &mut Orbs,
    score: &mut Score,
    moment: &mut Moment,
) {
    for boss in horde.bosses_mut() {
        shed_xp(boss, orbs, moment);
    }
    for fallen in horde.monsters.iter().filter(|monster| monster.fate.is_some()) {
        let (monster, position, facing) = (fallen.kind, fallen.position, fallen.facing);
        let Some(Fate::Killed { artifact }) = fallen.fate else {
            moment.events.push(Event::Despawn { monster });
            continue;
        };
        let definition = &moment.content.monsters[monster];
        let shed = fallen.lair.as_ref().map_or(0, |lair| lair.xp_shed);
        orbs.drop_at(position, (definition.xp - shed).into());
        moment.events.push(Event::Kill { monster, position, facing, artifact });
        if fallen.lair.is_none() {
            score.earn(definition.score, hero, horde, moment);
        }
    }
    // Bosses come last, so that the bounty holds this tick's kills too.
    for boss in horde.bosses().filter(|boss| boss.fate.is_some()) {
        let reward = score.claim_bounty(moment.content.monsters[boss.kind].score, hero, moment);
        moment.events.push(Event::BossDefeat { monster: boss.kind, reward });
    }
    horde.remove_fallen();
}

fn shed_xp(boss: &mut Monster, orbs: &mut Orbs, moment: &Moment) {
    let Some(lair) = &mut boss.lair else { return };
    let to_shed =
        moment.content.monsters[boss.kind].xp as f32 * moment.content.rules.bosses.shed_xp;
    let lost = ((1.0 - boss.hp / boss.max_hp) * SHED_PORTIONS).floor() / SHED_PORTIONS;
    let due = ((to_shed * lost).round() as u32).max(lair.xp_shed);
    orbs.drop_at(boss.position, (due - lair.xp_shed).into());
    lair.xp_shed = due;
}
