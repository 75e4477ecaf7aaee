//! When and where bosses spawn.

use crate::{
    arena::Arena,
    content::{self, Content, DifficultyScale, Id, load::number},
    run::{
        Event, Hero, Monster,
        editing::hot_reload::Remap,
        monsters::{Horde, monster::Removal},
        tick::TickContext,
        world::obstacles::Obstacles,
    },
    time::{Tick, ticks},
};
use glam::Vec2;

#[derive(Clone, Debug, Default)]
pub(crate) struct BossSchedule {
    pub(crate) scheduled: Vec<ScheduledBoss>,
}

/// A boss that has yet to spawn.
#[derive(Clone, Debug)]
pub(crate) struct ScheduledBoss {
    pub(crate) boss: Id<content::Monster>,
    pub(crate) due: Tick,
    pub(crate) hp_factor: f32,
    pub(crate) damage_factor: f32,
    pub(crate) altar: Option<Vec2>,
    /// A factor on its points and its bounty, for this one time.
    pub(crate) reward_factor: f32,
    /// The ticks by which a site has brought it forward. Its returns keep their usual times.
    pub(crate) early_by: Tick,
}

impl BossSchedule {
    pub(crate) fn new(content: &Content, arena: &Arena) -> Self {
        let summon = |(boss, monster): (_, &content::Monster)| {
            let due = ticks(monster.boss.as_ref()?.appears);
            Some(ScheduledBoss {
                boss,
                due,
                hp_factor: 1.0,
                damage_factor: 1.0,
                altar: None,
                reward_factor: 1.0,
                early_by: 0,
            })
        };
        let arena_monsters =
            content.monsters.iter().filter(|(_, it)| it.spawn.arenas.allows(&arena.id));
        Self { scheduled: arena_monsters.filter_map(summon).collect() }
    }

    /// Skips the boss spawns that were due before a tick.
    pub(crate) fn skip_to(&mut self, now: Tick, content: &Content) {
        self.scheduled.retain_mut(|scheduled| {
            while scheduled.due < now {
                scheduled.altar = None;
                if !scheduled.reschedule(content) {
                    return false;
                }
            }
            true
        });
    }

    /// Reschedules each boss that is new, or whose times have changed.
    pub(crate) fn hot_reload(&mut self, arena: &Arena, map: &Remap, now: Tick) {
        let times = |monster: &content::Monster| {
            let boss = monster.boss.as_ref().filter(|_| monster.spawn.arenas.allows(&arena.id));
            boss.map(|it| (it.appears, it.returns))
        };
        let is_unchanged = |id| {
            let old = map.old.monsters.find(map.new.monsters.name(id));
            old.is_some_and(|old| times(&map.old.monsters[old]) == times(&map.new.monsters[id]))
        };
        self.scheduled.retain_mut(|it| map.update(&mut it.boss) && is_unchanged(it.boss));
        let mut fresh = Self::new(map.new, arena);
        fresh.scheduled.retain(|it| !is_unchanged(it.boss));
        fresh.skip_to(now, map.new);
        self.scheduled.append(&mut fresh.scheduled);
    }

    pub(crate) fn next_due(&self) -> Option<Tick> {
        self.scheduled.iter().map(|scheduled| scheduled.due).min()
    }

    /// Returns the boss that is due next, and its tick.
    pub(crate) fn next(&self) -> Option<(Id<content::Monster>, Tick)> {
        self.scheduled.iter().map(|it| (it.boss, it.due)).min_by_key(|(_, due)| *due)
    }

    pub(crate) fn waking(&self) -> impl Iterator<Item = Vec2> {
        self.scheduled.iter().filter_map(|scheduled| scheduled.altar)
    }

    /// Returns the next boss, if a site may call it: none is awake, and it is not a final one.
    pub(crate) fn callable(&self, horde: &Horde, content: &Content) -> Option<usize> {
        let (index, next) = self.scheduled.iter().enumerate().min_by_key(|(_, it)| it.due)?;
        let is_final = content.monsters[next.boss].boss.as_ref().is_some_and(|it| it.is_final);
        (!is_final && horde.bosses.is_empty() && self.waking().next().is_none()).then_some(index)
    }

    /// Makes the next boss's altar wake at once.
    pub(crate) fn call(&mut self, reward_factor: f32, horde: &Horde, ctx: &TickContext) {
        if let Some(index) = self.callable(horde, ctx.content) {
            let next = &mut self.scheduled[index];
            let due = next.due.min(ctx.now + ticks(ctx.content.rules.bosses.warning));
            (next.early_by, next.due) = (next.early_by.saturating_add(next.due - due), due);
            next.reward_factor = reward_factor;
        }
    }

    fn is_horde_retreating(&self, content: &Content) -> bool {
        let mut waking = self.scheduled.iter().filter(|it| it.altar.is_some());
        waking
            .any(|it| content.monsters[it.boss].boss.as_ref().is_some_and(|it| it.horde.is_some()))
    }

    /// Returns the factor that bosses put on the spawners' rate.
    pub(crate) fn spawn_factor(&self, horde: &Horde, content: &Content) -> f32 {
        let factors =
            horde.bosses().filter_map(|it| content.monsters[it.kind].boss.as_ref()?.horde);
        if self.is_horde_retreating(content) { 0.0 } else { factors.fold(1.0, f32::min) }
    }

    /// Sends the horde away from the hero while such a boss's altar wakes. It leaves once it is out of
    /// sight.
    pub(crate) fn draw_horde_back(&self, hero: &Hero, horde: &mut Horde, ctx: &TickContext) {
        const SPEED: f32 = 6.0;
        const OUT_OF_SIGHT: f32 = 24.0;
        if !self.is_horde_retreating(ctx.content) {
            return;
        }
        let ordinary = horde.monsters.iter_mut().enumerate().filter(|(_, it)| it.is_ordinary());
        for (index, monster) in ordinary.filter(|(_, it)| it.removal.is_none() && !it.is_dummy) {
            let (away, distance) = (monster.position - hero.position).normalize_and_length();
            monster.rush_velocity = Some(away * SPEED);
            if distance > OUT_OF_SIGHT {
                monster.removal = Some(Removal::Despawned);
                horde.notable.push(index);
            }
        }
        horde.notable.sort_unstable();
    }

    /// Wakes an altar for each boss that is due soon. If none is free, a final boss takes the
    /// oldest boss's altar, and that boss despawns when the final one spawns.
    pub(crate) fn prepare(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        ctx: &mut TickContext,
    ) {
        let warning = ticks(ctx.content.rules.bosses.warning);
        for index in 0..self.scheduled.len() {
            let ScheduledBoss { boss, due, mut altar, .. } = self.scheduled[index];
            if altar.is_none() && ctx.now + warning >= due {
                let is_final =
                    ctx.content.monsters[boss].boss.as_ref().is_some_and(|it| it.is_final);
                let oldest = || {
                    occupied_altars(horde)
                        .find(|&it| is_final && self.waking().all(|woken| woken != it))
                };
                altar = self.free_altar(arena, hero, horde, ctx).or_else(oldest);
                ctx.events.extend(altar.map(|position| Event::AltarWake { position }));
                ctx.events.extend(
                    (is_final && altar.is_some()).then_some(Event::Finale { monster: boss }),
                );
                self.scheduled[index].altar = altar;
            }
            if altar.is_some() && ctx.now >= due {
                for replaced in horde
                    .bosses_mut()
                    .filter(|it| it.boss_state.as_ref().map(|boss_state| boss_state.altar) == altar)
                {
                    replaced.removal.get_or_insert(Removal::Despawned);
                }
            }
        }
    }

    pub(crate) fn spawn_due(
        &mut self,
        tier: DifficultyScale,
        horde: &mut Horde,
        obstacles: &mut Obstacles,
        ctx: &mut TickContext,
    ) {
        self.scheduled
            .retain_mut(|it| ctx.now < it.due || it.spawn_or_enrage(tier, horde, obstacles, ctx));
    }

    /// Returns the nearest free altar that is far enough from the hero, or else the farthest free
    /// one.
    fn free_altar(
        &self,
        arena: &Arena,
        hero: &Hero,
        horde: &Horde,
        ctx: &TickContext,
    ) -> Option<Vec2> {
        let free = (arena.altars.iter().copied())
            .filter(|&altar| {
                !occupied_altars(horde).chain(self.waking()).any(|taken| taken == altar)
            })
            .map(|altar| (altar, altar.distance(hero.position)));
        let by_distance = |a: &(Vec2, f32), b: &(Vec2, f32)| a.1.total_cmp(&b.1);
        let far_enough = free.clone().filter(|it| it.1 > ctx.content.rules.bosses.altar_distance);
        far_enough.min_by(by_distance).or_else(|| free.max_by(by_distance)).map(|(altar, _)| altar)
    }
}

/// Enrages each boss that has been left alive for too long.
pub(crate) fn enrage_overdue(horde: &mut Horde, ctx: &mut TickContext) {
    let Some(patience) = ctx.content.rules.bosses.patience else { return };
    let overdue = horde.bosses_mut().filter(|boss| ctx.now >= boss.born + ticks(patience));
    for boss_state in
        overdue.flat_map(|boss| &mut boss.boss_state).filter(|boss_state| !boss_state.is_enraged)
    {
        boss_state.is_enraged = true;
        ctx.events.push(Event::BossEnrage);
    }
}

/// Returns the altars of the living bosses, the oldest boss's first.
fn occupied_altars(horde: &Horde) -> impl Iterator<Item = Vec2> {
    horde.bosses().filter_map(|boss| Some(boss.boss_state.as_ref()?.altar))
}

impl ScheduledBoss {
    /// Spawns the boss, or enrages the others if it has no altar. Returns whether it will spawn
    /// again.
    fn spawn_or_enrage(
        &mut self,
        tier: DifficultyScale,
        horde: &mut Horde,
        obstacles: &mut Obstacles,
        ctx: &mut TickContext,
    ) -> bool {
        if let Some(altar) = self.altar.take() {
            let mut boss = Monster::new(self.boss, altar, ctx).scaled(
                self.hp_factor * tier.hp,
                (self.damage_factor * tier.damage).min(number::MAX),
            );
            boss.position = obstacles.nearest_free(altar, boss.body());
            boss.previous = boss.position;
            boss.boss_state.iter_mut().for_each(|state| state.reward_factor = self.reward_factor);
            obstacles.smash_small_props(boss.position, boss.radius, ctx);
            horde.spawn(boss, ctx);
        } else {
            horde
                .bosses_mut()
                .flat_map(|boss| &mut boss.boss_state)
                .for_each(|boss_state| boss_state.is_enraged = true);
            ctx.events.push(Event::BossEnrage);
        }
        self.reschedule(ctx.content)
    }

    /// Schedules the boss's next spawn, and returns whether it has one.
    fn reschedule(&mut self, content: &Content) -> bool {
        let Some(boss) = &content.monsters[self.boss].boss else { return false };
        self.due = self.due.saturating_add(self.early_by).saturating_add(ticks(boss.returns));
        (self.early_by, self.reward_factor) = (0, 1.0);
        self.hp_factor = (self.hp_factor * boss.hp_growth).min(number::MAX);
        self.damage_factor = (self.damage_factor * boss.damage_growth).min(number::MAX);
        boss.returns > 0.0
    }
}
