//! Test fixtures: a tiny game, in which a run with no input is won in two seconds.

mod copies;
mod damage;
mod feats;
#[cfg(unix)]
mod processes;
mod profile;
mod progress;
mod samples;
mod saves;

use super::*;
use glam::Vec2;
use gv_resources::files::GameFiles;
use gv_rules::{
    arena::{Arena, Spawner},
    career::Progress,
    content::Counter,
    replay::Recording,
    run::{Card, Choice, Input, OfferKind, Setup},
    time::Tick,
};
use std::{collections::BTreeMap, fs, sync::Arc};
use tempfile::TempDir;

/// The gold from the opening cards.
const GOLD: u32 = 25;
const RULES: &str = concat!(
    include_str!("../../../../rules/tests/rules/content/rules.toml"),
    "[danger]\nscore_bonus = 0.2\ntiers = [{ hp = 2 }, { hp = 2 }]\n",
    "[[arena_prices]]\narena = 'Swamp'\nprice = 30"
);
const HERO: &str = "name = 'Hero'\nradius = 0.5\ngrants = ['smite:5']\nprice = 40\n[stats]\n\
    max_hp = 100\nmax_mana = 0\nmana_regeneration = 0\nspeed = 5\npickup_radius = 0\ndodge_cost = 1";
const FILES: [(&str, &str); 11] = [
    ("content/feats/slayer.toml", "name = 'Slayer'\ngoal = { count = 'kills', of = 'bosses' }"),
    ("content/feats/swift.toml", "name = 'Swift'\ngoal.count = 'seconds'\nonly.before = 1.5"),
    (
        "content/feats/regular.toml",
        "name = 'Regular'\nlifetime = true\ngoal = { count = 'runs', amount = 100 }",
    ),
    (
        "content/feats/twice.toml",
        "name = 'Twice'\nlifetime = true\ngoal = { count = 'kills', amount = 2 }",
    ),
    ("content/rules.toml", RULES),
    ("content/heroes/ranger.toml", HERO),
    ("content/races/stone.toml", "name = 'Stone'"),
    (
        "content/artifacts/smite.toml",
        "name = 'Smite'\n[[attacks]]\ntrigger.timer.period = 1\ntarget = 'self'\n\
        delivery.ring.radius = 50\npayload.damage = 100",
    ),
    (
        "content/bosses/golem.toml",
        "name = 'Golem'\nrace = 'stone'\nhp = 1\nradius = 1\nspeed = 0\nxp = 0\nscore = 1000\n\
        [boss]\nappears = 1\nfinal = true\nentrance = { duration = 0, clip = '', banner = '' }",
    ),
    (
        "content/modes/standard.toml",
        "name = 'Standard'\nmost_alive = 1\nspawn_rate = [{ minute = 0, value = 0 }]\n\
        monster_hp = [{ minute = 0, value = 1 }]\nmonster_damage = [{ minute = 0, value = 1 }]\n\
        [endless]\nfrom = 0\neach_minute = {}\nnight = 100\nnight_drain = 1",
    ),
    ("scenes/forest.rgs", "a scene"),
];

struct Game {
    files: GameFiles,
    content: Arc<Content>,
}

impl Game {
    fn new() -> Self {
        Self::of(GameFiles::built_in(FILES.map(|(path, text)| (path, text.as_bytes())).into_iter()))
    }

    fn of(files: GameFiles) -> Self {
        Self { content: Arc::new(Content::load(&files).unwrap()), files }
    }

    /// Starts a run, and picks the gold card.
    fn begin(&self, home: &PlayerFolder, setup: Setup) -> (RunHandle, Recording) {
        let spawners = vec![Spawner::default()];
        let altars = vec![Vec2::X * 16.0];
        let arena =
            Arena { id: "forest".into(), radius: 20.0, spawners, altars, ..Arena::default() };
        let mut run = Recording::new(self.content.clone(), arena, &setup).unwrap();
        pick(&mut run, Card::Gold);
        // A trial offers no gold.
        pick(&mut run, Card::Heal);
        (home.begin_run(&run, &self.files), run)
    }

    fn give_up(&self, home: &mut PlayerFolder) -> FinishedRun {
        let (mut run_handle, run) = self.begin(home, Setup::default());
        home.finish_run(&mut run_handle, &run)
    }

    fn win(&self, home: &mut PlayerFolder, setup: Setup) -> FinishedRun {
        let (mut run_handle, mut run) = self.begin(home, setup);
        play(&mut run, 600);
        pick(&mut run, Card::Finish);
        home.finish_run(&mut run_handle, &run)
    }

    /// Saves a run at two different ticks, so that there is a backup, and leaves it suspended.
    fn suspend(&self, home: &mut PlayerFolder) -> ListedRun {
        let (mut run_handle, mut run) = self.begin(home, Setup::default());
        for until in [10, 20] {
            play(&mut run, until);
            home.save_now(&mut run_handle, &run, None).unwrap();
        }
        let id = run_handle.label.id;
        drop(run_handle);
        home.suspended().into_iter().find(|save| save.header.label.id == id).unwrap()
    }

    fn resume(
        &self,
        home: &mut PlayerFolder,
        save: &ListedRun,
    ) -> Result<ContinuedRun, StorageError> {
        home.continue_run(save, &self.files, &self.content)
    }
}

fn standard(league: League, tier: u32) -> TableKey {
    let (mode, hero, arena) = ("standard".into(), "ranger".into(), "forest".into());
    TableKey { league, board: Board::Mode { mode, hero, tier, arena } }
}

fn pick(run: &mut Recording, card: Card) {
    let index = run.offer().and_then(|offer| offer.cards.iter().position(|&it| it == card));
    index.inspect(|&index| _ = run.choose(Choice::Pick(index)));
}

/// Plays until a tick, the offer of the ending, or death.
fn play(run: &mut Recording, until: Tick) {
    while run.now() < until && !run.is_over() {
        match run.offer().map(|offer| offer.kind) {
            Some(OfferKind::Ending) => return,
            Some(_) => run.choose(Choice::Skip),
            None => run.step(Input::default()),
        };
    }
}

fn open(folder: &TempDir) -> PlayerFolder {
    PlayerFolder::open(Some(folder.path().into()))
}

fn fresh() -> (Game, TempDir, PlayerFolder) {
    let folder = tempfile::tempdir().unwrap();
    let home = open(&folder);
    (Game::new(), folder, home)
}

fn kinds(home: &mut PlayerFolder) -> Vec<StorageErrorKind> {
    home.take_errors().into_iter().map(|error| error.kind).collect()
}

/// Returns every file that isn't a lock, with its bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|it| it.unwrap().into_path());
    (paths.filter(|path| path.is_file() && !path.to_string_lossy().ends_with("lock")))
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

/// Returns the ids of the game's feats that the ordinary or the modded progress has.
fn earned<'a>(home: &PlayerFolder, game: &'a Game, is_modded: bool) -> Vec<&'a str> {
    let (progress, feats) = (home.profile().progress(is_modded), &game.content.feats);
    let earned = feats.iter().filter(|(id, _)| progress.has_feat(*id, &game.content));
    earned.map(|(id, _)| feats.name(id)).collect()
}
