//! The definition of an arena: all that belongs to a place, beside the shape that its scene gives.

use super::{Asset, AssetKind, Daylight, GroundRule, MinuteEvent, Monster, Prop, Scenery, Site};
use crate::content::{
    Content, Id, Link,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// What belongs to the arena with the same id as this file. A scene needs none to be played.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArenaTheme {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Banked gold that unlocks it, unless the rules' `arena_prices` name it; 0 if it is free.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub(crate) price: u32,
    /// What players read when its final boss falls, in English.
    #[serde(default)]
    pub ending: String,
    /// Played when its final boss falls.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub ending_sound: Option<Asset>,
    /// Loops during a run here, in place of the game's music.
    #[schemars(extend("x-asset" = AssetKind::Music))]
    pub music: Option<Asset>,
    /// Loops while a boss lives here, in place of the game's music for bosses.
    #[schemars(extend("x-asset" = AssetKind::Music))]
    pub boss_music: Option<Asset>,
    /// The main kind of monster, from one time to the next.
    #[serde(default)]
    pub(crate) waves: Vec<ThemedWave>,
    /// What appears in every other arena, but not in this one.
    #[serde(default)]
    pub(crate) without: Without,
    /// More tags that ground can have, here and elsewhere. One that the rules have keeps theirs.
    #[serde(default)]
    pub(crate) ground: Vec<GroundRule>,
    /// Its light over a run, as keyframes, unless keyframes of the rules name it.
    #[serde(default)]
    pub(crate) light: Vec<Daylight>,
    /// How its walls, water and ground are drawn.
    #[serde(default)]
    pub scenery: Scenery,
}

/// A stretch of the run in which one kind makes up most of its role.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThemedWave {
    /// Seconds into the run at which it begins. It lasts until the next one.
    pub(crate) from: f32,
    /// Its main kind, which is no boss.
    pub(crate) monster: Link<Monster>,
    /// The share of its role's spawns that it takes, from 0 to 1. The rest are drawn as usual.
    #[serde(with = "number::Fraction")]
    pub(crate) share: f32,
}

/// What stays out of an arena.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Without {
    /// Monsters that its spawners don't draw, and bosses that don't rise.
    monsters: Vec<Link<Monster>>,
    /// Props that aren't scattered.
    props: Vec<Link<Prop>>,
    /// Events that never come.
    events: Vec<Link<MinuteEvent>>,
    /// Sites that aren't scattered.
    sites: Vec<Link<Site>>,
}

impl Definition for ArenaTheme {
    const FOLDERS: &[&str] = &["arenas"];
    const NOUN: &str = "arena";

    fn check(&mut self, check: &mut Checker) {
        check.asset("ending_sound", &mut self.ending_sound, AssetKind::Sound);
        check.asset("music", &mut self.music, AssetKind::Music);
        check.asset("boss_music", &mut self.boss_music, AssetKind::Music);
        check
            .each("waves", &mut self.waves, |wave, check| check.link("monster", &mut wave.monster));
        if let Some(index) = self.waves.windows(2).position(|pair| pair[1].from <= pair[0].from) {
            check.error(
                &format!("waves.{}.from", index + 1),
                "each `from` must be later than the last",
            );
        }
        check.links("without.monsters", &mut self.without.monsters);
        check.links("without.props", &mut self.without.props);
        check.links("without.events", &mut self.without.events);
        check.links("without.sites", &mut self.without.sites);
        check.each("ground", &mut self.ground, |rule, check| {
            check.links("effects", &mut rule.effects)
        });
        Daylight::check_all(&mut self.light, check);
        self.scenery.check(check);
    }
}

impl Content {
    pub fn theme(&self, arena: &str) -> Option<&ArenaTheme> {
        self.arenas.find(arena).map(|id| &self.arenas[id])
    }

    /// The banked gold that unlocks an arena, or 0 if it is open.
    pub fn arena_price(&self, arena: &str) -> u32 {
        self.rules.arena_price(arena).or(self.theme(arena).map(|it| it.price)).unwrap_or(0)
    }

    /// An arena's keyframes, in the order of their times.
    pub fn light_of(&self, arena: &str) -> Vec<&Daylight> {
        let rules = || self.rules.light.iter();
        let choices: [Vec<_>; 3] = [
            rules().filter(|key| !key.arenas.is_all() && key.arenas.allows(arena)).collect(),
            self.theme(arena).iter().flat_map(|theme| &theme.light).collect(),
            rules().filter(|key| key.arenas.is_all()).collect(),
        ];
        choices.into_iter().find(|keys| !keys.is_empty()).unwrap_or_default()
    }

    /// Returns the main kind of monster at a time, and its share of its role.
    pub fn wave_at(&self, arena: &str, seconds: f32) -> Option<(Id<Monster>, f32)> {
        let wave = self.theme(arena)?.waves.iter().rfind(|wave| wave.from <= seconds)?;
        Some((wave.monster.id(), wave.share))
    }

    /// Gives the rules each arena's ground tags, and each definition the arenas that leave it out.
    pub(crate) fn apply_themes(&mut self) {
        for (arena, theme) in &self.arenas.entries {
            for rule in &theme.ground {
                if self.rules.ground_of(&rule.tag).is_none() {
                    self.rules.ground.push(rule.clone());
                }
            }
            let Without { monsters, props, events, sites } = &theme.without;
            self.monsters.linked_mut(monsters).for_each(|it| it.spawn.arenas.exclude(arena));
            self.props.linked_mut(props).for_each(|it| it.arenas.exclude(arena));
            self.minute_events.linked_mut(events).for_each(|it| it.arenas.exclude(arena));
            self.sites.linked_mut(sites).for_each(|it| it.arenas.exclude(arena));
        }
    }
}
