//! Totals for the results, counted from events.

use crate::{
    content::{Artifact, Content, Id, InCatalog, MinuteEvent, Monster, Owner, Site},
    run::{Event, Hero, editing::hot_reload::Remap, tick::TickContext},
    statistics::Statistics,
    time::{TICKS_PER_SECOND, Tick},
};

/// Something worth a line in the run's log.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    BossSpawn(Id<Monster>),
    BossDefeat(Id<Monster>),
    Combo(Id<Artifact>),
    MinuteEvent(Id<MinuteEvent>),
    Site(Id<Site>),
}

#[derive(Clone, Debug)]
pub struct Tally {
    pub(crate) kills: Vec<u64>,
    pub(crate) damage: Vec<f64>,
    /// The damage of each owner that is no artifact, in the order of their first hits.
    pub other_damage: Vec<(Owner, f64)>,
    pub dodges: u32,
    pub perfect_dodges: u32,
    pub peak_monsters: usize,
    pub milestones: Vec<(Tick, Milestone)>,
    /// The score at the start of each second.
    pub(crate) scores: Vec<u64>,
    /// All other counts. `counting.rs` keeps them.
    pub(crate) counts: Statistics,
    /// The perfect dodges since the last hit.
    pub(crate) streak: u32,
}

impl Tally {
    pub(crate) fn new(content: &Content) -> Self {
        Self {
            kills: vec![0; content.monsters.iter().len()],
            damage: vec![0.0; content.artifacts.iter().len()],
            other_damage: Vec::new(),
            dodges: 0,
            perfect_dodges: 0,
            peak_monsters: 0,
            milestones: Vec::new(),
            scores: Vec::new(),
            counts: Statistics::default(),
            streak: 0,
        }
    }

    pub(crate) fn hot_reload(&mut self, map: &Remap) {
        fn totals<T: InCatalog, N: Copy + Default>(old: &[N], map: &Remap) -> Vec<N> {
            let total =
                |name| T::catalog(map.old).find(name).map_or(N::default(), |id| old[id.index()]);
            T::catalog(map.new).names().map(total).collect()
        }
        self.kills = totals::<Monster, _>(&self.kills, map);
        self.damage = totals::<Artifact, _>(&self.damage, map);
        self.other_damage
            .retain_mut(|(owner, _)| map.owner(*owner).map(|new| *owner = new).is_some());
        self.milestones.retain_mut(|(_, milestone)| match milestone {
            Milestone::BossSpawn(boss) | Milestone::BossDefeat(boss) => map.update(boss),
            Milestone::Site(site) => map.update(site),
            Milestone::Combo(artifact) => map.update(artifact),
            Milestone::MinuteEvent(minute_event) => map.update(minute_event),
        });
    }

    pub fn kills(&self, monster: Id<Monster>) -> u64 {
        self.kills[monster.index()]
    }

    pub fn damage(&self, artifact: Id<Artifact>) -> f64 {
        self.damage[artifact.index()]
    }

    pub(crate) fn sample(&mut self, now: Tick, points: u64, hero: &Hero) {
        self.count_peaks(hero, now);
        self.scores.extend(now.is_multiple_of(TICKS_PER_SECOND).then_some(points));
    }

    fn damage_mut(&mut self, owner: Owner, content: &Content) -> &mut f64 {
        if let Some(artifact) = owner.artifact(content) {
            return &mut self.damage[artifact.index()];
        }
        let index = self.other_damage.iter().position(|it| it.0 == owner).unwrap_or_else(|| {
            self.other_damage.push((owner, 0.0));
            self.other_damage.len() - 1
        });
        &mut self.other_damage[index].1
    }

    pub(crate) fn record(&mut self, alive: usize, hero: &Hero, ctx: &TickContext) {
        let now = ctx.now;
        self.peak_monsters = self.peak_monsters.max(alive);
        for event in ctx.events.iter() {
            // Most events are hits, and they add to no other count.
            if !matches!(event, Event::MonsterHit { .. }) {
                self.count_event(event, hero, ctx);
            }
            match *event {
                Event::Dodge => self.dodges += 1,
                Event::PerfectDodge { .. } => self.perfect_dodges += 1,
                Event::Kill { monster, .. } => self.kills[monster.index()] += 1,
                Event::MonsterHit { cause, taken, .. } => {
                    if let Some(owner) = cause.owner() {
                        *self.damage_mut(owner, ctx.content) += f64::from(taken);
                    }
                }
                Event::BossSpawn { monster, .. } => {
                    self.milestones.push((now, Milestone::BossSpawn(monster)))
                }
                Event::BossDefeat { monster, .. } => {
                    self.milestones.push((now, Milestone::BossDefeat(monster)))
                }
                Event::Combo { artifact } => {
                    self.milestones.push((now, Milestone::Combo(artifact)))
                }
                Event::MinuteEvent { minute_event } => {
                    self.milestones.push((now, Milestone::MinuteEvent(minute_event)))
                }
                Event::SiteUse { site, .. } => self.milestones.push((now, Milestone::Site(site))),
                _ => {}
            }
        }
    }
}
