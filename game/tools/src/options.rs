//! The flags that several commands share, and what they load.

use crate::output::Output;
use clap::{Args, ValueEnum, builder::PossibleValuesParser};
use glam::UVec2;
use gv_client::{
    app,
    flow::EventLog,
    state::{GameData, Plan},
    window::Window,
};
use gv_resources::{
    failure::Failure,
    files::{GameFiles, read_capped},
    level::{Level, arena_ids, find_arena},
    quality::Quality,
};
use gv_rules::{
    bot::Bot,
    content::{Content, Diagnostic, Grant, Override, Scenario, suggestion},
    daily::Date,
    run::Setup,
    time::{MAX_SECONDS, Tick, ticks},
};
use gv_storage::home::today;
use serde::Serialize;
use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub(crate) struct Common {
    /// Use this folder in place of the built-in data
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) layers: Layers,
    /// Where the game keeps the player's files [default: the platform's folder]
    #[arg(long, global = true, value_name = "DIR")]
    home: Option<PathBuf>,
    /// Print the result as JSON, and nothing else, on standard output
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

// These flags are not global, since clap would let the uses after the command replace those before.
#[derive(Args)]
pub(crate) struct Layers {
    /// Lay this mod's folder or .zip over the data; may be repeated, and the last wins
    #[arg(long = "mod", value_name = "PATH", help_heading = "Options of every command")]
    mods: Vec<PathBuf>,
    /// Change one value of the content, such as artifacts.shark_shot.attacks.0.reach=20 or
    /// rules.dodge.distance=6; may be repeated
    #[arg(long = "set", value_name = "PATH=VALUE", help_heading = "Options of every command")]
    overrides: Vec<Override>,
}

impl Layers {
    pub(crate) fn extend(&mut self, later: Self) {
        self.mods.extend(later.mods);
        self.overrides.extend(later.overrides);
    }
}

impl Common {
    /// Prints a result as one line of JSON, or as text.
    pub(crate) fn print(
        &self,
        result: &impl Serialize,
        to_text: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let failure =
            |cause: io::Error| Failure::System(format!("the result can't be printed: {cause}"));
        let text = if self.json {
            serde_json::to_string(result).map_err(|it| failure(it.into()))?
        } else {
            to_text()
        };
        match writeln!(io::stdout(), "{text}") {
            // A reader such as `head` has closed the pipe, which is not an error.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written.map_err(failure),
        }
    }

    pub(crate) fn files(&self, built_in: GameFiles) -> Result<GameFiles, Failure> {
        let mut files = if self.data.is_some() { built_in.without_base() } else { built_in };
        self.data.iter().try_for_each(|folder| files.overlay("--data", folder))?;
        files.overlay_mods("--mod", &self.layers.mods)?;
        Ok(files.with_overrides(self.layers.overrides.clone()))
    }

    /// Returns these options as arguments for another process.
    pub(crate) fn flags(&self) -> Vec<OsString> {
        let folders = (self.data.iter().map(|it| ("--data", it)))
            .chain(self.home.iter().map(|it| ("--home", it)))
            .chain(self.layers.mods.iter().map(|it| ("--mod", it)));
        let flags = folders.flat_map(|(flag, folder)| [flag.into(), folder.into()]);
        let overrides = self.layers.overrides.iter().map(|it| format!("--set={it}").into());
        flags.chain(overrides).chain(self.json.then(|| "--json".into())).collect()
    }

    pub(crate) fn given_home(&self) -> Option<PathBuf> {
        self.home.clone()
    }

    pub(crate) fn home(&self) -> Option<PathBuf> {
        let platform = || directories::ProjectDirs::from("", "", "project-gv");
        self.home.clone().or_else(|| Some(platform()?.data_dir().into()))
    }
}

/// What a run starts from.
#[derive(Args, Default, PartialEq)]
pub(crate) struct RunOptions {
    /// Any 64-bit unsigned number [default: at random for play, otherwise 0]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// The hero's id
    #[arg(long, value_name = "ID")]
    hero: Option<String>,
    /// The id of a scene in the data's scenes folder
    #[arg(long, value_name = "ID")]
    pub(crate) arena: Option<String>,
    /// The mode's id, or daily for today's run
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// The danger tier: each is harder, and worth more score [default: 0]
    #[arg(long, value_name = "N")]
    tier: Option<u32>,
    /// A trial's id; it says who plays, and where
    #[arg(long, value_name = "ID", conflicts_with_all = ["hero", "arena", "mode", "tier"])]
    pub(crate) trial: Option<String>,
    /// Artifacts, masteries and mutations to start with, such as shark_shot:3,wolf_pack; all but
    /// mutations replace the opening choice
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    give: Option<Vec<Grant>>,
    /// A small world with scripted input
    #[arg(long, value_name = "FILE")]
    pub(crate) scenario: Option<PathBuf>,
    /// Who plays
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = PossibleValuesParser::new(Bot::NAMES))]
    pub(crate) bot: Option<String>,
}

impl RunOptions {
    /// Loads the content, and the arena that the run is played in.
    pub(crate) fn game_data(
        &self,
        files: GameFiles,
        window: Option<&Window>,
    ) -> Result<GameData, Failure> {
        let content = Content::load(&files)?;
        let trial = self.trial.as_ref().map(|id| content.trials.require("trial", id));
        let trial = trial.transpose().map_err(Failure::Usage)?;
        let arena = trial.map(|it| content.trials[it].arena.clone()).or(self.arena.clone());
        world_of(files, content, arena.as_deref(), window)
    }

    /// Fails if `--events` can't be written, or would write over the scenario or another file.
    pub(crate) fn check_events(&self, path: Option<&Path>) -> Result<(), Failure> {
        let canonical = |path: Option<&Path>| path?.canonicalize().ok();
        if canonical(path).is_some() && canonical(path) == canonical(self.scenario.as_deref()) {
            return Err(Failure::Usage("--events would write over the scenario".into()));
        }
        path.map_or(Ok(()), |path| Output::Events.check(path))
    }

    pub(crate) fn event_log(
        &self,
        path: Option<&Path>,
        appends: bool,
    ) -> Result<Option<EventLog>, Failure> {
        self.check_events(path)?;
        path.map(|path| EventLog::open(path, appends)).transpose()
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.mode.as_ref().is_some_and(|mode| mode.trim().eq_ignore_ascii_case("daily"))
    }

    pub(crate) fn plan(&self, game_data: &GameData) -> Result<Plan, Failure> {
        let scenario = self.scenario.as_ref().map(|path| {
            let file = path.display().to_string();
            let bytes =
                read_capped(path).map_err(|cause| vec![Diagnostic::in_file(&file, cause)])?;
            Scenario::load(&file, &bytes, &game_data.content)
        });
        let scenario = scenario.transpose()?;
        if self.bot.is_some() && scenario.as_ref().is_some_and(|it| !it.inputs.is_empty()) {
            return Err(Failure::Usage(
                "--bot can't be used with a scenario that scripts the inputs".into(),
            ));
        }
        let (daily, tier) = (self.is_daily().then(today), self.tier.unwrap_or(0));
        if daily.is_some() && (self.seed.is_some() || self.hero.is_some() || tier > 0) {
            return Err(Failure::Usage(
                "--mode daily can't be used with --seed, --hero or --tier: the date sets them"
                    .into(),
            ));
        }
        let seed = daily.map(Date::seed).or(self.seed).unwrap_or(0);
        let (hero, mode, give) = (self.hero.clone(), self.mode.clone(), self.give.clone());
        let trial = self.trial.clone();
        let setup =
            Setup { seed, hero, mode, tier, give, scenario, daily, trial, ..Setup::default() };
        Ok(Plan::new(game_data, setup, self.bot.as_ref().map(|name| name.to_lowercase())))
    }
}

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct PictureOptions {
    /// In pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub(crate) size: Option<UVec2>,
    /// Low runs without a GPU; high has bloom, smooth edges and soft shadows [default: the setting, or high]
    #[arg(long, ignore_case = true)]
    pub(crate) quality: Option<Quality>,
}

impl PictureOptions {
    /// Returns these options as arguments for another process.
    pub(crate) fn flags(self) -> impl Iterator<Item = String> {
        let quality = self.quality.and_then(|it| it.to_possible_value());
        (self.size.map(|it| format!("--size={}x{}", it.x, it.y)).into_iter())
            .chain(quality.map(|it| format!("--quality={}", it.get_name())))
    }
}

/// Loads the content and one arena.
pub(crate) fn load_world(
    files: GameFiles,
    arena: Option<&str>,
    window: Option<&Window>,
) -> Result<GameData, Failure> {
    let content = Content::load(&files)?;
    world_of(files, content, arena, window)
}

fn world_of(
    files: GameFiles,
    content: Content,
    arena: Option<&str>,
    window: Option<&Window>,
) -> Result<GameData, Failure> {
    let content = Arc::new(content);
    let id = match (find_arena(&files, arena.unwrap_or(&content.rules.defaults.arena)), arena) {
        (Some(id), _) => id,
        // Loading the default arena will report which file is missing.
        (None, None) => &content.rules.defaults.arena,
        (None, Some(id)) => {
            let hint = suggestion(id, arena_ids(&files));
            return Err(Failure::Usage(format!("there is no arena `{id}`{hint}")));
        }
    };
    let engine = app::start_engine(&files, window)?;
    let level = Level::load(id, &engine, &files, &content)?;
    Ok(GameData { files, content, engine, levels: vec![level] })
}

/// Parses seconds on the run's clock.
pub(crate) fn duration(text: &str) -> Result<Tick, String> {
    let seconds = text.trim().parse().ok().filter(|it| (0.0..=MAX_SECONDS).contains(it));
    seconds
        .map(ticks)
        .ok_or_else(|| format!("it must be a number of seconds from 0 to {MAX_SECONDS}"))
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|it| (64..=8192).contains(it));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some(UVec2::new(side(x)?, side(y)?)));
    sides.ok_or_else(|| "it must be like 1280x720, with sides from 64 to 8192".into())
}
