//! Checks the figures on the cards of the shipped mutations, masteries and heroes against a fight.

use crate::{card_figures::Seen, gauntlet, world::*};
use gv_rules::{
    content::{Content, Delivery, Figure, Owner, Stats, Trigger, Unit},
    run::{Event, HitCause},
    time::{TICK, Tick, seconds},
};
use std::collections::BTreeMap;

/// No stat of the hero changes these, so a card copies them from the file. The tests of outcomes and
/// limits show that a run does as the file says.
const AS_WRITTEN: [&str; 13] = [
    "push",
    "pull",
    "shield",
    "heal",
    "heal_share",
    "gold_lost",
    "execute",
    "victims",
    "cooldown",
    "stock",
    "trigger_damage",
    "monster_speed",
    "vulnerability",
];
/// One fight can't tell these: a roll is rare, and the next hit refreshes an effect.
const UNMEASURED: [&str; 2] = ["chance", "effect_duration"];

#[derive(Default)]
struct Fight {
    seen: Seen,
    /// The damage of each blow and the damage a second of each dose, with the hero's power then.
    blows: Vec<(f32, f32)>,
    doses: Vec<(f32, f32)>,
    /// The hero's power when no condition holds.
    plain_power: f32,
    /// The share that a gauge adds to the artifact's casts, and so to their followers.
    gauge_bonus: f32,
    /// The longest that a shot has lived which one of the perk's attacks follows.
    leader_life: Option<f32>,
    firings: BTreeMap<usize, Vec<Tick>>,
    shield: f32,
}

impl Fight {
    fn watch(&mut self, world: &World, perk: Owner, periods: &[f32]) {
        let (content, hero) = (world.content(), world.hero());
        let is_own = |source| gauntlet::own_attack(perk, source, content).is_some();
        self.seen.note_shots(world, is_own);
        self.seen.note_bursts(world, is_own);
        self.seen
            .note("shield_gain", hero.shield - std::mem::replace(&mut self.shield, hero.shield));
        let power = hero.stats.power;
        for attack in perk.own_attacks(content) {
            let Trigger::During { by, .. } = &attack.trigger else { continue };
            for shot in world.shots().iter().filter(|it| it.source.attack(content).id == *by) {
                let life = seconds(world.now() - shot.began);
                self.leader_life = Some(self.leader_life.map_or(life, |it| it.max(life)));
            }
        }
        for event in world.events() {
            match *event {
                Event::Fire { source, .. } if is_own(source) => {
                    let index = gauntlet::own_attack(perk, source, content).unwrap();
                    self.firings.entry(index).or_default().push(world.now());
                }
                Event::MonsterHit { cause, damage, .. } if cause.owner() == Some(perk) => {
                    match cause {
                        HitCause::Dose { effect, .. } => {
                            self.doses.push((damage / periods[effect.index()], power))
                        }
                        _ => self.blows.push((damage, power)),
                    }
                }
                Event::Revive { .. } => {
                    self.seen.note("revive", 100.0 * hero.hp / hero.stats.max_hp)
                }
                _ => {}
            }
        }
    }

    /// The amounts as they were, and as they would be had no condition raised the hero's power.
    fn plain(&self, amounts: &[(f32, f32)]) -> Vec<f32> {
        amounts
            .iter()
            .flat_map(|&(amount, power)| [amount, amount * self.plain_power / power])
            .collect()
    }

    /// The values that the fight gives for a figure, or `None` if it doesn't tell.
    fn measure(
        &self,
        figure: Figure,
        all: &[Figure],
        perk: Owner,
        content: &Content,
    ) -> Option<Vec<f32>> {
        let value_of = |key| all.iter().find(|it| it.key == key).map(|it| it.value);
        let is_chain = perk
            .own_attacks(content)
            .iter()
            .any(|it| matches!(it.delivery, Delivery::Chain { .. }));
        // A scaling counts whole stacks.
        let stacks = || (1..=8).map(|count| count as f32);
        Some(match figure.key.trim_start_matches("second_") {
            key if AS_WRITTEN.contains(&key) || UNMEASURED.contains(&key) => return None,
            "range" if is_chain => return None,
            "period" if self.leader_life.is_some_and(|life| life < figure.value) => return None,
            "damage" => {
                let bonus = value_of("scaling").unwrap_or(0.0) / 100.0;
                let unscaled = |damage: f32| {
                    stacks().map(move |count| damage / (1.0 + bonus * count)).chain([damage])
                };
                let uncharged = |damage: f32| [damage, damage / (1.0 + self.gauge_bonus)];
                self.plain(&self.blows).into_iter().flat_map(uncharged).flat_map(unscaled).collect()
            }
            "scaling" => {
                let base = value_of("damage")?;
                let each =
                    |damage: f32| stacks().map(move |count| (damage / base - 1.0) * 100.0 / count);
                self.plain(&self.blows).into_iter().flat_map(each).collect()
            }
            "dose" => self.plain(&self.doses),
            "max_hp_damage" => {
                self.blows.iter().map(|it| 100.0 * it.0 / gauntlet::POST_HP).collect()
            }
            // Where the shots of a leader overlap, their followers fire in between each other.
            "period" => (self.firings.values())
                .flat_map(|ticks| {
                    ticks
                        .iter()
                        .flat_map(|first| ticks.iter().map(|it| seconds(it.abs_diff(*first))))
                })
                .collect(),
            key => self.seen.0.get(key).cloned().unwrap_or_default(),
        })
    }
}

/// What a perk does to a stat from the start, if the figure is that of a modifier which always counts.
fn stat_change(
    figure: Figure,
    perk: Owner,
    content: &Content,
    [bare, armed]: [Stats; 2],
) -> Option<f32> {
    let modifier = perk.modifiers(content).iter().find(|it| it.stat.key() == figure.key)?;
    let (bare, armed) = (bare.get(modifier.stat), armed.get(modifier.stat));
    (modifier.condition.is_none() && modifier.per.is_none()).then_some(match figure.unit {
        Unit::Bonus => armed - bare,
        _ if bare == 0.0 => armed * 100.0,
        _ => (armed / bare - 1.0) * 100.0,
    })
}

#[test]
fn the_figures_of_every_mutation_mastery_and_hero_are_what_a_fight_then_does() {
    let fixture = gauntlet::fixture();
    let (content, mut wrong, mut checked) = (fixture.content(), Vec::new(), 0);
    let period = |id| {
        let file: toml::Table = fixture.text(&format!("effects/{id}")).parse().unwrap();
        file.get("period").map_or(1.0, |it| it.to_string().parse().unwrap())
    };
    let periods = Vec::from_iter(content.effects.names().map(period));
    let bare = gauntlet::start(&fixture, &content, None, 0).hero().stats;
    for perk in gauntlet::perks(&content).into_iter().filter(|it| !matches!(it, Owner::Effect(_))) {
        let (mut world, mut fight) =
            (gauntlet::start(&fixture, &content, Some(perk), 0), Fight::default());
        let stats = [bare, world.hero().stats];
        gauntlet::play(&mut world, |world| fight.watch(world, perk, &periods));
        let figures = world.figures_of(perk);
        let quoted = |artifact, level, key| {
            world
                .figures(artifact, level)
                .iter()
                .find(|it| it.key == key)
                .map_or(0.0, |it| it.value)
        };
        let partner = content.artifacts.find("partner").unwrap();
        fight.plain_power = quoted(partner, 1, "damage") / gauntlet::PARTNER_DAMAGE;
        fight.gauge_bonus = (perk.artifact(&content))
            .map_or(0.0, |artifact| quoted(artifact, perk.top_level(&content), "bonus") / 100.0);
        for &figure in &figures {
            let is_stat =
                matches!(figure.unit, Unit::Bonus | Unit::PercentBonus) && figure.key != "scaling";
            let measured = match is_stat {
                true => stat_change(figure, perk, &content, stats).map(|it| vec![it]),
                false => fight.measure(figure, &figures, perk, &content),
            };
            let Some(mut measured) = measured else { continue };
            let margin = match figure.unit {
                Unit::Count => 0.0,
                Unit::Seconds => TICK,
                _ => 0.01 + 0.003 * figure.value.abs(),
            };
            checked += 1;
            if !measured.iter().any(|it| (it - figure.value).abs() <= margin) {
                measured.sort_by(f32::total_cmp);
                measured.dedup();
                measured.truncate(12);
                wrong.push(format!(
                    "{:?} says {figure:?}, but does {measured:.2?}",
                    perk.kind_and_id(&content)
                ));
            }
        }
    }
    assert!(wrong.is_empty() && checked > 300, "of {checked}:\n{}", wrong.join("\n"));
}
