//! The `play` command, which opens the game in a window.

use super::simulate::{ended_early, summary};
use crate::{
    options::{Common, PictureOptions, RunOptions, duration},
    output::print_note,
};
use clap::Args;
use fyrox::core::{futures::FutureExt, log::Log};
use gv_client::{
    app::{self, Job, LaunchOptions},
    assets::{Assets, Linter, Watcher},
    flow::{Exit, StartState},
    state::{self, GameData, Notice, Plan, UserState, Warnings},
    window::Window,
};
use gv_resources::{failure::Failure, files::GameFiles, level::scene_path};
use gv_rules::{content::Diagnostic, time::Tick};
use gv_storage::{crash, file_system, home::watch_replay};
use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    process::Command,
};

#[derive(Args, Default)]
pub(super) struct Options {
    #[command(flatten)]
    run: RunOptions,
    /// Let the bot play up to this time, then take over [default bot: expert]
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    at: Option<Tick>,
    /// Write each event as a line of JSON
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// The game has restarted itself, so the event log goes on where it was
    #[arg(long, hide = true)]
    restarted: bool,
    /// Play this scene file as the arena, as the editor's Play button does
    #[arg(long, value_name = "FILE", conflicts_with = "arena")]
    override_scene: Option<PathBuf>,
    /// Allow the sandbox, which F1 opens; --data and --mod allow it too
    #[arg(long)]
    sandbox: bool,
    /// Stay in front and play on while another window has the focus, to watch as files are edited
    #[arg(long)]
    keep_running: bool,
    #[command(flatten)]
    picture: PictureOptions,
    #[arg(skip)]
    replay: Option<PathBuf>,
}

impl Options {
    pub(super) fn watching(replay: PathBuf, picture: PictureOptions) -> Self {
        Self { replay: Some(replay), picture, ..Self::default() }
    }

    /// Returns the flags for a restart after the mods have changed. The game restarts at the title
    /// screen, since the run that the flags asked for is over, and may need a mod that is now off.
    fn flags_for_title(&self, common: &Common) -> Vec<OsString> {
        let mut flags = vec!["play".into(), "--restarted".into()];
        flags.extend(common.flags());
        flags.extend(self.picture.flags().map(Into::into));
        flags.extend(self.sandbox.then(|| "--sandbox".into()));
        flags.extend(self.keep_running.then(|| "--keep-running".into()));
        flags.extend(self.events.iter().flat_map(|file| ["--events".into(), file.into()]));
        flags
    }

    /// Chooses what the game opens on. Any flag that describes a run skips the title screen.
    fn start_state(
        &self,
        plan: &Plan,
        files: &GameFiles,
        user: &mut UserState,
    ) -> Result<StartState, Failure> {
        if let Some(path) = &self.replay {
            return Ok(StartState::Replay(Box::new(watch_replay(path, files, plan.content())?)));
        } else if self.run == RunOptions::default() && self.at.is_none() {
            return Ok(StartState::Title);
        }
        let seed = plan.fixed_seed().unwrap_or_else(state::fresh_seed);
        // With `--at`, the run must be the one that `simulate` plays.
        let mut run =
            if self.at.is_some() { plan.start(seed)? } else { plan.start_for(seed, user)? };
        let mut bot = plan.requested_bot(seed);
        if let Some(at) = self.at {
            let mut driver = bot.take().unwrap_or_else(|| plan.bot_or("expert", seed));
            state::fast_forward(&mut run, &mut driver, at);
            if let Some(message) = ended_early(&run.report(), at) {
                print_note(message);
                user.notices.push_back(Notice::EndedEarly(run.now()));
            }
        }
        Ok(StartState::Run(Box::new(run), bot))
    }

    fn load(&self, files: &GameFiles, user: &mut UserState) -> Result<(GameData, Assets), Failure> {
        let window = Window { size: self.picture.size, vsync: true };
        let load_world = async |files: GameFiles| self.run.game_data(files, Some(&window));
        let loading = app::load_with_mods(files, user, load_world);
        loading.now_or_never().expect("only a browser's loading waits")
    }
}

pub(super) fn run(
    mut options: Options,
    common: &Common,
    mut files: GameFiles,
) -> Result<(), Failure> {
    if let Some(scene) = &options.override_scene {
        let id = scene.file_stem().unwrap_or_default().to_string_lossy();
        files.insert(scene_path(&id), scene.clone());
        options.run.arena = Some(id.into());
    }
    options.run.check_events(options.events.as_deref())?;
    let mut user = UserState::open(common.home());
    let unseen = common.home().and_then(|home| crash::latest_unseen(&home));
    user.notices.extend(unseen.map(Notice::Crash));
    user.has_sandbox = options.sandbox || files.is_on_disk();
    user.keeps_running = options.keep_running;
    let (game_data, assets) = match options.load(&files, &mut user) {
        Err(failure @ Failure::Diagnostics(_)) if !common.json && !failure.is_usage() => {
            return show_diagnostics(failure.into_diagnostics(), &options, files);
        }
        loaded => loaded?,
    };
    let mut plan = options.run.plan(&game_data)?;
    plan.fix_seed(options.run.seed);
    let start_state = options.start_state(&plan, &game_data.files, &mut user)?;
    let arenas = game_data.levels.iter().map(|level| level.arena.clone()).collect();
    let watcher = game_data.files.is_on_disk().then(|| {
        let linter = Linter::new(&game_data.files, &game_data.engine);
        user.mods.warnings = linter.warnings(&game_data.files, &game_data.content);
        super::check::print_warnings(&user.mods.warnings);
        Watcher::start(game_data.files.clone(), game_data.content.asset_list(), arenas, linter)
    });
    if watcher.is_none() {
        super::check::print_warnings(&Warnings {
            major: game_data.content.warnings.clone(),
            untranslated: Vec::new(),
        });
    }
    user.announce_mod_warnings(files.is_on_disk());
    open_engine_log(common);
    let (log, quality) = (
        options.run.event_log(options.events.as_deref(), options.restarted)?,
        options.picture.quality,
    );
    let app_output = app::run(
        assets,
        game_data,
        LaunchOptions { start_state, plan, user, job: Job::Play, quality, log, watcher },
    )
    // A player who started the game from the desktop has no terminal, so log the error too.
    .inspect_err(|failure| Log::err(failure.to_string()))?;
    match (app_output.exit, app_output.report) {
        (Some(Exit::Restart), _) => restart(options.flags_for_title(common)),
        (_, Some(report)) => common.print(&report, || summary(&report)),
        _ => Ok(()),
    }
}

/// Lists the diagnostics in a window that runs on the built-in data, until they are fixed or the
/// window is closed.
fn show_diagnostics(
    diagnostics: Vec<Diagnostic>,
    asked: &Options,
    files: GameFiles,
) -> Result<(), Failure> {
    // An unread file may explain why another is reported as missing.
    super::check::print_warnings(&Warnings::of_files(&files));
    // Print them at once for whoever is watching the terminal, unless standard error is closed.
    let _ = write!(io::stderr(), "{}", Failure::Diagnostics(diagnostics.clone()));
    let options = Options { picture: asked.picture, ..Options::default() };
    let mut user = UserState::open(None);
    user.notices.push_back(Notice::BrokenData(diagnostics));
    let shown = options.load(&files.built_in_only(), &mut user).and_then(|(game_data, assets)| {
        let (plan, watcher) = (
            options.run.plan(&game_data)?,
            Some(Watcher::start(files, Default::default(), Vec::new(), Linter::default())),
        );
        let (start_state, quality) = (StartState::Title, options.picture.quality);
        app::run(
            assets,
            game_data,
            LaunchOptions { start_state, plan, user, job: Job::Play, quality, log: None, watcher },
        )
    });
    match shown {
        Ok(app_output) if app_output.exit == Some(Exit::Restart) => restart(env::args_os().skip(1)),
        _ => Err(Failure::Diagnostics(Vec::new())),
    }
}

/// Restarts the game as a new process, since a process can create its event loop only once.
fn restart(arguments: impl IntoIterator<Item = OsString>) -> Result<(), Failure> {
    let started = env::current_exe().and_then(|game| {
        let mut command = Command::new(game);
        command.args(arguments);
        #[cfg(unix)]
        return Err(std::os::unix::process::CommandExt::exec(&mut command));
        #[cfg(not(unix))]
        command.spawn().map(drop)
    });
    started.map_err(|error| Failure::System(format!("the game can't start itself again: {error}")))
}

/// Sends the engine's log to a file, for bug reports. The game plays on if it can't be written.
fn open_engine_log(common: &Common) {
    let Some(home) = common.home() else { return };
    let create = |()| file_system::create(&home.join("project-gv.log"));
    Log::set_file(file_system::create_dir_all(&home).and_then(create).ok());
}
