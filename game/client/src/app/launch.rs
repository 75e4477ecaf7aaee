//! Starting the engine, and opening the game's window with it.

use super::{
    App, GamePlugin,
    job::{AppOutput, Job},
};
use crate::{
    assets::{Assets, Watcher},
    flow::{EventLog, StartState},
    state::{GameData, Plan, UserState},
    window::{self, Window},
};
use fyrox::engine::Engine;
use gv_resources::{engine, failure::Failure, files::GameFiles, quality::Quality};
use gv_rules::{bot::Bot, replay::Recording};
use std::{cell::RefCell, rc::Rc};

/// Creates an engine with the game's files, scripts and widgets registered, and no window yet.
pub fn start_engine(files: &GameFiles, window: Option<&Window>) -> Result<Engine, Failure> {
    let mut engine = engine::start(files, window.map(Window::parameters).unwrap_or_default())?;
    engine.add_plugin(GamePlugin::default());
    Ok(engine)
}

pub struct LaunchOptions {
    pub start_state: StartState,
    pub plan: Plan,
    pub user: UserState,
    pub job: Job,
    /// Overrides the quality setting.
    pub quality: Option<Quality>,
    pub log: Option<EventLog>,
    pub watcher: Option<Watcher>,
}

impl LaunchOptions {
    /// Returns the options for a job that a bot plays and that stores nothing.
    pub fn unattended(
        job: Job,
        plan: Plan,
        run: Recording,
        bot: Bot,
        quality: Option<Quality>,
    ) -> Self {
        let (start_state, user) =
            (StartState::Run(Box::new(run), Some(bot)), UserState::open(None));
        Self {
            start_state,
            plan,
            user,
            job,
            quality: quality.or(Some(Quality::High)),
            log: None,
            watcher: None,
        }
    }
}

/// Opens the window, and returns when it has closed. In a browser it returns at once, and the page
/// is told when the game has closed.
pub fn run(
    assets: Assets,
    mut game_data: GameData,
    launch: LaunchOptions,
) -> Result<AppOutput, Failure> {
    let output = Rc::new(RefCell::new(AppOutput::default()));
    let app = App::new(&mut game_data, assets, launch, output.clone())?;
    let mut engine = game_data.engine;
    if let Some(plugin) = engine.plugins_mut().iter_mut().find_map(|it| it.cast_mut::<GamePlugin>())
    {
        plugin.app = Some(Box::new(app));
    }
    window::run(engine)?;
    let mut output = output.take();
    output.failure.take().map_or(Ok(output), Err)
}
