//! When and where bosses rise.

use super::{
    Event, Hero, Moment, Monster,
    horde::{Fate, Horde},
    obstacles::Obstacles,
    retune::Remap,
};
use crate::{
    arena::Arena,
    content::{self, Content, Hardship, Id, load::number::LARGEST},
    time::{Tick, ticks},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Altars {
    summons: Vec<Summons>,
}

/// A boss that is yet to come.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Summons {
    boss: Id<content::Monster>,
    due: Tick,
    hp_factor: f32,
    damage_factor: f32,
    altar: Option<Vec2>,
}

impl Altars {
    pub(super) fn new(content: &Content, arena: &Arena) -> Self {
        let summon = |(boss, monster): (_, &content::Monster)| {
            let due = ticks(monster.boss.as_ref()?.appears);
            Some(Summons { boss, due, hp_factor: 1.0, damage_factor: 1.0, altar: None })
        };
        let natives = content.monsters.iter().filter(|(_, it)| it.spawn.arenas.allows(&arena.id));
        Self { summons: natives.filter_map(summon).collect() }
    }

    /// Forgoes the bosses that were due before a tick.
    pub(super) fn pass_over(&mut self, now: Tick, content: &Content) {
        self.summons.retain_mut(|summons| {
            while summons.due < now {
                summons.altar = None;
                if !summons.defer(content) {
                    return false;
                }
            }
            true
        });
    }

    /// A boss whose times have changed is summoned anew, as is a new one.
    pub(super) fn retune(&mut self, arena: &Arena, map: &Remap, now: Tick) {
        let times = |monster: &content::Monster| {
            let boss = monster.boss.as_ref().filter(|_| monster.spawn.arenas.allows(&arena.id));
            boss.map(|it| (it.appears, it.returns))
        };
        let is_unchanged = |id| {
            let old = map.old.monsters.find(map.new.monsters.name(id));
            old.is_some_and(|old| times(&map.old.monsters[old]) == times(&map.new.monsters[id]))
        };
        self.summons.retain_mut(|it| map.carry(&mut it.boss) && is_unchanged(it.boss));
        let mut fresh = Self::new(map.new, arena);
        fresh.summons.retain(|it| !is_unchanged(it.boss));
        fresh.pass_over(now, map.new);
        self.summons.append(&mut fresh.summons);
    }

    pub(super) fn next_due(&self) -> Option<Tick> {
        self.summons.iter().map(|summons| summons.due).min()
    }

    /// The boss that is due next, and when.
    pub(super) fn next(&self) -> Option<(Id<content::Monster>, Tick)> {
        self.summons.iter().map(|it| (it.boss, it.due)).min_by_key(|(_, due)| *due)
    }

    pub(super) fn waking(&self) -> impl Iterator<Item = Vec2> {
        self.summons.iter().filter_map(|summons| summons.altar)
    }

    /// Wakes an altar for each boss that is soon due. With none free, a final boss wakes the oldest
    /// boss's, and that one vanishes when it comes.
    pub(super) fn prepare(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        moment: &mut Moment,
    ) {
        let warning = ticks(moment.content.rules.bosses.warning);
        for index in 0..self.summons.len() {
            let Summons { boss, due, mut altar, .. } = self.summons[index];
            if altar.is_none() && moment.now + warning >= due {
                let is_final =
                    moment.content.monsters[boss].boss.as_ref().is_some_and(|it| it.is_final);
                let oldest =
                    || held(horde).find(|&it| is_final && self.waking().all(|woken| woken != it));
                altar = self.free_altar(arena, hero, horde, moment).or_else(oldest);
                moment.events.extend(altar.map(|position| Event::AltarWake { position }));
                self.summons[index].altar = altar;
            }
            if altar.is_some() && moment.now >= due {
                for ousted in
                    horde.bosses_mut().filter(|it| it.lair.as_ref().map(|lair| lair.altar) == altar)
                {
                    ousted.fate.get_or_insert(Fate::Vanished);
                }
            }
        }
    }

    pub(super) fn raise(
        &mut self,
        tier: Hardship,
        horde: &mut Horde,
        obstacles: &mut Obstacles,
        moment: &mut Moment,
    ) {
        self.summons
            .retain_mut(|it| moment.now < it.due || it.fulfil(tier, horde, obstacles, moment));
    }

    /// The nearest free altar that is far enough from the hero; failing that, the farthest.
    fn free_altar(
        &self,
        arena: &Arena,
        hero: &Hero,
        horde: &Horde,
        moment: &Moment,
    ) -> Option<Vec2> {
        let free = (arena.altars.iter().copied())
            .filter(|&altar| !held(horde).chain(self.waking()).any(|taken| taken == altar))
            .map(|altar| (altar, altar.distance(hero.position)));
        let by_distance = |a: &(Vec2, f32), b: &(Vec2, f32)| a.1.total_cmp(&b.1);
        let far_enough =
            free.clone().filter(|it| it.1 > moment.content.rules.bosses.altar_distance);
        far_enough.min_by(by_distance).or_else(|| free.max_by(by_distance)).map(|(altar, _)| altar)
    }
}

/// Enrages each boss that has been left alive for too long.
pub(super) fn lose_patience(horde: &mut Horde, moment: &mut Moment) {
    let Some(patience) = moment.content.rules.bosses.patience else { return };
    let overdue = horde.bosses_mut().filter(|boss| moment.now >= boss.born + ticks(patience));
    for lair in overdue.flat_map(|boss| &mut boss.lair).filter(|lair| !lair.is_enraged) {
        lair.is_enraged = true;
        moment.events.push(Event::BossEnrage);
    }
}

/// The altars of the living bosses, the oldest's first.
fn held(horde: &Horde) -> impl Iterator<Item = Vec2> {
    horde.bosses().filter_map(|boss| Some(boss.lair.as_ref()?.altar))
}

impl Summons {
    /// Raises the boss, or enrages the others if it has no altar. Returns whether it comes again.
    fn fulfil(
        &mut self,
        tier: Hardship,
        horde: &mut Horde,
        obstacles: &mut Obstacles,
        moment: &mut Moment,
    ) -> bool {
        if let Some(altar) = self.altar.take() {
            let mut boss = Monster::new(self.boss, altar, moment)
                .grown(self.hp_factor * tier.hp, (self.damage_factor * tier.damage).min(LARGEST));
            boss.position = obstacles.nearest_free(altar, boss.body());
            boss.previous = boss.position;
            obstacles.crush(boss.position, boss.radius, moment);
            horde.admit(boss, moment);
        } else {
            horde
                .bosses_mut()
                .flat_map(|boss| &mut boss.lair)
                .for_each(|lair| lair.is_enraged = true);
            moment.events.push(Event::BossEnrage);
        }
        self.defer(moment.content)
    }

    /// Moves on to the boss's next return, and returns whether it has one.
    fn defer(&mut self, content: &Content) -> bool {
        let Some(boss) = &content.monsters[self.boss].boss else { return false };
        self.due += ticks(boss.returns);
        self.hp_factor = (self.hp_factor * boss.hp_growth).min(LARGEST);
        self.damage_factor = (self.damage_factor * boss.damage_growth).min(LARGEST);
        boss.returns > 0.0
    }
}
