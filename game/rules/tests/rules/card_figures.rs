//! Checks every figure on every shipped artifact's card, at every level, against what a run does.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    content::{Content, Figure, Owner, Slot, Unit},
    geometry::{Shape, sunflower},
    replay::Save,
    run::{AttackSource, Card, Cheat, Event, Input, Motion},
    time::seconds,
};
use std::{collections::BTreeMap, sync::Arc};

/// A monster that stands where it is put, unless it is pushed, and that resists nothing.
const POST: &str = "name = 'Post'\nrace = 'plain'\nhp = 1e6\nradius = 0.5\nspeed = 0\nxp = 0\nscore = 0\nspawn.arenas = ['none']";

/// The shipped artifacts, and a hero with these stats who makes no critical hit.
fn fixture(stats: &str) -> Fixture {
    let hero = "name = 'Ranger'\nradius = 0.45\n[stats]\nmax_hp = 100\nmax_mana = 100\nmana_regeneration = 50\nspeed = 5\npickup_radius = 2\ndodge_cost = 30";
    (shipped()
        .with("heroes/ranger", format!("{hero}\n{stats}"))
        .with("races/plain", "name = 'Plain'"))
    .with("monsters/post", POST)
    .copy("monsters/post", "monsters/walker", "speed = 0", "speed = 0.5")
}

/// One card, and small worlds in which it has just been taken.
struct Taken<'a> {
    fixture: &'a Fixture,
    content: &'a Arc<Content>,
    id: &'a str,
    level: u32,
}

impl Taken<'_> {
    /// The world before the card, with these monsters.
    fn before(&self, monsters: &str) -> World {
        let held = if self.level > 1 {
            format!("'{}:{}'", self.id, self.level - 1)
        } else {
            String::new()
        };
        self.fixture.world_of(self.content.clone(), &format!("give = [{held}]\n{monsters}"))
    }

    fn after(&self, monsters: &str) -> World {
        let mut world = self.before(monsters);
        world.run.cheat(Cheat::Grant(self.content.artifacts.find(self.id).unwrap())).unwrap();
        world
    }

    /// Plays up to the tick of the first hit, and takes the artifact away.
    fn after_one_hit(&self, monster: &str) -> World {
        let mut world = self.after(&place(&[(monster, 2.4, 0.0)]));
        let is_hit = |world: &World| {
            world.count(is!(MonsterHit { .. })) > 0 || world.monster(0).effect_owners().count() > 0
        };
        while !is_hit(&world) {
            assert!(world.wait(1).now() < 600, "{} hit nothing", self.id);
        }
        world.run.cheat(Cheat::ClearBuild).unwrap();
        world
    }

    /// A card states the bonus of a full gauge.
    fn fill_gauge(&self, world: &mut World) {
        let gauge = self.content.artifacts[world.artifacts()[0].artifact].gauge;
        let file = with_state(&save_of(&world.run, None), |state| {
            *at(state, "run.state.player.build.owned.0.charges") = gauge.into();
        });
        world.run = Save::open(&file, &self.fixture.files, Some(self.content)).unwrap().run;
    }

    /// Plays some seconds among dummies, and records what happens under the key of the matching
    /// figure.
    fn observe(&self) -> Seen {
        let dummy = |nth| format!("{{ id = 'post', dummy = true, at = {} }},", sunflower(nth, 1.3));
        let mut world =
            self.after(&format!("monsters = [{}]", String::from_iter((3..110).map(dummy))));
        let (mut seen, mut firings, mut doses) =
            (Seen::default(), BTreeMap::new(), BTreeMap::new());
        self.fill_gauge(&mut world);
        for tick in 0..650 {
            world.hold(Input { dodge: tick == 600, ..Input::default() }, 1);
            let afflicted = world.monsters().iter().filter(|it| it.effect_owners().count() > 0);
            seen.note("victims", afflicted.count() as f32);
            seen.note("shield", world.hero().shield);
            seen.note_shots(&world, |_| true);
            seen.note_bursts(&world, |_| true);
            for event in world.events() {
                match *event {
                    Event::Fire { source, position } => {
                        // Followers of several shots fire side by side, each from its own place.
                        let attack = std::ptr::from_ref(source.attack(self.content)).addr();
                        firings.entry(attack).or_insert_with(Vec::new).push((tick, position));
                    }
                    Event::MonsterHit { serial, damage, .. } => {
                        seen.note("damage", damage);
                        let last = doses.insert((serial, damage.to_bits()), tick);
                        seen.note("dose", last.map_or(0.0, |last| damage / seconds(tick - last)));
                    }
                    _ => {}
                }
            }
        }
        for times in firings.into_values() {
            let ticks = Vec::from_iter(times.iter().map(|(tick, _)| *tick));
            seen.note(
                "period",
                seconds(ticks[ticks.len() - 1] - ticks[0]) / (ticks.len() - 1) as f32,
            );
            // Where leaders overlap, the first of them shows the period.
            let again = times.iter().skip(1).find(|(tick, place)| {
                *tick > ticks[0] && (times[0].1 == *place || times[1].0 == ticks[0])
            });
            seen.note("period", again.map_or(0.0, |(tick, _)| seconds(tick - ticks[0])));
        }
        seen
    }

    /// Whether a bolt of lightning crosses a gap of so many metres between two monsters' centres.
    fn jumps(&self, gap: f32, bolts: usize) -> bool {
        // Each bolt has a first victim of its own on the near side.
        let posts = [
            vec![("post", 1.0, 0.0); bolts - 1],
            vec![("post", 2.0, 0.0), ("post", 2.0 + gap, 0.0)],
        ];
        let mut world = self.after(&place(&posts.concat()));
        let is_arc = |event: &Event| matches!(event, Event::Burst { shape: Shape::Lane { start, length, .. }, .. } if start.x > 1.5 && *length > gap - 0.01);
        world.wait(1).count(is_arc) > 0
    }

    /// The largest share of its HP with which a monster is finished off.
    fn executed_share(&self) -> f32 {
        let damage = self.after(&place(&[("post", 2.0, 0.0)])).wait(1).hp_lost()[0];
        let shares = (1..50).map(|percent| percent as f32 / 100.0);
        let dies = |share: &f32| {
            let hp = format!("hp = {}", damage / (1.001 - share));
            let fixture = self.fixture.clone().edit("monsters/post", "hp = 1e6", &hp);
            let mut world = Taken { fixture: &fixture, content: &fixture.content(), ..*self }
                .after(&place(&[("post", 2.0, 0.0)]));
            world.wait(1).monsters().is_empty()
        };
        Vec::from_iter(shares).partition_point(dies) as f32 / 100.0
    }

    /// The values that a run gives for one figure, measured in the way that suits its key.
    fn measure(&self, figure: Figure, all: &[Figure], seen: &Seen) -> Vec<f32> {
        let value_of = |key| all.iter().find(|it| it.key == key).map(|it| it.value);
        let is_passive = self.content.artifacts[self.content.artifacts.find(self.id).unwrap()].slot
            == Slot::Passive;
        let single = match figure.key.trim_start_matches("second_") {
            // An attack that spends charges is measured with its bonus, which the card states
            // separately.
            "damage" if figure.key == "second_damage" && value_of("bonus").is_some() => {
                return Vec::from_iter(
                    seen.0["damage"]
                        .iter()
                        .map(|it| it / (1.0 + value_of("bonus").unwrap() / 100.0)),
                );
            }
            "bonus" => {
                return Vec::from_iter(
                    seen.0["damage"]
                        .iter()
                        .map(|it| (it / value_of("second_damage").unwrap() - 1.0) * 100.0),
                );
            }
            "range" if !seen.0.contains_key("range") => {
                // A jump reaches the edge of a body.
                let bolts = seen.0["count"][0] as usize;
                let [near, far] =
                    [0.48, 0.52].map(|radius| self.jumps(figure.value + radius, bolts));
                if near && !far { figure.value } else { f32::NAN }
            }
            "push" | "pull" => {
                // Two charges abreast push what stands between them both ways, so one fewer is
                // tried too.
                let fixture = fixture("");
                return [
                    self.knockbacks(),
                    Taken { fixture: &fixture, content: &fixture.content(), ..*self }.knockbacks(),
                ]
                .concat();
            }
            "execute" => self.executed_share() * 100.0,
            "effect_duration" if is_passive => {
                let mut world = self.after("");
                seconds(world.damage_all().hero().effects().next().unwrap().1)
            }
            "effect_duration" => return self.effect_durations(),
            "monster_speed" => {
                let mut world = self.after_one_hit("walker");
                let pace = |world: &mut World| {
                    let from = world.monster(0).position;
                    world.wait(6).monster(0).position.distance(from) * 10.0
                };
                (pace(world.wait(60)) / 0.5 - 1.0) * 100.0
            }
            _ if matches!(figure.unit, Unit::Bonus | Unit::PercentBonus) => {
                self.stat_change(figure)
            }
            key => {
                return seen
                    .0
                    .get(key)
                    .unwrap_or_else(|| panic!("nothing measures `{key}`"))
                    .clone();
            }
        };
        vec![single]
    }

    /// Metres that a monster is moved, for each of the hits that reached it together.
    fn knockbacks(&self) -> Vec<f32> {
        let places = [Vec2::X * 2.4, Vec2::Y * 5.5];
        Vec::from_iter(places.into_iter().flat_map(|place_| {
            // The first hit may be of an attack that doesn't push, so each of the first few is
            // tried.
            let mut world = self.after(&place(&[("post", place_.x, place_.y)]));
            let mut knockbacks = Vec::new();
            while knockbacks.len() < 8 && world.now() < 300 {
                let from = world.monster(0).position;
                let hits =
                    world.wait(1).events().iter().filter(|it| is!(MonsterHit { .. })(it)).count();
                if hits > 0 {
                    let mut run = world.run.clone();
                    run.cheat(Cheat::ClearBuild).unwrap();
                    (0..45).for_each(|_| _ = run.step(Input::default()));
                    let metres = run.monsters()[0].position.distance(from);
                    knockbacks.extend((1..=hits).map(|pushing| metres / pushing as f32));
                }
            }
            knockbacks
        }))
    }

    /// Seconds for which each of the first effects lasts on a monster.
    fn effect_durations(&self) -> Vec<f32> {
        let mut world = self.after(&place(&[("post", 2.4, 0.0)]));
        while world.monster(0).effect_owners().count() == 0 {
            assert!(world.wait(1).now() < 1_200, "{} caused no effect", self.id);
        }
        world.run.cheat(Cheat::ClearBuild).unwrap();
        let (began, mut durations) = (world.now(), Vec::new());
        while let borne @ 1.. = world.monster(0).effect_owners().count() {
            if world.wait(1).monster(0).effect_owners().count() < borne {
                durations.push(seconds(world.now() - began));
            }
        }
        durations
    }

    /// What the artifact does to one of the hero's stats, in the figure's unit, also after a dodge.
    fn stat_change(&self, figure: Figure) -> f32 {
        let stat = |world: &World| {
            serde_json::to_value(world.hero().stats).unwrap()[figure.key].as_f64().unwrap() as f32
        };
        let (bare, armed) = (
            stat(&Taken { level: 1, ..*self }.before("")),
            stat(self.after("").damage_all().wait(1)),
        );
        if figure.unit == Unit::Bonus { armed - bare } else { (armed / bare - 1.0) * 100.0 }
    }
}

#[derive(Default)]
pub(crate) struct Seen(pub(crate) BTreeMap<&'static str, Vec<f32>>);

impl Seen {
    pub(crate) fn note(&mut self, key: &'static str, value: f32) {
        let values = self.0.entry(key).or_default();
        if !values.contains(&value) {
            values.push(value);
        }
    }

    pub(crate) fn note_shots(&mut self, world: &World, is_wanted: impl Fn(AttackSource) -> bool) {
        let launched =
            Vec::from_iter(world.shots().iter().filter(|it| it.began + 1 == world.now()));
        for shot in launched.iter().filter(|it| is_wanted(it.source)) {
            self.note(
                "count",
                launched.iter().filter(|it| it.source == shot.source).count() as f32,
            );
            self.note("radius", shot.radius);
            self.note("duration", seconds(shot.ends - shot.began));
            match shot.motion {
                Motion::Flying { metres, pierce, .. } => {
                    self.note("range", metres);
                    self.note("pierce", pierce.map_or(f32::NAN, |it| it as f32));
                }
                Motion::Homing { speed, pierce, .. } => {
                    self.note("range", (speed * seconds(shot.ends - shot.began)).floor());
                    self.note("pierce", pierce as f32);
                }
                Motion::Beaming { range, .. } => self.note("range", range),
                Motion::Hunting { hits, .. } => self.note("hits", hits as f32),
                Motion::Returning { metres, .. } => self.note("range", metres),
                Motion::Bouncing { bounces, range, .. } => {
                    self.note("bounces", bounces as f32);
                    self.note("range", range);
                }
                Motion::Following { hp, .. } => self.note("hp", hp),
                Motion::Luring { hp, lure } => {
                    self.note("hp", hp);
                    self.note("lure", lure);
                }
                Motion::Orbiting { .. } => {
                    self.note("distance", shot.position.distance(world.hero().position))
                }
                _ => {}
            }
        }
    }

    pub(crate) fn note_bursts(&mut self, world: &World, is_wanted: impl Fn(AttackSource) -> bool) {
        let events = world.events();
        for (nth, event) in events.iter().enumerate() {
            match *event {
                Event::Fire { source, position } if is_wanted(source) => {
                    let of_cast = events.iter().filter_map(|it| match it {
                        Event::Burst { source: its, shape } if *its == source => Some(shape),
                        _ => None,
                    });
                    let shapes = Vec::from_iter(of_cast);
                    let count = shapes.iter().filter(|it| it.origin() == position).count() as f32;
                    self.note("count", count);
                    if count > 0.0 && matches!(shapes[0], Shape::Lane { .. }) {
                        self.note("jumps", shapes.len() as f32 / count - 1.0);
                    }
                }
                Event::Burst { source, shape } if is_wanted(source) => {
                    let hits = events[nth + 1..].iter().take_while(|it| is!(MonsterHit { .. })(it));
                    self.note("victims", hits.count() as f32);
                    if let Shape::Circle { radius, .. } | Shape::Fan { radius, .. } = shape {
                        self.note("radius", radius);
                    }
                    if let Shape::Fan { half_angle, .. } = shape {
                        self.note("angle", 2.0 * half_angle.to_degrees());
                    }
                }
                _ => {}
            }
        }
    }
}

#[test]
fn every_figure_of_every_artifact_at_every_level_is_what_a_run_then_does() {
    // With these, a figure that left out any of the hero's stats would be wrong.
    let fixture = fixture("power = 1.5\narea = 1.2\nfire_rate = 1.3\nextra_shots = 1");
    let (content, mut wrong) = (fixture.content(), Vec::new());
    for (artifact, definition) in content.artifacts.iter() {
        for level in 1..=content.rules.cards.top_level(definition) {
            let card = Taken {
                fixture: &fixture,
                content: &content,
                id: content.artifacts.name(artifact),
                level,
            };
            let (figures, seen) = (card.before("").figures(artifact, level), card.observe());
            assert!(!figures.is_empty());
            for &figure in &figures {
                let measured = card.measure(figure, &figures, &seen);
                // A card rounds to hundredths at best, and a run to ticks.
                let margin = if figure.unit == Unit::Count {
                    0.0
                } else {
                    0.01 + 0.003 * figure.value.abs()
                };
                if !measured.iter().any(|it| (it - figure.value).abs() <= margin) {
                    wrong.push(format!(
                        "{}:{level} says {figure:?}, but does {measured:.2?}",
                        card.id
                    ));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_combos_card_counts_its_surplus_levels_and_the_heros_level() {
    let monsters = place(&[("post", 3.0, 0.0)]);
    let mut world = fixture("")
        .world(&format!("give = ['shark_shot:5', 'hedgehog_quills:4']\nxp = 5\n{monsters}"));
    let pufferfish = world.content().artifacts.find("pufferfish").unwrap();
    let said = world.wait(1).figures(pufferfish, 1)[0];
    let own = Owner::Artifact(pufferfish).figures(1, world.content())[0];
    assert_near(said.value / own.value, 1.3 * 1.01, 1e-4);
    let is_as_said =
        |event: &Event| matches!(event, Event::MonsterHit { damage, .. } if *damage == said.value);
    assert!(said.key == "damage" && world.pick("pufferfish").wait(60).count(is_as_said) > 0);
}

#[test]
fn a_blessing_changes_exactly_the_artifacts_that_its_card_shows() {
    let field = String::from_iter(
        (2..90)
            .map(|nth| format!("{{ id = 'post', dummy = true, at = {} }},", sunflower(nth, 1.6))),
    );
    let course = |fixture: &Fixture, content: &Arc<Content>, id: &str| {
        let mut world =
            fixture.world_of(content.clone(), &format!("give = ['{id}']\nmonsters = [{field}]"));
        let shots = Vec::from_iter(
            (0..600).map(|_| world.wait(1).shots().iter().map(|it| it.radius).sum::<f32>()),
        );
        (shots, std::mem::take(&mut world.log), world)
    };
    let stats = [
        ("volley", "extra_shots = 1"),
        ("reach", "area = 1.2"),
        ("tempo", "fire_rate = 1.5"),
        ("keen", "critical_chance = 0.5"),
        ("might", "power = 2"),
    ];
    let (plain, with_stat) = (fixture(""), stats.map(|(_, stat)| fixture(stat)));
    let (content, contents) = (plain.content(), with_stat.each_ref().map(Fixture::content));
    for id in content.artifacts.names() {
        let (shots, log, world) = course(&plain, &content, id);
        for (nth, (blessing, _)) in stats.iter().enumerate() {
            let effect = content.effects.find(&format!("blessing_{blessing}")).unwrap();
            let is_shown = !world.affected_by(Card::Blessing { effect }).unwrap().is_empty();
            let (its_shots, its_log, _) = course(&with_stat[nth], &contents[nth], id);
            let damage = |log: &[(u32, Event)]| {
                Vec::from_iter(
                    log.iter()
                        .filter(|it| !is!(Fire { .. })(&it.1) || *blessing == "tempo")
                        .cloned(),
                )
            };
            assert_eq!(
                is_shown,
                its_shots != shots || damage(&its_log) != damage(&log),
                "{blessing} on {id}"
            );
        }
        let effect = content.effects.find("blessing_wind").unwrap();
        assert_eq!(world.affected_by(Card::Blessing { effect }), None);
    }
}

#[test]
fn a_change_for_the_worse_is_known_as_one() {
    let figure = |key, value, unit| Figure { key, value, unit };
    let is_loss =
        |key, from, to| figure(key, to, Unit::Plain).is_loss(Some(figure(key, from, Unit::Plain)));
    assert!(
        is_loss("jumps", 9.0, 6.0)
            && is_loss("period", 1.0, 2.0)
            && is_loss("monster_speed", -40.0, -30.0)
    );
    assert!(!is_loss("jumps", 3.0, 5.0) && !is_loss("second_period", 2.0, 1.0));
    assert!(
        figure("dodge_cost", 3.0, Unit::Bonus).is_loss(None)
            && !figure("damage", 3.0, Unit::Plain).is_loss(None)
    );
}
