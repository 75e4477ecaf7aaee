//! The facts that conditions test and that scalings count.

use crate::{
    content::{Condition, Content, Owner, Quantity, Tags},
    run::{Hero, Monster},
    time::{Tick, seconds},
};

/// What the hero can't know from its own state. It is looked up once in a tick, while the horde's
/// grid is valid.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    /// The monsters within [`NEAR`](Self::NEAR) metres.
    pub(crate) nearby: u32,
    pub(crate) companions: u32,
    pub(crate) is_boss_alive: bool,
}

impl Surroundings {
    pub(crate) const NEAR: f32 = 5.0;
}

#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub(crate) hero: &'a Hero,
    pub(crate) level: u32,
    pub(crate) now: Tick,
    pub(crate) content: &'a Content,
    /// The monster that is hit, or that the trigger names.
    pub(crate) victim: Option<&'a Monster>,
    /// Tags that the victim had a moment ago, from an effect whose last dose killed it.
    pub(crate) past_tags: Tags,
    /// The owner of the attack that hits.
    pub(crate) source: Option<Owner>,
}

/// What a condition can ask of the hero, and of a monster that reacts.
struct Bearer {
    tags: Tags,
    hp_share: f32,
    shield: f32,
    is_moving: bool,
}

/// Whether a value lies within the bounds that are given.
fn is_between(low: Option<f32>, value: f32, high: Option<f32>) -> bool {
    low.is_none_or(|low| value >= low) && high.is_none_or(|high| value <= high)
}

fn is_as_asked(asked: Option<bool>, fact: bool) -> bool {
    asked.is_none_or(|asked| asked == fact)
}

impl<'a> Situation<'a> {
    pub(crate) fn new(hero: &'a Hero, level: u32, now: Tick, content: &'a Content) -> Self {
        Self { hero, level, now, content, victim: None, past_tags: Tags::default(), source: None }
    }

    /// Whether a condition of one of the hero's attacks or modifiers holds.
    pub(crate) fn meets(&self, condition: &Condition) -> bool {
        self.meets_source(condition) && self.meets_victim(condition) && self.meets_hero(condition)
    }

    /// Like [`meets`](Self::meets), but it ignores what is asked of the source and the victim.
    pub(crate) fn meets_hero(&self, condition: &Condition) -> bool {
        let hero = self.hero;
        let bearer = Bearer {
            tags: self.content.heroes[hero.kind].tags.set | hero.status.tags(self.content),
            hp_share: hero.hp / hero.stats.max_hp,
            shield: hero.shield,
            is_moving: hero.still_since >= self.now.max(1),
        };
        bearer.meets(condition) && self.meets_run(condition)
    }

    /// Whether a condition of a monster's reaction holds.
    pub(crate) fn meets_for_monster(&self, condition: &Condition, monster: &Monster) -> bool {
        let bearer = Bearer {
            tags: monster.tags(self.content),
            hp_share: monster.hp / monster.max_hp,
            shield: monster.shield(),
            is_moving: monster.steering.step.length_squared() > 0.0,
        };
        bearer.meets(condition)
            && self.meets_run(condition)
            && self.meets_distance(condition, monster)
    }

    fn meets_run(&self, condition: &Condition) -> bool {
        let (hero, clock) = (self.hero, seconds(self.now));
        is_between(condition.min_focus, hero.focus.stacks as f32, condition.max_focus)
            && is_between(condition.min_gold, hero.gold as f32, None)
            && is_between(condition.still_for, self.count(&Quantity::Stillness), None)
            && is_between(condition.after, clock, None)
            && condition.before.is_none_or(|before| clock < before)
            && is_as_asked(condition.boss_alive, hero.surroundings.is_boss_alive)
    }

    pub(crate) fn meets_source(&self, condition: &Condition) -> bool {
        !condition.asks_of_source()
            || self
                .source
                .is_some_and(|it| it.tags(self.content).has_any(condition.source_tags.set))
    }

    fn meets_victim(&self, condition: &Condition) -> bool {
        if !condition.asks_of_victim() {
            return true;
        }
        let Some(victim) = self.victim else { return false };
        let faces_away = victim.facing.dot(self.hero.position - victim.position) < 0.0;
        let tags = || victim.tags(self.content) | self.past_tags;
        (condition.victim_tags.is_empty() || tags().has_any(condition.victim_tags.set))
            && is_between(
                condition.victim_hp_above,
                victim.hp / victim.max_hp,
                condition.victim_hp_below,
            )
            && is_as_asked(condition.victim_is_elite, !victim.is_ordinary())
            && is_as_asked(condition.victim_faces_away, faces_away)
            && self.meets_distance(condition, victim)
    }

    fn meets_distance(&self, condition: &Condition, monster: &Monster) -> bool {
        let distance = monster.position.distance(self.hero.position);
        is_between(None, distance, condition.within)
            && condition.beyond.is_none_or(|it| distance > it)
    }

    pub(crate) fn count(&self, quantity: &Quantity) -> f32 {
        let hero = self.hero;
        match quantity {
            Quantity::Focus => hero.focus.stacks as f32,
            Quantity::MissingHp => ((1.0 - hero.hp / hero.stats.max_hp) * 100.0).max(0.0),
            Quantity::Shield => hero.shield.max(0.0),
            Quantity::Gold => hero.gold as f32,
            Quantity::Level => (self.level - 1) as f32,
            Quantity::Stillness => seconds(self.now.saturating_sub(hero.still_since)),
            Quantity::Nearby => hero.surroundings.nearby as f32,
            Quantity::Companions => hero.surroundings.companions as f32,
            Quantity::Ailments => self.victim.map_or(0, |it| it.status.ailments().count()) as f32,
            Quantity::Stacks { of } => {
                hero.effects().filter(|(it, _)| *it == of.id()).count() as f32
            }
            Quantity::Stat { of } => hero.stats.get(*of),
        }
    }
}

impl Bearer {
    fn meets(&self, condition: &Condition) -> bool {
        self.tags.has_all(condition.tags.set)
            && !self.tags.has_any(condition.unless.set)
            && is_between(condition.hp_above, self.hp_share, condition.hp_below)
            && is_as_asked(condition.shielded, self.shield > 0.0)
            && is_as_asked(condition.moving, self.is_moving)
    }
}
