//! Small worlds, built from TOML text.

use glam::Vec2;
use gv_rules::{
    arena::{Arena, Draw, Exclusion, ExclusionKind, Spawner},
    bot::Bot,
    content::{Collision, Content, Fault, Role},
    layout::{Layout, PlacedProp},
    replay::{Label, Save},
    run::{Choice, Event, Input, Monster, OfferKind, Run, Setup, Stage},
    scenario::Scenario,
    time::Tick,
};
use std::{collections::BTreeMap, fs, ops::Deref, path::Path, sync::Arc};

/// A test for events of a pattern: `is!(Dodge)`, `is!(HeroHit { .. })`.
macro_rules! is {
    ($($pattern:tt)*) => {
        |event: &gv_rules::run::Event| matches!(event, gv_rules::run::Event::$($pattern)*)
    };
}

#[track_caller]
pub(crate) fn assert_near(actual: impl Into<f64>, expected: f64, margin: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= margin, "{actual} is not {expected} ± {margin}");
}

pub(crate) fn arena() -> Arena {
    let altars = [0.0_f32, 120.0, 240.0].map(|it| Vec2::from_angle(it.to_radians()) * 35.0);
    let around_altar = |position| Exclusion { kind: ExclusionKind::Altar, position, radius: 12.0 };
    let start = Exclusion { kind: ExclusionKind::Player, position: Vec2::ZERO, radius: 6.0 };
    Arena {
        id: "forest".into(),
        radius: 70.0,
        spawners: vec![
            spawner(Role::Melee, 1.2, 0.0),
            spawner(Role::Bomber, 0.12, 45.0),
            spawner(Role::Ranged, 0.12, 30.0),
        ],
        altars: altars.into(),
        exclusions: altars.map(around_altar).into_iter().chain([start]).collect(),
        ..Arena::default()
    }
}

pub(crate) fn spawner(role: Role, rate: f32, from: f32) -> Spawner {
    let name = format!("{role:?}");
    Spawner { name, draws: Draw::Role(role), from, until: None, rate, burrow: None }
}

/// A scenario's line that places one monster for each `(id, x, z)`.
pub(crate) fn place(monsters: &[(&str, f32, f32)]) -> String {
    let entries: String =
        monsters.iter().map(|(id, x, z)| format!("{{ id = '{id}', at = [{x}, {z}] }},")).collect();
    format!("monsters = [{entries}]\n")
}

pub(crate) fn walk(movement: Vec2) -> Input {
    Input { movement, ..Input::default() }
}

pub(crate) fn dodge(movement: Vec2) -> Input {
    Input { movement, aim: None, dodge: true }
}

/// The files, arena and seed that a world is made from. A `name` is like `monsters/slime`.
#[derive(Clone)]
pub(crate) struct Kit {
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    pub(crate) arena: Arena,
    pub(crate) seed: u64,
    /// For its hero, mode and tier.
    setup: Setup,
}

pub(crate) fn small() -> Kit {
    let mut files = BTreeMap::new();
    read_folder(Path::new("tests/rules"), "content", &mut files);
    Kit { files, arena: arena(), seed: 1, setup: Setup::default() }
}

/// The small content with what its rules leave out: chests, blessings, tiers, elites, events,
/// items, merchants and tagged ground.
pub(crate) fn furnished() -> Kit {
    let mut kit = small();
    let rules = kit.text("rules");
    read_folder(Path::new("tests/rules/furnishings"), "content", &mut kit.files);
    let rules = rules + &kit.text("rules");
    kit.with("rules", rules)
}

pub(crate) fn shipped() -> Kit {
    let mut files = BTreeMap::new();
    read_folder(Path::new("../../data"), "", &mut files);
    Kit { files, arena: arena(), seed: 1, setup: Setup::default() }
}

/// The rules never open an asset, so only its name is kept.
fn read_folder(root: &Path, folder: &str, files: &mut BTreeMap<String, Vec<u8>>) {
    for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
        let path = path.trim_start_matches('/');
        if entry.path().is_dir() {
            read_folder(root, path, files);
        } else {
            let bytes = path.ends_with(".toml").then(|| fs::read(entry.path()).unwrap());
            files.insert(path.into(), bytes.unwrap_or_default());
        }
    }
}

impl Kit {
    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.files[&format!("content/{name}.toml")].clone()).unwrap()
    }

    pub(crate) fn with(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.files.insert(format!("content/{name}.toml"), bytes.as_ref().into());
        self
    }

    /// Drops every file whose name starts so.
    pub(crate) fn without(mut self, start: &str) -> Self {
        self.files.retain(|path, _| !path.starts_with(&format!("content/{start}")));
        self
    }

    #[track_caller]
    pub(crate) fn edit(self, name: &str, old: &str, new: &str) -> Self {
        let text = self.text(name);
        assert!(text.contains(old), "{name} has no `{old}`");
        self.with(name, text.replacen(old, new, 1))
    }

    #[track_caller]
    pub(crate) fn copy(self, name: &str, copy: &str, old: &str, new: &str) -> Self {
        let text = self.text(name);
        self.with(copy, text).edit(copy, old, new)
    }

    /// Adds the artifact `probe`, with one attack of these lines.
    pub(crate) fn probe(self, attack: &str) -> Self {
        self.with("artifacts/probe", format!("name = 'Probe'\n[[attacks]]\n{attack}"))
    }

    pub(crate) fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// With `probe` given, each dodge deals so much to everything in the arena. No level comes.
    pub(crate) fn smiting(self, damage: u32) -> Self {
        self.edit("rules", "first = 5", "first = 5000").probe(&format!(
            "trigger = 'dodge'\ntarget = 'self'\ndelivery.ring.radius = 100\npayload.damage = {damage}"
        ))
    }

    /// The golem never walks, and has these `[[attacks]]` tables in place of its own.
    pub(crate) fn still_golem(self, attacks: &str) -> Self {
        let text = self.text("bosses/golem").replace("speed = 2.8", "speed = 0");
        let head = text.split("[[attacks]]").next().unwrap();
        self.with("bosses/golem", format!("{head}{attacks}"))
    }

    /// The clock brings events, pots and bosses, but the spawners bring nothing.
    pub(crate) fn idle_spawners(mut self) -> Self {
        self.arena.spawners = vec![spawner(Role::Melee, 0.0, 0.0)];
        self
    }

    pub(crate) fn setup(self, setup: Setup) -> Self {
        Self { setup, ..self }
    }

    pub(crate) fn start_at(mut self, start: Vec2) -> Self {
        self.arena.start = start;
        self
    }

    /// Starts the hero left of a prop that stands alone, with `gap` metres to its side.
    pub(crate) fn left_of_prop(self, collision: Collision, gap: f32) -> (Self, PlacedProp) {
        let props = Layout::scatter(&self.content(), &self.arena, self.seed).props;
        let is_alone = |prop: &PlacedProp| {
            let beside = |other: &PlacedProp| (other.position - prop.position).abs();
            (props.iter().filter(|other| other.collision != Collision::None && *other != prop))
                .all(|other| beside(other).x > 12.0 || beside(other).y > 2.0 + other.radius)
        };
        let prop = (props.iter())
            .find(|it| it.collision == collision && it.position.length() < 50.0 && is_alone(it))
            .expect("no prop stands alone");
        (self.start_at(prop.position - Vec2::X * (prop.radius + gap)), prop.clone())
    }

    #[track_caller]
    pub(crate) fn content(&self) -> Arc<Content> {
        Arc::new(Content::load(&self.files).unwrap())
    }

    #[track_caller]
    pub(crate) fn faults(&self) -> Vec<Fault> {
        Content::load(&self.files).map(drop).expect_err("the content was accepted")
    }

    #[track_caller]
    pub(crate) fn world(&self, scenario: &str) -> World {
        self.world_of(self.content(), scenario)
    }

    /// Like [`world`](Self::world), with content that is already loaded.
    #[track_caller]
    pub(crate) fn world_of(&self, content: Arc<Content>, scenario: &str) -> World {
        let scenario = Scenario::load("scenario.toml", scenario.as_bytes(), &content).unwrap();
        let bot = Bot::scripted(&scenario);
        let setup = Setup { seed: self.seed, scenario: Some(scenario), ..self.setup.clone() };
        World { run: Run::new(content, self.arena.clone(), &setup).unwrap(), bot, log: Vec::new() }
    }

    /// A run with no scenario, as the menu starts it.
    pub(crate) fn ordinary(&self) -> World {
        let setup = Setup { seed: self.seed, ..self.setup.clone() };
        let run = Run::new(self.content(), self.arena.clone(), &setup).unwrap();
        World { run, bot: Bot::named("idle", 0).unwrap(), log: Vec::new() }
    }
}

pub(crate) struct World {
    pub(crate) run: Run,
    bot: Bot,
    /// Every event so far, with its tick.
    pub(crate) log: Vec<(Tick, Event)>,
}

impl Deref for World {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.run
    }
}

impl World {
    pub(crate) fn played_by(self, bot: &str) -> Self {
        Self { bot: Bot::named(bot, self.seed()).unwrap(), ..self }
    }

    fn record(&mut self, tick: Tick) {
        self.log.extend(self.run.events().iter().map(|event| (tick, event.clone())));
    }

    /// Lets the scenario's script or the bot play, and choose the cards.
    pub(crate) fn play(&mut self, ticks: Tick) -> &mut Self {
        let end = self.now() + ticks;
        while self.now() < end && !self.is_over() {
            let tick = self.now();
            self.bot.play(&mut self.run);
            self.record(tick);
        }
        self
    }

    /// Steps with one input, and answers no cards.
    pub(crate) fn hold(&mut self, input: Input, ticks: Tick) -> &mut Self {
        for _ in 0..ticks {
            let tick = self.now();
            self.run.step(input);
            self.record(tick);
        }
        self
    }

    pub(crate) fn choose(&mut self, choice: Choice) -> &mut Self {
        self.run.choose(choice);
        self.record(self.now());
        self
    }

    /// Steps with no input, and answers no cards.
    pub(crate) fn wait(&mut self, ticks: Tick) -> &mut Self {
        self.hold(Input::default(), ticks)
    }

    /// Starts a dodge, for a [smiting](Kit::smiting) kit.
    pub(crate) fn smite(&mut self) -> &mut Self {
        self.hold(dodge(Vec2::NEG_Y), 1)
    }

    /// Walks until the hero is there, or an offer stops the clock.
    #[track_caller]
    pub(crate) fn walk_to(&mut self, goal: Vec2) -> &mut Self {
        for _ in 0..3_600 {
            let way = goal - self.hero().position;
            if way.length() < 0.1 || self.offer().is_some() {
                return self;
            }
            self.hold(walk(way.normalize()), 1);
        }
        panic!("the hero never reached {goal}");
    }

    /// Picks the card with this id.
    #[track_caller]
    pub(crate) fn pick(&mut self, id: &str) -> &mut Self {
        let index = self.cards().iter().position(|it| it == id).expect("no such card is on offer");
        self.choose(Choice::Pick(index))
    }

    /// Skips every offer that can be, and returns their kinds.
    pub(crate) fn skip_offers(&mut self) -> Vec<OfferKind> {
        let mut kinds = Vec::new();
        while self.allows(Choice::Skip) {
            kinds.extend(self.offer_kind());
            self.choose(Choice::Skip);
        }
        kinds
    }

    pub(crate) fn offer_kind(&self) -> Option<OfferKind> {
        self.offer().map(|offer| offer.kind)
    }

    /// The living monsters with this id.
    pub(crate) fn all(&self, id: &str) -> Vec<&Monster> {
        self.monsters().iter().filter(|it| self.content().monsters.name(it.kind) == id).collect()
    }

    /// Plays through the next tick with such an event, and returns that tick.
    #[track_caller]
    pub(crate) fn until(&mut self, is_wanted: impl Fn(&Event) -> bool, limit: Tick) -> Tick {
        for _ in 0..limit {
            let seen = self.log.len();
            self.play(1);
            if let Some((tick, _)) = self.log[seen..].iter().find(|(_, event)| is_wanted(event)) {
                return *tick;
            }
        }
        panic!("it didn't happen within {limit} ticks");
    }

    /// Dodges so many ticks before the next wind-up ends, and plays through its strike.
    #[track_caller]
    pub(crate) fn dodge_before_strike(&mut self, lead: Tick, direction: Vec2) -> &mut Self {
        for _ in 0..600 {
            let mut assaults = self.monsters().iter().filter_map(|it| it.assault.as_ref());
            if assaults.any(|it| it.stage == Stage::WindUp && it.ends == self.now() + lead) {
                return self.hold(dodge(direction), 1).hold(Input::default(), lead);
            }
            self.play(1);
        }
        panic!("nothing wound up");
    }

    pub(crate) fn ticks_of(&self, is_wanted: impl Fn(&Event) -> bool) -> Vec<Tick> {
        self.log.iter().filter(|(_, event)| is_wanted(event)).map(|(tick, _)| *tick).collect()
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.ticks_of(is_wanted).len()
    }

    /// Serials count the scenario's monsters from 0.
    #[track_caller]
    pub(crate) fn monster(&self, serial: u32) -> &Monster {
        self.monsters().iter().find(|it| it.serial == serial).expect("the monster is gone")
    }

    /// The HP that each living monster has lost.
    pub(crate) fn wounds(&self) -> Vec<f32> {
        self.monsters().iter().map(|monster| monster.max_hp - monster.hp).collect()
    }

    pub(crate) fn distance_to(&self, serial: u32) -> f32 {
        self.monster(serial).position.distance(self.hero().position)
    }

    pub(crate) fn cards(&self) -> Vec<String> {
        let offer = self.offer().expect("no cards are on offer");
        offer.cards.iter().map(|card| card.id(self.content()).to_owned()).collect()
    }

    /// Goes on from a save of the run and its bot, which must give the very same state.
    #[track_caller]
    pub(crate) fn suspend_and_resume(&mut self, kit: &Kit) -> &mut Self {
        let file = Save::of(&self.run, Some(&self.bot), &Label::default()).write().unwrap();
        let save = Save::open(&file, &kit.files, Some(self.shared_content())).unwrap();
        assert_eq!(save.run.state_hash(), self.state_hash());
        (self.run, self.bot) = (save.run, save.bot.unwrap());
        self
    }

    pub(crate) fn xp_on_the_ground(&self) -> u64 {
        self.orbs().iter().map(|orb| orb.xp).sum()
    }

    pub(crate) fn xp_collected(&self) -> u64 {
        let xp = |(_, event): &(Tick, Event)| match event {
            Event::OrbCollected { xp } => *xp,
            _ => 0,
        };
        self.log.iter().map(xp).sum()
    }

    /// Every number is finite, and nothing stands in a prop or beyond the edge.
    #[track_caller]
    pub(crate) fn assert_sane(&self) {
        const MARGIN: f32 = 0.01;
        let (hero, score, now) = (self.hero(), self.score(), self.now());
        assert!((0.0..=hero.stats.max_hp).contains(&hero.hp) && hero.hp.is_finite());
        assert!((0.0..=hero.stats.max_mana).contains(&hero.mana) && hero.shield.is_finite());
        assert!((score.bounty + score.lost + score.from_focus).is_finite());
        assert!(score.points() < u64::MAX && hero.facing.is_normalized());
        assert!(self.shots().iter().all(|it| it.position.is_finite() && it.heading.is_finite()));
        assert!(self.missiles().iter().all(|missile| missile.position.is_finite()));
        for monster in self.monsters() {
            assert!(monster.hp > 0.0 && monster.hp.is_finite() && monster.facing.is_finite());
        }
        // A body wider than the gaps between props squeezes through them.
        let gaps = &self.content().rules.scatter;
        let squeezed = |monster: &Monster| {
            monster.radius.min(0.48 * monster.lair.as_ref().map_or(gaps.gap, |_| gaps.large_gap))
        };
        let resting = self.orbs().iter().filter(|orb| orb.speed == 0.0);
        let bodies = (self.monsters().iter().map(|it| ("a monster", it.position, squeezed(it))))
            .chain(resting.map(|orb| ("an orb", orb.position, 0.0)))
            .chain(self.pots().iter().map(|&pot| ("a pot", pot, 0.0)))
            .chain(self.drops().iter().map(|drop| ("a drop", drop.position, 0.0)))
            .chain(self.patches().iter().map(|patch| ("a patch", patch.centre, 0.0)))
            .chain([("the hero", hero.position, hero.radius)]);
        let solid: Vec<_> =
            self.standing_props().filter(|prop| prop.collision != Collision::None).collect();
        for (what, position, radius) in bodies {
            let is_inside = position.length() + radius <= self.arena().radius + MARGIN;
            assert!(is_inside, "{what} is outside, at {position} on tick {now}");
            let is_in =
                |it: &&&PlacedProp| it.position.distance(position) + MARGIN < it.radius + radius;
            assert_eq!(solid.iter().find(is_in), None, "{what} is at {position} on tick {now}");
        }
    }
}
