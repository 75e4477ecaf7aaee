//! The content, arena and setup that a world is made from, and the edits that tests make to them.

use super::{World, arena, spawner};
use glam::Vec2;
use gv_rules::{
    arena::Arena,
    bot::Bot,
    content::{Collision, Content, Diagnostic, Role, Scenario},
    layout::{Layout, PlacedProp},
    replay::Recording,
    run::Setup,
};
use std::{collections::BTreeMap, fs, path::Path, sync::Arc};

/// The files, arena and seed that a world is made from. A `name` is like `monsters/slime`.
#[derive(Clone)]
pub(crate) struct Fixture {
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    pub(crate) arena: Arena,
    pub(crate) seed: u64,
    /// The setup, of which the hero, mode and tier are used.
    setup: Setup,
}

pub(crate) fn small() -> Fixture {
    let mut files = BTreeMap::new();
    read_folder(Path::new("tests/rules"), "content", &mut files);
    Fixture { files, arena: arena(), seed: 1, setup: Setup::default() }
}

/// The small content with what its rules leave out: chests, blessings, tiers, elites, events,
/// items, merchants and tagged ground.
pub(crate) fn extended() -> Fixture {
    let mut fixture = small();
    let rules = fixture.text("rules");
    read_folder(Path::new("tests/rules/extensions"), "content", &mut fixture.files);
    let rules = rules + &fixture.text("rules");
    fixture.with("rules", rules)
}

pub(crate) fn shipped() -> Fixture {
    let mut files = BTreeMap::new();
    read_folder(Path::new("../../data"), "", &mut files);
    Fixture { files, arena: arena(), seed: 1, setup: Setup::default() }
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

impl Fixture {
    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.files[&format!("content/{name}.toml")].clone()).unwrap()
    }

    pub(crate) fn with(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.files.insert(format!("content/{name}.toml"), bytes.as_ref().into());
        self
    }

    /// Drops every file whose name has this prefix.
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

    /// Adds a `probe` with which each dodge deals this damage to everything in the arena, and
    /// prevents level-ups.
    pub(crate) fn damaging_dodge(self, damage: u32) -> Self {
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
    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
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
        World {
            run: Recording::new(content, self.arena.clone(), &setup).unwrap(),
            bot,
            log: Vec::new(),
        }
    }

    /// A run with no scenario, as the menu starts it.
    pub(crate) fn ordinary(&self) -> World {
        let setup = Setup { seed: self.seed, ..self.setup.clone() };
        let run = Recording::new(self.content(), self.arena.clone(), &setup).unwrap();
        World { run, bot: Bot::named("idle", 0).unwrap(), log: Vec::new() }
    }
}
